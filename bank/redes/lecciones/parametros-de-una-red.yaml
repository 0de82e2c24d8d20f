lecciones:
- concepto: parametros-de-una-red
  pregunta: redes-op-una-unidad-mas
  maqueta: densa
  alias: [cantidad de pesos, number of parameters, fully connected, Dense, hidden_layer_sizes, tamaño de la red]
  dudas:
  - cuántos parámetros tiene una red
  - por qué se suma 1 a las entradas
  - la capa de entrada tiene bias
  - cuántos pesos agrego con una neurona más
  - me dan menos parámetros que la respuesta
  - cómo cuento las conexiones entre dos capas
  pantallas:
  - |
    # El problema
    Una red recibe 4 medidas de una flor, tiene 3 unidades ocultas y 2 salidas. ¿Cuántos números tiene que aprender?
    Importa porque, cuantos más sean, más datos necesita para no memorizar.

    # La idea
    Mirá una sola unidad oculta. Recibe 4 entradas, así que tiene 4 pesos, más su bias: 5 parámetros. Como hay 3
    unidades iguales, la capa tiene 5·3 = 15.
    $ parámetros de una capa = (entradas + 1)·unidades

    Para la capa siguiente, las entradas ya no son las 4 medidas: son los 3 valores que entrega la capa oculta.
    Repetís la cuenta y sumás. Con d entradas, h unidades ocultas y k salidas:
    $ total = (d + 1)·h + (h + 1)·k

    La cantidad de unidades es un hiperparámetro: la elegís vos y no se cuenta.
  - |
    # Un ejemplo
    @calc densa 4 3 2

    # La trampa
    Una unidad oculta pesa en dos capas. Si agregás una cuarta, trae sus 4 pesos y su bias, pero además cada una de
    las 2 salidas necesita un peso nuevo para leerla. Son 4 + 1 + 2 = 7 parámetros más, y no 5.
