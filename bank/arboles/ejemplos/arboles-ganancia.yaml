respuesta:
- correctas:
  - es la reducción de impureza con entropía
  - Es Δ usando entropía.
  - misma formula, con impureza = entropia
  - IG = H(padre) − H ponderada de los hijos
  - "Caso particular: la impureza es la entropía."
  - es cuanto baja la entropia, que es una impureza
  - information gain es el descenso de impureza entrópica
  - La ganancia de información es justamente la reducción de impureza cuando se la mide con la entropía.
  - no es otro criterio, es el mismo delta pero con entropia en vez de gini
  - "Se calcula como la entropía del padre menos el promedio ponderado de la de los hijos: una reducción de impureza."
  - es lo mismo, solo q se llama asi cuando la medida de impureza es la entropia
  - La entropía es una medida de impureza, y la ganancia es su disminución tras el corte.
  - si en la formula de Δ pones entropia te queda la ganancia de informacion
  - Son los bits de entropía que ahorra el corte, es decir, cuánta impureza se pierde.
  - creo que es un caso especial de la reduccion de impureza, el que usa entropia de shannon
  - Maximizar la ganancia equivale siempre a minimizar la impureza de los hijos medida como entropía ponderada.
  - entropia antes del split menos entropia despues, o sea baja de impureza
  - Es el nombre que recibe la caída de impureza con criterion="entropy"; además se mide en bits.
  - ganar informacion es reducir la entropia, y la entropia es una de las impurezas
  - Hay una sola fórmula, impureza del padre menos impureza ponderada de los hijos. Se puede usar Gini, tasa de error o entropía, y en este último caso el resultado se llama ganancia de información.
  - no tiene nada de aparte, vos medis que tan mezclado esta el nodo con la entropia, cortas, volves a medir pesando por tamaño y lo que bajo es la ganancia
  - La ganancia de información mide cuánto disminuye la entropía al dividir un nodo. Como la entropía es una de las formas de cuantificar la impureza, se trata del mismo criterio.
  - son la misma cuenta con distinto nombre, cuando elegis entropia como funcion de impureza a la diferencia entre el padre y los hijos le dicen information gain
  - "Lejos de ser ajena, es una instancia de la reducción de impureza: se obtiene tomando Imp = −Σ p log₂ p y restando al padre los hijos ponderados por n_hijo/n."
  - con gini tenes reduccion de gini y con entropia tenes ganancia de informacion, las dos son reduccion de impureza y lo unico que cambia es con que la medis
  incorrectas:
  - texto: es la reducción de impureza con Gini
    error: confundiste la entropía con Gini
  - texto: Es Δ usando la tasa de error.
    error: confundiste la entropía con Gini
  - texto: IG = H ponderada de los hijos − H(padre)
    error: invertiste el signo de la ganancia
  - texto: La ganancia de información es justamente el aumento de impureza cuando se la mide con la entropía.
    error: invertiste el signo de la ganancia
  - texto: no es otro criterio, es el mismo delta pero con gini en vez de entropia
    error: confundiste la entropía con Gini
  - texto: ganar informacion es subir la entropia, y la entropia es una de las impurezas
    error: invertiste el signo de la ganancia
  - Es la reducción de impureza con entropía, y se elige el corte donde es mínima.
  - es lo mismo que Δ con entropia, solo que los hijos no se ponderan
  - texto: Es la baja de entropía, que además siempre da el mismo número que con Gini.
    error: confundiste la entropía con Gini
  - es la reduccion de impureza cuando usas entropia, o sea 1 menos la suma de p al cuadrado
  - texto: La ganancia de información es el nombre que se le da a la reducción del índice de Gini entre el padre y los hijos, mientras que la entropía se reserva para los árboles de regresión.
    error: confundiste la entropía con Gini
  - texto: un buen corte hace que los hijos tengan mas entropia que el padre porque mas entropia es mas informacion, y esa subida es lo que se llama ganancia de informacion
    error: invertiste el signo de la ganancia
  - "Son criterios complementarios: primero se usa la ganancia de información para elegir el atributo y después la reducción de impureza para decidir en qué umbral cortarlo."
  - la ganancia es la entropia del nodo padre
  - Es el criterio para podar, no para cortar.
  - creo q es la mejora de accuracy en validacion despues de cada corte
  - "Es la inversa de la reducción de impureza: cuando una sube, la otra baja."
  - es la reduccion de varianza en los arboles de regresion
  - La ganancia se obtiene sumando el Gini y la entropía de los hijos.
  - son cosas distintas, una usa bits y no tiene relacion con la impureza
  - La entropía vale cero en un nodo puro.
  - gini y entropia suelen dar arboles bastante parecidos en la practica
  - no es un criterio aparte
  - La ganancia de información no es ajena a la reducción de impureza, están relacionadas.
  - hay que escribir la formula y probar con cada medida
  - ganancia entropia gini impureza bits criterio
  - es la reducción de impureza cuando se usa Gini.
  - la ganancia es cuánto sube la entropía con el corte.
  - es la diferencia de entropia entre los hijos
  - es la entropia de los hijos menos la del padre
  - es lo mismo que la entropia
  - "Lo que baja es el promedio ponderado de los hijos: uno puede quedar más impuro si el otro lo compensa."
- correctas:
  - es lo mismo pero usando entropia como impureza
  - IG = H(padre) − promedio ponderado de H(hijos), o sea una reducción de impureza.
  - "es un caso particular: cuanto baja la entropia con el corte"
  - no es algo aparte. Podés medir la impureza con Gini o con entropía, y si usás la segunda al Δ se lo llama ganancia de información.
  - es justamente la caida de entropia
  - mide cuánto desorden (entropía) se saca al dividir, y eso es reducir impureza.
  incorrectas:
  - la ganancia de información no es un criterio de corte, se usa para podar.
  - estan relacionadas
  - La ganancia de información es la cantidad de filas que gana cada hijo después de hacer el corte.
  - es el accuracy que se gana en validacion
  - La ganancia de información es la reducción de impureza cuando la impureza es la tasa de error.
  - es el aumento de entropía que produce el corte
- correctas:
  - es justamente la disminucion de impureza medida con entropia
  - information gain es el impurity decrease con criterion entropy
  - "es lo mismo: cuanta entropia te sacas de encima al cortar, y la entropia es una forma de medir impureza"
  - La ganancia de información es la reducción de impureza que se obtiene al usar la entropía como medida.
  - es la entropia del padre menos la ponderada de los hijos, un caso de reduccion de impureza
  - es eso mismo con entropia como impureza
  - "es el mismo criterio con otro nombre: cuanto mas limpios quedan los hijos que el padre, contado con entropia"
  - La ganancia de información es la disminución de impureza cuando se usa la entropía de Shannon como medida.
  - IG = H(S) - sum |Sv|/|S| H(Sv), que es la reduccion de impureza con H
  - no hay dos criterios. La entropía es una impureza y la ganancia es lo que esa impureza baja con el corte.
  - agarra la formula de bajar impureza, enchufale entropia y te sale la ganancia
  - la ganancia es la incertidumbre que tenias menos la que te queda tras cortar, y esa incertidumbre (entropia) es una forma de impureza
  - impureza = entropia => reduccion = ganancia
  - si el padre tiene entropia 1 y los hijos 0,4 en promedio, la impureza bajo 0,6 y esa es la ganancia
  - "No compite con la reducción de impureza, es una instancia de ella: la que usa entropía."
  - equivale al decremento de impureza medido en terminos entropicos
  incorrectas:
  - es la reduccion de impureza con entropia, y se elige el corte que la minimiza
  - los arboles eligen los cortes de manera greedy
  - es la reducción de impureza con entropía, que es máxima cuando el nodo es puro.
  - es la reduccion de impureza medida con el error de clasificacion
  - la ganancia es cuanto sube el accuracy en validacion con ese corte
  - es reducir impureza con entropia, y da siempre el mismo valor que gini
  - la ganancia no se usa para cortar, solo para podar
  - es la reduccion de impureza cuando usas la varianza
  - la ganancia es simplemente la entropia del nodo padre
  - son conceptos parecidos que se usan en arboles
- correctas:
  - es reducción de entropía.
  - Es el caso particular de la reducción de impureza en que se usa la entropía como medida.
  - se calcula como la entropía del padre menos el promedio ponderado de la de los hijos, que es exactamente una reducción de impureza; con Gini se hace la misma cuenta y suelen salir árboles parecidos.
  - No es un criterio aparte, es la baja de impureza medida con entropía.
  - information gain = H(padre) − Σ (n_j/n) H(hijo_j), o sea Δ impurity.
  - es lo mismo q reducir impuresa pero usando entropia
  incorrectas:
  - La ganancia de información es el aumento de accuracy en validación que produce un corte, y se usa después de crecer el árbol para decidir qué ramas podar.
  - los dos se usan en árboles de decisión.
  - La ganancia de información es la reducción de impureza cuando la impureza es Gini.
  - Es la reducción de impureza con entropía. El árbol elige el corte que la minimiza.
  - La ganancia es el aumento de impureza tras el corte, cuando la impureza es la entropía.
- correctas:
  - es la reducción de impureza usando entropía
  - es justamente cuánto baja la entropía al hacer el corte
  - creo que es lo mismo pero midiendo la impureza con entropía en vez de gini
  - si el padre tiene entropía 1 y los hijos ponderados 0,4 ganás 0,6, que es lo que bajó la impureza
  - Es un caso particular. Se calcula como entropía del padre menos la ponderada de los hijos.
  incorrectas:
  - es la reducción del índice de Gini
  - La ganancia de información es el aumento de la entropía al pasar del padre a los hijos
  - es la reducción de entropía, por eso se elige el corte con menor ganancia
  - la ganancia de información es la impureza que queda en los hijos después de cortar
