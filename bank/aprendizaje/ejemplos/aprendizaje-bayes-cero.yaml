respuesta:
- correctas:
  - Queda el error de Bayes.
  - hay ruido irreducible
  - el piso es bayes, no cero
  - R(f) ≥ R*, que puede ser positivo.
  - el ruido de los datos no se elimina
  - un mismo x puede tener distintos y
  - Existe un error irreducible.
  - Ningún modelo baja del error de Bayes, que es mayor que cero si hay ruido.
  - si las etiquetas tienen ruido ni el mejor predictor posible acierta siempre
  - Se pueden anular la aproximación y la estimación, pero no el error irreducible.
  - dos casos con los mismos atributos y distinta etiqueta, en alguno le vas a errar si o si
  - Solo valdría si y fuera una función determinista de x; en general hay aleatoriedad.
  - bajas bias y varianza pero el noise queda, no depende del modelo
  - El mínimo alcanzable es el riesgo del predictor de Bayes, que no tiene por qué ser nulo.
  - "predecir una moneda: por mas datos q tengas fallas la mitad de las veces"
  - Si las clases se superponen, hay una cota inferior positiva para el error.
  - creo q no pq las features no explican todo, hay una parte de azar imposible de predecir
  - "No es un tema de sobreajuste: el problema tiene una incertidumbre propia que nadie elimina."
  - como mucho llegas al error de bayes, q es inherente al problema
  - Más capacidad reduce el error de aproximación y más datos el de estimación, pero siempre queda el error de Bayes, que viene del ruido de y dado x y solo es cero en problemas sin ruido.
  - dos deptos identicos en todo lo que mediste pueden tener precios distintos, entonces por mas grande que sea el modelo y el dataset algo de error te va a quedar
  - Aun conociendo la distribución verdadera, el predictor óptimo se equivoca cuando la salida no está determinada por la entrada. Ese límite no depende de los datos ni del modelo.
  - el de train capaz lo llevas a cero, pero el de generalizacion tiene un piso por la variabilidad intrinseca de los datos y ademas por las variables que no observas
  - Si y = f(x) + ε, el error cuadrático esperado nunca es menor que la varianza de ε, por muchos ejemplos que se junten y por flexible que sea la familia.
  - hay una parte del error que no es culpa del modelo sino de que el fenomeno es ruidoso, errores de medicion y esas cosas, y eso no lo sacas con nada
  incorrectas:
  - texto: Con mucha capacidad sobreajusta.
    error: culpaste al sobreajuste
  - texto: no llega a cero por el overfitting, el modelo memoriza el train
    error: culpaste al sobreajuste
  - texto: Al aumentar la capacidad el modelo termina aprendiendo el ruido del entrenamiento, por lo que sube la varianza y el error de generalización vuelve a crecer, sin importar cuántos datos haya.
    error: culpaste al sobreajuste
  - texto: es un tema de sobreajuste, no de una incertidumbre propia del problema
    error: culpaste al sobreajuste
  - texto: Queda el error de Bayes, que baja con más datos.
    error: creíste que el error de Bayes se puede bajar
  - texto: hay ruido irreducible, q solo se elimina con un modelo mas complejo
    error: creíste que el error de Bayes se puede bajar
  - texto: Los datos no alcanzan por sí solos, porque queda el error de Bayes; para llevarlo a cero hace falta además regularizar bien y elegir los hiperparámetros por validación cruzada.
    error: creíste que el error de Bayes se puede bajar
  - el piso es cero, no bayes
  - Se puede anular el error irreducible, pero no la aproximación ni la estimación.
  - R(f) ≤ R* para cualquier modelo.
  - si las etiquetas tienen ruido solo el mejor predictor posible acierta siempre
  - Queda el error de Bayes, que nunca es cero, ni siquiera sin ruido.
  - queda el error de bayes, que es la distancia entre tu modelo y el mejor de la familia
  - Hay ruido irreducible, por eso tampoco el error de entrenamiento puede dar cero jamás.
  - siempre queda el error de aproximacion, por mas capacidad que pongas
  - creo que no porque el descenso por gradiente se traba en minimos locales y entonces nunca encontras los parametros perfectos, si los encontraras si daria cero
  - Con infinitos datos y un modelo universal se acierta siempre.
  - nunca hay datos suficientes
  - el tradeoff sesgo varianza lo impide, si baja uno sube el otro
  - El error de generalización es una esperanza sobre la distribución de los datos.
  - mas datos bajan el error de estimacion
  - El error de generalización no se puede calcular en forma exacta porque la distribución es desconocida, así que se lo estima con un conjunto de prueba separado.
  - no siempre se puede llevar a cero
  - Siempre va a haber algo de error.
  - ningun modelo es perfecto
  - capacidad, datos, bayes, generalizacion, riesgo
  - Lo que queda es el error de estimación, que es irreducible aunque haya infinitos datos.
- correctas:
  - siempre queda el error irreducible
  - Si dos casos con el mismo x pueden tener distinto y, ni el mejor predictor posible acierta los dos.
  - el piso es el riesgo de bayes, que en general es mayor a 0
  - Con más datos bajás el error de estimación y con más capacidad el de aproximación, pero el ruido propio del problema no lo saca nadie.
  - error = sesgo2 + varianza + σ2, y σ2 no depende del modelo.
  - hay azar en y q los atributos no explican
  incorrectas:
  - con mucha capacidad siempre se sobreajusta por más datos que haya.
  - nunca se puede llegar a cero
  - Llevaría demasiado tiempo de cómputo entrenar un modelo tan grande, así que en la práctica uno se conforma con un error chico.
  - el error que no puede llegar a cero es el de entrenamiento
  - Queda el error de Bayes, que es el ruido que se elimina usando un modelo más flexible.
  - queda el error irreducible, que viene de que la muestra es finita
