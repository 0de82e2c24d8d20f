filtro:
- correctas:
  - información mutua; no ve interacciones
  - Correlación con la respuesta; deja genes redundantes.
  - test F, mira cada gen por separado
  - ANOVA contra la etiqueta; es univariado.
  - t de student entre grupos, pierde efectos conjuntos
  - Chi cuadrado con la clase; ignora combinaciones.
  - mutual info con y, falla en un xor
  - Ordeno por información mutua con la respuesta al tratamiento. No detecta genes que solo sirven en conjunto.
  - correlacion de cada gen con si respondio o no, el problema es que los 20 pueden decir todos lo mismo
  - El estadístico F entre respondedores y no respondedores; evalúa de a un gen y pierde las interacciones.
  - uso el p valor de un t test por gen, pero no tiene en cuenta relaciones entre genes
  - Valor absoluto de Pearson con la etiqueta. Puede elegir varios genes muy correlacionados entre sí.
  - "f_classif con selectkbest, limitacion: no ve redundancia ni interacciones"
  - Diferencia de medias estandarizada entre los dos grupos; un gen útil solo junto a otro queda afuera.
  - auc de cada gen contra la clase, pero al ser individual se te cuelan copias
  - Ganancia de información respecto de la clase; no considera cómo se complementan los genes.
  - rankeo por correlacion con el target y agarro el top 20, se escapan los q funcionan en pareja
  - Spearman con el resultado; los veinte mejores por separado no tienen por qué ser el mejor grupo.
  - info mutua gen-etiqueta, lo malo es que los analiza aislados y repite informacion
  - "Calcularía para cada gen la información mutua con la variable respondió o no respondió y tomaría los veinte primeros. La limitación es que es un puntaje univariado: ignora las interacciones y además admite genes redundantes."
  - creo q usaria la correlacion con la etiqueta que es barata, pero como mira uno por uno si hay dos genes que solos no dicen nada y juntos si los vas a tirar
  - Un test F de ANOVA que compare la expresión en ambas clases. Si varios genes se expresan siempre juntos, todos sacan un puntaje alto y gasto el presupuesto midiendo lo mismo.
  - le pongo a cada gen un score segun cuanto separa a los que respondieron de los que no, tipo un estadistico t, y la contra es q no ve efectos combinados de varios genes
  - Puntuaría con la correlación entre expresión y respuesta. Solo capta relaciones lineales de cada gen tomado individualmente, así que no advierte sinergias ni duplicados.
  - se puede ordenar por chi2 o informacion mutua con la clase, igual tiene el defecto de todos los filtros, evalua cada variable independientemente de las demas
  parciales:
  - texto: información mutua con la etiqueta
    ideas: [1]
  - texto: Ordeno los genes por el estadístico F contra la respuesta.
    ideas: [1]
  - texto: correlacion de cada gen con la clase y me quedo con los 20 mas altos
    ideas: [1]
  - texto: Haría un test t que compare la expresión entre quienes respondieron y quienes no, y ordenaría por p-valor. No se me ocurre una limitación.
    ideas: [1]
  - texto: no ve interacciones entre genes
    ideas: [2]
  - texto: La limitación es que mira de a un gen y deja pasar redundantes.
    ideas: [2]
  - texto: cualquiera sea el puntaje, se pierden los que solo sirven juntos
    ideas: [2]
  - texto: Elegir así puede dejarme con veinte genes casi idénticos, porque no se tiene en cuenta la relación entre ellos.
    ideas: [2]
  incorrectas:
  - texto: selección hacia adelante; es muy cara
    error: confundiste filtro con wrapper
  - texto: Entreno el modelo con cada subconjunto de genes y ordeno por accuracy; no ve interacciones.
    error: confundiste filtro con wrapper
  - texto: uso informacion mutua, y la limitacion es que hay que reentrenar el clasificador miles de veces
    error: confundiste filtro con wrapper
  - texto: "Aplicaría RFE, que es el filtro más usado: ajusta el modelo, descarta el peor gen y repite hasta llegar a veinte. Su limitación es el tiempo de cómputo."
    error: confundiste filtro con wrapper
  - información mutua; solo ve relaciones lineales
  - Correlación con la respuesta; elimina los genes redundantes.
  - test F, mira todos los genes en conjunto
  - Ordeno por información mutua con la respuesta. Solo detecta genes que sirven en conjunto.
  - correlacion con la clase y me quedo con los mas bajos, no ve interacciones
  - Información mutua, que es univariada y además no usa la etiqueta.
  - anova por gen, pierde interacciones y es mas lento que un wrapper
  - Los coeficientes de Lasso como filtro; mira cada gen por separado.
  - Ordenaría los genes por su nivel medio de expresión, porque los que más se expresan son siempre los que determinan la respuesta al tratamiento; la limitación es que hay pocos pacientes.
  - usaria el indice de jaccard de cada gen para rankearlos y el problema es que depende mucho del modelo que elijas despues para clasificar
  - Un filtro es barato porque no ajusta el modelo.
  - hay muchas mas columnas que filas
  - La selección tiene que ir dentro de cada fold para no inflar la validación.
  - un puntaje de relevancia, pero no es perfecto
  - genes ranking filtro puntaje limitacion
  - Calcularía para cada gen la información mutua con la respuesta y tomaría los veinte primeros. La limitación es que nunca elige dos genes parecidos, aunque ambos sirvan.
  - creo q usaria la correlacion con la etiqueta, pero como mira todos juntos si hay un gen que predice bien solo lo vas a tirar
  - Un test F que compare la expresión en ambas clases; no ve interacciones, pero tiene la ventaja de que ningún gen puede salir bien por azar.
  - texto: le pongo a cada grupo de genes el error de validacion del clasificador entrenado con ellos, y la contra es que son demasiadas combinaciones
    error: confundiste filtro con wrapper
  - Ordeno por el peso que tiene cada gen en la primera componente principal, que es la que mejor separa las clases; la limitación es que sobreajusta.
  - Información mutua; es muy caro porque entrena un modelo por subconjunto.
  - RFE, que mira cada gen por separado.
- correctas:
  - correlacion con la respuesta; no detecta redundancia entre genes
  - Un test t entre los que respondieron y los que no. Es univariado, se pierde los que solo sirven combinados.
  - F de anova, puede elegir 20 q dicen lo mismo
  - Ordenaría por información mutua con la clase. Lo malo es que evalúa de a uno, entonces un par de genes tipo XOR quedaría afuera.
  - pearson en valor absoluto con y, solo ve relaciones lineales
  - AUC de cada gen solo. Ignora las interacciones.
  parciales:
  - texto: Información mutua entre cada gen y la respuesta.
    ideas: [1]
  incorrectas:
  - Los coeficientes de Lasso; es lento.
  - un puntaje de importancia, puede fallar
  - Correlación con la etiqueta, y la limitación es que hay que entrenar un modelo por cada subconjunto de genes.
  - Información mutua con la etiqueta. Mira todos los genes juntos, así que no ve el efecto de cada uno por separado.
  - Correlación con la etiqueta. Mira cada gen por separado, así que solo ve interacciones.
- correctas:
  - Correlación con y; ignora interacciones.
  - El estadístico F de ANOVA entre cada gen y la respuesta. Al ser univariado, puede elegir genes redundantes.
  - Veo cuánto cambia cada gen entre los que respondieron y los que no. Lo malo es que los mira de a uno y se pierde los que sirven en pareja.
  - Usaría información mutua con la respuesta y me quedo con los veinte mejores, pero pueden ser veinte que dicen lo mismo, porque no los compara entre sí. A favor, es rapidísimo.
  - "Un filtro no evalúa conjuntos: con un test t por gen se pierden las interacciones."
  - Mutual information; es univariate, no ve un XOR.
  - correlacion cn la etiqeta, no ve redundancia entre genes
  parciales:
  - texto: Calcularía para cada gen la información mutua entre su expresión y la respuesta al tratamiento, los ordenaría de mayor a menor y me quedaría con los veinte primeros.
    ideas: [1]
  - texto: La limitación es que mira cada gen por separado y no ve interacciones.
    ideas: [2]
  - texto: El test F; la limitación no me la acuerdo.
    ideas: [1]
  incorrectas:
  - Los ordeno por su expresión media, porque los más expresados son los que causan la respuesta; la limitación es que hay que entrenar un modelo por cada subconjunto.
  - Los filtros son rápidos y se aplican antes del modelo.
  - Información mutua con la etiqueta. Mira las interacciones, así que no ve cada gen por separado.
  - Información mutua; no ve interacciones. A cambio, garantiza que los elegidos no sean redundantes.
  - Información mutua, que solo capta relaciones lineales, con la etiqueta. Mira cada gen por separado.
- correctas:
  - correlación con la respuesta, pero no ve interacciones entre genes
  - ANOVA F. Puede elegir genes redundantes
  - creo que información mutua, el problema es que evalúa de a uno
  - Un test t por gen. Si dos sirven solo juntos, tipo XOR, los pierde
  - Ordeno por correlación absoluta con y. Tomo los 20 primeros. Solo detecta relaciones lineales.
  parciales:
  - texto: la información mutua de cada gen con la etiqueta
    ideas: [1]
  incorrectas:
  - Información mutua con la etiqueta. Su limitación es que solo ve relaciones lineales.
  - Correlación con la etiqueta. Mira cada gen por separado, así que nunca elige redundantes.
  - ANOVA F; la limitación es que entrena un modelo por cada subconjunto y es carísimo.
embebido:
- correctas:
  - Lasso, subiendo lambda
  - Logística con L1 y C más chico.
  - lasso con mas regularizacion
  - Penalización L1; la aumento.
  - svm lineal l1, bajo C
  - Elastic net, con alpha más grande.
  - logistica lasso, multa mas fuerte
  - Regresión logística con penalización L1; al aumentar λ, más coeficientes se hacen cero.
  - uso lasso y voy subiendo el alpha hasta que queden unos 20 genes
  - Una logística con norma 1. Disminuyo C, que equivale a regularizar más.
  - regresion logistica l1, cuanto mas alta la penalizacion menos genes sobreviven
  - No Ridge sino Lasso, e incremento la fuerza de la regularización para anular más pesos.
  - LogisticRegression(penalty='l1') y achico el C
  - Un modelo que castigue la suma de los valores absolutos de los coeficientes, dándole más peso a ese castigo.
  - lasso xq manda coeficientes a 0, para que queden menos agrando lambda
  - Endurezco la penalización de un clasificador lineal con L1 hasta dejar veinte coeficientes no nulos.
  - con un lambda alto en una logistica lasso la solucion queda mas rala
  - "Lasso: a mayor λ, menos genes con coeficiente distinto de cero."
  - modelo lineal con l1, le meto mas penalidad y se apagan mas variables
  - Como la respuesta es binaria, uso regresión logística con regularización L1 sobre los genes estandarizados. Para que queden menos, elevo la penalización, que en scikit-learn significa reducir C.
  - creo que lasso, que mientras entrena va dejando pesos en cero exacto, y si todavia quedan muchos genes le subis el hiperparametro de regularizacion y listo
  - Usaría Lasso, porque L2 solo achica los coeficientes y L1 los anula. Recorro valores crecientes de λ y me detengo cuando quedan alrededor de veinte genes activos.
  - una logistica con penalizacion l1, siempre que hagas mas fuerte la multa tienden a quedar menos coeficientes vivos asi que la aumento hasta llegar a lo que pide el laboratorio
  - Elegiría elastic net, cuya parte L1 produce ceros, y aumentaría la intensidad de la regularización. Además se porta mejor con genes correlacionados.
  - entreno un clasificador lineal con lasso y pruebo con C cada vez menor, o sea regularizando mas, los genes que quedan con peso 0 no se miden
  parciales:
  - texto: Lasso
    ideas: [1]
  - texto: Regresión logística con penalización L1.
    ideas: [1]
  - texto: uso lasso que lleva coeficientes a cero y toco el lambda
    ideas: [1]
  - texto: Un clasificador lineal con norma L1, que anula algunos pesos durante el ajuste; los genes con coeficiente cero se descartan.
    ideas: [1]
  - texto: subiendo la regularización
    ideas: [2]
  - texto: Aumento la penalización hasta que queden unos veinte genes.
    ideas: [2]
  - texto: un modelo lineal penalizado, con lambda mas grande quedan menos
    ideas: [2]
  - texto: No recuerdo el nombre del modelo, pero hay que hacer más fuerte la multa para que se anulen más coeficientes.
    ideas: [2]
  incorrectas:
  - texto: Ridge, subiendo lambda
    error: creíste que Ridge selecciona
  - texto: Regresión logística con penalización L2; al aumentar λ, más coeficientes se hacen cero.
    error: creíste que Ridge selecciona
  - texto: lasso o ridge, cualquiera anula genes si subis la regularizacion
    error: creíste que Ridge selecciona
  - texto: Usaría una regresión Ridge, que penaliza el cuadrado de los coeficientes y deja exactamente en cero los de los genes irrelevantes; cuanto mayor es la multa, menos genes hay que medir.
    error: creíste que Ridge selecciona
  - texto: Lasso, bajando lambda
    error: moviste la regularización al revés
  - texto: Logística con L1 y C más grande.
    error: moviste la regularización al revés
  - texto: uso lasso y voy achicando el alpha hasta que queden unos 20 genes
    error: moviste la regularización al revés
  - texto: Uso regresión logística con L1 y disminuyo la regularización, porque con menos penalización el modelo se vuelve más simple y más coeficientes terminan en cero.
    error: moviste la regularización al revés
  - texto: lasso con mas regularizacion, o sea subiendo C
    error: moviste la regularización al revés
  - Lasso, que usa la norma L2, con más penalización.
  - L1 con lambda alto, y me quedo con los genes de coeficiente cero
  - Lasso, aumentando λ, lo que además baja el sesgo.
  - logistica l1 y subo la tasa de aprendizaje
  - Un random forest, reduciendo la cantidad de árboles.
  - uso pca que es un modelo lineal y le pido menos componentes, asi van quedando menos genes hasta llegar a los 20 que quiere medir el laboratorio
  - Un método embebido selecciona durante el ajuste.
  - antes hay que estandarizar la expresion de los genes
  - un modelo lineal que deje menos genes
  - Regresión, coeficientes, hiperparámetro, genes.
- correctas:
  - logistica con lasso, subo lambda
  - Regresión logística L1, bajando C hasta que queden unos 20 coeficientes no nulos.
  - lasso, mas penalizacion = mas ceros
  - Una SVM lineal con norma 1. Cuanto más fuerte regularizo, más pesos se anulan y esos genes no hace falta medirlos.
  - elastic net aumentando el peso del termino L1
  - Logística penalizada con la suma de los valores absolutos, con un alpha más grande.
  parciales:
  - texto: Uso una regresión logística con L1.
    ideas: [1]
  incorrectas:
  - Ridge, subo lambda hasta que se anulen.
  - random forest con menos arboles
  - Regresión lineal común, y después aplico PCA para quedarme con 20 genes.
  - Regresión logística con L1. Bajo la regularización, y más coeficientes quedan en cero.
  - Regresión logística con L1. Subo C, y más coeficientes quedan en cero.
- correctas:
  - Logística Lasso, subiendo lambda.
  - Regresión logística con penalización L1; al aumentar su intensidad se anulan más coeficientes.
  - Uno que suma los genes con pesos y cobra por el tamaño de cada peso sin elevarlo al cuadrado; si cobro más caro, más pesos quedan en cero.
  - Usaría una logística con L1 sobre genes estandarizados y voy subiendo la penalización hasta que queden unos veinte distintos de cero. Entre genes muy correlacionados tiende a quedarse con uno.
  - "Ridge no, porque no anula: logística con L1, y más penalización para dejar menos genes."
  - LogisticRegression(penalty="l1") bajando C.
  - logistica cn laso y subo la regularisacion
  parciales:
  - texto: Usaría una regresión logística con penalización L1, porque la respuesta es binaria y ese método hace la selección durante el propio ajuste, con los genes previamente estandarizados.
    ideas: [1]
  - texto: Subo la fuerza de la regularización para que queden menos.
    ideas: [2]
  - texto: Logística con Lasso; no me acuerdo qué se toca para que queden menos.
    ideas: [1]
  incorrectas:
  - Uso Ridge, que elimina los genes inútiles, y voy bajando lambda, porque cuanto menor es la penalización menos genes necesita el modelo.
  - Un modelo que seleccione mientras entrena.
  - Regresión logística con L2. Subo la regularización, y más coeficientes quedan en cero.
  - Logística con L1 y más regularización. En sklearn eso se logra subiendo C.
- correctas:
  - logística con lasso, aumentando lambda
  - Penalización L1 en una logística, bajo C y se anulan más coeficientes
  - creo que lasso, con más regularización quedan menos genes
  - Logística L1, voy subiendo la penalidad hasta que queden 20 pesos distintos de cero
  - Uso regresión logística con norma 1. Eso manda coeficientes a cero. Cuanto más fuerte, menos sobreviven.
  parciales:
  - texto: regresión logística con lasso
    ideas: [1]
  incorrectas:
  - Logística con L2. Subo la regularización y más coeficientes quedan en cero.
  - Logística con L1. Bajo la regularización y quedan menos genes.
  - Logística con L1, y subo C para que más coeficientes queden en cero.
pca:
- correctas:
  - los 5000, cada componente combina todos
  - "Todos: las componentes son combinaciones lineales de los genes."
  - 5000 xq pca mezcla, no selecciona
  - Los 5000; cada una es una suma ponderada de todos.
  - todos, cada pc usa todas las variables
  - Cinco mil, porque proyectar requiere el vector completo.
  - siguen siendo 5000, pca extrae combinando todo
  - Habría que medir los 5000, ya que cada componente principal depende de todos los genes originales.
  - todos igual, para calcular una componente necesitas el valor de cada gen
  - "No 20 sino 5000: PCA no elige columnas, arma variables nuevas a partir de todas."
  - los mismos 5000 pq cada componente es w1*g1 + ... + w5000*g5000
  - La totalidad, porque todos los genes tienen algún peso en cada componente.
  - no te ahorras ninguno, las componentes son mezclas de todos los genes
  - "Los 5000. PCA es extracción y no selección: transforma el conjunto entero de atributos."
  - hay q medir todo el panel porque los loadings no son cero y cada gen interviene
  - Se siguen necesitando todos, pues cada eje nuevo se construye con los 5000 genes.
  - 5000, las 20 componentes no son genes sino combinaciones de todas las features
  - Como cada componente es una combinación lineal de todas las columnas, hay que medir todas.
  - todos los genes, xq para proyectar a un paciente nuevo multiplicas sus 5000 valores por los autovectores
  - Habría que seguir midiendo los 5000. PCA reduce la dimensión que ve el modelo, pero cada componente se calcula como una suma pesada de todos los genes, así que el análisis no se abarata.
  - creo que todos, porque pca no agarra 20 genes sino que inventa 20 variables nuevas juntando un poquito de cada uno y sin medirlos no las podes armar
  - "Los cinco mil: una componente es una dirección en el espacio original y para obtener la coordenada de un paciente hacen falta todas sus mediciones. Además se pierde interpretabilidad."
  - la idea del colega no sirve para ahorrar, siempre vas a tener que medir los 5000 ya que en la formula de cada componente aparecen todos los genes con su coeficiente
  - Todos ellos. Quedarse con veinte componentes no descarta ningún atributo, porque a cada una contribuyen todos; para medir menos habría que seleccionar.
  - igual 5000, aunque el modelo reciba 20 numeros esos numeros salen de combinar linealmente la expresion de todos los genes del paciente
  - Cada componente combina todos los atributos. La alternativa es seleccionar atributos, por ejemplo con Lasso.
  parciales:
  - texto: los 5000
    ideas: [1]
  - texto: Habría que medir todos los genes.
    ideas: [1]
  - texto: siguen siendo 5000, no se ahorra nada con lo que propone el colega
    ideas: [1]
  - texto: Los cinco mil, igual que antes, así que el análisis no sería más barato para el laboratorio.
    ideas: [1]
  - texto: cada componente es una combinación lineal de genes
    ideas: [2]
  - texto: "PCA no elige columnas: las mezcla en variables nuevas."
    ideas: [2]
  - texto: no se cuantos, pero las componentes son sumas ponderadas de los genes originales
    ideas: [2]
  - texto: Una componente no es un gen, sino una dirección que se arma combinando los atributos originales con distintos pesos.
    ideas: [2]
  incorrectas:
  - texto: 20, uno por componente
    error: creíste que PCA elige columnas
  - texto: Solo 20, porque PCA se queda con los genes de mayor varianza.
    error: creíste que PCA elige columnas
  - texto: Habría que medir veinte genes, ya que cada componente principal corresponde al gen más informativo en esa dirección y los demás se descartan sin perder casi nada de información.
    error: creíste que PCA elige columnas
  - texto: los 20, cada componente combina todos
    error: creíste que PCA elige columnas
  - texto: unos pocos, los que tienen mas peso en cada componente, el resto da cero
    error: creíste que PCA elige columnas
  - Los 5000, porque cada componente es un solo gen.
  - "Todos: las componentes son combinaciones no lineales de los genes."
  - 5000 xq pca selecciona, no mezcla
  - 120, porque cada componente es una combinación de los pacientes.
  - Los 5000, porque cada componente combina todos, pero para pacientes nuevos alcanza con 20.
  - todos, ya que pca los combina segun su correlacion con la etiqueta
  - 100 000, porque son 20 componentes por 5000 genes.
  - cada componente agrupa 250 genes distintos asi que midiendo un representante de cada grupo ya podes reconstruir todo lo demas
  - Ninguno, porque las componentes reemplazan a los genes y el laboratorio puede medirlas directamente en cada paciente, que es justamente la ventaja de reducir la dimensión.
  - PCA busca las direcciones de máxima varianza y no usa la etiqueta.
  - antes de pca conviene estandarizar
  - Las componentes son ortogonales entre sí.
  - depende de cuanta varianza expliquen
  - Los que hagan falta para las 20 componentes.
  - "Solo 20 genes: elige los de más varianza."
  - Alcanza con medir 20, porque combina los genes.
  - Los loadings son los pesos de cada atributo en la componente. Los scores son las coordenadas de cada cliente.
- correctas:
  - los 5000, cada PC usa todos los genes
  - Todos, porque para calcular un score necesitás el valor de cada gen.
  - 5000, pca mezcla variables, no descarta
  - "No se ahorra nada, hay que seguir midiendo todos: las componentes son sumas ponderadas de los genes originales, con pesos que en general no son cero."
  - todos xq es extraccion y no seleccion
  - Los cinco mil igual, los loadings involucran a todos.
  parciales:
  - texto: Habría que medir los 5000.
    ideas: [1]
  incorrectas:
  - 120, porque es el rango maximo
  - Solo los que tienen más varianza, ya que PCA descarta el resto al armar las componentes.
  - Hay que medir 20 y no los 5000, porque cada componente es una combinación lineal de todos.
  - Los 5000, porque cada gen es una componente principal distinta.
- correctas:
  - "Todos: cada componente los combina."
  - Los 5000, ya que cada componente principal es una combinación lineal de todas las variables originales.
  - Todos, porque cada número nuevo se calcula mezclando todos los genes.
  - Seguirías midiendo los cinco mil, porque para calcular cada componente necesitás el valor de cada gen, así que no abarata nada. Para eso hay que seleccionar, por ejemplo con Lasso.
  - "No 20 sino los 5000: PCA mezcla genes, no los elige."
  - "5000: cada PC = Σ w_j·gen_j, con loadings no nulos."
  - los 5mil xq cada comp usa todos
  parciales:
  - texto: Habría que seguir midiendo los 5000 genes en cada paciente nuevo, con lo cual el análisis costaría exactamente lo mismo que ahora y el laboratorio no conseguiría lo que busca.
    ideas: [1]
  - texto: Cada componente es una combinación lineal de genes, no un gen suelto.
    ideas: [2]
  - texto: Los 5000, pero no recuerdo por qué.
    ideas: [1]
  incorrectas:
  - Solo veinte, porque cada componente principal corresponde al gen de mayor varianza que queda, y los demás se descartan.
  - PCA es no supervisado y no mira la respuesta.
  - Hay que medir 20, porque cada gen es una combinación lineal de todas las componentes.
  - Los 5000, porque cada componente los combina a todos. Con solo 2 componentes alcanzaría con muchos menos genes.
  - Hay que medir los 5000, porque cada componente es una combinación no lineal de todos.
- correctas:
  - los 5000, cada componente usa todos los genes
  - Todos, PCA los combina y no selecciona
  - creo que igual 5000 porque las componentes son combinaciones lineales de los originales
  - Todos. Para calcular PC1 necesitás el valor de cada gen por su loading, no ahorrás nada
  - Siguen siendo cinco mil. Las componentes no son genes. Son sumas pesadas de todos.
  incorrectas:
  - Hay que medir 20, porque cada componente es una combinación lineal de todos.
  - Los 5000 para entrenar, pero con pacientes nuevos alcanza con los 20 genes de las componentes.
evaluacion:
- correctas:
  - selección en cada fold; CV anidada
  - Dentro del pipeline; estimo con un test reservado.
  - adentro de la cv, y mido con nested cv
  - Selecciono por fold y evalúo en el lazo externo.
  - en el pipeline, acierto con holdout intacto
  - Solo con el train de cada fold; validación anidada.
  - seleccion en lazo interno, estimacion en el externo
  - La selección se repite dentro de cada fold, y el acierto se estima con validación cruzada anidada.
  - va adentro del pipeline asi solo ve el train de cada vuelta, y estimo con pacientes que aparte al principio
  - Elijo los genes y su cantidad en la validación interna; mido con los folds externos, que no intervinieron.
  - separo un test, hago cv con el selector adentro para elegir k y al final evaluo una vez en test
  - No antes de partir, sino en cada partición de entrenamiento. El desempeño sale de una prueba reservada.
  - nested cross validation, con el feature selection como un paso mas del pipeline
  - Los genes se vuelven a elegir en cada iteración sin el fold que valida; la estimación final usa datos nunca vistos.
  - selectkbest dentro del gridsearch y eso dentro de otro cross_val_score que da el acierto
  - "Doble validación cruzada: adentro selecciono y ajusto cuántos quedan, afuera calculo el accuracy."
  - la seleccion se rehace en cada split con los datos de entrenamiento, y estimo con un conjunto de prueba q no toque
  - Estimo con validación anidada, y el selector se ajusta dentro de los folds para evitar la fuga.
  - en cada fold selecciono de cero, y el acierto lo saco de filas que no participaron de ninguna decision
  - Con 120 pacientes haría validación anidada. En el lazo interno el pipeline selecciona genes solo con su entrenamiento y compara cantidades; el lazo externo mide el acierto con pacientes que no influyeron en nada.
  - creo q la seleccion tiene que ir siempre adentro de la validacion cruzada, nunca con toda la tabla, y para el numero final uso un test que guarde aparte y no mire para elegir la cantidad de genes
  - "La selección es parte del modelo, por lo que se reentrena en cada fold junto con el clasificador. Como además ajusto el número de genes, necesito otro nivel para estimar: folds externos o una prueba independiente."
  - primero guardo un 20% de los pacientes, con el resto hago k fold seleccionando los genes en cada vuelta y tuneo cuantos, y recien al final mido en los guardados
  - Pongo el filtro en un pipeline para que no vea las etiquetas de validación, y el rendimiento lo informo a partir del bucle exterior de una validación cruzada anidada.
  - si elijo con todos hay leakage, entonces el selector va dentro de cada particion y la performance la estimo con cv anidada xq el score con el que elegi k queda optimista
  parciales:
  - texto: la selección va dentro del pipeline
    ideas: [1]
  - texto: Hay que repetir la selección en cada fold, solo con su entrenamiento.
    ideas: [1]
  - texto: adentro de cada particion de la cv asi no hay fuga
    ideas: [1]
  - texto: El selector se ajusta en cada vuelta junto con el clasificador, sin ver nunca las etiquetas de los pacientes que validan.
    ideas: [1]
  - texto: validación anidada
    ideas: [2]
  - texto: Estimo el acierto con un conjunto de prueba reservado.
    ideas: [2]
  - texto: el acierto lo mido con pacientes que aparte y no use para nada
    ideas: [2]
  - texto: Para la estimación uso los folds externos de una validación cruzada anidada, que dan un número honesto.
    ideas: [2]
  - texto: La selección se repite en cada fold, sin ver las etiquetas de validación. La estimación es honesta y la conclusión vale.
    ideas: [1]
  incorrectas:
  - texto: selección antes de partir; CV anidada
    error: seleccionaste con todos los datos
  - texto: Selecciono los genes con los 120 pacientes y después estimo con validación cruzada.
    error: seleccionaste con todos los datos
  - texto: primero filtro con toda la tabla y luego separo un test reservado para medir
    error: seleccionaste con todos los datos
  - texto: La selección se hace una sola vez al principio, con todos los datos, para que los genes sean los mismos en cada fold; después la validación anidada da una estimación honesta.
    error: seleccionaste con todos los datos
  - texto: Fuera del pipeline; estimo con un test reservado.
    error: seleccionaste con todos los datos
  - Dentro del pipeline; estimo con los datos de entrenamiento.
  - seleccion en lazo externo, estimacion en el interno
  - Solo con la validación de cada fold; validación anidada.
  - La selección va en cada fold, y reporto el mejor puntaje de la misma validación con que elegí la cantidad.
  - va en el pipeline, y con el test elijo cuantos genes quedan y estimo el acierto
  - Selección dentro de cada fold y validación anidada, informando el mejor de los folds externos.
  - la seleccion va despues de entrenar y se hace con el conjunto de prueba
  - Da igual dónde vaya la selección, porque no entrena ningún clasificador y entonces no puede sobreajustar; con tan pocos pacientes lo mejor es estimar el acierto con los 120 del ajuste.
  - pruebo con 10, 20 y 50 genes sobre todos los pacientes y me quedo con el accuracy mas alto, que ya es una estimacion honesta
  - Entre 5000 genes, varios coinciden con la etiqueta por azar.
  - conviene estratificar los folds
  - La cantidad de genes es un hiperparámetro.
  - la seleccion va donde corresponde y estimo con datos adecuados
  - folds pipeline test genes fuga
  - texto: creo q la seleccion tiene que ir siempre antes de la validacion cruzada, con toda la tabla, y para el numero final uso un test que separo despues
    error: seleccionaste con todos los datos
  - "La selección se reentrena en cada fold junto con el clasificador, y con eso no hace falta validación anidada ni prueba: alcanza el puntaje de la mejor cantidad."
  - primero guardo un 20% de los pacientes, selecciono los genes mirando esos y despues estimo el acierto con el 80% con el que entrene
  - Pongo el filtro en un pipeline, y el rendimiento lo informo a partir del bucle interior, que es el que eligió la cantidad de genes.
  - texto: Elijo los genes con todas las filas porque son pocas, y dentro de cada fold solo entreno el clasificador; estimo con los folds externos.
    error: seleccionaste con todos los datos
  - Selecciono con todos los pacientes y estimo con validación anidada.
  - En el pipeline, y estimo con el entrenamiento.
- correctas:
  - dentro de cada fold, y estimo con el lazo externo de una cv anidada
  - En el pipeline, solo con train. El número de genes lo elijo por CV y el acierto lo mido en un test que no toqué.
  - seleccion adentro de la cv; nested cv
  - La repito en cada partición usando nada más que los pacientes de entrenamiento, y el acierto sale de pacientes que no intervinieron ni en elegir genes ni en decidir cuántos.
  - en el loop interno, y evaluo con los folds de afuera
  - Como un paso más del pipeline, con doble validación cruzada.
  parciales:
  - texto: La selección va dentro del pipeline, en cada fold.
    ideas: [1]
  incorrectas:
  - Selecciono primero con los 120 y después hago validación cruzada.
  - al principio, y estimo con los de entrenamiento
  - Va dentro del pipeline, y reporto el mejor puntaje de la misma validación con la que elegí cuántos genes quedan.
  - La selección va fuera del pipeline, y estimo con validación anidada.
  - La selección va dentro del pipeline, y estimo con el lazo interno de la validación anidada.
- correctas:
  - Dentro de cada fold; CV anidada.
  - La selección se ajusta dentro de cada fold; un bucle interno elige la cantidad y uno externo estima el acierto.
  - Elijo los genes y cuántos solo con los pacientes de aprender, y mido con otros que no participaron en nada de eso.
  - Pongo el selector en el pipeline, busco k con una validación interna y estimo con los folds de afuera, que no vieron nada. Con 120 pacientes un test fijo sería muy ruidoso.
  - "No se selecciona antes de partir: va en el pipeline, y estimo con un test que no se usó para elegir."
  - SelectKBest en el Pipeline + nested CV.
  - seleccion adentro del pipline y cv anidada
  parciales:
  - texto: La selección tiene que ir adentro del pipeline, de modo que en cada fold se vuelvan a elegir los genes usando únicamente a los pacientes de entrenamiento de esa vuelta.
    ideas: [1]
  - texto: Estimo con validación cruzada anidada.
    ideas: [2]
  - texto: La selección va dentro de cada fold; con qué se estima no me acuerdo.
    ideas: [1]
  incorrectas:
  - Selecciono primero con los 120 pacientes, para aprovechar todos los datos, y después informo la mejor nota de validación cruzada entre las cantidades probadas.
  - Hay que evitar fugas para que la estimación sea honesta.
  - Selección en el pipeline y validación anidada. El acierto que se informa es el del bucle interno.
  - La selección va dentro del pipeline, y estimo con validación anidada, o sea con los mismos folds que eligieron la cantidad.
- correctas:
  - la selección adentro de cada fold, con CV anidada
  - Dentro del pipeline, elijo k por CV y estimo con un test aparte
  - creo que se selecciona solo con train y se estima con los folds externos de una nested CV
  - "En el pipeline: el loop interno prueba 10, 20 o 50 genes y el externo mide el acierto"
  - Selecciono solo con entrenamiento. La cantidad la ajusto en validación. El acierto sale de pacientes que no usé para nada.
  incorrectas:
  - La selección va antes, con todos los pacientes, y estimo con validación anidada.
  - Dentro del pipeline, y estimo con la mejor nota de la misma validación que eligió cuántos genes.
  - "Dentro del pipeline con validación anidada: el bucle externo elige los genes y el interno estima."
