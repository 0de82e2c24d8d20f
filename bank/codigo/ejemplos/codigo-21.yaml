diagnostico:
- correctas:
  - compara cosenos de espacios distintos
  - los cosenos no son comparables entre embeddings
  - elige por similitud absoluta, ignora el resto
  - Mira solo las parejas, sin línea de base.
  - cada embedding tiene su propia escala de coseno
  - no compara parejas contra no parejas
  - Elige el embedding por el coseno medio de las parejas, un número que no se puede comparar entre espacios.
  - se queda con el de mayor similitud sin ver que el resto tambien da altisimo
  - La nota usa solo la diagonal y no tiene en cuenta cuánto se parecen los pares no relacionados.
  - no es la norma, el error es comparar el coseno de E1 con el de E2 como si midieran lo mismo
  - Un coseno solo tiene sentido frente a otros del mismo espacio, y acá los cruza entre dos modelos.
  - "el criterio esta mal: notas = parejas, deberia ser la diferencia con el resto"
  - Toma el valor crudo de la similitud como calidad, en vez de medir si la pareja se distingue de las demás.
  - compara similaridades de dos representaciones diferentes q no estan calibradas igual
  - Decide por cercanía promedio de los sinónimos, sin contrastarla con la de palabras al azar.
  - usa el coseno pelado para rankear embeddings y eso no mide si discriminan
  - "El cálculo del coseno está bien, lo que falla es la comparación: un valor alto en un espacio no significa lo mismo que en otro, porque cada uno tiene un nivel de fondo distinto."
  - calcula el resto y hasta lo imprime pero despues no lo usa para nada, elige E2 nada mas porque las parejas le dan mas alto que en E1
  - Creo que el error es poner a competir los dos embeddings por la magnitud de sus similitudes. Lo que importa para buscar es el orden dentro de cada espacio, no el valor absoluto.
  - agarra el maximo de las notas y la nota es solo que tan cerca quedan los pares, pero son dos espacios vectoriales distintos y esos numeros no se pueden poner uno al lado del otro
  - compara similitudes crudas entre modelos
  - nota sin contraste con el resto
  - Cada espacio tiene su propia escala, así que los cosenos de modelos distintos no se comparan.
  incorrectas:
  - texto: no normaliza los vectores
    error: culpaste a la norma de los vectores
  - texto: Los vectores de E2 tienen una norma mucho mayor, y como el coseno crece con la longitud, sale inflado.
    error: culpaste a la norma de los vectores
  - texto: falta dividir por el modulo antes de calcular el coseno
    error: culpaste a la norma de los vectores
  - está bien
  - no hay error, E2 tiene mayor similitud
  - compara cosenos del mismo espacio
  - elige por el resto, ignora las parejas
  - Se queda con el de menor similitud entre parejas cuando debería tomar el mayor.
  - La nota usa toda la matriz y no tiene en cuenta la diagonal.
  - los cosenos son comparables entre embeddings, el problema es que hay pocos pares
  - Compara cosenos de espacios distintos, y además E1 y E2 tienen distinta cantidad de dimensiones.
  - mira solo las parejas sin ver el resto, que en E1 da casi igual que las parejas
  - Los cosenos no se pueden comparar porque el coseno no divide por las normas.
  - hay fuga, no separa train y test
  - Evalúa sobre los datos de entrenamiento y sobreajusta.
  - El error es usar similitud coseno para embeddings, cuando esa medida solo sirve para conjuntos. Con vectores densos siempre hay que usar la distancia euclídea o Jaccard.
  - confunde similitud con distancia, un coseno cerca de uno quiere decir que las palabras estan lejos, asi que al tomar el maximo se queda con el que mas las aleja
  - La diagonal de la matriz compara cada vector consigo mismo, de modo que no mide las parejas y siempre da un valor alto por construcción.
  - El coseno mide el ángulo entre dos vectores.
  - un embedding representa cada palabra con un vector denso
  - elige mal
  - coseno, espacio, vectores, similitud
  - El criterio es correcto, porque el coseno significa lo mismo en cualquier espacio y se puede comparar.
  - promedia las parejas cuando tendria que quedarse con el coseno maximo de cada embedding
  - Los dos embeddings se entrenaron con las mismas parejas que después se usan para evaluarlos.
  - le falta reducir la dimension con pca antes de calcular las similitudes entre los vectores
  - Falta normalizar los vectores.
  - Son pocas dimensiones.
  - Evalúa sobre entrenamiento.
  - Compara los modelos con folds distintos.
- correctas:
  - Elige por la similitud coseno absoluta, que no es comparable entre embeddings diferentes.
  - Solo mira qué tan parecidas salen las parejas, sin fijarse que en el segundo todo sale parecido con todo.
  - Se queda con el que tiene mayor coseno medio en las parejas y no lo compara con el resto, aunque lo calcula; cada espacio tiene su propia escala. En E2 pasa porque todos los vectores están corridos para el mismo lado.
  - "Más coseno no es mejor embedding: compara valores crudos de dos espacios con escalas distintas."
  - Usa la raw cosine similarity entre modelos, sin baseline de pares negativos.
  - compara el coseno de 2 espacios distitos sin mirar el resto
  incorrectas:
  - El error es que no normaliza los vectores antes de calcular el coseno, y como los de E2 son más largos, su coseno sale multiplicado por la norma.
  - Los datos son simulados y no son palabras reales.
  - Compara cosenos de un mismo espacio, que tienen la misma escala.
  - Compara cosenos de espacios con distinta escala. Además, las parejas no están en la diagonal de S.
  - Compara cosenos de dos espacios distintos, que no tienen la misma dimensión.
- correctas:
  - compara cosenos crudos entre espacios distintos
  - Elige por la similitud de las parejas sin mirar cuánto da el resto.
  - el coseno absoluto no es comparable de un embedding a otro
  - La nota debería ser el contraste entre parejas y no parejas; usa solo la diagonal.
  - Toma 0,94 como mejor que 0,63 sin línea de base, y cada espacio tiene su propia escala de similitud.
  - notas[nombre] = parejas ignora que en E2 todo se parece a todo
  - "El criterio está mal: coseno alto no implica que distinga sinónimos de palabras cualesquiera."
  incorrectas:
  - Hay fuga porque no separa train y test.
  - Está bien, E2 tiene mayor similitud.
  - no normaliza los vectores antes del coseno y la norma lo infla
  - Compara cosenos de dos espacios distintos, lo cual está bien porque el coseno siempre tiene la misma escala.
  - Compara distancias euclídeas de dos espacios distintos, cuando debería comparar cosenos.
- correctas:
  - elige por el coseno de las parejas sin compararlo con el resto
  - Los cosenos de embeddings distintos no son comparables directamente
  - creo que mira solo la similitud absoluta y no la diferencia con las no parejas
  - Se queda con el coseno más alto, pero en E2 cualquier par da igual de alto
  - La nota está mal definida. Cada espacio tiene su propio nivel de similitud y los compara en crudo.
  incorrectas:
  - está bien, elige el de mayor similitud
  - Compara cosenos sin normalizar los vectores, y gana el de mayor norma.
  - Calcula el coseno entre vectores de E1 y vectores de E2.
  - El error es usar coseno alto como parecido, cuando las parejas deberían tener coseno bajo.
impacto:
- correctas:
  - en E2 todo se parece; no vale
  - E2 no discrimina, elige el peor
  - todo da coseno alto en E2, conviene E1
  - "parejas y resto casi iguales: conclusión falsa"
  - E2 está colapsado, la elección es incorrecta
  - En E2 cualquier par tiene similitud alta, así que las parejas no se destacan. La conclusión no vale.
  - no vale xq en el elegido los vectores apuntan todos para el mismo lado
  - El coseno de E2 es alto también para lo que no tiene relación; el que mejor busca es E1.
  - E1 separa bien parejas del resto y E2 casi nada, asi que se queda con el equivocado
  - "La conclusión no se sostiene: en el segundo espacio todo está cerca de todo y no se distingue el sinónimo."
  - 0.94 contra 0.93 no es margen, en E2 todo es parecido. esta mal lo que concluye
  - Un corrimiento común infla todos los cosenos de E2, y gana el embedding que peor recupera las parejas.
  - el ganador da alto con cualquier cosa, va a traer vecinos errados, conclusion invalida
  - Los vectores de E2 viven en un cono angosto; estar cerca ahí no informa nada y la afirmación es errónea.
  - en e2 hasta palabras al azar parecen sinonimos, no es cierto que sea el mejor
  - "Para encontrar la pareja hace falta que quede más cerca que las demás. En E2 el resto tiene casi el mismo coseno, por lo que la búsqueda falla seguido. La conclusión no vale: E1 es mejor aunque su número sea más bajo."
  - lo que pasa es que el segundo embedding tiene todos los puntos amontonados en la misma direccion, entonces siempre da cerca de uno, y termina eligiendo justo el que menos sirve
  - Es verdad que deja las parejas más cerca, pero también deja cerca todo lo demás. De eso no se sigue que las vaya a encontrar mejor; más bien al revés.
  - creo que no sirve la conclusion, la brecha entre parejas y no parejas es minima en E2 porque todo da alto y en cambio en E1 es enorme
  - La similitud de fondo de E2 ya es altísima y la nota solo refleja eso. Se descarta el embedding bueno.
  - E2 da alto siempre, mala elección
  - no vale, E2 confunde todo con todo
  parciales:
  - texto: en E2 todo da coseno alto
    ideas: [1]
  - texto: Los vectores del segundo espacio apuntan casi todos en la misma dirección, sean pareja o no.
    ideas: [1]
  - texto: en el elegido el resto tiene practicamente la misma similitud que las parejas
    ideas: [1]
  - texto: la conclusion no vale
    ideas: [2]
  - texto: "Termina eligiendo el peor embedding: había que quedarse con E1."
    ideas: [2]
  - texto: es falso que E2 las vaya a encontrar mejor
    ideas: [2]
  incorrectas:
  - texto: en E1 todo se parece; no vale
    error: invertiste los embeddings
  - texto: E2 separa bien parejas del resto y E1 casi nada, así que la conclusión no se sostiene.
    error: invertiste los embeddings
  - la conclusión vale, E2 es mejor
  - en E2 todo da coseno bajo, elige el peor
  - En E2 cualquier par tiene similitud alta, así que las encuentra mejor. La conclusión vale.
  - todo da coseno alto en E2, conviene E2
  - En E2 todo se parece porque el coseno no normaliza por el largo de los vectores; no vale.
  - no vale, E2 no discrimina, y E1 tampoco distingue las parejas del resto
  - La conclusión es falsa porque en E2 los vectores son casi ortogonales entre sí.
  - el modelo memoriza el train y la estimacion es optimista
  - Un atributo de escala grande domina las distancias, no vale.
  - Como el coseno siempre está entre menos uno y uno, se puede comparar directamente entre modelos. El elegido deja los sinónimos casi pegados y por eso la conclusión es confiable.
  - no cambia nada porque los dos embeddings ordenan igual a los vecinos, uno tiene los numeros mas altos y el otro mas bajos pero van a encontrar las mismas parejas
  - La diagonal tiene el coseno de cada pareja.
  - el coseno no depende del largo de los vectores
  - influye en la eleccion del embedding
  - En E2 el resto queda muy lejos de las parejas, de modo que las va a encontrar sin problema.
  - no vale porque en el primer espacio todos los vectores apuntan para el mismo lado y el coseno no distingue
  - La conclusión no se sostiene, ya que con tan pocos pares la diferencia entre las dos notas es puro azar.
  - el elegido tiene todo alto, parejas y resto, y eso muestra que captura mejor el significado de las palabras
  - E2 encuentra mejor las parejas.
  - Los vectores de E2 son más largos y eso sube el coseno.
  - En E1 todo se parece a todo, E2 es mejor.
  - En E1 todos se parecen, la conclusión no vale.
  - En E2 todos se parecen y E2 es mejor que E1.
- correctas:
  - En E2 todo se parece; inválida.
  - "En E2 las parejas y los pares no relacionados tienen casi igual similitud, por lo que no discrimina. La conclusión es errónea: E1 es mejor."
  - En el que eligió todas las palabras salen parecidas, así que no distingue nada. Eligió mal.
  - Los vectores de E2 apuntan todos casi para el mismo lado y la pareja apenas se despega del resto, mientras que en E1 hay una brecha enorme; la conclusión no vale. Centrar los vectores cambiaría mucho esos cosenos.
  - "No las va a encontrar mejor: en E2 cualquier par da coseno alto, así que la conclusión es falsa."
  - E2 es anisotrópico, gap parejas − resto ≈ 0; la conclusión no vale.
  - en e2 todo da alto sea pareja o no, elije el peor
  parciales:
  - texto: En E2 todos los vectores comparten una componente grande y apuntan casi en la misma dirección, así que dos palabras cualesquiera tienen un coseno casi tan alto como el de una pareja.
    ideas: [1]
  - texto: "La conclusión no vale: eligió el peor."
    ideas: [2]
  - texto: En E2 todos los vectores se parecen; no sé qué pasa con la conclusión.
    ideas: [1]
  incorrectas:
  - "El coseno está siempre entre −1 y 1, así que se compara directamente entre modelos: E2 acerca mucho más los sinónimos y la conclusión es válida."
  - Se calcula una matriz de similitudes y se promedia la diagonal.
  - En E1 todos los vectores se parecen, así que no distingue a las parejas. Se elige el mejor embedding.
  - En E2 todo se parece y la conclusión no vale. Se debe a que el coseno crece con la norma de los vectores.
  - En E2 todos los vectores se parecen, es decir son ortogonales, y no distingue a las parejas. La conclusión no vale.
- correctas:
  - en E2 todo da alto, no discrimina; no vale
  - Los vectores de E2 apuntan casi todos en la misma dirección, así que un sinónimo no se destaca de otra palabra. E1 era el mejor, eligió mal.
  - parejas y resto dan casi lo mismo en e2, en e1 hay una brecha enorme. la conclusion esta al reves
  - Un corrimiento común infla todos los cosenos del segundo espacio. Para buscar importa el ranking, y la conclusión no se sostiene.
  - "E2 es anisotrópico: cualquier par es similar. No es el que mejor las va a encontrar."
  - Las parejas están cerca, sí, pero las que no son pareja también. Conclusión inválida.
  parciales:
  - texto: No vale, se queda con el peor.
    ideas: [2]
  - texto: En E2 cualquier par de palabras tiene coseno alto, sean sinónimos o no.
    ideas: [1]
  incorrectas:
  - El embedding memorizó las parejas de entrenamiento y la nota es optimista.
  - Más coseno es más parecido semántico, así que E2 es mejor y vale.
  - En E1 todos los vectores se parecen, así que un coseno alto no distingue a las parejas. La conclusión no vale.
  - En E2 todos los vectores se parecen, así que un coseno alto distingue bien a las parejas y se elige el mejor embedding.
- correctas:
  - en E2 todo da parecido con todo, no distingue sinónimos y la conclusión es incorrecta
  - Los vectores de E2 apuntan casi al mismo lado, eligió mal, E1 separa mejor
  - creo que E2 no discrimina parejas del resto, así que no vale
  - 0,94 contra 0,93 es nada, cualquier palabra parece sinónimo. El bueno era el otro
  - E2 tiene un corrimiento común que sube todos los cosenos. Las parejas no se destacan. Terminó eligiendo el peor.
  parciales:
  - texto: en E2 todos los vectores son parecidos entre sí
    ideas: [1]
  incorrectas:
  - En E1 todos los vectores se parecen y no distingue parejas. La conclusión no vale.
  - En E2 todos se parecen, así que encuentra más sinónimos y la conclusión vale.
  - E2 sobreajusta a las parejas de entrenamiento y no generaliza, por eso no vale.
correccion:
- correctas:
  - notas[nombre] = parejas - resto
  - comparar parejas contra el resto
  - medir aciertos del vecino más cercano
  - evaluar en la tarea de búsqueda
  - usar recall@k en cada embedding
  - (S.argmax(axis=1) == np.arange(len(S))).mean()
  - elegir por la brecha parejas-resto
  - Contar, en cada espacio, cuántas veces la pareja verdadera es la más similar, y elegir el de más aciertos.
  - restarle a la similitud de las parejas la de los pares al azar y quedarse con el mayor margen
  - "Usaría el ranking: en qué posición queda el sinónimo correcto dentro de cada embedding."
  - normalizar no cambia nada, hay q medir cual recupera mejor las parejas
  - Elegir el que más separa los pares relacionados de los no relacionados, que acá es E1.
  - como nota pondria el accuracy top 1 de la busqueda y no el coseno medio
  - Comparar los cosenos solo dentro de un mismo espacio, contra su propia línea de base.
  - calcular un auc de parejas vs no parejas para cada uno
  - Probar los dos buscando de verdad y ver cuál encuentra más duplicados.
  - En vez de guardar el coseno promedio, para cada fila busco el vecino más cercano del otro lado y me fijo si es su pareja. Esa tasa sí se puede comparar entre embeddings.
  - yo cambiaria el criterio por la diferencia entre la diagonal y lo de afuera de la diagonal, asi se ve cual discrimina, y con eso ya no gana E2
  - Hay que evaluarlos con una métrica del problema que se quiere resolver, por ejemplo la proporción de consultas cuya pareja aparece entre los primeros resultados. Además miraría algunos casos a mano.
  - "creo que alcanza con tener en cuenta el resto que ya calcula: gana el espacio donde las parejas sobresalen mas respecto de los otros pares"
  - notas[nombre] = np.mean(S.argmax(axis=1) == np.arange(len(S)))
  incorrectas:
  - texto: normalizar los vectores
    error: normalizaste los vectores
  - texto: Dividir cada vector por su norma antes del coseno, para que los dos espacios queden comparables.
    error: normalizaste los vectores
  - texto: izq, der = normalize(izq), normalize(der)
    error: normalizaste los vectores
  - no hace falta
  - notas[nombre] = parejas + resto
  - elegir por la menor brecha parejas-resto
  - notas[nombre] = resto - parejas
  - Contar cuántas veces la pareja es el vecino más lejano y elegir el de más casos.
  - Elegir el que más separa las parejas del resto, que acá es E2.
  - medir aciertos del vecino mas cercano pero al final decidir por el coseno medio mas alto
  - Comparar parejas contra el resto, buscando que los dos den lo más alto posible.
  - usar recall@k, o si no normalizar a norma uno que tambien lo arregla
  - usar validación cruzada
  - Separar train y test y meter el escalado en un pipeline.
  - usar producto punto en vez de coseno
  - Reemplazaría el promedio de la diagonal por la mediana, que es robusta a los valores atípicos, y seguiría eligiendo el embedding cuyas parejas tengan el coseno más alto.
  - yo pondria un umbral fijo de 0.8 igual para los dos embeddings y me quedo con el que tenga mas parejas por arriba de ese valor, asi es justo
  - Calcularía el coseno entre los vectores de E1 y los de E2 para la misma palabra, porque así se ve directamente cuál de los dos está más cerca.
  - En E2 todos los vectores se parecen entre sí.
  - el coseno va de -1 a 1
  - usar otra metrica
  - agregar mas pares y mas dimensiones a los embeddings
  - Usar distancia euclídea.
  - notas[nombre] = parejas
  - resto - parejas
- correctas:
  - Evaluar cada espacio con una métrica de recuperación, como la proporción de veces que el vecino más cercano es el sinónimo.
  - Contaría en cada uno cuántas veces la palabra más parecida es justo su pareja.
  - En vez del coseno solo usaría la diferencia entre parejas y resto, o mejor todavía el puesto en que aparece la pareja al ordenar, que no depende de la escala de cada espacio.
  - No elegir por el coseno crudo, sino por cuántas parejas encuentra cada uno.
  - notas[nombre] = (S.argmax(1) == np.arange(len(S))).mean(), top-1 accuracy
  - usar parejas - resto como nota d cada uno
  incorrectas:
  - Normalizaría todos los vectores a norma uno antes de calcular el coseno, con lo que los dos espacios quedan en la misma escala y ya se puede elegir el mayor.
  - Los compararía de una forma más justa.
  - Medir cuántas veces el vecino más lejano es la pareja.
  - Comparar las parejas con el resto en cada embedding. Gana el que tenga la menor diferencia.
  - Evaluar cada embedding en la tarea, o sea quedarse con el de mayor coseno medio entre parejas.
- correctas:
  - usar parejas - resto
  - notas[nombre] = (S.argmax(axis=1) == np.arange(len(S))).mean()
  - Medir recall@k o MRR de la búsqueda de sinónimos en cada espacio.
  - ver cuantas veces el sinonimo sale primero y elegir con eso
  - Compararía la brecha entre la similitud de los pares verdaderos y la de pares al azar.
  - Evaluar en la tarea real, con el ranking de vecinos, en lugar del coseno promedio.
  incorrectas:
  - Separar train y test con validación cruzada.
  - normalizar los vectores a norma 1
  - Medir cuántas veces el vecino más lejano es la pareja y elegir el que dé más.
  - Comparar las parejas con el resto y elegir el embedding con la menor diferencia.
- correctas:
  - medir si el vecino más cercano de cada palabra es su pareja
  - creo que elegiría por la brecha entre sinónimos y no sinónimos
  - Usar recall@k o ranking de la pareja correcta, así ganaría E1
  - Los evaluaría en la búsqueda real. Cuento cuántas veces sale primero el sinónimo y me quedo con el mejor.
  incorrectas:
  - aumentar la dimensión de los embeddings
  - Elegir el de mayor resto - parejas.
  - Normalizar los vectores a norma 1 y volver a comparar el coseno de las parejas.
  - Comparar parejas con el resto y elegir el embedding donde sean más parecidos.
