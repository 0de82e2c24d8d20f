tema: bagging
preguntas:
  - id: bagging-figura-fronteras
    tipo: figura
    conceptos: [random-forest, arbol-de-decision]
    figura: fronteras
    maqueta: corte
    consigna: ¿A qué se debe la forma de la frontera del árbol? ¿Y la del bosque?
    respuesta: El árbol corta un atributo por vez y arma rectángulos. El bosque promedia muchos árboles distintos.
    rubrica:
      ideas:
        - idea: Cada corte del árbol mira un atributo, y quedan cajas alineadas con los ejes
          frases:
            - árbol rectángulos/rectangular/cajas/cuadrados/bloques
            - cortes/líneas horizontales
            - corta/compara/mira un atributo + vez/umbral/solo
            - corta/compara/mira un atributo a_la_vez
            - árbol cortes paralelos/perpendiculares/alineados a los ejes
        - idea: El bosque combina muchos árboles, con cortes en lugares distintos
          frases:
            - bosque ... promedia/vota/combina ... árboles
            - bosque ... muchos/varios árboles
            - bosque ... votación/votan
      errores:
        - error: creíste que un árbol corta en diagonal
          frases: [cortes diagonales/oblicuos/inclinados, corta todos los atributos]
          explicacion: Un corte compara un solo atributo con un umbral, también dentro de un bosque.
        - error: confundiste bagging con boosting
          frases: [bosque en secuencia, corrige al anterior]
          explicacion: Los árboles de un bosque se entrenan por separado y después votan.
        - error: confundiste el árbol con el bosque
          frases:
            - bosque un solo árbol
            - bosque arma rectángulos
            - árbol promedia muchos árboles
            - árbol ... frontera suave
            - árboles iguales
          explicacion: El bosque combina los votos de muchos árboles, y cada uno arma sus propias cajas.
      tambien_vale:
        - suaviza
        - baja la varianza
        - escalones/escalera
        - logística recta
        - bootstrap
        - suaviza la frontera/escalones
        - divide el plano/espacio
        - árboles distintos
        - cada nodo
        - líneas/cortes verticales
        - bosque más suave
        - bosque frontera más suave/irregular
    pista: Un corte de un árbol es «atributo ≤ umbral». ¿Qué dibuja eso en el plano?
    explicacion: >-
      Un modelo lineal solo puede trazar una recta. Un árbol de cuatro hojas arma cuatro cajas. Cada árbol del bosque
      pone sus escalones en otro lugar, y al votar queda un contorno de escalones finos que sigue mejor la curva.

  - id: bagging-figura-miembros
    tipo: figura
    conceptos: [cantidad-de-etapas, cantidad-de-arboles]
    figura: miembros
    maqueta: varianza
    consigna: ¿Por qué sumar árboles afecta distinto a cada método?
    respuesta: >-
      Boosting sobreajusta, porque cada árbol sigue ajustando los residuos. El bosque se estabiliza, porque solo
      promedia.
    rubrica:
      ideas:
        - idea: Boosting sigue corrigiendo residuos, y termina ajustando ruido
          frases:
            - boosting ajusta/aprende/copia el ruido
            - boosting ajusta/corrige + residuos/anterior
            - boosting corrige los errores
            - boosting sube la complejidad
            - boosting + ajusta ruido
        - idea: El bosque promedia, y su error se estabiliza
          frases: [bagging promedia, bagging + es un promedio, bagging baja la varianza, bagging árboles independientes]
      errores:
        - error: confundiste bagging con boosting
          frases:
            - bagging sobreajusta
            - boosting no sobreajusta
            - bagging en secuencia
            - boosting en paralelo
            - bagging residuos
          explicacion: Un árbol más en el bosque solo afina un promedio; en boosting, agrega capacidad.
        - error: creíste que promediar baja el sesgo
          frases: [bagging baja el sesgo]
          explicacion: Promediar cancela lo que cambia de un árbol a otro, que es varianza.
      tambien_vale:
        - boosting en secuencia
        - boosting baja el sesgo
        - boosting sube la validación
        - boosting baja el entrenamiento
        - bagging en paralelo/independientes
        - boosting sobreajusta
        - bagging se estabiliza
        - bagging no sobreajusta
        - más árboles
        - acaba
        - boosting error de validación sube
        - boosting cada árbol corrige al anterior
    pista: Mirá qué hace cada curva de validación en la mitad derecha de su panel.
    explicacion: >-
      En el bosque, la varianza del promedio baja hacia su piso ρσ² y el sesgo no cambia: en promedio, más árboles no
      empeoran. En boosting la cantidad de árboles regula la complejidad, y se elige con validación.
