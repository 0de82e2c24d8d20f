tema: embeddings
preguntas:
  - id: embeddings-capa-y-one-hot
    tipo: vf
    conceptos: [capa-de-embedding]
    enunciado: >-
      Una capa de embedding da el mismo resultado que una capa densa, sin bias ni activación, aplicada al one-hot de la
      palabra.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Multiplicar un one-hot por la matriz de pesos selecciona una fila, que es el vector de la palabra.
    rubrica:
      ideas:
        - idea: Multiplicar un one-hot por la matriz selecciona una fila
          frases:
            - selecciona/devuelve/extrae/saca/toma/busca una fila/columna
            - da la fila y multiplicar
            - lookup
            - busca/indexa en la tabla/matriz
            - ceros anulan el resto
            - solo queda/sobrevive una fila
      errores:
        - error: creíste que la capa combina varias filas
          frases: [suma/promedia todas las filas, devuelve el mismo one_hot, matriz identidad]
          explicacion: "El one-hot tiene un solo 1: los ceros anulan todas las filas menos una."
        - error: creíste que la tabla es fija
          frases: [tabla/matriz no se entrena]
          explicacion: Sus filas son pesos, y se entrenan con el resto de la red.
      tambien_vale:
        - multiplicar one_hot por la matriz de pesos
        - vector de la palabra
        - tabla
        - un solo 1
        - se entrena con la red
        - correspondiente
        - fila de esa palabra
    pista: Hacé a mano el producto de (0; 1; 0) por una matriz de 3×2.
    explicacion: >-
      La capa es una tabla con una fila por palabra, y consultarla equivale a ese producto sin hacer las
      multiplicaciones por cero. Como son pesos de una capa cualquiera, las filas se entrenan por descenso por gradiente
      con el resto de la red.

  - id: embeddings-vector-triplicado
    tipo: vf
    conceptos: [similitud-coseno]
    maqueta: coseno
    enunciado: Multiplicar por 3 el vector de una palabra nunca cambia cuáles son sus vecinas según la similitud coseno.
    veredicto: verdadero
    respuesta: "Verdadero. El coseno divide por las normas: solo depende de la dirección."
    rubrica:
      ideas:
        - idea: El coseno depende de la dirección, no del largo
          frases:
            - depende/mide/mira/compara dirección/ángulo
            - divide por las normas
            - no depende del largo/norma/magnitud/tamaño
            - no mira el largo/norma/magnitud/tamaño
            - dirección/ángulo no cambia
            - 3 se cancela/simplifica
            - misma dirección
            - invariante a escala
            - coseno normaliza
            - apunta al mismo lado
      errores:
        - error: confundiste el coseno con otra medida
          frases:
            - coseno se triplica
            - distancia no cambia
            - producto_interno no cambia
            - coseno mide el largo
            - distancia queda igual
          explicacion: El producto interno y la norma se triplican a la vez, y el cociente queda igual.
      tambien_vale: [coseno igual, solo cambia el largo, distancia sí cambia, numerador y denominador, vector]
    pista: Escribí la fórmula con 3·a en lugar de a.
    explicacion: >-
      En a·b / (‖a‖·‖b‖), el 3 aparece arriba y abajo. Con distancia euclídea sería distinto: el vector estirado se
      aleja de sus vecinas. Un factor negativo sí importaría, porque invierte el sentido.

  - id: embeddings-norma-uno
    tipo: vf
    conceptos: [buscar-por-similitud]
    maqueta: coseno
    enunciado: >-
      Entre vectores de norma 1, el de mayor coseno con una consulta es siempre el de menor distancia euclídea a ella.
    veredicto: verdadero
    respuesta: "Verdadero. Con norma 1, la distancia al cuadrado es 2 − 2·cos: baja cuando el coseno sube."
    rubrica:
      ideas:
        - idea: Con norma 1, la distancia es una función decreciente del coseno
          frases:
            - 2 2 coseno
            - 2 y 2 coseno
            - 2 y 1 y coseno
            - 2cos
            - distancia depende del ángulo/coseno
            - monótona
            - menor ángulo y menor distancia
            - solo importa el ángulo
      errores:
        - error: creíste que coseno y distancia son el mismo número
          frases: [coseno es igual a la distancia, vale para cualquier norma, distancia es 1 menos coseno]
          explicacion: Dan el mismo orden, no el mismo valor, y solo cuando las normas son iguales.
        - error: invertiste la relación
          frases: [mayor coseno y mayor distancia]
          explicacion: La distancia baja cuando el coseno sube.
      tambien_vale:
        - norma 1
        - distancia al cuadrado
        - mismo orden
        - esfera
        - normalizados
        - producto_interno
        - mismo largo
        - d 2
        - miden lo mismo
    pista: Desarrollá ‖a − b‖².
    explicacion: >-
      ‖a − b‖² = ‖a‖² + ‖b‖² − 2·a·b, y con normas 1 el producto interno es el coseno. Sobre la esfera, acercarse y
      cerrar el ángulo son lo mismo. Sin normalizar, un vector largo puede estar bien alineado y muy lejos.

  - id: embeddings-excelente-y-pesimo
    tipo: vf
    conceptos: [predecir-el-contexto]
    enunciado: >-
      «Excelente» y «pésimo» pueden quedar cerca en un embedding y lejos en otro, aunque los dos estén bien entrenados
      con las mismas reseñas.
    veredicto: verdadero
    respuesta: >-
      Verdadero. La geometría depende de la tarea: prediciendo el contexto quedan cerca, y prediciendo el sentimiento
      quedan lejos.
    rubrica:
      ideas:
        - idea: La geometría la decide la tarea de entrenamiento
          frases:
            - depende de la tarea/objetivo/pérdida
            - tareas/objetivos distintas
            - según la tarea
            - depende para qué se entrenó
            - viene de la tarea
            - otra tarea
            - contexto cerca y sentimiento/polaridad/puntaje lejos
            - uno predice el contexto y otro el sentimiento/polaridad/puntaje
      errores:
        - error: creíste que la cercanía viene de la escritura o del azar
          frases: [se escriben parecido/distinto, posiciones son al azar, orden alfabético]
          explicacion: >-
            Las posiciones se ajustan para resolver una tarea: quedan cerca las palabras que esa tarea puede
            intercambiar.
        - error: cruzaste las dos tareas
          frases: [sentimiento/polaridad cerca y contexto lejos]
          explicacion: Aparecen en frases parecidas, así que el contexto las acerca; el sentimiento las separa.
      tambien_vale:
        - prediciendo el contexto quedan cerca
        - sentimiento quedan lejos
        - geometría
        - antónimos
        - contextos parecidos
        - rol
    pista: ¿Qué señal mueve a los vectores mientras se entrena?
    explicacion: >-
      Para adivinar las palabras vecinas, «excelente» y «pésimo» son casi intercambiables. Para predecir el puntaje de
      la reseña son opuestas. «Parecido» siempre quiere decir parecido para la tarea con que se entrenó.

  - id: embeddings-datos-sin-prejuicios
    tipo: vf
    conceptos: [sesgos-heredados]
    enunciado: >-
      Revisar tus datos etiquetados es insuficiente para descartar que un modelo con embeddings preentrenados discrimine
      por género.
    veredicto: verdadero
    respuesta: Verdadero. El embedding hereda los sesgos del corpus con que se preentrenó.
    rubrica:
      ideas:
        - idea: El embedding hereda los sesgos de su corpus
          frases:
            - hereda/arrastra/trae/absorbe/refleja sesgos/prejuicios/estereotipos
            - sesgos/prejuicios/estereotipos del corpus/textos/internet/web
            - aprendió sesgos/prejuicios/estereotipos
            - asociaciones del corpus/textos
            - sesgo viene del preentrenamiento
            - datos de preentrenamiento sesgados
      errores:
        - error: confundiste el sesgo social con el estadístico
          frases: [subajusta, varianza alta, sobreajusta, embeddings son neutrales]
          explicacion: Acá «sesgo» son asociaciones sociales presentes en los textos, que los vectores reproducen.
      tambien_vale:
        - corpus con que se preentrenó
        - pasan al modelo
        - género
        - sociales
        - enfermera/mujer/hombre
        - vectores
        - textos del preentrenamiento
    pista: ¿Con cuántos conjuntos de datos aprendió, en total, tu modelo?
    explicacion: >-
      Si en los textos una profesión aparece más junto a nombres de mujer, los vectores lo registran, y el modelo que
      los usa lo recibe como atributo. Lo mismo pasa con el idioma y el dominio. Revisar tus propios datos no alcanza:
      hay que medir el modelo final por grupo.

  - id: embeddings-palabra-sin-ejemplos
    tipo: vf
    conceptos: [preentrenados]
    maqueta: coseno
    enunciado: >-
      Los embeddings preentrenados convienen con pocas etiquetas, porque el clasificador llega a tratar bien palabras
      ausentes de sus ejemplos.
    veredicto: verdadero
    consigna: Justificá diciendo qué pasa con una palabra que el clasificador no vio.
    respuesta: Verdadero. Su vector está cerca del de palabras parecidas que sí vio, y lo aprendido se transfiere.
    rubrica:
      ideas:
        - idea: Su vector queda cerca del de palabras que el clasificador sí vio
          frases:
            - cerca de palabras/otras/sinónimos
            - vector parecido/cerca
            - transfiere a vecinas/parecidas
            - palabras parecidas cerca
            - generaliza a vecinas/parecidas/sinónimos
            - embedding capta similitud
            - embedding parecido/cerca
      errores:
        - error: creíste que la relación viene de la escritura
          frases: [se escribe parecido, mismas letras, vector cero, one_hot cerca, todos los vectores son parecidos]
          explicacion: >-
            La palabra tiene un vector porque estaba en el corpus del preentrenamiento, y quedó junto a las de uso
            parecido.
      tambien_vale:
        - lo aprendido se transfiere
        - palabras que vio
        - corpus
        - preentrenamiento la vio
        - one_hot no transfiere
        - contextos parecidos
        - la trata igual
        - parecido a un sinónimo
    pista: El clasificador no recibe palabras. ¿Qué recibe?
    explicacion: >-
      Si aprendió que «horrible» indica una reseña negativa, responde casi igual ante «pésimo», porque las entradas son
      casi iguales. Con one-hot, la columna de «pésimo» nunca se activó y su peso no aprendió nada. La condición es que
      el preentrenamiento sí conozca la palabra.

  - id: embeddings-perro-y-hombre
    tipo: vf
    conceptos: [bolsa-de-palabras]
    enunciado: >-
      Con una bolsa de palabras, ningún clasificador puede distinguir «el perro mordió al hombre» de «el hombre mordió
      al perro».
    veredicto: verdadero
    respuesta: Verdadero. La bolsa solo cuenta palabras y pierde el orden, así que las dos frases dan el mismo vector.
    rubrica:
      ideas:
        - idea: "La bolsa pierde el orden: las dos dan el mismo vector"
          frases:
            - pierde/descarta el orden
            - no mira/guarda/importa/usa/capta el orden/posición
            - mismo vector/representación
            - mismos conteos/frecuencias
            - solo cuenta palabras
            - vectores iguales
      errores:
        - error: creíste que la bolsa guarda el orden o el significado
          frases:
            - vectores ortogonales
            - coseno cero
            - significan lo mismo
            - perro y hombre son parecidos
            - no guarda las palabras
          explicacion: "Las dos frases tienen las mismas palabras: sus vectores son idénticos, con coseno 1."
      tambien_vale: [mismas palabras, coseno 1, frases, bigramas, conteos]
    pista: Armá el vector de cada frase.
    explicacion: >-
      La bolsa de palabras sale de una regla fija: contar cuántas veces aparece cada término. Lo que la representación
      descarta no lo recupera ningún modelo posterior. Promediar los embeddings de las palabras tiene el mismo problema.

  - id: embeddings-dos-cosenos
    tipo: vf
    conceptos: [buscar-por-similitud]
    maqueta: coseno
    enunciado: >-
      Si dos palabras tienen coseno 0,8 en un modelo y 0,6 en otro, el primero siempre las considera más parecidas que
      el segundo.
    veredicto: falso
    respuesta: Falso. Cada espacio tiene su propia escala, así que los cosenos de modelos distintos no se comparan.
    rubrica:
      ideas:
        - idea: Cada espacio tiene su propia escala de cosenos
          frases:
            - espacio/modelo su escala
            - escalas distintas
            - no se comparan
            - espacios distintos
            - solo se compara dentro del mismo
            - coseno es relativo
            - depende del espacio
            - incomparables
      errores:
        - error: leíste el coseno al revés
          frases:
            - menor coseno es más parecido
            - 0,6 es más parecido
            - coseno es una distancia
            - palabras no se comparan
          explicacion: Dentro de un espacio, más coseno es más parecido; lo que no vale es comparar entre espacios.
      tambien_vale: [cosenos de modelos distintos, mirar el ranking de vecinos, "0,8", "0,6", propia escala]
    pista: ¿Y si en el primer modelo casi todos los pares dieran más de 0,8?
    explicacion: >-
      En un espacio, 0,8 puede ser lo habitual entre dos palabras cualesquiera; en otro, 0,6 puede ser el vecino más
      cercano. Lo comparable es el puesto que ocupa una palabra entre las vecinas de la otra. Un umbral de similitud
      tampoco se traslada de un modelo a otro.

  - id: embeddings-vocabulario-doble
    tipo: vf
    conceptos: [capa-de-embedding]
    enunciado: >-
      Si el vocabulario se duplica, los vectores de un embedding necesitan el doble de dimensiones para que no se repita
      ninguno.
    veredicto: falso
    respuesta: >-
      Falso. La dimensión es un hiperparámetro, independiente del vocabulario; solo se agregan filas a la tabla.
    rubrica:
      ideas:
        - idea: La dimensión se elige aparte del vocabulario
          frases:
            - dimensión es hiperparámetro
            - no depende del vocabulario
            - dimensión fija
            - dimensión se elige
            - eso es one_hot
            - pasa en one_hot
            - denso y pocas dimensiones
            - más vectores y misma dimensión
            - dimensión no tiene que ver con vocabulario
            - solo agregan/duplican filas
            - agregan filas a la tabla/matriz
            - duplican las filas
      errores:
        - error: confundiste un embedding con one-hot
          frases:
            - embedding es disperso/ralo
            - cuádruple
            - parámetros no cambian
            - tabla no cambia
            - one_hot tiene dimensión fija
          explicacion: >-
            En one-hot hay una dimensión por palabra. En un embedding hay una fila por palabra, del largo que elijas.
      tambien_vale: [tabla, denso, más parámetros, una fila por palabra, vocabulario, cada palabra es un punto]
    pista: La tabla de un embedding tiene filas y columnas. ¿Qué cuenta cada una?
    explicacion: >-
      En un vector denso, todas las coordenadas participan en todas las palabras, y unos cientos de dimensiones alcanzan
      para vocabularios enormes. Lo que se duplica es la cantidad de filas, y con ella los parámetros.

  - id: embeddings-quien-fija-los-valores
    tipo: vf
    conceptos: [capa-de-embedding]
    enunciado: >-
      En una red que se entrena desde cero, los valores de la capa de embedding suelen fijarse al principio y no
      cambian: solo sirven para identificar cada palabra.
    veredicto: falso
    respuesta: "Falso. Son parámetros: se aprenden por descenso por gradiente, con el resto de la red."
    rubrica:
      ideas:
        - idea: Son parámetros que se aprenden al entrenar
          frases:
            - se aprenden y gradiente/backpropagation/descenso_por_gradiente/red/tarea
            - son parámetros/pesos
            - se actualizan
            - aprenden durante el entrenamiento
            - se entrenan con la red
            - entrenables
            - valores/vectores/embeddings se aprenden y no fijos
            - se ajustan al entrenar
      errores:
        - error: creíste que los vectores salen de una regla fija
          frases: [a mano, son hiperparámetros, se calculan contando, diccionario, son parámetros fijos, pca]
          explicacion: Arrancan al azar y el gradiente los va moviendo, igual que a los demás pesos.
      tambien_vale:
        - descenso_por_gradiente
        - resto de la red
        - arrancan al azar
        - one_hot es fijo
        - codifican similitud
        - se pueden congelar
        - se aprenden
        - tarea
        - como cualquier otro peso
    pista: ¿De dónde saldría, si no, que «perro» quede cerca de «gato»?
    explicacion: >-
      Un código fijo que solo identifica es el one-hot. Las filas de un embedding reciben gradiente cada vez que su
      palabra aparece, y así terminan reflejando el papel que cumple. Congelar una tabla preentrenada es una opción,
      pero esos valores también fueron aprendidos.

  - id: embeddings-historias-clinicas
    tipo: vf
    conceptos: [sesgos-heredados]
    enunciado: >-
      Un embedding preentrenado con noticias suele servir igual de bien para historias clínicas del mismo idioma, aunque
      no se lo reajuste.
    veredicto: falso
    respuesta: "Falso. El embedding hereda el dominio de su corpus: los términos médicos faltan o tienen otro sentido."
    rubrica:
      ideas:
        - idea: "Hereda el dominio: el vocabulario y los usos son otros"
          frases:
            - hereda/depende del dominio/corpus
            - dominio distinto
            - otro dominio/vocabulario/sentido/significado
            - términos/jerga médicos faltan
            - no conoce/vio términos/jerga/vocabulario
            - vocabulario/contextos/significados distintos
            - cambia el dominio/vocabulario/significado
            - no aparecen términos médicos
            - vocabulario médico es otro
      errores:
        - error: creíste que un embedding no se puede reutilizar
          frases: [nunca se puede reutilizar, solo sirve para imágenes, necesita las mismas etiquetas]
          explicacion: Reutilizarlo es lo habitual; rinde según cuánto se parezcan sus textos a los tuyos.
      tambien_vale:
        - corpus
        - hay que validar
        - fine_tuning
        - términos médicos
        - noticias
        - idioma no alcanza
        - puede rendir peor
        - no aparece en noticias
    pista: ¿Junto a qué palabras aparece «positivo» en un diario? ¿Y en un informe de laboratorio?
    explicacion: >-
      Los vectores resumen cómo se usa cada palabra en el corpus de origen. Las siglas médicas pueden no estar, y
      «cultivo» va a quedar cerca de «soja». Puede ayudar igual, pero eso se comprueba con validación, frente a uno del
      dominio.

  - id: embeddings-rey-y-reina
    tipo: vf
    conceptos: [predecir-el-contexto]
    maqueta: coseno
    enunciado: >-
      En un embedding de palabras bien entrenado, la cuenta rey − hombre + mujer da exactamente el vector de «reina».
    veredicto: falso
    respuesta: "Falso. Es aproximado: el resultado solo queda cerca de «reina»."
    rubrica:
      ideas:
        - idea: "La analogía es aproximada: nada en el entrenamiento la impone"
          frases:
            - aproximado/aproximadamente
            - vecino más cercano
            - surge/emerge del contexto/entrenamiento/datos/sola
            - no se impone/programa
            - vector parecido
            - cerca de reina
            - vector cercano
            - cae cerca de reina
            - queda cerca de reina
            - resultado/vector queda cerca
      errores:
        - error: creíste que las analogías se programan o no existen
          frases: [da el vector de rey, no se pueden sumar/restar, se cargan a mano, resultado al azar, cerca de hombre]
          explicacion: La cuenta tiene sentido y suele caer cerca de «reina», como efecto secundario de la tarea.
      tambien_vale:
        - reina
        - resultado
        - predecir el contexto
        - a veces falla
        - coseno
        - dirección de género
        - nadie lo impone
        - no es exacto
    pista: ¿Qué minimiza el entrenamiento? ¿Aparece ahí alguna analogía?
    explicacion: >-
      El modelo solo aprende a predecir palabras vecinas, y algunas relaciones quedan como desplazamientos más o menos
      paralelos. La respuesta se obtiene buscando el vector más cercano, sin contar las tres palabras de la cuenta.
      Muchas analogías fallan, y otras reproducen estereotipos.

  - id: embeddings-con-un-bosque
    tipo: vf
    conceptos: [preentrenados]
    enunciado: >-
      Los embeddings preentrenados se pueden usar como entrada de un random forest, aunque ese modelo no se entrene por
      descenso por gradiente.
    veredicto: verdadero
    respuesta: "Verdadero. Los vectores ya están aprendidos: cada coordenada es un atributo numérico más."
    rubrica:
      ideas:
        - idea: Ya aprendidos, los vectores son atributos numéricos como cualquier otro
          frases:
            - atributos numéricos
            - atributos listos/fijos/comunes
            - coordenada/dimensión es un atributo
            - vectores de números
            - se usan como atributos
            - vectores ya aprendidos/calculados/congelados/fijos
            - no hace falta entrenarlos
      errores:
        - error: creíste que el bosque ajusta los vectores
          frases: [bosque ... reentrena/actualiza ... vectores/embeddings, bosque usa backpropagation, convierte a one_hot]
          explicacion: El bosque solo corta sobre las coordenadas; los vectores quedan como vinieron.
      tambien_vale: [sirven para cualquier modelo, un atributo más, como cualquier otro, quedan congelados]
    pista: ¿Qué forma tiene la tabla después de reemplazar cada texto por su embedding?
    explicacion: >-
      El gradiente hizo falta para aprender los vectores, no para usarlos. Después son columnas de una tabla, y sirven
      para una logística, una SVM, un bosque o k-medias. Lo que un bosque no puede hacer es reajustarlos a tu tarea.
