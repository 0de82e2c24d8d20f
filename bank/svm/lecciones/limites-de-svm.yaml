lecciones:
- concepto: limites-de-svm
  pregunta: svm-op-diez-veces-mas
  alias:
  - complejidad de la SVM
  - escalabilidad
  - desventajas de la SVM
  - memoria n²
  - LinearSVC
  - interpretabilidad de la SVM
  dudas:
  - por qué la svm tarda tanto con muchas filas
  - cuándo no conviene una svm
  - cuánta memoria ocupa la matriz de kernel
  - puedo ver qué atributo pesa más en una svm rbf
  - si solo usa los vectores de soporte por qué es cara
  pantallas:
  - |
    # El problema
    Tu SVM RBF entrenó en un segundo con 2000 filas. Le das 200 000, cien veces más, y esperás cien segundos. Horas
    después, sigue.

    # La idea
    Un kernel trabaja con pares de filas. La matriz de kernel guarda el parecido de cada una con cada otra: con n
    filas, son n·n = n² números. A 8 bytes cada uno:
    | Filas | Números | Memoria |
    | 2000 | 4 millones | 32 MB |
    | 4000 | 16 millones | 128 MB |
    | 200 000 | 40 000 millones | 320 GB |

    El doble de filas pide 2² = 4 veces más memoria. El tiempo crece entre n² y n³: de 4 a 8 veces más. Por eso la SVM
    con kernel rinde con tablas chicas o medianas; con millones de filas convienen un modelo lineal o un boosting.
  - |
    # Tampoco se deja leer
    Una regresión lineal te da un coeficiente por atributo: «cada metro suma tanto». Una SVM RBF te da uno por vector
    de soporte: «parecerse a la fila 37 suma tanto». Eso no dice si pesa más la edad o el ingreso.

    Los pesos w existen, pero en el espacio transformado, que nunca se calcula. Solo con el kernel lineal tenés un
    peso por atributo.

    # La trampa
    «Solo usa los vectores de soporte, así que es barata». Eso vale al predecir, con el modelo ya entrenado. Antes no
    sabés cuáles son: entrenar es justamente averiguarlo, y para eso hay que comparar las filas entre sí.
