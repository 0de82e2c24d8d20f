lecciones:
- concepto: ward
  pregunta: clustering-op-fusion-mas-barata
  maqueta: agrupamiento
  alias: [Ward linkage, método de Ward, criterio de Ward, mínima varianza, dendrograma balanceado]
  dudas:
  - qué grupos fusiona ward
  - qué significa la altura en un dendrograma de ward
  - cómo distingo ward de enlace simple en el dibujo
  - en qué se parece ward a k-means
  - qué enlace da grupos compactos y parejos
  - cuándo no conviene ward
  pantallas:
  - |
    # El problema
    Querés un jerárquico que arme grupos compactos y que no se deje engañar por un puente de puntos. Necesitás un
    enlace que mire el grupo entero, y no un par.

    # La idea
    Ya tenés una medida de lo compacto: la inercia, o varianza interna, que suma las distancias al cuadrado de cada
    punto a la media de su grupo. Con cada punto solo vale 0, y las fusiones la van subiendo. Ward elige en cada paso
    la fusión que menos la aumenta.

    Ese aumento se anota ΔSSE (Δ es «cambio»; SSE, la inercia en inglés). Para dos grupos de n₁ y n₂ puntos:
    $ ΔSSE = (n₁·n₂/(n₁ + n₂))·(distancia entre sus medias)²
    Con las medias a distancia 2, unir dos puntos sueltos cuesta 0,5·4 = 2, y unir dos grupos de 10 cuesta 5·4 = 20.
    A igual distancia junta primero los grupos chicos, y por eso suelen salirle compactos y de tamaño parecido.
  - |
    # Un ejemplo
    Con A = 0, B = 2 y C = 7, unir A con B sube la inercia de 0 a 2. Al sumar C, la media pasa a 3 y la inercia, a 3²
    + 1² + 4² = 26, así que ΔSSE = 24. La altura se dibuja como √(2·ΔSSE):
    @calc jerarquico --puntos "0 2 7" --enlace ward
  - |
    # Cómo reconocerlo
    | En el dendrograma | Ward | Enlace simple |
    | forma | ramas balanceadas | escalera |
    | alturas | crecen mucho al final | bajas y parecidas |
    | al cortar | grupos parejos | uno enorme y puntos sueltos |

    # La trampa
    La altura de Ward no es la distancia entre dos puntos: refleja cuánto aumentó la varianza interna. En el ejemplo
    dio 6,93, y el par más cercano estaba a 5. No compares las alturas de dos enlaces distintos.

    Ward usa el mismo criterio que k-medias, y hereda su límite: corta los anillos y las lunas en pedazos compactos.
    Para esas formas van el enlace simple o DBSCAN.
