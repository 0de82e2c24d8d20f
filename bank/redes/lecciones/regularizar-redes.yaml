lecciones:
- concepto: regularizar-redes
  pregunta: redes-op-freno-de-mas
  alias: [dropout, weight decay, penalización L2, decaimiento de pesos, alpha de MLPClassifier, apagar neuronas]
  dudas:
  - qué hago si mi red sobreajusta
  - cómo funciona el dropout
  - el dropout se usa al predecir
  - dropout elimina neuronas para siempre
  - qué pasa si subo alpha en la red
  - mi red anda mal en entrenamiento y en validación
  pantallas:
  - |
    # El problema
    Tu red acierta el 98 % en entrenamiento y el 75 % en validación: le sobran parámetros y memorizó. Además de la
    parada temprana, tenés dos frenos.

    # L2: que los pesos grandes cuesten
    Para pasar por cada punto ruidoso, la red necesita curvas bruscas, y eso pide pesos grandes. L2 (o weight decay)
    los cobra, igual que Ridge:
    $ costo = pérdida + λ·(suma de los pesos al cuadrado)
    La fuerza λ la elegís vos; en scikit-learn se llama alpha. Con λ = 0,1, los pesos (3; −4) pagan 0,1·25 = 2,5, y
    los pesos (1; −1), solo 0,2.

    # Dropout: que nadie sea imprescindible
    En cada paso del entrenamiento se sortean algunas unidades y se las apaga: su salida vale 0. Con dropout 0,2 se
    apagan unas 20 de cada 100, distintas cada vez. Es un equipo que practica siempre con ausentes: ninguna jugada
    puede depender de uno solo.
  - |
    # Cuánto frenar
    Al frenar sube el sesgo y baja la varianza. Es normal que el entrenamiento empeore mientras la validación mejora,
    así que la dosis se elige validando.
    | Entrenamiento | Validación | Qué pasa | Qué hacer |
    | bien | mucho peor | sobreajusta | más L2 o dropout, parar antes |
    | mal | igual de mal | subajusta | menos freno, más unidades |

    # La trampa
    Dropout no achica la red. Las unidades se apagan por un paso y vuelven; para predecir se usan todas, con todos sus
    parámetros.

    Y regularizar no arregla cualquier red que anda mal. Si ya falla en el entrenamiento, más freno la empeora.
