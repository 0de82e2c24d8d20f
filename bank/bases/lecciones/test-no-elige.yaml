lecciones:
- concepto: test-no-elige
  pregunta: bases-doscientas-configuraciones
  alias:
  - sobreajustar al test
  - test set contaminado
  - estimación optimista
  - maldición del ganador
  - overfitting the test set
  - reusar la prueba
  dudas:
  - por qué no puedo elegir el modelo con el test
  - por qué el test se usa una sola vez
  - si no entreno con el test por qué queda optimista
  - puedo ajustar el umbral o las épocas mirando la prueba
  - por qué en producción da peor que en el test
  - qué hago si ya usé el test para decidir
  pantallas:
  - |
    # El problema
    Probás muchas configuraciones, medís cada una en la prueba e informás la mejor. Parece legal: ninguna se entrenó
    con esas filas. Pero después llegan datos nuevos y el modelo rinde menos. ¿Qué pasó?

    # La idea
    Pediles a 100 personas que adivinen 10 tiros de una moneda. Casi seguro alguna acierta 8 o más. ¿Encontraste a
    alguien que adivina el 80 %? No: en los próximos tiros se espera que acierte la mitad, como todos.

    Con los modelos pasa igual:
    $ nota medida = calidad real + suerte con esas filas
    Si medís uno solo, la suerte puede jugar a favor o en contra. Si te quedás con el máximo de muchos, tendés a
    elegir uno con suerte a favor, y la suerte no se repite. La nota queda optimista: sobreajustaste a la prueba.
    Empeora con más candidatos y con menos filas.
  - |
    # El orden correcto
    1. Apartá la prueba.
    2. Con el resto, decidí todo por validación o validación cruzada.
    3. Entrená el ganador con todo ese resto.
    4. Medilo una vez en la prueba e informá ese número, te guste o no.

    En código, sospechá de un X_test dentro de un bucle que guarda el mejor:
    $ for k in candidatos:
    $     nota = knn(k).fit(X_train, y_train).score(X_test, y_test)

    # La trampa
    «Pero no reentrené, solo miré.» Elegir también es aprender de los datos. Cuenta cualquier decisión: el modelo,
    un hiperparámetro, cuándo frenar el entrenamiento, desde qué probabilidad decir «sí». Si la prueba ayudó a
    decidir, pasó a ser validación, y para una medida honesta necesitás otras filas.
