lecciones:
- concepto: gamma
  pregunta: svm-op-islas
  maqueta: svm
  alias:
  - gamma de la SVM
  - ancho de la campana
  - alcance del kernel
  - kernel width
  - radio de influencia
  - islas en la frontera
  dudas:
  - qué hace gamma en una svm
  - qué pasa con gamma muy grande
  - por qué la frontera forma islas
  - gamma chico sobreajusta o subajusta
  - mi svm da 100 en entrenamiento y mal en test
  - diferencia entre c y gamma
  pantallas:
  - |
    # El problema
    Tu SVM con kernel RBF acierta todo el entrenamiento y falla mucho con datos nuevos. Dibujás la frontera y es un
    archipiélago: una islita por punto.

    # La idea
    Pensá cada punto como un farol que ilumina con el color de su clase. La luz que llega a distancia d es exp(−γ·d²),
    así que γ regula el alcance:
    | γ | Luz a d = 0,5 | A d = 1 | A d = 2 | Alcance |
    | 0,01 | 0,998 | 0,990 | 0,961 | todo el mapa |
    | 1 | 0,779 | 0,368 | 0,018 | el barrio |
    | 30 | 0,001 | casi 0 | casi 0 | su baldosa |

    - Con γ chico, en cada lugar se mezclan las luces de todos. Los detalles se borran y la frontera sale suave, casi
    recta: más sesgo.
    - Con γ grande, cada punto manda solo en su baldosa, aunque sea ruido. Salen islas, y entre ellas no llega
    información: más varianza.
  - |
    @figura svm-gamma 1
    A (γ = 0,01) es casi recta y subajusta. B (γ = 10) rodea puntos sueltos: 100 % en entrenamiento y 80 % en
    validación. C (γ = 0,3) es la que mejor generaliza.
  - |
    # Cómo diagnosticarlo
    | Frontera | Entrenamiento | Validación | Qué hacer |
    | casi recta | flojo | flojo | subir γ |
    | curva y suave | bueno | parecido | nada |
    | con islas | casi perfecto | mucho peor | bajar γ |

    No lo confundas con C: γ dice hasta dónde llega cada punto, y C, cuánto cuesta violar el margen. Subir cualquiera
    de los dos da un modelo más flexible.

    # La trampa
    γ grande no es campana grande: multiplica a la distancia, así que hace que todo parezca más lejos, y la campana se
    angosta.

    Y si el entrenamiento da perfecto y la prueba mal, no culpes todavía al ruido de los datos: la SVM memorizó. Probá
    γ más chicos con validación cruzada.
