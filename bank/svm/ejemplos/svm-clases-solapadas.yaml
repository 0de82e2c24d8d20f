respuesta:
- correctas:
  - el margen blando permite violaciones
  - Con holguras siempre hay solución.
  - soft margin tolera errores pagando C
  - Se usa margen blando.
  - para eso estan las variables de slack
  - Admite puntos mal clasificados, con penalización.
  - solo falla el margen duro, el blando no
  - La SVM de margen blando admite puntos que violan el margen y los penaliza con C.
  - no hace falta kernel, con soft margin deja algunos puntos del lado equivocado y listo
  - Cada punto recibe una holgura ξ, de modo que el problema lineal tiene solución aunque haya solapamiento.
  - eso pasa con hard margin, el blando acepta errores a cambio de un costo
  - Se puede seguir con una recta, tolerando algunas clasificaciones erróneas que se cobran en el objetivo.
  - minimizas 1/2||w||² + C por la suma de las xi y eso se resuelve aunque se mezclen las clases
  - La pérdida hinge castiga las violaciones sin prohibirlas; además, el kernel es para fronteras curvas.
  - creo q con un C finito la svm lineal se banca que haya puntos adentro del margen o mal
  - "No necesita separar perfecto: relaja las restricciones y paga por cada infracción."
  - existe la version de margen suave que siempre encuentra un hiperplano permitiendo errores
  - Basta con permitir que algunas observaciones crucen el margen, regulando con C cuánto cuesta.
  - la lineal funciona igual si usas margen blando, que deja pasar los solapados con una multa
  - Lo que no tiene solución con clases solapadas es el margen duro. El blando agrega variables de holgura y busca el mejor compromiso entre un margen ancho y pocas violaciones.
  - no es obligatorio pasar a un kernel, podes dejar que la recta le erre a algunos y cobrarle a cada uno segun cuanto se paso, q es lo que hace el parametro C
  - "La formulación habitual no exige separabilidad: los puntos pueden invadir el margen o quedar mal clasificados a cambio de una penalización, por lo que siempre existe un óptimo."
  - en la practica casi todos los datasets se solapan y la svm lineal anda igual xq es de margen blando, algunos quedan mal y suman al costo pero solucion hay
  - Un kernel conviene cuando la frontera adecuada es curva. Para el solapamiento alcanza con flexibilizar el margen mediante holguras, que absorben los puntos que no se pueden separar.
  - si hay solucion, le metes las xi a las restricciones y entonces los datos q quedan mezclados ya no rompen el problema, solo lo encarecen un poco
  incorrectas:
  - texto: el margen duro permite violaciones
    error: confundiste margen blando con margen duro
  - texto: Se usa margen duro.
    error: confundiste margen blando con margen duro
  - texto: solo falla el margen blando, el duro no
    error: confundiste margen blando con margen duro
  - texto: La SVM de margen duro admite puntos que violan el margen y los penaliza con C.
    error: confundiste margen blando con margen duro
  - La SVM de margen blando admite puntos que violan el margen y los penaliza con γ.
  - texto: no hace falta kernel, con soft margin no deja ningun punto del lado equivocado y listo
    error: creíste que la SVM lineal separa cualquier conjunto
  - texto: El margen blando permite violaciones, y con C grande termina separando todo sin errores.
    error: creíste que la SVM lineal separa cualquier conjunto
  - se usan holguras, que dejan pasar los errores sin ningun costo en el objetivo
  - Con margen blando hay solución, porque además la frontera se curva en la zona solapada.
  - el soft margin tolera errores, y cuanto mas alto el C mas errores tolera
  - texto: Una SVM lineal siempre encuentra un hiperplano que separa perfectamente las dos clases, aunque se solapen, porque prueba todas las orientaciones posibles hasta dar con la correcta.
    error: creíste que la SVM lineal separa cualquier conjunto
  - texto: lo que hace la svm es borrar del dataset los puntos que se solapan, los toma como ruido, y con los que quedan ya puede trazar la recta de margen maximo
    error: creíste que la SVM lineal separa cualquier conjunto
  - "No hace falta un kernel porque el solapamiento desaparece al estandarizar los atributos: una vez que están en la misma escala, las clases vuelven a ser linealmente separables."
  - con un kernel tampoco hay solucion
  - Alcanza con subir γ en la SVM lineal para que separe las clases.
  - creo que hay que pasar a un arbol xq ninguna svm sirve con clases solapadas
  - texto: Cualquier conjunto es linealmente separable.
    error: creíste que la SVM lineal separa cualquier conjunto
  - se arregla juntando mas datos hasta que las clases dejen de solaparse
  - texto: El margen blando es el que exige separar todo, así que hay que usar el otro.
    error: confundiste margen blando con margen duro
  - Un kernel permite fronteras no lineales.
  - la svm lineal es mas rapida de entrenar y mas facil de interpretar que la rbf
  - Cuando las clases se solapan, ningún clasificador puede acertar todos los casos nuevos, porque hay una parte del error que es irreducible y viene de los propios datos.
  - si existe solucion
  - Aunque las dos clases se solapen, no es obligatorio pasar a un kernel.
  - hay que pensar para que estan las xi en la funcion objetivo
  - Hay otras maneras de resolverlo ajustando un poco el modelo.
  - solapamiento kernel lineal margen solucion
  - una recta siempre separa dos clases.
  - la SVM descarta los puntos que se solapan.
  - el kernel deja puntos mal clasificados
  - para eso esta el margen duro, que tolera puntos mal clasificados
  - "Si cae dentro del margen paga igual: la pérdida se anula recién en el borde del margen."
- correctas:
  - para eso está el margen blando.
  - con variables de holgura se permiten errores y siempre hay solucion
  - Eso pasa solo con hard margin; la soft margin deja puntos del lado equivocado pagando un costo.
  - Se toleran violaciones, reguladas por C, y la frontera sigue siendo lineal.
  - la hinge se puede minimizar aunque los datos no sean separables.
  - soft margin
  incorrectas:
  - el margen duro siempre encuentra solución.
  - basta con estandarizar
  - La SVM borra los puntos solapados antes de entrenar.
  - El margen duro permite violaciones y las penaliza con C.
  - El margen blando prohíbe las violaciones y las penaliza con γ.
- correctas:
  - existe el margen blando.
  - Con variables de holgura la SVM lineal admite violaciones del margen y siempre tiene solución.
  - se puede dejar que algunos puntos queden del lado equivocado pagando una multa.
  - el que no tiene solución es el margen duro; el blando deja errores y C regula cuánto cuestan. El kernel es para cuando la frontera es curva.
  - "No hace falta kernel: alcanza con tolerar errores usando margen blando."
  - soft margin con slack ξ_i ≥ 0.
  - con margen blando se permiten erorres
  incorrectas:
  - La SVM lineal borra antes los puntos solapados y aplica margen duro a los que quedan, así que siempre separa sin errores.
  - Los kernels son más caros de calcular.
  - El margen blando permite violaciones. Cuanto mayor es C, más violaciones tolera.
  - El margen blando permite violaciones y las penaliza con gamma.
- correctas:
  - se usa soft margin
  - con variables de holgura admite puntos mal clasificados
  - eso pasa solo con margen duro, el blando tolera errores
  - Dejás que algunos crucen pagando C y sigue habiendo una recta óptima
  - No hace falta kernel. La SVM lineal puede aceptar violaciones penalizándolas.
  incorrectas:
  - alcanza con escalar los datos
  - el margen blando permite violaciones, así que separa las clases sin ningún error.
  - la SVM lineal descarta los puntos solapados y no los usa como vectores de soporte.
