respuesta:
- correctas:
  - lo que baja es la varianza
  - Reduce varianza, no sesgo.
  - achica la variance, el bias queda igual
  - El voto disminuye la varianza.
  - es por la varianza
  - bagging varianza; el sesgo lo baja boosting
  - Cancela errores propios de cada muestra.
  - Supera a un único árbol porque el voto reduce la varianza; el sesgo queda igual.
  - el sesgo es el mismo q el de un arbol, lo q mejora es la varianza
  - Al promediar se compensan los errores que cambian de un árbol a otro, no los que todos comparten.
  - los arboles completos ya tienen poco sesgo, el bagging les saca varianza
  - No achica el sesgo sino la variabilidad del modelo frente a la muestra de entrenamiento.
  - gana xq es mas estable, depende menos de los datos q le tocaron
  - La ventaja viene de atenuar el sobreajuste, es decir, la varianza de los árboles.
  - promediar baja la variansa hasta rho sigma cuadrado, no toca el sesgo
  - El promedio tiene la misma esperanza que un árbol, pero menor varianza.
  - cada arbol aprende un ruido distinto y votando se cancela, eso es varianza
  - Combinar árboles inestables recorta la varianza y deja intacto el error sistemático.
  - "mejora pero por otra razon: menos varianza"
  - Un árbol completo tiene poco sesgo y mucha varianza. Al votar entre muchos entrenados con muestras bootstrap se reduce la varianza, mientras que el sesgo, común a todos, se mantiene.
  - creo que esta al reves, el voto no arregla lo que todos hacen mal, lo que hace es tapar los errores al azar de cada arbol, o sea baja la varianza
  - Los árboles están idénticamente distribuidos, así que el sesgo del ensamble es el de uno solo. La mejora se debe a la caída de la varianza, que además es mayor cuanto menos correlacionados estén.
  - un arbol solo cambia un monton si le cambias un poco los datos, y el bagging lo que hace es sacarle esa inestabilidad promediando, el sesgo sigue mas o menos igual
  - Es cierto que suele superarlo, pero el componente que disminuye es la varianza. Para atacar el sesgo habría que usar boosting, que suma árboles en secuencia.
  - bagging siempre apunta a la varianza, junta muchos modelos que overfitean cada uno a su manera y el resultado es mas parejo, pero no menos sesgado
  - El bagging baja la varianza y el boosting baja el sesgo.
  - Completos tienen poco sesgo, y su varianza la baja el promedio.
  incorrectas:
  - texto: Reduce sesgo, no varianza.
    error: confundiste sesgo con varianza
  - texto: la varianza es la misma q la de un arbol, lo q mejora es el sesgo
    error: confundiste sesgo con varianza
  - texto: El voto reduce tanto el sesgo como la varianza, porque al combinar muchos árboles se corrigen también los errores sistemáticos que todos comparten, y por eso la mejora es tan grande.
    error: confundiste sesgo con varianza
  - texto: lo que baja es el ruido irreducible
    error: creíste que el voto baja el ruido irreducible
  - texto: Supera a un único árbol porque al votar se elimina el error irreducible de los datos; el sesgo queda igual.
    error: creíste que el voto baja el ruido irreducible
  - texto: el voto lleva la varianza a cero
    error: creíste que la varianza llega a cero
  - texto: Lo que hace el bagging es eliminar por completo la varianza, ya que los árboles son totalmente independientes, y al final sólo queda el sesgo de un árbol individual.
    error: creíste que la varianza llega a cero
  - texto: Baja la varianza, y más cuanto más correlacionados estén los árboles.
    error: invertiste el efecto de la correlación
  - texto: reduce la varianza gracias a q los arboles son todos muy parecidos entre si
    error: invertiste el efecto de la correlación
  - texto: cada arbol corrige los errores del anterior
    error: confundiste bagging con boosting
  - texto: El bagging gana porque entrena en secuencia y les da más peso a los casos mal clasificados, de modo que cada árbol nuevo arregla lo que los demás no pudieron.
    error: confundiste bagging con boosting
  - lo que sube es la varianza
  - Al promediar se compensan los errores que todos comparten, no los que cambian de un árbol a otro.
  - bagging sesgo; la varianza la baja boosting
  - El promedio tiene la misma esperanza que un árbol, pero mayor varianza.
  - baja la varianza, a cambio de duplicar el sesgo
  - Reduce la varianza, porque además cada árbol individual se vuelve más preciso al votar.
  - creo que baja la varianza, que es el error que tienen los arboles por ser demasiado simples y no llegar a captar el patron de los datos
  - el bagging nunca supera a un arbol solo
  - Supera a un árbol porque siempre elige al mejor de todos los que entrenó.
  - cada arbol usa una muestra bootstrap
  - El sesgo es el error sistemático de un modelo demasiado rígido.
  - En clasificación se usa el voto de la mayoría, y en regresión el promedio de las predicciones.
  - el voto no achica el sesgo
  - Hay que ver qué errores se cancelan al votar.
  - lo supera pero por otro motivo
  - sesgo, varianza, voto, ensamble
  - el voto sube la varianza.
  - baja el sesgo y también la varianza.
  - baja la varianza de cada arbol
  - un unico arbol tiene menos varianza
  - baja la varianza / sesgo
  - "Promediar baja la varianza y deja el sesgo igual: el conjunto subajusta como un solo stump. La conclusión no vale: el límite es de la base, no de bagging."
  - "La logística es estable: tiene poca varianza, que es lo único que el promedio reduce."
- correctas:
  - reduce la varianza
  - El sesgo es más o menos el de un árbol; lo que gana es estabilidad al promediar.
  - el q baja sesgo es boosting, bagging baja varianza
  - cada árbol sobreajusta a su muestra y al votar esas fluctuaciones se cancelan. El error sistemático sigue ahí.
  - mismo bias, menos variance
  - la mejora viene de que la predicción depende menos de la muestra particular que tocó.
  incorrectas:
  - el bagging no supera a un único árbol.
  - achica el ruido irreducible
  - Lo supera porque al hacer bootstrap genera datos nuevos y entonces entrena con más información que un árbol solo.
  - no es por el sesgo
  - El voto sube la varianza; el sesgo queda igual.
  - el voto baja la varianza porque cada árbol se entrena con los errores del anterior
- correctas:
  - promediar arboles reduce la varianza, el sesgo casi no cambia
  - lo q achica es la varinza
  - gana porque el resultado deja de depender tanto de la muestra que te toco
  - La mejora proviene de reducir la varianza al combinar árboles entrenados con distintas muestras bootstrap.
  - los arboles profundos ya tienen poco sesgo, el voto les baja la varianza
  - es x la varianza, q disminuye
  - cada arbol tiene sus caprichos por los datos que vio y al promediar se cancelan entre si, de ahi sale la ventaja
  - agregar modelos entrenados sobre muestras bootstrap disminuye la varianza del estimador.
  - achicar el sesgo es más bien lo de boosting. Bagging gana por menor varianza.
  - la esperanza del promedio es la de un arbol, lo que cae es Var
  - "lo que gana es estabilidad: cambias un poco los datos y la prediccion del conjunto casi no se mueve"
  - un arbol solo es muy nervioso, le cambias tres filas y es otro. el voto lo que hace es calmar eso
  - varianza, no sesgo
  - es variance reduction, el bias queda parecido
  - lo que se atenua es la variabilidad del predictor entre muestras
  - en realidad los arboles profundos ya tienen poco sesgo, el problema que tienen es que varian un monton, y cuando haces votar a varios lo que estas bajando es esa varianza
  incorrectas:
  - achica el sesgo pero no la varianza
  - baja la varianza, y mas todavia cuanto mas correlacionados esten los arboles
  - reduce la varianza, porque cada árbol corrige los residuos del anterior.
  - baja la varianza, por eso rinde mas con modelos estables como la regresion lineal que con arboles
  - bagging nunca supera a un arbol solo
  - es porque bagging elige el mejor de todos los arboles y descarta los demas
  - bagging nunca supera a un arbol bien podado
  - el sesgo no es la razon
  - baja la varianza, que es el error por usar un modelo demasiado simple
  - no baja ni el sesgo ni la varianza, solo es mas rapido
  - gana porque cada arbol usa un algoritmo distinto
  - en clasificacion se vota y en regresion se promedia
  - baja la varianza, y baja mas cuanto mas correlacionados esten los arboles
- correctas:
  - Promediar reduce la varianza y deja el sesgo aproximadamente igual al de un árbol.
  - gana porque los errores de casualidad de cada uno se compensan; lo que todos erran igual queda.
  - los árboles profundos ya tienen poco sesgo, el problema es que son muy inestables, y al votar muchos lo que se achica es la varianza. El que apunta al sesgo es boosting.
  - El sesgo no se toca; la mejora viene de bajar la varianza.
  - bagging baja variance, no bias.
  incorrectas:
  - El bagging supera al árbol porque entrena los modelos en secuencia y cada uno se concentra en los ejemplos que erró el anterior, hasta que no queda error.
  - El bagging entrena cada árbol con una muestra bootstrap.
  - El voto baja el sesgo; la varianza queda igual.
  - El voto baja la varianza y el sesgo queda igual. Con suficientes árboles la varianza llega siempre a cero.
  - El voto baja la varianza, o sea el error sistemático, y el sesgo queda igual.
- correctas:
  - lo que reduce es la varianza
  - el sesgo se mantiene, mejora porque al promediar queda más estable
  - bagging ataca varianza y el que baja sesgo es boosting
  - Si todos le erran para el mismo lado votar no lo arregla, solo se cancelan las fluctuaciones de cada muestra
  - Los árboles profundos ya tienen poco sesgo. Juntarlos les saca varianza.
  incorrectas:
  - el bagging no supera a un árbol solo
  - El voto baja el sesgo y la varianza queda igual.
  - el voto baja la varianza, así que con suficientes árboles el error llega a cero.
  - lo que achica el voto es el ruido irreducible de los datos; sesgo y varianza quedan igual.
