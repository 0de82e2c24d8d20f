lecciones:
- concepto: backpropagation
  pregunta: redes-op-bucle-de-entrenamiento
  alias: [backprop, retropropagación, propagación hacia atrás, regla de la cadena, backward pass, chain rule]
  dudas:
  - cómo aprende una red sus pesos
  - backpropagation es lo mismo que descenso por gradiente
  - quién actualiza los pesos
  - cómo calculo el gradiente de un peso a mano
  - por qué el gradiente queda predicción menos etiqueta
  - qué se hace en la pasada hacia atrás
  pantallas:
  - |
    # El problema
    El descenso por gradiente necesita saber, para cada peso w, cuánto cambia la pérdida L si lo movés un poquito. Esa
    pendiente es la derivada, y se escribe ∂L/∂w. Podrías mover un peso por vez y recalcular la red, pero con un
    millón de pesos serían un millón de pasadas para dar un solo paso.

    # La idea
    Un peso influye en cadena: w cambia z, z cambia la predicción ŷ, y ŷ cambia L. Es como un tren de engranajes: si
    el primero hace girar 2 veces al segundo, y el segundo 3 veces al tercero, el efecto total es 2·3 = 6. La regla de
    la cadena dice eso: las pendientes de los tramos se multiplican.

    Backpropagation hace esas multiplicaciones desde la salida hacia la entrada. Cada capa recibe de la siguiente el
    producto ya hecho y solo le agrega su tramo. Así, una única pasada hacia atrás da las derivadas de todos los
    pesos: el gradiente.
  - |
    # Un ejemplo
    Una unidad con w = 0,5 y b = 0 recibe x = 2 y debería dar y = 3. Son dos tramos. Con L = ½(ŷ − y)² y sin
    activación, la pendiente de L respecto de z es el residuo, ŷ − y. La de z respecto de w es x, porque z = w·x + b.
    Las multiplicás, y das un paso con tasa de aprendizaje η = 0,1:
    @calc backprop --x 2 --y 3 --w 0,5 --b 0 --activacion identidad --eta 0,1

    La predicción se quedaba corta, y el peso subió: ahora da 0,9·2 = 1,8. Acá movimos solo w; al entrenar, el bias da
    su propio paso.
  - |
    # Con sigmoide y entropía cruzada
    También queda ∂L/∂z = ŷ − y. La sigmoide es casi plana en sus extremos, pero la pendiente del logaritmo cancela
    justo ese factor. Si y = 1 y la red dice 0,01, el residuo es −0,99: un error confiado recibe una corrección
    fuerte.

    # La trampa
    Backpropagation no cambia ningún peso. Entrenar es repetir cuatro pasos:
    1. Pasada hacia adelante: calcular la predicción.
    2. Medir la pérdida.
    3. Backpropagation: calcular el gradiente.
    4. Descenso por gradiente (el optimizador): restarle a cada peso η por su derivada.

    El paso 3 averigua para dónde ir y el 4 camina. Sin el 4, la red no aprende.
