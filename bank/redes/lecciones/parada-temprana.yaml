lecciones:
- concepto: parada-temprana
  pregunta: redes-op-curvas-por-epoca
  alias: [early stopping, early_stopping, epoch, época, paciencia, curva de pérdida, minibatch]
  dudas:
  - qué es una época
  - cuántas épocas entreno
  - cuándo dejo de entrenar la red
  - por qué la pérdida de validación empieza a subir
  - puedo elegir la época mirando el test
  - por qué cortar antes cuenta como regularizar
  pantallas:
  - |
    # El problema
    Una red se entrena de a poco: toma un lote de ejemplos, da un paso de descenso y sigue con otro lote. Una vuelta
    completa por los datos de entrenamiento es una época. ¿Cuántas conviene dar? Con pocas, no llega a aprender. Con
    muchas, empieza a memorizar el ruido.

    # La idea
    La red suele aprender primero el patrón general y después los caprichos de cada ejemplo. La parada temprana la
    frena entre una cosa y la otra:
    1. Apartá datos de validación, con los que no se ajustan los pesos.
    2. Al terminar cada época, medí la pérdida en ellos. Si es la más baja hasta ahora, guardá una copia de los pesos.
    3. Si pasan varias épocas sin mejorar (la paciencia), cortá y volvé a la copia.

    Es una forma de regularizar que no toca la pérdida ni saca unidades: solo le quita a la red el tiempo para
    memorizar.
  - |
    # Un ejemplo
    Una red entrenada durante 100 épocas. ¿En cuál de las cuatro marcas frenás?
    @figura epocas 1
    En A, el mínimo de validación. Antes le falta aprender; después sobreajusta.
  - |
    # La trampa
    La curva de entrenamiento no avisa. En el dibujo sigue bajando hasta el final, mientras la red empeora con datos
    nuevos. Si cortaras en su mínimo, te quedarías con la última época, la más sobreajustada.

    Tampoco sirve mirar el conjunto de prueba. Elegir la época es elegir un hiperparámetro: si lo hacés con la prueba,
    gana la época que tuvo suerte con esas filas, y el número que informás sale optimista.

    | Conjunto | Para qué se usa |
    | entrenamiento | ajustar los pesos |
    | validación | elegir la época |
    | prueba | medir una sola vez, al final |
