tema: embeddings
preguntas:
  - id: embeddings-op-mas-parecido
    tipo: opciones
    conceptos: [similitud-coseno]
    maqueta: coseno
    enunciado: Según la similitud coseno, ¿qué vector se parece más a (1; 1)?
    opciones:
      - (5; 5)
      - texto: (1; 0)
        error: usaste distancia en vez de coseno
        explicacion: "Es el más cercano en distancia, pero forma 45°: coseno 0,707."
      - texto: (20; 0)
        error: no dividiste por las normas
        explicacion: "Tiene el mayor producto interno solo por ser largo: coseno 0,707."
      - texto: (−1; −1)
        error: ignoraste el signo del coseno
        explicacion: "Apunta justo al revés: coseno −1."
    respuesta: (5; 5)
    pista: Dibujá las flechas desde el origen y mirá los ángulos.
    explicacion: El coseno compara direcciones. (5; 5) es un múltiplo positivo de (1; 1), así que da 1, el máximo.

  - id: embeddings-op-frio-y-caliente
    tipo: opciones
    conceptos: [predecir-el-contexto]
    maqueta: coseno
    enunciado: En un embedding entrenado para predecir el contexto, «frío» y «caliente» quedan muy cerca. ¿Por qué?
    opciones:
      - Aparecen rodeadas de las mismas palabras
      - texto: El entrenamiento no llegó a converger
        error: creíste que cercanía es igual significado
        explicacion: "Es lo esperable en esa tarea: los antónimos son intercambiables en muchas frases."
      - texto: Sus vectores one-hot ya eran parecidos
        error: creíste que one-hot codifica similitud
        explicacion: Todos los one-hot están a igual distancia entre sí.
      - texto: Aparecen una cantidad parecida de veces
        error: confundiste frecuencia con contexto
        explicacion: Dos palabras igual de frecuentes pueden usarse en frases muy distintas.
    respuesta: Aparecen rodeadas de las mismas palabras
    pista: ¿Qué información recibe el modelo sobre cada palabra mientras entrena?
    explicacion: >-
      La geometría sale de la tarea. Si dos palabras predicen los mismos contextos, terminan cerca aunque signifiquen
      lo contrario; entrenando para otra tarea podrían alejarse.

  - id: embeddings-op-tamano-de-la-tabla
    tipo: opciones
    conceptos: [capa-de-embedding]
    maqueta: densa
    enunciado: >-
      Una capa de embedding lleva un vocabulario de 1000 palabras a vectores de 50 dimensiones. ¿Cuántos parámetros
      entrena?
    opciones:
      - 50.000
      - texto: 50.050
        error: le sumaste biases al embedding
        explicacion: Equivale a una capa densa, pero sin bias.
      - texto: 50
        error: contaste un solo vector
        explicacion: Cada palabra tiene su propia fila de 50 números.
      - texto: 0
        error: creíste que la tabla es fija
        explicacion: Consultarla es elegir una fila, pero las filas se aprenden con la red.
    respuesta: 50.000
    pista: ¿Qué forma tiene la matriz que multiplica al one-hot?
    explicacion: "La tabla E tiene una fila por palabra: 1000·50 = 50.000 pesos, ajustados por gradiente."

  - id: embeddings-op-dos-modelos
    tipo: opciones
    conceptos: [buscar-por-similitud]
    maqueta: coseno
    enunciado: >-
      Para «auto» y «coche», el modelo A da coseno 0,82 y el B, 0,61. ¿Cómo averiguás cuál capta mejor que son
      sinónimos?
    opciones:
      - Viendo en qué puesto queda «coche» entre los vecinos de «auto»
      - texto: Comparando los dos cosenos tal cual, porque ambos van de −1 a 1
        error: comparaste cosenos de espacios distintos
        explicacion: En A, dos palabras cualesquiera podrían dar 0,8.
      - texto: Llevando los vectores a norma 1 y comparando de nuevo los cosenos
        error: creíste que normalizar cambia el coseno
        explicacion: "El coseno ya divide por las normas: darían lo mismo."
      - texto: Calculando el coseno entre el «auto» de A y el «coche» de B
        error: mezclaste vectores de espacios distintos
        explicacion: Los ejes de un modelo no se corresponden con los del otro.
    respuesta: Viendo en qué puesto queda «coche» entre los vecinos de «auto»
    pista: ¿Sabés cuánto da, en cada modelo, un par de palabras sin relación?
    explicacion: >-
      Cada espacio tiene su escala de similitudes. Lo comparable es el orden de los vecinos dentro de cada uno, o el
      resultado en una tarea.

  - id: embeddings-op-cambiar-de-medida
    tipo: opciones
    conceptos: [buscar-por-similitud]
    maqueta: coseno
    enunciado: >-
      Un buscador guarda vectores de norma 1 y devuelve los 10 de mayor coseno con la consulta. Lo cambiás por los 10
      de menor distancia euclídea. ¿Qué devuelve?
    opciones:
      - Los mismos diez, en el mismo orden
      - texto: Los mismos diez, en el orden inverso
        error: confundiste similitud con distancia
        explicacion: "Mayor coseno es menor distancia: el primero sigue primero."
      - texto: Otros, porque ahora influye el largo
        error: olvidaste que los vectores están normalizados
        explicacion: "Todos miden 1: el largo no distingue a ninguno."
      - texto: Otros, si hay más de tres dimensiones
        error: creíste que la equivalencia depende de la dimensión
        explicacion: La identidad que las relaciona vale en cualquier dimensión.
    respuesta: Los mismos diez, en el mismo orden
    pista: Desarrollá ‖a − b‖² sabiendo que ‖a‖ = ‖b‖ = 1.
    explicacion: "Con normas 1, ‖a − b‖² = 2 − 2·cos(a, b): una medida baja exactamente cuando la otra sube."

  - id: embeddings-op-dos-frases
    tipo: opciones
    conceptos: [bolsa-de-palabras]
    maqueta: coseno
    enunciado: Representás «película excelente» y «film buenísimo» como bolsas de palabras. ¿Cuánto da el coseno?
    opciones:
      - 0, porque no comparten ninguna palabra
      - texto: Casi 1, porque significan casi lo mismo
        error: creíste que contar palabras capta el significado
        explicacion: Cada palabra ocupa su propia columna, sin relación con sus sinónimos.
      - texto: 1, porque los dos vectores miden lo mismo
        error: confundiste el largo con la dirección
        explicacion: Tienen igual norma, pero apuntan por ejes distintos.
      - texto: −1, porque difieren en todas las palabras
        error: confundiste ortogonal con opuesto
        explicacion: Los conteos no son negativos, así que el coseno no baja de 0.
    respuesta: 0, porque no comparten ninguna palabra
    pista: Escribí los dos vectores sobre un vocabulario de cuatro palabras.
    explicacion: >-
      (1; 1; 0; 0)·(0; 0; 1; 1) = 0. La bolsa de palabras solo ve coincidencias exactas; un embedding puede acercar
      los sinónimos.

  - id: embeddings-op-pocas-resenas
    tipo: opciones
    conceptos: [preentrenados]
    enunciado: >-
      Tenés 200 reseñas etiquetadas, en español. Querés que el clasificador entienda «pésimo», que no figura en ellas,
      a partir de «horrible», que sí. ¿Qué representación usás?
    opciones:
      - Embeddings preentrenados con un corpus grande en español
      - texto: Embeddings entrenados desde cero con las 200 reseñas
        error: desaprovechaste el preentrenamiento
        explicacion: Una palabra que no aparece no recibe ningún gradiente útil.
      - texto: One-hot sobre un diccionario completo del español
        error: creíste que one-hot codifica similitud
        explicacion: «Pésimo» tendría su columna, pero nada de lo aprendido le llegaría.
      - texto: PCA sobre la bolsa de palabras de las 200 reseñas
        error: confundiste PCA con un embedding aprendido
        explicacion: PCA solo recombina lo que varía en esas reseñas, donde «pésimo» no está.
    respuesta: Embeddings preentrenados con un corpus grande en español
    pista: ¿De dónde podría salir el dato de que esas dos palabras se usan igual?
    explicacion: >-
      Un embedding preentrenado ya las tiene cerca, y lo que el clasificador aprende de una pasa a la otra. También
      hereda el dominio y los sesgos de su corpus, así que hay que validarlo.

  - id: embeddings-op-buscador-de-personal
    tipo: opciones
    conceptos: [sesgos-heredados]
    enunciado: >-
      Un buscador de currículums usa embeddings preentrenados con textos de la web. Aunque no hay columna de género,
      asocia «enfermería» con nombres de mujer. ¿Cuál es el origen más probable?
    opciones:
      - Las asociaciones del corpus original
      - texto: Una fuga desde el conjunto de prueba
        error: confundiste un sesgo heredado con fuga
        explicacion: "No hace falta ninguna etiqueta: la asociación ya venía en los vectores."
      - texto: El uso del coseno en lugar de la distancia
        error: culpaste a la medida de similitud
        explicacion: La medida solo lee una geometría que ya estaba aprendida.
      - texto: El azar con que se inicializaron los vectores
        error: creíste que la geometría viene de la inicialización
        explicacion: El azar no produce un patrón sistemático que copie un estereotipo.
    respuesta: Las asociaciones del corpus original
    pista: ¿De qué aprendieron los vectores qué palabras van juntas?
    explicacion: >-
      Un embedding refleja cómo se usan las palabras en sus datos, con prejuicios incluidos, y se los pasa a cualquier
      sistema que lo use.
