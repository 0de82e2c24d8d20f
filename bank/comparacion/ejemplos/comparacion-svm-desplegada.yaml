respuesta:
- correctas:
  - le falta el scaler
  - Recibe datos sin estandarizar.
  - hay q desplegar todo el pipeline, con el escalado
  - Las entradas llegan en otra escala.
  - faltan la media y el desvio del train
  - Sin preprocesamiento, las distancias no tienen sentido.
  - entreno escalado y predice crudo
  - Los datos de producción llegarían sin escalar, en un rango distinto del que aprendió.
  - sin el standardscaler le entran valores crudos y predice cualquier cosa, pero como son numeros no falla
  - El escalador es parte del modelo; si no se lo incluye, los casos nuevos no se transforman igual.
  - aprendio con valores cerca de 0 y ahora le llega un sueldo de 500000
  - La frontera está definida en el espacio estandarizado y las filas nuevas vienen en unidades originales.
  - tenes q aplicar la misma normalizacion q en el entrenamiento y el clasificador solo no la hace
  - Los puntos sin transformar quedan lejísimos de los vectores de soporte, y nada avisa.
  - no es un bug del codigo, es que se olvidaron el preprocesado
  - Espera z-scores y recibe magnitudes reales; hay que guardar también la transformación.
  - se saltea el paso de estandarizacion entonces los features no coinciden con los de train
  - Debe entregarse junto con el estandarizador ajustado, o interpreta mal los números.
  - nadie le resta la media ni divide por el desvio a lo q llega
  - La SVM aprendió con atributos de media 0 y desvío 1. Si se despliega sin el escalador recibe valores crudos, los acepta porque tienen la forma correcta y devuelve predicciones sin sentido.
  - creo que si porque el modelo no sabe que los datos estaban normalizados, vos le pasas los originales y calcula igual, todo mal y en silencio
  - Lo que se evaluó fue el pipeline entero. Al quitarle la preparación, la entrada ya no es comparable con la del entrenamiento; además el clasificador acepta siempre cualquier número.
  - es como entrenar en metros y despues pasarle milimetros, falta la conversion que se hacia antes, por eso se exporta el pipeline completo
  - No hay que reajustar nada en producción, sino aplicar el escalado guardado del entrenamiento; sin él, el kernel compara valores de escalas incompatibles.
  - en produccion los datos vienen como vienen y si no llevas el transformador con sus parametros la svm ve numeros enormes que nunca vio
  incorrectas:
  - le sobra el scaler
  - Recibe datos estandarizados dos veces.
  - texto: faltan la media y el desvio de produccion
    error: propusiste reajustar el escalado en producción
  - entreno crudo y predice escalado
  - Los datos de producción llegarían en la misma escala que aprendió, y eso la confunde.
  - faltan la media y el desvio del test
  - texto: Le llegan datos sin escalar; hay que ajustar un escalador nuevo con los datos de producción.
    error: propusiste reajustar el escalado en producción
  - sin el scaler le entran valores crudos y tira una excepcion
  - Falta el escalado, igual que le haría falta a cualquier árbol de decisión por usar distancias.
  - texto: le falta el preprocesamiento, hay q hacer fit_transform con cada lote nuevo
    error: propusiste reajustar el escalado en producción
  - texto: Cada caso nuevo debe estandarizarse con su propia media.
    error: propusiste reajustar el escalado en producción
  - porque la svm sobreajusta
  - texto: Los datos de producción tienen su propia distribución, así que lo correcto es recalcular la media y el desvío con ellos cada día; usar los del entrenamiento sería una fuga de información.
    error: propusiste reajustar el escalado en producción
  - predice mal porque con el tiempo los datos siempre cambian y el modelo queda viejo, no tiene que ver con el escalado ya que eso queda guardado en los vectores de soporte
  - Estandarizar destruye información de los atributos, por lo que una SVM entrenada así nunca rinde bien con datos reales; convenía entrenarla con los valores originales.
  - falta el conjunto de prueba para poder predecir
  - Sin los folds de validación no puede clasificar.
  - al desplegarla se pierden C y gamma
  - Necesita las etiquetas de los casos nuevos.
  - La SVM maximiza el margen entre las clases.
  - en produccion conviene monitorear la metrica
  - Estandarizar es restar la media y dividir por el desvío.
  - puede predecir muy mal sin dar error si se despliega solo el clasificador
  - Un ingreso típico valía 0,3.
  - produccion es distinto y pueden pasar cosas
  - svm deploy kernel produccion error
  - Con un gamma alto memoriza el entrenamiento, y eso recién se nota cuando se la pone en uso.
  - El clasificador estandariza solo los datos nuevos, pero lo hace más lento y por eso se equivoca.
  - texto: le llegan valores crudos, entonces hay q calcular media y desvio de nuevo con lo que entra
    error: propusiste reajustar el escalado en producción
  - Los datos de producción deben llegar sin escalar, y el problema es que el pipeline los estandariza.
  - falta el escalador, aunque solo afecta al tiempo de respuesta y no a las clases que predice
  - Al exportar el clasificador se borran los vectores de soporte y queda prediciendo al azar.
  - una svm siempre necesita reentrenarse con cada caso nuevo antes de poder clasificarlo bien
  - la SVM sobreajusta.
  - hay que reajustar el escalador en producción.
  - en producción hay más datos.
- correctas:
  - le faltaría el scaler y le llegan valores en otra escala.
  - aprendio con media 0 y desvio 1 y ahora recibe datos crudos; como son numeros no tira excepcion
  - Las distancias del kernel quedan totalmente distintas sin estandarizar. Hay que guardar el pipeline entero.
  - La frontera está definida en unidades estandarizadas y un ingreso de 500000 cae en cualquier lado.
  - no se aplica el mismo preprocesamiento que en el entrenamiento.
  - las columnas son las mismas asi que corre, pero vienen sin escalar
  incorrectas:
  - las SVM sobreajustan mucho.
  - en producción los datos cambian con el tiempo
  - faltarían los vectores de soporte.
  - falla en silencio
  - Recibiría datos escalados, distintos de los crudos que aprendió.
  - Recibiría datos sin escalar; hay que ajustar un escalador nuevo con cada dato de producción.
- correctas:
  - le llegan datos sin escalar.
  - El modelo espera entradas estandarizadas y recibiría valores crudos; debe desplegarse junto con el escalador.
  - aprendió con números chiquitos y de golpe le llegan en las unidades originales, y contesta cualquier cosa.
  - La cantidad de columnas es la misma, así que no salta ninguna excepción, pero los valores están en otra escala y caen lejísimos de los vectores de soporte. Por eso se guarda el pipeline entero.
  - El clasificador no trae el escalado adentro, y sin él las entradas no son comparables con las del entrenamiento.
  - "training-serving skew: falta el StandardScaler en inference."
  - falta el scaler y le entran los datos crudso
  incorrectas:
  - una SVM necesita reentrenarse con cada dato nuevo para recalcular su margen, y al desplegarla sola pierde los vectores de soporte.
  - En producción muchas cosas pueden salir mal sin avisar.
  - recibiría datos sin escalar. Lo correcto es ajustar un escalador nuevo con cada caso que llega.
  - Le llegan datos sin escalar; hay que desplegar el pipeline completo, es decir el clasificador con el conjunto de prueba.
- correctas:
  - le llegan datos crudos y fue entrenada con escalados
  - falta el scaler, hay que guardar todo el pipeline
  - las entradas tienen la misma forma así que no falla, pero están en otra escala
  - espera valores entre -3 y 3 y le entra un sueldo de 900000, predice cualquier cosa
  - El preprocesamiento es parte del modelo. Sin aplicar la misma media y desvío las distancias no tienen sentido.
  incorrectas:
  - las SVM suelen sobreajustar
  - recibiría datos estandarizados cuando aprendió con datos crudos
  - llegan sin escalar, así que hay que ajustar un escalador nuevo con cada lote de producción
  - con el tiempo la población cambia y el clasificador queda desactualizado aunque la escala sea la correcta
