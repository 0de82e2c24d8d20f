respuesta:
- correctas:
  - memorizó; medir con validación cruzada
  - Overfitting. Lo evaluaría en un test aparte.
  - sobreajusta, usar datos no vistos
  - "Una hoja por fila: memoria. Haría k-fold."
  - se aprendio train de memoria, probar con datos nuevos
  - Sobreajuste; R² sobre un holdout.
  - esta overfitteado, cross validation
  - Con casi una hoja por observación el árbol memorizó los datos. Mediría el R² en un conjunto de prueba separado.
  - indica sobreajuste xq cada hoja tiene una sola fila, lo mediria con validacion cruzada
  - El árbol está sobreajustado; el desempeño real se mide en filas que no usó para entrenar.
  - es una tabla que copia cada dato, hay q hacer train test split y mirar el error en test
  - Usaría cross_val_score, porque tantas hojas muestran que ajustó hasta el ruido.
  - no aprendio el patron, se guardo las respuestas. lo probaria en casos que nunca vio
  - Ese R² no es precisión, es memorización. Hay que reservar datos de validación y calcularlo ahí.
  - arbol demasiado complejo, con varianza alta; evaluar fuera de muestra con CV
  - Cada hoja repite el valor de su fila, o sea overfit. Separaría un 20 % para evaluar; además lo podaría.
  - creo q se sabe los datos de memoria, habria que testearlo con otros datos distintos a los de entrenamiento
  - Las hojas indican que calcó la muestra; el error de generalización se estima con un conjunto independiente.
  - memoriza, y en train siempre va a dar casi 1. lo real sale de un set de validacion
  - "2371 hojas para 2400 filas significa que casi todas tienen un único caso y devuelven su respuesta exacta: memorizó. Para saber cuánto rinde lo evaluaría con validación cruzada de 5 folds."
  - y, son casi tantas hojas como datos asi que el arbol crecio sin freno y sobreajusto mal, yo dejaria una parte afuera antes de entrenar y mediria el r2 o el mse ahi
  - Lo mediría sobre datos que el modelo no haya visto, por ejemplo un test set, ya que esa cantidad de hojas revela sobreajuste y el puntaje en entrenamiento es optimista.
  - es como estudiar de memoria las respuestas del practico, cada fila tiene su hojita. para ver si sirve hay que tomarle examen con filas nuevas que no uso para armarse
  - El modelo se pegó a cada punto del entrenamiento, ruido incluido. Partiría los datos en pliegues, entrenaría con unos, evaluaría en el restante y promediaría los resultados.
  - la cantidad de hojas te dice q hay overfitting, ese r2 daria igual con ruido puro. limitaria max_depth y para el desempeño real miraria el score en X_test
  - Puede haber sobreajustado, así que ese error es optimista. Hay que medirlo en datos no vistos, como los de validación o prueba.
  parciales:
  - texto: el arbol memorizo los datos
    ideas: [1]
  - texto: "Casi una hoja por fila: es sobreajuste."
    ideas: [1]
  - texto: overfitting total, habria que podarlo o limitar la profundidad
    ideas: [1]
  - texto: Cada hoja tiene prácticamente un solo caso y repite su valor, así que ese R² mide memoria y no dice cuánto aprendió el árbol en realidad.
    ideas: [1]
  - texto: lo mediria con validacion cruzada
    ideas: [2]
  - texto: Hay que calcular el R² en un conjunto de test que no haya visto.
    ideas: [2]
  - texto: separar train y test y evaluar en test, lo de las hojas no se
    ideas: [2]
  - texto: Para conocer el desempeño real reservaría una parte de las filas antes de entrenar y mediría el error solamente sobre esos datos nuevos, o haría k-fold.
    ideas: [2]
  incorrectas:
  - subajustó; medir con validación cruzada
  - Underfitting. Lo evaluaría en un test aparte.
  - sobreajusta, usar los mismos datos de entrenamiento
  - Con casi una hoja por observación el árbol memorizó los datos. Mediría el MSE en esas mismas filas.
  - arbol demasiado complejo, con sesgo alto; evaluar fuera de muestra con CV
  - texto: Ese R² no es memorización, es precisión. Se confirma con datos de validación.
    error: tomaste el ajuste como buena señal
  - memorizo, lo mediria en test donde igual va a dar el mismo 0,9997
  - Está sobreajustado, así que usaría validación cruzada y además aumentaría la profundidad para corregirlo.
  - overfitting xq tiene poca varianza, hay que evaluarlo con datos nuevos
  - Memorizó los datos; entrenaría con todas las filas y después apartaría algunas de ellas como test, sin reentrenar.
  - texto: La gran cantidad de hojas indica que el árbol captó con mucho detalle la relación real, y el R² cercano a 1 confirma que va a predecir muy bien datos nuevos.
    error: tomaste el ajuste como buena señal
  - texto: es un modelo excelente, explica casi toda la varianza y con eso ya alcanza
    error: tomaste el ajuste como buena señal
  - lo que indica es que hay 2371 clases distintas en los datos, asi que el r2 no sirve y lo que habria que mirar es el accuracy o la matriz de confusion
  - "Hay sobreajuste, pero el problema es la métrica: basta con reemplazar el R² por el R² ajustado o el RMSE sobre el entrenamiento para conocer el desempeño real."
  - Cada hoja de un árbol de regresión predice la media de sus casos.
  - el r2 mide que parte de la varianza de y explica el modelo
  - Los árboles no necesitan escalar los atributos.
  - tiene muchas hojas y habria que medir mejor su desempeño real
  - hojas filas r2 desempeño arbol
  - Indica que generaliza bien.
  - Subajusta, lo mediría con validación cruzada.
  - Memorizó, lo mediría en entrenamiento con MSE.
- correctas:
  - overfitting, lo mediria en un test aparte
  - Se aprendió los datos de memoria, hay prácticamente una hoja para cada ejemplo. Haría k-fold.
  - que sobreajusto. R2 en filas q no uso para entrenar
  - "Es básicamente una tabla de consulta: guarda cada fila con su y, ruido incluido, así que ese R² no dice nada. Separaría un 20 % antes de entrenar y evaluaría ahí."
  - Creció sin límite hasta aislar cada punto, varianza altísima. cross_val_score.
  - memoriza en vez de generalizar; hay que evaluarlo con datos nuevos
  parciales:
  - texto: Indica que el árbol está sobreajustado.
    ideas: [1]
  incorrectas:
  - Indica que el árbol capturó muy bien el patrón; el R² ya muestra su desempeño real.
  - sobreajusta, lo mediria con el MSE en esas mismas filas en vez de R2
  - Que hay 2371 clases distintas en el problema, y por eso usaría una matriz de confusión para ver en cuáles falla.
  - Con casi una hoja por fila el árbol subajusta. Lo mediría en datos no vistos con validación cruzada.
  - El árbol memorizó. Lo mediría en los datos de entrenamiento y no con validación cruzada.
- correctas:
  - Memorizó; usaría validación cruzada.
  - Tener casi tantas hojas como filas indica sobreajuste. El desempeño real se mide en un conjunto de prueba no usado al entrenar.
  - Se aprendió cada caso de memoria. Lo probaría con casos que nunca vio.
  - Son casi tantas hojas como filas, así que básicamente guardó cada dato con su ruido, cosa típica si no limitás la profundidad. Para saber cómo anda de verdad separaría un test y calcularía el R² ahí.
  - No indica que sea bueno sino que sobreajustó; hay que evaluarlo con filas apartadas.
  - Overfitting, ~1 sample por leaf. Mediría con k-fold CV o un hold-out.
  - sobreajusto, una hoja x fila casi. lo mido cn test
  parciales:
  - texto: Indica que el árbol memorizó los datos.
    ideas: [1]
  - texto: Que haya casi una hoja para cada fila muestra que siguió cortando hasta aislar cada ejemplo, con lo cual aprendió también el ruido; es un sobreajuste de manual, con varianza altísima.
    ideas: [1]
  - texto: Lo mediría con validación cruzada; qué indica lo de las hojas no me acuerdo.
    ideas: [2]
  incorrectas:
  - La cantidad de hojas indica que el problema es muy rico y que el árbol captó todos sus patrones. El desempeño real es ese mismo R², que ya está calculado sobre muchas filas.
  - Es un árbol muy grande, y habría que mirar otras métricas.
  - Con casi una hoja por fila, el árbol memorizó. Lo mediría en los datos ya vistos.
  - El árbol memorizó, y lo mediría con validación cruzada. Tantas hojas son señal de sesgo alto.
  - Con casi una hoja por fila el árbol subajustó, así que lo mediría en datos no vistos con validación cruzada.
- correctas:
  - está sobreajustando, lo mediría con un conjunto de test
  - Se aprendió los datos de memoria. Hay que evaluarlo con cross validation
  - creo que es overfitting, una hoja para cada dato; probaría con filas que no vio
  - cada fila tiene su hoja así que copia hasta el ruido, separo un 20% antes de entrenar y calculo R2 ahí
  - El árbol creció sin límite y memorizó. Ese R² engaña. Usaría datos nuevos para evaluarlo.
  parciales:
  - texto: indica que hay overfitting, memorizó las filas
    ideas: [1]
  incorrectas:
  - Con casi una hoja por fila el árbol subajusta por sesgo alto; lo mediría con validación cruzada
  - Memorizó los datos, así que lo podaría y mediría el desempeño real en esas mismas filas
  - Tantas hojas indican que captó muy bien el patrón y generaliza, lo confirmaría con datos no vistos
