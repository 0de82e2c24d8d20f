respuesta:
  correctas:
    - el residuo es el gradiente negativo
    - −∂L/∂F = y − F
    - residuo = menos la derivada de la perdida
    - La derivada de ½(y−F)² es −(y−F).
    - los residuals son el negative gradient del mse
    - El residuo apunta contra el gradiente.
    - antigradiente y residuo coinciden
    - Con pérdida cuadrática, el gradiente negativo respecto de la predicción es justamente el residuo.
    - si derivas el error cuadratico respecto de F te da menos el residuo, asi q sumarlo es bajar por el gradiente
    - El árbol aproxima y − F, que es la dirección de máximo descenso de la pérdida.
    - el gradiente de (y-F)^2 es -2(y-F), o sea proporcional al residuo con signo cambiado
    - Ajustar los residuos es ajustar el opuesto del gradiente, y η hace de tamaño del paso.
    - xq el residuo es la derivada de la loss cambiada de signo
    - "No se desciende sobre pesos sino sobre la función: el residuo es menos el gradiente en cada punto."
    - F + eta*residuo es lo mismo q F - eta*gradiente
    - Los pseudo-residuos, definidos como el gradiente negativo, en este caso son los residuos comunes.
    - real menos predicho es justo la pendiente de la perdida pero para el otro lado
    - El gradiente vale F − y; moverse en sentido contrario es sumar el residuo.
    - cada arbol da un paso en contra del gradiente, q con mse es el residuo
    - Si L = ½(y − F)², su derivada respecto de F es −(y − F). Entonces el residuo es el gradiente negativo, y sumar un árbol que lo aproxima es dar un paso de descenso en el espacio de funciones.
    - creo que si porque cuando derivas la perdida cuadratica con respecto a la prediccion te queda el residuo con un menos, entonces ir hacia el residuo es ir cuesta abajo
    - Salvo una constante, el residuo coincide con el gradiente de la pérdida con el signo invertido. Además, con otra pérdida se ajustaría su propio gradiente negativo, que ya no sería el residuo.
    - en descenso por gradiente siempre restas la derivada, y aca la derivada es prediccion menos real, asi que restarla es sumar el residuo que es lo que aprende el arbol
    - "De ahí viene el nombre del método: cada árbol estima el negativo del gradiente del error cuadrático evaluado en las predicciones actuales, y ese vector es exactamente el de los residuos."
    - el residuo te dice para donde mover cada prediccion para que la perdida baje mas rapido, es el menos gradiente, y el learning rate es cuanto te moves
  incorrectas:
    - texto: el residuo es el gradiente con cualquier perdida
      error: generalizaste de más
    - texto: El residuo y − F es siempre el gradiente negativo, sin importar qué función de pérdida se use, por lo que todo boosting, incluido AdaBoost, ajusta sus árboles a los residuos comunes.
      error: generalizaste de más
    - texto: si derivas el error cuadratico respecto de los umbrales del arbol te da el residuo
      error: generalizaste de más
    - texto: El residuo es el gradiente negativo de la pérdida respecto de los atributos de entrada.
      error: generalizaste de más
    - el residuo es el gradiente positivo
    - −∂L/∂F = y + F
    - El residuo apunta a favor del gradiente.
    - La derivada de ½(y−F)² es (y−F)².
    - Con pérdida cuadrática, la segunda derivada respecto de la predicción es justamente el residuo.
    - El árbol aproxima y − F, que es la dirección de máximo ascenso de la pérdida.
    - el residuo es el gradiente negativo, y con eso se actualizan los pesos de los arboles anteriores por backprop
    - El residuo es menos el gradiente, así que además nunca puede sobreajustar.
    - Residuo y gradiente negativo coinciden, igual que con la pérdida de valor absoluto.
    - creo que el residuo es el gradiente negativo pero calculado en el conjunto de validacion, y por eso cada arbol nuevo hace bajar siempre el error en datos nuevos
    - el residuo es la tasa de aprendizaje
    - Cada árbol encuentra sus cortes por descenso por gradiente, moviendo los umbrales de a poco en la dirección que reduce la impureza hasta que converge a un mínimo local.
    - los residuos son la perdida misma, y el gradiente es su promedio
    - Todo algoritmo iterativo que baja el error es un descenso por gradiente.
    - Se llama descenso porque los pesos de las filas van descendiendo en cada ronda de manera proporcional al gradiente, hasta que sólo quedan con peso las observaciones bien clasificadas.
    - el residuo es el valor real menos el predicho
    - Los árboles se suman en secuencia, multiplicados por la tasa de aprendizaje.
    - La pérdida cuadrática castiga más los errores grandes y es la habitual en problemas de regresión.
    - ajustar residuos es hacer descenso por gradiente
    - Sale de derivar la pérdida respecto de F.
    - por algo se llama gradient boosting
    - gradiente, derivada, residuos, perdida
