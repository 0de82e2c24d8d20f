simulacro:
  minutos: 120
  nota: >-
    Copia la forma de la práctica oficial. El puntaje y la duración son valores
    por defecto: los apuntes no los indican.
  temas: &evaluados
    [arboles, bagging, boosting, svm, redes, cnn, clustering, pca, embeddings, seleccion, comparacion]
  secciones:
    - {tipo: codigo, cantidad: 2, puntos: 14}
    - {tipo: figura, cantidad: 3, puntos: 9}
    - {tipo: cuenta, cantidad: 1, puntos: 10}
    - {etiqueta: diseno, cantidad: 1, puntos: 15}
    - {tipo: vf, cantidad: 5, puntos: 4}

simulacro_corto:
  minutos: 30
  nota: Versión corta. El puntaje y la duración son valores por defecto.
  temas: *evaluados
  secciones:
    - {tipo: codigo, cantidad: 1, puntos: 30}
    - {tipo: figura, cantidad: 1, puntos: 20}
    - {tipo: cuenta, cantidad: 1, puntos: 20}
    - {tipo: vf, cantidad: 3, puntos: 10}
