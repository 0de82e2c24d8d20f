respuesta:
- correctas:
  - falta ponderar por tamaño; favorece hijos chicos y puros
  - Pesos n_hijo/n. Premia aislar un solo caso.
  - pesar por cantidad de filas, ganan hojitas puras diminutas
  - no pondera por n, prefiere separar outliers puros
  - Le faltan los pesos; beneficia hijos puros minúsculos.
  - favorece apartar poquitos casos puros, falta ponderar x tamaño
  - Le falta ponderar cada hijo por su tamaño, y va a favorecer los cortes que dejan un hijo muy chico y puro.
  - no tiene en cuenta cuantos datos van a cada lado, asi q premia cortes que separan uno o dos puntos
  - Debería multiplicar cada impureza por la proporción de muestras del hijo. Sobrevalora los splits que aíslan pocas observaciones de una clase.
  - falta el weighted average por cantidad de samples, van a ganar los splits con una hoja pura de un solo elemento
  - Va a preferir cortes en los extremos, con un nodo pequeño y homogéneo, porque no pesa por número de casos.
  - hay q ponderar por tamaño, sino un corte tipo (1;0) y (49;50) parece buenisimo
  - No favorece los parejos sino los desparejos con un hijo chiquito puro; falta pesar por la fracción de filas.
  - Olvidó n_izq/n y n_der/n, así que elegirá particiones asimétricas que desprenden un puñado de casos de igual etiqueta.
  - creo que le falta ponderar por la cantidad de ejemplos, tiende a sacar un grupito puro y dejar el resto mezclado
  - El hijo más grande tiene que pesar más. Con su cuenta sale beneficiado recortar un único dato, que siempre es puro.
  - le falta considerar el tamaño de los nodos, y le van a dar bien los cortes con una rama casi vacia de gini 0
  - Falta ponderar según las instancias de cada rama; además, así privilegia divisiones que apartan muy pocos registros puros.
  - Tiene que usar un promedio ponderado por la cantidad de filas. Con el simple, un hijo de un solo caso tiene impureza cero y vale la mitad del puntaje, así que ganan esos cortes que casi no separan nada.
  - el problema es q le da la misma importancia a un hijo de 2 datos que a uno de 200, deberia pesarlos por tamaño. va a terminar eligiendo cortes que pelan un par de puntos de la misma clase
  - "Con un nodo (50; 50) partido en (1; 0) y (49; 50) le da 0,25 en vez de 0,495: no pesa por la cantidad de casos y por eso infla los cortes que aíslan un caso suelto."
  - le van a parecer buenos los cortes que dejan de un lado muy poquitos ejemplos todos iguales y del otro casi todo mezclado, xq se olvido de multiplicar por el porcentaje de datos de cada hijo
  - A la cuenta le falta que cada hijo aporte en proporción a su población. Sin eso queda sesgada hacia particiones desequilibradas, con un nodo reducido pero perfectamente puro y otro enorme igual de impuro.
  - tendria que ser la suma de n_hijo/n por la impureza de cada uno, como no lo hace el arbol va a ir separando casos aislados de a uno porque esas hojas mini salen puras
  parciales:
  - texto: le falta ponderar por el tamaño de cada hijo
    ideas: [1]
  - texto: Hay que multiplicar cada impureza por n_hijo/n.
    ideas: [1]
  - texto: no tiene en cuenta cuantas filas caen de cada lado, asi que va a elegir cortes malos
    ideas: [1]
  - texto: Debería usar un promedio ponderado por la proporción de muestras que recibe cada rama, para que todas las filas cuenten lo mismo en el puntaje del corte.
    ideas: [1]
  - texto: favorece cortes con un hijo chico y puro
    ideas: [2]
  - texto: Va a preferir los splits que aíslan uno o dos casos de la misma clase.
    ideas: [2]
  - texto: le van a ganar los cortes re desbalanceados con una hojita de gini 0
    ideas: [2]
  - texto: No sé qué le falta, pero va a premiar de más las divisiones que apartan un puñado de observaciones puras y dejan todo lo demás tan mezclado como estaba.
    ideas: [2]
  incorrectas:
  - texto: falta ponderar por tamaño; favorece los cortes parejos
    error: creíste que favorece los cortes parejos
  - texto: Le falta ponderar cada hijo por su tamaño, y va a favorecer los cortes que dejan dos hijos del mismo tamaño.
    error: creíste que favorece los cortes parejos
  - no pondera por n, prefiere hijos chicos e impuros
  - Pesos por profundidad. Premia aislar un solo caso.
  - El hijo más chico tiene que pesar más. Con su cuenta sale beneficiado recortar un único dato.
  - texto: no tiene en cuenta cuantos datos van a cada lado, asi q castiga los cortes que separan uno o dos puntos
    error: creíste que favorece los cortes parejos
  - Falta ponderar por tamaño y favorece hijos chicos puros, aunque al final siempre elige el mismo corte.
  - favorece hojitas puras xq le falta elevar las impurezas al cuadrado
  - Hay que ponderar por cantidad de filas, y además estandarizar, porque si no ganan los atributos de escala grande.
  - falta pesar por tamaño, sino ganan hijos chicos puros, que igual son los que mejor generalizan
  - texto: Al dar un medio a cada hijo está suponiendo que tienen la misma cantidad de casos, por lo que va a favorecer los cortes balanceados, que parten el nodo mitad y mitad.
    error: creíste que favorece los cortes parejos
  - no le falta nada, el promedio simple de las dos impurezas es justamente lo que usa el algoritmo y no favorece a ningun corte en particular xq los trata a todos igual
  - Le falta ponderar por la frecuencia de cada clase en el dataset, y por eso va a favorecer los cortes que predicen la clase mayoritaria y dejan de lado a la minoritaria.
  - tendria que usar entropia en vez de gini
  - Un nodo puro tiene impureza cero y uno mitad y mitad tiene Gini 0,5.
  - el arbol prueba todos los umbrales de todos los atributos en cada nodo
  - Los árboles muy profundos sobreajustan y conviene podarlos.
  - la cuenta esta incompleta y va a favorecer de mas algunos cortes
  - promedio impureza hijos cortes gini
  - Le falta ponderar por tamaño y favorece cortes parejos.
  - Le falta usar entropía.
  - No le falta nada.
  - Falta ponderar, favorece hijos impuros.
- correctas:
  - Falta pesar cada hijo por cuántos casos tiene. Así ganan los cortes que separan uno o dos puntos en una hoja pura.
  - no pondera por n_hijo/n, entonces premia splits muy desbalanceados con un nodito de impureza 0
  - Debería ser un promedio ponderado por la cantidad de filas. Como está, apartar un solo ejemplo le da un hijo perfecto que vale la mitad del puntaje.
  - Ignora el tamaño de los hijos; favorece arrancar grupitos homogéneos que casi no aportan.
  - Va a preferir cortes extremos que dejan poquitos datos de una sola clase de un lado, porque no multiplica por la proporción de muestras de cada rama.
  - weighted average por cantidad de muestras. sobrevalora los que aislan un outlier en una hoja pura
  parciales:
  - texto: Le falta ponderar por la cantidad de ejemplos de cada hijo.
    ideas: [1]
  incorrectas:
  - Le falta usar entropía en vez de Gini, y favorece a la clase mayoritaria.
  - falta ponderar por tamaño, va a favorecer los cortes que parten mitad y mitad
  - Le falta considerar la profundidad, por eso favorece los cortes cercanos a la raíz.
  - Le falta ponderar por el tamaño de cada hijo. Va a favorecer cortes que aíslan un hijo chico e impuro.
  - Le falta ponderar dándole más peso al hijo más chico. Favorece cortes con un hijo chico y puro.
- correctas:
  - Ponderar por tamaño; hijos diminutos puros.
  - Falta ponderar la impureza de cada hijo por su proporción de observaciones. Favorece cortes que separan un nodo muy pequeño y puro.
  - No tiene en cuenta cuántos casos caen de cada lado, y le van a encantar los cortes que apartan uno o dos casos iguales.
  - El tema es que así un hijo con una fila vale lo mismo que uno con mil, tendría que pesar cada uno por cuántas filas tiene. Entonces va a elegir cortes que sacan un puntito suelto, que da impureza cero. Pasa tanto con Gini como con entropía.
  - "Los dos hijos no valen igual: hay que pesarlos por cantidad de datos. Si no, ganan los cortes que aíslan unos pocos puntos puros."
  - Faltan los weights n_L/n y n_R/n; favorece splits desbalanceados con un child chiquito de Gini 0.
  - falta pondrar x cant de filas, va a preferir cortes q dejan un hijo re chico y puro
  parciales:
  - texto: Le falta multiplicar la impureza de cada hijo por la fracción de filas del padre que recibe, porque lo que interesa es la impureza esperada de una fila después del corte, y eso es un promedio ponderado.
    ideas: [1]
  - texto: Va a favorecer los cortes que dejan un hijo muy chico y puro.
    ideas: [2]
  - texto: Falta ponderar por el tamaño; no me acuerdo qué cortes favorece.
    ideas: [1]
  incorrectas:
  - Le falta elevar las impurezas al cuadrado antes de promediar, como en todo criterio de mínimos cuadrados, y por eso va a favorecer los cortes que parten el nodo en dos mitades exactamente iguales.
  - La impureza se puede medir con Gini o con entropía, y su cuenta va a elegir cortes malos.
  - Le falta ponderar por la pureza de cada hijo. Va a favorecer cortes con hijos de igual tamaño.
  - Falta ponderar por tamaño y va a favorecer hijos chicos y puros. Con entropía en vez de Gini no haría falta ponderar.
- correctas:
  - No pesa por la cantidad de datos de cada hijo, y prefiere cortes que separan poquitos puntos puros
  - falta el promedio ponderado, favorece splits desbalanceados con una hoja chiquita pura
  - creo que tiene que multiplicar por n_hijo/n, si no premia apartar unos pocos casos de una sola clase
  - Ignora cuántas filas van a cada lado. Un corte que deja 1 solo dato aparte, con gini 0, le va a parecer buenísimo
  - Se olvida de ponderar según las muestras. Un nodo diminuto cuenta igual que uno enorme. Entonces ganan los cortes que sacan un grupito puro.
  parciales:
  - texto: le falta ponderar por cuántos ejemplos tiene cada hijo
    ideas: [1]
  incorrectas:
  - Le falta ponderar por el tamaño de cada hijo, así que va a favorecer cortes parejos, mitad y mitad.
  - Le falta ponderar por la profundidad de cada hijo. Favorece cortes que dejan un hijo grande y mezclado.
  - Falta restar la impureza del padre, y por eso favorece de más a los atributos con escala grande.
