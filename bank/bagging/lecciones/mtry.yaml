lecciones:
- concepto: mtry
  pregunta: bagging-op-misma-raiz
  maqueta: varianza
  alias:
  - max_features
  - atributos por corte
  - atributos candidatos
  - raíz de p
  - feature subsampling
  dudas:
  - qué controla max_features
  - qué pasa si bajo mtry
  - por qué no poner mtry en 1
  - cómo mejora el bosque si cada árbol es peor
  - mis árboles son todos parecidos qué cambio
  - qué valor de mtry elijo
  pantallas:
  - |
    # El problema
    Tu tabla tiene p = 16 atributos. En cada corte del bosque compiten solo mtry, sorteados (max_features en
    scikit-learn). ¿Cuántos dejás: 1, 4, los 16?

    # La idea
    Al achicar mtry pasan dos cosas, una buena y una mala.
    - Los árboles se parecen menos, porque el atributo dominante muchas veces no está. Baja su correlación ρ, y el
    promedio cancela más errores.
    - Cada árbol empeora, porque a veces tiene que cortar por un atributo flojo. Sube el sesgo.

    Si de los 16 hay uno solo que sirve, mirá cuánto participa:
    | mtry | Compite en | Los árboles salen |
    | 16 | todos los cortes | buenos y parecidos: es bagging |
    | 4 | 1 de cada 4 | algo peores y variados |
    | 1 | 1 de cada 16 | muy variados, pero cortan casi a ciegas |
  - |
    # Peores de a uno, mejores en equipo
    Con muchos árboles, la varianza del bosque es casi el piso ρ·σ², donde σ² es la de un árbol. Suponé que al bajar
    mtry σ² sube de 4 a 5, y ρ cae de 0,6 a 0,2:
    $ antes: 0,6·4 = 2,4        después: 0,2·5 = 1
    Cada árbol es peor, y el bosque varía menos de la mitad. Conviene mientras esa ganancia supere al sesgo que
    agregaste.

    # Cómo se elige
    Es un hiperparámetro: probá varios valores y quedate con el de menor error de validación u out-of-bag. Para
    clasificar se suele arrancar por √p; acá, 4.

    # La trampa
    Buscar el menor ρ a toda costa. El objetivo es el error, que también incluye el sesgo, y a ese el promedio no lo
    baja. Con mtry = 1 el atributo de cada corte lo decide la suerte: si hay muchos inútiles, el bosque empeora.
