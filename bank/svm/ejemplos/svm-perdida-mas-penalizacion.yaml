respuesta:
- correctas:
  - hinge y L2
  - Pérdida hinge, penalización L2.
  - hinge loss + ridge
  - máx(0, 1 − y·f(x)) más λ‖w‖²
  - Bisagra y norma al cuadrado de w.
  - regularizacion l2 con perdida hinge
  - la hinge, y penaliza pesos al cuadrado
  - Usa la pérdida hinge y una penalización L2 sobre los pesos, como la de Ridge.
  - la perdida es hinge y la penalizacion es la norma de w al cuadrado
  - Pérdida de bisagra sobre cada punto, más una penalización cuadrática de los coeficientes.
  - "loss: max(0, 1 - y f(x)). penalty: 1/2 ||w||^2"
  - No es la cuadrática sino la hinge; la penalización sí es la misma que en Ridge.
  - penaliza con l2, no con l1, y de perdida usa la hinge
  - La suma de las holguras es la pérdida hinge, y ½‖w‖² hace de regularización L2.
  - creo q hinge loss y la suma de los w al cuadrado
  - Σ hinge + λ‖w‖², donde además λ = 1/(2C).
  - la de perdida es la hinge, q da cero fuera del margen, y el castigo es tipo ridge
  - Como pérdida, siempre la hinge; como penalización, el cuadrado de la norma euclídea del vector de pesos.
  - funcion bisagra para los errores y weight decay l2 para los pesos
  - En el óptimo cada holgura vale máx(0; 1 − y·f(x)), que es la pérdida hinge. El término ½‖w‖² es la penalización, de tipo L2, y C fija el peso relativo de ambas.
  - es parecida a una logistica regularizada nada mas que en vez de log loss usa hinge, y la parte de penalizacion es la l2 de siempre, los pesos al cuadrado
  - La pérdida vale cero si el punto está bien clasificado fuera del margen y crece linealmente con la violación. La penalización es la suma de los cuadrados de los pesos.
  - si dividis todo por C te queda la sumatoria de la hinge de cada punto mas lambda por la norma 2 de w al cuadrado, o sea penalizacion ridge y no lasso
  - La penalización es la de Ridge, que achica los coeficientes sin anularlos y acá equivale a ensanchar el margen. La pérdida es la llamada hinge o bisagra.
  - usa hinge como funcion de costo sobre los datos, que cobra a los que violan el margen, y le suma un regularizador L2 para que w no se haga grande
  parciales:
  - texto: la perdida es la hinge
    ideas: [1]
  - texto: Usa máx(0; 1 − y·f(x)) como pérdida.
    ideas: [1]
  - texto: hinge loss, la penalizacion no me la acuerdo
    ideas: [1]
  - texto: La pérdida es la de bisagra, que no cobra nada a los puntos que respetan el margen y crece en forma lineal para los que lo violan, más una penalización.
    ideas: [1]
  - texto: la penalizacion es l2
    ideas: [2]
  - texto: Penaliza la norma de w al cuadrado, igual que Ridge.
    ideas: [2]
  - texto: regulariza con los pesos al cuadrado, el nombre de la perdida no lo se
    ideas: [2]
  - texto: El término ½‖w‖² funciona como una penalización L2 que mantiene chicos los coeficientes, y su peso frente a la pérdida queda determinado por el valor de C.
    ideas: [2]
  incorrectas:
  - texto: hinge y L1
    error: confundiste L1 con L2
  - texto: Pérdida cuadrática, penalización L2.
    error: confundiste la pérdida de la SVM
  - texto: hinge loss + lasso
    error: confundiste L1 con L2
  - texto: Usa la pérdida logarítmica y una penalización L2 sobre los pesos, como la de Ridge.
    error: confundiste la pérdida de la SVM
  - texto: penaliza con l1, no con l2, y de perdida usa la hinge
    error: confundiste L1 con L2
  - la penalizacion es hinge y la perdida es la norma de w al cuadrado
  - texto: Usa la pérdida hinge y penalización L2, o sea la suma de los valores absolutos de los pesos.
    error: confundiste L1 con L2
  - texto: penalizacion l2 y perdida hinge, que es el error al cuadrado de cada punto
    error: confundiste la pérdida de la SVM
  - Hinge más L2, y además esa penalización es más fuerte cuanto mayor es C.
  - texto: la perdida es hinge y la penalizacion es l2, la misma que usa lasso
    error: confundiste L1 con L2
  - texto: Al ser un clasificador usa la entropía cruzada, igual que la regresión logística, y le suma la norma de los pesos al cuadrado para mantener el margen lo más ancho posible.
    error: confundiste la pérdida de la SVM
  - texto: la perdida es la exponencial, que castiga muchisimo a los puntos mal clasificados, y la penalizacion es la de ridge sobre w para que el modelo no sobreajuste
    error: confundiste la pérdida de la SVM
  - texto: La pérdida es la hinge y la penalización es de tipo Lasso, que lleva muchos coeficientes a cero; por eso al final quedan solo unos pocos vectores de soporte.
    error: confundiste L1 con L2
  - texto: perdida 0-1 y ridge
    error: confundiste la pérdida de la SVM
  - Ridge usa penalización L2 y Lasso usa L1.
  - el hiperparametro C va al reves que el lambda de las regresiones regularizadas
  - Regularizar sube el sesgo y baja la varianza del modelo.
  - usa una perdida que depende de los datos y una penalizacion que no
  - perdida penalizacion norma lambda pesos
  - Error cuadrático y penalización L2.
  - Pérdida hinge y penalización L1.
- correctas:
  - Hinge + L2.
  - max(0, 1 − y·f(x)) y ‖w‖²
  - Pérdida bisagra, con la misma penalización que Ridge.
  - hinge loss y la norma al cuadrado de los pesos
  - La pérdida vale cero más allá del margen y crece linealmente al violarlo; la penalización es cuadrática en w.
  - Regularización ridge sobre w, y de pérdida la hinge.
  parciales:
  - texto: La pérdida hinge.
    ideas: [1]
  incorrectas:
  - Cuadrática y L2.
  - Entropía cruzada, y la penalización es γ.
  - Usa la pérdida hinge y la penalización L2 sobre las holguras, no sobre los pesos.
  - Usa la pérdida L2 y la penalización hinge sobre los pesos.
- correctas:
  - Hinge más L2.
  - La pérdida bisagra, con una penalización cuadrática sobre los pesos, como Ridge.
  - Cobra según cuánto se mete cada punto en la franja o del lado equivocado, y nada si está afuera; y suma los pesos al cuadrado.
  - La pérdida es la hinge, que vale cero pasando el margen y crece lineal si no, y la penalización es la norma de w al cuadrado. El lambda va al revés que C.
  - "No es la cuadrática ni L1: pérdida hinge y penalización tipo Ridge."
  - Σ max(0, 1 − y·f(x)) + λ‖w‖²
  - perdida hinje y penalisacion l2
  parciales:
  - texto: Usa la pérdida hinge, que es cero para los puntos bien clasificados fuera del margen y crece linealmente a medida que un punto entra en el margen o cruza la frontera.
    ideas: [1]
  - texto: La pérdida es hinge; la penalización no me la acuerdo.
    ideas: [1]
  incorrectas:
  - Usa la entropía cruzada, como todo clasificador, y una penalización L1, que es la que anula a los puntos que no son vectores de soporte.
  - Una pérdida por los errores y una penalización por la complejidad.
  - Hinge y L2. La hinge vale cero para todo punto bien clasificado.
  - Usa la pérdida hinge y la penalización L2, la de Lasso, sobre los pesos.
- correctas:
  - hinge loss más L2
  - Pérdida bisagra y la norma al cuadrado de w
  - creo que hinge, con regularización tipo ridge
  - max(0, 1 - y·f(x)) + λ‖w‖²
  - La pérdida es la hinge. Se le suma una penalización cuadrática de los pesos.
  parciales:
  - texto: usa la hinge loss
    ideas: [1]
  incorrectas:
  - Pérdida hinge y penalización L1 sobre los pesos.
  - Pérdida cuadrática y penalización hinge.
  - Hinge o logística, con penalización L2.
