tema: comparacion
preguntas:
  - id: codigo-13
    tipo: codigo
    conceptos: [particion-por-grupos]
    maqueta: kfold
    enunciado: Con datos simulados, se evalúa un bosque que $caso.
    conclusion: Con $nuevos va a acertar la gran mayoría de las veces.
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestClassifier
      from sklearn.model_selection import GroupKFold, cross_val_score

      rng = np.random.default_rng($semilla)
      $datos

      $m = RandomForestClassifier(40, random_state=0)
      cv = GroupKFold(5, shuffle=True, random_state=0)
      notas = cross_val_score($m, X, y, cv=cv, groups=$g)
      print("filas:", len(X))
      print("atributos:", X.shape[1])
      print("personas:", len(set($g)))
      print(f"accuracy media: {notas.mean():.2f}")
      print(f"desvío entre folds: {notas.std():.2f}")
    cifras: [filas, atributos, personas, accuracy, desvio]
    sintoma: accuracy > 0.8
    diagnostico:
      respuesta: 'No hay error: el código está bien. Parte por persona, con GroupKFold.'
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok, nada mal/raro/incorrecto,
              no encuentro/veo error/problema, no encuentro nada, todo ok]
        errores:
          - error: viste un error donde no lo había
            frases: [misma persona/paciente en entrenamiento y en validación/test, hay fuga, falta escalar,
              mezcla personas/$g]
            explicacion: >-
              GroupKFold deja todas las filas de una persona en el mismo fold; shuffle solo mezcla personas enteras.
        tambien_vale: [divide/parte/separa/agrupa por persona/paciente/grupo, usa groupkfold, groups=$g,
          no necesita escalar, varias filas por persona, no hay fuga, el código/script, la conclusión vale/sostiene]
    evidencia:
      cifras: [accuracy]
      lectura: Ese accuracy se midió con personas que el bosque no había visto.
    impacto:
      respuesta: >-
        Cada persona queda en un solo fold, así que se valida con personas nuevas. La estimación es honesta y la
        conclusión vale.
      rubrica:
        ideas:
          - idea: Se valida con personas que el modelo no vio
            frases: [persona/paciente en un solo/mismo fold/lado, valida con personas/pacientes no_vistos,
              divide/parte/separa por persona/paciente/grupo, groupkfold, no hay fuga, $g en un solo/mismo fold/lado,
              divide/parte/separa/agrupa por $g, no mezcla personas/$g, valida con $g/personas que no vio]
          - idea: La conclusión se sostiene
            frases: [estimación/desempeño/medir es honesta/confiable/realista/correcta/creíble,
              conclusión vale/sostiene/válida/correcta/razonable, no es optimista, generaliza, no hay impacto/problema,
              impecable, test/accuracy/desempeño es honesto/confiable/realista, conclusión está bien, se puede confiar,
              $accuracy es honesto/confiable/realista]
        errores:
          - error: viste un error donde no lo había
            frases: [es optimista, hay fuga]
            explicacion: >-
              GroupKFold deja todas las filas de una persona en el mismo fold; shuffle solo mezcla personas enteras.
        tambien_vale: [mejor que el azar, divide/parte/separa/agrupa por persona/paciente/grupo, usa groupkfold,
          groups=$g, no necesita escalar, varias filas por persona, no pasa nada,
          groupkfold deja a cada $g/persona de un solo lado, $accuracy]
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no cambiar/cambiaría/corregir/corregiría/tocaría, no hace falta, impecable, dejar igual,
              no hay error, es correcto, no modificaría, lo dejaría, todo ok]
        errores:
          - error: corregiste algo que estaba bien
            frases: [hay que corregir, hay que cambiar]
            explicacion: >-
              GroupKFold deja todas las filas de una persona en el mismo fold; shuffle solo mezcla personas enteras.
        tambien_vale: [se pueden sumar personas, el código, opcional]
    pista: ¿Pueden dos filas de una misma persona caer en folds distintos?
    explicacion: >-
      Varias filas por persona y un accuracy alto son motivo para revisar la partición. Acá la partición está bien
      hecha.
    variantes:
      - caso: detecta apnea en una noche de registro
        nuevos: los pacientes que lleguen
        g: paciente
        m: bosque
        semilla: 3
        datos: |-
          paciente = np.repeat(np.arange(40), 12)
          y = paciente % 2
          X = rng.normal(size=(40, 8))[paciente] + 1.3 * y[:, None]
          X += rng.normal(0, 0.3, size=X.shape)
      - caso: detecta disfonía en una grabación de voz
        nuevos: quienes vengan a consultar
        g: hablante
        m: rf
        semilla: 4
        datos: |-
          hablante = np.repeat(np.arange(36), 15)
          y = hablante % 2
          X = rng.normal(rng.normal(size=(36, 14))[hablante] + y[:, None], 0.4)
      - caso: dice, a partir de una caminata, si hay riesgo de caídas
        nuevos: los residentes que se sumen
        g: residente
        m: modelo
        semilla: 23
        datos: |-
          residente = rng.integers(0, 50, size=600)
          estilo = rng.normal(size=(50, 6))
          riesgo = estilo[:, 0] + rng.normal(0, 0.2, 50)
          y = (riesgo > np.median(riesgo))[residente]
          X = rng.normal(estilo[residente], 0.25)
    salidas:
      - antes: |2
          filas: 480
          atributos: 8
          personas: 40
          accuracy media: 0.94
          desvío entre folds: 0.05
      - antes: |2
          filas: 540
          atributos: 14
          personas: 36
          accuracy media: 0.88
          desvío entre folds: 0.11
      - antes: |2
          filas: 600
          atributos: 6
          personas: 50
          accuracy media: 0.89
          desvío entre folds: 0.05
