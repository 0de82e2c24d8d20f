respuesta:
- correctas:
  - baja la correlacion entre arboles
  - Los árboles se parecen menos.
  - mas diversidad, los errores se cancelan mejor
  - Menor ρ, menor varianza del promedio.
  - se decorrelacionan y baja el piso
  - Erran en casos más distintos.
  - arboles mas independientes, el voto rinde mas
  - Los árboles quedan menos correlacionados, y el promedio cancela mejor sus errores.
  - con menos atributos por corte salen mas distintos entre si y baja la varianza del bosque
  - La caída de ρ puede compensar el aumento del error individual, porque el piso es ρσ².
  - cada uno es peor pero no le pifian en lo mismo, entonces al votar se tapan
  - "Se gana diversidad: ya no cortan todos por el atributo dominante y el promedio quita más varianza."
  - xq se descorrelacionan, y al ensamble le importa eso ademas de q tan bueno es cada arbol
  - No mejora cada árbol sino el conjunto, ya que sus predicciones están menos correlacionadas.
  - sube un poco el bias pero baja mas la variance porque los arboles son menos parecidos
  - Con σ² = 4 y ρ = 0,5 el piso es 2; con σ² = 5 y ρ = 0,2 es 1.
  - los obligas a usar otras features, hay mas variedad y promediar sirve mas
  - Sus equivocaciones coinciden menos, de modo que la mayoría acierta con más frecuencia.
  - dejan de ser casi copias, baja rho y eso pesa mas
  - Al bajar mtry cada árbol dispone de menos candidatos y empeora algo, pero los árboles se correlacionan menos. Como la varianza del promedio tiende a ρσ², el bosque puede terminar errando menos.
  - creo que si, es mejor un grupo de arboles medio flojos que piensan distinto que un monton de buenos que dicen siempre lo mismo, porque los errores se compensan
  - El error del ensamble depende de la calidad de los miembros y de su similitud. Un mtry menor reduce la similitud, y esa ganancia puede superar la pérdida individual; además hay un valor óptimo intermedio.
  - si todos pueden usar la mejor variable salen casi iguales y promediar no hace mucho, al sacarles opciones quedan mas diferentes y ahi si se va mas varianza
  - Lo que se reduce es la covarianza entre las predicciones de los árboles. Así una porción mayor del error es propia de cada uno, y ésa es la que desaparece al agregarlos.
  - perdes un poco en cada arbol pero ganas en que son mas heterogeneos, menos correlacion entre ellos significa que el promedio es mas estable y el bosque generaliza mejor
  - menos correlacionados, menos varianza
  incorrectas:
  - texto: sube la correlacion entre arboles
    error: invertiste el efecto de mtry
  - texto: con menos atributos por corte salen mas parecidos entre si y baja la varianza del bosque
    error: invertiste el efecto de mtry
  - texto: Al bajar mtry disminuye el sesgo de cada árbol, porque se concentra en menos atributos, y como el sesgo es lo que el promedio no puede quitar, el bosque termina mejorando.
    error: invertiste el efecto de mtry
  - texto: baja la correlacion entre atributos
    error: confundiste qué correlación baja
  - texto: Con un mtry menor se reduce la correlación entre las variables de entrada, es decir la multicolinealidad, y eso hace que el bosque sea más estable aunque cada árbol prediga peor.
    error: confundiste qué correlación baja
  - texto: los arboles quedan menos correlacionados con la etiqueta y eso es lo q ayuda
    error: confundiste qué correlación baja
  - Los árboles se parecen más.
  - Mayor ρ, menor varianza del promedio.
  - menos diversidad, los errores se cancelan mejor
  - cada uno es peor pero le pifian todos en lo mismo, entonces al votar se tapan
  - Los árboles quedan menos correlacionados, y por eso el promedio reduce el sesgo.
  - Baja la correlación entre árboles, así que siempre conviene el mtry más chico posible.
  - se decorrelacionan y ademas la varianza del bosque llega a cero
  - Se parecen menos, porque cada árbol se entrena con menos filas.
  - creo que los arboles salen mas distintos y entonces cada uno puede corregir los residuos que dejo el anterior, que es lo que hace que el bosque termine mejorando
  - al bajar mtry hay mas arboles
  - Al bajar mtry los árboles quedan podados y menos profundos, con lo que dejan de sobreajustar, y el bosque les da más peso en el voto a los que tienen menor error.
  - se eliminan los atributos irrelevantes y quedan solo los buenos
  - El bosque descarta a los árboles peores antes de votar y conserva los mejores.
  - mtry es la cantidad de atributos q compiten en cada corte
  - El mejor valor de mtry se busca con validación cruzada o con el error out-of-bag.
  - Con menos candidatos por corte, cada árbol se entrena más rápido.
  - el bosque puede mejorar aunque cada arbol sea peor
  - Hay que ver qué queda en la fórmula cuando B es grande.
  - el todo es mas que la suma de las partes
  - mtry, varianza, bosque, promedio
  - texto: Con menos candidatos todos cortan por el atributo dominante, y al estar más de acuerdo el voto es más confiable.
    error: invertiste el efecto de mtry
  - cada arbol tiene mas sesgo pero no importa xq el promedio del bosque elimina todo el sesgo
  - Bajar mtry deja más filas out-of-bag, y con ellas el bosque se valida y se corrige mejor.
  - quedan más correlacionados.
  - baja el sesgo de cada árbol.
  - Los árboles están correlacionados, así que queda un piso de ρσ2.
  - "Promediar más árboles baja la varianza hasta un piso: en promedio, el error se estabiliza y no empeora."
  - Salen todos iguales, con correlación 1, así que la varianza no baja.
- correctas:
  - se decorrelacionan
  - Hay más diversidad entre árboles y el promedio baja más la varianza.
  - baja ρ y con eso el piso ρσ2
  - ya no arrancan todos con la misma variable fuerte. Cada uno es algo peor pero se equivocan en cosas distintas y el voto lo compensa.
  - se parecen menos entre si y los errores se cancelan mas
  - lo que perdés en calidad individual lo podés ganar en independencia entre los árboles.
  incorrectas:
  - con menos atributos baja el sesgo de cada árbol.
  - el conjunto es mejor que cada uno
  - Al bajar mtry se eliminan los atributos irrelevantes y el bosque se queda solo con los que sirven.
  - entrena mas rapido
  - Los árboles quedan más correlacionados, y el promedio cancela mejor sus errores.
  - quedan menos correlacionados y por eso el promedio elimina el sesgo
- correctas:
  - Un mtry menor descorrelaciona los árboles, y la reducción de varianza del promedio puede compensar la pérdida individual.
  - cada uno es más flojo pero se equivocan en cosas distintas, y al juntarlos se compensan mejor.
  - con menos candidatos cada árbol a veces se pierde el mejor corte, pero salen más variados y el promedio limpia más error. Igual si lo bajás demasiado puede empeorar, así que se ajusta.
  - "No cuenta solo la calidad de cada árbol: la diversidad hace que sus errores se cancelen."
  - con menos max_features cae ρ y puede bajar ρσ2 aunque suba σ2.
  - se parecen menos entre si y los errores se canselan
  incorrectas:
  - al ser peores los árboles el bosque les asigna pesos según su error y se queda solo con los pocos buenos.
  - lo que importa es el resultado del conjunto.
  - Los atributos quedan menos correlacionados, y cada árbol cancela sus errores.
  - Los árboles quedan menos correlacionados y el promedio cancela mejor. Por eso mtry = 1 es siempre lo óptimo.
- correctas:
  - baja la correlación entre árboles y eso reduce la varianza del conjunto
  - son más diversos entonces sus errores se compensan al votar
  - me parece que lo que perdés en cada uno lo ganás porque se parecen menos
  - si no usan todos la misma variable fuerte fallan en casos distintos y el promedio mejora
  - Cada árbol ve menos opciones y es peor. Pero quedan más independientes y promediar rinde más.
  incorrectas:
  - entrena más rápido con menos atributos
  - quedan menos correlacionados, así que mtry = 1 es siempre lo mejor
  - al ser débiles cada árbol corrige los errores que dejó el anterior
