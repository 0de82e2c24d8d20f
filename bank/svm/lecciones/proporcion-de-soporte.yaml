lecciones:
- concepto: proporcion-de-soporte
  pregunta: svm-op-casi-todos-soporte
  maqueta: svm
  alias:
  - cantidad de vectores de soporte
  - fracción de vectores de soporte
  - number of support vectors
  - muchos vectores de soporte
  - síntoma de memorización
  dudas:
  - qué significa tener muchos vectores de soporte
  - es malo que casi todos los puntos sean de soporte
  - muchos vectores de soporte es siempre sobreajuste
  - cómo sé si la svm memorizó
  - por qué con c chico hay más vectores de soporte
  pantallas:
  - |
    # El problema
    Entrenás una SVM con 200 filas y 195 quedan como vectores de soporte. Se suponía que la frontera dependía de unos
    pocos casos difíciles. Algo huele mal, pero ¿qué?

    # La idea
    Un punto deja de ser de soporte cuando los demás ya alcanzan para dejarlo de su lado y fuera del margen. Hay dos
    maneras opuestas de que eso casi nunca pase:
    - Con γ muy grande, la influencia de un punto no llega ni al vecino. Cada uno tiene que sostener su propia isla, y
    el modelo es una copia de la tabla: memoriza.
    - Con C muy chico, el margen es tan ancho que casi todos quedan adentro, y todo el que está adentro es de soporte.
    El modelo casi no aprendió: subajusta.

    Es como la fiebre: avisa que pasa algo, pero no dice qué.
  - |
    Una SVM con γ = 100. A la derecha, sus dos accuracies para cada γ.
    @maqueta svm gamma=100 c=3
    Todos los puntos están rellenos: son de soporte. Los ▲ quedan en islas.
  - |
    # Cómo distinguirlas
    Lo que prueba que la SVM del dibujo memoriza no es el conteo, sino la brecha entre entrenamiento y validación.
    Compará tres casos posibles, con 200 filas:
    | De soporte | Entrenamiento | Validación | Diagnóstico | Qué hacer |
    | 195 | 100 % | 70 % | sobreajusta | bajar γ |
    | 198 | 61 % | 60 % | subajusta | subir C, o γ |
    | 55 | 93 % | 91 % | anda bien | nada |

    # La trampa
    Diagnosticar solo con el conteo: las dos primeras filas tienen casi el mismo, y piden remedios contrarios. En el
    parcial citá las dos evidencias: «casi todos son de soporte y, además, el entrenamiento da perfecto y la
    validación, mucho peor».
