respuesta:
- correctas:
  - recall, bajo el umbral
  - Priorizo recall y disminuyo el umbral.
  - sensibilidad, threshold mas bajo
  - Recall; umbral hacia abajo.
  - recall y umbral hacia 0
  - Exhaustividad, con un corte menor.
  - recall, de 0,5 a 0,2
  - Priorizo el recall y bajo el umbral, para que se escapen menos enfermos.
  - recall xq lo grave son los falsos negativos, el umbral lo tiro para abajo
  - Reduzco el umbral para maximizar el recall, aunque haya más falsas alarmas.
  - me importa mas el recall asi que pido menos probabilidad para dar positivo
  - No la precisión sino el recall, con un umbral inferior a 0,5.
  - hay q priorizar sensibilidad y achicar el threshold asi marca mas gente
  - El recall, VP/(VP+FN); corro el umbral hacia la izquierda, a valores más chicos.
  - voy por recall, y hago el umbral mas permisivo para detectar mas casos
  - Conviene un recall alto, que se consigue bajando el punto de corte.
  - recall sobre precision, umbral mas chico aunque suban los fp
  - Favorezco la tasa de verdaderos positivos y relajo el umbral.
  - bajaria el umbral, lo que quiero es recal
  - El error grave es el falso negativo, así que priorizo el recall. Bajo el umbral para que alcance una probabilidad pequeña para marcar a alguien como enfermo, aceptando perder precisión.
  - creo que recall porque queres agarrar a todos los enfermos, y el umbral lo bajas asi ante la duda da positivo, total despues le haces otro estudio
  - Elijo recall, que mide qué parte de los enfermos encuentro. Muevo el umbral hacia valores menores y además lo fijo en validación según el costo de cada error.
  - siempre que perderse un positivo sea lo mas caro va recall, entonces en vez de cortar en 0.5 corto en 0.3 o menos y me banco las falsas alarmas
  - "Hay que descender el umbral de decisión: se clasifican más pacientes como positivos, caen los falsos negativos y aumenta la sensibilidad, que es la métrica prioritaria."
  - prefiero asustar a un sano antes que mandar a la casa a un enfermo, asi que recall y un umbral menos exigente
  parciales:
  - texto: recall
    ideas: [1]
  - texto: Priorizo el recall, porque lo grave son los falsos negativos.
    ideas: [1]
  - texto: sensibilidad, y el umbral lo muevo pero no se para donde
    ideas: [1]
  - texto: Me interesa el recall, que mide qué proporción de los enfermos detecta el análisis, aunque haya más falsas alarmas.
    ideas: [1]
  - texto: bajo el umbral
    ideas: [2]
  - texto: Disminuiría el umbral para marcar más casos como positivos.
    ideas: [2]
  - texto: el threshold va para abajo, tipo 0,2, la metrica no me acuerdo
    ideas: [2]
  - texto: Pediría menos probabilidad para declarar enfermo a alguien, es decir, un punto de corte menor que 0,5.
    ideas: [2]
  incorrectas:
  - texto: precisión, bajo el umbral
    error: confundiste precisión con recall
  - texto: Priorizo la precisión y bajo el umbral, para que se escapen menos enfermos.
    error: confundiste precisión con recall
  - texto: En medicina hay que priorizar la precisión, porque mide cuántos de los enfermos reales se detectan; por eso subo el umbral y solo marco cuando el modelo está muy seguro.
    error: confundiste precisión con recall
  - texto: No el recall sino la precisión, con un umbral inferior a 0,5.
    error: confundiste precisión con recall
  - texto: recall, subo el umbral
    error: moviste el umbral al revés
  - texto: Priorizo recall y aumento el umbral.
    error: moviste el umbral al revés
  - texto: recall xq lo grave son los falsos negativos, el umbral lo tiro para arriba asi detecta mas
    error: moviste el umbral al revés
  - texto: creo que recall porque queres agarrar a todos los enfermos, entonces en vez de cortar en 0.5 corto en 0.8 para ser mas exigente
    error: moviste el umbral al revés
  - Recall y bajo el umbral, para tener menos falsos positivos.
  - recall, umbral mas bajo, y asi de paso bajan las falsas alarmas
  - Priorizo el recall, que es VP/(VP+FP), y reduzco el umbral.
  - Recall, y dejo el umbral en 0,5 porque moverlo no cambia cuántos enfermos se detectan.
  - bajo el umbral para que marque menos gente como enferma y suba el recall
  - Priorizaría el accuracy, que tiene en cuenta los dos errores por igual, y elegiría el umbral que lo haga máximo sobre el conjunto de entrenamiento.
  - Dejar pasar a un enfermo es un falso negativo.
  - entre precision y recall hay un compromiso que depende del umbral
  - F1 es la media armónica entre la precisión y el recall.
  - la que detecte mejor, y muevo el umbral hacia donde convenga
  - precision recall umbral falsos positivos negativos
  - Priorizo la precisión y subo el umbral.
  - Priorizo el recall y subo el umbral.
  - Priorizo la precisión y bajo el umbral.
  - Se marcan menos casos como positivos, así que el recall baja o queda igual.
- correctas:
  - recall, umbral mas bajo
  - Sensibilidad. Lo muevo de 0,5 a algo como 0,2 para marcar más gente como enferma.
  - recall y lo bajo, aunque pierda precision
  - Lo caro son los falsos negativos, así que me importa el recall; pido menos probabilidad para decir positivo y me banco las falsas alarmas.
  - exhaustividad, threshold hacia 0
  - Disminuyo el umbral porque quiero recall alto, no precisión.
  parciales:
  - texto: Priorizo el recall.
    ideas: [1]
  incorrectas:
  - Precisión, y subo el umbral para estar seguro.
  - busco un equilibrio entre los dos con el umbral en 0.5
  - Priorizo la precisión, porque mide cuántos de los enfermos logro detectar, y para eso bajo el umbral.
  - Priorizo el recall y subo el umbral, para tener menos falsos negativos.
- correctas:
  - Recall, y bajo el umbral.
  - Se prioriza la sensibilidad y se reduce el umbral de decisión para minimizar los falsos negativos.
  - Me importa más encontrar a todos los enfermos, así que doy el aviso con menos sospecha que antes.
  - Lo grave es el falso negativo, entonces miro el recall y corro el umbral para abajo, ponele a 0,2, así marco a más gente. Voy a tener más falsas alarmas, pero esas se descartan con otro estudio.
  - "La precisión no: priorizo recall, con un umbral más bajo."
  - Recall (TPR), threshold < 0,5.
  - recal y el umbral p abajo
  parciales:
  - texto: "Priorizo el recall, porque mide qué fracción de los enfermos reales detecto, y acá el error caro es el falso negativo: una persona enferma que se va a su casa sin tratamiento."
    ideas: [1]
  - texto: Recall; no recuerdo para qué lado va el umbral.
    ideas: [1]
  incorrectas:
  - Como es un tema de salud hay que estar muy seguro de cada diagnóstico, así que priorizo la precisión y subo el umbral, de manera que no se escape ningún enfermo.
  - Hay un compromiso entre precisión y recall que depende del umbral.
  - Priorizo la precisión y bajo el umbral, para tener menos falsos negativos.
  - Priorizo el recall y bajo el umbral. Así también bajan los falsos positivos.
- correctas:
  - recall, y el umbral lo bajo
  - Me importa más la sensibilidad así que pongo un umbral menor
  - creo que recall, corriendo el corte hacia abajo para marcar más positivos
  - Recall. Paso de 0,5 a 0,2 y se me escapan menos enfermos
  - Lo grave son los falsos negativos. Voy por recall. Disminuyo el threshold aunque haya más falsas alarmas.
  parciales:
  - texto: priorizo recall para que no se escapen enfermos
    ideas: [1]
  incorrectas:
  - Priorizo la precisión y bajo el umbral así no dejo pasar enfermos.
  - Recall y bajo el umbral, así que también voy a tener menos falsos positivos.
