lecciones:
- concepto: pca-y-unidades
  pregunta: pca-op-primera-casi-todo
  alias: [estandarizar antes de PCA, PCA sin escalar, StandardScaler y PCA, escala de los atributos en PCA, matriz de correlación]
  dudas:
  - hay que escalar antes de pca
  - por qué la primera componente explica el 99 por ciento
  - cambia pca si cambio las unidades de una columna
  - cuándo no hace falta estandarizar para pca
  - por qué una sola variable domina pc1
  - centrar y estandarizar es lo mismo
  pantallas:
  - |
    # El problema
    Hacés PCA con el precio y los ambientes de unos departamentos, y PC1 explica casi el 100 %. Parece un resumen
    perfecto, pero sus loadings son casi (1; 0): PC1 es el precio, y nada más.

    # La idea
    PCA busca varianza, y la varianza depende de la unidad en que mediste. Si multiplicás una columna por 1000, su
    varianza se multiplica por 1000². Mirá los mismos departamentos, donde los ambientes tienen varianza 1:
    | Precio en | Desvío | Varianza | Su parte del total |
    | dólares | 50 000 | 2 500 000 000 | casi 100 % |
    | millones de dólares | 0,05 | 0,0025 | 0,25 % |

    En el primer caso PC1 es el precio; en el segundo, los ambientes. No cambió ningún departamento: al resultado lo
    decidió la unidad.
  - |
    # El arreglo
    Estandarizá antes: a cada columna restale su media y dividila por su desvío. Todas quedan con varianza 1, y
    ninguna gana por tener números grandes. Ahora PC1 refleja qué atributos se mueven juntos, que era lo que buscabas.

    Centrar solo no alcanza: corre la nube, pero no cambia ninguna varianza. El PCA de scikit-learn centra por su
    cuenta y no estandariza:
    $ make_pipeline(StandardScaler(), PCA(n_components=2))

    Si todas las columnas ya están en la misma unidad y son comparables, como los píxeles de una imagen, podés no
    estandarizar: ahí variar más sí significa algo.

    # La trampa
    Leer «PC1 explica el 99,9 %» como «los demás atributos son redundantes». Antes mirá los loadings: si uno vale casi
    1, los otros casi 0 y las unidades difieren, solo encontraste la columna de números más grandes. Quedarte con esa
    componente tira la información de todas las otras.
