respuesta:
- correctas:
  - la influencia se achica; frontera irregular con islas
  - Zona más chica, frontera muy sinuosa.
  - influencia muy local, burbujas alrededor de cada punto
  - Campanas angostas y frontera retorcida.
  - se reduce el radio, frontera mas compleja
  - Menos alcance; contornos pegados a cada dato.
  - disminuye, y quedan islitas
  - La zona de influencia se reduce al entorno inmediato y la frontera se vuelve irregular, con islas.
  - cada punto influye solo re cerca y la frontera rodea puntos sueltos, overfitting
  - El kernel decae mucho más rápido con la distancia, y aparecen pequeñas regiones cerradas en torno a las observaciones.
  - se achica un monton y la frontera queda toda ondulada siguiendo a cada dato de train
  - La frontera se fragmenta en manchas, porque cada ejemplo solo afecta a sus vecinos más próximos.
  - no se agranda, se encoge, y el borde deja de ser suave y hace circulitos
  - Las gaussianas se estrechan y el límite de decisión queda muy curvado y detallado; además sobreajusta.
  - creo que el area de cada punto es mas chiquita y la frontera sale llena de recovecos
  - La influencia se concentra en un radio diminuto, y la frontera envuelve a cada punto individualmente.
  - con gamma alto siempre baja el alcance y el decision boundary se pone rugoso, con picos
  - Se contrae la región de cada vector de soporte y la frontera resulta quebrada, ceñida a los datos.
  - la influencia es mas localizada asi q la frontera es mucho mas enroscada y flexible
  - Con γ = 100, exp(−γ·d²) es prácticamente cero salvo a distancias mínimas, de modo que cada punto manda solo a su alrededor. La frontera se rompe en islas y el modelo memoriza.
  - antes cada punto tiraba hasta bastante lejos y ahora solo le importa al que tiene pegado, entonces te queda como un queso con agujeritos, un globito por cada dato
  - La zona de influencia se vuelve mucho más pequeña. En consecuencia la frontera pierde suavidad, serpentea entre las observaciones y encierra incluso a las ruidosas, con peor resultado en validación.
  - la frontera pasa de una curva tranqui a algo super irregular que va esquivando punto por punto, y eso es pq la campana de cada uno se hizo finita y no llega a los demas
  - Dos puntos solo se consideran parecidos si están casi superpuestos, así que el alcance cae. Se forman parches aislados alrededor de los ejemplos, y casi todos terminan siendo vectores de soporte.
  - el radio de influencia queda diez veces mas chico y la forma que toma es de muchas islas chiquitas alrededor de los datos de entrenamiento, con mucha varianza
  - "Cada punto influye solo en su entorno, y aparecen islas. Sobreajusta: acierta casi todo en entrenamiento y bastante menos en validación."
  - "Cada punto influye solo en su entorno y la frontera forma islas: la SVM memoriza y no generaliza. La conclusión no vale: no es culpa de los datos."
  parciales:
  - texto: la zona de influencia se achica
    ideas: [1]
  - texto: Cada punto influye solo sobre lo que tiene muy cerca.
    ideas: [1]
  - texto: las campanas se hacen mas angostas, la forma de la frontera no se
    ideas: [1]
  - texto: Al subir γ el kernel se apaga mucho antes con la distancia, por lo que el alcance de cada observación queda reducido a un entorno muy pequeño.
    ideas: [1]
  - texto: la frontera queda con islas
    ideas: [2]
  - texto: La frontera se vuelve muy irregular y sobreajusta.
    ideas: [2]
  - texto: queda toda retorcida, con burbujitas alrededor de los puntos sueltos
    ideas: [2]
  - texto: La frontera deja de ser una curva suave y pasa a tener muchos pedazos cerrados que rodean a los ejemplos de entrenamiento, con un accuracy de validación muy bajo.
    ideas: [2]
  incorrectas:
  - texto: la influencia se agranda; frontera irregular con islas
    error: invertiste el efecto de γ
  - texto: Zona más chica, frontera muy suave.
    error: invertiste el efecto de γ
  - texto: La zona de influencia se extiende hasta muy lejos y la frontera se vuelve irregular, con islas.
    error: invertiste el efecto de γ
  - texto: El kernel decae mucho más lento con la distancia, y aparecen pequeñas regiones cerradas en torno a las observaciones.
    error: invertiste el efecto de γ
  - texto: se achica un monton y la frontera queda casi recta, sin seguir a cada dato de train
    error: invertiste el efecto de γ
  - texto: no se encoge, se agranda, y el borde deja de hacer circulitos y queda liso
    error: invertiste el efecto de γ
  - La influencia se reduce y la frontera forma islas, por lo que el modelo subajusta.
  - cada punto influye solo cerca, quedan burbujas y ademas sobreviven muy pocos vectores de soporte
  - Las campanas se angostan y la frontera se vuelve irregular, lo que siempre mejora la generalización.
  - como gamma es el costo de los errores, se achica la zona y la frontera se retuerce
  - texto: Un γ más grande ensancha la campana de cada punto, que pasa a influir sobre todo el espacio. Al promediarse tantas influencias, la frontera queda suave y casi lineal.
    error: invertiste el efecto de γ
  - como los datos estan estandarizados gamma no tiene ningun efecto, la zona de influencia queda igual y la frontera tampoco cambia, eso solo se mueve tocando el C
  - La zona de influencia se achica y la frontera toma forma de escalera, con tramos paralelos a los ejes, porque cada punto pasa a definir un umbral sobre un solo atributo.
  - texto: crece cien veces y se suaviza
    error: invertiste el efecto de γ
  - γ es un hiperparámetro que se elige junto con C por validación cruzada.
  - hay que estandarizar xq el kernel rbf depende de la distancia euclidea entre puntos
  - El kernel RBF vale exp(−γ·d²).
  - la zona de influencia cambia bastante y la frontera toma otra forma distinta
  - gamma influencia frontera kernel campana
  - La influencia se agranda y la frontera queda casi recta.
  - La influencia se achica y la frontera queda más suave.
  - El radio ε y el mínimo de vecinos. Los deja como ruido.
- correctas:
  - La influencia se vuelve muy local y la frontera arma islitas alrededor de los puntos.
  - se achica mucho, y la frontera queda super retorcida, sobreajusta
  - Cada campana se hace angosta, solo afecta a lo que tiene pegado. Salen burbujas en torno a cada ejemplo.
  - El kernel cae más rápido con la distancia, menor alcance; borde muy irregular que sigue el ruido.
  - radio mas chico, frontera fragmentada
  - La frontera se pega a los datos de train con muchas curvas, porque cada punto influye solo en su vecindad inmediata.
  incorrectas:
  - Se agranda y la frontera queda casi recta.
  - no cambia, solo se angosta el margen
  - Cada punto influye más lejos, y por eso la frontera es más compleja.
  - La influencia de cada punto se achica a su entorno. La frontera se vuelve suave, casi lineal.
  - La influencia de cada punto se agranda. La frontera se vuelve irregular, con islas alrededor de puntos sueltos.
- correctas:
  - Se achica; frontera con islas.
  - El alcance de cada punto se reduce mucho y la frontera se vuelve muy irregular, ceñida a los ejemplos.
  - Cada punto pesa solo en lo que tiene pegadito, y el límite queda como burbujas alrededor de cada uno.
  - El kernel cae rapidísimo con la distancia, así que cada punto influye solo muy cerca y la frontera se llena de recovecos e islitas. Suele dar casi perfecto en train y mal en validación.
  - No se agranda, se encoge, y la frontera queda toda retorcida.
  - "exp(−γd²) decae antes: influencia local y boundary muy wiggly."
  - la zona se achika y la frontera keda super irregular
  parciales:
  - texto: La frontera se vuelve muy irregular y fragmentada, con pequeñas islas cerradas alrededor de puntos individuales, incluso de los que son puro ruido.
    ideas: [2]
  - texto: Quedan islas en la frontera; lo de la influencia no me acuerdo.
    ideas: [2]
  incorrectas:
  - La zona de influencia se hace cien veces más amplia, y al promediar tantos puntos la frontera queda suave, casi recta.
  - Gamma es el parámetro del kernel y cambia mucho el modelo.
  - La influencia de cada punto se agranda. La frontera se vuelve irregular, con islas.
  - La influencia se achica y la frontera forma islas. El modelo pasa a subajustar.
  - La influencia de cada punto se achica y la frontera se vuelve suave, sin islas alrededor de puntos sueltos.
- correctas:
  - la influencia se achica y la frontera queda muy irregular
  - Cada punto afecta solo muy cerca, se forman islitas alrededor de los datos
  - creo que se vuelve más local y la frontera se pega a los puntos, sobreajusta
  - la campana se hace angosta, así que salen burbujas rodeando cada ejemplo
  - El radio de alcance disminuye. La frontera se retuerce mucho. Hay overfitting.
  parciales:
  - texto: la zona de influencia se reduce
    ideas: [1]
  incorrectas:
  - La influencia se agranda y la frontera se vuelve irregular, con islas
  - La influencia se achica, así que la frontera queda suave y casi recta
  - Penaliza más las violaciones y el margen se angosta, con la misma zona de influencia
