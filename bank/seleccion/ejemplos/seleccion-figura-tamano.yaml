motivo:
- correctas:
  - mínimo de validación; train siempre baja
  - Menor error de validación. El de entrenamiento nunca sube.
  - donde val toca fondo, la otra solo decrece
  - Validación mínima; entrenamiento elegiría todos los atributos.
  - min de cv, el train mejora hasta con ruido
  - El valle de validación; la otra es monótona decreciente.
  - antes q suba validacion, train cae siempre
  - Elegí el punto donde el error de validación es más bajo. El de entrenamiento disminuye con cada atributo agregado.
  - corto donde la de validacion deja de bajar y empieza a subir, la de train no sirve xq baja siempre
  - Por el mínimo de la validación cruzada; el error de ajuste no puede aumentar al sumar variables.
  - me fije en el error con datos no vistos, que ahi es el menor. el otro sigue bajando aunque metas basura
  - La curva de entrenamiento siempre favorece al modelo más grande, así que uso el mínimo de la de validación.
  - ahi generaliza mejor segun validacion, y el rss de train se achica con cualquier feature que agregues
  - "Es el fondo de la U de validación. La otra no tiene un mínimo intermedio: desciende hasta los 30."
  - con el menor mse de validacion, el de entrenamiento te diria que pongas todas
  - Después de esa marca la validación empeora por sobreajuste, mientras que el entrenamiento mejora siempre, sirva o no el atributo.
  - minimizo el error de val. el de train baja o queda igual pq al nuevo le puede poner coeficiente 0
  - Busqué el mejor resultado en validación; en entrenamiento, más atributos nunca dan peor ajuste.
  - punto mas bajo de la curva de validacion, la otra no para de bajar y nunca te avisa cuando frenar
  - Me detengo donde el error de validación alcanza su mínimo, porque estima el error en datos nuevos. El de entrenamiento no sirve, ya que mínimos cuadrados siempre puede igualar o mejorar el ajuste con una columna más.
  - creo que hay que mirar la de validacion y quedarse donde esta mas abajo, despues ya es overfitting, y la de train no porque cuantas mas variables le das mas baja aunque sean puro ruido
  - El criterio es el menor error fuera de la muestra. La curva de entrenamiento decrece por construcción al aumentar la cantidad de predictores y, además, es optimista, de modo que llevaría al modelo completo.
  - hasta esa marca agregar atributos mejora la validacion y de ahi en adelante la empeora asi que paro ahi, en cambio el error de entrenamiento se reduce en cada paso y no distingue señal de ruido
  - No usé el entrenamiento, porque premia siempre la complejidad y su mínimo está en el último paso. Usé la validación y tomé el tamaño que la minimiza.
  - lo decidi por cross validation, el k con error mas chico, la otra curva va siempre para abajo porque el modelo tiene cada vez mas libertad para memorizar
  - mejor validacion; train premia agregar cualquier cosa
  - Error de validación mínimo; el otro nunca empeora.
  parciales:
  - texto: mínimo del error de validación
    ideas: [1]
  - texto: Ahí la curva de validación toca su punto más bajo y después sube.
    ideas: [1]
  - texto: elegi donde el error de cv es menor, la otra no sirve para eso
    ideas: [1]
  - texto: Me quedé con la cantidad de atributos que da el menor error en datos no usados para ajustar, porque es la que mejor generaliza.
    ideas: [1]
  - texto: el de entrenamiento siempre baja
    ideas: [2]
  - texto: La curva de entrenamiento nunca sube al agregar atributos, aunque sean ruido.
    ideas: [2]
  - texto: train no sirve xq te haria elegir siempre las 30 variables
    ideas: [2]
  - texto: Con una columna más, mínimos cuadrados puede repetir el ajuste anterior, así que el error de entrenamiento solo puede disminuir.
    ideas: [2]
  incorrectas:
  - texto: mínimo de train; validación siempre baja
    error: elegiste por el error de entrenamiento
  - texto: Elegí donde el error de entrenamiento es más bajo, porque ahí el modelo ajusta mejor.
    error: elegiste por el error de entrenamiento
  - texto: Miré dónde se aplana la curva de entrenamiento, que es la confiable porque usa más datos; la de validación no sirve porque es ruidosa y depende de cómo se repartieron los folds.
    error: elegiste por el error de entrenamiento
  - texto: por el codo del error de train, la otra sube y confunde
    error: elegiste por el error de entrenamiento
  - texto: La de validación no para de bajar y la de entrenamiento tiene un mínimo, así que corto ahí.
    error: leíste mal las curvas
  - texto: donde train empieza a subir, la de val solo decrece
    error: leíste mal las curvas
  - máximo de validación; train siempre baja
  - Menor error de validación. El de entrenamiento siempre sube.
  - antes q suba validacion, train no cambia al agregar atributos
  - Mínimo de validación, porque después subajusta; el de entrenamiento siempre baja.
  - min de val, y train baja siempre xq todos los atributos nuevos aportan informacion real
  - Uso el mínimo de validación; el de entrenamiento no sirve porque es pesimista.
  - Donde se cruzan las dos curvas, porque ahí sesgo y varianza son iguales.
  - corte donde la distancia entre las dos curvas es mas grande porque eso quiere decir que el modelo ya aprendio todo lo que podia, y una curva sola nunca alcanza
  - Hacia adelante agrega en cada paso el atributo que más ayuda.
  - con menos variables el modelo es mas interpretable
  - AIC y BIC penalizan la cantidad de parámetros.
  - una de las dos curvas bajaria aunque agregues ruido
  - Lo decidí mirando el gráfico, es el punto más equilibrado.
  - texto: creo que hay que mirar la de train y quedarse donde esta mas abajo, y la de validacion no porque cuantas mas variables le das mas sube
    error: elegiste por el error de entrenamiento
  - Me detengo donde el error de validación alcanza su mínimo. El de entrenamiento no sirve porque a partir de ahí empieza a crecer por el sobreajuste.
  - texto: hasta esa marca agregar atributos mejora el entrenamiento y de ahi en adelante lo empeora, en cambio el error de validacion se reduce en cada paso
    error: leíste mal las curvas
  - El criterio es el menor error de validación. La otra curva no sirve porque está calculada con el conjunto de prueba, que no se puede usar para elegir.
  - Elegí el último punto, porque con los treinta atributos el modelo tiene toda la información y las dos curvas llegan a su valor más bajo.
  - corte donde la validacion es minima, y la de train no sirve porque baja nada mas cuando el atributo nuevo es realmente util
  - Me quedé con el punto más alto de la curva de validación, porque la de entrenamiento disminuye con cada atributo y nunca avisa cuándo frenar.
  - texto: la curva que toca un minimo y despues sube es la de entrenamiento, y use esa xq la de validacion mejora siempre
    error: leíste mal las curvas
  - Busqué el mejor resultado en validación; la de entrenamiento no sirve porque más atributos siempre dan peor ajuste en esos datos.
  - use el minimo de la validacion cruzada, y la otra no sirve xq se calcula con muy pocas filas y es puro ruido
  - Elegí por el error de entrenamiento, porque el de validación siempre baja.
  - Porque es un método codicioso.
  - El de entrenamiento siempre sube.
  - Mínimo de entrenamiento, porque la validación siempre baja.
  - Mínimo de validación, porque el entrenamiento es pesimista.
  - La validación siempre baja y el entrenamiento siempre baja.
  - El menor error de entrenamiento, porque la validación baja al agregar ruido.
  - Mínimo de validación. El error de entrenamiento sube con más atributos.
  - Validación mínima, porque la de entrenamiento baja al sacar atributos.
  - Corta el entrenamiento antes de que la red memorice el ruido, cuando la validación deja de mejorar.
- correctas:
  - Mínimo de validación. El de train nunca sube al sumar atributos.
  - donde el error de cv es mas bajo; la otra baja siempre y te haria elegir los 30
  - Paro cuando validación deja de mejorar. La de entrenamiento mejora incluso agregando ruido, no ve el sobreajuste.
  - El RSS de entrenamiento es monótono decreciente, por eso miro el valle de la curva de validación.
  - menor error en datos no vistos, xq en train mas variables siempre ajustan mejor
  - Elegí el fondo de la U de validación; la otra se mide en los mismos datos del ajuste y premia siempre al modelo más grande.
  parciales:
  - texto: Ahí el error de validación es mínimo.
    ideas: [1]
  incorrectas:
  - Donde el error de entrenamiento es mínimo; validación es muy ruidosa.
  - donde se cruzan, la otra no tiene codo
  - Mínimo de validación; la otra no sirve porque usa menos datos.
  - Ahí el error de validación es mínimo. El de entrenamiento siempre sube al agregar atributos.
  - Ahí el error de entrenamiento es mínimo. El de validación siempre baja al agregar atributos.
- correctas:
  - Mínimo de validación; entrenamiento siempre baja.
  - Elegí el tamaño con menor error de validación. El de entrenamiento decrece con cada atributo y llevaría al modelo completo.
  - Paré donde menos erra con casos que no vio. La otra mejora siempre, aunque le agregues basura.
  - Busqué el fondo de la U de validación, porque después empieza a sobreajustar. La de train nunca sube, ya que un atributo nuevo siempre puede llevar coeficiente cero.
  - No por la de entrenamiento, que premia cualquier agregado, sino por el punto más bajo de validación.
  - argmin del CV error; el train error es monótono decreciente.
  - dnd validasion es minima, la d train baja siempre
  parciales:
  - texto: Donde el error de validación es mínimo.
    ideas: [1]
  - texto: La curva de entrenamiento no sirve porque cada atributo, aunque sea ruido, le da más libertad al ajuste, así que sigue bajando hasta el final y siempre elegiría todos.
    ideas: [2]
  - texto: Por el mínimo de validación; lo de la otra curva no me acuerdo.
    ideas: [1]
  incorrectas:
  - Elegí donde el error de entrenamiento es más bajo, porque la curva de validación usa pocos datos y no es confiable.
  - Ahí hay un buen equilibrio, y la otra curva engaña.
  - Ahí la validación es mínima y el de entrenamiento siempre baja. Más a la derecha el modelo subajusta.
- correctas:
  - donde validación es mínima, la de train baja siempre
  - Tomé el menor error de CV; el de entrenamiento mejora con cualquier atributo
  - creo que por el punto más bajo de validación, la otra nunca sube y no muestra el sobreajuste
  - el mínimo de validación, con la de train terminaría eligiendo los 30
  - Miré dónde validación deja de bajar y empieza a subir. La de entrenamiento decrece aunque agregues ruido.
  parciales:
  - texto: elegí el mínimo del error de validación
    ideas: [1]
  incorrectas:
  - Ahí el error de entrenamiento es mínimo. El de validación siempre baja
  - El mínimo de validación; el de entrenamiento no sirve porque siempre sube
  - Donde las dos curvas están más cerca, porque la de entrenamiento siempre baja
