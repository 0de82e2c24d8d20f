tema: pca
conceptos:
  - id: componentes-principales
    titulo: "PCA: direcciones de máxima varianza"
    requiere: [media-y-correlacion, producto-interno]
  - id: loadings-y-scores
    titulo: Loadings y scores
    requiere: [componentes-principales]
  - id: svd
    titulo: "La receta: centrar y hacer la SVD"
    requiere: [loadings-y-scores]
  - id: varianza-explicada
    titulo: "Varianza explicada: cuántas conservar"
    requiere: [svd, validacion-cruzada]
  - id: reconstruccion
    titulo: Proyectar y reconstruir
    requiere: [varianza-explicada]
  - id: pca-y-unidades
    titulo: En PCA las unidades deciden
    requiere: [varianza-explicada, escalado]
  - id: pca-ignora-la-etiqueta
    titulo: PCA no mira la etiqueta
    requiere: [varianza-explicada]
  - id: limites-de-pca
    titulo: Lo que PCA y su plano no muestran
    requiere: [varianza-explicada, k-medias]
  - id: extraccion
    titulo: Extraer no es seleccionar
    requiere: [loadings-y-scores]
  - id: pca-en-el-pipeline
    titulo: PCA dentro del pipeline
    requiere: [pca-y-unidades, pipeline]
