lecciones:
- concepto: reduccion-de-impureza
  pregunta: arboles-op-un-hijo-peor
  maqueta: corte
  alias:
  - impurity decrease
  - ganancia de Gini
  - delta de un corte
  - impureza ponderada
  - Gini ponderado
  - min_impurity_decrease
  dudas:
  - cómo se calcula la ganancia de un corte
  - por qué se pondera por el tamaño de los hijos
  - cómo sé cuál de dos cortes es mejor
  - un hijo puede quedar más impuro que el padre
  - por qué no sirve el promedio simple de los hijos
  - qué es el delta en un árbol
  pantallas:
  - |
    # El problema
    Un nodo tiene 8 mails normales y 4 de spam; lo anotamos (8; 4). Una pregunta lo parte en (7; 1) y (1; 3). Sabés
    calcular el Gini de cada nodo, pero ahora hay uno antes y dos después. ¿Cuánto mejoraste?

    # La idea
    Pensá que cada mail carga con la impureza del nodo donde está. Después del corte, 8 de los 12 cargan la del hijo
    izquierdo, y 4, la del derecho. La impureza media por mail es entonces un promedio ponderado: cada hijo pesa
    según la fracción de filas que recibe.

    Lo que gana el corte, Δ («delta»), es la impureza de antes menos esa:
    $ Δ = Imp(padre) − [ (n_izq/n)·Imp(izq) + (n_der/n)·Imp(der) ]
    Imp es la impureza (acá, Gini); n, las filas del padre; n_izq y n_der, las de cada hijo. Entre dos cortes, gana
    el de mayor Δ.
  - |
    # Un ejemplo
    El corte del principio. En el comando, «7,1» es el hijo (7; 1):
    @calc ganancia 7,1 1,3
  - |
    # Por qué se pondera
    Partí (5; 5), de Gini 0,5, en (1; 0) y (4; 5), de Gini 0 y 0,494. Apenas apartaste una fila.
    | Promedio de los hijos | Cuenta | Δ |
    | simple | (0 + 0,494)/2 = 0,247 | 0,253 |
    | ponderado | 0,1·0 + 0,9·0,494 ≈ 0,444 | 0,056 |

    El promedio simple premia de más aislar un hijo chico y puro. En el árbol entero cada hoja pesa por sus filas,
    así que solo ponderando el mayor Δ es el corte que más baja la impureza total.

    # La trampa
    Baja el promedio, no cada hijo. Si partís (9; 1), de Gini 0,18, en (8; 0) y (1; 1), el segundo empeora a 0,5.
    Pero pesa poco: Δ = 0,18 − 0,2·0,5 = 0,08, y el corte sirve. Y no frenes en la impureza ponderada: falta
    restársela a la del padre.
