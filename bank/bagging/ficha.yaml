tema: bagging
ficha:
  titulo: Bagging y random forests
  idea: >-
    Un árbol profundo es inestable. Si entrenás muchos con remuestras y los promediás, la varianza cae y el sesgo
    esperado sigue igual. El bosque suma azar en los cortes para que se parezcan menos.
  analogia: >-
    Cien personas estiman cuántos caramelos hay en un frasco. El promedio compensa a los que se pasan con los que se
    quedan cortos. Sirve menos si se copian (ρ alta), y no arregla que el vidrio los engañe a todos (sesgo).
  formulas:
    - Var(promedio) = ρ·σ² + (1 − ρ)·σ²/B
    - "piso, con B → ∞: ρ·σ²"
    - P(una fila queda fuera de la muestra) = (1 − 1/n)ⁿ → 1/e ≈ 0,368
  tablas:
    - titulo: Con σ² = 4 y ρ = 0,2
      columnas: [Árboles (B), 1, 10, 100, ∞]
      filas:
        - [Varianza, 4, "1,12", "0,832", "0,8"]
  saber:
    - >-
      Bootstrap: sortear n filas entre las n, con reposición. Cada muestra entrena un árbol sin podar, independiente
      de los otros; al final se vota o, en regresión, se promedia.
    - Rinde con modelos de mucha varianza. A uno estable, como la regresión logística, casi no le aporta.
    - >-
      Out-of-bag (OOB): cada fila se predice con los árboles cuya muestra no la incluyó. Con muchos árboles da una
      estimación comparable a la de CV, sin ajustar nada más.
    - >-
      El bosque sortea mtry atributos (max_features) de nuevo en cada corte. Achicar mtry debilita a cada árbol, pero
      baja ρ y con ella el piso; con mtry = p volvés a bagging. Se elige validando o con OOB.
    - >-
      Agregar árboles no trae sobreajuste: en promedio el error baja y se aplana, y solo pagás cómputo. Cerca del
      piso, lo que queda por mover es ρ.
    - >-
      La importancia por impureza favorece a los atributos de muchos valores; permutar sobre datos apartados evita ese
      vicio. En las dos, los atributos correlacionados se dividen el mérito.
  trampa: >-
    Atribuir la mejora al sesgo. Si el error cae de 0,28 con un árbol a 0,17 con doscientos, es porque se compensaron
    los errores particulares de cada muestra. El que tienen en común, como aproximar una diagonal con escalones, sigue
    ahí.
  maquetas: [varianza, bootstrap]
