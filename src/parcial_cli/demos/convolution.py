"""The output and the parameters of a convolutional layer."""

from collections.abc import Iterable, Sequence

from parcial_cli.calculations.networks.convolution import conv_parameters, output_side
from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop, whole_numbers
from parcial_cli.exercise.figure import Axis, Emphasis, Figure, Plot, Points
from parcial_cli.text import counted

_MOST_WINDOWS = 4


def side_formula(side: int, kernel: int, stride: int, padding: int) -> str:
    return f"lado = ⌊({side} + 2·{padding} − {kernel})/{stride}⌋ + 1 = {output_side(side, kernel, stride, padding)}"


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


def _scene(side: int, kernel: int, stride: int, padding: int, channels: int, filters: int) -> Scene:
    count, parameters = output_side(side, kernel, stride, padding), conv_parameters(filters, kernel, channels)
    caption = (
        f"{side_formula(side, kernel, stride, padding)}\n"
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


DEMO = Demo(
    title="Salida y parámetros de una convolución",
    topic="cnn",
    knobs=(
        Knob("lado", "lado d", whole_numbers(7, 32), 16),
        Knob("kernel", "kernel r", whole_numbers(1, 7), 3),
        Knob("stride", "stride s", whole_numbers(1, 4), 1),
        Knob("padding", "padding q", whole_numbers(0, 3), 0),
        Knob("canales", "canales", (1, 3, 8, 16, 32, 64, 128), 3),
        Knob("filtros", "filtros", (1, 4, 6, 8, 10, 16, 32, 64, 128), 16),
    ),
    draw=_scene,
    tour=(
        Stop("Un kernel más grande entra en menos posiciones y tiene más pesos.", {"kernel": 5}),
        Stop("El padding devuelve lo perdido: con q = (r − 1)/2 el lado se conserva.", {"padding": 2}),
        Stop("El stride saltea posiciones: achica la salida sin tocar los parámetros.", {"stride": 2}),
        Stop("Una imagen más grande agranda la salida, y los parámetros siguen iguales.", {"lado": 32}),
        Stop("Lo que sí los multiplica son los canales que entran y los filtros.", {"canales": 64, "filtros": 64}),
    ),
    challenges=(
        Challenge(
            move=("lado", 32),
            question="Si el lado de la imagen pasa de 16 a 32, ¿qué pasa con los parámetros de la capa?",
            options=("Se duplican", "Se cuadruplican", "No cambian"),
            key="c",
            why="Siguen siendo 448. El mismo filtro se usa en todas las posiciones: una imagen más grande agranda la "
            "salida, no los pesos.",
        ),
        Challenge(
            move=("stride", 2),
            question="Con d = 16, r = 3 y sin padding, el lado de la salida es 14. ¿Cuánto es con stride 2?",
            options=("7", "8", "12"),
            key="a",
            why="Es 7. La ventana salta de a 2, y la columna que sobra al final no alcanza para otro salto: por eso la "
            "fórmula redondea hacia abajo.",
        ),
        Challenge(
            move=("filtros", 32),
            question="Si los filtros pasan de 16 a 32, ¿qué pasa con los parámetros de la capa?",
            options=("Se duplican", "Se cuadruplican", "No cambian"),
            key="a",
            why="Pasan de 448 a 896. Cada filtro tiene sus propios pesos y su bias, y aporta un mapa a la salida.",
        ),
    ),
)
