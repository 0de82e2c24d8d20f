respuesta:
  correctas:
    - es media armónica, manda el menor
    - Da 0,04.
    - 2*1*0,02/1,02 = 0,039
    - F1 se pega al valor más bajo.
    - la armonica castiga el desequilibrio
    - "No es el promedio común: da cerca de 0,04."
    - f1 ≈ 0.039 por la formula
    - F1 es la media armónica de precisión y recall, y queda dominada por la más chica.
    - haciendo 2pr/(p+r) te queda 0,04 sobre 1,02, casi cero
    - Solo es alto si las dos métricas lo son; un recall tan bajo lo hunde.
    - el promedio simple daria 0,51 pero f1 usa el armonico y da 4%
    - El producto del numerador es minúsculo, así que el resultado ronda el doble del recall.
    - el recall malisimo lo arrastra para abajo aunque la precision sea perfecta
    - F1 = 2/(1/1 + 1/0,02) = 2/51.
    - f1 penaliza mucho cuando una de las dos es muy baja
    - Una precisión perfecta no compensa, porque esa media pesa más al peor valor.
    - xq tira siempre hacia el minimo de los dos, aca 0,02
    - Nunca supera el doble de la menor de las dos, o sea 0,04.
    - la cuenta da aprox 0,04 que esta pegado a 0
    - "F1 no promedia de la manera habitual, sino con la media armónica: 2·1·0,02 dividido 1,02 da 0,039. Así no premia a un modelo que casi nunca se anima a marcar."
    - creo que si porque el f1 esta hecho para que no puedas zafar con una sola metrica buena, si una es casi cero el f1 tambien queda casi en cero
    - La media armónica es muy sensible a los valores pequeños. Con un recall de 0,02 el resultado es aproximadamente 0,04, y además seguiría bajo con cualquier precisión.
    - como en la formula se multiplican precision y recall y despues dividis por la suma que es casi 1, te queda mas o menos dos veces 0,02
    - Al promediar los inversos, el 50 que aporta el recall pesa muchísimo más que el 1 de la precisión, y el F1 termina cerca de cuatro centésimos.
    - es un promedio armonico y no aritmetico, por eso queda al lado del mas chico y no en el medio
  incorrectas:
    - texto: es el promedio, da 0,51
      error: tomaste F1 como un promedio común
    - texto: F1 es la media aritmética de precisión y recall, y el recall bajo la lleva cerca de cero.
      error: tomaste F1 como un promedio común
    - texto: Para calcular F1 se suman la precisión y el recall y se divide por dos; como uno de los valores es casi nulo, el promedio común queda muy por debajo de la mitad.
      error: tomaste F1 como un promedio común
    - es media armónica, manda el mayor
    - Da 0,4.
    - 2*1*0,02/1,02 = 0,39
    - F1 es la media geométrica de precisión y recall, y da 0,14.
    - haciendo (p+r)/2pr te queda casi cero
    - Solo es bajo si las dos métricas lo son.
    - la precision malisima lo arrastra para abajo aunque el recall sea perfecto
    - Es la media armónica y da 0,04, lo que indica un modelo muy bueno.
    - manda el mas bajo, xq f1 es exactamente el minimo de los dos
    - Da cerca de 0,04, porque el modelo tiene muchísimos falsos positivos.
    - media armonica entre accuracy y recall, queda casi en cero
    - F1 le da por definición mucho más peso al recall que a la precisión, de modo que si los valores estuvieran intercambiados el resultado sería cercano a uno.
    - creo que f1 es precision por recall nada mas, entonces 1 por 0,02 da 0,02
    - F1 es la diferencia entre las dos métricas.
    - precision 1 significa que sobreajusta y el f1 castiga el overfitting
    - F1 mide los verdaderos negativos, y acá no hay ninguno.
    - El modelo casi nunca marca positivo, pero cuando lo hace acierta.
    - f1 se usa cuando las clases estan desbalanceadas
    - Bajando el umbral se podría mejorar el recall, a cambio de perder algo de precisión.
    - F1 toma valores entre 0 y 1.
    - queda mucho mas cerca de 0 que de 0,5
    - hay que reemplazar en la formula de f1
    - Porque el modelo es malo.
    - f1 precision recall media formula
