lecciones:
- concepto: margen-maximo
  pregunta: svm-op-donde-va-la-frontera
  alias:
  - SVM
  - support vector machine
  - máquina de vectores de soporte
  - maximum margin
  - margen duro
  - hard margin
  - SVC
  dudas:
  - qué es una svm
  - qué es el margen
  - cuál de todas las rectas elige la svm
  - por qué conviene un margen grande
  - diferencia entre svm y regresión logística
  - qué significa linealmente separable
  pantallas:
  - |
    # El problema
    Querés distinguir mandarinas de naranjas por su diámetro. Tus mandarinas miden 4, 5 y 6 cm; tus
    naranjas, 10, 11 y 14. La frontera, el lugar donde cambia la predicción, puede ir en cualquier punto
    entre 6 y 10: todos aciertan las seis frutas. ¿Da lo mismo?

    No. Si la ponés en 6,1, una mandarina nueva de 6,3 ya te sale naranja.

    # La idea
    Ponela lo más lejos posible de las dos clases: en 8.
    $ ○   ○   ●       ┃       ▲   △           △
    $ 4   5   6       8      10  11          14
    $         └─── margen ────┘
    La franja vacía que rodea a la frontera es el margen. Una máquina de vectores de soporte (SVM) elige la frontera
    de margen máximo. Así, un caso nuevo tiene que diferir bastante de los conocidos para caer del lado equivocado, y
    por eso se espera que generalice mejor.
  - |
    # Con más atributos
    Con dos atributos, la frontera es una recta, y el margen es una calle con esa recta por el medio. Si alguna recta
    deja cada clase de un lado, los datos son linealmente separables, y entonces suele haber infinitas. La SVM busca
    la calle más ancha que pase sin pisar ningún punto.

    Esta versión, que no admite a nadie dentro de la calle, es la de margen duro. Los puntos que tocan el cordón (● y
    ▲ en el dibujo) son los vectores de soporte, y le dan el nombre al método.

    # La trampa
    La frontera no va a mitad de camino entre los promedios de las clases: la deciden los puntos más cercanos a la
    otra clase. Cambiá la naranja de 14 por una de 30 y sigue en 8. En una regresión logística, en cambio, todas las
    filas influyen, aunque sea un poco.
