respuesta:
  correctas:
    - mide estabilidad, no calidad
    - Puede elegir siempre los mismos atributos inútiles.
    - estable no es lo mismo que bueno
    - Jaccard solo compara listas, no el desempeño.
    - "ej: agarrar siempre las primeras 5 columnas"
    - Indica reproducibilidad, no poder predictivo.
    - puede ser consistente y estar equivocado
    - Jaccard 1 solo dice que las listas son idénticas; no dice si esos atributos predicen.
    - un selector que elige por orden alfabetico da jaccard 1 y no sirve para nada
    - El índice mide cuánto se repite la selección; la utilidad se comprueba con validación.
    - que elija siempre lo mismo no quiere decir que elija bien
    - La coincidencia entre subconjuntos no tiene en cuenta la etiqueta ni el error del modelo.
    - jaccard es interseccion sobre union de los elegidos, ahi no aparece el accuracy
    - Una regla fija que ignora los datos es perfectamente estable aunque conserve puro ruido.
    - te habla de la robustez de la seleccion y no de la relevancia de las features
    - "Se puede repetir el mismo error en todas las remuestras: acuerdo no implica acierto."
    - si se queda siempre con el id y otra columna basura igual da 1
    - No evalúa la performance, sino el solapamiento entre las selecciones.
    - repetible y util son cosas distintas, jaccard ve solo lo primero
    - Un valor de 1 significa que en todas las remuestras salió el mismo subconjunto, y nada más. Ese subconjunto podría no tener relación con la etiqueta; para saberlo hay que medir el error con validación cruzada.
    - creo que si porque podes armar un selector re tonto que devuelva siempre las mismas variables sin mirar nada, y va a tener estabilidad perfecta aunque el modelo prediga horrible
    - Estabilidad y calidad son propiedades separadas. Un filtro que toma las columnas de mayor escala, por ejemplo, coincide consigo mismo en cualquier muestra sin que eso las vuelva informativas.
    - el jaccard te dice cuanto se parecen las listas entre si, no si lo que hay adentro ayuda a clasificar, ademas siempre hay que compararlo con el azar
    - "Es como un reloj parado: da siempre la misma respuesta. El índice premia esa constancia y no verifica que los atributos aporten algo a la predicción."
    - la metrica solo garantiza que la eleccion no cambia con la muestra, pueden ser todas variables irrelevantes igual
  incorrectas:
    - texto: jaccard 1 es que no comparten nada
      error: leíste mal el índice de Jaccard
    - texto: Jaccard 1 significa que las listas son totalmente distintas, así que elige al azar.
      error: leíste mal el índice de Jaccard
    - texto: El índice de Jaccard mide la correlación entre los atributos elegidos; si vale 1 son todos copias unos de otros y, por ser redundantes, no sirven para predecir.
      error: leíste mal el índice de Jaccard
    - texto: da 1 cuando las listas tienen un solo atributo en comun, que es muy poco
      error: leíste mal el índice de Jaccard
    - mide calidad, no estabilidad
    - Jaccard solo compara el desempeño, no las listas.
    - Indica poder predictivo, no reproducibilidad.
    - Jaccard 1 solo dice que las listas tienen el mismo largo; no dice si esos atributos predicen.
    - que elija siempre lo mismo quiere decir que elige mal
    - un selector que elige al azar en cada remuestra da jaccard 1 y no sirve para nada
    - Mide estabilidad y no calidad; la calidad se ve con el error de entrenamiento.
    - solo dice que las listas son iguales, para que predigan bien tiene que dar cerca de 0
    - Jaccard mide reproducibilidad, y se calcula como la unión sobre la intersección.
    - estable no es bueno, de hecho un selector estable siempre esta sobreajustando
    - "Un Jaccard de 1 es la señal típica de fuga de datos: el selector vio las etiquetas de validación, memorizó el ruido y por eso los atributos no funcionan con casos nuevos."
    - creo que es porque jaccard mide el accuracy en entrenamiento y que de 1 ahi no te asegura nada en test
    - Jaccard compara las filas de las remuestras, y si vale 1 es que todas tienen los mismos datos.
    - si da 1 los atributos son los verdaderos, lo que puede fallar es el clasificador que viene despues
    - El valor 1 es el mínimo de la escala, que llega hasta 100.
    - Jaccard es intersección sobre unión.
    - las remuestras se generan con bootstrap, sacando filas con reposicion
    - Lasso suele ser inestable cuando hay grupos de atributos muy correlacionados entre sí.
    - Para calcularlo se promedia sobre todos los pares de remuestras.
    - puede estar eligiendo atributos que no sirven para predecir
    - inventa el selector mas tonto que logre jaccard 1
    - Ninguna métrica es perfecta.
    - jaccard estabilidad remuestras listas prediccion
