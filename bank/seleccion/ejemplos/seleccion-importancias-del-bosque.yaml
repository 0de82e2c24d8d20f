respuesta:
- correctas:
  - El puntaje sale del propio modelo entrenado.
  - embedded, las importancias vienen del fit
  - Un filtro no ajusta ningún modelo; acá sí.
  - Los árboles seleccionan al elegir sus cortes.
  - la importancia es subproducto del entrenamiento
  - Es embebido, porque las importancias se obtienen durante el ajuste del bosque.
  - para tener ese ranking tuviste q entrenar el random forest, y los filtros son independientes del modelo
  - Lo que define a un filtro no es ordenar, sino puntuar sin modelo; esto es selección embebida.
  - es de los embebidos como lasso, la seleccion pasa adentro del entrenamiento
  - El puntaje resume las reducciones de impureza que el modelo logró al construirse, así que es embebido.
  - no es filtro xq el score lo calcula el mismo bosque mientras aprende
  - "Hay un único ajuste y de él surge la selección: método integrado."
  - ni filtro ni wrapper, embebido, entrenas una vez y lees feature_importances_
  - Un filtro usa un estadístico previo al modelo, mientras que la importancia depende del bosque ajustado.
  - es enbebido, el modelo ya va eligiendo variables en cada split
  - Aunque haya un ranking, proviene del algoritmo de aprendizaje y no de una medida externa.
  - la seleccion esta incorporada en el modelo, no es un paso previo
  - Las familias se distinguen por el papel del modelo. Aquí el bosque elige atributos en cada corte mientras se entrena y la importancia resume esas elecciones, por lo que es un método embebido.
  - creo que es embebido porque el puntaje no lo sacas de una correlacion o algo asi antes de entrenar sino que te lo da el bosque despues de ajustarlo
  - Un filtro evalúa siempre cada atributo sin entrenar nada. Las importancias nacen del ajuste y además tienen en cuenta a los otros atributos; corresponde a la familia de los embebidos.
  - que ordene por un numero no lo hace filtro, importa de donde sale el numero y aca sale de entrenar los arboles, si reentrenaras sacando de a uno seria rfe
  - "Se trata de selección intrínseca: el mismo proceso que aprende a predecir determina cuánto vale cada variable, sin recorrer subconjuntos ni usar un test aparte."
  - usa un modelo entrenado una sola vez para decidir, eso es embedded
  - El filtro puntúa cada atributo sin ajustar el modelo. El wrapper prueba subconjuntos ajustando el modelo. El embebido selecciona durante el ajuste.
  incorrectas:
  - texto: es un wrapper
    error: confundiste las familias de selección
  - texto: Es un wrapper, porque necesita ajustar un modelo para obtener las importancias.
    error: confundiste las familias de selección
  - texto: Como cada árbol del bosque se entrena con un subconjunto distinto de atributos, en realidad se están recorriendo subconjuntos con el modelo, y eso lo convierte en un método wrapper.
    error: confundiste las familias de selección
  - texto: es embebido xq reentrena el bosque con cada subconjunto candidato
    error: confundiste las familias de selección
  - texto: Un filtro ajusta el modelo muchas veces, y acá se ajusta una sola.
    error: confundiste las familias de selección
  - El puntaje se calcula antes de entrenar el modelo.
  - no es embebido, es rfe
  - Es embebido, porque las importancias se obtienen sin ajustar el bosque.
  - los filtros dependen del modelo y este ranking es independiente del modelo
  - Lo que define a un filtro es que no ordena los atributos ni usa puntajes.
  - Es embebido, igual que la información mutua y la correlación.
  - el puntaje sale del ajuste del bosque, por eso es wrapper
  - Es embebido, porque el bosque aplica una penalización L1 que anula atributos.
  - embebido, y como no usa la etiqueta se puede hacer antes de partir
  - Es un método de extracción de atributos, ya que el bosque combina las columnas originales en otras nuevas y las ordena según la varianza que explica cada una.
  - creo que no es filtro porque los filtros solo sirven para modelos lineales y el random forest no es lineal
  - Las importancias no sirven para seleccionar atributos, solo para interpretar.
  - es un metodo hibrido que agrega y quita variables en cada paso
  - Sería un filtro solo si se usara un único árbol en vez de un bosque.
  - Un bosque promedia muchos árboles entrenados con bootstrap.
  - las importancias por impureza favorecen a las variables con muchos valores distintos
  - Se puede agregar una sonda de ruido para decidir a partir de qué importancia conviene descartar.
  - Los filtros son baratos, pero no ven interacciones.
  - no es un metodo de filtro aunque ordene por un puntaje
  - de donde sale ese puntaje
  - Es otro tipo de selección.
  - bosque importancia ranking filtro familia
  - es extracción.
  - las importancias suman 1.
  - "Es embebido: selecciona durante un único ajuste, llevando coeficientes a cero."
- correctas:
  - El puntaje sale de entrenar un modelo, y los filtros son independientes del modelo.
  - "embebido: la importancia es un subproducto del entrenamiento"
  - que haya un ranking no lo hace filtro. Un filtro usa un estadístico como la correlación sin ajustar nada, acá lo calcula el propio bosque.
  - metodo integrado al modelo (embebido)
  - la selección viene de adentro del ajuste, como en Lasso.
  incorrectas:
  - es un wrapper porque usa un modelo.
  - no es un filtro
  - Es extracción de atributos, como PCA, porque el bosque combina las variables.
  - los filtros no ordenan por puntaje
  - "Es wrapper y no embebido: las importancias salen del ajuste del modelo."
  - es embebido, porque un filtro ajusta un modelo y acá no se ajusta ninguno
- correctas:
  - es un método embebido.
  - Es embebido, porque el puntaje surge del entrenamiento del modelo; los filtros son independientes de él.
  - acá el puntaje sale de entrenar el bosque, y los de ese tipo puntúan sin entrenar nada.
  - un filtro usa algo como la correlación sin ajustar ningún modelo, y acá las importancias son un subproducto del ajuste, o sea embebido, igual que Lasso.
  - "Ordenar por puntaje no lo hace filtro: depende de un modelo ajustado, es embebido."
  - es embedded; un filter es model-free.
  - es enbebido xq sale d entrenar el modelo
  incorrectas:
  - es un método envolvente, porque prueba todos los subconjuntos y reentrena el bosque con cada uno.
  - hay tres familias de métodos de selección.
  - "Es embebido: las importancias salen sin ajustar el modelo, y un filtro ajusta uno."
  - Es embebido, porque sale del ajuste. Lasso, en cambio, sí es un filtro.
  - "Es envolvente: las importancias salen del ajuste del modelo, y un filtro no ajusta ninguno."
- correctas:
  - es embedded porque la importancia sale del propio entrenamiento
  - creo que un filtro no usa modelo y acá entrenás un bosque
  - filtro sería correlación o chi2; esto es embebido como lasso
  - El puntaje lo produce el modelo al ajustarse. Eso lo hace embebido.
  incorrectas:
  - Es embebido, porque reentrena el bosque con cada subconjunto de atributos
  - un filtro ajusta un modelo y un embebido no ajusta ninguno
  - es embebido o wrapper
