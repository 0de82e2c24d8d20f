respuesta:
- correctas:
  - 100, porque C y gamma interactuan
  - Cien ajustes; uno depende del otro.
  - 4x5x5=100, no son independientes
  - 100. El C óptimo cambia con γ.
  - 100 modelos, se compensan entre si
  - 100 fits; hay interacción entre hiperparámetros.
  - son 100, estan acoplados
  - Se ajustan 100 modelos. Se prueban combinaciones porque el mejor C depende del valor de gamma.
  - 20 combinaciones por 5 folds = 100. el mejor gamma depende del C que elijas
  - Son 4·5·5 = 100, y se buscan juntos porque sus efectos interactúan.
  - 100 entrenamientos, xq si fijas uno primero te podes perder el mejor par
  - Cien. Los dos regulan la flexibilidad, así que un γ alto pide un C más bajo.
  - como se afectan mutuamente hay q probarlos de a pares, y da 100
  - 20 × 5 = 100; optimizar por separado no garantiza el óptimo conjunto.
  - 100 en total, un C que es bueno con un gamma puede ser malo con otro
  - No son 20, son 100. El efecto de cada hiperparámetro varía según el otro.
  - "100, estan relacionados: cambiar uno mueve el valor ideal del otro"
  - Se entrenan 100 SVM, porque C y γ se condicionan y el mejor valor de uno no es fijo.
  - 100 ajustes. eligiendo de a uno caes en un optimo local porque van ligados
  - Hay 20 pares y cada uno se entrena una vez por fold, o sea 100 modelos. No se eligen en secuencia porque el C que gana con un gamma fijo puede no ganar cuando gamma cambia.
  - creo que 100 (4 por 5 por 5) y se hace asi porque las dos perillas tocan la complejidad a la vez, entonces lo que conviene en una depende de donde este la otra
  - "Los hiperparámetros no actúan de forma independiente: por ejemplo, con gamma chico conviene un C grande y viceversa. Por eso se recorre toda la grilla, lo que da 100 ajustes."
  - son cien, veinte por cada fold. si elijo C solo y despues gamma no siempre llego a la mejor combinacion porque uno influye en el otro
  - 100 modelos, además del reajuste final. Existe una dependencia entre ambos, de modo que hay que buscar el mejor par en conjunto y no el mejor de cada uno aislado.
  - la cuenta da 100 y probas todas las combinaciones pq hay un trade off entre los dos, subir uno se compensa bajando el otro
  parciales:
  - texto: 100 modelos
    ideas: [1]
  - texto: 4 · 5 · 5 = 100.
    ideas: [1]
  - texto: son 20 combinaciones y cada una se entrena 5 veces, o sea 100
    ideas: [1]
  - texto: Se ajustan cien; se prueban combinaciones porque así funciona grid search.
    ideas: [1]
  - texto: porque C y gamma interactuan
    ideas: [2]
  - texto: El mejor C depende del valor de γ.
    ideas: [2]
  - texto: no son independientes, si fijas uno primero podes perderte el mejor par
    ideas: [2]
  - texto: Se prueban juntos porque ambos afectan la flexibilidad y se compensan.
    ideas: [2]
  incorrectas:
  - texto: 20, porque C y gamma interactuan
    error: contaste mal los ajustes
  - texto: Se ajustan 20 modelos. Se prueban combinaciones porque el mejor C depende del valor de gamma.
    error: contaste mal los ajustes
  - 4x5x5=100, son independientes
  - 100. El C óptimo no cambia con γ.
  - texto: (4+5)x5 = 45 ajustes, uno depende del otro
    error: contaste mal los ajustes
  - texto: Son 25, y se buscan juntos porque sus efectos interactúan.
    error: contaste mal los ajustes
  - 100 modelos, porque probar combinaciones es mas rapido que elegir de a uno
  - "Son 100 y los dos interactúan: subir C o γ vuelve más rígida a la SVM."
  - 100, el mejor C depende de gamma, y cada par se evalua en el test
  - texto: Hay 4 × 5 = 20 combinaciones y como cada una entrena con 4 folds se ajustan 80 modelos. Se prueban juntas porque el mejor valor de uno depende del otro.
    error: contaste mal los ajustes
  - se ajustan 100 y se prueban combinaciones solo por comodidad, porque elegir C y despues gamma siempre da exactamente el mismo resultado que la grilla
  - texto: Se ajustan 5 modelos, uno por fold, y en cada uno se usa una combinación diferente, así la validación cruzada recorre la grilla sin sobreajustar.
    error: contaste mal los ajustes
  - texto: 101, se afectan mutuamente
    error: contaste mal los ajustes
  - C penaliza las violaciones del margen y gamma fija el alcance de cada punto.
  - con muchos hiperparametros conviene la busqueda al azar
  - Hay que contar las combinaciones y las vueltas.
  - grid search folds C gamma kernel
  - texto: 9 modelos, para encontrar el mejor
    error: contaste mal los ajustes
  - Se prueban combinaciones porque es mejor que elegir C y después γ.
  - Se ajustan 45, porque interactúan.
  - 100, porque son independientes.
- correctas:
  - 100. Porque el C óptimo cambia según γ.
  - 4*5*5 = 100 ajustes, los hiperparametros no son independientes
  - Veinte combinaciones por cinco folds, cien. Ambos regulan la complejidad y se compensan; de a uno podés perderte el mejor par.
  - 100 modelos; hay interacción entre C y gamma
  - Son 100. Si fijo C con un γ cualquiera, al cambiar γ ese C puede dejar de ser bueno.
  - El efecto de uno depende del valor del otro, por eso se buscan juntos. En total 100 fits.
  parciales:
  - texto: Se ajustan 100 modelos.
    ideas: [1]
  incorrectas:
  - 20, porque los dos interactúan.
  - 100, porque probar combinaciones es mas rapido
  - "45: 4 + 5 valores por 5 folds. Para no sobreajustar."
  - "Se ajustan 100. Los dos son independientes: el mejor C no depende de γ."
  - "Se ajustan 25. Los dos interactúan: el mejor C depende de γ."
- correctas:
  - 100; C y γ interactúan.
  - Son 20 combinaciones por 5 folds, 100 ajustes. Se buscan juntos porque el valor óptimo de uno depende del otro.
  - Cien. Lo que conviene en una perilla cambia según dónde esté la otra.
  - Cuatro por cinco da veinte, por cinco folds son cien. Van juntos porque los dos afectan la flexibilidad y el C que gana con un gamma puede ser malo con otro. Se suelen probar en escala logarítmica.
  - No son 20 sino 100, y no se eligen por separado porque no son independientes.
  - 4·5·5 = 100 fits; el best C cambia con gamma.
  - 100 xq el mejor c depnde del gama
  parciales:
  - texto: La grilla tiene cuatro valores de uno por cinco del otro, o sea veinte combinaciones, y cada una se entrena una vez por fold, así que en total se ajustan cien modelos.
    ideas: [1]
  - texto: Se prueban juntos porque el mejor C depende de γ.
    ideas: [2]
  - texto: Son 100; el porqué no lo recuerdo.
    ideas: [1]
  incorrectas:
  - Se ajustan 45, porque son nueve valores por cinco folds, y se prueban combinaciones simplemente porque es más rápido que hacerlo de a uno.
  - Se ajustan bastantes, y así lo hace GridSearchCV.
  - "Se ajustan 20. Los dos interactúan: el mejor C depende de γ."
  - Son 100, porque C y γ interactúan. Cada uno de esos modelos se puntúa en el test.
  - "Se ajustan 100. Los dos interactúan: el mejor C no depende de γ."
- correctas:
  - 100, porque el mejor valor de uno depende del otro
  - 4x5x5=100 modelos. C y gamma no son independientes
  - creo que cien, y se buscan juntos porque interactúan
  - 100. Un C que anda bien con gamma chico puede sobreajustar con gamma grande
  - Son 20 combinaciones por 5 folds, 100. Los dos regulan la complejidad y se compensan. Por separado te podés perder el mejor par.
  incorrectas:
  - Se ajustan 100, porque C y γ son independientes entre sí.
  - 100; se prueban combinaciones porque cuesta menos ajustes que ir de a uno.
