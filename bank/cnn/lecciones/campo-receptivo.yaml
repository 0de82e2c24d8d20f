lecciones:
- concepto: campo-receptivo
  pregunta: cnn-cuenta-campo
  alias: [receptive field, campo de visión, zona que ve una unidad, convoluciones apiladas]
  dudas:
  - cuánto de la imagen ve una neurona
  - cómo reconoce objetos grandes con filtros chicos
  - cómo se calcula el campo receptivo
  - cuánto abarcan varias capas de 3x3 seguidas
  - cómo influyen el stride y el pooling en lo que ve una unidad
  pantallas:
  - |
    # El problema
    Un filtro de 3×3 ve nueve píxeles, y una cara ocupa miles. ¿Cómo llega la red a reconocerla?

    # La idea
    La segunda capa no mira píxeles: mira resultados de la primera, que ya resumen una ventana cada uno. Pensalo en
    una fila, con filtros de ancho 3 y stride 1:
    $ capa 1, unidad A ve los píxeles   1 2 3
    $ capa 1, unidad B ve los píxeles     2 3 4
    $ capa 1, unidad C ve los píxeles       3 4 5
    Una unidad de la capa 2 mira a A, B y C, así que depende de los píxeles 1 a 5. Esa zona de la imagen original es
    su campo receptivo.

    Cada capa de ancho 3 le agrega 2 píxeles: 3, 5, 7, 9. Por eso las primeras capas detectan bordes, y las profundas
    pueden detectar objetos enteros.
  - |
    # Un ejemplo
    Tras un stride de 2, dos unidades vecinas quedan a 2 píxeles una de otra, y lo que agregan las capas siguientes
    vale el doble. Esa separación es el salto. Acá van una convolución, un pooling y otra convolución (kernel es el
    lado de cada ventana):
    @calc campo --kernels "3 2 3" --strides "1 2 1"
  - |
    # La receta
    1. Empezá con campo 1 y salto 1.
    2. En cada capa, sumale al campo (kernel − 1)·salto.
    3. Recién después, multiplicá el salto por el stride de esa capa.

    # La trampa
    Los lados no se suman ni se multiplican sin más. Tres capas de 3×3 con stride 1 ven 7×7, y no 9×9 ni 27×27, porque
    las ventanas vecinas se pisan.

    Y el stride de una capa no agranda su propio campo, sino el de las que siguen. En el ejemplo, el pooling agregó
    solo 1, pero hizo que la última convolución agregara 4 en vez de 2.
