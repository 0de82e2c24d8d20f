respuesta:
- correctas:
  - random forest y boosting, solo importa el orden
  - "En los de árboles: cortan por umbrales."
  - Bosque y boosting; comparan un atributo contra un umbral.
  - los dos de arboles, mismos cortes con otra unidad
  - "Forest y GBM: invariantes a transformaciones monótonas."
  - rf y xgboost xq parten de a una variable
  - En random forest y gradient boosting, porque estandarizar no altera el orden de los valores y los cortes quedan iguales.
  - da igual en los basados en arboles, preguntan si x es mayor a algo y eso no cambia al escalar
  - "En el bosque y en boosting: al cambiar la unidad se mueve el umbral, pero las filas se reparten igual."
  - random forest y boosting no usan distancias sino cortes sobre cada feature por separado
  - Solo en los ensambles de árboles, que dividen mirando un atributo por vez; kNN, SVM y PCA sí necesitan escalado.
  - en rf y gradient boosting, las particiones son las mismas mientras se mantenga el ranking de los valores
  - Los árboles usan reglas del tipo x ≤ t, indiferentes a la escala, así que en random forest y boosting.
  - en los q usan arboles pq cada nodo mira una sola columna y no mezcla unidades
  - Gradient boosting y random forest, ya que la impureza de un corte depende de qué queda a cada lado y no de la magnitud.
  - bosque y gb, cortar en 1000 pesos o en 1 mil es lo mismo
  - No en kNN, SVM ni PCA; sí en los otros dos, porque sus divisiones solo leen el orden.
  - random forest y boosting, el threshold se adapta a la escala de cada variable
  - Da lo mismo en random forest y en gradient boosting. Un árbol ordena cada atributo y busca dónde cortar, y estandarizar conserva ese orden. Los otros tres usan distancias o varianzas, donde manda el de números grandes.
  - creo que en random forest y en el boosting porque son arboles y lo unico que hacen es separar los datos en mayores y menores que un valor, no les importa si esta en metros o kilometros
  - "En los dos métodos de árboles el resultado es idéntico: restar la media y dividir por el desvío es una transformación creciente, y cada split encuentra siempre la misma partición."
  - knn y svm miden distancias y pca mira varianzas asi que ahi hay que escalar, en cambio rf y gb evaluan umbrales variable por variable y ademas nunca suman atributos distintos
  - Para el bosque aleatorio y el boosting es indistinto, dado que deciden con preguntas de sí o no sobre una variable, cuya respuesta no varía con las unidades.
  - en los modelos de arbol, o sea forest y boosting, porque solo cuenta la posicion relativa de los valores y no cuanto valen
  parciales:
  - texto: random forest y gradient boosting
    ideas: [1]
  - texto: En los dos basados en árboles.
    ideas: [1]
  - texto: da lo mismo en rf y boosting, en knn svm y pca hay que escalar
    ideas: [1]
  - texto: Es indistinto para el bosque aleatorio y para gradient boosting, aunque no sabría explicar por qué.
    ideas: [1]
  - texto: donde solo importa el orden de los valores
    ideas: [2]
  - texto: En los métodos que comparan cada atributo contra un umbral, no recuerdo cuáles son.
    ideas: [2]
  - texto: en random forest y en gradient boosting, porque no les afecta
    ideas: [1]
  - texto: un corte reparte igual las filas aunque cambies la unidad de la variable
    ideas: [2]
  incorrectas:
  - texto: random forest, boosting y PCA, solo importa el orden
    error: incluiste un método que depende de la escala
  - texto: En kNN y SVM, porque las distancias no cambian al estandarizar.
    error: incluiste un método que depende de la escala
  - texto: da igual en los de arboles y en svm, porque todos separan con cortes y eso no cambia al escalar
    error: incluiste un método que depende de la escala
  - texto: En PCA da lo mismo, porque el propio método ya estandariza los atributos al calcular las componentes, y también en random forest y boosting, que solo miran el orden de los valores.
    error: incluiste un método que depende de la escala
  - texto: en knn, que solo mira el orden de los vecinos
    error: incluiste un método que depende de la escala
  - texto: En todos da lo mismo, ya que estandarizar no cambia la información de los datos.
    error: incluiste un método que depende de la escala
  - Solo en random forest; gradient boosting usa gradientes y necesita atributos escalados.
  - En random forest y gradient boosting, porque miden distancias entre las filas.
  - rf y gb, porque estandarizan solos por dentro antes de entrenar
  - En el bosque y en boosting, porque al promediar muchos modelos los efectos de la escala se cancelan.
  - En los de árboles hay que estandarizar, porque cortan por umbrales; en los otros tres da igual.
  - random forest y boosting, solo leen el orden, aunque sin escalar siempre eligen la variable de numeros mas grandes
  - En los árboles, porque cada corte combina linealmente todos los atributos.
  - creo que en ninguno, siempre hay que estandarizar porque si no la variable mas grande domina en cualquier modelo que uses
  - Estandarizar es restar la media y dividir por el desvío de cada atributo.
  - el escalador se ajusta solo con train, dentro del pipeline
  - Random forest promedia árboles independientes y boosting los suma en secuencia.
  - en los que no son sensibles a la escala
  - escala distancias arboles varianza unidades
  - texto: Da lo mismo en random forest, gradient boosting y kNN, porque son métodos no paramétricos y no tienen coeficientes que dependan de las unidades.
    error: incluiste un método que depende de la escala
  - texto: creo que en svm y en pca porque son lineales y los pesos compensan solos la escala, en los arboles si cambia donde cae el corte
    error: incluiste un método que depende de la escala
  - En los dos métodos de árboles, porque al estandarizar cambia el orden de los valores pero el umbral de cada corte queda siempre igual.
  - knn y svm miden distancias asi que ahi hay que escalar, en rf y gb da igual porque solo trabajan con variables categoricas
  - En kNN y SVM, porque solo miran el orden.
  - En random forest y PCA, porque solo miran el orden.
  - En random forest y gradient boosting, porque usan distancias.
- correctas:
  - RF y GB, cortan por umbrales de a una variable y la escala no cambia la particion
  - En los de árboles, porque son invariantes a transformaciones monótonas.
  - "bosque y boosting: no usan distancias, solo comparan si un valor es mayor o menor q un corte"
  - Da igual en random forest y gradient boosting, si reescalás se corre el umbral pero quedan las mismas filas de cada lado. kNN, SVM y PCA sí lo necesitan.
  - los dos ensambles de arboles, solo importa el orden
  - En todos menos kNN, SVM y PCA, ya que un árbol evalúa cada atributo por separado con un umbral.
  parciales:
  - texto: En random forest y en gradient boosting.
    ideas: [1]
  incorrectas:
  - En kNN y SVM, porque usan distancias.
  - solo en random forest, boosting usa gradiente y necesita escalar
  - En PCA y en los de árboles, porque PCA ya estandariza por su cuenta al rotar los ejes y los árboles usan umbrales.
  - En random forest y gradient boosting, porque sus cortes solo miran la distancia entre los valores.
  - En random forest y SVM, porque sus cortes solo miran el orden de los valores.
- correctas:
  - "Bosque y boosting: solo importa orden."
  - En random forest y gradient boosting, porque los árboles cortan por umbrales y son invariantes a transformaciones monótonas de cada atributo.
  - En los dos hechos con árboles, porque solo preguntan si un valor es mayor o menor que otro, y eso no cambia con las unidades.
  - "Da igual en el bosque y en el boosting: miran una variable por vez y, si la reescalás, el umbral se corre con ella y las filas quedan repartidas igual. kNN y SVM usan distancias y PCA varianzas, así que ahí sí importa."
  - "No da lo mismo en todos: solo en RF y boosting, cuyos cortes dependen del orden y no de la magnitud."
  - "RF y GBM, los tree-based: el split x_j ≤ t es scale invariant."
  - en random forest y bosting xq cortan x umbral y el orden no cambia
  parciales:
  - texto: En random forest y gradient boosting.
    ideas: [1]
  - texto: Da lo mismo en dos de los cinco, que son el random forest y el gradient boosting de árboles; en cambio con kNN, con la SVM y con PCA yo estandarizaría siempre antes de ajustar, y lo haría dentro del pipeline.
    ideas: [1]
  - texto: En el bosque y en boosting, pero no me acuerdo el motivo.
    ideas: [1]
  incorrectas:
  - Da lo mismo en PCA y en SVM, porque ambos normalizan los datos internamente al proyectarlos, mientras que los árboles necesitan umbrales comparables entre atributos.
  - Estandarizar es restar la media y dividir por el desvío, y algunos modelos lo necesitan más que otros.
  - En kNN y SVM, porque sus cortes solo miran el orden de los valores.
  - En random forest y gradient boosting, porque solo miran el orden. En PCA tampoco influye, ya que centra los datos.
  - En random forest y gradient boosting, porque sus cortes solo miran la distancia entre las filas.
- correctas:
  - en RF y boosting, los árboles cortan por umbrales y la escala no les afecta
  - Los basados en árboles, porque solo importa el orden y no las distancias
  - Creo que random forest y gradient boosting, ya que parten de a una variable y reescalar no cambia las particiones
  - "Bosque y GB: cortar en 1,5 m o en 150 cm separa las mismas filas"
  - Da igual en los dos de árboles. Son invariantes a transformaciones monótonas. kNN, SVM y PCA sí lo necesitan.
  incorrectas:
  - En kNN y SVM, porque solo miran el orden de los valores
  - En random forest y gradient boosting, porque al promediar muchos modelos las diferencias de escala se cancelan
  - En random forest, boosting y PCA, porque sus cortes no dependen de las unidades
