lecciones:
- concepto: aprendiz-debil
  pregunta: boosting-op-cuatro-candidatos
  alias:
  - weak learner
  - stump
  - decision stump
  - tocón
  - clasificador débil
  - árbol de un solo corte
  dudas:
  - qué es un aprendiz débil
  - qué es un stump
  - por qué boosting usa árboles tan chicos
  - por qué adaboost ajustó un solo árbol
  - entre qué valores tiene que estar el error de un miembro
  - por qué no usar un árbol completo en adaboost
  pantallas:
  - |
    # El problema
    Para armar un equipo buscarías a los mejores. El boosting, en cambio, usa a propósito modelos flojos. ¿Cuán
    flojos, y por qué?

    # La idea
    El típico es el stump: un árbol de un corte y dos hojas, como «si debe más de 3 cuotas, no paga». Mira un solo
    atributo, así que tiene sesgo alto. Pero alcanza con que aporte algo: del resto se ocupan los que siguen.

    Con dos clases, un aprendiz débil le gana a una moneda sin ser perfecto. Se mira su error ponderado, err: una tasa
    de error donde cuentan más las filas que venían saliendo mal.
    | err | Qué es |
    | 0 | perfecto: no deja nada que corregir |
    | entre 0 y 0,5 | aprendiz débil; lo típico es apenas menos de 0,5 |
    | 0,5 | una moneda: no aporta información |
    | más de 0,5 | peor que la moneda: acertarías más dándolo vuelta |
  - |
    # La trampa
    «Si con stumps anda bien, con árboles completos va a andar mejor». Mirá:
    $ AdaBoostClassifier(DecisionTreeClassifier(), n_estimators=300)
    Pediste 300 miembros, y al terminar len(modelo.estimators_) da 1.

    El primer árbol, sin límite de profundidad, memoriza el entrenamiento: err = 0. El segundo debía dedicarse a las
    filas mal clasificadas, y no hay ninguna. La secuencia se corta, y el «ensamble» es ese único árbol sobreajustado.

    # Cómo criticarlo en el parcial
    1. Diagnóstico: el modelo base no es débil.
    2. Evidencia: el árbol no tiene max_depth, y se ajustó un solo miembro.
    3. Impacto: con error 0 no hay qué reponderar. Nunca se probó boosting, así que no vale concluir que no sirve.
    4. Corrección: max_depth=1, o un árbol chico, y comparar en validación.
