respuesta:
- correctas:
  - domina el ingreso, estandarizar
  - PC1 es casi solo ingreso; escalo antes.
  - el ingreso acapara la varianza, z-score
  - La escala mayor manda. StandardScaler.
  - la altura queda tapada por el ingreso, normalizar
  - Pesa todo el ingreso; uso matriz de correlación.
  - ganan los pesos por numeros grandes, escalar
  - El ingreso tiene una varianza enorme por sus unidades y domina la primera componente. Hay que estandarizar.
  - pca se va con la variable de mayor escala e ignora la altura, lo evito normalizando antes
  - La primera componente se alinea con el ingreso. Resto la media y divido por el desvío.
  - como el sueldo esta en cientos de miles se lleva toda la varianza, hay q llevar todo a la misma escala
  - La altura casi no influye frente al ingreso; dejo ambas con varianza 1.
  - no alcanza con centrar, hay q dividir por el desvio xq sino el ingreso se come pc1
  - Las componentes quedan sesgadas hacia la variable de mayor magnitud. Se corrige con estandarización.
  - el ingreso parece mas importante solo por estar en pesos, pongo un scaler antes del pca
  - El loading del ingreso da casi 1 y el de la altura casi 0; conviene tipificar.
  - estandarizo las dos, sino la de rango mas grande opaca a la otra
  - PCA maximiza varianza y la del ingreso es muchísimo mayor, así que lo prioriza. Reescalo las columnas.
  - la plata aplasta a la altura en la varianza, media 0 y desvio 1 lo arregla
  - "La varianza depende de las unidades: en pesos es gigantesca y en metros, mínima. PC1 termina siendo el ingreso sin que eso signifique nada. Se evita estandarizando antes de aplicar PCA."
  - creo que el problema es que el ingreso tiene numeros mucho mas grandes y pca le da bola solo a eso, asi que primero habria que escalar las variables
  - Sin escalado siempre predomina el atributo con mayor dispersión numérica, que acá es el ingreso. Usaría puntajes z, calculados además solo con el entrenamiento.
  - te va a dar que la primera componente explica el 99.99% y es el ingreso nomas, la altura ni aparece. lo soluciono con standardscaler
  - La dirección principal apunta al eje del ingreso por un simple efecto de unidades. Para que ambas variables pesen igual, hago PCA sobre las correlaciones en vez de las covarianzas.
  - una va de 1.5 a 2 y la otra llega a millones, entonces la de millones define las componentes, hay que ponerlas en escalas comparables antes
  parciales:
  - texto: el ingreso domina la varianza
    ideas: [1]
  - texto: PC1 termina siendo solo el ingreso.
    ideas: [1]
  - texto: la variable de numeros mas grandes tapa a la altura en las componentes
    ideas: [1]
  - texto: Como el ingreso tiene una escala mucho mayor, se lleva casi toda la primera componente.
    ideas: [1]
  - texto: hay que estandarizar
    ideas: [2]
  - texto: Aplico StandardScaler antes de PCA.
    ideas: [2]
  - texto: lo evito restando la media y dividiendo por el desvio
    ideas: [2]
  - texto: Llevaría las dos columnas a varianza 1 antes de calcular las componentes.
    ideas: [2]
  incorrectas:
  - texto: domina la altura, estandarizar
    error: invertiste qué variable domina
  - texto: La altura tiene una varianza enorme por sus unidades y domina la primera componente. Hay que estandarizar.
    error: invertiste qué variable domina
  - texto: pca se va con la variable de menor escala e ignora el ingreso, lo evito normalizando antes
    error: invertiste qué variable domina
  - texto: La primera componente se alinea con el ingreso. Lo evito restando la media de cada columna.
    error: creíste que alcanza con centrar
  - texto: el ingreso acapara la varianza, centrar alcanza
    error: creíste que alcanza con centrar
  - El ingreso domina la varianza; lo evito estandarizando los scores después de aplicar PCA.
  - Domina el ingreso porque es realmente la variable más informativa, así que estandarizo para conservar eso.
  - el ingreso se come pc1, hay q estandarizar, o sea dividir las dos columnas por el mismo numero
  - El ingreso domina y se arregla estandarizando, que además elimina la correlación entre las dos variables.
  - No sale nada mal, porque PCA solo busca direcciones y es invariante a la escala de los atributos; da las mismas componentes en pesos, en dólares o en centímetros.
  - texto: el problema es que las medias son muy distintas, entonces con centrar cada variable en cero ya quedan con la misma varianza y pca siempre las trata igual
    error: creíste que alcanza con centrar
  - Al tener unidades distintas no se puede calcular la covarianza y el algoritmo falla con un error; se evita codificando el ingreso con one-hot antes de aplicarlo.
  - PCA no usa la etiqueta y puede descartar lo que sirve para predecir.
  - con dos atributos salen dos componentes y son perpendiculares entre si
  - El ingreso suele tener outliers.
  - Hay que comparar la varianza de una columna con la de la otra.
  - sale mal, hay q preprocesar
  - pesos metros escala pca varianza
  - domina el ingreso, uso mas componentes
  - La altura domina la primera componente; hay que estandarizar.
  - El ingreso domina; alcanza con centrar.
- correctas:
  - PC1 termina siendo el ingreso; estandarizo
  - El ingreso tiene una varianza gigante solo por las unidades y tapa a la altura. Z-score antes.
  - domina la variable de numeros mas grandes, usar la matriz de correlacion
  - Como PCA busca varianza y los pesos van en cientos de miles, la altura prácticamente no cuenta. Resto la media y divido por el desvío cada columna.
  - la escala hace q el ingreso se lleve casi toda la varianza -> StandardScaler
  - La primera componente queda alineada con el ingreso. Hay que escalar las dos a varianza 1.
  parciales:
  - texto: El ingreso domina la primera componente por su escala.
    ideas: [1]
  incorrectas:
  - No se pueden combinar unidades distintas y tira error; saco una.
  - domina el ingreso, se arregla centrando nada mas
  - Como ingreso y altura no están correlacionados PCA no converge, y se evita agregando más atributos.
  - La altura, por tener una escala mucho menor, domina la varianza. Se evita estandarizando antes.
  - El ingreso domina la primera componente. Se evita estandarizando los scores después de PCA.
- correctas:
  - el ingreso domina la PC1 por la escala. estandarizar antes
  - la plata viene en numeros enormes y se come todo, el primer eje es casi solo el sueldo. antes hay q llevar las dos a una escala comparable
  - la feature con mas escala se lleva toda la explained variance, usar StandardScaler antes
  - "El ingreso acapara la primera componente por sus unidades, no porque sea más importante. Centrar no alcanza: hay que estandarizar."
  - la varianza del ingreso es gigante y tapa a la altura, se evita usando la matriz de correlacion en vez de la de covarianza
  - var(ingreso) >> var(altura) entonces pc1 ~ ingreso. hago z=(x-mu)/sigma primero
  - El ingreso tiene una varianza mucho mayor por su escala y domina la primera componente. Se evita estandarizando las variables antes de aplicar PCA.
  - "PCA es sensible a la escala: la primera componente se alinea con el ingreso y la altura casi no pesa. Hay que llevar ambas a media 0 y desvío 1."
  - como maximiza varianza, la variable con valores mas grandes se impone. normalizo con z-score previamente
  - millones contra uno setenta, la altura ni figura y todo lo decide el sueldo. dividi cada una por su desvio antes
  - manda el ingreso x tener mas escala, escalar primero
  - el ingrezo acapara la varianza por su magnitud, hay q estandarisar antes
  - el ingreso tiene mucha mas varianza y domina la primera componente, hay que estandarizar
  - manda la variable con numeros mas grandes, se escala antes
  - pc1 queda dominada por el ingreso. normalizar
  - el sueldo se mueve de a cientos de miles y la altura de a centimetros, entonces pca solo ve el sueldo. dividi cada una por su desvio y listo
  - La variable de mayor escala, el ingreso, concentra la varianza y determina la primera componente. Se evita estandarizando.
  - los pesos acaparan el primer eje por su magnitud, conviene tipificar o usar la matriz de correlacion
  - PC1 es basicamente income xq tiene una variance enorme, StandardScaler antes
  - gana el ingreso por goleada solo por tener mas ceros, la primera direccion es casi puro ingreso. se arregla poniendo las dos en igualdad, restar media y dividir por desvio
  - manda la de mayor escala. z-score previo
  - var(ingreso) >> var(altura) => PC1 ≈ ingreso. usar (x-mu)/sigma antes
  - el ingreso domina la varinza por la escala, hay q estandarisar primero
  parciales:
  - texto: el ingreso tiene mucha mas varianza por las unidades y domina la primera componente
    ideas: [1]
  - texto: hay q estandarizar las dos variables antes
    ideas: [2]
  - texto: la de numeros mas grandes se queda con la primer componente, no se como se evita
    ideas: [1]
  - texto: La primera componente va a ser prácticamente el ingreso, por la diferencia de escalas.
    ideas: [1]
  - texto: se evita con z score antes del pca, no se bien q pasa si no
    ideas: [2]
  - texto: yo usaria un standardscaler previo
    ideas: [2]
  - texto: hay que estandarizar las variables
    ideas: [2]
  - texto: domina el ingreso por la escala
    ideas: [1]
  - texto: la altura casi no cuenta, el ingreso se lleva toda la varianza por las unidades
    ideas: [1]
  - texto: normalizaria ambas a media 0 y varianza 1
    ideas: [2]
  - texto: el primer componente va a apuntar casi todo al ingreso por tener numeros mas grandes
    ideas: [1]
  - texto: escalar las dos variables antes del pca
    ideas: [2]
  incorrectas:
  - la altura domina la primera componente por tener valores chicos, hay que estandarizar
  - domina el ingreso por la escala, se arregla restando la media nada mas
  - no sale nada mal, pca no depende de las unidades
  - el ingreso se lleva toda la varianza. lo evito estandarizando despues del pca, no antes
  - una esta en pesos y la otra en metros y eso sale mal
  - El ingreso domina por su escala y hay que estandarizar, aunque las componentes dan iguales con o sin estandarizar.
  - domina el ingreso xq pca busca las direcciones de menor varianza. se estandariza antes
  - el ingreso domina la primera componente, se soluciona pasando la altura a kilometros
  - la de mayor escala domina. estandarizo antes, o sea dejo cada variable con media 1 y desvio 0
  - pca no acepta decimales, hay que hacer one hot de la altura
  - la altura domina al ingreso, hay que estandarizar
  - el ingreso queda dominado por la altura, hay que estandarizar
  - domina la altura, se estandariza
  - el ingreso domina, se estandariza despues de pca
  - sale mal porque estan en pesos y metros
  - pca tira error porque no se pueden mezclar unidades, hay que sacar una
  - domina el ingreso, lo evito estandarizando las componentes despues de hacer pca
  - sale mal porque no estan correlacionadas con la etiqueta, se estandariza
  - hay que hacer one hot del ingreso porque tiene demasiados valores
  - el ingreso domina, se evita pasando la altura a kilometros
  - pca solo acepta enteros y la altura tiene decimales, hay que redondear
  - domina el ingreso, estandarizo, que es dejar cada variable con media 1 y desvio 0
  - los resultados salen distorsionados, hay que preprocesar
- correctas:
  - Domina el ingreso; estandarizar antes.
  - La primera componente queda alineada con el ingreso, por su mayor varianza numérica. Hay que estandarizar las variables.
  - La plata tiene números tan grandes que tapa a la altura. Antes llevo las dos a tamaños comparables.
  - PCA busca varianza y la del ingreso es gigante solo por las unidades, así que PC1 es el ingreso y nada más. Resto la media y divido por el desvío, que equivale a usar la matriz de correlación.
  - "No alcanza con centrar: el ingreso se lleva toda la varianza por su escala, y hay que estandarizar."
  - PC1 ≈ ingreso por la scale; StandardScaler antes.
  - el ingreso se come la varinza, hay q estandarisar
  parciales:
  - texto: Como el ingreso varía en cientos de miles y la altura en décimas, casi toda la varianza es del ingreso y la primera componente lo copia, por una cuestión de unidades y no de información.
    ideas: [1]
  - texto: Se evita estandarizando antes.
    ideas: [2]
  - texto: El ingreso domina la primera componente; no recuerdo cómo se arregla.
    ideas: [1]
  incorrectas:
  - La altura, por tener decimales, aporta más precisión y domina el resultado; se evita redondeándola y conservando más componentes.
  - Son variables que miden cosas distintas.
  - La altura, por tener una escala mucho mayor, domina la primera componente. Se evita estandarizando.
  - El ingreso domina por su escala y se evita estandarizando. Con centrar las columnas también alcanza.
  - El ingreso domina la varianza y la primera componente. Se evita estandarizando después de PCA.
- correctas:
  - el ingreso se lleva toda la varianza, hay que estandarizar
  - PC1 queda casi igual al ingreso por la escala. Normalizo antes
  - creo que domina la variable con números más grandes, se arregla con z-score
  - "Miles de pesos contra 1,70: la altura ni aparece. Uso StandardScaler"
  - PCA es sensible a las unidades. Va a mirar solo los pesos. Llevo las dos a media 0 y desvío 1.
  incorrectas:
  - La altura, por tener escala menor, domina la primera componente. Se evita estandarizando.
  - El ingreso domina la varianza. Se evita restando la media, con eso alcanza.
  - El ingreso domina por su escala, así que estandarizo las componentes después de PCA.
