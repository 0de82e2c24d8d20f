"""Empirical risk, with squared or 0-1 loss."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import read_as, same_length
from parcial_cli.calculations.framework.arithmetic import Vector, mean, minus, ratio, sqrt, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.sampling import integers
from parcial_cli.calculations.framework.steps import added, boxed, equals, note
from parcial_cli.calculations.framework.tables import numbered, table
from parcial_cli.notation.writing import num

_RISK = "riesgo empírico = (1/n)·Σ L(ŷ, y)"
_SUMMED = Wrong("sumaste en vez de promediar", "El riesgo es una media: falta dividir por n.")
_MEANING = "Medido sobre los datos de entrenamiento, suele quedar por debajo del error en datos nuevos."
_LOSSES = {"mse": "L = (ŷ − y)²", "0-1": "L = 1 si ŷ ≠ y, y 0 si acierta"}


def _squared_risk(ys: Vector, predicted: Vector) -> Working:
    same_length("--y", ys, "--pred", predicted)
    errors = minus(predicted, ys)
    losses = [error**2 for error in errors]
    risk = mean(losses)
    yield f"{_RISK}, con {_LOSSES['mse']}"
    yield numbered({"y": ys, "ŷ": predicted, "ŷ − y": errors, "L": losses})
    yield boxed(f"riesgo = ({added(losses)})/{len(ys)} {equals(risk)}")
    yield note(_MEANING)
    yield Result("riesgo", "Riesgo empírico", risk)
    yield _SUMMED.giving(total(losses))
    yield Wrong("no elevaste al cuadrado", "Ese es el error absoluto medio.", mean([abs(error) for error in errors]))
    yield Wrong("tomaste la raíz", "Ese es el RMSE; el error cuadrático medio va sin raíz.", sqrt(risk))


def _zero_one_risk(ys: Sequence[object], predicted: Sequence[object]) -> Working:
    same_length("--y", ys, "--pred", predicted)
    losses = [int(y != guess) for y, guess in zip(ys, predicted, strict=True)]
    risk = ratio(sum(losses), len(ys))
    yield f"{_RISK}, con {_LOSSES['0-1']}"
    yield numbered({"y": map(str, ys), "ŷ": map(str, predicted), "L": losses})
    yield f"errores = {sum(losses)} de {len(ys)}"
    yield boxed(f"riesgo {equals(risk)}")
    yield note(_MEANING)
    yield Result("riesgo", "Riesgo empírico", risk)
    yield Wrong("diste la tasa de acierto", "La pérdida 0-1 cuenta los errores.", 1 - risk)
    yield _SUMMED.giving(Fraction(sum(losses)))


@calculation("riesgo", "Riesgo empírico", topic="aprendizaje")
@hints("Es lo que pierde el modelo, en promedio, sobre los datos que tenemos.", _RISK)
@takes("--y", readers.kept_as_text, "las respuestas verdaderas")
@takes("--pred", readers.kept_as_text, "las predicciones")
@takes("--perdida", readers.one_of(*_LOSSES, mse="cuadratica"), "mse o 0-1", default="mse")
@example('--y "2 6" --pred "1 4"')
def _solve(ys: str, predicted: str, loss: str) -> Working:
    """The values come as text, since the loss decides whether they are numbers or classes."""
    if loss == "mse":
        return _squared_risk(read_as("--y", readers.reals, ys), read_as("--pred", readers.reals, predicted))
    return _zero_one_risk(read_as("--y", readers.labels, ys), read_as("--pred", readers.labels, predicted))


@variants("riesgo", {"cuadratica": "mse", "cero-uno": "0-1"})
def _predictions(loss: str, random: Random) -> Variant:
    if loss == "mse":
        ys = integers(random, random.randint(3, 5), 2, 12)
        predicted = minus(ys, integers(random, len(ys), -3, 3))
    else:
        ys = integers(random, random.randint(5, 8), 0, 1)
        predicted = [1 - y if random.random() < 0.3 else y for y in ys]
    return Variant(
        f"Calculá el riesgo empírico de estas predicciones con pérdida {'cuadrática' if loss == 'mse' else '0-1'}.",
        table(["y", *ys], [["ŷ", *predicted]]),
        work=partial(_squared_risk if loss == "mse" else _zero_one_risk, ys, predicted),
        asks=["riesgo"],
        first_step=f"Calculá la pérdida de cada caso; en el primero, ŷ = {num(predicted[0])} contra y = {num(ys[0])}.",
        formula=f"{_RISK}, con {_LOSSES[loss]}",
    )
