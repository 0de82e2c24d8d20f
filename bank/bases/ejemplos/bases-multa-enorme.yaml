respuesta:
- correctas:
  - sube el sesgo, baja la varianza
  - Más sesgo y menos varianza.
  - bias alto, variance baja
  - La varianza cae y el sesgo crece.
  - sesgo ↑ varianza ↓
  - Mucho sesgo, varianza casi nula.
  - aumenta sesgo disminuye varianza
  - El sesgo aumenta y la varianza disminuye, porque el modelo pierde flexibilidad.
  - "queda casi constante asi que subajusta: sesgo enorme y varianza chiquita"
  - La varianza tiende a cero y el sesgo se dispara.
  - los coeficientes se van a 0, gana sesgo y pierde varianza
  - Se reduce la varianza a costa de incrementar el sesgo.
  - underfitting, el bias se va para arriba y la varianza para abajo
  - "El modelo se vuelve rígido: sesgo elevado y poca varianza."
  - la varianza se achica xq casi no depende de los datos y el sesgo se agranda
  - "No sobreajusta, subajusta: tiene mayor sesgo y menor varianza."
  - el sesgo empeora y la varianza mejora, queda re simple
  - Crece el error sistemático y baja la sensibilidad a la muestra.
  - sesgo al maximo y varianza al minimo
  - Con una penalización enorme el modelo predice prácticamente lo mismo con cualquier muestra, por lo que la varianza es muy baja, pero queda lejos del patrón y el sesgo es muy alto.
  - creo que el sesgo sube un monton porque no lo dejas aprender nada y la varianza baja porque siempre te da mas o menos la misma prediccion
  - La multa aplasta los pesos y le quita libertad al ajuste. Eso hace decrecer la varianza y eleva el sesgo; además empeora el error de entrenamiento.
  - pensando en ridge con lambda infinito te queda una recta horizontal, o sea nada de varianza pero muchisimo sesgo, es el caso tipico de subajuste
  - "Queda un modelo muy sesgado y muy estable: erra siempre de la misma manera y apenas cambia si se lo entrena con otros datos."
  - te vas a una punta del tradeoff, la de high bias y low variance, porque la regularizacion domina sobre los datos
  parciales:
  - texto: sube el sesgo
    ideas: [1]
  - texto: El sesgo aumenta mucho y el modelo subajusta.
    ideas: [1]
  - texto: queda con bias alto, la varianza no se
    ideas: [1]
  - texto: Al aplastar los coeficientes, el modelo ya no puede seguir el patrón y su sesgo crece.
    ideas: [1]
  - texto: baja la varianza
    ideas: [2]
  - texto: La varianza se reduce casi a cero.
    ideas: [2]
  - texto: menos varianza xq da lo mismo con cualquier muestra, del sesgo ni idea
    ideas: [2]
  - texto: El modelo depende muy poco de los datos que le tocaron, de modo que su varianza disminuye.
    ideas: [2]
  incorrectas:
  - texto: baja el sesgo, sube la varianza
    error: invertiste el efecto de la regularización
  - texto: Menos sesgo y más varianza.
    error: invertiste el efecto de la regularización
  - texto: bias bajo, variance alta
    error: invertiste el efecto de la regularización
  - texto: El sesgo disminuye y la varianza aumenta, porque el modelo gana flexibilidad.
    error: invertiste el efecto de la regularización
  - texto: "Con una regularización enorme el modelo se ve obligado a ajustar muy bien cada punto del entrenamiento, por lo que el sesgo cae casi a cero y la varianza se dispara: sobreajusta."
    error: invertiste el efecto de la regularización
  - texto: Se reduce el sesgo a costa de incrementar la varianza.
    error: invertiste el efecto de la regularización
  - suben los dos, el sesgo y la varianza
  - La varianza cae y el sesgo también, por eso siempre conviene regularizar al máximo.
  - la varianza baja y el sesgo queda igual xq la multa no lo afecta
  - El sesgo sube y la varianza no cambia, ya que solo depende de la cantidad de datos.
  - Sube el sesgo y baja la varianza, así que el modelo sobreajusta.
  - mas sesgo y menos varianza porque los coeficientes se hacen enormes
  - El sesgo aumenta, la varianza disminuye y el error de entrenamiento baja a cero.
  - creo que no pasa nada con ninguno de los dos, la regularizacion solo cambia que tan rapido converge el entrenamiento
  - Regularizar más es subir λ en Ridge o bajar C en una SVM.
  - el error total es sesgo al cuadrado mas varianza mas ruido
  - La intensidad de la regularización se elige con validación cruzada.
  - uno sube y el otro baja
  - Cambian los dos, hay un compromiso entre sesgo y varianza.
  - El sesgo baja y la varianza sube.
  - Bajan los dos.
  - El sesgo sube, la varianza baja y el modelo sobreajusta.
  - Eso es varianza alta. El sesgo es errar siempre para el mismo lado.
- correctas:
  - Más sesgo, menos varianza.
  - "los coeficientes se van a cero, predice casi una constante: sesgo altisimo y varianza casi nula"
  - "Subajusta: bias sube, variance baja."
  - La varianza cae porque ya casi no depende de la muestra, y el sesgo crece porque no puede seguir el patrón.
  - Queda rígido, se gana en varianza, que disminuye, pero se paga con mucho sesgo.
  parciales:
  - texto: El sesgo aumenta mucho.
    ideas: [1]
  incorrectas:
  - Bajan los dos, para eso se regulariza.
  - sobreajusta, mucha varianza
  - El sesgo sube y la varianza también porque el modelo empeora.
  - El sesgo baja y la varianza sube, porque la multa le quita libertad al modelo.
  - El sesgo sube y la varianza baja, así que el modelo sobreajusta.
- correctas:
  - Sube sesgo, baja varianza.
  - "Aumenta el sesgo y disminuye la varianza: el modelo queda muy restringido y subajusta."
  - Queda tan duro que le erra siempre para el mismo lado y por más, pero casi no cambia si le das otros datos.
  - Los coeficientes se van casi a cero y predice prácticamente una constante, entonces la varianza queda mínima y el sesgo enorme; se nota porque hasta el error de entrenamiento es alto.
  - "No bajan los dos: la varianza cae pero el sesgo crece."
  - "λ→∞: bias ↑, variance ↓."
  - mas sezgo y menos variansa
  parciales:
  - texto: El sesgo sube.
    ideas: [1]
  - texto: La varianza se desploma, porque con semejante multa los coeficientes quedan pegados a cero y el modelo sale casi igual con cualquier muestra que se le dé.
    ideas: [2]
  - texto: La varianza baja; del sesgo no me acuerdo.
    ideas: [2]
  incorrectas:
  - Bajan los dos, porque la regularización elimina el ruido de los datos y deja al modelo quedarse únicamente con la señal verdadera.
  - Hay un compromiso entre ambos, y cambian en sentidos opuestos.
  - La varianza sube y el sesgo baja, porque la multa le quita libertad al modelo.
  - El sesgo sube y la varianza baja. El error de entrenamiento también baja.
  - El sesgo sube y la varianza baja, es decir que sobreajusta, porque la multa le quita libertad.
- correctas:
  - sube el sesgo y baja la varianza
  - Queda con mucho bias y muy poca varianza, subajusta
  - creo que la varianza disminuye pero el sesgo aumenta
  - "los coeficientes se van a cero y predice casi una constante: sesgo alto, varianza casi nula"
  - El modelo se vuelve muy rígido. Gana sesgo. A cambio pierde varianza.
  incorrectas:
  - El sesgo baja y la varianza sube, porque la multa le quita libertad
  - Sube el sesgo y baja la varianza, por eso termina sobreajustando
  - La multa achica los coeficientes y con eso bajan tanto la varianza como el sesgo
