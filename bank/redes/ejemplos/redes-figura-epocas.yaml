motivo:
- correctas:
  - mínimo de validación; después sobreajusta
  - menor val loss, luego overfitting
  - Donde validación toca fondo; después memoriza.
  - mejor validacion, dsp aprende ruido
  - early stopping en el minimo de val, despues overfit
  - Menor error de validación. Luego hay sobreajuste.
  - antes q suba validacion, ahi empieza a overfittear
  - Elegí la época con menor pérdida de validación; a partir de ahí la red sobreajusta.
  - es el punto mas bajo de la curva de validacion, despues empieza a memorizar el train
  - "Parada temprana: corto cuando la validación deja de mejorar, porque luego la red ajusta ruido."
  - no miro train sino donde la de validacion es minima, mas adelante hay overfitting
  - Después de esa marca se sobreentrena; por eso tomo el valle de la curva de validación.
  - donde la validacion pega la vuelta, de ahi en mas mejora en train pero generaliza peor
  - Ahí el error sobre datos no vistos es el más chico. Luego se ajusta de más a la muestra.
  - creo q por el minimo de la loss de validacion, y dsp la red se aprende los datos de memoria
  - Tomé el argmin de la pérdida de validación; las épocas siguientes solo agregan sobreajuste.
  - ahi valida mejor q en cualquier otra epoca, si sigo se pega demasiado a los ejemplos de entrenamiento
  - Es el último momento en que baja la validación. Más tarde pierde capacidad de generalizar.
  - me fije donde la naranja de validacion esta mas abajo, pasado eso sobreajusta
  - El criterio es quedarse con los pesos que minimizan la pérdida de validación. Después, la de entrenamiento sigue bajando pero la de validación sube, lo que indica que la red está sobreajustando.
  - la de train baja siempre asi q no sirve para decidir, agarre la marca donde la de validacion llega a lo mas bajo, despues de eso la red ya esta memorizando ruido
  - Usé la curva de validación, que se mide con datos que el descenso no usó, y busqué su mínimo. Luego la red aprende particularidades del entrenamiento y además predice peor casos nuevos.
  - hasta esa marca las dos bajan y justo ahi la de validacion se frena y arranca a subir, asi q corto ahi, lo q viene despues es puro overfitting
  - "En ese punto la red generaliza mejor, porque tiene el menor error en el conjunto apartado. Si se sigue entrenando crece la varianza y se abre la brecha entre las curvas: sobreajuste."
  - hice early stopping o sea me quedo con el checkpoint de menor perdida en validacion, xq con mas epocas el modelo se especializa en el train y deja de servir afuera
  - Corta el entrenamiento antes de que la red memorice el ruido, cuando la validación deja de mejorar.
  parciales:
  - texto: minimo de la perdida de validacion
    ideas: [1]
  - texto: Elegí la marca donde la curva de validación está más baja.
    ideas: [1]
  - texto: por early stopping, donde val deja de bajar
    ideas: [1]
  - texto: Me quedé con los pesos de la época que tiene el menor error de validación, porque esa curva se mide con datos que la red no usó para entrenar.
    ideas: [1]
  - texto: despues sobreajusta
    ideas: [2]
  - texto: Más adelante la red empieza a memorizar el ruido del entrenamiento.
    ideas: [2]
  - texto: lo elegi medio a ojo, pero despues hay overfitting
    ideas: [2]
  - texto: Si se sigue entrenando, se ajusta de más a los datos que vio y generaliza peor.
    ideas: [2]
  incorrectas:
  - texto: mínimo de entrenamiento; después sobreajusta
    error: elegiste por el error de entrenamiento
  - texto: Elegí la época con menor pérdida de entrenamiento, porque es donde la red aprendió más; a partir de ahí ya convergió y los pesos prácticamente no cambian.
    error: elegiste por el error de entrenamiento
  - texto: donde la loss de train es mas baja, dsp sigue mejorando
    error: elegiste por el error de entrenamiento
  - texto: menor val loss, luego underfitting
    error: confundiste sobreajuste con subajuste
  - texto: Elegí la época con menor pérdida de validación; a partir de ahí la red subajusta.
    error: confundiste sobreajuste con subajuste
  - texto: Tomé el mínimo de la curva de validación. Después la red se vuelve demasiado simple para los datos, aumenta su sesgo y por eso ya no logra seguir el patrón.
    error: confundiste sobreajuste con subajuste
  - texto: ahi la de entrenamiento empieza a subir mientras la de validacion sigue bajando, overfitting
    error: leíste mal las curvas
  - texto: Es el mínimo de validación; después suben las dos curvas.
    error: leíste mal las curvas
  - máximo de validación; después sobreajusta
  - elegi donde el error de test es minimo, asi elijo siempre la epoca, y dsp overfittea
  - Donde se cruzan las dos curvas, que es siempre el óptimo; luego memoriza.
  - minimo de validacion, despues sobreajusta y por eso predice mejor los datos nuevos
  - creo q por el minimo de validacion, despues diverge pq la tasa es muy alta
  - Menor pérdida de validación; luego sobreajusta, y además empeora en entrenamiento.
  - La red tiene una capa oculta y se entrenó sin regularización.
  - al principio las dos curvas estan altas pq los pesos arrancan al azar y la red todavia no aprendio casi nada de los datos
  - El conjunto de prueba se reserva para el final.
  - es la mejor marca y despues cambia
  - Miré la curva que se mide con datos que el descenso no usó.
  - Elegí por la pérdida de entrenamiento, y después sobreajusta.
  - Ahí la pérdida de validación es mínima. Después subajusta.
  - Por backpropagation.
  - Mínima pérdida de entrenamiento, después sobreajusta.
  - Mínimo de validación, después generaliza mejor.
  - La validación siempre mejora y la red sobreajusta.
  - Donde sube la pérdida de entrenamiento, después sobreajusta.
  - Donde la pérdida de validación es máxima, después sobreajusta.
  - La última, porque la validación mejora y baja el sesgo sin sobreajustar.
- correctas:
  - Mínimo de la curva de validación; después hay overfitting.
  - early stopping donde val loss es mas baja, luego empieza a memorizar el ruido
  - "Es donde mejor anda en datos no vistos. Más adelante train sigue bajando y validación sube: sobreajusta."
  - Tomo el punto justo antes de que validación empiece a empeorar, porque a partir de ahí pierde generalización.
  - menor error de validacion, dsp se sobreentrena
  - Después se aprende de memoria el entrenamiento, por eso corto en el valle de validación.
  parciales:
  - texto: Es donde la pérdida de validación es mínima.
    ideas: [1]
  incorrectas:
  - Donde la de entrenamiento es mínima; después converge.
  - donde se cruzan las curvas, despues subajusta
  - Donde validación es mínima; después deja de aprender porque el gradiente es cero.
  - Ahí la pérdida de validación es mínima. Después la red subajusta.
  - Ahí la pérdida de entrenamiento es mínima. Después la red sobreajusta.
- correctas:
  - Mínima validación; luego sobreajusta.
  - Tomé la época con menor pérdida de validación. A partir de ahí la red sobreajusta el entrenamiento.
  - Es donde mejor le va con los ejemplos que no usa para aprender. Después empieza a aprenderse los otros de memoria.
  - Busqué el valle de la curva de validación. Más adelante la de entrenamiento sigue bajando pero la otra sube, porque la red se pone a ajustar ruido. Quedarse con esos pesos es la parada temprana, que funciona como regularización.
  - No la última época, sino la de validación más baja; después memoriza.
  - Min val loss (early stopping); después overfitting.
  - dnd validacion es minima, dsp sobreajsuta
  parciales:
  - texto: Después la red sobreajusta.
    ideas: [2]
  - texto: Me guié por la pérdida de validación, que es la que anticipa cómo andará con datos nuevos, y entre las marcas elegí la que coincide con el punto más bajo de esa curva.
    ideas: [1]
  - texto: Por el mínimo de validación. Qué pasa después no me acuerdo.
    ideas: [1]
  incorrectas:
  - Elegí donde la pérdida de entrenamiento es más baja, porque ahí la red ya convergió; después se le desvanecen los gradientes y empieza a olvidar lo aprendido.
  - Miré las dos curvas y elegí el mejor momento; después sigue entrenando.
  - Es el mínimo de validación y después sobreajusta. Se nota en que la pérdida de entrenamiento empieza a subir.
  - Ahí la pérdida de validación es máxima, y después la red sobreajusta.
- correctas:
  - donde la loss de validación es más baja, después hay overfitting
  - Por el mínimo de validación; luego empieza a memorizar el train
  - Creo que early stopping en el mejor punto de validación, más adelante aprende ruido
  - Tomé el valle de validación, porque después entrenamiento sigue bajando pero generaliza peor
  - Miré la curva de validación. Me quedo donde deja de bajar. De ahí en más se sobreajusta.
  parciales:
  - texto: Es el mínimo de la pérdida de validación
    ideas: [1]
  incorrectas:
  - Ahí la pérdida de entrenamiento es mínima, después sobreajusta
  - Ahí la validación es mínima y después la red subajusta
  - Por el mínimo de validación; después la red diverge porque la tasa es muy alta y suben las dos pérdidas
