lecciones:
- concepto: error-de-bayes
  pregunta: aprendizaje-op-piso-de-error
  alias:
  - Bayes error
  - riesgo de Bayes
  - error irreducible
  - ruido irreducible
  - R*
  - mínimo error posible
  dudas:
  - se puede llegar a error cero con suficientes datos
  - cómo se calcula el error de bayes
  - qué es el ruido irreducible
  - el error de entrenamiento puede ser menor que el de bayes
  - agregar un atributo baja el error de bayes
  - cuándo el error de bayes es cero
  pantallas:
  - |
    # El problema
    Querés predecir quién paga un préstamo, y solo sabés si tiene trabajo. Entre los que tienen, paga el 80 %. Dos de
    ellos son idénticos en tu tabla, y uno paga y el otro no. ¿Qué modelo acierta con los dos?

    # La idea
    Ninguno: a igual x, igual predicción. Lo mejor es decirles «paga» a todos los que tienen trabajo, como hace el
    predictor de Bayes, y errar con el 20 %.

    Lo que erra ese predictor ideal es el error de Bayes, R*. Es el piso del error con datos nuevos. Viene del ruido
    irreducible, la parte de y que x no determina, así que no baja con más filas ni con un modelo más flexible.

    Con dos clases y pérdida 0-1, en cada x errás cuando sale la clase menos probable. Después promediás, pesando cada
    x por lo frecuente que es, P(x).
  - |
    # Un ejemplo
    El 70 % de quienes piden no tiene trabajo (x = 1), y de ellos paga el 10 %. El 30 % tiene (x = 2), y paga el 80 %.
    La clase y = 1 es «paga»:
    @calc bayes --px "0,7 0,3" --py "0,1 0,8"
  - |
    # Irreducible, con esos atributos
    Si además midieras las deudas de cada persona, podrías distinguir a dos que antes eran idénticas. Un atributo
    nuevo cambia el problema, y puede bajar el piso.

    En el extremo, si los atributos determinan la respuesta por completo, como «¿es mayor de edad?» sabiendo la edad,
    hay una regla que no falla nunca: R* = 0.

    # La trampa
    «Mi árbol erra 0 en entrenamiento: rompió el piso de 0,13». No lo rompió. El piso vale para el error de
    generalización. En su propia muestra, un modelo puede memorizar qué le tocó a cada fila, ruido incluido; con casos
    nuevos va a errar, en promedio, 0,13 o más.
