tema: boosting
preguntas:
  - id: codigo-05
    tipo: codigo
    conceptos: [cantidad-de-etapas]
    maqueta: boosting
    enunciado: Con datos simulados, se ajusta gradient boosting para estimar $caso.
    conclusion: Cada etapa corrige a las anteriores, así que me quedo con el modelo completo.
    codigo: |
      import numpy as np
      from sklearn.ensemble import GradientBoostingRegressor
      from sklearn.model_selection import train_test_split

      rng = np.random.default_rng($semilla)
      $datos
      X_train, X_val, y_train, y_val = train_test_split(X, y, random_state=0)

      $m = GradientBoostingRegressor(
          n_estimators=$b,
          learning_rate=0.1, max_depth=3, random_state=0)
      $m.fit(X_train, y_train)
      curva = [np.mean((y_val - p) ** 2) for p in $m.staged_predict(X_val)]
      print("filas:", len(X), "etapas:", len(curva))
      print(f"MSE entrenamiento: {$m.train_score_[-1]:.2f}")
      print(f"MSE validación, mínimo: {min(curva):.1f}")
      print(f"MSE validación, final: {curva[-1]:.1f}")
    cambios:
      - donde: n_estimators=$b,
        poner: n_estimators=$b, n_iter_no_change=5,
    cifras: [filas, etapas, train, minimo, final]
    sintoma: final > 1.25 * minimo and final_despues < 0.87 * final
    diagnostico:
      respuesta: Usa demasiadas etapas, sin parada temprana, y el boosting sobreajusta.
      rubrica:
        ideas:
          - idea: Demasiadas etapas, sin parada temprana
            frases: [demasiadas etapas/árboles/estimadores, sin parada_temprana, falta parada_temprana, no frena,
              etapas excesivas, no elige las etapas, etapas sobreajusta]
        errores:
          - error: culpaste a los datos
            frases: [demasiadas ... filas ... árbol]
            explicacion: Más filas no hacen sobreajustar.
        tambien_vale: [sobreajusta, error de validación sube, se queda con el modelo completo, $b árboles/etapas]
    evidencia:
      lineas: [n_estimators=, = GradientBoostingRegressor(, learning_rate=]
      cifras: [final, minimo, train]
      lectura: El error de validación llegó a $minimo y terminó en $final, mientras el de entrenamiento bajó a $train.
    impacto:
      respuesta: >-
        Cuando ya no queda señal, las etapas ajustan el ruido. La conclusión no vale: el error de validación sube, y
        el modelo completo es peor que uno más corto.
      rubrica:
        ideas:
          - idea: Las últimas etapas ajustan ruido
            frases: [ajusta el ruido, memoriza, residuos son ruido, varianza sube, sobreajusta]
          - idea: 'La conclusión no vale: el error de validación sube, y el modelo completo es peor que uno más corto'
            frases: [conclusión no vale,
              error/mse de no_vistos sube, no_vistos empeora, generaliza peor, no generaliza,
              modelo final es peor, validación sube, modelo completo es peor]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: el error de validación sube, y el modelo completo es peor que uno más corto.'
        tambien_vale: [error de entrenamiento baja, conclusión no vale/sirve, más etapas, después del mínimo,
          conclusión es falsa/incorrecta/errónea/equivocada, conclusión está mal, últimas etapas ajustan el ruido,
          entrenamiento baja, $train/$minimo/$final, empieza a ajustar ruido, memoriza el ruido]
    correccion:
      respuesta: 'Usar parada temprana sobre validación: n_iter_no_change=5.'
      rubrica:
        ideas:
          - idea: Elegir la cantidad de etapas con validación
            frases: [parada_temprana, n_iter_no_change = 3/5/10/15/20, menos etapas/árboles/estimadores,
              elegir las etapas con validación, frenar/cortar en el mínimo, etapa del mínimo,
              n_estimators = 15/20/25/30/40/50, argmin de la curva]
        errores:
          - error: agregaste etapas
            frases: [más etapas, n_estimators = 2000/3000/5000/10000]
            explicacion: En boosting, seguir sumando etapas termina ajustando ruido.
          - error: paraste mirando el test
            frases: [parada_temprana/frenar/elegir con el test]
            explicacion: Cuándo parar se decide con validación.
        tambien_vale: [elegir/buscar/entrenar con validación, elegir/buscar/entrenar con validación cruzada,
          usar gridsearchcv, bajar learning_rate, validation_fraction, error de validación, n_estimators=$b,
          n_estimators = np.argmin(curva) + 1, GradientBoostingRegressor, validation_fraction = 0.1/0.15/0.2,
          cortar/frenar en el mínimo de validación]
    falsos_arreglos:
      - intento: subir la tasa de aprendizaje
        cambios:
          - donde: learning_rate=0.1
            poner: learning_rate=0.3
        sintoma: final_intento > 1.15 * final_despues
        porque: >-
          Con pasos más largos llega antes a ajustar el ruido, y nada lo frena: termina en $final_intento.
    pista: Compará el mejor momento de la curva con su final.
    explicacion: >-
      Con parada temprana quedan $etapas_despues etapas y un error de $final_despues. En un bosque, los árboles de más
      solo cuestan tiempo; en boosting, pueden sobreajustar.
    variantes:
      - caso: la altura de la marea
        m: gb
        b: 1000
        semilla: 6
        datos: |-
          X = rng.uniform(-3, 3, size=(400, 3))
          y = np.round(2 * np.sin(X[:, 0]) + rng.normal(0, 1.3, 400), 2)
      - caso: las ventas de una sucursal
        m: modelo
        b: 900
        semilla: 22
        datos: |-
          X = rng.normal(size=(360, 4))
          base = 50 + 8 * X[:, 0] - 5 * (X[:, 1] > 0)
          y = base + rng.normal(0, 9, 360)
      - caso: cuánto tarda un reparto
        m: boost
        b: 1200
        semilla: 5
        datos: |-
          hora = rng.uniform(0, 24, 440)
          lluvia = rng.exponential(2, 440)
          X = np.column_stack([hora, lluvia])
          y = 30 + 9 * np.cos(hora / 4) + lluvia + rng.normal(0, 6, 440)
          y = y.round(2)
    salidas:
      - antes: |2
          filas: 400 etapas: 1000
          MSE entrenamiento: 0.00
          MSE validación, mínimo: 2.2
          MSE validación, final: 3.1
        despues: |2
          filas: 400 etapas: 20
          MSE entrenamiento: 1.27
          MSE validación, mínimo: 2.3
          MSE validación, final: 2.3
        intentos:
          - |2
            filas: 400 etapas: 1000
            MSE entrenamiento: 0.00
            MSE validación, mínimo: 2.2
            MSE validación, final: 3.2
      - antes: |2
          filas: 360 etapas: 900
          MSE entrenamiento: 0.05
          MSE validación, mínimo: 76.2
          MSE validación, final: 140.9
        despues: |2
          filas: 360 etapas: 20
          MSE entrenamiento: 53.16
          MSE validación, mínimo: 74.4
          MSE validación, final: 75.6
        intentos:
          - |2
            filas: 360 etapas: 900
            MSE entrenamiento: 0.00
            MSE validación, mínimo: 79.9
            MSE validación, final: 139.5
      - antes: |2
          filas: 440 etapas: 1200
          MSE entrenamiento: 0.07
          MSE validación, mínimo: 32.7
          MSE validación, final: 52.0
        despues: |2
          filas: 440 etapas: 26
          MSE entrenamiento: 23.17
          MSE validación, mínimo: 32.1
          MSE validación, final: 32.3
        intentos:
          - |2
            filas: 440 etapas: 1200
            MSE entrenamiento: 0.00
            MSE validación, mínimo: 33.2
            MSE validación, final: 53.2
