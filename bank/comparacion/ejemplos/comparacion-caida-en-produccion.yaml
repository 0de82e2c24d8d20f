respuesta:
- correctas:
  - data drift, reentrenar con datos nuevos
  - Cambió la distribución; reentreno con datos recientes.
  - concept drift. reentreno con lo ultimo
  - "Los datos cambiaron: reajustar con los actuales."
  - deriva de datos, actualizo con casos nuevos
  - Modelo desactualizado; entrenarlo con información reciente.
  - dataset shift, retrain con data fresca
  - Los datos de hoy ya no se parecen a los del entrenamiento, así que lo reentreno con datos nuevos.
  - cambio la distribucion de los datos con el tiempo, hay q volver a entrenar con datos mas recientes
  - Lo más probable es un drift. Reentreno con los últimos meses y sigo monitoreando.
  - no es overfitting, es que el mundo cambio. junto datos actuales y entreno de nuevo
  - Los clientes se comportan distinto que hace un año; etiqueto casos recientes y reajusto el pipeline.
  - el modelo quedo viejo xq la poblacion es otra, lo reentrenaria con datos actualizados
  - Reentrenaría con datos de este año, porque se corrió la distribución de entrada.
  - la inflacion movio los precios y ya no son como en train, toca reentrenar con valores de ahora
  - Cambió la relación entre los atributos y la etiqueta. Hay que reentrenar periódicamente con lo nuevo.
  - hubo covariate shift, vuelvo a fitear con una ventana reciente
  - El contexto evolucionó y los patrones aprendidos quedaron obsoletos; recolecto ejemplos nuevos y rehago el ajuste.
  - cambiaron los datos q llegan, lo reentreno con esos
  - La prueba solo garantiza el desempeño con datos de la misma distribución, y en un año eso dejó de cumplirse. Conseguiría datos etiquetados recientes, reentrenaría y volvería a evaluar.
  - creo que no es fuga porque al principio andaba bien, lo q paso es que la realidad fue cambiando, asi q lo vuelvo a entrenar con lo que se junto en produccion
  - Seguramente se modificó la forma de medir o el tipo de usuarios. Comparo las distribuciones para confirmarlo y actualizo el modelo con datos del último período; además dejo un monitoreo.
  - el modelo es el mismo pero los datos no, siempre pasa que con el tiempo varian las tendencias, entonces hay que darle ejemplos nuevos para que aprenda de vuelta
  - "Se trata de un desplazamiento de la distribución: P(x, y) ya no es la del entrenamiento. La solución es correr otra vez el pipeline guardado sobre una muestra actual."
  - pasó un año y la gente compra otras cosas, lo que aprendio ya no aplica. agrego los registros recientes al entrenamiento y lo entreno otra vez
  parciales:
  - texto: data drift
    ideas: [1]
  - texto: Cambió la distribución de los datos.
    ideas: [1]
  - texto: los datos de ahora ya no se parecen a los de entrenamiento
    ideas: [1]
  - texto: La causa más probable es que los clientes y el contexto hayan cambiado durante el año, porque el código es el mismo.
    ideas: [1]
  - texto: reentrenar con datos nuevos
    ideas: [2]
  - texto: Lo vuelvo a entrenar con los casos más recientes.
    ideas: [2]
  - texto: junto datos de los ultimos meses, los etiqueto y reajusto el pipeline
    ideas: [2]
  - texto: Actualizaría el modelo con información actual y lo evaluaría otra vez.
    ideas: [2]
  incorrectas:
  - texto: data drift, reentrenar con los datos originales
    error: reentrenaste con los datos de antes
  - texto: Cambió la distribución; reentreno con los mismos datos de antes.
    error: reentrenaste con los datos de antes
  - La distribución no cambió; reentreno con datos recientes.
  - texto: es overfitting, no es que el mundo cambio. regularizo y entreno de nuevo
    error: culpaste al ajuste original
  - texto: Lo más probable es una fuga de datos. Reentreno con los últimos meses.
    error: culpaste al ajuste original
  - cambio el codigo con el tiempo, hay q volver a entrenar con datos mas recientes
  - Los datos cambiaron, pero no hace falta reentrenar porque el modelo se adapta solo.
  - hubo drift, reentreno con datos nuevos y asi ya nunca mas vuelve a caer
  - texto: Cambió la distribución y además el test estaba contaminado; reentreno con datos recientes.
    error: culpaste al ajuste original
  - texto: "El modelo estaba sobreajustado desde el principio: memorizó el entrenamiento y por eso no generaliza en producción. Lo reemplazaría por uno más simple, con más regularización."
    error: culpaste al ajuste original
  - los pesos del modelo se van degradando con el uso, cuantas mas predicciones hace mas se gasta, asi que hay que reiniciarlo y cargar de nuevo el archivo original
  - texto: Como el desempeño bajó, vuelvo a correr la búsqueda de hiperparámetros sobre el dataset de hace un año, con otra semilla y más folds, hasta recuperar el 0,85.
    error: reentrenaste con los datos de antes
  - es subajuste, uso un modelo mas complejo
  - F1 es la media armónica entre precisión y recall.
  - la prueba se usa una sola vez, al final, para estimar el error
  - El modelo es el mismo que hace un año y ahora rinde peor.
  - algo anda mal, habria que revisarlo
  - Es azar de la muestra, no hago nada.
  - produccion f1 tiempo codigo causa
  - Sobreajustó; lo reentreno.
  - Hubo fuga; uso un pipeline.
- correctas:
  - Los casos de hoy ya no se parecen a los del entrenamiento. Junto datos actuales y lo vuelvo a ajustar.
  - concept drift; reentreno periodicamente y monitoreo
  - "No es sobreajuste porque al principio andaba bien: cambió el mundo, los clientes se comportan distinto. Hay que actualizar el modelo con lo de los últimos meses."
  - cambio la poblacion, lo entreno de nuevo con data reciente
  - Distribution shift. Etiquetar ejemplos frescos y reentrenar.
  parciales:
  - texto: Cambió la distribución de los datos con el tiempo.
    ideas: [1]
  incorrectas:
  - Sobreajuste, le agrego regularización.
  - hubo fuga de datos, rehago el split
  - Los pesos del modelo se van desgastando con el uso, así que lo vuelvo a cargar desde la copia original.
  - Cambió la distribución de los datos. Lo reentreno con los mismos datos originales.
  - No cambió la distribución, el modelo sobreajustó. Lo reentreno con datos recientes.
- correctas:
  - Deriva de datos; reentrenar.
  - Lo más probable es un cambio en la distribución de los datos. Reentrenaría con datos actuales y monitorearía.
  - El mundo cambió y los casos de ahora ya no son como los de antes. Le vuelvo a enseñar con ejemplos nuevos.
  - Si anduvo bien meses no era fuga ni sobreajuste; se fueron corriendo los clientes, los precios, lo que sea. Juntaría datos etiquetados recientes y lo ajustaría de nuevo. Conviene dejar una alerta para enterarse antes.
  - "No es sobreajuste: cambió la población. Hay que reentrenar con lo último."
  - Data drift o concept drift; retraining con datos frescos.
  - cambio la distribusion, reentreno con datos nuevso
  parciales:
  - texto: Lo reentrenaría con datos recientes.
    ideas: [2]
  - texto: "La causa más probable es que haya cambiado la distribución: los casos que llegan hoy, o su relación con la etiqueta, ya no son los de hace un año, y el modelo sigue aplicando lo que valía entonces."
    ideas: [1]
  - texto: Es drift. Qué se hace no me acuerdo.
    ideas: [1]
  incorrectas:
  - El modelo se fue sobreajustando con el uso, porque cada predicción desgasta sus pesos; lo soluciono regularizando más y reentrenando con los mismos datos originales.
  - El modelo empeoró con el tiempo y habría que revisarlo.
  - Cambió la distribución de los datos. Lo reentreno con los datos originales.
  - Cambió la distribución y reentreno con datos recientes. Una validación cruzada con más folds lo habría evitado.
  - Hubo deriva, o sea fuga de la prueba al entrenamiento; reentreno con datos recientes.
- correctas:
  - data drift, hay que reentrenar con datos nuevos
  - Los datos de ahora ya no se parecen a los de entrenamiento; actualizo el modelo con casos actuales
  - Creo que cambió la población con el tiempo, volvería a entrenar con lo último y a monitorear
  - Por ejemplo los clientes cambiaron de hábitos y el modelo quedó viejo, así que lo reajusto con el último año
  - Seguramente hubo deriva en la distribución. Junto etiquetas recientes. Entreno de nuevo.
  parciales:
  - texto: Lo más probable es un drift en los datos
    ideas: [1]
  incorrectas:
  - Cambió la distribución, así que lo reentreno con los mismos datos originales
  - El modelo se fue sobreajustando con el uso; lo reentreno con datos recientes
  - Hubo fuga en la prueba y el 0,85 era optimista; rehago la partición y reentreno
