lecciones:
- concepto: promediar-arboles
  pregunta: bagging-op-armar-el-ensamble
  alias:
  - bagging
  - bootstrap aggregating
  - BaggingClassifier
  - BaggingRegressor
  - ensamble
  - ensemble
  - voto por mayoría
  dudas:
  - qué es un ensamble de modelos
  - cómo funciona el bagging paso a paso
  - cómo se combinan las predicciones de muchos árboles
  - con qué datos se entrena cada árbol
  - por qué no entrenar todos los árboles con la misma tabla
  - cuándo se vota y cuándo se promedia
  pantallas:
  - |
    # El problema
    Un árbol completo es como un tasador brillante pero impresionable: si le cambiás unas pocas ventas de las que
    estudió, te da otro precio. ¿Qué harías en la vida real? Consultar a varios, cada uno con su experiencia, y
    promediar.

    # La idea
    Eso es un ensamble: varios modelos, sus miembros, que dan una sola respuesta. El bagging arma uno de B árboles (B
    es la cantidad, por ejemplo 100):
    1. Fabricá B versiones de tu tabla. En cada una sorteás filas permitiendo repetidas, hasta igualar el tamaño
    original. Cada versión se llama muestra bootstrap.
    2. Entrená un árbol completo con cada versión. Ninguno necesita a los otros, así que pueden entrenarse en
    paralelo, todos a la vez.
    3. Ante un caso nuevo, preguntales a todos. Si predecís un número, promediá. Si predecís una clase, gana la más
    votada. Todos pesan lo mismo.
  - |
    # Un ejemplo
    Un departamento vale 100. Cinco árboles opinan sobre él:
    | Árbol | 1 | 2 | 3 | 4 | 5 |
    | Precio | 80 | 125 | 90 | 115 | 100 |
    | ¿Se vende este mes? | sí | no | sí | sí | no |

    El precio del ensamble es 510/5 = 102. Un árbol suelto llega a errar por 25, pero los que se pasan compensan a los
    que se quedan cortos. En la otra pregunta gana «sí», 3 a 2.

    # La trampa
    Lo que ayuda no es que sean muchos, sino que sean distintos. Si a los cinco les das la tabla tal cual, el
    algoritmo elige los mismos cortes y salen cinco copias. El promedio de 80, 80, 80, 80 y 80 es 80: igual de
    inestable que un árbol solo. Para eso está el sorteo del paso 1.
