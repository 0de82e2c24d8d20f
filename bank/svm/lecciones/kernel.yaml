lecciones:
- concepto: kernel
  pregunta: svm-op-dimension-infinita
  alias:
  - kernel trick
  - truco del núcleo
  - espacio transformado
  - problema dual
  - matriz de kernel
  - matriz de Gram
  - SVM no lineal
  dudas:
  - qué es un kernel
  - cómo logra la svm una frontera curva
  - qué cálculo se ahorra con el kernel
  - cómo se entrena en dimensión infinita
  - la frontera es recta o curva en el espacio transformado
  - subir c sirve para separar anillos
  pantallas:
  - |
    # El problema
    Un remedio funciona con dosis cercanas a la justa (x = 0), y falla si te pasás o te quedás corto. Ningún corte
    único separa eso:
    | x | −3 | −2 | −1 | 0 | 1 | 2 | 3 |
    | ¿Funciona? | no | no | sí | sí | sí | no | no |
    | x² | 9 | 4 | 1 | 0 | 1 | 4 | 9 |

    # La idea
    Inventá un atributo: x². Ahora es fácil: funciona si x² < 2,5. En el espacio transformado, el de los atributos
    nuevos, la frontera es recta. Vista en el original son dos cortes, cerca de −1,6 y de 1,6.

    Lo mismo con un anillo de puntos que rodea a otro: agregás x₁² + x₂², separás con un plano, y en el dibujo
    original aparece un círculo.

    Lo malo es el costo: con 100 atributos, solo los cuadrados y los productos de a dos ya son 5050 columnas nuevas.
  - |
    # El truco
    El entrenamiento de la SVM se puede reescribir, en el llamado problema dual, de modo que los atributos aparezcan
    solo en productos internos entre dos filas. Entonces no necesitás las columnas nuevas: solo esos productos.

    Un kernel, K(a, b), es una fórmula que los da directo, desde las filas originales a y b. Probá con a = (1; 2), b =
    (3; 1) y esta transformación:
    $ (x₁; x₂) → (x₁²; x₂²; √2·x₁·x₂)
    El camino largo transforma las dos filas y después multiplica:
    $ (1; 4; 2√2)·(9; 1; 3√2) = 9 + 4 + 12 = 25
    El corto usa el kernel K(a, b) = (a·b)²:
    $ (1·3 + 2·1)² = 5² = 25

    El mismo número, sin construir ninguna coordenada nueva.
  - |
    # Qué ganás
    Para entrenar alcanzan las etiquetas y la matriz de kernel: la tabla con el K de cada par de filas. Para predecir,
    el K entre el caso nuevo y cada vector de soporte.

    Como nunca pisás el espacio transformado, no importa su tamaño. El del kernel más usado, el RBF, tiene infinitas
    coordenadas, y cada K sigue siendo una cuenta corta.

    # La trampa
    La SVM no aprendió a doblarse: siempre traza un hiperplano, una frontera plana. Lo hace en el espacio
    transformado, y solo se ve curva en el original.

    Y C no reemplaza al kernel. Con el kernel lineal, K(a, b) = a·b, no se transforma nada: subir C elige otra recta,
    y ninguna separa dos anillos.
