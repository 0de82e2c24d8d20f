tema: seleccion
ficha:
  titulo: Selección de atributos
  idea: >-
    Decidir qué columnas usar ya es aprender de los datos. Se hace dentro de cada fold, como el resto del ajuste; si
    no, la validación evalúa con respuestas que el selector conocía.
  analogia: >-
    Para armar un equipo podés mirar la ficha de cada jugador (filtro), jugar amistosos con distintas formaciones
    (wrapper) o dejar que los titulares surjan del entrenamiento (embebido). Las fichas no muestran a la dupla que
    solo rinde junta.
  formulas:
    - "mejor subconjunto: 2^p modelos    (p = 10 → 1024)"
    - "hacia adelante, con el nulo: 1 + p·(p + 1)/2    (p = 20 → 211)"
    - Jaccard(A, B) = |A ∩ B| / |A ∪ B|
  tablas:
    - titulo: Las familias
      columnas: [Familia, Criterio, Ejemplos, Punto flojo]
      filas:
        - [Filtro, Puntúa de a uno, SelectKBest, XOR; admite copias]
        - [Wrapper, Ajusta y compara, "Por pasos, RFE", Caro; puede sobreajustar]
        - [Embebido, Surge del ajuste, "Lasso, árboles", Inestable con copias]
  saber:
    - >-
      Un filtro no entrena el modelo: ordena por correlación, F o información mutua. Al ir de a un atributo, no ve a
      los que informan solo en conjunto.
    - >-
      Wrappers: mejor subconjunto prueba todo. Hacia adelante suma, y hacia atrás saca, el atributo que deja menor
      RSS; son codiciosos. El híbrido, después de sumar, revisa si alguno sobra.
    - >-
      RFE hace un ajuste por vuelta y descarta la menor importancia o el menor |coeficiente|, lo que exige
      estandarizar. Hacia atrás, en cambio, hace un ajuste por cada baja posible.
    - >-
      Entre atributos muy correlacionados, Lasso tiende a quedarse con uno, que puede variar según la muestra. PCA no
      selecciona: extrae columnas nuevas.
    - >-
      En mínimos cuadrados, sumar un atributo no puede subir el RSS de entrenamiento, porque su coeficiente podría
      valer 0. El RSS compara modelos de igual tamaño; entre tamaños van CV, R² ajustado, BIC, AIC o Cp.
    - >-
      Una sonda es una columna inútil a propósito (ruido, o una real permutada). Lo que puntúa peor que ella se
      descarta, y una búsqueda por pasos frena apenas elige una sonda.
    - >-
      Estabilidad: el Jaccard medio entre lo elegido en distintas remuestras, comparado con el que daría el azar. Dice
      si la elección se repite, no si es buena.
    - >-
      Todo lo que se ajusta va en el Pipeline; sacar antes las columnas casi constantes es inofensivo, porque no usa
      la etiqueta. Es normal que cada fold elija distinto: se evalúa el procedimiento.
    - Si también buscás hiperparámetros, informá con una prueba apartada o con CV anidada.
  trampa: >-
    Seleccionar con toda la tabla y validar después. Con 60 filas, 1500 columnas de ruido y etiquetas sorteadas,
    quedarse con las 15 más correlacionadas da una CV muy por encima del 50 % real. Que el clasificador no vea el fold
    no lo salva: el selector lo vio.
  maquetas: [fuga]
