lecciones:
- concepto: agrupamiento
  pregunta: clustering-op-cinco-segmentos
  maqueta: agrupamiento
  alias: [clustering, cluster, aprendizaje no supervisado, unsupervised learning, segmentación, conglomerados]
  dudas:
  - qué diferencia hay entre agrupar y clasificar
  - cómo armo grupos si no tengo etiquetas
  - cómo sé si los grupos existen de verdad
  - por qué cada algoritmo da grupos distintos
  - hay que escalar antes de hacer clustering
  pantallas:
  - |
    # El problema
    Un gimnasio tiene la edad y el gasto de 2000 socios, y quiere armar planes para distintos tipos de cliente. Nadie
    sabe cuáles son esos tipos: no hay una etiqueta que predecir. Por eso se habla de aprendizaje no supervisado.

    # La idea
    Agrupar (hacer clustering) es repartir los datos de modo que los parecidos queden juntos. Cada socio es un punto,
    y «parecido» quiere decir «cerca». Pero hay varias maneras de definir un grupo, y cada método trae la suya:
    | Método | Un grupo es |
    | k-medias | los puntos que rodean a un mismo centro; vos pedís K grupos |
    | DBSCAN | una zona llena de puntos, rodeada de vacío |
    | jerárquico | lo que resulta de ir uniendo lo más cercano |

    Todos miden distancias, así que antes estandarizá: llevá cada atributo a media 0 y desvío 1. Si no, 5000 pesos de
    diferencia tapan 40 años de diferencia, y agrupás solo por gasto.
  - |
    # Un ejemplo
    Pedí dos grupos para cada una de estas listas de edades:
    $ 18 19 20 │ 60 61 62      hay dos grupos, con un hueco en el medio
    $ 20 28 36 │ 44 52 60      van de 8 en 8: no hay ningún hueco
    k-medias devuelve dos grupos prolijos las dos veces. En la primera los encontró; en la segunda, cortó porque se lo
    pediste.

    # La trampa
    Obtener grupos no prueba que existan: salen hasta con puntos tirados al azar, y el método no te avisa.

    Sin etiquetas tampoco hay una respuesta correcta con la que corregir. Un agrupamiento se juzga por lo que sirve:
    si los grupos están separados, si se repiten con otra muestra y si te ayudan a decidir algo.
