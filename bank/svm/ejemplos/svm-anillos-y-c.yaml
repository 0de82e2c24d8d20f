respuesta:
- correctas:
  - la frontera sigue siendo una recta
  - Ninguna recta separa dos anillos.
  - no son linealmente separables, con ningun C
  - C no curva la frontera.
  - kernel lineal solo da hiperplanos
  - Hace falta una frontera curva, con RBF.
  - C cambia la penalizacion, no la forma
  - Con kernel lineal la frontera es una recta para cualquier C, y una recta no separa anillos concéntricos.
  - por mas q subas C sigue siendo lineal, necesitas un kernel rbf o polinomico
  - C solo fija el costo de las violaciones; no vuelve no lineal al modelo.
  - para rodear el anillo de adentro hace falta un circulo y la lineal solo traza lineas
  - Los anillos no son linealmente separables, así que siempre quedarán errores.
  - no es un problema de regularizacion sino de que un hiperplano no puede encerrar nada
  - C elige entre rectas, y todas fallan; además, agregando x₁² + x₂² sí se podría.
  - creo que no xq cualquier linea que traces deja parte del anillo externo del lado del interno
  - La familia de fronteras la define el kernel, y con el lineal son todas planas.
  - un C enorme la acerca al margen duro pero sigue cortando derecho
  - El modelo parte el plano en dos semiplanos, y una clase rodea a la otra.
  - subir C no dobla la recta, habria q cambiar de kernel
  - Aumentar C encarece los errores, pero la función de decisión sigue siendo w·x + b. Como no existe un hiperplano que deje un anillo de cada lado, el error no puede ser cero.
  - podes poner C un millon que igual es una regla apoyada en la hoja, y con una regla no separas un circulo que esta adentro de otro, necesitas algo curvo
  - La separación requiere una frontera circular, que queda fuera de lo que un kernel lineal puede representar. Ningún ajuste de C agrega esa capacidad; hay que transformar los datos.
  - el C te mueve o te inclina un poco la recta y cambia el margen pero nunca deja de ser recta, y los anillos concentricos son el ejemplo tipico de problema no lineal
  - Un C grande logra error cero solo cuando los datos admiten un separador lineal. Dos circunferencias con el mismo centro no lo admiten, por mucho que se penalicen las violaciones.
  - no puede pq el limite de decision es lineal valga lo que valga C, lo q te da curvas es el kernel gaussiano o sumar el radio como feature
  incorrectas:
  - texto: la frontera deja de ser una recta
    error: creíste que C curva la frontera
  - Alguna recta separa dos anillos.
  - texto: C cambia la forma, no la penalizacion
    error: creíste que C curva la frontera
  - texto: Con kernel lineal la frontera es una curva si C es grande, pero no llega a cerrarse sobre los anillos.
    error: creíste que C curva la frontera
  - texto: por mas q subas C sigue siendo lineal, necesitas subir el gamma del kernel lineal
    error: creíste que C curva la frontera
  - Los anillos son linealmente separables, así que el problema es que quedan pocos errores.
  - La frontera es recta con cualquier C, y tampoco un kernel RBF podría separarlos.
  - sigue siendo una recta, aunque si estandarizas los datos ahi si los separa
  - Ninguna recta los separa; además, un C grande tolera más errores y ensancha el margen.
  - texto: con C grande queda recta, para que se curve hay que usar un C bien chico
    error: creíste que C curva la frontera
  - texto: Con un C muy grande la frontera se curva lo suficiente para rodear el anillo interior, pero lo hace sobreajustando, por lo que comete errores con los datos nuevos.
    error: creíste que C curva la frontera
  - texto: lo que hay que subir no es C sino gamma, que es el que le da flexibilidad al kernel lineal y le permite doblar la frontera hasta formar un circulo
    error: creíste que C curva la frontera
  - Los anillos concéntricos no se pueden separar con ningún clasificador supervisado, porque comparten el centro; es un problema que solo resuelven métodos de clustering como DBSCAN.
  - hace falta un C chico, no grande
  - No puede porque el margen blando siempre deja algún error, sean cuales sean los datos.
  - creo que con mas datos de entrenamiento la svm lineal si llegaria a separarlos
  - La SVM lineal solo corta paralelo a los ejes.
  - no los separa xq los dos anillos tienen distinta cantidad de puntos
  - texto: Al subir C la SVM combina varias rectas y forma un polígono, que no es un círculo exacto.
    error: creíste que C curva la frontera
  - Un C grande penaliza más las violaciones.
  - kmeans tampoco anda bien con anillos, dbscan los agrupa mejor
  - El valor de C se elige con validación cruzada, probando potencias de diez, porque el accuracy de entrenamiento tiende a favorecer los valores más grandes.
  - no los puede separar
  - Por grande que sea C, esa SVM va a cometer errores con los dos anillos.
  - hay que pensar que formas puede tomar la frontera con ese kernel
  - No es el modelo adecuado para ese tipo de datos, habría que probar otra cosa.
  - anillos kernel lineal C frontera
  - ninguna SVM separa anillos.
  - En el espacio transformado es un hiperplano; solo se ve curva en el original.
- correctas:
  - C no cambia la forma, sigue siendo una recta.
  - no son linealmente separables, necesitas rbf
  - C solo dice cuánto cuestan los errores; ningún hiperplano deja un anillo de cada lado.
  - Hace falta una frontera circular y el kernel lineal no puede curvarse.
  - una línea no puede encerrar al anillo de adentro, valga lo que valga C.
  incorrectas:
  - hace falta un C chico.
  - hay que subir γ en el kernel lineal
  - con C grande sobreajusta.
  - La frontera se curva con un C grande, pero no llega a separar los anillos.
  - La frontera sigue siendo una recta con cualquier kernel, y ninguna recta separa los anillos.
- correctas:
  - la frontera sigue siendo recta.
  - C solo regula la penalización; con kernel lineal la frontera es un hiperplano y los anillos no son linealmente separables.
  - por más que castigues los errores, con una raya derecha no separás un aro de otro que lo rodea.
  - subir C mueve la recta pero no la dobla, y para los anillos hace falta un círculo. Con RBF o agregando el radio al cuadrado sale fácil.
  - C no curva la frontera; eso lo hace el kernel.
  - no son linearly separable para ningún C.
  - sigue siendo una recta, nesecitas rbf
  incorrectas:
  - Hace falta un C muy chico, porque así el margen se ablanda y la frontera puede doblarse alrededor del anillo interior.
  - Un C grande aumenta el riesgo de sobreajuste.
  - La frontera sigue siendo una recta con cualquier kernel, y solo C separa los anillos.
  - Ninguna recta separa los anillos. Con un kernel RBF tampoco se podría.
  - La frontera deja de ser una recta con C grande, y ninguna recta separa los anillos.
- correctas:
  - no son linealmente separables, C no cambia eso
  - con kernel lineal siempre es una recta, necesitás RBF
  - C solo pesa los errores y no curva la frontera
  - Aunque C sea un millón, una línea no puede encerrar el anillo de adentro
  - Hace falta una frontera circular. El kernel lineal solo da hiperplanos.
  incorrectas:
  - Hace falta un C chico, que ensancha el margen y deja separar los anillos.
  - la frontera sigue siendo recta, así que hay que subir γ en el kernel lineal.
  - un C grande curva la frontera pero no lo suficiente para cerrarla.
