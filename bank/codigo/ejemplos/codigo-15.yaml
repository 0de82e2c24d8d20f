diagnostico:
- correctas:
  - gamma demasiado grande
  - γ muy alto, sobreajusta
  - gamma=100 es excesivo
  - overfitting por el gamma enorme
  - Kernel demasiado angosto.
  - se paso con gamma
  - El valor de gamma es tan alto que la SVM memoriza el entrenamiento.
  - no son los datos, es el gamma q esta por las nubes
  - "Con atributos estandarizados, ese γ es exagerado: el radio de influencia de cada punto es mínimo."
  - puso un gama altisimo y todas las filas quedaron como vectores de soporte
  - El RBF es demasiado local porque gamma está muy por encima de lo razonable.
  - el escalado esta bien, lo malo es el gamma gigante fijado a mano
  - Sobreajuste causado por un gamma elevado, que no se eligió con validación.
  - las campanas del kernel son muy finitas, gamma tendria q ser mucho menor
  - El hiperparámetro γ es desmedido y vuelve la frontera demasiado flexible.
  - "El error está en la configuración del kernel: un gamma tan grande hace que cada ejemplo sólo se parezca a sí mismo, lo que explica el acierto perfecto en entrenamiento y el azar en test."
  - creo que el problema es ese gamma de 100, es una barbaridad para datos escalados y por eso el modelo se aprende los puntos de memoria
  - La SVM está sobreajustada porque se usó un γ altísimo; se ve en la brecha entre train y test, y además en que todas las filas son vectores de soporte.
  - el C esta normal y el pipeline tambien, pero con un gamma asi de grande casi siempre terminas con una islita alrededor de cada dato
  - Ancho de banda del RBF ínfimo, por γ excesivo.
  incorrectas:
  - está bien
  - "No hay error: los datos son puro ruido."
  - texto: gamma demasiado chico
    error: invertiste el efecto de γ
  - texto: El valor de gamma es tan bajo que la SVM memoriza el entrenamiento.
    error: invertiste el efecto de γ
  - texto: Un gamma tan grande suaviza demasiado la frontera y la vuelve casi lineal, por lo que el modelo subajusta y no logra capturar la forma curva que separa a las clases.
    error: invertiste el efecto de γ
  - C demasiado grande
  - Kernel demasiado ancho.
  - γ muy alto, subajusta
  - falta escalar
  - Gamma es excesivo, y además los atributos no están estandarizados.
  - gamma muy grande, por eso quedan muy pocos vectores de soporte
  - El γ es alto pero no influye; el problema es la falta de datos.
  - se paso con gamma y encima el scaler ve el test
  - hay fuga de datos
  - Usa accuracy con clases desbalanceadas.
  - el kernel tendria que ser lineal porque la frontera es una recta
  - creo que el error es que el test sale de otra distribucion, porque si en entrenamiento acierta todo el modelo esta perfecto y lo que falla son los datos de prueba
  - El parámetro C es demasiado chico y deja un margen tan ancho que todas las filas caen adentro; la SVM queda muy regularizada y por eso no aprende nada útil.
  - El kernel RBF permite fronteras no lineales.
  - el escalador esta dentro del pipeline y el split es estratificado
  - hay que mirar la brecha y cuantas filas sostienen la frontera
  - gamma kernel soporte test
  - El gamma es demasiado chico.
  - C es demasiado grande.
- correctas:
  - Gamma altísimo, sobreajusta.
  - El valor de gamma es excesivo para datos estandarizados, y el modelo sobreajusta.
  - Lo configuró para que cada ejemplo cuente solo en un lugarcito mínimo, y se aprende todo de memoria.
  - "Puso un gamma enorme sin validarlo y la SVM memoriza: perfecto en entrenamiento, azar en test y todas las filas como vectores de soporte. El escalado sí está bien hecho."
  - "Los datos no son ruido: el gamma es demasiado alto y hay sobreajuste."
  - Overfitting por gamma=100.
  - gama muy grande, sobreajsuta
  incorrectas:
  - El kernel RBF no sirve para este problema porque solo traza fronteras lineales, así que el modelo subajusta y por eso el test da como tirar una moneda.
  - El test da bastante bajo.
  - El C es demasiado grande y la SVM sobreajusta.
  - El gamma es demasiado grande y sobreajusta. Además falta estandarizar los atributos.
  - El gamma es demasiado chico y la SVM sobreajusta.
- correctas:
  - gamma muy alto
  - "gamma=100 con datos estandarizados es enorme: overfitting."
  - el kernel es demasiado angosto, memoriza el train
  - Sobreajuste por el valor de γ; todos los puntos terminan siendo vectores de soporte.
  - Puso un gamma exagerado sin validarlo.
  - El radio de influencia de cada ejemplo es diminuto por ese gamma, y el modelo queda con muchísima varianza.
  - No es ruido, es el hiperparámetro gamma que está pasadísimo.
  incorrectas:
  - Falta estandarizar los atributos.
  - El C es muy grande y el margen es duro.
  - está bien, los datos son ruidosos
  - El gamma es demasiado grande y la SVM subajusta.
- correctas:
  - gamma=100 es altísimo, overfitting
  - El gamma está muy alto y memoriza el train
  - creo que puso un gamma exagerado sin validarlo
  - Kernel demasiado angosto por el gamma, tanto que todos los puntos son vectores de soporte
  - No es ruido de los datos. El modelo sobreajusta por el valor enorme de gamma.
  incorrectas:
  - el C es muy grande
  - Sobreajusta porque los atributos entran al kernel sin estandarizar.
impacto:
- correctas:
  - memoriza con islas; no es culpa de los datos
  - influencia muy local, sobreajusta, no vale
  - Memoriza cada punto. Conclusión falsa.
  - burbujas alrededor de cada dato, señal si hay
  - se aprende el train de memoria, no es ruido
  - Cada punto influye sólo en su entorno y la SVM memoriza; el test bajo es culpa de gamma y no de los datos.
  - arma una islita por ejemplo y lo nuevo cae afuera de todas, con menos gamma andaria bien
  - "La conclusión no se sostiene: el modelo no aprendió el patrón, sólo recuerda las filas de entrenamiento."
  - el kernel da casi cero entre puntos distintos asi q no generaliza, no se puede decir q sea ruido
  - "Todas las filas son vectores de soporte con un alcance mínimo: es overfitting, y lo que concluye es erróneo."
  - no aprendio todo lo que se podia, memorizo, los datos si tienen estructura
  - La frontera se pega a cada ejemplo y fuera de ellos responde una sola clase. Falla el modelo, no el dataset.
  - se equivoca, cada vector de soporte solo cubre su vecindad y por eso train da perfecto y test azar
  - El radio de influencia es tan chico que funciona como una tabla de memoria; no prueba que falte señal.
  - conclusion invalida, la svm hace overfitting encerrando cada punto por separado
  - "Con ese gamma la similitud cae a cero apenas uno se aleja de un ejemplo, así que la SVM acierta el entrenamiento punto por punto y no sabe qué hacer con el resto. Los datos tienen señal: la conclusión no vale."
  - lo que pasa es que cada grano de train tiene su campanita re angosta y los de test no caen en ninguna, entonces tira cualquier cosa, pero eso es por el hiperparametro y no porque sean ruido
  - No vale culpar a los datos. El acierto perfecto es memorización de entornos diminutos, y además con un γ razonable el resultado en test subiría mucho.
  - creo que no tiene razon, el modelo calca los ejemplos que vio en vez de sacar una regla general, que le vaya mal afuera no significa que no haya nada para aprender
  - Decisión puramente local que memoriza; atribuirlo al ruido es incorrecto.
  - sobreajusta punto por punto, no vale
  - Memorizó; los datos no son ruido.
  parciales:
  - texto: cada punto influye solo en su entorno y memoriza
    ideas: [1]
  - texto: La frontera forma islas alrededor de cada fila de entrenamiento y no generaliza.
    ideas: [1]
  - texto: el kernel es tan angosto q la svm se aprende los ejemplos de memoria
    ideas: [1]
  - texto: la conclusión no vale
    ideas: [2]
  - texto: "No se sostiene: los datos no son puro ruido, tienen señal aprovechable."
    ideas: [2]
  - texto: es falso, la culpa no es de los datos
    ideas: [2]
  incorrectas:
  - texto: la conclusión vale
    error: diste por buena la conclusión
  - texto: Con train perfecto ya aprendió todo, así que el test bajo se debe al ruido.
    error: diste por buena la conclusión
  - texto: La SVM separó sin errores el entrenamiento, lo que prueba que extrajo toda la información disponible. Si en test queda al nivel del azar es porque las etiquetas no dependen de los atributos.
    error: diste por buena la conclusión
  - texto: memoriza con islas porque los datos son puro ruido, tiene razon
    error: diste por buena la conclusión
  - Cada punto influye en todo el espacio y la SVM subajusta; no es culpa de los datos.
  - frontera demasiado suave, no vale
  - Memoriza y la conclusión no vale; con un gamma mayor generalizaría.
  - arma islas y no es culpa de los datos, se nota en que hay poquitos vectores de soporte
  - El atributo de escala grande domina las distancias; la señal sí está en los datos.
  - hay fuga y el test es optimista
  - Tiene mucho sesgo y poca varianza, por eso falla en test.
  - que todas las filas sean vectores de soporte es bueno porque quiere decir que usa toda la informacion, asi que el modelo es lo mas robusto que se puede conseguir
  - no vale xq C es enorme y no tolera errores
  - Los vectores de soporte son las filas con multiplicador distinto de cero.
  - el test tiene la cuarta parte de las filas
  - gamma afecta a la frontera
  - La frontera es casi una recta y no alcanza a separar las clases, así que falla el modelo y no el dataset.
  - el kernel da casi uno entre todos los puntos asi q los ve iguales, no se puede decir q sea ruido
  - Todas las filas son vectores de soporte, lo que prueba que no existe ningún patrón y que la conclusión es correcta.
  - arma una islita por ejemplo pero con menos gamma andaria igual de mal, porque los datos no tienen ninguna estructura
  - La frontera queda casi recta y subajusta.
  - Los datos son puro ruido.
  - Forma islas y memoriza. Hay fuga.
- correctas:
  - Memoriza con islas; conclusión falsa.
  - "El kernel es tan angosto que cada observación solo influye en su vecindad; el modelo memoriza. La conclusión es inválida: falla el hiperparámetro."
  - Arma una burbujita alrededor de cada ejemplo y con los nuevos no sabe qué hacer. Está mal echarle la culpa a los datos.
  - Las campanas son tan finitas que cada punto se cubre solo a sí mismo, y uno de test cae lejos de todos y sale cualquier cosa, así que no se puede concluir que sea ruido. Por eso todos son vectores de soporte.
  - "No es ruido, la conclusión no vale: cada punto influye muy cerca y la SVM memoriza el entrenamiento."
  - K(x, x') ≈ 0 salvo x = x', puro overfitting; la conclusión no vale.
  - cada pto hace su isla y memorisa, la conclusion esta mal
  parciales:
  - texto: Con ese gamma la similitud cae a cero apenas te alejás de un punto, así que cada fila se vuelve vector de soporte y la frontera queda hecha de islas diminutas alrededor de cada una.
    ideas: [1]
  - texto: "La conclusión no vale: no es culpa de los datos."
    ideas: [2]
  - texto: La SVM memoriza cada punto; de la conclusión no estoy seguro.
    ideas: [1]
  incorrectas:
  - Un entrenamiento perfecto demuestra que la SVM extrajo toda la señal disponible, de modo que lo que falla en test es error irreducible y la conclusión es correcta.
  - El kernel mide la similitud entre pares de puntos.
  - "Los datos forman islas y la SVM generaliza. La conclusión vale: es culpa de los datos."
  - Cada punto influye solo en su entorno y memoriza; la conclusión no vale. Es un caso típico de sesgo alto.
  - "Cada punto influye hasta muy lejos y la frontera forma islas: memoriza. La conclusión no vale."
- correctas:
  - islas alrededor de cada punto, memoriza; no vale
  - El kernel cae a cero enseguida, así que un punto nuevo no se parece a ninguno y sale al azar. El problema es del modelo, no de los datos.
  - cada ejemplo es su propio vector de soporte, train perfecto y test moneda. la conclusion es falsa, con otro gamma aprende
  - La frontera son burbujitas pegadas al entrenamiento. Eso es sobreajuste y no prueba que los datos sean ruido.
  - Se aprendió las filas de memoria porque cada una solo influye sobre sí misma. Conclusión inválida.
  - "La matriz del kernel queda casi la identidad: ajusta todo y no generaliza nada. No se sostiene, señal hay."
  parciales:
  - texto: No vale, los datos no son puro ruido.
    ideas: [2]
  - texto: Cada punto solo influye muy cerca y la frontera forma islitas.
    ideas: [1]
  incorrectas:
  - El atributo de escala grande domina el kernel, no vale.
  - Si en train da 1 ya aprendió todo, lo que falta es error irreducible.
  - "Cada punto influye muy lejos y la frontera queda casi recta. La conclusión no vale: no es culpa de los datos."
  - "La frontera forma islas y la SVM memoriza, pero la conclusión vale: es culpa de los datos."
- correctas:
  - arma una burbuja alrededor de cada punto y memoriza, la conclusión es falsa
  - Cada dato tiene un alcance mínimo y no generaliza, el problema es el modelo y no los datos
  - creo que se aprende el train de memoria, así que no se puede decir que sea ruido
  - Un punto nuevo no queda cerca de ninguna campana y sale como moneda. No vale culpar a los datos
  - La frontera se pega a cada ejemplo. Por eso train perfecto y test malo. La conclusión no vale, con otro gamma andaría.
  parciales:
  - texto: cada punto influye solo muy cerca y la svm memoriza
    ideas: [1]
  incorrectas:
  - Cada punto influye hasta muy lejos y la frontera queda casi recta. La conclusión no vale.
  - La SVM forma islas y memoriza, así que queda demostrado que los datos son puro ruido.
  - Tiene tantos vectores de soporte que el sesgo es alto y no aprende el entrenamiento; no vale.
correccion:
- correctas:
  - bajar gamma
  - gamma="scale"
  - SVC(kernel="rbf", C=1, gamma=0.1)
  - elegir γ por validación cruzada
  - un gamma mucho mas chico
  - GridSearchCV sobre C y gamma
  - dejar el gamma por defecto
  - Reducir gamma para que cada punto influya más lejos y la frontera sea más suave.
  - probar gammas en escala logaritmica con cv en train y quedarme con el mejor
  - Disminuir γ a un valor cercano a 1 sobre la cantidad de atributos.
  - sacaria el gamma=100 y pondria auto o 0.25
  - Ajustar gamma junto con C usando validación, y medir en test sólo al final.
  - no hay q cambiar los datos, hay q achicar el gama
  - Ensanchar el kernel, es decir, usar un γ menor.
  - tunear gamma con kfold en vez de fijarlo tan alto a mano
  - Haría una búsqueda en grilla de gamma y C con validación cruzada sobre el entrenamiento, incluyendo valores mucho menores que el actual, y recién después evaluaría el elegido en el test.
  - creo que con bajarle el gamma un par de ordenes de magnitud ya deja de memorizar, train va a dar un poco menos pero test sube un monton
  - Usaría un γ moderado, como el que trae scikit-learn, y además comprobaría que se achiquen la brecha entre entrenamiento y test y la cantidad de vectores de soporte.
  - el pipeline lo dejo igual, solo cambio el gamma por uno bajo y si quiero afinar lo busco siempre con un conjunto de validacion aparte
  - Decrementar γ hasta que mejore la validación.
  - svm = SVC(kernel="rbf", C=1, gamma="scale")
  - svm = SVC(kernel="rbf", C=2, gamma="scale")
  incorrectas:
  - no hace falta
  - texto: subir gamma
    error: dejaste un γ grande
  - texto: SVC(kernel="rbf", C=1, gamma=1000)
    error: dejaste un γ grande
  - texto: Aumentaría gamma para que el kernel abarque más puntos y la frontera se suavice; así la SVM deja de memorizar el entrenamiento y el acierto en test mejora.
    error: dejaste un γ grande
  - texto: dejar gamma en 100 y bajar C
    error: dejaste un γ grande
  - texto: elegir γ con el test
    error: elegiste con el test
  - texto: Probar varios gammas y quedarse con el de mejor accuracy en test.
    error: elegiste con el test
  - elegir gamma por el accuracy de entrenamiento
  - Reducir gamma para que cada punto influya menos lejos y la frontera sea más compleja.
  - bajar gamma y sacar el scaler, que es el que hace sobreajustar
  - Usar gamma="scale" y entrenar también con el test.
  - un gamma mas chico, tipo -1
  - estandarizar los atributos
  - subir C
  - Balancear las clases y medir con F1.
  - agregar early stopping
  - yo tiraria estos datos y buscaria otros atributos, porque la svm ya dio todo lo que podia y con puro ruido no hay hiperparametro que te salve
  - Agrandaría el conjunto de test y cambiaría la semilla de la partición, ya que un resultado tan bajo con entrenamiento perfecto sólo puede deberse a un split desafortunado.
  - Borrar a mano la mitad de los vectores de soporte.
  - C controla el costo de violar el margen.
  - el rbf es el kernel por defecto de SVC
  - evitar el overfitting
  - gamma=1000
  - gamma=100
  - gamma=50
  - Elegir gamma con el test.
  - svm = SVC(kernel="rbf", C=1, gamma=100)
  - svm = SVC(kernel="rbf", C=1, gamma=50)
  - svm = SVC(kernel="rbf", C=2, gamma=200)
  - "No hay error: el código está bien. Estandariza dentro del pipeline y elige C y gamma con validación cruzada."
  - "Los valores por defecto pueden favorecer a uno: hay que ajustar cada modelo con validación cruzada."
- correctas:
  - Bajar gamma, eligiéndolo por validación.
  - Reducir gamma y seleccionarlo junto con C mediante validación cruzada.
  - Haría que cada ejemplo cuente hasta más lejos, probando varios valores con datos apartados.
  - Arrancaría con el gamma por defecto, que es mucho más chico, y después haría una grilla logarítmica de C y gamma con validación cruzada, sin tocar el test hasta el final.
  - No hay que cambiar los datos, sino usar un gamma mucho menor.
  - SVC(gamma="scale") o GridSearchCV sobre C y gamma.
  - bajar el gama y buscarlo con cv
  incorrectas:
  - Subiría C a un valor muy grande para que la SVM castigue más los errores, dejando gamma como está, porque así aprende mejor los casos del test.
  - Probaría otra cosa hasta que ande mejor.
  - Bajar C, y dejar gamma sin cambiar.
  - Bajar gamma y elegirlo con C por validación cruzada. Un gamma menor hace la frontera más irregular.
  - Subir gamma y elegirlo junto con C por validación cruzada.
- correctas:
  - SVC(kernel="rbf", C=1, gamma="scale")
  - GridSearchCV sobre gamma y C en escala logarítmica, solo con train.
  - probar gamma 0.1 o por ahi y elegir con cv
  - Un kernel más ancho, o sea un γ mucho menor.
  - Achicaría gamma hasta que validación y entrenamiento se acerquen, eligiéndolo por validación cruzada.
  incorrectas:
  - Agregar un StandardScaler.
  - subir C a 100
  - Limpiar el ruido de los datos.
  - Subir gamma, por ejemplo gamma=1000, y elegirlo junto con C por validación cruzada.
  - Bajar gamma y elegirlo junto con C mirando el accuracy del test.
- correctas:
  - bajar gamma y buscarlo con validación cruzada
  - poner gamma="scale"
  - creo que haría un grid search de C y gamma con valores más chicos
  - gamma=0.1 por ejemplo, así la frontera sale más suave
  - Achico bastante el gamma. Pruebo varios con CV en train. Después miro el test.
  incorrectas:
  - conseguir datos con menos ruido
  - Bajar gamma, eligiendo el que dé mejor accuracy en el test.
  - Dejar gamma y subir C para que regularice más.
