"""The first stage of gradient boosting with squared loss."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random
from statistics import median

from parcial_cli.calculations.framework.arguments import Input, labels, non_negative, reals, same_length
from parcial_cli.calculations.framework.arithmetic import Vector, mean, members, minus, total
from parcial_cli.calculations.framework.declaration import Calculation, Mistake, Result, Variant, Worked
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import distinct, pick
from parcial_cli.calculations.framework.steps import added, equals, literal, note, numbered, result, say, vec
from parcial_cli.notation.writing import is_short, num

_FORMULA = "F₁ = F₀ + η·(media de los residuos de la hoja)"


def leaf_means(residuals: Vector, leaves: Sequence[object]) -> list[Fraction]:
    """For each row, the mean residual of its leaf."""
    means = {leaf: mean([residuals[row] for row in rows]) for leaf, rows in members(leaves).items()}
    return [means[leaf] for leaf in leaves]


def _solve(ys: Vector, leaves: Sequence[object], rate: Fraction) -> Worked:
    same_length("--y", ys, "--hojas", leaves)
    start = mean(ys)
    residuals = minus(ys, [start] * len(ys))
    outputs = leaf_means(residuals, leaves)

    def moved(steps: Vector, size: Fraction = rate) -> list[Fraction]:
        return [total((start, size * step)) for step in steps]

    predictions = moved(outputs)
    mistakes = [
        Mistake("olvidaste η", "El árbol se suma multiplicado por η.", moved(outputs, Fraction(1))),
        Mistake(
            "no promediaste dentro de la hoja", "Las filas de una hoja reciben su residuo medio.", moved(residuals)
        ),
        Mistake("restaste el árbol", "El residuo es y − F₀, y el árbol se suma.", moved(outputs, -rate)),
        Mistake("ajustaste el árbol a y", "El árbol se ajusta a los residuos, no a y.", moved(leaf_means(ys, leaves))),
    ]
    start_mistakes = [
        Mistake("arrancaste en la mediana", "Con pérdida cuadrática, la mejor constante es la media.", median(ys)),
        Mistake("sumaste en vez de promediar", "Falta dividir por n.", total(ys)),
    ]
    residual_mistakes = [Mistake("restaste al revés", "El residuo es y − F₀.", [-value for value in residuals])]
    rules = {
        leaf: f"inicial + {literal(rate)} * ({' + '.join(f'residuos_{row + 1}' for row in rows)}) / {len(rows)}"
        for leaf, rows in members(leaves).items()
    }
    return Worked(
        [
            f"F₀ = media de y = ({added(ys)})/{len(ys)} {equals(start)}",
            say("El árbol se ajusta a los residuos y − F₀: cada hoja predice la media de los suyos."),
            f"{_FORMULA}, con η = {num(rate)}",
            numbered(
                {
                    "y": ys,
                    "residuo": residuals,
                    "hoja": map(str, leaves),
                    "media de la hoja": outputs,
                    "F₁": predictions,
                }
            ),
            result(f"F₁ = {vec(predictions)}"),
            note("Cada etapa corrige solo una fracción η de lo que falta; la siguiente se ajusta a y − F₁."),
        ],
        [
            Result(
                "predicciones",
                "Predicciones tras esta etapa, en orden",
                predictions,
                mistakes,
                [rules[x] for x in leaves],
            ),
            Result("inicial", "Predicción inicial F₀", start, start_mistakes),
            Result(
                "residuos", "Residuos, en orden", residuals, residual_mistakes, [f"{literal(y)} - inicial" for y in ys]
            ),
        ],
    )


def _full_step(ys: Vector, leaves: Sequence[str], random: Random) -> Interpretation | None:
    row, residuals = random.randrange(len(ys)), minus(ys, [mean(ys)] * len(ys))
    residual, step = residuals[row], leaf_means(residuals, leaves)[row]
    if not (residual and step):
        return None
    corrected = step / residual
    return Interpretation(
        f"Con η = 1, ¿qué le pasaría al residuo de la fila con y = {num(ys[row])}, y por qué?",
        [
            "Se aleja de 0 con el mismo signo: su hoja corrige para el otro lado",
            "Se achica con el mismo signo: su hoja corrige menos de lo que le falta",
            "Queda en 0: la media de su hoja coincide con su propio residuo",
            "Cambia de signo: su hoja corrige más de lo que le falta a esa fila",
        ],
        (corrected > 0) + (corrected >= 1) + (corrected > 1),
        f"Su residuo es {num(residual)} y la media de su hoja, {num(step)}: quedaría en {num(residual - step)}.",
    )


def _stage(random: Random) -> Variant | None:
    ys, rate, on_the_left = (
        sorted(distinct(random, 4, 1, 16), reverse=random.random() < 0.5),
        pick(random, "0.1 0.2 0.25 0.5"),
        random.randint(1, 3),
    )
    leaves = ["izquierda"] * on_the_left + ["derecha"] * (4 - on_the_left)
    if total(ys) % 2 or not all(map(is_short, leaf_means(ys, leaves))):
        return None
    return Variant(
        [
            f"Hacé la primera etapa de un gradient boosting con pérdida cuadrática y η = {num(rate)}, que arranca "
            "en la mejor constante. El stump reparte las filas así.",
            numbered({"y": ys, "hoja": leaves}),
        ],
        partial(_solve, ys, leaves, rate),
        "inicial residuos predicciones",
        f"F₀ es la media de y: ({added(ys)})/4.",
        interpret=[partial(_full_step, ys, leaves)],
    )


GRADIENT_BOOSTING: Calculation = Calculation(
    topic="boosting",
    title="Una etapa de gradient boosting",
    example='--y "3 5 10" --hojas "1 1 2" --eta 0,1',
    idea="Cada árbol aprende lo que le falta a la predicción actual, y se suma achicado.",
    formula=_FORMULA,
    inputs=[
        Input("--y", reals, "la respuesta de cada fila"),
        Input("--hojas", labels, "en qué hoja cae cada fila"),
        Input("--eta", non_negative, "la tasa de aprendizaje η"),
    ],
    solve=_solve,
    generators={"primera-etapa": _stage},
)
