respuesta:
- correctas:
  - es extraccion, crea variables nuevas
  - Combina los atributos, no los elige.
  - arma combinaciones lineales de las originales
  - Cada componente mezcla todas las columnas.
  - feature extraction, no selection
  - Transforma los datos a ejes nuevos.
  - genera features nuevas a partir de todas
  - "PCA no elige un subconjunto: construye variables nuevas como combinaciones lineales de las originales."
  - no se queda con columnas, las mezcla para formar componentes
  - Es un método de extracción de características; las componentes no son atributos originales.
  - reduce dimension pero proyectando sobre direcciones nuevas, no descartando variables
  - Cada componente es una suma ponderada de todos los atributos, así que hay que seguir midiéndolos.
  - seleccionar es lo q hace lasso, pca inventa atributos combinando los que hay
  - Rota el espacio y produce coordenadas distintas de las columnas de partida.
  - pc1 no es una columna, es un poco de cada una
  - Reemplaza los atributos por otros sintéticos, derivados de todos ellos.
  - no elimina features, las fusiona en otras q maximizan la varianza
  - Hace un cambio de base; lo que se elige después son componentes, no variables originales.
  - las q salen son variables nuevas, hechas con las viejas
  - Seleccionar es conservar algunas columnas tal como están. PCA, en cambio, crea otras combinando linealmente todas, por eso se habla de extracción y se pierde interpretabilidad.
  - creo que no porque no te dice cuales columnas sirven y cuales no, te devuelve columnas distintas que son una mezcla de todas las que tenias
  - "Por ejemplo, con peso y altura no se queda con una de las dos: forma algo como 0,7·peso + 0,7·altura, que es un atributo nuevo."
  - los dos achican la cantidad de columnas pero pca siempre usa todas las originales para fabricar las componentes, no podes dejar de medir ninguna
  - "Es reducción de dimensión por transformación: resume los atributos en direcciones de máxima varianza, y además cada una tiene un peso para cada variable."
  - no es un filtro de variables, lo que hace es condensar la informacion de todas en unos pocos ejes nuevos que antes no existian en la tabla
  incorrectas:
  - texto: es seleccion, no crea variables nuevas
    error: creíste que PCA elige columnas
  - texto: Elige los atributos, no los combina.
    error: creíste que PCA elige columnas
  - "PCA no elige un subconjunto: construye variables nuevas como combinaciones no lineales de las originales."
  - Cada componente mezcla todas las filas.
  - texto: no mezcla columnas, se queda con las de mayor varianza y descarta el resto
    error: creíste que PCA elige columnas
  - seleccionar es lo q hace pca, lasso inventa atributos combinando los que hay
  - texto: "Es extracción: crea variables nuevas buscando las que mejor predicen la etiqueta."
    error: confundiste PCA con otro método
  - arma combinaciones lineales de las originales, y asi ya no hace falta medir las demas
  - Construye componentes nuevas a partir de los atributos, que quedan muy correlacionadas entre sí.
  - texto: genera features nuevas, donde cada una es una de las columnas originales con otro nombre
    error: creíste que PCA elige columnas
  - texto: es un metodo de clustering
    error: confundiste PCA con otro método
  - texto: Es un clasificador supervisado.
    error: confundiste PCA con otro método
  - texto: PCA no selecciona atributos sino que agrupa las observaciones parecidas en componentes, de forma similar a k-medias, y por eso se usa para segmentar clientes sin etiquetas.
    error: confundiste PCA con otro método
  - texto: no selecciona sino que elimina, va sacando una por una las columnas que tienen poca varianza o estan repetidas y siempre deja las originales mas importantes
    error: creíste que PCA elige columnas
  - PCA es una técnica de escalado que deja todos los atributos con media cero y desvío uno, sin modificar nunca la cantidad de columnas de la tabla.
  - lo que selecciona son las filas mas representativas del dataset, no los atributos
  - Solo sirve para graficar, no puede usarse para reducir las entradas de un modelo.
  - sirve para rellenar faltantes y elegir hiperparametros
  - No es de selección porque los métodos de selección siempre agregan columnas.
  - PCA es no supervisado y no usa la etiqueta.
  - conviene estandarizar antes de aplicarlo si las unidades son distintas
  - Lasso y forward selection son métodos para seleccionar atributos.
  - pca no selecciona atributos
  - No es un método de selección, es otra cosa diferente.
  - sirve para otra cosa
  - pca atributos componentes dimension seleccion
  - Habría que ver si después de PCA se puede dejar de medir alguna columna.
  - elige los atributos de mayor varianza.
  - es un método no supervisado.
  - extrae un subconjunto de atributos
- correctas:
  - es extraccion de features
  - Arma variables nuevas como combinaciones lineales de todas.
  - no elige columnas, las mezcla
  - reduce la dimensión pero proyectando a otros ejes. Seleccionar sería quedarte con algunas de las originales, y acá seguís necesitando todas.
  - transforma los atributos en componentes nuevas
  - cada componente usa todos los atributos, no descarta ninguno.
  incorrectas:
  - es no supervisado
  - PCA sirve solamente para graficar los datos en dos dimensiones, no se usa antes de un modelo.
  - "es de reduccion de dimensionalidad: se queda con las columnas de mas varianza"
  - "Es extracción: conserva un subconjunto de las originales, no construye variables nuevas."
  - construye variables nuevas combinando las originales según su correlación con la etiqueta
- correctas:
  - es extraccion, crea combinaciones de las originales
  - no se queda con algunas columnas, las mezcla todas y arma otras nuevas
  - es feature extraction, cada PC es una combinacion lineal de las features
  - "Reducir dimensión no es lo mismo que seleccionar: las componentes son variables nuevas hechas a partir de las originales."
  - z1 = a1*x1+...+ap*xp es una variable nueva, no un subconjunto de las x
  - con peso y altura no elige una de las dos, te fabrica algo tipo tamaño que junta ambas
  - contruye atributos nuevos convinando los que ya tenias
  - "PCA es extracción de atributos: genera componentes que son combinaciones lineales de las variables originales."
  - seleccionar es conservar un subconjunto de las variables; PCA las proyecta en ejes nuevos.
  - transforma los atributos en otros nuevos no correlacionados, cada uno usa a todos los originales
  - hace un licuado con las variables, lo que sale no es ninguna de las que pusiste
  - no elige, combina en variables nuevas
  - Se eligen componentes, no atributos, y cada componente mezcla los atributos originales.
  - rota el sistema de coordenadas y te da direcciones nuevas, sumas ponderadas de las columnas
  - crea variables nuevas que son combinaciones lineales de las originales
  - es extraccion de atributos
  - no elige columnas sino que las combina
  - "seleccionar seria elegir frutas y pca hace un licuado: cada componente lleva algo de todas las variables"
  - "Es una técnica de extracción de atributos: proyecta sobre combinaciones lineales de los originales."
  - z1 = w1*x1 + ... + wp*xp, es una variable nueva, no una de las x
  - no descarta columnas. Fabrica otras a partir de todas ellas.
  - despues de pca ya no tenes edad ni sueldo, tenes mezclas de esas cosas
  - gira los ejes y te da coordenadas nuevas armadas con las viejas, no te dice quedate con esta columna y tira aquella
  - transforma en variables nuevas, no elige
  - una componente puede ser 0,7*peso + 0,7*altura, eso es un atributo nuevo y no uno de los originales
  - es extracion, conbina las variables originales en otras nuevas
  - Lo que se elige son componentes, no atributos, y cada componente es una combinación de los originales.
  incorrectas:
  - pca es un algoritmo de clustering
  - crea variables nuevas combinando las originales de forma que tengan maxima correlacion con la etiqueta
  - no es de seleccion
  - antes de pca hay que centrar los datos
  - es extraccion, o sea conserva un subconjunto de las columnas originales sin tocarlas
  - construye variables nuevas como combinaciones no lineales de las originales.
  - es extraccion, combina las originales en componentes nuevas que quedan muy correlacionadas entre si
  - crea atributos nuevos combinando los viejos, igual que hace rfe
  - selecciona observaciones, no atributos
  - es para reducir dimensionalidad
  - no combina los atributos, los ordena
  - selecciona los atributos con mas varianza
  - construye atributos nuevos usando la etiqueta
  - no selecciona atributos
  - pca solo sirve para graficar
  - es extraccion, arma combinaciones no lineales de los atributos
  - pca no selecciona
  - es un wrapper, prueba subconjuntos de atributos
  - pca selecciona filas, no columnas
  - pca es un clasificador lineal
  - componentes autovectores varianza seleccion extraccion
