lecciones:
- concepto: validar-grupos
  pregunta: clustering-op-silhouette-y-lunas
  maqueta: agrupamiento
  alias: [índice de Rand ajustado, ARI, adjusted_rand_score, validación interna, validación externa, evaluar un
    clustering]
  dudas:
  - cómo sé si mi clustering está bien
  - una silhouette alta prueba que los grupos son reales
  - cuándo puedo usar el rand ajustado
  - por qué dbscan tiene peor silhouette si agrupa mejor
  - cómo comparo los grupos con las clases conocidas
  - qué significa un rand cercano a cero
  pantallas:
  - |
    # El problema
    Dos métodos te dan dos particiones, dos maneras de repartir los mismos puntos. ¿Cuál es mejor? Depende de si tenés
    con qué comparar.

    # Sin referencia: validación interna
    Usa solo los datos y los grupos, como la silhouette. Un valor suelto dice poco: comparalo con el que sale al
    agrupar puntos al azar, que también da positivo.

    # Con referencia: validación externa
    Si conocés las clases verdaderas, el índice de Rand revisa cada par de puntos: ¿las dos particiones coinciden en
    ponerlos juntos, o en separarlos? Con la referencia {A, B} {C, D} y tus grupos {A, B, C} {D}, coinciden en AB, AD
    y BD: 3 de los 6 pares. Los nombres de los grupos no importan.

    Al azar también se aciertan pares, y el Rand ajustado lo descuenta: vale 1 si las particiones son iguales y ronda
    0 si se parecen solo por suerte. Acá da 0.
  - |
    # La trampa
    La silhouette no es un juez neutral. Premia los grupos compactos y separados, que es lo mismo que busca k-medias.

    Pensá en un anillo que rodea a otro. Un punto del anillo de afuera tiene compañeros en la otra punta, más lejos
    que cualquier punto del anillo de adentro. Su silhouette sale mala aunque esté perfectamente agrupado. Cortar todo
    al medio puntúa mejor, y es la partición equivocada. Una silhouette más alta no prueba que los grupos sean los
    verdaderos.

    El Rand ajustado sí lo detectaría, pero necesita la partición de referencia. Si no la tenés, no se puede calcular:
    te quedan las medidas internas, mirar los grupos y preguntarte si sirven.
