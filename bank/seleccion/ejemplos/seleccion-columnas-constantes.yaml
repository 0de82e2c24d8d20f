respuesta:
  correctas:
    - la varianza no usa la etiqueta
    - Es un filtro no supervisado.
    - no mira y, el otro si
    - Solo necesita X, sin el target.
    - solo la correlacion espia las respuestas
    - Sacar constantes no filtra etiquetas de validación.
    - uno es supervisado y el de constantes no
    - Para ver si una columna es casi constante no hace falta la etiqueta; para la correlación sí, y eso produce fuga.
    - el de varianza no sabe nada del target asi q no puede elegir columnas que acierten de casualidad en validacion
    - Filtrar por correlación usa las y de las filas que validan; el otro criterio solo mira los atributos.
    - variancethreshold no toca las clases, entonces casi no hay leakage
    - El riesgo viene de mirar las respuestas, y quitar constantes no las consulta.
    - sacar las constantes da igual sea cual sea la etiqueta, en cambio correlacionar con y hace trampa
    - La dispersión de una columna se calcula sin la variable objetivo, por lo que no infla el resultado.
    - xq no involucra los labels, el de correlacion si y te deja la cv optimista
    - No es por cuántas columnas saca, sino porque decide a ciegas respecto de lo que se quiere predecir.
    - el primero ignora la salida, el segundo elige viendo lo que despues tenes que adivinar
    - Solo el segundo aprovecha información de la clase de los folds de validación.
    - no depende de y, solo de las features
    - Elegir por correlación con todas las filas conserva columnas que coinciden por azar con las etiquetas de validación. Un filtro de varianza nunca ve esas etiquetas, así que no puede hacer lo mismo.
    - creo que es porque para darte cuenta que una columna casi no cambia no tenes que mirar la respuesta, entonces no se te cuela nada de lo que vas a predecir en los folds
    - "Es un paso no supervisado: usa únicamente la distribución de cada atributo. El de correlación es supervisado y contamina la validación. Aun así, lo más simple es poner siempre todo en el pipeline."
    - la fuga grave aparece cuando la seleccion conoce el target de validacion, y el umbral de varianza no lo conoce, ademas con el otro hasta el ruido puro parece predecir
    - Si mezclara las etiquetas, las columnas constantes eliminadas serían las mismas, lo que muestra que ese filtro no extrae nada de y; el otro sí cambiaría.
    - uno mira nada mas que los valores de la columna y el otro los compara contra la clase de todas las filas, incluidas las de validacion
  incorrectas:
    - texto: porque saca menos columnas
      error: creíste que el riesgo viene de otra cosa
    - texto: El riesgo de la correlación es que solo ve relaciones lineales y puede tirar atributos útiles.
      error: creíste que el riesgo viene de otra cosa
    - texto: Las columnas constantes no aportan información, mientras que una poco correlacionada puede servir combinada con otra, como en XOR; por eso el riesgo para la validación está en perder interacciones.
      error: creíste que el riesgo viene de otra cosa
    - texto: es menos riesgoso xq calcular la varianza es mucho mas rapido que calcular correlaciones
      error: creíste que el riesgo viene de otra cosa
    - la varianza usa la etiqueta
    - Es un filtro supervisado, y el de correlación no.
    - mira y, el otro no
    - Para ver si una columna es casi constante hace falta la etiqueta; para la correlación no, y eso produce fuga.
    - Ninguno de los dos filtros usa la etiqueta, pero el de varianza es más estable.
    - el de varianza no mira los atributos, solo el target, asi q no hay leakage
    - La varianza no usa la etiqueta; la correlación sí, y por eso deja la validación pesimista.
    - no mira y, y ademas se queda con las columnas que mejor predicen
    - Es no supervisado, y el de correlación tampoco genera fuga mientras el clasificador no vea el fold.
    - no usa el target, igual que selectkbest con f, que tambien se puede hacer antes de partir
    - Quitar columnas constantes es un método embebido que ocurre dentro del entrenamiento del modelo, así que nunca llega a ver las filas de validación, a diferencia de un filtro.
    - creo que es porque el de constantes elimina filas y no columnas, entonces el modelo sigue teniendo todas las variables para aprender
    - Las columnas constantes son las que más sobreajuste provocan, y al quitarlas se elimina la fuga.
    - porque correlacion no implica causalidad
    - Los dos usan las etiquetas, pero el primero lo hace con un umbral mucho más chico.
    - Una columna constante tiene varianza cero.
    - los dos son filtros y son baratos de calcular
    - Lo más prolijo es poner todos los pasos dentro de un pipeline, así se reajustan en cada fold.
    - La correlación de Pearson va de −1 a 1 y mide asociación lineal.
    - quitar las constantes es mucho menos riesgoso que quitar las poco correlacionadas
    - hay que ver que necesita conocer cada filtro
    - Es un paso más inofensivo y más seguro.
    - varianza correlacion fuga tabla columnas
