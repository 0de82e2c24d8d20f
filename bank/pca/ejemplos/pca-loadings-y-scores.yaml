respuesta:
- correctas:
  - "loadings: pesos de variables; scores: coordenadas de clientes"
  - Loadings, aporte de cada atributo. Scores, datos proyectados.
  - cargas = coeficientes, scores = posicion de cada fila
  - Loadings definen las direcciones; scores ubican las observaciones.
  - loadings autovectores, scores proyecciones de los datos
  - "Scores: clientes transformados. Loadings: contribución de columnas."
  - loadings cuanto pesa cada feature, scores nuevas coordenadas
  - Los loadings indican cuánto pesa cada variable original en la componente; los scores, el valor de cada cliente en ella.
  - loading es cuanto contribuye cada atributo a cada pc y score donde cae cada cliente en el nuevo espacio
  - Los scores son las coordenadas de las observaciones en los ejes nuevos y los loadings, los coeficientes de la combinación lineal.
  - los loadings son la receta de cada componente con las columnas, los scores los clientes proyectados
  - "Loadings: columnas de V, un peso por atributo. Scores: X̃V, una coordenada por fila."
  - las cargas dicen q variables forman la componente y los puntajes cuanto tiene cada persona de esa componente
  - Los primeros muestran la influencia de cada atributo en la dirección; los segundos representan a cada individuo.
  - scores son los datos en la nueva base, loadings la ponderacion de las variables originales
  - "No son la varianza: el loading es el peso de una columna y el score, la proyección de una muestra."
  - loadings importancia de cada variable en el componente, scores ubicacion de cada punto sobre el
  - Los loadings relacionan los atributos con las componentes, y los scores expresan cada registro en esas componentes.
  - loadings son los pesos de los atributos y scores las coordenadas de las observaciones
  - Los loadings dicen con qué peso y signo entra cada atributo en una componente y sirven para interpretarla. Los scores son los valores que toma cada cliente, lo que se grafica o se le pasa a un modelo.
  - creo que los loadings te dicen cuanto participa cada columna en armar el eje nuevo y los scores en que lugar de ese eje queda cada cliente
  - Por ejemplo, si PC1 = 0,8·ingreso + 0,6·edad, los loadings son 0,8 y 0,6, y el score es el resultado de esa cuenta para un cliente en particular.
  - hay un loading por variable, que es su coeficiente en la componente, y un score por cliente, que es su proyeccion, y ademas los loadings siempre tienen norma 1
  - Los loadings describen hacia dónde apunta cada componente en términos de los atributos originales, mientras que los scores son la tabla de clientes reescrita en el sistema rotado.
  - los scores serian las features nuevas de cada fila despues del transform, y los loadings los numeros por los que multiplicas cada variable para obtenerlas
  parciales:
  - texto: "loadings: el peso de cada variable"
    ideas: [1]
  - texto: Los loadings son los coeficientes de los atributos en cada componente.
    ideas: [1]
  - texto: las cargas dicen cuanto aporta cada columna a la pc, scores no me acuerdo
    ideas: [1]
  - texto: Los loadings sirven para interpretar la componente, porque muestran qué variables originales contribuyen más a ella.
    ideas: [1]
  - texto: "scores: coordenadas de cada cliente"
    ideas: [2]
  - texto: Los scores son las observaciones proyectadas sobre las componentes.
    ideas: [2]
  - texto: el score es donde cae cada fila en los ejes nuevos, lo otro ni idea
    ideas: [2]
  - texto: Los scores son el valor que toma cada cliente en cada componente, y es lo que se grafica.
    ideas: [2]
  incorrectas:
  - texto: "scores: pesos de variables; loadings: coordenadas de clientes"
    error: cruzaste loadings con scores
  - texto: Los scores indican cuánto pesa cada variable original en la componente; los loadings, el valor de cada cliente en ella.
    error: cruzaste loadings con scores
  - texto: loadings autovalores, scores proyecciones de los datos
    error: confundiste scores o loadings con la varianza explicada
  - texto: Los loadings son los pesos de los atributos y los scores, la varianza que explica cada componente.
    error: confundiste scores o loadings con la varianza explicada
  - loading es cuanto contribuye cada cliente a cada pc y score donde cae cada atributo en el nuevo espacio
  - Los loadings indican cuánto pesa cada variable para predecir la etiqueta; los scores, el valor de cada cliente.
  - Los loadings son pesos de atributos, siempre positivos, y los scores son las coordenadas de cada cliente.
  - las cargas son los coeficientes y los scores las proyecciones, q miden la probabilidad de cada clase
  - Los scores ubican a los clientes y los loadings ponderan las variables; hay un loading por cada fila.
  - texto: Los loadings indican qué porcentaje de la información total carga cada componente, y los scores son el puntaje con que se las ordena para decidir cuáles conservar y cuáles descartar.
    error: confundiste scores o loadings con la varianza explicada
  - los loadings son los datos que se cargan en el algoritmo ya estandarizados y los scores son la metrica que dice que tan bien anduvo el pca, como un accuracy
  - Los loadings son las columnas que PCA decidió conservar y los scores indican a qué grupo pertenece cada cliente, de modo que sirven para segmentar la cartera.
  - Las componentes son ortogonales entre sí y se ordenan por la varianza que explican.
  - antes de hacer pca hay q centrar y muchas veces estandarizar
  - PCA reduce la dimensión de la tabla.
  - De uno hay tantos como columnas y del otro, tantos como filas.
  - indican cosas de las componentes
  - loadings scores svd matriz pca
  - son lo mismo con distinto nombre
  - Los loadings son las coordenadas de cada cliente y los scores son los pesos de cada atributo.
  - Los loadings son las direcciones y los scores, la varianza explicada.
- correctas:
  - "loadings: cuanto aporta cada variable a la componente. scores: donde cae cada cliente en los ejes nuevos"
  - Los loadings definen la dirección de cada componente y los scores son las proyecciones de las filas sobre ella.
  - loadings = autovectores, scores = X centrada por V
  - Los scores son los datos ya transformados, el valor de cada cliente en PC1, PC2, etc. Los loadings son la receta, con qué coeficiente entra cada columna original.
  - las cargas son los coeficientes de la combinacion lineal y los puntajes el resultado para cada observacion
  - "Loading: peso de un atributo en una PC. Score: posición de un cliente en esa PC."
  parciales:
  - texto: Los loadings indican cuánto pesa cada atributo en cada componente.
    ideas: [1]
  incorrectas:
  - Los loadings son la varianza explicada y los scores el accuracy.
  - son las dos salidas de pca, describen los componentes
  - Los loadings indican cuántos clientes hay en cada componente y los scores qué tan bueno es cada componente.
  - Los scores son los pesos de cada atributo en la componente. Los loadings son las coordenadas de cada cliente.
  - Los loadings son los pesos de cada cliente en la componente. Los scores, las coordenadas de cada atributo.
- correctas:
  - "Loadings: pesos de atributos; scores: coordenadas."
  - Los loadings indican cuánto contribuye cada variable a cada componente; los scores son las proyecciones de las observaciones sobre ellas.
  - Los primeros son la receta de cada eje nuevo, cuánto lleva de cada columna; los segundos, dónde cae cada cliente en esos ejes.
  - Con los loadings interpretás la componente, porque dicen qué variables pesan y con qué signo, y los scores son el valor que toma cada cliente en ella, lo que dibujás en el plano. El signo global es arbitrario.
  - "No son lo mismo: el loading es el peso de un atributo en la componente y el score, la posición de un cliente."
  - Loadings = eigenvectors V, un weight por feature; scores = XV, la proyección de cada fila.
  - loadings cuanto pesa c/variable en la comp, scores las cordenadas d cada cliente
  parciales:
  - texto: Los scores son las coordenadas de cada cliente en las componentes.
    ideas: [2]
  - texto: Los loadings dicen con qué peso entra cada atributo original en cada componente, así que si en la primera pesan mucho ingreso y gasto, uno puede leerla como un eje de poder adquisitivo.
    ideas: [1]
  - texto: Loadings son los pesos de los atributos; scores no me acuerdo.
    ideas: [1]
  incorrectas:
  - Los loadings indican el porcentaje de varianza que explica cada componente, y los scores son la accuracy que logra el modelo cuando se usa esa componente.
  - Son las dos salidas de PCA y sirven para interpretar el resultado.
  - Loadings son los pesos de los atributos y scores las coordenadas de los clientes. Un loading alto indica que el atributo predice bien la etiqueta.
  - Los loadings son los pesos de cada cliente en la componente, y los scores, las coordenadas de cada cliente.
- correctas:
  - "loadings: cuánto aporta cada variable a la componente. scores: dónde cae cada cliente en ellas"
  - Los loadings definen las direcciones con los atributos originales y los scores son los datos proyectados
  - Creo que los scores son los valores de cada fila en los nuevos ejes y los loadings los coeficientes de las columnas
  - Si PC1 = 0,7 ingreso + 0,7 gasto, esos 0,7 son loadings, y lo que le da a Juan es su score
  - Los loadings hablan de los atributos, qué peso tiene cada uno. Los scores hablan de los clientes. Son sus nuevas coordenadas.
  parciales:
  - texto: Los loadings son los pesos de las variables en cada componente
    ideas: [1]
  incorrectas:
  - Los scores son los pesos de cada atributo y los loadings las coordenadas de cada cliente
  - Los loadings son los pesos de cada atributo y los scores la varianza que explica cada componente
  - Los loadings dicen cuánto pesa cada atributo para predecir la etiqueta; los scores son las coordenadas de cada cliente
