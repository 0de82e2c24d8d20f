entrenamiento:
- correctas:
  - el árbol completo
  - El de α = 0.
  - el sin podar
  - El de menor α, el más grande.
  - gana el alfa mas chico
  - el mas profundo, con mas hojas
  - El más complejo, que sobreajusta.
  - Ganaría el árbol completo, sin podar, porque es el que mejor ajusta el entrenamiento.
  - el de alpha cero xq podar nunca baja el error de train
  - "Siempre el más grande: cada rama que se quita solo puede empeorar el ajuste."
  - el arbol entero, el que memoriza todo y tiene error casi 0
  - El candidato con el α más bajo, o sea el menos podado de todos.
  - no el mas podado sino el que conserva todas las ramas
  - El que no tiene penalización por hoja, que además es el más sobreajustado.
  - creo que el full tree, con ccp_alpha=0, puro overfitting
  - El árbol original, tal como creció, sin sacarle ninguna hoja.
  - el menos regularizado, el de alfa minimo, pq se pega mas a los datos
  - "Gana no podar nada: queda el árbol máximo, con hojas puras."
  - el que tenga mayor cantidad de nodos, osea el mas frondoso
  - Como el error de entrenamiento solo puede subir o quedar igual al recortar ramas, el ganador sería el árbol sin poda, correspondiente al valor más pequeño de α.
  - y te quedarias con el arbol gigante, el de alfa 0 o lo mas cerca de 0 que haya, xq ese se sabe de memoria las filas aunque despues ande mal en test
  - Elegiría el más flexible de todos, el que no fue recortado, ya que sobre sus propios datos más hojas nunca perjudican; por eso ese criterio no sirve.
  - si miras solo train siempre conviene tener mas cortes, asi que termina ganando el arbol crecido al maximo y la poda no hace nada de nada
  - El árbol completo con α igual a cero, que tiene sesgo bajo y varianza alta, aunque probablemente no sea el que mejor generalice a datos nuevos.
  - ganaria el que esta totalmente desarrollado, con casi una hoja por dato, porque con la penalizacion mas baja no se le corta nada y acierta todo en entrenamiento
  incorrectas:
  - texto: el árbol más podado
    error: invertiste el efecto de α
  - texto: El de α más grande.
    error: invertiste el efecto de α
  - texto: el mas chico, con menos hojas
    error: invertiste el efecto de α
  - texto: El de mayor α, el más grande.
    error: invertiste el efecto de α
  - texto: el de alpha maximo xq podar siempre baja el error de train
    error: invertiste el efecto de α
  - texto: no el que conserva todas las ramas sino el mas podado
    error: invertiste el efecto de α
  - texto: Ganaría el árbol completo, sin podar, que es el de α infinito.
    error: invertiste el efecto de α
  - el de alfa 0, que deja solo la raiz
  - El árbol sin podar, que además es el que mejor generaliza a datos nuevos.
  - gana el arbol completo porque es el que tiene mas sesgo y menos varianza
  - texto: Ganaría el árbol más simple, porque al subir α se eliminan las ramas que ajustan ruido y eso hace que el error de entrenamiento disminuya cada vez más.
    error: invertiste el efecto de α
  - uno de tamaño intermedio, xq el error de entrenamiento tiene forma de U, primero baja y despues sube, y el minimo queda en un alfa ni muy chico ni muy grande
  - Empatarían todos, ya que la poda solo afecta al error de validación y el error de entrenamiento es el mismo para cualquier valor de α que se pruebe.
  - texto: la raiz sola
    error: invertiste el efecto de α
  - texto: Un stump, porque con un solo corte comete menos errores.
    error: invertiste el efecto de α
  - el de alfa intermedio, el mas equilibrado
  - texto: creo que el mas regularizado, el que tiene la penalizacion mas alta
    error: invertiste el efecto de α
  - Ganaría el mismo árbol que con validación cruzada, da igual el criterio.
  - texto: El de α más chico, o sea el más podado de todos.
    error: invertiste el efecto de α
  - el menos profundo pq es el que menos sobreajusta
  - α es el precio que se paga por cada hoja del árbol.
  - hay que elegir alfa con validacion cruzada y no con train
  - La poda por costo-complejidad minimiza el error más α por la cantidad de hojas, y va quitando ramas desde abajo para obtener una secuencia de subárboles anidados.
  - el que tenga menor error de entrenamiento
  - Ganaría el árbol que mejor le vaya con ese criterio, depende del α.
  - poda alfa hojas error costo
  - Hay que ver si una poda puede mejorar el ajuste a las filas con las que creció.
  - El más podado.
  - Uno de tamaño intermedio.
- correctas:
  - El que no tiene poda.
  - el mas grande, alfa = 0
  - El del α más chico, porque podar nunca mejora el error de train.
  - el de mas hojas, que es el que sobreajusta
  - El árbol entero, tal como creció.
  - Siempre el más profundo y complejo.
  incorrectas:
  - uno intermedio que equilibre error y cantidad de hojas
  - El árbol completo, con α máximo.
  - El árbol más podado, con α cero.
- correctas:
  - El árbol sin podar.
  - Ganaría el árbol más grande, correspondiente a α = 0, porque podar nunca reduce el error de entrenamiento.
  - El más grande de todos, al que no le sacaste ninguna rama.
  - Siempre te quedarías con el entero, el del alfa más chico, porque cada rama extra ayuda a acertar las filas que ya vio. Justamente por eso ese criterio no sirve y se usa validación.
  - "No el podado: gana el que tiene todas las hojas."
  - El full tree, ccp_alpha=0.
  - el mas grnade, sin poda, alfa 0
  incorrectas:
  - Ganaría un árbol de tamaño intermedio, porque el error de entrenamiento tiene forma de U y vuelve a subir cuando el árbol empieza a sobreajustar.
  - El que tenga el menor error de entrenamiento entre los candidatos.
  - El árbol completo, con α = 0. Es también el de menor varianza.
  - El árbol completo, o sea el que sale con el α más grande.
- correctas:
  - el más grande, sin podar
  - El de alfa = 0, que tiene todas las hojas
  - Creo que el de menor α, porque es el que más se ajusta a train
  - El árbol entero, y terminaría sobreajustando
  - Ganaría el más profundo. Podar nunca baja el error de entrenamiento.
  incorrectas:
  - El más chico, porque generaliza mejor
  - El árbol completo, que es el de α más grande
  - El de α cero, o sea el que queda solo con la raíz
  - El árbol sin podar, así que ese es el que mejor va a predecir datos nuevos
procedimiento:
- correctas:
  - crecer y podar en cada fold; menor error de validación
  - Árbol nuevo por fold, podado con cada α; mejor validación promedio.
  - por fold entreno y podo, gana el menor error cv
  - Ajusto y podo dentro del fold; elijo mejor score validado.
  - fit con cada ccp_alpha en k-1 folds, mejor media en el restante
  - en cada pliegue armo y podo, minimo error medio de validacion
  - En cada fold hago crecer un árbol con su parte de entrenamiento, lo podo con cada α y elijo el de menor error de validación promedio.
  - en cada fold entreno el arbol con cada alfa, mido en el fold q quedo afuera y me quedo con el de mejor promedio
  - Me quedo con el α de mayor accuracy medio en validación, creciendo y podando el árbol de cero en cada partición.
  - se crece y se poda solo con el train de cada fold, gana el alpha con menos error de validacion
  - "No podo un árbol hecho con todos los datos: construyo y podo uno por fold, y tomo el α que mejor valida."
  - para cada alfa ajusto un arbol podado en k-1 partes, evaluo en la otra, roto y elijo el de error medio mas bajo
  - "GridSearchCV sobre ccp_alpha: reentrena y poda en cada fold, y devuelve el de mejor puntaje de validación."
  - creo q en cada vuelta se arma el arbol sin el fold de validacion, se recorta con cada α y gana el que menos erra ahi
  - Dentro de cada pliegue se entrena y se poda; se escoge el α que minimiza el MSE de validación y además se reajusta con todo.
  - arbol completo con el train del fold, pruning con cada alpha, y siempre el de menor validation error promedio
  - Por cada fold genero el árbol y sus podas sin mirar lo apartado; selecciono el α con mejor desempeño medio en lo apartado.
  - entreno y podo en cada fold por separado y elijo el alfa q mejor da en validacion en promedio
  - Divido el entrenamiento en k folds. En cada uno hago crecer un árbol completo con los otros k−1, lo podo con todos los α candidatos y mido el error en el fold reservado. Elijo el α de menor error medio.
  - partis los datos en 5, con 4 pedazos armas el arbol y lo podas con cada alfa, con el quinto ves cuanto le erra, vas rotando y al final te quedas con el alfa que menos le erro en promedio
  - Todo el proceso, crecimiento y poda, se repite dentro de cada fold para que no haya fuga. Se promedian los errores de validación por α, se toma el mínimo y con ese valor se reentrena sobre todo el entrenamiento.
  - hago k fold, en cada iteracion fiteo un arbol desde cero con cada valor de alpha usando la parte de train y lo testeo en el fold restante, despues promedio y agarro el de mejor score
  - El α elegido es el que mejor predice, en promedio, los datos que quedaron afuera. Para medirlo, en cada ronda se construye y se poda un árbol distinto usando únicamente las filas de entrenamiento de esa ronda.
  - en cada fold crezco un arbol nuevo sin tocar la validacion, le aplico los distintos alfas y anoto el error en validacion. gana el de menor media y el test lo dejo para el final
  - Se entrena un árbol por fold y se lo poda con cada candidato; se compara el R² sobre el fold excluido y se conserva el α con el promedio más alto.
  parciales:
  - texto: en cada fold crezco y podo un arbol nuevo
    ideas: [1]
  - texto: El árbol se construye y se poda con cada α usando solo la parte de entrenamiento del fold.
    ideas: [1]
  - texto: por cada fold entreno desde cero con k-1 partes y podo con todos los alfas, despues elijo uno
    ideas: [1]
  - texto: Lo importante es que el crecimiento y la poda se repitan dentro de cada pliegue, sin usar las filas apartadas, para que los cortes no las hayan visto.
    ideas: [1]
  - texto: el alfa de menor error de validacion
    ideas: [2]
  - texto: Me quedo con el α que tenga el mejor score promedio en validación.
    ideas: [2]
  - texto: promedio el error de validacion de los folds y agarro el minimo
    ideas: [2]
  - texto: Se comparan los candidatos por su error medio de validación cruzada y se conserva el más bajo, dejando el conjunto de prueba para informar el resultado al final.
    ideas: [2]
  incorrectas:
  - texto: crecer y podar en cada fold; menor error de entrenamiento
    error: elegiste con el conjunto equivocado
  - En cada fold hago crecer un árbol con su parte de entrenamiento, lo podo con cada α y elijo el de mayor error de validación promedio.
  - texto: se crece y se poda solo con el train de cada fold, gana el alpha con menos error en el test final
    error: elegiste con el conjunto equivocado
  - texto: Hago crecer un árbol con todos los datos, en cada fold lo podo con cada α y elijo el de menor error de validación.
    error: dejaste que la poda viera la validación
  - texto: se crece y se poda con la parte de validacion de cada fold, gana el alpha con menos error ahi
    error: dejaste que la poda viera la validación
  - por fold entreno y podo, gana el menor accuracy cv
  - En cada fold crezco y podo, mido en validación y me quedo con el árbol del fold que mejor dio.
  - entreno y podo por fold, elijo el de menor error de validacion, que siempre es alfa 0
  - texto: Crezco y podo en cada fold, elijo por validación y además retoco α hasta que mejore el test.
    error: elegiste con el conjunto equivocado
  - en cada fold uso un alfa distinto, entreno, podo y gana el del fold con menor error
  - texto: Primero se entrena un único árbol completo con todas las filas, para no repetir trabajo. Después en cada fold solo se lo poda y se mide el error de validación, y gana el α con mejor promedio.
    error: dejaste que la poda viera la validación
  - texto: en cada fold armo el arbol y lo podo con cada alfa, calculo el error sobre las mismas filas con las que lo entrene, promedio entre folds y me quedo con el mas bajo
    error: elegiste con el conjunto equivocado
  - En cada fold se aprende α por descenso por gradiente junto con los cortes del árbol, y al terminar se suman los α de todos los folds para obtener el definitivo.
  - me quedo con el alfa mas grande xq deja el arbol mas simple
  - α es el precio de cada hoja, y al subirlo el árbol queda más chico.
  - la validacion cruzada parte los datos en k folds del mismo tamaño
  - Podar después de crecer permite conservar un corte flojo que habilita otros buenos.
  - hago validacion cruzada y me quedo con el mejor alfa
  - folds poda alfa error promedio arbol
  - Crezco un árbol con todos los datos y lo podo en cada fold.
  - En cada fold podo un árbol y me quedo con el de menor error de entrenamiento.
  - Me quedo con el de menor error de prueba.
- correctas:
  - En cada vuelta entreno un árbol con los otros folds, lo podo con cada α y mido en el que quedó afuera. Elijo el α con menor error medio.
  - para cada alfa ajusto en k-1 folds y evaluo en el restante, promedio y me quedo con el de mejor score
  - Se hace crecer el árbol de cero con el train del fold, se poda para cada candidato y se valida. Gana el de menor error de CV, y con ese reentreno con todo.
  - "Por fold: fit con cada ccp_alpha en la parte de entrenamiento, accuracy en la de validación. Tomo el de mayor accuracy promedio."
  - Armo y podo el árbol sin el fold, lo pruebo en el fold, y uso el α más grande que quede a un desvío del mínimo error promedio.
  - Elijo el que en promedio se equivoca menos en los datos apartados; en cada partición el árbol se construye y se poda solo con el resto.
  parciales:
  - texto: Me quedo con el α de menor error de validación promedio.
    ideas: [2]
  incorrectas:
  - En cada fold pruebo un α distinto y me quedo con el del fold que dio mejor.
  - Entreno un solo árbol con todos los datos, lo podo y lo evalúo en cada fold. Elijo el de menor error.
  - hago validacion cruzada y elijo el mejor
  - En cada fold crezco y podo un árbol con su parte de entrenamiento. Me quedo con el α de menor error de entrenamiento promedio.
  - En cada fold crezco y podo un árbol con su parte de validación. Me quedo con el α de menor error promedio.
- correctas:
  - "Por fold: crecer, podar, validar; menor error promedio."
  - En cada fold se hace crecer un árbol con los datos de entrenamiento, se lo poda con cada α y se mide en la parte apartada. Se elige el α con menor error medio.
  - En cada vuelta armo el árbol con una parte, lo recorto con cada valor y lo pruebo en la parte que dejé afuera. Me quedo con el valor que en promedio falla menos.
  - Parto en cinco, y en cada ronda entreno un árbol entero con cuatro pedazos, lo podo con cada uno de los alfas y anoto el error en el quinto. Después promedio por alfa y tomo el más bajo. Al final se reentrena con todos los datos usando ese alfa.
  - "No se reutiliza un solo árbol: en cada fold se crece y se poda uno nuevo con su train, y gana el α con mejor validación media."
  - Para cada fold, fit + prune en train con cada ccp_alpha y score en val; α* = argmin del mean CV error.
  - en c/fold entreno y podo con cada alfa, mido en validasion y me qedo con el de menor error promedio
  parciales:
  - texto: Me quedo con el α de menor error medio de validación.
    ideas: [2]
  - texto: En cada fold aparto una porción, hago crecer un árbol completo desde cero con el resto de las filas y lo voy podando con cada uno de los α candidatos, de manera que la porción apartada no participa ni del crecimiento ni de la poda.
    ideas: [1]
  - texto: En cada fold se crece y se poda un árbol con el train de ese fold. No me acuerdo con cuál me quedaba después.
    ideas: [1]
  incorrectas:
  - A cada fold le asigno un α distinto, entreno con todos los datos y me quedo con el del fold que dé menor error de entrenamiento, porque ese es el que mejor capturó el patrón.
  - La validación cruzada sirve para elegir hiperparámetros, y α es uno de ellos.
  - En cada fold crezco y podo un árbol con su parte de validación. Me quedo con el α de menor error de entrenamiento promedio.
  - En cada fold crezco y podo con el entrenamiento, y elijo el α de menor error medio de validación. Cuanto mayor sea ese α, más hojas tendrá el árbol.
  - En cada fold crezco y podo un árbol con su entrenamiento, y elijo el α de mayor error de validación promedio.
- correctas:
  - en cada fold entreno el árbol, lo podo con cada alfa y mido en validación; elijo el de menor error promedio
  - Ajusto con k-1 partes para cada α, evalúo en la restante y tomo el α con mejor score medio
  - Creo que se arma y poda un árbol por fold con su train, y gana el alfa que en promedio erra menos en lo apartado
  - "Con 5 folds: crezco y podo en 4, pruebo en el quinto, roto y me quedo con el α de menor error medio"
  - Por fold hago crecer un árbol con los datos de entrenamiento y saco la secuencia de podas. Mido cada una en el fold que quedó afuera. Promedio y elijo el alfa del mínimo.
  parciales:
  - texto: Me quedo con el alfa de menor error de validación promedio
    ideas: [2]
  incorrectas:
  - En cada fold crezco y podo un árbol, y me quedo con el α de menor error de entrenamiento promedio
  - Crezco un solo árbol con todos los datos, en cada fold lo podo y mido, y elijo el α de menor error de validación promedio
  - A cada fold le toca un α distinto, entreno y podo con ese, y me quedo con el del fold que dio menor error de validación
