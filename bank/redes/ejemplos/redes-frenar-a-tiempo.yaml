respuesta:
- correctas:
  - corta antes de que sobreajuste
  - Frena antes de memorizar el ruido.
  - para cuando validacion empeora, evitando overfitting
  - menos epocas, no llega a aprender ruido
  - Limita cuánto crecen los pesos, como L2.
  - la detiene antes del overfit
  - Se queda en el mínimo de validación, sin sobreajustar.
  - Detiene el entrenamiento cuando la validación deja de mejorar, antes de que la red ajuste el ruido.
  - solo corta las epocas antes de q empiece a memorizar el train
  - La red aprende primero el patrón general y después los detalles; al frenar, no llega a los detalles.
  - no le das tiempo a sobreajustar, la perdida y la arquitectura quedan igual
  - Restringe la capacidad efectiva limitando las iteraciones, de modo que los pesos no se alejan del inicio.
  - dejas de entrenar cuando sube la val loss, q es donde arranca el overfitting
  - "No penaliza ni poda: interrumpe el descenso antes de que se ajuste de más a la muestra."
  - creo q regulariza pq al entrenar menos queda un modelo mas simple con menos varianza
  - Conserva los pesos de la mejor época de validación y descarta las posteriores, en las que memoriza.
  - la frenas a tiempo, antes q se aprenda los datos de memoria
  - "Es una regularización implícita: acortar el entrenamiento impide que capture particularidades de los datos."
  - early stopping termina el training justo antes de q deje de generalizar
  - Se sigue el error de validación época a época y se corta cuando empieza a subir. Así la red no alcanza la etapa en que ajusta el ruido, sin modificar la función de pérdida ni la arquitectura.
  - los pesos arrancan chiquitos y van creciendo con las epocas, si cortas antes quedan chicos y la funcion mas suave, es parecido a weight decay pero sin sumar nada
  - Lo único que controla es la duración del entrenamiento. Como el sobreajuste casi siempre aparece en las últimas épocas, parar antes lo evita y además ahorra cómputo.
  - al principio aprende lo importante y despues se pone a copiar el ruido de los ejemplos, entonces la sacas del horno antes de q se queme y listo
  - "La cantidad de épocas actúa como un hiperparámetro de complejidad: con menos pasos de descenso la red no puede amoldarse a cada ejemplo y generaliza mejor."
  - vas mirando un conjunto aparte y cuando ahi ya no mejora suspendes todo, asi no se sobreentrena aunque la loss de train pudiera seguir bajando
  incorrectas:
  - texto: para cuando el error de entrenamiento deja de bajar
    error: frenaste mirando el conjunto equivocado
  - texto: Detiene el entrenamiento cuando el error de prueba deja de mejorar, antes de que la red ajuste el ruido.
    error: frenaste mirando el conjunto equivocado
  - texto: Se observa la pérdida de entrenamiento en cada época y se corta en cuanto empieza a subir, porque ese es el momento en que la red comienza a sobreajustar los datos.
    error: frenaste mirando el conjunto equivocado
  - texto: entrenar menos baja el sesgo
    error: invertiste el efecto de frenar antes
  - texto: Al frenar antes, la red queda con una función más compleja y flexible, lo que reduce el sesgo a cambio de más varianza; en eso consiste la regularización.
    error: invertiste el efecto de frenar antes
  - texto: corta antes de q la red empiece a subajustar
    error: invertiste el efecto de frenar antes
  - corta después de que sobreajuste del todo
  - Frena antes de aprender el patrón, y se queda con el ruido.
  - dejas de entrenar cuando baja la val loss
  - La red aprende primero el ruido y después el patrón general; al frenar, se evita el patrón.
  - Se queda en el máximo de la pérdida de validación.
  - Corta antes de memorizar, y para eso apaga neuronas al azar.
  - frena antes del overfitting sumandole a la perdida una penalizacion por epoca
  - Para antes de ajustar el ruido, y además logra el menor error de entrenamiento posible.
  - creo q evita el sobreajuste cortando, y cuanto antes cortes siempre es mejor
  - La parada temprana regulariza porque va reduciendo la tasa de aprendizaje en cada época, hasta que los pasos son tan chicos que la red cae justo en el mínimo global.
  - regulariza pq usa menos filas del dataset
  - Lo que quita son capas, no unidades.
  - pone en cero los pesos menos importantes al terminar
  - Frena la pasada hacia adelante antes de la última capa.
  - L2 agrega un término a la pérdida y dropout apaga unidades.
  - en ingles se llama early stopping y en las librerias viene como un callback al q le pasas un parametro de paciencia
  - Entrenar menos épocas ahorra tiempo de cómputo.
  - regulariza sin tocar la perdida ni las unidades
  - Porque para temprano.
  - aprende unas cosas en las primeras epocas y otras en las ultimas
  - epocas validacion regularizacion paciencia
  - corta cuando el error de entrenamiento sube.
  - evita el subajuste.
- correctas:
  - al limitar las epocas los pesos no llegan a crecer tanto, parecido a L2
  - Solo frena cuando la validación deja de mejorar, y así no le da tiempo de aprender el ruido.
  - Restringe la capacidad efectiva por la cantidad de pasos de entrenamiento.
  - te quedás con los pesos de la mejor época en validación, antes de que memorice.
  - "es regularizacion implicita: entrena menos y no se pega a train"
  incorrectas:
  - apaga neuronas al azar.
  - ahorra tiempo de cómputo
  - baja la tasa de aprendizaje.
  - no agrega terminos ni saca unidades
  - Corta el entrenamiento después de que la red memoriza el ruido.
  - Corta antes de que la red memorice el ruido, cuando la pérdida de entrenamiento llega a cero.
- correctas:
  - corta antes de sobreajustar.
  - Detiene el entrenamiento cuando el error de validación deja de bajar, lo que limita la capacidad efectiva.
  - la frenás antes de que tenga tiempo de aprenderse los ejemplos de memoria.
  - la red primero aprende lo general y después el ruido, y si cortás en el mejor punto de validación los pesos no llegan a crecer tanto. El efecto se parece al de L2.
  - "No hace falta penalizar: limitar las épocas ya evita que ajuste el ruido."
  - early stopping corta en el min de val loss, antes del overfitting.
  - frena antes d q memorise el ruido
  incorrectas:
  - La parada temprana apaga al azar una parte de las neuronas en cada época, así que regulariza sin tener que eliminarlas de la arquitectura.
  - Además ahorra tiempo de cómputo.
  - Corta la validación cuando el entrenamiento deja de mejorar.
  - Corta antes de que memorice el ruido. Así baja el sesgo y sube la varianza.
  - Corta el entrenamiento después de que la red memorice el ruido, cuando la validación deja de mejorar.
- correctas:
  - solo frena el entrenamiento antes de que sobreajuste
  - limita las épocas y los pesos no llegan a crecer tanto
  - corta cuando validación empeora y no le da tiempo a memorizar
  - Misma red y misma loss, pero parás en la época 20 y no aprende el ruido
  - Es regularización implícita. Te quedás con los pesos del mejor punto de validación.
  incorrectas:
  - Corta cuando la pérdida de entrenamiento deja de mejorar, antes de memorizar.
  - apaga unidades al azar durante el entrenamiento sin quitarlas.
  - corta antes de memorizar el ruido, así que baja el sesgo y sube la varianza.
