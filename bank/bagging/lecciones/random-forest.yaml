lecciones:
- concepto: random-forest
  pregunta: bagging-op-atributo-que-no-salio
  alias:
  - bosque aleatorio
  - RandomForestClassifier
  - RandomForestRegressor
  - RF
  - decorrelacionar árboles
  - sorteo de atributos
  dudas:
  - diferencia entre bagging y random forest
  - qué tiene de aleatorio un bosque
  - los atributos se sortean por árbol o por corte
  - para qué esconderle atributos a un árbol
  - cuándo un bosque es igual a un bagging
  - cómo reconozco la frontera de un bosque
  pantallas:
  - |
    # El problema
    Tasás casas con 6 atributos, y los metros son por lejos el mejor. En un bagging, casi todos los árboles arrancan
    cortando por metros y terminan parecidos. Su correlación ρ es alta, y el piso de la varianza, ρ·σ², también.

    # La idea
    Un random forest, o bosque aleatorio, los obliga a variar. Antes de cada corte sortea unos pocos atributos, y
    busca el mejor corte solo entre esos. La cantidad sorteada se llama mtry. Con mtry = 2, un árbol podría crecer
    así:
    | Nodo | Salen sorteados | Corta por |
    | raíz | barrio y piso | barrio |
    | hijo izquierdo | metros y cochera | metros |
    | hijo derecho | antigüedad y piso | antigüedad |

    Los metros compiten solo en 2 de cada 6 cortes, y los demás atributos tienen su oportunidad. Los árboles se
    parecen menos: baja ρ, y baja el piso.
  - |
    Tres modelos con los mismos dos atributos. En lo sombreado predicen la clase 1.
    @figura fronteras 1
    El panel B es un árbol chico: arma cajas. El C, una logística: una recta. El A es el bosque: al votar árboles con
    cortes distintos, quedan muchos escalones pequeños.
  - |
    # Dos azares
    | Qué se sortea | Cuándo | Bagging | Bosque |
    | las filas (bootstrap) | una vez por árbol | sí | sí |
    | los atributos candidatos | en cada corte | no | sí |

    Lo demás no cambia: árboles completos, en paralelo, y voto o promedio. Si mtry es igual al total de atributos,
    siempre salen todos: el segundo azar desaparece y el bosque es un bagging común.

    # La trampa
    No se le asignan mtry atributos a cada árbol para toda su vida. El sorteo se hace de nuevo en cada nodo, con todos
    los atributos otra vez en el bolillero. El árbol del ejemplo tenía mtry = 2 y ya usó tres; si sigue creciendo,
    puede usar los seis.
