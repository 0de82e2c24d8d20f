respuesta:
- correctas:
  - su varianza crece y domina pc1
  - La varianza se multiplica por un millón.
  - esa columna pasa a pesar mas
  - "PCA depende de la escala: gana esa variable."
  - en mm tiene mucha mas varianza
  - PC1 se inclina hacia esa columna.
  - numeros mas grandes, mas peso en las componentes
  - Al multiplicar por 1000, la varianza de esa columna aumenta y pasa a dominar la primera componente.
  - pca es sensible a las unidades, la variable en milimetros se lleva casi toda la varianza
  - Var(1000·x) = 10⁶·Var(x), así que cambian las direcciones y las proporciones.
  - la nube se estira en ese eje y la primera componente gira para ahi
  - La información es la misma, pero su dispersión numérica crece y PCA la prioriza.
  - sin estandarizar, agrandar la escala de una columna le sube el loading en pc1
  - La correlación no cambia, pero la covarianza sí, y ese atributo gana influencia.
  - queda con valores mil veces mayores y tapa a las demas
  - Como PCA maximiza varianza y esta depende de las unidades, favorece a la columna reescalada.
  - se infla su varianza y parece mas importante sin serlo
  - El desvío se hace mil veces mayor, y esa variable acapara la varianza explicada.
  - cambia todo xq ahora esa feature varia muchisimo mas en numeros
  - PCA trabaja con la matriz de covarianza, que depende de las unidades. En milímetros la varianza de esa columna es un millón de veces mayor y PC1 tiende a alinearse con ella.
  - creo que si cambia porque pasas de 1.7 a 1700 y pca ve que esa columna se mueve un monton, entonces le da mas bola que a las otras
  - PCA no distingue un cambio de unidades de una variable que realmente varía más, así que le asigna más peso. Por eso, además, se suele estandarizar antes.
  - no es invariante a la escala, siempre manda la de mayor varianza y al pasarla a milimetros la hiciste enorme, se come la primera componente
  - Esa columna aporta ahora una fracción mucho mayor de la varianza total, con lo cual los autovectores rotan hacia ella y se modifican los porcentajes.
  - solo daria igual si estandarizas, con datos crudos la varianza aumenta con el cuadrado del factor y esa variable termina predominando
  incorrectas:
  - texto: su varianza baja y desaparece de pc1
    error: invertiste el efecto del cambio de unidades
  - texto: La varianza se divide por un millón.
    error: invertiste el efecto del cambio de unidades
  - texto: Al pasar a milímetros, la varianza de esa columna disminuye y deja de influir en la primera componente.
    error: invertiste el efecto del cambio de unidades
  - texto: pca es sensible a las unidades, la variable en milimetros pierde casi toda la varianza
    error: invertiste el efecto del cambio de unidades
  - texto: PC1 se aleja de esa columna.
    error: invertiste el efecto del cambio de unidades
  - La covarianza no cambia, pero la correlación sí, y ese atributo gana influencia.
  - Su varianza crece y domina PC1, y eso pasaría igual aunque se estandarice.
  - esa columna pasa a pesar mas, pero con centrarla ya se corrige del todo
  - La varianza aumenta y cambian las proporciones, aunque las direcciones quedan siempre iguales.
  - pesa mas en pc1 porque en milimetros la medicion tiene mas informacion real
  - texto: esa columna pasa a pesar menos
    error: invertiste el efecto del cambio de unidades
  - texto: Cambia la correlación con las demás.
    error: invertiste el efecto del cambio de unidades
  - texto: Como el milímetro es una unidad más chica que el metro, los valores quedan más concentrados, la varianza se reduce y PCA manda esa columna a las últimas componentes.
    error: invertiste el efecto del cambio de unidades
  - cambia porque la media de la columna se hace mil veces mas grande y pca siempre elige las variables de mayor promedio, la varianza en cambio queda igual
  - Las componentes se mantienen idénticas y las proporciones también; lo único que cambia es el signo de los loadings, que se invierte al modificar la unidad.
  - al cambiar de unidad aparece una componente nueva y hay una mas que antes
  - Las componentes dejan de ser ortogonales cuando las columnas tienen unidades diferentes.
  - todas las varianzas se multiplican por igual, incluidas las de las otras columnas
  - PCA da error si hay unidades distintas.
  - Un metro son mil milímetros.
  - las componentes son combinaciones lineales de las columnas de la tabla
  - La proporción explicada es cada autovalor dividido por la suma de todos.
  - si cambian las componentes y la proporcion de varianza
  - Hay que ver qué cantidad maximiza PC1 y en qué unidades está.
  - algo cambia seguro
  - metros milimetros varianza escala pca
  - Pasar una columna de metros a milímetros no deja el resultado igual que antes.
  - en milímetros tiene menos varianza.
  - cambia la correlación.
  - PCA no mira la etiqueta.
  - la columna en metros domina.
  - cambia la varianza pero las componentes quedan iguales.
  - Fusiona según distancias, y el atributo de mayor escala las domina.
  - Usa distancias, y el ingreso tiene una escala mucho mayor, así que domina la distancia.
- correctas:
  - esa columna pasa a dominar PC1
  - Multiplicar por 1000 multiplica su varianza por 10^6.
  - pca depende de la escala xq maximiza varianza
  - los números se hacen mil veces más grandes y PCA cree que ahí está casi toda la variación, así que gira la primera componente hacia esa variable.
  - cambia la matriz de covarianza y con ella los autovectores
  - se infla la varianza de ese atributo y gana peso en los loadings.
  incorrectas:
  - cambian los scores pero las componentes no.
  - si cambia
  - Al pasar a milímetros la medición es más precisa y entonces aporta más información real.
  - pca solo funciona con metros
  - La varianza de esa columna se divide por un millón, y PC1 se aleja de ella.
  - la varianza se multiplica por un millón, y PC1 se vuelve ortogonal a esa columna
- correctas:
  - esa columna gana varianza.
  - "PCA depende de la escala: la varianza de la columna crece un millón de veces y tiende a dominar PC1."
  - sus números se vuelven mil veces más grandes y pasa a tapar a las demás.
  - aunque la información sea la misma, multiplicar por mil infla su varianza y la primera componente se va para ese lado. Por eso se estandariza cuando hay unidades distintas.
  - "PCA no es invariante a las unidades: favorece a la columna de mayor escala."
  - Var(1000x) = 10^6·Var(x), sube su loading en PC1.
  - le sube un monton la variansa y domina pc1
  incorrectas:
  - los milímetros son una unidad más chica y esa columna pierde peso hasta desaparecer de las componentes.
  - hay que prestar atención al preprocesamiento.
  - La varianza de las otras columnas se multiplica por un millón, y PC1 se inclina hacia ellas.
  - Su varianza crece y PC1 se inclina hacia ella. Centrar los datos alcanza para evitarlo.
  - La varianza de esa columna se divide por un millón, y PC1 se inclina hacia ella.
- correctas:
  - PCA es sensible a la escala y esa columna pasa a dominar
  - en milímetros tiene muchísima más varianza y cambia las componentes
  - creo que al agrandar los números pesa más en PC1
  - multiplicás por 1000 y la primera componente queda casi igual a esa variable
  - La varianza depende de las unidades. Por eso se estandariza antes.
  incorrectas:
  - cambia la correlación entre las columnas
  - La varianza de esa columna se achica y PC1 se aleja de ella
  - cambia la proporción de varianza, pero las componentes quedan iguales
  - la varianza crece, así que hay que centrar para que no cambie
