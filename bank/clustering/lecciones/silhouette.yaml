lecciones:
- concepto: silhouette
  pregunta: clustering-cuenta-silhouette
  alias: [silueta, coeficiente de silueta, silhouette_score, silhouette score, cohesión y separación]
  dudas:
  - cómo sé si un punto está bien agrupado
  - qué son a y b en la silhouette
  - qué significa una silueta negativa
  - cómo se calcula la silhouette a mano
  - con tres grupos cuál uso para b
  - qué valor de silhouette es bueno
  pantallas:
  - |
    # El problema
    Ya tenés los grupos y querés saber si cada punto quedó bien ubicado. Es como preguntarte en una fiesta si estás
    más cerca de la gente de tu mesa o de la gente de la mesa de al lado.

    # La idea
    Para un punto, calculá dos números:
    - a: su distancia media a los demás puntos de su grupo.
    - b: su distancia media a los puntos del grupo ajeno más cercano. Si hay varios grupos ajenos, sacás la media con
    cada uno y te quedás con la menor.

    Lo bueno es a chica y b grande. La silhouette, s, las resta y divide por la mayor de las dos, para quedar siempre
    entre −1 y 1:
    $ s = (b − a)/máx(a; b)
    Cerca de 1, el punto está bien metido en su grupo. Cerca de 0, está en el límite. Si es negativa, le queda más
    cerca otro grupo. La silhouette de todo el agrupamiento es el promedio de las de sus puntos.
  - |
    # Un ejemplo
    Los grupos son {A = 0; B = 2} y {C = 6; D = 10}. El punto A está a 2 de B, y a 6 y 10 de los ajenos: a = 2, b = (6
    + 10)/2 = 8 y s = (8 − 2)/8 = 0,75.
    @calc silhouette --puntos "0 2 6 10" --grupos "1 1 2 2"
  - |
    # La trampa
    Acá no hay centroides ni cuadrados: son distancias comunes, de punto a punto. Y hay dos descuidos que cambian el
    resultado:
    - En a no cuenta el propio punto. En un grupo de 4, promediás 3 distancias.
    - b no es la distancia al punto ajeno más cercano, ni la media con todos los ajenos juntos. Si al ejemplo le
    agregás un grupo {20; 30}, A queda a 8 de uno y a 25 del otro, en promedio: b sigue siendo 8.
