respuesta:
  correctas:
    - menos parámetros libres, menos sobreajuste
    - Con pocos datos, entrenar mucho sobreajusta.
    - asi evitas el overfitting
    - Congelar regulariza.
    - pocas fotos no alcanzan para ajustar tantos pesos
    - menos pesos entrenables, menos varianza
    - si no memoriza las pocas imagenes
    - Al congelar más capas quedan menos parámetros por entrenar, y con pocos datos eso reduce el sobreajuste.
    - con pocas imagenes si entrenas toda la red overfittea, mejor tocar solo la cabeza
    - Un conjunto chico no permite estimar bien millones de pesos; conviene dejar fijos los ya aprendidos.
    - cuantas mas capas liberas mas capacidad tiene para aprenderse de memoria tus fotos
    - Fijar capas limita la flexibilidad del modelo y lo ajusta a la cantidad de datos disponible.
    - menos cosas q aprender necesitan menos ejemplos
    - Las capas congeladas se siguen usando, pero no se entrenan, y baja el riesgo de ajustar ruido.
    - creo q pq con poca data el fine tuning completo sobreajusta y arruina los filtros buenos
    - Se reducen los grados de libertad, de manera que la red generaliza mejor con una muestra pequeña.
    - muchos parametros y pocos ejemplos es overfit seguro, freezando achicas el problema
    - "Es una forma de regularización: con más imágenes se pueden descongelar más capas sin sobreajustar."
    - no tenes info suficiente para reentrenar tanto, solo da para unos pocos pesos del final
    - Cada capa que se libera agrega parámetros que hay que aprender con las imágenes propias. Si son pocas, la red las memoriza; congelando, se entrena solo una parte chica y se aprovecha lo preentrenado.
    - si tenes 200 fotos y millones de pesos sueltos se las aprende todas de memoria y despues no generaliza, en cambio si congelas casi todo quedan poquitos para ajustar
    - La cantidad de parámetros entrenables casi siempre debe acompañar a la de datos. Congelar baja la varianza y además conserva rasgos generales aprendidos con un conjunto mucho mayor.
    - las primeras capas ya vienen bien entrenadas y con tan pocos ejemplos lo unico q lograrias moviendolas es q se peguen demasiado a tu muestra, por eso se dejan quietas
    - Con escasos ejemplos, el mayor peligro es el sobreajuste, y mantener fijos más pesos hace que el modelo que realmente se entrena sea más simple.
    - es como entrenar un modelo chiquito arriba de features ya hechas, y un modelo chiquito se banca tener pocos datos sin overfittear
  incorrectas:
    - texto: congelar elimina capas y la red queda mas chica
      error: entendiste al revés qué es congelar
    - texto: Las capas congeladas dejan de participar en la predicción, de modo que la imagen pasa por una red más corta y sencilla, adecuada para un conjunto de datos pequeño.
      error: entendiste al revés qué es congelar
    - texto: Congelar es entrenar más esas capas, y con pocos datos hace falta.
      error: entendiste al revés qué es congelar
    - texto: al congelar los pesos se ponen en cero y no sobreajusta
      error: entendiste al revés qué es congelar
    - más parámetros libres, menos sobreajuste
    - Con pocos datos, entrenar mucho subajusta.
    - asi evitas el underfitting
    - Al congelar más capas quedan más parámetros por entrenar, y con pocos datos eso reduce el sobreajuste.
    - menos pesos entrenables, mas varianza
    - cuantas mas capas congelas mas capacidad tiene para aprender tus fotos
    - Evita el sobreajuste, y las que se congelan son siempre las últimas.
    - menos parametros, menos overfitting, ademas las congeladas se reinician al azar
    - Reduce el sobreajuste porque congelar apaga neuronas al azar en cada paso.
    - creo q regulariza, y lo mejor es congelar hasta la cabeza nueva sin entrenarla
    - Congelar capas genera ejemplos adicionales a partir del conjunto original con el que se preentrenó la red, y así se compensa la falta de imágenes propias.
    - hace falta una imagen por cada capa q entrenas
    - Con pocas imágenes el gradiente no se puede calcular.
    - es solo para q entre en la memoria de la gpu
    - "Cuantas menos imágenes hay, más lento es cada paso del entrenamiento, y por eso se congelan capas: el único objetivo es que termine en un tiempo razonable."
    - congelar baja el sesgo
    - Las primeras capas detectan bordes y texturas.
    - para adaptar una red preentrenada se cambia la ultima capa por una con tantas salidas como clases tenga tu problema
    - Con pocas imágenes también sirve el aumento de datos.
    - con menos imagenes conviene congelar mas
    - Hay que pensar qué le pasa a un modelo con millones de pesos y 200 ejemplos.
    - asi anda mejor
    - transfer capas congelar datos
