tema: aprendizaje
preguntas:
  - id: aprendizaje-op-tres-riesgos
    tipo: opciones
    conceptos: [aproximacion-y-estimacion]
    enunciado: >-
      En una simulación, el error de Bayes es 0,05; el mejor predictor de tu familia tiene riesgo 0,20, y el que
      ajustaste, 0,22. ¿Qué cambio tiene más para ganar?
    opciones:
      - Usar una familia más rica
      - texto: Juntar más datos para esa familia
        error: confundiste aproximación con estimación
        explicacion: "Más datos te acercan a 0,20: ganarías 0,02 como mucho."
      - texto: Restringir más la familia
        error: invertiste el efecto de la capacidad
        explicacion: Una subfamilia no puede tener un riesgo menor que 0,20.
      - texto: Afinar más el optimizador
        error: quisiste bajar la aproximación optimizando
        explicacion: Ni el optimizador perfecto sale de la familia, cuyo piso es 0,20.
    respuesta: Usar una familia más rica
    pista: Partí el exceso sobre Bayes en dos tramos y comparalos.
    explicacion: >-
      Aproximación: 0,20 − 0,05 = 0,15. Estimación: 0,22 − 0,20 = 0,02. El tramo grande depende de qué funciones puede
      representar la familia.

  - id: aprendizaje-op-cien-veces-mas-filas
    tipo: opciones
    conceptos: [aproximacion-y-estimacion]
    enunciado: >-
      Multiplicás por cien las filas de entrenamiento, con los mismos atributos, pérdida y familia de hipótesis. ¿Qué
      esperás que baje?
    opciones:
      - El error de estimación
      - texto: El error de aproximación
        error: confundiste aproximación con estimación
        explicacion: "Compara al mejor de la familia con Bayes: la muestra no interviene."
      - texto: El error de Bayes
        error: creíste que el ruido irreducible baja con datos
        explicacion: Lo fijan la distribución y la pérdida, no cuántas filas viste.
      - texto: El riesgo del oráculo
        error: confundiste el oráculo con el modelo ajustado
        explicacion: "El oráculo se define conociendo la distribución: no usa tu muestra."
    respuesta: El error de estimación
    pista: ¿En cuál de las definiciones aparece el modelo que ajustaste?
    explicacion: >-
      Con más datos, el riesgo empírico se parece más al verdadero y el modelo ajustado se acerca al mejor de su
      familia. Esa distancia es el error de estimación.

  - id: aprendizaje-op-prediccion-optima
    tipo: opciones
    conceptos: [predictor-de-bayes]
    enunciado: >-
      Para cierto x, la respuesta es 0 con probabilidad 0,8, o 10 con probabilidad 0,2. Con pérdida cuadrática, ¿qué
      predice ahí el predictor de Bayes?
    opciones:
      - 2
      - texto: 0
        error: usaste el valor más probable en vez de la media
        explicacion: El valor más probable es lo óptimo con pérdida 0-1. Acá cuesta 20 en promedio, contra 16.
      - texto: 5
        error: no ponderaste por las probabilidades
        explicacion: El punto medio serviría si los dos valores fueran igual de probables.
      - texto: 8
        error: cruzaste las probabilidades
        explicacion: El 10 pesa 0,2, no 0,8.
    respuesta: 2
    pista: ¿Qué resumen de una distribución minimiza la distancia al cuadrado?
    explicacion: Con pérdida cuadrática lo óptimo es E[y|x] = 0,8·0 + 0,2·10 = 2, aunque ese valor nunca salga.

  - id: aprendizaje-op-piso-de-error
    tipo: opciones
    conceptos: [error-de-bayes]
    enunciado: >-
      En una población, P(y = 1 | x) = 0,7 para todo x. Con pérdida 0-1, ¿cuál es el menor error de generalización
      alcanzable?
    opciones:
      - 0,30
      - texto: 0
        error: olvidaste el ruido irreducible
        explicacion: Se puede memorizar la muestra, pero x no dice qué casos nuevos van a ser 0.
      - texto: 0,42
        error: sorteaste la clase en vez de elegir la más probable
        explicacion: Es el error de contestar 1 el 70 % de las veces, al azar. Contestar 1 todas las veces es mejor.
      - texto: 0,50
        error: supusiste clases igual de probables
        explicacion: Aunque x no informe, una clase es más frecuente y conviene apostarle.
    respuesta: 0,30
    pista: Pensá cuál es la mejor respuesta fija y cuántas veces falla.
    explicacion: >-
      El predictor de Bayes elige la clase más probable, 1, y falla cuando sale 0: el 30 % de las veces. Con estas
      entradas ningún modelo lo mejora.

  - id: aprendizaje-op-que-se-puede-calcular
    tipo: opciones
    conceptos: [riesgo-empirico]
    enunciado: >-
      Tenés una muestra y un modelo ajustado, pero no conocés la distribución de los datos. ¿Qué podés calcular en
      forma exacta?
    opciones:
      - El riesgo empírico del modelo
      - texto: El error de generalización del modelo
        error: confundiste riesgo con riesgo empírico
        explicacion: Es una esperanza sobre la distribución; con datos apartados se estima, nada más.
      - texto: El error de Bayes del problema
        error: creíste que el error de Bayes se ve en la muestra
        explicacion: Requiere la verdadera distribución de y dado x.
      - texto: El error de aproximación
        error: confundiste el oráculo con el modelo ajustado
        explicacion: Es la diferencia entre dos riesgos verdaderos, y no conocés ninguno.
    respuesta: El riesgo empírico del modelo
    pista: Buscá la definición que tiene una suma sobre filas y no una esperanza.
    explicacion: >-
      R̂ es el promedio de las pérdidas en la muestra. Todo lo demás depende de p_data: por eso se minimiza R̂ aunque
      lo que interesa es R.

  - id: aprendizaje-op-lambda-en-entrenamiento
    tipo: opciones
    conceptos: [familia-de-hipotesis, regularizacion]
    enunciado: >-
      En Ridge buscás λ ≥ 0 igual que los coeficientes: minimizando el error cuadrático de entrenamiento. ¿Qué valor
      gana?
    opciones:
      - λ = 0, que deja al modelo sin ningún freno
      - texto: El λ más grande que se haya probado
        error: invertiste el efecto de λ
        explicacion: Un λ grande aleja los coeficientes de los que mejor ajustan la muestra.
      - texto: Uno intermedio, que equilibra sesgo y varianza
        error: esperaste la U en el error de entrenamiento
        explicacion: La curva en U es la de validación. La de entrenamiento solo sube con λ.
      - texto: "Cualquiera: ese error no depende de λ"
        error: creíste que regularizar no cambia el ajuste
        explicacion: λ cambia los coeficientes, y con ellos el error.
    respuesta: λ = 0, que deja al modelo sin ningún freno
    pista: ¿Puede una restricción ayudar a ajustar mejor los mismos datos?
    explicacion: >-
      Mínimos cuadrados sin penalizar ya logra el menor error de entrenamiento. Ese criterio elige la mayor capacidad,
      y por eso los hiperparámetros se deciden con datos aparte.

  - id: aprendizaje-op-filtro-de-spam
    tipo: opciones
    conceptos: [problema-de-aprendizaje]
    enunciado: >-
      Un filtro aprende de correos ya etiquetados a separar el spam. En la definición de Mitchell (T, P, E), ¿qué
      conviene tomar como P?
    opciones:
      - La tasa de aciertos en correos que todavía no vio
      - texto: La tasa de aciertos en los correos ya usados
        error: mediste el desempeño en entrenamiento
        explicacion: Un programa que los guardara sacaría 100 % sin haber aprendido a filtrar.
      - texto: La colección de correos etiquetados
        error: confundiste experiencia con desempeño
        explicacion: Eso es E, la experiencia de la que aprende.
      - texto: La decisión de si un correo es spam
        error: confundiste tarea con desempeño
        explicacion: Eso es T, la tarea.
    respuesta: La tasa de aciertos en correos que todavía no vio
    pista: P tiene que mejorar cuando el programa aprende, y no cuando solo memoriza.
    explicacion: >-
      T es clasificar correos; E, los ejemplos etiquetados; P, una medida de desempeño tomada en casos no vistos.
