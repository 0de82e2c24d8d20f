tema: comparacion
preguntas:
  - id: comparacion-primer-paso
    tipo: abierta
    conceptos: [protocolo]
    enunciado: >-
      Ya definiste el objetivo y la métrica, y tenés la tabla cruda. ¿Qué hacés antes de imputar o escalar, y por qué en
      ese orden?
    respuesta: Separo el conjunto de prueba, para que no influya en nada de lo que se ajusta.
    rubrica:
      ideas:
        - idea: Apartar la prueba
          frases: [separo/reservo/divido/parto prueba, split, parto/divido los datos, entrenamiento y prueba]
        - idea: Para que no influya en lo que se ajusta
          frases:
            - evitar la fuga
            - no influya/contamine
            - si no hay fuga
            - habría fuga
            - solo con entrenamiento
            - no use/vea información de prueba
            - estimación honesta
      errores:
        - error: ajustaste algo antes de partir
          frases: [selecciono atributos, aplico pca, sobremuestreo, entreno el modelo primero, saco outliers]
          explicacion: Todo lo que aprende de los datos viene después de apartar la prueba.
      tambien_vale: [estratificado, pipeline, se ajusta, media y desvío, prueba al final, optimista]
    pista: Imputar y escalar calculan números a partir de filas. ¿De cuáles?
    explicacion: >-
      El orden es: definir, partir, armar un pipeline por familia, ajustar con validación cruzada, elegir, reajustar y
      medir en la prueba. Partir primero garantiza que haya filas que no intervinieron en nada. En clasificación, el
      reparto se estratifica.

  - id: comparacion-ochenta-filas
    tipo: abierta
    conceptos: [baseline, regularizacion]
    enunciado: >-
      Tenés 80 filas etiquetadas y 2000 atributos. ¿Con qué modelo empezás y qué riesgo querés controlar con esa
      elección?
    respuesta: Con una regresión logística regularizada, para controlar el sobreajuste.
    rubrica:
      ideas:
        - idea: Un modelo simple y regularizado
          frases:
            - regularizado
            - lasso/ridge
            - modelo simple
            - svm lineal
            - elastic net
            - naive bayes
            - lineal/logística y seleccionar atributos
            - lineal/logística y pca
        - idea: El sobreajuste
          frases: [sobreajuste, varianza, evitar el sobreajuste, ajustar ruido, correlaciones espurias]
      errores:
        - error: elegiste un modelo demasiado flexible
          frases: [red profunda, árbol completo, subajuste, sin regularización]
          explicacion: >-
            Con muchas más columnas que filas, hasta un modelo lineal sin freno separa el entrenamiento por azar.
      tambien_vale:
        - regresión logística
        - lineal
        - baseline
        - validación_cruzada
        - más atributos que filas
        - pipeline
        - pocos datos
        - controlar
        - fácil memorizar
    pista: Con más incógnitas que ecuaciones, ¿cuántas soluciones perfectas hay?
    explicacion: >-
      Ese modelo es la referencia. Después se pueden probar una selección dentro del pipeline, PCA (que no mira y, y
      puede perder la dirección útil) o embeddings preentrenados (que pueden no calzar con el dominio). Ninguna mejora
      se da por hecha: se valida contra la referencia.

  - id: comparacion-que-se-entrega
    tipo: abierta
    conceptos: [produccion]
    enunciado: >-
      El modelo ya está elegido y evaluado. Además del clasificador ajustado, nombrá dos cosas que hay que entregar para
      usarlo en producción.
    respuesta: El preprocesamiento ajustado y el esquema de las columnas.
    rubrica:
      ideas:
        - idea: "Una de estas: preprocesamiento ajustado, esquema de atributos, configuración"
          frases:
            - preprocesamiento/pipeline/escalador/imputador/encoder
            - esquema
            - orden/nombres/tipos de columnas
            - configuración/versiones/semilla/dependencias
            - umbral
        - idea: Otra más, distinta de la primera
          frases:
            - preprocesamiento/pipeline/escalador/imputador/encoder y esquema
            - preprocesamiento/pipeline/escalador/imputador/encoder y orden/nombres/tipos de columnas
            - preprocesamiento/pipeline/escalador/imputador/encoder y configuración/versiones/semilla/dependencias
            - preprocesamiento/pipeline/escalador/imputador/encoder y umbral
            - esquema y configuración/versiones/semilla/dependencias
            - orden/nombres/tipos de columnas y configuración/versiones/semilla/dependencias
            - esquema y umbral
            - orden/nombres/tipos de columnas y umbral
            - configuración/versiones/semilla/dependencias y umbral
            - escalador y imputador/encoder
            - imputador y encoder
      errores:
        - error: propusiste reajustar con los datos de producción
          frases: [escalador sin ajustar, reajustar en producción]
          explicacion: En producción solo se transforma y se predice, con lo aprendido en el entrenamiento.
        - error: entregaste lo que solo sirvió para evaluar
          frases: [conjunto de prueba, folds]
          explicacion: La prueba y los folds no intervienen al predecir un caso nuevo.
      tambien_vale: [ajustado, completo, reproducir, columnas, hiperparámetros, media y desvío, librerías]
    pista: Llega una fila cruda, con un faltante y las columnas en otro orden. ¿Qué necesitás?
    explicacion: >-
      Lo que se evaluó es el camino entero desde la fila cruda hasta la predicción, y eso es lo que se despliega. El
      esquema evita errores silenciosos, como dos columnas intercambiadas. La configuración y las versiones permiten
      reproducir el ajuste.

  - id: comparacion-caida-en-produccion
    tipo: abierta
    conceptos: [produccion]
    enunciado: >-
      Un modelo dio F1 de 0,85 en una prueba bien separada y rindió parecido sus primeros meses en producción. Un año
      después, sin cambios en el código, da 0,60. ¿Cuál es la causa más probable y qué hacés?
    respuesta: Cambió la distribución de los datos. Lo reentreno con datos recientes.
    rubrica:
      ideas:
        - idea: Los datos cambiaron con el tiempo
          frases:
            - cambió la distribución/población/comportamiento/mundo
            - drift/deriva/shift
            - datos cambiaron
            - datos distintos de entrenamiento
            - desactualizado
            - ya no se parecen
        - idea: Reentrenar con datos recientes
          frases: [reentreno, actualizo el modelo, entreno con datos recientes/nuevos/actuales]
      errores:
        - error: culpaste al ajuste original
          frases: [sobreajustó, subajustó, fuga, pesos se gastan/degradan]
          explicacion: Un sobreajuste o una fuga se habrían notado desde el primer mes.
        - error: reentrenaste con los datos de antes
          frases: [mismos datos viejos, reentreno con los mismos datos]
          explicacion: Con los datos de hace un año sale el mismo modelo.
      tambien_vale:
        - monitorear
        - datos recientes
        - con el tiempo
        - validar por fecha
        - periódicamente
        - junto datos nuevos
        - vuelvo a entrenar
    pista: El modelo es el mismo que hace un año. ¿Qué no lo es?
    explicacion: >-
      La prueba estima el error con datos de la misma distribución que el entrenamiento, y esa garantía vence cuando
      cambian los precios, los clientes o la forma de medir. Por eso el desempeño se sigue midiendo en producción.
      Guardar el pipeline y su configuración permite reajustarlo sin empezar de cero.

  - id: comparacion-grilla-de-la-svm
    tipo: abierta
    conceptos: [busqueda-en-grilla]
    maqueta: kfold
    enunciado: >-
      Buscás C y γ con una grilla de 4 × 5 valores y validación cruzada de 5 folds. Sin contar el reajuste final,
      ¿cuántos modelos se ajustan? ¿Por qué se prueban combinaciones, en vez de elegir C y después γ?
    respuesta: "Se ajustan 100. Los dos interactúan: el mejor C depende de γ."
    rubrica:
      ideas:
        - idea: 4 · 5 · 5 = 100 ajustes
          frases: [100, cien]
        - idea: El mejor valor de uno depende del otro
          frases:
            - interactúan
            - c depende de gamma
            - uno depende del otro
            - no son independientes
            - se compensan
            - ambos controlan la complejidad
            - están relacionados/acoplados
      errores:
        - error: contaste mal los ajustes
          frases: [45, 25, ajustan solo 20, 9 modelos]
          explicacion: Hay 20 combinaciones y cada una se ajusta una vez por fold.
      tambien_vale: [20 combinaciones, 5 folds, 4 5, mejor c, se ajustan, óptimo, 4x5x5]
    pista: Contá combinaciones y vueltas. Después pensá qué le hace cada perilla a la flexibilidad.
    explicacion: >-
      Subir C y subir γ vuelven más flexible a la SVM, así que un γ alto suele pedir un C más bajo. Fijar uno primero
      puede dejarte lejos del mejor par. El costo se multiplica con cada hiperparámetro, y por eso con muchos se usa
      búsqueda al azar.

  - id: comparacion-recall-indefinido
    tipo: abierta
    conceptos: [estratificar]
    maqueta: kfold
    enunciado: >-
      Con 20 positivos en 1000 filas y 10 folds al azar, el recall sale 0 en unos folds, 1 en otros y en uno no se puede
      calcular. ¿Por qué no se puede calcular en ese, y qué cambiás en el reparto?
    respuesta: Ese fold quedó sin positivos. Uso folds estratificados.
    rubrica:
      ideas:
        - idea: Ese fold no tiene ningún positivo
          frases:
            - sin positivos
            - no tiene positivos
            - cero positivos
            - solo negativos
            - denominador cero
            - división por cero
            - no le tocó ningún positivo
        - idea: Estratificar
          frases:
            - estratificados
            - stratifiedkfold
            - stratified kfold
            - misma proporción en cada fold
            - mantener la proporción
            - dos positivos por fold
      errores:
        - error: propusiste un cambio que lo empeora
          frases: [más folds, uso accuracy, leave one out, sin negativos]
          explicacion: Con más folds hay menos positivos en cada uno, y accuracy solo esconde el problema.
      tambien_vale: [fold, menos folds, repetir, pocos positivos, desbalance, recall]
    pista: Escribí el denominador del recall.
    explicacion: >-
      Al azar, cada fold recibe dos positivos en promedio, pero alrededor del 12 % de las veces no le toca ninguno.
      Estratificando recibe exactamente dos. Siguen siendo pocos: conviene además usar menos folds o repetir la
      validación.

  - id: comparacion-dos-atajos
    tipo: abierta
    conceptos: [pca-ignora-la-etiqueta, sesgos-heredados]
    enunciado: >-
      Tenés 150 textos etiquetados y miles de atributos. Para achicar la entrada dudás entre PCA y embeddings
      preentrenados. ¿Qué puede salir mal con cada uno?
    respuesta: PCA no mira la etiqueta y puede descartar la dirección útil. Los embeddings pueden venir de otro dominio.
    rubrica:
      ideas:
        - idea: PCA no mira la etiqueta y puede descartar lo que predice
          frases:
            - pca no mira/usa la etiqueta
            - pca no_supervisado
            - pca descarta/pierde dirección/información útil/predictiva/relevante
            - pca descarta/pierde lo que predice/separa
            - pca solo mira la varianza
        - idea: Los embeddings heredan el dominio, el idioma y los sesgos de su corpus
          frases:
            - embeddings otro/distinto dominio/idioma/vocabulario/corpus
            - embeddings no calzan/coinciden/sirven dominio/idioma/vocabulario
            - embeddings heredan/traen/arrastran sesgos/prejuicios/dominio
            - embeddings no conocen jerga/vocabulario
      errores:
        - error: cruzaste PCA con el embedding
          frases:
            - pca es supervisado
            - pca viene de otro dominio
            - embeddings necesitan muchas etiquetas
            - pca es de otro dominio
          explicacion: PCA se ajusta con tus atributos, sin mirar y; el embedding llega ya aprendido con otros textos.
      tambien_vale: [hay que validar, comparar con un baseline, dirección de poca varianza, pca es lineal]
    pista: Preguntate con qué datos, y con qué objetivo, se obtiene cada representación.
    explicacion: >-
      Ninguna de las dos se armó para tu tarea: una conserva lo que más varía y la otra, lo que sirvió en otro corpus.
      Pueden ayudar mucho con tan pocas etiquetas, pero eso se comprueba con validación, contra un modelo simple y
      regularizado sobre los atributos originales.
