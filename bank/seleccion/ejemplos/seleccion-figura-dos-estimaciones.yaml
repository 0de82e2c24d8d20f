motivo:
  correctas:
    - "fuga: el selector vio la validación"
    - Se eligieron usando también las etiquetas de validación.
    - data leakage por seleccionar con todas las filas
    - La selección espió los folds que después evalúan.
    - eligio antes de partir y se filtro informacion
    - Los datos de validación influyeron en la elección.
    - leakage, las features se escogieron mirando el test
    - Al seleccionar con toda la tabla, los atributos ya coinciden por azar con las clases de las filas que validan.
    - xq ahi se eligieron los 15 con las 50 filas, incluidas las de validacion, y el accuracy queda inflado
    - "Hay fuga de información: el filtro conocía las respuestas de los casos con los que luego se mide."
    - hace trampa, elige las columnas viendo las clases de todos y despues valida con esos mismos
    - La validación quedó contaminada, porque participó en decidir qué atributos entraban.
    - la seleccion se hizo fuera de la cv con todo el dataset entonces los folds ya no son datos nuevos
    - No hay señal real; el resultado es optimista porque el selector usó las etiquetas de los folds de validación.
    - entre 800 de ruido algunas pegan de casualidad con y, y como se buscaron en todas las filas tambien pegan en validacion
    - Porque las filas de evaluación ya habían sido vistas en el paso de selección.
    - se cuela el target de validacion a traves de la lista de atributos elegidos
    - En ese panel se seleccionó antes de separar, con lo cual hay fuga y se sobreestima el acierto.
    - las correlaciones espurias se calcularon sobre train y val juntos, por eso parece que predice
    - Con las clases sorteadas nadie puede superar el 50 %. El otro panel da más porque los quince atributos se escogieron mirando todas las etiquetas, incluso las de las filas que después se usan para validar.
    - creo que es porque primero eligieron las mejores variables con todos los datos y recien despues hicieron los folds, entonces la parte de validacion ya habia opinado y el numero sale mucho mejor de lo real
    - Seleccionar también es aprender. Si se hace una vez sobre la muestra completa, el procedimiento aprovecha coincidencias del fold reservado, que deja de ser independiente, y la estimación resulta engañosamente alta.
    - es como ver las respuestas antes del examen, el selector tuvo acceso a las clases de validacion y se quedo justo con el ruido que acertaba ahi, ademas con tantas columnas siempre hay alguna
    - El clasificador no vio el fold de validación, pero el filtro sí, y le pasó columnas hechas a medida de esas etiquetas. Dentro de cada fold eso no ocurre.
    - da distinto por la fuga de datos que se arma cuando el feature selection va afuera del pipeline y usa el y completo, no porque haya encontrado algo
  incorrectas:
    - texto: encontró los atributos realmente informativos
      error: le creíste a una estimación con fuga
    - texto: Al elegir con todas las filas hay más datos y se detecta mejor la señal verdadera.
      error: le creíste a una estimación con fuga
    - texto: "El otro panel es el más confiable: como la selección usó la muestra completa, identificó los quince atributos que de verdad explican la clase, y por eso el modelo generaliza mucho mejor."
      error: le creíste a una estimación con fuga
    - texto: xq ahi el modelo aprendio el patron posta y va a acertar igual con datos nuevos
      error: le creíste a una estimación con fuga
    - "fuga: el selector no vio la validación"
    - Se eligieron usando solo las etiquetas de entrenamiento.
    - data leakage por seleccionar dentro de cada fold
    - "Hay fuga: el selector vio la validación y por eso la estimación sale pesimista."
    - El clasificador se entrenó con las filas de validación.
    - eligio despues de partir y se filtro informacion
    - El selector usó todas las etiquetas, y gracias a eso su estimación es la correcta.
    - hay leakage por elegir con todas las filas, que se arregla poniendo mas folds
    - La selección vio la validación, aunque la causa principal es que no se estandarizó.
    - Se seleccionó antes de partir y hay fuga, porque la etiqueta quedó como una columna más.
    - "Es pura casualidad del reparto: con solo cincuenta filas la validación cruzada tiene mucha varianza, y con otra semilla los dos paneles darían lo mismo o quedarían al revés."
    - lo que pasa es que al elegir en cada fold cambian los atributos todo el tiempo y el modelo se confunde, entonces subajusta y rinde menos de lo que podria
    - las clases estan desbalanceadas
    - Porque usa más atributos que el otro.
    - usa un modelo mas complejo que memoriza el train
    - En ese panel se mide el error de entrenamiento en vez del de validación.
    - Con clases sorteadas, cualquier modelo acierta cerca del 50 %.
    - hay muchos mas atributos que filas y son todos ruido
    - La validación cruzada promedia el acierto de varios folds.
    - Un filtro mira cada atributo por separado, así que no detecta interacciones entre ellos ni descarta los que son redundantes.
    - porque se eligieron de otra manera
    - Da distinto porque el accuracy es mucho más alto.
    - azar folds seleccion ruido sesgo
    - creo que es porque primero hicieron los folds y recien despues eligieron las variables en cada uno, entonces se filtra la validacion y el numero sale inflado
    - texto: Como se seleccionó sobre la muestra completa, las correlaciones encontradas son más sólidas y el acierto alto refleja lo que pasaría con casos nuevos.
      error: le creíste a una estimación con fuga
    - el selector tuvo acceso a las clases de validacion y eso lo perjudica, por eso ese panel queda en 50% y el otro da mas alto
    - Porque en ese panel se usaron los 800 atributos sin seleccionar, y con tantas columnas el clasificador sobreajusta y parece acertar casi siempre.
    - da distinto xq habia filas repetidas entre train y validacion, entonces el modelo ya las conocia de memoria y las acierta todas
    - El selector no influye porque nunca mira las etiquetas; la diferencia viene de que se usó otra cantidad de folds en cada validación.
    - al elegir antes de partir se usan menos datos para seleccionar, entonces los atributos son peores y la estimacion cambia bastante
    - La fuga ocurre porque los atributos de ruido están muy correlacionados entre sí, y no tiene que ver con qué filas se usaron para elegirlos.
