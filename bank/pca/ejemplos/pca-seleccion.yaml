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
