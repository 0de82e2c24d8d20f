tema: seleccion
preguntas:
  - id: seleccion-genes
    tipo: abierta
    conceptos: [fuga-por-seleccion, filtros, lasso, extraccion]
    etiquetas: [diseno]
    maqueta: fuga
    enunciado: >-
      Un laboratorio midió la expresión de 5000 genes en 120 pacientes y sabe cuáles respondieron a un tratamiento.
      Quiere un análisis barato, que mida unos 20 genes, y una estimación honesta de cuánto acierta.
    partes:
      - nombre: filtro
        consigna: "Filtro: proponé un puntaje para ordenar los genes y nombrá una limitación de elegir así."
        respuesta: Información mutua con la etiqueta. Mira cada gen por separado, así que no ve interacciones.
        rubrica:
          ideas:
            - idea: Un puntaje de cada gen contra la etiqueta
              frases: [información_mutua, correlación, anova/f/chi2/chi/t, f_classif]
            - idea: "Mira de a un gen: pierde interacciones y deja pasar redundantes"
              frases:
                - por_separado
                - no ve/detecta/capta interacciones/combinaciones
                - pierde interacciones
                - redundantes/redundancia/copias/repetidos
                - xor
                - solo sirven juntos
          errores:
            - error: confundiste filtro con wrapper
              frases: [entrena un modelo por subconjunto, es muy caro, rfe]
              explicacion: Un filtro calcula un puntaje por columna, sin ajustar el modelo; por eso es barato.
          tambien_vale: [con la etiqueta, cada gen, selectkbest, genes, correlación solo lineal, no usa el modelo]
      - nombre: embebido
        consigna: "Método embebido: ¿qué modelo lineal usás y cómo lográs que queden menos genes?"
        respuesta: Regresión logística con L1. Subo la regularización, y más coeficientes quedan en cero.
        rubrica:
          ideas:
            - idea: Un modelo con penalización L1
              frases: [lasso, elastic net, elasticnet]
            - idea: Subir la penalización
              frases: [subo la regularización/penalización, subo lambda/λ/alpha/alfa, bajo c, penalización más fuerte]
          errores:
            - error: creíste que Ridge selecciona
              frases: [ridge]
              explicacion: L2 achica los coeficientes sin llevarlos a cero; la que anula es L1.
            - error: moviste la regularización al revés
              frases: [bajo lambda/λ/alpha/alfa/regularización, subo c]
              explicacion: Más penalización anula más coeficientes; en scikit-learn eso es un C más chico.
          tambien_vale:
            - regresión logística
            - más coeficientes en cero
            - estandarizar
            - menos genes
            - con validación_cruzada
      - nombre: pca
        consigna: >-
          Un colega propone quedarse con 20 componentes principales. ¿Cuántos genes habría que medir entonces, y por
          qué?
        respuesta: Hay que medir los 5000, porque cada componente es una combinación lineal de todos.
        rubrica:
          ideas:
            - idea: Los 5000
              frases: [5000, medir todos, todos porque es extracción, todos igual, todos los genes porque combina]
            - idea: Cada componente necesita todos los genes
              frases:
                - combina todos/5000
                - componente necesita/usa/depende todos/5000
                - combinación lineal
                - es extracción
                - combina los genes
          errores:
            - error: creíste que PCA elige columnas
              frases: [elige los 20 genes, alcanza con medir 20, 20 porque combina, solo 20 genes]
              explicacion: Una componente es una suma ponderada de los 5000 genes.
          tambien_vale:
            - no sirve
            - no abarata
            - no selecciona
            - cada componente
            - no mira la etiqueta
            - genes
            - medirlos igual
      - nombre: evaluacion
        consigna: >-
          Querés ajustar cuántos genes quedan y además estimar el acierto. ¿Dónde va la selección y con qué datos
          estimás?
        respuesta: La selección va dentro del pipeline, y estimo con validación anidada.
        rubrica:
          ideas:
            - idea: La selección se repite dentro de cada fold
              frases:
                - pipeline
                - dentro de cada fold
                - en cada fold
                - dentro de la validación_cruzada
                - selección solo con entrenamiento
            - idea: Validación anidada o una prueba reservada
              frases: [anidada/nested, prueba reservada/final, estimo con prueba, folds externos, bucle/lazo externo]
          errores:
            - error: seleccionaste con todos los datos
              frases:
                - selección antes de dividir/partir/validación_cruzada
                - selecciono con todos los datos/pacientes
                - estimo con entrenamiento
              explicacion: >-
                Entre 5000 genes, varios coinciden con la etiqueta por azar; elegidos con todas las filas, inflan la
                validación.
          tambien_vale:
            - evita la fuga
            - validación_cruzada
            - solo con entrenamiento
            - estratificada
            - selección
            - interna elige
            - una sola vez
    pista: "Hay cuarenta veces más columnas que filas: pensá qué puede salir bien por puro azar."
    explicacion: >-
      Para medir menos hay que seleccionar: extraer componentes no ahorra ningún gen. Con tantas columnas y tan pocas
      filas, el riesgo mayor es engañarse al evaluar. Lo que se valida es el procedimiento entero, selección incluida,
      con filas que no intervinieron en ninguna decisión.
