respuesta:
- correctas:
  - reasignar acerca cada punto; la media minimiza los cuadrados
  - asignar al mas cercano la baja, promediar tambien
  - "centroide más próximo: no sube. Media: no sube."
  - asignacion al mas cercano y media optima, ambos reducen
  - mover a la media baja; reasignar al cercano baja
  - argmin por punto, media minimiza SSE, ninguno empeora
  - ir al centro mas cerca achica, recentrar al promedio achica
  - Asignar cada punto al centroide más cercano no aumenta su distancia, y la media minimiza las distancias al cuadrado del grupo.
  - en la asignacion cada punto va al centroide mas cercano asi q baja o queda igual, y al recalcular con la media tambien baja
  - La media es el mejor centro para un grupo fijo, y el centroide más cercano es la mejor opción para cada punto.
  - un punto solo se cambia si el otro centro le queda mas cerca, y mover el centro al promedio reduce la suma de cuadrados
  - "Ningún paso la sube: ni reasignar al centro más próximo ni llevar cada centro a la media, que es el óptimo."
  - paso 1 reasigna al mas cercano, disminuye la inercia. paso 2 actualiza el centroide al promedio, la disminuye otra vez
  - Con centroides fijos, elegir el más cercano minimiza la inercia; con asignaciones fijas, la minimiza la media.
  - creo q al elegir el centro mas cercano nadie se aleja, y el baricentro es el lugar con menor error cuadratico
  - La reasignación acorta o mantiene cada distancia; la actualización pone el centroide en la media, donde la suma es mínima.
  - assign al nearest centroid no puede empeorar, update al mean tampoco xq la media minimiza la varianza
  - Cambiar un punto a un centroide más próximo resta inercia, y recentrar cada grupo en su promedio también.
  - los puntos se van con el centro mas cercano y el centro se va al medio de sus puntos, las dos cosas achican distancias
  - En la asignación, cada punto se queda donde está o pasa a un centroide más cercano, así que su término no crece. En la actualización, la media es el punto que minimiza la suma de distancias al cuadrado.
  - "son dos pasos y los dos tiran para abajo: primero cada dato elige el centro que tiene mas cerca, eso nunca suma, y despues corres el centro al promedio q es donde la suma de cuadrados da menos"
  - "Es un descenso por coordenadas: se optimizan las etiquetas tomando el centroide más próximo y luego los centros tomando la media. Cada paso baja o mantiene la inercia. Además, eso solo asegura un mínimo local."
  - recalcular el centroide como promedio siempre mejora o deja igual porque ningun otro punto da menos distancia cuadratica total, y reasignar tampoco empeora pq solo te moves a uno mas cercano
  - Primero se reubica cada observación en el cluster de centro más próximo, lo que reduce su aporte al costo. Después cada centro se reemplaza por la media del cluster, lo que vuelve a reducirlo o lo deja igual.
  - cuando asignas por minima distancia la inercia cae o se mantiene, y cuando pones el centroide en el centro de masa de su grupo pasa lo mismo, por eso termina convergiendo
  parciales:
  - texto: reasignar al más cercano no aleja a nadie
    ideas: [1]
  - texto: Cada punto pasa al centroide más próximo, así que su distancia baja o queda igual.
    ideas: [1]
  - texto: en la asignacion solo te cambias si hay un centro mas cerca, el otro paso no me acuerdo
    ideas: [1]
  - texto: elegir el centroide mas cercano reduce la inercia
    ideas: [1]
  - texto: la media minimiza las distancias al cuadrado
    ideas: [2]
  - texto: Al mover el centroide al promedio de su grupo, la suma de cuadrados no puede crecer.
    ideas: [2]
  - texto: recalcular el centro como la media baja la inercia, del otro paso no se
    ideas: [2]
  - texto: el promedio es el centro optimo de cada cluster
    ideas: [2]
  incorrectas:
  - reasignar aleja cada punto; la media minimiza los cuadrados
  - asignar al mas cercano la baja, promediar la sube
  - Asignar cada punto al centroide más cercano no aumenta su distancia, y la media maximiza las distancias al cuadrado del grupo.
  - en la asignacion cada punto va al centroide mas cercano asi q baja, y al recalcular con la mediana tambien baja
  - La reasignación puede subirla un poco, pero mover el centroide a la media lo compensa.
  - texto: en cada iteracion se agrega un centroide y baja
    error: confundiste iterar con subir K
  - texto: Los dos pasos son aumentar K y reasignar los puntos. Como con más grupos cada observación tiene un centro más cerca, la inercia baja en cada iteración hasta llegar a cero.
    error: confundiste iterar con subir K
  - texto: Asignar al más cercano y promediar la bajan, así que siempre llega al mínimo global.
    error: creíste que k-medias llega siempre al óptimo
  - texto: la inercia es convexa entonces cada paso de kmeans la acerca al optimo global, da igual de donde arranques porque siempre termina en la mejor particion posible
    error: creíste que k-medias llega siempre al óptimo
  - reasignar al mas cercano la baja y la media tambien, hasta que siempre termina en cero
  - Ir al centro más próximo la reduce, y recalcular la media nunca la modifica.
  - asigna al mas cercano y mueve a la media, ambos bajan, y ademas descarta los puntos lejanos para bajarla mas
  - El algoritmo mueve los centroides al azar y calcula la inercia; si subió, deshace el cambio y prueba otro. Por eso solo se aceptan las iteraciones que mejoran el resultado.
  - un paso fusiona los dos grupos mas cercanos y el otro recalcula distancias, los dos la reducen
  - la inercia es la suma de distancias al cuadrado
  - El resultado depende de los centroides iniciales, por eso se corre varias veces y se guarda la mejor.
  - con mas K la mejor inercia es menor
  - la inercia nunca sube, en cada iteracion baja o queda igual
  - hay un paso con los centroides quietos y otro con las asignaciones quietas
  - en cada iteración agrega un centroide.
  - siempre llega al mínimo global.
  - los dos pasos la bajan.
- correctas:
  - Asignar al centroide más cercano solo puede achicar distancias, y recalcular la media minimiza la suma de cuadrados del grupo.
  - Un punto solo cambia de grupo si el otro centro le queda más cerca, y el promedio es el mejor centro para cada grupo; ninguno la aumenta.
  - "es descenso por coordenadas: reasignar la minimiza con los centros fijos y mover los centros la minimiza con las asignaciones fijas."
  - tanto reasignar los puntos como llevar el centroide a la media la reducen o la dejan igual.
  - al elegir el centro mas proximo cada termino baja, y al promediar baja el SSE de cada cluster
  parciales:
  - texto: al asignar cada punto al centroide más cercano la inercia no puede subir.
    ideas: [1]
  incorrectas:
  - Asignar la sube y actualizar la baja más, así que en total baja.
  - en cada iteración se agrega un centroide
  - k-medias siempre llega al mínimo global.
  - Cada punto pasa al centroide más cercano, y la media maximiza las distancias al cuadrado de su grupo.
  - Cada punto pasa al centroide más cercano, y la mediana minimiza las distancias al cuadrado de su grupo.
- correctas:
  - La asignación al centroide más cercano no aumenta la inercia, y recalcular cada centroide como la media tampoco, porque la minimiza.
  - Cada punto se va con el centro que tiene más cerca, lo que achica o deja igual la suma, y cada centro se corre al medio de los suyos, que también.
  - primero reasignás y un punto solo cambia si queda más cerca, así que baja o queda, y después movés el centroide al promedio, que es lo que minimiza los cuadrados. Por eso converge, aunque puede ser a un mínimo local.
  - "Ningún paso la puede subir: reasignar al más cercano la baja o la deja, y actualizar a la media también."
  - "Assignment step: minimiza J con μ fijo. Update step: μ = mean minimiza J con las asignaciones fijas."
  - asignar al mas sercano la baja y recalcular la media tmb la baja o keda igual
  parciales:
  - texto: Asignar cada punto al centroide más cercano no puede subirla.
    ideas: [1]
  - texto: Al recalcular cada centroide como la media de su grupo se elige exactamente el punto que minimiza la suma de distancias al cuadrado, así que ese paso solo puede bajarla o dejarla igual.
    ideas: [2]
  - texto: Un paso es reasignar al más cercano, que la baja; el otro no me lo acuerdo.
    ideas: [1]
  incorrectas:
  - En el primer paso se agrega un centroide nuevo y en el segundo se eliminan los puntos lejanos, y ambas cosas reducen la inercia.
  - el algoritmo itera hasta converger.
  - Cada centroide pasa al punto más cercano, y la media maximiza las distancias de su grupo.
  - Asignar al más cercano y recalcular la media nunca la suben. Por eso siempre llega al mínimo global.
- correctas:
  - asignar al centroide más cercano la baja y recalcular la media también
  - los pasos son asignación y actualización de centroides, y ninguno puede aumentarla
  - creo que reasignar puntos achica distancias y mover el centro al promedio las minimiza
  - un punto solo cambia de grupo si queda más cerca, y la media es el mejor centro, así que baja o queda igual
  - Primero cada dato va a su centro más próximo, eso no la sube. Después se recalculan los centros y tampoco.
  parciales:
  - texto: al asignar cada punto al centroide más cercano la inercia baja
    ideas: [1]
  incorrectas:
  - La asignación la sube un poco, pero recalcular la media la baja más
  - asignar y recalcular la bajan, así que siempre llega al mínimo global
  - en un paso se agrega un centroide y en el otro se recalcula la media, y los dos la bajan
