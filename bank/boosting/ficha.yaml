tema: boosting
ficha:
  titulo: Boosting y stacking
  idea: >-
    Se suman modelos débiles de a uno, y cada uno trabaja sobre el error que dejaron los previos. Así cae sobre todo
    el sesgo; con etapas de más, aparece el sobreajuste.
  analogia: >-
    Como en el golf: cada golpe arranca donde quedó la pelota y apunta a lo que falta. Con golpes suaves (η chica)
    necesitás más, pero llegás más fino. Si seguís pegando cuando ya llegaste, te alejás.
  formulas:
    - err = suma de los pesos de las filas mal clasificadas (Σ w = 1)
    - "voto: α = ln((1 − err) / err)"
    - "mal clasificados: w ← w·exp(α); después, renormalizar"
    - AdaBoost predice signo(Σ α_b·f_b(x)); su pérdida es exp(−y·F(x))
    - "gradient boosting: F ← F + η·árbol ajustado a los residuos y − F(x)"
  tablas:
    - titulo: Tres ensambles
      columnas: [Aspecto, "Bagging, RF", Boosting, Stacking]
      filas:
        - [Armado, En paralelo, En cadena, En dos niveles]
        - [Miembros, Árboles sin podar, Profundidad 1 a 5, Modelos variados]
        - [Datos, Bootstrap, Pesos o residuos, Los originales]
        - [Unión, Votos iguales, Suma con pesos, Meta-modelo]
        - [Baja, Varianza, Sesgo, Depende]
        - [B muy alto, Se aplana, Puede sobreajustar, No aplica]
  saber:
    - >-
      Aprendiz débil, con dos clases: 0 < err < ½. Con err = ½ su voto es 0; por encima, negativo. El típico es el
      stump: un corte, dos hojas, mucho sesgo.
    - >-
      AdaBoost parte de pesos 1/n y repite: ajustar, medir err, calcular α, reponderar. Es un modelo aditivo armado
      por etapas, y su pérdida exponencial lo hace insistir con las filas de etiqueta equivocada.
    - >-
      Gradient boosting desciende por gradiente sobre funciones: cada árbol imita el gradiente negativo, que con
      pérdida cuadrática es el residuo.
    - >-
      B, η y el tamaño del árbol se ajustan a la vez. Bajar η pide más etapas y suele generalizar mejor. Agotada la
      señal se ajusta ruido, así que B sale de parada temprana con validación, no con la prueba.
    - >-
      La profundidad limita cuántos atributos interactúan. Promediar stumps no les quita sesgo; sumarlos en cadena sí,
      pero solo para efectos aditivos: XOR les queda grande.
    - >-
      XGBoost y LightGBM son gradient boosting optimizado: cortan sobre histogramas, agregan penalizaciones y admiten
      faltantes.
    - >-
      En stacking, otro modelo aprende a combinar las predicciones de los modelos base. Tienen que ser out-of-fold; si
      no, premia al que memoriza.
  trampa: >-
    Darle a AdaBoost un árbol sin límite. El primero no se equivoca en ninguna fila: err = 0, la fórmula da voto
    infinito y no queda qué corregir. scikit-learn lo guarda con peso 1 y termina, así que el «ensamble» es ese único
    árbol.
  maquetas: [boosting]
