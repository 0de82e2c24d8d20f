respuesta:
- correctas:
  - p_data es desconocida
  - no conocemos la distribucion real
  - Sigue siendo una muestra finita.
  - eso da el riesgo empirico, solo lo aproxima
  - Haría falta toda la población.
  - Es una esperanza sobre la distribución de los datos, que no conocemos; una muestra solo lo estima.
  - un millon sigue siendo una muestra, no son todos los casos posibles
  - Con muchos ejemplos la aproximación es muy buena, pero siempre queda error de muestreo.
  - con otro millon te daria un numero un poco distinto, es un estimador
  - R(f) = E[L(f(x), y)] requiere conocer p(x, y), y solo tenemos muestras.
  - converge recien en el limite con infinitos datos, con m finito es aproximado
  - "No es cuestión de cantidad: ningún conjunto finito reemplaza a la distribución verdadera."
  - creo q no, se define sobre todos los datos q podrian existir y nunca los tenes
  - Lo que se calcula es un promedio muestral, que se acerca a la esperanza sin ser igual.
  - podes tener un intervalo de confianza chiquito pero no el valor verdadero
  - Es una cantidad teórica, poblacional; el conjunto de test apenas la estima.
  - para calcularlo necesitas saber la distribucion q genera los datos y no la sabes
  - El error de generalización promedia la pérdida sobre todo lo que el mundo puede generar. Un millón de ejemplos da una estimación muy precisa, pero no exacta, porque la distribución es desconocida.
  - es como una encuesta, por mas gente que encuestes tenes un margen de error, aca igual, medis en una muestra y el error real es sobre la poblacion entera
  - Por la ley de los grandes números el riesgo empírico tiende al verdadero, pero para cualquier tamaño finito sigue siendo una variable aleatoria que fluctúa alrededor de él.
  - por mas grande que sea el dataset siempre quedan casos que no viste y que entran en ese promedio, asi que lo maximo que podes hacer es aproximarlo
  - Para obtenerlo habría que integrar la pérdida contra la distribución conjunta, a la que no tenemos acceso. Además, lo que medimos depende de qué ejemplos nos tocaron.
  - no se puede computar directo pq no tenemos la distribucion subyacente, lo unico que hacemos es estimarlo con datos de prueba, sean mil o un millon
  incorrectas:
  - texto: Un millón no alcanza, hacen falta más.
    error: creíste que es cuestión de juntar más ejemplos
  - texto: con mil millones si seria exacto
    error: creíste que es cuestión de juntar más ejemplos
  - texto: "Depende de la complejidad del modelo: para uno simple un millón de ejemplos da el valor exacto, pero para una red profunda harían falta muchos más hasta llegar a calcularlo."
    error: creíste que es cuestión de juntar más ejemplos
  - texto: "Es cuestión de cantidad: un conjunto finito más grande reemplaza a la distribución verdadera."
    error: creíste que es cuestión de juntar más ejemplos
  - texto: con un millon solo se estima, recien con diez millones lo calculas exacto
    error: creíste que es cuestión de juntar más ejemplos
  - p_data es conocida
  - es el valor exacto, no una estimacion
  - No se puede ni estimar.
  - con otro millon te daria exactamente el mismo numero
  - Es una esperanza sobre la muestra de entrenamiento, no sobre la distribución.
  - Solo es exacto si los ejemplos son de test y no de entrenamiento.
  - hay que usar validacion cruzada, ahi si te da exacto
  - La distribución es desconocida, así que lo único exacto que obtenemos es el error de Bayes.
  - solo se estima, y ademas la estimacion empeora cuantos mas datos tenes
  - Sigue siendo una muestra, por lo que el valor medido siempre queda por debajo del real, incluso en test.
  - no se puede porque el modelo hace overfitting con tantos datos, se los memoriza todos y entonces el error que calculas da cero aunque en realidad ande mal
  - "El obstáculo es computacional: evaluar la pérdida en un millón de ejemplos es demasiado costoso y acumula errores de redondeo; con una máquina ideal el resultado sería exacto."
  - creo que es porque las clases pueden estar desbalanceadas
  - no porque el error de bayes no es cero
  - Más datos reducen el error de estimación del modelo.
  - el error de generalizacion es el que queremos minimizar
  - Conviene separar los ejemplos en entrenamiento, validación y prueba antes de ajustar nada, y elegir los hiperparámetros mirando únicamente el conjunto de validación.
  - no se puede calcular en forma exacta
  - Ni con un millón de ejemplos.
  - nada es exacto en machine learning
  - muestra, esperanza, perdida, error, millon
  - Con tantos datos la muestra ya es la población y los dos riesgos coinciden.
  - con diez millones alcanza.
  - la distribución es desconocida, pero se calcula exacto en prueba.
  - Es un promedio de pérdidas independientes, y por la ley de los grandes números converge a su esperanza.
- correctas:
  - solo se puede estimar; para calcularlo habría que conocer la distribución real.
  - un millon sigue siendo una muestra finita, te da una aproximacion muy buena pero no el valor exacto
  - R(h) = E[L(h(x), y)] bajo P, y P no la conocemos.
  - se define sobre todos los casos posibles, incluso los que nunca vimos.
  - Lo que calculás es un promedio empírico, que converge al riesgo pero siempre tiene error de muestreo.
  - "con otro millón de ejemplos te daría un número un poco distinto: es un estimador."
  incorrectas:
  - un millón es poco, harían falta unos cien millones para que sea exacto.
  - el modelo puede sobreajustar
  - Solo es exacto si ese millón está en el conjunto de test.
  - Es una esperanza sobre la muestra de entrenamiento, y con la distribución solo se lo estima.
  - La distribución de los datos es conocida, pero con una muestra la esperanza solo se estima.
- correctas:
  - Se define como una esperanza bajo una distribución que no conocemos; una muestra finita da una estimación.
  - un millón sigue sin ser todos los casos posibles, así que te da un número cercano pero no el justo.
  - Con un millón vas a tener una aproximación buenísima, porque el error estándar baja como uno sobre raíz de n, pero para el valor exacto haría falta conocer la distribución real y no la tenemos.
  - "No es cuestión de cantidad: cualquier muestra finita solo aproxima el promedio sobre la población."
  - R(h) = E_D[L] y D es unknown, el test error es un estimador.
  - no conoces la distribucion real, es una estimasion nomas
  incorrectas:
  - un millón todavía es poco para modelos complejos; recién con unos diez ejemplos por parámetro el promedio de la muestra pasa a ser exactamente el error de generalización.
  - El error de generalización es importante para comparar modelos.
  - "El riesgo empírico es una esperanza sobre una distribución desconocida: con una muestra solo se calcula el de generalización."
  - La distribución es desconocida y con una muestra solo se lo estima. El valor exacto lo da leave-one-out.
  - Es una esperanza sobre la distribución de los datos, que es conocida, y con una muestra solo se lo estima.
- correctas:
  - solo se puede estimar porque no conocemos la distribución real
  - un millón sigue siendo una muestra y no toda la población
  - me parece que te da una aproximación muy buena pero el exacto necesita todos los casos posibles
  - con otro millón de ejemplos daría un número un poco distinto, es una estimación
  - Se define como un valor esperado sobre P(x,y). Esa P no la tenemos, apenas datos sacados de ella.
  incorrectas:
  - depende de qué tan complejo sea el modelo
  - Es una esperanza sobre la distribución, así que hacen falta unos cuantos millones más para que sea exacto
  - con una muestra el exacto es el de generalización y el que solo se estima es el empírico
  - el ruido irreducible impide que el error llegue a cero
