respuesta:
- correctas:
  - α es el precio de cada hoja
  - Más α, más penalización por hoja.
  - alfa castiga el tamaño del arbol
  - En C(T) + α|T| las hojas salen más caras.
  - penaliza la cantidad de hojas
  - alpha es una multa a la complejidad
  - cada hoja cuesta mas, se poda mas
  - α multiplica al número de hojas en el costo, así que al subirlo convienen árboles iguales o más chicos.
  - si subis alfa cada hoja tiene q ahorrar mas error para quedarse
  - Al aumentar la penalización por complejidad se eliminan ramas y nunca se agregan.
  - el costo es error + alfa por hojas, con alfa mas grande tener hojas es peor
  - Una rama que no justificaba su costo con un α menor, menos lo justifica con uno mayor.
  - con alfa 0 las hojas son gratis y a medida que sube se van encareciendo
  - α no es un premio sino un castigo por cada nodo terminal, por eso el árbol se achica.
  - creo que si xq es el peso del termino que regulariza el numero de leaves
  - "Es como un impuesto por hoja: cuanto más alto, menos hojas conviene mantener."
  - ccp_alpha cobra por cada hoja extra asi que siempre recorta o deja igual
  - Un α mayor penaliza más los árboles grandes; además los subárboles resultantes quedan anidados.
  - pesa mas el tamaño frente al error y entonces se sacan las ramas q aportan poco
  - La poda minimiza el error de entrenamiento más α por la cantidad de hojas. Si α crece, cada hoja resulta más costosa y solo sobreviven las ramas que reducen mucho el error.
  - alfa es lo que pagas por tener una hoja, si te suben el precio no vas a comprar mas, te quedas con las mismas o con menos hasta que queda la raiz sola
  - "Funciona como el λ de Lasso, pero aplicado al tamaño del árbol: a mayor α, más fuerte es el castigo por tener muchas hojas y más agresiva es la poda."
  - una rama se queda solo si lo que baja el error alcanza para pagar sus hojas, y al subir alpha esa vara es mas alta asi q van cayendo ramas
  - El parámetro controla cuánto se penaliza la complejidad, medida en nodos terminales. Incrementarlo solo puede inclinar la balanza hacia subárboles más pequeños, aunque su error de entrenamiento sea mayor.
  - en la formula esta alfa * |T| donde |T| son las hojas, entonces cuanto mas grande mas suma cada una al costo y el minimo se corre a arboles mas simples
  incorrectas:
  - texto: α es el premio de cada hoja
    error: confundiste qué es α
  - Más α, menos penalización por hoja.
  - texto: alfa castiga el error del arbol
    error: confundiste qué es α
  - texto: α multiplica al error de entrenamiento en el costo, así que al subirlo convienen árboles más chicos.
    error: confundiste qué es α
  - si subis alfa cada hoja tiene q ahorrar menos error para quedarse
  - con alfa 0 queda la raiz sola y a medida que sube se agregan hojas
  - texto: α penaliza cada hoja, y al podar baja el error de entrenamiento.
    error: creíste que podar mejora el ajuste
  - cada hoja cuesta mas asi q se poda mas y sube la varianza
  - Es el precio por hoja; además, subirlo siempre mejora el error de test.
  - penaliza la cantidad de hojas, por eso va sacando nodos empezando por la raiz
  - texto: "α es la tasa de aprendizaje del árbol: cuanto más alta, más grandes son los pasos que da en cada corte y menos hojas necesita para llegar al mínimo del error."
    error: confundiste qué es α
  - texto: al subir alfa se sacan las ramas que se equivocan en el entrenamiento, entonces el arbol podado ajusta mejor esos datos que el completo y no hay motivo para agregar hojas
    error: creíste que podar mejora el ajuste
  - texto: El valor de α indica la cantidad mínima de observaciones que debe tener cada hoja, de manera que al aumentarlo las hojas se agrandan y entran menos en el árbol.
    error: confundiste qué es α
  - texto: alfa es la profundidad maxima
    error: confundiste qué es α
  - texto: α es el porcentaje de hojas que se borran al azar.
    error: confundiste qué es α
  - texto: creo que es xq con menos hojas siempre hay menos error en train
    error: creíste que podar mejora el ajuste
  - "α funciona como el C de la SVM: más grande, menos regularización."
  - alfa no influye en las hojas, solo mueve los umbrales
  - texto: Es el número máximo de hojas permitido, así que no se puede superar.
    error: confundiste qué es α
  - α se elige con validación cruzada.
  - podar despues es mejor q frenar temprano por casos como xor
  - Un árbol completo tiene sesgo bajo y varianza alta, llega a error cero en entrenamiento y suele generalizar peor que uno de tamaño intermedio.
  - nunca quedan mas hojas
  - Al subir α el árbol no puede terminar con más hojas de las que tenía.
  - hay que fijarse a que multiplica alfa en el costo
  - Así está definida la poda por costo-complejidad, es lo que vimos en clase.
  - alfa poda costo complejidad hojas
  - α es la profundidad máxima.
  - α premia las hojas.
  - α es la tasa de aprendizaje.
  - En la impureza del árbol cada hoja pesa según su cantidad de filas, así que hay que ponderar los hijos por tamaño.
- correctas:
  - α penaliza la cantidad de hojas, más α es más poda.
  - se minimiza error + alfa*|T|, si cada hoja sale mas cara conviene tener las mismas o menos
  - Una rama que no justificaba su costo con α chico menos lo va a justificar con uno grande.
  - se castiga más la complejidad.
  - "es como el lambda de regularizacion: multa mas el tamaño y el arbol se achica o queda igual"
  incorrectas:
  - α es la profundidad máxima del árbol.
  - al subir α baja el error de entrenamiento
  - α es la tasa de aprendizaje, y con más tasa termina antes.
  - "α es el precio de cada hoja: al subirlo se podan las ramas que más error ahorran."
  - Al subir α cada hoja cuesta menos, así que se podan más ramas.
- correctas:
  - α penaliza cada hoja.
  - Se minimiza el error más α por el número de hojas; con mayor α la complejidad cuesta más y el subárbol óptimo es igual o menor.
  - si cada hoja te sale más cara, te quedás con las mismas o con menos.
  - Alfa funciona como una multa por hoja, y al aumentarla las ramas que mejoraban poco dejan de justificarse y se van. Los árboles quedan anidados, y con un alfa enorme sobrevive solo la raíz.
  - "Subir α no da más libertad: castiga más el tamaño, y por eso solo se poda."
  - R(T) + α|T|, más α = más penalty por leaf.
  - mas alfa es mas castigo x hoja asi q se poda mas
  incorrectas:
  - α es la profundidad máxima permitida, y una vez que se la fija el árbol no puede agregar ningún nivel por debajo de ese valor.
  - α es un hiperparámetro que se elige por validación cruzada.
  - "α es el precio de cada error: al subirlo se podan las ramas que más error ahorran."
  - α penaliza cada hoja y al subirlo se poda más. Con eso baja también el error de entrenamiento.
  - α es el precio de cada hoja, y al subirlo las hojas se abaratan y se podan ramas.
- correctas:
  - más alfa penaliza más las hojas y el árbol queda igual o más chico
  - cada hoja cuesta más caro entonces se poda más
  - los subárboles están anidados y al aumentar α solo se sacan ramas
  - con α = 0 tenés el completo y a medida que sube se va recortando hasta la raíz
  - Se minimiza error + α por cantidad de hojas. Si α crece, tener más hojas conviene menos.
  incorrectas:
  - alfa es la profundidad máxima del árbol
  - al subir α cada hoja es más barata y se podan más ramas
  - α penaliza las hojas, así que el árbol se achica y baja su error de entrenamiento
  - α es el precio de cada hoja y al subirlo se podan primero las ramas que más error ahorran
