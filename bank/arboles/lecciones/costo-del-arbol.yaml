lecciones:
- concepto: costo-del-arbol
  pregunta: arboles-ordenar-de-nuevo
  alias:
  - complejidad computacional de un árbol
  - O(p n log n)
  - tiempo de entrenamiento
  - time complexity
  - presort
  - notación O grande
  dudas:
  - de dónde sale el log n del costo de un árbol
  - qué significa O(p n log n)
  - hay que ordenar en cada nodo
  - cuánto tarda en entrenar un árbol
  - por qué aparece log al cuadrado
  - el log n es por la profundidad
  pantallas:
  - |
    # El problema
    Un árbol prueba todos los umbrales de todos los atributos. Con un millón de filas, ¿no debería tardar una
    eternidad?

    # Cómo se escribe un costo
    Llamá n a las filas y p a los atributos. O(…) dice cómo crece el trabajo, sin fijarse en las constantes: O(n) es
    que el doble de filas lleva el doble. Y log n es cuántas veces podés partir n al medio: unas 10 para mil, 20
    para un millón. Ordenar n valores cuesta O(n·log n).

    # La idea
    Con un atributo ya ordenado, probar todos sus umbrales lleva una sola pasada. Al correr el umbral un lugar, una
    fila cambia de lado: sumás 1 en un conteo, restás 1 en otro y ya tenés el nuevo Δ. Lo caro es ordenar, y son p
    atributos:
    $ p atributos × n·log n de ordenar cada uno = O(p·n·log n)
  - |
    # Se ordena una sola vez
    Los hijos heredan el orden de la raíz. Si de la lista 2, 5, 7, 8, 9 van a un hijo el 2, el 7 y el 9, al sacarlos
    en una pasada ya salen ordenados. Y como los nodos de un nivel se reparten las n filas, el nivel entero cuesta
    O(p·n).

    Si en cambio reordenaras en cada nodo, pagarías O(p·n·log n) en cada nivel. Un árbol balanceado, que parte
    siempre cerca de la mitad, tiene unos log n niveles:
    $ p·n·log n por nivel × log n niveles = O(p·n·log² n)
    log² n es log n por log n.

    # La trampa
    Otros textos sacan el log n de la profundidad. Según el curso, ese factor lo pone el ordenamiento del comienzo,
    que no se repite: eso es lo que tenés que contestar.
