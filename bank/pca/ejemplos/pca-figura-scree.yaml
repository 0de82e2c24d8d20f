motivo:
- correctas:
  - pca ignora y, puedo descartar lo predictivo
  - "No supervisado: la señal puede estar en las últimas."
  - elige por varianza, no por clase; pierdo lo util
  - Sin mirar etiquetas, quizá tira lo discriminante.
  - no ve el target, lo descartado podia separar
  - "Varianza no es relevancia: una componente chica podría predecir."
  - no usa labels y capaz saco la q importa
  - PCA ordena por varianza sin mirar la clase, así que lo que la predice puede estar en las componentes descartadas.
  - como es no supervisado, una componente de poca varianza q tire puede ser la que separa las clases
  - El riesgo es perder información útil para clasificar, porque las componentes se eligen solo por la varianza de X.
  - el 85% es de los atributos y no de la etiqueta, la señal puede estar en el resto
  - Puedo eliminar justo la dirección discriminante, ya que PCA no tiene en cuenta la variable objetivo.
  - pca no sabe q quiero predecir, y lo importante puede quedar en las barras chicas q deje afuera
  - Las primeras son las más dispersas, no las más predictivas; las que distinguen los grupos pueden quedar excluidas.
  - podes perder lo que diferencia las clases xq pca solo maximiza varianza
  - La etiqueta no interviene en el cálculo, y podría depender de una componente que no conservé.
  - q el clasificador ande mal porque lo relevante estaba en las ultimas, pca no mira y
  - Se recorta a ciegas de la clase, y un eje de baja variabilidad puede ser el informativo.
  - mucha varianza no implica poder predictivo, capaz lo q sirve esta en pc7 y la saque
  - Las componentes se calculan únicamente con los atributos y se ordenan por varianza. Nada asegura que la clase dependa de las primeras, y al cortar puedo desechar la que la explica.
  - creo que el riesgo es quedarte sin lo que servia para clasificar, porque pca se fija en cuanto varian los datos y no le importa a que clase pertenecen
  - Con dos clases en franjas paralelas, lo que las separa tiene poca varianza y se descarta, porque PCA nunca ve las etiquetas. Por eso además conviene validar la cantidad.
  - el criterio es la varianza explicada y eso no siempre tiene que ver con el target, entonces en el porcentaje que tiras se puede ir toda la informacion de la clase
  - Al ser un método sin supervisión, conserva lo que más varía aunque sea irrelevante, y puede omitir componentes menores que eran decisivas para la predicción.
  - podria bajar el accuracy ya que las componentes que deje de lado quizas eran las correlacionadas con la clase, y pca no usa ese dato para ordenarlas
  - PCA ordena las direcciones por varianza, sin mirar la etiqueta. Lo que servía para predecir podía estar en las componentes descartadas.
  parciales:
  - texto: pca no mira la etiqueta
    ideas: [1]
  - texto: Ordena por varianza, sin usar la clase.
    ideas: [1]
  - texto: es no supervisado, solo se fija en la dispersion de los atributos
    ideas: [1]
  - texto: Las componentes se calculan solo con X, sin tener en cuenta la variable que quiero predecir.
    ideas: [1]
  - texto: puedo descartar lo que predice
    ideas: [2]
  - texto: La señal puede estar en las componentes que dejé afuera.
    ideas: [2]
  - texto: capaz la q separa las clases es una de las ultimas
    ideas: [2]
  - texto: El riesgo es que alguna de las componentes eliminadas fuera justo la útil para clasificar.
    ideas: [2]
  incorrectas:
  - texto: pca usa y, puedo descartar lo predictivo
    error: creíste que PCA mira la etiqueta
  - texto: PCA ordena por relación con la clase, así que lo que la predice puede estar en las componentes descartadas.
    error: creíste que PCA mira la etiqueta
  - texto: como es no supervisado, una componente de poca varianza nunca puede ser la que separa las clases
    error: no viste el riesgo de descartar componentes
  - texto: Las primeras son las más dispersas y por eso las más predictivas; no se pierde nada.
    error: no viste el riesgo de descartar componentes
  - texto: el 85% es de la etiqueta y no de los atributos, la señal puede estar en el resto
    error: creíste que PCA mira la etiqueta
  - "No supervisado: descarta las de mayor varianza."
  - PCA no mira la clase y puedo perder lo que predice, pero como mucho un 15 % de accuracy.
  - la señal puede estar en las descartadas porque pca no ve y, salvo q estandarices antes
  - PCA elige columnas originales sin mirar la etiqueta, y puede borrar el atributo que servía.
  - texto: "No hay ningún riesgo: como esas componentes explican casi toda la varianza, conservan casi toda la información sobre la clase, y lo que se descarta es siempre ruido."
    error: no viste el riesgo de descartar componentes
  - texto: el riesgo es el overfitting, porque pca arma las componentes para separar lo mejor posible las clases del entrenamiento y despues eso no generaliza a datos nuevos
    error: creíste que PCA mira la etiqueta
  - El riesgo es la colinealidad, ya que las componentes están muy correlacionadas entre sí y el clasificador no puede distinguir el efecto de cada una.
  - Las varianzas de las componentes se suman porque no están correlacionadas.
  - cada barra es la parte de la varianza total que explica una componente
  - El scree plot es decreciente.
  - Hay que sumar las barras de izquierda a derecha hasta el umbral.
  - puede predecir mal
  - varianza clase riesgo componentes scree
  - texto: ninguno, las ultimas son ruido
    error: no viste el riesgo de descartar componentes
  - Ninguno, porque las de más varianza predicen mejor.
  - Que las componentes son ortogonales.
  - Ninguno, PCA usa la etiqueta.
  - Ninguno, porque PCA es no supervisado.
  - Sobreajuste, porque PCA no mira la etiqueta.
  - "Ninguno: las de poca varianza no sirven para predecir."
  - No hay riesgo, PCA no mira la etiqueta y no pierde información.
  - Pierdo información porque PCA es supervisado.
  - PCA no mira la etiqueta, y descarta las componentes de más varianza, perdiendo información.
- correctas:
  - tirar info util para clasificar, xq pca es no supervisado
  - "Que la señal esté en las componentes descartadas: mucha varianza no es lo mismo que predictivo."
  - perder justo la direccion q separa las clases, se eligen sin ver y
  - PCA ordena por cuánto varían los datos y ni se entera de la clase. Lo que distingue a los grupos podría estar en ese 15 % que dejé afuera y el modelo andaría mal.
  - Como no usa el target, podés descartar una componente chica pero discriminante.
  parciales:
  - texto: Puedo perder información que servía para predecir la clase.
    ideas: [2]
  incorrectas:
  - Sobreajuste, porque son demasiadas componentes.
  - el accuracy no puede pasar del 85%
  - Hay riesgo de multicolinealidad, porque las componentes salen de los mismos atributos y quedan muy correlacionadas.
  - PCA mira la etiqueta, y lo que predice puede estar en una componente de poca varianza.
  - PCA no mira la etiqueta, pero lo que predice siempre está en las componentes de más varianza.
- correctas:
  - "Perder señal: PCA ignora la etiqueta."
  - Se puede descartar información discriminante, porque PCA maximiza varianza sin considerar la clase.
  - Que lo que distingue a los grupos esté en lo que tiré, porque se eligió por cuánto varía y no por si sirve para adivinar.
  - El 85 % es de varianza de X, no de información sobre la clase; PCA nunca vio la y, así que la señal puede estar justo en las barras chiquitas que dejé afuera. Por eso conviene elegir cuántas usar por validación.
  - "Mucha varianza no es mucho poder predictivo: como no mira la clase, puedo haber tirado la componente útil."
  - PCA es unsupervised, la señal de y puede estar en una low-variance PC descartada.
  - podes tirar lo q predice xq pca no mira la etiqeta
  parciales:
  - texto: El riesgo es que el clasificador pierda información que necesitaba.
    ideas: [2]
  - texto: "Hay que tener presente que PCA es un método no supervisado: arma y ordena sus componentes mirando únicamente la varianza de los atributos, y la etiqueta no entra en ningún momento del cálculo."
    ideas: [1]
  - texto: Se puede perder lo que sirve para predecir, pero no me acuerdo por qué.
    ideas: [2]
  incorrectas:
  - El riesgo es la multicolinealidad, porque las componentes principales quedan muy correlacionadas entre sí y el clasificador no puede separar sus efectos.
  - Con cuatro componentes se explica al menos el 85 % de la varianza.
  - PCA no mira la varianza, y lo que predice puede estar en una componente de mucha etiqueta.
  - PCA no mira la etiqueta y puede descartar lo que predice. Conservando el 95 % de la varianza ese riesgo desaparece.
  - PCA es no supervisado, o sea que ordena por correlación con la clase, y lo que predice puede estar en una componente chica.
- correctas:
  - perder info útil para la clase, porque PCA es no supervisado
  - Las descartadas pueden ser las que separan las clases, ya que solo ordena por varianza
  - La señal puede estar en el 15% que tiré, PCA nunca miró y
  - PCA no usa la clase para elegir. Una componente chica puede ser la que discrimina. Si la saco, el modelo empeora.
  parciales:
  - texto: Podés perder información que servía para clasificar
    ideas: [2]
  incorrectas:
  - PCA mira la etiqueta, y por eso hay riesgo de fuga y sobreajuste
  - PCA conserva el 85 % de la varianza, así que la accuracy no puede pasar del 85 %
  - El riesgo es la multicolinealidad, porque las componentes quedan correlacionadas entre sí
