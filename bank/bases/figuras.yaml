tema: bases
preguntas:
  - id: bases-figura-polinomios
    tipo: figura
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
        - idea: Sobreajusta, y erra más con datos nuevos
          frases:
            - sobreajusta
            - generaliza/predice mal
            - no generaliza
            - más error + no_vistos
            - erra + no_vistos
            - va/anda peor + no_vistos
      errores:
        - error: confundiste sobreajuste con subajuste
          frases: [subajusta, sesgo alto, poca varianza]
          explicacion: Subajusta la recta, que no llega a seguir ni los puntos de entrenamiento.
        - error: creíste que ajustar bien el entrenamiento es generalizar
          frases: [generaliza/predice bien]
          explicacion: Entre un punto y otro la curva se dispara, y ahí caen los datos nuevos.
      tambien_vale: [error bajo en entrenamiento, error cero en entrenamiento, sesgo bajo, la curva oscila]
    incorrectas:
      - Porque subajusta, tiene sesgo alto.
      - Porque es un polinomio.
      - Pasa por todos los puntos, así que generaliza bien.
    pista: Imaginá que movés un solo punto. ¿Cuál de las tres curvas cambiaría más?
    explicacion: >-
      La varianza mide cuánto cambia el modelo al cambiar la muestra. La recta apenas se movería, pero erra siempre
      igual: eso es sesgo. El grado alto tiene un coeficiente por punto, y los gasta en copiar el ruido.

  - id: bases-figura-matriz
    tipo: figura
    figura: confusion
    maqueta: umbral
    consigna: La accuracy ronda el 90 %. ¿Por qué da tan alta, y qué defecto del modelo esconde?
    respuesta: Las clases están desbalanceadas, y el recall es bajo.
    rubrica:
      ideas:
        - idea: Con clases desbalanceadas, decir siempre «no» ya da una accuracy parecida
          frases:
            - desbalance
            - pocos positivos
            - mayoría + negativos
            - siempre + mayoritaria/negativo
            - 88
            - positivos + minoritaria
        - idea: Se le escapa la mayoría de los que se atrasan
          frases:
            - recall bajo/malo
            - muchos falsos negativos
            - escapan/pierde + positivos/atrasados/atrasan
            - detecta pocos
            - no detecta + positivos/atrasados/atrasan
      errores:
        - error: confiaste en la accuracy con clases desbalanceadas
          frases: [recall alto, clases balanceadas]
          explicacion: Casi todos los aciertos son «no» reales; de los «sí», encuentra menos de la mitad.
      tambien_vale: [accuracy engaña, no alcanza, mirar recall/f1/pr_auc, bajar el umbral]
    incorrectas:
      - Da alta porque el modelo es bueno.
      - Porque sobreajusta.
      - Las clases están desbalanceadas pero el recall es alto.
    pista: Leé los encabezados antes de contar. El recall mira a los «sí» reales; la precisión, a los predichos.
    explicacion: >-
      Recall = VP / (VP + FN) y precisión = VP / (VP + FP). La accuracy queda dominada por la clase numerosa: antes de
      creerle, comparala con la de un modelo que siempre responde esa clase.
