respuesta:
- correctas:
  - todos iguales, la varianza no baja
  - Idénticos; misma varianza.
  - 100 copias, varianza igual a la de uno
  - ρ = 1, son iguales y queda σ²
  - Salen clonados y la varianza no cambia.
  - el mismo arbol repetido, no reduce varianza
  - calcados, variance sin cambios
  - Salen todos idénticos, así que el promedio tiene la misma varianza que un solo árbol.
  - son todos iguales xq el algoritmo es determinista, y la varianza queda igual
  - Quedan perfectamente correlacionados, uno igual al otro, y la varianza sigue siendo σ².
  - te da cien veces el mismo arbol y no ganas nada de varianza
  - "La varianza no se divide por 100: se mantiene, porque los árboles son copias exactas."
  - mismos datos mismos cortes, entonces promediar no achica la varianza
  - No hay ninguna diversidad entre ellos; la varianza es la de un árbol individual.
  - salen identicos, con rho 1 la formula da sigma cuadrado para cualquier B
  - Los cien coinciden y su promedio es ese mismo árbol, con igual variabilidad.
  - no hay reduccion de varianza pq son todos el mismo
  - Resultan indistinguibles, de modo que la varianza ni sube ni baja.
  - quedan igualitos y el ensamble es tan inestable como uno solo
  - Sin bootstrap ni sorteo de atributos, el algoritmo construye siempre el mismo árbol. Promediar cien copias devuelve ese árbol, por lo que la varianza es exactamente la misma que con uno solo.
  - creo que salen todos iguales porque no hay nada de azar, y entonces no hay errores distintos que se cancelen y la varianza se queda como estaba
  - Los árboles son réplicas con correlación 1. En ρσ² + (1−ρ)σ²/B el segundo término se anula y queda σ²; además se gastó cien veces más cómputo para nada.
  - van a ser identicos, y ojo que eso no hace la varianza cero, si cambias el train cambian los cien juntos asi que es la misma que la de un arbol
  - Cada uno elige los mismos atributos y umbrales, así que predicen lo mismo. La varianza del conjunto no disminuye en absoluto respecto de la de un único árbol.
  - es lo mismo que entrenar uno y hacerle copy paste, los arboles no se diferencian en nada y la varianza sigue igual de alta que antes
  parciales:
  - texto: salen todos iguales
    ideas: [1]
  - texto: Los cien árboles son idénticos, porque el algoritmo es determinista y ve los mismos datos.
    ideas: [1]
  - texto: son copias del mismo arbol, con correlacion 1
    ideas: [1]
  - texto: Como no hay bootstrap ni sorteo de atributos, todos eligen los mismos cortes en el mismo orden y terminan siendo exactamente el mismo árbol.
    ideas: [1]
  - texto: la varianza no baja
    ideas: [2]
  - texto: La varianza del promedio queda igual que la de un solo árbol.
    ideas: [2]
  - texto: sigue siendo sigma cuadrado, no ganas nada
    ideas: [2]
  - texto: No hay ninguna reducción de varianza respecto de uno solo.
    ideas: [2]
  incorrectas:
  - texto: todos iguales, la varianza baja
    error: aplicaste σ²/B sin independencia
  - texto: Salen todos idénticos, así que el promedio tiene la varianza de un solo árbol dividida por 100.
    error: aplicaste σ²/B sin independencia
  - texto: Los árboles salen iguales, pero promediar siempre reduce la varianza según σ²/B, de modo que con cien árboles queda cien veces menor que la de un árbol individual.
    error: aplicaste σ²/B sin independencia
  - texto: son todos iguales entonces la varianza es cero
    error: aplicaste σ²/B sin independencia
  - texto: Distintos; misma varianza.
    error: creíste que salen distintos sin azar
  - texto: Cada árbol sale diferente porque el entrenamiento de un árbol es inestable por naturaleza, y al promediar los cien sus errores se cancelan y la varianza disminuye bastante.
    error: creíste que salen distintos sin azar
  - texto: salen parecidos pero no iguales y la varianza baja un poco
    error: creíste que salen distintos sin azar
  - Salen clonados y la varianza aumenta.
  - ρ = 0, son iguales y queda σ²
  - 100 copias, varianza cien veces la de uno
  - Idénticos y con la misma varianza, pero el sesgo baja al promediarlos.
  - salen iguales y la varianza no cambia, aunque con 1000 arboles ya empezaria a bajar
  - creo que salen todos iguales y la varianza queda igual, que es lo mismo que pasa en un bagging comun porque el bootstrap tampoco los hace distintos
  - Cada árbol corrige al anterior, y la varianza queda igual.
  - el bootstrap deja afuera un 37% de las filas
  - Un árbol completo tiene poco sesgo y mucha varianza.
  - En un random forest se sortean las filas y también los atributos de cada corte para diversificar los árboles.
  - hay q poner el rho que corresponde en la formula
  - arboles, promedio, varianza, tabla
  - Salen iguales y la varianza se divide por 100.
  - Salen distintos y la varianza baja.
  - Salen iguales y la varianza es cero.
- correctas:
  - identicos, la varianza queda igual
  - Son 100 copias del mismo árbol, así que el promedio es ese árbol y no ganás nada en varianza.
  - ρ=1 porque son el mismo arbol, entonces Var = σ²
  - "El algoritmo es determinista: mismos datos, mismo resultado. No hay errores distintos que se cancelen y la varianza es la de uno solo."
  - todos iguales y no se reduce
  - Clonados. La varianza ni sube ni baja, para eso hace falta el bootstrap.
  parciales:
  - texto: Salen todos exactamente iguales.
    ideas: [1]
  incorrectas:
  - Salen parecidos y la varianza se divide por 100.
  - salen iguales asi que la varianza es cero
  - Cada uno sobreajusta a su manera porque ve todos los datos, y al promediarlos la varianza aumenta respecto de uno solo.
  - Salen todos iguales, con correlación 0, así que la varianza no baja.
  - Salen todos distintos, con correlación 1, y la varianza no baja.
- correctas:
  - Los árboles resultan idénticos, perfectamente correlacionados, y el promedio tiene la misma varianza que uno solo.
  - Son cien copias del mismo, así que el resultado es tan inestable como con uno.
  - Como el algoritmo es determinista y los datos son los mismos, te sale cien veces el mismo árbol, y promediarlo no cambia nada la varianza. Justamente para eso bagging sortea las filas.
  - "La varianza no se divide por 100: queda igual, porque todos los árboles son el mismo."
  - Son clones, ρ = 1, entonces Var = σ², como un single tree.
  - salen todos iguale y la varinza no cambia
  parciales:
  - texto: Como no hay nada aleatorio, cada árbol encuentra el mismo mejor corte en la raíz, después los mismos en los hijos y así hasta las hojas, de modo que salen los cien idénticos.
    ideas: [1]
  - texto: La varianza queda igual que con uno solo.
    ideas: [2]
  - texto: Salen iguales; de la varianza no me acuerdo.
    ideas: [1]
  incorrectas:
  - Cada árbol encuentra cortes distintos porque explora otra parte de la tabla, y al promediar cien modelos independientes la varianza queda dividida por cien.
  - Eso no es bagging, y además tarda cien veces más.
  - Salen con correlación 1, todos distintos, así que la varianza baja.
  - Salen todos iguales y la varianza no baja. Lo que sí baja al promediar es el sesgo.
- correctas:
  - son idénticos y la varianza queda igual que con uno
  - te da 100 copias del mismo árbol, no se reduce nada la varianza
  - me parece que salen todos lo mismo, entonces la varianza no cambia
  - Iguales, rho=1, y la fórmula da sigma² como con un árbol solo
  - Sin azar el algoritmo arma siempre el mismo árbol. Promediarlos es como tener uno. Misma varianza.
  parciales:
  - texto: salen los 100 árboles idénticos
    ideas: [1]
  incorrectas:
  - Salen todos iguales, con correlación 1, así que la varianza se divide por 100.
  - Salen todos iguales, por eso la varianza del promedio es cero.
  - Salen independientes, con correlación 0, y la varianza no baja.
