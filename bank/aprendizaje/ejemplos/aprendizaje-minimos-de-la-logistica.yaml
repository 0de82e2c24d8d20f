respuesta:
- correctas:
  - El costo es convexo.
  - la loss es convexa
  - por convexidad
  - la entropia cruzada es convexa en theta
  - funcion convexa, un solo minimo
  - El costo tiene forma de tazón.
  - La función de pérdida es convexa en los parámetros, así que cualquier mínimo local es global.
  - la log loss de la logistica es convexa, no hay pozos donde trabarse
  - El hessiano es semidefinido positivo, por lo que no existen mínimos locales peores.
  - la superficie de error tiene un unico valle, arranques donde arranques bajas al mismo
  - No tiene solución cerrada, pero el problema de optimización es convexo.
  - creo q es xq el riesgo empirico es convexo, a diferencia de una red
  - La log-verosimilitud es cóncava, de modo que su opuesta es convexa y no tiene mínimos espurios.
  - es como un bowl, con un learning rate razonable vas siempre hacia el minimo global
  - Lo convexo no es la sigmoide sino el costo en función de los pesos.
  - no hay minimos locales aparte del global pq la funcion objetivo es convexa
  - Es una suma de funciones convexas de θ, y donde el gradiente se anula está el óptimo global.
  - cross entropy con un modelo lineal da un costo convexo
  - La entropía cruzada de la regresión logística es convexa respecto de los coeficientes, por lo que no hay pozos secundarios y el descenso, con un paso adecuado, se dirige al óptimo global.
  - si graficas el costo contra los pesos te queda una especie de U sin montañitas en el medio, entonces no hay ningun lugar malo donde quedarse atrapado
  - El costo es convexo. Además, si las clases son separables y no se regulariza, baja sin alcanzar un mínimo y los coeficientes crecen, pero tampoco hay mínimos locales malos.
  - en las redes si te puede pasar pero aca no, porque la funcion que minimizas es convexa y si encontras un minimo ya sabes que es el mejor de todos
  - "Al tratarse de un problema convexo, la inicialización no determina la calidad de la solución: si existe un mínimo, es el mínimo absoluto de la función de costo."
  - la segunda derivada de la perdida nunca es negativa, osea curva siempre para arriba, y una funcion asi no puede tener un minimo local que no sea global
  - es optimizacion convexa
  - "Pérdida convexa: sin pozos secundarios."
  incorrectas:
  - texto: Tiene solución cerrada.
    error: creíste que la logística se despeja
  - texto: los coeficientes se despejan con las ecuaciones normales, no hay q iterar
    error: creíste que la logística se despeja
  - texto: El costo es convexo, así que el mínimo se despeja con una fórmula.
    error: creíste que la logística se despeja
  - texto: la sigmoide es convexa
    error: atribuiste la garantía a otra cosa
  - texto: El descenso por gradiente siempre encuentra el mínimo global, en cualquier función.
    error: atribuiste la garantía a otra cosa
  - texto: La entropía cruzada es convexa sin importar qué modelo tenga adelante, por lo que ni en la logística ni en una red neuronal profunda el descenso puede quedar atrapado.
    error: atribuiste la garantía a otra cosa
  - texto: Lo convexo no es el costo sino la sigmoide.
    error: atribuiste la garantía a otra cosa
  - texto: el learning rate y el momentum lo hacen saltar los minimos locales
    error: atribuiste la garantía a otra cosa
  - texto: es convexa, osea tiene varios minimos locales
    error: confundiste qué significa convexo
  - texto: Los datos forman un conjunto convexo.
    error: confundiste qué significa convexo
  - texto: Como la frontera de decisión es convexa, las clases quedan siempre bien separadas y el algoritmo no tiene ninguna región del espacio en la que pueda equivocarse.
    error: confundiste qué significa convexo
  - El costo es cóncavo.
  - la loss no es convexa
  - Todo mínimo global es local.
  - El hessiano es definido negativo, por lo que no existen mínimos locales peores.
  - la funcion es convexa asi que siempre llega a error cero
  - Es convexa, y por eso converge con cualquier tasa de aprendizaje, por grande que sea.
  - el costo tiene un solo minimo porque es convexo y ademas eso garantiza que el modelo no sobreajuste y que ande igual de bien en test que en train
  - creo que es porque la perdida es lineal en los pesos
  - como la salida esta acotada entre 0 y 1 y la funcion es derivable en todos lados, el gradiente nunca se hace cero y entonces no se puede trabar
  - La logística devuelve probabilidades con una sigmoide.
  - no tiene solucion cerrada, hay que iterar
  - La entropía cruzada penaliza con el logaritmo de la probabilidad asignada a la clase correcta, y castiga mucho los errores cometidos con confianza.
  - no se queda atrapado en minimos locales
  - Por la forma que tiene la función de costo.
  - gradiente minimo entropia global local
  - porque es un modelo simple
  - si graficas el costo contra los pesos te quedan un monton de pozos, pero el gradiente los recorre todos y se queda con el mas profundo
  - texto: La superficie de error no es convexa, pero como los pesos se inicializan en cero el descenso arranca siempre dentro del valle del mínimo global.
    error: atribuiste la garantía a otra cosa
  - la segunda derivada de la perdida siempre es negativa, osea curva para abajo, y una funcion asi tiene un solo minimo que es el global
  - Al ser un problema convexo, el descenso por gradiente llega al mínimo global en un único paso, sin importar desde dónde empiece.
  - el descenso siempre encuentra el global en cualquier modelo.
- correctas:
  - es convexa.
  - la funcion de costo tiene forma de tazon, no hay otros pozos donde trabarse
  - El hessiano de la log loss es semidefinido positivo, cualquier mínimo es global.
  - A diferencia de una red con capas ocultas, acá el problema es convexo y no importa dónde inicialices.
  - x convexidad de la cross entropy en los pesos
  incorrectas:
  - El descenso por gradiente siempre encuentra el mínimo global de cualquier función derivable.
  - si la tasa es grande salta los minimos locales malos
  - El costo no es convexo, así que todo mínimo local es global.
  - El costo es cóncavo, entonces hay un único mínimo global.
- correctas:
  - la pérdida es convexa.
  - La entropía cruzada de la logística es convexa en los parámetros, por lo que no hay mínimos locales que no sean globales.
  - lo que vas bajando tiene forma de tazón, sin otros pozos donde quedarte trabado.
  - la función que se minimiza es convexa y entonces arranques de donde arranques vas para el mismo fondo, si la tasa es razonable. En una red con capas ocultas eso ya no vale.
  - "La sigmoide no crea mínimos locales malos con esta pérdida: el costo queda convexo."
  - la log loss es convex en w (Hessiano ⪰ 0), local min = global min.
  - es convxa, cualqeuir minimo es el global
  incorrectas:
  - El descenso por gradiente tiene la propiedad de saltar los mínimos locales gracias a la tasa de aprendizaje, así que encuentra el óptimo global en cualquier modelo y con cualquier pérdida.
  - La entropía cruzada es derivable, así que se puede calcular el gradiente.
  - La sigmoide es convexa, así que todo mínimo local es global.
  - El costo es convexo y todo mínimo local es global. Por eso converge con cualquier tasa de aprendizaje.
  - El costo es cóncavo, así que todo mínimo local es global.
- correctas:
  - la función de costo es convexa
  - la loss tiene forma de tazón, no hay otros pozos donde trabarse
  - por convexidad cualquier mínimo es el global
  - al ser convexa arranques de donde arranques terminás en el mismo costo si el paso es razonable
  - Con cross entropy el problema queda convexo. No existen mínimos locales peores que el global.
  incorrectas:
  - la sigmoide da valores entre 0 y 1
  - El costo es convexo, así que converge con cualquier tasa de aprendizaje.
  - la sigmoide es una función convexa y por eso todo mínimo local es global.
  - el costo tiene varios mínimos locales pero el ruido del gradiente lo hace saltar de ellos hasta dar con el global.
