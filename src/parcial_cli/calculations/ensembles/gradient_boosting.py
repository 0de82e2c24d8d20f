"""The first stage of gradient boosting with squared loss."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random
from statistics import median

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import same_length
from parcial_cli.calculations.framework.arithmetic import ONE, Vector, by_label, centred, mean, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.follows import constant, sum_of_items
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import distinct, pick, redraw_if
from parcial_cli.calculations.framework.steps import added, boxed, equals, note, sentence, vec
from parcial_cli.calculations.framework.tables import numbered
from parcial_cli.notation.writing import is_short, num

_FORMULA = "F₁ = F₀ + η·(media de los residuos de la hoja)"


def _leaf_means(residuals: Vector, leaves: Sequence[object]) -> list[Fraction]:
    """For each row, the mean residual of its leaf."""
    means = {leaf: mean([residuals[row] for row in rows]) for leaf, rows in by_label(leaves).items()}
    return [means[leaf] for leaf in leaves]


@calculation("gradient-boosting", "Una etapa de gradient boosting", topic="boosting")
@hints("Cada árbol aprende lo que le falta a la predicción actual, y se suma achicado.", _FORMULA)
@takes("--y", readers.reals, "la respuesta de cada fila")
@takes("--hojas", readers.labels, "en qué hoja cae cada fila")
@takes("--eta", readers.non_negative, "la tasa de aprendizaje η")
@example('--y "3 5 10" --hojas "1 1 2" --eta 0,1')
def _solve(ys: Vector, leaves: Sequence[object], rate: Fraction) -> Working:
    same_length("--y", ys, "--hojas", leaves)
    start, residuals = mean(ys), centred(ys)
    outputs = _leaf_means(residuals, leaves)

    def moved(steps: Vector, size: Fraction = rate) -> list[Fraction]:
        return [total((start, size * step)) for step in steps]

    predictions = moved(outputs)
    residual_rules = [f"{constant(y)} - inicial" for y in ys]
    leaf_rules = {
        leaf: f"inicial + {constant(rate)} * ({sum_of_items('residuos', (row + 1 for row in rows))}) / {len(rows)}"
        for leaf, rows in by_label(leaves).items()
    }
    rules, leaf_names = [leaf_rules[leaf] for leaf in leaves], map(str, leaves)
    yield f"F₀ = media de y = ({added(ys)})/{len(ys)} {equals(start)}"
    yield sentence("El árbol se ajusta a los residuos y − F₀: cada hoja predice la media de los suyos.")
    yield f"{_FORMULA}, con η = {num(rate)}"
    yield numbered({"y": ys, "residuo": residuals, "hoja": leaf_names, "media de la hoja": outputs, "F₁": predictions})
    yield boxed(f"F₁ = {vec(predictions)}")
    yield note("Cada etapa corrige solo una fracción η de lo que falta; la siguiente se ajusta a y − F₁.")
    yield Result("predicciones", "Predicciones tras esta etapa, en orden", predictions, follows=rules)
    yield Wrong("olvidaste η", "El árbol se suma multiplicado por η.", moved(outputs, ONE))
    yield Wrong("no promediaste dentro de la hoja", "Las filas de una hoja reciben su residuo medio.", moved(residuals))
    yield Wrong("restaste el árbol", "El residuo es y − F₀, y el árbol se suma.", moved(outputs, -rate))
    yield Wrong("ajustaste el árbol a y", "El árbol se ajusta a los residuos, no a y.", moved(_leaf_means(ys, leaves)))
    yield Result("inicial", "Predicción inicial F₀", start)
    yield Wrong("arrancaste en la mediana", "Con pérdida cuadrática, la mejor constante es la media.", median(ys))
    yield Wrong("sumaste en vez de promediar", "Falta dividir por n.", total(ys))
    yield Result("residuos", "Residuos, en orden", residuals, follows=residual_rules)
    yield Wrong("restaste al revés", "El residuo es y − F₀.", [-value for value in residuals])


def _full_step(ys: Vector, leaves: Sequence[str], random: Random) -> Interpretation:
    row, residuals = random.randrange(len(ys)), centred(ys)
    residual, step = residuals[row], _leaf_means(residuals, leaves)[row]
    redraw_if(not (residual and step))
    corrected, left = step / residual, residual - step
    return Interpretation(
        f"Con η = 1, ¿qué le pasaría al residuo de la fila con y = {num(ys[row])}, y por qué?",
        {
            "Se aleja de 0 con el mismo signo: su hoja corrige para el otro lado": corrected < 0,
            "Se achica con el mismo signo: su hoja corrige menos de lo que le falta": 0 < corrected < 1,
            "Queda en 0: la media de su hoja coincide con su propio residuo": corrected == 1,
            "Cambia de signo: su hoja corrige más de lo que le falta a esa fila": corrected > 1,
        },
        reason=f"Su residuo es {num(residual)} y la media de su hoja, {num(step)}: quedaría en {num(left)}.",
    )


@variant("gradient-boosting", "primera-etapa")
def _stage(random: Random) -> Variant:
    ys = sorted(distinct(random, 4, 1, 16), reverse=random.random() < 0.5)
    rate, on_the_left = pick(random, "0.1 0.2 0.25 0.5"), random.randint(1, 3)
    leaves = ["izquierda"] * on_the_left + ["derecha"] * (4 - on_the_left)
    redraw_if(total(ys) % 2 or not all(map(is_short, _leaf_means(ys, leaves))))
    return Variant(
        f"Hacé la primera etapa de un gradient boosting con pérdida cuadrática y η = {num(rate)}, que arranca "
        "en la mejor constante. El stump reparte las filas así.",
        numbered({"y": ys, "hoja": leaves}),
        work=partial(_solve, ys, leaves, rate),
        asks=["inicial", "residuos", "predicciones"],
        first_step=f"F₀ es la media de y: ({added(ys)})/4.",
        interpret=[partial(_full_step, ys, leaves)],
    )
