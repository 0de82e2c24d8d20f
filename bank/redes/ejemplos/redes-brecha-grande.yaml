respuesta:
- correctas:
  - L2 y early stopping
  - weight decay; corto cuando validación deja de mejorar
  - Penalización de pesos y parada temprana.
  - λ‖w‖² y freno en el mínimo de validación
  - regularizacion l1 o l2 + early stop
  - termino ridge, epocas segun la loss de validacion
  - Regularización L2; la época con mejor validación.
  - Le agrego un término de regularización L2 y uso parada temprana con el conjunto de validación.
  - le sumo una penalizacion por pesos grandes y paro cuando el error de validacion empieza a subir
  - Sumo lambda por la suma de los pesos al cuadrado, y entreno hasta que la validación se estanque.
  - es overfitting, meto weight decay y early stopping con paciencia mirando val loss
  - Las épocas las decido con detención temprana sobre validación; a la pérdida le añado la norma de los pesos.
  - una multa al tamaño de los pesos y me quedo con el checkpoint q mejor valida
  - Agrego una penalización L1, tipo lasso, y detengo el entrenamiento cuando deja de subir el accuracy de validación.
  - creo q un regularizador sobre los weights, y corto segun validacion, no segun train ni test
  - Un castigo a la magnitud de los coeficientes, y elijo el número de épocas que minimiza la pérdida de validación.
  - le pongo decaimiento de pesos y dejo de entrenar apenas empeora en los datos q aparte para validar
  - Incorporo un costo por pesos altos y monitoreo la curva de validación para frenar en su punto más bajo.
  - regularizo con l2 y las epocas las saco por validacion cruzada
  - "La brecha indica sobreajuste. Agrego a la pérdida una penalización L2, que empuja los pesos hacia cero, y aplico parada temprana: evalúo en validación después de cada época y conservo los pesos de la mejor."
  - esta memorizando, asi q a la loss le sumaria algo q cobre por tener pesos enormes y voy mirando como le va en validacion, cuando pasan varias epocas sin mejorar corto
  - Uso early stopping, es decir, interrumpo cuando la pérdida de validación sube aunque la de entrenamiento siga bajando. Además sumo λΣw² al costo, con λ elegido también por validación.
  - no hay que entrenar mas sino frenarla, le agrego regularizacion ridge a la funcion de costo y siempre guardo el modelo de la epoca con menor error de validacion
  - A la entropía cruzada le sumo un término proporcional al cuadrado de los pesos para bajar la varianza. Entreno mientras mejore el desempeño en un conjunto de validación separado, y ahí me detengo.
  - le metes un termino de regularizacion q achique los pesos y para las epocas haces parada anticipada con el set de validacion, el test ni lo tocas hasta el final
  parciales:
  - texto: regularizacion L2
    ideas: [1]
  - texto: Le agrego una penalización sobre el tamaño de los pesos.
    ideas: [1]
  - texto: weight decay para q no sobreajuste, lo de las epocas no se
    ideas: [1]
  - texto: Como está sobreajustando, sumo a la pérdida lambda por la norma al cuadrado de los pesos, lo que los achica y suaviza la función.
    ideas: [1]
  - texto: early stopping con validacion
    ideas: [2]
  - texto: Corto el entrenamiento cuando la pérdida de validación deja de bajar.
    ideas: [2]
  - texto: me quedo con la epoca q mejor da en validacion
    ideas: [2]
  - texto: "Para las épocas uso parada temprana: sigo la curva de validación y guardo los pesos del mejor momento."
    ideas: [2]
  incorrectas:
  - texto: L2 y corto cuando entrenamiento deja de mejorar
    error: decidiste las épocas con el conjunto equivocado
  - texto: Le agrego un término de regularización L2 y uso parada temprana con el conjunto de prueba.
    error: decidiste las épocas con el conjunto equivocado
  - texto: Sumo una penalización sobre los pesos y después evalúo cada época en el conjunto de test, quedándome con la que da mejor accuracy ahí, porque es el que mide la generalización real.
    error: decidiste las épocas con el conjunto equivocado
  - texto: weight decay y entreno hasta q la loss de train sea minima
    error: decidiste las épocas con el conjunto equivocado
  - texto: subajusta, entreno mas epocas
    error: trataste un sobreajuste como subajuste
  - texto: El 0,78 muestra que a la red todavía le falta aprender, de modo que le quito toda regularización a la pérdida y la dejo entrenar muchas más épocas hasta que la validación alcance al entrenamiento.
    error: trataste un sobreajuste como subajuste
  - texto: le bajo el l2 y le doy mas epocas asi aprende mejor
    error: trataste un sobreajuste como subajuste
  - le sumo una penalizacion por pesos chicos y paro cuando el error de validacion empieza a subir
  - le sumo una penalizacion por pesos grandes y paro cuando el error de validacion empieza a bajar
  - Regularización L2; la época con peor validación.
  - L2 y early stopping, porque la red tiene mucho sesgo y poca varianza
  - Agrego L2, que apaga neuronas al azar, y uso parada temprana con validación.
  - creo q le sumo la tasa de aprendizaje a la perdida y siempre entreno 100 epocas
  - weight decay para agrandar los pesos y ademas early stopping con validacion
  - La diferencia entre 0,99 y 0,78 indica sobreajuste.
  - conseguiria mas datos o le sacaria neuronas, con una red mas chica hay menos riesgo de q memorice el conjunto de entrenamiento
  - Una época es una pasada completa por los datos de entrenamiento.
  - le agrego un termino y entreno las epocas justas
  - Hay que achicar la brecha entre los dos accuracy.
  - Agrego L2 y hago parada temprana mirando la prueba.
  - Menos regularización y entrenar más épocas.
- correctas:
  - weight decay y early stopping
  - Un término λ‖w‖², y corto cuando la pérdida de validación deja de bajar.
  - regularizacion L1 o L2; me quedo con la epoca de mejor validacion
  - Le sumo un castigo por tener pesos grandes. Para las épocas voy mirando el error de validación y freno cuando empieza a empeorar.
  - L2 + parada temprana con paciencia
  - Penalización tipo ridge, y entreno hasta el mínimo de la curva de validación.
  parciales:
  - texto: Le agrego regularización L2.
    ideas: [1]
  incorrectas:
  - Le agrego momentum y entreno hasta que converja.
  - L2, y siempre 100 epocas
  - Le sumo el error de validación a la pérdida y entreno más épocas hasta que las dos accuracies se igualen.
  - Le agrego una penalización L2 y uso parada temprana, mirando la pérdida de entrenamiento.
  - Le agrego una penalización a los pesos chicos, para agrandarlos, y parada temprana con validación.
- correctas:
  - L2 y parada temprana.
  - Agrego un término de regularización sobre los pesos y detengo el entrenamiento cuando la pérdida de validación deja de mejorar.
  - Le sumo un castigo por tener pesos grandes y freno cuando deja de mejorar con los datos apartados.
  - Está sobreajustando, así que le sumo lambda por la norma de los pesos al cuadrado, y voy mirando la validación para quedarme con la mejor época. Conviene dar unas épocas de paciencia.
  - "No entreno más tiempo: corto donde la validación es mejor, y agrego penalización L1 o L2."
  - Weight decay (λ‖w‖²) + early stopping con val loss.
  - le agrego l2 y corto cuando validacon empeora
  parciales:
  - texto: Le sumo a la pérdida una penalización proporcional a la suma de los pesos al cuadrado, que los mantiene chicos, suaviza la función y así reduce el sobreajuste que muestra esa brecha.
    ideas: [1]
  - texto: Entreno hasta que la validación deja de mejorar.
    ideas: [2]
  - texto: Agrego L2; lo de las épocas no me acuerdo.
    ideas: [1]
  incorrectas:
  - Le agrego un término de momento que agrande los pesos y entreno hasta que el accuracy de entrenamiento llegue a uno, porque la validación lo termina alcanzando.
  - La red está sobreajustando.
  - Le agrego una penalización L2 sobre los pesos y uso parada temprana, mirando el entrenamiento.
  - L2 y parada temprana con validación. La L2 deja la mayoría de los pesos exactamente en cero.
  - Le agrego una penalización L2 sobre las épocas y uso parada temprana, mirando la validación.
- correctas:
  - regularización L2 y early stopping con validación
  - Weight decay, y corto cuando la loss de validación empieza a subir
  - creo que una penalización a los pesos grandes y parada temprana
  - Sumo λ‖w‖², y si validación no mejora en 10 épocas freno
  - Está sobreajustando. Agrego un término L1 o L2. Me quedo con la época de menor error de validación.
  incorrectas:
  - Agrego L2 y uso parada temprana mirando la pérdida de entrenamiento.
  - Agrego un término que premie los pesos grandes y paro mirando la validación.
  - Penalización L2, y elijo las épocas con el mejor accuracy en el test.
