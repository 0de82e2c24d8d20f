respuesta:
  correctas:
    - Tiene solución cerrada.
    - ecuaciones normales
    - θ = (XᵀX)⁻¹Xᵀy
    - hay formula directa
    - Existe una solución analítica.
    - se despejan con la pseudoinversa
    - w = inv(X'X) X'y, sin iterar
    - Se pueden calcular en forma cerrada resolviendo las ecuaciones normales.
    - derivas el mse, igualas a cero y despejas los coeficientes
    - Al anular el gradiente queda un sistema lineal que se resuelve en forma exacta.
    - ols tiene closed form, el gradiente es opcional
    - La que necesita iterar es la logística; la lineal sale con una fórmula.
    - salen de una con algebra lineal, beta = (X^T X)^-1 X^T y
    - Si XᵀX es invertible, el mínimo se obtiene en un solo paso con una cuenta matricial.
    - creo q se pueden sacar directo, con una variable la pendiente es cov(x,y)/var(x)
    - Hay una expresión explícita para los pesos, sin ningún método iterativo.
    - se resuelve analiticamente, por ejemplo con una factorizacion QR
    - El costo es cuadrático, así que su mínimo se despeja a mano.
    - no hace falta descenso, cuadrados minimos tiene formula cerrada siempre
    - Mínimos cuadrados admite una solución cerrada, que sale de igualar el gradiente a cero. El descenso llega a lo mismo y conviene con tablas enormes, pero no es obligatorio.
    - podes usar gradiente si queres pero tambien hay una formulita con la traspuesta y la inversa de la matriz que te da los coeficientes exactos de una sola vez
    - Basta con resolver el sistema XᵀXθ = Xᵀy, que tiene tantas ecuaciones como coeficientes. Además, si la matriz es singular se puede recurrir a la pseudoinversa.
    - en estadistica los calculabamos a mano con la formula de la pendiente y la ordenada, no hay que ir probando de a pasitos, eso es para la logistica o las redes
    - La predicción óptima es la proyección ortogonal de y sobre las columnas de X, y los coeficientes de esa proyección se calculan directamente con operaciones de matrices.
    - como el error es una parabola en los parametros la derivada es lineal, entonces la igualas a 0 y te queda la solucion exacta sin hacer iteraciones
  incorrectas:
    - texto: La que tiene solución cerrada es la logística.
      error: confundiste la regresión lineal con la logística
    - texto: La que necesita iterar es la lineal; la logística sale con una fórmula.
      error: confundiste la regresión lineal con la logística
    - texto: se despejan con la sigmoide, igual que en la logistica
      error: confundiste la regresión lineal con la logística
    - texto: Tanto la regresión lineal como la logística tienen solución cerrada mediante las ecuaciones normales, así que el descenso por gradiente solo hace falta para entrenar redes neuronales.
      error: confundiste la regresión lineal con la logística
    - No tiene solución cerrada.
    - no hay formula directa
    - θ = (XᵀX)Xᵀy, sin invertir nada
    - derivas el mse, igualas a uno y despejas los coeficientes
    - Al anular el gradiente queda un sistema no lineal que no se puede resolver.
    - Tiene solución cerrada, pero es solo aproximada; la exacta la da el gradiente.
    - ecuaciones normales, q son un metodo iterativo mas rapido
    - Hay fórmula, aunque únicamente para el caso de una sola variable.
    - hay solucion analitica y menos mal, porque el mse de la lineal no es convexo y el descenso por gradiente siempre se quedaria trabado en un minimo local
    - se puede usar gradiente estocastico o adam en vez del comun
    - Los coeficientes son hiperparámetros del modelo, de modo que no se obtienen con el gradiente sino probando valores en una grilla y eligiendo los mejores por validación cruzada.
    - creo que se sacan con backpropagation
    - Cada coeficiente es simplemente el promedio de su columna.
    - alcanza con agarrar dos puntos cualquiera del dataset y trazar la recta que pasa por ellos, esa ya es la de minimos cuadrados y no iteraste nada
    - el descenso por gradiente no sirve para regresion lineal
    - El costo de mínimos cuadrados es convexo.
    - la lineal minimiza el error cuadratico medio
    - El descenso por gradiente actualiza los parámetros en la dirección opuesta al gradiente, con un paso que depende de la tasa de aprendizaje.
    - si se pueden obtener sin iterar
    - No hace falta un método iterativo.
    - hay otras formas de hacerlo
    - matriz gradiente coeficientes cuadrados ecuacion
    - Se calculan con la fórmula de la distribución normal.
