respuesta:
- correctas:
  - sin centrar pc1 apunta a la media
  - La primera dirección va hacia el centroide.
  - captura la posicion de la nube, no su forma
  - Mide distancia al origen, no varianza.
  - la media domina el primer vector singular
  - Ajusta una recta por el origen hacia la nube.
  - sale la direccion del promedio
  - Sin restar la media, el primer vector singular apunta hacia el centro de los datos y no sigue la varianza.
  - si la nube esta lejos del origen la svd va del cero a la nube, tenga la forma q tenga
  - XᵀX solo es proporcional a la covarianza con datos centrados; si no, incluye el término de la media.
  - la primera componente termina representando el promedio en vez de la dispersion
  - "Las unidades evitan estandarizar, no centrar: sin eso la dirección se desvía hacia la media."
  - una nube chiquita en (100,100) te da la diagonal aunque este estirada para otro lado
  - La SVD cruda maximiza el segundo momento respecto del origen, que queda dominado por la media.
  - el offset se lleva la primera direccion, marca donde estan los datos y no como varian
  - El desplazamiento de la nube se confunde con varianza y tuerce el primer eje hacia ella.
  - hay q centrar igual xq sino el primer eje señala al punto medio de los datos
  - Las direcciones quedan sesgadas hacia el vector de medias, salvo que este ya sea cero.
  - sin centrado la recta tiene q pasar por el 0 y se orienta al centro de masa
  - La SVD busca la recta por el origen que mejor aproxima las filas. Si los datos están lejos del origen, esa recta apunta a su media en lugar de seguir la dirección de mayor varianza.
  - creo que no porque si no le restas el promedio lo primero que encuentra es para donde queda el monton de puntos, y no para donde se desparrama
  - PCA siempre mide la variación alrededor de la media, mientras que la SVD sin centrar la mide alrededor del cero, y por eso su primer vector refleja el nivel medio.
  - con alturas de 170 y pico en todas las columnas el primer vector te da basicamente el promedio, que no es ninguna componente principal de verdad
  - Centrar es parte de PCA. Al omitirlo, la primera dirección se gasta en describir la ubicación de la nube, y además condiciona a las siguientes por ortogonalidad.
  - tener las mismas unidades no pone la media en cero, y una media grande arrastra la primera direccion hacia ella, asi que da distinto que pca
  incorrectas:
  - centrando pc1 apunta a la media
  - Mide varianza, no distancia al origen.
  - Sin restar la media, el último vector singular apunta hacia el centro de los datos y el primero no cambia.
  - texto: "Las unidades evitan centrar, no estandarizar: falta dividir por el desvío."
    error: confundiste centrar con estandarizar
  - la primera componente termina representando la dispersion en vez del promedio
  - sin centrar sale perpendicular a la media
  - texto: Sin centrar apunta a la media, y centrar significa dividir cada columna por su desvío.
    error: confundiste centrar con estandarizar
  - la primera direccion va hacia el centroide, pero las demas siempre coinciden con las de pca
  - Sin centrar el primer vector sigue a la media, sobre todo cuando la media es cero.
  - apunta al promedio de los datos, por eso hay q restarle a cada fila su propia media
  - texto: siempre hay que estandarizar
    error: confundiste centrar con estandarizar
  - texto: Falta llevar todo a varianza 1.
    error: confundiste centrar con estandarizar
  - texto: Aunque las unidades sean las mismas, sin centrar las columnas conservan varianzas distintas y domina la más grande; centrar es lo que las deja a todas en la misma escala.
    error: confundiste centrar con estandarizar
  - la svd y pca son metodos que no tienen nada que ver, nunca dan las mismas direcciones ni centrando, porque pca usa autovectores y la svd valores singulares
  - La SVD solo puede calcularse sobre matrices cuadradas y con media cero, así que si no se centra el algoritmo directamente falla y no devuelve ninguna dirección.
  - sin centrar las direcciones que da la svd dejan de ser ortogonales entre si
  - Da las mismas rectas, solo que con el signo cambiado y en otro orden.
  - centrar cambia la varianza de cada columna y por eso da distinto
  - La SVD necesita las etiquetas.
  - La SVD factoriza la matriz como U·S·Vᵀ.
  - con las mismas unidades no es obligatorio dividir por el desvio
  - Los valores singulares al cuadrado dan la proporción de varianza cuando los datos están centrados.
  - si no se centra no da las mismas direcciones
  - Imaginá una nube chiquita ubicada en (100; 100).
  - falta un paso
  - svd centrar matriz direcciones unidades
  - Que los atributos estén en las mismas unidades no alcanza para que coincida con PCA.
  - Sin centrar, la primera dirección apunta hacia el punto más alejado de la nube, no hacia la media.
  - texto: lo que falta no es restar la media sino escalar, pca necesita siempre que el desvio sea uno
    error: confundiste centrar con estandarizar
  - La SVD sin centrar sigue la varianza; es PCA el que apunta hacia la media de los datos.
  - si no centras da las direcciones de menor varianza primero y hay que leerlas al reves
  - falta dividir por el desvío.
  - la SVD no sirve para PCA.
  - los atributos pueden estar correlacionados.
  - La primera es la dirección de máxima varianza. La segunda tiene que ser ortogonal a ella.
  - Queda asignado a un grupo y arrastra su centroide, que es una media.
- correctas:
  - sin centrar el primer vector singular apunta a la media.
  - XtX solo es proporcional a la covarianza si las columnas tienen media cero
  - Mediría la dispersión respecto del origen y no del centro de la nube.
  - "Tener las mismas unidades te ahorra escalar, no centrar: si la nube está lejos del cero, la primera dirección va hacia ella."
  - el desplazamiento de la media se confunde con varianza.
  - la primera componente captaria donde estan los datos y no como varian
  incorrectas:
  - SVD y PCA no tienen nada que ver.
  - siempre hay que dividir por el desvío
  - sin centrar no existe la SVD.
  - da otras direcciones
  - Al centrar, la primera dirección apunta hacia la media en vez de seguir la varianza.
  - Sin centrar, las direcciones dejan de ser ortogonales y no siguen la varianza.
- correctas:
  - apuntaría hacia la media.
  - PCA es la SVD de la matriz centrada; sin centrar, el primer vector singular refleja la posición de la media y no la dispersión.
  - si la nube está lejos del cero, la primera flecha va hacia donde está la nube y no hacia donde se estira.
  - Tener las mismas unidades te ahorra escalar, pero la SVD mide todo desde el origen, así que sin restar la media la primera dirección se gasta en llegar al centro de los datos. El PCA de scikit-learn centra solo.
  - "Centrar no es opcional: sin eso se maximiza la distancia al origen y no la varianza."
  - XTX = (n−1)·Cov + n·μμT, el mean domina el primer singular vector.
  - sin centrar la primer direcion apunta a la media
  incorrectas:
  - la SVD solo existe para matrices cuadradas, y PCA usa un procedimiento totalmente distinto que nunca da las mismas direcciones, se centre o no.
  - La SVD descompone la matriz en un producto de tres.
  - sin centrar la primera dirección apunta a la media. Dividir por el desvío, sin restar nada, también lo arregla.
  - Sin centrar, es decir sin llevar cada columna a desvío 1, la primera dirección apunta a la media.
- correctas:
  - hay que centrar, si no la primera componente apunta a la media
  - sin restar la media mide dispersión respecto del origen y no varianza
  - X'X solo es proporcional a la covarianza si los datos están centrados
  - con una nube lejos del cero el primer vector va del origen hacia la nube
  - Tener las mismas unidades te ahorra escalar. Centrar hace falta igual, o la media tuerce las direcciones.
  incorrectas:
  - SVD y PCA no tienen relación
  - sin centrar las direcciones dejan de ser ortogonales
  - lo que falta es dividir por el desvío; centrar no cambia las direcciones
