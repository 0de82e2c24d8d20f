lecciones:
- concepto: stacking
  pregunta: boosting-formula-de-stacking
  alias:
  - StackingClassifier
  - StackingRegressor
  - stacked generalization
  - metamodelo
  - meta-learner
  - apilamiento
  - final_estimator
  dudas:
  - cómo combino modelos de distinto tipo
  - qué es un metamodelo
  - qué recibe como entrada el metamodelo
  - diferencia entre stacking y boosting
  - de dónde salen los pesos en stacking
  - con qué datos se entrenan los modelos base
  pantallas:
  - |
    # El problema
    Para tasar casas tenés un bosque y un kNN, y fallan en casas distintas. Querés combinarlos. ¿Mitad y mitad? ¿Más
    peso al bosque? ¿Cuánto más?

    # La idea
    Elegir pesos para que una suma se parezca al precio real es justo lo que hace una regresión lineal. El stacking
    («apilar») arma dos pisos:
    1. Los modelos base, del tipo que quieras. Cada uno se entrena por su cuenta, con los datos originales.
    2. El metamodelo, que aprende a combinarlos. Sus atributos son las predicciones de los base, y su objetivo es el
    valor real.

    Esta es la tabla con la que aprende el metamodelo:
    | Casa | Dijo el bosque | Dijo el kNN | Precio real |
    | 1 | 100 | 140 | 110 |
    | 2 | 210 | 170 | 200 |
    | 3 | 160 | 120 | 150 |
  - |
    # Cómo predice
    Con esa tabla, una regresión lineal encuentra:
    $ precio = 0,75·bosque + 0,25·kNN
    Comprobalo con la casa 1: 75 + 35 = 110. Ante una casa nueva, primero opinan los base, digamos 120 y 160, y el
    metamodelo responde 90 + 40 = 130.

    Un cuidado: la tabla se llena con predicciones sobre filas que los base no vieron al entrenar. Se llaman
    out-of-fold, y son la próxima lección.

    # La trampa
    Confundirlo con boosting. Acá ningún modelo base corrige a otro ni recibe residuos, y los pesos no salen de una
    fórmula:
    | Ensamble | Cuánto pesa cada miembro |
    | bagging | todos igual |
    | AdaBoost | una fórmula fija de su error |
    | stacking | lo aprende otro modelo |
