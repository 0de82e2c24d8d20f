lecciones:
- concepto: r2
  pregunta: bases-cuenta-r2
  alias:
  - R cuadrado
  - r2_score
  - coeficiente de determinación
  - suma de residuos al cuadrado
  - residual sum of squares
  - TSS
  dudas:
  - qué significa el r2
  - el r cuadrado puede ser negativo
  - qué quiere decir que R² dé cero
  - cómo se calcula el RSS
  - "un r2 de 0,9 es acertar el 90 por ciento"
  - qué devuelve score en una regresión
  pantallas:
  - |
    # El problema
    Tu regresión erra, sumando cuadrados, 1,5. ¿Es mucho o poco? Depende de las unidades: con precios en centavos
    daría un número enorme para el mismo modelo. Hace falta algo con qué comparar.

    # La idea
    Compará con el modelo más vago: el que ignora los atributos y predice siempre la media de y. Cada uno tiene su
    suma de errores al cuadrado:
    $ RSS = Σ (y − ŷ)²          lo que erra tu modelo
    $ TSS = Σ (y − media)²      lo que erra la media
    RSS/TSS es la fracción del error de la media que te quedó. R² es el resto, la que te ahorraste:
    $ R² = 1 − RSS/TSS

    Es lo que devuelve el método score de un modelo de regresión en scikit-learn.
  - |
    # Un ejemplo
    Las y son 3, 4 y 8, con media 5. Tu modelo predice 2,5; 5 y 7,5.
    $ RSS = 0,25 + 1 + 0,25 = 1,5
    $ TSS = 4 + 1 + 9 = 14
    $ R² = 1 − 1,5/14 ≈ 0,893

    | R² | Tu modelo |
    | 1 | no erra nada: RSS = 0 |
    | 0 | erra lo mismo que la media |
    | negativo | erra más que la media |

    # La trampa
    R² no cuenta aciertos: acá no acertó ninguna fila y dio 0,893. Además, habla solo de las filas donde lo mediste.
    Si son las mismas con las que entrenó, un R² casi 1 no te dice cómo le va a ir con filas nuevas.
