lecciones:
- concepto: hacia-adelante
  pregunta: seleccion-cuenta-subconjuntos
  alias: [forward selection, backward elimination, stepwise, selección hacia atrás, selección híbrida, SequentialFeatureSelector, selección paso a paso]
  dudas:
  - cuántos modelos ajusta la selección hacia adelante
  - diferencia entre forward y backward
  - por qué hacia adelante no encuentra el mejor subconjunto
  - qué agrega la selección híbrida
  - qué significa que sea codiciosa
  - cómo cuento los modelos si freno antes
  pantallas:
  - |
    # El problema
    Probar los 2^p subconjuntos de p atributos es imposible apenas p crece. Hace falta un atajo.

    # La idea
    Hacia adelante arranca del modelo nulo, sin atributos. En cada paso prueba agregar cada uno de los que faltan, y
    deja el que más baja el RSS. Con tres atributos y valores inventados:
    | Paso | Prueba (RSS) | Queda |
    | 1 | A: 50 · B: 60 · C: 70 | A |
    | 2 | AB: 40 · AC: 45 | AB |
    | 3 | ABC: 19 | ABC |

    Hacia atrás va al revés: arranca con todos, reajusta el modelo sin cada uno y saca el que menos sube el RSS al
    faltar.

    Las dos son codiciosas: toman lo mejor de cada paso y nunca se arrepienten.
  - |
    # Cuánto cuesta
    Con 4 atributos son 1 (el nulo) + 4 + 3 + 2 + 1 modelos:
    @calc subconjuntos 4

    Con p = 30 son 466 contra más de mil millones.

    Si frenás antes, sumá solo los pasos que diste. Para elegir 3 entre 10, contando el nulo:
    $ 1 + 10 + 9 + 8 = 28
  - |
    # La trampa
    Creer que llega al mejor subconjunto. En el ejemplo, el par que eligió fue AB, con RSS 40. Suponé que BC da 20,
    porque B y C se complementan. Hacia adelante nunca lo prueba: A entró primero y ya no sale. El mejor par no tiene
    por qué incluir al mejor atributo suelto.

    # La híbrida
    Agrega como hacia adelante, pero después de cada agregado revisa si alguno de los que ya estaban dejó de aportar,
    y lo quita.

    Al llegar a ABC (RSS 19) nota que sin A el RSS es 20, casi igual: B y C lo volvieron redundante. Saca A y se queda
    con BC.

    Cuesta algunos ajustes más y corrige errores así, aunque tampoco garantiza el mejor subconjunto.
