lecciones:
- concepto: f1
  pregunta: bases-f1-desparejo
  alias: [F1 score, f1_score, media armónica, medida F, F-measure]
  dudas:
  - cómo se calcula el f1
  - por qué no promediar precisión y recall
  - qué es la media armónica
  - cuándo conviene usar f1
  - por qué el f1 da tan bajo si la precisión es alta
  pantallas:
  - |
    # El problema
    Para ordenar modelos querés un solo número, y tenés dos: la precisión P y el recall R. Promediarlos premia a los
    tramposos. Si el 10 % de los mails es spam y marcás todos, tenés R = 1 y P = 0,1: un filtro inútil saca 0,55.

    # La idea
    Hace falta un promedio que solo sea alto si los dos son altos. F1 los multiplica, así que uno cercano a 0 hunde
    el resultado:
    $ F1 = 2·P·R / (P + R)
    Esa cuenta se llama media armónica. Va de 0 a 1, y queda más cerca del menor de los dos. Para el filtro que
    marca todo:
    $ F1 = 2·0,1·1 / (0,1 + 1) ≈ 0,18
  - |
    # Un ejemplo
    Tres modelos con el mismo promedio común:
    | P | R | Promedio común | F1 |
    | 0,5 | 0,5 | 0,5 | 0,5 |
    | 0,7 | 0,3 | 0,5 | 0,42 |
    | 0,9 | 0,1 | 0,5 | 0,18 |

    Si P y R son iguales, F1 vale eso mismo. Cuanto más desparejos, más castiga.

    # La trampa
    Un F1 bajo no te dice cuál de los dos falla: si intercambiás P y R, da igual. Cuando un error es mucho más grave
    que el otro, miralos por separado.

    Y no es otro accuracy: los verdaderos negativos no entran en la cuenta. Acertar miles de negativos fáciles no le
    suma nada.
