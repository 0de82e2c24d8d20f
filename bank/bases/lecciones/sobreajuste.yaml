lecciones:
- concepto: sobreajuste
  pregunta: bases-op-tabla-de-grados
  maqueta: complejidad
  alias:
  - overfitting
  - sobreentrenamiento
  - memorizar
  - ajustar el ruido
  - brecha entre entrenamiento y validación
  - modelo demasiado flexible
  dudas:
  - por qué anda bien en train y mal en test
  - cómo me doy cuenta de que sobreajusta
  - cómo se arregla el overfitting
  - error de entrenamiento cero es bueno
  - qué grado de polinomio elijo
  - qué es el ruido en los datos
  pantallas:
  - |
    # El problema
    Tu modelo casi no erra en entrenamiento, y con datos nuevos es un desastre. ¿Cómo puede ser que ajustar mejor lo
    haga predecir peor?

    # La idea
    Los datos mezclan dos cosas. En el precio de un departamento hay señal, lo que se repite: más metros, más caro.
    Y hay ruido, lo casual: ese dueño estaba apurado y vendió barato.

    Un modelo muy flexible, capaz de tomar casi cualquier forma, aprende las dos. Se retuerce para acertarle al
    dueño apurado, y después les baja el precio a todos los departamentos parecidos. Eso es sobreajustar: aprender
    casualidades de la muestra, que en los datos nuevos no se repiten.

    Se reconoce por la brecha: error muy bajo en entrenamiento y bastante más alto en validación.
  - |
    Un polinomio de grado 11. A la derecha, los dos errores para cada grado.
    @maqueta complejidad grado=11
    @lectura
  - |
    # Cómo se lee
    Al subir el grado, el error de entrenamiento no para de bajar. El de validación dibuja una U: baja mientras el
    modelo aprende señal y sube cuando empieza a aprender ruido. Quedate con el fondo de la U.

    # Cómo se arregla
    - Con un modelo más simple, que no tenga con qué seguir al ruido.
    - Con más regularización: una multa por complicarse.
    - Con más datos: las casualidades se compensan entre sí.

    El problema de fondo se llama varianza alta: el ajuste depende demasiado de las filas que le tocaron.

    # La trampa
    No elijas por el menor error de entrenamiento, ni por la menor brecha. Un modelo que erra 20 % y 21 % es peor
    que uno que erra 8 % y 12 %. La brecha diagnostica; lo que decide es el error de validación.
