"""Empirical risk, and the line that minimises it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework.arguments import Input, labels, one_of, read_as, reals, require, same_length
from parcial_cli.calculations.framework.arithmetic import (
    Vector,
    dot,
    mean,
    minus,
    ratio,
    ratio_or_none,
    sqrt,
    squared_deviations,
    squared_norm,
    total,
)
from parcial_cli.calculations.framework.declaration import Calculation, Mistake, Result, Variant, Worked
from parcial_cli.calculations.framework.sampling import distinct, integers
from parcial_cli.calculations.framework.steps import added, equals, exact, literal, note, numbered, result, table, term
from parcial_cli.calculations.framework.two_readings import has_decimal_point, with_decimal_points
from parcial_cli.notation.writing import num

_RISK = "riesgo empírico = (1/n)·Σ L(ŷ, y)"
_LINE = "pendiente = Σ (x − x̄)(y − ȳ)/Σ (x − x̄)²;  ordenada = ȳ − pendiente·x̄"
_SUMMED = "sumaste en vez de promediar", "El riesgo es una media: falta dividir por n."
_MEANING = "Medido sobre los datos de entrenamiento, suele quedar por debajo del error en datos nuevos."
_LOSSES = {"mse": "L = (ŷ − y)²", "0-1": "L = 1 si ŷ ≠ y, y 0 si acierta"}


def least_squares(xs: Vector, ys: Vector) -> tuple[Fraction, Fraction]:
    """Slope and intercept."""
    slope = dot(_centred(xs), _centred(ys)) / squared_deviations(xs)
    return slope, total((mean(ys), -slope * mean(xs)))


def _centred(values: Vector) -> list[Fraction]:
    return minus(values, [mean(values)] * len(values))


def _squared_risk(ys: Vector, predicted: Vector) -> Worked:
    same_length("--y", ys, "--pred", predicted)
    errors = minus(predicted, ys)
    losses = [error**2 for error in errors]
    risk = mean(losses)
    mistakes = [
        Mistake(*_SUMMED, total(losses)),
        Mistake("no elevaste al cuadrado", "Ese es el error absoluto medio.", mean([abs(error) for error in errors])),
        Mistake("tomaste la raíz", "Ese es el RMSE; el error cuadrático medio va sin raíz.", sqrt(risk)),
    ]
    return Worked(
        [
            f"{_RISK}, con {_LOSSES['mse']}",
            numbered({"y": ys, "ŷ": predicted, "ŷ − y": errors, "L": losses}),
            result(f"riesgo = ({added(losses)})/{len(ys)} {equals(risk)}"),
            note(_MEANING),
        ],
        [Result("riesgo", "Riesgo empírico", risk, mistakes)],
    )


def _zero_one_risk(ys: Sequence[object], predicted: Sequence[object]) -> Worked:
    same_length("--y", ys, "--pred", predicted)
    losses = [int(y != guess) for y, guess in zip(ys, predicted, strict=True)]
    risk = ratio(sum(losses), len(ys))
    mistakes = [
        Mistake("diste la tasa de acierto", "La pérdida 0-1 cuenta los errores.", 1 - risk),
        Mistake(*_SUMMED, Fraction(sum(losses))),
    ]
    return Worked(
        [
            f"{_RISK}, con {_LOSSES['0-1']}",
            numbered({"y": map(str, ys), "ŷ": map(str, predicted), "L": losses}),
            f"errores = {sum(losses)} de {len(ys)}",
            result(f"riesgo {equals(risk)}"),
            note(_MEANING),
        ],
        [Result("riesgo", "Riesgo empírico", risk, mistakes)],
    )


def _solve_risk(ys: str, predicted: str, loss: str) -> Worked:
    if loss == "mse":
        read = partial(with_decimal_points, reals) if has_decimal_point(f"{ys} {predicted}") else reals
        return _squared_risk(read_as("--y", read, ys), read_as("--pred", read, predicted))
    return _zero_one_risk(read_as("--y", labels, ys), read_as("--pred", labels, predicted))


def _predictions(loss: str, random: Random) -> Variant:
    if loss == "mse":
        ys = integers(random, random.randint(3, 5), 2, 12)
        predicted = minus(ys, integers(random, len(ys), -3, 3))
    else:
        ys = integers(random, random.randint(5, 8), 0, 1)
        predicted = [1 - y if random.random() < 0.3 else y for y in ys]
    return Variant(
        [
            f"Calculá el riesgo empírico de estas predicciones con pérdida {'cuadrática' if loss == 'mse' else '0-1'}.",
            table(["y", *ys], [["ŷ", *predicted]]),
        ],
        partial(_squared_risk if loss == "mse" else _zero_one_risk, ys, predicted),
        "riesgo",
        f"Calculá la pérdida de cada caso; en el primero, ŷ = {num(predicted[0])} contra y = {num(ys[0])}.",
        f"{_RISK}, con {_LOSSES[loss]}",
    )


def _solve_line(xs: Vector, ys: Vector) -> Worked:
    same_length("--x", xs, "--y", ys)
    require(len(set(xs)) > 1, "La pendiente no está definida: --x necesita al menos dos valores distintos.")
    slope, intercept = least_squares(xs, ys)
    dx, dy, mean_x, mean_y = _centred(xs), _centred(ys), mean(xs), mean(ys)
    crossed, spread = dot(dx, dy), squared_norm(dx)
    slope_mistakes = [
        Mistake("no centraste", "Las sumas van con x − x̄ e y − ȳ.", dot(xs, ys) / squared_norm(xs)),
        Mistake("intercambiaste x e y", "Abajo va la dispersión de x.", ratio_or_none(crossed, squared_norm(dy))),
        Mistake("invertiste el cociente", "Arriba va la suma de productos.", ratio_or_none(spread, crossed)),
    ]
    intercept_mistakes = [
        Mistake("sumaste en la ordenada", "Es ȳ − pendiente·x̄.", mean_y + slope * mean_x),
        Mistake("diste la media de y", "Falta restar pendiente·x̄.", mean_y),
    ]
    crossings = [a * b for a, b in zip(dx, dy, strict=True)]
    return Worked(
        [
            _LINE,
            f"x̄ {equals(mean_x)};  ȳ {equals(mean_y)}",
            numbered({"x − x̄": dx, "y − ȳ": dy, "producto": crossings, "(x − x̄)²": (gap**2 for gap in dx)}),
            result(f"pendiente = {term(crossed)}/{term(spread)} {equals(slope)}"),
            result(f"ordenada = {exact(mean_y)} − {term(slope)}·{term(mean_x)} {equals(intercept)}"),
            note("Es la recta de menor riesgo empírico con pérdida cuadrática, y pasa por (x̄; ȳ)."),
        ],
        [
            Result("pendiente", "Pendiente", slope, slope_mistakes),
            Result(
                "ordenada",
                "Ordenada al origen",
                intercept,
                intercept_mistakes,
                f"{literal(mean_y)} - pendiente * {literal(mean_x)}",
            ),
        ],
    )


def _sample(random: Random) -> Variant | None:
    size = random.randint(3, 4)
    xs, ys = sorted(distinct(random, size, 0, 6)), integers(random, size, 0, 10)
    if total(xs) % size or total(ys) % size:
        return None
    return Variant(
        ["Ajustá por mínimos cuadrados una recta que prediga y a partir de x.", table(["x", *xs], [["y", *ys]])],
        partial(_solve_line, xs, ys),
        "pendiente ordenada",
        f"Las medias son x̄ = {num(mean(xs))} e ȳ = {num(mean(ys))}: restáselas a cada valor.",
    )


RIESGO: Calculation = Calculation(
    topic="aprendizaje",
    title="Riesgo empírico",
    example='--y "2 6" --pred "1 4"',
    idea="Es lo que pierde el modelo, en promedio, sobre los datos que tenemos.",
    formula=_RISK,
    inputs=[
        Input("--y", str, "las respuestas verdaderas"),
        Input("--pred", str, "las predicciones"),
        Input("--perdida", one_of(*_LOSSES, mse="cuadratica"), "mse o 0-1", "mse"),
    ],
    solve=_solve_risk,
    generators={"cuadratica": partial(_predictions, "mse"), "cero-uno": partial(_predictions, "0-1")},
)
MINIMOS_CUADRADOS: Calculation = Calculation(
    topic="aprendizaje",
    title="Recta de mínimos cuadrados",
    example='--x "1 2 3" --y "2 3 5"',
    idea="La pendiente compara cuánto varían juntas x e y con cuánto varía x; la recta pasa por las medias.",
    formula=_LINE,
    inputs=[Input("--x", reals, "los valores del atributo"), Input("--y", reals, "las respuestas")],
    solve=_solve_line,
    generators={"recta": _sample},
)
