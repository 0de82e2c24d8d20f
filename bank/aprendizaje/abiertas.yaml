tema: aprendizaje
preguntas:
  - id: aprendizaje-dos-riesgos
    tipo: abierta
    conceptos: [riesgo-empirico]
    enunciado: El riesgo empírico y el error de generalización son dos promedios de la misma pérdida.
    partes:
      - nombre: empirico
        consigna: ¿Sobre qué promedia el riesgo empírico?
        respuesta: Sobre los m ejemplos de la muestra observada.
        rubrica:
          ideas:
            - idea: Promedia sobre la muestra disponible
              frases:
                - datos de entrenamiento
                - entrenamiento
                - la muestra
                - muestra finita
                - datos observados/disponibles
                - los m ejemplos
                - datos vistos
          errores:
            - error: confundiste el riesgo empírico con el de generalización
              frases:
                - distribución de los datos
                - distribución/población
                - datos nuevos
                - todos los datos posibles
                - datos de prueba
              explicacion: «Empírico» es lo que se calcula con la muestra que tenés.
          tambien_vale: [muestra observada, promedia la pérdida, riesgo empírico, se puede calcular]
      - nombre: generalizacion
        consigna: ¿Y el error de generalización?
        respuesta: "Sobre toda la población: es una esperanza respecto de la distribución que genera los datos."
        rubrica:
          ideas:
            - idea: Promedia sobre la distribución que genera los datos
              frases:
                - distribución/población
                - datos nuevos
                - datos no vistos y no entrenamiento
                - todos los datos posibles
                - pdata
                - p data
                - datos que no vio
          errores:
            - error: confundiste el error de generalización con el empírico
              frases: [datos de entrenamiento, distribución empírica, distribución muestral]
              explicacion: >-
                El error de generalización es una esperanza sobre la distribución; una muestra solo lo estima.
            - error: promediaste sobre otra cosa
              frases: [distribución de los parámetros/modelos]
              explicacion: "El predictor está fijo: lo que varía son los pares (x, y)."
          tambien_vale:
            - distribución desconocida/real/verdadera
            - es una esperanza
            - se estima con prueba
            - promedia la pérdida
            - toda la distribución
    pista: Uno se puede calcular con lo que tenés y el otro no.
    explicacion: >-
      Querés que sea bajo el de generalización, pero solo podés minimizar el empírico. Cuanto más flexible es la familia
      y más chica la muestra, más pueden separarse, y eso es el sobreajuste.

  - id: aprendizaje-dos-brechas
    tipo: abierta
    conceptos: [aproximacion-y-estimacion]
    maqueta: complejidad
    enunciado: >-
      En un problema, el error de Bayes es 0,10. El mejor predictor de tu familia tiene riesgo 0,12 y el que ajustaste,
      0,30.
    partes:
      - nombre: componente
        consigna: ¿Qué componente del error domina?
        respuesta: Domina el error de estimación.
        rubrica:
          ideas:
            - idea: Domina el error de estimación
              frases: [estimación, domina la estimación, varianza]
          errores:
            - error: confundiste aproximación con estimación
              frases:
                - domina la aproximación
                - aproximación 0,18
                - domina bayes
                - domina el sesgo
                - familia muy simple
                - estimación 0,02
              explicacion: La aproximación es 0,12 − 0,10 = 0,02; la estimación, 0,30 − 0,12 = 0,18.
          tambien_vale:
            - aproximación 0,02
            - aproximación es chica
            - sobreajuste
            - 0,18
            - error
            - ajustado está lejos del mejor de la familia
            - 0,18 contra 0,02
      - nombre: arreglo
        consigna: ¿Qué harías para bajarlo?
        respuesta: Conseguiría más datos o usaría una familia más simple.
        rubrica:
          ideas:
            - idea: Más datos o menos capacidad
              frases:
                - más datos
                - familia/modelo más simple
                - regularizar
                - achicar/restringir la familia
                - menos parámetros/atributos
                - bajar la capacidad
          errores:
            - error: agrandaste la familia
              frases: [familia/modelo más complejo, agrandar la familia, menos regularización, más capacidad]
              explicacion: Más capacidad gana como mucho 0,02 de aproximación y suele agrandar la estimación.
            - error: sumaste datos donde no entrenan
              frases: [más datos de prueba/validación]
              explicacion: El error de estimación baja con más filas de entrenamiento.
          tambien_vale: [conseguir/juntar datos, de entrenamiento, baja la estimación, sobreajuste]
    pista: "Restá de a pares: hay dos brechas entre los tres números."
    explicacion: >-
      El exceso sobre Bayes, 0,20, se parte en 0,02 de aproximación y 0,18 de estimación. La familia ya contiene un buen
      predictor; lo que falta es información para encontrarlo entre tantos candidatos.

  - id: aprendizaje-dos-perdidas
    tipo: abierta
    conceptos: [predictor-de-bayes]
    enunciado: Suponé que conocés la distribución de y para un x dado y querés predecir lo mejor posible.
    partes:
      - nombre: cuadratica
        consigna: ¿Qué predecís si la pérdida es cuadrática?
        respuesta: La media condicional de y.
        rubrica:
          ideas:
            - idea: La media condicional
              frases: [media, esperanza, valor esperado, mean]
          errores:
            - error: promediaste la entrada
              frases: [media de x, media de los errores/residuos]
              explicacion: Lo que se promedia es la salida y, para ese x.
            - error: usaste el óptimo de otra pérdida
              frases: [mediana, moda, más probable]
              explicacion: >-
                El error cuadrático se minimiza en la media; la mediana es para el error absoluto y la moda, para la
                0-1.
          tambien_vale: [media de y dado x, condicional, dado x, predictor de bayes, etiqueta, media minimiza el mse]
      - nombre: cero-uno
        consigna: ¿Y si es la pérdida 0-1?
        respuesta: "La clase más probable dado x: la moda de la distribución condicional."
        rubrica:
          ideas:
            - idea: La clase más probable
              frases: [más probable, mayor probabilidad, moda, argmax, mayoritaria]
          errores:
            - error: usaste el óptimo de otra pérdida
              frases: [media/esperanza, mediana, menos probable]
              explicacion: La pérdida 0-1 solo premia acertar, así que conviene apostar a lo más probable.
            - error: predijiste la entrada
              frases: [valor de x ... más probable]
              explicacion: "x ya está dado: lo que se elige es la clase."
          tambien_vale: [condicional, dado x, predictor de bayes, clase, etiqueta]
    pista: Una castiga según cuán lejos quedaste; la otra solo mira si acertaste.
    explicacion: >-
      Esos son los predictores de Bayes: E[y | x] y la clase que maximiza P(y | x). Aun usándolos queda error, porque y
      varía para un mismo x: ese resto es el error de Bayes.

  - id: aprendizaje-grado-por-entrenamiento
    tipo: abierta
    conceptos: [familia-de-hipotesis, hiperparametros]
    maqueta: complejidad
    enunciado: >-
      Alguien propone elegir el grado de un polinomio igual que sus coeficientes: minimizando el riesgo empírico.
    partes:
      - nombre: ganador
        consigna: ¿Cuál de los grados candidatos va a ganar, y por qué?
        respuesta: El grado más alto, porque es más flexible y ajusta mejor el entrenamiento.
        rubrica:
          ideas:
            - idea: Gana el grado más alto
              frases:
                - grado más alto
                - el más alto y entrenamiento/sobreajuste/flexible/puntos/empírico
                - el más complejo
                - grado que interpola
                - gana el más alto
            - idea: Más grado nunca ajusta peor el entrenamiento
              frases:
                - ajusta mejor el entrenamiento
                - error de entrenamiento baja
                - riesgo empírico baja
                - pasa por todos los puntos
                - sobreajusta
                - ajusta el ruido
                - error de entrenamiento cero
                - contiene/incluye a los anteriores
                - error de entrenamiento nunca sube
          errores:
            - error: creíste que gana el más simple o el verdadero
              frases: [grado más bajo, el más simple, grado verdadero/intermedio, generaliza mejor]
              explicacion: Cada grado extra permite ajustar igual o mejor el entrenamiento, aunque generalice peor.
          tambien_vale: [más flexible, más parámetros, generaliza peor, gana, grado]
      - nombre: arreglo
        consigna: ¿Con qué datos habría que elegirlo?
        respuesta: Con datos de validación.
        rubrica:
          ideas:
            - idea: Con datos separados del ajuste
              frases:
                - con validación
                - datos separados/aparte
                - no usados para entrenar
                - otros datos
                - datos no vistos y no prueba
          errores:
            - error: elegiste con el conjunto equivocado
              frases: [con prueba, con entrenamiento]
              explicacion: La prueba se reserva para informar el error, y el entrenamiento siempre pide más grado.
          tambien_vale: [es un hiperparámetro, menor error de validación, no con prueba, no con entrenamiento]
    pista: ¿Qué le pasa al error de entrenamiento con cada grado que agregás?
    explicacion: >-
      El riesgo empírico siempre favorece a la mayor capacidad, así que no puede decidir cuánta conviene. Esa es la
      diferencia entre un parámetro y un hiperparámetro: el segundo necesita datos que no hayan intervenido en el
      ajuste.

  - id: aprendizaje-alquileres
    tipo: abierta
    conceptos: [problema-de-aprendizaje]
    enunciado: >-
      Un programa aprende a estimar alquileres. En la definición de Mitchell, su tarea T es predecir el precio de un
      departamento.
    partes:
      - nombre: experiencia
        consigna: ¿Qué sería E?
        respuesta: "La experiencia: los avisos anteriores con su precio."
        rubrica:
          ideas:
            - idea: Los ejemplos con precio conocido de los que aprende
              frases:
                - avisos con su precio
                - departamentos/deptos/alquileres con precio real/conocido
                - avisos/alquileres/precios publicados/anteriores/históricos/pasados
                - datos de entrenamiento
                - datos etiquetados/históricos
                - ejemplos con precio
          errores:
            - error: confundiste las letras de la definición
              frases: [error, esperanza]
              explicacion: E es la experiencia, los datos de los que aprende; el error corresponde a P.
          tambien_vale: [experiencia, precio real/conocido, atributos, de los que aprende]
      - nombre: desempeno
        consigna: ¿Qué tomarías como P, y en qué datos lo medirías?
        respuesta: El error cuadrático medio, medido en departamentos no vistos.
        rubrica:
          ideas:
            - idea: Una medida del error en el precio
              frases:
                - mse
                - mae/rmse/mape/r2
                - error del precio
                - error medio/absoluto
                - diferencia con el precio real
                - el error
            - idea: Medida en casos no vistos
              frases:
                - no_vistos
                - departamentos/datos no vistos
                - datos aparte/separados
                - no usados para entrenar
                - departamentos/deptos/avisos que no vio
          errores:
            - error: mediste el desempeño en entrenamiento
              frases: [en entrenamiento]
              explicacion: "P se mide en casos no vistos: mejorar en los ya vistos puede ser pura memoria."
            - error: usaste una métrica de clasificación
              frases: [accuracy/recall/f1]
              explicacion: "El precio es un número: se mide cuán lejos quedó la predicción."
          tambien_vale: [desempeño, medido, departamentos/avisos/deptos, precio predicho]
    pista: Una letra es de qué aprende; la otra, cómo sabés si mejoró y en qué casos lo medís.
    explicacion: >-
      Para Mitchell hay aprendizaje cuando el desempeño P en la tarea T mejora con la experiencia E. Si P se midiera en
      los avisos ya vistos, una tabla que los memoriza parecería haber aprendido.

  - id: aprendizaje-que-minimiza-cada-una
    tipo: abierta
    conceptos: [regresion-logistica, regresion-lineal]
    enunciado: La regresión lineal y la logística se entrenan minimizando el promedio de una pérdida.
    partes:
      - nombre: lineal
        consigna: ¿Cuál es la pérdida habitual de la lineal?
        respuesta: El error cuadrático.
        rubrica:
          ideas:
            - idea: El error cuadrático
              frases: [mse, cuadrática, mínimos cuadrados, rss, residuos/diferencia al cuadrado]
          errores:
            - error: usaste la pérdida de otro modelo
              frases: [entropía_cruzada, hinge, accuracy]
              explicacion: La regresión lineal compara números, con el cuadrado de la diferencia.
          tambien_vale: [solución cerrada, convexa, pérdida, entre real y predicción, promedio]
      - nombre: logistica
        consigna: ¿Y la de la logística?
        respuesta: La entropía cruzada.
        rubrica:
          ideas:
            - idea: La entropía cruzada
              frases: [entropía_cruzada, menos log verosimilitud, verosimilitud negativa, máxima verosimilitud]
          errores:
            - error: usaste la pérdida de otro modelo
              frases: [mse, hinge, accuracy]
              explicacion: >-
                La logística devuelve una probabilidad, y se la evalúa con el logaritmo de la que le dio a la clase
                correcta.
          tambien_vale: [binaria, convexa, pérdida, con descenso, promedio]
    pista: Una predice un número y la otra, una probabilidad.
    explicacion: >-
      Las dos siguen el mismo esquema: una familia, una pérdida y un promedio que se minimiza. La logística no usa la
      pérdida 0-1 porque es plana a trozos y no da gradiente que seguir.
