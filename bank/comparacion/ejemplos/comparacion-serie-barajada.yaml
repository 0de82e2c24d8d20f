respuesta:
- correctas:
  - entrenarias con el futuro
  - Hay que respetar el orden temporal.
  - fuga temporal, se corta por fecha
  - Pasado para entrenar, futuro para validar.
  - barajar filtra dias posteriores al train
  - Rompe la cronología; corresponde TimeSeriesSplit.
  - predecis el martes sabiendo el miercoles
  - Al barajar, el modelo usa datos futuros para predecir el pasado y la evaluación sale optimista.
  - es una serie de tiempo, tenes q entrenar con lo viejo y validar con lo mas nuevo
  - "Cada día de validación tendría a sus vecinos en entrenamiento: interpola en vez de pronosticar."
  - con shuffle hay leakage del futuro, en la realidad solo tenes el pasado
  - No importa que queden parejos, sino que la validación sea posterior al entrenamiento.
  - mezclar los dias le deja ver ventas q todavia no pasaron
  - Se usa una ventana que avanza, evaluando siempre sobre el período siguiente.
  - se pierde el orden del tiempo y el modelo espia lo que viene despues
  - En el uso real no se conoce el mañana, y los folds mezclados lo permiten.
  - mejor walk forward, sino aprende de diciembre para adivinar marzo
  - Los datos son secuenciales y deben partirse cronológicamente para no anticipar información.
  - los dias cercanos se parecen y quedan el anterior y el siguiente en train, da inflado
  - Pronosticar es predecir hacia adelante. Si se barajan los días, el entrenamiento contiene fechas posteriores a las de validación y el error se subestima; hay que cortar por fecha.
  - creo que no porque seria hacer trampa, estas usando lo que se vendio despues para estimar lo de antes y eso en produccion no lo tenes
  - En series temporales siempre se valida con el tramo final, manteniendo el orden. Además se puede ir corriendo el corte para obtener varios folds.
  - quedan parejos pero el modelo ya sabe como sigue la tendencia porque vio los meses siguientes, entonces la metrica no es realista
  - "La evaluación debe imitar el uso: ajustar hasta cierto día y probar con los que siguen. Un reparto aleatorio mezcla pasado y futuro."
  - nada de mezclar, agarro los primeros meses para train y los ultimos para test asi no se cuela informacion adelantada
  incorrectas:
  - entrenarias solo con el pasado
  - No hay que respetar el orden temporal, sino el de las ventas.
  - Futuro para entrenar, pasado para validar.
  - Al barajar, el modelo usa datos futuros y la evaluación sale pesimista.
  - texto: fuga temporal, se corta estratificando
    error: propusiste otro reparto que ignora el tiempo
  - es una serie de tiempo, tenes q entrenar con lo nuevo y validar con lo mas viejo
  - texto: Barajar deja ver el futuro; mejor alternar días pares e impares.
    error: propusiste otro reparto que ignora el tiempo
  - entrenas con el futuro, salvo que fijes la semilla
  - texto: Hay que respetar el tiempo, así que barajo semanas enteras al azar.
    error: propusiste otro reparto que ignora el tiempo
  - con shuffle hay leakage del futuro, pero eso solo afecta a las redes
  - texto: mejor estratificar por nivel de ventas
    error: propusiste otro reparto que ignora el tiempo
  - texto: Conviene leave-one-out.
    error: propusiste otro reparto que ignora el tiempo
  - texto: Barajar no garantiza folds parejos. Lo correcto es estratificar por día de la semana y por mes, de modo que cada fold tenga días de todo el año en la misma proporción.
    error: propusiste otro reparto que ignora el tiempo
  - al mezclar los dias el modelo se confunde y no puede aprender nada, por eso siempre da un error de validacion mucho mas alto que el que tendria en la realidad
  - En los problemas de regresión nunca se baraja ni se usan folds, porque la validación cruzada solo está definida para clasificación con clases discretas.
  - barajar no cambia nada
  - Los folds quedarían de distinto tamaño.
  - texto: hay q agrupar por producto y ahi si mezclar los dias
    error: propusiste otro reparto que ignora el tiempo
  - Porque al barajar se pierden filas y se repiten otras.
  - Las ventas suelen tener estacionalidad.
  - para un pronostico se puede usar MAE o RMSE
  - Conviene usar los mismos folds para todos los modelos que se comparan.
  - no conviene barajar los dias
  - Que queden más parejos no es motivo para barajar.
  - depende de los datos
  - serie ventas folds shuffle dias
  - Alcanza con evaluar sobre los mismos días con que se entrenó, sin armar ningún fold.
  - hay que estratificar.
  - la estimación sale pesimista.
  - hay que validar con el pasado.
  - hay que entrenar con el futuro.
  - "Usa un atributo del futuro: «intimaciones» se conoce después del resultado."
  - Con validación se eligen el modelo y los hiperparámetros. La prueba se usa una sola vez, al final, para estimar el error en datos nuevos.
- correctas:
  - entrenarías con días futuros para predecir pasados.
  - "es serie temporal: hay que respetar el orden, train antes y validacion despues, si no hay fuga"
  - Los días vecinos se parecen mucho y quedarían de los dos lados, dando un error optimista.
  - En la realidad solo tenés el pasado, así que usá TimeSeriesSplit.
  - al mezclar el modelo interpola entre fechas conocidas en vez de pronosticar.
  - leakage del futuro
  incorrectas:
  - barajando los folds quedan de distinto tamaño.
  - hay que barajar pero estratificando
  - con series no se puede validar.
  - no conviene mezclar
  - Al barajar, el modelo entrena con el futuro y la estimación sale pesimista.
  - Al barajar hay fuga. Se entrena con lo posterior y se valida con el pasado.
- correctas:
  - Barajar rompe el orden temporal y filtra información futura; hay que validar con períodos posteriores al entrenamiento.
  - aprendería con días que vienen después de los que tiene que adivinar, y eso en la vida real no pasa.
  - si mezclás, cada día de validación tiene al de antes y al de después en train, y el error da mucho mejor que el real. Se usa TimeSeriesSplit, que avanza en el tiempo.
  - "No importa que queden parejos: mezclar deja ver el futuro y da una estimación optimista."
  - shuffle mete look-ahead leakage; usar walk-forward.
  - ve el futuro y da optimsta
  incorrectas:
  - Al barajar los folds quedan de tamaños distintos y el modelo pierde datos, de modo que el error sale mucho peor que el real; lo correcto es estratificar.
  - Las ventas diarias suelen tener estacionalidad.
  - Al barajar, el modelo entrena con el pasado. Se entrena con el futuro y se valida con lo anterior.
  - Al barajar entrena con el futuro. Con suficientes folds esa fuga desaparece.
- correctas:
  - entrenarías con datos del futuro
  - hay que respetar el orden temporal, si no hay fuga y da optimista
  - al mezclar ve días posteriores a los que tiene que predecir
  - Predecir el martes habiendo visto el miércoles es trampa, va TimeSeriesSplit
  - En la realidad solo tenés el pasado. Se valida siempre con fechas posteriores al entrenamiento.
  incorrectas:
  - los folds ya quedan parejos sin barajar
  - hay que entrenar con lo posterior y validar con el pasado.
  - al barajar hay fuga, por eso conviene sortear los días estratificando por mes.
