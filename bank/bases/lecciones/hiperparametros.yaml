lecciones:
- concepto: hiperparametros
  pregunta: bases-op-grado-por-programa
  alias: [hyperparameter, perillas, configuración del modelo, parámetros aprendidos, tuning, ajuste de hiperparámetros]
  dudas:
  - diferencia entre parámetro e hiperparámetro
  - los pesos son hiperparámetros
  - qué aprende el modelo y qué elijo yo
  - cómo se eligen los hiperparámetros
  - el umbral de un corte es parámetro o hiperparámetro
  - por qué no elegir el grado con el error de entrenamiento
  pantallas:
  - |
    # El problema
    Querés pasar una curva por unos puntos, con un polinomio. El grado es su mayor potencia, y dice cuánto se puede
    doblar:
    $ grado 1:  ŷ = b + w₁·x             una recta
    $ grado 2:  ŷ = b + w₁·x + w₂·x²     una parábola
    Mínimos cuadrados encuentra b, w₁ y w₂. Pero no puede ni arrancar hasta que alguien le diga el grado.

    # La idea
    Hay dos clases de números en un modelo:
    - Los parámetros salen del entrenamiento: los calcula el algoritmo a partir de los datos. Acá, los coeficientes.
    - Los hiperparámetros entran al entrenamiento: los fijás vos antes. Acá, el grado.

    Para distinguirlos preguntate: ¿conozco este número antes de llamar a fit?
  - |
    # En los modelos que vas a ver
    | Modelo | Lo aprende (parámetro) | Lo fijás (hiperparámetro) |
    | Polinomio | los coeficientes | el grado |
    | kNN | nada: guarda las filas | k |
    | Árbol | qué pregunta en cada corte | la profundidad máxima |
    | Red neuronal | los pesos | cuántas capas tiene |

    # La trampa
    ¿Por qué no elegir también el grado por el menor error en la tabla? Porque ganaría el más alto. Una parábola
    puede imitar a cualquier recta poniendo w₂ = 0, así que nunca erra más en esas filas, aunque después prediga
    peor.

    Los hiperparámetros se eligen entrenando un modelo con cada valor y comparándolos en filas apartadas, las de
    validación. Que los busque un programa no los convierte en parámetros: siguen fijos durante cada entrenamiento.
