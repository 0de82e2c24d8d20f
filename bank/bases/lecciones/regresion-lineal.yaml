lecciones:
- concepto: regresion-lineal
  pregunta: bases-op-mse-de-una-recta
  alias:
  - linear regression
  - LinearRegression
  - mínimos cuadrados
  - MSE
  - error cuadrático medio
  - ecuaciones normales
  - residuo
  - función de pérdida
  dudas:
  - cómo se calcula la recta que mejor ajusta
  - por qué se eleva el error al cuadrado
  - qué son los coeficientes y la ordenada
  - qué es la pérdida o el costo de un modelo
  - la regresión lineal tiene solución cerrada o hay que iterar
  - cómo saco la pendiente a mano
  pantallas:
  - |
    # El problema
    Tres viajes en taxi, de 1, 2 y 3 km, costaron 3, 4 y 8. ¿Cuánto va a salir uno de 4 km? Lo más simple es pasar
    una recta entre los puntos y prolongarla.

    # La idea
    $ ŷ = w·x + b
    La pendiente w es cuánto sube la predicción por km, y la ordenada b es lo que predice en x = 0. Son los
    coeficientes. Con varios atributos hay un peso para cada uno, y w·x es un producto interno.

    ¿Qué recta es mejor? En cada fila, lo que erra es el residuo, y − ŷ. Se lo eleva al cuadrado para que errar de
    más no compense errar de menos. Ese castigo se llama pérdida, y su promedio, el costo, es el error cuadrático
    medio:
    $ MSE = Σ (y − ŷ)² / n        (Σ suma sobre las n filas)
    La recta ŷ = 2x predice 2, 4 y 6, y deja residuos 1, 0 y 2: su MSE es 5/3. Mínimos cuadrados es elegir la recta
    de menor MSE.
  - |
    # Un ejemplo
    Con un atributo se hace a mano. x̄ e ȳ son los promedios de x y de y:
    @calc minimos-cuadrados --x "1 2 3" --y "3 4 8"
    «Riesgo empírico» es otro nombre de la pérdida promedio en tu tabla.
  - |
    # Qué salió
    La mejor recta es ŷ = 2,5·x. Predice 2,5; 5 y 7,5, así que sus residuos son 0,5; −1 y 0,5:
    $ MSE = (0,25 + 1 + 0,25)/3 = 0,5
    Le gana al 5/3 de antes. Para el viaje de 4 km predice 10.

    # La trampa
    No hizo falta probar rectas ni mejorar de a poco. Los coeficientes salen de una fórmula: se dice que hay
    solución cerrada. Con muchos atributos también, resolviendo un sistema que se llama ecuaciones normales. Iterar
    es una opción, no una necesidad.

    Y ojo con el cuadrado: un residuo de 10 pesa como cien residuos de 1. Un solo dato disparatado puede torcer toda
    la recta.
