lecciones:
- concepto: vectores-de-soporte
  pregunta: svm-op-borrar-un-punto
  alias:
  - support vectors
  - support_vectors_
  - n_support_
  - puntos de soporte
  - coeficientes duales
  - alfa de la SVM
  dudas:
  - qué es un vector de soporte
  - qué pasa si borro un punto que no es de soporte
  - un punto mal clasificado es vector de soporte
  - de qué puntos depende la frontera
  - los vectores de soporte son solo los del borde
  - qué significa alfa igual a cero
  pantallas:
  - |
    # El problema
    Entrenás una SVM con 1000 filas, borrás 950, reentrenás y sale exactamente la misma frontera. ¿Qué tenían de
    especial las otras 50?

    # La idea
    Pensá el margen como una calle que intenta ensancharse. La frenan los puntos que toca o que ya pisó; los del fondo
    no hacen ninguna fuerza. Los que la frenan son los vectores de soporte («vector» porque cada fila es uno).

    Se reconocen por y·f(x), la clase (+1 o −1) por el puntaje:
    | y·f(x) | Dónde está | ¿De soporte? |
    | más de 1 | de su lado, fuera del margen | no |
    | 1 | sobre el borde | sí |
    | entre 0 y 1 | dentro del margen | sí |
    | negativo | mal clasificado | sí |
  - |
    # Por qué los demás no cuentan
    Al entrenar, cada fila i recibe un coeficiente αᵢ («alfa»): la fuerza que hace. Los pesos resultan ser una suma de
    las filas xᵢ, con el signo de su clase yᵢ:
    $ w = Σ αᵢ·yᵢ·xᵢ
    Los vectores de soporte tienen αᵢ > 0. El resto tiene αᵢ = 0 y no aporta nada a la suma. Podés borrarlos, o
    moverlos sin que lleguen al margen, y al reentrenar con los mismos hiperparámetros y escalado sale lo mismo.

    Con mandarinas de 4, 5 y 6 cm y naranjas de 10, 11 y 14, el margen duro pone la frontera en 8. Borrá la de 4:
    sigue en 8. Borrá la de 6, que es de soporte: pasa a 7,5, a mitad de camino entre 5 y 10.

    # La trampa
    No son solo los del borde, ni los casos más típicos de cada clase. Son los difíciles: todo punto que viola el
    margen es de soporte, y eso incluye a cada uno de los mal clasificados.
