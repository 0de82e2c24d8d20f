"""A forward pass through dense layers."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.arithmetic import ONE, ZERO, Matrix, Vector, dot, from_float
from parcial_cli.calculations.framework.declaration import Result, Variant, Worked, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.sampling import integers, pick, redraw_if, steps_of
from parcial_cli.calculations.framework.steps import boxed, equals, note, products, sentence, sub, term, vec
from parcial_cli.calculations.framework.tables import numbered
from parcial_cli.calculations.networks import dense
from parcial_cli.calculations.networks.probabilities import sigmoid
from parcial_cli.notation.writing import num

_FORMULA = "z = W·x + b, con una fila de W por unidad; a = g(z)"
_SHOWN = 6  # layers, and units of each
_LONGEST_DENOMINATOR = 10**30

ACTIVATIONS: dict[str, Callable[[Fraction], Fraction]] = {
    "relu": lambda z: max(ZERO, z),
    "sigmoide": sigmoid,
    "tanh": lambda z: Fraction(math.tanh(z)),
    "identidad": lambda z: z,
}
_WRITTEN = {"relu": "ReLU(z) = máx(0; z)", "sigmoide": "1/(1 + exp(−z))", "tanh": "tanh(z)", "identidad": "z"}
read_activation = readers.one_of(*ACTIVATIONS, sigmoide="sigmoid logistica", identidad="lineal identity")


class Layer(NamedTuple):
    weights: Matrix  # a row per unit
    biases: Vector
    activation: str


def forward(inputs: Vector, layers: Sequence[Layer]) -> list[tuple[Vector, Vector]]:
    """Each layer's values before and after its activation."""
    trace: list[tuple[Vector, Vector]] = []
    for layer in layers:
        before = [dot([*row, bias], [*inputs, ONE]) for row, bias in zip(layer.weights, layer.biases, strict=True)]
        before = [from_float(z) if z.denominator > _LONGEST_DENOMINATOR else z for z in before]
        inputs = [ACTIVATIONS[layer.activation](z) for z in before]
        trace.append((before, inputs))
    return trace


def _transposed(layer: Layer) -> Layer:
    is_square = len(layer.weights) == len(layer.weights[0])
    return layer._replace(weights=list(zip(*layer.weights, strict=True))) if is_square else layer


def _mistakes(inputs: Vector, layers: Sequence[Layer]) -> Working:
    def output(*changed: Layer) -> Vector:
        _, activated = forward(inputs, changed)[-1]
        return activated

    transposed = map(_transposed, layers)
    unbiased = [layer._replace(biases=[ZERO] * len(layer.biases)) for layer in layers]
    linear = [layer._replace(activation="identidad") for layer in layers]
    yield Wrong("transpusiste W", "Cada fila de W es una unidad: multiplicá fila por entrada.", output(*transposed))
    yield Wrong(dense.NO_BIASES, "Antes de la activación hay que sumar b.", output(*unbiased))
    yield Wrong("olvidaste la activación", "A cada z se le aplica la activación de su capa.", output(*linear))
    if hidden := layers[:-1]:
        last_unbiased, last_linear = output(*hidden, unbiased[-1]), output(*hidden, linear[-1])
        yield Wrong("olvidaste el bias de la última capa", "La última capa también suma su b.", last_unbiased)
        yield Wrong("olvidaste la activación", "Faltó la activación de la última capa.", last_linear)


def _layer_steps(inputs: Vector, layers: Sequence[Layer]) -> Working:
    for number, (layer, (before, after)) in enumerate(zip(layers, forward(inputs, layers), strict=True), 1):
        yield sentence(f"Capa {number}: recibe {vec(inputs)}.")
        for unit, (row, bias, z) in enumerate(zip(layer.weights[:_SHOWN], layer.biases, before, strict=False), 1):
            yield f"z{sub(unit)} = {products(row, inputs)} + {term(bias)} {equals(z)}"
        yield f"a = {_WRITTEN[layer.activation]} = {vec(after)}"
        inputs = after


@calculation("forward", "Pasada hacia adelante de una red", topic="redes")
@hints(
    "Cada unidad hace una suma ponderada, agrega su bias y aplica la activación; eso entra a la capa siguiente.",
    _FORMULA,
)
@takes("--x", readers.reals, "la entrada")
@takes(
    "--w",
    readers.matrix,
    "los pesos: una fila por unidad, separadas por |. Repetí --w, --b y --activacion por cada capa",
    many=True,
)
@takes("--b", readers.reals, "los biases de esa capa", many=True)
@takes("--activacion", read_activation, "relu, sigmoide, tanh o identidad", many=True)
@example('--x "1 -2" --w "1 1 | 2 -1" --b "0 1" --activacion relu --w "1 -1" --b 0,5 --activacion identidad')
def _solve(inputs: Vector, weights: Sequence[Matrix], biases: Sequence[Vector], activations: Sequence[str]) -> Working:
    require(len(weights) == len(biases) == len(activations), "Cada capa lleva su --w, su --b y su --activacion.")
    layers = list(map(Layer, weights, biases, activations))
    sizes = [len(inputs), *map(len, weights)]
    for number, (layer, received) in enumerate(zip(layers, sizes, strict=False), 1):
        width, units = len(layer.weights[0]), len(layer.weights)
        require(width == received, f"La capa {number} recibe {received} valores y cada fila de su --w tiene {width}.")
        require(len(layer.biases) == units, f"En la capa {number}, --b necesita un valor por fila de --w: {units}.")
    activated = [after for _, after in forward(inputs, layers)]
    counted, output, last = Worked.of(dense.solve(sizes)).result("parametros"), activated[-1], layers[-1]
    yield _FORMULA
    yield from _layer_steps(inputs, layers[:_SHOWN])
    yield boxed(f"Salida: {vec(output)}")
    yield boxed(f"Parámetros: {counted.value} ({sum(sizes[1:])} son biases)")
    yield note("Sin activaciones no lineales, todas las capas juntas equivaldrían a una sola.")
    rules = []
    if len(layers) == 2 and last.activation == "identidad":
        rules = [
            " + ".join([constant(bias), *(f"{constant(w)} * oculta_{unit}" for unit, w in enumerate(row, 1))])
            for row, bias in zip(last.weights, last.biases, strict=True)
        ]
    yield Result("salida", "Salida de la red", output, follows=rules)
    yield from _mistakes(inputs, layers)
    yield counted
    if len(layers) > 1:
        yield Result("oculta", "Activaciones de la primera capa, la oculta", activated[0])
        yield from _mistakes(inputs, layers[:1])


@variants("forward", {"relu": "relu", "sigmoide": "sigmoide"})
def _network(activation: str, random: Random) -> Variant:
    units = random.randint(2, 3) if activation == "relu" else 2
    inputs, largest = [pick(random, "-3 -2 -1 1 2 3") for _ in range(2)], 3 if activation == "relu" else 1
    hidden = Layer(
        [integers(random, 2, -largest, 2) for _ in range(units)],
        [pick(random, "-2 -1 1 2") for _ in range(units)],
        activation,
    )
    last = Layer([integers(random, units, -2, 3)], [steps_of(random, "0.5", -3, 3)], "identidad")
    before, _ = forward(inputs, [hidden])[0]
    is_symmetric = units == 2 and hidden.weights[0][1] == hidden.weights[1][0]  # transposing would go unnoticed
    every_unit_counts = all(map(any, hidden.weights)) and all(last.weights[0])
    redraw_if(is_symmetric or not every_unit_counts or not min(before) < 0 < max(before))
    first, second = zip(*hidden.weights, strict=True)
    return Variant(
        f"Pasá x = {vec(inputs)} por esta red. La capa oculta usa "
        f"{'ReLU' if activation == 'relu' else activation}; cada fila es una unidad.",
        numbered({"peso de x₁": first, "peso de x₂": second, "bias": hidden.biases}, "unidad"),
        f"La salida es una unidad sin activación, con pesos {vec(last.weights[0])} y bias {num(last.biases[0])}.",
        work=partial(
            _solve, inputs, [hidden.weights, last.weights], [hidden.biases, last.biases], [activation, "identidad"]
        ),
        asks=["oculta", "salida", "parametros"] if activation == "relu" else ["oculta", "salida"],
        first_step=f"La primera unidad calcula z₁ = {products(hidden.weights[0], inputs)} + {term(hidden.biases[0])}.",
        formula=f"{_FORMULA}. Acá a = {_WRITTEN[activation]}",
    )
