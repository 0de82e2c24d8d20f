respuesta:
- correctas:
  - asi la diferencia es del modelo, no del azar
  - Elimina la suerte del reparto.
  - sino a uno le tocan folds mas faciles
  - "Comparación pareada: menos ruido de partición."
  - mismas condiciones, solo cambia el modelo
  - Rinden el mismo examen, con igual dificultad.
  - evita q gane por un split favorable
  - Con folds distintos, la diferencia podría deberse a la partición y no a los modelos.
  - si sorteas de nuevo uno puede tener suerte con los datos y parecer mejor sin serlo
  - Así ambos se evalúan sobre las mismas filas y la comparación no depende del sorteo.
  - "para q sea justo: un fold dificil los perjudica a los dos por igual"
  - Se controla la variabilidad del muestreo, y lo que queda es mérito del algoritmo.
  - podes restar fold a fold y se cancela el efecto de la division
  - No cambia a los modelos; saca de la comparación la aleatoriedad de los cortes.
  - de otra forma no sabes si gano por bueno o por los datos q le tocaron
  - Cada sorteo da un puntaje algo distinto, y ese ruido se confundiría con una ventaja real.
  - comparas peras con peras, entrenan y validan con los mismos datos y ninguno saca ventaja
  - Al fijar las particiones se aísla el efecto del modelo.
  - la unica variable tiene que ser el modelo y no la semilla del kfold
  - Algunos repartos son más fáciles que otros. Si cada modelo recibe uno distinto, parte de la diferencia observada es casualidad; con los mismos folds se le puede atribuir al modelo.
  - es como tomarle parciales diferentes a dos alumnos, si uno saca mas capaz es porque le toco el facil y no porque sepa mas
  - Creo que sí conviene, porque volver a sortear agrega una fuente de varianza que no tiene nada que ver con la calidad de los modelos. Además hay que usar la misma métrica.
  - ponele que a uno le caen todos los casos raros en validacion y al otro no, el resultado ya no es comparable, con folds iguales eso no pasa
  - Los dos enfrentan siempre los mismos casos, en igualdad de condiciones, de modo que si uno obtiene mejor puntaje no es porque la división lo haya beneficiado.
  - usando el mismo split te aseguras de que las diferencias en la metrica vengan de los modelos y no de como se mezclaron los datos
  - "La diferencia mezcla el efecto del modelo con el azar de la partición. La conclusión no vale: no se sabe cuál es mejor."
  incorrectas:
  - asi la diferencia es del azar, no del modelo
  - Agrega la suerte del reparto.
  - Con los mismos folds, la diferencia podría deberse a la partición y no a los modelos.
  - texto: "Cambia a los modelos: los vuelve más precisos."
    error: le atribuiste otro efecto a compartir los folds
  - "comparacion pareada: mas ruido de particion"
  - la unica variable tiene que ser la semilla del kfold y no el modelo
  - Así la diferencia no depende del sorteo, y ya no hace falta conjunto de prueba.
  - elimina la suerte del reparto, y entonces el desvio entre folds da cero
  - texto: Evita el sobreajuste de ambos y además hace que ninguno tenga folds más fáciles.
    error: le atribuiste otro efecto a compartir los folds
  - mismas condiciones, asi cualquier diferencia por minima q sea es significativa
  - texto: porque evita el overfitting
    error: le atribuiste otro efecto a compartir los folds
  - texto: Sortear de nuevo produce fuga de datos.
    error: le atribuiste otro efecto a compartir los folds
  - texto: Si se sortean otra vez, el segundo modelo valida con filas que el primero usó para entrenar, y eso es data leakage que infla su resultado de manera sistemática.
    error: le atribuiste otro efecto a compartir los folds
  - texto: con los mismos folds los dos modelos aprenden los mismos parametros y terminan dando las mismas predicciones, que es lo que se busca siempre al comparar
    error: le atribuiste otro efecto a compartir los folds
  - texto: Compartir los folds garantiza que las clases queden balanceadas en cada uno, lo que reduce el sesgo de los modelos y mejora su desempeño con datos nuevos.
    error: le atribuiste otro efecto a compartir los folds
  - es solo para ahorrar tiempo de computo
  - Con folds distintos la validación cruzada no se puede calcular.
  - texto: asi el segundo aprovecha lo q aprendio el primero
    error: le atribuiste otro efecto a compartir los folds
  - Todos los repartos son igual de difíciles, pero repetirlos es más prolijo.
  - La validación cruzada promedia el resultado de k folds.
  - con desbalance conviene estratificar los folds
  - El preprocesamiento debe ajustarse dentro de cada fold, solo con su parte de entrenamiento.
  - conviene usar los mismos folds en ambos y no sortearlos de nuevo
  - Dos alumnos sacan 7 y 8.
  - porque es mejor asi
  - folds semilla modelos cv comparar
  - Así cada modelo puede quedarse con el fold en que mejor le fue y reportar ese.
  - así se evita el sobreajuste.
  - así no hace falta prueba.
  - tarda menos.
- correctas:
  - asi la diferencia es por el modelo y no por la particion
  - A uno le podrían tocar folds más fáciles de casualidad.
  - comparacion pareada, sacas el ruido del sorteo
  - "es como tomarles el mismo examen: si cada uno rinde uno distinto no sabés si ganó por bueno o porque tuvo suerte."
  - eliminas la variabilidad del split al comparar
  - se evalúan sobre exactamente los mismos casos y podés restar fold a fold.
  incorrectas:
  - si no hay fuga de datos.
  - conviene usar los mismos
  - Con los mismos folds el segundo modelo aprovecha lo que aprendió el primero y entrena más rápido.
  - asi ninguno sobreajusta
  - Con los mismos folds, la diferencia sería suerte del reparto y no mérito del modelo.
  - con folds distintos la diferencia sería solo mérito del modelo
- correctas:
  - descuenta la suerte del reparto.
  - Con las mismas particiones la comparación es pareada y las diferencias se deben a los modelos, no al sorteo.
  - es tomarles el mismo examen; si no, a uno le puede tocar uno más fácil.
  - Hay repartos más amables que otros, y si cada modelo tiene el suyo no sabés si ganó por bueno o por suertudo. En scikit-learn alcanza con pasar el mismo cv con semilla fija.
  - "Resortear no lo hace más justo: agrega ruido de partición a la diferencia."
  - "paired comparison: mismos splits, menos variance en la diferencia."
  - sino la dif puede ser x los folds q tocaron y no x el modleo
  incorrectas:
  - así el segundo modelo aprovecha lo que el primero ya aprendió en cada fold y los dos terminan con menos sobreajuste.
  - Es lo que se recomienda como buena práctica.
  - Con folds distintos, la diferencia sería mérito del modelo y no suerte del reparto.
  - así la diferencia no depende de la suerte del reparto. Con los mismos folds cualquier diferencia, por mínima que sea, es significativa.
  - Con folds iguales, parte de la diferencia sería suerte del reparto, y eso es lo que se busca.
- correctas:
  - así la diferencia se debe al modelo y no a la partición
  - se evalúan con los mismos datos y la comparación es pareada
  - si no a uno le pueden tocar folds más fáciles
  - es como tomarles el mismo examen, sacás del medio el azar del sorteo
  - El puntaje varía según el reparto. Fijándolo, ese ruido afecta igual a los dos.
  incorrectas:
  - así tarda menos
  - con folds distintos hay fuga de un modelo al otro
  - se saca la suerte del reparto, así que cualquier diferencia, por mínima que sea, prueba que uno es mejor
