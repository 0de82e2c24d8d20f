respuesta:
- correctas:
  - queda un árbol más chico y simple
  - "Es una restricción: permite menos cortes."
  - menos hojas, mas sesgo, menos varianza
  - hojas grandes impiden seguir dividiendo
  - reduce la complejidad, corta menos
  - Frena antes el crecimiento.
  - Exigir 50 casos por hoja prohíbe muchos cortes, y el árbol queda más simple.
  - al reves, es menos flexible xq no puede armar hojas chiquitas
  - Con 500 filas pasa de poder tener 500 hojas a tener 10 como máximo.
  - cada hoja promedia mas datos entonces la prediccion es mas suave y pierde detalle
  - "No aumenta la flexibilidad, la limita: el árbol resulta menos profundo y sobreajusta menos."
  - ya no puede aislar puntos sueltos, baja la varianza y sube el sesgo
  - Funciona como una poda previa que achica el árbol; además puede llevar a subajuste.
  - creo que lo restringe, hace menos splits y las regiones quedan mas gruesas
  - Cuanto mayor es el mínimo por hoja, menos particiones son válidas y menor es la capacidad del modelo.
  - subir min_samples_leaf es regularizar, el arbol sale mas corto y con menos overfitting
  - Las cajas tienen que ser más grandes, así que hay menos y la frontera es más tosca.
  - siempre q pedis mas muestras por hoja le sacas libertad para ramificarse
  - El parámetro descarta cualquier corte que deje un hijo con menos de 50 filas. El árbol se detiene antes, tiene menos hojas y es más estable, pero menos capaz de seguir los detalles.
  - con 1 puede hacerle una hoja a cada dato y memorizar, con 50 esta obligado a meter un monton juntos y darles la misma prediccion, o sea queda mas basico
  - "Es cierto que cada hoja usa más datos, pero justamente por eso hay menos hojas. El modelo se simplifica: aumenta su sesgo y disminuye su varianza."
  - es un freno igual que subir ccp_alpha o bajar max_depth, el arbol crece menos y se adapta menos a los datos de train, no mas
  - La flexibilidad depende de cuántas regiones puede formar el árbol, y un tamaño mínimo de hoja más alto recorta ese número, por lo que queda un modelo más sencillo.
  - lo hace mas duro, no mas flexible, pq muchas divisiones dejan de estar permitidas y terminas con un arbolito de pocas ramas que hasta puede underfittear
  incorrectas:
  - texto: queda un árbol más grande y complejo
    error: invertiste el efecto de la perilla
  - texto: "Es una libertad: permite más cortes."
    error: invertiste el efecto de la perilla
  - menos hojas, menos sesgo, mas varianza
  - texto: Exigir 50 casos por hoja obliga a muchos cortes, y el árbol queda más profundo.
    error: invertiste el efecto de la perilla
  - texto: Con 500 filas pasa de poder tener 10 hojas a tener 500 como máximo.
    error: invertiste el efecto de la perilla
  - texto: subir min_samples_leaf es regularizar menos, el arbol sale con mas overfitting
    error: invertiste el efecto de la perilla
  - El árbol queda más simple, y por eso baja su error de entrenamiento.
  - hace menos cortes asi q es menos flexible y sobreajusta mas
  - Lo restringe, porque ahora cada hoja puede tener como máximo 50 casos.
  - queda mas chico, ademas es lo mismo que subir max_depth
  - texto: Al tener más datos en cada hoja, el árbol dispone de más información para aprender patrones finos, de modo que se vuelve más flexible y su varianza aumenta.
    error: invertiste el efecto de la perilla
  - min_samples_leaf no cambia la forma del arbol ni su flexibilidad, solo sirve para que entrene mas rapido, lo unico que controla la complejidad es la profundidad maxima
  - El parámetro fija la cantidad mínima de hojas que debe tener el árbol, así que con 50 está obligado a ramificarse hasta formar al menos cincuenta regiones distintas.
  - texto: para simplificarlo habria que bajarlo a 1
    error: invertiste el efecto de la perilla
  - La flexibilidad queda exactamente igual.
  - creo q borra del dataset las filas de las hojas chicas
  - Es menos flexible porque pasa a usar solo 50 filas para entrenar.
  - siempre bajan el sesgo y la varianza a la vez
  - Con más datos por hoja, cada una ajusta una recta más precisa.
  - min_samples_leaf es un hiperparámetro.
  - ese valor se elige con validacion cruzada y no mirando train
  - Cada hoja predice la clase mayoritaria o la media de los casos de entrenamiento que cayeron en ella, según el árbol sea de clasificación o de regresión.
  - no es asi como funciona
  - Que cada hoja aprenda de más datos no quiere decir eso que afirma el enunciado.
  - con 500 filas hay que ver cuantas hojas puede haber en cada caso
  - Cambia la flexibilidad del árbol según el valor que se le ponga.
  - hojas minimo flexibilidad sesgo varianza
  - no cambia nada.
  - da menos sesgo y más varianza.
  - queda más simple y con más varianza.
  - es más simple porque tiene más hojas.
  - hay menos datos por hoja
  - Es un árbol con un solo corte y dos hojas. Tiene sesgo alto.
  - "Achica los pesos y la red memoriza menos ruido: sube el sesgo, pero baja la varianza."
  - Imputar y codificar las categóricas, sin escalar. max_depth limita el tamaño del árbol y min_samples_leaf evita hojas con pocos datos.
- correctas:
  - "lo regulariza: menos hojas"
  - Ya no puede hacer cortes que aíslen pocos puntos, queda más chico y rígido.
  - es al reves, funciona como una prepoda y baja la varianza
  - si cada hoja necesita 50 ejemplos deja de dividir antes, entonces las predicciones son más gruesas y hasta puede subajustar.
  - mas sesgo menos varianza, es una restriccion
  - con 1 puede memorizar cada fila, con 50 tiene que promediar muchas y pierde detalle.
  incorrectas:
  - min_samples_leaf no afecta la flexibilidad, solo max_depth.
  - Ese parámetro fija la cantidad mínima de hojas, así que con 50 el árbol es más grande y tarda más en entrenar.
  - con 50 sobreajusta
  - "Exigir hojas grandes impide cortes: el árbol queda más simple, con menos sesgo y más varianza."
  - exigir hojas grandes obliga a más cortes y el árbol queda más simple
- correctas:
  - permite menos cortes.
  - Un mínimo mayor por hoja restringe las divisiones, así que el árbol es más chico y menos flexible.
  - si cada grupo final tiene que tener 50 casos puede partir menos veces y queda más tosco.
  - es al revés, porque con 1 puede aislar cada fila y con 50 tiene que frenar mucho antes, entonces queda más simple. Es una forma de prepoda, igual que limitar la profundidad.
  - "No lo flexibiliza, lo regulariza: quedan menos hojas."
  - sube el bias y baja la variance, hay menos splits posibles.
  - keda mas simple xq no puede cortar tanto
  incorrectas:
  - min_samples_leaf solo afecta la velocidad del entrenamiento; la flexibilidad depende exclusivamente de max_depth y el árbol sale igual.
  - es un hiperparámetro que se elige con validación.
  - "Exigir hojas chicas impide cortes: el árbol queda con más varianza y menos sesgo."
  - Exigir hojas grandes impide cortes y el árbol queda más simple. Por eso baja su error de entrenamiento.
  - "Las hojas grandes impiden cortes: queda más simple, con menos sesgo y menos varianza."
- correctas:
  - lo hace menos flexible porque puede hacer menos cortes
  - eso regulariza, queda un árbol más chico con menos hojas
  - me parece que es al revés, se frena antes y sube el sesgo
  - con 50 por hoja ya no puede aislar un punto suelto, así que sobreajusta menos
  - Es una restricción al crecimiento. El modelo sale más simple y con menor varianza.
  incorrectas:
  - ese parámetro no afecta la flexibilidad, solo el tiempo
  - "Exigir hojas grandes impide cortes: queda más simple, con menos sesgo y más varianza"
  - el árbol queda más simple, por eso baja su error de entrenamiento
  - 50 es el máximo de casos por hoja y eso lo obliga a cortar más
