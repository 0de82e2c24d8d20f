lecciones:
- concepto: arbol-completo
  pregunta: arboles-op-etiquetas-de-moneda
  alias:
  - árbol sin podar
  - fully grown tree
  - max_depth None
  - una hoja por fila
  - árbol inestable
  - overfitting de un árbol
  dudas:
  - por qué el árbol da 100 por ciento en entrenamiento
  - qué significa que haya tantas hojas como filas
  - "un r2 de 0,999 en un árbol es bueno"
  - por qué los árboles tienen varianza alta
  - el atributo de la raíz es el más importante
  - por qué el árbol cambia tanto con otra muestra
  pantallas:
  - |
    # El problema
    Entrenás un árbol de regresión con 800 filas, sin ponerle límites. Sale con 795 hojas, y en esas filas da R² =
    0,999. ¿Es un modelo casi perfecto?

    # La idea
    Sin límites, el árbol corta hasta que cada hoja es pura. Para separar dos filas le alcanza con que difieran en
    algún atributo. En el peor caso deja una fila por hoja, y la media de una sola fila es
    su propia y.

    Mirá seis casos cuya clase salió de tirar una moneda:
    | x | 1 | 2 | 3 | 4 | 5 | 6 |
    | Clase | cara | ceca | ceca | cara | ceca | cara |

    Cortando en 1,5; 3,5; 4,5 y 5,5 acierta los seis, y no había nada que aprender. El error de entrenamiento da 0
    con señal o sin ella, así que no informa nada. Solo lo impiden dos filas de iguales atributos y distinta y.
  - |
    # Sesgo bajo, varianza alta
    Un árbol completo puede copiar cualquier forma: tiene poco sesgo. Pero cada predicción depende de una o dos
    filas, con su ruido incluido. Con otra muestra sale otro árbol: tiene mucha varianza.

    # Cómo criticarlo en el parcial
    1. Diagnóstico: evalúa sobre entrenamiento un árbol sin límites.
    2. Evidencia: fit y score reciben las mismas filas; hay 795 hojas para 800.
    3. Impacto: memoriza, y ese R² es optimista.
    4. Corrección: medir en filas no vistas, con validación cruzada, y elegir así un límite de tamaño o una poda.

    # La trampa
    Ni la raíz es un descubrimiento firme. Si dos cortes casi empatan en Δ, unas pocas filas distintas hacen ganar
    al otro, y cambia todo lo que cuelga debajo.
