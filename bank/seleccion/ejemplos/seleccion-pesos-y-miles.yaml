respuesta:
  correctas:
    - el coeficiente se divide por mil y RFE mira eso
    - RFE compara coeficientes, que dependen de la escala.
    - beta queda chiquito y lo saca por menor
    - "Valores más grandes, coeficiente menor: parece poco importante."
    - rfe elimina por |coef| y se achica 1000 veces
    - El peso cambia con las unidades, y RFE ordena por peso.
    - x por mil, beta sobre mil, queda ultimo
    - Al pasar a pesos el coeficiente se hace mil veces menor, y RFE descarta el de menor valor absoluto.
    - los numeros se agrandan asi q el coef se achica para compensar, y rfe cree que no importa
    - RFE decide por la magnitud de los coeficientes, y esa magnitud depende de la unidad de medida.
    - la prediccion es la misma pero el beta del ingreso queda casi en cero y rfe tira el mas cercano a cero
    - "No pierde importancia real: solo se reduce su coeficiente, que es lo que RFE usa para ordenar."
    - si era 2 pasa a ser 0,002 y entonces es el coeficiente mas bajo y vuela primero
    - Sin estandarizar, los coeficientes no son comparables, y RFE se guía justamente por su tamaño.
    - rfe no mira el error sino los pesos, y el del ingreso disminuye al cambiar de escala
    - El producto β·x se conserva, pero β cae por un factor de mil y el ranking de RFE cambia.
    - xq una variable con valores enormes necesita una pendiente diminuta y rfe saca la mas chica
    - El criterio de eliminación es el módulo del coeficiente, que es sensible a reescalar la columna.
    - cambiar unidades cambia el coeficiente y rfe elige segun el coeficiente
    - Al multiplicar la columna por mil, la regresión divide su coeficiente por mil y las predicciones no cambian. Pero RFE quita siempre el atributo de menor coeficiente absoluto, así que el ingreso puede pasar a ser el primero en salir.
    - creo que si porque un peso mas de ingreso mueve muchisimo menos la prediccion que mil pesos, entonces el coeficiente queda re chico y rfe lo toma como el menos importante
    - RFE interpreta el tamaño del coeficiente como importancia, y ese tamaño es inversamente proporcional a la escala del atributo. Por eso hay que estandarizar; además, hacia atrás no se vería afectada.
    - el modelo compensa el cambio de unidades bajando el peso de esa feature, ajusta igual de bien, pero como rfe rankea por los pesos la manda al fondo y la elimina
    - Expresado en pesos, el ingreso recibe un coeficiente minúsculo frente a los otros, aunque aporte lo mismo, y RFE elimina el que está más cerca de cero.
    - rfe se fija en cual beta es mas chico en modulo, y eso lo podes manipular con solo cambiar la escala de la variable
  incorrectas:
    - texto: el coeficiente se multiplica por mil y RFE mira eso
      error: invertiste el efecto de las unidades
    - texto: Al pasar a pesos el coeficiente se hace mil veces mayor, y RFE lo descarta por grande.
      error: invertiste el efecto de las unidades
    - texto: los numeros se achican asi q el coef se agranda para compensar, y rfe cree que no importa
      error: invertiste el efecto de las unidades
    - texto: Como los valores del ingreso crecen mil veces, su coeficiente crece en la misma proporción y pasa a dominar el modelo; RFE lo elimina para que no tape a los demás atributos.
      error: invertiste el efecto de las unidades
    - RFE compara coeficientes, que no dependen de la escala.
    - El coeficiente se divide por mil, y RFE elimina el de mayor valor absoluto.
    - RFE decide por el RSS, y el RSS depende de la unidad en que se mide el ingreso.
    - la prediccion cambia pero el beta del ingreso queda igual y rfe lo tira
    - El coeficiente se achica y RFE lo saca, porque el ingreso pasa a ser realmente menos importante.
    - beta queda mil veces menor y rfe lo elimina, lo mismo haria la seleccion hacia atras
    - El coeficiente se divide por mil y RFE lo quita; además las predicciones empeoran mucho.
    - rfe saca el de menor coef, y estandarizar no lo arreglaria
    - RFE calcula distancias entre las filas, y al expresar el ingreso en pesos esa columna domina todas las distancias, de modo que el algoritmo la considera ruido y la elimina.
    - creo que es porque al cambiar las unidades baja la correlacion del ingreso con la etiqueta y rfe saca la menos correlacionada
    - RFE elimina primero el atributo de mayor varianza, y en pesos la varianza es enorme.
    - los valores grandes se toman como outliers y por eso se descarta la columna
    - Se pierde precisión numérica al redondear.
    - al pasar a pesos el coeficiente cambia de signo y rfe borra los negativos
    - RFE es un wrapper que ajusta un modelo en cada vuelta.
    - estandarizar es restar la media y dividir por el desvio
    - En kNN el atributo de mayor escala domina la distancia, por eso conviene escalar antes de entrenar.
    - Las predicciones de mínimos cuadrados no cambian con las unidades.
    - sin estandarizar rfe lo puede eliminar primero aunque prediga igual
    - que mira rfe para decidir y que le pasa con el cambio
    - Siempre hay que estandarizar.
    - Puede pasar, porque los datos quedan distintos y eso afecta.
    - escala ingreso rfe unidades regresion
