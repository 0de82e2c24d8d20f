motivo:
- correctas:
  - clases desbalanceadas; recall bajo
  - Casi todos son «no»; se le escapan los morosos.
  - desbalance, muchos falsos negativos
  - Domina la clase mayoritaria y detecta pocos atrasos.
  - pocos positivos, y encuentra menos de la mitad
  - Acierta los negativos, que abundan; baja sensibilidad.
  - mayoria paga bien, no agarra a los q se atrasan
  - La mayoría de los clientes no se atrasa y esos los acierta; esconde que pierde a la mayor parte de los que sí.
  - diciendo siempre no ya sacas casi 90, y el recall es de apenas 40%
  - Los verdaderos negativos inflan la accuracy porque son muchísimos, y tapan la cantidad de falsos negativos.
  - hay muy pocos si, entonces errarles casi no pesa, pero a la mayoria de los atrasados les dice que no
  - Por el desbalance de clases. El modelo es malo identificando la clase positiva.
  - dataset desbalanceado, el modelo falla justo en la clase minoritaria que es la q importa
  - "No es que sea bueno: el «no» es mucho más frecuente, y deja pasar seis de cada diez morosos."
  - el accuracy lo sostiene la clase negativa que es enorme, oculta que no detecta a los deudores
  - Tiene un recall pobre, disimulado porque casi nueve de cada diez clientes son negativos.
  - xq predomina el no, y de los que realmente se atrasan marca poquitos
  - Un clasificador trivial lograría algo parecido por la desproporción entre clases; omite muchos positivos reales.
  - las clases no estan parejas, y tiene mas fn que vp
  - Como solo una pequeña parte de los clientes se atrasa, responder «no» casi siempre alcanza para una accuracy alta. Lo que queda oculto es que el modelo encuentra a menos de la mitad de los que se atrasan.
  - creo que da alta porque hay un monton de clientes que pagan a tiempo y a esos les pega, pero a los que se atrasan, que son los que te interesan, se los come casi siempre
  - "La accuracy queda dominada por la clase numerosa. En la fila de los «sí» reales se ve el defecto: la mayoría se clasifica como «no», es decir, el recall es bajo."
  - los datos estan muy desbalanceados hacia el no y el modelo tiende a predecir eso, asi que el numero se ve lindo pero ademas de engañoso esconde un monton de morosos sin detectar
  - Los positivos son minoría y sus errores apenas mueven el total de aciertos; por eso no se nota que el modelo no reconoce a gran parte de los clientes riesgosos.
  - casi todo el dataset es negativo, entonces el 90 es facil, el problema es la sensibilidad que no llega ni a 0,5
  - "El modelo predice casi siempre la clase mayoritaria, y eso ya da un accuracy alto. La conclusión no vale: no detecta los positivos."
  parciales:
  - texto: las clases están desbalanceadas
    ideas: [1]
  - texto: Casi todos los clientes son «no», y decir siempre eso ya da una accuracy parecida.
    ideas: [1]
  - texto: da alta xq la clase negativa es la gran mayoria
    ideas: [1]
  - texto: Hay muy pocos clientes que se atrasan, de modo que el total de aciertos depende casi solo de los que pagan bien.
    ideas: [1]
  - texto: el recall es bajo
    ideas: [2]
  - texto: Se le escapa la mayoría de los que se atrasan.
    ideas: [2]
  - texto: esconde que tiene muchos falsos negativos
    ideas: [2]
  - texto: De los clientes que realmente se atrasan, el modelo detecta menos de la mitad y al resto les dice que no.
    ideas: [2]
  incorrectas:
  - texto: el modelo es bueno, no esconde nada
    error: confiaste en la accuracy con clases desbalanceadas
  - texto: Da 90 % porque acierta nueve de cada diez clientes de ambas clases; el defecto es mínimo.
    error: confiaste en la accuracy con clases desbalanceadas
  - texto: Una accuracy cercana al 90 % muestra que el modelo distingue muy bien a quienes se atrasan de quienes no, y los pocos errores que quedan se deben al ruido de los datos.
    error: confiaste en la accuracy con clases desbalanceadas
  - texto: desbalance, muchos falsos positivos
    error: leíste mal la matriz
  - texto: Casi todos son «sí»; se le escapan los que pagan.
    error: leíste mal la matriz
  - texto: La mayoría de los clientes no se atrasa; esconde que marca como morosos a muchísimos que pagan bien.
    error: leíste mal la matriz
  - texto: hay muy pocos si, y el problema es que la precision es mas baja que el recall
    error: leíste mal la matriz
  - clases balanceadas; recall bajo
  - Las clases están desbalanceadas, y el recall es alto.
  - diciendo siempre si ya sacas casi 90, y el recall es de apenas 40%
  - Hay desbalance y el recall es bajo, o sea que la mayoría de sus alarmas son falsas.
  - predomina el no y detecta pocos atrasos, se arregla subiendo el umbral
  - La accuracy es alta porque el modelo sobreajustó el entrenamiento y memorizó a los clientes; el defecto que esconde es una varianza muy grande.
  - creo que da asi porque hay fuga de datos y el modelo ya habia visto a los 400 clientes
  - La accuracy es la suma de la diagonal dividida por el total de clientes.
  - recall es vp sobre vp mas fn y precision es vp sobre vp mas fp
  - La matriz de confusión cruza las clases reales con las predichas.
  - la accuracy engaña y esconde un defecto del modelo
  - Porque acierta bastante, aunque comete algunos errores.
  - Da alta porque el modelo es bueno.
  - Porque sobreajusta.
  - Las clases están desbalanceadas pero el recall es alto.
  - La mayoría son positivos y el recall es bajo.
  - Hay desbalance y tiene muchos falsos positivos.
  - Hay pocos negativos y se le escapan los positivos.
  - Hay desbalance y detecta pocos negativos.
  - Hay desbalance, y se le escapan los negativos.
  - Las clases están desbalanceadas y el recall es bajo, así que conviene subir el umbral.
  - Está desbalanceado y el recall de los negativos es bajo.
  - "No tiene falsos negativos: encuentra todos los positivos reales."
  - Se marcan menos casos como positivos, así que el recall baja o queda igual.
- correctas:
  - Casi todos son «no» y esos los acierta. Esconde que se le escapa la mayoría de los que se atrasan.
  - desbalance de clases, tiene muchos falsos negativos
  - Los verdaderos negativos inflan el número porque hay pocos morosos; de los positivos detecta menos de la mitad.
  - Diciendo siempre que no ya sacás casi eso, porque la clase positiva es rara. Tapa la baja sensibilidad.
  - la clase mayoritaria domina la cuenta y no se ve que el recall es de apenas 40%
  - El modelo es malo encontrando atrasos, pero como son una minoría de los clientes casi no pesan en el accuracy.
  parciales:
  - texto: Porque las clases están muy desbalanceadas.
    ideas: [1]
  incorrectas:
  - Porque el modelo sobreajusta, y esconde que no generaliza.
  - hay desbalance y esconde que el problema principal son los falsos positivos
  - Porque acierta 9 de cada 10, y esconde los errores.
  - Las clases están balanceadas, y el recall es bajo.
  - Las clases están desbalanceadas, la mayoría se atrasa, y el recall es bajo.
- correctas:
  - Clases desbalanceadas; esconde recall bajo.
  - La clase negativa es muy mayoritaria y domina la accuracy, que oculta que el modelo detecta menos de la mitad de los positivos.
  - Casi todos pagan a tiempo y con esos acierta fácil; lo que no se ve es que se le escapan la mayoría de los que se atrasan.
  - Como los morosos son poquitos, los verdaderos negativos inflan el total, y el número lindo tapa que hay un montón de falsos negativos. De hecho, decir siempre que no daría una accuracy parecida.
  - No es porque sea bueno sino porque casi todos son «no»; a los «sí» los pierde más de la mitad de las veces.
  - "Class imbalance: dominan los TN. Esconde muchos FN, sensitivity ≈ 0.4."
  - xq hay muchos mas negativos, y tapa q el recal es malisimo
  parciales:
  - texto: Esconde que el recall es bajo.
    ideas: [2]
  - texto: "Da tan alta porque las clases están muy desparejas: la enorme mayoría de los clientes no se atrasa, y como la accuracy cuenta todos los aciertos por igual, esa clase decide casi sola el resultado."
    ideas: [1]
  - texto: Por el desbalance de clases. El defecto no lo sé.
    ideas: [1]
  incorrectas:
  - Da alta porque el modelo memorizó los datos de validación, y lo que esconde es una enorme cantidad de falsas alarmas, ya que marca como moroso a casi todo el mundo.
  - La accuracy es la suma de la diagonal dividida por el total, y no cuenta toda la historia.
  - Hay desbalance y el recall es bajo. Subiendo el umbral de decisión aumentaría el recall.
  - Las clases están desbalanceadas y el recall es bajo, o sea que la mayoría de sus alarmas son falsas.
- correctas:
  - porque la mayoría no se atrasa; esconde que se le escapan muchos de los que sí
  - Hay muchos más negativos y esos los acierta, pero tiene un montón de falsos negativos
  - Creo que por el desbalance de clases, tapa un recall malo
  - Diciendo siempre no ya sacás casi eso; de los morosos detecta menos de la mitad
  parciales:
  - texto: Porque las clases están desbalanceadas
    ideas: [1]
  incorrectas:
  - Hay desbalance y el recall es bajo, o sea que casi todos los que marca como atrasados son falsas alarmas
  - Da alta porque el modelo sobreajusta, y esconde que la precisión es menor que el recall
