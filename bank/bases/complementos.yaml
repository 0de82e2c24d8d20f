tema: bases
preguntas:
  - id: bases-op-columnas-del-aviso
    tipo: opciones
    conceptos: [aprendizaje-supervisado]
    enunciado: >-
      Una tabla trae superficie, barrio y precio de 900 departamentos vendidos. Querés estimar a cuánto se va a vender
      uno nuevo. ¿Qué papel cumple cada columna?
    opciones:
      - Superficie y barrio son atributos; el precio, la etiqueta
      - texto: El precio es el atributo; superficie y barrio, las etiquetas
        error: confundiste atributos con etiqueta
        explicacion: Los atributos son lo que ya sabés del departamento nuevo, y el precio no lo sabés.
      - texto: Superficie y precio son atributos; el barrio, la etiqueta
        error: tomaste la columna de texto por la etiqueta
        explicacion: La etiqueta es lo que querés predecir, sea un número o una categoría.
      - texto: Las tres son atributos; no hace falta una etiqueta
        error: usaste la respuesta como atributo
        explicacion: Un modelo que pide el precio como entrada no sirve para estimarlo.
    respuesta: Superficie y barrio son atributos; el precio, la etiqueta
    pista: ¿Qué datos vas a tener del departamento nuevo, y cuál te va a faltar?
    explicacion: >-
      El modelo aprende, de filas que tienen las dos cosas, a pasar de los atributos a la etiqueta. Después lo aplicás a
      filas que solo tienen atributos.

  - id: bases-op-cuatro-encargos
    tipo: opciones
    conceptos: [aprendizaje-supervisado]
    enunciado: ¿Cuál de estos encargos es un problema de regresión?
    opciones:
      - Predecir cuántos minutos va a tardar un envío
      - texto: Predecir si un envío llega tarde (1) o a tiempo (0)
        error: tomaste un código numérico por una cantidad
        explicacion: El 0 y el 1 nombran dos clases.
      - texto: Predecir el código postal al que va un envío
        error: tomaste un código numérico por una cantidad
        explicacion: Se escribe con cifras, pero es una categoría. Promediar dos códigos no significa nada.
      - texto: Predecir el tipo de envío según su peso en kilos
        error: miraste los atributos en vez de la etiqueta
        explicacion: El peso es un atributo. Lo que se predice, el tipo, es una categoría.
    respuesta: Predecir cuántos minutos va a tardar un envío
    pista: Fijate en lo que se predice. ¿Tiene sentido errarle por poco?
    explicacion: Si la etiqueta es una cantidad, es regresión. Si es una categoría, es clasificación.

  - id: bases-cuenta-dispersion
    tipo: cuenta
    conceptos: [media-y-correlacion]
    enunciado: Un atributo vale {a}, {b} y {c} en tres filas. Calculá su varianza, dividiendo por n.
    variables:
      a: {desde: 1, hasta: 4}
      b: {desde: 5, hasta: 9}
      c: {desde: 10, hasta: 16}
    condicion: floor((a + b + c)/3)*3 = a + b + c
    respuesta: (a^2 + b^2 + c^2)/3 - ((a + b + c)/3)^2
    errores:
      - error: diste el desvío en vez de la varianza
        respuesta: sqrt((a^2 + b^2 + c^2)/3 - ((a + b + c)/3)^2)
      - error: dividiste por n − 1
        respuesta: (a^2 + b^2 + c^2 - (a + b + c)^2/3)/2
        convencion: sí
      - error: no restaste la media
        respuesta: (a^2 + b^2 + c^2)/3
    pista: Empezá por la media, y mirá cuánto se aparta de ella cada valor.
    explicacion: >-
      Restale la media a cada valor, elevá al cuadrado y promediá: da {respuesta}. El desvío es la raíz de ese número.

  - id: bases-op-autos-usados
    tipo: opciones
    conceptos: [media-y-correlacion]
    enunciado: En una tabla de autos usados, la correlación entre antigüedad y precio es −0,9. ¿Cómo la leés?
    opciones:
      - "Relación fuerte: los más viejos suelen ser más baratos"
      - texto: Relación débil, porque el valor es menor que cero
        error: confundiste el signo de la correlación con su fuerza
        explicacion: Débil es cerca de 0. El signo solo da el sentido.
      - texto: Relación fuerte, con los más viejos más caros
        error: leíste al revés el signo de la correlación
        explicacion: Con signo negativo, cuando una sube la otra tiende a bajar.
      - texto: El precio baja 0,9 pesos por cada año de uso
        error: confundiste la correlación con la pendiente
        explicacion: La correlación no tiene unidades; dice cuánto se parece la nube a una recta.
    respuesta: "Relación fuerte: los más viejos suelen ser más baratos"
    pista: Mirá por separado el signo y el tamaño.
    explicacion: La correlación va de −1 a 1. Cerca de los extremos, los puntos quedan casi sobre una recta.

  - id: bases-cuenta-dos-vectores
    tipo: cuenta
    conceptos: [producto-interno]
    enunciado: Calculá el producto interno entre w = ({a}; −{b}) y x = ({c}; {d}).
    variables:
      a: {desde: 2, hasta: 6}
      b: {desde: 2, hasta: 5}
      c: {desde: 2, hasta: 7}
      d: {desde: 1, hasta: 6}
    respuesta: a*c - b*d
    errores:
      - {error: perdiste el signo de una coordenada, respuesta: a*c + b*d}
      - {error: cruzaste las coordenadas, respuesta: a*d - b*c}
    pista: Primera con primera, segunda con segunda.
    explicacion: Multiplicá coordenada a coordenada y sumá. Sale un solo número, {a}·{c} − {b}·{d} = {respuesta}.

  - id: bases-formula-norma
    tipo: formula
    conceptos: [producto-interno]
    enunciado: Escribí la norma euclídea ‖v‖ del vector v = (a; b).
    simbolos:
      a: {es: la primera coordenada}
      b: {es: la segunda}
    respuesta: sqrt(a^2 + b^2)
    errores:
      - {error: olvidaste la raíz, respuesta: a^2 + b^2, explicacion: 'Eso es v·v, la norma al cuadrado.'}
      - {error: sumaste los valores absolutos, respuesta: abs(a) + abs(b), explicacion: Esa es la norma L1.}
    pista: Es el largo de la flecha. Pensá en Pitágoras.
    explicacion: La norma es la raíz del producto interno del vector consigo mismo.

  - id: bases-cuenta-r2
    tipo: cuenta
    conceptos: [r2]
    enunciado: >-
      Los errores al cuadrado de una regresión suman RSS = {r}. Si predijeras siempre la media de y, sumarían {t}.
      Calculá R².
    variables:
      r: {desde: 10, hasta: 90, paso: 10}
      t: [200, 250, 400, 500]
    respuesta: 1 - r/t
    errores:
      - {error: diste la parte sin explicar, respuesta: r/t}
      - {error: no dividiste por el error de la media, respuesta: t - r}
    pista: ¿Qué fracción del error de la media se ahorra el modelo?
    explicacion: R² = 1 − {r}/{t} = {respuesta}. Vale 1 si el modelo no erra y 0 si erra tanto como la media.

  - id: bases-op-r2-de-validacion
    tipo: opciones
    conceptos: [r2]
    enunciado: Un modelo de regresión da R² = 0 en validación. ¿Qué significa?
    opciones:
      - Erra tanto como predecir siempre la media
      - texto: Acierta el valor exacto en todas las filas
        error: confundiste R² con el error
        explicacion: Eso es RSS = 0, que da R² = 1.
      - texto: No acierta el valor exacto en ninguna fila
        error: leíste R² como una tasa de aciertos
        explicacion: R² no cuenta aciertos. Errando por poco en todas las filas, queda cerca de 1.
      - texto: Erra lo máximo que puede errar un modelo
        error: creíste que R² no puede ser negativo
        explicacion: Un modelo peor que la media tiene R² negativo.
    respuesta: Erra tanto como predecir siempre la media
    pista: ¿Contra qué predicción se compara el RSS?
    explicacion: R² es 1 menos el cociente entre el RSS del modelo y el de la media. Da 0 cuando son iguales.

  - id: bases-cuenta-distancia
    tipo: cuenta
    conceptos: [knn]
    enunciado: Calculá la distancia euclídea entre los puntos ({a}; {b}) y ({c}; {d}).
    variables:
      a: {desde: 1, hasta: 3}
      b: {desde: 6, hasta: 9}
      c: {desde: 5, hasta: 8}
      d: {desde: 1, hasta: 4}
    respuesta: sqrt((a - c)^2 + (b - d)^2)
    errores:
      - {error: olvidaste la raíz, respuesta: (a - c)^2 + (b - d)^2}
      - {error: sumaste los valores absolutos, respuesta: abs(a - c) + abs(b - d)}
    pista: Restá coordenada a coordenada y usá Pitágoras.
    explicacion: Es la raíz de ({a} − {c})² + ({b} − {d})², que da {respuesta}.

  - id: bases-op-cinco-vecinos
    tipo: opciones
    conceptos: [knn]
    enunciado: >-
      Las filas de entrenamiento más próximas a un caso nuevo, de la más cercana a la más lejana, son de las clases A,
      B, B, A y A. ¿Qué predice kNN con k = 1, con k = 3 y con k = 5?
    opciones:
      - A, B y A
      - texto: A, A y A
        error: miraste solo al vecino más cercano
        explicacion: Con k = 3 votan A, B y B, y gana B.
      - texto: A, B y B
        error: contaste mal los votos de los vecinos
        explicacion: Con k = 5 hay tres A contra dos B.
      - texto: B, B y A
        error: salteaste al vecino más cercano
        explicacion: Con k = 1 decide solo la primera fila, que es A.
    respuesta: A, B y A
    pista: Para cada k, contá los votos de las primeras k filas.
    explicacion: kNN predice la clase mayoritaria entre las k filas más cercanas, así que la respuesta depende de k.

  - id: bases-op-todos-los-umbrales
    tipo: opciones
    conceptos: [pr-auc]
    enunciado: >-
      Con 3 % de positivos, querés comparar dos modelos por cómo los encuentran, pero todavía no decidiste el umbral.
      ¿Qué métrica no te obliga a fijarlo?
    opciones:
      - PR-AUC
      - texto: F1
        error: olvidaste que F1 depende del umbral
        explicacion: Combina la precisión y el recall de un umbral dado.
      - texto: Accuracy
        error: usaste accuracy con clases desbalanceadas
        explicacion: Depende del umbral, y decir siempre «no» ya da 97 %.
      - texto: Recall
        error: olvidaste que el recall depende del umbral
        explicacion: Bajando el umbral, cualquier modelo llega a recall 1.
    respuesta: PR-AUC
    pista: ¿Cuáles se calculan con una sola matriz de confusión?
    explicacion: Cada umbral da un par de precisión y recall. PR-AUC es el área bajo la curva que forman todos esos pares.

  - id: bases-op-area-de-referencia
    tipo: opciones
    conceptos: [pr-auc]
    enunciado: >-
      En una tabla grande con 12 % de positivos, un modelo asigna los puntajes al azar. ¿Qué PR-AUC esperás?
    opciones:
      - Cerca de 0,12
      - texto: Cerca de 0,50
        error: confundiste PR-AUC con el AUC de la curva ROC
        explicacion: El azar da 0,5 en la curva ROC. En PR-AUC depende de cuántos positivos hay.
      - texto: Cerca de 0,88
        error: confundiste PR-AUC con accuracy
        explicacion: Ese es el accuracy de decir siempre «no».
      - texto: Cerca de 0
        error: supusiste que el azar nunca marca un positivo
        explicacion: Entre los casos marcados al azar también caen positivos.
    respuesta: Cerca de 0,12
    pista: Si marcás casos al azar, ¿qué fracción de los marcados resulta positiva?
    explicacion: >-
      Con cualquier umbral, la precisión ronda la proporción de positivos. La curva queda plana en 0,12, y esa es la
      referencia que un modelo tiene que superar.

  - id: bases-op-tres-colores
    tipo: opciones
    conceptos: [imputar-y-codificar]
    enunciado: La columna «color» vale rojo, verde o azul. ¿Cómo se la pasás a un kNN sin inventar un orden entre los colores?
    opciones:
      - Como tres columnas de 0 y 1, una por color
      - texto: Como una columna con los valores 1, 2 y 3
        error: numeraste categorías que no tienen orden
        explicacion: Así el primer color queda más cerca del segundo que del tercero.
      - texto: Como una columna con 1, 2 y 3, estandarizada
        error: creíste que estandarizar borra el orden
        explicacion: Cambia la escala, pero un color sigue en medio de los otros dos.
      - texto: Como una columna de 0 y 1, según sea rojo o no
        error: juntaste categorías distintas
        explicacion: Verde y azul ya no se distinguen.
    respuesta: Como tres columnas de 0 y 1, una por color
    pista: Cada color tendría que quedar a la misma distancia de los otros dos.
    explicacion: Es la codificación one-hot. Cada fila lleva un 1 en la columna de su categoría y 0 en las demás.

  - id: bases-op-celdas-vacias
    tipo: opciones
    conceptos: [imputar-y-codificar]
    enunciado: En el entrenamiento, la columna «edad» vale 20, 30, 70 y dos celdas vacías. Imputás con la media. ¿Qué queda?
    opciones:
      - Cinco filas, con 40 en las dos celdas
      - texto: Cinco filas, con 24 en las dos celdas
        error: contaste los faltantes como ceros
        explicacion: La media se calcula con los tres valores conocidos.
      - texto: Cinco filas, con 30 en las dos celdas
        error: confundiste la media con la mediana
        explicacion: 30 es el valor del medio, la mediana.
      - texto: Tres filas, las que ya tenían la edad
        error: confundiste imputar con descartar filas
        explicacion: Imputar rellena los huecos y conserva las filas.
    respuesta: Cinco filas, con 40 en las dos celdas
    pista: Una celda vacía no es un cero.
    explicacion: Imputar es completar cada faltante con un valor estimado; acá, (20 + 30 + 70)/3 = 40.

  - id: bases-op-mse-de-una-recta
    tipo: opciones
    conceptos: [regresion-lineal]
    enunciado: >-
      La recta ŷ = 3·x + 1 se evalúa en dos filas: (x = 1; y = 6) y (x = 2; y = 3). ¿Cuál es su error cuadrático
      medio?
    opciones:
      - "10"
      - texto: "20"
        error: no dividiste por la cantidad de filas
        explicacion: 20 es la suma de los cuadrados; el MSE es su promedio.
      - texto: "3"
        error: promediaste los residuos sin elevarlos al cuadrado
        explicacion: 3 es el promedio de sus tamaños, 2 y 4. El MSE promedia 2² y 4².
      - texto: "1"
        error: promediaste los residuos antes de elevar al cuadrado
        explicacion: Así 2 y −4 se compensan. Cada residuo se eleva por separado.
    respuesta: "10"
    pista: Calculá ŷ en cada fila, y después y − ŷ.
    explicacion: Predice 4 y 7, así que los residuos son 2 y −4. MSE = (4 + 16)/2 = 10.

  - id: bases-op-puntaje-negativo
    tipo: opciones
    conceptos: [regresion-logistica]
    enunciado: >-
      Una regresión logística tiene w = 2 y b = −6. Para un caso con x = 2, ¿qué probabilidad le da a la clase «sí»?
    opciones:
      - Entre 0 y 0,5
      - texto: Entre 0,5 y 1
        error: miraste el signo de w·x y no el de z
        explicacion: "Falta sumar b: z = 4 − 6 es negativo."
      - texto: Menor que 0
        error: tomaste z como si fuera la probabilidad
        explicacion: z vale −2, pero todavía falta la sigmoide, que lo lleva a un número entre 0 y 1.
      - texto: Exactamente 0
        error: confundiste la probabilidad con la clase predicha
        explicacion: La clase predicha es 0. La sigmoide se acerca a 0, pero no llega.
    respuesta: Entre 0 y 0,5
    pista: Calculá z = w·x + b. ¿Cuánto da la sigmoide en z = 0?
    explicacion: >-
      z = 2·2 − 6 = −2. La sigmoide vale 0,5 en z = 0 y menos a su izquierda: acá, 1/(1 + exp(2)) ≈ 0,12. El modelo
      predice «no».

  - id: bases-op-grado-por-programa
    tipo: opciones
    conceptos: [hiperparametros]
    enunciado: >-
      Un programa prueba polinomios de grado 1 a 6, los compara en filas apartadas y se queda con ŷ = 5 + 2·x − 3·x².
      ¿Qué es cada número?
    opciones:
      - El grado es un hiperparámetro; 5, 2 y −3, parámetros
      - texto: El grado es un parámetro; 5, 2 y −3, hiperparámetros
        error: invertiste parámetros e hiperparámetros
        explicacion: Los coeficientes salen del entrenamiento; el grado tiene que estar fijado para poder entrenar.
      - texto: Tanto el grado como 5, 2 y −3 son parámetros
        error: creíste que lo que busca un programa es un parámetro
        explicacion: El programa hizo seis entrenamientos, y en cada uno el grado ya venía fijado.
      - texto: El grado y el 5 son hiperparámetros; 2 y −3, parámetros
        error: tomaste la ordenada por un hiperparámetro
        explicacion: >-
          La ordenada no multiplica a x, pero mínimos cuadrados la calcula igual que a los otros coeficientes.
    respuesta: El grado es un hiperparámetro; 5, 2 y −3, parámetros
    pista: ¿Cuáles se conocen antes de cada llamada a fit?
    explicacion: >-
      Cada entrenamiento recibe un grado y devuelve coeficientes. Lo que entra es un hiperparámetro, lo elija una
      persona o un programa; lo que sale son los parámetros.

  - id: bases-op-que-error-informar
    tipo: opciones
    conceptos: [validacion-y-prueba]
    enunciado: >-
      Comparaste veinte modelos y elegiste el mejor en validación. Erra 4 % en entrenamiento, 9 % en validación y 11 %
      en la prueba, que abriste recién al final. ¿Qué error anunciás para casos nuevos?
    opciones:
      - El 11 %
      - texto: El 9 %
        error: informaste el error con el que elegiste
        explicacion: "Ganó entre veinte en esas filas, en parte por suerte: ese número tiende a ser optimista."
      - texto: El 4 %
        error: informaste el error de entrenamiento
        explicacion: "Son las filas con las que aprendió: no dicen cómo le va con otras."
      - texto: El 8 %, que es el promedio
        error: mezclaste medidas optimistas con la imparcial
        explicacion: Dos de los tres números tienden a quedarse cortos, y arrastran al promedio.
    respuesta: El 11 %
    pista: ¿Qué filas no intervinieron en ninguna decisión?
    explicacion: >-
      El entrenamiento ajustó los parámetros y la validación eligió el modelo. Solo la prueba no participó de nada, y
      por eso hace de casos nuevos.

  - id: bases-op-dos-detectores
    tipo: opciones
    conceptos: [desbalance]
    enunciado: >-
      De 2000 pagos, 60 son fraudes. El modelo A no marca ninguno. El B marca 130, y 50 de esos son fraudes. ¿Qué da
      la comparación?
    opciones:
      - A gana en accuracy y B gana en recall
      - texto: B gana en accuracy y también en recall
        error: supusiste que el modelo útil tiene más accuracy
        explicacion: B erra 90 pagos (80 falsas alarmas y 10 fraudes que se escapan); A erra 60.
      - texto: A gana en accuracy y también en recall
        error: calculaste el recall sobre la clase mayoritaria
        explicacion: El recall cuenta fraudes encontrados, y A no encuentra ninguno.
      - texto: B gana en accuracy y A gana en recall
        error: intercambiaste accuracy y recall
        explicacion: El accuracy cuenta los aciertos entre los 2000 pagos; el recall, entre los 60 fraudes.
    respuesta: A gana en accuracy y B gana en recall
    pista: Contá cuántos pagos erra cada uno, y cuántos fraudes encuentra.
    explicacion: >-
      A tiene 97 % de accuracy y recall 0. B tiene 95,5 % y recall 50/60 ≈ 83 %. Con una clase rara, elegir por
      accuracy te deja con el modelo que no detecta nada.

  - id: bases-op-cual-paso-filtra
    tipo: opciones
    conceptos: [fuga-de-datos]
    enunciado: >-
      Antes de partir la tabla en entrenamiento y validación hacés uno de estos pasos, sobre todas las filas. ¿Cuál es
      una fuga?
    opciones:
      - Restarle a cada edad la edad media
      - texto: Dividir cada altura, en centímetros, por 100
        error: creíste que cualquier paso previo es una fuga
        explicacion: "El 100 no sale de los datos: a una fila le pasa lo mismo estén o no las demás."
      - texto: Sumar, en cada fila, el sueldo y el aguinaldo
        error: creíste que combinar atributos es una fuga
        explicacion: Usa solo datos de la propia fila, que también vas a tener en un caso nuevo.
      - texto: Mezclar al azar el orden de las filas
        error: confundiste mezclar filas con filtrar información
        explicacion: Cambia a qué conjunto va cada fila, pero ninguna recibe información de otra.
    respuesta: Restarle a cada edad la edad media
    pista: ¿Qué paso necesita un número calculado con otras filas?
    explicacion: >-
      La media se aprende de los datos, y acá incluye las filas de validación. Es una fuga aunque no use la etiqueta:
      hay que calcularla después de partir, con el entrenamiento.

  - id: bases-op-cuatro-tasaciones
    tipo: opciones
    conceptos: [sesgo-y-varianza]
    enunciado: >-
      Entrenás dos modelos con cuatro muestras distintas y les pedís el precio de un auto que vale 50. El A predice
      61, 60, 59 y 60. El B, 30, 72, 41 y 57. ¿Cuál es el problema principal de cada uno?
    opciones:
      - En A, el sesgo; en B, la varianza
      - texto: En A, la varianza; en B, el sesgo
        error: invertiste sesgo y varianza
        explicacion: La varianza es cuánto cambia la predicción entre muestras, y A casi no se mueve.
      - texto: En los dos, el sesgo
        error: llamaste sesgo a cualquier error
        explicacion: El sesgo es lo que erra la predicción media, y la de B es justo 50.
      - texto: En A, el ruido; en B, la varianza
        error: tomaste un error sistemático por ruido
        explicacion: "A se pasa por unos 10 con cualquier muestra: eso no es casual."
    respuesta: En A, el sesgo; en B, la varianza
    pista: Mirá la media de cada uno, y cuánto se desparraman sus cuatro números.
    explicacion: >-
      A es estable, pero su media, 60, erra por 10: sesgo. B acierta en promedio, pero cambia muchísimo con la
      muestra: varianza.

  - id: bases-op-cuatro-rondas
    tipo: opciones
    conceptos: [validacion-cruzada]
    enunciado: Hacés validación cruzada de 4 folds con 240 filas. ¿Qué pasa en total?
    opciones:
      - Se entrenan 4 modelos, con 180 filas cada uno
      - texto: Se entrenan 4 modelos, con 60 filas cada uno
        error: entrenaste con el fold apartado
        explicacion: El fold de 60 filas es el que valida; se entrena con los otros tres.
      - texto: Se entrena 1 modelo con 180 filas, y se lo mide 4 veces
        error: usaste un solo modelo para todas las rondas
        explicacion: Tres de esas mediciones serían con filas que ya vio. Cada ronda entrena desde cero.
      - texto: Se entrenan 4 modelos, con las 240 filas cada uno
        error: no apartaste el fold de validación
        explicacion: Así cada modelo se mediría con filas que usó para aprender.
    respuesta: Se entrenan 4 modelos, con 180 filas cada uno
    pista: ¿Cuántas filas tiene un fold, y qué hacen las demás en esa ronda?
    explicacion: >-
      Cada fold tiene 60 filas. En cada una de las 4 rondas valida uno, y un modelo nuevo se entrena con las otras
      180.
