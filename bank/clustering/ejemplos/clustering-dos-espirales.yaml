respuesta:
- correctas:
  - simple; puntos de ruido harían de puente
  - single linkage, lo arruina el chaining
  - Enlace simple. El encadenamiento por ruido.
  - simple, ruido entre las dos las une
  - el de distancia minima; outliers intermedios las conectan
  - single, un caminito de puntos las funde
  - simple pero con puntos en el medio se pegan
  - Elijo enlace simple; si hubiera ruido entre las espirales, formaría un puente y las uniría en un solo grupo.
  - uso single linkage xq sigue formas alargadas, pero unos pocos puntos entre medio encadenan los dos clusters
  - Un puente de puntos sueltos podría soldar ambas espirales; con datos limpios, va el simple.
  - "Ni Ward ni completo: simple. Su riesgo es el efecto cadena cuando hay ruido."
  - el del vecino mas cercano, y lo rompe q aparezcan datos sucios en el hueco q junten una con otra
  - Enlace mínimo, que recorre la espiral punto a punto. Una hilera de atípicos entre ambas las fusionaría.
  - creo que simple, el tema es que si hay ruido que las toque a las dos las toma como una sola
  - Con el simple; bastaría un par de observaciones intermedias para que las mezcle.
  - single. con noise se arma un bridge y mergea las dos espirales
  - "El simple, aunque es frágil: cualquier rastro de puntos que comunique los brazos los deja en el mismo cluster."
  - voy con simple, y me lo arruinaria el ruido pq enlaza espirales distintas
  - Linkage simple. Si se cuelan puntos en la separación, salta de una espiral a la otra.
  - Usaría el enlace simple, porque le alcanza con un par cercano y va siguiendo cada espiral. Por la misma razón, unos pocos puntos de ruido ubicados entre ambas harían de puente y terminarían en un único grupo.
  - el simple de una, los otros te las cortan en pedazos. el problema es q si hay puntitos perdidos entre una y otra se va enganchando por ahi y te queda todo junto
  - "Conviene el criterio del par más próximo. Con datos ruidosos aparece el encadenamiento: se conectan grupos que deberían estar separados. Además, DBSCAN resistiría mejor porque exige densidad."
  - para formas largas siempre pienso en single linkage, aunque es muy sensible al ruido, con que haya una fila de outliers cruzando de una espiral a la otra ya las junta
  - Si los datos no fueran limpios, algunos puntos espurios podrían tender un camino entre las dos curvas y unirlas antes de tiempo. Como acá no hay ruido, elijo el enlace simple.
  - simple porque cada punto esta pegado a su vecino de espiral, y se arruina si las espirales se tocan o hay ruido en el medio que haga de nexo entre las dos
  parciales:
  - texto: enlace simple
    ideas: [1]
  - texto: Elijo el simple, porque sigue formas alargadas de punto en punto.
    ideas: [1]
  - texto: single linkage, no se que lo podria arruinar
    ideas: [1]
  - texto: el de distancia minima, los otros cortarian las espirales en pedazos
    ideas: [1]
  - texto: unos puntos de ruido harían de puente
    ideas: [2]
  - texto: No recuerdo el enlace, pero el ruido entre las espirales podría unirlas.
    ideas: [2]
  - texto: lo arruinaria un caminito de puntos intermedios que conecte las dos
    ideas: [2]
  - texto: el riesgo es el encadenamiento por outliers en el medio
    ideas: [2]
  - texto: "Agrupar por conectividad, con DBSCAN o con enlace simple: AgglomerativeClustering(n_clusters=2, linkage=\"single\")."
    ideas: [1]
  - texto: "Agrupar por conectividad: linkage=\"single\", o DBSCAN."
    ideas: [1]
  incorrectas:
  - texto: completo; puntos de ruido harían de puente
    error: elegiste un enlace para grupos compactos
  - texto: Elijo enlace Ward; si hubiera ruido entre las espirales, formaría un puente y las uniría en un solo grupo.
    error: elegiste un enlace para grupos compactos
  - texto: average linkage, lo arruina el chaining
    error: elegiste un enlace para grupos compactos
  - texto: "Ni simple ni completo: Ward. Su riesgo es el ruido."
    error: elegiste un enlace para grupos compactos
  - simple, y el ruido entre las dos no lo afecta
  - texto: uso complete xq sigue formas alargadas, pero los outliers lo rompen
    error: elegiste un enlace para grupos compactos
  - texto: Usaría Ward, porque minimiza la varianza interna y, como las espirales están bien separadas, recupera cada una entera. Solo lo arruinarían algunos valores atípicos que desplacen los centroides.
    error: elegiste un enlace para grupos compactos
  - el simple, que usa la distancia maxima; unos puntos en el medio las unirian
  - Enlace simple; el ruido haría de puente, pero el algoritmo lo detecta y lo descarta solo.
  - single linkage, y lo arruinaria una mala inicializacion de los centroides
  - Simple, porque busca grupos esféricos; lo arruina un puente de ruido.
  - texto: el completo es el mejor aca porque mira todos los puntos de la espiral y entonces capta la forma entera, mientras que el simple solo ve un par y las cortaria en pedazos
    error: elegiste un enlace para grupos compactos
  - "Elegiría el enlace simple, que es el más robusto de todos frente al ruido: aunque haya puntos intermedios, nunca llega a unir dos grupos distintos, así que nada podría arruinarlo."
  - texto: enlace de centroides, lo arruinan los atipicos
    error: elegiste un enlace para grupos compactos
  - k-medias no puede separar espirales
  - Las espirales no son convexas y cada punto queda lejos de la otra punta.
  - el jerarquico no necesita fijar K de antemano, se corta el dendrograma
  - el enlace que mejor se adapte, y lo arruinaria que no esten limpios
  - espirales enlace ruido distancia forma
  - texto: el promedio de una, el simple te las corta en pedazos. el problema es q si hay puntitos perdidos entre una y otra te queda todo junto
    error: elegiste un enlace para grupos compactos
  - Usaría el enlace simple, porque le alcanza con un par cercano. Lo arruinaría que las espirales estuvieran todavía más separadas entre sí.
  - single linkage porque sigue la forma, y si hay ruido en el medio mejor todavia xq ayuda a separar las dos espirales
  - texto: Conviene el criterio del par más lejano. Con datos ruidosos se conectarían grupos que deberían estar separados.
    error: elegiste un enlace para grupos compactos
  - Elijo Ward, y lo arruinaría el encadenamiento.
  - Enlace completo, y lo arruinaría un puente de ruido.
- correctas:
  - Simple. Lo arruina el encadenamiento si hay ruido entre las dos.
  - single linkage, pero con unos puntitos en el medio se arma un puente y las junta
  - El de distancia mínima, que sigue formas alargadas. Bastan pocos puntos intermedios para que las fusione en un grupo.
  - Enlace simple; sufre chaining con el ruido.
  - Uso el del vecino más cercano. Si hubiera datos sueltos conectando una espiral con otra, saltaría de una a la otra.
  - "simple, y el riesgo son outliers: pueden conectar las espirales o quedarse con un cluster propio"
  parciales:
  - texto: El enlace simple, porque sigue formas alargadas.
    ideas: [1]
  incorrectas:
  - Ward, y lo arruinarían los outliers.
  - completo porque las espirales son largas, el ruido las uniria
  - Simple, y lo arruinaría una mala inicialización de los centroides.
  - Elijo el enlace completo. Unos puntos de ruido entre las espirales harían de puente y las unirían.
  - Elijo el enlace simple. Unos puntos de ruido entre las espirales nunca harían de puente; lo arruinaría que estén más separadas.
- correctas:
  - Simple; ruido que haga puente.
  - "Enlace simple, que sigue formas alargadas. Es sensible al encadenamiento: puntos intermedios pueden unir los dos grupos."
  - El que junta por los dos puntos más cercanos; lo arruinan unos puntitos sueltos en el medio que conecten una con otra.
  - Usaría el simple porque va enganchando vecino con vecino y recorre toda la espiral, pero si hay ruido entre las dos se arma un caminito y las pega. En ese caso probaría DBSCAN.
  - "Ward no, porque busca grupos compactos: enlace simple. El riesgo es que el ruido encadene las espirales."
  - Single linkage; el problema es el chaining por noise points.
  - enlase simple, si hay ruido en el medio las une
  parciales:
  - texto: Elijo el enlace simple, porque mide la distancia entre los puntos más cercanos de dos grupos y eso le permite ir siguiendo una forma larga y curva sin exigir que sea compacta.
    ideas: [1]
  - texto: Lo arruinarían puntos de ruido que hagan de puente entre las espirales.
    ideas: [2]
  - texto: Enlace simple; lo otro no me acuerdo.
    ideas: [1]
  incorrectas:
  - Elijo Ward, que al minimizar la varianza se adapta a cualquier forma de grupo, y lo único que podría arruinarlo es una mala inicialización de los centroides.
  - Elegiría un enlace que sirva para formas raras y miraría el dendrograma.
  - Elijo el enlace completo. Unos puntos de ruido entre las espirales harían de puente.
  - Enlace simple; el ruido podría hacer de puente y unirlas. También depende mucho de la inicialización aleatoria.
  - Elijo el enlace simple, el de los puntos más lejanos. Unos puntos de ruido harían de puente y las unirían.
- correctas:
  - single linkage, lo arruina el encadenamiento si hay ruido en el medio
  - Enlace simple. Con outliers entre las dos las termina pegando
  - creo que el de distancia mínima, pero puntos sueltos intermedios pueden conectar las espirales
  - Simple, aunque con tres o cuatro puntitos formando un camino entre ambas ya te queda un solo cluster
  - Uso single porque sigue formas alargadas. El problema es el efecto cadena. Un poco de ruido las junta.
  parciales:
  - texto: enlace simple porque sigue formas alargadas
    ideas: [1]
  incorrectas:
  - Elijo el enlace completo. Unos puntos de ruido harían de puente y las unirían.
  - Enlace simple; el ruido lo arruina porque usa el par más lejano y parte las espirales en bolas compactas.
  - Simple o Ward, cualquiera sirve, y el ruido entre espirales podría unirlas.
