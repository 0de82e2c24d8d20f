tema: pca
preguntas:
  - id: codigo-16
    tipo: codigo
    conceptos: [pca-en-el-pipeline, pca-y-unidades]
    maqueta: componentes
    enunciado: Se comprimen con PCA imágenes de 8×8 de $caso (cada píxel va de 0 a 16) antes de clasificarlas.
    conclusion: >-
      La mayoría de las columnas son redundantes: con muchas menos se clasifica igual de bien.
    codigo: |
      from sklearn.datasets import load_digits
      from sklearn.decomposition import PCA
      from sklearn.model_selection import StratifiedKFold, cross_val_score
      from sklearn.pipeline import make_pipeline
      from sklearn.svm import SVC

      $datos

      pca = PCA(n_components=$k, svd_solver="full")
      $m = make_pipeline(pca, SVC())
      cv = StratifiedKFold(5, shuffle=True, random_state=$semilla)
      con = cross_val_score($m, X, y, cv=cv).mean()
      sin = cross_val_score(SVC(), X, y, cv=cv).mean()
      print("filas:", len(X), "columnas:", X.shape[1])
      print(f"accuracy con PCA: {con:.3f}")
      print(f"accuracy sin PCA: {sin:.3f}")
    cifras: [filas, columnas, con, sin]
    sintoma: con > 0.93 and abs(con - sin) < 0.02
    diagnostico:
      respuesta: >-
        No hay error: el código está bien. Los píxeles tienen la misma unidad y PCA está dentro del pipeline.
      rubrica:
        ideas:
          - idea: El código no tiene errores
            frases: [impecable, no hay error/problema, es correcto/ok, nada mal/raro/incorrecto,
              no encuentro/veo error/problema, no encuentro nada, todo ok]
        errores:
          - error: viste un error donde no lo había
            frases: [falta escalar, pca fuera de los folds, hay fuga, folds distintos]
            explicacion: >-
              Todos los píxeles están en la misma unidad, así que no hace falta estandarizar, y PCA se reajusta en
              cada fold.
        tambien_vale: [misma unidad, misma_escala, no necesita escalar, pca dentro del pipeline, mismos folds,
          no hay fuga, el código/script, la conclusión vale/sostiene]
    evidencia:
      cifras: [con, sin]
      lectura: Con PCA da $con y sin PCA, $sin, sobre los mismos folds.
    impacto:
      respuesta: >-
        PCA se ajusta en cada fold y los dos modelos usan los mismos folds. La estimación es honesta y la conclusión
        vale.
      rubrica:
        ideas:
          - idea: La comparación es pareja y sin fuga
            frases: [pca en cada fold, pca dentro del pipeline, mismos folds, no hay fuga, misma unidad,
              componentes conservan la información/varianza]
          - idea: La conclusión se sostiene
            frases: [estimación/desempeño/medir es honesta/confiable/realista/correcta/creíble,
              conclusión vale/sostiene/válida/correcta/razonable, no es optimista, generaliza, no hay impacto/problema,
              impecable, test/accuracy/desempeño es honesto/confiable/realista, conclusión está bien, se puede confiar,
              comparación es justa, $con es honesto/confiable/realista]
        errores:
          - error: viste un error donde no lo había
            frases: [es optimista, hay fuga]
            explicacion: >-
              Todos los píxeles están en la misma unidad, así que no hace falta estandarizar, y PCA se reajusta en
              cada fold.
        tambien_vale: [accuracy parecido, misma unidad, misma_escala, no necesita escalar, pca dentro del pipeline,
          mismos folds, no pasa nada, $con/$sin, pca no ve la validación, pca se ajusta dentro de cada fold]
    correccion:
      respuesta: No hace falta cambiar nada.
      rubrica:
        ideas:
          - idea: No hace falta corregir nada
            frases: [no cambiar/cambiaría/corregir/corregiría/tocaría, no hace falta, impecable,
              no hay error, no modificaría, lo dejaría]
        errores:
          - error: corregiste algo que estaba bien
            frases: [hay que corregir, hay que cambiar]
            explicacion: >-
              Todos los píxeles están en la misma unidad, así que no hace falta estandarizar, y PCA se reajusta en
              cada fold.
        tambien_vale: [se puede elegir n_components con validación, el código, opcional]
    pista: ¿Cuándo hace falta estandarizar antes de PCA? ¿Con qué filas se ajusta acá?
    explicacion: >-
      Se estandariza cuando las unidades difieren. Con píxeles, hacerlo agrandaría los del borde, que casi no varían.
    variantes:
      - caso: dígitos manuscritos
        m: modelo
        k: 16
        semilla: 0
        datos: |-
          X, y = load_digits(return_X_y=True)
          X, y = X[:900], y[:900]
      - caso: los dígitos 3, 5, 8 y 9
        m: pipe
        k: 12
        semilla: 1
        datos: |-
          digitos = load_digits()
          parecidos = [d in (3, 5, 8, 9) for d in digitos.target]
          X, y = digitos.data[parecidos], digitos.target[parecidos]
      - caso: los dígitos del 0 al 5
        m: lector
        k: 10
        semilla: 2
        datos: X, y = load_digits(n_class=6, return_X_y=True)
    salidas:
      - antes: |2
          filas: 900 columnas: 64
          accuracy con PCA: 0.990
          accuracy sin PCA: 0.983
      - antes: |2
          filas: 719 columnas: 64
          accuracy con PCA: 0.985
          accuracy sin PCA: 0.985
      - antes: |2
          filas: 1083 columnas: 64
          accuracy con PCA: 0.994
          accuracy sin PCA: 0.995
