tema: bases
preguntas:
  - id: bases-doscientas-configuraciones
    tipo: vf
    conceptos: [test-no-elige]
    maqueta: kfold
    enunciado: >-
      Si probás 200 configuraciones y te quedás con la de menor error de prueba, ese error suele ser menor que el que
      vas a tener en producción.
    veredicto: verdadero
    respuesta: >-
      Verdadero. La prueba se usó para elegir, así que la ganadora tuvo algo de suerte con esos datos y su error es
      optimista.
    rubrica:
      ideas:
        - idea: Elegir con la prueba premia la suerte en esos datos
          frases:
            - prueba se usó para elegir
            - usaste la prueba y elegir y optimista
            - elegiste con la prueba y optimista/fuga/sobreajuste
            - sobreajustás/overfitteando la prueba
            - ganadora/mejor/elegida tuvo suerte
            - gana por azar
            - prueba deja de ser nueva/independiente
            - fuga de la prueba
            - te ajustás al ruido de la prueba
            - alguna anduvo bien de suerte
      errores:
        - error: confundiste el papel de cada conjunto
          frases: [prueba sigue siendo independiente, hay que elegir con entrenamiento, prueba se usó para entrenar]
          explicacion: La prueba no entrenó a nadie, pero decidió quién gana, y con eso dejó de ser independiente.
      tambien_vale:
        - optimista
        - hay que elegir con validación
        - prueba se usa una sola vez
        - prueba al final
        - hay fuga
        - muchas configuraciones
        - elegir hiperparámetros
        - suerte
        - en esos datos
        - probaste muchas
    pista: ¿Qué papel terminó cumpliendo el conjunto de prueba?
    explicacion: >-
      Cada medición tiene ruido, y quedarse con el mínimo de 200 favorece a la que lo tuvo a favor. Por eso se elige con
      validación y la prueba se abre una sola vez, con todo ya decidido.

  - id: bases-mas-filas
    tipo: vf
    conceptos: [subajuste]
    maqueta: complejidad
    enunciado: >-
      Un modelo lineal erra 30 % en entrenamiento y 31 % en validación, cuando otros logran 10 %. Conseguir el doble de
      filas no lo va a acercar a ese 10 %.
    veredicto: verdadero
    respuesta: "Verdadero. Subajusta: los dos errores son altos y parecidos, y sumar filas no corrige el sesgo."
    rubrica:
      ideas:
        - idea: "El modelo subajusta: su problema es el sesgo"
          frases:
            - subajusta
            - sesgo alto
            - problema es el sesgo
            - modelo demasiado simple
            - falta capacidad/flexibilidad
            - datos no bajan/corrigen el sesgo
            - necesita un modelo más flexible
            - error de aproximación alto
            - no tiene capacidad suficiente
      errores:
        - error: confundiste subajuste con sobreajuste
          frases:
            - está sobreajustando
            - problema es la varianza
            - varianza alta
            - datos bajan el sesgo
            - necesita más regularización
            - hay que regularizar más
          explicacion: Con sobreajuste el error de entrenamiento sería bajo y habría una brecha grande con validación.
        - error: culpaste a la falta de datos
          frases: [tiene pocos datos, faltan datos]
          explicacion: Con pocos datos se vería una brecha entre los dos errores, y acá casi no hay.
      tambien_vale:
        - más datos y bajan la varianza
        - errores altos y parecidos
        - no hay brecha
        - no sobreajusta
        - varianza baja
        - más datos no ayudan
        - modelo lineal
        - menos regularización
        - datos ayudan con sobreajuste
        - más datos no lo arreglan
        - sigue siendo una recta
    pista: Compará los dos errores entre sí, y después con el 10 %.
    explicacion: >-
      Más filas achican la brecha entre entrenamiento y validación, que acá ya es de un punto. Si el modelo no logra
      ajustar ni los datos que vio, hace falta más flexibilidad o mejores atributos.

  - id: bases-quinta-parte
    tipo: vf
    conceptos: [validacion-cruzada]
    maqueta: kfold
    enunciado: En una validación cruzada de 5 folds, una quinta parte de las filas nunca se usa para entrenar.
    veredicto: falso
    respuesta: "Falso. Los folds rotan: cada fila valida una vez y entrena en las otras cuatro vueltas."
    rubrica:
      ideas:
        - idea: "Los folds rotan: toda fila entrena en alguna vuelta"
          frases:
            - folds rotan
            - se va rotando
            - entrena en las otras vueltas/iteraciones
            - entrena en cuatro/4 vueltas
            - valida una vez y entrena cuatro/4 veces
            - todas las filas se usan para entrenar
            - todos los folds entrenan
            - fold de validación cambia
            - se turnan/alternan
            - cada vuelta valida un fold distinto
            - todas pasan por entrenamiento
            - todas se usan para entrenar
            - fila entrena cuatro/4 veces
            - parte que queda afuera cambia
      errores:
        - error: confundiste validación cruzada con un único reparto
          frases:
            - siempre valida el mismo fold
            - se entrena con un solo fold
            - se valida con cuatro/4 folds
            - entrenan todas a_la_vez
            - entrena una sola vez
            - valida cuatro/4 veces
            - valida cinco/5 veces
          explicacion: En cada vuelta se entrena con cuatro folds y se valida con el restante, que va cambiando.
      tambien_vale:
        - valida una vez
        - fold valida una vez
        - cinco/5 vueltas
        - se promedian los errores
        - entrena con cuatro/4 folds
        - prueba queda aparte
        - todas se usan para validar
        - valida 1
    pista: Seguí a una fila a lo largo de las cinco vueltas.
    explicacion: >-
      En una vuelta dada queda afuera un quinto, pero no es el mismo en la siguiente. Así se aprovechan todas las filas
      y ninguna se evalúa con un modelo que la haya visto.

  - id: bases-pocos-positivos
    tipo: vf
    conceptos: [estratificar]
    maqueta: kfold
    enunciado: >-
      Con 15 positivos entre 500 filas conviene estratificar los 10 folds, porque un reparto al azar puede salir mal.
    veredicto: verdadero
    consigna: "Justificá: ¿qué hace estratificar, o qué evita?"
    respuesta: >-
      Verdadero. Estratificar mantiene la proporción de clases en cada fold; al azar, alguno podría quedar sin
      positivos.
    rubrica:
      ideas:
        - idea: Estratificar conserva la proporción de clases en los folds
          frases:
            - mantiene la proporción/porcentaje/distribución
            - misma proporción/porcentaje/distribución
            - fold sin positivos
            - fold sin la minoritaria
            - cada_fold tenga positivos
            - positivos en todos los folds
            - reparte parejo los positivos
            - fold con cero positivos
      errores:
        - error: confundiste estratificar con balancear
          frases:
            - mitad de positivos
            - genera/duplica positivos
            - misma cantidad de positivos que negativos
            - elimina el desbalance
            - dos/ambas clases en la misma proporción
            - misma cantidad de cada clase
            - estratificar deja un fold sin positivos
            - proporción de atributos
          explicacion: "Estratificar no cambia el desbalance: lo reproduce en cada fold."
      tambien_vale:
        - clases desbalanceadas
        - pocos positivos
        - al azar
        - recall no se puede calcular
        - estimación más estable
        - proporción de clases
        - estratificar
        - puede tocar un fold
    pista: ¿Cuántos positivos le pueden tocar a un fold si repartís al azar?
    explicacion: >-
      Tocan 1,5 positivos por fold en promedio, así que un reparto al azar deja fácilmente alguno sin ninguno, y ahí el
      recall ni se puede calcular. Estratificar no corrige el desbalance: solo lo reparte parejo.

  - id: bases-pca-antes-de-partir
    tipo: vf
    conceptos: [pca-en-el-pipeline, fuga-de-datos]
    maqueta: fuga
    enunciado: >-
      Como PCA no usa las etiquetas, se lo puede ajustar con la tabla completa sin que la validación cruzada deje de ser
      limpia.
    veredicto: falso
    respuesta: >-
      Falso. Hay fuga: las componentes se calculan también con los datos de validación. PCA va dentro del pipeline.
    rubrica:
      ideas:
        - idea: "Las componentes se ajustarían con filas de validación: hay fuga"
          frases:
            - hay fuga
            - componentes se calculan con validación/prueba
            - pca ve/usa/incluye validación/prueba
            - pca se ajusta con validación y dentro del pipeline
            - ajustarlo solo con entrenamiento
            - ajustarlo en cada_fold
            - va dentro del pipeline
      errores:
        - error: creíste que PCA usa las etiquetas
          frases: [pca usa/mira las etiquetas, pca es supervisado, fuga de las etiquetas]
          explicacion: PCA no mira las etiquetas; lo que se cuela es la distribución de los atributos de validación.
        - error: ubicaste mal la fuga
          frases: [pipeline ... fuga, ajustarlo en cada_fold con validación, se ajusta solo con validación/prueba]
          explicacion: "El pipeline es el arreglo: ajusta PCA solo con el entrenamiento de cada fold."
      tambien_vale:
        - no usa las etiquetas
        - pca es no supervisado
        - optimista
        - primero se parte
        - datos de validación
        - información de validación
        - igual que escalar
    pista: ¿De qué filas salen las direcciones, y cuáles se supone que son nuevas?
    explicacion: >-
      Todo paso que aprende algo de los datos (escalar, imputar, codificar, seleccionar, PCA) se ajusta con el
      entrenamiento de cada fold. Sin etiquetas de por medio el efecto suele ser chico, pero la validación deja de
      imitar a datos nuevos. El curso solo admite antes de partir un filtro inofensivo, como sacar columnas casi
      constantes.

  - id: bases-todo-positivo
    tipo: vf
    conceptos: [precision-y-recall]
    maqueta: umbral
    enunciado: >-
      Si en los datos hay algún positivo, un clasificador que responde «positivo» para todos los casos siempre logra
      recall 1.
    veredicto: verdadero
    respuesta: "Verdadero. No tiene falsos negativos: encuentra todos los positivos reales."
    rubrica:
      ideas:
        - idea: No se le escapa ningún positivo
          frases:
            - no hay falsos negativos
            - sin fn
            - fn es cero
            - cero falsos negativos
            - encuentra todos los positivos
            - no se escapa/pierde ningún positivo
            - acierta todos los positivos
            - recall no mira/penaliza los falsos positivos
            - agarra/marca todos los positivos y recall vp
      errores:
        - error: confundiste precisión con recall
          frases: [no hay falsos positivos, fp es cero, precisión es alta/perfecta, precisión es 1]
          explicacion: "Marcar todo llena de falsos positivos: la precisión cae a la proporción de positivos."
      tambien_vale:
        - precisión baja/mala
        - muchos falsos positivos
        - recall es vp fn
        - positivos reales
        - no sirve
        - recall 1
        - marca todo
    pista: Escribí la fórmula del recall y fijate cuánto vale cada término.
    explicacion: >-
      Recall = VP / (VP + FN), y los falsos positivos no aparecen. Por eso se informa junto con la precisión, que acá es
      apenas la proporción de positivos.

  - id: bases-subir-umbral
    tipo: vf
    conceptos: [umbral]
    maqueta: umbral
    enunciado: >-
      Con el mismo modelo y los mismos datos, subir el umbral de decisión de 0,5 a 0,8 puede aumentar el recall.
    veredicto: falso
    respuesta: Falso. Se marcan menos casos como positivos, así que el recall baja o queda igual.
    rubrica:
      ideas:
        - idea: Con un umbral más alto se marcan menos positivos
          frases:
            - marca/predice menos positivos
            - marca menos casos
            - más falsos negativos
            - más fn
            - menos verdaderos positivos
            - menos vp
            - se escapan/pierden positivos
            - no agrega positivos
            - más exigente/estricto y recall baja
      errores:
        - error: invertiste el efecto del umbral
          frases: [marca más positivos, menos falsos negativos, más falsos positivos]
          explicacion: "Un umbral más alto exige más para decir «positivo»: nadie nuevo queda marcado."
        - error: creíste que el umbral no afecta al recall
          frases: [recall no depende del umbral]
          explicacion: El umbral decide qué casos se marcan, y con eso cuántos positivos se encuentran.
      tambien_vale:
        - recall baja
        - recall queda igual
        - precisión suele subir
        - subir el umbral
        - menos falsos positivos
        - más exigente
        - positivos reales no cambian
        - umbral más alto
        - puede subir la precisión
    pista: ¿Algún caso que no estaba marcado con 0,5 queda marcado con 0,8?
    explicacion: >-
      Los marcados con 0,8 son un subconjunto de los marcados con 0,5, y los positivos reales son los mismos. Lo que
      suele subir es la precisión, aunque eso no está garantizado.

  - id: bases-f1-desparejo
    tipo: vf
    conceptos: [f1]
    maqueta: umbral
    enunciado: Un modelo con precisión 1 y recall 0,02 tiene un F1 mucho más cercano a 0 que a 0,5.
    veredicto: verdadero
    respuesta: "Verdadero. F1 es la media armónica, donde manda el valor más bajo: da 0,04."
    rubrica:
      ideas:
        - idea: "F1 es una media armónica: manda el valor más bajo"
          frases:
            - media armónica
            - cerca del valor más bajo
            - domina/manda el valor menor/peor
            - penaliza el recall bajo
            - da 0.04/0.039/0.0392
            - necesita ambos altos
            - recall bajo lo arrastra/hunde
            - se pega/acerca al menor/peor
      errores:
        - error: tomaste F1 como un promedio común
          frases:
            - es la media aritmética
            - es la media geométrica
            - f1 solo depende del recall
            - se acerca al mayor/mejor
            - domina/manda el mayor/mejor
            - promedio simple
          explicacion: F1 = 2·P·R / (P + R), que no es el promedio común de las dos.
      tambien_vale:
        - recall bajo
        - precisión alta
        - 2pr
        - 2 p r
        - 1,02
        - 0,02
        - precisión y recall
        - promedio simple daría 0,51
    pista: Reemplazá en la fórmula de F1.
    explicacion: >-
      2·1·0,02 / 1,02 ≈ 0,039, mientras que el promedio común daría 0,51. F1 solo es alto si las dos métricas lo son, y
      por eso no premia a un modelo que casi nunca se anima a marcar.

  - id: bases-pesos-de-la-red
    tipo: vf
    conceptos: [hiperparametros]
    enunciado: >-
      En una red neuronal de 3 capas, los pesos de las conexiones son hiperparámetros, igual que la cantidad de capas.
    veredicto: falso
    respuesta: "Falso. Son parámetros: se aprenden de los datos al entrenar. Los hiperparámetros se eligen antes."
    rubrica:
      ideas:
        - idea: "Los pesos se aprenden al entrenar: son parámetros"
          frases:
            - se aprenden de los datos
            - pesos/parámetros se aprenden
            - modelo/red los aprende
            - se aprenden en el entrenamiento
            - salen del entrenamiento
            - son parámetros y se aprenden
            - ajusta/actualiza el descenso_por_gradiente
            - los ajusta backpropagation
            - red/modelo ajusta los pesos
            - pesos de las capas se aprenden
      errores:
        - error: confundiste parámetros con hiperparámetros
          frases:
            - hiperparámetros se aprenden
            - pesos se eligen con validación
            - pesos se eligen a mano
            - tasa_de_aprendizaje se aprende
            - capas se aprenden
          explicacion: >-
            Los parámetros salen de minimizar la pérdida; los hiperparámetros se fijan antes y se comparan en
            validación.
      tambien_vale:
        - son parámetros
        - hiperparámetros se eligen antes
        - hiperparámetros los elegís
        - hiperparámetros con validación
        - tasa_de_aprendizaje es hiperparámetro
        - cantidad de capas
        - no los elegís
        - antes de entrenar
        - capas las elegís
    pista: ¿Quién decide el valor de cada peso?
    explicacion: >-
      Las dos clases de números influyen en las predicciones; lo que las distingue es de dónde salen. La cantidad de
      capas y la tasa de aprendizaje las fijás vos, y los pesos los encuentra el entrenamiento.

  - id: bases-paso-mas-largo
    tipo: vf
    conceptos: [tasa-de-aprendizaje]
    maqueta: descenso
    enunciado: >-
      Si el costo es convexo, agrandar la tasa de aprendizaje siempre hace que el descenso por gradiente llegue antes al
      mínimo.
    veredicto: falso
    respuesta: Falso. Con un paso demasiado grande se pasa del mínimo y puede oscilar o divergir.
    rubrica:
      ideas:
        - idea: Un paso demasiado largo se pasa del mínimo y puede divergir
          frases:
            - diverge/divergir/divergencia
            - oscila/oscilar
            - rebota/zigzaguea
            - salta/saltea/sobrepasa el mínimo
            - se pasa de largo
            - se pasa del mínimo
            - no converge
            - se aleja cada vez
            - overshoot/overshooting
      errores:
        - error: culpaste a los mínimos locales
          frases: [mínimo local, no es convexo]
          explicacion: En un costo convexo no hay mínimos locales que atrapen; el problema es el largo del paso.
        - error: invertiste el efecto de la tasa
          frases: [tasa/tasa_de_aprendizaje chica diverge]
          explicacion: "El paso es η por el gradiente: crece con η."
      tambien_vale:
        - paso demasiado grande/largo
        - tasa/tasa_de_aprendizaje muy grande
        - costo sube
        - de un lado al otro
        - aunque sea convexo
        - tasa chica es lenta
    pista: Imaginá un paso más largo que el ancho del valle.
    explicacion: >-
      Con el costo x², cada paso multiplica x por 1 − 2η. Con η = 0,1 baja de a poco, con 0,95 cruza de lado a lado y
      tarda más, y con 1,05 se aleja cada vez más.

  - id: bases-multa-de-ridge
    tipo: vf
    conceptos: [regularizacion]
    maqueta: complejidad
    enunciado: Subir λ en Ridge puede mejorar el error de validación aunque empeore el de entrenamiento.
    veredicto: verdadero
    respuesta: "Verdadero. La multa achica los coeficientes: baja la varianza y hay menos sobreajuste."
    rubrica:
      ideas:
        - idea: "Regularizar baja la varianza: hay menos sobreajuste"
          frases:
            - baja la varianza
            - menos sobreajuste
            - evita el sobreajuste
            - corrige/ataca/frena el sobreajuste
            - no ajusta el ruido
            - ajusta menos ruido
            - más simple y generaliza mejor
            - menos sensible a los datos
            - no memoriza
      errores:
        - error: invertiste el efecto de la regularización
          frases: [baja el sesgo, sube la varianza, modelo más complejo]
          explicacion: "Más λ es más multa: el modelo se simplifica, sube el sesgo y baja la varianza."
        - error: confundiste qué achica Ridge
          frases: [varianza de los datos, agranda ... coeficientes]
          explicacion: Ridge achica los coeficientes, y con eso la varianza del modelo; los datos no cambian.
      tambien_vale:
        - regularizar baja la varianza
        - sube el sesgo
        - más regularización
        - achica los coeficientes
        - modelo más simple
        - generaliza mejor
        - penaliza coeficientes
        - subir λ/lambda
        - a cambio de sesgo
    pista: Pensá qué le pasa a cada componente del error cuando crece la multa.
    explicacion: >-
      La multa aparta a los coeficientes del mejor ajuste al entrenamiento, y con eso siguen menos su ruido. La mejora
      dura mientras la varianza que se va supere al sesgo que llega; con λ enorme empeoran los dos errores.

  - id: bases-otra-muestra
    tipo: vf
    conceptos: [sesgo-y-varianza]
    maqueta: complejidad
    enunciado: >-
      Si al reentrenar con otra muestra de la misma población las predicciones cambian mucho, lo que estás viendo es
      sesgo alto.
    veredicto: falso
    respuesta: Falso. Eso es varianza alta. El sesgo es errar siempre para el mismo lado.
    rubrica:
      ideas:
        - idea: Cambiar mucho con la muestra es varianza
          frases:
            - varianza alta
            - es varianza y no sesgo
            - síntoma/señal/definición de varianza
            - eso se llama varianza
            - varianza es cambiar con la muestra
            - varianza mide sensibilidad
            - es varianza
      errores:
        - error: confundiste sesgo con varianza
          frases:
            - varianza baja
            - es subajuste
            - varianza es errar siempre igual
            - sesgo es varianza alta
            - modelo muy simple
          explicacion: El sesgo se repite de muestra en muestra; la varianza es lo que cambia entre ellas.
      tambien_vale:
        - sobreajuste
        - sesgo es modelo simple
        - sesgo es errar siempre para el mismo lado
        - modelo muy flexible
        - depende de la muestra
        - modelo inestable
        - no es sesgo
    pista: ¿El error se repite igual en cada muestra, o va cambiando?
    explicacion: >-
      Un modelo sesgado falla parecido con cualquier muestra, como una recta frente a una curva. Uno de varianza alta
      sigue los detalles de los datos que le tocaron, y se lo calma con regularización, más filas o promedios.

  - id: bases-edad-e-ingreso
    tipo: vf
    conceptos: [escalado]
    enunciado: >-
      Con la edad en años y el ingreso en pesos, sin escalar, un kNN elige los vecinos casi solo por el ingreso.
    veredicto: verdadero
    respuesta: Verdadero. Usa distancias, y el ingreso tiene una escala mucho mayor, así que domina la distancia.
    rubrica:
      ideas:
        - idea: El atributo de mayor escala domina la distancia
          frases:
            - ingreso ... domina la distancia
            - distancia y ingreso escala/valores/números mayor
            - ingreso pesa más en la distancia
            - edad no pesa/influye en la distancia
            - mayor escala domina
            - diferencias de ingreso son mayores
            - ingreso tiene escala/números mayor
            - ingreso ... tapa la edad
            - diferencias en pesos son enormes y edad no pesa
      errores:
        - error: confundiste escala con relevancia
          frases: [ingreso es más relevante/predictivo, edad ... domina la distancia, edad tiene mayor escala]
          explicacion: El ingreso manda por sus unidades, sirva o no para predecir.
      tambien_vale:
        - usa distancias
        - hay que estandarizar
        - knn mide distancias
        - edad no pesa
        - edad escala chica
        - miles
        - ingreso domina
    pista: Calculá cuánto aportan 30 años de diferencia y cuánto 5000 pesos.
    explicacion: >-
      Una diferencia de 5000 pesos, mínima para un sueldo, aplasta a una de 50 años. Lo mismo les pasa a SVM, k-medias,
      DBSCAN y PCA, y se arregla estandarizando dentro del pipeline.
