motivo:
- correctas:
  - se pasa del mínimo y rebota
  - Pasos demasiado largos que cruzan el valle.
  - overshooting, salta por encima del minimo
  - da pasos enormes y se saltea el óptimo
  - se va de largo en cada paso
  - Corrige de más y oscila alrededor del mínimo.
  - pasos muy grandes, no emboca el minimo
  - Porque los pasos son tan grandes que se pasa del mínimo y la pérdida sube y baja.
  - con un lr alto cada update sobrepasa el minimo y cae del otro lado
  - Cada actualización atraviesa el valle y aterriza en la ladera opuesta, a veces más arriba.
  - pega saltos tan largos q va de una pared a la otra sin llegar al fondo
  - "No es sobreajuste: el paso excede la distancia al mínimo y tiene que volver."
  - los pesos se mueven demasiado por iteracion, se pasan del punto optimo y zigzaguean
  - El paso es η por el gradiente; con η grande deja atrás el mínimo una y otra vez.
  - creo q avanza tanto q se pasa de largo y dsp tiene q volver, por eso los picos
  - El descenso no puede asentarse en el mínimo porque sus zancadas son más anchas que el pozo.
  - xq el step es gigante y en vez de converger queda rebotando alrededor del minimo
  - "Las correcciones son excesivas: se pasa del punto más bajo y termina con más error."
  - oscila pq con tanto learning rate salta el minimo en lugar de acercarse de a poco
  - El gradiente solo indica la pendiente cerca del punto actual. Si el paso es muy largo, sale de esa zona, cruza el mínimo y puede caer en un lugar con más pérdida; de ahí los dientes de la curva.
  - es como querer embocar una pelota de golf pegandole siempre muy fuerte, te pasas del hoyo para un lado, despues para el otro y nunca quedas adentro
  - Una tasa alta produce cambios bruscos en los pesos, que sobrepasan el mínimo de la función de costo. La pérdida entonces oscila y además puede llegar a divergir.
  - la direccion esta bien pero camina tanto q termina subiendo la montaña de enfrente, entonces a veces la loss baja y a veces sube y queda toda serruchada
  - Como η multiplica al gradiente, el desplazamiento es mayor que lo necesario para llegar al fondo, y el optimizador va y viene de un lado al otro sin estabilizarse.
  - con la tasa chica baja despacito pero con la grande los saltos son tan bestias q se come el minimo y sigue de largo, por eso queda inestable
  - Con un paso demasiado grande se pasa del mínimo y puede oscilar o divergir.
  incorrectas:
  - texto: porque sobreajusta
    error: tomaste la oscilación por sobreajuste
  - texto: Con una tasa grande la red aprende tan rápido que memoriza el ruido de los datos, y ese sobreajuste se ve en los picos que tiene la curva de entrenamiento.
    error: tomaste la oscilación por sobreajuste
  - texto: se pasa del minimo y rebota, eso es overfitting
    error: tomaste la oscilación por sobreajuste
  - texto: Pasos demasiado cortos que no llegan al valle.
    error: invertiste el efecto de la tasa de aprendizaje
  - texto: Cuanto mayor es η, más chico resulta el paso que da el descenso en cada iteración, por lo que la red avanza muy despacio y la pérdida tarda muchas épocas en bajar.
    error: invertiste el efecto de la tasa de aprendizaje
  - texto: con un lr alto los pesos casi no se mueven
    error: invertiste el efecto de la tasa de aprendizaje
  - texto: se traba en un mínimo local
    error: culpaste a un mínimo local
  - texto: La curva tiene esa forma porque la red queda atrapada en un mínimo local del que no puede salir, ya que ahí el gradiente se anula.
    error: culpaste a un mínimo local
  - texto: da pasos grandes y por eso queda estancada en un minimo local
    error: culpaste a un mínimo local
  - Porque los pasos son tan grandes que llega directo al mínimo y se queda ahí.
  - con un lr bajo cada update sobrepasa el minimo y cae del otro lado
  - se pasa del máximo de la pérdida, que es lo que busca
  - "Nunca se pasa del mínimo: los picos vienen de etiquetas mal puestas."
  - salta por encima del minimo, y se arregla subiendo mas la tasa
  - Los pasos son largos y rebota, porque una η grande invierte el signo de la regla de actualización.
  - creo q se pasa del minimo pq arranco de otros pesos iniciales
  - Cruza el valle en cada paso; además, así siempre termina en el mínimo global.
  - el gradiente se desvanece y las primeras capas no aprenden
  - Porque η grande regulariza más y achica los pesos.
  - usa menos datos en cada epoca y por eso sale ruidosa
  - Con una η muy chica la pérdida baja muy despacio.
  - la tasa de aprendizaje es un hiperparametro q se elige probando varios valores, en general en escala logaritmica y mirando validacion
  - Las tres corridas empiezan con los mismos pesos.
  - porque la eta es muy grande
  - La curva sube y baja, tiene picos.
  - η es el largo del paso
  - tasa gradiente convergencia epocas
  - Con η grande sobreajusta.
  - Porque da pasos cortos.
  - Con η chica se pasa del mínimo y con η grande da pasos cortos.
  - Con η grande va lento y con η chica se pasa del mínimo y rebota.
  - Porque el costo no es convexo.
  - Los pasos son grandes y converge más rápido.
  - Los pasos son grandes y queda atrapada en un mínimo local.
  - Porque oscila.
  - Los pasos son grandes y la pérdida baja siempre.
  - Los pasos son chicos y oscila alrededor del mínimo.
  - Con eta chica los pasos son grandes y oscila.
- correctas:
  - da pasos muy grandes y se pasa del minimo
  - Cada actualización salta al otro lado del valle, por eso oscila.
  - overshooting
  - "Corrige de más: el gradiente indica bien para dónde ir pero avanza tanto que termina en un lugar peor, y después tiene que volver."
  - rebota alrededor del optimo sin poder asentarse xq el paso es enorme
  - Los pesos cambian demasiado de golpe y no logra caer en el fondo.
  incorrectas:
  - porque la tasa es la mas grande
  - Como aprende tan rápido se olvida de los ejemplos anteriores y tiene que volver a aprenderlos en cada época.
  - por el ruido de los datos
  - Los pasos son tan cortos que no llega al mínimo y rebota.
  - Los pasos son tan largos que el gradiente se desvanece y queda en el mínimo.
- correctas:
  - Se pasa del mínimo y oscila.
  - Las actualizaciones son demasiado grandes y sobrepasan el mínimo, por lo que la pérdida oscila en vez de converger.
  - Da saltos tan largos que cruza el pozo y cae del otro lado, una y otra vez.
  - El gradiente solo sirve cerca de donde estás, y con un paso enorme te vas de largo y a veces caés más arriba, por eso los picos. Se arregla bajando la tasa o haciéndola decaer.
  - "No es sobreajuste: los pasos son muy grandes y rebota alrededor del mínimo."
  - "Overshooting: el step η·∇L es demasiado grande."
  - pasos muy grandes, se pasa y rebta
  incorrectas:
  - Con una tasa grande la red aprende tan rápido que memoriza el ruido, y ese sobreajuste hace que la pérdida de entrenamiento suba y baje.
  - Porque la tasa influye mucho en el entrenamiento.
  - Los pasos son largos y se pasa del mínimo. Con una η todavía mayor se estabilizaría.
  - Los pasos son tan largos que se pasa del máximo de la pérdida y rebota.
- correctas:
  - da pasos muy grandes y se pasa del mínimo, por eso oscila
  - Salta de un lado al otro del valle sin converger
  - creo que cada actualización se va de largo y la pérdida sube y baja
  - "Overshooting: quiere bajar pero cae en la pared de enfrente y salen picos"
  - El paso es demasiado largo. Cruza el óptimo y tiene que volver. Nunca se asienta.
  incorrectas:
  - Con η grande se mueve a favor del gradiente y por eso la pérdida sube.
  - Los pasos son largos, así que el gradiente se desvanece y la red deja de aprender.
