respuesta:
- correctas:
  - simple mínima, completo máxima
  - "single: min. complete: max"
  - completo el par mas lejano, simple el mas cercano
  - "Simple: vecino más próximo. Completo: vecino más alejado."
  - simple = min d(a,b); completo = max d(a,b)
  - la menor distancia entre puntos y la mayor, respectivamente
  - simple la mas corta, completo la mas larga
  - El simple toma la distancia entre los dos puntos más cercanos y el completo entre los dos más lejanos.
  - el enlace simple usa la distancia minima entre un punto de cada cluster y el completo la maxima
  - El completo mira los dos elementos más distantes, uno de cada grupo; el simple, los dos más próximos.
  - single linkage se queda con el par mas parecido y complete linkage con el mas distinto
  - De todas las distancias cruzadas, el simple elige la más chica y el completo la más grande.
  - para {0,1} y {3,7} el simple da 2, los mas cercanos, y el completo 7, los mas alejados
  - "No usan centroides: el simple va por el mínimo entre pares y el completo por el máximo."
  - el simple es optimista, mira el mejor par, el mas pegado; el completo el peor, el mas separado
  - En el simple cuenta la menor disimilitud entre observaciones de ambos grupos; en el completo, la mayor.
  - creo q simple es entre los puntos q estan mas cerca y completo entre los q estan mas lejos
  - "Simple: el hueco más angosto entre los dos grupos. Completo: de punta a punta, entre los extremos más apartados."
  - maxima distancia entre miembros para el completo y minima para el simple
  - Se calculan todas las distancias entre un punto del primer grupo y uno del segundo. El enlace simple conserva la mínima, por eso encadena, y el completo la máxima, por eso da grupos compactos.
  - al simple le alcanza con que haya dos puntos cerquita, uno de cada lado, y esa es la distancia, en cambio el completo siempre se fija en los dos que quedan mas lejos
  - El enlace completo define la distancia como la del par más alejado, lo que además lo vuelve sensible a los outliers. El simple la define como la del par más cercano y puede seguir formas alargadas.
  - si fueran dos paises el simple mide entre las dos ciudades mas cercanas de uno y otro y el completo entre las dos ciudades mas lejanas que encuentres
  - "Ambos se quedan con un único par de observaciones, una por cluster: la pareja con menor separación en el caso del simple, y la pareja con mayor separación en el caso del completo."
  - en single agarras el minimo de la matriz de distancias entre los dos clusters y en complete el maximo, el promedio seria otro enlace que es el average
  parciales:
  - texto: "simple: la distancia mínima"
    ideas: [1]
  - texto: El simple usa los dos puntos más cercanos de cada grupo; el completo no lo recuerdo.
    ideas: [1]
  - texto: single linkage mira el par mas proximo y el completo usa otro par
    ideas: [1]
  - texto: el simple toma la menor de las distancias entre pares
    ideas: [1]
  - texto: "completo: la distancia máxima"
    ideas: [2]
  - texto: El completo usa los dos puntos más alejados, uno de cada cluster.
    ideas: [2]
  - texto: complete se queda con el par mas lejano, el simple ni idea
    ideas: [2]
  - texto: en el completo vale la mayor de todas las distancias cruzadas
    ideas: [2]
  incorrectas:
  - texto: simple máxima, completo mínima
    error: invertiste los enlaces
  - texto: "single: max. complete: min"
    error: invertiste los enlaces
  - texto: El simple toma la distancia entre los dos puntos más lejanos y el completo entre los dos más cercanos.
    error: invertiste los enlaces
  - texto: completo el par mas cercano, simple el mas lejano
    error: invertiste los enlaces
  - texto: De todas las distancias cruzadas, el simple elige la más grande y el completo la más chica.
    error: invertiste los enlaces
  - texto: simple mínima, completo promedio
    error: confundiste el enlace con otro
  - texto: el enlace simple usa la distancia entre centroides y el completo la maxima
    error: confundiste el enlace con otro
  - texto: El enlace simple compara únicamente los centros de los dos grupos, por eso es más barato. El completo, como indica su nombre, suma las distancias entre todos los pares de puntos y resulta más preciso.
    error: confundiste el enlace con otro
  - texto: el simple usa el par mas cercano y el completo el aumento de varianza
    error: confundiste el enlace con otro
  - Simple mínima y completo máxima, por eso el completo sufre de encadenamiento.
  - el simple usa la minima y el completo la maxima, siempre entre puntos de un mismo grupo
  - simple el par mas cercano, completo el mas lejano, y ademas el completo fusiona primero los grupos mas distantes
  - "Los dos dan siempre el mismo dendrograma: el simple con el mínimo y el completo con el máximo."
  - la diferencia es que el simple mide la distancia usando un solo atributo y el completo usa todos los atributos del dataset, por eso tarda mas pero agrupa mejor
  - el simple encadena y el completo da grupos compactos
  - El jerárquico empieza con cada punto solo y va fusionando hasta que queda un grupo.
  - ward minimiza el aumento de la varianza interna
  - anotas todas las distancias entre puntos y cada enlace se queda con una
  - uno de forma simple y otro de forma completa
  - El simple usa el par más lejano y el completo el más cercano.
  - El simple usa la distancia entre centroides y el completo el promedio de las distancias.
- correctas:
  - single toma los dos puntos mas cercanos, uno de cada grupo, y complete los dos mas alejados
  - min d(a,b) y max d(a,b) respectivamente, con a en A y b en B
  - El completo mira el peor caso, la pareja más distante; el simple se queda con la más próxima.
  - Vecino más cercano para el simple, vecino más lejano para el completo.
  - De todas las distancias entre un grupo y el otro, el simple usa la menor y el completo la mayor.
  parciales:
  - texto: El simple usa la distancia entre los dos puntos más cercanos.
    ideas: [1]
  incorrectas:
  - El simple usa los centroides y el completo todos los puntos.
  - simple el minimo, completo el promedio de todos los pares
  - El simple usa Manhattan y el completo euclídea.
  - El simple usa el par de puntos más lejano; el completo, el más cercano.
  - El simple usa el par de centroides más cercano; el completo, el más lejano.
- correctas:
  - El enlace simple toma la menor distancia entre un punto de cada grupo, y el completo la mayor.
  - El primero se fija en los dos que están más pegados, uno de cada lado, y el segundo en los dos más alejados.
  - "Mirás todos los pares con un punto de cada grupo: el simple se queda con el más cercano y el completo con el más lejano, y por eso el simple encadena y el completo da grupos compactos."
  - "Ninguno usa centroides: el simple va por el par más próximo y el completo por el más distante."
  - single = min d(a,b); complete = max d(a,b).
  - simple los mas sercanos, completo los mas lejanso
  parciales:
  - texto: El simple usa el par más cercano.
    ideas: [1]
  - texto: El completo recorre todos los pares formados por un punto de cada grupo y se queda con la distancia más grande, de manera que solo une grupos cuando todos sus puntos están cerca.
    ideas: [2]
  - texto: El completo es la distancia máxima; el simple no me acuerdo.
    ideas: [2]
  incorrectas:
  - El simple mide la distancia entre los centroides, y el completo promedia las distancias de todos los pares, de ahí su nombre.
  - Cada uno elige un par de puntos distinto para medir.
  - El completo usa el par de puntos más cercano; el simple, el más lejano.
  - El simple usa el par más cercano y el completo el más lejano. Por eso el completo sufre de encadenamiento.
  - El simple usa el par más cercano, tomando los dos puntos del mismo grupo, y el completo el más lejano.
- correctas:
  - simple la distancia mínima entre puntos de los dos grupos, completo la máxima
  - Single toma los dos más cercanos y complete los dos más alejados
  - creo que el simple mira el vecino más próximo y el completo el más lejano
  - si entre los grupos las distancias son 2, 5 y 9, el simple da 2 y el completo 9
  - Se miran todos los pares con un punto de cada grupo. El simple se queda con la menor. El completo con la mayor.
  parciales:
  - texto: el simple usa la distancia mínima
    ideas: [1]
  incorrectas:
  - El simple usa el par más cercano y el completo promedia todos los pares
  - El simple mide entre los centroides y el completo entre los puntos más lejanos
