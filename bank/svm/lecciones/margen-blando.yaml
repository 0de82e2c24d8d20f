lecciones:
- concepto: margen-blando
  pregunta: svm-op-tres-holguras
  alias:
  - soft margin
  - holgura
  - slack
  - xi
  - violación del margen
  - clases no separables
  dudas:
  - qué hace la svm si las clases se mezclan
  - qué es la holgura
  - qué significa cada término del objetivo de la svm
  - cuándo un punto está mal clasificado según xi
  - diferencia entre margen duro y blando
  - si no son separables necesito un kernel
  pantallas:
  - |
    # El problema
    Aparece una mandarina gigante, más grande que varias naranjas. Ya no hay frontera recta que acierte todo, y el
    margen duro se queda sin solución por culpa de una sola fruta.

    # La idea
    El margen blando cambia la prohibición por una multa: un punto puede meterse en la calle, o hasta cruzarla, pero
    paga según cuánto se pasó.

    Multiplicá la clase y (+1 o −1) por el puntaje f(x). Un punto en regla tiene y·f(x) de 1 o más. Lo que le falta
    para llegar a 1 es su holgura, ξ («xi»):
    | y·f(x) | ξ | Dónde está |
    | 1,8 | 0 | de su lado, fuera del margen |
    | 1 | 0 | justo en el borde |
    | 0,7 | 0,3 | dentro del margen, pero bien clasificado |
    | −0,5 | 1,5 | cruzó la frontera: mal clasificado |
  - |
    # Dos deseos en una fórmula
    $ minimizar  ½·‖w‖² + C·Σ ξᵢ
    - ½·‖w‖² pide una calle ancha, porque el ancho es 2/‖w‖.
    - Σ ξᵢ, la suma de las holguras de todos los puntos, pide pocas invasiones.
    - C es el precio de cada unidad de holgura. Lo elegís vos.

    Con ‖w‖ = 2, C = 4 y los cuatro puntos de la tabla:
    $ ½·2² + 4·(0 + 0 + 0,3 + 1,5) = 2 + 7,2 = 9,2
    La SVM busca los w y b que dejan ese total más bajo. Siempre hay solución, por mezcladas que estén las clases, y
    la frontera sigue siendo recta.

    # La trampa
    Tener holgura no es estar mal clasificado. Del borde a la frontera hay una unidad de puntaje: con ξ entre 0 y 1 el
    punto invade, pero sigue de su lado. Recién con ξ mayor que 1 es un error.
