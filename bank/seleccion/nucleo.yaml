tema: seleccion
preguntas:
  - id: seleccion-rfe
    tipo: abierta
    conceptos: [rfe]
    etiquetas: [dificil]
    enunciado: "RFE sobre una regresión lineal: ¿qué atributo descarta en cada vuelta y qué preparación exige eso?"
    respuesta: Descarta el de menor coeficiente en valor absoluto. Eso exige estandarizar los atributos.
    rubrica:
      ideas:
        - idea: El de menor coeficiente en valor absoluto
          frases:
            - menor coeficiente/peso en valor_absoluto
            - coeficiente/peso más cerca de cero
            - menor coeficiente/peso y sin signo
            - menor coeficiente/peso y valor_absoluto
            - menor coeficiente/peso en tamaño
            - menor coeficiente/peso y ignora el signo
        - idea: Atributos estandarizados
          frases:
            - estandarizar
            - media 0 y desvío/varianza 1
            - unidades/escalas comparables/parecidas/iguales
            - dividir por el desvío
      errores:
        - error: confundiste RFE con selección hacia atrás
          frases: [menos sube el rss/error, rss, prueba sacar cada uno, p valor]
          explicacion: >-
            RFE ajusta un modelo por vuelta y mira sus coeficientes; probar quitar cada atributo es selección hacia
            atrás.
        - error: elegiste mal el coeficiente
          frases: [mayor coeficiente/peso, más negativo]
          explicacion: Se va el que menos pesa, el más cercano a cero; uno muy negativo pesa mucho.
        - error: confundiste RFE con un filtro
          frases: [menos correlacionado, menor varianza, al azar, discretizar]
          explicacion: RFE usa los coeficientes del modelo, no un puntaje de cada atributo por separado.
        - error: creíste que no hace falta estandarizar
          frases: [no hace falta estandarizar/preparación, estandarizar solo la etiqueta]
          explicacion: Sin estandarizar, el tamaño de un coeficiente depende de las unidades.
      tambien_vale:
        - coeficientes comparables
        - coeficientes dependen de las unidades/escala
        - antes
        - reajusta el modelo
        - menos importante
        - menor coeficiente/peso
        - comparar los coeficientes
        - todos los atributos
        - reajusta
        - comparación justa
        - mandan las unidades
        - media cero y desvío uno
        - previamente estandarizados
        - para que sean comparables
    pista: RFE ajusta un solo modelo por vuelta. ¿Qué número de ese modelo puede mirar?
    explicacion: >-
      RFE ajusta el modelo, quita el atributo de menor |coeficiente| y repite. Pasar una columna de metros a milímetros
      divide su coeficiente por mil sin cambiar su importancia, así que solo se pueden comparar con los atributos
      estandarizados.

  - id: seleccion-rss
    tipo: vf
    conceptos: [rss-y-tamano]
    etiquetas: [dificil]
    enunciado: El RSS de entrenamiento es un buen criterio para decidir cuántos atributos conservar.
    veredicto: falso
    respuesta: >-
      Falso. El RSS de entrenamiento nunca sube al agregar atributos, así que elegiría siempre el modelo completo.
    rubrica:
      ideas:
        - idea: Nunca sube al agregar atributos, así que elegiría siempre el modelo completo
          frases:
            - rss/error nunca sube/empeora
            - nunca sube/empeora
            - rss/error baja/mejora y más atributos
            - elige/gana/favorece/conserva todos los atributos
            - siempre todos los atributos
            - elige/gana/favorece/premia siempre más atributos
            - elige/gana/favorece el modelo más grande
            - rss monótono
            - rss no creciente
            - lleva al modelo completo
            - baja o queda igual con cualquiera
            - rss k 1 ≤ rss k
            - no creciente y atributos
            - siempre favorece al modelo con todos
            - siempre elige/gana todos/completo
            - siempre favorece al modelo saturado/completo
            - siempre baja
            - siempre mejora y atributos/rss/agregar
            - gana/favorece/premia el modelo completo
            - elegiría siempre el modelo completo
            - más atributos y baja
            - más atributos y mejora el rss/error/ajuste
      errores:
        - error: invertiste el efecto de agregar atributos
          frases:
            - rss siempre sube
            - rss sube y más atributos
            - elige el modelo vacío/nulo/chico
            - elige menos atributos
            - rss no depende de los atributos
            - modelo completo mayor sesgo
            - baja al quitar/sacar atributos
            - menos ... atributos ... siempre baja
            - rss nunca baja
          explicacion: El modelo anterior sigue disponible con un coeficiente en cero, así que el RSS no puede subir.
        - error: propusiste un criterio con el mismo defecto
          frases:
            - usar r2 de entrenamiento
            - rss es ruidoso
            - rss solo sirve para clasificación
            - elegir con prueba
            - rss penaliza
            - bic/aic más alto
            - validación ocurre/pasa lo mismo
            - penaliza demasiado
            - rss de validación siempre baja
            - r2 baja
          explicacion: El R² de entrenamiento tampoco baja nunca; sirven R² ajustado, AIC, BIC, Cp o validación cruzada.
      tambien_vale:
        - validación
        - aic/bic/cp
        - r2 ajustado
        - sobreajuste
        - agregar atributos
        - aunque sean ruido/inútiles/basura/irrelevantes
        - no penaliza
        - baja o queda igual
        - mismo tamaño
        - todos
        - criterio que penaliza
        - rss de entrenamiento
        - optimista
        - mínimo en el modelo grande/completo
        - mejor validación/aic/bic
        - comparar modelos del mismo tamaño
        - no para elegir el tamaño
        - sumar atributos
        - atributo al azar
        - rss igual o menor
        - incorporar/meter atributos
    pista: ¿Puede empeorar el ajuste si agregás una columna de puro ruido?
    explicacion: >-
      Al sumar un atributo a los que ya había, mínimos cuadrados puede ponerle coeficiente cero y quedar como antes, así
      que el RSS de entrenamiento baja o queda igual. Sirve para comparar subconjuntos del mismo tamaño; para elegir el
      tamaño se usan Cp, AIC, BIC o validación cruzada.

  - id: seleccion-filtro-xor
    tipo: vf
    conceptos: [filtros, xor]
    enunciado: Un filtro por información mutua encuentra los dos atributos relevantes de un problema XOR.
    veredicto: falso
    respuesta: Falso. El filtro mira cada atributo por separado, y en XOR solo informan juntos.
    rubrica:
      ideas:
        - idea: El filtro mira cada atributo por separado, y en XOR solo informan juntos
          frases:
            - por separado
            - solo informan/sirven/importan/predicen/dicen juntos
            - no ve/detecta/capta interacciones/combinaciones/pares
            - cada atributo/uno solo no informa/dice/sirve/aporta/predice
            - cada atributo/uno tiene información_mutua/información cero
            - información está en el par/combinación/interacción
            - ninguno solo informa/dice/sirve/aporta/predice
            - cada atributo/uno es independiente de la clase/etiqueta
            - pierde la interacción
            - ninguno informa solo
      errores:
        - error: creíste que la información mutua solo ve lo lineal
          frases:
            - información_mutua/filtro solo lineal
            - no detecta/capta/ve no_lineal
            - información_mutua mide/detecta/capta/ve solo lineal
          explicacion: La información mutua capta relaciones no lineales; lo que falla es mirar un atributo por vez.
        - error: invertiste qué informa en XOR
          frases:
            - juntos no informan/sirven
            - encuentra solo uno
            - son redundantes/correlacionados
            - correlación sí los encuentra
            - filtro mira/evalúa los atributos juntos
            - por separado informan ... mucho
            - información_mutua negativa
            - wrapper/árbol no ve/detecta/capta interacciones
          explicacion: Cada atributo solo no dice nada de la clase; el par la determina.
        - error: confundiste filtro con wrapper
          frases: [método wrapper, filtro es wrapper/embebido]
          explicacion: Un filtro puntúa atributos sin ajustar el modelo; un wrapper evalúa subconjuntos ajustándolo.
      tambien_vale:
        - juntos
        - información_mutua cero
        - interacción
        - no informa/dice/sirve/aporta nada
        - los descarta
        - parecen ruido/irrelevantes/inútiles
        - los dos
        - puntúa/evalúa/mira cada atributo
        - clase/etiqueta
        - necesita ambos/dos
        - no los encuentra/ve
        - depende de la combinación/par
        - información_mutua capta no_lineal
        - necesita/usar wrapper/árbol
        - wrapper/árbol los encuentra/detecta/ve
        - cada uno es independiente de la etiqueta
        - cada atributo solo tiene 0
        - pone nota
        - está en la combinación
        - 50 y 50
        - necesita ver los dos juntos
        - relación marginal nula
        - ninguno informa sin el otro
        - filtro puntúa/evalúa por_separado
        - xor es interacción
        - pura interacción
        - en xor ninguno informa/aporta
    pista: Sabiendo solo x₁, ¿qué podés decir de la clase?
    explicacion: >-
      En XOR, para cualquier valor de x₁ la clase es mitad y mitad, y lo mismo con x₂: cada uno tiene información mutua
      cero con y. Ningún puntaje univariado los distingue del ruido. Hace falta evaluar subconjuntos, con un modelo que
      capte interacciones.

  - id: seleccion-fuga
    tipo: abierta
    conceptos: [fuga-por-seleccion]
    maqueta: fuga
    enunciado: >-
      Se eligen los 20 atributos más correlacionados con la etiqueta, mirando todas las filas, y luego se hace
      validación cruzada. ¿Qué problema hay, qué efecto tiene y cómo se corrige?
    respuesta: >-
      Hay fuga: la selección ya usó las etiquetas de los folds de validación. La estimación sale optimista. Se corrige
      seleccionando dentro de cada fold, con un pipeline.
    rubrica:
      ideas:
        - idea: "Hay fuga: la selección ya usó las etiquetas de los folds de validación"
          frases:
            - fuga
            - usó/vio etiquetas/datos/folds de validación/prueba
            - selección usó/vio validación/prueba
            - información de validación/prueba
            - selección vio/usó todas las etiquetas/respuestas
            - ya viste/espiaste las respuestas/etiquetas
            - validación/prueba participó/influyó en la selección
            - miraron las etiquetas de todas las filas
        - idea: La estimación sale optimista
          frases:
            - optimista
            - desempeño/accuracy/número/nota sale alto/mejor
            - parece mejor
            - error sale/parece bajo
            - da mejor/alto de lo que debería/corresponde/realidad
            - accuracy/desempeño altísimo
            - error más bajo que el real/verdadero
        - idea: Seleccionar dentro de cada fold (pipeline)
          frases:
            - pipeline
            - seleccionar dentro del fold/cv
            - seleccionar solo con entrenamiento
            - seleccionar con entrenamiento
            - primero dividir/separar ... seleccionar
            - dentro de cada fold
            - validación anidada
            - recalcula con entrenamiento de cada fold
            - repetir el filtro en cada fold
            - en cada fold solo con entrenamiento
            - repetir/rehacer la selección en cada fold/vuelta/partición
            - repetir/rehacer la selección con entrenamiento
            - seleccionar en cada fold
            - seleccionar en cada vuelta/partición/ronda
      errores:
        - error: invertiste el efecto de la fuga
          frases: [sale peor de lo real, sobreestima el error, subajuste, pesimista]
          explicacion: >-
            Los atributos se eligieron por acertar también en las filas de validación: el resultado sale mejor que el
            real.
        - error: propusiste un arreglo que deja la fuga
          frases:
            - más folds
            - elegir menos/más atributos
            - seleccionar con/solo prueba
            - seleccionar solo con validación
            - no hay fuga
            - usar información_mutua
            - elegir 10/5 atributos
            - seleccionar ... cada fold ... validación/prueba
            - seleccionar fuera de cada fold
            - seleccionar ... antes de la validación_cruzada y corrige
            - arregla/corrige estandarizando
            - seleccionar ... en cada fold ... con todas las filas
          explicacion: Mientras la selección vea las filas que validan, la fuga sigue.
        - error: culpaste a otra cosa
          frases: [multicolinealidad, correlación solo lineal, 20 son pocos/muchos]
          explicacion: El problema no es qué atributos salen, sino con qué filas se eligieron.
      tambien_vale:
        - todas las filas/datos
        - solo con entrenamiento
        - dentro del pipeline
        - estimación/desempeño/resultado/validación_cruzada optimista
        - fuga de información
        - antes de dividir/validar
        - sobreajuste
        - selector en el pipeline
        - etiquetas/datos de los folds de validación
        - etiquetas de todos los folds/filas
        - demasiado optimista
        - validación_cruzada no salva/alcanza
        - ruido
        - fuga de las etiquetas de validación
        - corrige con la selección dentro del pipeline
    pista: ¿Las filas de validación opinaron sobre qué atributos quedaban?
    explicacion: >-
      Entre muchos atributos, algunos se correlacionan con y por azar, también en las filas que después validan. Así,
      puro ruido puede dar 87 % de accuracy cuando lo real es 50 %. Seleccionar es parte del ajuste: se repite en cada
      fold, solo con su entrenamiento.
