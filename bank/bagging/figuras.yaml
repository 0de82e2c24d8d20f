tema: bagging
preguntas:
  - id: bagging-figura-fronteras
    tipo: figura
    figura: fronteras
    maqueta: corte
    consigna: ¿Por qué la frontera del árbol tiene esa forma, y por qué la del bosque es distinta?
    respuesta: El árbol corta un atributo por vez y arma rectángulos. El bosque promedia muchos árboles distintos.
    rubrica:
      ideas:
        - idea: Cada corte del árbol mira un atributo, y quedan cajas alineadas con los ejes
          frases:
            - árbol ... rectángulos/rectangular/cajas/cuadrados/bloques
            - árbol ... cortes paralelos/perpendiculares/alineados a los ejes
            - árbol ... horizontales
            - árbol corta/compara/mira un atributo + vez/umbral/solo
        - idea: El bosque combina muchos árboles, con cortes en lugares distintos
          frases:
            - bosque promedia/vota/combina
            - bosque muchos/varios árboles
      errores:
        - error: creíste que un árbol corta en diagonal
          frases: [cortes diagonales/oblicuos/inclinados]
          explicacion: Un corte compara un solo atributo con un umbral, también dentro de un bosque.
        - error: confundiste bagging con boosting
          frases: [bosque en secuencia, corrige al anterior]
          explicacion: Los árboles de un bosque se entrenan por separado y después votan.
      tambien_vale:
        - frontera suave/irregular
        - suaviza
        - baja la varianza
        - escalones/escalera
        - logística recta
        - bootstrap
    incorrectas:
      - El árbol hace cortes diagonales y el bosque promedia muchos árboles.
      - Porque el bosque es mejor.
      - El bosque arma rectángulos y el árbol promedia muchos árboles.
      - El árbol arma cajas y en el bosque cada árbol corrige al anterior.
    pista: Un corte de un árbol es «atributo ≤ umbral». ¿Qué dibuja eso en el plano?
    explicacion: >-
      Un modelo lineal solo puede trazar una recta. Un árbol de cuatro hojas arma cuatro cajas. Cada árbol del bosque
      pone sus escalones en otro lugar, y al votar queda un contorno de escalones finos que sigue mejor la curva.

  - id: bagging-figura-miembros
    tipo: figura
    figura: miembros
    maqueta: varianza
    consigna: ¿Qué le pasa a cada método al sumar árboles, y por qué?
    respuesta: >-
      Boosting sobreajusta, porque cada árbol sigue ajustando los residuos. El bosque se estabiliza, porque solo
      promedia.
    rubrica:
      ideas:
        - idea: Boosting sigue corrigiendo residuos, y termina ajustando ruido
          frases:
            - boosting sobreajusta
            - boosting ajusta el ruido
            - boosting ajusta/corrige + residuos/anterior
        - idea: El bosque promedia, y su error se estabiliza
          frases:
            - bagging se estabiliza
            - bagging no sobreajusta
            - bagging promedia
            - bagging baja la varianza
      errores:
        - error: confundiste bagging con boosting
          frases: [bagging sobreajusta, boosting no sobreajusta, bagging en secuencia, boosting en paralelo]
          explicacion: Un árbol más en el bosque solo afina un promedio; en boosting, agrega capacidad.
      tambien_vale:
        - boosting en secuencia
        - boosting baja el sesgo
        - boosting sube la validación
        - boosting baja el entrenamiento
        - bagging en paralelo/independientes
    incorrectas:
      - El bosque sobreajusta y boosting no sobreajusta.
      - Los dos usan árboles.
      - Boosting sobreajusta y el bosque también sobreajusta.
    pista: Mirá qué hace cada curva de validación en la mitad derecha de su panel.
    explicacion: >-
      En el bosque, la varianza del promedio baja hacia su piso ρσ² y el sesgo no cambia: en promedio, más árboles no
      empeoran. En boosting la cantidad de árboles regula la complejidad, y se elige con validación.
