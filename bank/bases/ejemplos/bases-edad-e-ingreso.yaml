respuesta:
  correctas:
    - el ingreso domina la distancia
    - Tiene una escala mucho mayor.
    - sus numeros son mas grandes y tapan la edad
    - En la euclídea manda el de mayor rango.
    - miles de pesos contra decenas de años
    - Las diferencias de edad quedan despreciables en la distancia.
    - knn usa distancias y pesa mas la magnitud grande
    - kNN mide distancias, y las diferencias de ingreso son muchísimo mayores que las de edad.
    - 5000 pesos de diferencia le ganan a 50 años, la edad casi ni cuenta
    - Al sumar diferencias al cuadrado, el término del ingreso aplasta al otro.
    - la edad va de 0 a 100 y el sueldo llega a millones, entonces la cercania la define el sueldo
    - "No es que sea más relevante: pesa más solo por sus unidades."
    - la feature con mas escala se come a la otra en la distancia, hay q estandarizar
    - El ingreso varía en órdenes de magnitud superiores y determina quién está cerca.
    - xq la distancia no sabe de unidades, un peso vale igual que un año y hay muchos mas pesos
    - La variable con mayor dispersión numérica aporta casi toda la distancia.
    - sin normalizar el eje del ingreso queda estiradisimo y la edad no mueve nada
    - Los valores del ingreso son tan altos que opacan a la edad al buscar vecinos.
    - en raiz de (dif edad^2 + dif ingreso^2) el segundo es gigante
    - kNN elige los puntos más cercanos, y la distancia suma las diferencias de todos los atributos tal como vienen. Las de ingreso son de miles y las de edad de decenas, así que la edad casi no influye.
    - creo que si porque la plata se mide con numeros enormes comparado con los años, entonces dos personas con sueldo parecido salen vecinas aunque una tenga 20 y la otra 80
    - "El método es sensible a la escala: el atributo de rango más amplio prevalece en el cálculo, sirva o no para predecir. Además pasa lo mismo en SVM y k-medias."
    - siempre que una columna tiene valores mucho mas grandes que las otras termina decidiendo ella sola la distancia, por eso antes de knn se usa un scaler
    - Una variación mínima de sueldo equivale numéricamente a más que toda una vida de diferencia, por lo que el orden de los vecinos lo fija el ingreso.
    - estan en escalas muy distintas y el ingreso tiene mucho mas peso en la metrica
  incorrectas:
    - texto: el ingreso es más relevante
      error: confundiste escala con relevancia
    - texto: El ingreso predice mejor que la edad, y kNN le da más peso por eso.
      error: confundiste escala con relevancia
    - texto: kNN aprende durante el entrenamiento qué atributo está más correlacionado con la etiqueta, y como el ingreso suele ser más informativo que la edad, termina usando casi solo ese.
      error: confundiste escala con relevancia
    - la edad domina la distancia
    - Tiene una escala mucho menor.
    - En la euclídea manda el de menor rango.
    - kNN mide distancias, y las diferencias de edad son muchísimo mayores que las de ingreso.
    - 50 años de diferencia le ganan a 5000 pesos, el ingreso casi ni cuenta
    - "No es por sus unidades: pesa más porque es más importante."
    - El ingreso domina la distancia, y seguiría dominando igual después de estandarizar.
    - tiene numeros mas grandes y tapa la edad, lo mismo pasaria en un arbol de decision
    - Su escala es mayor y manda en la distancia; se arregla aumentando k.
    - domina por la escala, y eso esta bien porque valores mas grandes traen mas informacion
    - kNN solo puede usar un atributo por vez para ordenar a los vecinos, y elige automáticamente el que tiene más valores distintos, que en este caso es el ingreso.
    - creo que es porque la edad es una variable entera y knn solo funciona con variables continuas asi que la ignora
    - El coeficiente que kNN le asigna al ingreso resulta más grande.
    - la edad y el ingreso estan correlacionados entonces descarta una por redundante
    - Porque el ingreso es la última columna de la tabla.
    - el gradiente del ingreso es mayor y knn converge hacia ese lado
    - kNN predice con el voto de los k vecinos más cercanos.
    - con k chico hay mas varianza y con k grande mas sesgo
    - El escalador debe ajustarse solo con el entrenamiento de cada fold, dentro de un pipeline.
    - A los árboles no les afecta la unidad de los atributos.
    - sin escalar elige los vecinos casi solo por el ingreso
    - calcula cuanto aportan 30 años y cuanto 5000 pesos
    - Los datos no están bien preparados.
    - knn vecinos edad ingreso unidades
