lecciones:
- concepto: svd
  pregunta: pca-op-que-matriz-mirar
  alias: [SVD, descomposición en valores singulares, singular value decomposition, valores singulares, centrar, matriz centrada]
  dudas:
  - cuáles son los pasos de pca
  - qué son u s y v
  - por qué hay que centrar antes de pca
  - en qué matriz están los loadings y en cuál los scores
  - qué es un valor singular
  - qué pasa si hago la svd sin restar la media
  pantallas:
  - |
    # El problema
    Con dos atributos podés girar una recta hasta dar con PC1. Con cincuenta, no. Hace falta una receta que entregue
    todas las componentes de una vez.

    # La receta
    1. Centrar: a cada columna de la tabla X restale su media. El resultado se llama X̃. Si las unidades difieren,
    dividí además cada columna por su desvío.
    2. Calcular la SVD (descomposición en valores singulares), que escribe X̃ como un producto de tres matrices. La
    hace la computadora; vos tenés que leerla:
    $ X̃ = U·S·Vᵀ
    La ᵀ quiere decir traspuesta: las filas pasan a ser columnas.

    | Matriz | Tiene | Qué te dice |
    | V | una fila por atributo | su columna j son los loadings de PCj |
    | S | números solo en la diagonal | cuánto se estira la nube en cada PC |
    | U·S | una fila por observación | su columna j son los scores en PCj |

    Los números de S son los valores singulares, y van de mayor a menor.
  - |
    # Un ejemplo
    Tres puntos: (7; 6), (10; 10) y (13; 14). La media es (10; 10), y centrados quedan (−3; −4), (0; 0) y (3; 4),
    todos sobre una recta. La SVD da:
    - Primera columna de V: (0,6; 0,8), la dirección de esa recta.
    - Primera columna de U·S: −5, 0 y 5, la posición de cada punto. Es lo mismo que X̃·V, cada fila por los loadings:
    3·0,6 + 4·0,8 = 5.
    - Valores singulares: √(25 + 0 + 25) = 7,07 y 0. Cada uno es la norma de su columna de scores; el 0 dice que fuera
    de la recta no queda nada.

    Para no confundirlas, contá filas: con 200 personas y 6 atributos, V es de 6×6 y habla de atributos; U·S es de
    200×6 y habla de personas.

    # La trampa
    La SVD sola no es PCA. La SVD mide cuánto se alejan los puntos del origen, y la varianza es cuánto se alejan de su
    media. Si no centrás y la nube está lejos del origen, la primera dirección apunta hacia la media, tenga la forma
    que tenga la nube. Centrar hace falta aunque las unidades sean iguales.
