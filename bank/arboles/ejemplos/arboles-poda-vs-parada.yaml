respuesta:
- correctas:
  - un corte flojo puede habilitar otros buenos
  - La poda evalúa el subárbol entero, no un corte.
  - frenar temprano pierde buenos cortes de mas abajo
  - "Evita la miopía: ve lo que viene después."
  - en xor el primer corte no gana, el segundo si
  - No descarta splits que rinden recién después.
  - podando ves cuanto rinde la rama completa
  - Un corte que mejora poco puede abrir paso a cortes muy buenos; la parada temprana los pierde y la poda no.
  - si frenas antes te podes perder un split bueno q venia despues de uno malo
  - La parada temprana juzga cada corte por separado, mientras que la poda decide viendo a todos sus descendientes.
  - captura interacciones tipo xor, donde la primera division parece inutil pero la siguiente deja hojas puras
  - Se conserva una división mediocre si las que cuelgan de ella la justifican.
  - no es que sea mas barato, es que ya sabes que habia debajo de cada corte antes de sacarlo
  - "El early stopping es corto de vista: se detiene ante una ganancia baja aunque más adelante hubiera una grande."
  - creo q la ventaja es que no cortas una rama que al principio no aporta pero mas profundo si
  - Al podar se compara el aporte de toda la rama, y no solo la mejora inmediata de un nodo.
  - hay cortes que solo sirven combinados con los siguientes y parando temprano nunca llegas a verlos
  - "Evita el efecto horizonte: una partición pobre ahora puede destrabar otras valiosas en niveles posteriores."
  - un split con poca ganancia puede llevar a otros con mucha, ademas siempre lo podes sacar despues si no
  - En XOR ningún primer corte reduce la impureza, así que la parada temprana se queda en la raíz. Si se deja crecer, el segundo nivel separa perfecto y la poda conserva los dos.
  - como el arbol es greedy, cuando lo frenas decidis mirando un solo paso y capaz justo abajo estaba lo bueno. si lo dejas crecer primero despues sacas solo lo que de verdad no sirvio
  - La poda decide con el árbol ya construido, por lo que conoce cuánto error ahorra cada subárbol completo. Detenerse antes obliga a decidir sin saber si los cortes posteriores habrían compensado.
  - es como abandonar una serie por el primer capitulo, un corte puede parecer malo y ser necesario para que los de despues separen bien, y eso solo lo ves creciendo todo
  - Permite descubrir estructura que aparece recién tras varios cortes seguidos. Con un umbral mínimo de mejora, el crecimiento se interrumpiría en el primero, que por sí solo casi no baja la impureza.
  - la ventaja es q no te quedas sin las divisiones utiles que estan escondidas debajo de una que no mejora nada, el pruning mira los hijos y los nietos tambien
  - la parada temprana no ve cortes futuros
  - Rescata cortes malos con hijos buenos.
  - podar mira mas alla del proximo corte
  - Frenando te perdés mejoras posteriores.
  incorrectas:
  - un corte flojo nunca habilita otros buenos
  - texto: La poda evalúa un corte, no el subárbol entero.
    error: invertiste poda y parada temprana
  - texto: podar pierde buenos cortes de mas abajo
    error: invertiste poda y parada temprana
  - texto: La poda juzga cada corte por separado, mientras que la parada temprana decide viendo a todos sus descendientes.
    error: invertiste poda y parada temprana
  - en xor el primer corte gana todo, el segundo nada
  - texto: no es que veas que habia debajo de cada corte, es que sale mas barato
    error: creíste que podar es más barato
  - texto: Un corte flojo puede habilitar otros buenos, y además crecer y podar lleva menos cómputo.
    error: creíste que podar es más barato
  - texto: la poda mira el subarbol entero asi que siempre encuentra el arbol optimo global
    error: le atribuiste a la poda una garantía que no tiene
  - texto: Ve los buenos cortes de abajo, y entonces elimina la raíz y los nodos de arriba que eran flojos.
    error: describiste mal la poda
  - no perdes los splits que rinden despues, y encima podar baja el error de entrenamiento
  - texto: es mas rapido y gasta menos memoria
    error: creíste que podar es más barato
  - texto: Hacer crecer el árbol y podarlo garantiza que no haya sobreajuste y que el resultado sea el mejor árbol posible, sin necesidad de validar ni de elegir ningún hiperparámetro.
    error: le atribuiste a la poda una garantía que no tiene
  - texto: la poda arranca por la raiz y va sacando los primeros cortes, despues reacomoda los umbrales y cambia los atributos que quedaron mal elegidos, cosa que frenando no podes hacer
    error: describiste mal la poda
  - texto: Podar después resulta mucho más eficiente, porque el árbol se construye de una sola vez y se ahorra el costo de revisar la condición de parada en cada uno de los nodos.
    error: creíste que podar es más barato
  - Frenar temprano sobreajusta porque deja un árbol demasiado grande.
  - al podar se agregan ramas nuevas donde el arbol se equivoca
  - texto: La poda quita las filas ruidosas del dataset y vuelve a entrenar.
    error: describiste mal la poda
  - creo que ninguna, las dos formas dan siempre el mismo arbol
  - Podando usás todos los datos, y con parada temprana solo una parte de las filas.
  - podar reduce el sobreajuste
  - La poda deja un árbol más chico y más fácil de interpretar que el completo.
  - el alfa de la poda se elige con validacion cruzada
  - La parada temprana se implementa con hiperparámetros como max_depth o min_samples_leaf, y la poda con ccp_alpha, que pone un precio a cada una de las hojas.
  - es mejor crecer y podar despues que frenarlo temprano
  - Pensá en XOR.
  - da mejores resultados en general y el arbol queda mejor armado
  - poda parada temprana ramas cortes subarbol
  - texto: si podas despues te podes perder un split bueno q venia debajo de uno malo, frenando no
    error: invertiste poda y parada temprana
  - texto: Al podar se ahorra tiempo de entrenamiento, porque no hace falta construir las ramas que después no van a servir.
    error: creíste que podar es más barato
  - texto: creciendo todo y podando el algoritmo deja de ser greedy y revisa todas las combinaciones de cortes posibles
    error: le atribuiste a la poda una garantía que no tiene
  - La parada temprana solo se puede usar en regresión, mientras que la poda sirve también para árboles de clasificación.
  - un corte que mejora poco siempre lleva a otros que mejoran menos todavia, y la poda los saca a todos juntos
  - Con la poda el árbol conserva error cero en entrenamiento y a la vez queda con muchas menos hojas que el completo.
  - las dos sirven para controlar la complejidad del arbol y que no se aprenda de memoria los datos de train
- correctas:
  - "Frenar temprano es miope: un corte que no gana nada puede abrir otros muy buenos, y podando llegás a verlos."
  - en XOR el primer split no mejora nada y pararias ahi; si crece, el segundo lo resuelve y la poda lo deja
  - Decidís con la rama completa a la vista, en vez de juzgar solo por la ganancia inmediata del próximo corte.
  - No te perdés interacciones que aparecen recién después de una división aparentemente inútil.
  - Evita el efecto horizonte del early stopping, que corta antes de descubrir splits valiosos más profundos.
  - xq a veces hay que pasar por un corte malo para llegar a uno bueno
  incorrectas:
  - Evita el sobreajuste.
  - podando el error de entrenamiento queda en cero
  - La poda vuelve a elegir los cortes de arriba y así encuentra el árbol óptimo global.
  - Un corte flojo puede habilitar buenos cortes más abajo. La parada temprana lo conserva; la poda lo perdería.
  - Un corte flojo nunca habilita buenos cortes más abajo, así que la poda lo elimina sin perder nada.
