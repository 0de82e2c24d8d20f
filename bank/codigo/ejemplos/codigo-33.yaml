diagnostico:
- correctas:
  - el meta-modelo usa predicciones in-sample
  - no usa out-of-fold
  - stacking con predicciones sobre el mismo train
  - falta cross_val_predict para P_train
  - el meta aprende de filas ya vistas
  - bases y meta entrenados con los mismos datos
  - El meta-modelo se ajusta con lo que los modelos base predicen sobre su propio entrenamiento.
  - hay fuga xq P_train sale de predecir las mismas filas con las q se hizo el fit
  - Las entradas del segundo nivel no se generan con validación cruzada ni con un conjunto aparte.
  - el combinador lineal esta bien, el error es darle predicciones de entrenamiento y no oof
  - Aprende los pesos con salidas del árbol sobre ejemplos que el árbol ya memorizó.
  - hace predict de X_train con modelos ajustados en X_train y con eso entrena el stacking
  - Reutiliza el mismo conjunto para los dos niveles del ensamble.
  - al modelo de arriba le llegan predicciones que no son fuera de muestra
  - "Leakage entre niveles: las meta-features se calculan sobre datos que las bases conocen."
  - mezcla los modelos segun como les va en los datos con que se entrenaron
  - En stacking, el meta-modelo tiene que ver predicciones hechas sobre filas que cada base no usó. Acá se ajustan las bases con todo el entrenamiento y se les pide predecir ese mismo entrenamiento.
  - creo que el problema es como arma la matriz de train del meta, sin folds ni holdout, entonces el arbol le muestra respuestas que se sabe de memoria
  - El test se usa bien. Lo incorrecto es que la regresión final se entrena con predicciones de resustitución, que además son perfectas para un árbol sin podar.
  - entrena el arbol y la lineal, les pregunta por los mismos casos que acaban de ver y usa eso para decidir cuanto pesa cada uno, siempre hay que hacerlo fuera de fold
  incorrectas:
  - texto: el meta-modelo es demasiado simple
    error: culpaste al meta-modelo
  - texto: El error es combinar con una regresión lineal de pesos positivos; hacía falta un meta-modelo no lineal.
    error: culpaste al meta-modelo
  - está bien
  - no hay error, simplemente el stacking no mejora con estos datos
  - el meta-modelo usa predicciones out-of-fold
  - stacking entrenado con el test
  - El meta-modelo se ajusta con lo que los modelos base predicen sobre el conjunto de prueba.
  - el meta aprende de filas que las bases nunca vieron, y deberian ser las mismas
  - Las predicciones sobre train están bien; lo que falla es que hay solo dos modelos base.
  - no usa out of fold y ademas mide el r2 final sobre el entrenamiento
  - El meta-modelo ve predicciones in-sample, y las bases se ajustaron con el test.
  - usa predicciones sobre el mismo train, donde la lineal memoriza y el arbol no
  - falta estandarizar
  - No hace bootstrap, así que los modelos base salen todos iguales.
  - el arbol subajusta porque tiene muy poca profundidad
  - Stacking exige que los modelos base sean de la misma familia. Al mezclar un árbol con una regresión lineal, las predicciones quedan en escalas distintas y no se pueden combinar.
  - el problema es que al meta no le pasa los atributos originales, solo con dos columnas de predicciones no tiene informacion suficiente para aprender nada
  - Los modelos base se entrenan en paralelo, cuando cada uno debería ajustarse a los residuos del anterior para ir corrigiendo sus errores.
  - El árbol se lleva todo el peso.
  - stacking combina varios modelos con otro que aprende a ponderarlos
  - hay que ver que tan buenas son las predicciones
  - el ensamble esta mal armado
  - Los modelos base son muy distintos.
  - El meta-modelo es lineal.
  - Usa predicciones out-of-fold.
  - La combinación la aprende un metamodelo, que recibe como entradas las predicciones de los modelos base.
  - "Elegir con validación cruzada sobre el entrenamiento: cross_val_score(m, X_train, y_train).mean(). El test se usa una sola vez, al final."
- correctas:
  - Meta-modelo entrenado sin predicciones out-of-fold.
  - El meta-modelo se ajusta con predicciones de los modelos base sobre sus propios datos de entrenamiento.
  - El que combina aprende mirando cómo les va a los otros dos en los mismos casos que ya se estudiaron.
  - P_train sale de predecir las mismas filas con las que se ajustaron el árbol y la lineal, y con eso entrena el de arriba, cuando tendrían que ser filas no vistas. Restringir a pesos positivos no tiene nada de malo.
  - "No falla el stacking: el error es alimentar al meta-modelo con predicciones sobre el propio entrenamiento."
  - El meta-learner usa in-sample predictions en vez de OOF.
  - el meta se entrena cn predicciones del mismo train d los base
  incorrectas:
  - "No se pueden combinar modelos de familias distintas: el stacking exige que todos los modelos base sean árboles, y la lineal rompe el ensamble."
  - El stacking da peor que la regresión lineal.
  - El meta-modelo se entrena con predicciones out-of-fold, no sobre el mismo entrenamiento.
  - El meta-modelo usa predicciones sobre el mismo entrenamiento. Además los modelos base se ajustan con el test.
  - El meta-modelo se entrena con predicciones sobre el test de los modelos base, no out-of-fold.
- correctas:
  - meta-modelo sin out-of-fold
  - P_train sale de predecir las mismas filas con que se ajustaron las bases.
  - el stacking usa predicciones in-sample para entrenar el segundo nivel
  - Falta validación cruzada para generar las entradas del combinador.
  - Bases y meta se entrenan con los mismos datos, así que el meta ve predicciones que ya conocen la respuesta.
  - "Leakage entre niveles: m.predict(X_train) después de m.fit(X_train)."
  - Los pesos se aprenden mirando cómo les va a los modelos en datos que ya vieron.
  incorrectas:
  - Falta escalar los atributos.
  - Está bien, stacking no siempre mejora.
  - el positive=True no deja usar la lineal
  - El meta-modelo se entrena con predicciones out-of-fold, no sobre el mismo entrenamiento de los modelos base.
  - El meta-modelo se entrena con predicciones sobre el test de los modelos base.
- correctas:
  - el meta se entrena con predicciones sobre los mismos datos que vieron las bases
  - No usa predicciones out of fold para el stacking
  - creo que P_train está mal, sale de predecir el propio train
  - Le pasa al meta predicciones in-sample, y ahí el árbol parece perfecto
  - Las bases se ajustan con X_train y predicen X_train. Con eso entrena el combinador. Hay fuga.
  incorrectas:
  - está bien, el stacking no siempre mejora
  - El meta-modelo se entrena con predicciones out-of-fold y no con las de entrenamiento.
  - El meta-modelo se entrena con las predicciones sobre el test.
  - El error es positive=True, que obliga a darle todo el peso al árbol.
impacto:
- correctas:
  - premia al árbol que memoriza; no vale
  - "árbol parece perfecto, pesa todo: conclusión falsa"
  - el meta confía en el sobreajustado, stacking sí sirve
  - todo el peso al overfitteado, conclusión inválida
  - copia al árbol memorizador; culpa del armado
  - El árbol no tiene error en entrenamiento y el meta-modelo lo elige. Falla esta implementación, no el stacking.
  - no vale xq el meta ve al arbol clavar todo el train y descarta la lineal
  - Los pesos reflejan quién memoriza y no quién generaliza; con predicciones out-of-fold el ensamble andaría bien.
  - el arbol repite y de memoria, se lleva coeficiente 1 y en test se cae. no se puede culpar al metodo
  - "La conclusión no se sostiene: el combinador fue engañado por las predicciones perfectas del árbol."
  - el stacking termina siendo el arbol sobreajustado solo, asi que no prueba que la tecnica no sirva
  - Como el árbol ya vio esas filas parece infalible y recibe toda la confianza. Lo que concluye es incorrecto.
  - le cree al que hace overfitting e ignora al bueno, bien hecho el stacking no perderia asi
  - El segundo nivel favorece al modelo más sobreajustado, por lo que la comparación es injusta y no permite descartar el stacking.
  - esta mal la conclusion, prefiere el arbol solo porque en train tiene residuo cero
  - "Por dentro, la columna del árbol coincide con la respuesta, y la regresión le da peso uno y cero a la otra. Con filas nuevas el árbol erra mucho. La conclusión no vale: el problema es cómo se entrenó el meta-modelo."
  - lo que pasa es que el arbol sin podar se sabe el train de memoria y el meta piensa que es un genio, entonces el mal resultado es por el bug y no porque stacking sea malo aca
  - El meta-modelo nunca ve equivocarse al árbol, así que se apoya solo en él y hereda su varianza. Además anula a la lineal, que era mejor. No es evidencia contra el stacking.
  - creo que no sirve lo que concluye, con ese armado siempre gana la base que mas memoriza aunque despues sea la peor
  - Es una conclusión apresurada, porque la ponderación recompensa el sobreajuste del árbol.
  parciales:
  - texto: el meta-modelo premia al que memoriza
    ideas: [1]
  - texto: El árbol parece perfecto en entrenamiento y se queda con todo el peso.
    ideas: [1]
  - texto: como el arbol clava las filas que ya vio, el meta ignora a la lineal
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: Lo que falla es este armado; un stacking bien hecho podría funcionar.
    ideas: [2]
  - texto: no se puede decir que stacking no sirve
    ideas: [2]
  incorrectas:
  - texto: premia a la lineal que memoriza; no vale
    error: invertiste los pesos
  - texto: La regresión lineal se lleva todo el peso y el árbol queda en cero, así que la conclusión es falsa.
    error: invertiste los pesos
  - la conclusión vale, stacking no sirve
  - El árbol no tiene error en entrenamiento y el meta-modelo lo elige, lo que demuestra que stacking no sirve acá.
  - el meta castiga al arbol por memorizar, asi que no se puede culpar al metodo
  - El árbol recibe todo el peso porque es el que mejor generaliza; no vale.
  - premia al que memoriza y no vale, el r2 de test del stacking esta inflado por fuga
  - "No se sostiene: el árbol parece perfecto porque se entrenó con las filas del test."
  - todo el peso va al arbol sobreajustado, y con out of fold pasaria exactamente lo mismo
  - El primer árbol tiene error cero y el boosting se detiene con un solo miembro.
  - el atributo de mayor escala domina y la conclusion no vale
  - Como los datos son casi lineales, ningún ensamble puede igualar a la regresión. El meta-modelo encontró la mejor combinación posible y aun así pierde, por lo que la conclusión es correcta.
  - el meta promedia los dos modelos por partes iguales y el arbol lo tira para abajo, por eso queda a mitad de camino y no se puede concluir nada
  - Un árbol profundo tiene varianza alta.
  - el r2 compara contra predecir la media
  - los pesos afectan el resultado
  - Stacking no sirve con estos datos.
  - La lineal recibe todo el peso.
  - El meta le da todo el peso a la lineal, rinde peor.
- correctas:
  - Árbol memoriza, acapara peso; conclusión inválida.
  - El árbol ajusta perfectamente el entrenamiento y recibe todo el peso, por lo que el ensamble hereda su sobreajuste. No se puede concluir que stacking no sirva.
  - El árbol se sabe las respuestas de memoria, parece un genio y le creen solo a él. Lo que concluye no corre, lo armó mal.
  - En train el árbol predice exacto, así que el meta le pone peso uno y a la lineal cero, y en test el stacking es el árbol solo. La conclusión no vale. Bien hecho seguramente pesaría más la lineal.
  - "No es que stacking no sirva: el meta-modelo le dio todo el peso al árbol porque memorizó el entrenamiento."
  - El tree overfittea, in-sample R² = 1, se lleva todo el weight; la conclusión no vale.
  - el arbol memorisa y se lleva todo el peso, no vale la conclusion
  parciales:
  - texto: El árbol sin límite reproduce exactamente las etiquetas de entrenamiento, entonces para el meta-modelo esa columna es perfecta, le asigna todo el peso e ignora por completo a la lineal.
    ideas: [1]
  - texto: El árbol memoriza y se lleva todo el peso; de la conclusión no sé.
    ideas: [1]
  incorrectas:
  - El meta-modelo descubre correctamente que el árbol es el que mejor generaliza, y como un ensamble nunca supera a sus miembros, la conclusión es válida.
  - El meta-modelo hace una combinación lineal de las dos predicciones.
  - La lineal memoriza y parece perfecta, así que el meta-modelo le da todo el peso. La conclusión no vale.
  - El árbol memoriza y se lleva todo el peso; la conclusión no vale. Pasa porque el árbol tiene sesgo alto.
  - El árbol memoriza, así que el meta-modelo le da todo el peso y rinde mejor con datos nuevos. La conclusión no vale.
- correctas:
  - el árbol memoriza y se lleva todo el peso; no vale
  - En train el árbol da exactamente y, entonces el meta lo copia e ignora a la lineal. En test hereda su sobreajuste. No dice nada contra un stacking bien hecho.
  - premia al q mas overfittea, el stacking termina siendo el arbol solo. conclusion invalida
  - El combinador cree que el árbol es infalible porque lo evalúa en filas vistas. La culpa es de la implementación y no del método.
  - Peso 1 al árbol porque su error in-sample es cero. No se sostiene; con OOF ganaría la lineal.
  - Las entradas del meta son engañosamente perfectas para el árbol, y confía en el peor modelo. No se puede descartar stacking.
  parciales:
  - texto: No vale, así no se puede descartar el stacking.
    ideas: [2]
  - texto: El árbol parece perfecto en train y el meta le da todo el peso.
    ideas: [1]
  incorrectas:
  - Promediar baja la varianza y no el sesgo.
  - Los modelos son muy distintos y no se pueden combinar, tiene razón.
  - "El árbol memoriza y el meta-modelo le da todo el peso. La conclusión vale: falla el stacking, no este armado."
- correctas:
  - el árbol sobreajustado se lleva todo el peso, no se puede concluir que stacking no sirve
  - Como el árbol clava el train el meta le cree solo a él, la conclusión es inválida
  - creo que el meta copia al árbol porque memorizó, el problema es la implementación y no el método
  - Ve error cero del árbol e ignora la lineal, por eso cae en test. Bien armado podría andar
  - El árbol repite los y de memoria. El combinador le pone peso 1. La conclusión no vale.
  parciales:
  - texto: el árbol memoriza y el meta le da todo el peso
    ideas: [1]
  incorrectas:
  - La lineal memoriza y el meta le da todo el peso. La conclusión no vale.
  - "El árbol memoriza y recibe todo el peso, así que la conclusión vale: stacking no sirve acá."
  - El árbol generaliza mejor y por eso el meta lo prefiere, pero el test es chico; no vale.
correccion:
- correctas:
  - usar predicciones out-of-fold
  - cross_val_predict para armar P_train
  - entrenar el meta con OOF
  - StackingRegressor con cv=5
  - cross_val_predict(m, X_train, y_train, cv=5)
  - meta-modelo sobre un holdout aparte
  - Generar las entradas del meta-modelo con validación cruzada, prediciendo cada fila con bases que no la vieron.
  - partir el train en dos, con una mitad ajusto las bases y con la otra el meta
  - Aprender los pesos con predicciones fuera de muestra y después reentrenar las bases con todo el entrenamiento.
  - usaria el stacking de sklearn q ya hace los folds por dentro
  - P_train = np.column_stack([cross_val_predict(m, X_train, y_train) for m in bases])
  - "no con el test: el combinador se ajusta con predicciones de un set de validacion"
  - Hacer k-fold y guardar lo que cada modelo predice en el fold que quedó afuera para entrenar el segundo nivel.
  - que el meta vea como les va al arbol y a la lineal en datos no vistos
  - Reemplazar el predict sobre entrenamiento por predicciones cruzadas.
  - blending, reservar filas solo para aprender la mezcla
  - Para cada fold entrenaría las bases con los demás y predeciría ese fold. Con esa matriz ajusto el meta-modelo, que así conoce el error real del árbol. El test queda solo para medir.
  - yo armaria las meta features fuera de fold y ademas le limitaria la profundidad al arbol, pero lo importante es lo primero
  - "Podar el árbol no resuelve el fondo: el meta-modelo siempre debe entrenarse con predicciones sobre filas que los modelos base no usaron para ajustarse."
  - creo que hay que sacar las predicciones de train con cv en vez de con el modelo ya fiteado, asi el arbol no puede contestar de memoria
  - P_train = np.column_stack( [cross_val_predict(m, X_train, y_train, cv=5) for m in bases])
  - P_train = np.column_stack( [cross_val_predict(m, X_train, y_train, cv=5) for m in modelos])
  - P_train = np.column_stack( [cross_val_predict(m, X_train, y_train, cv=5) for m in nivel])
  incorrectas:
  - texto: meta.fit(P_test, y_test)
    error: entrenaste el meta-modelo con el test
  - texto: Entrenar el meta-modelo con las predicciones sobre el test, que las bases no vieron.
    error: entrenaste el meta-modelo con el test
  - texto: StackingRegressor con cv="prefit"
    error: seguiste con predicciones sobre filas vistas
  - texto: Volver a ajustar las bases y pasarle al meta-modelo sus predicciones sobre ese mismo entrenamiento.
    error: seguiste con predicciones sobre filas vistas
  - no hace falta
  - usar predicciones in-sample
  - cross_val_predict(m, X_test, y_test, cv=5) para entrenar el meta
  - Hacer k-fold y guardar lo que cada modelo predice en los folds con los que se entrenó.
  - "no con validacion: el combinador se ajusta con predicciones del test"
  - Usar out-of-fold y después afinar los pesos mirando el R² de test.
  - predicciones oof para la lineal, y para el arbol las de entrenamiento como ahora
  - Usar cross_val_predict o sacar positive=True, cualquiera de los dos lo arregla.
  - estandarizar en un pipeline
  - poner un random forest como meta modelo
  - Agregar más modelos base, como una SVM y vecinos más cercanos.
  - Evaluaría el stacking tal como está con cross_val_score en lugar de un único test, porque con una sola partición el resultado depende demasiado de la suerte.
  - yo me quedaria solo con el arbol, ya que el meta modelo le dio todo el peso es porque es el mejor de los dos y la lineal sobra
  - Cambiaría el meta-modelo por Ridge con las mismas predicciones, porque la causa del problema es la colinealidad entre las dos columnas.
  - El meta-modelo aprende de filas ya vistas.
  - en stacking hay modelos base y un meta modelo
  - combinar mejor los modelos
  - dejar crecer mas el arbol
  - Entrenar el meta-modelo con el test.
  - Agregar más modelos base.
  - m.predict(X_train)
  - cross_val_predict(m, X_test, y_test)
  - StackingRegressor(cv="prefit")
  - P_train = np.column_stack([m.predict(X_train) for m in bases])
  - P_train = np.column_stack([m.predict(X_train) for m in modelos])
  - P_train = np.column_stack([m.predict(X_train) for m in nivel])
  - "Elegir con validación cruzada sobre el entrenamiento: cross_val_score(m, X_train, y_train).mean(). El test se usa una sola vez, al final."
  - Solo votan los árboles que no vieron esa fila al entrenar.
  - Son las que quedaron fuera de la muestra bootstrap de un árbol. Sirven para estimar el error en datos no vistos sin reservar un conjunto aparte.
  - Con casi una hoja por fila, el árbol memorizó. Lo mediría en datos no vistos, con validación cruzada.
- correctas:
  - Generar las entradas del meta-modelo por validación cruzada, prediciendo cada fila con modelos que no la vieron.
  - Al que combina le enseñaría con lo que dicen los otros sobre casos que no usaron para aprender.
  - Armaría P_train con cross_val_predict para cada base, entrenaría el meta con eso y después reajustaría las bases con todo train. StackingRegressor ya lo hace solo.
  - "No hay que descartar el stacking: hay que entrenar el meta-modelo con predicciones fuera de fold."
  - entrenar el meta con cros val predict
  incorrectas:
  - Entrenaría el meta-modelo con P_test e y_test, que son datos que las bases no vieron, y después informaría el R2 sobre ese mismo test.
  - Armaría mejor el ensamble.
  - Entrenar los modelos base con predicciones out-of-fold del meta-modelo.
  - Usar cross_val_predict para entrenar el meta-modelo. Así el árbol deja de sobreajustar.
  - Entrenar el meta-modelo con predicciones out-of-fold, o sea sobre las filas con que se ajustó cada base.
- correctas:
  - predicciones out-of-fold
  - Usar StackingRegressor, que ya hace la CV interna.
  - entrenar las bases con una parte del train y el meta con otra que no vieron
  - Que cada fila sea predicha por modelos ajustados sin ella, y con eso entrenar el meta.
  - "Blending: aparto un holdout de validación para aprender los pesos."
  incorrectas:
  - sacar positive=True
  - "Entrenar el meta-modelo con las predicciones del test: meta.fit(P_test, y_test)."
  - Entrenar el meta-modelo con predicciones in-sample en vez de out-of-fold.
- correctas:
  - armar P_train con cross_val_predict
  - usar StackingRegressor con cv=5
  - creo que entrenaría el meta con predicciones out of fold
  - Apartar un holdout que las bases no vean y ajustar el meta ahí, así el árbol no parece perfecto
  - Hago k folds. Cada fila la predice un modelo que no la vio. Con eso entreno el combinador.
  incorrectas:
  - Entrenar el meta-modelo con P_test e y_test, que son datos no vistos.
  - Usar cross_val_predict para P_test y dejar P_train igual.
  - Sacar positive=True para que la lineal reciba peso.
