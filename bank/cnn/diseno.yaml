tema: cnn
preguntas:
  - id: cnn-hojas-de-vid
    tipo: abierta
    conceptos: [fine-tuning, red-convolucional, data-augmentation]
    etiquetas: [diseno]
    maqueta: conv
    enunciado: >-
      Una bodega quiere reconocer cuatro estados de una hoja de vid (sana y tres enfermedades, que se distinguen por el
      color de las manchas) a partir de una foto. Tiene 800 fotos etiquetadas de 224×224, en color; cada foto es de una
      sola clase.
    partes:
      - nombre: arquitectura
        consigna: ¿Qué dos propiedades de una capa convolucional la hacen mejor que una densa para estas fotos?
        respuesta: Cada unidad mira una ventana local, y los pesos se comparten entre posiciones.
        rubrica:
          ideas:
            - idea: "Localidad: cada unidad mira una ventana chica"
              frases:
                - localidad/local/locales/localmente
                - ventana
                - píxeles vecinos/cercanos
                - campo receptivo
                - región/zona/parche chica
                - estructura espacial
            - idea: "Pesos compartidos: el mismo filtro en todas las posiciones"
              frases:
                - pesos/parámetros compartidos
                - mismo filtro
                - mismos pesos
                - equivariancia
                - detecta en cualquier posición
                - filtro recorre la imagen
          errores:
            - error: le atribuiste propiedades que no tiene
              frases: [invariante a rotaciones/escala, más parámetros, un peso por píxel]
              explicacion: >-
                La convolución reutiliza un filtro chico en toda la imagen; no resuelve giros ni cambios de tamaño.
          tambien_vale: [menos parámetros, todas las posiciones, cada unidad mira, traslación, manchas, patrones]
      - nombre: transferencia
        consigna: Partís de una red preentrenada. ¿Qué capas congelás y cuáles entrenás?
        respuesta: Congelo las primeras capas y entreno una cabeza nueva.
        rubrica:
          ideas:
            - idea: Congelar las primeras capas, que son generales
              frases:
                - congelo las primeras/bajas/iniciales/convolucionales
                - congelo la base/backbone/cuerpo/extractor
                - primeras quedan fijas
                - congelo casi todo
                - fijas las primeras/convolucionales
            - idea: Entrenar la cabeza o las últimas capas
              frases:
                - entreno la cabeza/salida
                - entreno las últimas/altas/densas
                - cabeza nueva
                - reemplazo/cambio la cabeza/última/salida
          errores:
            - error: congelaste las capas equivocadas
              frases: [congelo las últimas/cabeza, entreno las primeras, entreno desde cero]
              explicacion: >-
                Las primeras capas detectan bordes y texturas, que sirven siempre; las últimas son propias de la tarea
                original.
          tambien_vale: [capas, bordes y texturas, generales, pocos datos, cuatro/4 clases, fine_tuning]
      - nombre: aumento
        consigna: Nombrá una transformación de data augmentation que sirva acá y decí a qué conjunto se la aplicás.
        respuesta: Rotar o espejar las fotos, solo en entrenamiento.
        rubrica:
          ideas:
            - idea: Una transformación que conserve la etiqueta
              frases: [rotar, espejar, recortar/recortes, trasladar, brillo leve/suave]
            - idea: Solo al entrenamiento
              frases: [entrenamiento, no a validación y no a prueba]
          errores:
            - error: elegiste una transformación que cambia la etiqueta
              frases: [cambiar el color/tono, escala de grises, blanco y negro]
              explicacion: "Las enfermedades se distinguen por el color: alterarlo borra o cambia la clase."
            - error: aumentaste los datos de evaluación
              frases:
                - aplico a validación/prueba
                - entrenamiento y también validación/prueba
                - a todos los conjuntos
                - antes de dividir/partir
              explicacion: Validación y prueba tienen que ser fotos reales, sin copias de las de entrenamiento.
          tambien_vale:
            - fotos
            - conserva la etiqueta
            - no cambiar el color
            - no a validación/prueba
            - después de dividir
            - horizontal/vertical
      - nombre: salida
        consigna: ¿Cuántas unidades tiene la capa de salida, con qué activación, y qué pérdida usás?
        respuesta: Cuatro unidades con softmax, y entropía cruzada.
        rubrica:
          ideas:
            - idea: Cuatro unidades, una por clase
              frases: [cuatro/4, unidad/salida por clase/estado]
            - idea: Activación softmax
              frases: [softmax]
            - idea: Entropía cruzada
              frases: [entropía_cruzada, log verosimilitud negativa]
          errores:
            - error: elegiste la salida o la pérdida de otra tarea
              frases:
                - sigmoide
                - mse
                - salida relu/identidad
                - entropía_cruzada binaria
                - tres unidades
                - sola unidad
                - dos/1 unidades
              explicacion: Con clases excluyentes va una unidad por clase, softmax y entropía cruzada.
          tambien_vale:
            - una por clase
            - probabilidades suman 1
            - categórica
            - densa
            - pérdida
            - softmax de 4/cuatro
            - cuatro/4 unidades/clases/salidas
    pista: >-
      Con tan pocas fotos, pensá qué puede venir ya sabido: de la arquitectura, de otra red o de transformar las que
      tenés.
    explicacion: >-
      Con 800 fotos no alcanza para aprender buenos filtros desde cero, así que se reutilizan los de otra red. El
      aumento de datos enseña lo que la convolución no trae, como que una hoja girada es la misma hoja. Qué
      transformaciones valen depende del problema: acá el color es la señal.
