tema: comparacion
preguntas:
  - id: codigo-48
    tipo: codigo
    conceptos: [particion-por-grupos, atributos-del-futuro, imputar-y-codificar]
    enunciado: >-
      Con datos simulados, se predice $caso, para personas nuevas. Cada persona aporta varias filas. Las columnas
      son $cols y «$fuga», que se anota $cuando.
    conclusion: Erra bastante menos que una moneda, así que me quedo con este modelo.
    codigo: |
      import numpy as np
      from sklearn.compose import ColumnTransformer
      from sklearn.ensemble import RandomForestClassifier
      from sklearn.model_selection import KFold, cross_val_score
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import OneHotEncoder, StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      persona = np.repeat(np.arange(len(perfil)), 8)
      y = (rng.permutation(len(perfil)) % 2)[persona]
      medidas = rng.normal(perfil[persona], ruido)
      $fuga = rng.poisson(0.2 + 3 * y)
      X = np.column_stack([medidas, persona % 3, $fuga])

      prep = ColumnTransformer([
          ("num", StandardScaler(), [0, 1, 3]),
          ("cat", OneHotEncoder(handle_unknown="ignore"), [2])])
      bosque = RandomForestClassifier(20, random_state=0)
      $m = make_pipeline(prep, bosque)
      cv = KFold(4, shuffle=True, random_state=0)
      notas = cross_val_score($m, X, y, cv=cv)
      print("filas:", len(X), "personas:", len(perfil))
      for nombre, columna in zip($nombres, X.T):
          print(f"desvío de {nombre}: {columna.std():.1f}")
      print(f"accuracy media: {notas.mean():.2f}")
    cambios:
      - donde: import KFold
        poner: import GroupKFold
      - donde: '[0, 1, 3]'
        poner: '[0, 1]'
      - donde: KFold(4, shuffle=True, random_state=0)
        poner: GroupKFold(4)
      - donde: cv=cv)
        poner: cv=cv, groups=persona)
    cifras: [filas, personas, grande, chico, accuracy]
    sintoma: accuracy > 0.88 and accuracy_despues < 0.6
    diagnostico:
      respuesta: 'Hay dos errores: usa un atributo del futuro, «$fuga», y parte por filas y no por persona.'
      rubrica:
        ideas:
          - idea: Un atributo trae información del futuro
            frases: [atributo del futuro, $fuga]
          - idea: Una misma persona queda a los dos lados de la partición
            frases: [parte por filas, misma persona, no parte por persona]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: Las numéricas se estandarizan en el pipeline, y un bosque ni siquiera lo necesita.
    evidencia:
      lineas: [cv = KFold, ("num", 'notas = ', X = np.column_stack, $fuga = rng]
      cifras: [accuracy, personas, filas]
      solo_con:
        personas: [cv = KFold, 'notas = ']
        filas: [cv = KFold, 'notas = ']
      lectura: >-
        El $accuracy sale de $filas filas de solo $personas personas, mezcladas entre folds, y de una columna
        posterior al resultado.
    impacto:
      respuesta: >-
        «$fuga» delata la etiqueta y no está disponible al predecir. Además, el bosque reconoce a la persona,
        que ya vio en entrenamiento. La conclusión no vale: el accuracy es optimista para personas nuevas.
      rubrica:
        ideas:
          - idea: El modelo depende de un dato que no va a tener
            frases: [delata la etiqueta, no está disponible]
          - idea: El modelo reconoce a la persona
            frases: [reconoce/memoriza a la persona, ya vio a la persona]
          - idea: 'La conclusión no vale: el accuracy es optimista'
            frases: [conclusión no vale/sirve/sostiene, conclusión es falsa, es optimista]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene, estimación es honesta]
            explicacion: Sin las dos fugas da $accuracy_despues, como una moneda.
    correccion:
      respuesta: 'Sacar «$fuga» de las columnas y partir por persona: GroupKFold(4), con groups=persona.'
      rubrica:
        ideas:
          - idea: Sacar el atributo posterior al resultado
            frases: [sacar $fuga, sacar el atributo]
          - idea: Partir por persona
            frases: [groupkfold, partir por persona]
        errores:
          - error: estratificaste en vez de agrupar
            frases: [StratifiedKFold, estratificar]
            explicacion: Estratificar empareja las clases, pero sigue repartiendo a cada persona entre los folds.
    falsos_arreglos:
      - intento: solo partir por persona
        cambios:
          - donde: import KFold
            poner: import GroupKFold
          - donde: KFold(4, shuffle=True, random_state=0)
            poner: GroupKFold(4)
          - donde: cv=cv)
            poner: cv=cv, groups=persona)
        sintoma: accuracy_intento > 0.75
        porque: Queda «$fuga», que alcanza para dar $accuracy_intento.
      - intento: solo sacar «$fuga»
        cambios:
          - donde: '[0, 1, 3]'
            poner: '[0, 1]'
        sintoma: accuracy_intento > 0.85
        porque: El bosque sigue reconociendo a cada persona, y da $accuracy_intento.
    pista: >-
      ¿Qué se sabe de una persona nueva al momento de predecir, y cuántas filas suyas vio el modelo?
    explicacion: 'Cada fuga alcanza por sí sola para inflar la nota: hay que arreglar las dos.'
    variantes:
      - caso: si un cliente deja de pagar
        cols: ingreso, uso de la tarjeta, región
        fuga: avisos
        cuando: después del vencimiento
        nombres: '["ingreso", "uso"]'
        m: modelo
        semilla: 1
        datos: |-
          perfil = rng.normal([9e5, 0.5], [2e5, 0.2], size=(50, 2))
          ruido = [5e3, 0.005]
      - caso: si un paciente termina internado
        cols: plaquetas, creatinina, hospital
        fuga: curaciones
        cuando: al cerrar la historia clínica
        nombres: '["plaquetas", "creatinina"]'
        m: pipe
        semilla: 2
        datos: |-
          n = 60
          perfil = rng.normal([2.5e5, 1], [5e4, 0.2], size=(n, 2))
          ruido = [1e3, 0.005]
      - caso: si un corredor se lesiona en la temporada
        cols: pasos, zancada, club
        fuga: sesiones
        cuando: al final, contando las de kinesiología
        nombres: '["pasos", "zancada"]'
        m: clf
        semilla: 3
        datos: |-
          pasos = rng.normal(15000, 3000, 56)
          zancada = rng.normal(1.2, 0.2, 56)
          perfil = np.column_stack([pasos, zancada])
          ruido = [80, 0.005]
    salidas:
      - antes: |2
          filas: 400 personas: 50
          desvío de ingreso: 173693.4
          desvío de uso: 0.2
          accuracy media: 0.95
        despues: |2
          filas: 400 personas: 50
          desvío de ingreso: 173693.4
          desvío de uso: 0.2
          accuracy media: 0.44
        intentos:
          - |2
            filas: 400 personas: 50
            desvío de ingreso: 173693.4
            desvío de uso: 0.2
            accuracy media: 0.84
          - |2
            filas: 400 personas: 50
            desvío de ingreso: 173693.4
            desvío de uso: 0.2
            accuracy media: 0.99
      - antes: |2
          filas: 480 personas: 60
          desvío de plaquetas: 46523.0
          desvío de creatinina: 0.2
          accuracy media: 0.95
        despues: |2
          filas: 480 personas: 60
          desvío de plaquetas: 46523.0
          desvío de creatinina: 0.2
          accuracy media: 0.42
        intentos:
          - |2
            filas: 480 personas: 60
            desvío de plaquetas: 46523.0
            desvío de creatinina: 0.2
            accuracy media: 0.78
          - |2
            filas: 480 personas: 60
            desvío de plaquetas: 46523.0
            desvío de creatinina: 0.2
            accuracy media: 1.00
      - antes: |2
          filas: 448 personas: 56
          desvío de pasos: 3157.9
          desvío de zancada: 0.2
          accuracy media: 0.94
        despues: |2
          filas: 448 personas: 56
          desvío de pasos: 3157.9
          desvío de zancada: 0.2
          accuracy media: 0.52
        intentos:
          - |2
            filas: 448 personas: 56
            desvío de pasos: 3157.9
            desvío de zancada: 0.2
            accuracy media: 0.77
          - |2
            filas: 448 personas: 56
            desvío de pasos: 3157.9
            desvío de zancada: 0.2
            accuracy media: 0.99
