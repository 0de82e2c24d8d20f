respuesta:
  correctas:
    - Cada espacio tiene su propia escala.
    - cosenos de modelos distintos no son comparables
    - el coseno es relativo a cada modelo
    - Solo se comparan dentro del mismo embedding.
    - hay q mirar el ranking, no el valor
    - 0,8 puede ser lo normal en el primero
    - Las similitudes se distribuyen distinto en cada uno.
    - Son espacios diferentes, con geometrías propias, y los valores no se pueden comparar directamente.
    - capaz en el primero todos los pares dan 0.9 y ese 0.8 es bajo
    - Un 0,6 puede ser el vecino más cercano en un modelo, y un 0,8, un par cualquiera en otro.
    - depende de cuanto dan los demas pares en cada modelo, el numero solo no dice nada
    - Lo comparable es el puesto entre las vecinas, porque los cosenos no están calibrados entre modelos.
    - un embedding puede tener todos los vectores apretados y dar cosenos altos para todo
    - Dentro de un modelo, más coseno es más parecido; entre modelos la escala cambia.
    - creo q no, cada uno tiene su rango tipico de similitudes
    - "El valor absoluto no tiene un significado universal: hay que verlo respecto de su propio espacio."
    - es comparar peras con manzanas, se entrenaron por separado y no miden con la misma vara
    - Habría que pasar a percentiles, ya que el nivel de base del coseno difiere según el embedding.
    - el umbral de parecido no se traslada de un modelo a otro
    - Cada modelo construye su propio espacio, con otra dimensión y otra dispersión de los vectores. Un mismo coseno puede ser alto en uno y mediocre en el otro, así que no se comparan.
    - es como un 8 con un profe que regala nota y un 6 con uno exigente, tenes que ver como le da al resto de las palabras en cada modelo
    - Si en el primer modelo casi todos los pares superan 0,8, esas dos palabras son de las menos parecidas para él, mientras que 0,6 podría ser el máximo en el segundo.
    - no siempre, los numeros solo tienen sentido adentro de un mismo embedding, y ademas para comparar dos modelos conviene fijarse en que posicion queda una entre las vecinas de la otra
    - La similitud coseno sirve para ordenar pares en un espacio dado. No hay una unidad común entre representaciones entrenadas de forma independiente que permita decir cuál las acerca más.
    - los dos van de -1 a 1 pero cada modelo usa ese rango a su manera, uno puede tener todo amontonado arriba y el otro bien repartido
  incorrectas:
    - texto: Menor coseno es más parecido.
      error: leíste el coseno al revés
    - texto: es al reves, el de 0,6 las ve mas cerca
      error: leíste el coseno al revés
    - texto: El coseno funciona como una distancia, así que 0,8 indica que las palabras están más separadas que 0,6, y es el segundo modelo el que las considera más parecidas.
      error: leíste el coseno al revés
    - texto: 0.8 es un angulo mas grande q 0.6
      error: leíste el coseno al revés
    - Todos los espacios tienen la misma escala.
    - cosenos de modelos distintos son comparables
    - hay q mirar el valor, no el ranking
    - Entre modelos, más coseno es más parecido; dentro de un modelo no se puede comparar.
    - el coseno es absoluto, no depende del modelo
    - "No son comparables, salvo que tengan la misma dimensión: ahí siempre lo son."
    - cada modelo tiene su escala, pero se arregla normalizando los vectores a norma 1
    - Son escalas distintas, porque en un modelo el coseno llega hasta 1 y en otro hasta 10.
    - no se comparan entre espacios distintos, y ademas tampoco dentro del mismo modelo, un coseno mas alto nunca te dice nada sobre que par es mas parecido
    - depende del largo de los vectores, q agranda el coseno
    - El coseno no mide similitud entre palabras; para saber cuál de los modelos las considera más parecidas hay que comparar las distancias euclídeas, que sí valen lo mismo en cualquier espacio.
    - creo que la diferencia es muy chica, si fuera 0,9 contra 0,6 si valdria siempre
    - Los dos superan 0,5, así que las consideran igual de parecidas.
    - uno de los dos modelos tiene que estar mal entrenado, porque dos embeddings buenos le dan siempre el mismo coseno al mismo par de palabras
    - El coseno mide el ángulo entre dos vectores.
    - las palabras con contextos parecidos quedan cerca
    - La similitud coseno se calcula como el producto interno dividido por el producto de las normas, y no depende del largo de los vectores.
    - no siempre las considera mas parecidas
    - Que 0,8 sea mayor no significa eso.
    - depende
    - escala modelo coseno espacio similitud
    - El primero sobreajustó, por eso da más alto.
    - el signo es lo unico q importa en el coseno
