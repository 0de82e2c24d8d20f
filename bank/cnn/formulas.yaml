tema: cnn
preguntas:
  - id: cnn-formula-lado
    tipo: formula
    conceptos: [stride-y-padding]
    enunciado: Escribí el lado de la salida de una convolución. Redondear hacia abajo se escribe floor( ).
    simbolos:
      d: {es: el lado de la entrada, valores: entero}
      r: {es: el lado del filtro, valores: entero}
      q: {es: el padding de cada borde, valores: entero}
      s: {es: el stride, valores: entero}
    respuesta: floor((d + 2*q - r)/s) + 1
    errores:
      - {error: olvidaste el + 1, respuesta: floor((d+2*q-r)/s), explicacion: El cociente cuenta los saltos; falta la posición inicial.}
      - {error: sumaste el padding una sola vez, respuesta: floor((d+q-r)/s) + 1, explicacion: El padding se agrega a los dos lados.}
      - {error: no redondeaste hacia abajo, respuesta: (d+2*q-r)/s + 1, convencion: sí, explicacion: Vale solo si la división es exacta; falta floor.}
    pista: Contá cuántos saltos puede dar el filtro sin salirse de la imagen ya rellenada.
    explicacion: Al filtro le quedan d + 2q − r píxeles por recorrer. Los saltos enteros que entran, más la primera posición, dan el lado.
    maqueta: conv

  - id: cnn-formula-parametros
    tipo: formula
    conceptos: [canales-y-parametros]
    enunciado: Escribí cuántos parámetros tiene una capa convolucional, con los biases. Puede sobrarte algún símbolo.
    simbolos:
      f: {es: la cantidad de filtros, valores: entero}
      r: {es: el lado de cada filtro, valores: entero}
      c: {es: los canales de entrada, valores: entero}
      d: {es: el lado de la imagen, valores: entero}
    respuesta: f*(r^2*c + 1)
    errores:
      - {error: olvidaste los biases, respuesta: f*r^2*c, explicacion: Cada filtro tiene además un bias.}
      - {error: olvidaste los canales de entrada, respuesta: f*(r^2+1), explicacion: Cada filtro atraviesa todos los canales de entrada.}
    pista: Contá los números que definen un solo filtro.
    explicacion: El lado de la imagen no aparece, porque cada filtro se reutiliza en todas las posiciones.
    maqueta: conv
