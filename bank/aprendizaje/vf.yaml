tema: aprendizaje
preguntas:
  - id: aprendizaje-grado-tres-y-ocho
    tipo: vf
    conceptos: [familia-de-hipotesis]
    maqueta: complejidad
    enunciado: >-
      Al pasar de polinomios de grado hasta 3 a polinomios de grado hasta 8, el menor riesgo empírico alcanzable nunca
      sube.
    veredicto: verdadero
    respuesta: Verdadero. La familia nueva contiene a la anterior, así que puede repetir el mismo ajuste o mejorarlo.
    rubrica:
      ideas:
        - idea: La familia nueva contiene a la anterior
          frases:
            - 8/nueva ... contiene/incluye ... 3/anterior
            - contiene/incluye a la anterior
            - 3 ... caso particular
            - caso particular ... 8
            - familias/modelos anidados
            - 3 ... dentro ... 8
            - 3 ... subconjunto ... 8
            - coeficientes extra/sobrantes en cero
            - poner coeficientes en cero
            - puede repetir/copiar/imitar el mismo ajuste
      errores:
        - error: confundiste riesgo empírico con error de generalización
          frases: [siempre generaliza mejor, error de prueba nunca sube, siempre baja el error de prueba/validación]
          explicacion: La garantía vale solo en entrenamiento; en datos nuevos el grado 8 puede andar peor.
        - error: invertiste la inclusión
          frases: [8 ... caso particular ... 3, 3 ... contiene/incluye ... 8]
          explicacion: Toda cúbica es un polinomio de grado hasta 8, y no al revés.
      tambien_vale:
        - más flexible
        - puede sobreajustar
        - error de entrenamiento baja
        - igual o mejor
        - error de prueba puede subir
        - más parámetros
        - familia
    pista: ¿Podés escribir un polinomio de grado 3 como uno de grado 8?
    explicacion: >-
      Alcanza con anular los coeficientes de grado 4 a 8 para recuperar cualquier cúbica, y buscar entre más opciones no
      puede dar un mínimo peor. Por eso el error de entrenamiento no sirve para elegir el grado.

  - id: aprendizaje-riesgo-exacto
    tipo: vf
    conceptos: [riesgo-empirico]
    enunciado: Con un millón de ejemplos ya se puede calcular en forma exacta el error de generalización de un modelo.
    veredicto: falso
    respuesta: >-
      Falso. Es una esperanza sobre la distribución de los datos, que es desconocida: con una muestra solo se lo estima.
    rubrica:
      ideas:
        - idea: "Depende de una distribución desconocida: solo se estima"
          frases:
            - distribución desconocida
            - no conocemos la distribución
            - solo se estima/aproxima
            - solo una estimación/aproximación
            - necesita la distribución real/verdadera
            - muestra finita
            - necesita infinitos datos
            - esperanza sobre la distribución
            - pdata desconocida
            - p data desconocida
            - sigue siendo una muestra
      errores:
        - error: creíste que es cuestión de juntar más ejemplos
          frases: [con diez/10 millones alcanza, es el error de entrenamiento, se calcula exacto en prueba]
          explicacion: Cualquier muestra finita da un promedio con error de muestreo, no la esperanza.
      tambien_vale:
        - riesgo empírico
        - datos de prueba
        - ley de los grandes números
        - se acerca
        - no es exacto
        - con una muestra
        - datos nuevos
        - es una aproximación/estimación
    pista: ¿Sobre qué se promedia la pérdida en la definición de R(f)?
    explicacion: >-
      R(f) promedia la pérdida sobre todos los casos que el mundo puede generar. Un conjunto de prueba grande da una
      estimación muy precisa, pero otro millón de ejemplos daría un número apenas distinto.

  - id: aprendizaje-predictor-fijo
    tipo: vf
    conceptos: [riesgo-empirico]
    enunciado: >-
      Para un predictor fijado antes de ver los datos, el riesgo empírico en una muestra i.i.d. tiende al error de
      generalización al crecer la muestra.
    veredicto: verdadero
    respuesta: >-
      Verdadero. Es un promedio de pérdidas independientes, y por la ley de los grandes números converge a su esperanza.
    rubrica:
      ideas:
        - idea: Un promedio i.i.d. converge a su esperanza
          frases:
            - ley de los grandes números
            - lgn/lln
            - promedio converge a la esperanza
            - promedio tiende a la esperanza
            - promedio se acerca a la esperanza
            - promedio converge al valor esperado
            - media muestral converge
            - insesgado y varianza baja
      errores:
        - error: creíste que el riesgo tiende a cero
          frases: [error/riesgo tiende a cero, predictor aprende más]
          explicacion: "El predictor no cambia: lo que mejora es la medición de su error."
      tambien_vale:
        - promedio de pérdidas
        - datos independientes
        - predictor fijo
        - no depende de la muestra
        - más datos
        - no hay sobreajuste
        - esperanza
    pista: Uno es un promedio y el otro es una esperanza.
    explicacion: >-
      La condición de que el predictor esté fijo es la que importa. Si se lo elige minimizando sobre esa misma muestra,
      su riesgo empírico queda optimista; por eso se mide en datos que no participaron del ajuste.

  - id: aprendizaje-debajo-del-piso
    tipo: vf
    conceptos: [error-de-bayes]
    maqueta: complejidad
    enunciado: El error de entrenamiento de un modelo puede quedar muy por debajo del error de Bayes del problema.
    veredicto: verdadero
    respuesta: >-
      Verdadero. El modelo puede memorizar el ruido de su muestra. El error de Bayes solo acota el error en datos
      nuevos.
    rubrica:
      ideas:
        - idea: En entrenamiento se puede memorizar el ruido; la cota es para datos nuevos
          frases:
            - memoriza/sobreajusta
            - ajusta el ruido
            - bayes acota/limita datos nuevos
            - bayes acota/limita la generalización
            - cota/piso es para datos nuevos
            - cota/piso del error de generalización/prueba
            - pasa por todos los puntos
            - entrenamiento llega a cero
      errores:
        - error: creíste que se le puede ganar a Bayes
          frases:
            - generaliza mejor que bayes
            - elimina el ruido irreducible
            - bayes baja con datos/entrenamiento
            - error de bayes ... sobreajusta
          explicacion: En datos nuevos ningún predictor tiene un error esperado menor que el de Bayes.
      tambien_vale:
        - en entrenamiento se memoriza
        - error de entrenamiento cero
        - entrenamiento es optimista
        - árbol completo
        - modelo flexible
        - ruido de la muestra
        - no generaliza
    pista: ¿En qué datos está definido cada uno de los dos errores?
    explicacion: >-
      Con 20 % de etiquetas cambiadas al azar, un árbol completo igual acierta todo su entrenamiento, y en datos nuevos
      erra al menos ese 20 % en promedio. Quedar muy por debajo del piso delata sobreajuste.

  - id: aprendizaje-recta-y-parabola
    tipo: vf
    conceptos: [aproximacion-y-estimacion]
    maqueta: complejidad
    enunciado: >-
      Aunque la relación verdadera sea una parábola, con suficientes datos el riesgo de una recta suele acercarse al
      error de Bayes.
    veredicto: falso
    respuesta: >-
      Falso. Queda el error de aproximación: ninguna recta representa una parábola. Más datos solo bajan el de
      estimación.
    rubrica:
      ideas:
        - idea: Queda el error de aproximación, que no depende de los datos
          frases:
            - queda error de aproximación
            - recta no representa/captura/sigue/ajusta la parábola
            - no representa/captura la curvatura/parábola
            - datos no corrigen el sesgo
            - recta/modelo tiene sesgo alto
            - sesgo alto y subajusta/simple
            - sesgo no desaparece/corrige
            - sesgo persiste/permanece
            - familia no contiene la parábola/verdadera
            - recta demasiado simple
            - modelo simple y sesgo alto
            - subajusta
            - falta capacidad
            - recta no copia/imita/representa/sigue una curva/parábola
            - recta no se dobla/curva
      errores:
        - error: confundiste aproximación con estimación
          frases:
            - queda error de estimación alto
            - datos bajan la aproximación
            - error de aproximación baja
            - recta sobreajusta
            - aproximación es cero
            - sesgo bajo
          explicacion: Los datos acercan el ajuste a la mejor recta; la distancia de esa recta a la parábola no cambia.
      tambien_vale:
        - no sesgo
        - más datos
        - datos bajan la estimación
        - bajan la varianza
        - mejor recta
        - necesita familia más flexible
        - no depende de los datos
    pista: ¿A qué predictor se acerca el ajuste cuando sobran datos?
    explicacion: >-
      Con datos ilimitados se llega al oráculo de la familia, que es la mejor recta. Lo que la separa del predictor de
      Bayes solo se achica cambiando de familia, por ejemplo agregando x² como atributo.

  - id: aprendizaje-salida-determinada
    tipo: vf
    conceptos: [error-de-bayes]
    enunciado: >-
      Si la salida queda determinada por completo por los atributos, el error de Bayes con pérdida 0-1 siempre es cero.
    veredicto: verdadero
    respuesta: "Verdadero. No hay ruido irreducible: existe una función que acierta siempre."
    rubrica:
      ideas:
        - idea: Sin ruido, la función verdadera acierta siempre
          frases:
            - no hay ruido
            - no hay azar/incertidumbre
            - no hay error irreducible
            - función/predictor acierta siempre
            - función verdadera no erra
            - existe predictor/función perfecto
            - ruido es cero
            - clase tiene probabilidad 1
            - bayes acierta siempre
      errores:
        - error: confundiste el error de Bayes con el de tu modelo
          frases:
            - cualquier modelo acierta siempre
            - todo modelo tiene error cero
            - no hay error de estimación/aproximación
          explicacion: Que exista un predictor perfecto no significa que tu familia lo contenga ni que lo encuentres.
      tambien_vale:
        - bayes es el ruido irreducible
        - determinista/determinística
        - bayes es el mejor predictor
        - modelo real puede errar
        - bayes mide el ruido
    pista: ¿De dónde sale el error que ni el mejor predictor evita?
    explicacion: >-
      El error de Bayes aparece cuando un mismo x puede venir con distintos y. Si eso no pasa el piso es cero, aunque un
      modelo concreto siga errando por aproximación y por estimación.

  - id: aprendizaje-cambiar-la-perdida
    tipo: vf
    conceptos: [predictor-de-bayes]
    enunciado: >-
      Mientras la distribución de los datos sea la misma, el predictor de Bayes no cambia aunque cambies la función de
      pérdida.
    veredicto: falso
    respuesta: >-
      Falso. Minimiza la pérdida esperada, así que depende de ella: con error cuadrático es la media y con 0-1, la clase
      más probable.
    rubrica:
      ideas:
        - idea: "Se define minimizando la pérdida esperada: cada pérdida tiene su óptimo"
          frases:
            - minimiza la pérdida
            - minimiza el riesgo/costo esperado
            - mse/cuadrática ... media/esperanza y moda/mediana/probable
            - cada pérdida tiene su óptimo
            - se define con la pérdida
            - otra pérdida otro óptimo
      errores:
        - error: intercambiaste los óptimos
          frases: [mse/cuadrática ... moda/mediana/probable, 1 ... media/esperanza]
          explicacion: Con error cuadrático conviene la media; con 0-1, la clase más probable.
        - error: creíste que la pérdida cambia los datos
          frases: [pérdida ... cambia la distribución, depende del modelo elegido, depende de la muestra]
          explicacion: La distribución es la misma; cambia qué predicción conviene frente a ella.
      tambien_vale:
        - depende de la pérdida
        - mse es la media
        - clase más probable
        - absoluto es la mediana
        - media condicional
        - distribución es la misma
        - pérdida esperada
        - 0 1 es la moda
    pista: Escribí qué problema resuelve el predictor de Bayes para un x dado.
    explicacion: >-
      Si y vale 0 con probabilidad 0,8 y 10 con 0,2, la pérdida cuadrática pide predecir 2 y la 0-1 pide predecir 0. La
      distribución dice qué puede pasar; la pérdida, cuánto cuesta cada equivocación.

  - id: aprendizaje-atributo-nuevo
    tipo: vf
    conceptos: [error-de-bayes]
    enunciado: Medir un atributo nuevo puede bajar el error de Bayes de un problema de predicción.
    veredicto: verdadero
    respuesta: >-
      Verdadero. El ruido es irreducible solo dados los atributos: uno nuevo puede aportar información sobre la salida.
    rubrica:
      ideas:
        - idea: "El piso depende de los atributos: uno nuevo puede explicar lo que parecía ruido"
          frases:
            - aporta/agrega información
            - más información
            - explica el ruido
            - bayes depende de los atributos
            - irreducible dados los atributos
            - baja la incertidumbre
            - separa casos/clases que parecían iguales
            - atributo informativo
            - ruido irreducible dado x
            - trae información
            - cambia la distribución condicional
      errores:
        - error: confundiste atributos con filas o capacidad
          frases:
            - filas bajan bayes
            - modelo complejo baja bayes
            - bayes depende del modelo
            - siempre lo baja
            - más filas dan más información
          explicacion: Ni las filas ni el modelo mueven el piso; solo lo hace información nueva sobre la salida.
      tambien_vale: [sobre la salida/etiqueta, atributo nuevo, cambia el problema, parecía ruido, baja el ruido]
    pista: ¿Irreducible dado qué?
    explicacion: >-
      Dos departamentos de igual superficie pueden valer muy distinto, y eso es ruido mientras no conozcas el barrio. Al
      agregarlo cambia P(y | x), y con ella el piso. Un atributo que no informa lo deja igual.

  - id: aprendizaje-solo-iterando
    tipo: vf
    conceptos: [regresion-lineal]
    maqueta: descenso
    enunciado: >-
      Los coeficientes de una regresión lineal por mínimos cuadrados no se pueden obtener sin un método iterativo, como
      el descenso por gradiente.
    veredicto: falso
    respuesta: "Falso. Tiene solución cerrada: las ecuaciones normales."
    rubrica:
      ideas:
        - idea: Mínimos cuadrados tiene solución cerrada
          frases:
            - solución/fórmula/forma cerrada
            - ecuaciones normales
            - solución analítica/analíticamente
            - fórmula directa/explícita
            - closed form
            - se despeja
            - pseudoinversa
            - gradiente igual a cero
            - resuelve un sistema lineal
            - xtx/xᵀx
      errores:
        - error: confundiste la regresión lineal con la logística
          frases:
            - logística tiene solución cerrada
            - costo no es convexo
            - descenso_por_gradiente es una solución cerrada
          explicacion: La que necesita iterar es la logística; el costo cuadrático es convexo y se despeja.
      tambien_vale:
        - logística necesita iterar
        - descenso también sirve
        - sin iterar
        - invertir matriz
        - convexo
        - inversa
        - salen directo
    pista: ¿Qué tipo de ecuación queda al anular el gradiente de un costo cuadrático?
    explicacion: >-
      Al anular el gradiente queda un sistema lineal, y si XᵀX es invertible da θ = (XᵀX)⁻¹Xᵀy. El descenso llega a lo
      mismo y conviene con tablas enormes. En la logística no hay fórmula y sí hay que iterar.

  - id: aprendizaje-minimos-de-la-logistica
    tipo: vf
    conceptos: [regresion-logistica, descenso-por-gradiente]
    maqueta: descenso
    enunciado: >-
      Al entrenar una regresión logística con entropía cruzada, el descenso por gradiente no corre riesgo de quedar
      atrapado en un mal mínimo local.
    veredicto: verdadero
    respuesta: Verdadero. El costo es convexo, así que todo mínimo local es global.
    rubrica:
      ideas:
        - idea: El costo es convexo
          frases:
            - convexo/convexa/convexidad
            - local es global
            - un solo mínimo
            - un solo valle
            - forma de tazón/cuenco/bowl
      errores:
        - error: creíste que la logística se despeja
          frases: [tiene solución/fórmula cerrada]
          explicacion: "La logística no tiene solución cerrada: se itera, pero sobre un costo convexo."
        - error: atribuiste la garantía a otra cosa
          frases: [sigmoide es convexa, descenso siempre encuentra el global]
          explicacion: >-
            La convexa es la pérdida en función de θ, no la sigmoide. En una red el descenso no tiene esa garantía.
        - error: confundiste qué significa convexo
          frases: [convexa y tiene mínimos locales, datos son convexos]
          explicacion: Lo convexo es el costo, y eso descarta los mínimos locales peores que el global.
      tambien_vale:
        - mínimo global
        - entropía_cruzada
        - no hay mínimos locales
        - en redes no
        - pérdida
        - converge
        - tasa adecuada
    pista: ¿Qué forma tiene el costo como función de los coeficientes?
    explicacion: >-
      En una función convexa no hay pozos secundarios donde quedarse. Un detalle: si las clases son linealmente
      separables y no se regulariza, el costo baja sin llegar a un mínimo y los coeficientes crecen sin tope.

  - id: aprendizaje-quien-es-el-oraculo
    tipo: vf
    conceptos: [aproximacion-y-estimacion]
    enunciado: >-
      El oráculo de una familia de hipótesis es el miembro que tiene el menor error en el conjunto de entrenamiento.
    veredicto: falso
    respuesta: >-
      Falso. El oráculo es el de menor error de generalización dentro de la familia. Minimizar el riesgo empírico da el
      modelo ajustado.
    rubrica:
      ideas:
        - idea: El oráculo minimiza el error de generalización dentro de la familia
          frases:
            - menor error de generalización
            - minimiza el riesgo/error real/verdadero/esperado/poblacional
            - mejor con la distribución real/verdadera
            - conociendo la distribución
            - mejor con infinitos datos
            - mejor generaliza
            - menor error en datos nuevos
      errores:
        - error: confundiste el oráculo con el predictor de Bayes
          frases: [oráculo es el predictor de bayes, entre todas las funciones, oráculo tiene error cero]
          explicacion: El oráculo está limitado a la familia; el de Bayes compite entre todas las funciones.
      tambien_vale:
        - dentro de la familia
        - mejor de la familia
        - riesgo empírico da el modelo ajustado
        - no el de entrenamiento
        - no se puede calcular
        - es teórico
        - diferencia es error de estimación
        - dentro de h
    pista: ¿Qué información tendría un oráculo que vos no tenés?
    explicacion: >-
      El oráculo es una referencia teórica: para hallarlo habría que conocer la distribución. El modelo que ajustás con
      una muestra queda a cierta distancia de él, y esa distancia es el error de estimación.

  - id: aprendizaje-otro-hospital
    tipo: vf
    conceptos: [problema-de-aprendizaje]
    enunciado: >-
      Un modelo evaluado con un buen conjunto de prueba de un hospital de adultos puede errar mucho más al usarlo en uno
      pediátrico.
    veredicto: verdadero
    respuesta: Verdadero. Los datos vienen de otra distribución, y el error de prueba solo vale para la misma.
    rubrica:
      ideas:
        - idea: Los datos nuevos vienen de otra distribución
          frases:
            - otra distribución/población
            - distribución/población distinta
            - cambia la distribución/población
            - no es la misma distribución/población
            - no son iid
            - no son idénticamente distribuidos
            - distribution/dataset/covariate shift
            - no es representativo
            - no representa a los chicos/niños
      errores:
        - error: culpaste al sobreajuste
          frases: [por sobreajuste, hubo fuga]
          explicacion: El sobreajuste ya se habría visto en la prueba; acá cambió la población.
      tambien_vale:
        - prueba vale para la misma distribución
        - supuesto iid
        - pacientes distintos
        - adultos y niños
        - hay que medir de nuevo
        - datos vienen
    pista: ¿Qué supuesto une a los datos de prueba con los de uso?
    explicacion: >-
      El error de generalización se define respecto de una distribución, y la prueba lo estima si sale i.i.d. de ella.
      Para otra población hay que volver a medir con datos de esa población.

  - id: aprendizaje-salida-de-la-logistica
    tipo: vf
    conceptos: [regresion-logistica]
    enunciado: >-
      Como la regresión logística es un modelo lineal, con un x muy extremo puede devolver una probabilidad mayor que 1.
    veredicto: falso
    respuesta: Falso. La combinación lineal pasa por una sigmoide, que siempre da un valor entre 0 y 1.
    rubrica:
      ideas:
        - idea: La combinación lineal pasa por una sigmoide, que la acota
          frases:
            - combinación pasa por una sigmoide
            - sigmoide acota/aplasta/comprime/satura
            - sigmoide y acotada
            - usa una sigmoide
            - sigmoide deja/lleva/transforma entre 0 y 1
      errores:
        - error: confundiste la sigmoide con otra función
          frases: [usa relu/tanh, se recorta/trunca en 1, devuelve solo la clase]
          explicacion: La salida es σ(θᵀx) = 1 / (1 + exp(−θᵀx)), que se acerca a 0 y a 1 sin tocarlos.
      tambien_vale: [frontera es lineal, tiende a 1, nunca supera 1, salida entre 0 y 1]
    pista: ¿Qué hay entre θᵀx y el número que devuelve el modelo?
    explicacion: >-
      θᵀx puede valer cualquier cosa, pero el modelo devuelve σ(θᵀx) = 1 / (1 + exp(−θᵀx)). Lo lineal es la frontera,
      θᵀx = 0, donde la probabilidad vale 0,5.
