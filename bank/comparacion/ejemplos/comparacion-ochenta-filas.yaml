respuesta:
- correctas:
  - logistica regularizada, por el overfitting
  - Lasso, para evitar el sobreajuste.
  - "Modelo lineal con L2; riesgo: sobreajustar."
  - ridge para q no memorice
  - SVM lineal regularizada, contra la alta varianza.
  - algo simple y penalizado, x el sobreajuste
  - elastic net, no quiero overfitear
  - Empiezo con una regresión logística con regularización, para controlar el sobreajuste.
  - un modelo simple y regularizado porque con p >> n es muy facil sobreajustar
  - Regresión logística con penalización L1, para que no aprenda el ruido de tan pocas filas.
  - arranco con un lineal con mucha regularizacion, el riesgo es el overfitting
  - El peligro es memorizar las 80 filas, así que uso un modelo sencillo con los coeficientes penalizados.
  - "nada de redes: una logistica con ridge, para que no se aprenda el train de memoria"
  - Una SVM de kernel lineal con C chico, para bajar la varianza y que generalice.
  - usaria lasso q ademas selecciona features, asi evito q ajuste perfecto train y falle en test
  - Un baseline lineal regularizado. Quiero evitar que encuentre correlaciones espurias que no se repiten con datos nuevos.
  - para no sobreajustar voy con regresion regularizada l1 o l2
  - Un clasificador poco flexible y con freno en los pesos, para que no separe el entrenamiento por casualidad.
  - regresion logistica con lambda alto, controlo el sobre ajuste
  - Con muchas más columnas que filas hay infinitas soluciones que ajustan perfecto el entrenamiento, así que el riesgo es el sobreajuste. Empiezo con un modelo lineal regularizado y lo uso de referencia.
  - creo que lo mejor es algo bien simple tipo logistica con regularizacion fuerte, xq con 80 datos y 2000 features cualquier cosa compleja te hace overfitting seguro
  - Siempre comenzaría por Ridge o Lasso, eligiendo la penalización por validación cruzada, porque en alta dimensión el modelo tiende a pegarse a la muestra y no generalizar. Después probaría PCA.
  - hay re pocos ejemplos para tantas variables, entonces meto un modelo lineal con castigo a los pesos grandes para que no ande bárbaro en train y mal con casos nuevos
  - "Prefiero aceptar algo de sesgo con un modelo lineal penalizado, ya que lo que quiero controlar es la varianza: con tan pocas observaciones el ajuste cambiaría mucho de una muestra a otra."
  - no me preocupa el subajuste sino el sobreajuste, por eso elijo un modelo de baja complejidad y regularizado, por ejemplo una logistica con L2 dentro de un pipeline
  parciales:
  - texto: regresion logistica regularizada
    ideas: [1]
  - texto: Empiezo con Lasso.
    ideas: [1]
  - texto: un modelo lineal simple con penalizacion L2, que queda de baseline
    ideas: [1]
  - texto: Usaría una SVM lineal con bastante regularización, estandarizando antes y eligiendo C por validación cruzada.
    ideas: [1]
  - texto: el riesgo es el overfitting
    ideas: [2]
  - texto: Quiero controlar el sobreajuste, porque hay muchos más atributos que filas.
    ideas: [2]
  - texto: que memorice los 80 casos y no generalice
    ideas: [2]
  - texto: "Con tan pocos datos el peligro es la varianza alta: aprender ruido."
    ideas: [2]
  incorrectas:
  - logistica regularizada, por el underfitting
  - Lasso, para evitar el subajuste.
  - texto: Empiezo con una regresión logística sin regularización, para controlar el sobreajuste.
    error: elegiste un modelo demasiado flexible
  - texto: un modelo complejo y flexible porque con p >> n es muy facil sobreajustar
    error: elegiste un modelo demasiado flexible
  - texto: Una SVM de kernel RBF con C y gamma altos, para bajar la varianza y que generalice.
    error: elegiste un modelo demasiado flexible
  - Un modelo lineal penalizado, para bajar el sesgo.
  - Ridge para evitar el sobreajuste, porque deja casi todos los coeficientes exactamente en cero.
  - logistica regularizada por el overfitting, y elijo lambda mirando el test
  - Como hay más filas que atributos, uso un lineal regularizado contra el sobreajuste.
  - texto: Empezaría con una red neuronal profunda, porque con 2000 atributos hace falta mucha capacidad para captar todas las interacciones, y el riesgo que quiero controlar es que el modelo se quede corto.
    error: elegiste un modelo demasiado flexible
  - texto: un arbol de decision sin podar, que elige solo las variables importantes y ademas no necesita escalar, asi que con tantas columnas siempre evita el overfitting
    error: elegiste un modelo demasiado flexible
  - texto: knn con k=1, para no sobreajustar
    error: elegiste un modelo demasiado flexible
  - Regresión lineal común por mínimos cuadrados, ya que los modelos lineales no pueden sobreajustar por más columnas que tengan.
  - PCA reduce la dimensión sin mirar la etiqueta.
  - con pocos datos la validacion cruzada aprovecha mejor las filas
  - hay mas incognitas que ecuaciones
  - Elijo el modelo más adecuado para controlar el riesgo.
  - texto: gradient boosting con muchos arboles, q es el q mejor anda
    error: elegiste un modelo demasiado flexible
  - modelo filas atributos sesgo riesgo
  - Con una red profunda, para controlar el sobreajuste.
  - Una logística con L1, por el subajuste.
- correctas:
  - lineal con lasso, por el overfitting
  - Una SVM lineal bien regularizada; con p ≫ n el peligro es la varianza.
  - logistica con L2 para no sobreajustar
  - Arrancaría con algo simple y penalizado, tipo ridge, porque con tantas columnas y tan pocas filas cualquier modelo flexible se aprende el ruido.
  - "elastic net. riesgo: memorizar"
  - Modelo lineal regularizado, para no agarrar correlaciones espurias que no generalicen.
  parciales:
  - texto: Con una regresión logística con L1.
    ideas: [1]
  incorrectas:
  - Una red profunda, para evitar el subajuste.
  - Con kNN, porque funciona muy bien con muchas dimensiones y así controlo el sesgo.
  - Con una regresión logística sin regularizar, para controlar el sobreajuste.
  - Con una regresión logística regularizada, para controlar el subajuste.
- correctas:
  - Lineal regularizado; evitar sobreajuste.
  - Empiezo con un modelo lineal con penalización L1 o L2, porque con más atributos que filas el riesgo es la varianza alta.
  - Con algo muy simple, una suma de las columnas con los pesos frenados, para que no se aprenda de memoria esos pocos casos.
  - Con tan pocas filas cualquier cosa flexible memoriza, así que iría con una logística con Lasso para controlar el sobreajuste. De paso deja muchos coeficientes en cero y se interpreta mejor.
  - "Una red no: una SVM lineal bien regularizada, porque el peligro es sobreajustar."
  - "p >> n: logistic regression con L2, contra el overfitting."
  - logistica regularisada p no sobreajustar
  parciales:
  - texto: Empezaría con una regresión logística con penalización L1, estandarizando antes los atributos y eligiendo la fuerza de la penalización con validación cruzada estratificada.
    ideas: [1]
  - texto: El riesgo a controlar es el sobreajuste.
    ideas: [2]
  - texto: Una logística con Ridge; no me acuerdo cuál era el riesgo.
    ideas: [1]
  incorrectas:
  - Con dos mil atributos el problema es muy complejo, así que empiezo con una red profunda de varias capas, para controlar el riesgo de quedarme corto de capacidad.
  - Probaría varios modelos y vería cuál anda mejor.
  - Una logística regularizada, para controlar el sobreajuste. La regularización baja el sesgo.
- correctas:
  - un modelo lineal con regularización, por el overfitting
  - Logística con lasso, quiero evitar que memorice con tan pocos datos
  - creo que una SVM lineal, para controlar la varianza
  - Algo simple tipo ridge, porque con 2000 columnas y 80 filas cualquier cosa flexible ajusta ruido
  - Arranco con logística penalizada. Hay muchos más atributos que ejemplos. El peligro es sobreajustar.
  parciales:
  - texto: empezaría con una logística con L1
    ideas: [1]
  incorrectas:
  - Con una logística regularizada, para controlar el subajuste.
  - Con una red profunda, que maneja muchos atributos, para controlar el sobreajuste.
  - Con una regresión logística sin regularizar, porque al ser lineal no puede sobreajustar.
