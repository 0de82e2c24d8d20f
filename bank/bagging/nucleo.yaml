tema: bagging
preguntas:
  - id: bagging-mas-arboles
    tipo: vf
    conceptos: [cantidad-de-arboles]
    etiquetas: [oficial]
    fuente: Práctica oficial, ejercicio 8 (reconstruido)
    maqueta: varianza
    enunciado: Un random forest termina sobreajustando si le seguís agregando árboles.
    veredicto: falso
    respuesta: "Falso. Promediar más árboles baja la varianza hasta un piso: en promedio, el error se estabiliza y no empeora."
    rubrica:
      ideas:
        - idea: "Promediar más árboles baja la varianza hasta un piso: el error se estabiliza"
          frases:
            - baja la varianza
            - se estabiliza
            - error no empeora/sube
            - promedio/voto/predicción estable
            - error queda igual/plano/quieto
            - deja de mejorar/bajar
            - promediar cancela/suaviza el ruido/errores/varianza
            - varianza tiende a un límite/valor
            - llega a un límite
            - ley de los grandes números
            - no mejora más y no empeora
            - saca/quita un poco de varianza
            - tiende a rho/correlación sigma/s2/σ2/sigma2
            - resultado ya no se mueve
            - curva/error queda chata/plana
      errores:
        - error: confundiste bagging con boosting
          frases:
            - árbol corrige al anterior
            - en secuencia
            - baja el sesgo
            - boosting nunca sobreajusta
            - lo mismo con boosting
            - árboles con la misma muestra
          explicacion: "En un bosque cada árbol se entrena por separado: sumar otro solo afina el promedio."
        - error: creíste que la varianza llega a cero
          frases: [varianza/error a cero, varianza desaparece, elimina toda la varianza]
          explicacion: La parte que los árboles comparten, ρσ², no se va por más que promedies.
        - error: creíste que más árboles agregan varianza
          frases: [sube la varianza, sube el sesgo, árboles podados/simples, nunca puede sobreajustar con ningún dato]
          explicacion: "Sumar árboles no vuelve más flexible al bosque: promedia más versiones del mismo modelo."
      tambien_vale:
        - sesgo igual
        - más árboles
        - promediar/votar
        - más cómputo/tiempo/costo/memoria
        - no sobreajusta
        - árboles independientes
        - bootstrap
        - boosting sobreajusta
        - no empeora
        - cuesta cómputo/tiempo
        - no es más complejo
        - en paralelo
        - correlación entre árboles
        - más b
        - solo gastás/perdés tiempo
        - error de prueba/validación
        - más etapas
        - cada árbol puede sobreajustar
        - eso pasa en boosting
        - sumar árboles
        - después se estabiliza
        - curva se estabiliza
        - piso que fija la correlación
        - no lo agrava
        - error de generalización
        - no rebota
        - solo cuesta tiempo/cómputo
        - error se estabiliza
        - promediar más
        - varianza del promedio baja
        - converge a un valor límite
    pista: ¿Un árbol más vuelve más flexible al modelo, o solo afina un promedio?
    explicacion: >-
      Los árboles salen todos del mismo procedimiento, así que el sesgo del promedio no depende de cuántos haya, y la
      varianza ρσ² + (1 − ρ)σ²/B baja hacia ρσ². En promedio, agregar árboles solo cuesta cómputo. En boosting, en
      cambio, más etapas sí pueden sobreajustar.

  - id: bagging-voto-sesgo
    tipo: vf
    conceptos: [bagging-y-varianza]
    maqueta: varianza
    enunciado: El bagging supera a un único árbol porque el voto achica el sesgo.
    veredicto: falso
    respuesta: Falso. Supera a un único árbol porque el voto baja la varianza; el sesgo queda igual.
    rubrica:
      ideas:
        - idea: Lo que baja es la varianza
          frases:
            - baja/ataca/cancela/mejora/corrige la varianza
            - es por la varianza y no el sesgo
            - más estable
            - depende menos de la muestra
            - cancela los vaivenes/fluctuaciones
            - cancela los errores al azar
            - cancela errores de cada árbol/muestra
            - cambia menos con los datos
            - estabiliza la predicción/resultado
            - suaviza los vaivenes
            - deja de depender de la muestra
            - menos sensible a la muestra
            - promediar cancela
            - errores se cancelan
      errores:
        - error: confundiste sesgo con varianza
          frases:
            - baja/cancela/elimina el sesgo
            - sube la varianza
            - varianza igual
            - único ... árbol ... menos ... varianza
            - usa árboles ... con poca ... varianza
          explicacion: >-
            El error que todos los árboles comparten sobrevive al voto; solo se cancela el que depende de la muestra.
        - error: creíste que el voto baja el ruido irreducible
          frases: [baja/elimina el irreducible/bayes]
          explicacion: El ruido irreducible es del problema y ningún modelo lo toca.
        - error: creíste que la varianza llega a cero
          frases: [varianza a cero, elimina toda la varianza]
          explicacion: Los árboles están correlacionados, y eso deja un piso de varianza.
        - error: invertiste el efecto de la correlación
          frases: [cuanto más correlacionados]
          explicacion: Cuanto más correlacionados los árboles, menos varianza quita el voto.
        - error: confundiste bagging con boosting
          frases: [árbol corrige los residuos/errores del anterior, rinde más con modelos estables]
          explicacion: En bagging los árboles son independientes; el que corrige al anterior es boosting.
      tambien_vale:
        - sesgo igual
        - no sesgo
        - promediar/votar muchos árboles
        - boosting baja el sesgo
        - árbol tiene varianza alta
        - árbol tiene sesgo bajo y varianza alta
        - bootstrap
        - árboles distintos
        - árbol es inestable
        - sesgo de un árbol
        - menos sobreajuste
        - mejora/gana
        - sesgo parecido
        - árboles profundos/completos tienen poco sesgo
        - árboles tienen poco sesgo
        - combinar árboles
        - árboles entrenados con distintas muestras
        - árbol cambia según los datos
        - datos que le tocaron
        - modelos entrenados sobre muestras bootstrap
        - misma esperanza
        - bagging baja la varianza
        - variabilidad del predictor entre muestras
        - promediar baja la varianza
    pista: "¿Qué errores se cancelan al votar: los que todos comparten o los propios de cada árbol?"
    explicacion: >-
      Un árbol completo tiene poco sesgo y cambia mucho con la muestra. Al votar se compensan los errores propios de
      cada muestra (varianza); los que todos cometen por igual (sesgo) quedan.

  - id: bagging-mtry
    tipo: abierta
    conceptos: [mtry]
    maqueta: varianza
    enunciado: ¿Qué regula mtry en un random forest y qué se gana al achicarlo?
    respuesta: >-
      Regula cuántos atributos sorteados compiten en cada corte. Al achicarlo, los árboles quedan menos correlacionados
      y baja la varianza del promedio.
    rubrica:
      ideas:
        - idea: Cuántos atributos sorteados compiten en cada corte
          frases:
            - atributos al azar en cada corte/nodo/división
            - atributos candidatos/compiten/disponibles en cada corte/nodo/división
            - subconjunto de atributos por corte/nodo/división
            - cuántos atributos al azar y cada vez que parte/divide/corta
            - atributos candidatos/sorteados y por corte
            - cuántas variables entran al sorteo para cada pregunta/corte/nodo
            - cuántos ... atributos ... en cada corte/nodo/división
            - en cada corte/nodo/división ... cuántos ... atributos
            - atributos que mira/prueba en cada corte/nodo/división
            - cuántos ... atributos y cada corte/nodo/división/pregunta
            - atributos ... por corte/nodo
        - idea: Árboles menos correlacionados, así el promedio tiene menos varianza
          frases:
            - baja la correlación
            - decorrelaciona
            - árboles distintos/independientes
            - más diversidad
            - árboles no se parecen/copian
            - no cometen los mismos errores
            - errores distintos
            - árboles no son todos iguales
      errores:
        - error: confundiste mtry con otro hiperparámetro
          frases:
            - cuántas filas por árbol
            - profundidad
            - tamaño del bootstrap/muestra
            - regula/controla/fija cuántos árboles
            - mtry es cuántos árboles
            - cuántos ... árboles y no cuántos atributos
            - número de árboles del bosque
            - cuántos árboles tiene/arma/entrena el bosque
            - cuántos ... cortes/nodos ... por atributo
          explicacion: mtry cuenta atributos candidatos por corte, no árboles, filas ni niveles.
        - error: creíste que los atributos se sortean una vez por árbol
          frases:
            - cuántos atributos usa cada árbol y no en cada corte
            - sortea/elige una vez por árbol
            - sortean una sola vez
            - mtry 1 es bagging
            - cuántos atributos usa cada árbol
          explicacion: El sorteo se repite en cada corte.
        - error: invertiste el efecto de mtry
          frases:
            - sube la correlación
            - árboles más parecidos
            - baja el sesgo
            - sube la varianza del promedio/bosque
            - cada árbol es mejor/preciso
          explicacion: Con menos candidatos, cada árbol es algo peor pero se parece menos a los demás.
      tambien_vale:
        - baja la varianza
        - sube el sesgo
        - cada árbol empeora/débil
        - promedio/bosque mejora
        - menos sobreajuste
        - más rápido
        - al azar
        - achicarlo
        - atributo fuerte/dominante no domina
        - generaliza mejor
        - raíz de p
        - errores se cancelan
        - no por árbol
        - promedio estable
        - atributo fuerte no domina siempre
        - mtry p es bagging
        - valor menor/chico
        - promedio varía menos
        - tamaño del subconjunto
        - varianza del ensamble/bosque baja
        - no mejora cada árbol
        - m de los p
        - cuántos atributos usa cada árbol en cada corte/nodo/división
        - atributos evaluados/considerados en cada nodo
        - m/mtry chico
        - no gana siempre el mismo
        - achicarlo decorrelaciona los árboles
        - baja la correlación entre árboles
        - m de los p atributos sorteados
        - atributos elegidos/sorteados al azar
        - árboles se decorrelacionan
    pista: Si hay un atributo muy fuerte y siempre está disponible, ¿cómo salen los árboles?
    explicacion: >-
      Si todos los atributos compiten siempre, los árboles eligen los mismos cortes y promediarlos rinde poco. Sortear
      mtry candidatos en cada corte los obliga a diferir: baja ρ y con él el piso ρσ², a cambio de algo más de sesgo en
      cada árbol.

  - id: bagging-oob
    tipo: abierta
    conceptos: [out-of-bag]
    maqueta: bootstrap
    enunciado: ¿Qué son las observaciones out-of-bag y para qué se usan?
    respuesta: >-
      Son las que quedaron fuera de la muestra bootstrap de un árbol. Sirven para estimar el error en datos no vistos
      sin reservar un conjunto aparte.
    rubrica:
      ideas:
        - idea: Las que quedaron fuera de la muestra bootstrap de un árbol
          frases:
            - fuera del bootstrap/muestra/sorteo/bolsa/muestreo
            - no entraron/salieron/cayeron/aparecen/tocaron/elegidas/sorteadas/incluidas en el bootstrap/muestra/sorteo/muestreo
            - no están en el bootstrap
            - árbol no vio/usó/entrenó
            - no le tocaron al árbol
            - no usadas para entrenar/armar el árbol
            - bootstrap no eligió/tomó/agarró
            - afuera del árbol
            - no entraron en el árbol
            - bootstrap deja afuera
            - no fueron sorteadas
            - árbol no recibió
            - filas y nunca le tocan
        - idea: Estimar el error en datos no vistos sin reservar un conjunto aparte
          frases:
            - estimar el error/desempeño/generalización
            - validar
            - validación/prueba gratis
            - sirven/usan como validación/prueba
            - medir/probar el árbol/bosque/modelo
            - calcular el error
            - ver cuánto erra/acierta
            - ver cómo anda/generaliza
            - reemplaza la validación
            - error oob
            - tomarle examen/prueba
            - estimación de la generalización/error/desempeño
            - oob score
      errores:
        - error: confundiste las out-of-bag con otra cosa
          frases:
            - atípicos
            - mal clasificadas
            - atributos que no se usan/eligen/sortean
            - atributos afuera
            - ningún árbol las vio/usa
            - conjunto de prueba apartado antes
            - las mismas para todos los árboles
            - datos faltantes
            - salieron/quedaron/aparecen repetidas
            - atributos que no se sortearon
            - separás al principio
            - 30/20 que separás
            - bootstrap sin reposición
            - sortea sin reposición
            - fuera de todos los árboles
          explicacion: Son filas comunes que no salieron en el sorteo de ese árbol; cada árbol tiene las suyas.
        - error: invertiste dentro y fuera de la muestra
          frases: [que entraron/salieron en el bootstrap, 63 afuera, dos tercios afuera, mitad afuera]
          explicacion: Out-of-bag son las que el árbol no vio, cerca del 37 %.
        - error: creíste que sirven para entrenar
          frases:
            - entrenar el siguiente árbol
            - estimar el error de entrenamiento
            - el bosque las descarta
            - estimar el error ... datos ... vistos
          explicacion: Sirven para evaluar justamente porque ese árbol no las usó.
      tambien_vale:
        - un tercio
        - 37/36,8/36/0,368
        - sin validación/prueba
        - sin reservar/separar/apartar datos/conjunto
        - no hace falta validación/prueba
        - gratis
        - como validación cruzada
        - importancia de atributos
        - datos nuevos
        - cada árbol
        - sin gastar datos
        - conjunto aparte
        - sortea/muestrea/bootstrap con reposición/repetición
        - cerca de un tercio
        - se predice con los árboles que no lo vieron
        - estimar el error de prueba
        - observaciones no incluidas en el bootstrap del árbol
        - sin test aparte
        - sin hacer split
    pista: Al sortear n filas con reposición, ¿salen todas?
    explicacion: >-
      Cada muestra bootstrap deja afuera cerca del 36,8 % de las filas. Si cada fila se predice solo con los árboles que
      no la vieron, sale un error honesto sin apartar datos; con muchos árboles se parece al de validación cruzada.
