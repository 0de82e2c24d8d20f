respuesta:
- correctas:
  - Selecciona durante el propio ajuste.
  - embedded, la l1 anula al entrenar
  - "Embebido: un solo ajuste, sin probar subconjuntos."
  - La selección viene integrada en el entrenamiento.
  - elige mientras aprende, no recorre combinaciones
  - Es embebido, porque la penalización L1 lleva coeficientes a cero mientras se ajusta el modelo.
  - un wrapper entrena muchas veces con distintos subconjuntos, lasso entrena una y ahi mismo descarta
  - "No hay búsqueda externa: los atributos se eliminan como parte de la optimización."
  - lasso es de los embebidos xq la seleccion esta metida en la funcion de costo
  - Ajustar un modelo no lo hace wrapper; Lasso selecciona dentro de ese único ajuste.
  - Lasso estima los coeficientes y elige variables al mismo tiempo, sin evaluar subconjuntos candidatos.
  - no usa el modelo como caja negra, la regularizacion misma apaga features en el fit
  - "Es un método incorporado: el propio algoritmo deja pesos en cero al entrenarse."
  - es enbebido, los ceros salen solos del entrenamiento
  - No va agregando ni quitando atributos para comparar; la selección es un subproducto del ajuste.
  - la seleccion es intrinseca al modelo, pasa a la vez que minimiza la perdida
  - Un wrapper recorre subconjuntos y reajusta el modelo con cada uno. Lasso resuelve un único problema con penalización L1, y en esa solución algunos coeficientes valen cero, por lo que es un método embebido.
  - creo que es embebido porque no anda probando grupos de variables a ver cual da mejor, sino que mientras se entrena ya va mandando a cero las que no sirven
  - Tanto los wrappers como los embebidos ajustan un modelo. La diferencia es que en Lasso la selección ocurre adentro del entrenamiento, y además por eso resulta mucho más barato.
  - lasso siempre arranca con todas las columnas y hace un solo fit, las que quedan con peso cero se van, eso es seleccion embebida y no un envoltorio alrededor del modelo
  - Corresponde a los métodos integrados, en los que aprender y seleccionar son un mismo paso; wrapper serían hacia adelante, hacia atrás o RFE.
  - no es wrapper ni filtro, es embebido, la multa decide que atributos quedan durante el ajuste
  incorrectas:
  - texto: es un filtro
    error: confundiste las familias de selección
  - texto: Lasso es un filtro, porque puntúa cada atributo con su coeficiente antes de entrenar el modelo.
    error: confundiste las familias de selección
  - texto: "Lasso no necesita ajustar ningún modelo: calcula la correlación de cada atributo con la etiqueta y anula los que no llegan a λ, de manera que pertenece a la familia de los filtros."
    error: confundiste las familias de selección
  - texto: es embebido porque prueba muchos subconjuntos y reentrena con cada uno
    error: confundiste las familias de selección
  - texto: un wrapper selecciona durante el ajuste, lasso en cambio recorre combinaciones
    error: confundiste las familias de selección
  - Selecciona antes del ajuste.
  - embedded, la l2 anula al entrenar
  - Es embebido, porque elige los atributos sin ajustar ningún modelo.
  - un wrapper entrena una sola vez, lasso entrena muchas veces con distintos subconjuntos
  - no es embebido, es un hibrido
  - Es embebido, igual que RFE y la selección hacia adelante.
  - selecciona mientras ajusta, lo mismo que ridge que tambien deja coeficientes en cero
  - "Es embebido: selecciona en un único ajuste, y sin usar la etiqueta."
  - es embebido y por eso es mas caro que cualquier wrapper
  - "Lasso es solo una técnica de regularización: achica los coeficientes para evitar el sobreajuste, pero nunca los lleva a cero, así que no es un método de selección de ningún tipo."
  - creo que es un metodo de extraccion como pca porque combina las variables originales en otras nuevas con menos dimensiones
  - Los wrappers no ajustan modelos, solo usan medidas estadísticas, y Lasso sí ajusta uno.
  - no es wrapper xq los wrappers solo sirven para clasificacion y lasso es de regresion
  - El wrapper es Ridge, no Lasso.
  - Lasso penaliza la suma de los valores absolutos de los coeficientes.
  - los wrappers son caros y pueden sobreajustar la validacion
  - Entre atributos muy correlacionados, Lasso tiende a conservar uno solo, y cuál depende de la muestra.
  - Antes de usar Lasso conviene estandarizar los atributos.
  - lasso no es un metodo wrapper
  - cuantos subconjuntos candidatos evalua lasso
  - Pertenece a otra familia de métodos.
  - lasso l1 seleccion modelo familia
  - es extracción.
  - usa validación cruzada.
  - Las apaga al azar solo durante el entrenamiento; para predecir se usan todas.
- correctas:
  - "es embebido: la L1 anula coeficientes mientras entrena."
  - un wrapper reentrena con muchos subconjuntos, lasso selecciona en un solo ajuste
  - La selección está dentro de la propia función de costo, es embedded.
  - "No hay búsqueda externa: los ceros salen del mismo entrenamiento."
  - es un método embebido porque ajustar y seleccionar son el mismo paso.
  - embebido, la penalizacion deja pesos en 0
  incorrectas:
  - Lasso no selecciona, solo achica
  - Lasso no necesita ajustar ningún modelo.
  - no es wrapper
  - "Es embebido: prueba muchos subconjuntos, reajustando el modelo con cada uno."
  - "Es embebido: selecciona durante un único ajuste, llevando coeficientes a cero con la penalización L2."
- correctas:
  - es un método embebido.
  - "Es embebido: la penalización L1 anula coeficientes como parte del propio entrenamiento."
  - descarta columnas mientras aprende, de una sola pasada; no anda probando combinaciones.
  - Un wrapper entrena muchas veces con distintos subconjuntos y compara; Lasso ajusta una vez y los ceros salen solos, por eso es embebido. Cuántos quedan depende de lambda.
  - "Usar un modelo no lo hace wrapper: la selección ocurre dentro del ajuste."
  - "es embedded: L1 da sparsity en un solo fit."
  - es enbebido, pone coefs en 0 al entrenar
  incorrectas:
  - "Lasso es un filtro: calcula la correlación de cada atributo con la etiqueta y elimina los que no superan lambda, antes de ajustar ningún modelo."
  - Lasso es una regresión muy usada cuando hay muchos atributos.
  - "Es un filtro: selecciona antes de un único ajuste, llevando coeficientes a cero."
  - es embebido porque selecciona durante el ajuste. Ridge también selecciona anulando coeficientes.
  - Es embebido, o sea que prueba muchos subconjuntos reajustando el modelo con cada uno.
- correctas:
  - es embebido, la selección ocurre al entrenar
  - la penalización L1 anula coeficientes en el mismo ajuste, no prueba subconjuntos
  - es embedded porque elegir variables es parte de la optimización
  - wrapper sería forward, que entrena muchas veces; Lasso entrena una y ya deja ceros
  - Usa un modelo, pero no hace una búsqueda por fuera. Es un método embebido.
  incorrectas:
  - "es embebido: prueba subconjuntos y reajusta el modelo con cada uno"
  - es embebido, porque con la penalización L2 lleva coeficientes a cero
  - es embebido, así que decide los atributos antes de ajustar ningún modelo
