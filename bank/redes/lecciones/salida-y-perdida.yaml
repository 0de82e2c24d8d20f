lecciones:
- concepto: salida-y-perdida
  pregunta: redes-op-diez-digitos
  alias: [capa de salida, output layer, loss function, función de pérdida, activación de salida, MLPRegressor]
  dudas:
  - qué activación pongo en la última capa
  - cuándo va sigmoide y cuándo softmax
  - qué loss uso para regresión
  - cuántas neuronas de salida necesito
  - cómo paso una red de regresión a clasificación
  - por qué mi red solo predice valores entre 0 y 1
  pantallas:
  - |
    # El problema
    Con los datos de un auto usado podés querer predecir su precio, si se vende este mes o cuál de 4 tipos de
    comprador se lo lleva. Las capas ocultas pueden ser iguales en los tres casos. Lo que cambia es el final de la
    red.

    # La idea
    Preguntate qué valores puede tomar la respuesta, y elegí la activación de salida que da justo esos. La pérdida
    viene con ella:
    | Respuesta | Unidades | Activación | Pérdida |
    | un número | 1 | identidad | error cuadrático |
    | sí o no | 1 | sigmoide | entropía cruzada binaria |
    | una de K clases | K | softmax | entropía cruzada |

    La identidad deja pasar cualquier número, y el error cuadrático mide a qué distancia quedó. Sigmoide y softmax dan
    probabilidades, y la entropía cruzada mide cuánta recibió la clase correcta.
  - |
    # Un ejemplo
    - El precio: una unidad identidad, con error cuadrático.
    - Si se vende: una sigmoide. Si da 0,7, el «no» tiene 0,3; no hace falta otra.
    - El comprador: 4 unidades con softmax. Cuatro sigmoides sueltas no sumarían 1, y una sola unidad que diga 1, 2, 3
    o 4 inventaría un orden entre los tipos.

    En los tres casos, las capas ocultas llevan ReLU u otra activación no lineal. Los atributos numéricos entran
    estandarizados y los categóricos, en one-hot (una columna de ceros y unos por categoría).

    # La trampa
    Una salida no puede dar lo que está fuera de su rango, por más que entrenes. Una sigmoide nunca pasa de 1, así que
    no llega al precio de un auto. Una ReLU nunca da negativo, así que no sirve para un saldo que puede estar en rojo.
