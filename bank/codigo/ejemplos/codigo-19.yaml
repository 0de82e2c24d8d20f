diagnostico:
- correctas:
  - está bien
  - ninguno
  - No hay ningún error.
  - todo en orden
  - nada, el bosque no necesita escalar
  - correcto, sin problemas
  - esta bien, oob y test coinciden
  - "No hay error: los árboles no dependen de la escala y se mide con datos no vistos."
  - el 1.00 en train es normal en un random forest, no hay nada mal
  - El código es correcto; usar árboles completos es lo habitual en un bosque.
  - no veo fallas, la conclusion se apoya en el test y no en el entrenamiento
  - Está bien. Las escalas distintas parecen un problema, pero los cortes sólo usan el orden.
  - ta ok, split estratificado, clases parejas y sin fuga
  - "Sin errores: 300 árboles no sobreajustan por ser muchos."
  - para mi no tiene nada malo, evalua con oob y con test y dan parecido
  - No encuentro errores. Hay tres cosas que lo parecen, las unidades dispares, la profundidad ilimitada y el acierto perfecto en entrenamiento, pero todas son normales en un bosque.
  - pense que faltaba el scaler por ese desvio gigante pero son arboles y les da igual, asi que creo que esta todo bien
  - "El procedimiento es válido: separa el test antes de ajustar, no elige nada con él y además lo contrasta con la estimación fuera de bolsa, que da casi lo mismo."
  - no hay nada que marcar, un bosque sin podar casi siempre acierta todo el train y lo que importa es el test, que esta bien medido
  - Bien hecho, cero errores.
  - no hay error
  - no veo ningún error
  - todo ok
  incorrectas:
  - está mal
  - texto: falta escalar
    error: viste un error donde no lo había
  - texto: Los atributos tienen escalas muy distintas y no se estandarizaron.
    error: viste un error donde no lo había
  - texto: sobreajusta, train da 1.00
    error: viste un error donde no lo había
  - texto: Con max_depth=None los árboles memorizan el entrenamiento, como muestra el acierto perfecto; el bosque está sobreajustado y hay que podarlo antes de sacar cualquier conclusión.
    error: viste un error donde no lo había
  - demasiados arboles
  - hay fuga de datos
  - "Hay un error: los árboles dependen de la escala y no se normalizó."
  - no es correcto, el 1.00 en train es anormal en un random forest
  - Está bien, salvo que falta estandarizar el ingreso.
  - no hay fuga pero 300 arboles hacen overfitting
  - Está bien porque el bosque estandariza los atributos internamente.
  - todo ok, el oob se calcula con las filas del test
  - usa accuracy con clases desbalanceadas
  - Evalúa sólo con los datos de entrenamiento.
  - El OOB es optimista porque usa árboles que vieron esas filas.
  - creo que el error es que la columna de numeros grandes domina las distancias y el bosque no llega a ver las otras dos, que son las que tienen la informacion
  - "Un bosque necesita aprendices débiles, y acá la base es un árbol completo: el primero ya tiene error cero y los demás no tienen nada que corregir, así que no hay ensamble."
  - Cada árbol se entrena con una muestra bootstrap.
  - hay 600 filas y algo mas de la mitad son positivas
  - hay que ver si a un arbol le importan las unidades
  - oob escala arboles test
  - Falta escalar los atributos.
  - El bosque sobreajusta.
  - Está bien, pero son demasiados árboles.
  - "No hay error: el código está bien. Compara los dos modelos en el mismo test y concluye solo sobre esa regresión."
  - En random forest y gradient boosting, porque sus cortes solo miran el orden de los valores.
- correctas:
  - "El código está bien: los árboles no requieren escalado y se evalúa con OOB y test."
  - No tiene nada malo, lo mide con cheques que no vio.
  - Tienta decir que falta escalar o que sobreajusta, pero al bosque la escala no le importa y acertar todo en entrenamiento es lo normal con árboles completos. Está bien.
  - El acierto perfecto en entrenamiento no es un error; está bien.
  - "Todo OK: RF es scale-invariant y hay hold-out."
  - esta bien no ase falta escalar en un bosque
  incorrectas:
  - "Falta estandarizar: la columna del monto tiene un desvío enorme y domina todos los cortes del bosque."
  - Las columnas tienen escalas muy distintas.
  - "Hay error: un bosque necesita escalar y se mide con datos vistos."
  - Está bien, un bosque no necesita escalar. El OOB se calcula sobre las filas de test.
  - "Está bien: un bosque, que trabaja con distancias, no necesita escalar y se mide con datos no vistos."
- correctas:
  - No hay error. Las escalas son distintas pero a los árboles no les importa.
  - nada, el 1.00 en train es normal en random forest y el oob coincide con test
  - "Correcto: concluye a partir de datos no vistos."
  - Ninguno; árboles profundos es lo habitual en un bosque.
  - lo veo bien, clases parejas y test separado
  - Parece que faltara escalar, pero los cortes por umbral no lo necesitan. Sin errores.
  incorrectas:
  - Los atributos entran sin estandarizar y el ingreso domina.
  - Evalúa sobre el entrenamiento.
  - max_depth=None es un error, el modelo no generaliza
  - "Está bien: un bosque no necesita escalar porque usa distancias."
  - "Está mal: un bosque necesita escalar, aunque se mide con datos no vistos."
- correctas:
  - está bien, no hay errores
  - Ninguno, random forest no necesita escalar
  - creo que está bien, el 1.00 en train es normal en un bosque
  - nada, OOB y test dan casi igual así que evalúa bien
  - Es correcto. Separa un test y lo usa solo para medir.
  incorrectas:
  - sobreajusta porque da 1 en entrenamiento, falta limitar la profundidad
  - Los atributos tienen escalas muy distintas y el bosque necesita escalar
  - Está bien, porque el accuracy de entrenamiento demuestra que generaliza
  - No hay error en el test, pero el OOB tiene fuga porque usa filas que cada árbol vio
impacto:
- correctas:
  - se mide con datos no vistos; vale
  - test y oob honestos, filas nuevas, tiene razon
  - Evalúa fuera del entrenamiento. Se sostiene.
  - el test no se uso al ajustar, conclusion valida
  - acierta en casos que no vio, es correcta
  - El test y el OOB usan filas que los árboles no vieron, así que la estimación es honesta y la conclusión vale.
  - el train perfecto no importa, con datos apartados da 85 y eso le gana a la moneda, esta bien lo q dice
  - La conclusión es válida porque se apoya en un conjunto de prueba independiente.
  - cada fila oob la votan arboles q no la tenian y coincide con el test, se puede confiar
  - "Ningún impacto: la escala no afecta los cortes y el acierto se midió en casos nuevos. Es cierto lo que afirma."
  - generaliza bien segun el holdout, que nunca toco, asi que la conclusion se sostiene
  - Las dos estimaciones fuera de muestra coinciden y superan al azar; el autor tiene razón.
  - vale xq sale de cheques que el bosque no conocia y no del 1.00 de entrenamiento
  - "No hay fuga: las filas de evaluación quedaron afuera del ajuste, y el resultado es creíble."
  - es razonable lo que concluye, lo probo con ejemplos distintos a los de train
  - Cada árbol memoriza su muestra, pero el promedio reduce la varianza. Lo que cuenta es el acierto sobre filas no usadas para entrenar, que en OOB y en test es parecido, de modo que la conclusión es correcta.
  - no pasa nada malo, el numero que importa se saca con datos que el modelo nunca vio y da bastante mas que 50, asi que es verdad que va a acertar mucho aunque no siempre
  - "La conclusión está bien fundada: el test se reservó desde el principio y no intervino en ninguna decisión, y además el out of bag lo confirma con filas excluidas de cada bootstrap."
  - creo que tiene razon, no se agarra del accuracy de entrenamiento sino de mediciones con casos desconocidos para los arboles, que son las que sirven
  - Medido en datos independientes del ajuste, el resultado respalda la afirmación.
  parciales:
  - texto: se mide con filas no vistas
    ideas: [1]
  - texto: El OOB y el test se calculan con casos que los árboles no usaron para entrenar.
    ideas: [1]
  - texto: cada fila la evaluan solo los arboles que no la tenian en su bootstrap, y el test quedo aparte
    ideas: [1]
  - texto: la conclusión vale
    ideas: [2]
  - texto: "Tiene razón: va a acertar bastante más que una moneda."
    ideas: [2]
  - texto: ningun impacto, lo que dice es correcto
    ideas: [2]
  - texto: no hay error
    ideas: [2]
  - texto: está bien
    ideas: [2]
  - texto: no veo ningún error
    ideas: [2]
  - texto: todo ok
    ideas: [2]
  - texto: ninguno
    ideas: [2]
  - texto: nada
    ideas: [2]
  incorrectas:
  - la conclusión no vale
  - texto: memoriza y no generaliza, no vale
    error: viste un error donde no lo había
  - texto: El atributo de escala grande domina los cortes y la conclusión no se sostiene.
    error: viste un error donde no lo había
  - texto: El acierto perfecto en entrenamiento demuestra que el bosque se aprendió el ruido; con casos realmente nuevos rendirá como una moneda, así que no se puede confiar en lo que concluye.
    error: viste un error donde no lo había
  - se mide con datos ya vistos; vale
  - El test y el OOB usan filas que los árboles no vieron, así que la conclusión no vale.
  - vale porque en entrenamiento acierta todo
  - "Se mide con filas no vistas y vale: con casos nuevos acertará el 100 %."
  - el test es honesto y tiene razon, aunque escalando mejoraria muchisimo
  - El OOB se calcula con el test, por eso coinciden y hay fuga.
  - dice siempre la clase mayoritaria, el accuracy engaña
  - con 300 arboles los ultimos ya solo ajustan ruido y el error de test va subiendo, asi que el bosque completo es peor que uno corto y la conclusion es optimista
  - La estimación está inflada porque los hiperparámetros se eligieron con el test.
  - Un bosque sortea atributos en cada corte para decorrelacionar los árboles.
  - una moneda acierta la mitad de las veces
  - depende de que cifra se mire
  - La estimación es optimista y la conclusión no vale.
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
- correctas:
  - Mide con filas nuevas; conclusión válida.
  - OOB y test se calculan sobre filas no usadas por los árboles y coinciden, así que la conclusión es válida.
  - Lo probó con casos que no conocía y acierta bastante más que la mitad, así que tiene razón.
  - Los árboles memorizan train, pero el OOB usa para cada fila solo los que no la vieron y el test está aparte, y dan parecido. La conclusión vale, y la escala no influye porque los cortes van por orden.
  - No se apoya en el acierto de entrenamiento sino en datos no vistos, por eso la conclusión se sostiene.
  - OOB ≈ test score, ambos out-of-sample; conclusión válida.
  - oob y test son cn datos no vistos, la conclusion esta bein
  parciales:
  - texto: Cada árbol deja afuera cerca de un tercio de las filas y el OOB se calcula con esas, mientras que el test se apartó antes de ajustar, así que ninguna de las dos medidas usa filas vistas.
    ideas: [1]
  - texto: El test se mide con filas no vistas; lo de la conclusión no lo sé.
    ideas: [1]
  incorrectas:
  - El bosque memorizó todo, como muestra el entrenamiento perfecto, así que con casos nuevos va a rendir como una moneda y la conclusión no vale.
  - El bosque promedia muchos árboles profundos.
  - El entrenamiento se mide con filas que los árboles no vieron. La estimación es honesta y la conclusión vale.
  - Test y OOB usan filas no vistas y la conclusión vale. Estandarizando acertaría bastante más.
  - El test y el OOB se miden con filas que los árboles ya vieron. La estimación es honesta y la conclusión vale.
- correctas:
  - OOB y test son datos no vistos, vale
  - Cada fila OOB se predice con árboles que no la tuvieron en su bootstrap, y el test confirma el número. La conclusión es correcta.
  - los arboles memorizan train pero el promedio generaliza, se ve en el test que esta aparte. tiene razon
  - La escala no afecta los cortes y las dos medidas independientes del ajuste coinciden, así que se sostiene.
  - No hay fuga, se evalúa con cheques que no se usaron para entrenar. Es esperable acertar cerca del 85%.
  - El 100% de train no cuenta; lo que cuenta es el holdout y el out-of-bag, que son honestos. Válida.
  parciales:
  - texto: La conclusión es correcta.
    ideas: [2]
  - texto: El OOB y el test se calculan con filas que los árboles no usaron.
    ideas: [1]
  incorrectas:
  - La columna de escala grande domina y el bosque no ve las otras; no vale.
  - Como train da 1 hay overfitting y con casos nuevos va a ser una moneda.
  - "El test y el OOB se miden con filas no vistas, así que vale: con casos nuevos va a acertar lo mismo que en entrenamiento."
- correctas:
  - el test y el oob son con datos no vistos y coinciden, la conclusión vale
  - Generaliza alrededor de 85% en filas nuevas, bastante más que el azar, es válida
  - creo que vale, la escala no afecta a los cortes y el test está limpio
  - memoriza el train pero en test sigue muy arriba de 50%, así que tiene razón
  - Cada árbol se evalúa con lo que no le tocó. El test aparte lo confirma. Conclusión correcta.
  incorrectas:
  - El OOB se mide con las filas que cada árbol usó para entrenar; la conclusión vale
  - El test se mide con filas no vistas, así que con casos nuevos va a acertar el 100 %
  - El atributo de escala grande domina los cortes y la conclusión no vale
correccion:
- correctas:
  - no hace falta
  - Nada.
  - no cambiaria nada
  - queda como está
  - ninguna, es correcto
  - no necesita correccion
  - nada, ni escalar ni podar
  - "No hace falta: a un bosque no le importan las unidades."
  - lo dejo igual, los arboles profundos son lo normal en random forest
  - No es necesario tocar el código; ya se evalúa con test y OOB.
  - no hay nada q arreglar, el train perfecto es esperable
  - Sin cambios. Opcionalmente se podría afinar max_features, pero no hay ningún error.
  - esta bien asi, un scaler no cambiaria los cortes
  - Lo mantendría tal cual, porque la estimación ya es honesta.
  - no modificaria nada xq la conclusion sale de datos no vistos
  - "No hace falta corregir nada: los árboles no dependen de la escala, el promedio controla la varianza de los árboles completos y el acierto se informa sobre filas que no se usaron al entrenar."
  - creo que nada, dan ganas de ponerle max_depth al ver el 1.00 pero en un bosque eso pasa casi siempre y el test anda bien
  - El script no requiere ninguna modificación. Separa un test estratificado, y además lo compara con el out of bag, que da prácticamente lo mismo.
  - yo lo usaria asi como esta, no le agregaria estandarizacion ni le sacaria arboles porque no hay nada roto
  - Ningún cambio es necesario.
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - hace falta arreglarlo
  - texto: estandarizar los atributos
    error: corregiste algo que estaba bien
  - texto: make_pipeline(StandardScaler(), bosque)
    error: corregiste algo que estaba bien
  - texto: hay que podar los arboles porque sobreajusta
    error: corregiste algo que estaba bien
  - texto: Limitaría max_depth hasta que el acierto de entrenamiento iguale al de test, porque un bosque que acierta todo el entrenamiento está mal ajustado y sus resultados no son válidos.
    error: corregiste algo que estaba bien
  - bajar n_estimators para que no memorice
  - usar stumps
  - "No hace falta: el bosque ya estandariza las columnas por dentro."
  - no lo dejo igual, a un bosque le importan las unidades
  - Nada, salvo escalar, que acá es imprescindible.
  - lo dejaria asi pero informando el accuracy de entrenamiento
  - No cambiaría el modelo; sí sacaría el OOB, que causa una fuga.
  - agregar early stopping
  - Cambiar el accuracy por F1, porque hay muy pocos positivos.
  - sobremuestrear antes de partir
  - Elegir la profundidad que dé el mejor accuracy en test.
  - yo normalizaria la columna del desvio gigante porque asi como esta el bosque corta siempre por ahi y no le da bola a las otras dos variables
  - Es obligatorio reemplazar el OOB y el test por validación cruzada, ya que ambos se calculan con filas que los árboles vieron y por eso resultan optimistas.
  - entrenar con todos los datos y medir ahi mismo
  - El OOB deja afuera cerca de un 37 % de las filas por árbol.
  - los arboles del bosque votan la clase
  - retocaria algunos hiperparametros
  - max_depth=3
  - No hace falta la validación.
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
  - "No hay error: el código está bien. Compara los dos modelos en el mismo test y concluye solo sobre esa regresión."
- correctas:
  - Nada que corregir.
  - No hace falta modificar el código.
  - Queda así nomás.
  - No tocaría nada, escalar no le cambiaría los cortes al bosque y ya tiene dos medidas honestas que coinciden.
  - No hace falta escalar ni podar, está bien así.
  - Ningún cambio, no necesita StandardScaler.
  - no ace falta
  incorrectas:
  - Agregaría un StandardScaler, imprescindible para que el monto no tape a los otros atributos en los cortes.
  - El OOB sirve como validación gratuita.
  - Hace falta cambiar la escala.
  - No hace falta cambiar nada. Con más árboles empezaría a sobreajustar.
  - No hace falta, porque el bosque, que estandariza internamente, ya resuelve las escalas.
- correctas:
  - No hace falta, escalar no cambiaría el resultado.
  - asi esta bien
  - Lo dejo igual.
  - No corregiría nada; tunear min_samples_leaf sería opcional.
  - ningun cambio
  - No veo necesidad de modificarlo.
  incorrectas:
  - Hay que estandarizar dentro de un pipeline.
  - informar el accuracy de entrenamiento
  - Poner max_depth=1 para que no sobreajuste.
  - No hace falta cambiar nada salvo escalar, que el bosque lo necesita.
  - Hace falta cambiar el OOB, porque se mide con el test.
- correctas:
  - No modificaría nada
  - creo que no hay nada para arreglar
  - nada, poner un scaler no cambiaría los árboles
  - Lo dejo igual. Ya mide bien.
  incorrectas:
  - No hace falta el test, informaría el accuracy de entrenamiento
  - Nada, excepto escalar, que es obligatorio en un bosque
  - Hace falta bajar la cantidad de árboles para que no sobreajuste
