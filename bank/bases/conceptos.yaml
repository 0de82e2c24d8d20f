tema: bases
conceptos:
  - id: aprendizaje-supervisado
    titulo: Atributos, etiqueta y predicción
  - id: media-y-correlacion
    titulo: Media, desvío y correlación
    requiere: [aprendizaje-supervisado]
  - id: producto-interno
    titulo: Vectores, norma y producto interno
    requiere: [aprendizaje-supervisado]
  - id: regresion-lineal
    titulo: Regresión lineal y error cuadrático
    requiere: [producto-interno]
  - id: r2
    titulo: RSS y R²
    requiere: [regresion-lineal, media-y-correlacion]
  - id: regresion-logistica
    titulo: La regresión logística
    requiere: [regresion-lineal]
  - id: knn
    titulo: Distancias y vecinos más cercanos
    requiere: [producto-interno]
  - id: hiperparametros
    titulo: Parámetros e hiperparámetros
    requiere: [regresion-lineal, knn]
  - id: validacion-y-prueba
    titulo: Entrenamiento, validación y prueba
    requiere: [hiperparametros]
  - id: sobreajuste
    titulo: El sobreajuste
    requiere: [validacion-y-prueba]
  - id: subajuste
    titulo: El subajuste
    requiere: [sobreajuste]
  - id: sesgo-y-varianza
    titulo: Sesgo y varianza
    requiere: [subajuste, media-y-correlacion]
  - id: regularizacion
    titulo: "Regularización: Ridge y Lasso"
    requiere: [sesgo-y-varianza, regresion-lineal]
  - id: validacion-cruzada
    titulo: La validación cruzada
    requiere: [validacion-y-prueba]
  - id: test-no-elige
    titulo: La prueba no se usa para elegir
    requiere: [validacion-cruzada, sobreajuste]
  - id: precision-y-recall
    titulo: Accuracy, precisión y recall
    requiere: [aprendizaje-supervisado]
  - id: f1
    titulo: "F1: precisión y recall en un número"
    requiere: [precision-y-recall]
  - id: umbral
    titulo: El umbral de decisión
    requiere: [precision-y-recall, regresion-logistica]
  - id: desbalance
    titulo: Clases desbalanceadas
    requiere: [f1, umbral]
  - id: pr-auc
    titulo: "Curvas por umbral: PR-AUC y AUC"
    requiere: [desbalance]
  - id: estratificar
    titulo: Particiones estratificadas
    requiere: [validacion-cruzada, desbalance]
  - id: descenso-por-gradiente
    titulo: El descenso por gradiente
    requiere: [regresion-lineal]
  - id: tasa-de-aprendizaje
    titulo: La tasa de aprendizaje
    requiere: [descenso-por-gradiente, hiperparametros]
  - id: escalado
    titulo: Escalar antes de medir distancias
    requiere: [knn, media-y-correlacion]
  - id: imputar-y-codificar
    titulo: Imputar faltantes y codificar one-hot
    requiere: [media-y-correlacion]
  - id: fuga-de-datos
    titulo: La fuga de datos
    requiere: [validacion-cruzada, escalado, imputar-y-codificar]
  - id: pipeline
    titulo: "El pipeline: todo dentro del fold"
    requiere: [fuga-de-datos]
