tema: cnn
preguntas:
  - id: cnn-pooling-y-cabeza
    tipo: vf
    conceptos: [arquitectura-cnn, pooling]
    maqueta: conv
    enunciado: >-
      Agregar un max pooling de 2×2 con stride 2 justo antes de aplanar puede reducir los parámetros totales de la red.
    veredicto: verdadero
    respuesta: >-
      Verdadero. El pooling no tiene parámetros y achica los mapas, así que la capa densa recibe menos entradas.
    rubrica:
      ideas:
        - idea: Achica los mapas, y la capa densa recibe menos entradas
          frases:
            - densa recibe/tiene menos entradas/valores/conexiones
            - densa tiene menos pesos/parámetros
            - vector aplanado más chico/corto
            - menos entradas/valores
            - achica los mapas
            - baja la resolución
            - achica la imagen/salida
            - mapas a la mitad
            - cuarta parte
            - flatten más chico
      errores:
        - error: creíste que el pooling cambia los filtros o los canales
          frases:
            - baja los canales
            - elimina filtros
            - achica los filtros
            - pooling aprende pesos
            - baja la cantidad de mapas
          explicacion: El pooling achica alto y ancho; deja iguales los canales y los filtros, y no aprende nada.
      tambien_vale:
        - achica los mapas de cada canal
        - pooling no tiene parámetros
        - no suma/agrega parámetros
        - toma el máximo de cada ventana
        - capa densa
        - cabeza densa
        - fully connected
        - canales iguales
        - convoluciones quedan igual
        - alto y ancho
        - al aplanar
        - 4 veces menor
        - baja el tamaño de los mapas
        - baja la cantidad de valores/píxeles de los mapas
    pista: ¿De qué depende la cantidad de pesos de la primera capa densa?
    explicacion: >-
      Un volumen de 28×28×16 se aplana en 12.544 valores; tras el pooling quedan 3.136. Cada unidad densa tiene un peso
      por valor, así que esa capa baja casi a la cuarta parte. Las convoluciones anteriores conservan sus parámetros.

  - id: cnn-patron-girado
    tipo: vf
    conceptos: [equivariancia]
    maqueta: filtro
    enunciado: >-
      Con pesos compartidos, un filtro que aprendió un patrón puede detectarlo igual de bien aunque aparezca girado en
      cualquier ángulo.
    veredicto: falso
    respuesta: "Falso. Compartir pesos solo cubre traslaciones: el filtro se desliza por la imagen, pero no gira."
    rubrica:
      ideas:
        - idea: Los pesos compartidos cubren traslaciones, no rotaciones
          frases:
            - solo traslaciones/desplazamientos
            - traslaciones y no rotaciones
            - equivariante/invariante a traslación
            - filtro no gira
            - filtro se desliza/desplaza
            - comparten entre posiciones
            - no equivariante/invariante a rotación
            - girado es otro patrón
            - girado no coincide/calza/encaja
            - necesita otro filtro
            - mismo filtro en cada/todas posición
            - filtro tiene orientación fija
      errores:
        - error: creíste que algo en la red gira los filtros
          frases: [pooling da invariancia a rotación, convolución es invariante a rotación, pooling detecta el girado]
          explicacion: "Ni la convolución ni el pooling contemplan giros: hay que mostrarlos en los datos."
        - error: negaste los pesos compartidos
          frases: [pesos no se comparten, cada posición tiene pesos distintos]
          explicacion: Sí se comparten, pero entre posiciones, no entre orientaciones.
      tambien_vale:
        - augmentation con rotaciones
        - hace_falta augmentation
        - no rotación
        - no escala/tamaño
        - compartir pesos
        - borde vertical y horizontal
        - por la imagen
        - no lo detecta girado
        - cualquier posición
        - patrón se corre de lugar
    pista: Aplicale un detector de bordes verticales a un borde horizontal.
    explicacion: >-
      El filtro compara cada ventana con una plantilla fija, celda por celda. Si el patrón se corre, otra ventana
      coincide con la plantilla; si gira o cambia de tamaño, puede no coincidir ninguna. Esas variantes se aprenden con
      más filtros y con aumento de datos.

  - id: cnn-ventana-y-profundidad
    tipo: vf
    conceptos: [campo-receptivo]
    maqueta: conv
    enunciado: >-
      Aunque todos los filtros sean de 3×3, una unidad de una capa profunda puede depender de una zona grande de la
      imagen.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Cada capa combina salidas de la anterior, que ya resumen ventanas: el campo receptivo crece con la
      profundidad.
    rubrica:
      ideas:
        - idea: El campo receptivo crece de capa en capa
          frases:
            - campo receptivo crece
            - campo receptivo y aumenta con la profundidad
            - receptive field crece
            - campo receptivo se acumula
            - ventanas se acumulan/suman/componen
            - combina salidas de la anterior
            - ve/mira unidades/salidas de la capa anterior
            - 5x5/7x7
            - 5 5
            - apilar capas agranda
            - mira la anterior y se acumula
      errores:
        - error: creíste que los filtros crecen o ven toda la imagen
          frases: [filtros se agrandan, cada unidad se conecta con todos los píxeles, campo receptivo se achica]
          explicacion: El filtro sigue siendo de 3×3; lo que crece es la zona que resume cada una de sus entradas.
      tambien_vale:
        - con la profundidad
        - pooling/stride lo agranda
        - campo receptivo
        - resumen ventanas
        - capa a capa
        - al apilar
        - 3x3
        - 7x7
        - mapas se achican
    pista: Una unidad de la segunda capa mira 3×3 valores. ¿De dónde salió cada uno?
    explicacion: >-
      Con stride 1, cada capa de 3×3 agrega dos píxeles de lado: 3, 5, 7 y así. El pooling y los strides mayores
      aceleran ese crecimiento. Por eso las primeras capas detectan bordes y las últimas pueden reconocer objetos
      enteros.

  - id: cnn-corrimiento-grande
    tipo: vf
    conceptos: [equivariancia, pooling]
    maqueta: filtro
    enunciado: Con un max pooling de 2×2, la salida de esa capa nunca cambia al desplazar el objeto dentro de la imagen.
    veredicto: falso
    respuesta: Falso. Solo tolera corrimientos chicos; si el máximo pasa a otra ventana, la salida se mueve.
    rubrica:
      ideas:
        - idea: El pooling solo tolera corrimientos chicos
          frases:
            - corrimientos/desplazamientos chicos
            - invariancia local/parcial/aproximada/limitada
            - dentro de la ventana
            - pasa/cae/salta a otra ventana
            - sale/cambia de ventana
            - corrimiento grande cambia la salida
            - mueve mucho y cambia la salida
            - solo pocos píxeles
            - solo un píxel
            - invariante a corrimientos/desplazamientos chicos
      errores:
        - error: le atribuiste la invariancia a la convolución
          frases: [convolución es invariante, convolución da la invariancia, pooling promedio nunca cambia]
          explicacion: La convolución es equivariante, y ningún pooling de 2×2 absorbe un corrimiento grande.
        - error: confundiste qué tolera el pooling
          frases:
            - invariante a rotación
            - tolera corrimientos grandes
            - corrimientos chicos cambian la salida
            - dentro de la ventana la salida cambia
          explicacion: Tolera movimientos que dejan al máximo en su misma ventana.
      tambien_vale:
        - dentro de la ventana no cambia
        - convolución es equivariante
        - salida se mueve/cambia
        - máximo
        - 2x2
        - no es invariancia total
        - pooling global
        - baja la resolución
        - tolera
    pista: Seguí un único píxel encendido mientras lo corrés 1, 2 y 10 lugares.
    explicacion: >-
      El pooling olvida en qué celda de la ventana estaba el máximo, pero no en qué ventana. Un corrimiento de 10
      píxeles mueve la respuesta unas 5 posiciones. La tolerancia de una CNN se va acumulando con varias capas y nunca
      queda asegurada por una sola.

  - id: cnn-giros-y-digitos
    tipo: vf
    conceptos: [data-augmentation]
    enunciado: Para clasificar los diez dígitos, no conviene hacer aumento de datos con giros de 180°.
    veredicto: verdadero
    respuesta: "Verdadero. Ese giro no conserva la etiqueta: un 6 pasa a ser un 9."
    rubrica:
      ideas:
        - idea: La transformación no conserva la etiqueta
          frases:
            - no conserva la etiqueta/clase
            - cambia la etiqueta/clase/significado
            - 6 9
            - seis nueve
            - 6 y 9
            - etiquetas incorrectas/equivocadas/erradas/falsas/contradictorias
            - mal etiquetados
            - se convierte en otro dígito/número
            - parece otro dígito/número
            - dígitos invertidos no aparecen/existen
      errores:
        - error: culpaste al aumento de datos en general
          frases:
            - más datos causan sobreajuste
            - augmentation siempre empeora
            - cnn es invariante a rotación
            - agrega parámetros
          explicacion: El aumento de datos suele ayudar, siempre que la imagen transformada siga siendo de su clase.
      tambien_vale:
        - confunde
        - giros chicos sirven
        - transformación debe conservar la etiqueta
        - giro 180
        - ruido en las etiquetas
        - orientación importa
        - dado vuelta
        - darlo vuelta
    pista: Escribí los diez dígitos en un papel y dalo vuelta.
    explicacion: >-
      Aumentar datos es decirle a la red «esto sigue siendo lo mismo». Si no es cierto, le das imágenes casi idénticas
      con etiquetas distintas. Qué transformaciones valen depende del problema: un espejo sirve para gatos y no para
      letras.

  - id: cnn-aumentar-y-partir
    tipo: vf
    conceptos: [data-augmentation, fuga-de-datos]
    maqueta: fuga
    enunciado: >-
      Conviene generar las copias giradas y recortadas antes de repartir las imágenes al azar, así la validación también
      tiene más ejemplos.
    veredicto: falso
    respuesta: >-
      Falso. Quedan copias de la misma imagen en entrenamiento y en validación: hay fuga. Se aumenta solo el
      entrenamiento.
    rubrica:
      ideas:
        - idea: "Las copias cruzan la partición: hay que partir primero y aumentar solo el entrenamiento"
          frases:
            - fuga
            - misma imagen en entrenamiento y validación/prueba
            - copias/versiones/variantes en ambos lados
            - copias/versiones/variantes en entrenamiento y validación/prueba
            - solo el entrenamiento
            - primero se parte/divide/separa
            - augmentation/aumenta ... después de partir/dividir/separar
            - validación/resultado/accuracy optimista
            - valida con imágenes que ya vio
            - primero partís/dividís/separás
            - valida con imágenes casi iguales
      errores:
        - error: aumentaste el conjunto equivocado
          frases:
            - primero se aumenta
            - aumenta solo la validación/prueba
            - se aumenta la validación
            - augmentation solo en validación/prueba
            - validación pesimista
          explicacion: >-
            El aumento va en el entrenamiento; la validación debe tener imágenes que la red no vio en ninguna versión.
      tambien_vale:
        - augmentation
        - se aumenta
        - después se aumenta
        - copias casi iguales
        - validación con imágenes originales/reales
        - no son independientes
        - split
        - después aumentás solo el entrenamiento
    pista: Seguí una foto y sus cinco copias durante el reparto. ¿Dónde cae cada una?
    explicacion: >-
      Reconocer una versión apenas retocada de una foto ya vista es mucho más fácil que clasificar una nueva, y el
      puntaje sale inflado. Además, cinco copias no aportan la información de cinco fotos. Partí por imagen original y
      transformá después.

  - id: cnn-cuanto-congelar
    tipo: vf
    conceptos: [fine-tuning]
    enunciado: Al adaptar una red preentrenada, cuantas menos imágenes tengas, más capas suele convenir congelar.
    veredicto: verdadero
    respuesta: Verdadero. Quedan menos parámetros para entrenar, y con pocos datos eso evita el sobreajuste.
    rubrica:
      ideas:
        - idea: Menos parámetros libres, menos sobreajuste
          frases:
            - menos parámetros
            - evita/reduce/previene el sobreajuste
            - sobreajustaría
            - pocos datos/imágenes sobreajusta
            - entrenar todo/todas sobreajusta
            - baja la varianza
            - no alcanzan para entrenar tantos/muchos/todos parámetros
            - muchos parámetros sobreajusta
            - descongelar sobreajusta
            - si no sobreajusta
      errores:
        - error: entendiste al revés qué es congelar
          frases:
            - congelar agrega capacidad
            - congelar elimina/borra capas
            - congelar sobreajusta
            - congeladas se entrenan más
            - congelar genera imágenes
          explicacion: Una capa congelada se sigue usando, con sus pesos fijos; solo deja de entrenarse.
      tambien_vale:
        - congelar evita/reduce el sobreajuste
        - congelar pocas sobreajusta
        - primeras capas son generales/genéricas
        - bordes y texturas
        - entrenar solo la cabeza/últimas
        - pocos datos/imágenes
        - para entrenar
        - ya aprendidas
        - con más datos descongelar
        - pesos fijos
        - aprovecha lo aprendido
    pista: ¿Qué le pasa a un modelo con millones de pesos libres y 200 ejemplos?
    explicacion: >-
      Congelar funciona como regularización: esos pesos quedan como los dejó un conjunto mucho más grande. Con muy pocas
      imágenes se entrena solo la cabeza; con más, se liberan también las últimas capas convolucionales. Cuántas, lo
      decide la validación.

  - id: cnn-mapas-de-salida
    tipo: vf
    conceptos: [canales-y-parametros]
    maqueta: conv
    enunciado: >-
      Una capa convolucional común, de 16 filtros, produce 48 mapas con una imagen RGB: uno por filtro y por canal.
    veredicto: falso
    respuesta: "Falso. Produce 16: cada filtro abarca los tres canales y los suma en un solo mapa."
    rubrica:
      ideas:
        - idea: "Cada filtro combina todos los canales en un solo mapa: son 16"
          frases:
            - produce/salen/son 16 mapas/canales
            - produce/salen 16
            - un solo mapa por filtro
            - filtro abarca/cubre/mira/usa/toma tres/todos canales
            - suma/combina los canales
            - tantos mapas como filtros
            - filtro tiene profundidad 3
            - 3x3x3
            - cada filtro da un solo mapa
            - 16 mapas y uno por filtro
            - 16 y no 48
            - 16 y no uno por canal
      errores:
        - error: creíste que los canales de entrada fijan los de salida
          frases: [produce/salen 3 mapas, un solo mapa ... por canal, 16 mapas por canal, pasa a gris, 144]
          explicacion: La cantidad de mapas es la cantidad de filtros, tenga la entrada los canales que tenga.
      tambien_vale:
        - no 48
        - rgb
        - canales de entrada cambian los parámetros
        - canales de salida
        - un mapa por filtro
        - 16 filtros
        - en un solo mapa
        - uno por filtro
        - tres colores
    pista: ¿Qué forma tiene un filtro «de 3×3» cuando la entrada es a color?
    explicacion: >-
      Sobre RGB, un filtro de 3×3 es en realidad un bloque de 3×3×3, y sus 27 productos se suman en un único número por
      posición. Los canales de entrada cambian cuántos pesos tiene cada filtro. Los de salida los elegís vos, con la
      cantidad de filtros.

  - id: cnn-stride-y-pesos
    tipo: vf
    conceptos: [canales-y-parametros, stride-y-padding]
    maqueta: conv
    enunciado: >-
      Pasar el stride de 1 a 2 achica el mapa de salida, pero nunca cambia la cantidad de parámetros de esa capa
      convolucional.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Es el mismo filtro aplicado en menos posiciones; los parámetros dependen del tamaño del filtro y de los
      canales.
    rubrica:
      ideas:
        - idea: El stride cambia dónde se aplica el filtro, no el filtro
          frases:
            - mismo filtro
            - pesos compartidos
            - parámetros dependen del filtro/kernel
            - parámetros dependen de los canales
            - filtro/kernel no cambia
            - stride solo cambia el paso/salto
            - stride solo dice/define cuánto se mueve/salta/avanza
            - stride no aparece/entra en la fórmula/cuenta
            - se aplica en menos posiciones
      errores:
        - error: erraste de qué dependen los parámetros
          frases:
            - convolución no tiene parámetros
            - parámetros dependen del tamaño de la imagen
            - parámetros dependen del stride/padding
            - stride achica el filtro
          explicacion: La capa aprende los pesos de sus filtros, y esos no dependen de cuántas veces se apliquen.
      tambien_vale:
        - cantidad de filtros
        - tamaño del filtro
        - canales de entrada
        - mapa a la mitad
        - salta de a 2
        - menos posiciones
        - stride es un hiperparámetro
        - densa cambia
        - bias
    pista: Escribí las dos fórmulas de la capa y fijate en cuál aparece s.
    explicacion: >-
      La capa tiene filtros × (r² × canales + 1) parámetros, y ahí no figuran ni el stride ni el padding. Con stride 2
      el lado de salida queda cerca de la mitad, y las cuentas, cerca de la cuarta parte. Sí puede achicarse una capa
      densa que venga después.

  - id: cnn-forma-de-los-volumenes
    tipo: vf
    conceptos: [arquitectura-cnn]
    maqueta: conv
    enunciado: >-
      En una CNN típica de clasificación, los mapas suelen agrandarse con la profundidad, mientras que los canales
      disminuyen.
    veredicto: falso
    consigna: Si es falso, decí cómo es; si es verdadero, por qué.
    respuesta: Falso. Los mapas se achican y los canales aumentan.
    rubrica:
      ideas:
        - idea: Los mapas se achican
          frases:
            - mapas se achican
            - baja la resolución
            - tamaño espacial baja
            - alto y ancho bajan
            - imagen se achica
            - dimensiones espaciales bajan
            - menos alto y ancho
        - idea: Los canales aumentan
          frases: [canales aumentan, más filtros, se suman canales, canales se duplican, volumen más profundo]
      errores:
        - error: erraste cómo cambia el volumen
          frases:
            - canales disminuyen
            - canales quedan igual
            - mapas quedan igual
            - baja la cantidad de mapas
            - canales de color
          explicacion: "Se pierde resolución y se ganan canales: menos «dónde» y más «qué»."
      tambien_vale:
        - al_revés
        - por el pooling/stride
        - campo receptivo crece
        - patrones más complejos/abstractos
        - cabeza densa al final
        - con la profundidad
    pista: ¿Qué le hace el pooling al alto y al ancho? ¿Hay más clases de bordes o de objetos?
    explicacion: >-
      Un recorrido típico es 32×32×3, 16×16×32 y 8×8×64. El pooling y el stride bajan la resolución, y se agregan
      filtros porque hay muchos más patrones complejos que simples. Al final, una cabeza densa convierte ese resumen en
      la predicción.

  - id: cnn-pixeles-barajados
    tipo: vf
    conceptos: [red-convolucional]
    maqueta: filtro
    enunciado: >-
      Si barajás los píxeles de todas las imágenes con una misma permutación y reentrenás, una CNN suele empeorar más
      que una red densa.
    veredicto: verdadero
    respuesta: >-
      Verdadero. La CNN aprovecha que los píxeles vecinos se relacionan, y eso se rompe; a la densa no le importa el
      orden.
    rubrica:
      ideas:
        - idea: La CNN se apoya en la vecindad entre píxeles; la densa no
          frases:
            - píxeles vecinos/cercanos
            - localidad
            - estructura/relación/información espacial
            - patrones/ventanas locales
            - rompe/pierde/destruye la vecindad
            - densa ignora el orden
            - densa no usa el orden
            - densa trata la imagen como lista/vector
            - filtros miran ventanas/vecinos
            - densa da_lo_mismo el orden
      errores:
        - error: invertiste qué red usa la vecindad
          frases:
            - densa aprovecha/usa/asume/supone los vecinos/localidad
            - cnn ignora el orden
            - cnn conecta todos los píxeles
          explicacion: La densa conecta todo con todo; la que mira ventanas de vecinos es la convolución.
      tambien_vale:
        - cnn aprovecha/asume/supone/usa
        - se rompe/pierde
        - se relacionan
        - densa conecta todo
        - densa reordena/permuta sus pesos
        - bordes
        - ventanas
        - densa queda igual
        - al barajar/mezclar
        - cnn depende de la localidad
        - densa no depende de la localidad
    pista: ¿Qué ve un filtro de 3×3 después de barajar? ¿Y una unidad densa?
    explicacion: >-
      Para una capa densa, permutar las entradas solo cambia el nombre de los pesos: el problema es el mismo. En cambio,
      cada ventana pasa a juntar píxeles sin relación, donde ya no hay bordes ni texturas. La ventaja de la CNN viene de
      un supuesto sobre los datos, y se va con él.

  - id: cnn-gris-y-color
    tipo: vf
    conceptos: [canales-y-parametros]
    maqueta: conv
    enunciado: >-
      Con igual cantidad de filtros de 3×3, la primera capa convolucional siempre tiene más parámetros para imágenes RGB
      que para imágenes en gris.
    veredicto: verdadero
    respuesta: "Verdadero. Cada filtro tiene pesos para cada canal de entrada: 27 en vez de 9."
    rubrica:
      ideas:
        - idea: El filtro tiene pesos propios para cada canal de entrada
          frases:
            - pesos para cada canal
            - filtro abarca/cubre tres/todos canales
            - parámetros dependen de los canales
            - 27/28
            - 3x3x3
            - tres canales
            - filtro tiene profundidad 3
            - triple de pesos
            - multiplica por los canales
            - más canales de entrada
            - 3 3 3 y 3 3 1
      errores:
        - error: atribuiste los parámetros a otra cosa
          frases:
            - más píxeles
            - imagen más grande
            - triple de filtros
            - triple de mapas
            - gris ... tiene tres canales
            - un bias por canal
            - salida tiene tres canales
            - salen tres mapas
          explicacion: Los filtros y los mapas son los mismos; cada filtro es más profundo, y sigue con un solo bias.
      tambien_vale:
        - no 9/10
        - gris tiene un/1 canal
        - rgb
        - bias
        - por filtro
        - canal de entrada
        - 3 3 3
        - no depende del tamaño de la imagen
        - en gris 9/10
        - no 1
    pista: Contá los números que hay debajo de una ventana de 3×3 en cada caso.
    explicacion: >-
      Los parámetros son filtros × (r² × canales + 1). Con 16 filtros dan 160 en gris y 448 en RGB: no llega al triple
      porque el bias es uno por filtro. El alto y el ancho de la imagen no entran en la cuenta.

  - id: cnn-patron-ampliado
    tipo: vf
    conceptos: [equivariancia]
    maqueta: filtro
    enunciado: >-
      Como la convolución es equivariante, un filtro que detecta un círculo chico responde igual ante el mismo círculo
      ampliado cinco veces.
    veredicto: falso
    respuesta: Falso. La equivariancia es solo a traslaciones; el filtro tiene un tamaño fijo.
    rubrica:
      ideas:
        - idea: La equivariancia vale para traslaciones, no para cambios de escala
          frases:
            - solo traslaciones/desplazamientos
            - equivariante a traslación/desplazamiento
            - no equivariante a escala/tamaño
            - filtro tiene tamaño fijo
            - no entra/cabe en la ventana/filtro
            - ampliado es otro patrón
            - filtro no se agranda
      errores:
        - error: le atribuiste a la convolución una simetría que no tiene
          frases: [equivariante a rotación, convolución es invariante, pooling da invariancia a escala]
          explicacion: Compartir pesos cubre los cambios de posición; los de tamaño y los giros hay que aprenderlos.
        - error: negaste la equivariancia de la convolución
          frases: [no equivariante a traslación/desplazamiento]
          explicacion: Si la entrada se corre, el mapa se corre igual.
      tambien_vale: [no escala/tamaño, no rotación, hace_falta augmentation, otro filtro, círculo grande]
    pista: ¿Qué parte del círculo ampliado queda debajo de la ventana?
    explicacion: >-
      Del círculo grande, cada ventana ve apenas un tramo casi recto, que no se parece a la plantilla. Para reconocer
      objetos de varios tamaños, la red necesita ejemplos de cada uno; por eso el aumento de datos suele incluir zoom.
