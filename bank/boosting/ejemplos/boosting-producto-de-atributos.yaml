respuesta:
  correctas:
    - los stumps no capturan interacciones
    - Cada stump mira un solo atributo.
    - "la suma es aditiva: g(x1)+h(x2)"
    - el producto es interaccion, pide profundidad 2
    - Sólo da funciones aditivas.
    - una variable por arbol, nunca las cruza
    - x₁·x₂ no se separa en una suma.
    - Cada stump usa un único atributo, así que la suma es aditiva y no puede representar interacciones.
    - con stumps te queda f(x1)+f(x2) y el producto no se puede escribir asi
    - En el producto el efecto de x₁ depende de x₂, y en una suma de stumps eso no ocurre.
    - cada arbolito corta en una sola feature, para combinar dos necesitas mas profundidad
    - "El tamaño del árbol fija el orden de las interacciones: con un corte sólo hay efectos principales."
    - pasa lo mismo q con xor, sumando cosas de una variable no sale la interaccion
    - "No es que sea lineal: puede curvarse en cada atributo, pero siempre por separado."
    - ningun termino tiene a x1 y x2 juntos, x mas q sumes no aparece el cruce
    - Es un modelo aditivo de funciones univariadas, y x₁·x₂ no es aditiva.
    - depth 1 no modela interactions entre features, harian falta arboles de dos niveles
    - Los stumps suman aportes independientes de cada variable; el producto exige considerarlas en conjunto.
    - cada uno ve x1 o x2 pero no las dos a la vez, y solo se suman
    - Si se agrupan los stumps según el atributo que usan, el modelo queda como g(x₁) + h(x₂). Agregar etapas refina g y h, pero nunca genera un término que dependa de ambos.
    - creo que es asi porque un stump hace una sola pregunta sobre una sola columna, y boosting los suma, no los multiplica, entonces no hay forma de que una variable cambie el efecto de la otra
    - La función es una interacción pura entre dos atributos. Para captarla, una misma rama debería cortar por los dos, lo que requiere profundidad al menos 2. Además, más etapas no cambian eso.
    - en x1*x2 subir x1 te sube o te baja la y segun el signo de x2, y con stumps subir x1 siempre suma lo mismo valga lo que valga x2
    - Un ensamble de árboles de un solo corte equivale a un GAM, con una curva por predictor y sin términos cruzados, así que el efecto conjunto queda fuera de su alcance.
    - podes poner un millon de etapas pero cada una depende de un atributo nomas, asi que el total es una suma de efectos sueltos y le falta la interaccion
    - stumps = modelo aditivo, sin interaccion
  incorrectas:
    - texto: la suma de stumps es lineal
      error: creíste que la suma de stumps es lineal
    - texto: Un boosting de stumps equivale a una regresión lineal, de modo que sólo puede representar rectas o planos; cualquier función curva, sea x₁·x₂ o x₁², queda fuera de su alcance.
      error: creíste que la suma de stumps es lineal
    - texto: con stumps te queda a*x1+b*x2 y el producto no es una recta
      error: creíste que la suma de stumps es lineal
    - texto: Los stumps no pueden aproximar ninguna función no lineal.
      error: creíste que la suma de stumps es lineal
    - los stumps solo capturan interacciones
    - Cada stump mira los dos atributos.
    - "la suma es multiplicativa: g(x1)·h(x2)"
    - El producto es una función aditiva, y los stumps no pueden representar efectos aditivos.
    - En el producto el efecto de x₁ no depende de x₂, y en una suma de stumps sí.
    - cada arbolito corta en una sola feature, para combinar dos necesitas mas etapas
    - No capturan interacciones, y con árboles más profundos tampoco se podría.
    - la suma es aditiva, pero con un learning rate mas chico se arregla
    - Cada stump usa un solo atributo, y además todos están obligados a usar siempre el mismo.
    - creo que es porque los stumps no ven interacciones, aunque si en vez de boosting los promedias con bagging ahi si aparece el producto porque cada uno tiene otra muestra
    - los arboles solo sirven para clasificar, no para regresion
    - "El problema es la varianza: con tantas etapas los stumps sobreajustan el ruido antes de llegar a aprender el producto, y por eso el error de validación nunca llega a bajar."
    - Gradient boosting no admite atributos continuos ni valores negativos.
    - faltaria escalar x1 y x2 antes de entrenar
    - La pérdida cuadrática no es derivable cuando la respuesta es un producto, así que no se pueden calcular los residuos y el algoritmo se detiene en la primera etapa sin haber aprendido nada.
    - cada etapa ajusta los residuos de la anterior
    - Boosting reduce el sesgo sumando árboles chicos en secuencia.
    - Con demasiadas etapas el modelo puede sobreajustar, por eso se usa parada temprana.
    - por mas etapas q tenga no puede representar el producto
    - Hay que contar cuántos atributos intervienen en cada término.
    - es una funcion muy complicada para ese modelo
    - producto, atributos, stumps, etapas
    - con stumps te queda f(x1)+f(x2), que es justo una interaccion, y el producto no lo es
    - "El tamaño del árbol no influye en las interacciones: ningún boosting puede aprender un producto de atributos."
    - cada stump nuevo borra al anterior, entonces al final te queda un solo corte y no alcanza
    - Los stumps sólo predicen 0 o 1, así que su suma no puede tomar valores reales distintos.
