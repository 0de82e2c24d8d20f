lecciones:
- concepto: mezcla-gaussiana
  pregunta: clustering-op-pertenencia-parcial
  alias: [GMM, Gaussian mixture, GaussianMixture, asignación blanda, soft clustering, algoritmo EM, responsabilidades]
  dudas:
  - cómo obtengo la probabilidad de pertenecer a cada grupo
  - qué pasa con un punto que queda entre dos clusters
  - diferencia entre asignación dura y blanda
  - por qué k-means es un caso límite de la mezcla
  - qué es una covarianza esférica
  - qué método sirve para grupos elípticos
  pantallas:
  - |
    # El problema
    En un club, los infantiles miden cerca de 140 cm y los juveniles, cerca de 160. Llega alguien de 151. k-medias
    dice «juvenil», con la misma firmeza que si midiera 170. Es una asignación dura: un solo grupo, y ninguna duda.

    # La idea
    Una mezcla gaussiana describe cada grupo con una campana (una gaussiana): alta en la media, donde caen muchos
    datos, y cada vez más baja al alejarse. Cada una tiene su media, su ancho y su peso, que es la parte de los datos
    que le toca.

    Para un punto, comparás qué tan alta es ahí cada campana, por su peso, y repartís el 100 % en esa proporción. Es
    una asignación blanda. Con pesos iguales y desvío de 10 cm:
    | Estatura | 130 | 150 | 151 | 170 |
    | Probabilidad de infantil | 0,98 | 0,5 | 0,45 | 0,02 |
    | Probabilidad de juvenil | 0,02 | 0,5 | 0,55 | 0,98 |
  - |
    # Su parentesco con k-medias
    Se ajusta alternando dos pasos (el algoritmo EM): calcula las probabilidades de cada punto, y recalcula cada
    campana. Un punto con 0,7 de ser infantil cuenta un 70 % para esa campana y un 30 % para la otra.

    Con varios atributos, el ancho pasa a ser la covarianza, que reúne los desvíos y las correlaciones. Así cada grupo
    puede ser una elipse, con su tamaño y su inclinación. Si es redonda, se dice que la covarianza es esférica.

    Hacé todas las campanas esféricas e iguales, y angostalas. Con desvío de 2 cm, el de 151 ya es juvenil con 0,99.
    En el límite gana siempre la media más cercana: eso es k-medias.

    # La trampa
    Más flexible no quiere decir cualquier forma: un anillo no es una elipse. Y seguís eligiendo K, y dependiendo del
    arranque.
