diagnostico:
- correctas:
  - evalúa sobre entrenamiento
  - mide el R2 en train
  - score con X_train en vez de X_test
  - nunca usa el test
  - entrena y evalua con los mismos datos
  - informa el error de entrenamiento
  - Calcula el R² con las mismas filas con las que ajustó un árbol sin límite de profundidad.
  - separa el test pero despues mide con train, y el arbol esta sobreajustado
  - La métrica es in-sample; no hay ninguna evaluación con datos no vistos.
  - el fit y el score reciben lo mismo, asi no se mide generalizacion
  - Árbol sin podar, puntuado sobre su propio conjunto de ajuste.
  - no es la escala, el error es q testea con los datos de training
  - Toma el rendimiento en entrenamiento como estimación para casos nuevos.
  - le toma examen al modelo con los ejemplos que ya vio
  - "Hay dos cosas: no limita max_depth y reporta el R² de entrenamiento."
  - el r2 no sale del conjunto de prueba sino del de ajuste
  - Hace bien la partición, pero el conjunto de test queda sin usar. El R² que imprime se obtiene sobre las filas de entrenamiento, donde un árbol completo acierta casi todo.
  - creo que el problema es arbol.score(X_train, y_train), esta validando con lo mismo que uso para aprender y ademas tiene casi una hoja por fila
  - El desempeño se midió por resustitución, es decir, prediciendo las observaciones que construyeron el árbol. Eso no sirve para hablar de datos nuevos.
  - deja crecer el arbol hasta el final y lo prueba en el train, que siempre va a dar casi perfecto, en ningun momento mira datos aparte
  incorrectas:
  - texto: falta estandarizar
    error: culpaste a la escala
  - texto: Los atributos tienen escalas distintas y el árbol corta casi siempre por el de números más grandes.
    error: culpaste a la escala
  - está bien
  - no hay error, separa train y test y el r2 da altisimo
  - evalúa sobre test
  - score con X_test en vez de X_train
  - Ajusta el árbol con las filas de test y lo mide con las de entrenamiento.
  - nunca divide los datos, no hay train_test_split en el codigo
  - Medir en entrenamiento es correcto; lo que falla es que el árbol es muy poco profundo.
  - mide el r2 en train y ademas no escala, que el arbol lo necesita
  - Evalúa sobre entrenamiento, y por eso el R² sale más bajo de lo real.
  - usa los mismos datos para fit y score, y encima poda demasiado el arbol
  - "Hay fuga: un atributo viene del futuro."
  - elige la profundidad mirando el test
  - las clases estan desbalanceadas y deberia estratificar la particion
  - El R² no es una métrica válida para árboles, porque solo tiene sentido en regresión lineal. Habría que haber informado accuracy o la matriz de confusión.
  - el problema es que el test es muy chico comparado con el train, entonces el r2 que sale de ahi tiene mucha varianza y dio alto de casualidad
  - "El árbol subajusta: con tan pocos atributos tiene mucho sesgo y no alcanza a capturar la relación con la variable que se quiere estimar."
  - El R² da casi uno.
  - un arbol de regresion predice el promedio de cada hoja
  - hay que ver que filas recibe cada funcion
  - hojas, profundidad, r2, algo del arbol
  - Evalúa sobre el test.
  - El árbol subajusta.
  - Faltó escalar los atributos.
  - "Elegir con validación cruzada sobre el entrenamiento: cross_val_score(m, X_train, y_train).mean(). El test se usa una sola vez, al final."
  - "Dividir primero y hacer el augmentation solo en el entrenamiento: X_train, y_train = aumentar(X_train, y_train)."
  - "Un árbol completo tiene error cero en entrenamiento: no deja nada que corregir, y el ensamble queda con un solo miembro."
  - Son las que quedaron fuera de la muestra bootstrap de un árbol. Sirven para estimar el error en datos no vistos sin reservar un conjunto aparte.
- correctas:
  - Evalúa con datos de entrenamiento.
  - Calcula el R² sobre las mismas filas del ajuste, con un árbol sin restricciones.
  - Le toma examen con los mismos departamentos con los que estudió.
  - Separa un test y después no lo usa, el score lo saca sobre train, y encima el árbol crece sin límite, que es lo que hace sklearn por defecto.
  - La partición está bien hecha; el error es medir en train.
  - score(X_train, y_train) en vez del test set.
  - mide el r2 en trian
  incorrectas:
  - El error es no estandarizar superficie, antigüedad y piso, lo que obliga al árbol a crear tantas hojas.
  - El R² es sospechosamente alto.
  - "Evalúa sobre test: mide el R² con filas distintas de las del ajuste."
  - Mide el R² sobre entrenamiento. Además el R² no se puede usar en regresión.
  - Evalúa sobre entrenamiento un árbol con demasiado límite de profundidad.
- correctas:
  - mide en train
  - El R² se calcula con X_train; el test se separa y nunca se usa.
  - evalua con los mismos datos q entreno, y el arbol no tiene limite
  - Reporta el ajuste de entrenamiento de un árbol completo como si fuera generalización.
  - score(X_train, y_train) tendría que ser sobre test.
  - Árbol sin podar puntuado sobre departamentos que ya vio.
  - No hay evaluación con datos nuevos, es error de resustitución.
  incorrectas:
  - Faltó estandarizar superficie, antigüedad y piso.
  - Está bien, el R² es altísimo.
  - r2 no sirve para arboles
  - "Evalúa sobre test: mide el R² con filas distintas de las que ajustó un árbol sin límite de profundidad."
  - Evalúa sobre entrenamiento un árbol demasiado podado, que subajusta.
- correctas:
  - calcula el R2 con los datos de entrenamiento
  - Evalúa en train un árbol sin podar y nunca usa el test
  - creo que el score está hecho sobre los mismos datos del fit
  - hace score(X_train) con un árbol que memoriza, por eso da casi 1
  - Separa un test pero no lo toca. Mide sobre lo que ya vio.
  incorrectas:
  - falta escalar los atributos
  - Mide el R² sobre el test en lugar del entrenamiento
  - El árbol subajusta por no tener límite de profundidad
  - Evalúa sobre entrenamiento, que está bien porque ya separó el test
impacto:
- correctas:
  - memoriza; el R² es optimista
  - sobreajusta, la conclusión no vale
  - overfitting, con datos nuevos va a errar más
  - una hoja por fila, r2 inflado
  - aprende el ruido, no generaliza
  - El árbol se aprende el entrenamiento de memoria, así que ese R² no dice nada sobre casos nuevos.
  - no vale xq tiene casi tantas hojas como filas y solo repite lo q vio
  - Crece hasta aislar cada ejemplo y devuelve su propio valor; en test el R² va a ser bastante menor.
  - el arbol es una tabla con los datos de train, la conclusion esta mal
  - "La conclusión no se sostiene: el ajuste casi perfecto es sobreajuste y no capacidad de predecir."
  - se pega a cada punto con ruido y todo, entonces el numero sobreestima como va a andar
  - "Varianza alta: copia las respuestas de entrenamiento y el error real queda subestimado."
  - cada dato termina en su propia hoja por eso da casi 1, no se puede confiar en eso
  - Mide cuánto recuerda el árbol, que es todo, y no cuánto generaliza. Lo que afirma es falso.
  - esta overfitteado, afuera del train le va a ir peor de lo que promete
  - Sin límite de profundidad, el árbol sigue cortando hasta dejar hojas de una sola observación y reproduce el entrenamiento. El R² es optimista, y la conclusión sobre datos nuevos no tiene respaldo.
  - lo que pasa es que se guarda todos los ejemplos y despues le preguntas por esos mismos, obvio que acierta, pero eso no quiere decir que vaya a errar poco con otros
  - Un árbol completo casi siempre da un R² cercano a uno en entrenamiento porque memoriza, incluso si la respuesta fuera ruido. Además no se miró el test. La conclusión es inválida.
  - creo que no sirve lo que concluye, las hojas tienen un caso cada una y el modelo quedo hecho a medida de esa muestra
  - El resultado es engañosamente bueno, ya que el modelo calca los datos de ajuste.
  parciales:
  - texto: el árbol memoriza
    ideas: [1]
  - texto: Queda casi una hoja por fila, y cada una devuelve el valor que vio.
    ideas: [1]
  - texto: sobreajusta, se aprende hasta el ruido del entrenamiento
    ideas: [1]
  - texto: no vale, el R2 es optimista
    ideas: [2]
  - texto: Ese número no dice nada del error con datos nuevos.
    ideas: [2]
  - texto: la conclusion es falsa, en test va a dar peor
    ideas: [2]
  incorrectas:
  - texto: memoriza; el R² es pesimista
    error: invertiste el sentido del sesgo
  - texto: El R² de entrenamiento subestima al árbol, que con datos nuevos va a andar todavía mejor.
    error: invertiste el sentido del sesgo
  - la conclusión vale, explica casi todo
  - subajusta, la conclusión no vale
  - El árbol se aprende el entrenamiento de memoria, así que va a errar poquísimo con casos nuevos.
  - tiene muy pocas hojas con muchas filas cada una, por eso el r2 esta inflado
  - Sobreajusta y el R² es optimista, porque el árbol tiene sesgo alto y varianza baja.
  - no vale, memoriza las filas del test y por eso da casi uno
  - Hay una hoja por fila, lo que garantiza que en test el R² va a ser exactamente cero.
  - la variable de mayor escala domina los cortes y el resultado no es confiable
  - Gana el hiperparámetro que tuvo suerte en el test, así que es optimista.
  - "Con tantas filas de ajuste no hay riesgo de sobreajuste: el árbol encontró la relación verdadera, y un R² tan alto asegura errores mínimos con cualquier caso nuevo."
  - como la profundidad es grande el arbol promedia muchos datos en cada hoja y eso le baja la varianza, entonces el numero es bastante creible
  - El R² es la proporción de varianza explicada.
  - cada corte busca bajar el error cuadratico
  - la cantidad de hojas influye en el resultado
  - El árbol subajusta y la estimación es pesimista.
  - Memoriza, pero la estimación es confiable.
  - Memoriza el test, es optimista.
- correctas:
  - Memoriza; la conclusión no vale.
  - El árbol aísla casi cada fila en una hoja, por lo que ese R² es optimista y no permite concluir nada sobre datos nuevos.
  - Se aprendió cada precio de memoria, así que no hay motivo para creer que acierte con otros.
  - Corta hasta dejar casi un departamento por hoja y repite su precio con ruido y todo; no llega a uno exacto porque hay filas con los mismos atributos. La conclusión no se sostiene.
  - No explica, memoriza; no se puede afirmar que vaya a errar poco.
  - Overfitting, ~1 sample por leaf; el train R² no estima generalización y la conclusión es inválida.
  - sobreajusta, una hoja x fila, la conclusion no sirbe
  parciales:
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: Sin límite de profundidad el árbol sigue dividiendo hasta que casi cada fila tiene su hoja, y cuando le preguntan por esas mismas filas devuelve el precio que tenía guardado.
    ideas: [1]
  - texto: El árbol memoriza; qué pasa con la conclusión no me acuerdo.
    ideas: [1]
  incorrectas:
  - El árbol captó la relación verdadera gracias a la gran cantidad de filas, y por eso la conclusión es confiable.
  - El árbol tiene muchas hojas y bastante profundidad.
  - "El árbol memoriza, con una hoja por fila. La conclusión vale: el R² dice el error con datos nuevos."
  - El árbol memoriza y la conclusión no vale. Es un caso típico de sesgo alto.
  - "El árbol memoriza. La conclusión no vale: el R² es pesimista y no dice nada de datos nuevos."
- correctas:
  - memoriza, R² inflado, no vale
  - Hay casi tantas hojas como filas, cada depto devuelve su propio precio. Ese R² no informa sobre casos nuevos.
  - el arbol crece hasta aprenderse el ruido, en test va a errar bastante mas. conclusion invalida
  - Funciona como una tabla de búsqueda del entrenamiento, por eso da casi 1. No se puede concluir que generalice.
  - "Overfitting: parte hasta aislar cada ejemplo y se lo evalúa con esos mismos. No se sostiene."
  - Le preguntan lo que ya se sabe de memoria; el número es optimista y no le creo.
  parciales:
  - texto: El árbol arma casi una hoja por fila y memoriza.
    ideas: [1]
  incorrectas:
  - La superficie domina por su escala, no vale.
  - Explica el 99,97% de la varianza, entonces predice muy bien.
  - "El árbol memoriza, con una hoja por fila. La conclusión no vale: el R² es pesimista."
  - El árbol tiene una hoja por fila, o casi, así que es muy preciso y el R² anticipa el error con datos nuevos.
- correctas:
  - el árbol memoriza y el R2 sale inflado, la conclusión no vale
  - Hay overfitting, casi una hoja por dato; no sabemos cómo anda con nuevos
  - creo que se aprendió hasta el ruido, así que en test va a errar bastante más
  - cada depto cae en su propia hoja y devuelve su precio, eso no prueba que generalice
  - Crece hasta aislar cada fila. El puntaje mide memoria. La conclusión no se sostiene.
  parciales:
  - texto: el árbol memoriza los datos
    ideas: [1]
  incorrectas:
  - El árbol memoriza, así que el R² es pesimista y con datos nuevos andará mejor
  - Tiene una hoja por fila, lo que da sesgo alto y varianza baja; no vale
  - Memoriza el entrenamiento, por eso va a errar poco con departamentos nuevos
correccion:
- correctas:
  - arbol.score(X_test, y_test)
  - evaluar en test
  - medir con datos no vistos
  - usar validación cruzada para el R2
  - r2 sobre el conjunto de prueba
  - podar y medir en test
  - cross_val_score(arbol, X_train, y_train, cv=5)
  - Calcular el R² con las filas de test, que ya están separadas, e informar ese.
  - cambiaria X_train por X_test en el score y le pongo un max_depth
  - Estimar el error con un conjunto que el árbol no haya usado para ajustarse.
  - fit con train, score con test, y comparar los dos para ver el sobreajuste
  - Limitar la profundidad eligiéndola por validación cruzada y reportar el resultado en prueba.
  - r2_score(y_test, modelo.predict(X_test))
  - podar solo no alcanza, hay q probarlo con el holdout
  - Reportar el desempeño fuera de muestra en lugar del de entrenamiento.
  - testearlo con casos nuevos, los que aparto al principio
  - "Lo primero es medir bien: pasarle a score el conjunto de test. Después, para mejorar el modelo, ajustaría min_samples_leaf o ccp_alpha con validación cruzada sobre el entrenamiento."
  - yo usaria el pedazo que separo y nunca toco para sacar el r2 de verdad, y ademas probaria un random forest a ver si anda mejor
  - El árbol puede ser el mismo, pero la evaluación siempre tiene que hacerse con observaciones distintas de las del ajuste, sea con un test o con k-fold.
  - creo que hay que predecir sobre X_test y comparar contra y_test, recien con ese numero se puede decir algo de como generaliza
  - r2 = arbol.score(X_test, y_test)
  - r2 = modelo.score(X_test, y_test)
  - r2 = reg.score(X_test, y_test)
  - Puede haber sobreajustado, así que ese error es optimista. Hay que medirlo en datos no vistos, como los de validación o prueba.
  incorrectas:
  - texto: limitar max_depth y volver a medir en train
    error: seguiste midiendo en entrenamiento
  - texto: Calcular el MSE sobre el entrenamiento en lugar del R².
    error: seguiste midiendo en entrenamiento
  - texto: arbol.fit(X_test, y_test)
    error: entrenaste con el test
  - texto: Ajustar el árbol con el test y medir ahí mismo el R².
    error: entrenaste con el test
  - no hace falta
  - arbol.score(X_train, y_train)
  - cambiaria X_test por X_train en el score y le pongo un max_depth
  - Estimar el error con todas las filas juntas, incluidas las que usó para ajustarse.
  - fit con train y test juntos, score con test
  - Medir en test y elegir la profundidad que dé el mejor R² en ese mismo test.
  - evaluar en test y dejar crecer mas el arbol para que sobreajuste menos
  - Medir con el test, estandarizando antes porque el árbol depende de la escala.
  - estandarizar los atributos
  - podar el arbol, con eso el r2 de entrenamiento ya es confiable
  - Sacar el atributo que filtra la respuesta.
  - Reemplazaría el árbol por un random forest y lo mediría igual que ahora, porque al promediar muchos árboles el R² de entrenamiento deja de ser optimista.
  - yo agrandaria el conjunto de entrenamiento achicando el test, con mas filas el arbol ya no puede memorizar y el numero que imprime pasa a ser real
  - Usaría el R² ajustado sobre las mismas filas, que penaliza por la cantidad de atributos y así estima bien el error con datos nuevos.
  - El árbol memorizó el entrenamiento.
  - max_depth es un hiperparametro del arbol
  - evaluarlo mejor
  - usar accuracy en vez de r2
  - Agregar más profundidad.
  - Podar el árbol.
  - arbol.fit(X_test, y_test).score(X_test, y_test)
  - r2 = arbol.score(X_train, y_train)
  - r2 = modelo.score(X_train, y_train)
  - r2 = reg.score(X_train, y_train)
  - "No hay error: el código está bien. Elige con validación cruzada y usa el test una sola vez."
- correctas:
  - Medir en el test.
  - Evaluar sobre el conjunto de prueba y controlar la complejidad del árbol con validación cruzada.
  - Probarlo con los departamentos que había dejado aparte.
  - Calcularía el R² con el test que ya está separado, y de paso buscaría una profundidad o un mínimo por hoja con validación cruzada, que seguramente mejora.
  - "No alcanza con podar: hay que medir en datos no vistos."
  - usar x_test e y_test en el scroe
  incorrectas:
  - Entrenaría con todas las filas, incluidas las de test, y mediría sobre todas para tener un R² más representativo.
  - Mediría mejor el desempeño.
  - "Medir con datos vistos: arbol.score(X_train, y_train)."
  - Medir con arbol.score(X_test, y_test). Además, elegir max_depth por el mejor R² de entrenamiento.
  - Medir con datos no vistos, o sea hacer fit y score sobre X_test.
- correctas:
  - medir en test
  - Evaluar con el conjunto de prueba y podar eligiendo ccp_alpha por CV.
  - usar cross_val_score y limitar max_depth
  - Calcularía el R² con el 20% que quedó apartado.
  - reportar sobre datos no vistos, y poner min_samples_leaf para q no memorice
  - Cambiar train por test en el score; después regular la profundidad con validación.
  incorrectas:
  - Agregar un StandardScaler.
  - usar MSE en vez de R2 sobre las mismas filas
  - "Medir con datos no vistos: arbol.score(X_train, y_train)."
  - "Ajustar y medir con el test: arbol.fit(X_test, y_test).score(X_test, y_test)."
- correctas:
  - calcular el score con X_test e y_test
  - Evaluar en test y limitar la profundidad
  - creo que usaría validación cruzada para medirlo y podaría
  - r2 = arbol.score(X_test, y_test), así veo el error real
  - Mido con las filas apartadas. También pondría un min_samples_leaf.
  incorrectas:
  - estandarizar los datos
  - Limitar max_depth y volver a medir sobre el entrenamiento
  - Entrenar con X_test y medir con X_test
  - Medir en test y aumentar la profundidad para que no sobreajuste
