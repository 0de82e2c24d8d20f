tema: bases
ficha:
  titulo: Bases
  idea: >-
    Un modelo vale por lo que acierta en datos que no vio. Por eso se ajusta con unos datos, se elige con otros y se
    informa con unos terceros, sin que nada se filtre entre ellos.
  analogia: >-
    Una obra de teatro. En los ensayos se aprende (entrenamiento), en las funciones para amigos se decide qué retocar
    (validación) y el estreno es uno solo (prueba). El actor que solo sabe su letra si le dan el pie exacto
    sobreajustó; el que apenas leyó el guion subajustó.
  formulas:
    - accuracy = (VP + VN) / total
    - precisión = VP / (VP + FP)    de lo que marqué, cuánto era positivo
    - recall = VP / (VP + FN)       de los positivos, cuántos marqué
    - F1 = 2·precisión·recall / (precisión + recall)
    - "descenso por gradiente: θ ← θ − η·∇costo(θ)"
    - "estandarizar: z = (x − media) / desvío"
  tablas:
    - titulo: Tres conjuntos
      columnas: [Conjunto, Sirve para, Tené en cuenta]
      filas:
        - [Entrenamiento, Aprender los parámetros, Su error tiende a ser optimista]
        - [Validación, Elegir modelo y perillas, También decide cuándo parar]
        - [Prueba, Informar el resultado, "Una única vez, con todo decidido"]
    - titulo: Leer los dos errores
      columnas: [Qué mirar, Subajuste (sesgo), Sobreajuste (varianza)]
      filas:
        - [Entrenamiento, Error alto, Error muy bajo]
        - [Validación, Error alto y similar, Error bastante mayor]
        - [Remedio, Más flexibilidad, "Simplificar, regularizar"]
        - [También ayuda, Aflojar la regularización, "Sumar datos, promediar modelos"]
        - [Árboles, Un único stump, Profundidad libre]
        - [SVM RBF, γ diminuto, γ = 100]
        - [Otros, k-medias sobre anillos, Boosting pasado de etapas]
    - titulo: Cómo se regulariza más
      columnas: [Modelo, Hacia dónde girar]
      filas:
        - ["Ridge, Lasso", Subir λ (alpha)]
        - [Árbol, Subir ccp_alpha o min_samples_leaf; bajar max_depth]
        - [Boosting, Bajar η; cortar en menos etapas]
        - [SVM, Bajar C (funciona al revés que λ)]
        - [Red, Subir L2 o dropout; cortar en menos épocas]
  saber:
    - >-
      Los parámetros salen del ajuste (coeficientes, cortes, pesos). Los hiperparámetros los fijás vos de antemano
      (profundidad, C, γ, K, η) y se comparan validando.
    - >-
      Sesgo: el error sistemático de un modelo demasiado rígido. Varianza: cuánto cambia el ajuste de una muestra a
      otra. Regularizar penaliza la complejidad: acepta más sesgo a cambio de menos varianza.
    - >-
      Validación cruzada (CV): partís en k folds y cada uno valida una vez mientras los demás entrenan. Aprovecha
      todas las filas, depende menos de un reparto afortunado y deja la prueba intacta. Estratificada, conserva en
      cada fold la proporción de clases: importa sobre todo si hay desbalance.
    - >-
      Fuga: algún paso aprende de filas que después van a evaluarlo. Todo lo que se ajusta (imputador, codificador,
      escalador, selector, PCA) va en el Pipeline, que se vuelve a ajustar fold por fold.
    - >-
      No toda fuga se nota: escalar antes de partir suele mover poco el puntaje; seleccionar atributos antes puede
      inflarlo muchísimo. Las dos cosas están mal.
    - >-
      Con 12 % de positivos, contestar «no» a todo logra 88 % de accuracy y recall 0. Al subir el umbral marcás menos
      casos: el recall baja o queda igual, y la precisión suele subir. Ojo: precisión no es accuracy.
    - >-
      El descenso por gradiente da pasos cuesta abajo; entrena las redes e inspira a gradient boosting. La tasa η
      regula el paso: si es muy chica, tarda; si es grande, zigzaguea; si es excesiva, diverge.
    - >-
      Sin escalar, un ingreso en pesos tapa a una edad en años en cualquier distancia. Escalá para kNN, SVM, redes,
      PCA y clustering (k-medias, jerárquico, DBSCAN). A los árboles y sus ensambles les alcanza con el orden de los
      valores.
  trampa: >-
    Tomar un error de entrenamiento bajísimo como garantía. Memorizar también lo consigue: cómo generaliza el modelo
    se ve recién en filas que no participaron del ajuste.
  maquetas: [complejidad, kfold, umbral, descenso, fuga]
