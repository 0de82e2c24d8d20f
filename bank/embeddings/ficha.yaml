tema: embeddings
ficha:
  titulo: Embeddings
  idea: >-
    A cada objeto se le asigna un vector corto y denso, que se entrena para una tarea. Quedan próximos los que se
    comportan parecido en ella, por distintos que sean en la entrada.
  analogia: >-
    El código de barras identifica un producto y nada más (one-hot). Su lugar en el supermercado dice mucho: la yerba
    está cerca del mate cocido porque se usan para lo mismo. Otro local, con otro criterio, los ubicaría distinto.
  formulas:
    - cos(a, b) = a·b / (‖a‖·‖b‖)
    - "ejemplo: a = (1; 1), b = (2; 0) → 2 / (√2·2) ≈ 0,707"
    - "con normas 1: ‖a − b‖² = 2 − 2·cos(a, b)"
    - one-hot(i)·E = fila i de E
  tablas:
    - titulo: Dos representaciones
      columnas: [Aspecto, One-hot, Embedding]
      filas:
        - [Largo, Todo el vocabulario; disperso, Corto; denso]
        - [Origen, Una regla fija, Descenso por gradiente]
        - [Dos palabras, "Equidistantes, coseno 0", Cerca si cumplen igual rol]
        - [Lo aprendido, Queda en esa categoría, Les sirve a las vecinas]
  saber:
    - >-
      La bolsa de palabras cuenta apariciones: también es dispersa y fija. Dos textos tienen coseno positivo si
      comparten palabras, pero no reconoce sinónimos.
    - >-
      La capa de embedding es una tabla de consulta, equivalente a una densa sin bias sobre el one-hot. Sus filas se
      aprenden junto con la red.
    - >-
      Para palabras se entrena prediciendo el contexto: contextos similares empujan los vectores hacia el mismo lado.
      Aparecen analogías aproximadas, como rey − hombre + mujer ≈ reina, que no siempre salen.
    - >-
      El coseno mira la dirección y no el largo. Con vectores normalizados ordena los vecinos igual que la distancia
      euclídea.
    - >-
      Uno preentrenado ya es un juego de atributos: alimenta a otro modelo, a un buscador, a un clustering o a un
      gráfico con PCA. Ayuda más cuanto menos etiquetas tengas.
    - Trae consigo el idioma, el dominio y los prejuicios del corpus del que salió.
    - PCA también reduce dimensión, pero por álgebra y sin tarea que lo guíe.
  trampa: >-
    Concluir que un modelo es mejor porque da cosenos más altos que otro. Un 0,7 puede ser mucho en un espacio y poco
    en otro: solo se comparan similitudes dentro del mismo.
  maquetas: [coseno]
