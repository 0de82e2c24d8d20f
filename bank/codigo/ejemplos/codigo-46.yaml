diagnostico:
- correctas:
  - está bien
  - No hay error.
  - ninguno, single va bien acá
  - todo correcto
  - nada, el enlace es el adecuado
  - Sin fallas.
  - no encuentro errores
  - "Está bien: el enlace simple es el indicado para un centro y un aro separados."
  - no hay error, la silhouette baja es normal xq los grupos no son compactos
  - El código es correcto; las etiquetas solo se usan para calcular el Rand.
  - esta bien, no hay puntos sueltos q hagan de puente asi que single funciona
  - "Ningún problema: estandariza, agrupa por conectividad y compara con las clases conocidas."
  - el rand perfecto no es fuga, el clustering nunca ve y. esta ok
  - No veo nada mal. En agrupamiento no hace falta apartar un test para esto.
  - bien hecho, para anillos se usa justamente single linkage
  - El procedimiento es válido y el enlace corresponde a la forma de los datos.
  - Aunque el enlace simple tiene mala fama por encadenar, acá los grupos están bien separados y no hay ruido. Además se evalúa con el Rand ajustado, así que no hay error.
  - creo que esta todo bien, la silhouette da poco pero eso pasa siempre que un grupo rodea al otro, no quiere decir que el codigo tenga algo malo
  - "No tiene errores: pide dos grupos porque hay dos clases, usa un método que sigue formas no convexas y verifica contra las etiquetas sin usarlas en el ajuste."
  - lo mire linea por linea y no hay nada para criticar, escala, usa single que para un aro es lo que va y recupera las dos clases
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: el enlace simple encadena, está mal
    error: viste un error donde no lo había
  - texto: Debería usar Ward, porque single siempre arma grupos malos.
    error: viste un error donde no lo había
  - texto: la silhouette es muy baja, el agrupamiento falla
    error: viste un error donde no lo había
  - hay fuga de etiquetas
  - falta escalar
  - no separa train y test
  - Usa Ward con grupos que no son compactos.
  - "Está mal: el enlace simple no es el indicado para un centro y un aro."
  - el rand perfecto es fuga, el clustering ve y
  - Está bien, porque el enlace simple busca grupos compactos y esféricos.
  - el enlace esta ok pero n_clusters tendria que ser 3
  - Todo correcto, salvo que el Rand ajustado no sirve para comparar con clases.
  - hay puntos sueltos q hacen de puente asi que single no funciona
  - sobreajusta, un 1 es imposible
  - El Rand ajustado da cerca de cero para grupos al azar.
  - aro, centro, enlace, silhouette
  - hay un error
  - Eligió la cantidad de grupos sin usar el codo, y eso invalida la prueba.
  - El error es quedarse con el Rand e ignorar la silhouette, que es la medida confiable para cualquier forma y muestra que los dos grupos están mezclados entre sí.
  - lo que esta mal es usar un metodo jerarquico, para datos circulares corresponde k-means porque los centroides capturan justo ese tipo de figura
  - "Hay dos errores: el escalador se ajusta con todas las filas y el modelo se evalúa con los mismos puntos que agrupó, por lo que el resultado es optimista."
  - estandarizar deforma el aro y arruina las distancias
  - "Agrupar por conectividad: linkage=\"single\", o DBSCAN."
- correctas:
  - No tiene ningún error.
  - "Está bien: el enlace simple es adecuado para grupos no convexos y bien separados."
  - No hay nada mal, esa forma de juntar sirve para un aro y un centro.
  - Está bien. La silhouette baja asusta, pero es lo esperable con anillos, y las etiquetas solo se usan al final para comparar.
  - Usar enlace simple no es un error acá; está bien.
  - OK, single linkage anda con rings y el ARI lo confirma.
  - ta bien, el simple sirbe pa anillos
  incorrectas:
  - "El enlace simple está mal elegido: encadena los puntos y la silhouette baja demuestra que los grupos son incorrectos."
  - La silhouette es baja y el Rand es alto.
  - "Hay error: el enlace simple no sirve para grupos alargados y bien separados."
  - Está bien, el enlace simple sirve acá. Ward y k-medias darían el mismo resultado.
  - "Está bien: el enlace simple, que busca grupos esféricos, sirve para estos datos."
- correctas:
  - "Sin error: single linkage es lo indicado para anillos separados."
  - nada, la silhouette baja es normal con grupos no convexos
  - Correcto; y solo se usa para calcular el Rand, no para agrupar.
  - No hay puntos de ruido que hagan puente, así que el enlace elegido anda. No veo fallas.
  - ninguno
  - Todo en orden, escala y usa un método por conectividad.
  incorrectas:
  - El enlace simple encadena los grupos, debería usar Ward.
  - Rand de 1 indica fuga de etiquetas.
  - la silhouette es baja, el clustering esta mal
  - "Está bien: el enlace simple sirve porque busca grupos compactos y esféricos."
  - "Hay un error: el enlace simple no sirve para grupos alargados y bien separados."
- correctas:
  - está bien, no hay error
  - Ninguno, single linkage es adecuado para anillos
  - creo que está bien, la silhouette baja es por la forma
  - nada, acá el encadenamiento ayuda porque recorre el aro
  - Es correcto. Las etiquetas solo se usan para evaluar.
  incorrectas:
  - debería usar ward porque el simple encadena
  - "Hay fuga: usa las clases para armar los grupos"
  - El enlace simple sirve, pero la silhouette baja muestra que agrupó mal
impacto:
- correctas:
  - Single sigue el aro; la conclusión vale.
  - une vecinos y recorre cada forma, es valida
  - "agrupa por conectividad y recupera las clases: correcto"
  - "Vale: encadena dentro de cada anillo, sin cruzar."
  - sigue la forma, los grupos son las clases
  - va de vecino en vecino por el aro, tiene razon
  - El enlace simple conecta cada punto con el más próximo y así recorre el aro entero. La conclusión vale.
  - como hay un hueco entre centro y anillo la cadena no salta, cada uno queda en su cluster y es cierto lo q dice
  - "La conclusión se sostiene: unir por distancia mínima respeta formas no convexas, y la silhouette baja no importa."
  - aca el efecto cadena juega a favor, arma el aro completo, y el rand confirma que coincide con las clases
  - Se fusionan primero los puntos contiguos de cada figura; quedan el centro y el aro, sin un error. Es correcta.
  - single no exige grupos redondos, se adapta al contorno, asi q le creo a la conclusion
  - Los vecinos más cercanos de cada impacto son de su clase, y el enlace los va hilando. El resultado es legítimo.
  - detecta las dos componentes conectadas sin mirar las etiquetas, la conclusion esta bien
  - Al usar el par más cercano, el grupo crece a lo largo del anillo. Efectivamente separa las clases.
  - es confiable, el linkage copia la geometria de cada grupo aunque uno rodee al otro
  - Dentro de cada clase los puntos están pegados y entre clases hay un vacío, así que el enlace simple completa cada figura antes de unirlas. Las etiquetas solo se usan para evaluar y la conclusión vale.
  - creo que vale, single va juntando al que tiene mas cerca y da toda la vuelta al aro sin tocar el centro, la silhouette da baja solo porque premia grupos compactos
  - Por dentro se arma una cadena que sigue la circunferencia y otra con los impactos centrales. Además no hay puntos que hagan de puente, por lo que la coincidencia con las clases es real.
  - el metodo se guia por la cercania entre puntos y no por un centro, entonces puede seguir grupos alargados o curvos, y lo que concluye es verdad para estos datos
  - hilvana el aro entero, es cierta
  - Sigue cada figura; conclusión válida.
  parciales:
  - texto: el enlace simple sigue la forma de cada grupo
    ideas: [1]
  - texto: Une cada punto con su vecino más cercano y así recorre el aro completo.
    ideas: [1]
  - texto: va encadenando puntos contiguos y no salta el hueco que hay en el medio
    ideas: [1]
  - texto: La conclusión vale.
    ideas: [2]
  - texto: es cierto, los grupos coinciden con las clases
    ideas: [2]
  - texto: "Tiene razón: el Rand ajustado de 1 muestra que las recupera sin ningún error."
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
  - texto: no vale, la silhouette es baja
    error: descartaste una conclusión que se sostiene
  - texto: El enlace simple encadena puntos y arma grupos artificiales; la silhouette tan pobre demuestra que están superpuestos, así que la coincidencia con las clases es casualidad y la conclusión no se sostiene.
    error: descartaste una conclusión que se sostiene
  - texto: Single sigue el aro, pero la conclusión no vale.
    error: descartaste una conclusión que se sostiene
  - Single corta el aro al medio; la conclusión vale.
  - El enlace simple conecta cada punto con el más lejano y así recorre el aro. La conclusión vale.
  - vale xq minimiza la varianza y arma grupos compactos
  - Sigue la forma y vale, lo que prueba que single es el mejor enlace para cualquier dato.
  - recorre el aro y es correcta, k-means daria exactamente lo mismo
  - Vale, porque el modelo aprende de las etiquetas a qué grupo va cada punto.
  - los dispersos hacen de puente y queda un solo grupo gigante
  - La silhouette premia los grupos compactos.
  - hay un centro y un aro
  - forma, grupos, rand, enlace
  - como se evalua con los mismos puntos que se usaron para agrupar el modelo los memoriza y el rand sale perfecto, es un numero optimista que no dice nada
  - Una coordenada domina las distancias por su escala y los grupos salen cortados en franjas.
  - hay fuga de la clase, por eso da 1, no sirve
  - El enlace simple calcula el centroide de cada grupo y asigna cada impacto al más cercano; como el aro y el centro tienen centroides distintos, los separa y la conclusión vale.
  - creo que vale, single va de vecino en vecino por el aro, y seguiria andando igual de bien aunque hubiera muchos puntos sueltos en el medio
  - texto: Une por el par más cercano y sigue la forma de cada grupo, pero sin un conjunto de test no se puede afirmar que coincidan con las clases.
    error: descartaste una conclusión que se sostiene
  - por dentro la cadena cruza del centro al anillo y mezcla las dos clases, asi que no es cierto que las separe sin errores
  - "Agrupar por conectividad: linkage=\"single\", o DBSCAN."
- correctas:
  - Sigue cada aro; conclusión válida.
  - El enlace simple conecta vecinos próximos y recorre cada anillo sin usar las etiquetas; la conclusión vale.
  - Va enganchando cada punto con el de al lado y da la vuelta al aro sin saltar al centro. Tiene razón.
  - Como dentro de cada anillo los puntos están pegados y entre los dos hay un hueco, el encadenamiento juega a favor y los recupera. La conclusión es válida; la silhouette da baja porque premia grupos redondos.
  - "La silhouette baja no lo invalida: el enlace sigue la forma de cada grupo y la conclusión es correcta."
  - El chaining recorre cada ring, y solo entra en el ARI; conclusión válida.
  - une x vesinos y sigue el anillo, la conclusion vale
  parciales:
  - texto: El enlace simple fusiona siempre por el par más cercano, así que va recorriendo cada anillo de vecino en vecino, y las clases conocidas solo intervienen al calcular el Rand.
    ideas: [1]
  - texto: Sigue la forma de cada anillo; lo de la conclusión no me acuerdo.
    ideas: [1]
  incorrectas:
  - El agrupamiento recibe las etiquetas al ajustar y las copia, por eso el Rand es perfecto; la conclusión no vale.
  - El Rand ajustado compara dos particiones.
  - El enlace simple une cada punto con el más lejano; las clases se usan para agrupar. La conclusión vale.
  - El enlace simple sigue cada anillo y la conclusión vale. Seguiría igual aunque hubiera puntos de puente entre los dos.
  - El enlace simple sigue la forma de cada grupo, guiado por las clases, y la conclusión vale.
- correctas:
  - single sigue cada anillo, vale
  - Va uniendo vecinos cercanos y recorre el aro entero sin saltar al centro, porque el hueco es grande. Recupera las clases exactas, conclusión correcta.
  - aca el encadenamiento juega a favor y arma cada aro. rand 1 sin usar etiquetas, tiene razon
  - Agrupa por conectividad, no por compacidad; por eso la silueta es baja aunque la partición sea perfecta. Se sostiene.
  - La distancia entre anillos supera a la que hay entre puntos consecutivos de cada uno, y el corte los separa. Válida.
  - Cada punto se engancha con el de al lado hasta cerrar la figura. Le creo, coincide del todo.
  parciales:
  - texto: El enlace simple une vecinos próximos y va siguiendo la forma del aro.
    ideas: [1]
  incorrectas:
  - Los puntos dispersos hacen de puente y queda un solo grupo.
  - Con silhouette de 0,24 los grupos son malos, no vale.
  - El enlace simple une cada punto con el más lejano y sigue la forma de cada grupo. La conclusión vale.
  - El enlace simple sigue la forma de cada grupo usando las clases para agrupar. La conclusión vale.
- correctas:
  - el enlace simple sigue cada anillo y recupera las clases, la conclusión vale
  - Va conectando vecinos y como los aros están separados no los mezcla; es válida
  - creo que vale, el rand da 1 y no usó las etiquetas para agrupar
  - Une puntos cercanos en cadena. Cada aro queda en un grupo. La conclusión es correcta.
  incorrectas:
  - El enlace simple asigna cada punto al centroide más cercano y sigue la forma; vale
  - Sigue la forma de cada grupo, pero con esa silhouette la conclusión no vale
  - Recupera las clases, así que el enlace simple es siempre mejor que Ward
correccion:
- correctas:
  - no hace falta
  - Nada, está bien.
  - no cambiaria nada
  - Lo dejo igual.
  - ninguna correccion
  - mantener single, sin cambios
  - no hay que arreglar nada
  - "No hace falta: el enlace simple ya recupera las dos clases."
  - nada, pasar a ward lo empeoraria
  - No tocaría el código; la silhouette baja no es un defecto acá.
  - queda asi, para un aro single es lo correcto
  - No es necesario corregir. Como mucho, graficaría los grupos.
  - sin modificaciones, el rand ya da perfecto
  - Ningún cambio mientras no haya puntos sueltos entre los grupos.
  - no hace falta, dbscan tambien andaria pero da igual
  - Conservaría todo tal como está.
  - No cambiaría nada, porque el método elegido corresponde a la forma de los datos y se evalúa con una medida externa adecuada.
  - creo que no hay nada para corregir, si buscara subir la silhouette terminaria cortando el aro y seria peor
  - "El script no necesita arreglos: estandariza, pide dos grupos y además los compara con las clases sin usarlas para ajustar."
  - asi esta perfecto
  - no hay error
  - está bien
  - no veo ningún error
  - todo ok
  incorrectas:
  - texto: linkage="ward"
    error: corregiste algo que estaba bien
  - texto: Cambiaría a enlace completo para evitar el encadenamiento.
    error: corregiste algo que estaba bien
  - texto: usar k-means
    error: corregiste algo que estaba bien
  - agregar escalado
  - separar en train y test
  - subir n_clusters
  - "Hace falta: el enlace simple no recupera las dos clases."
  - lo cambiaría
  - pasar a ward lo mejoraria
  - No hace falta escalar de nuevo, pero hay que cambiar single por average.
  - nada, salvo elegir k maximizando la silhouette, que esta mal
  - Está bien, aunque hay que sacar la y del ajuste para evitar la fuga.
  - Reemplazar Ward por enlace simple.
  - validación cruzada
  - DBSCAN agrupa por densidad.
  - probaria otra cosa
  - aplicar PCA antes
  - Buscaría el enlace que dé la silhouette más alta y me quedaría con ese, porque un valor tan bajo indica que los grupos están mal armados.
  - hay que sacar los outliers que hacen de puente entre el centro y el aro, sin eso el single mezcla las dos clases
  - No hace falta, porque todos los enlaces dan siempre los mismos grupos cuando los datos están estandarizados.
  - usar accuracy en vez del Rand
  - Regularizar para que no dé tan perfecto.
  - "No hay error: el código está bien. Estandariza, prueba varios K y compara con una referencia sin grupos."
- correctas:
  - "No es necesario cambiar nada: el enlace elegido es el apropiado."
  - No le toco nada.
  - Lo dejaría así, porque ya recupera las clases y con Ward saldría peor, cortaría el aro.
  - No hay que pasar a Ward; queda como está.
  - Ningún fix, single está OK.
  - nada q canbiar
  incorrectas:
  - Cambiaría a Ward para subir la silhouette y recuperar así los verdaderos anillos.
  - Hay varios enlaces para elegir.
  - Hace falta cambiar el enlace.
  - No hace falta cambiar nada. El enlace simple es siempre el más robusto al ruido.
  - No hace falta, porque la silhouette, que compara con las clases reales, ya confirma el resultado.
- correctas:
  - nada
  - Dejaría el enlace simple como está.
  - Ningún cambio. DBSCAN también andaría, pero no es necesario.
  - asi esta bien
  - No tocaría nada, ya recupera las clases.
  - sin correcciones
  incorrectas:
  - Usar linkage="ward".
  - cambiar a kmeans para subir la silhouette
  - Pasarle y al fit_predict.
  - No hace falta cambiar nada más que el enlace, que debe ser completo.
  - Hace falta cambiar el enlace simple por uno que busque grupos compactos.
- correctas:
  - creo que se deja igual
  - nada, con ward sería peor
  - Ningún cambio. El enlace es el indicado.
  incorrectas:
  - cambiar a ward
  - No hace falta el enlace simple, usaría k-medias
  - Nada, salvo elegir el enlace por la mayor silhouette
  - dejarlo así o usar Ward, da lo mismo
