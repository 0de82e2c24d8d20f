lecciones:
- concepto: ancho-del-margen
  pregunta: svm-cuenta-margen
  alias:
  - hiperplano
  - hyperplane
  - 2/‖w‖
  - margin width
  - función de decisión
  - decision_function
  - norma de w
  dudas:
  - cómo calculo el ancho del margen
  - por qué minimizar w agranda el margen
  - qué es un hiperplano
  - el margen es 1 o 2 sobre la norma
  - el b influye en el margen
  - qué son w y b en una svm
  pantallas:
  - |
    # El problema
    «Buscá la calle más ancha» se entiende en un dibujo. Para que lo haga una computadora, con 50 atributos, hay que
    convertir el ancho en una cuenta.

    # La idea
    La SVM le da un puntaje a cada caso x, con un vector de pesos w (uno por atributo) y un número b que corre la
    frontera de lugar:
    $ f(x) = w·x + b
    Si da positivo predice la clase +1, y si da negativo, la −1. La frontera es donde f(x) = 0: una recta con dos
    atributos, un plano con tres y, en general, un hiperplano. Por convención, los bordes del margen son f(x) = −1 y
    f(x) = 1.

    Con un solo atributo, mirá dos puntajes que ponen la frontera en 8:
    | f(x) | Vale −1 en | Vale 1 en | Ancho |
    | 2·x − 16 | 7,5 | 8,5 | 1 |
    | 0,5·x − 4 | 6 | 10 | 4 |
  - |
    # De la pendiente al ancho
    El puntaje es una rampa que sube 2 de un borde al otro: cuanto más suave, más larga. Su pendiente es la norma ‖w‖,
    el largo de w. Con w = (3; 4):
    @calc margen 3 4

    Por eso la SVM minimiza ½·‖w‖², exigiendo que cada punto quede de su lado y fuera de la calle. El ½ y el cuadrado
    solo facilitan las cuentas.

    # La trampa
    1/‖w‖ es media calle: de la frontera a un borde. Y no te olvides de la raíz, ni metas a b en la norma.
