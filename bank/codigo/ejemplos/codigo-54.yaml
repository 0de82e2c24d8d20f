diagnostico:
- correctas:
  - está bien
  - Ningún error.
  - no hay errores
  - correcto, ya escala
  - nada mal
  - Todo en orden.
  - no veo ninguna falla
  - "Está bien: estandariza, prueba varios K y compara con datos sin grupos."
  - no hay error, los desvios son de los crudos pero kmeans recibe Z escalado
  - El código es correcto; la silhouette sí permite comparar distintos K.
  - esta bien, a la referencia al azar le aplica el mismo procedimiento
  - Ninguno. La silhouette es baja porque los clientes forman una sola nube.
  - bien hecho, no elige k por inercia y tiene un baseline
  - No tiene problemas, y al ser no supervisado no necesita test.
  - sin errores, q no encuentre grupos no es culpa del codigo
  - El análisis es válido.
  - Los desvíos tan distintos hacen pensar en un problema de escala, pero la función estandariza antes de agrupar. Además usa una referencia nula, así que no hay error.
  - creo que esta todo bien, busca el mejor k con silhouette y hace lo mismo con puntos random para ver si el valor significa algo
  - "No encuentro nada incorrecto: tomar el máximo sobre K favorece por igual a los datos y a la referencia, de modo que la comparación es pareja."
  - para mi no tiene fallas, kmeans siempre devuelve grupos y justamente por eso lo compara contra ruido, es lo que hay que hacer
  - no hay error
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: falta estandarizar
    error: viste un error donde no lo había
  - texto: El ingreso domina las distancias porque no se escala.
    error: viste un error donde no lo había
  - texto: la silhouette no sirve para elegir K
    error: viste un error donde no lo había
  - elige K por inercia
  - no separa train y test
  - hay fuga en el scaler
  - "Está mal: prueba un solo K y no compara con nada."
  - a la referencia al azar no le aplica el mismo procedimiento
  - q no encuentre grupos es culpa del codigo
  - Estandariza bien, pero el error es no probar K=1 con la silhouette.
  - esta bien, a kmeans no le afecta la escala
  - Todo correcto salvo que debería tomar el mínimo de la silhouette y no el máximo.
  - usa k-medias con grupos en forma de anillo
  - Comparar con puntos al azar no tiene sentido.
  - K-medias alterna asignar puntos y mover centroides.
  - k, silhouette, azar, escala
  - tiene un error
  - Debería evaluar con accuracy.
  - Los datos reales están en cientos de miles y los puntos al azar tienen desvío uno, así que las dos silhouettes se calculan en escalas distintas y no son comparables.
  - el problema es n_init, con tan pocos reinicios cae siempre en un minimo local y se pierde los grupos que claramente tienen los clientes
  - "Hay dos errores: al estandarizar se borran los grupos que había, y el rango de K es demasiado corto para encontrarlos."
  - no usa el metodo del codo, que es obligatorio
  - "No hay error: el código está bien. Estandariza antes de PCA, y como solo describe los datos no necesita un test."
- correctas:
  - Ningún error, está bien.
  - "El código es correcto: estandariza, explora varios K y contrasta la silhouette con una referencia nula."
  - No veo nada mal; hace lo mismo con puntos inventados para comparar.
  - Está bien, escala antes de k-medias y le aplica a los datos al azar el mismo procedimiento, incluso quedarse con el mejor K. Como no hay etiquetas ni predicción, no necesita test.
  - No falta escalar, lo hace dentro de la función. Está bien.
  - "Todo OK: scaling, varios K y un random baseline."
  - ta bien, no hay eror
  incorrectas:
  - No estandariza los atributos, así que el ingreso domina las distancias y k-medias no puede encontrar los grupos que hay en visitas y edad.
  - La silhouette da bastante baja.
  - "Hay error: no estandariza, prueba un solo K y no compara con una referencia."
  - El código está bien. Igual sería más correcto elegir el K de menor inercia.
  - "No hay error: estandariza, prueba varios K y compara con una referencia con grupos bien marcados."
- correctas:
  - sin errores
  - "Está bien: escala, prueba varios K y tiene una referencia nula."
  - nada, el standardscaler esta adentro de la funcion
  - Correcto, elige por silhouette y aplica lo mismo a los datos al azar.
  - No veo problemas; los datos son una sola nube.
  - Ninguno, la comparación con ruido es un buen control.
  incorrectas:
  - Los atributos entran a k-medias sin estandarizar.
  - Elige K por la menor inercia.
  - falta separar un test
  - "Está bien: estandariza, elige K por inercia y compara con una referencia con grupos."
  - "Hay un error: estandariza, y eso borra los grupos antes de comparar con la referencia."
- correctas:
  - Ningún error, estandariza y compara contra datos al azar
  - creo que no hay problema, la referencia pasa por el mismo proceso
  - Nada mal, las escalas difieren pero usa StandardScaler antes de kmeans
  - Es correcto. Prueba varios k con silhouette y tiene un control.
  incorrectas:
  - no escala y el ingreso domina
  - Elige K con la inercia, que siempre baja.
  - Estandariza bien, pero debería quedarse con la silhouette mínima.
  - Hay fuga porque no separa en train y test antes de estandarizar.
impacto:
- correctas:
  - "Da igual que con ruido: la conclusión vale."
  - silhouette como la del azar, no hay estructura, correcto
  - no supera a la referencia; tiene razón
  - "Vale: parte igual que a una nube sin grupos."
  - misma nota que puntos random, conclusion valida
  - se sostiene, empata con datos sin clusters
  - K-medias corta cualquier nube, y acá la partición no es mejor que la de puntos al azar. La conclusión vale.
  - ya escalados los clientes sacan lo mismo q el ruido, asi que es cierto que no encuentra grupos
  - "La conclusión es correcta: la silhouette obtenida es la que se logra sin ninguna estructura."
  - los clusters son cortes arbitrarios de una sola nube, igual que en la referencia, le creo
  - Con el mismo procedimiento, datos reales y aleatorios puntúan parecido. Es válido decir que no halla segmentos.
  - el mejor k no le gana al baseline nulo, la conclusion esta bien
  - Una silhouette positiva no prueba nada si el azar da otro tanto; concluye bien.
  - separa tan poco como en datos inventados sin grupos, es confiable lo q dice
  - No hay diferencia con el control, por lo que los grupos no significan nada y la afirmación es legítima.
  - vale pq la calidad de la particion es indistinguible de la de una gaussiana cualquiera
  - Por dentro se estandariza, se prueban varios K y se guarda la mejor silhouette. Como con puntos sin grupos se llega al mismo valor, los clusters son un artefacto y la conclusión vale.
  - creo que tiene razon, kmeans siempre te devuelve algo aunque no haya nada, y aca lo que devuelve no es mejor que lo que saca con puntos tirados al azar
  - La referencia muestra cuánto da la silhouette cuando no hay nada que encontrar, y los clientes no superan ese nivel. Además la conclusión se limita a k-medias, así que se sostiene.
  - ninguna columna domina porque escala, y aun asi la nota queda a la par de la del ruido, o sea que esta bien concluir que no aparecen grupos
  parciales:
  - texto: la silhouette da igual que al azar
    ideas: [1]
  - texto: K-medias parte cualquier nube, y esta partición no supera a la de datos sin grupos.
    ideas: [1]
  - texto: los clientes y los puntos random sacan casi la misma nota con el mismo procedimiento
    ideas: [1]
  - texto: La conclusión vale.
    ideas: [2]
  - texto: tiene razon, kmeans no encuentra estructura
    ideas: [2]
  - texto: "Es correcto lo que afirma: en estos clientes no aparecen grupos."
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
  - texto: no vale, el ingreso domina
    error: descartaste una conclusión que se sostiene
  - texto: Como los atributos tienen desvíos tan distintos, k-medias agrupa solo por ingreso y tapa los grupos verdaderos; la conclusión no se sostiene hasta que se estandarice.
    error: descartaste una conclusión que se sostiene
  - texto: Da igual que con ruido, pero la conclusión no vale.
    error: descartaste una conclusión que se sostiene
  - "Da mucho mejor que con ruido: la conclusión vale."
  - La silhouette es positiva, así que sí hay grupos reales.
  - empata con el azar, o sea que los dos tienen clusters bien marcados
  - "No supera a la referencia y vale: k-medias no sirve para ningún conjunto de datos."
  - vale, porque cuando no hay grupos kmeans devuelve un solo cluster
  - Da como el azar y concluye bien, ya que una silhouette más baja indica mejores grupos.
  - elige el k mas grande xq la silhouette siempre sube, no vale
  - La inercia baja al aumentar K.
  - prueba varios k y muestra dos numeros
  - nube, referencia, grupos, nota
  - la referencia no se estandariza y los clientes si, entonces la comparacion esta torcida y no se puede decir nada sobre si hay grupos o no
  - Se evalúa con los mismos datos del ajuste y sobreajusta; el resultado no es válido.
  - corta los anillos al medio, las clases si se pueden separar
- correctas:
  - Silhouette igual al azar; conclusión válida.
  - k-medias particiona aunque no haya estructura, y la silhouette no supera la de la referencia nula. La conclusión es válida.
  - Corta la nube en pedazos igual, pero no quedan más separados que con puntos inventados. Tiene razón.
  - Escala, prueba varios K y lo mejor que consigue es lo mismo que con ruido, así que la conclusión vale. No descarta formas raras que otro método podría ver, pero él habla solo de k-medias.
  - "Una silhouette positiva no prueba que haya grupos: al azar da lo mismo, así que la conclusión vale."
  - Silhouette ≈ la del null baseline, no hay clusters; conclusión válida.
  - da igual q al asar asi q vale la conclusion
  parciales:
  - texto: Los atributos se estandarizan, k-medias corta la nube para cada K y se guarda la mejor silhouette, que resulta prácticamente la misma que la obtenida con puntos generados al azar.
    ideas: [1]
  - texto: La conclusión es correcta.
    ideas: [2]
  - texto: La silhouette da igual que al azar; no sé si con eso vale la conclusión.
    ideas: [1]
  incorrectas:
  - Cualquier silhouette mayor que cero demuestra que hay grupos reales, así que k-medias sí encontró segmentos de clientes y la conclusión es equivocada.
  - La silhouette va de −1 a 1.
  - "La silhouette da mejor que con puntos al azar. La conclusión no vale: k-medias encuentra estructura."
  - La silhouette da igual que al azar y la conclusión vale. Eso prueba que ningún otro método podría encontrar grupos.
  - La silhouette, que mide el acierto contra las etiquetas, da igual que al azar. La conclusión vale.
- correctas:
  - misma silhouette que el ruido, vale
  - K-means siempre devuelve grupos, aunque no existan. Como la mejor silueta no supera a la de datos sin estructura, la conclusión es correcta.
  - es una sola gaussiana y la corta en pedazos arbitrarios igual q a la de referencia. tiene razon
  - Con todo escalado ningún atributo tapa a otro, y aun así empata con el azar. Se sostiene.
  - Ese 0,24 es lo que da partir cualquier nube; el control lo demuestra. Válida.
  - Los dos conjuntos pasan por el mismo proceso y puntúan parecido, o sea no hay evidencia de clusters. Le creo.
  parciales:
  - texto: K-medias parte cualquier nube, y la silueta sale como la de los puntos al azar.
    ideas: [1]
  incorrectas:
  - El ingreso domina las distancias y tapa los grupos; no vale.
  - La silhouette es positiva, entonces hay grupos y se equivoca.
  - K-medias solo parte una nube si hay grupos; la silhouette da igual que al azar y la conclusión vale.
  - "La silhouette da igual que con puntos al azar, así que la conclusión no vale: k-medias sí encuentra estructura."
- correctas:
  - la silhouette da como con ruido, no hay grupos y la conclusión vale
  - kmeans corta una sola nube igual que a los puntos al azar, es válida
  - creo que tiene razón, con todo escalado no supera a la referencia
  - 0,24 contra 0,26 es lo mismo, así que los clusters son artificiales y concluye bien
  - Los atributos pesan parejo. K-medias arma grupos igual, pero no mejores que el azar. La conclusión se sostiene.
  parciales:
  - texto: vale la conclusión
    ideas: [2]
  incorrectas:
  - El ingreso domina las distancias y tapa los grupos; la conclusión no vale.
  - La silhouette da igual que al azar, así que hay grupos bien separados en los dos casos.
  - La conclusión vale porque k-medias no devuelve ningún grupo cuando no hay estructura.
correccion:
- correctas:
  - no hace falta
  - Nada.
  - ninguna
  - lo dejaria igual
  - No cambio nada.
  - esta bien asi
  - sin correcciones
  - "No hace falta: ya estandariza y tiene una referencia."
  - nada, el scaler esta adentro de la funcion
  - No modificaría el código; simplemente no hay grupos.
  - no hay q arreglar nada, la silhouette sirve para elegir k
  - Ningún cambio. Como extra opcional, repetiría la referencia varias veces.
  - queda tal cual, la comparacion con el azar es justa
  - No es necesario tocar K ni el escalado.
  - no hace falta, forzar clusters seria inventarlos
  - Mantendría todo como está.
  - "No corregiría nada: los atributos se llevan a la misma escala, se prueban varios valores de K y el resultado se contrasta con datos sin estructura."
  - creo que nada, que no aparezcan segmentos no es un error del script, es lo que hay en los datos
  - El análisis no requiere arreglos; además, informaría tal cual que k-medias no encontró grupos de clientes.
  - va bien, no lo toco
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: estandarizar antes de k-medias
    error: corregiste algo que estaba bien
  - texto: Agregaría el StandardScaler que falta, para que el ingreso no domine.
    error: corregiste algo que estaba bien
  - texto: elegir K por la menor inercia
    error: corregiste algo que estaba bien
  - separar train y test
  - subir K hasta 50
  - sacar el escalado
  - "Hace falta: no estandariza ni tiene una referencia."
  - sí hace falta corregir
  - usar min en vez de max
  - No hace falta escalar de nuevo, pero hay que quitar la referencia al azar.
  - nada, salvo calcular la silhouette sobre X sin escalar
  - Está bien, aunque hay que incluir K=1 en la silhouette.
  - cambiar a enlace simple
  - Usar Rand ajustado contra las etiquetas.
  - El codo mira la inercia.
  - retocar el clustering
  - validación cruzada con pipeline
  - Cambiaría k-medias por DBSCAN, porque los grupos existen y tienen formas alargadas que este código no logra detectar.
  - probaria semillas hasta que la silhouette de los clientes supere a la del azar y me quedaria con esa corrida
  - No hace falta, porque k-medias siempre encuentra el óptimo global y no depende de la escala.
  - eliminar la columna ingreso
  - Hay que escalar también los puntos al azar, que quedaron crudos.
- correctas:
  - Nada que corregir.
  - No es necesario modificar el código.
  - No hace falta tocar nada. Como mucho repetiría la referencia varias veces para ver cuánto varía, pero está bien así.
  - "No hay que forzar más grupos: queda como está."
  - No changes needed.
  - no ace falta cambiar nada
  incorrectas:
  - Hay que sacar el escalador y elegir K por la menor inercia, porque al estandarizar se borran los grupos que existen en los datos.
  - Hay otros métodos de agrupamiento además de k-medias.
  - Hace falta cambiar la referencia.
  - No hace falta cambiar nada. Subiendo n_init aparecerían los grupos reales.
  - No hace falta cambiar nada, porque a k-medias no le afectan las escalas.
- correctas:
  - Nada. Repetir la referencia varias veces sería un plus.
  - lo dejo tal cual
  - Ninguna, ya estandariza y compara.
  - no cambiaria nada
  - Está correcto así.
  - sin modificaciones
  incorrectas:
  - Estandarizar antes de agrupar, que falta.
  - elegir k por menor inercia
  - Sacar el scaler para que aparezcan los grupos.
  - No hace falta cambiar nada, salvo quedarse con la menor silhouette.
  - "Hace falta cambiar la referencia: no debe ser sin grupos."
- correctas:
  - me parece que así está bien
  - Nada, ya escala y tiene con qué comparar
  - No requiere arreglos. El análisis está bien hecho.
  incorrectas:
  - estandarizar los datos antes de kmeans
  - No hace falta estandarizar, sacaría el scaler.
  - Cambiar silhouette por inercia y elegir el K que la minimice.
  - Hace falta sacar la referencia al azar porque contamina los grupos.
