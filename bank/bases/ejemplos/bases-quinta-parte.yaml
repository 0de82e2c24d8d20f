respuesta:
  correctas:
    - los folds rotan
    - Cada fila entrena en cuatro de las cinco vueltas.
    - el quinto que queda afuera va cambiando
    - Todas se usan para entrenar alguna vez.
    - cada fold valida 1 vez y entrena 4
    - Se van turnando para validar.
    - solo queda afuera en una iteracion
    - En cada vuelta se aparta un fold distinto, así que todas las filas terminan entrenando.
    - el 20% q valida en una ronda se usa para entrenar en las otras
    - Cada observación está una vez en validación y k − 1 veces en entrenamiento.
    - no es siempre el mismo quinto, se va alternando
    - Eso pasa en un holdout; en validación cruzada el bloque reservado cambia en cada repetición.
    - se entrena 5 veces dejando afuera una parte diferente cada vez
    - Una fila del primer fold valida en la primera vuelta y entrena en las cuatro restantes.
    - todos los datos pasan por train y por validacion en algun momento
    - Ninguna fila queda excluida de forma permanente, porque los papeles se intercambian.
    - cada dato participa del ajuste de 4 de los 5 modelos
    - La partición de validación se desplaza hasta recorrer toda la tabla, y el resto entrena.
    - el fold de test de una pasada es parte del train en la siguiente
    - Se divide en cinco partes y se hacen cinco ajustes. En cada uno queda afuera una parte, pero nunca la misma, de modo que toda fila se usa para entrenar cuatro veces.
    - creo que no porque justamente la gracia es ir rotando, primero validas con el primer pedazo y entrenas con los otros, despues con el segundo y asi, entonces todos entrenan
    - En una iteración dada sí hay un quinto que no entrena, pero en el conjunto del procedimiento se aprovechan todas las filas, y además cada una valida exactamente una vez.
    - siempre hay un 20% afuera pero va variando cual, si seguis a una fila cualquiera vas a ver que esta en el entrenamiento en todas las vueltas menos una
    - "No existe un conjunto fijo de validación: a cada grupo le toca evaluar una vez y en las demás ocasiones forma parte de los datos de ajuste."
    - las que no entrenan ahora entrenan despues, cuando le toca validar a otro fold
  incorrectas:
    - texto: es un décimo el que nunca entrena
      error: confundiste validación cruzada con un único reparto
    - texto: Se aparta un fold fijo para validar y se entrena cinco veces con los otros cuatro.
      error: confundiste validación cruzada con un único reparto
    - texto: En realidad son dos quintas partes las que nunca se usan para entrenar, porque un fold queda reservado para validación y otro para prueba durante todo el procedimiento.
      error: confundiste validación cruzada con un único reparto
    - los folds no rotan
    - Cada fila entrena en una de las cinco vueltas.
    - cada fold valida 4 veces y entrena 1
    - En cada vuelta se aparta el mismo fold, así que todas las filas terminan entrenando.
    - Cada observación está k − 1 veces en validación y una vez en entrenamiento.
    - cada dato participa del ajuste de los 5 modelos
    - Los folds rotan, y cada modelo sigue entrenando a partir del anterior.
    - todas entrenan alguna vez, aunque algunas nunca llegan a validar
    - El fold de validación va cambiando, y al final se informa el mejor de los cinco errores.
    - se van turnando, y en cada vuelta se valida con las mismas filas que entrenaron
    - En la validación cruzada se entrena con el cien por ciento de las filas en cada vuelta y después se evalúa sobre una quinta parte de ellas, por lo que no queda nada afuera.
    - creo que las filas se sortean con reposicion en cada fold asi que las que nunca entrenan son como un 37% y no un quinto
    - Lo que se divide en cinco son las columnas, no las filas.
    - son cuatro quintos los que nunca entrenan, porque se usan para validar
    - Los cinco folds son cinco copias de la tabla completa.
    - depende de la semilla, a veces quedan filas sin usar y a veces no
    - Con cinco folds, cada uno tiene el 20 % de las filas.
    - la cv da una estimacion mas estable que un solo reparto
    - Conviene estratificar cuando las clases están desbalanceadas, para que los folds se parezcan.
    - El conjunto de prueba se reserva aparte y no se usa para elegir.
    - no es cierto que una quinta parte nunca se use
    - segui a una fila a lo largo de las cinco vueltas
    - La validación cruzada no funciona así.
    - folds filas vueltas entrenar validar
