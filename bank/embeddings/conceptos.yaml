tema: embeddings
conceptos:
  - id: embedding
    titulo: Qué es un embedding
    requiere: [imputar-y-codificar, red-neuronal, componentes-principales]
  - id: similitud-coseno
    titulo: La similitud coseno
    requiere: [embedding, producto-interno]
  - id: bolsa-de-palabras
    titulo: One-hot y bolsa de palabras
    requiere: [similitud-coseno]
  - id: capa-de-embedding
    titulo: La capa de embedding es una tabla
    requiere: [bolsa-de-palabras, parametros-de-una-red, backpropagation]
  - id: predecir-el-contexto
    titulo: La tarea decide qué queda cerca
    requiere: [capa-de-embedding]
  - id: buscar-por-similitud
    titulo: Ordenar vecinos y comparar cosenos
    requiere: [similitud-coseno, knn]
  - id: preentrenados
    titulo: Embeddings preentrenados
    requiere: [predecir-el-contexto, buscar-por-similitud, k-medias]
  - id: sesgos-heredados
    titulo: Lo que se hereda del corpus
    requiere: [preentrenados]
