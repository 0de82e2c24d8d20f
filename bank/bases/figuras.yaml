tema: bases
preguntas:
  - id: bases-figura-polinomios
    tipo: figura
    conceptos: [sobreajuste]
    figura: polinomios
    maqueta: complejidad
    consigna: ¿Por qué ese modelo tiene más varianza, y qué le pasa con datos nuevos?
    respuesta: Es tan flexible que ajusta el ruido de la muestra, así que generaliza mal.
    rubrica:
      ideas:
        - idea: Es tan flexible que sigue el ruido, y cambiaría mucho con otra muestra
          frases:
            - ajusta/sigue/copia/persigue el ruido
            - pasa/toca todos los puntos
            - pasa/sigue/persigue cada punto
            - cambia mucho + muestra/datos
            - depende/sensible de la muestra
            - muy flexible
            - grado alto
            - memoriza el entrenamiento/ruido/datos
            - adapta/ajusta/pega demasiado a los puntos
            - la curva cambia mucho
            - muchos parámetros
            - ajusta a cada punto
        - idea: Sobreajusta, y erra más con datos nuevos
          frases:
            - sobreajusta
            - generaliza/predice mal
            - no generaliza
            - más error + no_vistos
            - error alto en no_vistos
            - falla con no_vistos
            - mal en no_vistos
      errores:
        - error: confundiste sobreajuste con subajuste
          frases:
            - subajusta
            - sesgo alto
            - poca varianza
            - mal en entrenamiento
            - error alto en entrenamiento
            - cambia poco con otra muestra
          explicacion: Subajusta la recta, que no llega a seguir ni los puntos de entrenamiento.
        - error: creíste que ajustar bien el entrenamiento es generalizar
          frases: [generaliza/predice bien, poco error con no_vistos, bien en no_vistos]
          explicacion: Entre un punto y otro la curva se dispara, y ahí caen los datos nuevos.
      tambien_vale:
        - error bajo en entrenamiento
        - error cero en entrenamiento
        - sesgo bajo
        - la curva oscila
        - incluido el ruido
        - otra muestra
        - cambia un poco la muestra/datos
        - mucha varianza
    pista: Imaginá que movés un solo punto. ¿Cuál de las tres curvas cambiaría más?
    explicacion: >-
      La varianza mide cuánto cambia el modelo al cambiar la muestra. La recta apenas se movería, pero erra siempre
      igual: eso es sesgo. El grado alto tiene un coeficiente por punto, y los gasta en copiar el ruido.

  - id: bases-figura-matriz
    tipo: figura
    conceptos: [precision-y-recall, desbalance]
    figura: confusion
    maqueta: umbral
    consigna: ¿Por qué la accuracy da cerca de 90 %, y qué defecto del modelo esconde?
    respuesta: Las clases están desbalanceadas, y el recall es bajo.
    rubrica:
      ideas:
        - idea: Con clases desbalanceadas, decir siempre «no» ya da una accuracy parecida
          frases:
            - desbalance
            - pocos positivos
            - pocos se atrasan
            - mayoría son negativos
            - casi todos negativos
            - mayoría no se atrasa
            - casi nadie se atrasa
            - clase negativa domina
            - siempre + mayoritaria/negativo
            - positivos + minoritaria
            - más negativos que positivos
        - idea: Se le escapa la mayoría de los que se atrasan
          frases:
            - recall bajo/malo
            - muchos falsos negativos
            - escapan/pierde + positivos/atrasados/atrasan
            - escapan/pierde muchos positivos
            - detecta pocos positivos/atrasados
            - no detecta positivos/atrasados/atrasan
            - no detecta a la mayoría
            - escapan más de la mitad
      errores:
        - error: confiaste en la accuracy con clases desbalanceadas
          frases: [recall alto, clases balanceadas]
          explicacion: Casi todos los aciertos son «no» reales; de los «sí», encuentra menos de la mitad.
        - error: leíste mal la matriz
          frases: [mayoría son positivos, pocos negativos, muchos falsos positivos, escapan los negativos]
          explicacion: >-
            Los «sí» reales son pocos, y el error frecuente es decirles «no»: falsos negativos.
      tambien_vale:
        - accuracy engaña
        - no alcanza
        - mirar recall/f1/pr_auc
        - bajar el umbral
        - esconde
        - diciendo/predice siempre
        - 88
        - no 88
        - fácil acertar
        - acierta los negativos
        - clientes que se atrasan
        - accuracy alta
        - oculta
    pista: Leé los encabezados antes de contar. El recall mira a los «sí» reales; la precisión, a los predichos.
    explicacion: >-
      Recall = VP / (VP + FN) y precisión = VP / (VP + FP). La accuracy queda dominada por la clase numerosa: antes de
      creerle, comparala con la de un modelo que siempre responde esa clase.
