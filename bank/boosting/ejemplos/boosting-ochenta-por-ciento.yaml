respuesta:
- correctas:
  - mismo voto con signo negativo
  - Invertido tiene error 0,2.
  - α = −1,39 y +1,39
  - lo das vuelta y acierta el 80%
  - ln(1/4) = −ln 4
  - igual modulo, signo opuesto
  - Vota al revés con igual magnitud.
  - Recibe un voto negativo del mismo valor absoluto, lo que equivale a invertir sus predicciones.
  - si erra el 80% le haces caso al reves y te queda uno q erra el 20%
  - "ln(0,2/0,8) = −1,386 y ln(0,8/0,2) = 1,386: misma fuerza, sentido contrario."
  - el alfa le da negativo pero igual de grande, se usa lo opuesto de lo q dice
  - Con dos clases, negar la salida de un clasificador de error 0,8 produce uno de error 0,2.
  - la formula es antisimetrica alrededor de 0.5, solo cambia el signo
  - "No se lo ignora: su α es el opuesto, así que suma igual pero para la otra clase."
  - los dos estan a 0,3 del azar, uno vota positivo y el otro negativo
  - "Equivocarse sistemáticamente informa tanto como acertar: basta tomar la clase contraria, y eso hace el signo del voto."
  - con el 1/2 da 0.69 y -0.69, pesan lo mismo en valor absoluto
  - Como α(1−e) = −α(e), el de 0,8 resta exactamente lo que el de 0,2 suma.
  - es un clasificador invertido, flipeas la prediccion y es igual de bueno
  - Al reemplazar en α = ln((1−e)/e) se obtiene −1,39 para 0,8 y 1,39 para 0,2. El signo negativo da vuelta su predicción, de modo que actúa como un miembro de error 0,2.
  - creo que si, es como un amigo que casi siempre le pifia en preguntas de si o no, haces lo contrario de lo que te dice y aciertas ocho de cada diez
  - Lo que importa es la distancia a 0,5. El miembro de error 0,8 entra con un coeficiente negativo de idéntico tamaño. Además, en la práctica scikit-learn lo descartaría, pero la fórmula dice eso.
  - el cociente te queda 0,25 en vez de 4 y el logaritmo de eso es el mismo numero pero con menos adelante, asi que empuja igual de fuerte para el otro lado
  - Como sólo hay dos etiquetas posibles, cada vez que se equivoca la respuesta correcta es la otra. El ensamble le cambia el signo a lo que predice y lo aprovecha con la misma intensidad.
  - tiene peso negativo, o sea cuando dice +1 cuenta como -1, y dado vuelta es lo mismo que tener el de 0.2, por eso la influencia es la misma
  incorrectas:
  - texto: se invierten los pesos de las filas
    error: invertiste lo que no era
  - texto: Lo que hace AdaBoost es dar vuelta las etiquetas verdaderas del conjunto de entrenamiento para que coincidan con lo que predijo ese miembro, y así pasa a influir lo mismo que el otro.
    error: invertiste lo que no era
  - texto: se invierte el orden de los miembros y el malo pasa a votar primero
    error: invertiste lo que no era
  - texto: todos los miembros votan igual
    error: creíste que el error no importa
  - texto: "En AdaBoost el voto final es por mayoría simple, así que el error de cada miembro no interviene: uno de 0,8 y uno de 0,2 cuentan exactamente un voto cada uno."
    error: creíste que el error no importa
  - texto: el alfa no depende del error sino de la ronda en la q entra
    error: creíste que el error no importa
  - mismo voto con el mismo signo
  - Invertido tiene error 0,5.
  - α = +1,39 con 0,8 y −1,39 con 0,2
  - Recibe un voto positivo del mismo valor, por lo que se le hace caso a sus predicciones tal cual.
  - el alfa le da negativo pero mucho mas chico, casi no se usa lo q dice
  - "ln(0,2/0,8) = −4 y ln(0,8/0,2) = 4: misma fuerza, sentido contrario."
  - Su voto es negativo e igual de grande, así que siempre empeora al ensamble tanto como el otro lo mejora.
  - lo das vuelta y queda con 0,2, y eso vale igual con cualquier cantidad de clases
  - Mismo módulo y signo opuesto; además, el que más influye de todos es el de error 0,5.
  - creo que el voto sale negativo y como no puede haber votos negativos se le toma el valor absoluto y se suma su prediccion sin darla vuelta, por eso pesan igual
  - los dos tienen voto cero
  - El voto es e·(1−e), que da 0,16 en los dos casos.
  - Al renormalizar, todos los votos quedan iguales a 1/B, sin importar cuánto valían antes.
  - el de 0,8 influye xq adaboost le da mas voto a los miembros que mas se equivocan
  - Un aprendiz débil tiene que tener error menor que 0,5.
  - el error ponderado es la suma de los pesos de las filas mal clasificadas
  - Después de cada ronda se aumenta el peso de las filas erradas y se renormaliza para que el total sea uno.
  - segun la formula influyen con la misma fuerza
  - Hay que pensar qué harías con alguien que erra ocho de cada diez.
  - es una propiedad matematica de adaboost
  - voto, signo, formula, clases
  - todos votan igual.
  - su voto es cero.
  - cualquier clasificador es débil.
- correctas:
  - "ln(0,25) = −ln 4: mismo módulo, signo opuesto."
  - vota al reves con la misma fuerza
  - Uno que falla el 80 % dado vuelta acierta el 80 %, y el α negativo hace justo eso.
  - Los votos son −1,39 y +1,39.
  - "la fórmula es antisimétrica alrededor de 0,5: se le hace caso a lo contrario de lo que dice."
  - le toca peso negativo de igual valor absoluto
  incorrectas:
  - en AdaBoost todos los miembros votan igual.
  - los pesos se normalizan al final.
  - influyen con la misma fuerza
  - La fórmula le da un voto positivo del mismo tamaño que al de error 0,2.
  - "Al invertir sus predicciones queda con error 0,5: la fórmula le da un voto negativo del mismo tamaño."
- correctas:
  - igual magnitud, signo opuesto.
  - Su α es el opuesto del de error 0,2, así que vota al revés con la misma fuerza.
  - al que le erra ocho de cada diez le hacés caso al revés y acierta ocho de cada diez.
  - la fórmula es simétrica y le da un voto negativo igual de grande, que equivale a darlo vuelta. El que no aporta nada es el de error 0,5, que tiene voto cero.
  - "No se lo ignora por malo: se invierte su predicción y pesa lo mismo."
  - α = ln(0.2/0.8) = −ln 4 contra +ln 4, mismo |α|.
  - le da el mismo voto pero negatibo
  incorrectas:
  - en AdaBoost todos los miembros votan con el mismo peso; el error solo se usa para actualizar los pesos de las filas.
  - el voto se calcula a partir del error ponderado.
  - Al de error 0,2 la fórmula le da un voto negativo, y al de 0,8 uno positivo del mismo tamaño.
  - Recibe un voto negativo del mismo tamaño. El voto más fuerte lo tiene el de error 0,5.
  - Invertido queda con error 0,2, y la fórmula le da un voto positivo del mismo tamaño.
- correctas:
  - el alfa tiene el mismo módulo pero signo negativo
  - errar 80% es acertar 80% si das vuelta la respuesta
  - creo que pesa igual pero vota al revés
  - ln(0,2/0,8) = -ln 4 y el otro da ln 4
  - Los dos están igual de lejos de 0,5. Al malo se le invierte la predicción.
  incorrectas:
  - en AdaBoost todos los miembros votan con el mismo peso
  - La fórmula les da a los dos el mismo voto positivo
  - tienen el mismo tamaño, pero el de 0,2 recibe voto negativo y el de 0,8 positivo
  - el voto es simétrico con signo opuesto, así que el que más influye es el de error 0,5
