respuesta:
  correctas:
    - achica pero no anula
    - Eso lo hace Lasso, no Ridge.
    - l2 los acerca a cero sin llegar
    - Solo L1 deja ceros exactos.
    - ridge encoge, lasso elimina
    - Quedan chicos, pero distintos de cero.
    - ridge no da soluciones ralas
    - Ridge reduce los coeficientes sin llevarlos exactamente a cero; el que selecciona es Lasso.
    - por mas que subas lambda quedan chiquitos pero siguen todos en el modelo
    - La penalización cuadrática casi no cobra cerca de cero, así que nunca conviene terminar de anularlos.
    - se confunde con lasso, la l1 es la q manda pesos a 0
    - Con L2 los coeficientes tienden a cero asintóticamente, y ningún atributo se descarta.
    - ridge hace shrinkage nomas, para sparsity necesitas lasso o elastic net
    - Contrae todos los pesos de manera suave y conserva todas las variables.
    - no saca features, solo les baja el peso
    - La región de Ridge es un círculo sin esquinas, por lo que la solución no cae sobre los ejes.
    - te deja valores tipo 0,001 pero no 0, hay q seguir midiendo todas las columnas
    - Para anular coeficientes hace falta penalizar el valor absoluto, no el cuadrado.
    - los atenua y reparte el peso, no apaga ninguno
    - Ridge penaliza la suma de los cuadrados, lo que empuja los coeficientes hacia cero cada vez con menos fuerza. Quedan pequeños pero no nulos, así que no selecciona; Lasso, con L1, sí produce ceros.
    - creo que es al reves, el que te deja coeficientes en cero justo es lasso, ridge los va aplastando a todos pero siempre les queda algo
    - "Una penalización alta disminuye la magnitud de todos los coeficientes y además baja la varianza, pero no elimina atributos: el modelo los sigue usando a todos."
    - la derivada de beta al cuadrado se hace cero cuando beta se acerca a cero entonces no hay empuje para anularlo del todo, con el modulo si lo hay
    - Ridge regulariza pero no sirve como selector, porque sus coeficientes se aproximan a cero sin alcanzarlo; esa propiedad es de la norma L1.
    - con ridge quedan casi cero y no exactamente cero, que no es lo mismo para seleccionar
  incorrectas:
    - texto: lasso encoge, ridge elimina
      error: cruzaste Ridge con Lasso
    - texto: Ridge usa L1, que solo achica; la que anula es L2, la de Lasso.
      error: cruzaste Ridge con Lasso
    - texto: Es Lasso el que reduce los coeficientes de forma suave sin llevarlos a cero, mientras que Ridge, al elevarlos al cuadrado, castiga más y termina eliminando los atributos poco útiles.
      error: cruzaste Ridge con Lasso
    - anula pero no achica
    - Solo L2 deja ceros exactos.
    - Ridge agranda los coeficientes en vez de llevarlos a cero; el que selecciona es Lasso.
    - los ceros aparecen con lambda bajo, no con lambda alto
    - Para anular coeficientes hace falta penalizar el cuadrado, no el valor absoluto.
    - Ni Ridge ni Lasso pueden dejar coeficientes exactamente en cero.
    - Ridge solo achica, salvo con atributos estandarizados, donde sí anula varios.
    - achica sin anular, el que anula es lasso que es un wrapper
    - Los acerca a cero sin llegar, y por eso subir λ aumenta la varianza.
    - no los anula xq ridge no tiene ninguna penalizacion
    - Con una penalización alta Ridge deja todos los coeficientes exactamente en cero a la vez, y no solo algunos, de modo que no queda ningún atributo y no sirve para seleccionar.
    - creo que ridge si deja varios en cero pero los elige al azar, entonces no te podes fiar de eso como selector
    - Ridge modifica los valores de los atributos y deja los coeficientes como estaban.
    - ridge lleva los coeficientes a uno, no a cero
    - Solo anula los coeficientes de los atributos correlacionados entre sí, y conserva uno por grupo.
    - la penalizacion de ridge elimina filas con outliers, no columnas
    - Ridge penaliza la suma de los cuadrados de los coeficientes.
    - subir lambda aumenta el sesgo y baja la varianza
    - La penalización se elige con validación cruzada, y antes conviene estandarizar los atributos.
    - Ridge ayuda cuando hay multicolinealidad.
    - ridge no puede usarse como selector
    - compara cuanto cuesta un coeficiente de 0,01 con cada multa
    - Funciona de otra manera y sirve para otra cosa.
    - ridge lasso l1 l2 ceros penalizacion
