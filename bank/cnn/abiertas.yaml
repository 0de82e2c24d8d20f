tema: cnn
preguntas:
  - id: cnn-dos-supuestos
    tipo: abierta
    conceptos: [red-convolucional]
    maqueta: filtro
    enunciado: >-
      ¿Qué dos supuestos sobre las imágenes trae incorporados una capa convolucional, a diferencia de una densa?
    respuesta: >-
      Localidad: cada unidad mira una ventana chica. Y pesos compartidos: el mismo filtro sirve en todas las posiciones.
    rubrica:
      ideas:
        - idea: "Localidad: alcanza con mirar una ventana chica"
          frases:
            - localidad/local/locales
            - ventana/región/parche chica
            - píxeles vecinos/cercanos
            - mira una zona chica
            - conexiones locales
            - mira solo un pedacito
        - idea: "Pesos compartidos: un patrón sirve en cualquier posición"
          frases:
            - pesos compartidos
            - comparte parámetros/filtros
            - mismo filtro
            - mismos pesos
            - patrón en cualquier posición
            - equivariancia/invariancia a traslación
            - estacionariedad
            - patrón no depende de la posición
            - patrón es el mismo
      errores:
        - error: le atribuiste a la convolución un supuesto que no tiene
          frases:
            - invariancia a rotación/escala
            - píxeles independientes
            - pesos distintos en cada posición
            - cada unidad ve toda la imagen
          explicacion: >-
            La convolución supone patrones locales que valen en cualquier lugar; no sabe de giros ni de tamaños.
      tambien_vale:
        - menos parámetros
        - en todas las posiciones
        - toda la imagen
        - cada unidad
        - se relacionan
        - equivariancia
        - densa conecta todo
        - patrones
        - aparezca donde aparezca
    pista: Uno dice cuánto mira cada unidad; el otro, qué tienen en común las unidades de un mapa.
    explicacion: >-
      Un borde se reconoce con unos pocos píxeles contiguos, y es igual de borde arriba que abajo. El primer hecho
      elimina casi todas las conexiones y el segundo hace que las restantes repitan sus pesos. Con muchos menos
      parámetros, hacen falta menos imágenes para aprender.

  - id: cnn-densa-sobre-imagen
    tipo: abierta
    conceptos: [red-convolucional, parametros-de-una-red]
    maqueta: densa
    enunciado: >-
      Aplanás una imagen en gris de 100×100 y la conectás a una capa densa de 50 unidades. ¿Cuántos pesos hay, sin
      contar los bias, y qué información de la imagen desaprovecha esa capa?
    respuesta: "Hay 500.000 pesos. Desaprovecha la estructura espacial: qué píxeles son vecinos."
    rubrica:
      ideas:
        - idea: 500.000 pesos
          frases: [500.000/500000/500k, 500 mil, medio millón, quinientos mil, 500 000]
        - idea: No aprovecha qué píxeles son vecinos
          frases:
            - estructura/relación/información/disposición espacial
            - píxeles vecinos/cercanos
            - vecindad
            - localidad
            - lista sin orden
            - orden/posición de los píxeles
            - qué píxel está al lado
            - geometría/2d
            - cercanía entre píxeles
            - no usa la vecindad
            - ignora los vecinos
            - no sabe qué píxeles son vecinos
            - no sabe qué píxel está al lado
      errores:
        - error: contaste mal los pesos
          frases: [5000/5.000/50000/50.000/10050/10.050/500050/500.050]
          explicacion: Son 10.000 píxeles por 50 unidades, sin los bias.
        - error: creíste que aplanar pierde los valores
          frases: [pierde el color/brillo/intensidad, descarta la mitad de los píxeles]
          explicacion: Los valores llegan todos; lo que la capa no usa es cómo están dispuestos.
      tambien_vale:
        - 100 100 50
        - 10000/10.000 50
        - un peso por píxel por unidad
        - desaprovecha/pierde/ignora
        - demasiados parámetros
        - no comparte pesos
        - al aplanar
        - pesos
    pista: Cada unidad se conecta con cada píxel. ¿Notaría si los reordenás?
    explicacion: >-
      Son 10.000 entradas por 50 unidades, mientras que 50 filtros de 3×3 usan 450 pesos. Para la capa densa, dos
      píxeles contiguos no tienen más relación que dos de esquinas opuestas. Además, tiene que aprender cada patrón de
      nuevo en cada lugar.

  - id: cnn-una-celda-del-mapa
    tipo: abierta
    conceptos: [convolucion]
    maqueta: filtro
    enunciado: >-
      Un filtro de 3×3 está apoyado sobre una ventana de una imagen en gris. ¿Qué cuenta se hace para obtener ese valor
      del mapa, antes del bias y de la activación?
    respuesta: Se multiplica cada píxel de la ventana por el peso correspondiente del filtro y se suman los productos.
    rubrica:
      ideas:
        - idea: Multiplicar celda por celda la ventana y el filtro, y sumar
          frases:
            - suma de los productos
            - suma ponderada
            - producto_escalar
            - combinación lineal de los píxeles
            - suma ventana por filtro
            - sumatoria de píxel por peso
            - multiplica/producto/multiplicación por el peso/filtro y suma
            - multiplica/producto/multiplicación elemento/celda y suma
            - multiplica/producto/multiplicación uno_a_uno y suma
            - multiplica los pesos y suma
      errores:
        - error: confundiste la convolución con el pooling
          frases: [toma el máximo, promedio de la ventana, divide por 9]
          explicacion: Quedarse con el máximo o el promedio es pooling; la convolución pondera con pesos aprendidos.
        - error: hiciste un producto de matrices
          frases: [producto matricial, fila por columna]
          explicacion: Se multiplica cada celda con la que tiene encima, y el resultado es un solo número.
      tambien_vale:
        - elemento a elemento
        - celda por celda
        - cada píxel por el peso correspondiente
        - 9/nueve productos
        - ventana y filtro
        - después bias
        - un solo número
        - todo
        - uno_a_uno
        - posición
        - peso que tiene encima
        - suma los 9
    pista: Entran nueve píxeles y nueve pesos, y sale un solo número.
    explicacion: >-
      Es la misma cuenta que hace una unidad densa, pero con nueve entradas. Da un valor alto cuando la ventana se
      parece al dibujo del filtro. Al repetirla en cada posición se obtiene el mapa, que muestra dónde aparece ese
      patrón.

  - id: cnn-columnas-del-filtro
    tipo: abierta
    conceptos: [convolucion]
    maqueta: filtro
    enunciado: >-
      Las tres filas de un filtro de 3×3, sin bias, son (1; 0; −1). ¿Qué patrón detecta, y cuánto da sobre una zona de
      color uniforme?
    respuesta: Detecta bordes verticales. En una zona uniforme da cero.
    rubrica:
      ideas:
        - idea: Detecta bordes verticales
          frases:
            - bordes/líneas/contornos verticales
            - vertical
            - diferencia/contraste entre izquierda y derecha
            - cambios de izquierda a derecha
            - gradiente/cambio horizontal
        - idea: En una zona uniforme da cero
          frases: [cero, se cancela, no responde, no se activa]
      errores:
        - error: confundiste la orientación del borde
          frases: [bordes/líneas horizontales, bordes/líneas diagonales]
          explicacion: >-
            El filtro resta la columna derecha de la izquierda: responde a un borde que corre de arriba abajo.
        - error: erraste dónde responde el filtro
          frases: [da el promedio, cero en los bordes, da el máximo, devuelve el mismo color]
          explicacion: "Los pesos suman cero: un color parejo se cancela y un borde vertical, no."
      tambien_vale:
        - zona uniforme
        - pesos suman cero
        - resta las columnas
        - izquierda y derecha
        - no hay borde
        - color
        - detecta
        - todo del mismo color
        - cambios de brillo
        - zona lisa
    pista: Probalo con una ventana toda de cincos, y con otra que tenga la columna derecha en cero.
    explicacion: >-
      La cuenta es la suma de la columna izquierda menos la de la derecha. Si las dos son iguales no queda nada, sea
      cual sea el brillo, y el signo indica de qué lado está lo claro. El filtro traspuesto detecta los bordes
      horizontales.

  - id: cnn-mismo-tamano
    tipo: abierta
    conceptos: [stride-y-padding]
    maqueta: conv
    enunciado: >-
      Tras cada convolución de 5×5 con stride 1, tus mapas quedan más chicos y querés que conserven su tamaño. ¿Qué le
      agregás a la capa, y de cuántos píxeles por lado?
    respuesta: Agrego padding de 2 píxeles por lado, un marco de ceros.
    rubrica:
      ideas:
        - idea: "Padding: un marco alrededor de la entrada"
          frases:
            - padding/pad/relleno/rellenar
            - marco/borde de ceros
            - ceros alrededor
            - ceros en los bordes
            - filas y columnas de ceros
        - idea: De 2 píxeles por lado
          frases: [padding/pad/relleno 2, 2 píxeles, 2 por lado, marco/borde de 2, 2 filas/ceros, padding y de 2]
      errores:
        - error: erraste el ancho del padding
          frases: [padding/relleno 3/4, 1/3/4 píxeles por lado, 2 en total]
          explicacion: >-
            El filtro de 5×5 le quita 4 al lado, y el padding se suma en los dos extremos: van 2 en cada uno.
        - error: tocaste otra perilla
          frases: [agrego pooling, subo el stride, stride 2, más filtros]
          explicacion: El pooling y el stride achican todavía más; los filtros solo cambian los canales.
      tambien_vale:
        - por lado
        - mantiene el tamaño
        - en cada capa
        - zero
        - marco de ceros
        - stride 1
        - same
        - 4 en total
        - bordes se usan más
    pista: Planteá que (d + 2q − 5) + 1 sea igual a d.
    explicacion: >-
      Sin padding, el centro del filtro no puede apoyarse cerca del contorno, y cada capa pierde dos píxeles de cada
      lado. Con stride 1 y q = (r − 1)/2 el tamaño se conserva: 1 para 3×3 y 2 para 5×5. El padding no agrega
      parámetros.

  - id: cnn-resumir-ventanas
    tipo: abierta
    conceptos: [pooling]
    maqueta: conv
    enunciado: >-
      Un mapa pasa por un pooling de 2×2 con stride 2. Además del máximo, ¿con qué otra cuenta se suele resumir cada
      ventana? ¿Y qué les pasa al alto y al ancho del mapa?
    respuesta: Con el promedio de la ventana. El alto y el ancho quedan en la mitad.
    rubrica:
      ideas:
        - idea: Con el promedio
          frases: [promedio, avg/avgpool/averagepooling, suma y divide por 4]
        - idea: El alto y el ancho quedan en la mitad
          frases: [a la mitad, se dividen por 2, se reducen por 2, factor 2, mapa es la cuarta parte, dividido 2]
      errores:
        - error: confundiste el pooling con una convolución
          frases: [multiplica por pesos, aprende pesos, suma ponderada]
          explicacion: "El pooling no pondera ni aprende: aplica una regla fija a cada ventana."
        - error: erraste qué achica el pooling
          frases: [canales a la mitad, reduce los canales, alto y ancho quedan igual, se duplican]
          explicacion: "Cada ventana de 2×2 deja un valor, canal por canal: bajan a la mitad el alto y el ancho."
      tambien_vale:
        - no tiene parámetros
        - tolera corrimientos chicos
        - resume la ventana
        - baja la resolución
        - canales quedan igual
        - alto y ancho
        - 2x2
        - se reducen
        - pooling
    pista: De cuatro números sale uno, sin usar pesos. ¿Cuántas ventanas entran a lo largo de una fila?
    explicacion: >-
      El máximo conserva que el patrón apareció y olvida en qué celda exacta; el promedio conserva su intensidad
      general. Queda la cuarta parte de los valores, con los mismos canales. Perder ese detalle abarata las capas
      siguientes y da algo de tolerancia a corrimientos chicos.

  - id: cnn-que-capas-reusar
    tipo: abierta
    conceptos: [fine-tuning]
    enunciado: >-
      Vas a adaptar a tus 500 fotos de insectos una CNN preentrenada con fotos variadas. ¿Congelás las capas cercanas a
      la entrada o las cercanas a la salida, y qué tienen de especial?
    respuesta: >-
      Congelo las primeras, cercanas a la entrada. Detectan patrones generales, como bordes y texturas, que sirven para
      cualquier imagen.
    rubrica:
      ideas:
        - idea: Se congelan las cercanas a la entrada
          frases:
            - congelo las primeras/iniciales
            - cercanas a la entrada
            - las primeras capas
            - congelo las de entrada
            - congelo las capas bajas
            - las de la entrada
            - las primeras
            - las capas bajas
        - idea: Detectan patrones generales, útiles en otras tareas
          frases:
            - patrones/atributos/cosas/filtros generales/genéricos/universales/básicos
            - son generales/genéricas
            - bordes/texturas/contornos
            - sirven para cualquier imagen/tarea
            - no dependen de la tarea
            - bajo nivel
            - comunes a todas las imágenes
      errores:
        - error: congelaste las capas equivocadas
          frases:
            - congelo las últimas/finales
            - congelo las cercanas a la salida
            - congelo la cabeza
            - reentreno/descongelo ... primeras
            - reentreno/descongelo ... cercanas a la entrada
            - últimas son generales
            - últimas detectan bordes/texturas
            - primeras son específicas
          explicacion: "Las últimas se especializaron en las clases originales: son las que hay que reentrenar."
      tambien_vale:
        - reentreno las últimas/finales/cabeza
        - últimas son específicas
        - reentreno las de salida
        - colores
        - formas simples
        - pocos datos
        - evita el sobreajuste
        - detectan/aprenden
        - cambio la cabeza
        - salida es específica
        - rasgos
    pista: ¿Qué puede detectar una unidad que ve 3×3 píxeles, y qué una que ve toda la foto?
    explicacion: >-
      Un detector de bordes sirve igual para autos que para escarabajos; uno de ruedas, no. Por eso se conserva la parte
      baja, se cambia la cabeza por una con tus clases y se entrena lo de arriba. Si tus imágenes fueran muy distintas
      de las originales, convendría liberar más capas.
