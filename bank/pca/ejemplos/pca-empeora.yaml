respuesta:
- correctas:
  - elige por varianza, y tiro lo q predecia
  - Varianza, sin mirar y; la señal estaba en las descartadas.
  - maxima varianza; lo discriminante quedo en las ultimas
  - "No supervisado, por varianza: perdió la dirección útil."
  - por dispersion, no por clase; descarte lo relevante
  - Mira solo varianza; separaba una componente chica.
  - varianza de X, lo predictivo variaba poco
  - PCA elige las direcciones de mayor varianza sin usar la etiqueta; lo que separaba las clases quedó en las descartadas.
  - se queda con lo q mas varia, no con lo q predice, y la info de la clase estaba en las otras componentes
  - Maximiza la varianza ignorando el target, así que pudo eliminar una dirección de poca varianza pero muy informativa.
  - ordena por varianza y es no supervisado, capaz tiraste justo la componente q servia
  - El criterio es la varianza explicada, no la separación; la señal se fue con las últimas.
  - pca no ve las labels, solo la variabilidad, entonces se perdio lo q distinguia los grupos
  - Conserva los autovalores más grandes sin considerar la clase, y esta dependía de ejes menores.
  - lo importante para clasificar estaba en las q saque, xq pca prioriza varianza y no mira y
  - "Retiene dispersión de los atributos, que no equivale a poder predictivo: recortó información discriminativa."
  - busca reconstruir bien X y no predecir, lo q dejo afuera era lo util para el modelo
  - Usa únicamente la varianza. Las primeras podían ser irrelevantes y las omitidas, las que explicaban la etiqueta.
  - por varianza sin importarle la clase, y una direccion con poca varianza puede ser la q separa
  - PCA ordena las direcciones según cuánta varianza capturan, y la etiqueta no aparece en ningún paso. Si la señal vivía en una componente de baja varianza, al descartarla el clasificador la pierde.
  - creo que agarra para donde mas se desparraman los datos sin fijarse en lo que queres predecir, y lo que necesitaba el clasificador se fue en lo que cortaste
  - Mucha varianza no siempre es mucha información sobre y. PCA solo atiende a la primera, de modo que pudo desechar las componentes que permitían distinguir las clases.
  - imaginate dos clases en franjas largas paralelas, pca elige el largo porque tiene mas varianza y tira el ancho, que era lo unico que las separaba
  - Elige por varianza, de forma no supervisada. La caída indica que las componentes eliminadas tenían valor predictivo; además convendría elegir la cantidad con validación cruzada.
  - el criterio es quedarse con la mayor variacion de los features, a ciegas del objetivo, por eso puede mandar a la basura un detalle chiquito que era clave para acertar
  - PCA no mira la etiqueta, y lo que predice puede estar en una componente de poca varianza.
  parciales:
  - texto: elige por varianza, sin mirar y
    ideas: [1]
  - texto: PCA es no supervisado y maximiza la varianza.
    ideas: [1]
  - texto: se queda con las direcciones donde mas varian los datos, no usa la etiqueta
    ideas: [1]
  - texto: El criterio es la varianza de los atributos; la clase no interviene en ningún paso del cálculo.
    ideas: [1]
  - texto: se descarto lo que predecia
    ideas: [2]
  - texto: La señal estaba en las últimas componentes.
    ideas: [2]
  - texto: las q tire tenian la informacion que separaba las clases
    ideas: [2]
  - texto: Rinde peor porque alguna de las componentes eliminadas era importante para clasificar.
    ideas: [2]
  incorrectas:
  - texto: elige por la etiqueta, y tiro lo q predecia
    error: creíste que PCA mira la etiqueta
  - texto: PCA elige las direcciones de menor varianza sin usar la etiqueta; lo que separaba las clases quedó en las descartadas.
    error: invertiste el orden de las componentes
  - texto: se queda con lo q predice, no con lo q mas varia, y la info estaba en las otras componentes
    error: creíste que PCA mira la etiqueta
  - texto: Las primeras son las de menos varianza; la señal se fue con las últimas.
    error: invertiste el orden de las componentes
  - texto: ordena por varianza y es no supervisado, pero lo descartado no podia servir para predecir
    error: creíste que mucha varianza garantiza predecir bien
  - "Elige al azar: perdió la dirección útil."
  - Elige por varianza sin mirar y, y perdió la señal; estandarizando eso nunca pasa.
  - pca elige las columnas originales de mas varianza y borro el atributo que servia para predecir
  - texto: Maximiza la varianza entre las clases, y lo útil quedó en las componentes que se descartaron.
    error: creíste que PCA mira la etiqueta
  - texto: PCA conserva la mayor varianza, que es siempre la información más útil para predecir, así que la caída no puede deberse a las componentes descartadas sino a un error del clasificador.
    error: creíste que mucha varianza garantiza predecir bien
  - texto: pca elige las componentes mas correlacionadas con y en el entrenamiento, entonces se sobreajusta a esas etiquetas y por eso despues rinde peor con datos nuevos
    error: creíste que PCA mira la etiqueta
  - texto: Como las primeras componentes tienen más varianza, necesariamente separan mejor las clases; el modelo empeora porque quedó con demasiada información y termina memorizando.
    error: creíste que mucha varianza garantiza predecir bien
  - Las componentes son combinaciones lineales de los atributos y son ortogonales.
  - despues de pca los coeficientes son mas dificiles de interpretar para el usuario
  - El scree plot muestra la varianza explicada.
  - Al quedarme con las primeras componentes el clasificador rinde peor.
  - pca no siempre funciona
  - varianza componentes clasificador criterio caida
  - empeora xq las componentes quedan correlacionadas
  - PCA elige por correlación con la etiqueta y lo útil quedó en las descartadas.
  - Elige por varianza sin mirar y. Lo útil estaba en las descartadas, que son las de mayor varianza.
  - elige por varianza, descarta las componentes importantes con mas varianza
- correctas:
  - Elige por varianza, no por relación con y; la señal estaba en una componente chica que tiré.
  - maximiza varianza y es no supervisado, lo q separaba las clases quedo en las ultimas
  - Se queda con las direcciones de mayor dispersión, que no tienen por qué ser las discriminantes. Descarté información útil.
  - "Mucha varianza no es lo mismo que poder predictivo, y PCA solo mira lo primero: se perdió lo que distinguía las clases."
  - por autovalor mas grande, sin ver el target. una direccion de poca varianza podia ser la clave
  - Lo que predecía variaba poco, y como PCA prioriza lo que más varía, lo eliminó.
  parciales:
  - texto: PCA elige las direcciones de mayor varianza.
    ideas: [1]
  incorrectas:
  - Elige las más correlacionadas con la etiqueta, y sobreajusta.
  - por varianza, y con menos columnas un clasificador siempre anda peor
  - Elige al azar, así que pudo tocar mal.
  - PCA ordena las direcciones por varianza, mirando la etiqueta. Lo que servía podía estar en las descartadas.
  - PCA conserva las direcciones de menor varianza, sin mirar la etiqueta. Lo útil estaba en las descartadas.
- correctas:
  - elige las direcciones de maxima varianza sin usar la etiqueta, y lo discriminante podia estar en las de poca varianza que se descartaron
  - es unsupervised, rankea por variance. el signal del target estaba en los PCs que dropeaste
  - PCA conserva las direcciones de mayor varianza sin considerar la etiqueta. La información que separaba las clases podía estar en las componentes descartadas.
  - el criterio es la varianza de X, no la relacion con y. una componente chica que eliminaste podia ser la predictiva
  - se fija en que es lo que mas cambia entre los datos, no en que ayuda a adivinar la clase. podes haber tirado justo lo que cambiaba poco pero era clave
  - PCA maximiza la varianza retenida sin usar la variable respuesta; la información discriminante podía estar en direcciones de baja varianza que se descartaron.
  - "elige por varianza y no mira la clase. ej dos nubes largas paralelas: PC1 va a lo largo y lo que las separa es PC2, que la tiraste"
  - ordena por autovalor de cov(X), y no interviene. y podia depender de las PC de lambda chico que sacaste
  - pca se queda con lo que hace mas bulto, lo que mas varia, a ciegas de la clase. el dato que delataba la clase podia ser sutil y se fue con el recorte
  - por varianza, sin etiquetas. descartaste componentes predictivas
  - elije por varinza sin mirar la etiqeta, lo util podia estar en las conponentes descartadas
  parciales:
  - texto: elige por varianza e ignora la clase
    ideas: [1]
  - texto: tiraste componentes que tenian lo que servia para predecir
    ideas: [2]
  - texto: "Es no supervisado: ordena las componentes por varianza explicada."
    ideas: [1]
  - texto: el criterio no lo recuerdo, pero lo que distinguia las clases se fue con las ultimas componentes
    ideas: [2]
  - texto: el criterio es varianza explicada, es no supervisado
    ideas: [1]
  - texto: entre las componentes eliminadas habia informacion predictiva. el criterio no lo recuerdo
    ideas: [2]
  - texto: se guia solo por cuanto varian los datos, el target no lo usa
    ideas: [1]
  - texto: tiraste componentes que tenian la señal de la clase
    ideas: [2]
  - texto: no mira la y, es decir es no supervisado, solo le importa la varianza
    ideas: [1]
  incorrectas:
  - pca elige las que mejor separan las clases, la caida es por overfitting
  - las componentes son ortogonales entre si
  - Elige por varianza sin mirar la etiqueta, igual que LDA, y lo útil quedó en las descartadas.
  - maximiza la varianza entre clases, y se perdio info en las componentes que sacaste
  - pca elige por varianza y lo util estaba en las primeras componentes
  - pca elige por informacion mutua con la clase y se pierde las interacciones
  - se queda con las primeras columnas de la tabla, y las importantes estaban al final
  - elige por varianza, y las descartadas no pueden tener nada util para predecir asi que es culpa del clasificador
  - al reducir dimensiones siempre hay un compromiso
  - pca descarta las de mayor varianza por ser ruido y ahi estaba la señal
  - busca maximizar la distancia entre clases, pero con pocas componentes no alcanza
  - elige por varianza sin ver y, lo util quedo afuera. por eso pca siempre empeora cualquier clasificador
  - elige las principales y por eso despues rinde peor
- correctas:
  - Por varianza; descartó lo predictivo.
  - PCA retiene las direcciones de máxima varianza sin usar la etiqueta, y la información de clase podía estar en las de baja varianza que se eliminaron.
  - Se queda con aquello en que los datos más se desparraman, y lo que separaba a los grupos era un detalle chico que se tiró.
  - "Elige por cuánta varianza explica cada dirección, nada más. Imaginate dos nubes largas y paralelas: la primera componente va a lo largo, y lo que las separa es el ancho, que descartaste. LDA, en cambio, sí usa las clases."
  - No elige lo que mejor predice sino lo que más varía, y la señal quedó en las componentes que saqué.
  - Max variance, unsupervised; la señal discriminativa estaba en las PCs dropeadas.
  - elije x varianza sin ver la y, lo util estaba en las q tiraste
  parciales:
  - texto: PCA elige por varianza.
    ideas: [1]
  - texto: "El criterio es la varianza: la primera componente es la dirección en que los datos proyectados más se dispersan, la segunda la que más dispersa entre las perpendiculares a esa, y así sucesivamente."
    ideas: [1]
  - texto: Lo útil habrá quedado en las componentes descartadas. El criterio no me lo acuerdo.
    ideas: [2]
  incorrectas:
  - PCA elige las direcciones que mejor separan las clases, y la caída se explica porque las separa tan bien en entrenamiento que el clasificador sobreajusta.
  - Al reducir la dimensión el modelo trabaja con menos columnas.
  - PCA ordena las direcciones por la etiqueta, sin mirar la varianza. Lo que servía podía estar en las descartadas.
  - Elige por varianza y lo predictivo quedó en las descartadas. Eso solo puede pasar si no se estandarizó.
  - PCA conserva las direcciones de menor varianza, sin mirar la etiqueta, y lo que predecía estaba en las descartadas.
- correctas:
  - elige por máxima varianza, y la info de la clase estaba en las que saqué
  - Se queda con las direcciones de más dispersión sin usar y, que no tienen por qué ser las que discriminan
  - Creo que maximiza varianza explicada, y lo predictivo tenía poca varianza y se perdió
  - "Va por varianza: si las clases se separan en PC5 y guardo dos, las mezclo"
  - PCA prioriza dónde varían más los datos. Ignora la etiqueta. Tiró componentes chicas que eran útiles.
  parciales:
  - texto: Elige las direcciones de mayor varianza
    ideas: [1]
  incorrectas:
  - Ordena por correlación con la etiqueta, y lo útil quedó en las descartadas
  - Se queda con las direcciones de menor varianza, y lo que predecía estaba en las de mayor
  - Elige por varianza, así que el clasificador queda con varianza alta y sobreajusta
