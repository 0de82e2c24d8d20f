"""Counting the parameters of dense layers."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from random import Random

from parcial_cli.calculations.framework.arguments import Input, count, require, whole_items
from parcial_cli.calculations.framework.declaration import Calculation, Mistake, Result, Variant, Worked
from parcial_cli.calculations.framework.steps import added, listed, note, numbered, result

_FORMULA = "parámetros de una capa = (entradas + 1)·unidades"
NO_BIASES = "olvidaste los biases"


def dense_parameters(inputs: int, units: int) -> int:
    return (inputs + 1) * units


def parameter_results(per_layer: Sequence[int], wrong: Sequence[tuple[str, str, Sequence[int]]]) -> list[Result]:
    """The total and the count by layer, with the mistakes that miscount each layer."""
    rule = " + ".join(f"por_capa_{layer}" for layer in range(1, len(per_layer) + 1))
    total_mistakes = [Mistake(name, message, sum(counts)) for name, message, counts in wrong]
    return [
        Result("parametros", "Parámetros en total, con los biases", sum(per_layer), total_mistakes, rule),
        Result(
            "por_capa", "Parámetros de cada capa, en orden, con los biases", per_layer, [Mistake(*w) for w in wrong]
        ),
    ]


def solve(sizes: Sequence[int]) -> Worked:
    require(len(sizes) >= 2, "Hacen falta las entradas y al menos una capa, como en: parcial calc densa 784 10")
    layers = list(pairwise(sizes))
    per_layer = [dense_parameters(*layer) for layer in layers]
    weights = [inputs * units for inputs, units in layers]
    wrong = [
        (NO_BIASES, "Contaste solo los pesos: cada unidad suma un bias.", weights),
        ("contaste un bias por capa", "Hay un bias por unidad, no uno por capa.", [each + 1 for each in weights]),
        (
            "le pusiste bias a las entradas",
            "Los biases son de las unidades que reciben.",
            [i * (u + 1) for i, u in layers],
        ),
    ]
    return Worked(
        [
            _FORMULA,
            numbered(
                {
                    "entradas": sizes[:-1],
                    "unidades": sizes[1:],
                    "cuenta": (f"({i} + 1)·{u}" for i, u in layers),
                    "parámetros": per_layer,
                },
                "capa",
            ),
            result(f"Total: {added(per_layer)} = {sum(per_layer)}" if layers[1:] else f"Total: {per_layer[0]}"),
            note("El + 1 es el bias de cada unidad. Ni la entrada ni las activaciones tienen parámetros."),
        ],
        parameter_results(per_layer, wrong),
    )


def _network(hidden_layers: int, asks: str, random: Random) -> Variant:
    inputs, outputs = random.choice([4, 5, 8, 10, 12, 20, 30, 50, 64, 100, 784]), random.choice([1, 2, 3, 4, 5, 10])
    hidden = sorted(random.sample([6, 8, 10, 16, 20, 32, 50, 64, 100], hidden_layers), reverse=True)
    layers = "una capa oculta" if hidden_layers == 1 else "dos capas ocultas"
    return Variant(
        [
            f"Una red densa tiene {inputs} entradas, {layers} de {listed(hidden)} unidades y una capa "
            f"de salida de {outputs}."
        ],
        partial(solve, [inputs, *hidden, outputs]),
        asks,
        f"Cada una de las {hidden[0]} unidades de la primera capa tiene {inputs} pesos y un bias.",
    )


def _read_sizes(text: str) -> list[int]:
    """The first may be an image to flatten, as 28x28."""
    first, *units = whole_items(text)
    return [count(1)(re.sub("[xX×]", "*", first)), *map(count(1), units)]


DENSA: Calculation = Calculation(
    topic="redes",
    title="Parámetros de una red densa",
    example="784 300 10",
    idea="Cada unidad tiene un peso por cada valor que recibe, y un bias propio.",
    formula=_FORMULA,
    inputs=[Input("TAMAÑOS", _read_sizes, "las entradas y después las unidades de cada capa", spread=True)],
    solve=solve,
    generators={
        "una-oculta": partial(_network, 1, "parametros"),
        "dos-ocultas": partial(_network, 2, "por_capa parametros"),
    },
)
