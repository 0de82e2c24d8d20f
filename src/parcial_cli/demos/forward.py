"""A forward pass by hand."""

from fractions import Fraction
from itertools import pairwise

from parcial_cli.calculations.framework.arithmetic import HALF, Vector, vector
from parcial_cli.calculations.framework.steps import listed, sub
from parcial_cli.calculations.networks.forward import ACTIVATIONS, Layer, forward
from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop, evenly_spaced, whole_numbers
from parcial_cli.exercise.figure import Axis, Figure, Label, Line, Plot, Point, Points
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.writing import decimal

_HIDDEN = Layer([vector((1, 1)), vector((2, -1))], vector((0, 1)), "relu")
_OUTPUT = Layer([vector((1, -1))], [HALF], "identidad")
_UNITS: tuple[tuple[Point, ...], ...] = (((0, 1), (0, 0)), ((1.1, 1), (1.1, 0)), ((2, 0.5),))
_REACH = 10


def _short(value: Fraction) -> str:
    return decimal(round(value, 2), 2)


def _diagram(values: list[Vector]) -> Plot:
    lines, labels = [], []
    for layer, (sources, targets) in zip((_HIDDEN, _OUTPUT), pairwise(_UNITS), strict=True):
        for (x1, y1), weights in zip(targets, layer.weights, strict=True):
            for (x0, y0), weight in zip(sources, weights, strict=True):
                along = 0.3 if abs(y1 - y0) == 1 else 0.5  # crossing edges would meet in the middle
                lines.append(Line(((x0, y0), (x1, y1)), None))
                labels.append(Label((x0 + along * (x1 - x0), y0 + along * (y1 - y0)), f"×{_short(weight)}"))
    for group, (letter, places, numbers) in enumerate(zip("xay", _UNITS, values, strict=True)):
        for index, (place, number) in enumerate(zip(places, numbers, strict=True), 1):
            labels.append(Label(place, f"[{letter}{sub(index) if len(places) > 1 else ''}={_short(number)}]", group))
    return Plot((*lines, *labels), Axis(span=(-0.2, 2.2), ticks=()), Axis(span=(-0.1, 1.1), ticks=()), "La red")


def _activation_plot(activation: str, before: Vector, after: Vector) -> Plot:
    curve = tuple((z, float(ACTIVATIONS[activation](as_fraction(z)))) for z in evenly_spaced(-_REACH, _REACH, 0.25))
    units = (
        Points(((float(z), float(a)),), index, f"unidad {index}", "strong")
        for index, (z, a) in enumerate(zip(before, after, strict=True), 1)
    )
    return Plot((Line(curve, 0, activation), *units), Axis("z", (-_REACH, _REACH)), Axis("a = g(z)"))


def _working(weights: Vector, inputs: Vector, bias: Fraction, total: Fraction) -> str:
    def factor(value: Fraction) -> str:
        return f"({_short(value)})" if value < 0 else _short(value)

    terms = " + ".join(f"{_short(w)}·{factor(x)}" for w, x in zip(weights, inputs, strict=True))
    return f"{terms.replace('+ −', '− ')} + {_short(bias)} {'=' if round(total, 2) == total else '≈'} {_short(total)}"


def _scene(first: int, second: int, activation: str) -> Scene:
    inputs = vector((first, second))
    (before, after), (_, output) = forward(inputs, [_HIDDEN._replace(activation=activation), _OUTPUT])
    sums = (
        f"z{sub(index)} = {_working(row, inputs, bias, z)}"
        for index, (row, bias, z) in enumerate(zip(_HIDDEN.weights, _HIDDEN.biases, before, strict=True), 1)
    )
    caption = "\n".join([*sums, f"y = {_working(_OUTPUT.weights[0], after, HALF, output[0])}"])
    off = [f"z{sub(index)}" for index, z in enumerate(before, 1) if z < 0]
    if activation == "identidad":
        notice = "Sin no linealidad, las dos capas equivalen a una sola: y = −x₁ + 2·x₂ − 0,5."
    elif activation != "relu":
        notice = f"La {activation} aplasta cada z entre {'−1' if activation == 'tanh' else '0'} y 1."
    elif off:
        notice = f"ReLU lleva {listed(off)} a 0: una unidad con z negativa no aporta a la salida."
    else:
        notice = "Ninguna z es negativa, así que ReLU las deja pasar tal cual."
    figure = Figure((_diagram([inputs, after, output]), _activation_plot(activation, before, after)), caption)
    return Scene(figure, f"{notice} La salida es {_short(output[0])}; los parámetros son 9: 6 pesos y 3 biases.")


DEMO = Demo(
    title="Un forward a mano",
    topic="redes",
    knobs=(
        Knob("x1", "x₁", whole_numbers(-3, 3), 1),
        Knob("x2", "x₂", whole_numbers(-3, 3), -2),
        Knob("activacion", "activación", ("relu", "sigmoide", "tanh", "identidad"), "relu"),
    ),
    draw=_scene,
    tour=(
        Stop("Cada unidad multiplica sus entradas por los pesos, suma el bias y aplica ReLU.", {"x1": 1}),
        Stop("Cuando z₁ pasa a ser positiva, la primera unidad se enciende.", {"x2": 2}),
        Stop("Con las dos z negativas se apagan ambas, y a la salida solo le queda su bias.", {"x1": -3}),
        Stop("Sin activación no hay quiebre: toda la red es una función lineal.", {"activacion": "identidad", "x1": 3}),
    ),
    challenges=(
        Challenge(
            setting={"x1": -2, "x2": 1},
            move=("x1", -3),
            question="Las dos z son negativas. Si x₁ baja de −2 a −3, ¿qué pasa con la salida y?",
            options=TREND,
            key="c",
            why="Sigue en 0,5, que es el bias de la salida. Las z bajan, pero ReLU las lleva a 0 igual: una unidad "
            "apagada no transmite cambios, y tampoco gradiente.",
        ),
        Challenge(
            move=("activacion", "identidad"),
            question="Si sacás la ReLU y dejás la identidad, ¿qué función de x₁ y x₂ calcula la red?",
            options=("Una lineal", "Una cuadrática", "Una con quiebres"),
            key="a",
            why="Queda y = −x₁ + 2·x₂ − 0,5. Componer capas lineales da otra función lineal: sin activación, apilar "
            "capas no agrega nada.",
        ),
    ),
)
