respuesta:
- correctas:
  - λ = 0,1
  - λ = 1/(2C) = 0,1
  - corresponde lambda 0.1
  - Es 1/10, no 1/5.
  - 0,5/5 = 0,1
  - "Falta el ½: da 0,1."
  - lambda vale un decimo
  - Al dividir el objetivo por C = 5 queda Σ hinge + 0,1·‖w‖².
  - la relacion es lambda = 1/(2C), con C 5 da 0.1 y no 0.2
  - El 0,2 sale de usar 1/C y olvidar el medio; el valor correcto es 0,1.
  - dividis todo por 5 y el 1/2 pasa a ser 1/10
  - El λ equivalente es 1/(2·5), es decir 0,10.
  - tendria q ser la mitad, 0,1, por el un medio de la norma
  - No es 0,2 sino 0,1, porque el coeficiente de ‖w‖² queda ½ dividido C.
  - creo que da 0.1 xq es uno sobre dos C
  - Corresponde λ = 0,1; además, λ = 0,2 equivaldría a C = 2,5.
  - siempre es 1/(2C), aca 1/10
  - Multiplicando Σξ + λ‖w‖² por 5 debe quedar 5λ = ½, de donde λ = 0,1.
  - para que sea la misma svm lambda tiene que ser 0,1
  - Dividir por una constante positiva no mueve el mínimo. Con C = 5 el objetivo pasa a ser Σξᵢ + (1/10)‖w‖², y cada ξᵢ es la hinge, así que λ vale 0,1.
  - casi, pero se comieron el 1/2 que esta adelante de la norma, si haces la cuenta bien es 1 sobre 2 por 5 y te queda 0,1 en vez de 0,2
  - Las dos formulaciones son equivalentes cuando λ = 1/(2C). Reemplazando C por 5 se obtiene 0,1; con 0,2 se estaría regularizando el doble de lo que corresponde.
  - la proporcion entre el termino de los pesos y el de las holguras es 0,5 a 5, o sea 1 a 10, entonces el lambda q va es 0.1
  - Es cierto que la SVM se puede escribir como pérdida hinge más penalización L2, pero el coeficiente que resulta para ese valor de C es un décimo.
  - saco factor comun 5 y adentro me queda la suma de las hinge mas 0,1 por la norma al cuadrado, asi que lambda es 0,1
  incorrectas:
  - texto: λ = 10
    error: erraste la relación entre C y λ
  - texto: λ = 2/C = 0,4
    error: erraste la relación entre C y λ
  - texto: corresponde lambda 0.01
    error: erraste la relación entre C y λ
  - texto: Es 1/5, no 1/10.
    error: erraste la relación entre C y λ
  - texto: Al dividir el objetivo por C = 5 queda Σ hinge + 2,5·‖w‖².
    error: erraste la relación entre C y λ
  - texto: la relacion es lambda = 1/C, con C 5 da 0.2 y no 0.1
    error: erraste la relación entre C y λ
  - texto: La relación es λ = 1/(2C), que con C = 5 da 0,25.
    error: erraste la relación entre C y λ
  - da 0,1, y si subis C el lambda tambien sube
  - Corresponde λ = 0,1, porque además la penalización pasa a ser L1.
  - texto: lambda es 0,1 xq la formula es C dividido 50
    error: erraste la relación entre C y λ
  - texto: C y λ son el mismo hiperparámetro con distinto nombre, ya que ambos controlan la regularización, de modo que para obtener la misma SVM hay que usar λ = 5.
    error: erraste la relación entre C y λ
  - texto: como la norma esta al cuadrado el C tambien va al cuadrado cuando lo pasas al otro lado, entonces lambda es 1 sobre 25 que da 0,04 y no 0,2
    error: erraste la relación entre C y λ
  - Las dos formulaciones nunca dan la misma SVM, para ningún valor de λ, porque la suma de las holguras y la suma de las pérdidas hinge son cantidades distintas.
  - texto: lambda = C/2 = 2,5
    error: erraste la relación entre C y λ
  - texto: El coeficiente de la norma no cambia al reescribir, así que λ vale 0,5.
    error: erraste la relación entre C y λ
  - texto: creo que es lambda = 2C, o sea que tendria que dar 10
    error: erraste la relación entre C y λ
  - texto: Debería ser 0,05.
    error: erraste la relación entre C y λ
  - texto: como van al reves lambda es siempre menos C, en este caso -5
    error: erraste la relación entre C y λ
  - texto: Se olvidaron del ½, así que hay que duplicar el 0,2 y queda 0,4.
    error: erraste la relación entre C y λ
  - A mayor C, menor λ.
  - la svm se puede escribir como perdida hinge mas una penalizacion l2
  - Tanto C como λ controlan el equilibrio entre ajustar los datos y mantener los pesos chicos, y en la práctica se los elige mediante validación cruzada.
  - lambda no es 0,2
  - Con C = 5 y λ = 0,2 no se obtiene la misma SVM.
  - multiplicar un objetivo por una constante positiva no mueve su minimo
  - La cuenta está mal hecha, corresponde otro valor de λ.
  - lambda C hinge norma objetivo
  - λ = 2,5.
  - λ = 0,4.
- correctas:
  - Dividiendo todo por 5 queda ‖w‖2/10.
  - es 1/(2C), se olvidaron del medio
  - 0,2 sería 1/C, pero el término de w ya tenía un 1⁄2 adelante, así que corresponde 0,1.
  - lambda = 1/10
  - λ = 0,5/5 = 0,1; con 0,2 sería C = 2,5.
  incorrectas:
  - λ = 5.
  - es 2,5
  - Son dos problemas distintos, uno usa holguras y el otro hinge, y no hay λ que los haga coincidir.
  - lambda es otro valor
  - Al dividir por C queda λ = 2/C = 0,4.
  - queda λ = 1/(2C) = 0,01
- correctas:
  - Dividiendo el objetivo por C, el coeficiente de ‖w‖2 es 1/(2C), es decir 0,1.
  - si dividís todo por cinco, el medio queda en un décimo.
  - dividir por una constante no cambia el mínimo, y queda la suma de hinge más un medio sobre cinco por la norma, o sea 0,1. El 0,2 correspondería a C = 2,5.
  - "No es 1/C, falta el medio: da 0,1."
  - lambda = 1/(2*5) = 0.1
  - da 0,1 xq es 1/2c... osea 1/10
  incorrectas:
  - Lambda y C son el mismo parámetro con distinto nombre, porque los dos miden la regularización, así que corresponde λ = 5.
  - Lambda y C van en sentidos opuestos.
  - Al dividir por λ queda C = 1/(2λ) = 0,1.
  - Corresponde λ = 1/(2C) = 0,1. Subir C equivale a regularizar más.
- correctas:
  - lambda es 1/(2C) = 0,1
  - dividiendo todo por 5 queda 0,1 delante de la norma
  - da 0,1 porque falta el medio
  - Con λ=0,2 sería C=2,5; para C=5 corresponde 1/10
  - No es 1/C. Hay que contar el 1⁄2, entonces λ=0,1.
  incorrectas:
  - lambda tiene que ser 5
  - λ = 1/(2C) = 0,01.
  - λ = 0,1, así que subir C aumenta la regularización.
