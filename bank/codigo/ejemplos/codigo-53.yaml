diagnostico:
- correctas:
  - está bien
  - No hay error.
  - ninguno
  - correcto, respeta el orden temporal
  - nada mal, usa TimeSeriesSplit
  - Sin fallas.
  - todo ok
  - "Está bien: entrena con el pasado, valida con el futuro y compara con una referencia."
  - no hay error, los atributos son cambios anteriores asi q no hay fuga
  - El código es correcto; perder contra el baseline no es un defecto del script.
  - esta bien hecho, la serie es un random walk y no hay nada q predecir
  - "Ningún problema: el ingenuo equivale a predecir cambio cero y se mide en los mismos días."
  - no veo errores, no mezcla fechas y el bosque no necesita escalado
  - La evaluación es válida y no se usa información futura.
  - bien, trabaja con diferencias y los rezagos estan bien alineados
  - No encuentro nada para criticar.
  - "Busqué una fuga temporal y no la hay: cada fila usa solo los días previos y los folds avanzan en orden. Además hay un baseline, así que está bien."
  - creo que no tiene ningun error, valida siempre con fechas posteriores y se compara con repetir el ultimo precio, que es lo que corresponde
  - El procedimiento es el adecuado para una serie de tiempo; el bosque se reajusta desde cero en cada partición y el error se calcula fuera de muestra.
  - para mi el script esta perfecto, que de un resultado feo no quiere decir que este mal, simplemente la accion no se deja pronosticar
  - no veo ningún error
  incorrectas:
  - texto: hay fuga del futuro
    error: viste un error donde no lo había
  - texto: Los atributos incluyen el cambio del día que se quiere predecir.
    error: viste un error donde no lo había
  - texto: parte al azar una serie temporal
    error: viste un error donde no lo había
  - falta shuffle
  - no escala la serie
  - no tiene baseline
  - "Está mal: entrena con el futuro y valida con el pasado."
  - el ingenuo esta mal calculado, no resta el ultimo valor
  - perder contra el baseline muestra q el script tiene un bug
  - TimeSeriesSplit está bien, pero reutiliza el bosque y acumula árboles de folds anteriores.
  - esta bien porque TimeSeriesSplit mezcla los dias al azar
  - Todo correcto salvo que debería predecir el precio y no el cambio.
  - evalúa en entrenamiento
  - El error es usar tan pocos árboles.
  - Una serie de tiempo tiene observaciones ordenadas.
  - fechas, folds, baseline, error
  - algo está mal
  - Debería medir accuracy en lugar del error absoluto.
  - El bosque no puede extrapolar precios fuera del rango que vio, y como la serie tiene tendencia, ese es el error que lo hace perder contra el último valor.
  - el problema es que las ventanas se pisan entre filas, entonces el modelo ya vio las respuestas de validacion y el error que muestra es optimista
  - "Hay dos errores: los folds tienen tamaños de entrenamiento distintos y el baseline se mide en otros días, por lo que la comparación no es pareja."
  - tendria q usar KFold comun
  - La validación respeta el orden, pero el baseline usa el precio del día siguiente y por eso gana con trampa.
  - texto: creo que hay fuga porque calcula las diferencias sobre toda la serie antes de partir y eso le muestra el futuro al bosque
    error: viste un error donde no lo había
  - "No hay error: el código está bien. Estandariza, prueba varios K y compara con una referencia sin grupos."
- correctas:
  - Está bien así.
  - "No hay error: la partición respeta el orden temporal y se compara con un pronóstico ingenuo."
  - No veo fallas, aprende con días anteriores y se prueba con los que siguen.
  - "Busqué fuga y no hay: los atributos son los tres cambios previos y TimeSeriesSplit nunca mezcla el futuro. Está bien. La serie es un paseo al azar, así que es lógico que no le gane al ingenuo."
  - Perder contra el último valor no es un error del código. Es correcto.
  - "OK: walk-forward con lags, sin look-ahead, y naive baseline."
  - no ai error, valida con el futuro como corresponde
  incorrectas:
  - Está mal porque no mezcla las filas antes de partir; sin shuffle los folds no son representativos y el bosque queda injustamente perjudicado.
  - El bosque erra 1,61 y el último valor, 1,53.
  - El código está bien. Entrena con el futuro, valida con el pasado y compara con un baseline.
  - Está bien, no hay error. Un KFold con shuffle sería igual de válido para cualquier serie temporal.
  - "Está bien: usa TimeSeriesSplit, que sortea los días al azar entre los folds."
- correctas:
  - "Sin errores: TimeSeriesSplit y baseline ingenuo."
  - nada mal, los atributos son solo cambios pasados
  - Correcto; la serie es un paseo aleatorio y no hay qué predecir.
  - No hay fuga temporal ni otro problema.
  - ninguno, respeta el orden del tiempo
  - Me fijé en los rezagos y no incluyen el día a predecir. Todo ok.
  incorrectas:
  - Mezcla al azar una serie temporal.
  - Falta shuffle en la validación.
  - el baseline esta mal calculado, no usa el ultimo valor
  - "Está bien: entrena con el futuro, valida con el pasado y compara con un baseline."
  - "Hay un error: entrena con el pasado y valida con el futuro, cuando debería mezclar."
- correctas:
  - Sin errores, usa TimeSeriesSplit y un baseline
  - Creo que no hay nada mal, respeta el orden temporal
  - Ninguno, predice el cambio de mañana con los tres anteriores y no mira el futuro
  - El código es correcto. Siempre valida con días posteriores. Compara contra el pronóstico ingenuo.
  incorrectas:
  - Falta mezclar los datos antes de partir
  - Entrena con el futuro y valida con el pasado, hay fuga
  - La partición está bien pero X incluye el cambio del día que se quiere predecir
impacto:
- correctas:
  - "Valida con el futuro, igual que el baseline: vale."
  - entrena con pasado, prueba despues; conclusion valida
  - sin fuga temporal y mismos días, tiene razón
  - "Vale: evaluación cronológica contra el ingenuo."
  - folds en orden, el bosque pierde de verdad
  - se sostiene, predice fechas posteriores y no gana
  - Cada fold se ajusta con días anteriores y se mide en los siguientes, junto con el baseline. La conclusión vale.
  - los dos se evaluan en las mismas fechas futuras y el bosque erra mas, asi q es cierto que no sirve
  - "La conclusión es correcta: la validación imita el uso real, sin ver el mañana, y no supera al último valor."
  - TimeSeriesSplit no deja espiar adelante, la comparacion es justa y le creo
  - Se respeta el orden del tiempo para ambos; como es un paseo al azar, el bosque solo aprende ruido. Concluye bien.
  - siempre valida hacia adelante, el error es honesto y no mejora al naive
  - El modelo nunca ve datos posteriores a los que predice, y la referencia usa el mismo tramo. Es confiable.
  - walk forward bien hecho, repetir el precio de ayer gana, la conclusion esta bien
  - Con ventana creciente y validación posterior, la derrota frente al baseline es real.
  - es valida pq ambos errores salen de dias q vienen despues del entrenamiento
  - Por dentro, el bosque aprende de los cambios pasados y pronostica un bloque posterior, donde también se mide el ingenuo. Como esos cambios no informan nada, no lo supera y la conclusión vale.
  - creo que vale, se entrena con lo viejo y se prueba con lo nuevo como pasaria en la realidad, y en esos mismos dias decir que el precio no cambia anda igual o mejor
  - "La afirmación es legítima: no hay filtración del futuro y los dos métodos rinden examen sobre las mismas fechas. Además, sin el baseline el error habría parecido chico."
  - en cada vuelta el train queda antes que la validacion y el baseline se calcula ahi mismo, o sea que esta bien decir que este bosque no aporta para pronosticar
  parciales:
  - texto: entrena con el pasado y valida con el futuro
    ideas: [1]
  - texto: Cada fold mide al bosque y al baseline en los mismos días, posteriores al ajuste.
    ideas: [1]
  - texto: los folds van en orden cronologico y el modelo nunca ve lo que viene despues
    ideas: [1]
  - texto: La conclusión vale.
    ideas: [2]
  - texto: tiene razon, el bosque no le gana al ultimo valor
    ideas: [2]
  - texto: "Es correcta: este modelo no mejora al baseline y no sirve para pronosticar."
    ideas: [2]
  - texto: no hay error
    ideas: [2]
  - texto: está bien
    ideas: [2]
  - texto: no veo ningún error
    ideas: [2]
  - texto: todo ok
    ideas: [2]
  - texto: ninguno
    ideas: [2]
  - texto: nada
    ideas: [2]
  incorrectas:
  - texto: no vale, el bosque sí sirve
    error: descartaste una conclusión que se sostiene
  - texto: El error del bosque es muy chico comparado con el desvío de la serie, así que pronostica muy bien; la conclusión es demasiado pesimista y no se sostiene.
    error: descartaste una conclusión que se sostiene
  - texto: Valida con el futuro, pero la conclusión no vale.
    error: descartaste una conclusión que se sostiene
  - "Valida con el pasado, entrena con el futuro: vale."
  - los dos se evaluan en las mismas fechas futuras y el bosque erra menos, asi q sirve
  - Los folds mezclan días vecinos y el error sale optimista.
  - "Se valida hacia adelante y vale: los bosques no sirven para ninguna serie de tiempo."
  - vale xq al mezclar las fechas al azar la comparacion es justa
  - Respeta el orden y concluye bien, aunque el baseline gana porque espía el valor de mañana.
  - sin escalar el bosque no aprende, no vale
  - El error absoluto se mide en las unidades del precio.
  - imprime dos errores promedio
  - pasado, futuro, serie, ingenuo
  - el baseline esta mal hecho porque toma el valor absoluto de y sin predecir nada, entonces los dos errores no son comparables y no se puede concluir
  - El bosque memoriza las filas y se lo mide con esas mismas, por eso no es confiable.
  - no se sabe, las acciones son complicadas
  - PCA se ajusta en cada fold y los dos modelos usan los mismos folds. La estimación es honesta y la conclusión vale.
  - Cada persona queda en un solo fold, así que se valida con personas nuevas. La estimación es honesta y la conclusión vale.
  - La selección se repite en cada fold, sin ver las etiquetas de validación. La estimación es honesta y la conclusión vale.
- correctas:
  - Valida hacia adelante; conclusión válida.
  - Cada fold entrena con datos anteriores a los de validación y ambos métodos se miden en los mismos días. La conclusión es válida.
  - Los cambios de ayer no dicen nada de los de mañana, así que no tiene qué aprender. Tiene razón en que no sirve.
  - El bosque solo ve el pasado y trata de sacar un patrón de cambios que son puro ruido, entonces queda un poco peor que decir que mañana será igual que hoy. La comparación es limpia y la conclusión se sostiene. Con precios reales suele pasar algo parecido.
  - No hay fuga del futuro, se valida siempre con días posteriores; la conclusión vale.
  - Es un random walk, los lags no tienen señal y el naive forecast es óptimo; conclusión válida.
  - entrena c el pasado y valida c el futuro, no le gana al baseline asi q vale
  parciales:
  - texto: En cada una de las cuatro vueltas el bosque se ajusta con un tramo inicial de la serie y predice el tramo siguiente, y sobre esos mismos días se calcula lo que erra repetir el último valor.
    ideas: [1]
  - texto: Entrena con el pasado y valida con lo que sigue. No sé cuánto vale la conclusión.
    ideas: [1]
  incorrectas:
  - El bosque erra 1,61 frente a un desvío de la serie de 23,3, lo que muestra que explica casi toda la variación; la conclusión no vale y el modelo es excelente.
  - El error absoluto medio está en las mismas unidades que el precio.
  - "Cada fold entrena con el pasado y valida con el futuro. La conclusión vale: el baseline no mejora al bosque, que erra menos."
  - Valida con el futuro y la conclusión vale. Con más árboles el bosque sí encontraría la señal de esta serie.
  - Cada fold entrena con el pasado, y el baseline, que predice la media de toda la serie de precios, le gana. La conclusión vale.
- correctas:
  - valida hacia adelante y pierde con el baseline; vale
  - Siempre se ajusta con días anteriores y se compara con el ingenuo en el mismo tramo. La medición es justa y tiene razón.
  - es un random walk, los cambios previos no informan y el bosque ajusta ruido. conclusion correcta
  - No ve el futuro en ningún fold, así que el error es el que tendría de verdad. Se sostiene que no sirve.
  - Los incrementos son independientes, lo mejor es predecir cambio cero. Válida.
  - La partición cronológica imita el uso real, y ahí no supera a repetir el precio. Le creo.
  parciales:
  - texto: La conclusión es correcta.
    ideas: [2]
  - texto: Cada fold entrena con días anteriores y valida con los siguientes.
    ideas: [1]
  incorrectas:
  - El bosque interpola entre fechas vecinas y el error es optimista.
  - El error es mucho menor que el desvío de la serie, así que sí sirve.
  - "Cada fold entrena con el futuro y valida con el pasado. La conclusión vale: el bosque no mejora al baseline."
  - "Cada fold entrena con el pasado y valida con el futuro. La conclusión no vale: el bosque mejora al baseline."
- correctas:
  - valida siempre hacia adelante, sin fuga, y la conclusión vale
  - Es un paseo aleatorio, los cambios pasados no informan; es cierto que el bosque no sirve
  - Creo que vale porque se respeta el tiempo y se compara con el ingenuo en los mismos datos
  - El bosque solo ajusta ruido y por eso erra un poco más que repetir el último valor; tiene razón
  - Entrena con días anteriores y prueba con los siguientes. La medición es honesta. No supera al baseline, así que concluye bien.
  parciales:
  - texto: La conclusión es válida
    ideas: [2]
  incorrectas:
  - Cada fold entrena con el futuro y valida con el pasado, y la conclusión vale
  - Valida con el futuro, y como el error es mucho menor que el desvío de la serie el bosque sí sirve
  - "La conclusión vale: el bosque tiene menos error que el baseline en los mismos días"
correccion:
- correctas:
  - no hace falta
  - Nada.
  - no cambiaría nada
  - queda como esta
  - Ningún arreglo.
  - está bien así
  - no hay q corregir
  - "No hace falta: ya usa TimeSeriesSplit y un baseline."
  - nada, la validacion respeta las fechas
  - No tocaría el código; me quedaría con el pronóstico ingenuo.
  - lo dejo igual, mas arboles no van a predecir un paseo al azar
  - Sin cambios, porque no hay fuga temporal.
  - no es necesario, el resultado negativo es valido
  - Ninguna corrección. Buscar otros datos sería un trabajo aparte.
  - no hace falta mezclar ni escalar
  - Conservaría la evaluación tal cual.
  - "No modificaría nada: los rezagos son anteriores al objetivo, los folds van en orden y el error se compara con una referencia razonable."
  - creo que no hace falta, que el modelo pierda no es algo que se arregle en el codigo, la serie no tiene señal
  - El script no necesita correcciones; además, hace justo lo que hay que hacer para no engañarse con una serie de precios.
  - todo bien, sin tocar
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: usar KFold con shuffle
    error: corregiste algo que estaba bien
  - texto: Correría los atributos un día hacia atrás para sacar la fuga.
    error: corregiste algo que estaba bien
  - texto: cambiar a una partición temporal
    error: corregiste algo que estaba bien
  - estandarizar la serie
  - agregar un baseline
  - más árboles
  - "Hace falta: no usa TimeSeriesSplit ni un baseline."
  - hay que cambiarlo
  - predecir el precio en vez del cambio
  - No hace falta cambiar los folds, pero hay que corregir el cálculo del ingenuo.
  - nada, salvo mezclar las filas antes de partir
  - Está bien, aunque falta crear un bosque nuevo por fold para que no recuerde el anterior.
  - mas arboles van a predecir bien la serie, subirlos
  - Medir con F1.
  - El baseline sirve de piso.
  - mejoraria el pronostico
  - usar GroupKFold
  - Agregaría como atributo el promedio móvil centrado, con los días anteriores y posteriores, para que el bosque por fin le gane al último valor.
  - sacaria el min_samples_leaf para que los arboles crezcan completos, ahora subajusta y por eso pierde contra el ingenuo
  - No hace falta, porque en una serie de tiempo da lo mismo partir al azar que en orden.
  - reemplazarlo por una red, que sí va a ganar
  - Quitar la comparación con el último valor.
  - "No hay error: el código está bien. Estandariza, prueba varios K y compara con una referencia sin grupos."
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
- correctas:
  - Nada, no hace falta.
  - No es necesario corregir nada; la evaluación es adecuada.
  - Lo dejaría igual.
  - Al código no le cambiaría nada, el resultado es negativo pero honesto. Si hubiera que pronosticar, usaría el último valor, que es gratis.
  - "No hay que mezclar los días ni nada: está bien así."
  - No fix needed, TimeSeriesSplit es lo correcto.
  - no cambio nda
  incorrectas:
  - Reemplazaría TimeSeriesSplit por KFold con shuffle y predeciría el precio directamente, que así el error baja mucho y se ve el verdadero rendimiento.
  - Predecir acciones es muy difícil.
  - Hace falta cambiar el baseline.
  - No hace falta cambiar nada. En series temporales ningún modelo puede ganarle al último valor.
  - No hace falta, porque TimeSeriesSplit ya mezcla pasado y futuro en el entrenamiento.
- correctas:
  - Dejo el código igual y me quedo con el baseline.
  - Ningún arreglo; a lo sumo buscar otros datos que informen.
  - la evaluacion ya esta bien, no toco nada
  - Sin cambios.
  - No hay nada que corregir acá
  incorrectas:
  - Agregar el cambio del día siguiente como atributo.
  - estandarizar la serie para que el bosque ande
  - No hace falta cambiar nada, solo mezclar las filas antes del TimeSeriesSplit.
  - Hace falta sacar el baseline y validar con el pasado.
- correctas:
  - No cambio nada
  - Me parece que está bien así
  - Nada, la validación temporal ya es la correcta
  - Ninguna corrección. Que el modelo no gane no es un bug.
  incorrectas:
  - Usar más árboles para que le gane al baseline
  - Cambiar TimeSeriesSplit por KFold con shuffle
  - No hace falta, salvo mezclar las filas antes de partir
  - Hace falta sacar el baseline y comparar contra el desvío de la serie
