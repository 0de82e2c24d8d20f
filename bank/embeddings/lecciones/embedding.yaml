lecciones:
- concepto: embedding
  pregunta: embeddings-op-canciones-vecinas
  alias: [embeddings, vector denso, representación aprendida, dense vector, espacio latente, incrustación]
  dudas:
  - qué es un embedding
  - por qué usar un embedding en vez de one-hot
  - diferencia entre pca y un embedding
  - cómo le paso a una red una categoría con miles de valores
  - qué significa cada número del vector
  - qué quiere decir denso y disperso
  pantallas:
  - |
    # El problema
    Una red tiene que predecir si te va a gustar una película, y hay 5000. Con one-hot, cada una es un vector de 5000
    números: un 1 y el resto ceros (por eso se lo llama disperso). Es enorme, y además no dice cuáles se parecen: lo
    que la red aprende de Toy Story no le sirve para Shrek.

    # La idea
    Dale a cada película un lugar en un mapa: unas pocas coordenadas, todas en uso (un vector denso). Ese vector es su
    embedding. Un ejemplo inventado:
    | Película | One-hot | Embedding |
    | Toy Story | (1; 0; 0; …; 0) | (0,9; 0,2) |
    | Shrek | (0; 1; 0; …; 0) | (0,8; 0,3) |
    | El exorcista | (0; 0; 1; …; 0) | (−0,7; 0,9) |

    Ganás dos cosas: muchas menos dimensiones, y que lo parecido queda cerca. Como Toy Story y Shrek entran con
    números parecidos, lo aprendido de una se transfiere a la otra.
  - |
    # Quién dibuja el mapa
    Nadie lo escribe a mano. Los vectores arrancan al azar y se ajustan como cualquier peso de la red, para bajar el
    error en una tarea. Si dos películas le gustan a la misma gente, a la red le conviene tratarlas igual, y sus
    vectores se van acercando.

    # No es PCA
    Los dos dan vectores cortos, pero por caminos distintos. PCA parte de columnas numéricas y calcula con álgebra
    lineal las direcciones de máxima varianza, sin ninguna tarea. Un embedding se aprende resolviendo una tarea: con
    otra tarea, sale otro mapa.

    # La trampa
    Buscarle un nombre a cada coordenada («la primera es el humor»). En general no lo tienen. La información está en
    qué queda cerca de qué, y «cerca» quiere decir «cumple un papel parecido en esa tarea».
