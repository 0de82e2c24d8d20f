tema: pca
ficha:
  titulo: Análisis de componentes principales
  idea: >-
    PCA gira los ejes de los datos centrados. PC1 es el vector unitario sobre el que las proyecciones tienen más
    varianza; cada componente posterior capta la mayor posible siendo perpendicular a las previas.
  analogia: >-
    Para fotografiar una bicicleta la ponés de costado, que es como más se despliega. Perdés una dimensión y casi nada
    de información, salvo que justo quisieras saber el ancho del manubrio.
  formulas:
    - "SVD de los datos centrados: X̃ = U·S·Vᵀ"
    - scores = X̃·V = U·S
    - "varianza de la componente j: λⱼ = sⱼ² / (n − 1)"
    - proporción explicada = sⱼ² / Σ sₖ² = λⱼ / Σ λₖ
    - reconstrucción = media + Σ scoreⱼ·vⱼ, con j de 1 a M
  tablas:
    - titulo: Dos cosas distintas
      columnas: [Nombre, Dónde están, Qué dicen]
      filas:
        - [Loadings, Columnas de V, Cuánto pesa cada atributo en la componente]
        - [Scores, Filas de U·S, Dónde cae cada observación en los ejes nuevos]
  saber:
    - Centrar es parte del método; estandarizar hace falta si se mezclan unidades.
    - >-
      Los λⱼ son los autovalores de la matriz de covarianza. Si valen 6, 3 y 1, se acumula 60 %, 90 % y 100 %: para
      llegar al 85 % bastan dos componentes.
    - >-
      M lo decidís vos: por varianza acumulada, por el codo del scree plot o, si sigue un modelo, validando los dos
      juntos.
    - >-
      Ninguna aproximación de rango M tiene menor error cuadrático. Por eso comprime, y limpia ruido si la señal vive
      en pocas direcciones.
    - >-
      Es extracción, no selección: cada componente mezcla los atributos, así que seguís necesitándolos y cuesta
      interpretarla.
    - >-
      No mira la respuesta: lo que la predice puede estar en una dirección de poca varianza y perderse. Tampoco capta
      estructura no lineal.
    - >-
      El plano PC1–PC2 es una vista parcial: puede tapar grupos o insinuarlos. Usalo para explorar, no como
      validación.
    - PCA se ajusta, así que va en el pipeline y ve solo las filas de entrenamiento del fold.
  trampa: >-
    Olvidar las unidades. Con un sueldo en pesos y una altura en metros sin estandarizar, PC1 es prácticamente el
    sueldo: gana por tener números grandes, no por ser más importante.
  maquetas: [pca, componentes]
