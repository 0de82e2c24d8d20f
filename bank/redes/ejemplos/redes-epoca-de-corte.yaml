respuesta:
- correctas:
  - la de entrenamiento sigue bajando aunque sobreajuste
  - train loss baja siempre, elegirias la ultima epoca
  - Esa pérdida no para de bajar.
  - baja aun con overfitting, hace falta validacion
  - Decrece incluso cuando memoriza ruido.
  - nunca cortarias, el error de train solo cae
  - su minimo esta al final, ya sobreajustada
  - La pérdida de entrenamiento sigue disminuyendo aun cuando la red ya sobreajusta; hay que mirar la de validación.
  - la loss de train baja epoca tras epoca asi q no te avisa cuando empieza el overfitting
  - Con ese criterio ganaría una de las últimas épocas, porque el descenso reduce justamente esa pérdida.
  - la q sube al sobreajustar es la de validacion, la de entrenamiento continua bajando
  - Como tiende a decrecer todo el tiempo, cortar en su mínimo equivale a no hacer parada temprana.
  - en train mejora y mejora aunque este memorizando, necesitas datos aparte para ver cuando frenar
  - Esa curva es prácticamente monótona decreciente y no muestra el punto en que se deja de generalizar.
  - creo q no sirve xq cuanto mas entrenas mas baja, por mas q en datos nuevos empeore
  - El error de entrenamiento se acerca a cero con las épocas, haya o no sobreajuste.
  - si entreno 500 epocas la menor va a ser la 500 o por ahi, justo la mas overfitteada
  - "No hace una U: desciende hasta el final, así que se necesita un conjunto de validación."
  - esa perdida se sigue achicando mientras la red aprende ruido, no pega la vuelta
  - El descenso por gradiente está diseñado para reducir la pérdida de entrenamiento, así que en general baja en cada época, incluso cuando la red ya ajusta ruido. El sobreajuste solo se detecta con datos apartados.
  - si miras solo train te va a parecer q siempre conviene una epoca mas pq el error sigue cayendo, y mientras tanto el de validacion ya empezo a subir hace rato
  - La pérdida de entrenamiento continúa mejorando después del mejor punto de generalización. Por eso hay que reservar datos de validación, y además dejar la prueba para el final.
  - no tiene sentido, esa loss va para abajo hasta aplanarse y el minimo te queda al final de todo, o sea q te quedas con la red q mas memorizo
  - A lo largo de las épocas, el costo sobre los ejemplos vistos se reduce de manera sostenida, de modo que ese criterio nunca frenaría a tiempo y elegiría un modelo sobreajustado.
  - la red cada vez le pega mejor a los datos con los q entrena, aunque sea de memoria, entonces ese error solo disminuye y hay q cortar con otro conjunto
  incorrectas:
  - texto: hay que cortar con la pérdida de test
    error: elegiste la época con la prueba
  - texto: La pérdida de entrenamiento sigue disminuyendo aun cuando la red ya sobreajusta; hay que elegir la época con la de prueba.
    error: elegiste la época con la prueba
  - texto: Hace falta apartar datos, porque la época correcta es la que da el menor error en el conjunto de test, que es el mismo con el que después se informa el resultado final.
    error: elegiste la época con la prueba
  - texto: la de entrenamiento sube cuando sobreajusta
    error: invertiste las dos curvas
  - texto: la q sube al sobreajustar es la de entrenamiento, la de validacion continua bajando
    error: invertiste las dos curvas
  - texto: La pérdida de entrenamiento baja al principio y luego vuelve a subir cuando la red memoriza, mientras que la de validación decrece siempre; por eso conviene guiarse por la de validación.
    error: invertiste las dos curvas
  - train loss sube siempre, elegirias la primera epoca
  - Esa pérdida se mantiene constante en todas las épocas.
  - su minimo esta al principio, todavia subajustada
  - La pérdida de entrenamiento sigue bajando, y eso lleva a una red subajustada.
  - hay q cortar en la epoca de mayor perdida de entrenamiento
  - La de entrenamiento baja siempre, y la de validación también, así que da igual cuál mirar.
  - sigue bajando aunque sobreajuste, asi q hay q cortar en el maximo de la perdida de validacion
  - Baja todo el tiempo; además los datos de validación se usan para calcular los gradientes.
  - creo q baja siempre, y por eso la ultima epoca es la q mejor generaliza
  - "La parada temprana no mira ninguna pérdida: consiste en fijar de antemano un número chico de épocas, por ejemplo diez, y detener el entrenamiento al llegar a él."
  - se corta cuando la de train llega a cero
  - La pérdida de entrenamiento no se puede calcular hasta que termina el entrenamiento.
  - no sirve pq la de train es siempre mas alta q la de validacion
  - Se debe cortar donde se cruzan las dos curvas.
  - La parada temprana es una forma de regularización.
  - una epoca es una pasada entera por los datos y en general se guardan los pesos al final de cada una para poder volver atras
  - El conjunto de prueba se usa una sola vez, al final.
  - si hace falta apartar datos
  - No se puede cortar en la época de menor pérdida de entrenamiento.
  - hay q pensar cual gana si entrenas 500 epocas
  - esa perdida va cambiando con las epocas
  - la pérdida de entrenamiento sube cuando hay sobreajuste.
  - la de entrenamiento sigue bajando, hay que cortar con la prueba.
  - la de validación siempre baja.
  - Ahí el error de validación es mínimo. Con más profundidad sobreajusta.
- correctas:
  - la de train baja siempre, cortarías en la última época.
  - esa perdida sigue cayendo aunque ya este memorizando, necesitas validacion
  - Es prácticamente decreciente, así que no muestra cuándo empieza el sobreajuste.
  - El entrenamiento mejora época tras época; la que hace la U es la de validación.
  - su mínimo está al final, justo cuando la red está más sobreajustada.
  - training loss no para de bajar y nunca frenarias
  incorrectas:
  - la de entrenamiento sube cuando empieza a sobreajustar.
  - hay que cortar mirando el test
  - esa pérdida se mantiene constante.
  - La pérdida de validación sigue bajando aunque la red sobreajuste; hay que mirar la de entrenamiento.
  - La pérdida de entrenamiento deja de bajar apenas la red sobreajusta; hay que mirar la de validación.
- correctas:
  - esa pérdida sigue bajando siempre.
  - La pérdida de entrenamiento decrece aun durante el sobreajuste, de modo que se necesita un conjunto de validación.
  - con los ejemplos que estudia mejora cada vez más aunque esté memorizando, así que no frenarías nunca.
  - la de entrenamiento tiende a bajar hasta el final, entonces elegirías la última época, que es la más sobreajustada. La de validación hace una U y ahí cortás, con algo de paciencia.
  - No avisa del sobreajuste, porque sigue cayendo; hace falta validación.
  - la train loss sigue bajando con overfitting; hay que mirar val loss.
  - la de train baja siempre, nesecitas validacion
  incorrectas:
  - La pérdida de entrenamiento empieza a subir apenas la red sobreajusta, pero lo hace con retraso, así que conviene cortar en la mitad de las épocas.
  - La parada temprana es una forma de regularizar.
  - La de entrenamiento sigue bajando aunque sobreajuste. Lo correcto es cortar con la del test y reportar ese valor.
  - La pérdida de entrenamiento sigue subiendo aunque la red ya sobreajuste; hay que mirar la de validación.
- correctas:
  - sigue disminuyendo aun con overfitting, necesitás validación
  - esa pérdida no para de mejorar y no avisa cuándo sobreajusta
  - En la época 200 train sigue cayendo mientras validación ya sube desde la 30
  - La loss de entrenamiento tiende a decrecer todo el tiempo. La que rebota es la de datos apartados.
  incorrectas:
  - siempre hay que apartar datos
  - La pérdida de entrenamiento empieza a subir cuando la red sobreajusta.
  - la de entrenamiento sigue bajando, así que hay que cortar mirando la del test.
  - la de validación baja siempre y la de entrenamiento tiene forma de U.
