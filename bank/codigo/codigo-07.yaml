tema: comparacion
preguntas:
  - id: codigo-07
    tipo: codigo
    conceptos: [comparacion-justa]
    maqueta: kfold
    enunciado: Con datos simulados, se comparan dos valores de C en una SVM que predice $caso.
    conclusion: El segundo valor de C es claramente mejor.
    codigo: |
      import numpy as np
      from sklearn.model_selection import StratifiedKFold, cross_val_score
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler
      from sklearn.svm import SVC

      rng = np.random.default_rng($semilla)
      $datos

      $a = make_pipeline(StandardScaler(), SVC(C=$ca))
      $b = make_pipeline(StandardScaler(), SVC(C=$cb))
      cv_1 = StratifiedKFold($ka, shuffle=True, random_state=$sa)
      cv_2 = StratifiedKFold($kb, shuffle=True, random_state=$sb)
      nota_1 = cross_val_score($a, X, y, cv=cv_1).mean()
      nota_2 = cross_val_score($b, X, y, cv=cv_2).mean()
      print("filas:", len(X), "atributos:", X.shape[1])
      print(f"primera: {nota_1:.2f}")
      print(f"segunda: {nota_2:.2f}")
      print(f"diferencia: {nota_2 - nota_1:.2f}")
    cambios:
      - donde: cv_2 = StratifiedKFold($kb, shuffle=True, random_state=$sb)
      - donde: cv=cv_2
        poner: cv=cv_1
    cifras: [filas, atributos, primera, segunda, diferencia]
    sintoma: diferencia > 0.07 and abs(diferencia_despues) < 0.03
    diagnostico:
      respuesta: Compara los modelos con folds distintos.
      rubrica:
        ideas:
          - idea: Cada modelo se evalúa con folds distintos
            frases: [folds/particiones/splits/semillas/validación_cruzada distintos,
              no usa los mismos folds/particiones/splits/semillas/validación_cruzada, random_state distinto,
              cambia los folds/particiones/splits/semillas/validación_cruzada, cada modelo con su partición]
        errores:
          - error: culpaste a la escala
            frases: [falta escalar, sin estandarizar]
            explicacion: >-
              Las dos SVM estandarizan dentro de su pipeline.
        tambien_vale: [compara/evalúa los modelos, comparación no es justa, pocos datos, no mira el desvío,
          compara los modelos con folds distintos, $ka vs/contra $kb]
    evidencia:
      lineas: ['cv_2 = ', 'cv_1 = ', 'nota_2 = ', 'nota_1 = ']
      cifras: [diferencia, primera, segunda]
      lectura: 'Dos modelos casi iguales no se llevan $diferencia: con $filas filas, eso lo pone la partición.'
    impacto:
      respuesta: >-
        La diferencia mezcla el efecto del modelo con el azar de la partición. La conclusión no vale: no se sabe cuál
        es mejor.
      rubrica:
        ideas:
          - idea: La diferencia puede venir de la partición
            frases: [diferencia por folds/particiones/splits/semillas/validación_cruzada/azar/ruido,
              azar/ruido/varianza de la folds/particiones/splits/semillas/validación_cruzada,
              folds/particiones/splits/semillas/validación_cruzada más fáciles,
              desempeño depende de la folds/particiones/splits/semillas/validación_cruzada]
          - idea: 'La conclusión no vale: no se sabe cuál es mejor'
            frases: [conclusión no vale,
              comparación/conclusión no vale/sirve/justa/válida/confiable, no son comparables,
              comparación injusta/engañosa, no se sabe/concluye cuál es mejor, es un empate,
              diferencia no es real/significativa, elige el modelo equivocado, no se puede concluir]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: no se sabe cuál es mejor.'
        tambien_vale: [no por el modelo/C, pocos datos, folds distintos,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, diferencia viene de la partición,
          no de C, $diferencia]
    correccion:
      respuesta: >-
        Usar los mismos folds para los dos: cross_val_score($b, X, y, cv=cv_1). Después, comparar la diferencia con el
        desvío entre folds.
      rubrica:
        ideas:
          - idea: Usar los mismos folds para los dos
            frases: [mismos folds/particiones/splits/semillas/validación_cruzada, mismo random_state, cv=cv_1,
              mismo cv para ambos, un solo cv para ambos, cv=cv_2 en ambos]
        errores:
          - error: seguiste con folds distintos
            frases: [folds/particiones/splits/semillas/validación_cruzada distintos]
            explicacion: Con particiones distintas no se sabe de dónde sale la diferencia.
        tambien_vale: [ambos modelos, media y desvío, repetir la validación, nota_2, mean]
    falsos_arreglos:
      - intento: cambiar la semilla de los segundos folds
        cambios:
          - donde: $kb, shuffle=True, random_state=$sb
            poner: $kb, shuffle=True, random_state=7
        sintoma: abs(diferencia_intento - diferencia) > 0.025
        porque: >-
          Siguen siendo folds distintos. Sin tocar los modelos, la diferencia pasa de $diferencia a $diferencia_intento.
    pista: Además de C, ¿qué otra cosa cambia entre las dos evaluaciones?
    explicacion: 'Con los mismos folds la diferencia es $diferencia_despues: un empate.'
    variantes:
      - caso: si un injerto prende
        a: svm_a
        b: svm_b
        ca: 1
        cb: 1.2
        ka: 5
        kb: 5
        sa: 1
        sb: 2
        semilla: 141
        datos: |-
          X = rng.normal(size=(80, 8))
          y = X[:, :3].sum(axis=1) + rng.normal(0, 1.5, 80) > 0
      - caso: si un atleta se lesiona
        a: actual
        b: nueva
        ca: 2
        cb: 2.5
        ka: 3
        kb: 10
        sa: 0
        sb: 0
        semilla: 439
        datos: |-
          y = rng.permutation(90) % 2
          X = rng.normal(size=(90, 10))
          X[:, :4] += 0.6 * y[:, None]
      - caso: si una vacuna da fiebre
        a: uno
        b: otro
        ca: 0.8
        cb: 1
        ka: 4
        kb: 4
        sa: 7
        sb: 42
        semilla: 41
        datos: |-
          n = 100
          X = rng.normal(size=(n, 6))
          dosis = X[:, 0] - X[:, 1]
          y = dosis + rng.normal(0, 1.4, n) > 0
    salidas:
      - antes: |2
          filas: 80 atributos: 8
          primera: 0.68
          segunda: 0.78
          diferencia: 0.10
        despues: |2
          filas: 80 atributos: 8
          primera: 0.68
          segunda: 0.69
          diferencia: 0.01
        intentos:
          - |2
            filas: 80 atributos: 8
            primera: 0.68
            segunda: 0.71
            diferencia: 0.04
      - antes: |2
          filas: 90 atributos: 10
          primera: 0.58
          segunda: 0.67
          diferencia: 0.09
        despues: |2
          filas: 90 atributos: 10
          primera: 0.58
          segunda: 0.59
          diferencia: 0.01
        intentos:
          - |2
            filas: 90 atributos: 10
            primera: 0.58
            segunda: 0.59
            diferencia: 0.01
      - antes: |2
          filas: 100 atributos: 6
          primera: 0.63
          segunda: 0.73
          diferencia: 0.10
        despues: |2
          filas: 100 atributos: 6
          primera: 0.63
          segunda: 0.63
          diferencia: 0.00
        intentos:
          - |2
            filas: 100 atributos: 6
            primera: 0.63
            segunda: 0.63
            diferencia: 0.00
