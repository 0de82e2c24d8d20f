lecciones:
- concepto: hinge
  pregunta: svm-cuenta-hinge
  alias:
  - hinge loss
  - pérdida bisagra
  - "max(0, 1 − y·f)"
  - pérdida más penalización
  - λ = 1/(2C)
  dudas:
  - cómo se calcula la pérdida hinge
  - por qué un punto bien clasificado tiene pérdida
  - en qué se parece la svm a ridge
  - cómo paso de c a lambda
  - qué pérdida y qué penalización usa la svm
  pantallas:
  - |
    # El problema
    La SVM habla de calles y holguras; Ridge, de pérdida más penalización. Parecen dos mundos, y son la misma receta.
    Para verlo, hay que escribir la holgura como una pérdida: un número que dice cuán mal te fue con una fila.

    # La idea
    Multiplicá la clase y (+1 o −1) por el puntaje f(x). Si llega a 1, el punto está de su lado y fuera del margen, y
    no paga. Si no, paga lo que le falta:
    $ hinge = máx(0; 1 − y·f(x))
    «máx» elige el mayor de los dos números, así que nunca da negativa.
    | y·f(x) | −2 | −1 | 0 | 0,5 | 1 | 3 |
    | hinge | 3 | 2 | 1 | 0,5 | 0 | 0 |

    Baja en línea recta hasta y·f(x) = 1 y ahí se dobla y queda plana, como una bisagra: eso significa hinge.
  - |
    # Un ejemplo
    @calc hinge --y "1 1 -1" --f "2 0,4 0,5"

    Ojo con la tercera: primero multiplicá por y = −1, y queda 1 − (−0,5) = 1,5.
  - |
    # La misma forma que Ridge
    La holgura de cada punto es su pérdida hinge. Reemplazala en el objetivo y dividí todo por C, que no cambia dónde
    está el mínimo:
    $ ½·‖w‖² + C·Σ hinge    →    Σ hinge + (1/(2C))·‖w‖²

    Quedó una pérdida, la hinge, más una penalización L2, la de Ridge. Lo que multiplica a ‖w‖² es su fuerza, λ:
    $ λ = 1/(2C)        con C = 2, λ = 1/4 = 0,25
    Por eso un C grande regulariza poco.

    # La trampa
    Acertar no alcanza para no pagar. La segunda fila del ejemplo está bien clasificada y paga 0,6, porque cayó dentro
    del margen: la pérdida se apaga en 1, no en 0. Y al pasar de C a λ no pierdas el 2, que viene del ½.
