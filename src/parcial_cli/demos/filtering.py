"""A filter sliding over an image."""

from collections.abc import Callable
from fractions import Fraction

from parcial_cli.calculations.framework.arithmetic import Matrix, dot, vector
from parcial_cli.calculations.framework.steps import added
from parcial_cli.calculations.networks.convolution import output_side
from parcial_cli.calculations.networks.filtering import correlate
from parcial_cli.demos.convolution import side_formula
from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop, Values, whole_numbers
from parcial_cli.exercise.figure import Cell, Figure, Grid
from parcial_cli.notation.writing import decimal

_IMAGE = ("000000", "001110", "001110", "001110", "001110", "001110")
_KERNEL = [vector((-1, 0, 1))] * 3


def _grid(title: str, rows: Matrix, cell: Callable[[int, int, Fraction], Cell]) -> Grid:
    cells = (tuple(cell(r, c, value) for c, value in enumerate(row)) for r, row in enumerate(rows))
    return Grid(tuple(cells), title=f"{title} {len(rows)}×{len(rows)}")


def _signed(value: Fraction, marked: bool = False) -> Cell:
    return Cell(decimal(value), int(value < 0) if value else None, marked)


def _scene(position: int, stride: int, padding: int) -> Scene:
    blank = ["0" * len(_IMAGE)] * padding
    padded = [vector(map(int, "0" * padding + row + "0" * padding)) for row in (*blank, *_IMAGE, *blank)]
    output = [row[::stride] for row in correlate(padded, _KERNEL)[::stride]]
    row, column = divmod(position - 1, len(output))
    down, across = (range(place * stride, place * stride + len(_KERNEL)) for place in (row, column))
    inside = range(padding, padding + len(_IMAGE))

    def pixel(r: int, c: int, value: Fraction) -> Cell:
        marked = r in down and c in across
        return _signed(value, marked) if r in inside and c in inside else Cell("·", None, marked)

    panels = (
        _grid("Con padding" if padding else "Imagen", padded, pixel),
        _grid("Filtro", _KERNEL, lambda r, c, value: _signed(value)),
        _grid("Salida", output, lambda r, c, value: _signed(value, (r, c) == (row, column))),
    )
    value = output[row][column]
    by_row = [dot(padded[r][across.start : across.stop], weights) for r, weights in zip(down, _KERNEL, strict=True)]
    if value:
        meaning = f"un borde vertical, con más unos a la {'derecha' if value > 0 else 'izquierda'}"
    else:
        meaning = "su izquierda y su derecha suman lo mismo"
    notice = (
        f"La ventana [ ] por el filtro da, fila por fila, {added(by_row)} = {decimal(value)}: {meaning}. Los mismos 9 "
        f"pesos se usan en las {len(output) ** 2} posiciones.{' Cada · es un cero de padding.' if padding else ''}"
    )
    return Scene(Figure(panels, side_formula(len(_IMAGE), len(_KERNEL), stride, padding)), notice)


def _positions(values: Values) -> int:
    return output_side(len(_IMAGE), len(_KERNEL), values["stride"], values["padding"]) ** 2


DEMO = Demo(
    title="Un filtro recorre la imagen",
    topic="cnn",
    knobs=(
        Knob("posicion", "posición", whole_numbers(1, len(_IMAGE) ** 2), 1, _positions),
        Knob("stride", "stride", whole_numbers(1, 3), 1),
        Knob("padding", "padding", whole_numbers(0, 1), 0),
    ),
    draw=_scene,
    tour=(
        Stop("En cada posición se multiplica la ventana por el filtro y se suma todo.", {"posicion": 4}),
        Stop("Los pesos son siempre los mismos. La salida se aleja de 0 en los bordes verticales.", {"posicion": 16}),
        Stop("Con un marco de ceros, la salida mide lo mismo que la imagen.", {"padding": 1, "posicion": 1}),
        Stop("Con stride 2 la ventana salta de a dos, y el lado se reduce a la mitad.", {"stride": 2, "posicion": 9}),
    ),
    challenges=(
        Challenge(
            setting={"posicion": 5},
            move=("posicion", 7),
            question="En la posición 7 la ventana cubre solo unos. ¿Cuánto da ahí el filtro?",
            options=("0", "3", "9"),
            key="a",
            why="Da 0: el filtro suma su columna derecha y resta la izquierda. No responde al brillo sino al cambio de "
            "izquierda a derecha: detecta bordes verticales.",
        ),
        Challenge(
            move=("padding", 1),
            question="La imagen es de 6×6 y el filtro, de 3×3. Con padding 1, ¿cuánto mide el lado de la salida?",
            options=("5", "6", "8"),
            key="b",
            why="Mide 6, como la imagen. El padding agrega una fila o columna de ceros de cada lado, y eso devuelve "
            "las 2 que se perdían.",
        ),
    ),
)
