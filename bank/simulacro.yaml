simulacro:
  minutos: 120
  nota: >-
    Copia la forma de la práctica oficial. El puntaje y la duración son valores
    por defecto: los apuntes no los indican.
  temas: &evaluados
    [arboles, bagging, boosting, svm, redes, cnn, clustering, pca, embeddings, seleccion, comparacion]
  # Cada sección favorece los temas que tuvo en la práctica; los verdadero o falso cubren los que faltan.
  secciones:
    - {tipo: codigo, cantidad: 2, puntos: 14, pesos: &en-codigo {arboles: 4, boosting: 4, bagging: 2}}
    - {tipo: figura, cantidad: 3, puntos: 9, pesos: &en-figuras {clustering: 10, svm: 4}}
    - {tipo: cuenta, etiqueta: varios-pasos, cantidad: 1, puntos: 10, pesos: &en-cuentas {clustering: 10, arboles: 2, boosting: 2}}
    - {etiqueta: diseno, cantidad: 1, puntos: 15, pesos: {comparacion: 8}}
    - {tipo: vf, cantidad: 5, puntos: 4}

simulacro_corto:
  minutos: 30
  nota: Versión corta. El puntaje y la duración son valores por defecto.
  temas: *evaluados
  secciones:
    - {tipo: codigo, cantidad: 1, puntos: 30, pesos: *en-codigo}
    - {tipo: figura, cantidad: 1, puntos: 20, pesos: *en-figuras}
    - {tipo: cuenta, etiqueta: varios-pasos, cantidad: 1, puntos: 20, pesos: *en-cuentas}
    - {tipo: vf, cantidad: 3, puntos: 10}

simulacro_oficial:
  minutos: 120
  nota: >-
    Los ocho ejercicios de la práctica oficial, reconstruidos a partir de los apuntes y con otros números. Del 8 al 11
    van las cuatro afirmaciones que se conocen del octavo. El puntaje y la duración son valores por defecto.
  secciones:
    - {preguntas: [codigo-34, codigo-18], cantidad: 2, puntos: 14}
    - {preguntas: [svm-figura-gamma], cantidad: 1, puntos: 9}
    - {preguntas: [clustering-cuenta-dbscan], cantidad: 1, puntos: 10}
    - {preguntas: [clustering-figura-nucleo-y-arco, clustering-figura-dos-dendrogramas], cantidad: 2, puntos: 9}
    - {preguntas: [comparacion-cinco-familias], cantidad: 1, puntos: 15}
    - preguntas: [bagging-mas-arboles, boosting-mas-etapas, svm-quitar-no-soporte, redes-identidad-xor]
      cantidad: 4
      puntos: 5
