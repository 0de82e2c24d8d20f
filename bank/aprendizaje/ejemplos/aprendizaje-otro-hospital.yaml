respuesta:
- correctas:
  - Los datos vienen de otra distribución.
  - cambia la poblacion
  - distribution shift
  - Se rompe el supuesto de idéntica distribución.
  - el test de adultos no representa a los chicos
  - p_data es distinta en el pediatrico
  - hay cambio de dominio
  - El error de prueba solo estima el desempeño en datos de la misma distribución, y los niños son otra.
  - los nenes tienen otras caracteristicas y enfermedades q los adultos, el modelo nunca vio casos asi
  - La muestra de prueba no es representativa de la población en la que se lo va a usar.
  - no son iid con los de train y test, asi q la garantia no vale
  - "No es sobreajuste: cambió la distribución entre la evaluación y el uso."
  - los pacientes pediatricos estan fuera de distribucion, el modelo esta extrapolando
  - La relación entre síntomas y diagnóstico puede ser diferente en chicos que en adultos.
  - creo q si xq se entreno y evaluo con un tipo de pacientes y se usa con otro
  - El error de generalización se define respecto de una distribución; en otra puede ser mucho mayor.
  - hay dataset shift, edad peso y valores normales se distribuyen distinto
  - Generaliza bien a adultos, pero los niños no provienen del mismo proceso generador.
  - el test solo vale para gente parecida a la del test, y los pibes no lo son
  - Todo el planteo supone que los datos de prueba y los de uso salen de la misma distribución. Un hospital pediátrico atiende a otra población, así que hay que volver a medir allí.
  - un pulso que en un adulto es alarmante en un bebe es normal, los datos son muy distintos y lo que mediste en el otro hospital no te dice como va a andar
  - Por bueno que sea el conjunto de prueba, solo informa sobre la población de la que fue muestreado. Al pasar a niños cambian P(x) y posiblemente también P(y | x).
  - el modelo aprendio patrones de gente grande y ademas lo testeaste con gente grande, los chicos son otro universo, hay drift y el error puede subir un monton
  - La estimación del error es válida siempre que los casos nuevos se parezcan estadísticamente a los evaluados, y eso no se cumple cuando se cambia de adultos a menores.
  - es un tema de sesgo de muestreo, en los datos no habia ningun chico asi que no reflejan a los pacientes con los que despues lo vas a usar
  - son poblaciones distintas
  - "Covariate shift: otros pacientes."
  incorrectas:
  - texto: El modelo sobreajustó.
    error: culpaste al sobreajuste
  - texto: hizo overfitting, memorizo los pacientes de train
    error: culpaste al sobreajuste
  - texto: "Es sobreajuste: no cambió la distribución entre la evaluación y el uso."
    error: culpaste al sobreajuste
  - texto: El modelo tiene demasiada capacidad y aprendió el ruido del entrenamiento, por eso falla con cualquier paciente nuevo; con más regularización andaría igual de bien en el pediátrico.
    error: culpaste al sobreajuste
  - Los datos vienen de la misma distribución.
  - el test de adultos representa bien a los chicos
  - no cambia la poblacion, es solo mala suerte
  - El error de prueba vale para cualquier distribución, también la de los niños.
  - son iid con los de train y test, asi q puede fallar
  - Cambia la distribución, y eso se arregla con más datos de adultos.
  - es otra poblacion, asi q siempre va a errar en todos los casos
  - Los niños son distintos, lo que prueba que el error de test estaba mal calculado para adultos.
  - hay un cambio de distribucion entre los hospitales, pero ademas si hubieran hecho validacion cruzada con los adultos lo habrian detectado y el modelo serviria para los dos
  - el conjunto de prueba era muy chico
  - Hubo data leakage entre entrenamiento y prueba.
  - El error de prueba siempre es optimista, porque el modelo se ajusta con esos datos, de modo que en producción empeora mucho aunque los pacientes sean exactamente del mismo tipo.
  - creo que es por underfitting, el modelo es demasiado simple
  - en el pediatrico hay menos pacientes y con menos datos para predecir el modelo se equivoca mas, si fuera un hospital igual de grande andaria igual
  - Es por el error de Bayes, que ningún modelo puede eliminar.
  - El conjunto de prueba no se usa para entrenar.
  - en medicina los falsos negativos suelen ser mas graves
  - Un conjunto de prueba grande da una estimación precisa del error, con un margen que se achica a medida que crece la cantidad de ejemplos.
  - puede errar mucho mas en el pediatrico
  - Un buen resultado en test no garantiza nada.
  - los modelos a veces fallan
  - hospital test generalizacion datos supuesto
  - Porque los parámetros del modelo cambian solos al instalarlo en otro hospital.
  - Por ser un buen conjunto de prueba, informa sobre cualquier población, así que al pasar a niños el error esperado se mantiene igual.
  - texto: el modelo tiene mucha varianza y se aprendio de memoria el conjunto de entrenamiento, los chicos son iguales a los adultos pero no estaban en esa lista
    error: culpaste al sobreajuste
  - La población cambia, y como los niños son más fáciles de diagnosticar, el error de prueba de los adultos es siempre una cota superior.
- correctas:
  - cambia la distribución.
  - los chicos son otra poblacion y el test solo te dice como anda en pacientes parecidos a los de test
  - Hay dataset shift, se rompe el supuesto de que los datos nuevos son i.i.d. con los de evaluación.
  - Los valores normales de peso o frecuencia cardíaca son muy distintos en niños, y el modelo nunca vio ni fue evaluado con casos así.
  - la muestra de adultos no es representativa de los pacientes pediátricos.
  - P(x,y) no es la misma en los dos hospitales
  incorrectas:
  - sobreajustó al conjunto de prueba.
  - en el pediátrico hay menos pacientes
  - El error en producción siempre es mucho mayor que el de prueba, sea donde sea.
  - puede errar mas porque los modelos no son perfectos
  - Los datos vienen de la misma distribución, y el error de prueba solo vale para otra.
  - Es otra distribución, aunque con un test de adultos más grande el problema desaparecería.
