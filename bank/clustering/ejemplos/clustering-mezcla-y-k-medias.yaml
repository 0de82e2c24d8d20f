respuesta:
- correctas:
  - covarianzas esféricas e iguales
  - Σ = σ²I para todos, con σ→0
  - todas isotropicas y con la misma varianza
  - campanas redondas del mismo ancho
  - misma covarianza, multiplo de la identidad
  - gaussianas circulares identicas y asignacion dura
  - covarianza identidad compartida por todos los clusters
  - Es una mezcla en la que todos los grupos tienen la misma covarianza esférica y la varianza tiende a cero.
  - si las covarianzas son iguales y esfericas la gaussiana mas probable es la del centro mas cercano, o sea kmeans
  - Con igual varianza en todas las direcciones y en todos los grupos, solo cuenta la distancia al centro.
  - es un gmm donde todos los clusters son bolas del mismo tamaño y cada punto va a uno solo
  - No con covarianzas libres, sino con una única matriz σ²I común a todas las componentes.
  - fijas sigma_k = eps*I en cada componente con el mismo eps y lo mandas a 0
  - Se obtiene al imponer covarianzas isótropas e idénticas; al achicarlas, las probabilidades se vuelven 0 o 1.
  - creo q es cuando las gaussianas son redondas, no elipses, y todas tienen igual dispersion
  - K-medias supone la misma matriz diagonal para todos, con varianzas iguales en la diagonal.
  - todos con igual varianza, sin correlacion ni estiramiento en ningun eje, y hard assignment
  - Equivale a normales esféricas de varianza compartida y muy pequeña.
  - cuando cada grupo es un circulo y todos tienen el mismo radio la mezcla se reduce a kmeans
  - Si todas las componentes tienen covarianza esférica y del mismo tamaño, la probabilidad depende solo de la distancia a cada media. Cuando esa varianza tiende a cero, el centro más cercano se lleva todo.
  - la mezcla deja que cada grupo tenga su elipse, pero si los obligas a ser todos redondos y igual de anchos y los haces bien finitos te queda exactamente k medias
  - Hay que restringir las covarianzas a ser proporcionales a la identidad, con la misma constante para cada grupo. Además, eso explica por qué k-medias prefiere nubes redondas de dispersión pareja.
  - kmeans siempre asume sin decirlo que las covarianzas son todas la misma y esfericas, con eso y sigma chiquito el EM pasa de asignacion blanda a dura
  - En el límite de varianza nula, con una covarianza común e isotrópica, la distancia de Mahalanobis ordena igual que la euclídea y las responsabilidades se vuelven asignaciones rígidas.
  - pones la misma varianza para todos los clusters y que sea pareja para todos lados, tipo pelotas iguales, y entonces lo mas probable es lo mas cercano
  parciales:
  - texto: covarianzas esféricas
    ideas: [1]
  - texto: Sale cuando las gaussianas son redondas, sin direcciones preferidas, y la asignación es dura.
    ideas: [1]
  - texto: con covarianzas isotropicas q tienden a cero
    ideas: [1]
  - texto: las campanas tienen que ser circulares y no elipses
    ideas: [1]
  - texto: covarianzas iguales en todos los grupos
    ideas: [2]
  - texto: Es el caso en que todas las componentes comparten la misma matriz de covarianza.
    ideas: [2]
  - texto: todos los clusters con la misma covarianza y asignacion dura
    ideas: [2]
  - texto: las gaussianas tienen q tener identica dispersion entre si
    ideas: [2]
  incorrectas:
  - texto: covarianzas esféricas y distintas
    error: erraste la restricción sobre las covarianzas
  - texto: covarianzas elípticas e iguales
    error: erraste la restricción sobre las covarianzas
  - texto: Σ = σ²I para todos, con σ→∞
    error: erraste la restricción sobre las covarianzas
  - texto: Es una mezcla en la que cada grupo tiene su propia covarianza completa y la varianza tiende a cero.
    error: erraste la restricción sobre las covarianzas
  - texto: es un gmm donde los clusters son bolas de distinto tamaño y cada punto va a uno solo
    error: erraste la restricción sobre las covarianzas
  - texto: No con una matriz común, sino con covarianzas libres para cada componente.
    error: erraste la restricción sobre las covarianzas
  - texto: K-medias estima una matriz de covarianza distinta para cada grupo, lo que le permite ajustar elipses de cualquier orientación. La mezcla hace lo mismo, solo que informa probabilidades en lugar de etiquetas.
    error: erraste la restricción sobre las covarianzas
  - Con covarianzas esféricas e iguales; al achicarlas, la asignación se vuelve más blanda.
  - esfericas e iguales, y ademas todas las gaussianas con la misma media
  - misma covarianza esferica en todos, por eso kmeans devuelve probabilidades
  - La mezcla es el caso particular de k-medias con covarianzas redondas e idénticas.
  - texto: pasa cuando las covarianzas son enormes y las campanas se superponen tanto que ya no se distinguen, ahi la mezcla asigna igual que kmeans
    error: erraste la restricción sobre las covarianzas
  - texto: "Las covarianzas no importan: cualquier mezcla gaussiana da los mismos grupos que k-medias si se usa el mismo K, porque los dos métodos estiman las mismas medias."
    error: erraste la restricción sobre las covarianzas
  - texto: cuando la covarianza entre los grupos es negativa
    error: erraste la restricción sobre las covarianzas
  - la mezcla se ajusta con EM
  - A los dos métodos hay que indicarles la cantidad de grupos, y dependen de la inicialización.
  - la matriz de covarianza describe la forma de cada gaussiana
  - kmeans es un caso limite de la mezcla con ciertas covarianzas
  - gaussiana covarianza centroide limite varianza
  - sale con covarianzas distintas para cada grupo.
  - sale con covarianzas infinitas.
  - Salen todos iguales, con correlación 1, así que la varianza no baja.
- correctas:
  - con Σ = σ2I igual para todos y σ → 0 las responsabilidades quedan en 0 o 1.
  - gaussianas esfericas con la misma varianza tendiendo a cero, la asignacion pasa a ser dura
  - Si todas las covarianzas son isotrópicas, iguales y muy chicas, cada punto va entero a la media más cercana.
  - Es un GMM con covarianza identidad compartida y hard assignment.
  - campanas redondas del mismo ancho, y al hacerlas infinitamente finitas EM se vuelve k-medias.
  - misma covarianza esferica en todos los grupos, llevada al limite de varianza nula
  parciales:
  - texto: cuando las covarianzas son esféricas.
    ideas: [1]
  incorrectas:
  - cuando cada grupo tiene su propia covarianza completa.
  - los dos usan K grupos
  - si las covarianzas tienden a infinito.
  - Sale con covarianzas esféricas e iguales; al agrandarlas, la asignación se vuelve dura.
  - Sale con covarianzas esféricas e iguales; al achicarlas, la asignación se vuelve blanda.
- correctas:
  - covarianzas esféricas, iguales, casi nulas.
  - Si todas las covarianzas son iguales e isotrópicas y la varianza tiende a cero, las responsabilidades se vuelven 0 o 1.
  - si todas las campanas son redondas, del mismo tamaño y cada vez más finitas, cada punto queda entero en la más cercana.
  - tomás una mezcla con la misma covarianza esférica en todos los grupos y la vas achicando, y la asignación blanda se vuelve dura, que es k-medias. Por eso le cuestan los grupos alargados.
  - "No con cualquier covarianza: tienen que ser esféricas, iguales y tender a cero, para que la asignación sea dura."
  - GMM con Σ_k = σ2I y σ → 0 da hard assignments.
  - con covarinzas esfericas iguales q tienden a 0 la asignacion qeda dura
  incorrectas:
  - Cuando cada grupo tiene su propia covarianza completa y se la hace tender a infinito, las gaussianas cubren todo el espacio y se recupera exactamente k-medias.
  - Los dos son métodos iterativos de agrupamiento.
  - Con covarianzas esféricas, iguales y chicas la asignación es dura. Por eso k-medias capta bien grupos elípticos.
  - Sale con covarianzas esféricas y distintas; al achicarlas, la asignación se vuelve blanda.
- correctas:
  - con covarianzas iguales y esféricas que tienden a cero
  - si todas son σ2I y σ va a 0 las probabilidades quedan 0 o 1
  - gaussianas redondas con la misma varianza muy chica, y queda asignación dura
  - Ponés la misma covarianza isotrópica y la achicás, entonces cada punto va entero al centro más cercano
  - Todos los grupos tienen que ser esferas del mismo tamaño. En el límite de varianza nula EM se vuelve k-means.
  incorrectas:
  - cuando cada grupo tiene su propia covarianza elíptica y se la hace tender a cero.
  - con covarianzas esféricas, iguales y chicas, por eso k-medias se adapta bien a grupos alargados.
