respuesta:
- correctas:
  - adaboost les sube el peso cada ronda
  - Su peso crece exponencialmente en AdaBoost.
  - ada se obsesiona con esas filas
  - AdaBoost se concentra en ellas; el bosque no.
  - la perdida exponencial les da peso enorme
  - boosting las amplifica, rf las diluye
  - Terminan acaparando la atención de AdaBoost.
  - AdaBoost las erra una y otra vez y les aumenta el peso, así que los miembros siguientes se concentran en ellas.
  - en adaboost los mal etiquetados pesan cada vez mas, en el bosque son una fila mas
  - El bosque trata a todas las filas por igual, mientras que AdaBoost prioriza las mal clasificadas y termina ajustando ruido.
  - como siempre le dan mal les va dando mas y mas importancia hasta q dominan
  - "AdaBoost no distingue un caso difícil de uno erróneo: a ambos les multiplica el peso por exp(α)."
  - adaboost insiste en acertar esos outliers y se deforma, random forest los promedia
  - "No las ignora, las persigue: cada reponderación agranda su influencia sobre los árboles que siguen."
  - xq ada se enfoca en los errores y una etiqueta mala es un error q no se va
  - Con exp(−y·F) esos casos generan una pérdida gigante y las rondas se gastan en ellos.
  - el reweighting les infla el peso y los stumps se dedican a aprender esos labels truchos
  - En el bosque ni aparecen en un tercio de los árboles; en AdaBoost su ponderación aumenta iteración tras iteración.
  - ada les da cada vez mas bola y overfitea a esos puntos
  - Una fila con la etiqueta equivocada contradice a sus vecinas y queda mal clasificada en casi todas las rondas. AdaBoost le incrementa el peso cada vez, hasta que el ensamble se acomoda a ella.
  - creo que si porque adaboost hace foco en lo que clasifica mal, y esas filas las va a seguir errando, entonces se vuelven pesadisimas, en cambio en random forest el voto las tapa
  - Random forest no repondera nada, por lo que el efecto de unas pocas filas se pierde en el promedio. AdaBoost, en cambio, les asigna un peso creciente y además acaba memorizándolas.
  - el algoritmo piensa que son casos dificiles y los pondera mas fuerte en cada vuelta, asi que los ultimos arboles estan casi solo para pegarle a datos que estan mal
  - Los pesos de AdaBoost se actualizan de forma multiplicativa, de modo que los ejemplos ruidosos se disparan y guían el entrenamiento; en el bosque cada árbol es independiente y nadie los enfatiza.
  - en boosting cada modelo trata de corregir al anterior, entonces se emperra con las etiquetas mal cargadas subiendoles el peso, cosa que el bosque no hace
  incorrectas:
  - texto: random forest les sube el peso cada ronda
    error: invertiste cómo los trata cada método
  - texto: en el bosque los mal etiquetados pesan cada vez mas, en adaboost son una fila mas
    error: invertiste cómo los trata cada método
  - texto: AdaBoost detecta los casos difíciles y los descarta, con lo que pierde información valiosa, mientras que el random forest se concentra en ellos árbol tras árbol hasta aprenderlos correctamente.
    error: invertiste cómo los trata cada método
  - texto: adaboost les baja el peso cada ronda
    error: invertiste cómo los trata cada método
  - texto: AdaBoost trata a todas las filas por igual, mientras que el bosque prioriza las mal clasificadas.
    error: invertiste cómo los trata cada método
  - Su peso decrece exponencialmente en AdaBoost.
  - boosting las diluye, rf las amplifica
  - AdaBoost las acierta una y otra vez y por eso les aumenta el peso.
  - la perdida cuadratica de adaboost les da peso enorme
  - AdaBoost les sube el peso, y el bosque las detecta y les corrige la etiqueta.
  - ada se concentra en esas filas, en cambio al random forest no le afecta nunca ningun nivel de ruido
  - Su peso crece en cada ronda; además, en el bosque esas filas siempre quedan out-of-bag en todos los árboles.
  - creo que adaboost les va subiendo el peso y por eso termina con underfitting, queda un modelo demasiado simple que no llega a ajustar ni siquiera el entrenamiento
  - AdaBoost usa árboles completos que memorizan esas filas, mientras que el random forest usa stumps, que son demasiado simples como para verse afectados por unas pocas etiquetas equivocadas.
  - adaboost tiene menos arboles y x eso es mas fragil
  - El bosque poda sus árboles y así elimina las hojas con etiquetas erróneas.
  - AdaBoost entrena todos sus miembros en paralelo sobre la misma muestra, de manera que cualquier error de carga se copia idéntico en todos ellos y el voto de igual peso no puede cancelarlo.
  - random forest es no supervisado y no mira las etiquetas
  - En AdaBoost los miembros que más se equivocan reciben un voto mayor.
  - random forest sortea atributos en cada corte
  - AdaBoost reduce principalmente el sesgo, y el random forest la varianza.
  - Las etiquetas mal cargadas son una forma de ruido bastante común en los datos reales y conviene revisarlas antes de entrenar.
  - porque no tratan igual a los casos dificiles
  - AdaBoost es más sensible a las etiquetas mal cargadas que el bosque.
  - hay q seguir a una de esas filas a lo largo de las rondas
  - son algoritmos distintos y cada uno tiene sus ventajas
  - ruido, etiquetas, robustez, ensamble
  - AdaBoost los descarta.
  - el random forest les sube el peso.
  - AdaBoost usa árboles más chicos.
- correctas:
  - AdaBoost les sube el peso en cada ronda y termina ajustándolas; RF no repondera.
  - ada se obsesiona con lo que falla y esas las falla siempre. en el bosque se diluyen en el promedio
  - La pérdida exponencial les da una importancia enorme a esos puntos.
  - En random forest son una fila más; en boosting los clasificadores siguientes se dedican a acertarlas y aprenden ruido.
  - las toma como casos difíciles y les va aumentando la ponderación.
  - sus pesos crecen y crecen hasta dominar el entrenamiento
  incorrectas:
  - random forest detecta las etiquetas malas y las corrige.
  - AdaBoost usa árboles más profundos
  - los dos métodos tratan distinto a los casos difíciles.
  - adaboost descarta los casos dificiles y pierde datos
  - Esos casos quedan mal clasificados una y otra vez, su peso decrece exponencialmente y los siguientes los ignoran.
  - En random forest su peso crece exponencialmente y los árboles siguientes se concentran en ellos.
