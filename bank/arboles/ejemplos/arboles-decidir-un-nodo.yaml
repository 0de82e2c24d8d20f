respuesta:
- correctas:
  - todos los atributos y umbrales; gana el mayor Δ
  - Todos los cortes posibles, el de menor impureza ponderada.
  - cada feature, cada threshold, maxima ganancia de informacion
  - prueba todos y elige el q mas baja gini
  - Todo par (j, s); se maximiza la reducción de impureza.
  - busqueda exhaustiva de variable y umbral, mayor caida de entropia
  - todos los splits, el que mas purifica
  - para cada variable se miran todos los puntos de corte y se elige el q mas reduce la impureza
  - Se elige el que más disminuye Gini o entropía, entre todos los umbrales de cada atributo.
  - los puntos medios entre valores consecutivos de cada columna, y gana el de mayor ganancia
  - Cualquier pregunta Xj ≤ s, para todo j y s; se toma la que deja hijos más puros, ponderando por tamaño.
  - no es al azar, recorre todas las features con todos sus valores y agarra el split con mas information gain
  - Se evalúa cada característica en cada valor posible y se conserva la división que minimiza la impureza ponderada de los hijos.
  - prueba todas las formas de partir por una variable y se queda con la que deja las clases menos mezcladas
  - Todos los atributos con todos sus umbrales; gana el que más baja el Gini o, en regresión, el error cuadrático.
  - creo que barre todos los umbrales de todos los predictores y elige siempre el de delta mas grande
  - "Candidatos: todas las combinaciones atributo-umbral. Criterio: máxima diferencia entre la impureza del padre y la ponderada de los hijos."
  - tantea cada corte posible de cada atributo y elije el que deja grupos mas homogeneos en la clase
  - Se ordena cada atributo y se considera un umbral entre cada par de valores vecinos. Para cada uno se calcula Δ = Imp(padre) − promedio ponderado de los hijos, y se elige el máximo.
  - basicamente fuerza bruta, va columna por columna y valor por valor viendo como quedarian los dos lados, y se queda con el corte q mejor separa las clases segun gini o entropia
  - "El algoritmo es codicioso: en ese nodo examina todas las variables y todos sus posibles puntos de división, y selecciona el que produce el mayor descenso de impureza. Además repite lo mismo en cada hijo."
  - por ejemplo si tenes edad e ingreso probas todos los cortes de edad y todos los de ingreso, calculas cuanto baja la entropia con cada uno y te quedas con el que mas la baja
  - Gana la partición que más incertidumbre quita sobre la clase, medida con los datos de entrenamiento del nodo, y compiten todos los umbrales de cada una de las variables.
  - se consideran todos los cortes de todos los atributos, a cada uno se le saca el gini de los hijos pesado por la cantidad de filas y el que da mas chico es el elegido
  parciales:
  - texto: todos los umbrales de todos los atributos
    ideas: [1]
  - texto: Se prueba cada variable con cada punto medio entre valores consecutivos y se elige el mejor.
    ideas: [1]
  - texto: recorre todas las features y todos los thresholds posibles, uno por uno
    ideas: [1]
  - texto: Los candidatos son todas las preguntas del tipo Xj ≤ s, para cada atributo y cada valor que aparece en el nodo; el criterio no lo recuerdo.
    ideas: [1]
  - texto: el que mas reduce la impureza
    ideas: [2]
  - texto: Se elige el corte con mayor ganancia de información.
    ideas: [2]
  - texto: gana el split q deja el menor gini ponderado en los hijos
    ideas: [2]
  - texto: A cada candidato se le calcula la impureza del padre menos la ponderada de los hijos y se toma el de mayor Δ, o sea el que más purifica.
    ideas: [2]
  incorrectas:
  - texto: todos los atributos y umbrales; gana el menor Δ
    error: elegiste el corte con otro criterio
  - texto: cada feature, cada threshold, minima ganancia de informacion
    error: elegiste el corte con otro criterio
  - texto: para cada variable se miran todos los puntos de corte y se elige el q menos reduce la impureza
    error: elegiste el corte con otro criterio
  - Se prueban algunos umbrales al azar y se queda con el de mayor reducción de impureza.
  - solo la mediana de cada columna, y gana el de mayor ganancia
  - texto: Todos los umbrales de todos los atributos; gana el que más baja la impureza medida en validación.
    error: elegiste el corte con otro criterio
  - prueba todos los cortes y elige el de mayor Δ, lo que ademas garantiza el arbol optimo
  - Se elige el que más baja Gini entre todos los umbrales, pero un atributo ya usado nunca puede repetirse.
  - texto: todos los cortes de todas las variables, el de menor impureza promediando los hijos sin ponderar
    error: elegiste el corte con otro criterio
  - texto: Se recorren todos los atributos y todos los umbrales y se elige el que reparte las filas en dos mitades iguales, porque así el árbol queda balanceado y poco profundo.
    error: elegiste el corte con otro criterio
  - texto: se busca la variable con mayor varianza o la mas correlacionada con el target y se corta siempre en la media, despues se repite lo mismo en cada hijo hasta terminar
    error: elegiste el corte con otro criterio
  - Se consideran todas las combinaciones lineales de los atributos y con descenso por gradiente se encuentra la recta que deja el mayor margen entre las clases del nodo.
  - texto: el que da mejor accuracy en test
    error: elegiste el corte con otro criterio
  - Gini es uno menos la suma de las proporciones al cuadrado.
  - el arbol deja de crecer cuando las hojas son puras o llega a max_depth
  - Cada hoja predice la clase mayoritaria de sus casos de entrenamiento.
  - un corte es un atributo y un numero y se le pone un puntaje
  - cortes candidatos nodo criterio umbral
  - Se elige un corte al azar.
  - Se prueban todos los umbrales y gana el de mayor impureza.
  - Se corta en la mediana del primer atributo.
- correctas:
  - cada feature con cada umbral posible, y gana el de mayor ganancia de informacion
  - Para cada variable se ordenan los valores y se prueban los puntos medios. Se queda con el que deja menor Gini ponderado en los hijos.
  - todos los pares (j, t) del tipo xj <= t; se elige el de mayor Δ
  - Mira todas las columnas y todos los lugares donde podría partirlas, y elige la pregunta que deja los dos grupos lo más puros posible.
  - todos los cortes posibles de todas las variables, el q mas baja la entropia (o el mse si es regresion)
  - Fuerza bruta sobre atributos y valores de corte, tomando de forma greedy el que mejor separa las clases en ese nodo.
  parciales:
  - texto: Se elige el corte que más baja el Gini.
    ideas: [2]
  incorrectas:
  - Se corta cada atributo por la mediana y se elige el que deja los hijos del mismo tamaño.
  - se prueban varios cortes y se elige el mejor
  - Se consideran combinaciones lineales de los atributos y se elige la que da mejor accuracy en el conjunto de test.
  - Se prueban todos los umbrales de todos los atributos y se elige el que más aumenta la impureza.
  - todos los umbrales de los atributos, y se toma el de menor ganancia de información
- correctas:
  - Todo atributo y umbral; máxima ganancia.
  - Para cada atributo se consideran los puntos medios entre valores consecutivos, y se elige el corte con mayor reducción de impureza ponderada.
  - Prueba cada columna partiéndola en cada lugar posible y se queda con la división que deja los dos lados menos mezclados.
  - Recorre las variables una por una, ordena sus valores y tantea cada umbral posible; para cada uno calcula el Gini de los hijos pesado por tamaño y gana el que lo deja más bajo. En regresión es igual pero con el error cuadrático.
  - "No se sortea nada: se revisan todos los umbrales de cada variable y gana el que más baja la entropía."
  - Todos los splits x_j ≤ t, para cada feature j y threshold t; argmax del information gain.
  - prueba todas las variabels con todos los umbrales y agarra el q mas baja el gini
  parciales:
  - texto: Se elige el que más baja la impureza.
    ideas: [2]
  - texto: Los candidatos salen de recorrer todos los atributos, ordenar los valores que toman en las filas del nodo y poner un umbral en el punto medio de cada par consecutivo, de modo que quedan muchísimas preguntas posibles.
    ideas: [1]
  - texto: Se miran todos los umbrales de cada atributo, pero no recuerdo con qué criterio se elige.
    ideas: [1]
  incorrectas:
  - Se considera solo la mediana de cada atributo, para que el árbol quede balanceado, y se elige la variable que da menor error en el conjunto de prueba.
  - Cada nodo hace una pregunta y manda las filas a la izquierda o a la derecha.
  - Se prueban todos los umbrales de todos los atributos y se elige el que menos reduce la impureza.
  - Se prueban todos los atributos y umbrales y gana el que más baja la impureza. Eso garantiza el árbol óptimo global.
  - Se prueban todos los umbrales de cada atributo y se elige el que más reduce la impureza, o sea el que deja las clases más mezcladas en los hijos.
- correctas:
  - todos los atributos con todos sus umbrales, y gana el de mayor ganancia de información
  - Para cada variable se miran los puntos medios entre valores y se toma el que deja menor Gini ponderado
  - Creo que prueba cada feature con cada corte posible y se queda con el que deja los hijos más puros
  - Preguntas tipo edad < 30, para toda columna y todo valor; elige la que más baja la entropía
  - Se recorren todas las variables y sus posibles umbrales. Se calcula cuánto cae la impureza en cada caso. Se usa el de mayor caída.
  parciales:
  - texto: Se elige el que más baja el Gini
    ideas: [2]
  incorrectas:
  - Se prueban todos los umbrales de todos los atributos y se elige el de mayor impureza en los hijos
  - Se consideran todos los atributos y umbrales y se toma el que más reduce la impureza, por eso el árbol final es el óptimo global
  - Para cada atributo se corta en la mediana, y se elige el que más reduce el error de validación
