respuesta:
- correctas:
  - el ruido queda en las ultimas componentes
  - Lo descartado es sobre todo ruido.
  - al truncar filtras ruido y queda la señal
  - Señal en las primeras, ruido en el resto.
  - tiras las de poca varianza, q son ruido
  - "Denoising: se van las direcciones ruidosas."
  - las componentes chicas son mayormente ruido
  - La señal se concentra en las primeras componentes y al descartar las demás se elimina principalmente ruido.
  - el ruido se reparte en todas las direcciones, si me quedo con pocas saco la mayor parte
  - Las últimas componentes capturan fluctuaciones aleatorias, que no entran en la reconstrucción.
  - funciona como filtro xq conserva la estructura y deja afuera las variaciones chicas del ruido
  - Si la señal tiene rango bajo, proyectar la mantiene y quita el ruido de las otras dimensiones.
  - lo q perdes al reconstruir es mas que nada error de medicion
  - Las direcciones de mayor varianza llevan el patrón real; las de menor, las perturbaciones.
  - las primeras agarran lo importante y la basura se va con las q cortas
  - No se pierde tanto señal como ruido, porque este domina en los autovalores pequeños.
  - el ruido tiene poca varianza y cae en las pc q no uso, entonces se limpia
  - Lo común a los sensores queda en pocas componentes, y el ruido independiente se desecha con las restantes.
  - "pca suaviza: las componentes eliminadas casi no tenian señal, solo ruido"
  - Cuando la señal ocupa pocas direcciones y el ruido se distribuye parejo, las primeras componentes retienen casi toda la señal y solo una fracción del ruido, por lo que la reconstrucción mejora.
  - creo que si porque las ultimas componentes son puro ruido casi, y al no usarlas para volver a armar la señal te queda mas limpia que la original
  - "No siempre, pero puede: si la señal es fuerte domina las primeras componentes, y lo que se omite al recortar es mayormente interferencia aleatoria."
  - ponele 100 sensores y una señal que vive en 2 direcciones, al quedarte con esas 2 te sacas de encima el ruido de las otras 98
  - La aproximación de rango bajo no puede reproducir el ruido, que está disperso en muchas componentes menores; además conserva la parte sistemática de los datos.
  - los datos medidos son señal mas ruido, la señal explica la mayoria de la varianza y el ruido queda relegado a la cola, que es lo que se descarta
  incorrectas:
  - texto: el ruido queda en las primeras componentes
    error: ubicaste el ruido en las primeras componentes
  - Lo descartado es sobre todo señal.
  - texto: El ruido se concentra en las primeras componentes y al descartar las demás queda la señal.
    error: ubicaste el ruido en las primeras componentes
  - texto: tiras las de mucha varianza, q son ruido
    error: ubicaste el ruido en las primeras componentes
  - texto: Las direcciones de menor varianza llevan el patrón real; las de mayor, las perturbaciones.
    error: ubicaste el ruido en las primeras componentes
  - la señal se reparte en todas las direcciones y el ruido en pocas, por eso se limpia
  - Las últimas componentes son ruido, así que la reconstrucción es siempre exactamente la señal limpia.
  - texto: el ruido queda en las ultimas porque pca lo reconoce comparando con la etiqueta
    error: creíste que PCA mira la etiqueta
  - Se descarta sobre todo ruido, y cuantas más componentes conservo, más ruido elimino.
  - la señal va a las primeras y el ruido a las ultimas, aunque el ruido sea mucho mas fuerte
  - texto: pca aprende de la señal limpia
    error: creíste que PCA mira la etiqueta
  - Porque centrar elimina el ruido.
  - texto: PCA se entrena con ejemplos etiquetados como señal y como ruido, aprende a distinguirlos y en la reconstrucción conserva solo las componentes que se parecen a la señal verdadera.
    error: creíste que PCA mira la etiqueta
  - texto: el ruido es lo que mas varia asi que pca lo junta todo en la primera componente, y al reconstruir con las primeras lo resta de los datos y queda limpio
    error: ubicaste el ruido en las primeras componentes
  - Al reconstruir, PCA detecta cuáles son los sensores defectuosos, borra esas columnas de la tabla y las reemplaza por el promedio de las que funcionan bien.
  - con las primeras componentes se recupera el 100% de los datos medidos sin perder nada
  - PCA elimina las filas que son outliers, y con ellas desaparece todo el ruido.
  - las componentes son ortogonales y eso hace que no tengan nada de ruido
  - Estandarizar le saca el ruido a cada sensor.
  - Las primeras componentes son las de mayor varianza.
  - para reconstruir se multiplican los scores por los loadings y se suma la media
  - PCA también sirve para comprimir y para visualizar los datos en dos dimensiones.
  - puede quedar mas cerca de la señal limpia que lo medido
  - Hay que pensar cómo se reparte cada ingrediente entre las componentes.
  - pca mejora los datos
  - ruido señal componentes sensores reconstruccion
  - La reconstrucción con las primeras componentes puede ser mejor que la medición.
  - el ruido se concentra en las primeras componentes.
  - la señal está en las últimas.
  - PCA centra los datos.
  - Ese plano conserva la máxima varianza, y el error de reconstrucción es la varianza que se pierde.
  - PCA no mira la etiqueta, y lo que predice puede estar en una componente de poca varianza.
- correctas:
  - las últimas componentes son casi todo ruido y las tirás.
  - el ruido se reparte en todas las direcciones y la señal en pocas, al truncar limpias
  - Si la señal es de bajo rango, proyectar la conserva y elimina el ruido que cae fuera de ese subespacio.
  - "Funciona como filtro: me quedo con la estructura de mucha varianza y pierdo las fluctuaciones chicas al azar."
  - lo descartado tiene más ruido que señal.
  - "denoising: la info real esta en las primeras"
  incorrectas:
  - PCA reconstruye sin perder nada.
  - PCA aprende la señal limpia con las etiquetas
  - centrar los datos elimina el ruido.
  - queda mas cerca de la limpia
  - El ruido se concentra en las primeras componentes, y al descartar las últimas se va sobre todo ruido.
  - La señal se concentra en las primeras componentes, y al descartar las últimas se va siempre todo el ruido.
- correctas:
  - descartás sobre todo ruido.
  - La señal ocupa pocas direcciones de alta varianza y el ruido se reparte en todas, así que truncar lo reduce.
  - lo importante queda en las primeras y lo que tirás es casi todo basura de la medición.
  - si la señal vive en pocas dimensiones, las últimas componentes son casi puro ruido y al sacarlas limpiás. Si te quedás con demasiado pocas empezás a perder señal.
  - "Perder varianza no siempre es malo: la de las últimas componentes es mayormente ruido."
  - "denoising: la señal es low-rank y el noise queda en las PCs descartadas."
  - las ultimas comp son ruido y las tiras
  incorrectas:
  - PCA compara cada medición con la señal limpia durante el entrenamiento y aprende a corregir la diferencia, por eso recupera la original exacta.
  - PCA sirve para reducir la dimensión.
  - El ruido se concentra en las primeras componentes, y al descartar las últimas se va sobre todo señal.
  - Al descartar las últimas se va sobre todo ruido. Usando todas las componentes se limpia todavía más.
  - La señal se concentra en las primeras componentes, las de menor varianza, y al descartar las últimas se va ruido.
- correctas:
  - el ruido queda mayormente en las componentes que tirás
  - las primeras guardan la estructura y las de poca varianza son ruido
  - funciona como filtro porque descarta direcciones con casi puro ruido
  - Si la señal vive en 3 direcciones y el ruido en 100, quedándote con 3 sacás casi todo el ruido
  - La señal está concentrada y el ruido repartido. Al truncar perdés poco de una y mucho del otro.
  incorrectas:
  - PCA reduce la dimensión
  - El ruido se concentra en las primeras componentes y la señal en las últimas.
  - las últimas son ruido, así que reconstruir con todas las componentes limpia todavía más.
  - PCA compara con la señal limpia y elige las componentes que más se le parecen.
