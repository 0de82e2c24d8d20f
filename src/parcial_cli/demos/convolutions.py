"""A filter sliding over an image, and the size and parameters of a convolutional layer."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from parcial_cli.calculations.framework.arithmetic import Matrix, dot, vector
from parcial_cli.calculations.framework.steps import added
from parcial_cli.calculations.networks.convolution import conv_parameters, output_side
from parcial_cli.calculations.networks.filtering import correlate
from parcial_cli.demos.declaration import Demo, Knob, Scene, Shot, Values, whole
from parcial_cli.exercise.figure import Axis, Cell, Emphasis, Figure, Grid, Plot, Points
from parcial_cli.notation.writing import decimal
from parcial_cli.text import counted

_IMAGE = ("000000", "001110", "001110", "001110", "001110", "001110")
_KERNEL = [vector((-1, 0, 1))] * 3


def _side_formula(side: int, kernel: int, stride: int, padding: int) -> str:
    return f"⌊({side} + 2·{padding} − {kernel})/{stride}⌋ + 1 = {output_side(side, kernel, stride, padding)}"


def _grid(title: str, rows: Matrix, cell: Callable[[int, int, Fraction], Cell]) -> Grid:
    cells = (tuple(cell(r, c, value) for c, value in enumerate(row)) for r, row in enumerate(rows))
    return Grid(tuple(cells), title=f"{title} {len(rows)}×{len(rows)}")


def _signed(value: Fraction, marked: bool = False) -> Cell:
    return Cell(decimal(value), None if not value else 0 if value > 0 else 1, marked)


def _filter(position: int, stride: int, padding: int) -> Scene:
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
    return Scene(Figure(panels, f"lado = {_side_formula(len(_IMAGE), len(_KERNEL), stride, padding)}"), notice)


def _positions(values: Values) -> int:
    return output_side(len(_IMAGE), len(_KERNEL), values["stride"], values["padding"]) ** 2


FILTRO = Demo(
    "Un filtro recorre la imagen",
    "cnn",
    (
        Knob("posicion", "posición", whole(1, len(_IMAGE) ** 2), 1, _positions),
        Knob("stride", "stride", whole(1, 3), 1),
        Knob("padding", "padding", whole(0, 1), 0),
    ),
    _filter,
    (
        Shot("En cada posición se multiplica la ventana por el filtro y se suma todo.", {"posicion": 4}),
        Shot("Los pesos son siempre los mismos. La salida se aleja de 0 en los bordes verticales.", {"posicion": 16}),
        Shot("Con un marco de ceros, la salida mide lo mismo que la imagen.", {"padding": 1, "posicion": 1}),
        Shot("Con stride 2 la ventana salta de a dos, y el lado se reduce a la mitad.", {"stride": 2, "posicion": 9}),
    ),
)

_MOST_WINDOWS = 4


def _windows_plot(side: int, kernel: int, stride: int, padding: int) -> Plot:
    """One row of the input, the first windows and the last, and the outputs under their windows' centres."""
    count = output_side(side, kernel, stride, padding)
    starts = [1 - padding + stride * index for index in range(count)]
    shown: Sequence[int] = range(count) if count <= _MOST_WINDOWS else (*range(_MOST_WINDOWS - 1), count - 1)
    names = ["entrada", *(f"vent. {index + 1}" for index in shown), "salida"]

    def marks(xs: Iterable[float], row: int, group: int | None, label: str, emphasis: Emphasis = "strong") -> Points:
        return Points(tuple((x, -row) for x in xs), group, label, emphasis)

    layers = [
        marks((*range(1 - padding, 1), *range(side + 1, side + padding + 1)), 0, 0, "padding", "faint"),
        marks(range(1, side + 1), 0, 0, "píxel"),
        *(marks(range(starts[at], starts[at] + kernel), row, 2, "ventana") for row, at in enumerate(shown, 1)),
        marks((start + (kernel - 1) / 2 for start in starts), len(names) - 1, 1, "salida"),
    ]
    return Plot(
        tuple(layer for layer in layers if layer.points),
        Axis("columna de la imagen", (-padding, side + padding + 1), format="whole"),
        Axis(span=(1 - len(names), 0), ticks=tuple((-row, name) for row, name in enumerate(names))),
    )


def _layer(side: int, kernel: int, stride: int, padding: int, channels: int, filters: int) -> Scene:
    count, parameters = output_side(side, kernel, stride, padding), conv_parameters(filters, kernel, channels)
    caption = (
        f"lado = {_side_formula(side, kernel, stride, padding)}\n"
        f"parámetros = {filters}·({kernel}²·{channels} + 1) = {parameters}"
    )
    if left_over := (side + 2 * padding - kernel) % stride:
        remark = f"Al final queda un resto de {counted(left_over, 'columna')}: por eso se redondea hacia abajo."
    elif count == side:
        remark = "El lado se conserva."
    else:
        remark = f"La ventana entra en {counted(count, 'posición', 'posiciones')} por lado."
    notice = (
        f"Entra {side}×{side}×{channels} y sale {count}×{count}×{filters}, un mapa por filtro. {remark} "
        "Los parámetros no dependen de d, s ni q."
    )
    return Scene(Figure((_windows_plot(side, kernel, stride, padding),), caption), notice)


CONV = Demo(
    "Salida y parámetros de una convolución",
    "cnn",
    (
        Knob("lado", "lado d", whole(7, 32), 16),
        Knob("kernel", "kernel r", whole(1, 7), 3),
        Knob("stride", "stride s", whole(1, 4), 1),
        Knob("padding", "padding q", whole(0, 3), 0),
        Knob("canales", "canales", (1, 3, 8, 16, 32, 64, 128), 3),
        Knob("filtros", "filtros", (1, 4, 6, 8, 10, 16, 32, 64, 128), 16),
    ),
    _layer,
    (
        Shot("Un kernel más grande entra en menos posiciones y tiene más pesos.", {"kernel": 5}),
        Shot("El padding devuelve lo perdido: con q = (r − 1)/2 el lado se conserva.", {"padding": 2}),
        Shot("El stride saltea posiciones: achica la salida sin tocar los parámetros.", {"stride": 2}),
        Shot("Una imagen más grande agranda la salida, y los parámetros siguen iguales.", {"lado": 32}),
        Shot("Lo que sí los multiplica son los canales que entran y los filtros.", {"canales": 64, "filtros": 64}),
    ),
)
