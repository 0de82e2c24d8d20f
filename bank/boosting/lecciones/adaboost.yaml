lecciones:
- concepto: adaboost
  pregunta: boosting-dos-votos
  alias:
  - AdaBoostClassifier
  - adaptive boosting
  - voto ponderado
  - alfa de AdaBoost
  - error ponderado
  - estimator_weights_
  dudas:
  - cómo se calcula el alfa de adaboost
  - qué es el error ponderado
  - cómo predice adaboost
  - "qué pasa si un miembro tiene error 0,5"
  - qué significa un voto negativo
  - la fórmula del voto lleva un medio o no
  pantallas:
  - |
    # El problema
    Tres stumps opinan sobre un correo: uno dice «spam» y dos, que no. Pero el primero falla poco, y los otros,
    bastante más. ¿Vale lo mismo cada opinión?

    # El error ponderado
    AdaBoost es un boosting para clasificar que le da más voz al que erra menos. Cada fila de entrenamiento tiene un
    peso, que dice cuánto importa en esta ronda; entre todos suman 1. El error ponderado de un miembro, err, es la
    suma de los pesos de las filas que clasifica mal.

    Si los pesos son 0,1; 0,1; 0,3 y 0,5 y falla en las dos primeras, err = 0,2, aunque haya errado la mitad de las
    filas.

    # El voto
    Su voz se llama α («alfa»). Dividí lo que acierta por lo que erra, y tomá el logaritmo natural, ln:
    $ α = ln((1 − err)/err) = ln(0,8/0,2) = ln 4 ≈ 1,386
  - |
    # Cómo se lee α
    | err | (1 − err)/err | α | El miembro |
    | 0,05 | 19 | 2,944 | pesa muchísimo |
    | 0,3 | 2,333 | 0,847 | pesa algo |
    | 0,45 | 1,222 | 0,201 | casi no cuenta |
    | 0,5 | 1 | 0 | no cuenta: es una moneda |
    | 0,7 | 0,429 | −0,847 | cuenta al revés |

    Compará 0,3 con 0,7: la misma fuerza, con el signo cambiado. A quien erra el 70 % le llevás la contra y errás el
    30 %. Con err = 0 la fórmula da infinito; scikit-learn guarda ese miembro y corta la secuencia.

    Algunos libros ponen ½ delante del logaritmo. El curso, no.
  - |
    # La predicción
    Las clases se escriben +1 (spam) y −1 (no). Llamá fᵢ(x) a lo que contesta el miembro i para el caso x. Multiplicá
    cada respuesta por su α, sumá (Σ) y mirá el signo. Con α de 1,4; 0,8 y 0,4 para los tres stumps del correo:
    @calc voto --alfas "1,4 0,8 0,4" --votos "1 -1 -1"

    # La trampa
    Contar cabezas, como en bagging: acá uno bueno puede ganarles a varios flojos. Y no inviertas la fracción: si err
    es menor que 0,5, α tiene que darte positivo.
