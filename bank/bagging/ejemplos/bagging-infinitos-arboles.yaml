respuesta:
- correctas:
  - hay un piso de ρσ²
  - Los árboles están correlacionados.
  - tiende a rho sigma^2, no a cero
  - la correlacion entre arboles no se promedia
  - No son independientes; queda la parte compartida.
  - B solo achica (1-ρ)σ²/B
  - El límite lo pone la correlación.
  - Como los árboles están correlacionados, la varianza del promedio tiende a ρσ² y no a cero.
  - tiene piso xq los arboles salen de los mismos datos y se parecen entre si
  - "Var = ρσ² + (1−ρ)σ²/B: el primer término no depende de la cantidad de árboles."
  - solo iria a cero si fueran independientes, y no lo son
  - Los árboles comparten parte de sus errores, y esa varianza común no se cancela al promediar.
  - con B infinito te queda rho por sigma cuadrado, para bajar mas hay q decorrelacionar
  - Con σ² = 4 y ρ = 0,2, ni infinitos árboles bajan de 0,8.
  - no es sigma2/B, hay un termino de correlacion q queda fijo
  - La covarianza entre los árboles impone una cota inferior que agregar miembros no cruza.
  - mientras rho sea mayor a 0 siempre queda un resto de varianza
  - Se estanca en un valor positivo, proporcional a cuánto se parecen los árboles.
  - los bootstrap se solapan, entonces los arboles tienen correlacion y eso deja un minimo
  - La varianza del promedio es ρσ² + (1−ρ)σ²/B. Al crecer B el segundo sumando se anula, pero el primero permanece, porque los árboles se entrenan con la misma tabla y están correlacionados.
  - creo que si tiene piso, porque los arboles no son del todo distintos, en parte se equivocan juntos, y eso por mas que pongas diez mil no lo sacas
  - Sólo se elimina la porción de varianza propia de cada árbol. La debida a la correlación queda como asíntota; además, ése es el motivo por el que el bosque sortea atributos.
  - llega un momento que sumar arboles ya no hace nada porque lo que queda es p*sigma^2, con p la correlacion, y eso se baja tocando mtry y no la cantidad
  - Eso supondría árboles independientes. Al provenir de un mismo conjunto de entrenamiento hay dependencia entre sus predicciones, y la varianza converge a un valor mayor que cero.
  - si cambias el dataset todos los arboles se mueven un poco para el mismo lado porque estan correlacionados, y esa varianza compartida es el piso del bosque
  incorrectas:
  - texto: el piso es el sesgo
    error: atribuiste el piso a otra cosa
  - texto: La varianza baja hasta cierto punto y después vuelve a subir, porque con demasiados árboles el bosque empieza a sobreajustar; el piso es el mínimo de esa curva en forma de U.
    error: atribuiste el piso a otra cosa
  - texto: tiene piso xq el ruido irreducible de las etiquetas es la varianza q le queda al bosque
    error: atribuiste el piso a otra cosa
  - texto: El piso lo pone la memoria de la computadora, que no permite entrenar infinitos árboles.
    error: atribuiste el piso a otra cosa
  - texto: Hay un piso ρσ², pero ρ va bajando a medida que se agregan árboles.
    error: creíste que B baja la correlación
  - texto: Los árboles están correlacionados, aunque cada árbol nuevo reduce esa correlación, de modo que el piso con diez mil árboles es mucho más bajo que el piso con mil.
    error: creíste que B baja la correlación
  - hay un piso de σ²/B
  - Los árboles son independientes.
  - tiende a (1-rho) sigma^2, no a cero
  - B solo achica ρσ²
  - Como los árboles no están correlacionados, la varianza del promedio tiende a σ² y no a cero.
  - solo iria a cero si estuvieran perfectamente correlacionados, y no lo estan
  - Con σ² = 4 y ρ = 0,2, ni infinitos árboles bajan de 3,2.
  - Queda un piso ρσ², que es más bajo cuanto más se parecen los árboles entre sí.
  - hay un piso por la correlacion, y ademas pasado ese piso el bosque sobreajusta
  - La correlación deja un piso, y para bajarlo siempre conviene aumentar mtry al máximo.
  - creo que el piso es rho por sigma cuadrado, donde rho es la correlacion entre los atributos de la tabla, asi que si las columnas son independientes llega a cero
  - "La varianza de un bosque no cambia con la cantidad de árboles: es la misma que la de uno solo, porque lo que el promedio reduce es el sesgo."
  - mas arboles le suben la varianza xq el modelo tiene mas parametros
  - El piso aparece porque cada árbol se entrena con los residuos del anterior.
  - con mas arboles el sesgo del bosque no cambia
  - Agregar árboles no hace sobreajustar al bosque, sólo aumenta el tiempo de cómputo.
  - Un árbol completo tiene varianza alta porque cambia mucho cuando se modifica la muestra de entrenamiento.
  - si tiene piso, no llega a cero por mas arboles que pongas
  - Hay que ver qué supone sobre los árboles la fórmula σ²/B.
  - nada es perfecto en machine learning
  - varianza, limite, arboles, formula
  - más árboles sobreajustan.
  - están correlacionados y la varianza vuelve a subir.
  - Salen todos iguales, con correlación 1, así que la varianza no baja.
- correctas:
  - tiende a ρσ2
  - Solo se va el término (1−ρ)σ2/B; el otro no depende de B.
  - los arboles no son independientes, salen de los mismos datos
  - eso pasaría si fueran independientes. Como se parecen entre sí hay una parte que no se cancela por más que agregues.
  - la correlacion entre arboles le pone un limite
  - llega a una meseta, y para bajarla hay que decorrelacionar, por ejemplo con menor mtry.
  incorrectas:
  - con demasiados árboles sobreajusta y la varianza vuelve a subir.
  - tiene un piso
  - La varianza no puede llegar a cero porque siempre queda el sesgo, que es justamente el piso de la varianza.
  - no se pueden entrenar infinitos arboles
  - Los árboles son independientes, así que queda un piso de ρσ2.
  - están correlacionados, así que queda un piso de σ2/B
- correctas:
  - la correlación pone piso.
  - La varianza del promedio tiende a ρσ2, que es positiva porque los árboles están correlacionados.
  - los árboles salen de los mismos datos y se parecen, y lo que tienen en común no se borra juntando más.
  - eso valdría si fueran independientes, pero comparten datos y están correlacionados, así que sumar árboles solo mata uno de los dos términos. Para bajar el otro se achica mtry.
  - Sí tiene piso, y lo fija la correlación entre árboles.
  - Var = ρσ2 + (1−ρ)σ2/B → ρσ2 con B→∞.
  - los arboles estan corelacionados y keda ro sigma cuadrado
  incorrectas:
  - pasado cierto número de árboles el bosque empieza a sobreajustar y la varianza vuelve a crecer, dibujando una U.
  - además entrenar tantos árboles sale muy caro.
  - Los árboles están correlacionados y queda un piso de ρσ2. Ese piso se baja subiendo mtry.
  - Queda un piso de ρσ2, donde ρ es la correlación entre los atributos y la etiqueta.
- correctas:
  - por la correlación entre los árboles la varianza no llega a cero
  - tiende a rho por sigma cuadrado, solo se va el término dividido por B
  - creo que hay un límite porque los árboles no son independientes
  - con correlación 0,3 te queda el 30% de la varianza de un árbol aunque pongas infinitos
  - Todos salen de los mismos datos y se parecen. Esa parte compartida no se va promediando.
  incorrectas:
  - con demasiados árboles el bosque sobreajusta y la varianza sube
  - Queda un piso de ρσ2 porque los árboles son independientes entre sí
  - los árboles están correlacionados, así que hay que subir mtry para bajar el piso
  - el piso de la varianza es el sesgo, que no baja al promediar
