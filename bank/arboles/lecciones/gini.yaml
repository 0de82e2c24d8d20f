lecciones:
- concepto: gini
  pregunta: arboles-cuenta-gini
  maqueta: impureza
  alias: [índice de Gini, Gini impurity, nodo puro, tasa de error, misclassification rate]
  dudas:
  - cómo se calcula el gini de un nodo
  - qué significa que un nodo sea impuro
  - cuál es el valor máximo del gini
  - diferencia entre gini y error de clasificación
  pantallas:
  - |
    # El problema
    Un árbol busca preguntas que dejen juntos a los casos de una misma clase. Para comparar preguntas necesita un
    número que diga qué tan mezclado quedó un nodo. Ese número es la impureza.

    # La idea
    Pensá el nodo como una bolsa con 8 mails: 6 normales y 2 de spam. Sacás uno al azar, lo devolvés y sacás otro.
    El índice de Gini es la probabilidad de que sean de clases distintas. Si fueran todos normales, eso no pasaría
    nunca: el nodo es puro y su Gini vale 0.

    Llamá pₖ a la proporción de la clase k en el nodo: acá, 6/8 y 2/8. Sacar dos veces la clase k tiene probabilidad
    pₖ². Sumando sobre las clases (eso dice Σ) tenés la de que coincidan, y lo que falta para 1 es la de que no:
    $ Gini = 1 − Σ pₖ²
  - |
    # Un ejemplo
    La bolsa de recién, con 6 y 2:
    @calc gini 6 2

    # La trampa
    Gini no es la tasa de error. El nodo predice su clase más frecuente, así que se equivoca en los 2 de spam:
    $ tasa de error = 1 − (la mayor pₖ) = 1 − 6/8 = 0,25
    Las dos miden impureza, pero la tasa de error mira solo la clase mayoritaria y Gini las mira todas, al cuadrado.
    Y ninguna llega a 1: con dos clases, lo peor es mitad y mitad, y ahí ambas valen 0,5.
