respuesta:
- correctas:
  - solo las apaga durante el entrenamiento
  - Al predecir se usan todas las unidades.
  - el apagado es temporal, no borra nada
  - dropout no cambia la arquitectura, apaga de a ratos
  - En inferencia están todas activas.
  - se desactivan por un paso y vuelven
  - no es poda, la red final queda completa
  - Dropout apaga neuronas al azar solo mientras se entrena; el modelo final las conserva todas.
  - en cada batch se sortean otras y en test se usa la red entera
  - "Las unidades no se eliminan: se silencian momentáneamente, y la cantidad de parámetros es la misma."
  - no las saca para siempre, las prende de nuevo en la iteracion siguiente
  - Es una máscara aleatoria y transitoria sobre las activaciones; todos los pesos siguen existiendo.
  - al final tenes las mismas neuronas y los mismos pesos, solo se ignoran algunas en train
  - Para predecir se desactiva el dropout y participan todas las unidades, con el reescalado correspondiente.
  - creo q el tamaño no cambia xq el drop es solo en training
  - Regulariza anulando salidas de forma provisoria, sin quitar ninguna neurona del modelo.
  - las neuronas descansan un turno nomas, despues vuelven y la red queda igual de grande
  - En cada paso se entrena una subred distinta, pero la que se guarda es la completa.
  - eso seria pruning, dropout las pone en cero un rato y al evaluar estan todas
  - En cada paso de entrenamiento se sortea qué unidades no participan, y en el siguiente se sortea de nuevo. Al terminar se usan todas, así que el modelo tiene exactamente los mismos parámetros que al inicio.
  - si tenias 100 neuronas con dropout 0.5 en cada iteracion laburan unas 50 distintas, pero cuando vas a predecir siguen estando las 100 con todos sus pesos
  - Dropout no comprime la red. La desconexión es pasajera y sirve para que las unidades no dependan unas de otras; además, en producción la red siempre funciona entera.
  - lo q hace es tapar algunas al azar mientras aprende para q no sobreajuste, pero no las tira, los pesos quedan guardados y se vuelven a usar
  - "La estructura permanece intacta: las neuronas omitidas en un minilote se reincorporan en los siguientes, y ninguna falta en el momento de hacer predicciones."
  - es como un equipo q en cada practica deja a algunos en el banco, el dia del partido juegan todos, o sea q el modelo final no pierde unidades
  - apaga temporalmente, al final quedan todas
  - Solo actúa al entrenar; no elimina neuronas.
  - en test se usa la red completa
  incorrectas:
  - texto: elimina solo las neuronas menos útiles, que son pocas
    error: confundiste dropout con una poda
  - texto: Dropout identifica las unidades que menos aportan y las borra de forma definitiva, pero son tan pocas que el modelo final queda casi del mismo tamaño que el inicial.
    error: confundiste dropout con una poda
  - texto: saca los pesos chicos, no las unidades
    error: confundiste dropout con una poda
  - texto: Apaga temporalmente las neuronas con peor desempeño; al predecir se usan todas.
    error: confundiste dropout con una poda
  - texto: solo las apaga durante la predicción
    error: creíste que dropout actúa al predecir o sobre los datos
  - texto: "Dropout no toca las unidades: lo que descarta al azar en cada época son filas del conjunto de entrenamiento, de manera que la red conserva todos sus parámetros."
    error: creíste que dropout actúa al predecir o sobre los datos
  - texto: en train se usan todas y en test se sortean algunas
    error: creíste que dropout actúa al predecir o sobre los datos
  - texto: borra datos, no neuronas
    error: creíste que dropout actúa al predecir o sobre los datos
  - el apagado es permanente, pero los pesos quedan
  - Al predecir se usa la mitad de las unidades.
  - Dropout agrega neuronas al azar mientras se entrena; el modelo final queda más grande.
  - en cada batch se apagan siempre las mismas y en test se usa la red entera
  - Las apaga solo al entrenar, y eso aumenta el sobreajuste.
  - es temporal, ademas al final se borran las q mas veces se apagaron
  - Al predecir se usan todas, pero las que fueron apagadas vuelven con pesos reiniciados al azar.
  - creo q quedan todas pq dropout es sumarle a la perdida el cuadrado de los pesos
  - Quedan menos unidades, pero no menos parámetros, porque los pesos de las neuronas eliminadas se reparten entre las que sobreviven al entrenamiento.
  - lo q reduce es la cantidad de capas
  - Dropout solo baja la tasa de aprendizaje.
  - las borra y crea otras nuevas en su lugar
  - Dropout es una técnica de regularización contra el sobreajuste.
  - la probabilidad de dropout es un hiperparametro, se suele poner entre 0.2 y 0.5 y se elige mirando el error de validacion
  - Se puede combinar con L2 y con parada temprana.
  - el modelo final no queda con menos unidades
  - Dropout no hace eso.
  - hay q pensar q red se usa en dos pasos seguidos
  - dropout azar neuronas parametros
  - si tenias 100 neuronas con dropout 0.5 entrenas con las 100 y cuando vas a predecir se eligen 50 al azar, pero guardadas siguen estando todas
  - lo q hace es fijarse cuales neuronas estan repetidas y fusionarlas, asi q unidades hay menos pero los parametros se conservan pq se suman
  - dropout no saca neuronas sino q tira los atributos q no sirven del dataset antes de empezar, por eso la red en si queda del mismo tamaño
  - las apaga un rato nomas y despues vuelven, pero cada vez q vuelven se agrega una copia asi q el modelo final termina con mas parametros
  - Las unidades se eliminan para siempre en la primera época, así que el modelo inicial ya era el chico.
  - saca las menos importantes.
  - las apaga solo en la inferencia.
  - agrega parámetros.
- correctas:
  - solo las apaga temporalmente al entrenar, al final están todas.
  - no es poda, en inferencia se usa la red completa
  - En cada paso se sortea una máscara distinta; ninguna neurona se borra.
  - La arquitectura y la cantidad de pesos no cambian, se desactivan al azar durante el entrenamiento nada más.
  - en test el dropout se desactiva y trabajan todas las unidades.
  - las que se apagan en un batch vuelven en el siguiente
  incorrectas:
  - queda con más unidades.
  - dropout elimina datos y no neuronas
  - Elimina unidades pero son muy pocas.
  - dropout sirve para regularizar
  - Las apaga al azar solo al predecir; durante el entrenamiento se usan todas.
  - Apaga las de menor peso solo durante el entrenamiento; para predecir se usan todas.
- correctas:
  - al predecir están todas.
  - Dropout desactiva unidades al azar de forma temporal en cada paso de entrenamiento; la red final conserva todos sus parámetros.
  - las manda a descansar un ratito mientras aprende, pero después vuelven todas.
  - En cada lote se sortea cuáles se apagan, y en el siguiente son otras; ninguna se borra y el modelo pesa lo mismo. Sirve para que no dependan demasiado unas de otras.
  - "No es una poda: el apagado es pasajero, solo al entrenar."
  - la mask es solo en training; en inference se usa la full network.
  - las apaga solo mientras entrena, dsp se usan tdas
  incorrectas:
  - dropout no toca las unidades sino que descarta filas de entrenamiento al azar, de modo que lo que se achica es el conjunto de datos.
  - Dropout es una técnica de regularización.
  - Las apaga al azar solo para predecir; durante el entrenamiento se usan todas.
  - las apaga solo al entrenar y al predecir usa todas. Las que apaga son siempre las de pesos más chicos.
  - Apaga siempre las mismas unidades durante el entrenamiento, y para predecir se usan todas.
- correctas:
  - dropout apaga neuronas temporalmente, al final están todas
  - solo actúa en entrenamiento, la red queda del mismo tamaño
  - en cada paso desactiva otras al azar pero no borra ninguna
  - si tenías 100 unidades con dropout 0,5, en inferencia usás las 100
  - Es regularización, no poda. La cantidad de parámetros no cambia.
  incorrectas:
  - las apaga al azar solo al predecir; para entrenar se usan todas
  - durante el entrenamiento apaga las de menor peso y al final las vuelve a prender
  - las unidades siguen estando pero quedan con sus pesos en cero para siempre
