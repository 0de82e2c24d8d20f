lecciones:
- concepto: red-neuronal
  pregunta: redes-op-que-entrega-la-unidad
  maqueta: forward
  alias: [neural network, MLP, perceptrón multicapa, MLPClassifier, capa oculta, forward, pasada hacia adelante, capa
    densa]
  dudas:
  - qué hace una neurona
  - cómo calculo a mano la salida de una red
  - qué son los pesos y el bias
  - qué quiere decir transformación afín
  - qué cuenta hace cada capa
  - cómo se lee la matriz W, por filas o por columnas
  pantallas:
  - |
    # El problema
    Querés predecir si un plato gusta según cuánta sal lleva. Poca es malo y mucha también. Una regresión logística no
    puede con eso: para ella, más sal siempre suma o siempre resta. Le servirían atributos como «le falta sal» y «le
    sobra sal». Una red neuronal fabrica sola esos atributos intermedios.

    # La idea
    La pieza básica es la unidad (o neurona), que hace dos cosas:
    1. Multiplica cada entrada x por un peso w, suma todo y agrega un número propio, el bias b. Esa cuenta se llama
    transformación afín, y da z.
    2. Pasa z por una función no lineal g, la activación. La más usada es ReLU: lo negativo pasa a 0 y lo positivo
    queda igual.
    $ z = w₁·x₁ + w₂·x₂ + b        a = g(z)

    Una capa densa son varias unidades que reciben las mismas entradas, cada una con sus pesos. Sus resultados a son
    las entradas de la capa siguiente. La última capa da la predicción; las anteriores se llaman ocultas.
  - |
    # Un ejemplo
    Calcular capa por capa es la pasada hacia adelante (forward). Los pesos de una capa se anotan en una tabla W, con
    una fila por unidad. Acá entra x = (2; 1). La capa oculta tiene filas (1; −3) y (1; 2), y biases 0 y −1. La salida
    tiene pesos (2; 1), bias 1 y ninguna activación.
    @calc forward --x "2 1" --w "1 -3 | 1 2" --b "0 -1" --activacion relu --w "2 1" --b 1 --activacion identidad
  - |
    # De dónde salen los pesos
    Nadie los escribe a mano. Arrancan al azar y se ajustan con los datos, para que baje el error. Vos elegís cuántas
    capas y cuántas unidades hay.

    # La trampa
    A la capa siguiente le llega a, no z. En el ejemplo, la primera unidad oculta calculó z = −1, pero entregó 0. Si
    te salteás la ReLU, la salida te da 2 en vez de 4. El orden es siempre el mismo: multiplicar, sumar el bias,
    activar.

    Y una red no es mejor por ser más complicada. Si la relación es lineal, un modelo lineal suele andar igual de
    bien: compará siempre contra uno.
