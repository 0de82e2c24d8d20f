respuesta:
  correctas:
    - siempre baja al agregar atributos
    - Elegiría siempre el modelo completo.
    - nunca sube con mas variables
    - Decrece con cada predictor, aunque sea ruido.
    - te quedarias con todas las features
    - Favorece al modelo más grande; usar BIC.
    - es monotono, mas columnas menos rss
    - El RSS de entrenamiento disminuye o queda igual al sumar atributos, así que ganaría siempre el que tiene todos.
    - cuantas mas variables metes mas baja, sirvan o no, terminas sobreajustando
    - "No penaliza la complejidad: cualquier atributo adicional lo reduce. Conviene AIC o validación cruzada."
    - xq hasta una columna random lo mejora, entonces nunca te dice que pares
    - Su mínimo está siempre en los p atributos, por lo que no permite decidir el tamaño.
    - al atributo nuevo le puede poner coeficiente 0 asi que el error de train no empeora jamas
    - Sirve para comparar subconjuntos de igual tamaño; entre tamaños distintos siempre prefiere el mayor.
    - el rss en train cae cada vez q agregas una feature, hay que usar r2 ajustado o cp
    - Agregar predictores no puede aumentar la suma de residuos, de modo que no descartaría ninguno.
    - premia tener mas parametros y lleva a conservar todo, overfitting asegurado
    - RSS(k+1) ≤ RSS(k) para todo k, y entonces el criterio elige k = p.
    - con mas atributos siempre ajusta mejor el entrenamiento aunque generalice peor
    - Cada atributo extra le da más libertad a mínimos cuadrados, así que el RSS de entrenamiento solo puede bajar. Con ese criterio conservaríamos todos, incluso los irrelevantes; hace falta medir en datos nuevos.
    - creo que no sirve porque ese error se va achicando a medida que sumas variables, no importa si son buenas o malas, y al final te va a decir que lo mejor es dejar todas
    - Es un criterio sesgado a favor de los modelos con más variables, ya que mejora automáticamente al ampliar el conjunto. Además, al R² de entrenamiento le pasa lo mismo.
    - si graficas el rss de train contra la cantidad de features la curva va siempre para abajo y no tiene un minimo en el medio, por eso se usa cv o bic
    - El modelo grande contiene al chico como caso particular, por lo que nunca ajusta peor los datos de entrenamiento, y la comparación la gana siempre el completo.
    - no te cobra nada por agregar columnas y cada una le saca un poquito de residuo de casualidad, asi que siempre conviene una mas y no seleccionas nada
  incorrectas:
    - texto: siempre sube al agregar atributos
      error: invertiste el efecto de agregar atributos
    - texto: Elegiría siempre el modelo más chico.
      error: invertiste el efecto de agregar atributos
    - texto: cuantas mas variables metes mas crece, porque sumas mas residuos
      error: invertiste el efecto de agregar atributos
    - texto: Al agregar atributos irrelevantes se introduce ruido y el RSS de entrenamiento aumenta, de modo que este criterio castiga demasiado a los modelos grandes y termina subajustando.
      error: invertiste el efecto de agregar atributos
    - texto: Hay que usar el R² de entrenamiento.
      error: propusiste un criterio con el mismo defecto
    - texto: El RSS siempre baja al agregar atributos; por eso se usa el R² común, que no tiene ese problema.
      error: propusiste un criterio con el mismo defecto
    - texto: mejor el mse de train que esta promediado
      error: propusiste un criterio con el mismo defecto
    - nunca baja con mas variables
    - El RSS de validación siempre baja al agregar atributos.
    - Favorece al modelo más simple; usar BIC.
    - es monotono, mas filas menos rss
    - Siempre baja al sumar atributos, así que el modelo completo subajusta.
    - baja con cada variable, entonces hay que elegir el tamaño con el test
    - Nunca sube al agregar atributos, porque todos aportan información verdadera.
    - siempre decrece con mas features y tampoco sirve para comparar modelos del mismo tamaño
    - El RSS es una métrica de clasificación y no de regresión, por lo que no dice nada sobre los atributos; para decidir cuántos conservar hay que mirar el accuracy o el F1.
    - el problema es que depende de las unidades de las variables, si estandarizas todo antes ahi si es un buen criterio para ver cuantas dejar
    - No cambia con la cantidad de atributos.
    - es muy sensible a los outliers por estar al cuadrado
    - Tiene forma de U y es difícil encontrar el mínimo.
    - El RSS es la suma de los residuos al cuadrado.
    - aic y bic son criterios de informacion
    - La búsqueda exhaustiva ajusta 2^p modelos, demasiados cuando hay muchos atributos.
    - Conservar menos atributos hace que el modelo sea más barato de medir y más fácil de explicar a quien lo usa.
    - no es un buen criterio para decidir cuantos conservar
    - Hay otros criterios mejores.
    - rss entrenamiento atributos complejidad ruido
