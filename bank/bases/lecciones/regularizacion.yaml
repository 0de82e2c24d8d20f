lecciones:
- concepto: regularizacion
  pregunta: bases-multa-de-ridge
  alias: [regularization, penalización L2, penalización L1, lambda, alpha, shrinkage, multa a los coeficientes]
  dudas:
  - para qué sirve regularizar
  - diferencia entre ridge y lasso
  - qué pasa si subo lambda
  - regularizar sube el sesgo o la varianza
  - por qué lasso deja coeficientes en cero
  - para qué lado muevo cada perilla para regularizar más
  pantallas:
  - |
    # El problema
    Con pocas filas y muchos atributos, una regresión sobreajusta: usa pesos enormes, que casi se cancelan entre sí,
    para acertarle hasta al ruido. Con otra muestra, esos pesos cambian por completo.

    # La idea
    Cobrale por usar pesos grandes. En vez del error solo, que minimice:
    $ costo = error de entrenamiento + λ · multa
    λ («lambda»; alpha en scikit-learn) es un hiperparámetro que fija el precio. Ahora un peso solo crece si ahorra
    más error que lo que paga.
    | Método | Multa sobre los pesos w | Efecto |
    | Ridge (L2) | Σ w², los cuadrados | los achica, sin anularlos |
    | Lasso (L1) | la suma de sus valores absolutos | deja algunos en 0 justo |

    Cerca de 0, el cuadrado casi no cobra y el valor absoluto sí. Por eso Lasso termina de apagar los pesos poco
    útiles, y así descarta atributos.
  - |
    # Un ejemplo
    Dos ajustes posibles, con la multa de Ridge:
    | Pesos | Error | Multa | Costo con λ = 0 | Costo con λ = 0,1 |
    | (6; −5) | 1 | 36 + 25 = 61 | 1 | 7,1 |
    | (1; 1) | 3 | 1 + 1 = 2 | 3 | 3,2 |

    Sin multa gana el de pesos grandes. Con multa gana el moderado, aunque erre más en entrenamiento.

    # Qué ganás y qué perdés
    Al subir λ el modelo tiene menos libertad: baja la varianza y sube el sesgo. Si estaba sobreajustando, el cambio
    conviene y el error de validación baja.

    Con un λ enorme, todos los pesos quedan casi en 0 y predice lo mismo para cualquier caso: subajusta.
  - |
    # La misma idea en otros modelos
    Regularizar es cualquier freno a la flexibilidad. Los vas a ir viendo:
    | Modelo | Para regularizar más |
    | Ridge y Lasso | subir λ |
    | Árbol | bajar max_depth; subir min_samples_leaf o ccp_alpha |
    | Boosting | bajar la tasa de aprendizaje; usar menos etapas |
    | Red neuronal | subir L2 o dropout; cortar antes el entrenamiento |
    | SVM | bajar C |

    C va al revés que λ porque le pone precio a los errores, no a los pesos.

    # La trampa
    λ no se elige con el error de entrenamiento: ahí gana λ = 0, porque la multa solo puede alejarte del mejor
    ajuste a esas filas. Se elige con validación.
