respuesta:
  correctas:
    - puede tener una relación no lineal
    - La correlación solo mide lo lineal.
    - y = x^2 tiene correlacion 0
    - Puede servir combinado con otro, como en XOR.
    - correlacion cero no implica independencia
    - Podría aportar mediante interacciones.
    - capaz la relacion es en forma de U
    - La correlación solo detecta relaciones lineales, y un modelo flexible podría aprovechar una cuadrática.
    - solo no dice nada pero junto con otra variable puede determinar la clase
    - Con x simétrica e y = x², la correlación es nula y sin embargo x determina a y.
    - pearson no ve curvas ni interacciones, podes estar tirando una feature clave
    - En XOR cada atributo tiene correlación cero y los dos son imprescindibles.
    - xq puede depender de otra forma, tipo una parabola o un seno, y un arbol lo capta
    - Que no haya asociación lineal no significa que no haya dependencia.
    - puede ser util en conjunto con otros atributos aunque individualmente no correlacione
    - Puede influir de manera no monótona, por ejemplo si el riesgo es alto en los dos extremos.
    - r=0 solo descarta una recta, la info mutua puede ser alta igual
    - Su efecto podría cambiar de signo según otra variable y cancelarse en promedio.
    - hay patrones no lineales que la correlacion no capta y una red si
    - La correlación mide únicamente cuánto se parece la relación a una recta, y lo hace de a un atributo. Uno con correlación cero puede informar de forma no lineal o en combinación con otro, y un modelo flexible lo usaría.
    - creo que es riesgoso porque por ejemplo si la etiqueta sube con valores muy altos y tambien con los muy bajos la correlacion te da cero pero la variable predice un monton
    - "Pensemos en una clase que ocupa un círculo centrado en el origen: ninguna coordenada se correlaciona con ella y, aun así, una SVM con kernel la separa usando ambas."
    - no siempre, el atributo puede no servir por su cuenta y ser fundamental cuando lo cruzas con otro, ademas la correlacion se pierde todo lo que no sea lineal
    - Descartarlo puede costar caro, ya que podría existir una dependencia curva con la respuesta, invisible para el coeficiente de Pearson pero no para un bosque.
    - incorrelacionado no es lo mismo que irrelevante, puede haber efectos conjuntos o cuadraticos
  incorrectas:
    - texto: correlacion cero es relacion perfecta
      error: leíste mal la correlación
    - texto: La correlación mide cualquier tipo de dependencia, pero cero indica que la relación es inversa.
      error: leíste mal la correlación
    - texto: Una correlación de cero significa que el atributo es independiente de la etiqueta en todo sentido, pero conviene conservarlo porque un modelo flexible siempre mejora cuantas más columnas tenga.
      error: leíste mal la correlación
    - puede tener una relación lineal fuerte
    - La correlación solo mide lo no lineal.
    - y = 2x tiene correlacion 0
    - correlacion cero implica independencia
    - En XOR cada atributo tiene correlación alta con la clase y por eso los dos son imprescindibles.
    - junto con otra variable no dice nada pero solo puede determinar la clase con una recta
    - Puede haber una relación no lineal, que una regresión lineal simple captaría sin problema.
    - puede servir en un xor, y eso lo detecta un filtro de informacion mutua de a una columna
    - La correlación solo ve lo lineal, así que todo atributo con correlación cero tiene una relación no lineal.
    - puede ser cuadratica, igual estandarizando la correlacion deja de dar cero
    - El atributo aporta ruido, y el ruido es necesario para que un modelo muy flexible no sobreajuste; si se lo quita, el modelo memoriza el entrenamiento y generaliza peor.
    - creo que nunca hay que descartar variables porque el rss de entrenamiento sube y eso quiere decir que el modelo va a predecir peor
    - Los atributos que hay que descartar son los de correlación negativa, no los de correlación cero.
    - los de correlacion cero son los mejores porque no son redundantes con la etiqueta
    - La correlación da cero cuando el atributo está en una escala muy chica.
    - con un modelo flexible se puede, el riesgo es solo con modelos lineales
    - La correlación es un filtro barato que no ajusta el modelo.
    - los modelos muy flexibles tienen mas varianza
    - Correlación no implica causalidad.
    - La selección por correlación debe hacerse dentro de cada fold, porque usa la etiqueta y puede producir fuga.
    - no se puede descartar sin riesgo aunque tenga correlacion cero
    - Puede ser importante igual.
    - habria que analizarlo mejor antes de sacarlo, depende del caso
    - correlacion etiqueta flexible pearson descartar
