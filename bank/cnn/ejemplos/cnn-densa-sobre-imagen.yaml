respuesta:
- correctas:
  - 500.000; la estructura espacial
  - 500000 pesos, ignora que pixeles son vecinos
  - Medio millón. Pierde la vecindad.
  - 500 mil, la localidad
  - 10000*50 = 500000, la disposicion 2d
  - 500k, relaciones espaciales entre pixeles
  - 5·10^5; la cercanía entre píxeles.
  - Hay 500.000 pesos, y la capa desaprovecha la información espacial de la imagen.
  - son 100x100x50 = 500000 y no usa q pixel esta al lado de cual
  - Quinientos mil pesos. Trata igual a dos píxeles contiguos que a dos lejanos.
  - 500.000, al aplanar se pierde la geometria, quien esta arriba o abajo de quien
  - No aprovecha la correlación local entre píxeles adyacentes, y tiene 10.000 × 50 = 500.000 pesos.
  - medio millon de pesos y le da lo mismo el orden de los pixeles, no ve la grilla
  - 500 000. No pierde los valores sino su ubicación relativa en el plano.
  - creo q 500000, y desperdicia la forma bidimensional de la foto
  - "Tiene 500.000 conexiones e ignora la topología: qué está cerca de qué."
  - 10 mil entradas x 50 neuronas = 500 mil, no tiene en cuenta los patrones locales entre vecinos
  - Son 500.000 parámetros; descarta la organización en filas y columnas.
  - 500000 weights, no sabe nada de la proximidad entre los pixels
  - "La imagen aplanada tiene 10.000 valores y cada uno se conecta con las 50 unidades, así que hay 500.000 pesos. La capa no sabe qué píxeles son vecinos: para ella es un vector sin estructura."
  - te quedan 500 mil pesos q es una banda, y encima si mezclaras los pixeles siempre igual aprenderia lo mismo, o sea q no aprovecha como estan acomodados
  - Desaprovecha que los píxeles próximos forman bordes y texturas, y además debe aprender cada patrón de nuevo en cada lugar. La cuenta da 100 · 100 · 50 = 500.000.
  - cada neurona tiene diez mil pesos y son cincuenta asi q 500000 en total, lo q se tira es el contexto espacial, la posicion de un pixel respecto de los otros
  - En total son medio millón de pesos. Todos los niveles de gris llegan a la capa, pero la adyacencia entre ellos no interviene para nada en la cuenta.
  - da 500.000 sin los bias, y como ve la imagen como una lista larga de numeros sueltos no le saca jugo a q los q estan pegados se parecen
  - 500000, pierde lo espacial
  - 500.000 pesos; no usa la vecindad.
  - medio millon, la posicion relativa
  parciales:
  - texto: 500.000 pesos
    ideas: [1]
  - texto: "Son 10.000 entradas por 50 unidades: 500.000."
    ideas: [1]
  - texto: medio millon, lo otro no se
    ideas: [1]
  - texto: Al aplanar quedan diez mil valores, y como cada uno se conecta con las cincuenta neuronas hay 500000 pesos en total, sin contar los bias.
    ideas: [1]
  - texto: la estructura espacial
    ideas: [2]
  - texto: No aprovecha qué píxeles son vecinos entre sí.
    ideas: [2]
  - texto: son un monton de pesos y pierde la localidad de la imagen
    ideas: [2]
  - texto: "Desaprovecha la disposición en dos dimensiones: trata igual a píxeles cercanos y lejanos."
    ideas: [2]
  incorrectas:
  - texto: 50.000; la estructura espacial
    error: contaste mal los pesos
  - texto: 5000 pesos, ignora que pixeles son vecinos
    error: contaste mal los pesos
  - texto: Hay 500.050 pesos, y la capa desaprovecha la información espacial de la imagen.
    error: contaste mal los pesos
  - texto: son 100x100 = 10000 y no usa q pixel esta al lado de cual
    error: contaste mal los pesos
  - texto: Cada uno de los 10.000 píxeles aporta tres canales y se conecta con 50 unidades, así que hay 1.500.000 pesos, y se pierde la relación entre los píxeles vecinos.
    error: contaste mal los pesos
  - texto: 5 millones, la localidad
    error: contaste mal los pesos
  - texto: 10050 pesos y pierde la vecindad
    error: contaste mal los pesos
  - texto: 500.000; pierde la intensidad de los píxeles
    error: creíste que aplanar pierde los valores
  - texto: Hay 500.000 pesos. Al aplanar la imagen se promedian las filas y se descartan la mayoría de los valores, por lo que la capa recibe solo una parte de los píxeles.
    error: creíste que aplanar pierde los valores
  - texto: 500000 y se pierden los valores de gris al aplanar
    error: creíste que aplanar pierde los valores
  - 500 mil, desaprovecha el color
  - Medio millón, y no desaprovecha nada porque está todo conectado.
  - creo q 500000, ignora la vecindad pq cada neurona mira solo una ventana chica
  - 500.000 y pierde lo espacial; además siempre son menos pesos que en una convolución.
  - Aplanar convierte la matriz en un vector.
  - para imagenes conviene usar una cnn, q con 50 filtros de 3x3 tendria nada mas q 450 pesos en esa capa
  - Cada unidad tiene además un bias.
  - Cada unidad se conecta con cada píxel.
  - muchos pesos y se pierde informacion
  - te quedan 100 por 50 o sea 5000 pesos, y lo q no aprovecha es como estan acomodados los pixeles, cual esta al lado de cual
  - cada neurona tiene diez mil pesos y son cincuenta asi q 500000, y lo q se tira es el brillo pq al aplanar todo queda en ceros y unos
  - son 50 pesos nomas, uno por unidad, pq se comparten en toda la imagen, y desaprovecha la estructura espacial
  - Son 500.000 pesos. La capa aprovecha muy bien la vecindad, pero ignora los píxeles de los bordes.
  - da 250.000 pq la mitad de las conexiones se repiten, y no tiene en cuenta q los pixeles cercanos se parecen
  - Hay 100 × 100 × 50 = 50.000 pesos, y se pierde la disposición en dos dimensiones.
  - Hay 5000 pesos y pierde la estructura espacial.
  - Hay 500.000 pesos y pierde el color.
- correctas:
  - 500000. Pierde qué píxeles están al lado de cuáles.
  - 100*100*50 = 500 mil, ignora la estructura 2D
  - Medio millón de pesos; al aplanar no aprovecha la vecindad entre píxeles.
  - "10.000 × 50 = 500.000. Le daría igual que mezclaras los píxeles: no usa la información espacial."
  - 500k, no tiene en cuenta la localidad
  - Desaprovecha que los píxeles cercanos están relacionados y forman patrones. Son 5·10^5 pesos.
  parciales:
  - texto: Hay 500.000 pesos.
    ideas: [1]
  incorrectas:
  - 5000 pesos, y pierde la estructura espacial.
  - 500000, desaprovecha el color
  - 10.050 pesos. No ve los bordes de la imagen.
  - "Hay 50.000 pesos. Desaprovecha la estructura espacial: qué píxeles son vecinos."
  - Hay 500.000 pesos. Desaprovecha la intensidad de los píxeles, no cuáles son vecinos.
- correctas:
  - 500.000; la vecindad entre píxeles.
  - Son 10.000 × 50 = 500.000 pesos, y se ignora la estructura espacial de la imagen.
  - Medio millón, y no se entera de qué puntito está al lado de cuál.
  - Tenés diez mil entradas por cincuenta unidades, quinientos mil pesos, y al aplanar se pierde qué píxeles están cerca; de hecho si los barajaras a todos igual aprendería lo mismo.
  - No pierde los valores de los píxeles sino su disposición en el plano. Son 500000 pesos.
  - 5·10^5 weights; ignora la spatial locality 2D.
  - 500mil pesos, pierde q pixeles son vesinos
  parciales:
  - texto: "Desaprovecha la organización espacial: para esa capa dos píxeles contiguos son tan ajenos como dos de esquinas opuestas, y no usa que los patrones son locales."
    ideas: [2]
  - texto: Pierde la vecindad de los píxeles; la cuenta no me acuerdo cómo era.
    ideas: [2]
  incorrectas:
  - Hay 10.050 pesos, uno por píxel y uno por unidad, y lo que desaprovecha es el color, que se pierde al aplanar.
  - Son muchísimos pesos, y para imágenes conviene una CNN.
  - Hay 500.000 pesos y desaprovecha la estructura espacial. Esa cantidad no depende del tamaño de la imagen.
  - Hay 500.000 pesos. Desaprovecha la estructura espacial, o sea el brillo de cada píxel.
- correctas:
  - 500000 pesos y pierde la información espacial
  - 100*100*50 = 500 mil, ignora qué píxeles están cerca de cuáles
  - creo que medio millón, y no aprovecha la vecindad entre píxeles
  - 10000 x 50 = 500.000; para la capa un pixel de al lado es igual que uno de la otra punta
  - Son 500.000. Al aplanar se pierde la estructura 2D de la imagen.
  parciales:
  - texto: tiene 500000 pesos
    ideas: [1]
  incorrectas:
  - Hay 50.000 pesos. Desaprovecha la estructura espacial
  - Hay 500.000 pesos y desaprovecha la intensidad de cada píxel
  - 500.000; pierde qué píxeles son vecinos porque comparte los mismos pesos en todas las posiciones
