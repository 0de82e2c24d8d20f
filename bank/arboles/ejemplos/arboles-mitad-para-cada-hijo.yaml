respuesta:
- correctas:
  - hay que ponderar por tamaño
  - Cada hoja pesa según sus filas.
  - los pesos tienen q ser n_hijo/n
  - Con ½ se ignora cuántos casos tiene cada hijo.
  - un hijo de 1 no vale como uno de 99
  - La impureza total es ponderada por cantidad.
  - sobrevalora hijos chicos, deben pesar por sus datos
  - En la impureza del árbol cada hoja cuenta en proporción a sus filas, y con ½ se pierde esa equivalencia.
  - solo ponderando por la cantidad de muestras maximizar Δ equivale a bajar la impureza total
  - Con pesos iguales ganaría aislar un solo caso puro, que casi no mejora el árbol por tener tan pocas filas.
  - el hijo mas grande tiene q pesar mas xq afecta a mas datos
  - "Los pesos no son una convención: son la fracción de observaciones que va a cada rama."
  - purificar una hoja de 2 ejemplos no baja lo mismo que purificar una de 200
  - La impureza global promedia fila por fila, no hoja por hoja.
  - creo q no pq mitad y mitad solo coincide si los dos hijos tienen el mismo tamaño
  - Debe usarse el promedio ponderado por número de instancias; además el simple favorece hojas diminutas.
  - con 1/2 un nodo chiquito cuenta igual que uno enorme y en el arbol no es asi
  - Cada dato tiene que valer siempre lo mismo, y eso exige pesar los hijos por su población.
  - falta el weighted por samples, el arbol entero suma n_hoja/n por la impureza de cada hoja
  - La impureza del árbol es la suma de las impurezas de las hojas multiplicadas por su proporción de casos. Si Δ usa un medio para cada hijo, optimiza otra cosa y puede elegir otro corte.
  - ponele (50;50) partido en (1;0) y (49;50), con un medio parece buenisimo pero 99 de las 100 filas siguen igual de mezcladas, por eso se pesa por cantidad
  - "Los coeficientes n_izq/n y n_der/n salen de la derivación: son los que hacen que la mejora del nodo coincida con la del árbol completo. Con ½ eso deja de cumplirse."
  - no xq le estarias dando la misma importancia a una rama con tres gatos locos que a la que se lleva casi todo el dataset, y para el total importa cuantos caen en cada una
  - Una hoja influye en el árbol tanto como registros contiene. Al repartir el peso por igual se exagera el aporte del hijo pequeño y el ranking de cortes puede cambiar.
  - el promedio simple no tiene en cuenta el tamaño de los hijos y la impureza del arbol si, entonces el mejor corte para uno no tiene por que ser el mejor para el otro
  - Le falta ponderar por el tamaño de cada hijo. Va a favorecer cortes que aíslan un hijo chico y puro.
  incorrectas:
  - texto: hay que ponderar por profundidad
    error: ponderaste los hijos con otro criterio
  - texto: Cada hoja pesa según su pureza.
    error: ponderaste los hijos con otro criterio
  - texto: los pesos tienen q ser n/n_hijo
    error: ponderaste los hijos con otro criterio
  - texto: el hijo mas chico tiene q pesar mas xq afecta a menos datos
    error: ponderaste los hijos con otro criterio
  - La impureza global promedia hoja por hoja, no fila por fila.
  - purificar una hoja de 2 ejemplos baja lo mismo que purificar una de 200
  - Hay que ponderar por tamaño, porque con ½ se favorecen los cortes parejos.
  - cada hoja pesa segun sus filas, aunque con un medio siempre gana el mismo corte
  - Los pesos deben ser n_hijo/n, y además con ellos el algoritmo garantiza el árbol óptimo global.
  - se pondera por cantidad de datos solo con gini, con entropia va un medio
  - texto: Cada hijo debe ponderarse por la cantidad de clases distintas que contiene, ya que un nodo con más clases es más difícil de separar y tiene que influir más en Δ.
    error: ponderaste los hijos con otro criterio
  - el problema es que el corte de mayor delta es el que mas sube la impureza, para bajarla en el arbol entero habria que elegir siempre el de menor delta
  - Los pesos son una simple convención y no influyen en nada; lo que falla es que la impureza del árbol entero solo puede medirse con los datos de validación.
  - texto: cada hijo tiene que contar 1, no un medio
    error: ponderaste los hijos con otro criterio
  - texto: Se pondera por la varianza del atributo.
    error: ponderaste los hijos con otro criterio
  - texto: creo q el izquierdo pesa siempre mas que el derecho
    error: ponderaste los hijos con otro criterio
  - Multiplicar por ½ achica todos los Δ y el árbol deja de cortar.
  - texto: hay que darle mas peso al hijo que tiene la clase minoritaria
    error: ponderaste los hijos con otro criterio
  - Solo cuenta el hijo más puro; el otro no entra en Δ.
  - Δ es la reducción de impureza del corte.
  - con entropia a ese delta se lo llama ganancia de informacion
  - La impureza se puede medir con Gini o con entropía; las dos valen cero en un nodo puro y son máximas cuando las clases aparecen en partes iguales.
  - ya no seria el mismo corte
  - Si cada hijo contara ½, el corte de mayor Δ no sería el que más baja la impureza del árbol.
  - cambia la formula y entonces cambia el resultado
  - Esa no es la manera en que se calcula según el curso.
  - delta hijos mitad impureza arbol pesos
  - el algoritmo es codicioso.
  - hay que ponderar por tamaño, y usar 1⁄2 favorece cortes parejos.
- correctas:
  - hay que pesar cada hijo por su cantidad de datos
  - Con 1⁄2 ganaría un corte que aísla un solo punto puro, aunque casi no mejore el total.
  - los pesos tienen q ser nL/n y nR/n
  - un hijo con 2 filas valdría lo mismo que uno con 200, y en el árbol completo el de 200 importa muchísimo más.
  - la impureza total es un promedio por fila y no por hoja
  - solo coincide si los hijos tienen igual tamaño; si no, sobrevalora a los hijos chiquitos.
  incorrectas:
  - el árbol es greedy y no encuentra el óptimo.
  - cambiaria el corte
  - Dividir por dos achica todos los Δ a la mitad y entonces ninguno supera el mínimo para cortar.
  - cada hijo se pesa por su profundidad
  - Hay que ponderar los hijos por tamaño, dándole más peso al que tiene menos filas.
  - en la impureza del árbol cada hoja pesa según su cantidad de clases
- correctas:
  - La impureza total pondera cada hoja por su proporción de observaciones, de modo que Δ debe usar esos mismos pesos.
  - un lado con un solo caso valdría lo mismo que otro con cien, y en el total el de cien cuenta mucho más.
  - Con mitad y mitad te convendría separar una sola fila, que queda pura y se lleva el 50 % del puntaje, aunque casi todas las demás sigan igual de mezcladas y el árbol no mejore casi nada. Pasa tanto con Gini como con entropía.
  - "Los hijos no valen igual: cada uno cuenta según cuántas filas recibe."
  - "va weighted average: Δ = I − (nL/n)·I_L − (nR/n)·I_R."
  - cada hijo tiene q pesar segun la cant de filas q tiene
  incorrectas:
  - al multiplicar por un medio la reducción queda siempre negativa, y entonces el algoritmo no encuentra ningún corte válido y se queda en la raíz.
  - Δ mide la reducción de impureza, y si cambiás la fórmula da otro número.
  - En la impureza del árbol cada hoja pesa según su profundidad, así que hay que ponderar los hijos por nivel.
  - los hijos se ponderan por tamaño. Así cada hijo resulta siempre más puro que el padre.
- correctas:
  - hay que pesar cada hijo por la cantidad de datos que tiene
  - la impureza total es un promedio ponderado por tamaño, no mitad y mitad
  - un hijo chiquito y puro valdría lo mismo que uno enorme
  - un corte que aísla una sola fila parecería buenísimo y casi no mejora el árbol
  - Los pesos tienen que ser n_izq/n y n_der/n. Con 1/2 se favorecen cortes muy desparejos.
  incorrectas:
  - hay que ponderar por tamaño, dándole más peso al hijo con menos filas
  - cada hijo pesa según sus filas, por eso con 1⁄2 ganarían siempre los cortes más balanceados
