lecciones:
- concepto: data-augmentation
  pregunta: cnn-op-fotos-inclinadas
  alias: [data augmentation, aumentación, aumentar el dataset, rotar y espejar imágenes, random crop, flip]
  dudas:
  - cómo consigo más imágenes sin etiquetar más
  - mi red falla con fotos giradas
  - aumento los datos antes o después de partir
  - se le hace augmentation a validación y test
  - qué transformaciones puedo usar
  - por qué no sirve girar los dígitos
  pantallas:
  - |
    # El problema
    Entrenaste con fotos de perros sacadas de día y bien derechas. Llega una oscura y torcida, y la red falla. La
    arquitectura solo ayuda con los corrimientos: los giros, el tamaño y la luz hay que aprenderlos de ejemplos, y
    etiquetar fotos nuevas es caro.

    # La idea
    Un perro espejado sigue siendo un perro. El aumento de datos (data augmentation) fabrica ejemplos transformando
    los que ya tenés: los gira un poco, los espeja, los recorta, les cambia el brillo. Cada copia hereda la etiqueta.

    Así la red aprende que esos cambios no importan, y le cuesta más memorizar cada foto. Elegí los cambios que
    esperás encontrar al usarla, con una condición: que la etiqueta siga siendo cierta.
    | Transformación | Sirve para | Arruina |
    | espejar | animales | letras: la b pasa a ser d |
    | cambiar el color | modelos de auto | saber si una fruta está madura |
  - |
    # La trampa
    Tenés 100 fotos, hacés 4 copias de cada una y repartís las 500 al azar entre entrenamiento y validación. Casi toda
    foto de validación tiene ahora una melliza en entrenamiento. La red la acierta porque ya la vio, y el resultado
    sale optimista: es una fuga de datos.

    El orden correcto es este:
    1. Partí las originales: 80 para entrenar y 20 para validar.
    2. Aumentá solo las 80, que pasan a ser 400.
    3. Medí con las 20, tal como vinieron.

    Y 400 variantes no valen lo que 400 fotos distintas: siguen siendo los mismos 80 perros.
