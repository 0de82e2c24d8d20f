lecciones:
- concepto: filtros
  pregunta: seleccion-op-tres-copias
  alias: [SelectKBest, filter methods, información mutua, mutual information, f_classif, selección univariada, ranking de atributos]
  dudas:
  - qué hace selectkbest
  - si la correlación es cero puedo tirar la variable
  - por qué un filtro falla con xor
  - por qué el filtro elige columnas repetidas
  - qué es la información mutua
  - cuándo conviene un filtro y no un wrapper
  pantallas:
  - |
    # El problema
    Tenés 10 000 columnas y un modelo lento. Probar combinaciones es imposible: necesitás una primera poda barata.

    # La idea
    Un filtro le pone a cada columna un puntaje que mide su relación con la etiqueta (y). Después las ordena y
    conserva las k mejores (SelectKBest). Es una cuenta rápida por columna, sin ajustar el modelo. Los puntajes
    usuales:
    - Correlación, en valor absoluto: ve relaciones en línea recta.
    - Estadístico F: cuánto difiere la media del atributo entre las clases, comparado con lo que varía dentro de cada
    una.
    - Información mutua: cuánto baja la entropía de y al conocer el atributo. Ve también relaciones curvas.

    La diferencia importa. Si x vale −1, 0 y 1, e y = x² vale 1, 0 y 1, la correlación es 0 aunque x determina a y. La
    información mutua sí lo detecta.
  - |
    # La trampa
    Cualquiera sea el puntaje, el filtro mira de a una columna (es univariado). Eso trae dos fallas.

    No ve a los que solo sirven juntos. En XOR:
    | x₁ | x₂ | y |
    | 0 | 0 | 0 |
    | 0 | 1 | 1 |
    | 1 | 0 | 1 |
    | 1 | 1 | 0 |

    Valga lo que valga x₁, la mitad de las y son 1. Con x₂ pasa igual. Los dos sacan cero, también en información
    mutua, y juntos predicen perfecto.

    No ve las copias. El sueldo mensual y el anual sacan el mismo puntaje y entran los dos, aunque el segundo no
    agrega nada y le quita el lugar a otro atributo útil.
