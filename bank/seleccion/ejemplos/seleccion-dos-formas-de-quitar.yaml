respuesta:
- correctas:
  - RFE por menor |coeficiente|; hacia atrás por RSS al reajustar
  - rfe mira pesos, backward prueba sacar cada uno
  - "RFE: menor importancia. Atrás: el que menos empeora el error."
  - rfe coef mas chico, atras menor aumento de rss
  - Atrás compara errores sin cada atributo; RFE, magnitud de coeficientes.
  - rfe por |beta|, backward por perdida de ajuste
  - RFE elimina el de menor coeficiente en valor absoluto; hacia atrás, aquel cuya ausencia menos sube el RSS.
  - rfe ajusta una vez y tira el peso mas cerca de 0, backward reentrena sin cada variable y saca la que menos se extraña
  - Hacia atrás evalúa un modelo por candidato y se queda con el de menor error; RFE descarta el menos importante según el modelo.
  - usan criterios distintos, rfe el tamaño de los coeficientes y hacia atras cuanto cambia el error al quitar cada feature
  - RFE lee los coeficientes y quita el de menor módulo. La otra quita el que menos perjudica el desempeño.
  - en rfe se va la de menor feature importance, en backward la que al removerla deja el mejor score
  - RFE usa argmin |β|; hacia atrás, argmin del RSS del modelo sin ese atributo.
  - backward saca la q menos baja el r2 al sacarla y rfe la de coeficiente mas chico en modulo
  - RFE no compara errores, sino pesos, y elimina el menor; hacia atrás sí reajusta y compara errores.
  - rfe rankea por peso absoluto y borra el ultimo, hacia atras testea todas las eliminaciones y elige la menos dañina
  - Una se guía por el coeficiente más cercano a cero (RFE) y la otra por el menor deterioro del ajuste.
  - rfe descarta el q menos pesa en la regresion, atras el q menos hace crecer los residuos cuando lo sacas
  - RFE ajusta un solo modelo por paso y elimina el atributo de menor coeficiente absoluto. Hacia atrás ajusta uno por cada atributo que podría salir y elimina el que menos aumenta el error. No tienen por qué coincidir.
  - creo que no siempre, rfe se fija nomas en que variable tiene el peso mas chiquito y la otra va probando sacar de a una y mira con cual el modelo empeora menos
  - Con dos columnas casi iguales los coeficientes pueden ser grandes y aun así sacar una casi no sube el RSS. Hacia atrás, que compara RSS, la quita; RFE, que busca el menor coeficiente, no.
  - la seleccion hacia atras vuelve a entrenar dejando afuera cada columna y compara el mse, rfe en cambio usa los coeficientes o importancias y vuela la menor, ademas depende de la escala
  - El criterio de RFE es la importancia que el propio modelo asigna, y sale la mínima. El de hacia atrás es el rendimiento tras reajustar sin el atributo, y sale el más prescindible.
  - rfe = menor abs(coef), backward = menor suba del error
  - "Difieren: RFE retira el de menor peso y hacia atrás el que menos afecta al RSS."
  parciales:
  - texto: RFE quita el de menor coeficiente absoluto
    ideas: [1]
  - texto: rfe saca el de menor importancia, hacia atras usa otro criterio
    ideas: [1]
  - texto: RFE ajusta una vez y descarta el atributo cuyo peso está más cerca de cero; la otra no recuerdo cómo decide.
    ideas: [1]
  - texto: no coinciden xq rfe se guia por el tamaño de los betas y tira el mas chico
    ideas: [1]
  - texto: hacia atrás quita el que menos sube el RSS
    ideas: [2]
  - texto: Backward reajusta sin cada candidato y compara el error; RFE hace otra cosa.
    ideas: [2]
  - texto: la seleccion hacia atras prueba sacar una por una y elimina la que menos empeora el modelo
    ideas: [2]
  - texto: Hacia atrás entrena tantos modelos como atributos quedan y conserva el de mejor desempeño, cosa que RFE no hace.
    ideas: [2]
  incorrectas:
  - texto: hacia atrás por menor |coeficiente|; RFE por RSS al reajustar
    error: cruzaste RFE con la selección hacia atrás
  - texto: backward mira pesos, rfe prueba sacar cada uno
    error: cruzaste RFE con la selección hacia atrás
  - texto: Hacia atrás elimina el de menor coeficiente en valor absoluto; RFE, aquel cuya ausencia menos sube el RSS.
    error: cruzaste RFE con la selección hacia atrás
  - texto: RFE es recursivo, así que ajusta un modelo por cada atributo que podría salir y compara los errores, mientras que hacia atrás ajusta una sola vez y descarta el de menor peso.
    error: cruzaste RFE con la selección hacia atrás
  - RFE elimina el de mayor coeficiente en valor absoluto; hacia atrás, el que menos sube el RSS.
  - rfe tira el peso mas cerca de 0, backward reentrena sin cada variable y saca la que mas empeora el error
  - RFE quita el menos correlacionado con la etiqueta, y hacia atrás el que menos aumenta el error al reajustar.
  - rfe saca el coeficiente mas negativo y atras el de menor aumento de rss
  - RFE usa el menor coeficiente y hacia atrás el RSS, y por eso RFE ajusta muchos más modelos por paso.
  - rfe por peso mas chico y backward por error, pero igual terminan sacando siempre el mismo
  - RFE quita el de menor importancia; hacia atrás quita la última columna de la tabla.
  - creo que rfe elimina atributos al azar y despues valida, en cambio hacia atras arranca del modelo vacio y va sumando la que mas ayuda
  - RFE es un filtro que puntúa cada atributo sin ajustar ningún modelo, y la selección hacia atrás es un método embebido que anula coeficientes durante el entrenamiento.
  - las dos usan el coeficiente, solo que rfe saca varios a la vez
  - Las dos son wrappers codiciosos que parten del modelo completo y quitan atributos de a uno.
  - rfe necesita los atributos estandarizados
  - Hacia atrás no se puede usar con mínimos cuadrados si hay más columnas que filas.
  - no siempre quitan el mismo porque usan criterios distintos
  - coeficientes rss reajuste criterio eliminacion
  - RFE quita el que menos sube el RSS y hacia atrás el de menor coeficiente.
  - RFE parte del modelo vacío.
- correctas:
  - RFE mira el peso mas chico, backward prueba sacar cada uno y ve cual empeora menos
  - RFE elimina por importancia del modelo ajustado; hacia atrás, por el error al reentrenar sin cada atributo.
  - menor |w| vs menor aumento de RSS respectivamente
  - hacia atrás ajusta un modelo por cada candidato a salir y se queda con el que mejor anda. RFE ajusta una sola vez por paso y tira el de coeficiente más cercano a cero. No tienen por qué coincidir.
  - rfe usa el ranking de coeficientes y backward la perdida de desempeño
  - la selección hacia atrás saca el que menos daña el ajuste, y RFE el de menor magnitud de coeficiente.
  parciales:
  - texto: RFE quita el atributo con el coeficiente de menor magnitud.
    ideas: [1]
  incorrectas:
  - RFE quita al azar y hacia atrás quita el último que entró.
  - usan criterios distintos
  - RFE va agregando atributos de a uno, mientras que la selección hacia atrás quita el menos correlacionado con y.
  - Hacia atrás quita el de menor coeficiente en valor absoluto. RFE quita el que menos sube el RSS al reajustar.
  - RFE quita el de menor coeficiente y hacia atrás el que más sube el RSS al reajustar
- correctas:
  - RFE, coeficiente; atrás, RSS.
  - RFE elimina el de menor peso o importancia; la selección hacia atrás reajusta sin cada uno y elimina el que menos empeora el error.
  - RFE saca al que tiene el número más chico en el modelo; la otra prueba sacar cada uno y tira el que menos se extraña.
  - RFE ajusta una vez por paso y saca el coeficiente más chico en módulo, y hacia atrás prueba todas las eliminaciones y elige la que menos sube el RSS. Con atributos correlacionados pueden diferir.
  - "No usan el mismo criterio: RFE mira la magnitud de los pesos, y hacia atrás el error al quitar cada uno."
  - "RFE: min |β_j|; backward: min ΔRSS tras el refit."
  - rfe saca el d coef mas chico y hacia atras el q menos enpeora el error
  parciales:
  - texto: La selección hacia atrás reajusta el modelo una vez por cada atributo candidato, compara los RSS resultantes y elimina aquel cuya ausencia lo hace subir menos.
    ideas: [2]
  - texto: Hacia atrás quita el que menos sube el RSS; el criterio de RFE no lo recuerdo.
    ideas: [2]
  incorrectas:
  - RFE quita un atributo al azar en cada paso, y hacia atrás quita siempre la última columna de la tabla.
  - cada una tiene su propio criterio.
  - Hacia atrás quita el de menor coeficiente. RFE quita el que menos sube el RSS al reajustar.
  - RFE quita el de menor coeficiente y hacia atrás el que menos sube el RSS. A RFE no le afecta la escala de los atributos.
  - RFE quita el de menor coeficiente absoluto. Hacia atrás quita el que más sube el RSS al reajustar.
- correctas:
  - RFE saca el de menor peso y backward el que menos empeora el error al sacarlo
  - RFE mira la importancia del modelo, hacia atrás prueba quitar cada uno y compara el RSS
  - creo que rfe va por coeficientes y la otra por el desempeño al reentrenar sin cada variable
  - uno de coeficiente chico lo tira RFE, pero si al quitarlo sube mucho el RSS backward lo deja
  - RFE ajusta una vez y elimina el menos importante. Backward reajusta sin cada atributo y se queda con el mejor modelo.
  parciales:
  - texto: RFE quita el de menor coeficiente
    ideas: [1]
  incorrectas:
  - RFE quita el de menor coeficiente y hacia atrás el que más sube el RSS
  - RFE quita el de menor coeficiente y hacia atrás el último que se agregó
