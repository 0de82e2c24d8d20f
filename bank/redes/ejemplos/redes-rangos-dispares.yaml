respuesta:
- correctas:
  - el atributo grande domina los gradientes
  - Satura las activaciones.
  - gradientes desparejos, un mismo lr no sirve
  - El costo queda alargado y el descenso zigzaguea.
  - la feature enorme acapara las actualizaciones
  - problema mal condicionado, converge lento
  - Gradiente enorme para un peso, ínfimo para otro.
  - El atributo de mayor escala domina el gradiente y el chico casi no influye en las actualizaciones.
  - el gradiente de cada peso es proporcional a su entrada, asi q quedan re desbalanceados
  - Los valores de 100.000 llevan la sigmoide o la tanh a su zona plana, donde la derivada es casi cero.
  - la tasa q le sirve a un peso es gigante o minuscula para el otro
  - La superficie de la pérdida se vuelve un valle muy estirado y el descenso oscila y tarda en converger.
  - el de 100000 se come la suma ponderada y los updates, el otro queda tapado y casi no se aprende
  - "No es por distancias: la entrada grande produce gradientes enormes que desestabilizan el entrenamiento."
  - creo q las neuronas se saturan con numeros tan altos y dejan de aprender
  - Las derivadas difieren en cinco órdenes de magnitud; hay que estandarizar para emparejarlas.
  - un peso pega saltos enormes y el otro casi ni se mueve pq los gradientes tienen otra escala
  - Las curvas de nivel son elipses muy achatadas, lo que obliga a usar pasos diminutos.
  - sin normalizar la variable grande manda en el descenso por gradiente y puede hacerlo explotar
  - La derivada respecto de un peso de la primera capa se multiplica por el valor de la entrada. Con rangos tan distintos, una misma tasa de aprendizaje resulta excesiva en una dirección e insuficiente en la otra.
  - como los pesos arrancan todos parecidos, el atributo q llega a cien mil pesa muchisimo mas en la preactivacion y en el gradiente, y la red practicamente ignora al de 0 a 1
  - En teoría la red podría compensarlo con pesos diminutos, pero mientras tanto las unidades se saturan y además los gradientes quedan desequilibrados. Por eso casi siempre conviene escalar.
  - si pones un learning rate normal diverge por culpa del grande, y si lo bajas para q no diverja el peso del chico no aprende nunca, por eso se estandariza
  - Durante el entrenamiento, las correcciones de los pesos quedan gobernadas por la variable de números grandes, de modo que la optimización es inestable y avanza muy despacio en la otra.
  - entra un 80000 a la tanh y queda pegada en 1, ahi la pendiente es nula asi q no pasa gradiente para atras y la red se queda trabada
  - el de escala grande domina el gradiente
  - Gradientes desbalanceados y convergencia lenta.
  incorrectas:
  - texto: el atributo chico domina los gradientes
    error: invertiste cuál atributo domina
  - texto: El atributo que va de 0 a 1 genera gradientes mucho mayores, porque la derivada es inversamente proporcional a la entrada, y la red termina ignorando al que llega a 100.000.
    error: invertiste cuál atributo domina
  - texto: el de 0 a 1 satura las neuronas y tapa al grande
    error: invertiste cuál atributo domina
  - texto: El atributo de menor escala domina el gradiente y el grande casi no influye en las actualizaciones.
    error: invertiste cuál atributo domina
  - texto: el grande domina la distancia euclidea entre vecinos
    error: le atribuiste a la red el mecanismo de otro modelo
  - texto: La red clasifica midiendo distancias entre los ejemplos, igual que kNN, y con esas escalas los vecinos más cercanos quedan determinados únicamente por el atributo de rango mayor.
    error: le atribuiste a la red el mecanismo de otro modelo
  - texto: pq los cortes de los nodos se hacen siempre en el atributo con mas valores
    error: le atribuiste a la red el mecanismo de otro modelo
  - texto: El kernel queda dominado por la variable grande.
    error: le atribuiste a la red el mecanismo de otro modelo
  - el gradiente de cada peso es independiente de su entrada, el tema es la memoria
  - Los valores de 100.000 llevan la sigmoide a su zona más empinada, donde la derivada es máxima.
  - El costo queda redondo y el descenso va directo.
  - gradientes iguales para los dos pesos, y eso confunde
  - El grande domina los gradientes, y se arregla subiendo la tasa de aprendizaje.
  - satura las activaciones, ademas a los arboles les pasa lo mismo
  - Desbalancea los gradientes porque el atributo grande siempre es el más informativo.
  - creo q domina el gradiente el grande, y estandarizar no cambia nada
  - Las redes neuronales solo aceptan entradas entre 0 y 1; cualquier valor mayor se recorta automáticamente a 1, y entonces se pierde toda la información de ese atributo.
  - pq el atributo grande necesita mas neuronas, una por valor
  - Con rangos distintos las clases quedan desbalanceadas.
  - hay fuga de datos por no escalar
  - Estandarizar es restar la media y dividir por el desvío.
  - el scaler se ajusta solo con los datos de train y despues se aplica igual a validacion y test, todo adentro de un pipeline
  - A los árboles de decisión no les afecta la escala.
  - entrena peor pq los rangos son distintos
  - Hay que escalar siempre.
  - depende del tamaño de la derivada de un peso
  - escala rango normalizacion pesos
  - como los pesos arrancan parecidos, el atributo de 0 a 1 pesa muchisimo mas en el gradiente y la red practicamente ignora al q llega a cien mil
  - durante el entrenamiento los gradientes son iguales para los dos, el problema aparece recien al predecir pq la salida queda en otra unidad y no se entiende
  - la red arma grupos con los puntos mas cercanos al centroide y si un atributo es tan grande los grupos salen solo por ese, entonces entrena mal
  - El atributo grande hace que la tasa de aprendizaje aumente sola en cada época hasta que la red sobreajusta.
  - el atributo chico domina.
  - la red mide distancias entre puntos.
  - la red solo acepta valores entre 0 y 1.
- correctas:
  - el grande domina el gradiente
  - La pérdida queda como un valle muy alargado y el descenso zigzaguea.
  - satura las sigmoides y el gradiente se va a 0
  - el learning rate que le sirve a un peso es enorme o ínfimo para el otro, entonces o diverge o avanza lentísimo.
  - las actualizaciones de los pesos del segundo atributo son muchísimo mayores y el entrenamiento se vuelve inestable.
  incorrectas:
  - la red calcula distancias entre ejemplos y el grande las domina.
  - hay q normalizar
  - Las redes solo aceptan entradas entre 0 y 1, y los valores más grandes los descartan.
  - los numeros grandes ocupan mas memoria
  - El atributo chico domina los gradientes y satura las activaciones.
  - el grande satura las activaciones, y se arregla subiendo la tasa de aprendizaje
- correctas:
  - el grande domina los gradientes.
  - Los gradientes quedan en escalas muy distintas, el problema está mal condicionado y ninguna tasa de aprendizaje sirve para ambos.
  - el paso que le queda bien a uno es gigante o diminuto para el otro, y aprende a los tumbos.
  - Con entradas de cien mil las sumas se van a valores enormes, las sigmoides se saturan y casi no pasa gradiente, y el atributo chico queda tapado. Estandarizando se arregla; a un árbol le daría igual.
  - "Los pesos no lo compensan tan fácil: el atributo grande genera gradientes enormes y el descenso zigzaguea."
  - "loss ill-conditioned: ∂L/∂w ∝ x, un solo learning rate no sirve."
  - el grande satura las activasiones y se come el gradiente
  incorrectas:
  - las redes solo aceptan entradas entre 0 y 1 y descartan automáticamente las filas con valores mayores, así que entrenan con muchos menos datos.
  - Siempre se recomienda normalizar antes de usar una red.
  - el atributo grande domina los gradientes. Subir la tasa de aprendizaje lo soluciona.
  - El atributo grande satura las activaciones, o sea que las lleva a la zona de máxima pendiente.
- correctas:
  - el atributo grande domina los gradientes y cuesta converger
  - la pérdida queda muy alargada y el descenso zigzaguea
  - los valores enormes saturan las neuronas y casi no aprenden
  - un learning rate que sirve para un peso hace explotar al otro o lo deja clavado
  - Los gradientes quedan en escalas muy distintas. El entrenamiento se vuelve lento e inestable.
  incorrectas:
  - siempre hay que normalizar
  - la red calcula distancias entre los ejemplos y el atributo grande las domina
  - el grande satura las sigmoides, así que conviene subir la tasa de aprendizaje en vez de escalar
