lecciones:
- concepto: red-convolucional
  pregunta: cnn-op-mancha-en-otra-esquina
  maqueta: filtro
  alias: [CNN, ConvNet, convolutional neural network, red convolucional, weight sharing, conexiones locales]
  dudas:
  - por qué no usar una red densa para imágenes
  - qué significa compartir pesos
  - qué supone una cnn sobre las imágenes
  - qué se pierde al aplanar una foto
  - qué pasa si mezclo el orden de los píxeles
  - en qué se diferencia una cnn de una red común
  pantallas:
  - |
    # El problema
    Una foto en gris es una grilla de números, uno por píxel, que dicen qué tan claro es. Para dársela a una capa
    densa hay que aplanarla: poner todos los píxeles en una sola lista. Con una foto de 200×200 y 100 unidades:
    $ 200·200 = 40.000 entradas;  40.000·100 = 4.000.000 de pesos

    Son demasiados, y además están mal aprovechados:
    - La capa no sabe qué píxeles son vecinos. Para ella, el de al lado y el de la otra punta son dos entradas
    cualesquiera.
    - Si aprende a reconocer un ojo arriba a la izquierda, tiene que aprenderlo de nuevo, con otros pesos, abajo a la
    derecha.

    Vos no buscarías un ojo así. Agarrarías una lupa, mirarías un pedacito por vez y buscarías lo mismo en todos
    lados.
  - |
    # La idea
    Una red convolucional (CNN) usa esa lupa. Sus capas traen dos supuestos:
    - Localidad: un detalle está hecho de píxeles vecinos, así que cada unidad mira solo una ventana chica, por
    ejemplo de 3×3.
    - Pesos compartidos: un detalle se ve igual en cualquier lugar, así que todas las ventanas se miran con los mismos
    pesos. Ese juego de pesos es un filtro.

    Un filtro de 3×3 revisa la foto entera con 9 pesos y un bias. Cien filtros, para cien detalles distintos, suman
    1000 parámetros en vez de 4 millones.

    # La trampa
    La CNN gana solo si sus supuestos se cumplen. Si cambiás los píxeles de lugar, igual en todas las fotos, una red
    densa aprende lo mismo, porque nunca usó el orden. La CNN empeora: sus ventanas juntan píxeles que no tienen nada
    que ver. Por eso tampoco ayuda en una planilla, donde el orden de las columnas es casual.
