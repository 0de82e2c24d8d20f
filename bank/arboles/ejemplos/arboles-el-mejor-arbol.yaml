respuesta:
- correctas:
  - es codicioso, no garantiza el óptimo global
  - "Greedy: solo optimiza cada nodo."
  - elige cada corte sin mirar los siguientes
  - Óptimo local, no global.
  - es voraz y nunca vuelve atras
  - prueba umbrales, no combinaciones de cortes
  - Algoritmo goloso, decide de a un paso.
  - "El algoritmo es codicioso: toma el mejor corte de cada nodo, y eso no asegura el mejor árbol."
  - es greedy, agarra lo mejor en el momento sin pensar en lo q viene despues
  - Una raíz algo peor podría permitir cortes mucho mejores debajo, y el algoritmo no lo considera.
  - prueba todos los umbrales de un nodo pero no todos los arboles posibles
  - La búsqueda es exhaustiva solo localmente; un corte ya elegido no se revisa.
  - en xor el primer corte util no gana nada y como mira un solo paso puede elegir otro peor
  - Maximiza la ganancia inmediata, de arriba hacia abajo, sin backtracking.
  - creo que no xq es miope, la suma de mejores splits locales no da siempre el mejor arbol
  - Es una heurística ávida; además, buscar el árbol óptimo sería computacionalmente inviable.
  - no optimiza los 3 niveles juntos, va nivel por nivel y lo que eligio queda fijo
  - Al elegir la raíz no tiene en cuenta qué podrá hacer en los hijos.
  - el arbol se arma de forma greedy asi que puede quedar uno suboptimo
  - En cada nodo sí prueba todos los umbrales, pero se queda con el que más baja la impureza en ese instante, sin anticipar los cortes posteriores. Puede existir otro árbol de profundidad 3 con menos error.
  - es como ir siempre por la calle que parece mejor en cada esquina, no te asegura el mejor camino. decide un corte a la vez y no se arrepiente nunca
  - "Para garantizar el mínimo habría que evaluar todas las secuencias de cortes en conjunto. CART no hace eso: construye el árbol con decisiones locales sucesivas, que pueden no ser las mejores globalmente."
  - capaz convenia arrancar con un corte medio malo que despues te dejaba separar perfecto, pero el algoritmo no mira para adelante y se queda con el q mas gana ahora
  - Que cada división sea la mejor por separado no implica que el conjunto lo sea. El procedimiento es codicioso y de arriba hacia abajo, sin garantía de optimalidad.
  - no siempre, porque el split de arriba condiciona a todos los de abajo y se elige solo por su ganancia a corto plazo, sin lookahead ni nada de eso
  incorrectas:
  - texto: es codicioso, garantiza el óptimo global
    error: creíste que lo local garantiza lo global
  - "Greedy: optimiza todo el árbol junto."
  - elige cada corte mirando todos los siguientes
  - texto: Óptimo global, no local.
    error: creíste que lo local garantiza lo global
  - texto: prueba todos los arboles posibles pero no todos los umbrales de un nodo
    error: creíste que los umbrales se sortean
  - texto: "El algoritmo es codicioso: toma el mejor corte de cada nodo, y eso asegura el mejor árbol."
    error: creíste que lo local garantiza lo global
  - texto: Es greedy, o sea que sortea unos pocos umbrales y se queda con el mejor.
    error: creíste que los umbrales se sortean
  - elige el mejor corte local y despues vuelve atras a corregir la raiz si hace falta
  - Es codicioso y no asegura el óptimo, salvo que uses entropía, que siempre lo encuentra.
  - decide nodo por nodo sin mirar adelante, eligiendo ademas el corte de menor ganancia
  - texto: "El algoritmo no prueba todos los umbrales, porque sería demasiado caro: toma una muestra al azar en cada nodo, y por eso puede pasar por alto el mejor corte."
    error: creíste que los umbrales se sortean
  - no lo encuentra xq se entrena con descenso por gradiente y segun la inicializacion y la tasa de aprendizaje se puede quedar trabado en un minimo local de la perdida
  - El algoritmo no busca el menor error de entrenamiento sino el de validación, y elige cada corte según cómo le va en los datos reservados para evitar el sobreajuste.
  - texto: los umbrales son aleatorios
    error: creíste que los umbrales se sortean
  - texto: Si cada corte es el mejor, el árbol también lo es.
    error: creíste que lo local garantiza lo global
  - creo q solo prueba la mediana de cada atributo
  - Con profundidad 3 solo puede probar los tres primeros atributos del dataset.
  - no porque con max_depth 3 siempre sobreajusta
  - Con más profundidad el error de entrenamiento sería menor.
  - un arbol de profundidad 3 tiene como mucho 8 hojas
  - Tener el menor error de entrenamiento no significa generalizar bien; la profundidad conviene elegirla con validación cruzada y dejar la prueba para el final.
  - en cada nodo prueba todos los umbrales de todos los atributos
  - no siempre encuentra el mejor arbol
  - Probar todos los umbrales no garantiza hallar el árbol de menor error de entrenamiento.
  - depende de los datos y de como este configurado el algoritmo
  - Habría que ver qué tiene en cuenta al elegir la raíz.
  - optimo umbral profundidad error algoritmo
  - elige los umbrales al azar.
  - el árbol sobreajusta.
  - es codicioso y no prueba todos los umbrales.
- correctas:
  - es greedy
  - Decide nodo por nodo sin mirar adelante, y un corte peor ahora podría permitir mejores después.
  - optimo local en cada paso no implica optimo global. ej XOR
  - prueba todos los umbrales pero de a un corte, no todas las combinaciones de cortes, y nunca vuelve atrás a corregir lo que eligió.
  - es un algoritmo voraz, hallar el arbol optimo es NP-hard
  - es miope, agarra lo que más conviene en el momento y puede perderse el mejor árbol.
  incorrectas:
  - con profundidad 3 subajusta y uno más profundo tendría menos error.
  - no prueba todos los umbrales sino algunos al azar
  - Encuentra el de menor error de entrenamiento pero eso no significa que sea el mejor en test, ya que puede sobreajustar.
  - no siempre lo encuentra
  - "Es codicioso: elige el mejor corte global, sin garantía de óptimo local."
  - es greedy, elige en cada nodo el corte que minimiza el error de validación
- correctas:
  - el algoritmo es voraz.
  - Optimiza cada nodo por separado y no revisa sus decisiones, así que no garantiza el árbol globalmente óptimo.
  - en cada paso agarra lo que más le conviene en ese momento sin pensar en lo que viene, y así se puede perder una combinación mejor.
  - Es cierto que prueba todos los umbrales, pero de a un nodo por vez, y nunca vuelve atrás; un primer corte peor podría llevar a un árbol final mejor. Encontrar el óptimo en general es NP-difícil.
  - "Probar todos los umbrales no es probar todos los árboles: solo elige lo mejor para el nodo actual."
  - "CART es greedy, sin lookahead: local optimum ≠ global."
  - es codisioso, mira solo el mejor corte d cada nodo
  incorrectas:
  - el algoritmo no prueba todos los umbrales sino unos pocos sorteados; si los probara todos en cada nodo sí llegaría siempre al mejor árbol de esa profundidad.
  - max_depth = 3 limita el árbol a ocho hojas como máximo.
  - "Es codicioso: elige el mejor árbol global, sin garantía de óptimo local en cada nodo."
  - es codicioso y no garantiza el óptimo global. Con entropía en lugar de Gini sí lo garantizaría.
  - Es codicioso, es decir que vuelve atrás a revisar los cortes ya hechos, y no garantiza el óptimo.
- correctas:
  - es greedy, elige lo mejor en cada nodo sin mirar adelante
  - optimiza de a un corte y eso no asegura el mejor árbol total
  - es voraz y nunca revisa las divisiones que ya hizo
  - en un XOR el corte que conviene no gana nada al principio y puede elegir otro
  - Prueba todos los umbrales pero solo para el nodo actual. No explora todas las combinaciones, puede quedar en un óptimo local.
  incorrectas:
  - con profundidad 3 no llega a error cero
  - "es codicioso: busca el óptimo global sin fijarse en el mejor corte de cada nodo"
  - en cada nodo prueba solo algunos umbrales sorteados y se le puede escapar el mejor
  - elige el mejor corte local, así que encuentra el de menor error de entrenamiento pero no el de validación
