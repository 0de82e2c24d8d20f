respuesta:
- correctas:
  - el máximo es 0,5
  - Con dos clases va de 0 a 0,5.
  - tope 0.5, mitad y mitad
  - 2p(1−p) ≤ 1/2
  - nunca pasa de un medio
  - El techo es 1 − 1/2.
  - gini binario llega hasta 0.5
  - Con dos clases el Gini máximo es 0,5, cuando hay igual cantidad de cada una.
  - el peor caso es 50 y 50 y ahi da 1 - 0.25 - 0.25 = 0.5
  - La cota superior es 1 − 1/K, que con K = 2 vale 0,5.
  - como mucho vale 0,5 asi q 0,6 se pasa
  - La que llega a 1 es la entropía; Gini no supera 0,5 en el caso binario.
  - ni el nodo mas mezclado posible da mas de 1/2
  - Está acotado entre 0, nodo puro, y 0,5, nodo perfectamente balanceado.
  - creo que el limite es 0.5, para 0.6 necesitarias al menos tres clases
  - La suma de los cuadrados es al menos 0,5, así que uno menos eso no excede 0,5.
  - es una parabola con el pico en p=0.5 donde vale 0.5
  - Siempre queda en [0; 0,5]; además, si da más es señal de un error de cuenta.
  - 0,6 es mayor q el maximo posible que es 0,5
  - Con dos clases, Gini es 1 − p² − (1−p)² = 2p(1−p). Derivando, el máximo está en p = 1/2 y vale 0,5, de modo que 0,6 es inalcanzable.
  - lo mas impuro que puede estar un nodo es con la mitad de cada clase y eso te da 0,5, cualquier otra proporcion da menos asi que a 0,6 no llegas nunca
  - El índice crece a medida que las proporciones se emparejan y alcanza su valor más alto, un medio, cuando ambas clases son equiprobables. Por encima de eso no hay valores posibles.
  - si planteas 2p(1-p) = 0.6 no tiene solucion real, porque esa funcion a lo sumo vale 0.5, capaz el que le dio eso calculo la entropia
  - Por ejemplo, con 7 y 7 casos, que es la mayor mezcla posible, se obtiene 0,5; con 9 y 5 ya baja a 0,459. Ese 0,5 es el techo.
  - gini es la chance de errarle etiquetando al azar con las proporciones del nodo y con dos opciones eso es como maximo el 50%, no puede dar 60
  incorrectas:
  - texto: el máximo es 1
    error: confundiste Gini con entropía
  - Con dos clases va de 0 a 0,25.
  - minimo 0.5, mitad y mitad
  - 2p(1−p) ≥ 1/2
  - Con dos clases el Gini máximo es 0,5, cuando el nodo es puro.
  - texto: La que llega a 1 es Gini; la entropía no supera 0,5 en el caso binario.
    error: confundiste Gini con entropía
  - El máximo es 0,5, y eso vale para cualquier cantidad de clases.
  - texto: como mucho vale 0,5, igual que la entropia en bits
    error: confundiste Gini con entropía
  - No pasa de 0,5, que además es el mejor valor que puede tener un nodo.
  - el tope es 0.5 salvo que las clases esten muy desbalanceadas
  - texto: "El índice de Gini va de 0 a 1: vale 0 en un nodo puro y 1 cuando las dos clases están mitad y mitad, así que 0,6 corresponde a una mezcla intermedia."
    error: confundiste Gini con entropía
  - con dos clases el gini solo puede valer 0, 0,5 o 1 segun el nodo sea de una clase, mezclado o de la otra, no existen valores intermedios como 0,6
  - Gini es la suma de las proporciones al cuadrado, y con dos clases esa suma siempre da exactamente 0,5, sin importar cuántos casos haya de cada una en el nodo.
  - texto: mitad y mitad da 1
    error: confundiste Gini con entropía
  - Gini siempre es un número entero.
  - creo q el maximo con dos clases es 0,55
  - El Gini va de −0,5 a 0,5 según la clase que domine.
  - no puede xq tiene que ser siempre mayor que 1
  - texto: El techo es ln 2, porque se calcula con −Σ p log p.
    error: confundiste Gini con entropía
  - Un nodo puro tiene Gini cero.
  - el gini mide que tan mezcladas estan las clases en un nodo
  - Gini es el criterio que usa scikit-learn por defecto para elegir los cortes, y suele dar árboles muy parecidos a los que se obtienen con la entropía.
  - no puede valer 0,6
  - Con dos clases ese valor de Gini no es posible en ningún nodo.
  - hay que calcularlo para el nodo mas mezclado que se te ocurra
  - me parece un numero raro para un gini, no me cierra
  - gini clases proporcion impureza maximo
  - el máximo de Gini es 1.
  - Gini mide impureza.
  - el máximo es 0,5 y se da el máximo con un nodo puro.
  - el tope es 0,5 y se da cuando el nodo es puro
- correctas:
  - como mucho vale 0,5.
  - 2p(1-p) tiene su maximo en p=1/2 y da 0.5
  - "El peor caso es 50/50: 1 − 0,25 − 0,25 = 0,5."
  - El techo es 1 − 1/K, que con K = 2 es un medio. Para 0,6 necesitás tres clases.
  - en binario va de 0 (puro) a 0,5 (mezcla total).
  - p2 + (1-p)2 nunca baja de 1/2, entonces 1 menos eso no pasa de 1/2
  incorrectas:
  - el Gini solo puede valer 0 o 1.
  - el máximo con dos clases es 0,25 según 1 − Σp2
  - 0,6 sería un nodo muy impuro y el árbol lo partiría.
  - ese valor no es posible
  - El máximo es 0,5, y se alcanza cuando el nodo es puro.
  - El mínimo es 0,5, con las clases mitad y mitad.
- correctas:
  - Con dos clases el Gini va de 0 a 0,5, valor que toma cuando están igualmente representadas.
  - lo más mezclado posible es mitad y mitad y ahí da un medio.
  - el peor caso es 50 y 50, que da 1 − 0,25 − 0,25 = 0,5, y de ahí solo baja. Con tres clases sí podría, porque el techo pasa a ser dos tercios.
  - "No llega a 1 como la entropía: su tope con dos clases es 0,5."
  - G = 2p(1−p) ≤ 1/2.
  - como mucho da 0.5 cuando esta mitad y mitda
  incorrectas:
  - con dos clases el índice solo puede valer 0 si el nodo es puro o 1 si está mezclado, sin valores intermedios.
  - el Gini mide la impureza del nodo.
  - El mínimo es 0,5, y se alcanza con las clases mitad y mitad.
  - El máximo es 0,5, con mitad y mitad. Ese techo es el mismo para cualquier cantidad de clases.
  - El máximo es 0,5, que corresponde a un nodo puro, y de ahí no pasa.
- correctas:
  - con dos clases el gini llega como mucho a 0,5
  - va de 0 cuando es puro a 0.5 cuando está 50 y 50
  - creo que el tope en binario es un medio
  - en el peor caso da 1 - 0,25 - 0,25 = 0,5
  - La fórmula queda 2p(1-p). Eso nunca supera 0,5.
  incorrectas:
  - el máximo es 0,5, así que con tres clases tampoco puede dar 0,6
  - 0,5 es el mínimo, con las clases mitad y mitad
