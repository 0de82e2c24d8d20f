tema: cnn
ficha:
  titulo: Redes convolucionales
  idea: >-
    La convolución aprovecha dos rasgos de las imágenes: lo que importa está en píxeles vecinos (localidad) y un
    patrón es el mismo aparezca donde aparezca (pesos compartidos).
  analogia: >-
    Buscás a Wally con una lupa. Mirás un pedacito por vez y usás el mismo criterio en toda la página. Una página más
    grande lleva más tiempo, pero no exige aprender de nuevo cómo es Wally.
  formulas:
    - cada salida = Σ (ventana × filtro) + bias
    - lado de salida = ⌊(d + 2q − r) / s⌋ + 1
    - "d: lado de entrada; q: padding; r: lado del filtro; s: stride"
    - parámetros = (r²·canales de entrada + 1)·filtros
  tablas:
    - titulo: Un ejemplo, desde una imagen de 32×32×3
      columnas: [Capa, Salida, Parámetros]
      filas:
        - ["16 filtros de 3×3, stride 1, padding 0", 30×30×16, (27 + 1)·16 = 448]
        - ["Max pooling de 2×2, stride 2", 15×15×16, 0]
  saber:
    - Una capa densa ignora qué píxeles son vecinos y gasta, en cada unidad, un peso para cada uno.
    - >-
      Agrandar la imagen agranda los mapas, no los parámetros de las convoluciones. La cabeza densa sí crece si recibe
      los mapas aplanados.
    - >-
      Un filtro reconoce su patrón (un borde vertical, por ejemplo) en cualquier lugar, pero no girado ni de otro
      tamaño.
    - >-
      El pooling toma el máximo o la media de cada ventana. No aprende nada: baja la resolución y absorbe
      desplazamientos chicos.
    - >-
      Al avanzar por la red hay menos resolución, más canales y un campo receptivo mayor; al final decide una cabeza
      densa.
    - >-
      Con pocas imágenes, partí de una red preentrenada: congelá las primeras capas, que son genéricas, y ajustá las
      últimas (fine-tuning). Cuantos menos datos, más congelás.
    - "Data augmentation: variantes de cada imagen que no le cambien la etiqueta, y únicamente en entrenamiento."
  trampa: >-
    Decir que la convolución es invariante a traslaciones. Es equivariante: corrés la imagen y el mapa se corre con
    ella. Invariante sería que quedara igual, y eso lo aporta el pooling, en parte y ante desplazamientos chicos.
  maquetas: [filtro, conv]
