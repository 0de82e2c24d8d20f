respuesta:
- correctas:
  - Es aproximado, solo queda cerca.
  - da un vector cercano a reina
  - reina es el vecino mas cercano, no el mismo vector
  - rey − hombre + mujer ≈ reina
  - parecido pero no identico
  - Nada en el entrenamiento impone esa igualdad.
  - la analogia se cumple aproximadamente
  - El resultado cae cerca de «reina», y se la encuentra buscando el mayor coseno.
  - no da exacto, da un punto por la zona y agarras la palabra mas proxima
  - Las analogías emergen como desplazamientos más o menos paralelos, no como igualdades.
  - el modelo solo aprende a predecir contexto, q la cuenta de algo similar es un efecto secundario
  - La similitud con reina suele ser alta, pero menor que 1.
  - te queda al lado de reina, siempre con un poco de error
  - No es una regla programada sino una regularidad estadística, que vale de forma aproximada.
  - creo q apunta casi para el mismo lado q reina pero no coincide
  - El vector obtenido no es el de ninguna palabra; reina es apenas una de las más próximas.
  - se acerca bastante nomas, los vectores son aprendidos y tienen ruido
  - La diferencia entre rey y hombre se parece a la de reina y mujer, sin ser igual.
  - es una aproximacion, y ademas muchas analogias ni salen
  - La cuenta da un vector que suele quedar en las inmediaciones de «reina», pero no coincide con él. La respuesta se obtiene buscando el vecino más cercano, sin contar las tres palabras usadas.
  - seria mucha casualidad que den iguales las 300 coordenadas, lo que pasa es que cae cerquita y cuando buscas la palabra mas parecida te aparece reina
  - La función de pérdida no contiene ninguna analogía, así que nada obliga a que se cumpla con exactitud; la dirección del género aparece solo de manera aproximada.
  - el ejemplo famoso funciona mas o menos, restas y sumas y llegas a algo semejante a reina, pero queda una distancia chica entre los dos vectores
  - Aun con un buen entrenamiento, las relaciones semánticas se reflejan como tendencias geométricas. Hay un residuo, por lo que corresponde hablar de cercanía y no de igualdad.
  - lo que esta mal es el exactamente, en la practica te da algo muy similar a reina, con coseno alto, y con eso alcanza para decir que capto la relacion
  - da cerca, no igual
  - Solo se aproxima a reina.
  incorrectas:
  - texto: Los vectores de palabras no se pueden sumar ni restar.
    error: creíste que las analogías se programan o no existen
  - texto: la cuenta da cualquier cosa, las analogias son un mito
    error: creíste que las analogías se programan o no existen
  - texto: Solo da reina si esa analogía se programó en el entrenamiento.
    error: creíste que las analogías se programan o no existen
  - texto: Las analogías se cargan como restricciones al construir el embedding, de manera que la cuenta es exacta únicamente para las relaciones que los diseñadores incluyeron en la lista.
    error: creíste que las analogías se programan o no existen
  - Es exacto, no solo queda cerca.
  - da un vector lejano a reina
  - rey − hombre + mujer ≈ príncipe
  - La similitud con reina suele ser cero.
  - el entrenamiento impone esa igualdad
  - da el vector opuesto a reina
  - la cuenta correcta es rey + hombre - mujer
  - Queda cerca, pero con más datos da siempre exactamente igual.
  - es aproximado solo por el redondeo de la compu
  - Cae cerca de reina, porque la red se entrena resolviendo analogías.
  - da algo parecido a reina y no igual, y ademas eso pasa porque hay una coordenada que es exactamente el genero y la definieron a mano con poca precision
  - eso funciona con one hot, no con embeddings
  - El resultado no es el vector de reina porque falta normalizar; una vez que se divide por la norma, los dos coinciden exactamente en todas sus coordenadas.
  - creo que da exactamente el vector de mujer
  - no da reina porque el embedding tiene sesgo de genero y no conoce palabras en femenino, si le sacas el sesgo ahi si la igualdad es perfecta
  - Los embeddings capturan relaciones semánticas.
  - rey y reina aparecen en contextos parecidos
  - Los embeddings de palabras se entrenan prediciendo las vecinas en un corpus grande, y pueden reproducir los estereotipos presentes en esos textos.
  - no da el vector de reina
  - Esa cuenta no es así.
  - depende del embedding
  - analogia vector resta genero coseno
  - El resultado es un número, no un vector.
  - texto: seria mucha casualidad que de algo parecido a reina, restar palabras no tiene sentido y te cae en un punto al azar del espacio
    error: creíste que las analogías se programan o no existen
  - La función de pérdida contiene las analogías, así que con un buen entrenamiento se cumplen con exactitud y sin ningún residuo.
  - el ejemplo famoso esta al reves, restas y sumas y llegas justo al vector de hombre, que es lo que tienen en comun
  - La cuenta da un vector perpendicular al de reina, porque al restar hombre se pierde toda la información sobre la realeza.
  - texto: Los embeddings solo guardan qué tan parecidas son dos palabras; las direcciones nunca reflejan relaciones como el género, ni siquiera de forma aproximada.
    error: creíste que las analogías se programan o no existen
  - los vectores no se pueden restar.
  - las analogías se cargan a mano.
  - son palabras distintas.
  - Su vector está cerca del de palabras parecidas que sí vio, y lo aprendido se transfiere.
- correctas:
  - Reina suele ser la vecina más próxima al resultado, pero no coincide.
  - es ≈ y no =
  - la cuenta cae en un punto que no es ninguna palabra y después buscás por coseno la más parecida. Nada en el entrenamiento obliga a que sea exacto.
  - la analogia es aproximada
  - la dirección de género es más o menos constante, siempre queda una diferencia.
  incorrectas:
  - da princesa
  - La cuenta correcta es rey + hombre − mujer, y esa sí da reina.
  - eso pasa solo con one hot
  - "Es aproximado: el resultado queda lejos de «reina» y cerca de «hombre»."
  - solo queda cerca si está mal entrenado; con más datos es exacto
- correctas:
  - solo da cerca.
  - "La analogía es aproximada: «reina» es un vecino cercano del resultado, no el mismo vector."
  - caés por la zona pero no justo encima.
  - la cuenta da un punto que no es ninguna palabra y después buscás la más parecida, que suele ser reina. Encima se excluyen las tres de la consulta, porque si no muchas veces gana rey.
  - No es una igualdad, es una aproximación.
  - king − man + woman ≈ queen, no =.
  - es aprox nomas, qeda cerca
  incorrectas:
  - Los vectores de palabras no se pueden sumar ni restar porque son categorías, así que la cuenta da un punto al azar sin relación con reina.
  - Es el ejemplo famoso de word2vec.
  - El resultado solo queda cerca de «hombre».
  - Solo queda cerca de reina. Con suficiente entrenamiento la igualdad se vuelve exacta.
  - "Es aproximado: el resultado queda cerca de reina, o sea con coseno casi cero."
- correctas:
  - da un vector cercano, no exacto
  - es una aproximación, reina suele ser el vecino más próximo
  - la analogía se cumple más o menos
  - Te da un punto con coseno alto con reina, tipo 0,7, pero no 1
  - Los vectores se aprenden de datos. La cuenta cae por la zona de reina y no justo encima.
  incorrectas:
  - los embeddings no se pueden sumar ni restar
  - El resultado da exactamente el vector de «mujer».
  - es aproximado, así que el embedding no captura ninguna relación de género.
  - la cuenta exacta es rey + hombre − mujer.
