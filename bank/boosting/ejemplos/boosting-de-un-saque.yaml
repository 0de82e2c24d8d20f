respuesta:
- correctas:
  - la tasa chica regulariza
  - Con η = 1 se ajusta más ruido.
  - eta 1 sobreajusta enseguida
  - pasos cortos, menos overfitting
  - El shrinkage atenúa el ruido de cada árbol.
  - con 0.05 absorbe menos ruido y generaliza mejor
  - Con η grande entra todo el ruido.
  - "Una tasa chica actúa como regularización: necesita más etapas, pero ajusta menos ruido y generaliza mejor."
  - con eta 1 cada arbol entra entero con su ruido, con 0.05 entra solo un poquito
  - Los pasos pequeños evitan que un solo árbol imponga sus casualidades, y el error de validación suele ser menor.
  - es al reves, un learning rate alto overfitea rapido con datos ruidosos
  - Con η = 0,05 sólo se acumula lo que muchos árboles confirman; el ruido se diluye.
  - ir de a poco baja la varianza, con 1 te comes todo el ruido de una
  - "Aprender más rápido no es aprender mejor: con η = 1 el modelo copia el ruido de los residuos."
  - el lr bajo frena el sobreajuste, tarda mas pero llega a un minimo mejor
  - Corregir gradualmente hace al ensamble menos sensible al ruido que sumar cada árbol completo.
  - con tasa 1 las correcciones son muy bruscas y persiguen el ruido
  - Sin encogimiento no hay regularización, y cada etapa memoriza fluctuaciones de la muestra.
  - suele ganar 0,05 xq cada arbol pesa poco y sus errores al azar casi no influyen
  - Con η = 1 todo lo que aprende cada árbol, ruido incluido, queda en el modelo. Con 0,05 se incorpora una fracción, lo que regulariza y suele dar menor error a cambio de más etapas.
  - creo que es al reves, con datos ruidosos conviene ir despacio, porque si le haces caso del todo a cada arbol terminas aprendiendo cosas que eran pura casualidad
  - Aunque se elijan las etapas por validación, los pasos grandes sobreajustan desde el comienzo. Los chicos dan un modelo más suave y con menos varianza; el precio, además, es sólo de cómputo.
  - la tasa baja es un regularizador, hace falta meter muchos mas arboles pero ninguno puede arrastrar al modelo hacia el ruido, por eso casi siempre valida mejor
  - Un η pequeño limita la influencia de cada árbol, de modo que los siguientes pueden compensar lo que aquél ajustó por azar. Eso reduce el sobreajuste frente a η = 1.
  - con 1 baja rapidisimo el error de train pero porque fitea el ruido, con 0.05 avanza de a pasitos, agarra mas la señal y anda mejor en datos nuevos
  - lr bajo, menos sobreajuste
  incorrectas:
  - texto: la tasa grande regulariza
    error: invertiste el efecto de η
  - texto: Con η = 0,05 se ajusta más ruido.
    error: invertiste el efecto de η
  - texto: con eta 0.05 cada arbol entra entero con su ruido, con 1 entra solo un poquito
    error: invertiste el efecto de η
  - texto: Con η = 1 el modelo aprende demasiado despacio y queda subajustado, mientras que con 0,05 da pasos más grandes, converge en pocas etapas y por eso alcanza un error menor.
    error: invertiste el efecto de η
  - texto: Una tasa chica necesita menos etapas, y por eso generaliza mejor.
    error: invertiste el efecto de η
  - eta 1 subajusta enseguida
  - pasos cortos, mas overfitting
  - ir de a poco sube la varianza, con 1 te salvas del ruido
  - La tasa chica regulariza porque hace que los árboles tengan menos hojas.
  - con 0.05 ajusta menos ruido y ademas entrena mucho mas rapido
  - Los pasos chicos regularizan, de modo que con η = 0,05 es imposible sobreajustar por más etapas que se agreguen.
  - creo que con 0,05 se ajusta menos ruido porque cada arbol usa solamente el cinco por ciento de las filas, entonces casi nunca le tocan los datos ruidosos
  - dan exactamente lo mismo si elegis bien las etapas
  - La tasa de aprendizaje sólo afecta el tiempo de entrenamiento y no la calidad del modelo, así que con parada temprana ambos valores llegan siempre al mismo error de validación.
  - con eta 1 el modelo no aprende nada, queda constante
  - Una tasa chica elimina el ruido irreducible de los datos.
  - Con η = 1 cada árbol nuevo reemplaza por completo a los anteriores, por lo que el modelo final es un único stump y tiene demasiado sesgo para competir con el otro.
  - eta tiene que ser menor a 0,5 para ganarle al azar
  - Con η = 0,05 el boosting se convierte en un bagging de árboles independientes.
  - la tasa multiplica a cada arbol antes de sumarlo
  - Con η más chica hacen falta más etapas.
  - La cantidad de etapas se elige con parada temprana sobre validación y nunca con el conjunto de prueba.
  - con 1 no suele errar menos que con 0,05
  - Hay que ver qué parte de lo que aprendió un árbol entra al modelo.
  - 0,05 es un valor mas comun en la practica
  - ruido, tasa, etapas, validacion
  - Los pasos pequeños hacen que un solo árbol imponga sus casualidades, y el error de validación suele ser menor.
  - con tasa 1 el modelo tiene demasiado sesgo y no llega a ajustar ni siquiera el train
  - El learning rate bajo gana porque les quita peso a las filas ruidosas hasta sacarlas del entrenamiento.
  - con η = 1 subajusta.
  - η no influye en el error.
  - la tasa chica regulariza y necesita menos etapas.
- correctas:
  - con η chico suele generalizar mejor porque el shrinkage regulariza.
  - con 1 cada arbol mete de golpe todo el ruido que ajusto; con pasos chicos se va promediando
  - η = 1 sobreajusta enseguida. La tasa baja pide más árboles pero llega a menor error de validación.
  - Aprender despacio reduce la varianza, ningún árbol pesa demasiado.
  - "es al revés: muchas correcciones pequeñas son más robustas al ruido que pocas grandes."
  - el learning rate bajo actua como regularizacion
  incorrectas:
  - dan lo mismo si las etapas se eligen por validación.
  - con η = 1 el modelo no aprende nada
  - con 0,05 se necesitan menos etapas.
  - erra mas
  - "Una tasa grande regulariza: cada árbol ajusta menos ruido y suele generalizar mejor."
  - "Una tasa chica regulariza: necesita menos etapas y cada árbol ajusta menos ruido."
