tema: general
ficha:
  titulo: El mapa del parcial
  idea: >-
    El parcial cubre las clases 12 a 25. Sobre cada modelo tenés que poder decir qué hace, si pide escalar, qué
    perillas tiene y hacia dónde mueve cada una el sesgo y la varianza.
  tablas:
    - titulo: El mapa de modelos
      columnas: [Modelo, Qué hace, "¿Escalar?", Perillas]
      filas:
        - [Árbol, Predice de a cajas, No, "profundidad, hoja mínima, α"]
        - ["Bagging, RF", "Promedia: baja varianza", No, "mtry, B (alto)"]
        - [Boosting, "Corrige: baja sesgo", No, "B, η y tamaño, a la vez"]
        - [SVM, "Margen máximo, kernel", Sí, "C, γ"]
        - [Red, Capas no lineales, Sí, "tamaño, η, L2/dropout, épocas"]
        - [k-medias, Minimiza la inercia, Sí, "K, centroides iniciales"]
        - [DBSCAN, Une zonas densas; ruido, Sí, "ε, mpts"]
        - [PCA, Ejes de mayor varianza, Sí (*), "M, cuántas componentes"]
    - titulo: "Para criticar código: cuatro partes, en este orden"
      columnas: [Parte, Qué escribís, Ejemplo]
      filas:
        - [1. Diagnóstico, El nombre del error, Mide en entrenamiento]
        - [2. Evidencia, Una línea y un número, "score(X, y); 2371 hojas, 2400 filas"]
        - [3. Impacto, Mecanismo y efecto, "Memoriza: el R² sale optimista"]
        - [4. Corrección, Qué cambiar y validar, "Podar, eligiendo α por CV"]
  saber:
    - (*) PCA necesita estandarizar cuando los atributos vienen en unidades distintas.
    - >-
      Entra: árboles; bagging y bosques; boosting; SVM; redes densas y convolucionales; clustering; PCA; embeddings;
      cómo seleccionar atributos y cómo comparar modelos.
    - >-
      No entra: refuerzo (clase 26) ni XAI (clase 27). El tema «aprendizaje» es teoría de apoyo: se puede practicar,
      pero queda fuera del simulacro.
    - >-
      Las bases (clases 1 a 11) no se preguntan solas, pero sostienen casi cualquier justificación. Si las tenés
      flojas, arrancá por «parcial repaso bases».
    - >-
      La práctica oficial trae ocho ejercicios: dos de criticar código y su salida, tres de leer figuras, una cuenta,
      uno de diseño y uno de verdadero o falso con justificación.
    - >-
      Otros diagnósticos frecuentes: AdaBoost con un miembro que no es débil (la salida muestra uno solo ajustado) y
      atributos elegidos antes de armar los folds.
  trampa: >-
    Quedarse en «sobreajusta». La crítica está completa cuando además señala la línea y el número que lo muestran,
    cuenta qué le pasa al algoritmo y propone un cambio preciso: el hiperparámetro, el conjunto o el paso del
    pipeline.
