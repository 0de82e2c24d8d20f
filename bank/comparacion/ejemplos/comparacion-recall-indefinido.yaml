respuesta:
- correctas:
  - no tiene positivos, estratificar
  - Fold sin positivos; uso StratifiedKFold.
  - TP+FN=0, folds estratificados
  - Da 0/0 por falta de positivos. Estratifico.
  - solo le tocaron negativos, stratify=y
  - Cero positivos ahí; validación cruzada estratificada.
  - ningun caso positivo, hago stratified cv
  - En ese fold no cayó ningún positivo, así que el denominador es cero. Hay que estratificar.
  - xq no hay positivos en ese fold y dividis por 0, uso k fold estratificado
  - Quedó sin ejemplos de la clase minoritaria. Reparto manteniendo la proporción de clases en cada fold.
  - son todos negativos en esa particion, haria que cada fold tenga 2 positivos
  - El recall es VP/(VP+FN) y ahí no hay positivos reales. Cambio a un muestreo estratificado.
  - estratificaria por la etiqueta, porque al azar a uno no le toco ningun 1
  - "No hay nada que detectar en ese fold: todos son clase 0. Distribuyo los positivos en partes iguales."
  - no es q el modelo falle, es q no hay positivos para evaluar. estratifico y uso menos folds
  - La clase positiva está ausente en ese pliegue; conviene una partición estratificada.
  - falta la clase rara en ese bloque, armo los folds con el mismo porcentaje de positivos
  - Por azar ese fold de validación no contiene positivos. Usaría estratificación y además repetiría la validación.
  - el denominador, q son los positivos reales, vale cero. hay que repartirlos parejo entre los folds
  - El recall divide por la cantidad de positivos verdaderos del fold, y con solo 20 en total puede pasar que a uno no le toque ninguno. Con folds estratificados cada uno recibe exactamente dos.
  - creo que en ese quedaron 0 positivos entonces la cuenta queda indefinida, lo que cambio es que en vez de sortear asi nomas respeto el 2% en cada parte
  - Como las clases están muy desbalanceadas, el sorteo dejó un grupo compuesto únicamente por negativos. Lo soluciono sorteando cada clase por separado, para que siempre haya positivos en todos los folds.
  - no podes medir cuantos positivos encontraste si no habia ninguno, es una division por cero. usaria stratified kfold y capaz 5 folds en vez de 10
  - Pasaría a validación cruzada estratificada, que conserva la distribución de la clase en cada partición; el problema fue que en esa no había ni un solo caso positivo.
  - ese fold vino vacio de positivos, no hay ni TP ni FN, asi que me aseguro de que a todos les toque la misma cantidad de cada clase
  - sin positivos no hay recall, estratifico
  parciales:
  - texto: ese fold no tiene positivos
    ideas: [1]
  - texto: Porque VP + FN = 0.
    ideas: [1]
  - texto: le tocaron solo negativos y queda una division por cero
    ideas: [1]
  - texto: No se puede calcular porque, al repartir al azar tan pocos positivos, en ese fold no cayó ninguno.
    ideas: [1]
  - texto: estratificar
    ideas: [2]
  - texto: Uso StratifiedKFold.
    ideas: [2]
  - texto: haria que todos los folds tengan la misma proporcion de clases
    ideas: [2]
  - texto: Cambio el reparto al azar por una validación cruzada estratificada por la etiqueta.
    ideas: [2]
  incorrectas:
  - no tiene negativos, estratificar
  - texto: Fold sin positivos; uso más folds.
    error: propusiste un cambio que lo empeora
  - TP+FP=0, folds estratificados
  - En ese fold el modelo no predijo ningún positivo, así que el denominador es cero. Hay que estratificar.
  - son todos positivos en esa particion, uso k fold estratificado
  - Cero positivos ahí; uso GroupKFold.
  - texto: No hay positivos en ese fold. Estratifico y subo a 50 folds para que haya más en cada uno.
    error: propusiste un cambio que lo empeora
  - no le toco ningun positivo, estratifico, asi cada fold queda mitad positivos y mitad negativos
  - Quedó sin positivos, así que duplico los positivos antes de armar los folds.
  - texto: Como en ese fold no hay positivos el recall no está definido, así que lo mejor es cambiar la métrica por accuracy, que siempre se puede calcular y es más estable entre folds.
    error: propusiste un cambio que lo empeora
  - texto: usaria leave one out, porque con un fold por fila se aprovechan todos los positivos y el recall se puede calcular en cada uno sin problema
    error: propusiste un cambio que lo empeora
  - No se puede calcular porque el modelo sobreajustó en esa vuelta y no tuvo falsos negativos; lo resuelvo regularizando más y barajando de nuevo con otra semilla.
  - El recall mide qué parte de los positivos se detecta.
  - con clases desbalanceadas el accuracy engaña
  - Cada fold tiene 100 filas y se usa una vez para validar.
  - hay que mirar el denominador del recall
  - los folds estan mal armados, los armo mejor
  - recall folds azar desbalance reparto
  - Ese fold no tiene positivos; lo cuento como recall 1 y dejo el reparto igual.
  - En ese fold el modelo no acertó ningún positivo y por eso la división queda indefinida; lo arreglo estratificando.
  - texto: le tocaron solo negativos, asi q paso de 10 a 20 folds para repartir mejor los positivos
    error: propusiste un cambio que lo empeora
  - Faltan positivos en el entrenamiento de esa vuelta, no en la validación; usaría folds estratificados.
  - ese fold no tiene positivos y estratificar no sirve, hay q ordenar las filas por clase antes de cortar
  - Ese fold quedó sin positivos; uso más folds.
  - Quedó sin negativos; estratifico.
- correctas:
  - no tiene ningun positivo, estratifico
  - TP+FN = 0, queda 0/0. StratifiedKFold.
  - le tocaron solo negativos; repartir para q haya 2 positivos por fold
  - El recall divide por los positivos reales y en ese pedazo no cayó ninguno. Armaría los folds manteniendo la proporción de clases.
  - division por cero xq no hay casos de la clase positiva, cv estratificada
  - Faltan positivos en ese fold, así que hay que estratificar por la etiqueta.
  parciales:
  - texto: Porque en ese fold no cayó ningún positivo.
    ideas: [1]
  incorrectas:
  - Porque el modelo no predijo ningún positivo. Estratifico.
  - no tiene positivos, uso mas folds
  - Ese fold tiene valores faltantes en los atributos, así que imputaría antes de repartir.
  - Ese fold quedó sin negativos. Uso folds estratificados.
  - Ese fold quedó sin positivos. Uso folds al azar, sin estratificar, con otra semilla.
- correctas:
  - No tiene positivos; estratifico.
  - En ese fold no hay positivos y el denominador del recall es cero. Usaría validación cruzada estratificada.
  - En esa tanda no cayó ningún caso de los que buscamos. Repartiría para que a cada tanda le toquen los mismos.
  - Con tan pocos positivos, por azar uno quedó sin ninguno y te da cero sobre cero. Estratificaría, y capaz usaría menos folds porque con dos por fold sigue siendo muy ruidoso.
  - "No es culpa del modelo: no hay positivos reales en ese fold. Hay que estratificar."
  - TP+FN = 0; StratifiedKFold.
  - no le toco ningun positibo, uso folds estratificados
  parciales:
  - texto: Ese fold no tiene ningún positivo.
    ideas: [1]
  - texto: Cambiaría a folds estratificados, que conservan en cada uno la proporción de clases de la tabla completa, de modo que a todos les toquen dos positivos.
    ideas: [2]
  - texto: Hay que estratificar; por qué no se puede calcular no me acuerdo.
    ideas: [2]
  incorrectas:
  - No se puede calcular porque el modelo no predijo ningún positivo ahí, y lo arreglaría subiendo a cien folds.
  - Las clases están muy desbalanceadas y habría que repartir mejor.
  - Ese fold quedó sin positivos, así que estratifico. Con eso cada fold queda con mitad de cada clase.
  - Quedó sin positivos. Uso folds estratificados, o sea con todos los positivos juntos en uno.
- correctas:
  - no le tocó ningún positivo, hay que estratificar
  - Queda 0/0 porque son todos negativos; usaría StratifiedKFold
  - creo que ese fold no tiene casos de la clase positiva, repartiría manteniendo la proporción
  - TP+FN da cero ahí, lo arreglo poniendo 2 positivos en cada fold
  - El recall divide por los positivos reales y no había. Cambio a validación estratificada.
  parciales:
  - texto: porque en ese fold no hay positivos
    ideas: [1]
  incorrectas:
  - El modelo no predijo ningún positivo en ese fold; estratifico
  - Quedó sin positivos, así que uso más folds
