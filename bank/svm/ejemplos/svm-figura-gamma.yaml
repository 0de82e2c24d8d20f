motivo:
- correctas:
  - influencia muy local; sobreajusta
  - Achica el alcance y produce overfitting.
  - cada punto influye solo cerca, memoriza
  - "Campanas angostas: train alto, validación baja."
  - reduce el radio, generaliza mal
  - La restringe a su entorno; mucha varianza.
  - menos influencia a distancia, sobreajuste
  - Un γ grande hace que cada punto influya solo en su entorno, y el modelo sobreajusta.
  - la influencia se achica, se arman islas y acierta todo en train pero baja en validacion
  - El kernel cae muy rápido con la distancia, así que la SVM memoriza los datos de entrenamiento.
  - cada dato solo afecta a los q tiene pegados y eso provoca overfitting
  - Hay sobreajuste, visible en la brecha entre los dos accuracy, porque la zona de cada punto es diminuta.
  - no la agranda, la concentra, y termina ajustando el ruido
  - Estrecha la gaussiana de cada observación; la frontera se pega a la muestra y falla con datos nuevos.
  - creo q la vuelve mas localizada y el modelo se aprende train de memoria
  - Limita la influencia a los vecinos inmediatos. Sobreajusta y, además, casi todos quedan como vectores de soporte.
  - gamma alto siempre es radio chico, y aca eso da burbujas y peor generalizacion
  - Disminuye el área de influencia, con lo que baja el sesgo, sube la varianza y empeora la validación.
  - la hace de corto alcance entonces overfittea, casi 100% en entrenamiento y bastante menos afuera
  - Con γ grande, exp(−γ·d²) se anula a muy poca distancia y cada punto solo decide en su vecindad. El modelo rodea a cada ejemplo, acierta casi todo en entrenamiento y bastante menos en validación.
  - cada punto arma su burbujita y no llega mas alla, entonces la svm en vez de aprender la forma general se acuerda de cada dato y con los nuevos le va mal
  - "La influencia de cada observación se vuelve muy reducida, lo que da una frontera fragmentada y demasiado ajustada a la muestra: es un caso de sobreajuste, como muestra la diferencia entre ambos conjuntos."
  - provoca overfitting, se ve que el accuracy de train es altisimo y el de validacion cae, y pasa pq el efecto de cada punto se apaga enseguida cuando te alejas
  - Dos puntos solo se parecen si están muy próximos, de modo que cada uno manda en una región mínima. El clasificador sigue hasta las etiquetas ruidosas y pierde capacidad de generalizar.
  - le encoge la zona de influencia a cada vector de soporte, quedan islas por todos lados y el modelo queda sobreentrenado, muy bueno en train y flojo en val
  parciales:
  - texto: cada punto influye solo muy cerca
    ideas: [1]
  - texto: Reduce el radio de influencia de cada observación.
    ideas: [1]
  - texto: las campanas se hacen angostas y la frontera cambia de forma
    ideas: [1]
  - texto: Con un γ grande el parecido entre dos puntos se apaga a muy poca distancia, así que cada uno solo tiene efecto sobre su entorno más inmediato.
    ideas: [1]
  - texto: provoca sobreajuste
    ideas: [2]
  - texto: "El modelo memoriza: da muy bien en entrenamiento y peor en validación."
    ideas: [2]
  - texto: hace overfitting, lo de la influencia no lo tengo claro
    ideas: [2]
  - texto: Se abre una brecha grande entre el accuracy de entrenamiento y el de validación, lo que muestra que la SVM ajustó el ruido y generaliza mal.
    ideas: [2]
  incorrectas:
  - texto: influencia muy amplia; sobreajusta
    error: invertiste el efecto de γ
  - Achica el alcance y produce underfitting.
  - texto: Un γ grande hace que cada punto influya hasta muy lejos, y el modelo sobreajusta.
    error: invertiste el efecto de γ
  - la influencia se achica, se arman islas y acierta todo en validacion pero baja en train
  - texto: El kernel cae muy despacio con la distancia, así que la SVM memoriza los datos de entrenamiento.
    error: invertiste el efecto de γ
  - Disminuye el área de influencia, con lo que sube el sesgo, baja la varianza y mejora la validación.
  - texto: Cada punto influye solo cerca y sobreajusta, porque quedan muy pocos vectores de soporte.
    error: creíste que un γ grande deja pocos soportes
  - texto: la vuelve local y hay overfitting, ademas casi ningun punto termina siendo soporte
    error: creíste que un γ grande deja pocos soportes
  - La influencia se concentra y el modelo memoriza, lo que se corrige subiendo todavía más γ.
  - radio chico y sobreajuste, se ve en que la frontera queda casi recta
  - texto: Un γ grande amplía la zona de influencia de cada punto, de manera que todos opinan sobre todos. La frontera se suaviza demasiado y el modelo subajusta en ambos conjuntos.
    error: invertiste el efecto de γ
  - gamma grande hace que cada error de clasificacion se cobre mas caro, entonces la svm no tolera violaciones del margen, lo achica y termina sobreajustando los datos
  - Al reducir la influencia de cada punto, ninguno puede arrastrar la frontera por sí solo, así que el modelo se vuelve más robusto al ruido y generaliza mejor.
  - texto: mas alcance, frontera mas suave
    error: invertiste el efecto de γ
  - Para datos nuevos conviene el modelo con mejor accuracy de validación.
  - los tres paneles usan los mismos datos y el mismo C asi que se pueden comparar
  - γ se elige con validación cruzada.
  - cambia la influencia de cada punto y eso afecta al accuracy del modelo
  - gamma influencia soporte validacion kernel
  - Cada punto influye más lejos y sobreajusta.
  - Tiene muchos vectores de soporte.
  - Cada punto influye solo en su entorno, y por eso subajusta.
  - Aumenta la influencia de cada punto y sobreajusta.
  - Cada punto influye cerca, y generaliza mejor.
  - Cada punto influye solo en su entorno y sobreajusta, con pocos vectores de soporte.
  - La influencia es local y da mal en entrenamiento y bien en validación.
  - El radio de influencia es grande y sobreajusta.
  - Influye cerca; sobreajusta y sube el sesgo.
  - La influencia es local y la frontera queda más suave, sobreajusta.
  - El radio ε y el mínimo de vecinos. Los deja como ruido.
- correctas:
  - la hace muy local y sobreajusta
  - Achica el radio de cada punto, entonces la frontera arma burbujas alrededor de los datos y generaliza mal.
  - campanas angostas -> overfitting
  - El kernel cae rapidísimo con la distancia, cada ejemplo solo opina sobre lo que tiene pegado. El modelo termina memorizando el train y en validación baja.
  - menos alcance, frontera muy irregular y alta varianza
  - Solo afecta a sus vecinos inmediatos, así que se ajusta al ruido.
  parciales:
  - texto: Hace que cada punto influya solo muy cerca suyo.
    ideas: [1]
  incorrectas:
  - Agranda la influencia de cada punto y por eso sobreajusta.
  - cambia la influencia y la frontera queda distinta
  - Penaliza más cada punto mal clasificado, lo que produce un margen más ancho y mejor generalización.
  - Cada punto influye solo en su entorno, y aparecen islas. Subajusta.
  - Cada punto influye hasta muy lejos, y aparecen islas. Sobreajusta.
- correctas:
  - Reduce el radio de influencia de cada observación, lo que genera una frontera muy irregular y sobreajuste.
  - Cada punto manda solo en su pedacito, y termina aprendiéndose los ejemplos de memoria con burbujas.
  - La campana de cada punto se hace finita y solo afecta lo que tiene pegado, entonces se arman islas y anda perfecto en entrenamiento y peor en validación. Con gamma chico sería casi lineal.
  - "No la agranda, la achica: cada punto influye muy cerca y el modelo sobreajusta."
  - exp(−γd²) decae rápido, influencia local → overfitting.
  - influye solo cerqita y sobreajsta
  parciales:
  - texto: Con un gamma grande el kernel cae muy rápido con la distancia, de manera que cada punto solo se parece a los que tiene prácticamente al lado y su influencia queda limitada a ese entorno.
    ideas: [1]
  - texto: La influencia se vuelve muy local; no me acuerdo qué provoca.
    ideas: [1]
  incorrectas:
  - Un gamma grande extiende la influencia de cada punto a todo el plano, así que la frontera se alisa y el modelo subajusta.
  - Cambia bastante la forma de la frontera.
  - Cada punto influye solo en su entorno. Acierta casi todo en validación y bastante menos en entrenamiento.
  - La influencia es local y sobreajusta. Se corrige subiendo C.
  - "Cada punto influye solo en su entorno y aparecen islas. Subajusta: acierta casi todo en entrenamiento."
- correctas:
  - Cada punto tiene poco alcance, la frontera se vuelve irregular y hay overfitting
  - creo que achica el radio de influencia y termina memorizando el train
  - "Campanas angostas: salen burbujas alrededor de cada dato y en validación anda mal"
  - La influencia cae rapidísimo con la distancia. La frontera se pega a los puntos. Generaliza peor.
  parciales:
  - texto: cada punto influye solo en una zona muy chica
    ideas: [1]
  incorrectas:
  - Cada punto influye hasta muy lejos, y aparecen islas que sobreajustan.
  - Cada punto influye solo en su entorno, así que la frontera se suaviza y subajusta.
  - Penaliza más las violaciones del margen, y por eso sobreajusta.
