lecciones:
- concepto: pca-ignora-la-etiqueta
  pregunta: pca-op-dos-franjas
  alias: [PCA es no supervisado, unsupervised, varianza no es poder predictivo, componente de baja varianza, PCA antes de clasificar]
  dudas:
  - por qué el modelo empeoró después de pca
  - pca usa las clases
  - si conservo casi toda la varianza conservo el accuracy
  - la componente con más varianza es la que mejor predice
  - puede servir una componente que explica muy poco
  - por qué pca me mezcló las clases
  pantallas:
  - |
    # El problema
    Querés detectar quién renguea a partir del largo de sus dos piernas. Con las dos columnas, el clasificador no
    falla. Te quedás con PC1, que explica más del 99 % de la varianza, y pasa a acertar como una moneda.

    | Izquierda | Derecha | Promedio | Diferencia | ¿Renguea? |
    | 70 | 70 | 70 | 0 | no |
    | 69 | 71 | 70 | 2 | sí |
    | 90 | 90 | 90 | 0 | no |
    | 89 | 91 | 90 | 2 | sí |

    # La idea
    Lo que más varía entre personas es el tamaño: PC1 es, salvo la escala, el promedio de las piernas. PC2 es la
    diferencia, que varía poquísimo. Pero la respuesta está toda en la diferencia, y es justo lo que tiraste.
  - |
    # Por qué pasa
    PCA es no supervisado: recibe los atributos y nunca ve la etiqueta y. Si sortearas las etiquetas de nuevo, daría
    las mismas componentes. Las ordena por cuánto varían, y variar mucho no es lo mismo que servir para predecir.

    Muchas veces las dos cosas coinciden, y por eso PCA suele andar bien. Pero nada lo garantiza.

    # Qué hacer
    Si después viene un modelo, probá varias cantidades de componentes con validación cruzada, y compará también
    contra no usar PCA. Ahí sí interviene y.

    # La trampa
    Traducir varianza explicada a accuracy. «Conservo el 99 % de la varianza» habla de cuánto se parecen los datos
    comprimidos a los originales. No pone ningún tope a lo que puede perder un clasificador: en el 1 % descartado
    puede estar todo lo que separa las clases.
