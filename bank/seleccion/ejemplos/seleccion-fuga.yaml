respuesta:
  correctas:
    - fuga de validación, estimación optimista, seleccionar en cada fold
    - Leakage por elegir con todo; infla el score; pipeline.
    - el selector vio la validacion, da demasiado bien, meterlo en la cv
    - Fuga de etiquetas; subestima el error; elegir solo con train.
    - data leakage, accuracy inflado, seleccion dentro del pipeline
    - Hay fuga porque la selección usó las etiquetas de validación. El resultado es optimista. Se corrige seleccionando dentro de cada fold.
    - se filtra info de validacion al elegir las columnas, parece que anda mejor de lo que anda, hay q elegirlas en cada vuelta solo con train
    - Las filas que validan ya influyeron en la elección; se sobreestima el desempeño; el selector debe ir en un pipeline.
    - es trampa xq miraste el y de todos, el error da mas bajo que el real, primero partis y despues seleccionas en cada fold
    - Los folds quedan contaminados, la métrica sale demasiado alta y se arregla repitiendo la selección con el entrenamiento de cada partición.
    - "fuga de datos: la cv da un sesgo optimista. solucion: selectkbest adentro del pipeline"
    - Hay que calcular las correlaciones dentro de cada fold; si no, se cuelan las etiquetas de validación y el acierto se exagera.
    - la validacion ya no es independiente pq opino en la seleccion, te da una performance irreal de buena, rehacer el filtro por fold
    - "Problema: fuga de información. Efecto: error subestimado. Corrección: ajustar el selector únicamente con los folds de entrenamiento."
    - eligio espiando los datos de evaluacion, hasta con ruido da 87%, se arregla poniendo la seleccion adentro de la validacion cruzada
    - El filtro vio las respuestas de validación, por lo que el modelo aparenta generalizar mejor; va dentro del pipeline.
    - hay leak del target hacia la seleccion, sobreestimas el accuracy, hace feature selection en cada split con su train
    - "No es un problema del clasificador sino una fuga en la selección: infla la validación, y se evita reseleccionando en cada iteración."
    - Los veinte atributos se eligieron conociendo también las etiquetas de las filas que después validan, así que hay fuga. La validación cruzada informa un error menor que el verdadero. Se corrige con un pipeline que seleccione de nuevo en cada fold.
    - creo q el tema es que usaste todos los datos para elegir incluso los de validacion, entonces el numero te sale re lindo pero en produccion cae, lo que hay que hacer es elegir las variables adentro de cada fold
    - Algunas columnas se correlacionan por azar con la etiqueta también en validación, y el selector las aprovecha. Eso produce una estimación engañosamente buena. Seleccionar es parte del ajuste y siempre se hace sin el fold reservado.
    - los datos de validacion dejan de ser nuevos porque participaron de la seleccion, el modelo parece mas preciso de lo que es, y para evitarlo dividis primero y calculas el top 20 solo con el entrenamiento de cada vuelta
    - Es un caso de data leakage, con resultados optimistas que no se sostienen con datos nuevos. El selector tiene que reentrenarse en cada fold; además, si se ajustan hiperparámetros, conviene validación anidada.
    - seleccion antes del split = fuga, metricas infladas, va todo en un pipeline
    - La selección se hizo fuera de la validación y conoce sus etiquetas; el rendimiento queda sobrevalorado; hay que hacerla adentro.
  parciales:
    - texto: hay fuga de datos
      ideas: [1]
    - texto: La selección ya usó las etiquetas de las filas que después validan.
      ideas: [1]
    - texto: el resultado sale mejor que el real
      ideas: [2]
    - texto: Hay que seleccionar dentro de cada fold, con un pipeline.
      ideas: [3]
    - texto: hay leakage porque el selector vio todas las filas, y la validacion cruzada da un accuracy inflado
      ideas: [1, 2]
    - texto: Las etiquetas de validación influyeron en la elección de los atributos, así que el error estimado es menor que el que habrá con datos nuevos.
      ideas: [1, 2]
    - texto: se filtra informacion de validacion, se corrige eligiendo las variables solo con el train de cada fold
      ideas: [1, 3]
    - texto: La estimación resulta optimista; se arregla metiendo el selector en el pipeline.
      ideas: [2, 3]
  incorrectas:
    - texto: fuga de validación, estimación pesimista, seleccionar en cada fold
      error: invertiste el efecto de la fuga
    - texto: Hay fuga porque la selección usó las etiquetas de validación. El error sale más alto que el real. Se corrige seleccionando dentro de cada fold.
      error: invertiste el efecto de la fuga
    - texto: se filtra info de validacion al elegir las columnas, parece que anda peor de lo que anda, hay q usar un pipeline
      error: invertiste el efecto de la fuga
    - texto: Leakage por elegir con todo; infla el score; usar más folds.
      error: propusiste un arreglo que deja la fuga
    - texto: Las filas que validan ya influyeron en la elección y se sobreestima el desempeño; se corrige eligiendo menos atributos o usando información mutua en vez de correlación.
      error: propusiste un arreglo que deja la fuga
    - texto: hay fuga y da optimista, se arregla seleccionando con todas las filas y separando un test despues de eso
      error: propusiste un arreglo que deja la fuga
    - texto: Hay fuga y la métrica sale demasiado alta; hay que repetir la selección en cada fold usando solo los datos de validación.
      error: propusiste un arreglo que deja la fuga
    - texto: El problema es que la correlación solo mide relaciones lineales, así que se pierden atributos útiles y el modelo subajusta. Se corrige usando un wrapper, que evalúa los atributos en conjunto.
      error: culpaste a otra cosa
    - texto: los 20 pueden estar muy correlacionados entre si, hay multicolinealidad y los coeficientes quedan inestables, se corrige con ridge o pca
      error: culpaste a otra cosa
    - texto: son demasiados atributos, sobreajusta, hay que regularizar
      error: culpaste a otra cosa
    - No hay fuga, porque el clasificador nunca ve el fold de validación; la estimación es honesta y no hay nada que corregir.
    - hay fuga porque el clasificador entrena con las filas de validacion, da optimista, y se arregla mezclando bien los datos antes de partir
    - Fuga de etiquetas; sobreestima el error; elegir solo con train.
    - Hay fuga y el resultado es optimista; se corrige seleccionando en cada fold, lo que además sube el accuracy estimado.
    - La validación cruzada parte los datos en k folds y promedia el error de cada uno de ellos.
    - elegir por correlacion es un filtro, es barato y mira de a un atributo por vez
    - Con veinte atributos el modelo es más fácil de interpretar.
    - esta mal hecho, afecta el resultado y hay que hacerlo bien
    - correlacion folds etiqueta sesgo filas
