tema: bases
preguntas:
  - id: bases-op-dos-errores-altos
    tipo: opciones
    conceptos: [subajuste]
    maqueta: complejidad
    enunciado: >-
      Un clasificador tiene 31 % de error en entrenamiento y 32 % en validación. Con los mismos atributos, otro equipo
      logra 10 % en validación. ¿Qué probás primero?
    opciones:
      - Pasar a un modelo más flexible
      - texto: Aumentar la regularización
        error: confundiste subajuste con sobreajuste
        explicacion: Regularizar lo vuelve todavía más rígido, y ya falla en sus propios datos.
      - texto: Conseguir más filas para el mismo modelo
        error: quisiste bajar el sesgo con más datos
        explicacion: Más filas achican la brecha entre los dos errores, que acá es de un punto.
      - texto: Promediar copias con bagging
        error: confundiste sesgo con varianza
        explicacion: Promediar quita varianza; estas copias se equivocarían todas igual.
    respuesta: Pasar a un modelo más flexible
    pista: Mirá por separado el nivel de los errores y la distancia entre ellos.
    explicacion: >-
      Dos errores altos y parecidos indican sesgo: el modelo no llega a representar el patrón. Hace falta más
      capacidad o menos regularización.

  - id: bases-op-tabla-de-grados
    tipo: opciones
    conceptos: [sobreajuste]
    maqueta: complejidad
    enunciado: |-
      Ajustaste polinomios y mediste el error cuadrático medio:
      • grado 1: entrenamiento 9,0; validación 9,1
      • grado 4: entrenamiento 3,1; validación 3,9
      • grado 9: entrenamiento 1,8; validación 5,6
      • grado 15: entrenamiento 0,1; validación 14,0
      ¿Con cuál te quedás?
    opciones:
      - Con el de grado 4
      - texto: Con el de grado 1
        error: elegiste por la menor brecha
        explicacion: "Sus errores se parecen porque los dos son malos: subajusta."
      - texto: Con el de grado 9
        error: mezclaste el error de entrenamiento con el de validación
        explicacion: Le gana al de grado 4 solo en entrenamiento; en validación ya empeoró.
      - texto: Con el de grado 15
        error: elegiste por el error de entrenamiento
        explicacion: Pasa por casi todos los puntos y es el peor en datos que no vio.
    respuesta: Con el de grado 4
    pista: ¿Cuál de los dos números se parece a lo que va a pasar con datos nuevos?
    explicacion: >-
      Se elige el menor error de validación, 3,9. La brecha ayuda a diagnosticar, pero no es lo que se minimiza; el
      error de entrenamiento baja con el grado aunque el modelo empeore.

  - id: bases-op-alarma-de-fraude
    tipo: opciones
    conceptos: [precision-y-recall]
    maqueta: umbral
    enunciado: De 1000 operaciones, 50 son fraudes. El modelo marca 20, y 18 de ellas son fraudes. ¿Cómo lo describís?
    opciones:
      - Precisión alta y recall bajo
      - texto: Precisión baja y recall alto
        error: confundiste precisión con recall
        explicacion: La precisión divide por lo marcado (18/20); el recall, por los fraudes que había (18/50).
      - texto: Precisión alta y recall alto
        error: tomaste el accuracy por el recall
        explicacion: El accuracy es 96,6 %, pero se escaparon 32 de los 50 fraudes.
      - texto: Precisión baja y recall bajo
        error: dividiste los aciertos por el total de casos
        explicacion: Ninguna de las dos divide por 1000. De las 20 alarmas, 18 eran ciertas.
    respuesta: Precisión alta y recall bajo
    pista: Las dos métricas tienen el mismo numerador. ¿Por qué divide cada una?
    explicacion: >-
      Precisión = 18/20 = 0,90 y recall = 18/50 = 0,36: cuando avisa, acierta, pero avisa poco. Bajar el umbral
      permitiría encontrar más fraudes, con más falsas alarmas.

  - id: bases-op-mover-el-umbral
    tipo: opciones
    conceptos: [umbral]
    maqueta: umbral
    enunciado: >-
      Sin reentrenar, bajás el umbral de decisión de 0,5 a 0,2 y evaluás en los mismos datos. ¿Qué podés asegurar?
    opciones:
      - El recall sube o queda igual
      - texto: La precisión sube o queda igual
        error: confundiste precisión con recall
        explicacion: Entran casos más dudosos, así que la precisión suele bajar.
      - texto: El accuracy sube o queda igual
        error: supusiste que marcar más es acertar más
        explicacion: Podés sumar más falsos positivos que verdaderos, y entonces baja.
      - texto: El F1 baja o queda igual
        error: creíste que 0,5 es el mejor umbral
        explicacion: Con desbalance es común que el mejor F1 esté por debajo de 0,5.
    respuesta: El recall sube o queda igual
    pista: Los casos que ya estaban marcados, ¿siguen marcados?
    explicacion: >-
      Bajar el umbral solo agrega predicciones positivas. Los verdaderos positivos no pueden disminuir y el total de
      positivos reales es fijo, así que el recall no baja. Las otras métricas pueden ir para cualquier lado.

  - id: bases-op-costo-por-paso
    tipo: opciones
    conceptos: [tasa-de-aprendizaje]
    maqueta: descenso
    enunciado: >-
      En un descenso por gradiente sobre un costo cuadrático convexo, el costo vale 16; 19,4; 23,4; 28,3 en pasos
      sucesivos, y el parámetro salta de un lado al otro del mínimo. ¿Qué hacés?
    opciones:
      - Usar una tasa de aprendizaje más chica
      - texto: Agrandar la tasa de aprendizaje
        error: invertiste el efecto de la tasa de aprendizaje
        explicacion: "Ya se pasa de largo: con pasos mayores se alejaría más rápido."
      - texto: Dejarlo correr muchos más pasos
        error: confundiste divergir con converger lento
        explicacion: Si fuera lentitud, el costo bajaría de a poco. Acá crece a cada paso.
      - texto: Reiniciar desde otro punto
        error: culpaste a un mínimo local
        explicacion: "Un costo convexo no tiene mínimos locales que atrapen: el problema es el tamaño del paso."
    respuesta: Usar una tasa de aprendizaje más chica
    pista: La dirección de cada paso es correcta. ¿Dónde termina cayendo?
    explicacion: >-
      Cada paso cruza el mínimo y cae más lejos que antes: η es excesiva. En x², por ejemplo, cada paso multiplica x
      por 1 − 2η, y diverge con η > 1.

  - id: bases-op-de-donde-sale-la-media
    tipo: opciones
    conceptos: [pipeline]
    maqueta: kfold
    enunciado: >-
      Vas a completar faltantes con la media y a evaluar con validación cruzada de 5 folds. En la vuelta en que valida
      el fold 3, ¿con qué media se completan los faltantes de ese fold?
    opciones:
      - Con la de los folds 1, 2, 4 y 5 juntos
      - texto: Con la de los cinco folds juntos
        error: ajustaste la preparación con todos los datos
        explicacion: "Esa media incluye las filas que se van a evaluar: es una fuga, aunque suela notarse poco."
      - texto: Con la del propio fold 3
        error: reajustaste la preparación en validación
        explicacion: A la validación se le aplica lo aprendido; no se ajusta nada con ella.
      - texto: Con la del conjunto de prueba
        error: usaste la prueba antes del final
        explicacion: La prueba no participa de ningún ajuste, ni siquiera de una media.
    respuesta: Con la de los folds 1, 2, 4 y 5 juntos
    pista: El fold 3 hace de datos que todavía no llegaron.
    explicacion: >-
      La media es algo que se aprende, igual que un coeficiente. Se calcula con la parte de entrenamiento y se aplica
      tal cual a la de validación. Un Pipeline lo hace solo en cada vuelta.

  - id: bases-op-cambio-de-unidad
    tipo: opciones
    conceptos: [escalado]
    enunciado: >-
      La columna de ingresos pasa de miles de pesos a pesos, y reentrenás sin escalar. ¿Qué modelo puede cambiar mucho
      sus predicciones?
    opciones:
      - k vecinos más cercanos
      - texto: Un árbol de decisión
        error: creíste que los árboles necesitan escalado
        explicacion: El umbral se multiplica por mil y separa las mismas filas.
      - texto: Un random forest
        error: creíste que los árboles necesitan escalado
        explicacion: Promedia árboles, y a cada uno le importa solo el orden de los valores.
      - texto: Gradient boosting de árboles
        error: creíste que todo gradiente pide escalar
        explicacion: Su gradiente es respecto de las predicciones; los atributos solo se usan para cortar.
    respuesta: k vecinos más cercanos
    pista: ¿Cuál combina varias columnas en una misma cuenta?
    explicacion: >-
      kNN suma diferencias de todas las columnas para medir distancias: al multiplicar una por mil, esa decide quiénes
      son vecinos. Los modelos de árboles comparan un atributo por vez con un umbral.

  - id: bases-op-girar-la-perilla
    tipo: opciones
    conceptos: [regularizacion, parametro-c]
    enunciado: Cuatro modelos sobreajustan y a cada uno le tocás una perilla. ¿Qué cambio aumenta la regularización?
    opciones:
      - Bajar C en la SVM
      - texto: Bajar λ en Ridge
        error: invertiste el efecto de λ
        explicacion: "λ multiplica la penalización: al bajarla, los coeficientes quedan más libres."
      - texto: Bajar ccp_alpha en el árbol
        error: invertiste el efecto de la poda
        explicacion: Con hojas más baratas se poda menos y el árbol crece.
      - texto: Bajar dropout en la red
        error: invertiste el efecto de dropout
        explicacion: Apagar menos unidades le saca freno a la red.
    respuesta: Bajar C en la SVM
    pista: Fijate si cada perilla pesa sobre la complejidad o sobre los errores de ajuste.
    explicacion: >-
      λ, ccp_alpha y dropout frenan más cuanto más valen. C va al revés porque multiplica la pérdida: con C chico, la
      penalización de los pesos manda.

  - id: bases-op-quien-lo-decide
    tipo: opciones
    conceptos: [hiperparametros, arbol-de-decision]
    enunciado: >-
      Entrenás un árbol con max_depth = 4 y min_samples_leaf = 10, y lo evaluás con 5 folds. ¿Cuál de estos números es
      un parámetro del modelo?
    opciones:
      - El umbral del corte de la raíz
      - texto: La profundidad máxima permitida
        error: confundiste parámetros con hiperparámetros
        explicacion: "La fijaste antes de entrenar: es un hiperparámetro."
      - texto: El mínimo de filas en cada hoja
        error: confundiste parámetros con hiperparámetros
        explicacion: Aunque lo elijas con validación, es una entrada del ajuste y no un resultado.
      - texto: La cantidad de folds de la validación
        error: confundiste el modelo con su evaluación
        explicacion: Define cómo medís; no forma parte del árbol.
    respuesta: El umbral del corte de la raíz
    pista: Separá lo que recibe el ajuste de lo que produce.
    explicacion: >-
      Los parámetros los aprende el algoritmo a partir de los datos: en un árbol, los cortes y los valores de las
      hojas. Los hiperparámetros ponen las reglas de ese ajuste.
