respuesta:
- correctas:
  - corta hasta que cada hoja es pura
  - "Memoriza: una hoja por fila."
  - puede aislar cada punto en su hoja
  - Se aprende el ruido de memoria.
  - sigue dividiendo hasta separar todos los casos
  - filas distintas siempre se separan con algun umbral
  - Sin freno, parte hasta impureza cero.
  - Sin límites, el árbol sigue cortando hasta dejar todas las hojas puras, aunque tengan un solo caso.
  - memoriza los datos, no necesita ningun patron xq puede darle una hoja a cada fila
  - Como no hay filas repetidas, siempre existe un corte que distingue a dos de distinta clase.
  - hace splits hasta que cada ejemplo queda solo y le copia la etiqueta, overfitting total
  - "No es que encuentre señal: encierra cada observación en su propia caja y repite su clase."
  - funciona como una tabla que guarda cada fila con su label, sea random o no
  - Crece hasta que ningún nodo mezcla clases; además, en datos nuevos acertaría como el azar.
  - creo q si pq se ramifica todo lo necesario hasta tener hojas de una sola clase
  - En el peor caso arma n hojas para n filas y acierta todas.
  - tiene capacidad para memorizar cualquier asignacion de etiquetas, da igual q sean al azar
  - Con profundidad ilimitada particiona el espacio hasta individualizar cada muestra.
  - no para hasta que el gini es 0 en todas las hojas, entonces no erra ninguna
  - Dos filas distintas difieren en algún atributo, así que un umbral puede separarlas. Repitiendo eso se llega a hojas puras, y cada fila de entrenamiento recibe su propia etiqueta.
  - al arbol no le importa si las etiquetas tienen sentido, va preguntando y preguntando hasta que cada dato queda solito y ahi le pega seguro, es pura memoria
  - "Un árbol sin restricciones tiene sesgo bajo y varianza alta: puede subdividir hasta obtener regiones homogéneas y memorizar incluso ruido puro. Ese error cero no dice nada sobre la generalización."
  - lo unico que lo podria frenar son dos filas iguales con distinta clase, como no hay sigue partiendo hasta que todas las hojas quedan puras y en train da 100%
  - Mientras un nodo tenga casos de clases diferentes, el algoritmo lo vuelve a dividir. Al final cada hoja contiene una única clase y la predicción coincide con todas las etiquetas.
  - sobreajusta a mas no poder, le arma una regla a medida a cada registro del entrenamiento asi que los clasifica todos bien por mas q sean inventados
  incorrectas:
  - corta hasta que cada hoja es impura
  - texto: "Generaliza: una hoja por patrón."
    error: creíste que encontró un patrón
  - filas identicas siempre se separan con algun umbral
  - texto: "No es que encierre cada observación en su caja: encuentra la señal de los datos."
    error: creíste que encontró un patrón
  - Sin freno, parte hasta impureza máxima.
  - texto: hace splits hasta que cada ejemplo queda solo, underfitting total
    error: confundiste sesgo con varianza
  - Memoriza con hojas puras, y por eso también tendrá error cero en test.
  - texto: corta hasta dejar una fila por hoja xq tiene sesgo alto y varianza baja
    error: confundiste sesgo con varianza
  - Sigue cortando hasta hojas puras, incluso si hay filas idénticas con etiquetas distintas.
  - le da una hoja a cada fila, ademas con max_depth=1 pasaria siempre lo mismo
  - texto: El árbol es tan flexible que descubre la relación oculta entre los atributos y las etiquetas, aun cuando fueron sorteadas, y gracias a ese patrón puede predecir bien casos nuevos.
    error: creíste que encontró un patrón
  - texto: un arbol sin limites tiene muchisimo sesgo y casi nada de varianza, entonces le da lo mismo que etiquetas le pongas y siempre termina con error cero en entrenamiento
    error: confundiste sesgo con varianza
  - Durante el entrenamiento el árbol detecta cuáles etiquetas están mal puestas y las cambia por la clase mayoritaria, de modo que al final no queda ningún error por contar.
  - texto: siempre hay un patron real para aprender
    error: creíste que encontró un patrón
  - Porque la poda elimina todos los errores.
  - creo que descarta las filas que no puede clasificar bien
  - Con etiquetas al azar los errores se compensan y el promedio da cero.
  - predice siempre la clase mayoritaria del dataset y con eso acierta todo
  - Prueba todos los umbrales y un solo corte alcanza para separar las clases.
  - En test acertaría como el azar.
  - el error de entrenamiento no sirve para medir que tan bien generaliza
  - Para evitar árboles demasiado grandes se puede limitar la profundidad, exigir un mínimo de casos por hoja o podar, eligiendo esos valores con validación cruzada.
  - llega a error cero igual
  - Si no hay dos filas con los mismos atributos, el error de entrenamiento es cero aunque se sorteen.
  - hay que pensar cuando deja de cortar un arbol al que nadie frena
  - Es una propiedad que tienen los árboles cuando no se les ponen límites.
  - etiquetas azar hojas error entrenamiento ruido
  - encuentra el patrón real.
  - los árboles no necesitan escalado.
  - memoriza y por eso generaliza bien.
- correctas:
  - puede partir hasta dejar una fila por hoja.
  - "memoriza: como todas las filas son distintas siempre hay un corte que las separa"
  - Sin max_depth crece hasta que cada hoja tenga una sola clase. En test va a andar como el azar.
  - No necesita ningún patrón, le arma una regioncita a cada ejemplo con su etiqueta.
  - es overfitting puro, tiene capacidad para aprenderse cada caso de memoria.
  - solo frena cuando la impureza es 0 en todas las hojas
  incorrectas:
  - encuentra el patrón real escondido en el sorteo.
  - el error de Bayes es cero
  - La poda saca las filas que quedan mal clasificadas.
  - llega a error cero en entrenamiento
  - Sigue cortando hasta que todas las hojas son puras, y por eso generaliza bien.
  - "Sigue cortando hasta que todas las hojas tienen impureza máxima: memoriza."
- correctas:
  - memoriza cada fila.
  - Sin restricciones divide hasta obtener hojas puras, si es necesario con una observación cada una.
  - puede seguir preguntando hasta dejar cada caso solito en su casillero, y ahí repite la respuesta que traía.
  - Como dos filas cualesquiera difieren en algo, siempre hay un corte que las separa, y sigue hasta que ninguna hoja mezcla clases. En datos nuevos, claro, va a andar como tirar una moneda.
  - "No necesita que haya un patrón: le alcanza con aislar cada fila en una hoja."
  - splitea hasta Gini = 0 en cada leaf, puro overfitting.
  - corta y corta asta q cada hoja qeda pura, se lo aprende d memoria
  incorrectas:
  - el árbol es tan flexible que descubre la regla oculta con que se hizo el sorteo, y por eso también va a acertar con las filas nuevas.
  - El error de entrenamiento se mide sobre las mismas filas con que se ajustó.
  - "Sigue cortando hasta que todas las filas quedan en una sola hoja: memoriza."
  - corta hasta tener hojas puras y memoriza. Es un caso típico de sesgo alto.
  - Corta hasta que todas las hojas son puras, o sea con Gini máximo, y memoriza.
- correctas:
  - puede hacer una hoja por fila y memorizar todo
  - divide hasta que cada hoja tenga una sola clase
  - como las filas son distintas siempre hay un corte que las separa
  - con 100 filas arma hasta 100 hojas y acierta todas, aunque en test sea azar
  - Sin tope de profundidad aísla cada ejemplo. Se aprende el ruido de memoria.
  incorrectas:
  - los árboles son robustos al ruido
  - corta hasta que las hojas son puras, por eso también acierta en datos nuevos
  - el árbol descubre la relación real entre los atributos y las etiquetas sorteadas
  - sigue cortando hasta maximizar la impureza de todas las hojas
