lecciones:
- concepto: profundidad
  pregunta: arboles-op-brecha-grande
  alias: [max_depth, min_samples_leaf, tree depth, niveles del árbol, prepoda, max_leaf_nodes, min_samples_split]
  dudas:
  - qué hace max_depth
  - qué pasa si subo min_samples_leaf
  - cómo evito que un árbol sobreajuste
  - cómo elijo la profundidad de un árbol
  - hojas más grandes hacen al árbol más flexible
  - por qué el error de validación sube con la profundidad
  pantallas:
  - |
    # El problema
    Un árbol sin límites termina con hojas de una fila, que copian el ruido. Uno de un solo corte apenas distingue
    dos casos. Querés algo en el medio.

    # La idea
    Frená el crecimiento con un hiperparámetro:
    - max_depth es el máximo de preguntas seguidas. Cada nivel puede duplicar las hojas: con 3 hay hasta 8; con 10,
    hasta 1024.
    - min_samples_leaf es el mínimo de filas por hoja: prohíbe los cortes que dejen menos. Con 600 filas y un mínimo
    de 30, hay a lo sumo 20 hojas.

    | Si subís | El árbol | Sesgo | Varianza |
    | max_depth | crece | baja | sube |
    | min_samples_leaf | se achica | sube | baja |

    Una hoja con muchas filas las promedia, y sus ruidos se compensan.
  - |
    Los dos errores de un árbol de regresión, para cada max_depth.
    @figura profundidad 1
    Seguí los △ de validación. Bajan por las marcas D, C y B, donde el árbol todavía subajusta, y tocan fondo en A,
    con profundidad 4. De ahí en más sobreajusta: solo mejora el entrenamiento.
  - |
    # Cómo se elige
    Con más profundidad, el error de entrenamiento baja hasta 0: si eligieras por él, ganaría el árbol completo.
    Elegí donde el de validación toca fondo.
    | Lo que ves | Qué pasa | Qué hacer |
    | los dos errores altos | subajusta | más max_depth, u hojas más chicas |
    | solo el de validación alto | sobreajusta | menos max_depth, u hojas más grandes |

    # La trampa
    Las dos perillas van en sentidos opuestos. Subir min_samples_leaf suena a «más datos, más potencia», pero es una
    exigencia: cuanto más alta, menos cortes quedan permitidos y más simple es el árbol.

    Y si la figura muestra R² en vez de error, se lee al revés: buscá el máximo de validación.
