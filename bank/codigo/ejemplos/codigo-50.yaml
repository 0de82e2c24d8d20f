diagnostico:
- correctas:
  - Ward no sirve para un aro.
  - linkage ward con grupos no compactos
  - el enlace está mal elegido, debería ser single
  - ward supone clusters esfericos y estos no lo son
  - Usa Ward con anillos concéntricos.
  - ward con formas no convexas
  - mal el linkage para esa forma
  - Eligió el enlace de Ward, que busca grupos compactos, y una de las clases es un aro.
  - el error es ward, los datos son un centro con un anillo alrededor y eso no lo agarra
  - "No es la escala: es el criterio de mínima varianza aplicado a grupos alargados."
  - usa un enlace q prefiere bolas cuando hacia falta uno por conectividad
  - Ward es inadecuado para esta geometría, y encima se confía en la silhouette, que también premia lo compacto.
  - el metodo asume grupos redonditos y aca uno rodea al otro
  - "El problema está en linkage=\"ward\": no puede seguir una forma curva."
  - agrupa tipo kmeans con ward y los clusters reales no son globulares
  - "Un solo error: el tipo de enlace no corresponde a clases concéntricas."
  - Los datos están estandarizados y pedir dos grupos es correcto. Lo que falla es Ward, pensado para nubes compactas, mientras que acá hay un núcleo y una corona con el mismo centro.
  - creo que lo que esta mal es el enlace, ward siempre tiende a armar pelotas y el aro no es una pelota, ahi iba single o dbscan
  - Se aplicó un criterio que minimiza la dispersión alrededor del centroide a un grupo con forma de anillo; además se lo justifica con una medida que tiene el mismo sesgo.
  - si dibujas los puntos ves un blanco con un circulo afuera, y para eso ward es mala eleccion porque no sigue formas estiradas
  incorrectas:
  - está bien
  - "No hay error: Ward es el enlace más robusto."
  - texto: falta escalar las coordenadas
    error: culpaste a la escala
  - texto: "El problema es la escala: una coordenada domina las distancias."
    error: culpaste a la escala
  - usa enlace simple y encadena
  - no separa train y test
  - Single no sirve para un aro.
  - ward supone clusters alargados y estos son compactos
  - Eligió Ward, que sigue formas curvas, y las clases son nubes redondas.
  - no es el enlace, es la cantidad de clusters, tenian que ser mas
  - texto: Ward no sirve para un aro y además no estandarizó los datos.
    error: culpaste a la escala
  - ward esta mal xq une por el par de puntos mas cercano
  - El enlace de Ward es inadecuado; para anillos corresponde k-medias.
  - hay fuga, usa las etiquetas para agrupar
  - El Rand ajustado compara dos particiones.
  - el dendrograma se corta en dos grupos
  - algo falla en el agrupamiento
  - Hay puntos dispersos que hacen de puente entre las dos clases.
  - "El código es correcto: estandariza, agrupa y calcula dos medidas. Que el Rand dé bajo solo indica que las clases no tienen relación con la posición de los impactos."
  - lo que esta mal es usar el rand ajustado, en no supervisado no se puede comparar con etiquetas y la unica medida valida es la silhouette
  - El error es estandarizar antes de agrupar, porque así el aro se superpone con el centro y ya ningún enlace consigue separar las dos clases.
  - clases desbalanceadas
  - "Usar Ward, que busca grupos compactos: linkage=\"ward\". El enlace completo o el promedio también evitan la cadena."
  - Usa k-medias con grupos concéntricos, que no son convexos.
  - Minimiza la inercia, que favorece grupos compactos. No se arregla, porque las lunas no son convexas.
- correctas:
  - Ward no sirve para anillos.
  - Se usa el enlace de Ward, que favorece grupos compactos, con clases concéntricas no convexas.
  - Un aro rodea al centro, y eligió una forma de juntar que solo arma pelotas.
  - "El problema es el linkage: Ward busca grupos redonditos y acá una clase es un aro largo alrededor de la otra. Encima se confía en la silhouette, que tiene el mismo gusto por lo compacto."
  - No fallan las coordenadas, falla usar Ward con grupos en forma de aro.
  - linkage="ward" con concentric rings, que son non-convex.
  - usa ward y los grupos son aros, no conpactos
  incorrectas:
  - El error es haber estandarizado, que deforma los círculos, y pedir dos grupos cuando la silhouette muestra con claridad que hay cuatro.
  - El Rand ajustado es bajo y los grupos quedan de distinto tamaño.
  - Usa el enlace simple con grupos compactos, que no son alargados.
  - Usa Ward con anillos, que no son compactos. Además una silhouette positiva indica puntos mal asignados.
  - Usa Ward, que encadena los puntos por distancia mínima, con grupos en forma de aro.
- correctas:
  - Ward busca clusters redondos y acá hay un aro alrededor de un centro.
  - linkage equivocado para grupos no convexos, iba single
  - Usa un criterio de mínima varianza con clases concéntricas, y encima confía en la silhouette.
  - El enlace elegido supone grupos compactos, cosa que el aro no es.
  - El error es linkage="ward" con esa geometría.
  - Agrupa por compacidad datos que se separan por conectividad.
  incorrectas:
  - Falta estandarizar.
  - Está bien, la silhouette es positiva.
  - tendria que pedir 3 clusters
  - Usa el enlace simple con grupos alargados, que no son compactos.
  - Usa el enlace de Ward con grupos compactos, y Ward solo sirve para los alargados.
- correctas:
  - ward no sirve para un aro, busca grupos compactos
  - El linkage está mal elegido para clusters concéntricos
  - Creo que el problema es usar Ward con formas no convexas
  - Hay un centro y un anillo alrededor, y Ward solo arma bolas
  - Usa enlace Ward, que supone grupos esféricos. Los datos son anillos. Encima confía en la silhouette.
  incorrectas:
  - Usa enlace simple con grupos alargados y encadena
  - Usa Ward con grupos compactos, y Ward solo sirve para alargados
  - Ward falla con el aro porque faltó estandarizar los datos
impacto:
- correctas:
  - Ward corta el aro; la conclusión no vale.
  - arma grupos compactos y parte el anillo, conclusion falsa
  - minimiza varianza y rompe el aro; sí son separables
  - "No vale: Ward fuerza bolas."
  - busca clusters redondos y mezcla las clases, invalida
  - rebana el anillo, con single se separan perfecto
  - Ward fusiona lo que menos aumenta la varianza, así que junta un pedazo del aro con el centro. La conclusión no vale.
  - como quiere grupos compactos parte el circulo en dos, pero las clases si estan en las coordenadas, se separan por el radio
  - "La conclusión es errónea: los grupos salen del sesgo de Ward hacia lo esférico, y la silhouette premia eso mismo."
  - el aro queda troceado xq sus puntos estan lejos de su centroide, no son los grupos naturales
  - "No es que las clases no se reflejen: el enlace prefiere nubes convexas y corta la forma alargada."
  - ward hace como kmeans, divide el plano en dos zonas compactas, y lo que concluye no se sostiene
  - Reduce la suma de cuadrados interna a costa de partir el anillo. Una silhouette positiva no prueba nada; las clases se pueden recuperar.
  - no le creo, el metodo no puede seguir la curva y agarra un sector del aro como grupo
  - "Se obtienen dos bloques apretados que atraviesan la clase exterior. Concluye mal: centro y aro están bien separados."
  - por dentro prioriza que cada cluster sea chiquito y redondo y desarma el aro, la conclusion esta mal
  - En cada paso Ward elige la unión que menos agranda la dispersión, y un aro entero tiene muchísima. Por eso lo corta y pega una parte al centro. La conclusión no vale, ya que otro enlace recupera las clases.
  - creo que no vale, ward siempre tira a grupos tipo pelota entonces al anillo lo parte, y la silhouette da positiva porque le gusta lo mismo, pero las clases se ven clarito en el dibujo
  - "El Rand bajo es culpa del método y no de los datos: al favorecer grupos compactos, divide la clase externa. Además, la distancia al origen distingue perfectamente las dos clases."
  - lo que pasa es que junta puntos del aro con los del medio porque asi la varianza queda mas baja, entonces decir que las coordenadas no reflejan las clases es falso
  - parte el aro por compacidad, es falsa
  - Prefiere nubes redondas; las clases sí se separan.
  - ward trocea el anillo, no sirve
  parciales:
  - texto: Ward arma grupos compactos y corta el aro
    ideas: [1]
  - texto: Une lo que menos aumenta la varianza interna, y así parte el anillo en pedazos.
    ideas: [1]
  - texto: tiende a clusters redondos, entonces un sector del aro queda pegado al centro
    ideas: [1]
  - texto: La conclusión no vale.
    ideas: [2]
  - texto: es falso, las clases si se pueden separar con esas coordenadas
    ideas: [2]
  - texto: "No se sostiene: el centro y el aro están bien separados, y con enlace simple se recuperan."
    ideas: [2]
  incorrectas:
  - texto: vale, la silhouette es positiva
    error: diste por buena la conclusión
  - texto: Ward encuentra los grupos de menor varianza, que son los naturales, y el Rand bajo confirma que las clases no tienen que ver con las coordenadas, de modo que la conclusión es correcta.
    error: diste por buena la conclusión
  - texto: Ward corta el aro, pero la conclusión vale.
    error: diste por buena la conclusión
  - Ward sigue el aro; la conclusión no vale.
  - Ward fusiona lo que más aumenta la varianza, así que mezcla el aro con el centro. No vale.
  - une por el par mas cercano y encadena todo, conclusion falsa
  - Arma grupos compactos y no vale, porque ningún método puede separar esas clases.
  - parte el anillo y no vale, con kmeans saldria perfecto
  - Corta la forma alargada y concluye mal; el enlace correcto daría una silhouette cercana a 1.
  - una coordenada domina por la escala, no vale
  - Un Rand ajustado de 1 es coincidencia perfecta.
  - un grupo queda mas grande que el otro
  - forma, enlace, varianza, aro, silhouette
  - el modelo sobreajusta porque se evalua con los mismos puntos con los que se entreno, entonces la silhouette es optimista y no se puede confiar en los grupos
  - Los centroides iniciales cayeron mal y el algoritmo quedó en un mínimo local; con otra semilla saldría bien.
  - las clases estan superpuestas asi que da igual el metodo
  - Ward sigue la forma de cada grupo uniendo vecinos, pero unos puntos intermedios conectan el centro con el aro y por eso la conclusión no vale.
  - texto: creo que vale, ward arma grupos compactos y corta el aro, pero si la silhouette da positiva entonces esos son los grupos verdaderos
    error: diste por buena la conclusión
  - El enlace busca grupos compactos y parte el anillo; la conclusión no vale porque el Rand ajustado muestra que en realidad hay más de dos clases.
  - por dentro ward usa las etiquetas para decidir que unir y como estan alternadas se confunde, por eso no se sostiene lo que dice
  - Ward parte el aro porque los datos no se estandarizaron; con las coordenadas en la misma escala recuperaría las clases, así que no vale.
  - no vale porque la silhouette dio negativa, lo que quiere decir que casi todos los puntos quedaron en el grupo equivocado
  - Minimiza la inercia, que favorece grupos compactos. No se arregla, porque las lunas no son convexas.
- correctas:
  - Ward parte el aro; conclusión inválida.
  - "Ward minimiza el aumento de varianza y forma grupos compactos que cortan el anillo. La conclusión no vale: las clases se separan por el radio."
  - "Como busca montones apretados, arranca un pedazo del aro y pega el resto con el centro. Se equivoca: las clases se ven clarito por la distancia al medio."
  - Un aro entero tiene muchísima varianza, así que a Ward le conviene trocearlo y mezclarlo con el centro. La silhouette da positiva porque premia lo mismo, no porque sean los grupos naturales; la conclusión no vale. El Rand de 0,17 ya avisaba.
  - "Una silhouette positiva no los hace naturales: Ward armó bloques compactos cortando el aro, y las clases sí están en las coordenadas."
  - Ward minimiza ΔSSE y rompe el ring; silhouette favorece convex clusters. Conclusión inválida.
  - ward arma grupos compactos y corta el aro, no vale xq las clases si estan separdas
  parciales:
  - texto: "La conclusión no vale: las clases sí están separadas."
    ideas: [2]
  - texto: Ward elige en cada paso la fusión que menos aumenta la varianza interna, y juntar lados opuestos del aro sale carísimo, por lo que termina con un trozo del aro en un grupo y el resto pegado al centro.
    ideas: [1]
  - texto: Ward arma grupos compactos y corta el aro. No me acuerdo qué decir de la conclusión.
    ideas: [1]
  incorrectas:
  - Ward sigue la forma de los datos sea cual sea, y una silhouette de 0,40 certifica que halló los grupos verdaderos, así que la conclusión es correcta.
  - La silhouette va de −1 a 1 y acá dio 0,40.
  - Ward une lo que más aumenta la varianza interna y arma grupos alargados. La conclusión no vale.
  - Ward arma grupos compactos y corta el aro, así que no vale. Con las clases verdaderas la silhouette daría cerca de 1.
  - "Ward arma grupos compactos y corta las clases. La conclusión no vale: la silhouette solo premia lo alargado."
- correctas:
  - ward parte el aro buscando bolas; no vale
  - Al minimizar la varianza interna junta el centro con un pedazo del aro. La silhouette favorece eso mismo, no prueba nada; las clases sí se ven en el radio.
  - arma grupos compactos como kmeans y mezcla las clases. conclusion falsa, con single se separan perfecto
  - Un anillo entero tiene muchísima varianza, así que Ward prefiere romperlo. Esos grupos no son los naturales.
  - "Corta el aro en arcos porque busca nubes redondas. No se sostiene: falla el método y no las coordenadas."
  - Fusiona lo que menos sube la suma de cuadrados y no respeta la forma. Conclusión inválida.
  parciales:
  - texto: No vale, las clases sí están separadas en las coordenadas.
    ideas: [2]
  - texto: Ward minimiza la varianza dentro de cada grupo y termina cortando el aro.
    ideas: [1]
  incorrectas:
  - Los puntos dispersos encadenan los grupos, no vale.
  - Silhouette positiva significa grupos reales, tiene razón.
  - "Ward arma grupos compactos y corta las clases al medio. La conclusión vale: las clases no están separadas."
- correctas:
  - ward minimiza varianza y parte el aro; la conclusión no vale, las clases sí están separadas
  - Junta un pedazo del anillo con el centro por buscar compacidad, y la silhouette no prueba que sean los naturales
  - Creo que arma grupos redondos que mezclan las clases, así que está mal concluir que no se reflejan
  - Corta el aro para bajar la suma de cuadrados, por eso el Rand es bajo; por radio se separan perfecto, concluye mal
  - Ward prefiere bloques compactos y rompe el anillo. La silhouette premia justo eso. La conclusión es falsa.
  parciales:
  - texto: Ward arma grupos compactos y parte el aro
    ideas: [1]
  incorrectas:
  - Ward arma grupos compactos, y como la silhouette es positiva la conclusión vale
  - Ward encadena los puntos más cercanos y une el aro con el centro; la conclusión no vale
  - Ward corta el aro y el Rand da bajo, así que las clases no se reflejan en las coordenadas
correccion:
- correctas:
  - linkage="single"
  - usar enlace simple
  - DBSCAN
  - single en vez de ward
  - Agrupar por densidad.
  - AgglomerativeClustering(n_clusters=2, linkage='single')
  - cambiar a single linkage o dbscan
  - Cambiaría Ward por el enlace simple, que puede seguir el aro.
  - usaria dbscan con un eps menor al hueco entre el centro y el anillo
  - Pasar a un método por conectividad, como el enlace del vecino más cercano.
  - pongo single y evaluo con el rand, no con la silhouette
  - "Ni completo ni k-medias: enlace simple, que no exige grupos compactos."
  - unir por la distancia minima entre puntos asi recorre todo el circulo
  - Reemplazar el modelo por DBSCAN o HDBSCAN, que admiten formas arbitrarias.
  - clustering espectral o single, algo q banque formas no convexas
  - Usar el radio como atributo, o directamente el enlace simple.
  - Dejaría el escalado y los dos grupos, y cambiaría solo el enlace a "single". Como no hay puntos sueltos entre las clases, el encadenamiento juega a favor.
  - creo que lo mejor es un algoritmo basado en densidad tipo dbscan, que va conectando vecinos y no le importa que un grupo este adentro del otro
  - Probaría con enlace simple y compararía contra las clases con el Rand ajustado; además no me preocuparía si la silhouette baja, porque premia lo compacto.
  - saco ward que siempre busca pelotas y le pongo single, asi el aro queda entero en un cluster y el centro en el otro
  - modelo = AgglomerativeClustering(n_clusters=2, linkage="single")
  - jer = AgglomerativeClustering(n_clusters=2, linkage="single")
  - arbol = AgglomerativeClustering(n_clusters=2, linkage="single")
  - "Agrupar por conectividad, con DBSCAN o con enlace simple: AgglomerativeClustering(n_clusters=2, linkage=\"single\")."
  incorrectas:
  - no hace falta
  - Nada, Ward está bien.
  - texto: usar k-means
    error: elegiste otro método de grupos compactos
  - texto: linkage="complete"
    error: elegiste otro método de grupos compactos
  - texto: Cambiaría Ward por enlace completo o por k-medias con dos centros, que siguen mejor el aro.
    error: elegiste otro método de grupos compactos
  - ward en vez de single
  - Cambiaría el enlace simple por Ward, que puede seguir el aro.
  - unir por la distancia maxima entre puntos asi recorre todo el circulo
  - estandarizar antes
  - subir n_clusters a 4
  - Usar enlace simple, porque es el que arma los grupos más compactos.
  - dbscan, indicandole n_clusters=2 y los centroides iniciales
  - Poner single y, si baja la silhouette, volver a Ward, que sería el correcto.
  - Aplicar PCA y repetir con Ward.
  - El enlace define la distancia entre dos grupos.
  - probar con otra configuracion
  - hacer validación cruzada con un pipeline
  - Elegiría la cantidad de grupos que maximice la silhouette, manteniendo Ward, ya que esa medida indica cuáles son los grupos naturales sin importar su forma.
  - texto: yo pasaria a kmeans con muchos reinicios, asi no cae en un minimo local y termina poniendo un centroide para el centro y otro para el aro
    error: elegiste otro método de grupos compactos
  - Sacaría los puntos del aro por ser atípicos y volvería a correr el mismo agrupamiento sobre los que quedan, para que la silhouette mejore.
  - linkage="average"
  - dejar ward y borrar el rand ajustado
  - Mantendría Ward y cortaría el dendrograma a otra altura, porque en algún nivel aparecen el centro y el aro como dos grupos enteros.
  - texto: creo que hay que usar el enlace completo, que mira el par mas lejano y por eso puede seguir formas alargadas
    error: elegiste otro método de grupos compactos
  - Cambiaría el escalador por uno de mínimos y máximos, así el aro se vuelve compacto y Ward lo reconoce sin problemas.
  - Agregaría más impactos simulados y repetiría con Ward, ya que con más puntos el aro termina quedando en un solo grupo.
  - le pasaria las etiquetas al fit_predict para que el agrupamiento sepa cuales son las clases y las respete
  - modelo = AgglomerativeClustering(n_clusters=2, linkage="ward")
  - jer = AgglomerativeClustering(n_clusters=2, linkage="ward")
  - arbol = AgglomerativeClustering(n_clusters=2, linkage="ward")
- correctas:
  - Cambiar a un criterio de conectividad o densidad, como el enlace simple o DBSCAN.
  - Juntar cada punto con el que tenga más cerca, en cadena, así se recorre todo el aro.
  - Le pondría single en el linkage, que acá anda porque entre el centro y el aro hay un buen hueco. Y lo evaluaría con el Rand, ya que las clases se conocen.
  - Pasar a k-medias no ayudaría; usaría DBSCAN.
  - cambiar ward x single o dbsacn
  incorrectas:
  - Reemplazaría Ward por k-medias con muchos reinicios, que al mover los centroides se adapta a la forma del aro y recupera las dos clases.
  - Probaría algún otro enlace.
  - "Agrupar por conectividad: linkage=\"complete\", o k-medias."
  - Usar linkage="single". Es además el enlace más robusto a puntos de ruido entre los grupos.
  - Usar linkage="single", que mide la distancia entre los centroides de los grupos.
- correctas:
  - single linkage
  - DBSCAN, y evaluar con el Rand en lugar de la silueta.
  - usar enlace simple q sigue la forma
  - Calcular la distancia al centro y agrupar con esa variable.
  - Un método de densidad o espectral.
  - Cambiaría Ward por unión por vecino más cercano.
  incorrectas:
  - Usar k-medias.
  - elegir n_clusters por silhouette
  - "Agrupar por conectividad: linkage=\"complete\"."
  - Agrupar por compacidad con k-medias, no con linkage="single" ni DBSCAN.
- correctas:
  - Usar DBSCAN en lugar de Ward
  - Creo que cambiaría a enlace simple
  - Un método por densidad o vecino más cercano, que pueda seguir el aro
  - Pondría single linkage. Y evaluaría con el Rand, ya que conozco las clases.
  incorrectas:
  - Probar con 3 clusters
  - Agrupar por conectividad, con k-medias
  - Probar varios enlaces y quedarme con el de mayor silhouette
