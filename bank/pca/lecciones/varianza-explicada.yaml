lecciones:
- concepto: varianza-explicada
  pregunta: pca-op-valores-singulares
  maqueta: componentes
  alias: [explained variance, explained_variance_ratio_, varianza acumulada, scree plot, autovalores, eigenvalues, n_components]
  dudas:
  - con cuántas componentes me quedo
  - cómo calculo el porcentaje que explica cada componente
  - los valores singulares van al cuadrado o no
  - diferencia entre autovalor y valor singular
  - cómo se lee el gráfico de barras de pca
  - qué pasa con pca si los atributos no están correlacionados
  pantallas:
  - |
    # El problema
    PCA te da hasta una componente por atributo. ¿Cuántas podés tirar sin perder mucho? Hace falta saber cuánto aporta
    cada una.

    # La idea
    La varianza total es una torta que las componentes se reparten. La porción de la componente j es la varianza de
    sus scores, λⱼ («lambda»), también llamada autovalor de la covarianza. Dividila por la suma de todas (Σλ) y andá
    acumulando. Con autovalores 10, 6, 3 y 1, para llegar al 90 %:
    @calc pca 10 6 3 1 --umbral 90%
  - |
    Las barras son el scree plot: la proporción que explica cada componente.
    @maqueta componentes m=3
    @lectura
  - |
    # Cuántas conservar
    - Para comprimir: las que alcancen un umbral de varianza acumulada, o las que están antes del codo, donde las
    barras se aplanan.
    - Si después viene un modelo: la cantidad es un hiperparámetro, y la elegís por validación cruzada.

    PCA comprime porque hay redundancia. Si una columna es el precio y otra el precio con IVA, los puntos caen en una
    recta y PC1 explica el 100 %. Con cinco atributos estandarizados y sin correlación, cada componente explica el 20
    %: no hay nada que resumir, y no es un error.

    # La trampa
    Si te dan valores singulares sⱼ en vez de autovalores, elevalos al cuadrado. Con n filas:
    $ λⱼ = sⱼ²/(n − 1)        proporción = sⱼ²/Σs²
    El n − 1 se cancela al dividir. Con valores singulares 3 y 1, los cuadrados son 9 y 1: PC1 explica 9/10, y no 3/4.
    Los autovalores ya son varianzas: van tal cual.
