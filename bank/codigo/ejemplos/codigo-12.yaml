diagnostico:
- correctas:
  - PCA se ajusta con todos los datos
  - pca.fit(X) en vez de X[train]
  - "fuga: el pca ve la validación"
  - fitea con todo X en cada fold
  - Leakage al ajustar PCA sobre el dataset completo.
  - el fit incluye las filas de val
  - Las componentes se calculan con todas las filas, incluidas las de validación de cada fold.
  - adentro del for hace fit con X entero, asi q los folds no separan nada
  - "El ajuste ignora los índices de entrenamiento: es el mismo PCA en las cinco vueltas."
  - no es la escala, es q entrena el pca tambien con lo que despues usa para evaluar
  - Hay data leakage porque la reducción aprende de los espectros reservados para validar.
  - parte en train y val pero despues ajusta con los dos juntos
  - PCA debería ajustarse sólo con el entrenamiento del fold, y usa la matriz completa.
  - la validacion no es nueva para el pca, ya entro en el fit
  - Se mide la varianza conservada en filas que participaron del cálculo de los ejes.
  - Aunque el ajuste está dentro del bucle, recibe todos los datos y no sólo los de entrenamiento. PCA no usa etiquetas, pero aprende de las filas, así que la validación queda contaminada.
  - creo que el error es la linea del fit, le pasa X sin indexar y entonces las direcciones principales salen tambien de los datos que tendrian que estar escondidos
  - "La validación cruzada es sólo aparente: la compresión se aprende con el conjunto entero, y además con tan pocas filas y tantas columnas esa filtración pesa mucho."
  - arma los kfold y todo pero el pca siempre se entrena con las 70 filas, nunca deja afuera el pedazo con el que lo va a probar
  - Se filtra información de validación al ajuste de PCA.
  - partir después de ajustar el PCA
  - ajustar el PCA y recién después partir
  - el PCA antes del split
  - dividir después de hacer el PCA
  - "Hay fuga: las componentes se calculan también con los datos de validación. PCA va dentro del pipeline."
  incorrectas:
  - está bien
  - "No hay error: PCA es no supervisado, así que puede ajustarse con todo."
  - PCA se ajusta solo con train
  - pca.fit(X[train]) en vez de X
  - Las componentes se calculan únicamente con las filas de validación.
  - texto: falta estandarizar
    error: culpaste a la escala
  - texto: Las bandas entran a PCA sin escalar y una domina la varianza.
    error: culpaste a la escala
  - texto: Antes de PCA siempre hay que estandarizar, y acá no se hace; las bandas de valores más grandes se quedan con las primeras componentes y la varianza conservada sale exagerada.
    error: culpaste a la escala
  - Ajusta PCA con todos los datos, y además falta escalar las bandas.
  - hay fuga porque el pca usa las etiquetas de validacion
  - Hace fit con todo X, lo que vuelve pesimista a la validación.
  - fitea con el dataset completo pero eso no es fuga, el error son los 5 folds
  - son muy pocas componentes
  - los folds no estan estratificados
  - Compara con folds distintos.
  - "La función conserva está mal: debería dividir por la media."
  - creo que esta bien porque el fit esta adentro del for, entonces en cada vuelta se reajusta con el entrenamiento de ese fold y la validacion queda siempre afuera
  - "El problema es que PCA no se puede aplicar cuando hay más columnas que filas: la descomposición no existe y las componentes que devuelve son arbitrarias, de ahí que los dos números coincidan."
  - inverse_transform reconstruye los datos desde las componentes.
  - todas las bandas estan en la misma unidad
  - hay que ver que cambia de una vuelta del for a la otra
  - pca folds varianza validacion
  - Son pocas componentes.
  - PCA se ajusta solo con entrenamiento.
  - Divide y después PCA.
  - ajustar el PCA después de partir
  - partir y recién después ajustar el PCA
  - el split antes de hacer el PCA
  - el PCA después de dividir
  - La mediana se calculó también con las filas de prueba, y esa información pasa al entrenamiento.
- correctas:
  - PCA ajustado también con validación.
  - "Hay fuga de datos: dentro de cada fold, PCA se ajusta sobre X completo y no solo sobre el entrenamiento."
  - Arma la compresión mirando todas las filas, también las que después usa para probarla.
  - Hace los folds pero adentro del for llama a fit con toda la X, así que las filas de validación ya participaron. No estandarizar acá está bien porque todo tiene la misma unidad.
  - "No es un tema de escala: el PCA se ajusta con todas las filas, incluidas las de validación."
  - "Data leakage: pca.fit(X) en vez de pca.fit(X[train])."
  - fitea el pca con todo x, incluida validacon
  incorrectas:
  - El error es no estandarizar las bandas, porque PCA exige siempre desvío uno en cada columna y sin eso la varianza conservada no se puede calcular.
  - Hay muchas más columnas que filas.
  - PCA se ajusta solo con las filas de validación de cada fold.
  - PCA se ajusta con todos los datos, incluida la validación. Además usa las etiquetas para elegir las componentes.
  - PCA se ajusta con todos los datos, excluidas las filas de validación de cada fold.
- correctas:
  - PCA fiteado con todo X
  - Dentro del for hace pca.fit(X) en vez de usar solo X[train].
  - "leakage: las componentes se calculan tambien con las filas de val"
  - La validación no es tal, porque esos espectros participaron del ajuste.
  - Arma los folds pero los ignora al ajustar el PCA.
  - No hace falta escalar porque es la misma unidad; el error es que aprende la proyección con el dataset completo.
  - Mide la reconstrucción sobre datos que el PCA ya vio al entrenarse.
  incorrectas:
  - Falta estandarizar antes de PCA.
  - Está bien, PCA no usa etiquetas así que no puede haber fuga.
  - el KFold tendria que ser estratificado
  - PCA se ajusta solo con las filas de entrenamiento, sin incluir las de validación de cada fold.
  - PCA se ajusta únicamente con las filas de validación de cada fold.
- correctas:
  - hace pca.fit con todo X y no solo con train
  - Hay leakage, el PCA ve los datos de validación
  - creo que el fit dentro del for usa el dataset completo
  - Ajusta las componentes con las 70 filas, entonces la validación no es nueva
  - Arma los folds pero no los usa para ajustar. PCA aprende de todas las filas y se evalúa sobre parte de ellas.
  incorrectas:
  - Hay fuga porque PCA se ajusta usando las etiquetas.
  - "Está bien: ajusta con todos los datos, pero como PCA es no supervisado no hay fuga."
impacto:
- correctas:
  - las componentes ya vieron validación; es optimista
  - pca aprendio de val, no vale
  - "Validación contaminada por el ajuste: cifra inflada."
  - evalua filas usadas en el fit, conclusion falsa
  - los ejes incluyen val, con nuevos conserva menos
  - Las componentes se calcularon con las filas de validación y se adaptan a su ruido; la estimación es optimista y no vale.
  - train y val dan igual xq para el pca los dos son train, con espectros nuevos va a andar peor
  - "La conclusión no se sostiene: esas filas se reconstruyen bien porque ayudaron a definir las direcciones."
  - la validacion se filtro en el ajuste y la varianza conservada queda sobreestimada
  - No mide generalización, ya que PCA conocía todos los datos; no puede afirmarse que comprima igual los nuevos.
  - el numero de val es trucho, el pca se armo a medida de esas mismas filas
  - El subespacio captura también el ruido de los espectros de validación, así que el resultado es mejor que el real.
  - no sirve la conclusion pq nunca se probo con datos q el pca no haya visto
  - Por el leakage, la proyección ya contiene a la validación, y la igualdad entre ambas cifras es engañosa.
  - se equivoca, memorizo tambien las filas de val y afuera pierde mucha mas info
  - Con pocas filas y muchas componentes, PCA alcanza a ajustar el ruido de cada fila que recibe. Como recibió las de validación, las reconstruye tan bien como las otras, pero con datos realmente nuevos conservará bastante menos.
  - lo que pasa es que es siempre el mismo pca entrenado con todo, entonces obvio que da lo mismo de los dos lados, eso no te dice nada de como anda con espectros que lleguen despues
  - La conclusión es inválida. La validación participó en el cálculo de las componentes, de modo que no es independiente, y además el sesgo es grande porque hay más columnas que filas.
  - creo que no se puede confiar en ese valor, esta agrandado porque las direcciones se eligieron mirando tambien los datos con los que despues se las evalua
  - "Los autovectores salen también de la validación, y eso oculta el sobreajuste: no vale."
  parciales:
  - texto: las componentes se calcularon con las filas de validacion
    ideas: [1]
  - texto: PCA ya vio esos espectros y sus direcciones se adaptan también al ruido de ellos.
    ideas: [1]
  - texto: en cada vuelta es el mismo pca entrenado con train y val juntos
    ideas: [1]
  - texto: no vale, es optimista
    ideas: [2]
  - texto: "La conclusión no se sostiene: con datos nuevos se conservará menos varianza."
    ideas: [2]
  - texto: el numero de validacion esta inflado, no se le puede creer
    ideas: [2]
  incorrectas:
  - la conclusión vale
  - texto: las componentes ya vieron validación; es pesimista
    error: invertiste el sentido del sesgo
  - texto: PCA aprendió de la validación, así que con datos nuevos va a conservar todavía más.
    error: invertiste el sentido del sesgo
  - texto: Al mezclar las filas de validación en el ajuste se agrega ruido a las componentes y empeora la reconstrucción, por lo que la cifra subestima lo bien que funcionará la compresión con espectros nuevos.
    error: invertiste el sentido del sesgo
  - Las componentes no vieron la validación y la estimación es honesta.
  - pca vio val pero como no usa etiquetas no afecta, vale igual
  - es optimista porque el pca uso las etiquetas de validacion
  - Las componentes vieron la validación y no vale; con más componentes la fuga desaparecería.
  - evalua filas usadas en el fit, por eso val da mucho mas bajo que train
  - La banda de escala grande se queda con PC1 y la conclusión no vale.
  - no se sostiene, subajusta por usar pocas componentes
  - que train y validacion den lo mismo es justamente la prueba de que no hay overfitting, asi que la compresion generaliza y va a andar igual con lo que venga
  - La diferencia viene del azar de la partición y no se sabe cuál es mejor.
  - PCA proyecta sobre las direcciones de mayor varianza.
  - hay 300 bandas y se comprimen a 40 numeros
  - el ajuste influye en lo que se conserva
  - PCA no mira y, así que la estimación es confiable.
- correctas:
  - Componentes vieron validación; estimación optimista.
  - Las componentes capturan también el ruido de las filas de validación, por lo que la varianza conservada se sobreestima y la conclusión no es válida.
  - La compresión ya se armó a medida de esas filas, por eso da igual. Con casos nuevos de verdad va a andar peor.
  - Las filas de validación ayudaron a definir las direcciones, así que se reconstruyen igual de bien que las otras y el número está inflado; no vale la conclusión. Con tan pocas filas y tantas columnas el efecto es grande.
  - "Que den igual no prueba que generalice: PCA ya vio esas filas. La conclusión no vale."
  - "Leakage: los components ya fitearon el val set, el score es optimistic y no vale."
  - el pca ya vio validacion asi q da inflado, no vale
  parciales:
  - texto: Las direcciones principales se calculan incluyendo las filas de validación, y con tantas componentes para tan pocas filas terminan acomodándose hasta al ruido particular de cada una.
    ideas: [1]
  - texto: La conclusión no vale, es optimista.
    ideas: [2]
  - texto: Las componentes ya vieron la validación; no sé cuánto vale la conclusión.
    ideas: [1]
  incorrectas:
  - Como PCA es no supervisado y no mira ninguna etiqueta, no puede sobreajustar ni filtrar información, así que la igualdad es genuina y la conclusión vale.
  - PCA proyecta los espectros y después los reconstruye.
  - "Las componentes no vieron las filas de validación. La conclusión vale: la estimación no es optimista."
  - Las componentes ya vieron la validación y la estimación es optimista. Con más folds la fuga desaparecería.
  - "Las componentes ya vieron las filas de validación y se adaptan a su ruido. La conclusión no vale: la estimación es pesimista."
- correctas:
  - las componentes ya vieron val, da optimista
  - Con 40 componentes y 70 filas, PCA captura hasta el ruido de las de validación. Por eso empatan; con espectros nuevos conservaría mucho menos. No vale.
  - val es en realidad parte del train asi q obvio que da igual. no dice nada de datos nuevos
  - Los ejes se eligieron para reconstruir bien también esas filas, entonces la varianza conservada está inflada y la conclusión no se sostiene.
  - "Hay fuga: el subespacio se acomoda a los datos con los que después se lo mide. Conclusión inválida."
  - La igualdad es un artefacto de haber ajustado con todo, que esconde el sobreajuste. No le creería.
  parciales:
  - texto: La estimación es optimista, no vale.
    ideas: [2]
  - texto: Las componentes se calcularon incluyendo la validación y se amoldan a su ruido.
    ideas: [1]
  incorrectas:
  - La banda de mayor escala domina la varianza y PC1 es esa banda.
  - Como train y validación coinciden no hay sobreajuste y la conclusión es válida.
  - "Las componentes ya vieron las filas de validación. La conclusión no vale: con datos nuevos va a conservar más varianza."
  - Las componentes no vieron las filas de validación ni se adaptan a su ruido, y la estimación no es optimista.
- correctas:
  - las componentes ya incluyen a validación, el resultado es optimista y no vale
  - Reconstruye bien esas filas porque las vio, con datos nuevos va a conservar menos
  - creo que se filtra información de validación y por eso dan igual, la conclusión no sirve
  - PCA captura hasta el ruido de los espectros de val, así que ese número está inflado
  - Validación es en realidad entrenamiento. Por eso coinciden. No dice nada sobre espectros nuevos.
  parciales:
  - texto: las componentes se ajustan también a las filas de validación
    ideas: [1]
  incorrectas:
  - Las componentes ya vieron la validación, así que la estimación es pesimista.
  - Vio las filas de validación, pero como da igual que en entrenamiento no hay sobreajuste y vale.
  - Con 40 componentes subajusta y pierde señal en ambos conjuntos, por eso no vale la conclusión.
correccion:
- correctas:
  - pca.fit(X[train])
  - ajustar PCA solo con train
  - fit con el entrenamiento de cada fold
  - cambiar X por X[train] en el fit
  - Fit en train, transform en validación.
  - no incluir val al ajustar
  - Ajustar PCA en cada vuelta únicamente con las filas de entrenamiento de ese fold.
  - fitear con train y a la validacion solo proyectarla y reconstruirla
  - Calcular las componentes sin las filas de validación y medir después sobre ellas.
  - meter el pca en un pipeline con cross validation asi se entrena por fold solo con train
  - Dentro del for, reemplazar pca.fit(X) por pca.fit(X[train]).
  - no hay q escalar, hay q aprender las direcciones con la parte de entrenamiento nomas
  - Reentrenar la compresión en cada partición, dejando afuera el fold que se evalúa.
  - que el pca vea nada mas los 4 folds de train y el quinto quede para probar
  - Estimar media y ejes con el entrenamiento, y aplicarlos tal cual a la validación.
  - "Usaría los índices que entrega KFold también en el ajuste: PCA aprende sólo de las filas de entrenamiento y la varianza conservada se mide en las de validación, que así son realmente nuevas."
  - creo que es cambiar una sola linea, pasarle al fit el subconjunto de train en lugar de la matriz entera, y ahi se va a ver que validacion da bastante menos
  - Todo lo que aprende de los datos debe ajustarse con el entrenamiento del fold, PCA incluido. Además probaría con menos componentes, porque muchas sólo guardan ruido.
  - sacaria los espectros de validacion del ajuste en cada iteracion, siempre fit con train y despues conserva(pca, X[val]) para medir
  - "for train, val in kf.split(X): pca.fit(X[train])"
  - fitear solo en entrenamiento
  - PCA por fold, sin la validación.
  - ajustar con X[train] nomas
  - modelo.fit(X[train])
  - acp.fit(X[train])
  - ajustar el PCA después de partir
  - partir y recién después ajustar el PCA
  - el split antes de hacer el PCA
  - el PCA después de dividir
  incorrectas:
  - no hace falta
  - texto: sacar pca.fit(X) afuera del for
    error: dejaste el paso fuera de los folds
  - texto: Ajustar PCA una sola vez con todos los datos, antes de partir.
    error: dejaste el paso fuera de los folds
  - texto: Como PCA no usa etiquetas, lo calcularía al principio sobre la matriz completa y después haría la validación cruzada con los datos ya comprimidos, que además es más rápido.
    error: dejaste el paso fuera de los folds
  - texto: pca.fit(X[val])
    error: ajustaste con la validación
  - texto: Ajustar un PCA con el entrenamiento y otro con la validación.
    error: ajustaste con la validación
  - texto: fit_transform en train y fit_transform en val
    error: ajustaste con la validación
  - cambiar X[train] por X en el fit
  - Fit en validación, transform en train.
  - pca.fit(X[train]) y despues pca.fit(X[val]) antes de medir
  - Ajustar sólo con train e informar la varianza conservada en train.
  - fit con el entrenamiento, pasandole tambien las etiquetas que pca necesita
  - estandarizar antes de PCA
  - usar mas componentes
  - Usar StratifiedKFold con diez folds.
  - sacar el shuffle del kfold
  - yo bajaria a 3 componentes y dejaria el fit con todo X como esta, porque con pocas componentes ya no cuenta como usar la validacion para entrenar
  - "No cambiaría nada: el fit ya está dentro del bucle y se repite en cada fold."
  - Usar los mismos folds para los dos modelos.
  - KFold divide las filas en cinco partes del mismo tamaño.
  - pca centra los datos antes de proyectar
  - evitar la fuga
  - Ajustar PCA en cada vuelta únicamente con las filas de validación de ese fold.
  - fitear con train y val juntos y despues proyectar cada parte por separado
  - Calcular las componentes con todas las filas y medir sólo sobre las de entrenamiento.
  - le pondria un StandardScaler adelante y dejo el fit con la matriz entera
  - Repetir la validación cruzada con varias semillas, sin tocar la línea del ajuste.
  - Reentrenar la compresión en cada partición, incluyendo siempre el fold que después se evalúa.
  - subiria n_components hasta que conserve el 99% y dejo el resto del codigo como esta
  - pca.fit(X)
  - PCA y después dividir.
  - Dividir después de PCA.
  - modelo.fit(X)
  - acp.fit(X)
  - partir después de ajustar el PCA
  - ajustar el PCA y recién después partir
  - el PCA antes del split
  - dividir después de hacer el PCA
  - "Hay fuga: la media y el desvío se calcularon también con los folds de validación. Se arregla con un pipeline, que ajusta el escalador solo con el entrenamiento de cada fold."
  - "Equilibrar solo el entrenamiento de cada fold: bosque.fit(*equilibrar(X[train], y[train]))."
- correctas:
  - En cada fold, ajustar PCA con las filas de entrenamiento y solo transformar las de validación.
  - En cada vuelta armaría la compresión sin las filas con las que la voy a probar.
  - Cambiaría el fit de adentro del for para que use nada más las filas de train de ese fold, y la validación solo se proyecta. Seguramente ahí aparezca una brecha entre los dos números.
  - "No ajustar con toda la tabla: solo con el entrenamiento de cada fold."
  - fitear el pca solo cn el train de cada fold
  incorrectas:
  - Sacaría el ajuste de PCA fuera del for y lo haría una sola vez con toda la tabla, así todos los folds comparten las componentes y la comparación es justa.
  - Habría que evitar la fuga.
  - "Ajustar PCA solo con la validación de cada fold: pca.fit(X[val])."
  - Usar pca.fit(X[train]). Después, volver a ajustar PCA con X[val] para medir la validación.
  - Ajustar PCA solo con el entrenamiento, o sea con toda la X, en cada fold.
- correctas:
  - Ajustar en cada vuelta solo con train y a val aplicarle transform nada más.
  - fitear el pca sin las filas de validacion
  - Que las componentes salgan de la parte de entrenamiento de cada fold; después mido cuánto conserva en la otra.
  - pca = PCA(40).fit(X[train]) adentro del loop
  - Dejar el fold de validación afuera del ajuste. De paso probaría con menos componentes.
  incorrectas:
  - sacar el fit del for y hacerlo una sola vez con X
  - Subir a 60 componentes.
  - pca.fit(X[train]) para medir train, y pca.fit(X[val]) de nuevo para medir la validación.
- correctas:
  - ajustar el PCA solo con la parte de entrenamiento en cada fold
  - creo que fitear con train y a validación solo aplicarle transform
  - Cambio X por X[train] en el fit, así val queda sin ver
  - En cada vuelta calculo las componentes sin las filas de validación. Después mido sobre ellas.
  incorrectas:
  - usar menos componentes
  - Ajustar PCA en cada fold con pca.fit(X[val]).
  - Sacar pca.fit(X) del for y ajustarlo una sola vez antes de partir.
  - Ajustar un PCA con el entrenamiento y otro con la validación, y medir cada uno en lo suyo.
