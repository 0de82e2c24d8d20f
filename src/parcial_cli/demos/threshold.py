"""A classifier's threshold, and the precision and recall that it gives."""

from collections import Counter
from functools import cache

import numpy as np

from parcial_cli.calculations.basics.metrics import Confusion
from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop, evenly_spaced
from parcial_cli.exercise.figure import Axis, Emphasis, Figure, Plot, Point, Points, Rule
from parcial_cli.experiments.datasets import Sample, scored_cases
from parcial_cli.experiments.validation import confusion_at
from parcial_cli.notation.writing import percent
from parcial_cli.text import counted

_CLIENTS, _LATE = 50, 6
_NOTCH = 0.05
_LATE_ROW = 8  # above the tallest pile of punctual clients


@cache
def _clients() -> Sample:
    scores, y = scored_cases(np.random.default_rng(56), _CLIENTS, _LATE, 1.4)
    # The root spreads the low scores out; each then sits between two notches, clear of the threshold.
    return Sample((np.floor(np.sqrt(scores) / _NOTCH) + 0.5) * _NOTCH, y)


def _clients_plot(threshold: float, cells: Confusion) -> Plot:
    piles: Counter[tuple[float, int]] = Counter()
    places: dict[tuple[int, bool], list[Point]] = {(late, said): [] for late in (0, 1) for said in (False, True)}
    for score, late in zip(_clients().x.tolist(), _clients().y.tolist(), strict=True):
        places[late, score >= threshold].append((score, late * _LATE_ROW + piles[score, late]))
        piles[score, late] += 1
    outcomes: tuple[tuple[int, bool, str, Emphasis], ...] = (
        (1, True, f"VP: {cells.tp}", "strong"),
        (1, False, f"FN: {cells.fn} (arriba)", "error"),
        (0, True, f"FP: {cells.fp} (abajo)", "error"),
        (0, False, f"VN: {cells.tn}", "strong"),
    )
    layers = (Points(tuple(places[late, said]), late, label, emphasis) for late, said, label, emphasis in outcomes)
    return Plot(
        (*layers, Rule("x", threshold, "umbral", 2), Rule("y", _LATE_ROW - 1)),
        Axis("probabilidad", (0, 1)),
        Axis("clase real", (0, _LATE_ROW + 1), ticks=((3, "no"), (_LATE_ROW, "sí"))),
        title="predice no ← umbral → predice sí",
    )


def _scene(threshold: float) -> Scene:
    cells = confusion_at(_clients(), threshold)
    accuracy, flagged = percent(cells.accuracy), cells.tp + cells.fp
    if not flagged:
        notice = (
            f"No marca a nadie y aun así el accuracy es {accuracy}, porque solo {_LATE} de {_CLIENTS} se atrasan. "
            "El recall de 0 % delata que no sirve."
        )
    elif not cells.fn:
        alarms = counted(cells.fp, "falsa alarma", "falsas alarmas")
        notice = (
            f"Encuentra a los {_LATE} que se atrasan, al precio de {alarms}. "
            "Un umbral bajo compra recall y lo paga con precisión."
        )
    else:
        notice = (
            f"Marca a {flagged} y acierta con {cells.tp} (precisión); de los {_LATE} que se atrasan encuentra a "
            f"{cells.tp} (recall). Compará este accuracy con el de no marcar a nadie, en el umbral 1."
        )
    precision = percent(cells.precision) if flagged else "0/0"
    caption = f"accuracy {accuracy} · precisión {precision} · recall {percent(cells.recall)} · F1 {percent(cells.f1)}"
    return Scene(Figure((_clients_plot(threshold, cells),), caption), notice)


DEMO = Demo(
    title="Umbral, precisión y recall",
    topic="bases",
    knobs=(Knob("umbral", "umbral", evenly_spaced(0, 1, _NOTCH), 0.5),),
    draw=_scene,
    tour=(
        Stop("Cada marca es un cliente. A la derecha del umbral se predice «sí»; las × son errores.", {"umbral": 0.5}),
        Stop("Al bajarlo no se escapa ningún atrasado, pero se llena de falsas alarmas.", {"umbral": 0.1}),
        Stop("Al subirlo quedan menos falsas alarmas y se escapan más atrasados.", {"umbral": 0.7}),
        Stop("En 1 no marca a nadie: recall 0 %, y sin embargo 88 % de accuracy.", {"umbral": 1}),
    ),
    challenges=(
        Challenge(
            move=("umbral", 0.2),
            question="Si bajás el umbral de 0,5 a 0,2, ¿qué pasa con el recall y la precisión?",
            options=("Suben los dos", "Sube la precisión y baja el recall", "Sube el recall y baja la precisión"),
            key="c",
            why="Marcás a más clientes: el recall pasa de 83 % a 100 %, porque no se escapa ningún atrasado. Pero casi "
            "todos los nuevos marcados pagaban bien, y la precisión cae de 50 % a 16 %.",
        ),
        Challenge(
            move=("umbral", 1),
            question="Se atrasan 6 de los 50 clientes. Con umbral 1 no marcás a nadie: ¿qué accuracy queda?",
            options=("0 %", "50 %", "88 %"),
            key="c",
            why="Decir siempre «no» acierta con todos los que pagan bien: 88 %, con recall 0 %. Con clases desparejas, "
            "un accuracy alto no prueba que el modelo sirva.",
        ),
    ),
)
