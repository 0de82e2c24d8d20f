tema: comparacion
preguntas:
  - id: codigo-14
    tipo: codigo
    conceptos: [particion-por-grupos]
    maqueta: kfold
    enunciado: Con datos simulados, se evalúa un bosque que $caso.
    conclusion: >-
      Con $nuevos va a acertar la gran mayoría de las veces.
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestClassifier
      from sklearn.model_selection import StratifiedKFold, cross_val_score

      rng = np.random.default_rng($semilla)
      $datos

      $m = RandomForestClassifier(40, random_state=0)
      cv = StratifiedKFold(5, shuffle=True, random_state=0)
      notas = cross_val_score($m, X, y, cv=cv)
      print("filas:", len(X))
      print("atributos:", X.shape[1])
      print("personas:", len(set($g)))
      print(f"accuracy media: {notas.mean():.2f}")
      print(f"desvío entre folds: {notas.std():.2f}")
    cambios:
      - donde: StratifiedKFold(5, shuffle=True, random_state=0)
        poner: GroupKFold(5, shuffle=True, random_state=0)
      - donde: import StratifiedKFold
        poner: import GroupKFold
      - donde: cv=cv)
        poner: cv=cv, groups=$g)
    cifras: [filas, atributos, personas, accuracy, desvio]
    sintoma: accuracy > 0.9 and accuracy_despues < 0.75
    diagnostico:
      respuesta: 'Parte por filas y no por persona: una misma persona queda en entrenamiento y en validación.'
      rubrica:
        ideas:
          - idea: Una misma persona queda a los dos lados de la partición
            frases: [misma persona/paciente/hablante/chofer/sujeto/individuo en entrenamiento y en validación/test,
              misma persona/paciente/hablante/chofer/sujeto/individuo en ambos/distintos/varios lados/folds,
              no divide/parte/separa/agrupa por persona/paciente/hablante/chofer/sujeto/individuo/grupo,
              no usa groupkfold, ignora las persona/paciente/hablante/chofer/sujeto/individuo/grupos,
              fuga por persona/paciente/hablante/chofer/sujeto/individuo/grupo,
              mezcla filas de la misma persona/paciente/hablante/chofer/sujeto/individuo]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: >-
              Un bosque no necesita escalar.
        tambien_vale: [hay fuga, varias filas por persona/paciente/hablante/chofer/sujeto/individuo,
          filas no son independientes, divide al azar, viajes/grabaciones/filas del mismo $g, $g cae en entrenamiento,
          no agrupa por $g en la validación_cruzada]
    evidencia:
      lineas: [cv = Strat, = cross_val_score(]
      cifras: [accuracy, personas]
      lectura: Las $filas filas son de solo $personas personas, y los folds las reparten al azar.
    impacto:
      respuesta: >-
        El bosque reconoce a la persona en vez de aprender la clase. La conclusión no vale: la estimación es optimista
        para personas nuevas.
      rubrica:
        ideas:
          - idea: El modelo reconoce a la persona
            frases: [reconoce/memoriza/aprende/identifica a la persona/paciente/hablante/chofer/sujeto/individuo,
              ya vio a la persona/paciente/hablante/chofer/sujeto/individuo,
              filas de la misma persona/paciente/hablante/chofer/sujeto/individuo se parecen,
              misma persona/paciente/hablante/chofer/sujeto/individuo en validación/test]
          - idea: 'La conclusión no vale: la estimación es optimista para personas nuevas'
            frases: [conclusión no vale,
              es optimista, estimación/desempeño/medir/r2/recall es más alto que el real,
              error es menor que el real,
              estimación/desempeño/medir/r2/recall no es confiable/real/válida/honesta/representativa,
              con datos nuevos es peor, con datos nuevos el desempeño baja, con datos nuevos el error sube,
              no generaliza, subestima el error, no medir/refleja/dice datos nuevos,
              desempeño/recall/r2/estimación es falso/ficticio, con datos nuevos anda/rinde peor,
              error está subestimado, error real es mayor, $accuracy es optimista/falso, $accuracy no vale/sirve/real,
              desempeño/recall/r2 real es menor, con personas/pacientes/hablantes/choferes nuevos anda/rinde peor]
        errores:
          - error: invertiste el sentido del sesgo
            frases: [estimación/desempeño es pesimista, estimación/desempeño es honesta/confiable]
            explicacion: El número sale mejor de lo que va a ser con datos nuevos.
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, hay fuga, sobreajuste, en producción,
          persona/paciente/hablante/chofer/sujeto/individuo nueva, no aprende la enfermedad/clase,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, desempeño/recall/r2 es optimista,
          no vale, bosque reconoce al $g, no aprende el riesgo, personas/pacientes/hablantes/choferes nuevos,
          no generaliza a personas/pacientes/hablantes/choferes nuevos]
    correccion:
      respuesta: 'Partir por persona: GroupKFold(5), con groups=$g.'
      rubrica:
        ideas:
          - idea: Partir por persona
            frases: [groupkfold,
              dividir/partir/separar/split/folds/agrupar/validación por persona/paciente/hablante/chofer/sujeto/individuo/grupo,
              persona/paciente/hablante/chofer/sujeto/individuo en un solo/mismo fold/lado]
        errores:
          - error: agrupaste por la clase
            frases: [groups con la etiqueta/clase]
            explicacion: Los grupos son las personas.
        tambien_vale: [evaluar con validación cruzada, hay que cambiar, cv, shuffle=True, random_state=0, n_splits=5,
          todas las filas, 'cross_val_score($m, X, y, cv=cv, groups=$g)', groupkfold con groups=$g,
          notas = cross_val_score]
    falsos_arreglos:
      - intento: usar más folds
        cambios:
          - donde: KFold(5,
            poner: KFold(7,
        sintoma: accuracy_intento > 0.9
        porque: >-
          Cada persona sigue a los dos lados, ahora con más filas suyas en el entrenamiento: da $accuracy_intento.
    pista: ¿Qué tienen en común varias filas? ¿Con quiénes se va a usar el modelo?
    explicacion: Con personas que no vio, el accuracy es $accuracy_despues. La partición tiene que imitar el uso real.
    variantes:
      - caso: detecta una arritmia en un electrocardiograma
        nuevos: los pacientes que lleguen
        m: bosque
        semilla: 0
        g: paciente
        datos: |-
          paciente = np.repeat(np.arange(40), 12)
          y = paciente % 2
          X = rng.normal(size=(40, 8))[paciente] + 0.3 * y[:, None]
          X += rng.normal(0, 0.3, size=X.shape)
      - caso: detecta Parkinson en una grabación de voz
        nuevos: quienes vengan a consultar
        m: rf
        semilla: 1
        g: hablante
        datos: |-
          hablante = np.repeat(np.arange(36), 15)
          y = (hablante < 18).astype(int)
          X = rng.normal(rng.normal(size=(36, 10))[hablante] + y[:, None] / 4, 0.4)
      - caso: dice, a partir de un viaje, si quien maneja es de riesgo
        nuevos: los choferes que se sumen
        m: modelo
        semilla: 5
        g: chofer
        datos: |-
          chofer = rng.integers(0, 50, size=600)
          estilo = rng.normal(size=(50, 6))
          riesgo = estilo[:, 0] + rng.normal(0, 1.5, 50)
          y = (riesgo > np.median(riesgo))[chofer]
          X = rng.normal(estilo[chofer], 0.25)
    salidas:
      - antes: |2
          filas: 480
          atributos: 8
          personas: 40
          accuracy media: 0.96
          desvío entre folds: 0.02
        despues: |2
          filas: 480
          atributos: 8
          personas: 40
          accuracy media: 0.47
          desvío entre folds: 0.14
        intentos:
          - |2
            filas: 480
            atributos: 8
            personas: 40
            accuracy media: 0.96
            desvío entre folds: 0.01
      - antes: |2
          filas: 540
          atributos: 10
          personas: 36
          accuracy media: 0.94
          desvío entre folds: 0.02
        despues: |2
          filas: 540
          atributos: 10
          personas: 36
          accuracy media: 0.60
          desvío entre folds: 0.14
        intentos:
          - |2
            filas: 540
            atributos: 10
            personas: 36
            accuracy media: 0.94
            desvío entre folds: 0.02
      - antes: |2
          filas: 600
          atributos: 6
          personas: 50
          accuracy media: 0.96
          desvío entre folds: 0.02
        despues: |2
          filas: 600
          atributos: 6
          personas: 50
          accuracy media: 0.57
          desvío entre folds: 0.07
        intentos:
          - |2
            filas: 600
            atributos: 6
            personas: 50
            accuracy media: 0.96
            desvío entre folds: 0.01
