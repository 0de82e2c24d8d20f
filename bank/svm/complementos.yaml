tema: svm
preguntas:
  - id: svm-op-donde-va-la-frontera
    tipo: opciones
    conceptos: [margen-maximo]
    enunciado: >-
      Con un solo atributo, una clase tiene los valores 1, 2 y 3, y la otra, 7, 15 y 20. ¿Dónde pone la frontera una
      SVM de margen duro?
    opciones:
      - En 5
      - texto: En 8
        error: usaste el punto medio entre los promedios de las clases
        explicacion: Los promedios son 2 y 14, pero una frontera en 8 deja al 7 del lado equivocado.
      - texto: En 10,5
        error: usaste los puntos más alejados de la otra clase
        explicacion: "El 1 y el 20 no influyen: deciden los más cercanos a la otra clase."
      - texto: En 4
        error: te quedaste con una frontera cualquiera que separa
        explicacion: Separa, pero pasa a 1 del punto más cercano, y se puede dejar 2 de cada lado.
    respuesta: En 5
    pista: Buscá el punto de cada clase que está más cerca de la otra.
    explicacion: >-
      Los vectores de soporte son el 3 y el 7. A mitad de camino, en 5, la frontera queda lo más lejos posible de los
      dos.

  - id: svm-op-tres-holguras
    tipo: opciones
    conceptos: [margen-blando]
    enunciado: >-
      En una SVM de margen blando, tres puntos tienen holguras ξ de 0; 0,6 y 1,4. ¿Cuántos pagan multa y cuántos están
      mal clasificados?
    opciones:
      - Pagan dos, y uno está mal clasificado
      - texto: Pagan dos, y los dos están mal clasificados
        error: confundiste tener holgura con estar mal clasificado
        explicacion: Con ξ = 0,6 el punto invade el margen, pero sigue de su lado de la frontera.
      - texto: Paga uno, y es el que está mal clasificado
        error: creíste que solo pagan los errores
        explicacion: Cualquier holgura positiva paga, también la de un punto bien clasificado.
      - texto: Paga uno, y ninguno está mal clasificado
        error: leíste la holgura como si fuera y·f(x)
        explicacion: "ξ es lo que le falta a y·f(x) para llegar a 1: cuanto más grande, peor ubicado está el punto."
    respuesta: Pagan dos, y uno está mal clasificado
    pista: Del borde del margen a la frontera hay una unidad de holgura.
    explicacion: >-
      Pagan los de ξ > 0: el de 0,6 y el de 1,4. Solo el de 1,4 cruzó la frontera: su y·f(x) es 1 − 1,4 = −0,4.
