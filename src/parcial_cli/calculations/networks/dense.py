"""Counting the parameters of dense layers."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong, carried
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.follows import sum_of_items
from parcial_cli.calculations.framework.steps import added, boxed, listed, note
from parcial_cli.calculations.framework.tables import numbered

_FORMULA = "parámetros de una capa = (entradas + 1)·unidades"
NO_BIASES = "olvidaste los biases"


def dense_parameters(inputs: int, units: int) -> int:
    return (inputs + 1) * units


def parameter_results(per_layer: Sequence[int], mistakes: Sequence[Wrong]) -> Working:
    """The total and the count by layer, given the mistakes that miscount the layers."""
    rule = sum_of_items("por_capa", range(1, len(per_layer) + 1))
    yield Result(
        "parametros", "Parámetros en total, con los biases", sum(per_layer), carried(mistakes, sum), follows=rule
    )
    yield Result("por_capa", "Parámetros de cada capa, en orden, con los biases", per_layer, mistakes)


def _read_sizes(text: str) -> list[int]:
    """The first may be an image to flatten, as 28x28."""
    first, *units = readers.whole_items(text)
    return [readers.count(1)(re.sub("[xX×]", "*", first)), *map(readers.count(1), units)]


@calculation("densa", "Parámetros de una red densa", topic="redes")
@hints("Cada unidad tiene un peso por cada valor que recibe, y un bias propio.", _FORMULA)
@takes("TAMAÑOS", _read_sizes, "las entradas y después las unidades de cada capa", spread=True)
@example("784 300 10")
def solve(sizes: Sequence[int]) -> Working:
    require(len(sizes) >= 2, "Hacen falta las entradas y al menos una capa, como en: parcial calc densa 784 10")
    layers = list(pairwise(sizes))
    per_layer = [dense_parameters(*layer) for layer in layers]
    weights = [inputs * units for inputs, units in layers]
    biased_inputs = [inputs * (units + 1) for inputs, units in layers]
    mistakes = [
        Wrong(NO_BIASES, "Contaste solo los pesos: cada unidad suma un bias.", weights),
        Wrong("contaste un bias por capa", "Hay un bias por unidad, no uno por capa.", [each + 1 for each in weights]),
        Wrong("le pusiste bias a las entradas", "Los biases son de las unidades que reciben.", biased_inputs),
    ]
    working = (f"({inputs} + 1)·{units}" for inputs, units in layers)
    yield _FORMULA
    yield numbered({"entradas": sizes[:-1], "unidades": sizes[1:], "cuenta": working, "parámetros": per_layer}, "capa")
    yield boxed(f"Total: {added(per_layer)} = {sum(per_layer)}" if layers[1:] else f"Total: {per_layer[0]}")
    yield note("El + 1 es el bias de cada unidad. Ni la entrada ni las activaciones tienen parámetros.")
    yield from parameter_results(per_layer, mistakes)


@variants("densa", {"una-oculta": 1, "dos-ocultas": 2})
def _network(hidden_layers: int, random: Random) -> Variant:
    inputs, outputs = random.choice([4, 5, 8, 10, 12, 20, 30, 50, 64, 100, 784]), random.choice([1, 2, 3, 4, 5, 10])
    hidden = sorted(random.sample([6, 8, 10, 16, 20, 32, 50, 64, 100], hidden_layers), reverse=True)
    layers = "una capa oculta" if hidden_layers == 1 else "dos capas ocultas"
    return Variant(
        f"Una red densa tiene {inputs} entradas, {layers} de {listed(hidden)} unidades y una capa "
        f"de salida de {outputs}.",
        work=partial(solve, [inputs, *hidden, outputs]),
        asks=["parametros"] if hidden_layers == 1 else ["por_capa", "parametros"],
        first_step=f"Cada una de las {hidden[0]} unidades de la primera capa tiene {inputs} pesos y un bias.",
    )
