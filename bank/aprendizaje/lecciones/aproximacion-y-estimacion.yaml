lecciones:
- concepto: aproximacion-y-estimacion
  pregunta: aprendizaje-op-tres-riesgos
  maqueta: complejidad
  alias:
  - approximation error
  - estimation error
  - oráculo
  - exceso de riesgo
  - descomposición del error
  - las dos brechas
  dudas:
  - diferencia entre error de aproximación y de estimación
  - qué es el oráculo
  - necesito más datos o un modelo más complejo
  - qué error baja con más datos
  - qué pasa si agrando la familia de hipótesis
  - el oráculo es el mejor en entrenamiento
  pantallas:
  - |
    # El problema
    Tu modelo erra 0,25 con datos nuevos. ¿Salís a buscar más filas o probás un modelo más flexible? Depende de dónde
    venga ese error.

    # La idea
    Pensá en tres predictores, del ideal al real, y en el riesgo R de cada uno, su error con datos nuevos:
    | Predictor | Conoce la distribución | Elige entre | R |
    | el de Bayes | sí | todas las funciones | 0,08 |
    | el oráculo | sí | las de tu familia | 0,11 |
    | tu modelo | no: solo una muestra | las de tu familia | 0,25 |

    Cada escalón agrega una limitación, y tiene su costo:
    - Error de aproximación, de Bayes al oráculo: lo que perdés porque ni el mejor de tu familia tiene la forma justa.
    - Error de estimación, del oráculo a tu modelo: lo que perdés porque, con pocos datos, no diste con ese mejor.
  - |
    # La cuenta
    Son dos restas. R* es el error de Bayes:
    @calc brechas --bayes 0,08 --oraculo 0,11 --modelo 0,25

    Las tres partes suman tu error: 0,08 + 0,03 + 0,14 = 0,25.

    | Si cambiás | Error de Bayes | Aproximación | Estimación |
    | más filas | igual | igual | tiende a bajar |
    | familia más rica | igual | baja, o queda igual | tiende a subir |
  - |
    # El dilema
    Una familia más rica tiene un oráculo mejor, pero también más candidatas que se lucen en tu muestra de casualidad.
    Con los mismos datos, achicar una brecha suele agrandar la otra. Atacá la más grande.

    Si la relación verdadera es una curva y tu familia son las rectas, un millón de filas te da casi la mejor recta:
    la estimación se va a cero. Pero sigue siendo una recta, y la aproximación queda entera. Ahí hace falta otra
    familia.

    # La trampa
    El oráculo no es el que menos erra en entrenamiento: ese es tu modelo. Es el de menor error de generalización
    dentro de la familia, y en la práctica no lo conocés. Tampoco restes tu modelo menos Bayes para sacar la
    estimación: eso da las dos brechas juntas.
