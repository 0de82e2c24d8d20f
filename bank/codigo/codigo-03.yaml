tema: bagging
preguntas:
  - id: codigo-03
    tipo: codigo
    conceptos: [importancia-por-impureza]
    enunciado: Con datos simulados, se usa un bosque para ver de qué depende $caso.
    conclusion: 'El atributo que más influye es «$id»: hay que estudiar por qué.'
    codigo: |
      import numpy as np
      from sklearn.ensemble import RandomForestClassifier
      from sklearn.model_selection import train_test_split

      rng = np.random.default_rng($semilla)
      $datos
      nombres = $nombres
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      $m = RandomForestClassifier(60, random_state=0).fit(X_train, y_train)
      peso = $m.feature_importances_
      print("filas:", len(X))
      for nombre, valor in zip(nombres, peso):
          print(f"{nombre}: {valor:.2f}")
      print(f"accuracy en test: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: from sklearn.model_selection import train_test_split
        poner: |-
          from sklearn.model_selection import train_test_split
          from sklearn.inspection import permutation_importance
      - donde: $m.feature_importances_
        poner: |-
          permutation_importance(
              $m, X_test, y_test, random_state=0).importances_mean
    cifras: [filas, numero, primera, segunda, test]
    sintoma: numero > 0.6 and numero_despues < 0.05 < primera_despues
    diagnostico:
      respuesta: Usa la importancia por impureza, que favorece a un identificador con muchos valores distintos.
      rubrica:
        ideas:
          - idea: La importancia por impureza premia a un identificador
            frases: [importancia por impureza, feature_importances_ está sesgada, usa/incluye un id/identificador,
              id/identificador como atributo, usa/incluye el legajo/historia/factura,
              id/identificador/legajo/historia/factura no informa/significa/sirve,
              id/identificador/legajo/historia/factura tiene muchos valores, alta cardinalidad]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: >-
              Un árbol corta por orden: la escala no cambia su importancia.
        tambien_vale: [se calcula en entrenamiento, muchos valores distintos/únicos, $id es un identificador,
          favorece a los atributos con alta cardinalidad, importancia sesgada hacia el $id]
    evidencia:
      lineas: [feature_importances_, X = np.column_stack, 'nombres = ']
      cifras: [numero]
      lectura: «$id» se lleva $numero de la importancia, y es un número asignado al azar.
    impacto:
      respuesta: >-
        Con tantos valores distintos ofrece muchos cortes, y los árboles lo usan para memorizar el ruido. La
        conclusión no vale: su importancia sale inflada y no predice nada.
      rubrica:
        ideas:
          - idea: Sus muchos valores permiten cortes que ajustan ruido
            frases: [muchos cortes/umbrales, muchos valores, valores distintos/únicos, alta cardinalidad, memoriza,
              ajusta el ruido, baja la impureza por azar, sobreajusta con el id/identificador/$id]
          - idea: 'La conclusión no vale: su importancia sale inflada y no predice nada'
            frases: [conclusión no vale,
              importancia inflada/falsa/espuria/artificial, parece importante,
              no predice/informa/influye/generaliza, tapa a los atributos, ranking engañoso]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: su importancia sale inflada y no predice nada.'
        tambien_vale: [conclusión no vale/sirve, $id, en entrenamiento,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          árbol/bosque usa el id/identificador/$id, $numero]
    correccion:
      respuesta: >-
        Medir la importancia por permutación en datos no vistos: permutation_importance($m, X_test, y_test). Además,
        sacar el identificador.
      rubrica:
        ideas:
          - idea: Medir por permutación o sacar el identificador
            frases: [permutación/permutation, sacar el id/identificador/legajo/historia/factura,
              no usar el id/identificador/legajo/historia/factura, sacar la primera columna,
              dejar solo las columnas 1 y 2]
        errores:
          - error: agregaste árboles
            frases: [más árboles, subir n_estimators]
            explicacion: >-
              El sesgo de la importancia por impureza está en cada árbol: promediar más no lo quita.
        tambien_vale: [importancia en no_vistos, importances_mean, random_state=0, peso, volver a entrenar, la columna,
          permutation_importance en test, peso = permutation_importance]
    falsos_arreglos:
      - intento: usar más árboles
        cambios:
          - donde: Classifier(60,
            poner: Classifier(120,
        sintoma: numero_intento > 0.58
        porque: 'El sesgo está en cada árbol, y promediar más no lo quita: «$id» se lleva $numero_intento.'
    pista: ¿Cuántos cortes posibles ofrece cada columna?
    explicacion: >-
      Por permutación en el test, «$id» cae a $numero_despues y queda primero un atributo que sí influye
      ($primera_despues).
    variantes:
      - caso: que un empleado renuncie
        id: legajo
        nombres: '["legajo", "guardias", "remoto"]'
        m: bosque
        semilla: 12
        datos: |-
          guardias, remoto = rng.integers(0, 2, size=(2, 800))
          y = rng.random(800) < 0.3 + 0.55 * guardias - 0.2 * remoto
          X = np.column_stack([rng.permutation(800), guardias, remoto])
      - caso: que un paciente falte al turno
        id: historia
        nombres: '["historia", "lejos", "aviso"]'
        m: rf
        semilla: 7
        datos: |-
          n = 1000
          lejos, aviso = rng.random((2, n)) < 0.5
          y = rng.random(n) < 0.35 + 0.5 * lejos - 0.25 * aviso
          X = np.column_stack([50000 + rng.permutation(n), lejos, aviso])
      - caso: que se devuelva una compra
        id: factura
        nombres: '["factura", "ropa", "cuotas"]'
        m: modelo
        semilla: 17
        datos: |-
          factura = rng.permutation(900) + 1000
          ropa = rng.integers(0, 2, 900)
          cuotas = rng.choice([1, 3, 6], 900)
          y = rng.random(900) < 0.08 + 0.55 * ropa + 0.04 * cuotas
          X = np.column_stack([factura, ropa, cuotas])
    salidas:
      - antes: |2
          filas: 800
          legajo: 0.61
          guardias: 0.34
          remoto: 0.05
          accuracy en test: 0.71
        despues: |2
          filas: 800
          legajo: 0.01
          guardias: 0.18
          remoto: 0.02
          accuracy en test: 0.71
        intentos:
          - |2
            filas: 800
            legajo: 0.61
            guardias: 0.34
            remoto: 0.05
            accuracy en test: 0.71
      - antes: |2
          filas: 1000
          historia: 0.71
          lejos: 0.22
          aviso: 0.07
          accuracy en test: 0.68
        despues: |2
          filas: 1000
          historia: 0.01
          lejos: 0.14
          aviso: 0.02
          accuracy en test: 0.68
        intentos:
          - |2
            filas: 1000
            historia: 0.71
            lejos: 0.21
            aviso: 0.07
            accuracy en test: 0.68
      - antes: |2
          filas: 900
          factura: 0.74
          ropa: 0.23
          cuotas: 0.03
          accuracy en test: 0.68
        despues: |2
          filas: 900
          factura: 0.02
          ropa: 0.16
          cuotas: 0.05
          accuracy en test: 0.68
        intentos:
          - |2
            filas: 900
            factura: 0.73
            ropa: 0.23
            cuotas: 0.03
            accuracy en test: 0.68
