respuesta:
- correctas:
  - mezclan todos los atributos; usar lasso
  - Son combinaciones lineales. Selección de atributos.
  - cada pc combina las 30, feature selection
  - Las componentes son mezclas; forward selection.
  - son sumas ponderadas, mejor elegir columnas originales
  - PCA combina variables; regularización L1.
  - juntan muchas variables en una, usaria RFE
  - Cada componente es una combinación lineal de los 30 atributos. Conviene seleccionar atributos, por ejemplo con Lasso.
  - las componentes mezclan todas las variables y pierden significado clinico, haria seleccion de features
  - Un coeficiente mueve a la vez todos los análisis. La alternativa es quedarse con un subconjunto de los originales.
  - xq ya no son las variables reales sino combinaciones de ellas, con lasso quedan pocas y se entienden
  - PCA no elige columnas, las fusiona. Con selección hacia adelante o hacia atrás se conservan tal cual.
  - cada pc tiene un poco de cada atributo, mejor descartar los q no sirven y dejar el resto
  - Son variables nuevas construidas con todas las anteriores; usaría un método de filtro o wrapper.
  - pc1 es un revuelto de presion, edad y colesterol. selectkbest mantiene las columnas
  - Los coeficientes se refieren a ejes que agregan muchas mediciones. Stepwise reduce sin transformarlas.
  - usar L1 q pone coeficientes en cero, porque pca arma features sinteticas combinando todas
  - La extracción mezcla los atributos; la selección de variables mantiene su interpretación.
  - pq cada componente depende de las 30 a la vez, elegiria las 5 variables mas relevantes
  - Las componentes son sumas ponderadas de los treinta atributos y no corresponden a ninguna medición concreta. Con selección de atributos quedan menos columnas, y el médico las reconoce.
  - creo que es porque pca te licua todas las variables juntas y no sabes que es cada cosa, yo usaria lasso que tira las que no aportan y deja las otras
  - Subir una unidad de PC3 significa cambiar todos los atributos según sus loadings. Prefiero la eliminación recursiva, que además permite dejar de medir los descartados.
  - el medico entiende glucosa o presion, no 0.3 glucosa mas 0.2 presion menos otra cosa. habria que seleccionar las mejores columnas en vez de combinarlas
  - Al rotar los ejes, cada predictor pasa a ser siempre un compuesto de todas las variables clínicas. Best subset o elastic net reducen la cantidad conservando las originales.
  - los coeficientes ahora son de componentes que son una mezcla de todo, la alternativa es hacer feature selection con importancia de variables y reentrenar con esas
  parciales:
  - texto: cada componente mezcla los 30 atributos
    ideas: [1]
  - texto: Porque son combinaciones lineales de las variables originales.
    ideas: [1]
  - texto: las pc juntan un poco de todas las columnas y no tienen sentido clinico
    ideas: [1]
  - texto: Cada coeficiente corresponde a una suma ponderada de todos los análisis, no a uno en particular.
    ideas: [1]
  - texto: usar lasso
    ideas: [2]
  - texto: Haría selección de atributos.
    ideas: [2]
  - texto: me quedaria con un subconjunto de las columnas originales, con forward selection
    ideas: [2]
  - texto: La alternativa es eliminar las variables menos útiles y conservar las demás tal como están.
    ideas: [2]
  incorrectas:
  - texto: mezclan todos los atributos; usar ridge
    error: propusiste algo que tampoco conserva las columnas
  - texto: Cada componente es una combinación lineal de los 30 atributos. Conviene usar un autoencoder.
    error: propusiste algo que tampoco conserva las columnas
  - texto: pca elige 5 de los 30 atributos y borra el resto, haria seleccion con lasso
    error: creíste que PCA elige columnas
  - texto: PCA no fusiona columnas, las elige. Con selección hacia adelante se entienden mejor.
    error: creíste que PCA elige columnas
  - texto: cada pc combina las 30, usar t-sne
    error: propusiste algo que tampoco conserva las columnas
  - Cada componente es una combinación de los pacientes. La alternativa es seleccionar atributos.
  - Las componentes mezclan todo; usaría Lasso, que también crea variables nuevas pero más simples.
  - texto: son combinaciones de las variables, asi q uso pca con 2 componentes q conserva las originales
    error: propusiste algo que tampoco conserva las columnas
  - Como las componentes son funciones no lineales de los atributos, conviene la selección de variables.
  - texto: Pasa porque PCA descartó 25 atributos y justo eran los que el médico conocía. Se soluciona conservando más componentes, así vuelven a aparecer las columnas que faltan.
    error: creíste que PCA elige columnas
  - texto: no los entiende porque estan estandarizados, hay que volverlos a las unidades originales o usar una red neuronal con embeddings, que siempre reduce columnas y es mas clara
    error: propusiste algo que tampoco conserva las columnas
  - Los coeficientes dejan de entenderse porque el modelo perdió precisión y sobreajusta; la alternativa es agregar más pacientes y repetir el PCA con validación cruzada.
  - Las componentes no están correlacionadas, lo que ayuda con la colinealidad.
  - la cantidad de componentes se elige con validacion cruzada si hay un modelo despues
  - PCA es no supervisado.
  - El médico ya no entiende los coeficientes porque se usó PCA.
  - usar otro metodo mejor
  - pca coeficientes interpretabilidad medico columnas
  - texto: son mezclas, kernel pca lo evita
    error: propusiste algo que tampoco conserva las columnas
  - Cada componente combina todos los atributos; usaría menos componentes.
  - Porque PCA elige columnas al azar.
  - PCA elige 5 atributos originales; usaría Lasso.
- correctas:
  - las componentes son mezclas de las 30 variables; usar lasso
  - Los coeficientes ahora son de combinaciones lineales sin sentido clínico. Haría forward selection.
  - pca crea variables nuevas q no son ninguna medicion real. feature selection
  - Cada PC tiene un poco de presión, un poco de edad, un poco de todo, entonces no podés decir qué efecto tiene cada cosa. Mejor quedarse con unas pocas columnas originales.
  - xq cada una combina todos los atributos, alternativa RFE
  - Es extracción y mezcla las variables; con selección de atributos se conservan tal cual.
  parciales:
  - texto: Porque cada componente es una combinación de todos los atributos.
    ideas: [1]
  incorrectas:
  - Porque se perdió información; usaría más componentes.
  - las componentes mezclan todo, usaria un autoencoder
  - PCA eliminó 25 atributos y justo eran los que el médico conocía. La alternativa es usar una red neuronal.
  - Cada componente combina todos los atributos. La alternativa es Ridge, que deja coeficientes en cero.
  - Cada componente es uno solo de los atributos. La alternativa es seleccionar con Lasso.
- correctas:
  - Cada componente es una combinación lineal de las variables originales y pierde significado clínico. La selección de atributos conserva columnas originales.
  - Cada columna nueva es un revuelto de las treinta. Mejor quedarse con algunas de las de verdad y tirar el resto.
  - El coeficiente ahora es de una mezcla de presión, edad y todo lo demás, y no de algo que él mida. Haría selección hacia adelante o Lasso, que dejan variables reales. Además se ahorraría estudios.
  - PCA no elige columnas, las mezcla. Para que se entienda hay que seleccionar atributos.
  - "Cada PC = Σ w_j·x_j; alternativa: feature selection (L1, RFE)."
  - xq cada componente mescla todo, mejor selecionar variables
  parciales:
  - texto: Pasa porque cada componente es una suma ponderada de los treinta atributos, así que un coeficiente ya no dice qué ocurre al subir la presión o la edad, sino al moverse en una dirección abstracta.
    ideas: [1]
  - texto: Usaría selección de atributos, por ejemplo Lasso.
    ideas: [2]
  - texto: Porque las componentes mezclan los atributos; la alternativa no la recuerdo.
    ideas: [1]
  incorrectas:
  - Pasa porque PCA se queda con cinco atributos originales y les cambia el nombre; la alternativa es un autoencoder, cuyas variables se interpretan directamente.
  - La interpretabilidad es importante en medicina.
  - Cada atributo seleccionado combina todas las componentes. La alternativa es PCA en vez de Lasso.
  - Cada componente combina todos los atributos; conviene Lasso. Ridge también elimina columnas.
  - Cada componente combina todos los atributos. La alternativa es seleccionar atributos, por ejemplo con Ridge.
- correctas:
  - las componentes son mezclas de las variables originales, mejor usar selección de atributos
  - Porque son combinaciones lineales sin significado clínico. Usaría lasso
  - creo que cada PC junta un poco de todos los atributos, y la alternativa es forward selection
  - Una componente es 0,3 presión más 0,5 edad y así, no se entiende. Con RFE quedan columnas reales
  - PCA crea variables nuevas combinando las 30. Los coeficientes ya no hablan de una sola. Conviene elegir un subconjunto de las originales.
  parciales:
  - texto: porque cada componente es una combinación de todas las variables
    ideas: [1]
  incorrectas:
  - Cada componente combina todos los atributos. La alternativa es seleccionar con Ridge.
  - PCA se queda con 5 atributos originales y descarta el resto. La alternativa es Lasso.
  - Cada componente mezcla los atributos, así que conviene un autoencoder, que conserva las columnas originales.
