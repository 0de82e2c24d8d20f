tema: svm
preguntas:
  - id: codigo-15
    tipo: codigo
    conceptos: [gamma]
    maqueta: svm
    enunciado: Con datos simulados, se ajusta una SVM con kernel RBF para clasificar $caso.
    conclusion: La SVM ya aprendió todo lo que se podía; el test da bajo porque los datos son puro ruido.
    codigo: |
      import numpy as np
      from sklearn.model_selection import train_test_split
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler
      from sklearn.svm import SVC

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_test, y_train, y_test = train_test_split(
          X, y, stratify=y, random_state=0)

      svm = SVC(kernel="rbf", C=$c, gamma=$g)
      $m = make_pipeline(StandardScaler(), svm).fit(X_train, y_train)
      print("atributos:", X.shape[1])
      print("filas de ajuste:", len(X_train))
      print("vectores de soporte:", len(svm.support_))
      print(f"entrenamiento: {$m.score(X_train, y_train):.2f}")
      print(f"test: {$m.score(X_test, y_test):.2f}")
    cambios:
      - donde: gamma=$g
        poner: gamma="scale"
    cifras: [atributos, filas, soporte, train, test]
    sintoma: soporte > 0.95 * filas and train > 0.98 and test < 0.65 and test_despues > 0.75
    diagnostico:
      respuesta: El gamma es demasiado grande y la SVM sobreajusta.
      rubrica:
        ideas:
          - idea: γ es demasiado grande
            frases: [gamma grande, gamma excesivo/exagerado/altísimo, kernel/campana angosto, gamma sobreajusta,
              gamma=$g]
        errores:
          - error: invertiste el efecto de γ
            frases: [gamma chico]
            explicacion: Con γ chico la frontera es suave; acá la SVM memoriza.
        tambien_vale: [sobreajusta, no eligió con validación, muchos vectores de soporte]
    evidencia:
      lineas: [svm = SVC(]
      cifras: [soporte, train, test]
      lectura: De $filas filas, $soporte son vectores de soporte, con $train en entrenamiento y $test en test.
    impacto:
      respuesta: >-
        Cada punto influye solo en su entorno y la frontera forma islas: la SVM memoriza y no generaliza. La
        conclusión no vale: no es culpa de los datos.
      rubrica:
        ideas:
          - idea: Cada punto influye solo en su entorno y la SVM memoriza
            frases: [influye/influencia en su entorno, influencia/alcance local/chica/corta, forma islas/burbujas,
              frontera rodea los puntos, kernel/campana angosto, todos son vectores de soporte,
              frontera compleja/irregular, influye en sí mismo, islas alrededor de cada punto,
              burbujas alrededor de los puntos]
          - idea: 'La conclusión no vale: no es culpa de los datos'
            frases: [conclusión no vale,
              memoriza, no generaliza, varianza alta, con datos nuevos/test es peor/azar]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: no es culpa de los datos.'
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, sobreajuste, en producción, los datos no son ruido,
          entrenamiento perfecto, gamma grande, conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal,
          memoriza el entrenamiento, no es ruido, arma islas, $soporte/$train/$test]
    correccion:
      respuesta: Bajar gamma, por ejemplo gamma="scale", y elegirlo junto con C por validación cruzada.
      rubrica:
        ideas:
          - idea: Bajar γ o elegirlo por validación
            frases: [bajar gamma, gamma = scale/auto, gamma = 0.001/0.01/0.05/0.1/0.2/0.25/0.3/0.4,
              elegir/buscar/ajustar gamma con validación, gamma con grilla/gridsearchcv]
        errores:
          - error: dejaste un γ grande
            frases: [subir gamma, gamma = 10/20/30/100/200/500/1000]
            explicacion: Cuanto mayor es γ, más local es cada punto y más memoriza la SVM.
          - error: elegiste con el test
            frases: [elegir/selección con el test]
            explicacion: El test se usa una sola vez, al final.
        tambien_vale: [elegir/buscar/entrenar con validación, elegir/buscar/entrenar con validación cruzada,
          usar gridsearchcv, búsqueda en grilla, svm = SVC, kernel="rbf", C=$c]
    falsos_arreglos:
      - intento: bajar C para regularizar
        cambios:
          - donde: C=$c
            poner: C=0.1
        sintoma: test_intento < 0.65
        porque: >-
          Con ese gamma, un punto nuevo queda lejos de todos los vectores de soporte, pesen lo que pesen:
          el test da $test_intento.
    pista: Mirá la brecha entre entrenamiento y test, y cuántas filas sostienen la frontera.
    explicacion: >-
      Con un γ razonable el test sube a $test_despues. Muchos vectores de soporte no prueban nada solos: lo que delata
      la memorización es que vengan con esa brecha.
    variantes:
      - caso: granos de café
        m: modelo
        c: 1
        g: 100
        semilla: 0
        datos: |-
          X = rng.normal(size=(320, 4))
          y = X[:, 0] ** 2 + X[:, 1] + rng.normal(0, 0.4, 320) > 0.8
      - caso: señales de radar
        m: pipe
        c: 1
        g: 50
        semilla: 1
        datos: |-
          X = rng.uniform(-2, 2, size=(400, 5))
          radio = np.hypot(X[:, 0], X[:, 1])
          y = radio + rng.normal(0, 0.15, 400) > 1.6
      - caso: células al microscopio
        m: clf
        c: 2
        g: 200
        semilla: 5
        datos: |-
          y = rng.permutation(280) % 2
          centros = np.array([[0, 0, 0, 0], [2, 1.5, 1, 0]])
          ruido = rng.normal(size=(280, 4))
          X = centros[y] + ruido
    salidas:
      - antes: |2
          atributos: 4
          filas de ajuste: 240
          vectores de soporte: 240
          entrenamiento: 1.00
          test: 0.53
        despues: |2
          atributos: 4
          filas de ajuste: 240
          vectores de soporte: 106
          entrenamiento: 0.95
          test: 0.88
        intentos:
          - |2
            atributos: 4
            filas de ajuste: 240
            vectores de soporte: 240
            entrenamiento: 0.53
            test: 0.53
      - antes: |2
          atributos: 5
          filas de ajuste: 300
          vectores de soporte: 300
          entrenamiento: 1.00
          test: 0.54
        despues: |2
          atributos: 5
          filas de ajuste: 300
          vectores de soporte: 185
          entrenamiento: 0.92
          test: 0.87
        intentos:
          - |2
            atributos: 5
            filas de ajuste: 300
            vectores de soporte: 300
            entrenamiento: 0.54
            test: 0.54
      - antes: |2
          atributos: 4
          filas de ajuste: 210
          vectores de soporte: 210
          entrenamiento: 1.00
          test: 0.51
        despues: |2
          atributos: 4
          filas de ajuste: 210
          vectores de soporte: 87
          entrenamiento: 0.89
          test: 0.91
        intentos:
          - |2
            atributos: 4
            filas de ajuste: 210
            vectores de soporte: 210
            entrenamiento: 1.00
            test: 0.50
