tema: seleccion
preguntas:
  - id: codigo-25
    tipo: codigo
    conceptos: [rss-y-tamano]
    enunciado: Con datos simulados, se hace selección hacia adelante para explicar $caso.
    conclusion: 'La búsqueda no descartó nada: todos los atributos aportan.'
    codigo: |
      import numpy as np
      from sklearn.linear_model import LinearRegression

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = X[:$n], X[$n:], y[:$n], y[$n:]

      def rss(cols):
          m = LinearRegression().fit(X_train[:, cols], y_train)
          return np.sum((y_train - m.predict(X_train[:, cols])) ** 2)

      $c, p = [[]], X.shape[1]
      for _ in range(p):
          pasos = [$c[-1] + [j] for j in range(p) if j not in $c[-1]]
          $c.append(min(pasos, key=rss))
      cols = min($c[1:], key=rss)
      final = LinearRegression().fit(X_train[:, cols], y_train)
      print("filas:", len(X))
      print("elegidos:", len(cols), "de", p)
      print(f"RSS: {rss(cols):.0f}")
      print(f"R2 en test: {final.score(X_test[:, cols], y_test):.2f}")
    cambios:
      - donde: cols = min($c[1:], key=rss)
        poner: |-
          bic = lambda s: $n * np.log(rss(s) / $n) + len(s) * np.log($n)
          cols = min($c[1:], key=bic)
    cifras: [filas, elegidos, total, rss, r2]
    sintoma: elegidos == total and elegidos_despues < total / 3 and r2_despues > r2 + 0.1
    diagnostico:
      respuesta: Elige el tamaño del subconjunto por el RSS de entrenamiento.
      rubrica:
        ideas:
          - idea: Elige el tamaño por el RSS de entrenamiento
            frases: [elige el tamaño/cantidad por rss, compara tamaños con rss, elige por rss, menor rss,
              elige por error de entrenamiento, rss no sirve, rss siempre baja,
              no penaliza el tamaño/complejidad/cantidad]
        errores:
          - error: confundiste entrenamiento con test
            frases: [rss de test]
            explicacion: El RSS del código se calcula en entrenamiento.
        tambien_vale: [rss de entrenamiento, cantidad de atributos, sobreajusta, elige todos]
    evidencia:
      lineas: [cols = min(]
      cifras: [elegidos, r2]
      lectura: 'Quedan $elegidos de $total atributos: gana el modelo completo, como iba a pasar con cualquier dato.'
    impacto:
      respuesta: >-
        El RSS de entrenamiento nunca sube al agregar un atributo. La conclusión no vale: gana el modelo completo
        aunque incluya ruido.
      rubrica:
        ideas:
          - idea: El RSS nunca sube al agregar atributos
            frases: [rss/error nunca sube, rss/error baja, rss siempre baja, rss/error mejora]
          - idea: 'La conclusión no vale: gana el modelo completo aunque incluya ruido'
            frases: [conclusión no vale,
              gana/elige el modelo completo, elige/incluye todos los atributos, no descarta, sobreajusta,
              incluye ruido/irrelevantes, no generaliza, se queda con las $total]
        errores:
          - error: confundiste entrenamiento con test
            frases: [rss de test siempre baja]
            explicacion: El que nunca sube es el RSS de entrenamiento.
        tambien_vale: [conclusión no vale/sirve, al agregar un atributo, r2 de test bajo, en entrenamiento,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, rss de entrenamiento nunca sube]
    correccion:
      respuesta: 'Elegir el tamaño con BIC o con validación cruzada: min($c[1:], key=bic).'
      rubrica:
        ideas:
          - idea: Elegir el tamaño con un criterio que penalice o con validación
            frases: [bic/aic/mallows, Cp, r2 ajustado, elegir con validación, validación cruzada,
              penalizar el tamaño/complejidad/cantidad]
        errores:
          - error: elegiste con el test
            frases: [elegir con el test]
            explicacion: 'El test no elige: para eso están la validación o un criterio que penalice.'
          - error: maximizaste el criterio
            frases: [mayor bic/aic]
            explicacion: Con BIC o AIC gana el valor más bajo.
        tambien_vale: [elegir el tamaño, cantidad de atributos, cols, rss dentro de un mismo tamaño, cols = min]
    falsos_arreglos:
      - intento: elegir por el R² de entrenamiento
        cambios:
          - donde: min($c[1:], key=rss)
            poner: 'max($c[1:], key=lambda s: 1 - rss(s) / $n / y_train.var())'
        sintoma: elegidos_intento == total
        porque: 'Ese R² es el RSS con otra escala: tampoco empeora al agregar atributos, y quedan los $total.'
    pista: El mismo criterio se usa en dos lugares. ¿En cuál compara modelos de distinto tamaño?
    explicacion: >-
      Con BIC quedan $elegidos_despues atributos y el R² de test pasa de $r2 a $r2_despues. Entre subconjuntos del
      mismo tamaño, el RSS sí sirve.
    variantes:
      - caso: la presión arterial
        c: camino
        n: 50
        semilla: 15
        datos: |-
          X = rng.normal(size=(450, 24))
          y = X[:, :3] @ [3, -2, 2] + rng.normal(0, 3, 450)
      - caso: la dureza de una aleación
        c: serie
        n: 45
        semilla: 13
        datos: |-
          X = rng.uniform(size=(400, 22))
          base = 60 + 12 * X[:, 0] - 9 * X[:, 5]
          y = base + rng.normal(0, 3.5, 400)
      - caso: la nota de un examen
        c: ruta
        n: 60
        semilla: 11
        datos: |-
          X, pesos = rng.normal(size=(500, 26)), np.zeros(26)
          pesos[[2, 7, 11, 19]] = [6, 5, -5, 4]
          ruido = rng.normal(0, 8, 500)
          y = 60 + X @ pesos + ruido
    salidas:
      - antes: |2
          filas: 450
          elegidos: 24 de 24
          RSS: 169
          R2 en test: 0.07
        despues: |2
          filas: 450
          elegidos: 4 de 24
          RSS: 358
          R2 en test: 0.59
        intentos:
          - |2
            filas: 450
            elegidos: 24 de 24
            RSS: 169
            R2 en test: 0.07
      - antes: |2
          filas: 400
          elegidos: 22 de 22
          RSS: 206
          R2 en test: 0.11
        despues: |2
          filas: 400
          elegidos: 3 de 22
          RSS: 440
          R2 en test: 0.54
        intentos:
          - |2
            filas: 400
            elegidos: 22 de 22
            RSS: 206
            R2 en test: 0.11
      - antes: |2
          filas: 500
          elegidos: 26 de 26
          RSS: 1324
          R2 en test: 0.29
        despues: |2
          filas: 500
          elegidos: 4 de 26
          RSS: 2170
          R2 en test: 0.58
        intentos:
          - |2
            filas: 500
            elegidos: 26 de 26
            RSS: 1324
            R2 en test: 0.29
