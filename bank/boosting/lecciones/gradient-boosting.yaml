lecciones:
- concepto: gradient-boosting
  pregunta: boosting-op-segundo-arbol
  maqueta: boosting
  alias:
  - GradientBoostingRegressor
  - GradientBoostingClassifier
  - GBM
  - residuos
  - pseudo-residuos
  - gradiente negativo
  - potenciación del gradiente
  dudas:
  - qué predice cada árbol en gradient boosting
  - qué es un residuo
  - qué tiene que ver el gradiente con los residuos
  - cómo hago una etapa a mano
  - diferencia entre adaboost y gradient boosting
  - dónde se multiplica por la tasa de aprendizaje
  pantallas:
  - |
    # El problema
    Tu modelo tasa en 80 una casa que vale 100. En vez de tirarlo y empezar de nuevo, podrías entrenar otro que
    aprenda a decir «a esta sumale 20».

    # La idea
    Llamá y al valor real y F a la predicción acumulada. Lo que falta, y − F, es el residuo: positivo si te quedaste
    corto, negativo si te pasaste.
    1. Arrancá con F₀, la misma predicción para todos: la media de y.
    2. Calculá el residuo de cada fila.
    3. Entrená un árbol chico que prediga esos residuos a partir de los atributos.
    4. Sumá solo una fracción η de lo que dice, y volvé al paso 2.
    $ F nueva = F + η·(predicción del árbol)

    η es la tasa de aprendizaje. Con η = 0,1, si el árbol dice 20, la casa pasa de 80 a 82, y su próximo
    residuo es 18. Si AdaBoost cambia los pesos de las filas, acá cambia lo que hay que predecir.
  - |
    # Un ejemplo
    Tres filas, con y = 2, 4 y 12. El stump junta las dos primeras en una hoja:
    @calc gradient-boosting --y "2 4 12" --hojas "1 1 2" --eta 0,5
  - |
    # Por qué «gradiente»
    Medí el error de una fila con la pérdida cuadrática, ½·(y − F)². Su pendiente respecto de F es −(y − F). Para
    bajar hay que ir contra la pendiente, y eso da y − F: el residuo es el gradiente negativo.

    Así que cada etapa es un paso de descenso por gradiente. Lo que se mueve no es un coeficiente, sino la función que
    predice: por eso se dice «en el espacio de funciones». Con otra pérdida, el árbol aprende el gradiente negativo de
    esa.

    # La trampa
    El árbol nuevo no intenta predecir y, ni el residuo ya multiplicado por η. Apunta al residuo entero, y η entra
    después, al sumarlo.

    Y los residuos se recalculan contra toda la suma acumulada. En el ejemplo, el segundo árbol recibe 2 − 4,5 = −2,5;
    4 − 4,5 = −0,5 y 12 − 9 = 3.
