respuesta:
- correctas:
  - cada una explica 10%, dos 20%
  - Dos suman solo el 20 %.
  - la varianza se reparte pareja entre las diez
  - "Autovalores todos iguales: 2/10."
  - harian falta cinco, cada una da un decimo
  - Covarianza identidad, scree plot plano.
  - sin redundancia todas explican lo mismo
  - Sin correlación, cada componente explica un 10 % y dos llegan apenas al 20 %.
  - todas las direcciones tienen varianza 1, asi q con dos tenes 2 de 10
  - La nube es esférica y ninguna dirección concentra más varianza que otra.
  - no hay nada repetido para comprimir, cada pc aporta igual y necesitas 5 para la mitad
  - La matriz de correlación es la identidad, con diez autovalores iguales a uno.
  - pca resume cuando hay correlacion, aca cada componente vale lo mismo q un atributo
  - "Las primeras no concentran nada: la varianza queda distribuida uniformemente."
  - dos componentes dan un quinto del total xq pesan todas igual
  - La varianza total es 10 y cada componente tiene 1; 0,2 es menor que 0,5.
  - al ser independientes y estar escalados cada eje se lleva una decima parte
  - Cada atributo trae información propia y en igual cantidad, de modo que dos ejes retienen un 20 %.
  - queda 10% por componente, no llegas al 50
  - Al estar estandarizados todos tienen varianza 1 y, como no se correlacionan, PCA no encuentra direcciones privilegiadas. Cada componente explica el 10 %, y dos, el 20 %.
  - creo que no alcanzan porque los datos son como una pelota, igual de anchos para todos lados, entonces con dos de diez direcciones agarras poquito
  - PCA comprime aprovechando lo que las columnas comparten, y acá no comparten nada. La varianza se divide en partes iguales y se necesitan cinco componentes para la mitad.
  - por mas que rotes los ejes siempre te da varianza uno en cada direccion, asi que dos componentes explican alrededor del veinte por ciento
  - "El gráfico de sedimentación no tiene codo: las diez barras miden lo mismo. Además, cualquier par de direcciones ortogonales explicaría esa misma quinta parte."
  - como no hay correlacion no se pueden juntar variables en una sola, cada componente se queda con 1/10 y la acumulada crece de a diez puntos
  incorrectas:
  - texto: cada una explica 20%, dos 40%
    error: calculaste mal la parte de cada componente
  - texto: Dos suman solo el 10 %.
    error: calculaste mal la parte de cada componente
  - texto: Sin correlación, cada componente explica un 5 % y dos llegan apenas al 10 %.
    error: calculaste mal la parte de cada componente
  - todas las direcciones tienen varianza 0, asi q con dos no tenes nada
  - texto: La nube es alargada y la primera dirección concentra más varianza que las otras.
    error: creíste que las primeras siempre concentran la varianza
  - texto: harian falta ocho, cada una da un decimo
    error: calculaste mal la parte de cada componente
  - Cada componente explica un 10 %, y lo mismo pasaría si los atributos estuvieran muy correlacionados.
  - texto: la varianza se reparte pareja entre las diez, asi q con tres ya llegas a la mitad
    error: calculaste mal la parte de cada componente
  - Dos suman el 20 %, porque estandarizar siempre iguala los autovalores, haya o no correlación.
  - la covarianza es la identidad, entonces ni con las diez llegas al 100%
  - texto: pc1 explica 30% y pc2 15%
    error: creíste que las primeras siempre concentran la varianza
  - texto: Cada una explica el 1 %.
    error: calculaste mal la parte de cada componente
  - texto: Las primeras componentes siempre concentran la mayor parte de la varianza, pero con diez atributos hacen falta tres o cuatro para llegar al 90 %, y dos quedan justo por debajo.
    error: creíste que las primeras siempre concentran la varianza
  - si los atributos no estan correlacionados pca directamente no se puede calcular, porque la matriz de covarianza es toda de ceros y no tiene autovectores
  - Al estandarizar se elimina la varianza de los atributos, de modo que las componentes ya no tienen nada que explicar, sin importar cuántas se conserven.
  - dos componentes nunca alcanzan para la mitad cuando hay diez atributos, sean como sean
  - texto: La varianza se concentra en las últimas componentes y no en las dos primeras.
    error: creíste que las primeras siempre concentran la varianza
  - como hay mucha redundancia entre las columnas se necesitan mas componentes
  - No se correlacionan con la etiqueta.
  - Estandarizar deja cada atributo con media cero.
  - la cantidad de componentes se suele elegir con un umbral de varianza acumulada
  - Las componentes principales son ortogonales entre sí y se ordenan por varianza.
  - dos componentes no alcanzan para explicar la mitad
  - Hay que ver qué forma tiene esa nube.
  - dos son muy pocas
  - varianza correlacion diez componentes estandarizado
  - Con diez atributos estandarizados y sin correlación se necesitan más de dos.
  - estandarizar borra la varianza.
  - siempre hacen falta todas.
  - PCA no mira la etiqueta.
  - cada una explica el 20 % y dos dan el 40 %.
  - Salen todos iguales, con correlación 1, así que la varianza no baja.
  - "Con todas las componentes, PCA es solo una rotación de los ejes: conserva el 100 % de la varianza."
- correctas:
  - explican 2/10 = 20 %.
  - la covarianza es la identidad y todos los autovalores valen 1
  - Sin redundancia la varianza se reparte pareja; para la mitad hacen falta cinco.
  - Cada una aporta un décimo.
  - la nube es esférica y ninguna dirección concentra más que otra, dos dan un quinto.
  - 10% + 10% no llega a 50
  incorrectas:
  - siempre hacen falta la mitad de las componentes para la mitad de la varianza, haya o no correlación.
  - sin correlación no se puede calcular PCA
  - al estandarizar la varianza queda en cero.
  - dos son pocas
  - Cada componente explica lo mismo, un 20 %, así que dos suman el 40 %.
  - La primera explica mucho más que las otras, y entre las dos suman el 20 %.
- correctas:
  - explican solo 20 %.
  - La covarianza es la identidad, todos los autovalores son iguales y cada componente explica un décimo.
  - ninguna columna repite a otra y todas pesan igual, así que dos de diez son la quinta parte.
  - La nube es una esfera y no hay dirección preferida, entonces cada componente se lleva el 10 % y necesitarías cinco para la mitad. En una muestra finita las primeras dan un poquito más.
  - "PCA no concentra nada si no hay correlación: dos componentes dan 2/10."
  - Σ = I, λ_i = 1, explained variance = 2/10.
  - cada una esplica 10% asi q dos son 20
  incorrectas:
  - sin correlación la primera componente explica el 0 % de la varianza y PCA no puede calcularse, ya que la matriz de covarianza es nula.
  - Dos componentes son pocas.
  - cada una explica 10 % y dos suman 20 %. Con atributos muy correlacionados explicarían todavía menos.
  - Cada componente explica un 10 % de la etiqueta, así que dos aciertan el 20 % de los casos.
- correctas:
  - cada una explica 1/10, con dos tenés 20%
  - sin correlación la varianza se reparte en partes iguales y harían falta cinco
  - no hay redundancia para comprimir y todas las componentes pesan lo mismo
  - la covarianza es la identidad, autovalores todos 1, o sea 2 de 10
  - Cada atributo aporta varianza 1 y no comparte nada. Dos componentes juntan solo un quinto.
  incorrectas:
  - dos componentes nunca llegan a la mitad
  - cada componente explica un 20 %, así que dos suman 40 %
  - sin correlación la varianza se concentra en las últimas componentes
  - al estandarizar todas las componentes explican lo mismo, haya o no correlación
