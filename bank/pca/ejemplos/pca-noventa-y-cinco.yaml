respuesta:
- correctas:
  - varianza no es poder predictivo
  - La señal puede estar en el 5 % descartado.
  - pca no mira la etiqueta
  - Es varianza de X, no información sobre y.
  - una componente chica puede separar las clases
  - PCA es no supervisado; puede tirar lo útil.
  - lo q mas varia no siempre predice
  - PCA no usa la clase, así que lo que la predice puede estar en las componentes descartadas.
  - el 95% es de la dispersion de los atributos, no dice nada del accuracy
  - Una dirección de muy poca varianza puede ser la única discriminante.
  - podes caer al azar si justo tiraste lo q distinguia las clases
  - La varianza explicada y el desempeño del clasificador miden cosas distintas, sin relación garantizada.
  - pca ignora el target, ese 5% puede tener toda la info relevante
  - Conservar variabilidad no implica conservar separabilidad entre los grupos.
  - las primeras componentes pueden ser irrelevantes para y, hay q validar cuantas usar
  - Ese umbral es un criterio de reconstrucción, no de predicción.
  - no hay proporcion entre varianza perdida y aciertos perdidos, depende de donde este la señal
  - Las componentes se ordenan por varianza y no por utilidad para clasificar.
  - capaz la clase depende de la ultima componente y perdes muchisimo mas
  - Con dos clases en franjas largas y paralelas, PC1 tiene más del 95 % de la varianza y no las separa en absoluto; al descartar PC2 el clasificador queda adivinando.
  - creo que no porque pca se fija solo en cuanto se desparraman los datos y no en lo que queres predecir, entonces lo poco que sacas puede ser lo importante
  - El porcentaje se refiere a los atributos y se calcula sin las etiquetas, por lo que no acota la pérdida de accuracy. Además, la cantidad debería elegirse con validación cruzada.
  - ponele que la variable que define la enfermedad casi no varia, pca la manda a las ultimas componentes, la cortas y el modelo se hunde
  - "Mucha varianza no siempre significa mucha información de clase: las direcciones menores pueden ser decisivas para la frontera, y eliminarlas puede costar mucho más que un 5 %."
  - estas mezclando dos porcentajes que no tienen que ver, uno es cuanto conservas de los features y otro cuanto le pegas a la etiqueta
  - PCA no mira la etiqueta, y lo que predice puede estar en una componente de poca varianza.
  - PCA ordena las direcciones por varianza, sin mirar la etiqueta. Lo que servía para predecir podía estar en las componentes descartadas.
  incorrectas:
  - varianza es poder predictivo, pero pierde 10%
  - La señal no puede estar en el 5 % descartado.
  - texto: pca mira la etiqueta
    error: creíste que PCA mira la etiqueta
  - texto: Es varianza de y, no información sobre X.
    error: creíste que PCA mira la etiqueta
  - texto: Las componentes se ordenan por utilidad para clasificar y no por varianza, así que no hay cota.
    error: creíste que PCA mira la etiqueta
  - Una dirección de muy poca varianza nunca es discriminante, así que no se pierde nada.
  - PCA no usa la clase, por eso hay que conservar el 99 %, que sí lo asegura.
  - la señal puede estar en lo descartado, porque pca tira las de mayor varianza
  - La varianza no mide lo que predice, y por eso PCA siempre empeora al clasificador.
  - pca ignora el target, pero si estandarizas antes la cota del 5% se cumple
  - texto: el 95% es de aciertos en train
    error: creíste que PCA mira la etiqueta
  - Pierde exactamente un 5 %.
  - texto: PCA conserva el 95 % de la información de la etiqueta en el entrenamiento, pero como se ajustó a esas clases puede sobreajustar y perder algo más en la prueba.
    error: creíste que PCA mira la etiqueta
  - en realidad no pierde nada, el 5% que se descarta es siempre ruido asi que el clasificador mejora seguro porque le quedan menos dimensiones y no sobreajusta
  - La pérdida es de un 5 % por cada componente descartada, de modo que si se descartan muchas se va acumulando y el accuracy termina bajando bastante más.
  - la garantia vale para el f1 y el recall, pero no para el accuracy
  - Eso solo se cumple si el clasificador es lineal, como una regresión logística.
  - texto: las componentes se calculan con la clase mayoritaria y por eso falla con desbalance
    error: creíste que PCA mira la etiqueta
  - Habría que usar el desvío, que es la raíz.
  - Las componentes son ortogonales entre sí.
  - la varianza acumulada se calcula sumando los autovalores y dividiendo por el total
  - Con menos componentes el clasificador entrena más rápido y ocupa menos memoria.
  - no asegura que pierda como mucho un 5%
  - ¿El 95 % de qué, exactamente?
  - nada esta garantizado en ml
  - varianza accuracy componentes 95 clasificador
  - Conservar esas componentes no garantiza lo que dice el enunciado sobre el clasificador.
  - nunca pierde accuracy.
  - PCA es supervisado.
  - hay que usar el 99 %.
  - La señal se concentra en las primeras componentes, y al descartar las últimas se va sobre todo ruido.
- correctas:
  - varianza no es información sobre la clase.
  - la direccion que discrimina puede tener poquisima varianza y quedar afuera
  - PCA es no supervisado, podés caer a nivel de azar si la señal estaba en las últimas.
  - Dos nubes alargadas y paralelas se separan por el eje corto, justo el que se descarta.
  - ese 95 % habla de reconstruir X, no de predecir y.
  - en el 5% tirado puede estar todo lo util
  incorrectas:
  - pierde exactamente 5 %.
  - con PCA el accuracy siempre mejora
  - Para asegurarlo hay que conservar el 99 %.
  - no lo asegura
  - "PCA mira la etiqueta: lo que separa las clases puede estar en el 5 % descartado."
  - PCA no mira la etiqueta, y lo que separa las clases siempre está en el 95 % conservado.
- correctas:
  - PCA ignora las etiquetas.
  - PCA es no supervisado, y la información discriminante puede estar en componentes de baja varianza.
  - lo que distingue a un grupo del otro puede ser justo un detalle chiquito de lo que tiraste.
  - "imaginate dos nubes largas y paralelas: casi toda la varianza va a lo largo y las clases se separan a lo ancho, que es lo que descartás. Por eso la cantidad se elige validando."
  - "Varianza no es poder predictivo: la clase puede depender de lo descartado."
  - PCA es unsupervised; la señal de y puede estar en las low-variance PCs.
  - pca no mira la y, lo q separa puede estar en lo q tiras
  incorrectas:
  - La pérdida de accuracy es la raíz cuadrada de la varianza descartada, así que la garantía correcta es de un 22 % como máximo.
  - El 95 % es solo un umbral habitual.
  - "PCA mira la etiqueta: lo que separa las clases está en el 95 % conservado."
  - PCA no mira la etiqueta. Con el 99 % de la varianza sí quedaría garantizado.
  - "PCA no mira la varianza: lo que separa las clases puede estar en el 5 % descartado."
- correctas:
  - PCA es no supervisado, varianza no es poder predictivo
  - la información de la clase puede estar en una componente de poca varianza
  - podés tirar justo la dirección que discrimina
  - Si las clases difieren solo en el eje chiquito, al sacarlo caés a 50%
  - Las componentes se eligen sin ver y. Ese 5% podía ser lo importante para clasificar.
  incorrectas:
  - habría que conservar el 99% para asegurarlo
  - PCA mira la etiqueta, y lo que separa las clases está en el 95 %.
  - PCA no mira la etiqueta, así que el accuracy siempre cae más de un 5 %.
  - lo descartado es siempre ruido, por eso el clasificador no pierde nada.
