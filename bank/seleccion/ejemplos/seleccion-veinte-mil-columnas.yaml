respuesta:
- correctas:
  - filtro más barato; pierde interacciones
  - Es mucho más rápido, pero no ve un XOR.
  - wrapper tardaria semanas; se escapan efectos conjuntos
  - Por costo. No detecta redundancia ni combinaciones.
  - no entrena miles de modelos, pero ignora interacciones
  - Ahorra cómputo; pierdo variables que solo sirven juntas.
  - por tiempo, aunque deja pasar features repetidas
  - El wrapper necesitaría 20 000 ajustes solo para el primer paso. El filtro es veloz, pero no capta interacciones entre atributos.
  - xq el filtro no ajusta el modelo y sale en segundos, se te pueden escapar las que solas no dicen nada pero combinadas si
  - Un wrapper sería inviable computacionalmente. Al puntuar de a uno, se pierden los atributos útiles solo en conjunto.
  - el wrapper es carisimo, un minuto por cada subconjunto. el filtro es univariado asi que no ve relaciones entre features
  - El filtro escala bien porque calcula un estadístico por columna; a cambio conserva copias y descarta pares que se complementan.
  - conviene pq es liviano y el otro no termina mas, pero podes tirar una variable que importa junto con otra
  - Se me escapan las interacciones, pero el filtro cuesta muchísimo menos que reentrenar por cada candidato.
  - 20000 minutos son 14 dias por paso con wrapper, el filtro es casi gratis. te perdes casos tipo xor
  - Es más económico y recorta rápido; el riesgo es que no considera dependencias entre atributos ni información duplicada.
  - filtro O(p) cuentas simples vs miles de fits, lo malo es que no ve sinergias entre columnas
  - El filtro es más eficiente, ya que evita entrenar. Puede omitir variables cuyo efecto aparece únicamente al combinarlas.
  - porque el wrapper demora una eternidad, y con el filtro me quedan atributos redundantes xq los mira por separado
  - Un wrapper ajusta el modelo por cada subconjunto, y con 20 000 columnas a un minuto cada una eso lleva semanas. El filtro solo calcula un puntaje. Lo que se puede escapar son atributos que por separado parecen ruido y juntos predicen.
  - creo que es por el tiempo, el filtro lo corres una vez y listo y el wrapper tendria q entrenar un monton de veces, el tema es que como ve cada variable sola no se da cuenta si dos funcionan bien en equipo
  - "Conviene por el costo computacional: primero reduzco con algo barato y después afino con un método caro. Sin embargo, el filtro es ciego a las interacciones y además puede elegir muchas columnas que dicen lo mismo."
  - con tantas features el wrapper es impracticable porque siempre tiene que reentrenar, el filtro en cambio es instantaneo, pero evalua individualmente y capaz descarta alguna que era clave en combinacion con otras
  - La cantidad de entrenamientos del wrapper sería prohibitiva, mientras que el filtro no requiere ninguno. El precio es perder las relaciones multivariadas, como dos atributos que determinan la clase solo entre los dos.
  - el filtro tarda nada comparado con probar subconjuntos de a un minuto, eso si, no tiene en cuenta como se combinan los atributos entre si ni cuales estan correlacionados entre ellos
  parciales:
  - texto: el filtro es mucho más barato
    ideas: [1]
  - texto: Porque el wrapper tendría que ajustar miles de modelos y tardaría semanas.
    ideas: [1]
  - texto: es mas rapido xq no entrena, aunque se te puede escapar algo
    ideas: [1]
  - texto: Con un minuto por ajuste, el primer paso hacia adelante ya son 20 000 minutos, mientras que el filtro solo calcula un puntaje por columna.
    ideas: [1]
  - texto: se escapan las interacciones
    ideas: [2]
  - texto: Puedo perder atributos que solo sirven combinados, como en XOR.
    ideas: [2]
  - texto: el filtro no ve redundancia ni efectos conjuntos entre features
    ideas: [2]
  - texto: Al mirar cada columna por separado, puede descartar dos variables que juntas predicen muy bien y quedarse con varias copias de otra.
    ideas: [2]
  incorrectas:
  - texto: filtro más caro; pierde interacciones
    error: invertiste los costos de filtro y wrapper
  - texto: El wrapper es más rápido, pero el filtro es más preciso; se escapan las interacciones.
    error: invertiste los costos de filtro y wrapper
  - texto: el filtro ajusta el modelo por cada candidato y el wrapper solo calcula un puntaje, se pierden combinaciones
    error: invertiste los costos de filtro y wrapper
  - texto: Es mucho más rápido y además ve un XOR.
    error: creíste que un filtro ve interacciones
  - texto: El filtro es más barato y detecta las interacciones entre atributos, de modo que lo único que se puede escapar es alguna variable que sirve por sí sola.
    error: creíste que un filtro ve interacciones
  - texto: por costo, y no se escapa nada xq mira todas las columnas en conjunto
    error: creíste que un filtro ve interacciones
  - Ahorra cómputo; pierdo las variables que predicen bien solas.
  - El filtro es barato; el que no ve interacciones es el wrapper.
  - es mas rapido y no ve interacciones, pero como no entrena se puede hacer con toda la tabla antes de validar
  - Es barato porque entrena el modelo una vez por atributo; se escapan las interacciones.
  - filtro mas veloz, lo que se pierde son filas con datos importantes
  - Conviene porque el filtro siempre encuentra el subconjunto óptimo para cualquier modelo, mientras que el wrapper es codicioso y puede quedarse en un mínimo local; se escapan los valores atípicos.
  - porque el wrapper solo funciona con modelos lineales y con variables numericas, entonces primero hay que filtrar, y se te pueden escapar las categoricas
  - Es barato y pierde interacciones, aunque elimina bien los atributos redundantes.
  - Correlación, F e información mutua son filtros.
  - los dos pasos miran la etiqueta asi que van dentro del pipeline
  - Con muchos atributos aumenta el riesgo de sobreajuste.
  - conviene empezar por el filtro y se puede escapar informacion
  - Hay que calcular cuánto tarda el primer paso.
  - texto: creo que es por el tiempo, el wrapper lo corres una vez y listo y el filtro tendria q entrenar un monton de veces, el tema es que no ve combinaciones
    error: invertiste los costos de filtro y wrapper
  - texto: Conviene por el costo computacional, y como el filtro evalúa los atributos en conjunto conserva los que solo sirven combinados; se escapan los de escala chica.
    error: creíste que un filtro ve interacciones
  - el filtro tarda nada comparado con el wrapper y siempre termina eligiendo exactamente las mismas variables, asi que en realidad no se te escapa nada
  - Un wrapper necesitaría 20 000 ajustes en el primer paso. El filtro es veloz, pero descarta los atributos más correlacionados con la etiqueta.
  - porque el wrapper mira cada variable por separado y se pierde las interacciones, mientras que el filtro es barato y las tiene en cuenta
  - Por un wrapper, que es más barato; se escapan las interacciones.
  - Por un filtro, y no se escapa nada.
  - El filtro es más barato y detecta interacciones.
- correctas:
  - El wrapper pediría miles de ajustes de un minuto y el filtro ninguno. Pierdo interacciones.
  - por costo, el filtro es rapido. se escapan cosas tipo xor
  - Un solo paso de forward son 20 000 minutos; el filtro calcula un estadístico por columna. Como mira de a una, no ve las que sirven en combinación.
  - No hay que entrenar el modelo, así que escala. Pero puede tirar variables inútiles solas y útiles de a pares.
  - mucho menos computo; al ser univariado ignora efectos conjuntos
  - Se me pueden pasar atributos que dependen de otro para informar, pero el wrapper tardaría semanas.
  parciales:
  - texto: Porque el filtro es mucho más rápido.
    ideas: [1]
  incorrectas:
  - Porque el filtro es más preciso, no se escapa nada.
  - es mas barato, pero se escapan los atributos mas correlacionados con y
  - El wrapper no acepta atributos numéricos. Se escapan los outliers.
  - El filtro es mucho más caro. Se me pueden escapar los atributos que solo sirven juntos.
  - El filtro es mucho más barato. Se me pueden escapar los atributos que sirven solos, no los que sirven juntos.
- correctas:
  - Es más barato; pierde interacciones.
  - El filtro no requiere ajustar el modelo, mientras que un wrapper necesitaría miles de ajustes. Al ser univariado, puede omitir atributos útiles solo en combinación.
  - Porque mirar cada columna suelta lleva segundos y lo otro llevaría semanas. Se me pueden ir las que solas no dicen nada pero de a dos sí.
  - Solo el primer paso de un forward serían 20 000 minutos, unas dos semanas, y el filtro sale casi gratis. Lo malo es que mira de a uno y un XOR no lo ve. Después se puede correr un wrapper sobre los que queden.
  - No porque sea más preciso, sino por el costo. Se escapan los efectos conjuntos.
  - El filter es O(p) sin fits, mucho más rápido; pierde feature interactions tipo XOR.
  - xq es mucho mas rapdio, pero se t escapan las q sirven solo combinadas
  parciales:
  - texto: Se pueden escapar las interacciones entre atributos.
    ideas: [2]
  - texto: "Conviene por el costo: un wrapper ajusta el modelo para cada subconjunto que prueba, y a un minuto por ajuste con 20 000 candidatos se van semanas, mientras que el filtro calcula un estadístico por columna en segundos."
    ideas: [1]
  - texto: Porque es mucho más barato. Qué se escapa no me acuerdo.
    ideas: [1]
  incorrectas:
  - Conviene porque el filtro evalúa todas las combinaciones y garantiza el subconjunto óptimo; lo único que se escapa son los atributos muy correlacionados con la etiqueta.
  - Son demasiados atributos y hay que reducirlos de algún modo.
  - El wrapper es mucho más barato. Se me pueden escapar los atributos que solo sirven por separado.
  - El filtro es más barato, aunque pierde interacciones. Además, al puntuar de a uno detecta y elimina los atributos redundantes entre sí.
  - El filtro es más barato, porque ajusta el modelo una vez por subconjunto, y se escapan los que solo sirven juntos.
- correctas:
  - el wrapper tardaría muchísimo; con el filtro te perdés las interacciones
  - El filtro no entrena el modelo y es rápido, pero mira de a una variable y no ve combinaciones
  - Creo que por costo computacional, aunque puede descartar atributos útiles solo en conjunto
  - Un paso de forward son 20000 minutos y el filtro segundos; se escapa algo tipo XOR
  - El wrapper necesita miles de ajustes. El filtro es barato. Lo malo es que ignora efectos conjuntos.
  incorrectas:
  - El wrapper es más barato, pero se le escapan los atributos que solo sirven juntos
  - El filtro es más barato; se me escapan los atributos que sirven por separado
  - El filtro conviene porque es más preciso al ajustar el modelo con cada atributo, y se escapan las interacciones
