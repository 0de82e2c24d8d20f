diagnostico:
- correctas:
  - está bien
  - No hay errores.
  - ninguno, ya estandariza
  - nada mal
  - El código es correcto.
  - ok, escala antes del PCA
  - no le veo fallas
  - "Está bien: el StandardScaler va antes de PCA, así que el precio no domina."
  - no hay error, los desvios que imprime son de los datos crudos pero pca los recibe escalados
  - Ningún problema; es un análisis descriptivo y no necesita conjunto de test.
  - esta bien hecho, q no comprima es por los datos y no por el codigo
  - "Correcto: estandariza y mira la varianza acumulada para contar componentes."
  - todo en orden, las columnas son independientes y por eso da asi
  - No encuentro nada incorrecto. Ajustar con todo X no es fuga, porque no se evalúa un predictor.
  - sin errores, el pipeline normaliza y despues descompone
  - El planteo es válido y la cuenta de componentes también.
  - A primera vista los desvíos tan distintos hacen pensar que falta escalar, pero el pipeline tiene el escalador. Además no hay modelo que validar, así que está bien.
  - creo que no tiene nada malo, pone todo en la misma escala, hace pca y se fija cuantas componentes necesita para pasar el noventa por ciento
  - "No hay ningún error: que la primera componente explique apenas un tercio es lo esperable con tres atributos estandarizados y sin correlación entre sí."
  - para mi el script va bien, no siempre pca tiene que reducir, aca se aplico como corresponde y dio que no se puede
  - no hay error
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: falta estandarizar
    error: viste un error donde no lo había
  - texto: No escala antes de PCA, y el precio domina por su desvío enorme.
    error: viste un error donde no lo había
  - texto: no separa train y test
    error: viste un error donde no lo había
  - "hay fuga: ajusta con todo X"
  - faltó n_components
  - no centra los datos
  - "Está mal: el StandardScaler va después de PCA."
  - el error es estandarizar, borra la varianza que pca necesita
  - no está bien
  - Estandariza bien, pero debería haber usado validación cruzada; ese es el error.
  - esta bien, pca elige las componentes que mejor predicen la etiqueta
  - El código está bien salvo por el argmax, que cuenta una componente de más.
  - q no comprima es por el codigo y no por los datos
  - Usa los valores singulares sin elevar al cuadrado.
  - Las componentes principales son ortogonales entre sí.
  - varianza, componentes, escala
  - evalúa sobre entrenamiento
  - Son muy pocas filas para hacer PCA.
  - Los desvíos impresos muestran que los atributos llegan a PCA en escalas totalmente distintas, de modo que la primera componente es solo el precio y el análisis queda distorsionado.
  - el problema es que pca siempre tiene que concentrar casi todo en la primera componente, si da tan bajo es porque esta mal ajustado el pipeline
  - "Hay dos errores: el umbral del 90 % es inválido, porque debe usarse el 50 %, y no se le pasó la variable objetivo al ajuste."
  - no hay error porque a pca no le afecta la escala de las columnas
- correctas:
  - No hay ningún error.
  - "Es correcto: estandariza antes de PCA, y al ser un análisis descriptivo no requiere partición."
  - Todo en orden, empareja las columnas antes de resumirlas.
  - Los desvíos que imprime asustan, pero son de los datos crudos, y el pipeline escala antes del PCA, así que está bien. Sin escalar, el precio se llevaría casi toda la varianza.
  - Las escalas distintas no son problema porque ya se estandariza. Está bien.
  - "OK: StandardScaler → PCA, no hace falta train/test split."
  - ta bien, escala antes d pca
  incorrectas:
  - Está mal porque aplica PCA a los datos sin escalar, y el precio, con su desvío enorme, acapara la primera componente y distorsiona todo el análisis.
  - La primera componente explica el 36 % de la varianza.
  - "Hay error: estandariza después de PCA, y necesita un test."
  - Está bien, estandariza antes de PCA. De todos modos PCA da lo mismo con o sin escalar.
  - "Está bien: estandariza antes de PCA, lo que elimina la correlación entre los atributos."
- correctas:
  - No hay error, escala antes del PCA.
  - nada, es descriptivo asi que no precisa split
  - "Correcto: los desvíos impresos son de los datos crudos, pero al PCA llegan estandarizados."
  - Ninguno. Las tres variables son independientes y por eso no comprime.
  - no le veo nada malo
  - El pipeline y la cuenta de componentes están bien.
  incorrectas:
  - Los atributos entran a PCA sin estandarizar.
  - Ajusta PCA con todos los datos, hay fuga.
  - no habia que escalar, eso le borra la varianza al precio
  - "Está bien: estandariza después de PCA, y como solo describe no necesita test."
  - Estandariza antes de PCA, pero está mal porque necesita un test.
- correctas:
  - Está bien, escala antes de aplicar PCA
  - Creo que es correcto, no veo nada raro
  - "Ninguno: los desvíos son muy distintos pero el pipeline los estandariza"
  - Está ok. Usa StandardScaler primero. No necesita test porque no predice nada.
  incorrectas:
  - Falta separar train y test
  - No estandariza antes de PCA y el precio domina
  - Estandariza antes de PCA, y eso es un error porque borra las correlaciones
  - Está bien, porque a PCA no le afecta la escala de los atributos
impacto:
- correctas:
  - Estandarizados, la varianza se reparte pareja. Vale.
  - "ninguna columna domina, sin correlacion: conclusion valida"
  - cada componente explica un tercio, tiene razón
  - "Vale: escalados e independientes, todos aportan igual."
  - varianza repartida, no hay redundancia, se sostiene
  - todas pesan lo mismo y no se puede comprimir, correcto
  - Tras escalar, cada atributo tiene varianza 1 y, como no se correlacionan, ninguna dirección sobresale. La conclusión vale.
  - el precio no manda xq esta estandarizado, las tres componentes explican parecido y es verdad q pca no comprime
  - "La conclusión es correcta: la nube estandarizada es casi una esfera y descartar un eje pierde mucha información."
  - los autovalores dan casi iguales despues del scaler, asi que hacen falta todas, le creo
  - PCA recibe columnas en la misma escala y sin relación lineal; reparte la varianza en partes iguales. Concluye bien.
  - cada variable trae info propia y con el escalado ninguna tapa a otra, por eso la conclusion sirve
  - "No es un efecto de las unidades: ya normalizados, los atributos aportan por igual. Es cierto que no hay qué reducir."
  - la matriz de correlacion es casi la identidad, PC1 se lleva solo su parte, y lo que dice es valido
  - Con igual escala, la varianza queda distribuida entre todas las componentes; el resultado es confiable.
  - se sostiene, una vez escalado no hay una direccion q concentre la variacion
  - El escalador deja a todos los atributos con el mismo peso. Como fueron generados de manera independiente, cada componente explica cerca de un tercio y se necesitan todas. La conclusión vale para estos datos.
  - creo que esta bien lo que concluye, pca comprime cuando hay columnas que se repiten entre si y aca no pasa, estandarizadas se reparten la varianza mas o menos igual
  - Sin estandarizar, PC1 sería el precio y parecería que alcanza con una. Acá se estandarizó, la varianza sale pareja y, además, no hay redundancia lineal, así que la afirmación es legítima.
  - por dentro lleva todo a desvio uno y busca ejes pero ninguno explica mucho mas que otro, entonces para llegar al 90 necesita los tres y la conclusion queda en pie
  - escalados pesan igual, es cierta
  - "Varianza pareja entre componentes: válida."
  parciales:
  - texto: estandarizados, se reparten la varianza
    ideas: [1]
  - texto: Después del escalador ningún atributo domina y cada componente explica cerca de un tercio.
    ideas: [1]
  - texto: el precio no se lleva todo xq pca recibe las columnas con desvio uno
    ideas: [1]
  - texto: La conclusión vale.
    ideas: [2]
  - texto: tiene razon, aca pca no sirve para comprimir
    ideas: [2]
  - texto: "Es correcta: no hay redundancia lineal que se pueda aprovechar para reducir dimensiones."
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
  - texto: no vale, el precio domina PC1
    error: descartaste una conclusión que se sostiene
  - texto: Como los desvíos son tan distintos, la primera componente se alinea con el precio y las proporciones de varianza no significan nada; la conclusión no se sostiene hasta que se escale.
    error: descartaste una conclusión que se sostiene
  - texto: la varianza se reparte pareja pero la conclusion no vale, falta un test
    error: descartaste una conclusión que se sostiene
  - Estandarizados, la varianza se concentra en PC1. Vale.
  - "ninguna columna domina, mucha correlacion: conclusion valida"
  - Con una sola componente alcanza, así que concluye mal.
  - "Se reparte pareja y vale: queda demostrado que PCA no sirve con ningún conjunto de datos."
  - vale, porque al estandarizar se elimina siempre la correlacion entre las columnas
  - Ninguna domina y es cierto, ya que PCA vio que las tres predicen bien la etiqueta.
  - hay fuga por ajustar con todo, la varianza explicada es optimista
  - Las componentes se ordenan de mayor a menor varianza.
  - imprime los desvios y las componentes
  - pca, escala, ejes, dimensiones
  - el scaler aplasta la informacion real que estaba en el precio, sin escalar se veria que alcanza con una componente y esa es la respuesta verdadera, asi que no vale
  - PCA sobreajusta al conservar todas las componentes y el resultado no generaliza.
  - se mide con filas no vistas, la estimacion es honesta
  - Tras escalar, la varianza se reparte en partes iguales porque los tres atributos están fuertemente correlacionados, y por eso la conclusión de que no se puede comprimir vale.
  - texto: creo que no vale, que las componentes expliquen parecido es un efecto artificial del scaler, con cualquier dato estandarizado siempre pasa lo mismo
    error: descartaste una conclusión que se sostiene
  - Ningún atributo domina y cada componente explica un tercio, así que se pueden descartar dos de ellas sin perder casi nada de información.
  - por dentro pca elige la columna de mayor desvio y tira las otras, entonces se queda con el precio y la conclusion esta bien
  - Salen todos iguales, con correlación 1, así que la varianza no baja.
- correctas:
  - Sin correlación, varianza pareja; vale.
  - Los atributos estandarizados son casi independientes, por lo que cada componente explica cerca de un tercio. La conclusión es válida.
  - Las tres medidas no tienen nada que ver entre sí, cada una cuenta algo propio y no hay qué resumir. Tiene razón.
  - Después de escalar las tres pesan igual, y como se generaron por separado no hay ninguna dirección que junte más varianza que otra. Hacen falta las tres y la conclusión se sostiene. PCA comprime cuando hay columnas correlacionadas.
  - El precio no domina, porque se escaló; la varianza se reparte por falta de correlación. La conclusión vale.
  - Corr ≈ I, eigenvalues ≈ 1, explained variance ≈ 1/3 cada PC; conclusión válida.
  - no estan correlasionadas asi q cada comp explica un tercio, vale
  parciales:
  - texto: La conclusión es correcta.
    ideas: [2]
  - texto: Al estandarizar, las tres columnas quedan con varianza uno, y como prácticamente no están correlacionadas la nube es casi una esfera, de modo que cada componente se lleva más o menos un tercio.
    ideas: [1]
  - texto: La varianza se reparte pareja porque no hay correlación. Me falta lo de la conclusión, no me acuerdo.
    ideas: [1]
  incorrectas:
  - Estandarizar destruye la información de la varianza, y por eso PCA no encuentra nada; la conclusión no vale, porque en realidad con el precio solo se describe todo.
  - PCA ordena las componentes de mayor a menor varianza.
  - Como los atributos están muy correlacionados, la varianza se reparte pareja. La conclusión vale.
  - No hay correlación, la varianza se reparte y la conclusión vale. Con atributos correlacionados harían falta todavía más componentes.
  - "Con los atributos estandarizados el precio domina, y la varianza se reparte pareja. La conclusión vale: no hay redundancia."
- correctas:
  - variables independientes, varianza repartida; vale
  - Ya escaladas, cada una aporta un tercio y no hay correlación que aprovechar. Hacen falta las tres, tiene razón.
  - pca solo comprime si hay columnas correlacionadas y aca no hay. conclusion correcta
  - La nube estandarizada es casi una esfera, sin dirección privilegiada. Se sostiene.
  - El precio no domina gracias al scaler y los autovalores salen parecidos. Válida.
  - Cada atributo trae información propia, así que tirar una componente pierde mucho. Le creo.
  parciales:
  - texto: Al estandarizar ninguno domina y, sin correlación, cada componente explica más o menos un tercio.
    ideas: [1]
  incorrectas:
  - El precio domina la varianza y PC1 es el precio; no vale.
  - PCA siempre permite comprimir sin perder, la conclusión es falsa.
  - Ninguno domina, y como están muy correlacionados la varianza se reparte pareja. La conclusión vale.
  - "Casi no están correlacionados y la varianza se reparte pareja. La conclusión no vale: hay redundancia lineal que aprovechar."
- correctas:
  - las variables son independientes y cada componente explica un tercio, la conclusión vale
  - No hay correlación que aprovechar, entonces es cierto que no se puede comprimir
  - Creo que vale, al escalar todas pesan igual y la varianza queda repartida
  - PC1 apenas tiene 36% porque precio, altura y edad no son redundantes; tiene razón
  - Se estandariza y ninguna domina. Como no se relacionan entre sí, hacen falta las tres. La conclusión es correcta.
  incorrectas:
  - Como los atributos están muy correlacionados la varianza se reparte pareja, y la conclusión vale
  - "La varianza se reparte pareja, así que la conclusión no vale: al estandarizar PCA nunca puede comprimir"
  - El precio domina la primera componente por su escala, pero igual la conclusión vale
correccion:
- correctas:
  - no hace falta
  - Nada.
  - ningún cambio
  - dejarlo así
  - No corregiría nada.
  - esta bien, no toco nada
  - no es necesario
  - "No hace falta: ya estandariza antes de aplicar PCA."
  - nada, el scaler ya esta en el pipeline
  - Lo dejaría igual; no se necesita test para describir los datos.
  - no hay q arreglar nada, simplemente estos datos no se comprimen
  - Sin modificaciones. Usaría los tres atributos originales.
  - no cambiaria el codigo, como mucho agrego un grafico de la varianza acumulada
  - Ninguna corrección, el análisis está bien planteado.
  - queda como esta, sacar el escalado seria peor
  - No requiere cambios, porque el resultado es real.
  - "No modificaría nada: los atributos llegan estandarizados, la varianza acumulada está bien calculada y la conclusión se limita a estos datos."
  - creo que no hace falta, que necesite todas las componentes no es un error para corregir, es que las columnas no estan correlacionadas
  - Mantendría el script tal cual; además, forzar menos componentes solo haría perder información que no está repetida.
  - todo ok asi
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: estandarizar antes de PCA
    error: corregiste algo que estaba bien
  - texto: Agregaría un StandardScaler, que falta, para que el precio no domine.
    error: corregiste algo que estaba bien
  - texto: separar train y test
    error: corregiste algo que estaba bien
  - sacar el StandardScaler
  - PCA(n_components=1)
  - usar validación cruzada
  - Hace falta escalar después de aplicar PCA, no antes.
  - algo hay que cambiar
  - eliminar la columna precio
  - No hace falta tocar el escalado, pero hay que pasarle y al fit.
  - nada, salvo ajustar el pca solo con train para sacar la fuga
  - Está bien, aunque es obligatorio bajar el umbral para que alcance con una componente.
  - no queda como esta, sacar el escalado seria mejor
  - Cambiar PCA por Lasso.
  - PCA rota los ejes.
  - ajustaria los parametros
  - quitar el +1 del argmax
  - Reemplazaría el escalador por un logaritmo del precio, porque con esos desvíos tan distintos la primera componente está mal calculada.
  - hay que conseguir muchas mas filas, con mas datos la primera componente va a terminar explicando casi todo y ahi si se puede comprimir
  - No hace falta, porque PCA es invariante a la escala y da lo mismo con el escalador o sin él.
  - usar t-SNE para corregir el error
  - Elegir las componentes según el accuracy en test.
  - "No hay error: el código está bien. El filtro de afuera no mira la etiqueta y la selección está dentro del pipeline."
  - "No hay error: el código está bien. El R² se mide en el test, con filas que el árbol no vio."
- correctas:
  - No haría ningún cambio.
  - No se necesita ninguna corrección.
  - Queda como está.
  - No tocaría nada; que no se pueda comprimir es una propiedad de estos datos y no una falla del código. A lo sumo imprimiría las correlaciones para mostrarlo.
  - No hay que sacar el escalador. No hace falta nada.
  - Nothing to fix, el pipeline está bien.
  - nada q cambiar
  incorrectas:
  - Quitaría el StandardScaler, porque así la primera componente explica casi el 100 % y se demuestra que las tres mediciones se resumen bien en una sola.
  - PCA se usa para reducir dimensiones.
  - "Hace falta cambiar el orden: PCA y después estandarizar."
  - No hace falta cambiar nada. PCA ya estandariza solo, así que el escalador ni influye.
  - No hace falta, porque PCA ya eligió las componentes que mejor predicen la etiqueta.
- correctas:
  - Nada, dejaría las tres variables.
  - sin cambios
  - No cambiaría el código, ya estandariza.
  - queda igual
  - "Ninguna: que no comprima no es un bug."
  - No hay qué corregir
  incorrectas:
  - Hay que estandarizar antes de PCA, que falta.
  - sacar el scaler asi pc1 explica mas
  - Usar la etiqueta para elegir las componentes.
  - No hace falta cambiar nada, solo quitar el StandardScaler.
  - "Hace falta cambiar el orden: PCA primero y estandarizar después."
- correctas:
  - Lo dejo tal cual
  - Me parece que nada
  - Ningún cambio, ya está estandarizado
  - No corregiría nada. El análisis está bien hecho.
  incorrectas:
  - Agregar validación cruzada
  - Sacar el StandardScaler para que PC1 explique más
  - No hace falta, solo mover el escalado después de PCA
  - Hace falta estandarizar, que no lo hace
