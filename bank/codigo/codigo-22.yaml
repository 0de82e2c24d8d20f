tema: comparacion
preguntas:
  - id: codigo-22
    tipo: codigo
    conceptos: [atributos-del-futuro]
    enunciado: Con datos simulados, se evalúa un bosque que tiene que predecir, $caso.
    conclusion: 'Separa las clases casi a la perfección: se puede poner en producción.'
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestClassifier
      from sklearn.metrics import roc_auc_score
      from sklearn.model_selection import train_test_split

      rng = np.random.default_rng($semilla)
      $datos
      usar = [$sanas, "$fuga"]
      X = np.column_stack([tabla[nombre] for nombre in usar])
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      $m = RandomForestClassifier(60, min_samples_leaf=10, random_state=0)
      p = $m.fit(X_train, y_train).predict_proba(X_test)[:, 1]
      peso = $m.feature_importances_
      print("filas:", len(X), "positivos:", y.sum())
      print(f"mayor peso: {usar[peso.argmax()]}, {peso.max():.2f}")
      print(f"AUC en test: {roc_auc_score(y_test, p):.3f}")
    cambios:
      - donde: ', "$fuga"]'
        poner: ']'
    cifras: [filas, positivos, peso, auc]
    sintoma: auc > 0.96 and peso > 0.7 and auc_despues < 0.85
    diagnostico:
      respuesta: 'Usa un atributo del futuro: «$fuga» se conoce después del resultado.'
      rubrica:
        ideas:
          - idea: Un atributo trae información del futuro
            frases: [atributo/intimaciones/internado/reclamos/información del futuro,
              atributo/intimaciones/internado/reclamos se conoce después,
              atributo/intimaciones/internado/reclamos no se conoce/existe/disponible al predecir,
              atributo/intimaciones/internado/reclamos es consecuencia de la etiqueta/resultado,
              atributo/intimaciones/internado/reclamos depende/contiene/delata/revela la etiqueta, fuga de la etiqueta,
              fuga por intimaciones/internado/reclamos, $fuga no se conoce al ingreso/ingresar/otorgar/despachar]
        errores:
          - error: señalaste el atributo equivocado
            frases: [edad/presion/deuda/km/bultos es del futuro]
            explicacion: Ese dato ya se conoce al predecir.
        tambien_vale: [hay fuga, $fuga]
    evidencia:
      lineas: ['usar = [', '["$fuga"] =', X = np.column_stack]
      cifras: [auc, peso]
      lectura: Un AUC de $auc, con $peso del peso en «$fuga», que todavía no existe al momento de predecir.
    impacto:
      respuesta: >-
        El bosque se apoya en un atributo que delata la etiqueta y que no está disponible al predecir. La conclusión
        no vale: el AUC es optimista.
      rubrica:
        ideas:
          - idea: El modelo depende de un dato que no va a tener
            frases: [atributo/intimaciones/internado/reclamos delata/revela/contiene la etiqueta/respuesta/resultado,
              atributo/intimaciones/internado/reclamos/dato no está disponible,
              atributo/intimaciones/internado/reclamos/dato no se conoce/existe,
              apoya/depende/aprende de intimaciones/internado/reclamos, lee/copia/ve la respuesta/etiqueta,
              usa información del futuro, usa una consecuencia de la etiqueta/complicación/resultado]
          - idea: 'La conclusión no vale: el AUC es optimista'
            frases: [conclusión no vale,
              es optimista, estimación/desempeño/medir/r2/recall es más alto que el real,
              error es menor que el real,
              estimación/desempeño/medir/r2/recall no es confiable/real/válida/honesta/representativa,
              con datos nuevos es peor, con datos nuevos el desempeño baja, con datos nuevos el error sube,
              no generaliza, subestima el error, no medir/refleja/dice datos nuevos, en producción falla/peor/cae,
              en producción no sirve, desempeño/recall/r2/estimación es falso/ficticio,
              con datos nuevos anda/rinde peor, error está subestimado, error real es mayor, $auc es optimista/falso,
              $auc no vale/sirve/real, AUC cae, desempeño/recall/r2 real es menor]
        errores:
          - error: invertiste el sentido del sesgo
            frases: [estimación/desempeño es pesimista, estimación/desempeño es honesta/confiable]
            explicacion: El número sale mejor de lo que va a ser con datos nuevos.
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, hay fuga, sobreajuste, en producción, $fuga,
          al predecir, conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          desempeño/recall/r2 es optimista, no vale, no está en producción]
    correccion:
      respuesta: Sacar «$fuga» de la lista y usar solo lo que se conoce al predecir.
      rubrica:
        ideas:
          - idea: Sacar ese atributo
            frases: [sacar intimaciones/internado/reclamos, sacar ese atributo del futuro,
              no usar intimaciones/internado/reclamos, solo lo que se conoce/disponible al predecir,
              solo atributos previos/disponibles, 'usar = [$sanas]']
        errores:
          - error: conservaste el atributo del futuro
            frases: ['usar = [$sanas, "$fuga"]']
            explicacion: Ese dato no existe en el momento de predecir.
        tambien_vale: [evaluar con validación cruzada, hay que cambiar, volver a entrenar, la columna, $sanas]
    falsos_arreglos:
      - intento: regularizar el bosque
        cambios:
          - donde: min_samples_leaf=10
            poner: max_depth=2
        sintoma: auc_intento > 0.95
        porque: 'No es sobreajuste: hasta un árbol chico aprovecha «$fuga», y el AUC da $auc_intento.'
    pista: Para cada atributo, preguntate cuándo se conoce su valor.
    explicacion: >-
      Sin ese atributo el AUC es $auc_despues. Ninguna partición detecta esta fuga, porque está en todas las filas.
    variantes:
      - caso: al otorgar un préstamo, si va a quedar impago
        sanas: '"ingreso", "deuda"'
        fuga: intimaciones
        m: bosque
        semilla: 0
        datos: |-
          tabla = {"ingreso": rng.normal(size=900), "deuda": rng.normal(size=900)}
          y = tabla["deuda"] - tabla["ingreso"] + rng.normal(0, 2, 900) > 1
          tabla["intimaciones"] = rng.poisson(0.1 + 4 * y)
      - caso: cuando ingresa un paciente, si va a tener una complicación
        sanas: '"edad", "presion"'
        fuga: dias_internado
        m: rf
        semilla: 1
        datos: |-
          tabla = {"edad": rng.normal(60, 12, 800)}
          tabla["presion"] = rng.normal(130, 15, 800)
          y = tabla["edad"] + tabla["presion"] + rng.normal(0, 28, 800) > 205
          tabla["dias_internado"] = 1 + rng.poisson(2 + 9 * y)
      - caso: al despachar un pedido, si va a llegar tarde
        sanas: '"km", "bultos"'
        fuga: reclamos
        m: modelo
        semilla: 2
        datos: |-
          n = 1000
          tabla = {"km": rng.uniform(1, 90, n)}
          tabla["bultos"] = rng.integers(1, 9, n)
          y = tabla["km"] + 5 * tabla["bultos"] + rng.normal(0, 45, n) > 90
          tabla["reclamos"] = rng.poisson(0.05 + 3.5 * y)
    salidas:
      - antes: |2
          filas: 900 positivos: 276
          mayor peso: intimaciones, 0.81
          AUC en test: 0.993
        despues: |2
          filas: 900 positivos: 276
          mayor peso: deuda, 0.53
          AUC en test: 0.700
        intentos:
          - |2
            filas: 900 positivos: 276
            mayor peso: intimaciones, 0.59
            AUC en test: 0.987
      - antes: |2
          filas: 800 positivos: 265
          mayor peso: dias_internado, 0.81
          AUC en test: 0.996
        despues: |2
          filas: 800 positivos: 265
          mayor peso: presion, 0.52
          AUC en test: 0.778
        intentos:
          - |2
            filas: 800 positivos: 265
            mayor peso: dias_internado, 0.60
            AUC en test: 0.995
      - antes: |2
          filas: 1000 positivos: 336
          mayor peso: reclamos, 0.80
          AUC en test: 0.999
        despues: |2
          filas: 1000 positivos: 336
          mayor peso: km, 0.83
          AUC en test: 0.740
        intentos:
          - |2
            filas: 1000 positivos: 336
            mayor peso: reclamos, 0.60
            AUC en test: 0.999
