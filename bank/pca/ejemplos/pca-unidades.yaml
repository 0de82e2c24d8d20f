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
- correctas:
  - PC1 termina siendo el ingreso; estandarizo
  - El ingreso tiene una varianza gigante solo por las unidades y tapa a la altura. Z-score antes.
  - domina la variable de numeros mas grandes, usar la matriz de correlacion
  - Como PCA busca varianza y los pesos van en cientos de miles, la altura prácticamente no cuenta. Resto la media y divido por el desvío cada columna.
  - la escala hace q el ingreso se lleve casi toda la varianza -> StandardScaler
  - La primera componente queda alineada con el ingreso. Hay que escalar las dos a varianza 1.
  parciales:
  - El ingreso domina la primera componente por su escala.
  incorrectas:
  - No se pueden combinar unidades distintas y tira error; saco una.
  - domina el ingreso, se arregla centrando nada mas
  - Como ingreso y altura no están correlacionados PCA no converge, y se evita agregando más atributos.
  - La altura, por tener una escala mucho menor, domina la varianza. Se evita estandarizando antes.
  - El ingreso domina la primera componente. Se evita estandarizando los scores después de PCA.
