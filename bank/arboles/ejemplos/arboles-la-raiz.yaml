respuesta:
- correctas:
  - los árboles tienen varianza alta
  - "Es inestable: otra muestra, otra raíz."
  - con otros datos puede ganar otro atributo
  - Pocas filas distintas pueden cambiar todo el árbol.
  - son muy sensibles a la muestra
  - high variance, la raiz cambia al remuestrear
  - cambia mucho de una muestra a otra, es inestable
  - "Un árbol tiene mucha varianza: un pequeño cambio en los datos puede modificar la raíz y todo lo de abajo."
  - si dos atributos estan casi empatados sacas un par de filas y gana el otro
  - La raíz depende de la muestra que tocó; con otra podría elegirse una variable diferente.
  - los arboles son re inestables, cambias un poco el train y sale otro arbol
  - No es un hallazgo firme sino el ganador en esos datos, y con un bootstrap puede no repetirse.
  - tienen bajo sesgo y alta varianza asi q el primer split no es confiable
  - Su estructura varía mucho ante perturbaciones mínimas del dataset; además por eso se usa bagging.
  - creo que no xq con features correlacionadas a veces queda una arriba y a veces otra segun los datos
  - "Es un modelo poco robusto al muestreo: el primer corte puede deberse al ruido de esas observaciones."
  - alcanza con agregar o quitar algunos ejemplos para que el nodo inicial sea otro
  - Reentrenado con otro subconjunto, el árbol no siempre empieza por el mismo atributo.
  - al reves, el arbol es muy volatil y depende un monton de los datos de entrenamiento
  - Cuando dos cortes tienen Δ parecida, unas pocas filas deciden cuál queda en la raíz, y el resto del árbol hereda esa decisión. Antes de informarlo habría que ver si se repite al remuestrear.
  - si entrenas con la mitad de los datos te puede dar edad arriba de todo y con la otra mitad ingreso, los arboles tienen mucha varianza asi q no podes sacar conclusiones de eso
  - "Los árboles de decisión se caracterizan por su inestabilidad: muestras ligeramente distintas de la misma población pueden producir árboles muy diferentes, incluso desde la primera división."
  - justamente el problema de un arbol solo es que es fragil, se mueve un poquito el dataset y se arma distinto en cascada, por eso existe random forest que promedia muchos
  - Que un atributo haya quedado en la raíz solo indica que tuvo la mayor ganancia en esta muestra, quizá por muy poco. En otra el orden puede invertirse.
  - no es firme pq la varianza del modelo es grande, hacés cross validation y en cada fold te puede aparecer una raiz distinta
  incorrectas:
  - los árboles tienen varianza baja
  - "Es estable: otra muestra, misma raíz."
  - texto: los árboles tienen sesgo alto
    error: confundiste sesgo con varianza
  - texto: tienen alto sesgo y baja varianza asi q el primer split no es confiable
    error: confundiste sesgo con varianza
  - texto: "Un árbol tiene mucho sesgo: un pequeño cambio en los datos puede modificar la raíz y todo lo de abajo."
    error: confundiste sesgo con varianza
  - Pocas filas distintas cambian las hojas, pero nunca la raíz.
  - texto: Es inestable, porque el atributo de la raíz se elige al azar.
    error: creíste que la raíz se sortea
  - tiene varianza alta y la raiz puede cambiar, por eso se usa bagging que le baja el sesgo
  - Otra muestra puede dar otra raíz, aunque dejándolo crecer más el árbol se vuelve estable.
  - cambia mucho con la muestra, ademas cambia de raiz si estandarizas los atributos
  - texto: El algoritmo sortea el atributo con el que empieza y recién en los niveles siguientes usa la impureza, por lo que la raíz no aporta ninguna información sobre los datos.
    error: creíste que la raíz se sortea
  - texto: en la raiz siempre queda el atributo que tiene mayor varianza, o sea el de valores mas dispersos, y eso depende de las unidades y no de que sea importante de verdad
    error: confundiste de qué es la varianza
  - texto: La varianza alta de un árbol significa que los valores de los atributos están muy dispersos dentro de cada hoja, y por eso no se puede confiar en el corte de la raíz.
    error: confundiste de qué es la varianza
  - texto: la raiz es simplemente la primera columna del dataset
    error: creíste que la raíz se sortea
  - Los atributos importantes están en las hojas; la raíz es el menos relevante.
  - texto: creo que no xq los arboles subajustan siempre
    error: confundiste sesgo con varianza
  - texto: Porque los datos tienen varianza alta, no el modelo.
    error: confundiste de qué es la varianza
  - la raiz se elige con el test asi que no vale
  - La poda elimina la raíz, por eso no conviene informarla.
  - La raíz es el corte con mayor reducción de impureza.
  - los arboles son faciles de interpretar y de dibujar
  - Que un atributo sirva para predecir no implica que sea la causa de la respuesta; para afirmar causalidad haría falta un experimento o supuestos adicionales.
  - no es un hallazgo firme
  - El atributo de la raíz no se puede informar así como una conclusión segura.
  - pensa en dos atributos con delta casi igual
  - hay que tener cuidado con eso y analizarlo mejor antes de decir algo
  - raiz muestra sesgo varianza atributo
  - la raíz se elige al azar.
  - es inestable porque la raíz se elige al azar.
  - El árbol corta un atributo por vez y arma rectángulos. El bosque promedia muchos árboles distintos.
- correctas:
  - los arboles son inestables
  - Cambiás unas pocas filas y la raíz puede ser otra variable.
  - tienen mucha varianza
  - si hay dos atributos casi empatados gana uno u otro por azar del muestreo, y eso arrastra toda la estructura. Habría que ver si se repite con bootstrap.
  - son muy sensibles a los datos de train, por eso existe bagging
  - con otra muestra te puede salir un árbol totalmente distinto.
  incorrectas:
  - el atributo de la raíz se elige al azar.
  - los atributos importantes son los de las hojas
  - Que esté en la raíz no implica causalidad, solo muestra que está correlacionado con la etiqueta.
  - Un árbol tiene sesgo alto, por eso con otra muestra cambia el corte.
  - "un árbol tiene varianza baja: con otra muestra puede ganar otro corte"
- correctas:
  - "Los árboles tienen alta varianza: un cambio chico en los datos puede cambiar el primer corte y toda la estructura."
  - cambiás unos pocos casos y puede arrancar con otra pregunta y salir todo distinto.
  - si hay dos atributos casi empatados alcanza con sacar unas filas para que gane el otro, y como es voraz eso se arrastra hacia abajo. Justamente esa inestabilidad es la que aprovecha bagging.
  - "No es nada firme: con otra muestra la raíz puede ser otra."
  - un tree es high variance, con otro bootstrap puede cambiar el root split.
  - tiene mucha variansa, cambias los datos y cambia la rais
  incorrectas:
  - el atributo de la raíz se elige al azar para arrancar; los atributos realmente importantes son los que aparecen abajo, cerca de las hojas.
  - la raíz es solo el primer corte del árbol.
  - "Un árbol tiene sesgo alto: con otra muestra gana el mismo corte."
  - Un árbol tiene varianza alta y con otra muestra puede cambiar la raíz. Dejarlo crecer más lo estabiliza.
  - Un árbol tiene varianza baja, así que con otra muestra puede ganar otro corte y cambiar todo.
- correctas:
  - los árboles son inestables, cambiás un poco los datos y cambia la raíz
  - tienen mucha varianza, dependen mucho de la muestra
  - creo que con otros datos de train puede salir un árbol totalmente distinto
  - si dos atributos están casi empatados sacás tres filas y gana el otro
  - Un árbol es muy sensible a los datos. El primer corte puede variar y arrastra a todos los demás.
  incorrectas:
  - el atributo más importante está en las hojas
  - Un árbol tiene sesgo alto y varianza baja, por eso cambia con cada muestra
  - cambia mucho porque el atributo de la raíz se sortea al azar sin mirar la impureza
  - tiene varianza alta, así que conviene dejarlo crecer más para que se estabilice
