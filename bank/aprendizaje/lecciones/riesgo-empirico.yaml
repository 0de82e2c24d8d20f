lecciones:
- concepto: riesgo-empirico
  pregunta: aprendizaje-predictor-fijo
  alias:
  - empirical risk
  - error de generalización
  - riesgo esperado
  - error empírico
  - función de pérdida
  - pérdida 0-1
  - ley de los grandes números
  dudas:
  - diferencia entre riesgo empírico y error de generalización
  - qué significa la R con sombrero
  - por qué no se puede calcular el error de generalización
  - qué es una función de pérdida
  - cómo se calcula la pérdida 0-1
  - qué es una esperanza
  pantallas:
  - |
    # El problema
    Querés saber cuánto va a errar tu modelo con todos los casos que le lleguen, y solo tenés unos cuantos. Es como
    una encuesta: te importa el país entero, pero le preguntaste a mil personas.

    # La idea
    Primero, ponele precio a cada falla. Una pérdida, L, compara la predicción ŷ con el valor real y:
    - Cuadrática, para números: (ŷ − y)².
    - 0-1, para clases: 0 si acertás, 1 si errás. Su promedio es la tasa de error.

    Con un predictor f hay dos promedios de esa pérdida:
    - El riesgo, o error de generalización, R(f), promedia sobre toda la población, pesando cada caso por su
    probabilidad. Un promedio así se llama esperanza, y se escribe E[…].
    - El riesgo empírico, R̂(f), promedia sobre los m ejemplos de tu muestra. El sombrero quiere decir «estimado».
  - |
    # Un ejemplo
    Tres casos, con pérdida cuadrática (la cuenta llama n a la cantidad, m):
    @calc riesgo --y "3 5 10" --pred "4 5 8"

    Con pérdida 0-1 es más fácil: 2 errores en 8 casos dan 2/8 = 0,25.
  - |
    # El que querés y el que tenés
    $ R(f) = E[L(f(x), y)]          R̂(f) = (1/m)·Σ L(f(xᵢ), yᵢ)
    R̂ se calcula exacto con tu tabla. R, no: necesitarías conocer la distribución de los datos. Por grande que sea la
    muestra, solo lo estimás.

    Si f se fijó antes de ver la muestra y los ejemplos son i.i.d., R̂ se acerca a R al crecer m. Es la ley de los
    grandes números: la misma por la que, con muchas tiradas, la proporción de caras se acerca a ½.

    # La trampa
    Esa garantía no cubre al modelo que entrenaste con esa misma muestra. Entre mil personas que tiran diez monedas,
    la mejor saca nueve o diez caras, y no por eso va a repetirlo. A tu modelo también lo elegiste por lucirse ahí, y
    su R̂ suele ser optimista. Para estimar R, usá datos que no participaron.
