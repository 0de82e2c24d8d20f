tema: boosting
conceptos:
  - id: arboles-en-secuencia
    titulo: "Boosting: árboles en secuencia"
    requiere: [promediar-arboles]
  - id: aprendiz-debil
    titulo: Stumps y aprendices débiles
    requiere: [arboles-en-secuencia, profundidad]
  - id: boosting-y-sesgo
    titulo: Boosting baja el sesgo
    requiere: [aprendiz-debil, bagging-y-varianza]
  - id: adaboost
    titulo: "AdaBoost: error ponderado y voto"
    requiere: [aprendiz-debil]
  - id: pesos-de-adaboost
    titulo: "AdaBoost: reponderar las filas"
    requiere: [adaboost]
  - id: perdida-exponencial
    titulo: Pérdida exponencial y malas etiquetas
    requiere: [pesos-de-adaboost]
  - id: gradient-boosting
    titulo: "Gradient boosting: ajustar residuos"
    requiere: [aprendiz-debil, tasa-de-aprendizaje]
  - id: cantidad-de-etapas
    titulo: "Cuántas etapas: parar a tiempo"
    requiere: [gradient-boosting, test-no-elige, cantidad-de-arboles]
  - id: tasa-y-etapas
    titulo: La tasa η y las etapas van juntas
    requiere: [cantidad-de-etapas, regularizacion]
  - id: interacciones
    titulo: Tamaño del árbol e interacciones
    requiere: [gradient-boosting, boosting-y-sesgo, xor]
  - id: xgboost
    titulo: XGBoost y LightGBM
    requiere: [tasa-y-etapas, imputar-y-codificar]
  - id: stacking
    titulo: "Stacking: un modelo que combina"
    requiere: [adaboost, regresion-lineal]
  - id: out-of-fold
    titulo: Predicciones out-of-fold
    requiere: [stacking, fuga-de-datos]
