tema: comparacion
preguntas:
  - id: codigo-38
    tipo: codigo
    conceptos: [imputar-y-codificar, preparar-cada-familia]
    enunciado: Con datos simulados, se estima $caso. Las columnas son $num, el código de $cat y $otra.
    conclusion: 'Mezclar la columna de $cat casi no cambia el R²: ese dato no influye.'
    codigo: |
      import numpy as np
      from sklearn.compose import ColumnTransformer
      from sklearn.linear_model import Ridge
      from sklearn.model_selection import cross_val_score
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import OneHotEncoder, StandardScaler

      rng = np.random.default_rng($semilla)
      $datos
      prep = ColumnTransformer([
          ("num", StandardScaler(), [0, 1]),
          ("cat", OneHotEncoder(handle_unknown="ignore"), [2])])
      $m = make_pipeline(prep, Ridge())
      mezclada = X.copy()
      mezclada[:, 1] = rng.permutation(X[:, 1])
      con = cross_val_score($m, X, y).mean()
      sin = cross_val_score($m, mezclada, y).mean()
      print("filas:", len(X), "códigos:", len(set(X[:, 1])))
      print("columnas preparadas:", prep.fit_transform(X).shape[1])
      print(f"R2: {con:.2f}")
      print(f"R2 con la columna mezclada: {sin:.2f}")
    cambios:
      - donde: StandardScaler(), [0, 1]
        poner: StandardScaler(), [0]
      - donde: '"ignore"), [2]'
        poner: '"ignore"), [1, 2]'
    cifras: [filas, codigos, columnas, con, sin]
    sintoma: abs(con - sin) < 0.04 and con_despues > sin_despues + 0.4
    diagnostico:
      respuesta: >-
        Trata una categoría como número: el código de $cat se estandariza en vez de pasar por one-hot.
      rubrica:
        ideas:
          - idea: Una categoría sin orden entra como número
            frases: [categoría como número, falta one-hot, código como número]
        errores:
          - error: viste una fuga que no hay
            frases: [hay fuga, escala antes de partir]
            explicacion: 'El ColumnTransformer está dentro del pipeline: se ajusta en cada fold.'
    evidencia:
      lineas: [("num", ("cat"]
      cifras: [columnas, codigos, con, sin]
      lectura: >-
        Hay $codigos códigos y quedan solo $columnas columnas: el código ocupa una, como si fuera una cantidad.
    impacto:
      respuesta: >-
        El modelo lineal le da un solo coeficiente al código, como si su orden significara algo, y no puede dar
        un efecto a cada categoría. La conclusión no vale: el dato influye, pero así no se lo puede usar.
      rubrica:
        ideas:
          - idea: Un solo coeficiente impone un orden que las categorías no tienen
            frases: [un solo coeficiente, orden falso/arbitrario]
          - idea: 'La conclusión no vale: el dato sí influye'
            frases: [conclusión no vale/sirve/sostiene, conclusión es falsa]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene, estimación es honesta]
            explicacion: Con one-hot, el R² sube a $con_despues.
    correccion:
      respuesta: 'Pasar el código por one-hot: StandardScaler() para [0] y OneHotEncoder() para [1, 2].'
      rubrica:
        ideas:
          - idea: Codificar esa columna con one-hot
            frases: [one-hot, OneHotEncoder, dummies]
        errores:
          - error: seguiste tratando el código como número
            frases: [OrdinalEncoder, MinMaxScaler]
            explicacion: Cambiar la escala o la numeración deja un solo coeficiente.
    falsos_arreglos:
      - intento: pasar el código por OrdinalEncoder
        cambios:
          - donde: import OneHotEncoder, StandardScaler
            poner: |-
              import OneHotEncoder, StandardScaler
              from sklearn.preprocessing import OrdinalEncoder
          - donde: '[0, 1]),'
            poner: '[0]), ("codigo", OrdinalEncoder(), [1]),'
        sintoma: abs(con_intento - con) < 0.02
        porque: >-
          Vuelve a numerar las categorías, y queda una sola columna con un orden inventado: el R² da $con_intento.
    pista: ¿Qué significa que un código sea el doble de otro?
    explicacion: 'Que una columna tenga números no la hace numérica: lo decide lo que significan.'
    variantes:
      - caso: el alquiler de un departamento
        num: la superficie
        cat: barrio
        otra: si tiene cochera
        m: modelo
        semilla: 3
        datos: |-
          X = rng.integers([30, 0, 0], [120, 12, 2], size=(600, 3))
          efecto = rng.normal(0, 90, 12)[X[:, 1]]
          y = 2 * X[:, 0] + efecto + 30 * X[:, 2] + rng.normal(0, 25, 600)
      - caso: la demora de un envío
        num: la distancia
        cat: sucursal
        otra: el tipo de paquete
        m: pipe
        semilla: 9
        datos: |-
          n = 800
          X = rng.integers([5, 0, 0], [300, 15, 3], size=(n, 3))
          propia = rng.uniform(0, 40, 15)
          y = 0.08 * X[:, 0] + propia[X[:, 1]] + rng.normal(0, 4, n)
      - caso: el rinde de un lote
        num: la lluvia
        cat: semilla
        otra: si tiene riego
        m: reg
        semilla: 6
        datos: |-
          X = rng.integers([200, 0, 0], [900, 10, 2], size=(500, 3))
          y = X[:, 0] / 50 + rng.normal(40, 8, 10)[X[:, 1]] + rng.normal(0, 2, 500)
    salidas:
      - antes: |2
          filas: 600 códigos: 12
          columnas preparadas: 4
          R2: 0.23
          R2 con la columna mezclada: 0.21
        despues: |2
          filas: 600 códigos: 12
          columnas preparadas: 15
          R2: 0.95
          R2 con la columna mezclada: 0.18
        intentos:
          - |2
            filas: 600 códigos: 12
            columnas preparadas: 4
            R2: 0.23
            R2 con la columna mezclada: 0.21
      - antes: |2
          filas: 800 códigos: 15
          columnas preparadas: 5
          R2: 0.25
          R2 con la columna mezclada: 0.25
        despues: |2
          filas: 800 códigos: 15
          columnas preparadas: 19
          R2: 0.90
          R2 con la columna mezclada: 0.24
        intentos:
          - |2
            filas: 800 códigos: 15
            columnas preparadas: 5
            R2: 0.25
            R2 con la columna mezclada: 0.25
      - antes: |2
          filas: 500 códigos: 10
          columnas preparadas: 4
          R2: 0.22
          R2 con la columna mezclada: 0.21
        despues: |2
          filas: 500 códigos: 10
          columnas preparadas: 13
          R2: 0.94
          R2 con la columna mezclada: 0.19
        intentos:
          - |2
            filas: 500 códigos: 10
            columnas preparadas: 4
            R2: 0.22
            R2 con la columna mezclada: 0.21
