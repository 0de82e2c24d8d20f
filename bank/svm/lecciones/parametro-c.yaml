lecciones:
- concepto: parametro-c
  pregunta: svm-op-de-cien-a-un-centesimo
  alias:
  - C de la SVM
  - cost parameter
  - costo de las violaciones
  - inverso de la regularización
  - SVC C
  dudas:
  - qué pasa si subo c en una svm
  - c grande regulariza más o menos
  - por qué c va al revés que lambda
  - con c chico el margen es ancho o angosto
  - por qué la svm erra un punto si los datos son separables
  - mi svm da mal en entrenamiento y en test
  pantallas:
  - |
    # El problema
    Un punto raro quedó pegado a la otra clase. Podés respetarlo, con una calle angostísima, o darlo por perdido y
    dejar una calle ancha. ¿Qué conviene?

    # La idea
    Lo decide C, el precio de cada unidad de holgura ξ (lo que un punto invade el margen). La SVM se queda con la
    opción de menor ½·‖w‖² + C·Σ ξᵢ. Compará dos:
    | Calle | ½·‖w‖² | Σ ξᵢ | Total con C = 1 | Total con C = 10 |
    | angosta, sin invasores | 8 | 0 | 8 | 8 (gana) |
    | ancha, con un error | 0,5 | 2 | 2,5 (gana) | 20,5 |

    - Con C grande, invadir es caro. El margen se angosta y la frontera persigue a cada punto: menos sesgo, más
    varianza.
    - Con C chico, invadir es barato. El margen se ensancha y entran más puntos: más sesgo, menos varianza. Hasta
    acepta errores que podría evitar.
  - |
    @figura svm-c 1
    Estas SVM tienen frontera curva; ya vas a ver cómo se logra. La primera (C = 0,15) subajusta. La segunda (C =
    10 000) se retuerce y sobreajusta. La tercera (C = 2) valida mejor.
  - |
    # Cómo diagnosticarlo
    | Lo que ves | Qué pasa | Probá |
    | casi perfecto en entrenamiento, flojo en validación | sobreajusta | bajar C |
    | flojo en los dos, y parecido | subajusta | subir C |

    Que entrenamiento y validación den parecido no prueba que el modelo sea bueno: con un C diminuto, errar sale tan
    barato que la SVM casi no mira los datos. C se elige con validación.

    # La trampa
    En Ridge, subir λ regulariza más. En la SVM es al revés, y se ve en la fórmula: λ multiplica al tamaño de los
    pesos, y C multiplica a las fallas. Subir C es decirle «ajustá los datos cueste lo que cueste». Para regularizar
    más, bajalo.
