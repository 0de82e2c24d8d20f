respuesta:
- correctas:
  - subajusta
  - Es sesgo alto, no varianza.
  - underfitting, mas datos no ayudan
  - El modelo es demasiado simple.
  - le falta capacidad, no filas
  - Más datos bajan la varianza, no el sesgo.
  - ni siquiera ajusta el train
  - "Los dos errores son altos y parecidos: hay subajuste, y eso no se corrige con más ejemplos."
  - el problema es de bias, necesitas un modelo mas complejo o mejores features
  - Más filas solo achican la brecha, que ya es de un punto; el límite lo pone el modelo.
  - una recta no puede captar el patron por mas datos que le des
  - No sobreajusta sino que subajusta, por lo que hace falta más flexibilidad.
  - esta underfitteando, train y val dan casi igual de mal
  - El modelo lineal es muy rígido para esa relación; duplicar la muestra no cambia su forma.
  - si ya erra 30 con lo que vio, con mas filas no va a bajar, le falta expresividad
  - La curva de aprendizaje ya se aplanó en un error alto, típico del sesgo.
  - xq el modelo se queda corto, habria q agregar terminos no lineales
  - El error proviene de suponer linealidad, y no del tamaño de la muestra.
  - tiene mucho sesgo y poca varianza, conviene cambiar de modelo
  - "Con 30 % en entrenamiento y 31 % en validación casi no hay varianza que reducir. El modelo no logra ajustar ni los datos que vio: es sesgo, y se ataca con más flexibilidad o mejores atributos."
  - creo que si porque mas datos sirven cuando hay overfitting y aca es lo contrario, el modelo es muy basico para el problema y va a seguir errando parecido
  - Que otros lleguen al 10 % muestra que hay estructura que la familia lineal no puede representar. Es un error sistemático y además persiste con cualquier cantidad de observaciones.
  - aunque le des un millon de filas siempre va a trazar mas o menos la misma recta, el cuello de botella es la poca complejidad del modelo
  - "Es un caso de subajuste: la validación ya alcanzó al entrenamiento y ambos están lejos de lo posible, así que sumar ejemplos apenas movería el resultado."
  - no le faltan datos, le falta poder para aprender la relacion, esta sub ajustado
  incorrectas:
  - texto: sobreajusta
    error: confundiste subajuste con sobreajuste
  - texto: Es varianza alta, no sesgo.
    error: confundiste subajuste con sobreajuste
  - texto: "Los dos errores son altos y parecidos: hay sobreajuste, y eso no se corrige con más ejemplos."
    error: confundiste subajuste con sobreajuste
  - texto: El error de validación supera al de entrenamiento, lo que indica que el modelo memorizó los datos; con más filas solo memorizaría más, así que habría que regularizarlo.
    error: confundiste subajuste con sobreajuste
  - texto: el doble es poco, necesita diez veces mas filas
    error: culpaste a la falta de datos
  - texto: El problema es la falta de datos, pero duplicarlos no alcanza para bajar veinte puntos; con muchos más sí llegaría.
    error: culpaste a la falta de datos
  - El modelo es demasiado complejo.
  - Más datos bajan el sesgo, no la varianza.
  - le faltan filas, no capacidad
  - el problema es de bias, necesitas un modelo mas simple o menos features
  - Subajusta, así que hay que aumentar la regularización.
  - underfitting, se ve en la brecha enorme entre train y validacion
  - Tiene sesgo alto, y más datos nunca sirven para ningún modelo.
  - es muy simple, por eso tiene mucha varianza
  - Ese 30 % es ruido irreducible de los datos, de manera que ningún modelo puede bajar de ahí, por más filas o más flexibilidad que se le agreguen.
  - creo que el modelo ya esta perfecto porque train y validacion dan casi igual, entonces no hay nada para mejorar
  - Más filas traen más ruido y el error de validación se duplicaría.
  - lo que pasa es que hay fuga de datos entre entrenamiento y validacion
  - Las filas nuevas serían iguales a las anteriores y el modelo las ignora por repetidas.
  - Conseguir más datos suele ser caro.
  - la validacion sirve para estimar el error fuera del entrenamiento
  - Los modelos lineales son rápidos de entrenar y fáciles de interpretar por sus coeficientes.
  - Cuando un modelo sobreajusta, conseguir más filas suele ayudar.
  - el doble de filas no lo va a acercar al 10%
  - compara los dos errores entre si y despues con el 10
  - El problema es otro.
  - sesgo varianza filas error lineal
  - está sobreajustando y tiene varianza alta.
  - subajusta, así que necesita más regularización.
  - con más filas tarda más.
  - "Promediar baja la varianza y deja el sesgo igual: el conjunto subajusta como un solo stump. La conclusión no vale: el límite es de la base, no de bagging."
  - El C es demasiado chico y la SVM subajusta.
  - "Cuando ya no queda señal, las etapas ajustan el ruido. La conclusión no vale: el error de validación sube, y el modelo completo es peor que uno más corto."
- correctas:
  - es underfitting, necesita un modelo mas complejo
  - El problema es de sesgo y más datos solo bajan la varianza.
  - ya erra 30 en train, no le da la capacidad
  - casi no hay brecha entre las curvas, así que ya llegó a lo mejor que puede hacer algo lineal. Habría que sumar atributos o flexibilidad.
  - high bias
  - el modelo es demasiado simple, y va a seguir siéndolo con el doble de ejemplos.
  incorrectas:
  - está sobreajustando y con más filas sobreajustaría más.
  - el doble es poco, necesitaria diez veces mas
  - Ese 30 % es el ruido irreducible de los datos, y ningún modelo puede bajar de ahí.
  - mas datos nunca ayudan
  - "Subajusta: los dos errores son altos y parecidos, y sumar filas no corrige la varianza."
  - "sobreajusta: los errores son altos y parecidos, y más filas no corrigen el sesgo"
- correctas:
  - el problema es sesgo.
  - Errores altos y similares indican subajuste, y más datos reducen la varianza, no el sesgo.
  - "es demasiado simple: ni con los casos que ya vio puede, y darle más de lo mismo no cambia eso."
  - casi no hay brecha entre train y validación, así que no hay varianza para bajar; el modelo se queda corto. Lo que ayudaría es agregar atributos o pasar a uno no lineal.
  - No le faltan datos, le falta flexibilidad.
  - underfitting / high bias, la learning curve ya convergió.
  - esta subajustando y mas filas no arreglan eso
  incorrectas:
  - el modelo ya está sobreajustado y con el doble de filas tendría todavía más ruido para memorizar.
  - conseguir más datos no siempre sirve.
  - "Sobreajusta: los dos errores son altos y parecidos, y sumar filas no corrige la varianza."
  - Subajusta y más filas no corrigen el sesgo. Lo que conviene es regularizar más.
  - Subajusta, es decir tiene varianza alta, y sumar filas no lo corrige.
- correctas:
  - es underfitting y más datos no bajan el sesgo
  - el modelo es demasiado simple, hace falta uno más flexible
  - creo que más filas ayudan con la varianza y acá el problema es bias
  - si ya erra 30 en los datos que vio es que la recta no da, con el doble seguirá igual
  - Casi no hay brecha y los dos errores son altos. Le falta capacidad, no ejemplos.
  incorrectas:
  - con el doble no alcanza, necesitaría muchísimas más filas
  - "Sobreajusta: los dos errores son altos y sumar filas no corrige la varianza"
  - subajusta, así que lo que hay que hacer es regularizar más
  - los errores son parecidos porque ya llegó al ruido irreducible del problema
