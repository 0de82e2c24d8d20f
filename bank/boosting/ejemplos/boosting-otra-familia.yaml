respuesta:
  correctas:
    - siguen siendo secuenciales
    - Cada árbol necesita los residuos del anterior.
    - son boosting, van en serie
    - solo paralelizan los cortes dentro de un arbol
    - Las etapas dependen de las previas.
    - mismo algoritmo, un arbol tras otro
    - El árbol 50 necesita los 49 anteriores.
    - "Son gradient boosting optimizado: los árboles se siguen entrenando en secuencia."
    - no pueden xq cada etapa se ajusta a los errores q dejaron las anteriores
    - Lo que reparten entre núcleos es la búsqueda de cortes; las etapas van de a una.
    - xgboost y lightgbm tambien son secuenciales, son mas rapidos por los histogramas
    - Para calcular los gradientes de una etapa hace falta la predicción acumulada hasta la anterior.
    - tenes q esperar q termine un arbol para arrancar el siguiente, como en cualquier boosting
    - "No son bagging: sus árboles no son independientes, cada uno corrige al previo."
    - el paralelismo es a nivel de features y splits, no entre arboles
    - Las mejoras son de ingeniería, y no cambian que el modelo se construye iterativamente, etapa por etapa.
    - van encadenados, sin el residuo del de antes el nuevo no sabe q aprender
    - La dependencia entre rondas sucesivas es propia del boosting y estas bibliotecas la conservan.
    - siguen sumando los arboles en orden, uno x vez
    - XGBoost y LightGBM implementan el mismo algoritmo, en el que cada árbol se ajusta a los residuos del ensamble actual. Por eso las etapas siempre son secuenciales, aunque cada árbol se construya usando varios hilos.
    - creo que no, usan varios cores pero para armar un mismo arbol mas rapido, las etapas no se pueden hacer a la vez porque una depende del resultado de la otra
    - El que puede entrenar todos sus árboles simultáneamente es el random forest. Estas librerías siguen yendo en secuencia, y además agregan histogramas, regularización y manejo de faltantes.
    - por mas optimizados que esten siguen siendo gradient boosting, o sea que el objetivo de cada arbol sale de lo que erraron los de antes y no lo conoces hasta haberlos entrenado
    - No es posible construir una etapa sin haber terminado la precedente, ya que su variable objetivo son los pseudo-residuos que aquélla deja. La aceleración viene de otro lado.
    - lo de paralelo es un poco marketing, se paraleliza la evaluacion de los umbrales en cada nodo pero los arboles se agregan uno despues del otro igual que en el clasico
  incorrectas:
    - texto: son bagging, promedian arboles independientes
      error: los confundiste con bagging
    - texto: "XGBoost y LightGBM no tienen etapas: son variantes de random forest que entrenan cada árbol sobre su propia muestra bootstrap y luego promedian los resultados con igual peso."
      error: los confundiste con bagging
    - texto: no es una diferencia xq el gradient boosting clasico tambien entrena todas las etapas en paralelo
      error: los confundiste con bagging
    - texto: Sus árboles son independientes, pero van de a uno por falta de memoria.
      error: los confundiste con bagging
    - Ningún árbol necesita los residuos del anterior.
    - solo paralelizan los arboles, los cortes van en secuencia
    - Lo que reparten entre núcleos son las etapas; la búsqueda de cortes va de a una.
    - xgboost es secuencial pero lightgbm si hace todas las etapas a la vez
    - Sólo XGBoost entrena sus etapas en paralelo; LightGBM no.
    - Cada árbol necesita los residuos del siguiente.
    - siguen siendo secuenciales, y no pueden paralelizar absolutamente nada
    - Van en secuencia, porque cada árbol nuevo reemplaza al anterior.
    - Los árboles se siguen entrenando en secuencia, igual que en un random forest.
    - creo que van uno tras otro en cpu, pero si tenes una gpu ahi si se entrenan todas las etapas al mismo tiempo porque ya no hace falta esperar los residuos
    - Son secuenciales y además, gracias a la regularización, nunca sobreajustan.
    - No usan árboles sino redes neuronales, que se entrenan por épocas, así que no tiene sentido hablar de etapas en paralelo ni de residuos como en el gradient boosting clásico.
    - entrenan un unico arbol gigante, no hay etapas
    - "Son métodos de stacking: siempre hace falta un metamodelo al final, y eso impide paralelizar."
    - Estas bibliotecas son más lentas que el algoritmo clásico porque prueban todos los umbrales posibles de cada atributo, y eso es lo que les impide repartir el trabajo entre procesadores.
    - usan histogramas y regularizacion explicita
    - Manejan los valores faltantes de forma nativa, sin necesidad de imputarlos antes.
    - son las librerias mas usadas para datos tabulares y suelen ganar competencias
    - no pueden entrenar todas sus etapas en paralelo
    - Hay que ver qué necesita conocer el árbol 50.
    - son rapidos pero no tanto
    - nucleos, etapas, paralelo, gradiente
