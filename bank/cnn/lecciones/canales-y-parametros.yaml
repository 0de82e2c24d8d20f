lecciones:
- concepto: canales-y-parametros
  pregunta: cnn-op-gris-a-color
  maqueta: conv
  alias: [channels, RGB, profundidad del volumen, in_channels, out_channels, parámetros de una capa convolucional]
  dudas:
  - cuántos parámetros tiene una capa convolucional
  - cuántos mapas salen con una imagen a color
  - qué es un canal
  - los parámetros dependen del tamaño de la imagen
  - el stride cambia la cantidad de pesos
  - cuántos bias tiene cada filtro
  pantallas:
  - |
    # El problema
    Una foto en color son tres grillas apiladas: cuánto rojo, verde y azul tiene cada píxel (RGB). Cada grilla es un
    canal, y el tamaño se anota alto × ancho × canales, como 10×10×3. ¿Cómo se le pasa un filtro?

    # La idea
    El filtro es tan hondo como su entrada. Uno «de 3×3» tiene en realidad una grilla de 3×3 por canal: 27 pesos. Suma
    los 27 productos, agrega un único bias y da un solo número por posición. Un filtro, un mapa.

    Una capa tiene varios filtros, para buscar varios patrones. Sus mapas se apilan y son los canales que recibe la
    capa siguiente.

    Con f filtros de lado r, y c canales de entrada:
    $ parámetros = f·(r²·c + 1)        canales de salida = f
  - |
    # Un ejemplo
    Una imagen de 10×10×3 pasa por 4 filtros de 3×3:
    @calc conv 10x10x3 --filtros 4 --kernel 3

    # La trampa
    Salen 4 mapas y no 12: los canales de entrada se suman dentro de cada filtro. Tampoco multipliques por las
    posiciones: el stride y el padding cambian dónde se apoya el filtro, pero no cuántos pesos tiene.
