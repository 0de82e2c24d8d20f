tema: cnn
conceptos:
  - id: red-convolucional
    titulo: Localidad y pesos compartidos
    requiere: [parametros-de-una-red, activaciones]
  - id: convolucion
    titulo: El filtro y su mapa de activación
    requiere: [red-convolucional]
  - id: stride-y-padding
    titulo: Stride, padding y tamaño de salida
    requiere: [convolucion]
  - id: canales-y-parametros
    titulo: Canales y parámetros de un filtro
    requiere: [stride-y-padding]
  - id: pooling
    titulo: El pooling
    requiere: [canales-y-parametros]
  - id: equivariancia
    titulo: Equivariancia e invariancia
    requiere: [pooling]
  - id: campo-receptivo
    titulo: El campo receptivo
    requiere: [pooling]
  - id: arquitectura-cnn
    titulo: La arquitectura típica de una CNN
    requiere: [campo-receptivo, salida-y-perdida]
  - id: data-augmentation
    titulo: Aumento de datos
    requiere: [equivariancia, fuga-de-datos]
  - id: fine-tuning
    titulo: Transferencia y fine-tuning
    requiere: [arquitectura-cnn, backpropagation, sobreajuste]
