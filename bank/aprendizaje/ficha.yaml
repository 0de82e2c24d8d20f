tema: aprendizaje
ficha:
  titulo: El problema de aprendizaje
  idea: >-
    Los pares (x, y) salen, independientes y con la misma distribución (i.i.d.), de una p_data que no conocemos.
    Queremos una f con poca pérdida esperada, R(f), pero solo podemos calcular su promedio en la muestra, R̂(f).
  analogia: >-
    Comprás un traje hecho. Ni el mejor sastre evita que se arrugue al moverte (error de Bayes). El mejor talle del
    local no es un traje a medida (aproximación). Y si te probás pocos y apurado, tal vez no te lleves ese talle
    (estimación).
  formulas:
    - "riesgo: R(f) = E[L(f(x), y)], con (x, y) ~ p_data y L ≥ 0"
    - "riesgo empírico: R̂(f) = (1/m)·Σ L(f(xᵢ), yᵢ)"
    - "error de Bayes: R* = mínimo de R(f) entre todas las funciones"
    - "oráculo: f_H = la función de la familia H con menor R"
    - R(f̂) − R* = [R(f_H) − R*] + [R(f̂) − R(f_H)]
    - exceso de error = aproximación + estimación
    - "mínimos cuadrados: θ = (XᵀX)⁻¹·Xᵀy, si XᵀX es invertible"
    - "logística: f(x) = 1 / (1 + exp(−θᵀx))"
    - entropía cruzada = −(1/m)·Σ [y·ln f(x) + (1 − y)·ln(1 − f(x))]
  tablas:
    - titulo: De dónde viene el error
      columnas: [Parte, Con más capacidad, Con más datos]
      filas:
        - [Bayes (ruido de y dado x), Igual, Igual]
        - [Aproximación, Baja o queda igual, Igual]
        - [Estimación, Tiende a subir, Tiende a bajar]
  saber:
    - >-
      El predictor de Bayes elige, para cada x, la respuesta de menor pérdida esperada: la media E[y|x] si la pérdida
      es cuadrática, la clase más probable si es 0-1.
    - Si x no determina y, R* es positivo y ningún modelo que use esas entradas baja de ahí.
    - >-
      Aprender es buscar en H los parámetros θ que minimizan R̂. Los hiperparámetros regulan capacidad o
      regularización y piden datos aparte: R̂ premiaría la opción más flexible.
    - >-
      La regresión lineal, θᵀx + b con pérdida cuadrática, se resuelve con fórmula cerrada. La logística tiene costo
      convexo y se ajusta por gradiente; con clases separables y sin regularizar no hay mínimo: los pesos crecen sin
      tope.
    - >-
      Mitchell (1997): hay aprendizaje cuando la experiencia E mejora el desempeño P en una tarea T. P se evalúa con
      casos nuevos.
  trampa: >-
    Creer que R̂ estima bien el riesgo del modelo ajustado. La ley de los grandes números lleva R̂(f) hacia R(f) para
    una f fijada de antemano; f̂ se eligió justamente por lucirse en esa muestra, y su R̂ es optimista en promedio.
  maquetas: [complejidad]
