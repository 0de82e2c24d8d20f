tema: aprendizaje
preguntas:
  - id: aprendizaje-bayes-cero
    tipo: vf
    conceptos: [error-de-bayes]
    enunciado: Con datos y capacidad suficientes, el error de generalización siempre puede llevarse a cero.
    veredicto: falso
    respuesta: "Falso. Queda el error de Bayes: el ruido irreducible de y dado x, que ningún modelo elimina."
    rubrica:
      ideas:
        - idea: Queda el error de Bayes, el ruido irreducible de y dado x
          frases:
            - error de bayes
            - irreducible
            - ruido
            - azar en los datos/etiqueta/mundo/problema/fenómeno
            - mismo x/entrada/atributos con distinta etiqueta/salida/resultado/clase/respuesta
            - datos iguales/idénticos con distinta etiqueta/salida/resultado/clase/respuesta
            - x/atributos/entrada no determina la etiqueta/salida/resultado
            - clases se solapan/superponen/pisan
            - etiqueta aleatoria/estocástica
            - parte impredecible/aleatoria
            - azar que no se predice/explica/elimina
            - incertidumbre de los datos/etiqueta/problema
            - mismo x/entrada/atributos y distinta etiqueta/salida/resultado/clase/respuesta
            - no baja/elimina el ruido/irreducible/bayes
            - azar no se va/elimina/baja
            - moneda
            - varianza de eps/epsilon/ε
            - sigma/σ2 y no se baja/elimina
            - depende de cosas que no están en los atributos
            - atributos/x no alcanzan para predecir/determinar
            - etiqueta no es determinística
            - error mínimo que nadie baja
      errores:
        - error: culpaste al sobreajuste
          frases:
            - siempre sobreajusta
            - capacidad sobreajusta
            - siempre queda varianza/sesgo
            - queda el error de estimación/aproximación
            - sobreajusta el ruido
          explicacion: Con datos suficientes el sobreajuste se va; lo que no se va es el error de Bayes.
        - error: creíste que el error de Bayes se puede bajar
          frases:
            - bayes/ruido se elimina/desaparece
            - bayes/ruido depende del modelo/capacidad
            - bayes es siempre cero
            - bayes viene de pocos datos
            - bayes ... baja con más datos
            - bayes y solo baja con
            - bayes y baja con ensamble
            - bayes/ruido ... baja
            - baja ... bayes/ruido con datos
            - naive bayes
          explicacion: "El error de Bayes es del problema: no depende del modelo ni de la cantidad de datos."
      tambien_vale:
        - ningún modelo lo elimina/baja/predice
        - no se elimina/baja
        - siempre queda
        - no llega a cero
        - mayor que cero
        - datos infinitos
        - mejor modelo
        - no depende del modelo
        - sesgo/varianza baja/cero
        - ruido de los datos/etiqueta
        - aproximación baja/cero
        - estimación baja/cero
        - aunque tengas más datos
        - piso/cota/límite
        - error mínimo posible
        - ningún modelo lo supera/adivina
        - relación entre x y etiqueta
        - óptimo se equivoca
        - no depende de la cantidad de datos
        - más datos y capacidad
        - achican estimación y aproximación
        - error de entrenamiento puede llegar a cero
        - existe/siempre un error irreducible
        - bajan aproximación y estimación
        - ruido no se va
    pista: ¿Qué pasa si dos casos con los mismos atributos tienen etiquetas distintas?
    explicacion: >-
      Más capacidad achica el error de aproximación y más datos, el de estimación. Pero si x no determina y, hasta el
      mejor predictor posible se equivoca: ese piso es el error de Bayes, y solo vale cero en un problema sin ruido.

  - id: aprendizaje-capacidad
    tipo: abierta
    conceptos: [aproximacion-y-estimacion]
    maqueta: complejidad
    enunciado: >-
      Agrandás la familia de hipótesis sin sumar datos. ¿Qué pasa con el error de aproximación y con el de estimación?
    respuesta: El de aproximación baja y el de estimación sube.
    rubrica:
      ideas:
        - idea: El error de aproximación baja
          frases:
            - aproximación baja/mejora
            - sesgo baja
            - mejor función/hipótesis/modelo cerca de la verdad/bayes/real/verdadera
            - cerca de la verdad/verdadera/bayes
            - aproximación no sube
            - menos error de aproximación
        - idea: El error de estimación sube
          frases:
            - estimación sube/empeora
            - varianza sube
            - más difícil elegir/encontrar/estimar/acertar
            - más fácil errar al elegir
            - pierde en estimación
      errores:
        - error: invertiste aproximación y estimación
          frases: [aproximación sube/empeora, estimación baja/mejora, ambos/dos suben/bajan]
          explicacion: >-
            Una familia más grande contiene mejores funciones (menos aproximación), pero con los mismos datos cuesta más
            dar con ellas (más estimación).
        - error: creíste que uno de los errores no cambia
          frases:
            - aproximación igual
            - estimación solo depende de los datos
            - estimación ... igual
          explicacion: >-
            Los dos dependen de la familia: el de estimación depende de los datos y también de la capacidad.
        - error: creíste que el error de Bayes cambia
          frases: [bayes baja/sube]
          explicacion: El error de Bayes es del problema, no de la familia de hipótesis.
        - error: creíste que más datos bajan el error de aproximación
          frases: [más datos y volverías a bajar aproximación]
          explicacion: La aproximación depende solo de la familia; los datos bajan el de estimación.
      tambien_vale:
        - sobreajuste
        - familia/modelo complejo/grande
        - más funciones/hipótesis/opciones/candidatos/parámetros
        - mismos/pocos datos
        - datos iguales
        - bayes igual
        - tradeoff/compromiso
        - más sobreajuste
        - no sumás/agregás datos
        - aproximación baja o igual
        - más para elegir
        - elegir entre más hipótesis/funciones
        - polinomios/recta/grado
        - pocos datos para tanta capacidad
        - n igual
        - n no cambia
    pista: Uno mide qué tan buena es la mejor función de la familia; el otro, cuánto cuesta encontrarla.
    explicacion: >-
      El error de aproximación es la distancia entre el mejor modelo de la familia y el predictor de Bayes: agrandarla
      no puede empeorarlo. El de estimación es lo que perdés por elegir con una muestra finita, y crece cuando hay más
      candidatos para los mismos datos.
