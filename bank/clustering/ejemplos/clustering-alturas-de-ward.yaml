respuesta:
- correctas:
  - refleja el aumento de la varianza interna
  - es el incremento de la suma de cuadrados
  - altura = √(2·ΔSSE)
  - cuanto sube la inercia al fusionar
  - eso es simple; ward mide varianza intra agregada
  - el costo en dispersión interna de unirlos
  - lo q crece el WCSS con el merge
  - En Ward la altura indica cuánto aumenta la varianza dentro de los grupos al hacer esa fusión.
  - eso es el enlace simple, en ward la altura es el aumento de la suma de cuadrados intra cluster
  - Representa la inercia que se agrega al unir los dos grupos.
  - muestra cuanto mas desparramados quedan los puntos respecto de su centro despues de juntarlos
  - No es la distancia de un par de puntos, sino el crecimiento del error cuadrático.
  - depende de SSE(A∪B) - SSE(A) - SSE(B), no del par mas cercano
  - Mide la pérdida de compacidad, es decir, la variabilidad intragrupo que suma la unión.
  - creo q es cuanta varianza interna se gana al fusionar, lo otro es single linkage
  - Expresa cuánto crecen las distancias al cuadrado a los centroides por combinar ambos clusters.
  - es lo q empeora la inercia total, por eso unir grupos grandes queda tan arriba
  - "La altura es el valor del criterio de Ward: el incremento de la varianza within."
  - en ward te dice el precio de la union en terminos de varianza dentro del cluster
  - La afirmación describe al enlace simple. Ward paga por cada fusión lo que crece la suma de cuadrados dentro de los grupos, y la altura del dendrograma refleja ese costo.
  - ward no mira dos puntitos sueltos, mira todo el grupo, y la altura es cuanto se agranda la dispersion de adentro cuando pegas los dos clusters
  - Cada unión se dibuja según el aumento de varianza interna que provoca. Además, SciPy grafica la raíz del doble de ese aumento, que conserva el orden de las fusiones.
  - la altura siempre es lo que usa el enlace para decidir, y ward decide por cuanto sube el error cuadratico al unir, asi q es eso y no la distancia minima
  - Se compara la suma de cuadrados del grupo fusionado con la de los dos por separado; cuanto mayor es la diferencia, más alta queda la unión.
  - con ward una union alta quiere decir que juntar esos dos grupos sube mucho la varianza intra cluster, el par mas proximo es otro enlace
  incorrectas:
  - refleja la disminución de la varianza interna
  - texto: refleja el aumento de la varianza entre grupos
    error: confundiste la varianza interna con la que hay entre grupos
  - cuanto baja la inercia al fusionar
  - texto: En Ward la altura indica cuánto aumenta la varianza entre los grupos al hacer esa fusión.
    error: confundiste la varianza interna con la que hay entre grupos
  - texto: eso es el enlace simple, en ward la altura es la distancia entre los dos puntos mas lejanos
    error: confundiste Ward con otro enlace
  - texto: No es la distancia del par más cercano, sino el promedio de las distancias entre todos los pares.
    error: confundiste Ward con otro enlace
  - texto: es la distancia maxima entre los grupos
    error: confundiste Ward con otro enlace
  - texto: Ward mide la separación entre dos grupos por sus puntos más alejados, para asegurarse de que el resultado sea compacto. La altura de cada unión es entonces el diámetro del nuevo grupo.
    error: confundiste Ward con otro enlace
  - texto: ward busca separar los clusters lo mas posible, entonces la altura muestra cuanto crece la dispersion inter cluster, la de afuera, cada vez que junta dos grupos
    error: confundiste la varianza interna con la que hay entre grupos
  - Es el aumento de la varianza interna, y Ward elige siempre la fusión con el mayor aumento.
  - refleja cuanto sube la suma de cuadrados, lo del par mas cercano es el enlace completo
  - Indica el incremento de inercia, así que las uniones más altas son las de grupos más parecidos.
  - es la varianza interna que se agrega, y ademas puede ser negativa
  - la altura es la cantidad de puntos del grupo
  - Indica el número de iteración en que se produjo cada fusión.
  - es la silhouette del cluster que se forma
  - "En Ward la altura no tiene ningún significado: las uniones se dibujan a intervalos regulares para que el árbol se lea bien, y lo único que informa es el orden horizontal de las hojas."
  - refleja la probabilidad de que los dos grupos sean de la misma clase
  - texto: Es la mediana de las distancias entre los puntos de un grupo y los del otro.
    error: confundiste Ward con otro enlace
  - ward da grupos compactos y parejos
  - Conviene cortar el dendrograma en el salto más grande entre dos alturas.
  - el enlace simple sufre de encadenamiento
  - El orden horizontal de las hojas es arbitrario y no informa nada.
  - en ward la altura no es la distancia entre los dos puntos mas cercanos
  - la altura es el valor del criterio con que se eligio la fusion
  - creo que con ese enlace refleja otra cosa
  - altura varianza fusion ward distancia
  - es la cantidad de puntos.
  - es cuánto baja la varianza al fusionar.
  - es el aumento de la varianza entre grupos.
- correctas:
  - eso es enlace simple. En Ward es el aumento de la suma de cuadrados intra grupo.
  - refleja cuanto sube la inercia al juntarlos
  - La altura es √(2·ΔSSE).
  - Indica cuánta dispersión interna se agrega con esa fusión.
  - mide el costo de unirlos en incremento de varianza dentro de los clusters.
  - es cuanto mas lejos del centroide quedan los puntos (al cuadrado) despues de unir respecto de antes
  incorrectas:
  - es la distancia entre los dos más lejanos.
  - es el promedio de las distancias entre todos los pares
  - eso es en el enlace simple
  - En Ward la altura refleja cuánto disminuye la varianza interna al fusionar.
  - En Ward la altura refleja cuánto aumenta la varianza entre grupos al fusionar, no la interna.
- correctas:
  - refleja el aumento de varianza.
  - Eso describe al enlace simple. En Ward la altura depende del incremento de la suma de cuadrados interna causado por la fusión.
  - muestra cuánto más desparramados quedan los puntos alrededor de su centro al juntar los dos montones.
  - Con Ward cada unión tiene un costo, que es lo que sube la inercia al mezclar esos dos grupos, y eso es lo que se refleja en la altura. SciPy en realidad dibuja la raíz del doble de ese aumento.
  - No es la distancia mínima sino cuánto crece la dispersión interna al unirlos.
  - eso es single linkage; en Ward h = √(2·ΔSSE).
  - es cuanto sube la variansa intra al fucionar
  incorrectas:
  - en Ward la altura es la distancia entre los dos puntos más alejados de los grupos, que es lo que le permite controlar el diámetro.
  - Esa es la definición del enlace simple.
  - refleja el aumento de la varianza interna. La distancia entre los más cercanos es el enlace completo.
  - Refleja el aumento de la varianza interna, es decir la distancia entre los dos puntos más lejanos.
- correctas:
  - eso es enlace simple, en Ward es el aumento de la varianza intra grupo
  - refleja cuánto sube la suma de cuadrados al unirlos
  - muestra el incremento de inercia que causa la fusión
  - "depende del ΔSSE: una unión alta quiere decir que juntarlos agrandó mucho la dispersión"
  - La distancia mínima es de single. Acá la altura es el costo de fusionar, medido en varianza interna agregada.
  incorrectas:
  - es la distancia entre los dos puntos más lejanos
  - es el aumento de varianza interna, así que cuanto más alta la unión más parecidos los grupos
  - la altura es el promedio de las distancias entre todos los pares de puntos de los dos grupos
