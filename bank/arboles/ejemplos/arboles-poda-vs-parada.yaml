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
  - Podar es más rápido que frenar temprano.
  - La parada temprana evalúa el subárbol entero y la poda mira cada corte solo.
  - la parada temprana ve que un corte flojo habilita buenos abajo
  - la poda saca los cortes malos y deja los buenos despues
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
- correctas:
  - un corte con poca ganancia puede habilitar cortes muy buenos mas abajo. frenando temprano los perdes, la poda evalua todo el subarbol
  - a veces una pregunta parece no servir pero abre la puerta a otra buenisima. si paras ahi nunca te enteras, si lo dejas crecer ves la rama completa y recien decidis
  - en xor el primer corte no gana nada y el segundo separa perfecto. con parada temprana no llegas al segundo, podando lo conservas
  - early stopping es miope, frena en un split malo q podia tener splits buenos debajo. el pruning ya los vio
  - No es que sea más rápido. La ventaja es que juzga el subárbol entero y no pierde buenas divisiones escondidas detrás de una floja.
  - no te perdes cortes buenos q vienen despues de uno malo
  - xq una divicion pobre puede llevar a otras mejores despues y si frenas antes no las encontras
  - La parada temprana puede descartar un corte de poca ganancia que habilitaba otros muy buenos. La poda decide después de ver el subárbol completo.
  - "Evita el efecto horizonte: una división que parece inútil puede ir seguida de una gran reducción de impureza, y al frenar antes se perdería."
  - al podar se evalua lo que aporta toda la rama y no solo el corte inmediato, asi se rescatan cortes flojos que llevan a cortes buenos
  - si cortas por lo sano apenas no mejora capaz lo bueno estaba un escalon mas abajo. dejandolo crecer lo descubris y despues sacas lo q sobra
  - con post pruning conservas un split de gain bajo si sus hijos ganan mucho, con pre pruning lo perdes
  - frenar es miope, un mal corte puede destrabar buenos abajo
  - si dos variables solo sirven combinadas, cortar por la primera no mejora y frenarias ahi. creciendo aparece el corte bueno de la segunda y la poda lo deja
  - un corte que parece malo puede abrir paso a cortes muy buenos despues, y frenando temprano nunca los ves
  - la poda mira el subarbol completo, la parada temprana solo el corte actual y se pierde cortes buenos mas abajo
  - a veces un split no mejora nada por si solo pero los siguientes si (xor), si paras antes te los perdes
  - early stopping es miope, un split con poca ganancia puede llevar a splits utiles
  - frenar temprano es dejar la serie porque el primer capitulo es flojo. un corte que no rinde puede traer otros muy buenos despues y podando llegas a verlos
  - la parada temprana descarta cortes de poca ganancia que podrian llevar a otros de mucha ganancia, la poda decide con el subarbol ya construido
  - "evitas el horizon effect: un split con poco gain puede destrabar splits buenos mas abajo y el pruning los tiene en cuenta"
  - hay variables que solo sirven combinadas, la primera division parece inutil y la mejora aparece un nivel despues. si paraste no llegas
  - no perdes buenos cortes escondidos debajo de uno flojo
  - si te plantas apenas una division no mejora, te quedas sin saber que dos pasos mas abajo habia oro. podando decidis con el diario del lunes
  - "Un corte con poca ganancia no es necesariamente inútil: puede preparar otros muy buenos. La parada lo pierde y la poda no."
  - "tipo tablero de ajedrez: partir por x no mejora nada pero despues partir por y si. con parada temprana quedas en la raiz, con poda se conserva"
  - un corte flojo puede avilitar cortes buenos mas abjo, la poda mira todo el subarbol
  - lo que pasa es que el algoritmo va de a un paso y no sabe que viene, entonces si le decis que pare cuando mejora poco por ahi para justo antes de una division re buena, en cambio si ya lo tenes armado entero ves cuanto aporto toda esa rama
  incorrectas:
  - es mas barato computacionalmente porque construis menos nodos
  - la parada temprana ve el subarbol entero, en cambio la poda solo mira el corte actual
  - queda un arbol mejor y mas prolijo
  - la poda por costo complejidad tiene un alfa que se elige por cv
  - un corte flojo puede habilitar otros buenos abajo, y por eso podar garantiza encontrar el arbol optimo global
  - al podar baja el error de entrenamiento
  - te quedan muchos arboles distintos que despues podes promediar como en bagging y asi baja el sesgo
  - Un corte flojo puede habilitar buenos cortes después, y además podar es más barato que frenar temprano porque se construyen menos nodos.
  - no perdes los cortes buenos que estan debajo de uno malo. despues se poda eligiendo el subarbol de menor error de entrenamiento
  - la poda ve el subarbol entero y no se pierde cortes buenos, empieza sacando la raiz y deja las hojas
  - la poda aumenta la varianza y por eso generaliza mejor
  - ninguna, los dos dan siempre el mismo arbol
  - que primero lo dejas crecer y despues lo recortas en vez de frenarlo
  - un arbol sin limite de profundidad tiende a sobreajustar
  - la poda evita el sobreajuste y el arbol queda mas chico
  - frenar temprano permite ver los cortes buenos de mas abajo y la poda los pierde
  - un corte bueno puede tener cortes malos mas abajo
  - es mejor hacerlo crecer y podarlo despues
  - la poda pierde los cortes buenos de abajo
  - podar te garantiza el mejor arbol entre todos los posibles
  - ninguna, las dos formas llegan siempre al mismo arbol
  - que al podar se vuelven a elegir los cortes de arriba y se cambia la raiz por una mejor
  - la poda es mas prolija y suele dar mejores resultados
  - un corte flojo puede habilitar otros buenos, y ademas crecer y podar lleva menos computo que frenar
  - que no tenes que elegir ningun hiperparametro ni validar nada
  - frenar temprano sobreajusta porque deja el arbol demasiado grande
  - al podar eliminas las filas ruidosas del dataset
  - podar es reemplazar un subarbol por una hoja
  - al podar te quedan muchos arboles que votan y eso baja la varianza
- correctas:
  - Conserva cortes flojos que habilitan buenos.
  - "La parada temprana es miope: descarta un corte de poca ganancia que podría dar lugar a otros muy buenos. La poda decide viendo el subárbol completo."
  - A veces una pregunta que parece inútil abre paso a otra buenísima, y si frenás antes nunca te enterás.
  - "Pensá en un XOR: el primer corte no gana casi nada, así que con un umbral de ganancia mínima te plantás ahí, cuando el segundo corte separaba perfecto. Si lo dejás crecer lo descubrís y recién después sacás lo que sobra. Eso sí, cuesta más cómputo."
  - No es que sea más rápido; la ventaja es que no te perdés divisiones valiosas escondidas debajo de una mala.
  - "Early stopping sufre el horizon effect: un split con Δ≈0 puede preceder a splits con Δ grande, y el post-pruning los ve."
  - xq un corte malo puede tener abajo cortes buenisimos y si frenas antes t los perdes
  incorrectas:
  - Podar es mucho más barato, porque nunca hace falta construir las ramas profundas, y además garantiza que el error de entrenamiento quede en cero.
  - La poda saca ramas y deja un árbol más chico, que sobreajusta menos que el completo.
  - Un corte flojo puede habilitar buenos cortes más abajo. La parada temprana evalúa el subárbol entero y lo conserva; la poda lo perdería.
  - Un corte flojo puede abrir paso a otros buenos y la poda los conserva. Además podar baja el error de entrenamiento del árbol completo.
  - La poda ve el subárbol entero, así que elimina los cortes flojos que habilitan buenos cortes más abajo, cosa que la parada temprana no hace.
- correctas:
  - si frenás antes te podés perder un corte bueno que venía después de uno malo
  - La parada temprana es miope, un split que gana poco puede abrir otros muy útiles
  - Me parece que al podar ya viste toda la rama, y no descartás divisiones que sirven recién más abajo
  - En un XOR el primer corte no mejora nada y el segundo separa todo; frenando nunca llegás
  - Frenando decidís mirando un solo paso. Si crecés todo aparecen las interacciones de los niveles siguientes. Después sacás solo lo que de verdad no aporta.
  incorrectas:
  - Es más rápido y usa menos memoria
  - Un corte flojo puede habilitar buenos cortes más abajo; la parada temprana lo conserva y la poda lo perdería
  - La poda evalúa el subárbol entero, así que garantiza encontrar el mejor de todos los árboles posibles
  - Al podar se vuelven a elegir los umbrales de los cortes flojos de arriba, mientras que con parada temprana quedan fijos
