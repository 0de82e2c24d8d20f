tema: pca
preguntas:
  - id: codigo-04
    tipo: codigo
    conceptos: [pca-y-unidades]
    maqueta: pca
    enunciado: Se aplica PCA a $caso para ver cuántas dimensiones hacen falta.
    conclusion: 'Una sola componente resume todos los atributos: los demás son redundantes.'
    codigo: |
      import numpy as np
      from sklearn.decomposition import PCA

      $datos

      $m = PCA(svd_solver="full")
      $m.fit(X)
      parte = $m.explained_variance_ratio_
      cargas = np.abs($m.components_[0])
      print("filas:", len(X), "columnas:", X.shape[1])
      print(f"varianza de PC1: {parte[0]:.3f}")
      print("componentes necesarias:", np.sum(parte.cumsum() < 0.9) + 1)
      print("más pesa en PC1:", nombres[cargas.argmax()])
      print(f"su carga: {cargas.max():.2f}")
    cambios:
      - donde: import PCA
        poner: |-
          import PCA
          from sklearn.preprocessing import StandardScaler
      - donde: .fit(X)
        poner: .fit(StandardScaler().fit_transform(X))
    cifras: [filas, columnas, pc1, necesarias, carga]
    sintoma: pc1 > 0.97 and carga > 0.95 and pc1_despues < 0.6
    diagnostico:
      respuesta: Los atributos entran a PCA sin estandarizar, y tienen escalas muy distintas.
      rubrica:
        ideas:
          - idea: No se estandarizaron los atributos
            frases: [sin estandarizar, no estandariza/escala, falta/faltó/olvidó estandarizar, escalas distintas,
              atributos/datos crudos, necesita estandarizar, no están en la misma escala]
        errores:
          - error: creíste que no hacía falta escalar
            frases: [no necesita estandarizar]
            explicacion: Este método depende de las unidades de cada atributo.
          - error: estandarizaste lo que no era
            frases: [no estandariza/escala la etiqueta/salida]
            explicacion: La escala que importa acá es la de los atributos.
        tambien_vale: [un atributo domina, tiene desvío/escala grande, usa distancias, es sensible a la escala,
          antes de PCA, atributos/entradas sin estandarizar, no estandariza los atributos/entradas,
          falta el StandardScaler, no estandariza/escala antes de PCA, PCA sin estandarizar]
    evidencia:
      lineas: [.fit(X), = PCA(]
      cifras: [carga, pc1]
      lectura: PC1 se lleva $pc1 de la varianza y es un solo atributo, con carga $carga.
    impacto:
      respuesta: >-
        El atributo de escala grande domina la varianza y PC1 es ese atributo. La conclusión no vale: los demás
        atributos no son redundantes.
      rubrica:
        ideas:
          - idea: El atributo de escala grande se queda con PC1
            frases: [atributo/ingreso/plaquetas/presión/km/altitud/escala/desvío/primero/prolina/precio/habitantes domina,
              domina la varianza, componente es un solo atributo, componente apunta/sigue/copia al atributo,
              varianza depende de las unidades, componente es el atributo de más varianza/escala,
              precio/prolina/habitantes tiene más varianza, precio/prolina/habitantes se lleva PC1,
              PC1 es el precio/prolina/habitantes]
          - idea: 'La conclusión no vale: los demás atributos no son redundantes'
            frases: [conclusión no vale,
              no son redundantes, pierde información, varianza explicada es engañosa/artificial/falsa,
              ignora/descarta los otros/demás, una componente no alcanza/resume, necesita más componentes,
              otros/demás no pesan/cuentan]
        errores:
          - error: diste por buena la conclusión
            frases: [conclusión vale/sostiene]
            explicacion: 'No se sostiene: los demás atributos no son redundantes.'
        tambien_vale: [conclusión no vale/sirve/sostiene/válida, el atributo de escala/desvío/varianza grande,
          escalas distintas, sin estandarizar, distancia, conclusión es falsa/incorrecta/errónea/equivocada,
          conclusión está mal, otros/demás no son redundantes, $pc1]
    correccion:
      respuesta: 'Estandarizar antes de PCA: $m.fit(StandardScaler().fit_transform(X)).'
      rubrica:
        ideas:
          - idea: Estandarizar antes de ajustar
            frases: [estandarizar los atributos, StandardScaler, llevar a la misma escala, dividir por el desvío]
        errores:
          - error: estandarizaste lo que no era
            frases: [estandarizar la etiqueta, estandarizar solo el test, make_pipeline ... pca, with_std=False,
              estandarizar ... detrás de ... PCA/ajustar]
            explicacion: Se estandarizan los atributos, y antes de que los vea el modelo.
        tambien_vale: [dentro del pipeline, antes de ajustar/agrupar/kmeans/dbscan/pca/rfe/svm, las entradas,
          solo con entrenamiento, fit_transform, media cero, desvío 1, todos los atributos,
          agregar/sumar un StandardScaler, elegir/buscar/entrenar con validación,
          elegir/buscar/entrenar con validación cruzada, usar gridsearchcv, PCA, estandarizar antes de PCA,
          pipeline ... StandardScaler ... pca, pipeline con StandardScaler, primero estandarizar]
    falsos_arreglos:
      - intento: centrar las columnas
        cambios:
          - donde: .fit(X)
            poner: .fit(X - X.mean(axis=0))
        sintoma: pc1_intento == pc1
        porque: >-
          PCA ya centra por su cuenta. Lo que falta es dividir por el desvío: PC1 sigue en $pc1_intento.
      - intento: pedir whiten=True
        cambios:
          - donde: '"full")'
            poner: '"full", whiten=True)'
        sintoma: pc1_intento == pc1
        porque: whiten reescala las componentes una vez halladas, no los atributos que entran.
    pista: PCA busca varianza. ¿De qué depende la varianza de una columna?
    explicacion: >-
      Estandarizando, PC1 explica $pc1_despues y hacen falta $necesarias_despues componentes para llegar al 90 %.
    variantes:
      - caso: los análisis químicos de 178 vinos (alcohol, magnesio, prolina y otros)
        m: pca
        datos: |-
          from sklearn.datasets import load_wine
          vinos = load_wine()
          X, nombres = vinos.data, vinos.feature_names
      - caso: datos simulados de viviendas
        m: modelo
        datos: |-
          rng = np.random.default_rng(3)
          nombres = ["precio", "superficie", "antigüedad", "ambientes", "piso"]
          X = rng.normal([120000, 70, 30, 3, 6], [30000, 15, 9, 1, 2], (400, 5))
          X[:, 1] += 10 * X[:, 3]
      - caso: indicadores simulados de municipios
        m: acp
        datos: |-
          rng = np.random.default_rng(8)
          nombres = ["desempleo", "habitantes", "escolaridad", "cloacas"]
          medias, desvios = [0.08, 45000, 11, 0.6], [0.02, 12000, 1.5, 0.1]
          X = rng.normal(medias, desvios, size=(250, 4))
          X[:, 2] += 8 * X[:, 3]
    salidas:
      - antes: |2
          filas: 178 columnas: 13
          varianza de PC1: 0.998
          componentes necesarias: 1
          más pesa en PC1: proline
          su carga: 1.00
        despues: |2
          filas: 178 columnas: 13
          varianza de PC1: 0.362
          componentes necesarias: 8
          más pesa en PC1: flavanoids
          su carga: 0.42
        intentos:
          - |2
            filas: 178 columnas: 13
            varianza de PC1: 0.998
            componentes necesarias: 1
            más pesa en PC1: proline
            su carga: 1.00
          - |2
            filas: 178 columnas: 13
            varianza de PC1: 0.998
            componentes necesarias: 1
            más pesa en PC1: proline
            su carga: 1.00
      - antes: |2
          filas: 400 columnas: 5
          varianza de PC1: 1.000
          componentes necesarias: 1
          más pesa en PC1: precio
          su carga: 1.00
        despues: |2
          filas: 400 columnas: 5
          varianza de PC1: 0.303
          componentes necesarias: 4
          más pesa en PC1: ambientes
          su carga: 0.70
        intentos:
          - |2
            filas: 400 columnas: 5
            varianza de PC1: 1.000
            componentes necesarias: 1
            más pesa en PC1: precio
            su carga: 1.00
          - |2
            filas: 400 columnas: 5
            varianza de PC1: 1.000
            componentes necesarias: 1
            más pesa en PC1: precio
            su carga: 1.00
      - antes: |2
          filas: 250 columnas: 4
          varianza de PC1: 1.000
          componentes necesarias: 1
          más pesa en PC1: habitantes
          su carga: 1.00
        despues: |2
          filas: 250 columnas: 4
          varianza de PC1: 0.363
          componentes necesarias: 4
          más pesa en PC1: cloacas
          su carga: 0.71
        intentos:
          - |2
            filas: 250 columnas: 4
            varianza de PC1: 1.000
            componentes necesarias: 1
            más pesa en PC1: habitantes
            su carga: 1.00
          - |2
            filas: 250 columnas: 4
            varianza de PC1: 1.000
            componentes necesarias: 1
            más pesa en PC1: habitantes
            su carga: 1.00
