respuesta:
- correctas:
  - 2^40 contra 821
  - "Exhaustiva: 2^p. Adelante: 1 + p(p+1)/2."
  - best subset un billon, forward 821
  - Hacia adelante 820; mejor subconjunto 2^40.
  - 1,1e12 vs unos 800
  - 2^40 subconjuntos frente a 40+39+...+1.
  - forward 1+40*41/2, el otro 2 a la 40
  - Mejor subconjunto ajusta 2^40 modelos, cerca de un billón, y hacia adelante solo 821.
  - la exhaustiva prueba todas las combinaciones, 2^40, y forward 40 + 39 + 38 y asi, 820 mas el nulo
  - "Hacia adelante necesita 821 ajustes y la búsqueda completa unos 1,1·10^12: el cociente supera los mil millones."
  - cada variable esta o no esta asi que son 2^p, mientras que forward hace p(p+1)/2 + 1
  - Son 1.099.511.627.776 modelos para mejor subconjunto y 821 para la codiciosa.
  - 2^40/821 da como 1300 millones, mucho mas que un millon
  - Uno crece exponencialmente, dos elevado a cuarenta, y el otro cuadráticamente, 821.
  - forward entrena 821 y best subset aprox 10^12
  - La fuerza bruta evalúa un millón de millones de modelos; hacia adelante, unos ochocientos veinte.
  - hacia adelante son 40*41/2 = 820 ajustes y el mejor subconjunto 2**40
  - Con p = 40, 2^p ronda el billón y 1 + p(p + 1)/2 da 821.
  - mejor subconjunto 2^40 - 1 sin contar el vacio, adelante 820
  - El mejor subconjunto ajusta un modelo por cada combinación posible, es decir 2^40. Hacia adelante prueba 40 candidatos, después 39, y así hasta uno, que con el nulo suman 821. La razón supera con holgura el millón.
  - creo q forward ajusta 821 modelos porque en cada paso tiene un candidato menos, y el exhaustivo 2 elevado a la 40 que es mas o menos un billon, asi que sobra
  - Hacia adelante hace la suma de 1 a 40 más el modelo vacío, 821 en total. La búsqueda exhaustiva siempre se duplica con cada atributo y llega a 2^40, por eso además es inviable.
  - si multiplicas los 821 de forward por un millon te da 821 millones y eso sigue siendo muchisimo menos que los 2^40 de best subset
  - No son 40 ajustes los de hacia adelante sino 821, pero aun así quedan lejísimos de los 2^40 de revisar todos los subconjuntos.
  - el de todas las combinaciones ajusta alrededor de 1,1 billones de regresiones y el greedy apenas 821, o sea mas de mil millones por cada una
  parciales:
  - texto: mejor subconjunto ajusta 2^40
    ideas: [1]
  - texto: La exhaustiva prueba 2^p combinaciones, cerca de un billón; hacia adelante, muchas menos.
    ideas: [1]
  - texto: best subset son como 10^12 modelos, los de forward no me acuerdo
    ideas: [1]
  - texto: Cada atributo puede estar o no estar, así que la búsqueda del mejor subconjunto recorre dos elevado a cuarenta modelos.
    ideas: [1]
  - texto: hacia adelante ajusta 821
    ideas: [2]
  - texto: Forward hace 1 + p(p+1)/2 ajustes, y el otro muchísimos más.
    ideas: [2]
  - texto: adelante prueba 40, despues 39 y asi, 820 en total
    ideas: [2]
  - texto: La selección hacia adelante necesita solo 821 modelos contando el nulo, una cantidad mínima frente a la búsqueda completa.
    ideas: [2]
  incorrectas:
  - texto: 2^40 contra 40
    error: contaste mal los ajustes
  - texto: Mejor subconjunto ajusta 40! modelos, porque prueba todos los órdenes, y hacia adelante solo 821.
    error: contaste mal los ajustes
  - texto: la exhaustiva prueba 40^2 combinaciones y forward 40 + 39 + 38 y asi, 820 mas el nulo
    error: contaste mal los ajustes
  - texto: Hacia adelante ajusta un modelo por cada atributo que agrega, o sea cuarenta en total, mientras que el mejor subconjunto ajusta 2^40; la diferencia es de mucho más de un millón.
    error: contaste mal los ajustes
  - texto: "Exhaustiva: p^p. Adelante: 1 + p(p+1)/2."
    error: contaste mal los ajustes
  - texto: forward entrena 1600 y best subset aprox 10^12
    error: contaste mal los ajustes
  - texto: best subset 821, forward un billon
    error: cruzaste los dos métodos
  - texto: Hacia adelante ajusta 2^40 modelos, cerca de un billón, y mejor subconjunto solo 821.
    error: cruzaste los dos métodos
  - texto: creo q forward es el exponencial porque en cada paso se le duplican las opciones, 2^p, y el mejor subconjunto hace p(p+1)/2
    error: cruzaste los dos métodos
  - Mejor subconjunto ajusta 2^40, que es cerca de un millón, y hacia adelante ajusta uno solo.
  - Son 2^40 contra 821, y los dos métodos llegan siempre al mismo subconjunto.
  - 2^40 para el exhaustivo y 821 para forward, o sea unas mil veces mas
  - Hacia adelante hace 821 ajustes porque crece linealmente, y el mejor subconjunto 2·40.
  - La búsqueda del mejor subconjunto ajusta exactamente cuarenta millones de modelos y la selección hacia adelante cuarenta, de donde sale la proporción de un millón a uno.
  - Hacia adelante es codiciosa y no garantiza encontrar el mejor subconjunto.
  - los dos son wrappers y ajustan el modelo muchas veces
  - Entre tamaños distintos se elige con BIC.
  - por cada modelo de forward el otro ajusta mas de un millon
  - Uno ajusta muchísimos y el otro pocos.
  - son 40 factorial contra 821.
  - hacia adelante ajusta solo 40.
  - mejor subconjunto 821 y hacia adelante 2^40.
- correctas:
  - "Exhaustiva: cerca de un billón (10^12). Forward: 1 + 40·41/2."
  - 2^p vs 1+p(p+1)/2, el cociente da mas de mil millones
  - hacia adelante prueba 40, después 39, y así, unos 820 en total, y el otro prueba todas las combinaciones, que son 2 a la 40.
  - forward 821 y best subset 1.1e12
  parciales:
  - texto: mejor subconjunto ajusta 2^40 modelos.
    ideas: [1]
  incorrectas:
  - 40! contra 40.
  - uno ajusta muchisimos mas
  - Hacia adelante ajusta un modelo por atributo, 40 en total, y mejor subconjunto 2^40.
  - Hacia adelante ajusta 2^40 modelos, y mejor subconjunto, 821.
  - mejor subconjunto ajusta 40^2 modelos, y hacia adelante, 821
- correctas:
  - El mejor subconjunto ajusta 2^p modelos, y hacia adelante 1 + p(p+1)/2, que son 821.
  - probar todas las combinaciones es como un billón, y sumando de a uno son unos ochocientos.
  - el exhaustivo mira dos a la cuarenta y el voraz 40 + 39 + ... + 1, o sea 820 más el nulo, así que el cociente pasa los mil millones. A cambio el voraz no garantiza el óptimo.
  - "No son comparables: 821 hacia adelante frente a 2^40 del exhaustivo."
  - best subset ≈ 1.1e12, forward = 821.
  - uno ase 2 a la 40 y el otro 820 y pico
  parciales:
  - texto: Hacia adelante prueba 40 candidatos en el primer paso, 39 en el segundo y así hasta el último, lo que junto con el modelo nulo da 821 ajustes.
    ideas: [2]
  - texto: El exhaustivo son 2^40; cuántos hace el otro no me acuerdo.
    ideas: [1]
  incorrectas:
  - El mejor subconjunto ajusta 40 factorial modelos, uno por cada orden, y hacia adelante exactamente 40.
  - la búsqueda exhaustiva es muchísimo más cara.
  - Son 2^40 contra 821. Y los dos llegan siempre al mismo subconjunto.
- correctas:
  - son 2^40 contra 821
  - exhaustiva ajusta 2 a la 40 y forward 1 + 40*41/2
  - creo que uno hace 2^p y el otro unos p(p+1)/2, o sea 820
  - un billón de modelos contra unos 800, da más de mil millones por cada uno
  - Mejor subconjunto prueba las 2^40 combinaciones. Hacia adelante prueba 40+39+...+1.
  incorrectas:
  - Hacia adelante ajusta 2^40 y mejor subconjunto 821
  - mejor subconjunto 2^40 y hacia adelante solo 40
  - mejor subconjunto ajusta 40! y hacia adelante 821
