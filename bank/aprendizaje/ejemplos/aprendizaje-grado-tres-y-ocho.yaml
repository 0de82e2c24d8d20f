respuesta:
- correctas:
  - La familia nueva contiene a la anterior.
  - los de grado 3 estan incluidos
  - H3 ⊂ H8
  - Son familias anidadas.
  - pones en cero los coeficientes de mas
  - toda cubica es tambien de grado hasta 8
  - grado 3 es un caso particular
  - Los polinomios de grado hasta 8 incluyen a los de grado hasta 3, así que el mínimo no empeora.
  - en el peor caso anulas los terminos de 4 a 8 y te queda el mismo ajuste
  - Minimizar sobre un conjunto más grande, que abarca al anterior, da un valor menor o igual.
  - el de grado 8 puede hacer todo lo q hace el de 3 y mas
  - La mejor cúbica sigue estando disponible, de modo que solo se puede empatar o mejorar.
  - grado 3 es un subconjunto de grado 8, el error de train baja o queda igual
  - El espacio de hipótesis se amplía sin perder ninguna de las funciones que ya tenía.
  - creo q si xq siempre podes copiar la solucion de antes dejando los pesos extra en 0
  - Con a4 = … = a8 = 0 recupero cualquier polinomio de grado 3.
  - tenes las mismas opciones de antes y ademas otras nuevas, no puede dar peor
  - El modelo grande puede reproducir al chico; en test sí podría andar peor.
  - la familia de 8 engloba a la de 3, es un superconjunto
  - Cualquier polinomio de grado hasta 3 se puede escribir como uno de grado hasta 8 con coeficientes nulos, por lo que el menor riesgo empírico de la familia grande es a lo sumo el de la chica.
  - si las potencias nuevas no sirven para nada el ajuste no las usa y queda igual que con grado 3, y si sirven baja el error, asi que subir no sube nunca
  - Se busca el mínimo entre más candidatos, y entre ellos están todos los anteriores. Eso vale para el entrenamiento; el error de generalización puede aumentar por sobreajuste.
  - lo que lograbas con la cubica lo podes seguir logrando porque esta adentro de la familia nueva, por eso el error de train no te sirve para elegir el grado
  - Ajustar con grado 3 es resolver el problema de grado 8 con la restricción de que cinco coeficientes valgan cero, y quitar restricciones nunca empeora el óptimo.
  - es como agregar columnas x^4 hasta x^8 a una regresion, siempre les podes dar peso cero y quedarte con el rss que tenias, o encontrar algo mejor
  - El ajuste puede ponerle coeficiente cero a la columna nueva y quedar igual que antes.
  incorrectas:
  - texto: La familia anterior contiene a la nueva.
    error: invertiste la inclusión
  - texto: H8 ⊂ H3
    error: invertiste la inclusión
  - texto: grado 8 es un subconjunto de grado 3, el error de train baja o queda igual
    error: invertiste la inclusión
  - texto: Los polinomios de grado hasta 3 incluyen a los de grado hasta 8, así que el mínimo no empeora.
    error: invertiste la inclusión
  - texto: el de grado 3 puede hacer todo lo q hace el de 8 y mas
    error: invertiste la inclusión
  - texto: Más grado siempre generaliza mejor.
    error: confundiste riesgo empírico con error de generalización
  - texto: con grado 8 baja el error en datos nuevos porque es mas flexible
    error: confundiste riesgo empírico con error de generalización
  - texto: Un polinomio de mayor grado se acerca más a la función verdadera, por lo que su error esperado sobre la distribución es siempre menor, tanto en entrenamiento como en prueba.
    error: confundiste riesgo empírico con error de generalización
  - texto: La familia nueva contiene a la anterior, así que el error de test tampoco puede subir.
    error: confundiste riesgo empírico con error de generalización
  - pones en uno los coeficientes de mas y queda la cubica
  - Son familias anidadas, por eso el mínimo queda siempre exactamente igual.
  - los de grado 3 estan incluidos, y ademas el de 8 tiene menos varianza
  - como el de grado 8 contiene al de 3 el error de train no sube, y por eso mirar el riesgo empirico es la forma correcta de elegir el grado del polinomio
  - Un polinomio de grado 8 pasa por todos los puntos, sean cuantos sean, y da error cero.
  - el riesgo empirico no depende del modelo, solo de los datos
  - Al subir el grado disminuye el error de Bayes del problema, y como el riesgo empírico está acotado por ese valor, necesariamente tiene que bajar junto con él.
  - creo que es por la ley de los grandes numeros
  - con grado 8 hay mas datos para entrenar
  - puede subir porque el de grado 8 sobreajusta y oscila mucho entre los puntos, entonces el error de entrenamiento termina siendo peor que con la cubica
  - El grado es un hiperparámetro que se elige con validación.
  - el de grado 8 puede sobreajustar
  - El riesgo empírico es el promedio de la pérdida sobre los ejemplos de entrenamiento, y en regresión polinómica se lo minimiza por mínimos cuadrados.
  - el menor riesgo empirico nunca sube al pasar de 3 a 8
  - Porque baja o queda igual.
  - porque 8 es mas que 3
  - polinomios, familia, grado, coeficientes, riesgo
  - Minimizar sobre un conjunto más grande da un valor mayor o igual.
  - el grado 8 siempre generaliza mejor.
  - la familia chica contiene a la grande.
  - los polinomios son continuos.
  - "La prueba no participó ni del ajuste ni de la elección: sigue siendo nueva para el modelo."
- correctas:
  - los de grado 3 estan incluidos en los de grado 8
  - Poniendo en cero los coeficientes de x^4 a x^8 recupero el mejor cúbico, así que peor no puede dar.
  - H3 ⊂ H8 y el mínimo sobre un conjunto más grande es menor o igual.
  - todo lo que podía hacer antes lo sigo pudiendo hacer y encima tengo más opciones. Lo que sí puede subir es el error en test.
  - en el peor caso se queda con el mismo polinomio q ya tenia
  incorrectas:
  - un grado más alto siempre generaliza mejor.
  - el riesgo empirico no sube
  - El riesgo empírico depende solamente de la cantidad de datos, y como no cambiamos la muestra se mantiene igual.
  - baja la varianza
  - La familia de grado 3 contiene a la de grado 8, así que puede repetir el ajuste.
  - la familia nueva contiene a la anterior, así que el error en datos nuevos tampoco puede subir
- correctas:
  - las familias están anidadas.
  - Los polinomios de grado hasta 3 están incluidos en los de grado hasta 8, y el mínimo sobre un conjunto más grande no puede ser mayor.
  - todas las curvas que podía armar antes las sigo teniendo, más otras, así que peor no me puede ir.
  - en el peor de los casos pongo en cero los coeficientes del 4 al 8 y me queda el mismo polinomio que ya tenía. Otra cosa es el error en datos nuevos, que sí puede subir por sobreajuste.
  - "No es que más grado empeore el ajuste de entrenamiento: la cúbica sigue siendo una opción dentro de la familia grande."
  - H3 ⊂ H8, entonces min sobre H8 ≤ min sobre H3.
  - los de grado 8 inclullen a los de grado 3, a lo sumo da igual
  incorrectas:
  - Un polinomio de grado más alto siempre generaliza mejor, porque capta la verdadera forma de la función y elimina el ruido, y por eso tiene menos error en cualquier conjunto de datos.
  - El riesgo empírico es el promedio de la pérdida en la muestra.
  - La familia anterior contiene a la nueva, así que puede repetir el ajuste.
  - La familia nueva contiene a la anterior y puede repetir el ajuste. Por lo mismo, el error de test tampoco puede subir.
  - La familia de grado 8 excluye a la de grado 3, así que puede repetir el mismo ajuste o mejorarlo.
- correctas:
  - con más grado podés hacer todo lo que hacías antes y más, el error de train baja o queda igual
  - minimizás sobre un conjunto más grande que abarca al otro
  - Si ponés en cero los coeficientes del 4 al 8 recuperás el mismo polinomio de antes
  - Son modelos anidados. En el peor caso ajusta igual el entrenamiento, aunque en test puede andar peor.
  incorrectas:
  - un modelo más complejo siempre generaliza mejor
  - al agrandar la familia de hipótesis baja la varianza del modelo y eso es lo que empuja hacia abajo el riesgo empírico.
