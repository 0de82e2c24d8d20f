respuesta:
- correctas:
  - distancia al mpts-ésimo vecino ordenada, en el codo
  - k-distance plot, leo el elbow
  - k-distancias ordenadas; la rodilla
  - codo de las distancias al k-esimo vecino
  - grafico de k-dist con k=mpts, donde se dispara
  - distancias al vecino numero mpts, ordenadas. quiebre
  - curva k-NN de distancias ordenadas, tomo el knee
  - Grafico la distancia de cada punto a su mpts-ésimo vecino, de menor a mayor, y elijo ε en el codo.
  - ordeno las distancias al k vecino mas cercano (k = mpts) y me quedo con el valor del codo
  - Leo ε en el codo de la curva de distancias ordenadas al vecino número minPts.
  - para cada punto la distancia a su vecino mpts, las ordeno y miro donde pega el salto
  - El radio mínimo que haría núcleo a cada punto, en orden creciente; corto donde la curva deja de ser plana.
  - "No es la inercia: van las distancias al mpts-ésimo vecino ordenadas, y se lee en el punto de máxima curvatura."
  - si mpts es 4 ploteo la dist al 4to vecino ordenada y agarro donde empieza a subir de golpe
  - En x los puntos ordenados, en y la distancia a su k-ésimo vecino; ε es la altura del quiebre.
  - el grafico de k distancias, y el eps es donde cambia bruscamente la pendiente
  - Dibujo, de mayor a menor, a qué distancia tiene cada dato su vecino mpts y tomo la rodilla.
  - creo q la distancia al min_samples-esimo vecino sorteada de menor a mayor, y lees en el codito
  - Cuánto hay que alejarse de cada punto para juntar mpts vecinos, ordenado; elijo justo antes de que se dispare.
  - Calculo para cada observación la distancia hasta su mpts-ésimo vecino más próximo, las ordeno y las grafico. La curva va plana en las zonas densas y se dispara en los aislados; ε se toma en esa transición.
  - haces un knn con k igual a mpts, te quedas con la distancia al ultimo vecino de cada punto, ordenas todo y ploteas, y donde la curva se dobla para arriba ahi esta el epsilon
  - Uso el gráfico de k-distancia, con k igual a mpts y los valores ordenados. Leo el eje vertical en el codo; además, los puntos que quedan por encima serán frontera o ruido.
  - siempre busco el codo, pero el de la curva de distancias de cada punto a su vecino mpts puestas en orden, xq separa los puntos densos de los outliers
  - Se representan en forma ascendente las distancias al vecino de orden mpts. El valor adecuado está en el punto de inflexión, donde termina la meseta y arranca el crecimiento abrupto.
  - me fijo que tan lejos le queda a cada punto su vecino numero mpts, los pongo en fila del mas chico al mas grande y corto donde la curva se empina
  parciales:
  - texto: distancias al mpts-ésimo vecino, ordenadas
    ideas: [1]
  - texto: Grafico la distancia de cada punto a su k-ésimo vecino, de menor a mayor; no recuerdo dónde se lee.
    ideas: [1]
  - texto: el k-distance plot con k = mpts
    ideas: [1]
  - texto: ordeno los puntos segun que tan lejos tienen al vecino numero mpts y de ahi saco eps
    ideas: [1]
  - texto: en el codo
    ideas: [2]
  - texto: No me acuerdo qué se grafica, pero el valor se lee donde la curva se dispara.
    ideas: [2]
  - texto: busco la rodilla de la curva y ese es el epsilon
    ideas: [2]
  - texto: Se toma la altura del quiebre, cuando deja de ser plana.
    ideas: [2]
  incorrectas:
  - texto: distancia al mpts-ésimo vecino ordenada, en el máximo
    error: leíste el valor en otra parte de la curva
  - texto: Grafico la distancia de cada punto a su mpts-ésimo vecino, de menor a mayor, y elijo ε en el mínimo.
    error: leíste el valor en otra parte de la curva
  - texto: k-distance plot, leo al principio de la parte plana
    error: leíste el valor en otra parte de la curva
  - texto: codo de las distancias al centroide
    error: usaste el gráfico de otro método
  - texto: ordeno las distancias al vecino mas lejano de todos y me quedo con el valor del codo
    error: usaste el gráfico de otro método
  - texto: inercia contra epsilon, en el codo
    error: usaste el gráfico de otro método
  - texto: Se corre el algoritmo para distintos valores de K, se grafica la suma de distancias al cuadrado dentro de cada grupo y se toma como ε el punto donde la curva deja de bajar con fuerza.
    error: usaste el gráfico de otro método
  - texto: hago el dendrograma y corto en el salto mas grande
    error: usaste el gráfico de otro método
  - texto: ordeno las distancias al vecino mpts y tomo el valor del final de la curva, el mas alto, asi me aseguro de que ningun punto quede como ruido que es lo que uno busca
    error: leíste el valor en otra parte de la curva
  - Distancias ordenadas al mpts-ésimo vecino, en el codo; el valor del eje x es la cantidad de clusters.
  - k-distancias ordenadas y el codo, ademas los puntos debajo del codo son el ruido
  - texto: las distancias al k-esimo vecino ordenadas, y agarro siempre la mediana
    error: leíste el valor en otra parte de la curva
  - Con las etiquetas reales, que son imprescindibles, grafico las k-distancias y leo el codo.
  - texto: Grafico el accuracy de validación en función del radio y me quedo con el pico, porque es el ε que mejor generaliza y evita tanto el sobreajuste como el subajuste.
    error: usaste el gráfico de otro método
  - con ε chico todo es ruido y con ε grande queda un grupo
  - Un punto es núcleo si tiene al menos mpts puntos a distancia ε.
  - conviene estandarizar antes de usar dbscan
  - grafico una curva y leo el valor donde corresponde
  - vecinos radio curva densidad epsilon
  - texto: Calculo para cada observación la distancia hasta su mpts-ésimo vecino y las ordeno. El ε se toma en la mitad del tramo plano, bien antes de que la curva empiece a subir.
    error: leíste el valor en otra parte de la curva
  - texto: ploteo cuantos clusters salen para cada valor de epsilon y me quedo con el punto mas alto de la curva xq mas grupos es mas detalle
    error: usaste el gráfico de otro método
  - texto: Se ordenan las distancias de cada punto a la media de todos los datos y se lee el radio en la rodilla de esa curva.
    error: usaste el gráfico de otro método
  - Grafico la inercia para cada ε y tomo el codo.
  - Grafico las distancias al k-ésimo vecino y tomo el máximo.
- correctas:
  - k-distance plot, en el codo
  - La distancia de cada punto a su vecino número mpts, de menor a mayor. Leo ε donde la curva se dispara.
  - distancias al k-esimo vecino ordenadas (k=mpts), tomo la rodilla
  - Para cada punto calculo qué radio necesita para juntar mpts vecinos, ordeno esos radios y los grafico. Donde deja de ser plana y pega el salto está el ε.
  - curva de k-distancias, punto de quiebre
  - Grafico ordenada la distancia al mpts-ésimo más cercano y elijo la altura del knee.
  parciales:
  - texto: Leo el valor en el codo de la curva.
    ideas: [2]
  incorrectas:
  - La inercia contra K, y leo en el codo.
  - grafico los puntos y veo a ojo un radio
  - Un histograma de las distancias entre todos los pares de puntos, y tomo el valor más frecuente.
  - Grafico, ordenadas, las distancias de cada punto a su mpts-ésimo vecino. Tomo el valor máximo.
  - Grafico ordenadas las distancias de cada punto a su centroide y tomo el valor del codo.
- correctas:
  - k-distancias ordenadas; en el codo.
  - Se grafica la distancia de cada punto a su k-ésimo vecino, con k = mpts, en orden creciente, y se elige ε en el codo.
  - Para cada punto mido qué tan lejos le queda su vecino número mpts, los dibujo de menor a mayor y miro dónde la curva pega el salto.
  - Calculás para todos los puntos la distancia al vecino mpts, las ordenás y queda una curva chata que de golpe se dispara; ε es la altura de ese quiebre. Los que quedan arriba son candidatos a ruido.
  - "No es la inercia: grafico las distancias ordenadas al mpts-ésimo vecino y leo la rodilla."
  - Sorted k-distance plot con k = minPts, eps en el knee.
  - dist al vecino mpts ordenadas y agarro el codo d la curva
  parciales:
  - texto: Para cada punto calculo la distancia a su mpts-ésimo vecino más cercano, ordeno esos valores de menor a mayor y los grafico, con los puntos en el eje horizontal y la distancia en el vertical.
    ideas: [1]
  - texto: Grafico las distancias ordenadas al mpts-ésimo vecino; no recuerdo dónde se lee.
    ideas: [1]
  incorrectas:
  - Grafico la inercia en función de la cantidad de grupos y tomo como ε el punto donde la curva llega a su mínimo, que es donde los grupos son más compactos.
  - Hago un gráfico y elijo un ε que no sea ni muy grande ni muy chico.
  - Grafico, ordenadas, las distancias de cada punto a su centroide. Tomo el valor del codo.
  - Grafico las distancias ordenadas al mpts-ésimo vecino y tomo el codo. Ese codo indica además cuántos grupos hay.
  - Grafico, ordenadas, las distancias al mpts-ésimo vecino. Tomo el codo, o sea el máximo de la curva.
- correctas:
  - la distancia al k-ésimo vecino ordenada, y miro el codo
  - el gráfico de k-distancias con k=mpts, epsilon donde la curva se dispara
  - creo que las distancias al vecino mpts de menor a mayor y se lee en la rodilla
  - Con mpts 4, ordeno cuán lejos está el cuarto vecino de cada punto y tomo la altura del quiebre
  - Calculo para cada punto la distancia a su vecino número mpts. Las ordeno y grafico. Elijo donde cambia bruscamente la pendiente.
  parciales:
  - texto: el valor se lee en el codo de la curva
    ideas: [2]
  incorrectas:
  - Grafico la inercia contra ε y tomo el valor del codo.
  - Grafico ordenadas las distancias al mpts-ésimo vecino y tomo el máximo de la curva.
  - Grafico las distancias de cada punto a su centroide, ordenadas, y leo el codo.
