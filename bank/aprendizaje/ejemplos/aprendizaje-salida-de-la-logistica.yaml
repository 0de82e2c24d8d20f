respuesta:
- correctas:
  - La sigmoide la acota entre 0 y 1.
  - pasa por una sigmoide
  - σ(z) siempre esta en (0,1)
  - 1/(1+e^-z) nunca supera 1
  - La función logística satura en 1.
  - la sigmoid aplasta todo a 0-1
  - Lo lineal es el logit; después va la sigmoide.
  - La combinación lineal pasa por la función sigmoide, que devuelve valores entre 0 y 1.
  - con un x extremo la sigmoidea se acerca a 1 pero nunca lo pasa
  - θᵀx puede ser cualquier real, pero la salida es σ(θᵀx), que está acotada.
  - el denominador 1+exp(-z) es siempre mayor q 1, asi q el cociente da menos de 1
  - Lo lineal es la frontera de decisión; la probabilidad sale de una curva en S con asíntotas en 0 y 1.
  - no devuelve wx+b directo, le aplica una funcion q lo comprime al intervalo 0 1
  - Es lineal en los log-odds, y al convertirlos en probabilidad quedan entre cero y uno.
  - creo q no xq la activacion sigmoide limita la salida
  - La imagen de la función logística es el intervalo abierto (0, 1).
  - eso pasaria en la regresion lineal, la logistica tiene la sigmoide al final q lo impide
  - El puntaje se transforma con e^z / (1 + e^z), que tiende a 1 cuando z crece.
  - la sigmoide mapea cualquier numero real a una proba valida
  - Aunque la parte lineal puede tomar valores enormes, el modelo le aplica la sigmoide, que tiende a 1 en más infinito y a 0 en menos infinito, sin salirse nunca de ese rango.
  - si el score te da 1000 la sigmoide te devuelve 0,99999 y si te da -1000 casi 0, por mas extremo que sea el x de ahi no sale
  - Se la llama lineal porque su frontera es un hiperplano, no porque su salida lo sea. La probabilidad se obtiene con la función logística, que además es creciente y acotada por 1.
  - entre la cuenta lineal y el resultado hay una funcion con forma de s que achata los valores grandes, entonces siempre te queda algo entre cero y uno
  - El modelo calcula p = 1 / (1 + exp(−θᵀx)); como la exponencial es positiva, p es mayor que cero y menor que uno para cualquier entrada.
  - justamente para eso se le pone la sigmoide arriba de la suma ponderada, para que se pueda leer como probabilidad y no se vaya de rango con outliers
  incorrectas:
  - texto: La sigmoide la acota entre −1 y 1.
    error: confundiste la sigmoide con otra función
  - texto: pasa por una relu
    error: confundiste la sigmoide con otra función
  - texto: La combinación lineal pasa por una tangente hiperbólica, que la deja entre 0 y 1.
    error: confundiste la sigmoide con otra función
  - texto: se le aplica un escalon q devuelve solo 0 o 1
    error: confundiste la sigmoide con otra función
  - texto: Cuando la combinación lineal supera 1, el modelo la recorta y devuelve exactamente 1, y cuando es negativa devuelve 0; en el medio la probabilidad crece en línea recta.
    error: confundiste la sigmoide con otra función
  - texto: le aplica un logaritmo y eso la deja entre 0 y 1
    error: confundiste la sigmoide con otra función
  - 1/(1-e^-z) nunca supera 1
  - La sigmoide no está acotada.
  - con un x extremo la sigmoidea se acerca a 1 y lo pasa apenas
  - θᵀx está acotado entre 0 y 1, pero σ(θᵀx) puede ser cualquier real.
  - Pasa por una sigmoide, por lo que la frontera de decisión es curva.
  - la sigmoide la limita por arriba, aunque si puede dar negativa
  - La sigmoide la acota, siempre que los atributos estén estandarizados.
  - pasa por la sigmoide que la deja entre cero y uno, y ademas con un x muy extremo la salida tiende a 0,5 porque el modelo no sabe que contestar
  - los datos se normalizan antes asi q no hay x extremos
  - La regularización mantiene chicos los coeficientes, de modo que el producto con x nunca llega a ser mayor que 1 y la salida puede interpretarse como una probabilidad.
  - creo que es la entropia cruzada la que acota la salida
  - La logística devuelve la clase, nunca una probabilidad.
  - como en el entrenamiento las etiquetas son todas 0 o 1 el modelo aprende a no pasarse de esos valores, y la recta ajustada se queda siempre en ese rango
  - La logística se entrena con entropía cruzada.
  - la frontera de decision es un hiperplano
  - Para clasificar se compara la probabilidad estimada con un umbral, que suele ser 0,5 pero puede moverse según el costo de cada tipo de error.
  - no puede devolver mas de 1
  - Una probabilidad no puede ser mayor que 1.
  - tiene algo que lo arregla
  - lineal probabilidad logistica umbral extremo
  - La salida es θᵀx directamente, que siempre cae entre 0 y 1.
  - usa una ReLU.
  - la logística da 0 o 1.
- correctas:
  - la sigmoide lo acota entre 0 y 1
  - 1/(1+e^-z) tiene denominador mayor que 1, nunca se pasa.
  - lo lineal es el logit, la probabilidad satura en 1
  - por más grande que sea w·x+b después se lo aplasta con la función logística, así que a lo sumo te da 0,9999.
  - con x extremo la curva en S tiende a 1 o a 0 pero no los cruza
  - la salida es σ(z) ∈ (0,1).
  incorrectas:
  - la logística solo devuelve 0 o 1.
  - Si el resultado da mayor que 1 el modelo lo trunca en 1, y si da negativo lo deja en 0.
  - eso no puede pasar
  - La combinación lineal pasa por una sigmoide, que siempre da un valor entre -1 y 1.
  - pasa por una ReLU, que siempre da entre 0 y 1
- correctas:
  - la sigmoide la acota.
  - Se aplica la función logística al puntaje lineal, y su imagen es el intervalo (0, 1).
  - al final el número pasa por una curva en forma de S que lo aplasta entre 0 y 1.
  - el puntaje sí puede irse a cualquier valor, pero después va a la sigmoide y con un x enorme a lo sumo se pega a 1 sin pasarlo. Se le dice lineal porque la frontera es un hiperplano.
  - Lo lineal no es la probabilidad sino el logit; la sigmoide lo lleva a (0, 1).
  - p = 1/(1+e^(−z)) < 1 para todo z.
  - la sigmiode satura en 1 nunca se pasa
  incorrectas:
  - La regresión logística estandariza internamente los atributos y descarta los valores extremos, de manera que nunca le llega un x lo bastante grande como para pasarse de 1.
  - La regresión logística se usa para clasificar, a pesar del nombre.
  - La combinación lineal siempre da un valor entre 0 y 1.
  - Pasa por una sigmoide, que da entre 0 y 1. Por eso la frontera de decisión es curva.
- correctas:
  - la sigmoide acota la salida entre 0 y 1
  - lo lineal es el logit, después se aplasta con la función logística y nunca supera 1
  - la curva en S satura en 1
  - Aunque z valga mil, 1/(1+e^-z) da 0,999... y no se pasa
  - El puntaje puede ser enorme. Pero se le aplica sigmoide y queda en (0,1).
  incorrectas:
  - los datos se estandarizan antes y no hay x extremos
  - La combinación lineal pasa por una sigmoide, que siempre da entre -1 y 1.
  - la sigmoide da entre 0 y 1, por eso la frontera de decisión deja de ser lineal.
  - la entropía cruzada recorta la salida para que quede siempre entre 0 y 1.
