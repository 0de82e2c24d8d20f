"""Over- and underfitting, cross-validation, and a classifier's threshold."""

from collections import Counter
from functools import cache

import numpy as np

from parcial_cli.calculations.basics.metrics import Confusion
from parcial_cli.calculations.framework.steps import listed
from parcial_cli.demos.declaration import Demo, Knob, Scene, Shot, steps, whole
from parcial_cli.demos.fitting import GRID, best_step, errors_plot, fit_plot, progress
from parcial_cli.exercise.figure import Axis, Bars, Emphasis, Figure, Plot, Point, Points, Rule
from parcial_cli.experiments.curves import Curves
from parcial_cli.experiments.datasets import Sample, Split, noisy_wave, scored_cases
from parcial_cli.experiments.plots import pairs
from parcial_cli.experiments.regression import polynomial, polynomial_errors
from parcial_cli.experiments.validation import confusion_at, folds, selection_accuracies
from parcial_cli.notation.writing import percent
from parcial_cli.text import counted

_DEGREES = whole(0, 13)
_WAVE_SEEDS = (3, 6, 2, 7, 1)


@cache
def _polynomials(sample: int) -> tuple[Split, Curves]:
    data = noisy_wave(np.random.default_rng(_WAVE_SEEDS[sample - 1]), len(_DEGREES), 0.25)
    return data, polynomial_errors(data, _DEGREES)


def _complexity(degree: int, sample: int) -> Scene:
    data, curves = _polynomials(sample)
    best, least = best_step(curves)
    notice = {
        "under": "Subajuste: el polinomio es demasiado rígido para la curva y los dos errores quedan altos. Eso es "
        "sesgo, y cambiar de muestra no lo arregla.",
        "near": "Buen ajuste: sigue la curva sin perseguir el ruido, y el error de validación está en su mínimo o "
        "cerca.",
        "over": "Sobreajuste: bajó el error de entrenamiento pero subió el de validación. Eso es varianza: con otra "
        "muestra, el polinomio saldría muy distinto.",
    }[progress(curves, degree, 0.25)]
    if degree == _DEGREES[-1]:
        notice = (
            f"Sobreajuste total: con {degree + 1} coeficientes pasa por los {degree + 1} puntos. El error de "
            "entrenamiento es 0 y el de validación se sale del gráfico."
        )
    fit = fit_plot(data.train, polynomial(data.train, degree, GRID), "polinomio")
    figure = Figure((fit, errors_plot(curves, degree, Axis("grado", format="whole"), top=0.6)))
    return Scene(figure, f"{notice} El mejor grado acá es {best} (val. {least}).")


COMPLEJIDAD = Demo(
    "Complejidad y los dos errores",
    "bases",
    (Knob("grado", "grado", _DEGREES, 1), Knob("muestra", "muestra", whole(1, len(_WAVE_SEEDS)), 1)),
    _complexity,
    (
        Shot("Una recta no puede seguir esta curva: erra mucho en entrenamiento y en validación.", {"grado": 1}),
        Shot("Con grado 3 ya tiene la forma justa, y bajan los dos errores.", {"grado": 3}),
        Shot("Con otras muestras el polinomio queda parecido: poca varianza.", {"muestra": 5}),
        Shot("Más grado: el error de entrenamiento sigue bajando y el de validación se dispara.", {"grado": 12}),
        Shot("Ahora cada muestra da un polinomio muy distinto: eso es varianza alta.", {"muestra": 1}),
    ),
)

_ROWS, _POSITIVES = 15, 5
_STRATIFIED, _SHUFFLED = "estratificado", "al-azar"


def _dealt_rows(dealing: str) -> Sample:
    rng = np.random.default_rng(4)
    y = (np.arange(_ROWS) < _POSITIVES).astype(int)
    x = rng.normal(1.1 * y[:, None], 1, (_ROWS, 2))
    order = np.arange(_ROWS) if dealing == _STRATIFIED else rng.permutation(_ROWS)
    return Sample(x[order], y[order])


def _rounds_plot(held: list[list[int]]) -> Plot:
    """`held` has each fold's classes. The rows are laid out fold after fold."""
    rows = [(fold, label) for fold, labels in enumerate(held, 1) for label in labels]
    rounds = range(1, len(held) + 1)

    def layer(label: int, validates: bool) -> Points:
        places = [
            (place, -turn)
            for turn in rounds
            for place, (fold, own) in enumerate(rows, 1)
            if own == label and (fold == turn) == validates
        ]
        role = "valida" if validates else "entrena"
        return Points(tuple(places), label, role, "strong" if validates else "faint")

    layers = tuple(layer(label, validates) for validates in (False, True) for label in (0, 1))
    y = Axis("ronda", (-len(held) - 0.5, -0.5), ticks=tuple((-turn, str(turn)) for turn in rounds))
    return Plot(layers, Axis("observación", (0, _ROWS + 1), format="whole"), y, note="△▲ positivos · ○● negativos")


def _kfold(k: int, dealing: str) -> Scene:
    sample = _dealt_rows(dealing)
    held = [split.validation.y.tolist() for split in folds(sample, k)]
    scores = selection_accuracies(sample, 2, k, leak=False)
    mean, positives = float(np.mean(scores)), [sum(labels) for labels in held]
    bars = Plot(
        (Bars(pairs(range(1, k + 1), scores), 0, width=0.6), Rule("y", mean, "promedio", 1)),
        Axis("ronda", (0.4, k + 0.6), format="whole"),
        Axis("accuracy", (0, 1), format="percent"),
        note=f"promedio: {percent(mean)}",
    )
    if dealing == _SHUFFLED:
        balance = "al azar, nada asegura que queden parejos"
    else:
        balance = "lo más parejo posible" if k <= _POSITIVES else f"con {_POSITIVES} no alcanza para todos"
    notice = (
        f"Cada observación valida 1 vez y entrena {k - 1}. Una ronda sola da entre {percent(min(scores))} y "
        f"{percent(max(scores))}; por eso se promedia. Positivos por fold: {listed(positives)} ({balance})."
    )
    return Scene(Figure((_rounds_plot(held), bars)), notice)


KFOLD = Demo(
    "Validación cruzada en k folds",
    "bases",
    (Knob("k", "folds k", whole(2, 10), 5), Knob("reparto", "reparto", (_STRATIFIED, _SHUFFLED), _STRATIFIED)),
    _kfold,
    (
        Shot("Cada fila es una ronda: un fold valida y los demás entrenan. Las notas se promedian.", {"k": 5}),
        Shot("Con k = 2 hay solo dos ajustes, pero cada uno aprende con la mitad de los datos.", {"k": 2}),
        Shot("Con k = 10 cada ajuste usa casi todos, a cambio de entrenar diez veces.", {"k": 10}),
        Shot("Estratificado, cada uno de los 5 folds recibe un positivo (▲).", {"k": 5}),
        Shot("Al azar, un fold puede quedarse sin ningún positivo.", {"reparto": _SHUFFLED}),
    ),
)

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
    layers = (Points(tuple(places[late, said]), late, label, look) for late, said, label, look in outcomes)
    return Plot(
        (*layers, Rule("x", threshold, "umbral", 2), Rule("y", _LATE_ROW - 1)),
        Axis("probabilidad", (0, 1)),
        Axis("clase real", (0, _LATE_ROW + 1), ticks=((3, "no"), (_LATE_ROW, "sí"))),
        title="predice no ← umbral → predice sí",
    )


def _threshold(threshold: float) -> Scene:
    cells = confusion_at(_clients(), threshold)
    accuracy, flagged = percent(float(cells.accuracy)), cells.tp + cells.fp
    if not flagged:
        notice = (
            f"No marca a nadie y aun así el accuracy es {accuracy}, porque solo {_LATE} de {_CLIENTS} se atrasan. "
            "El recall de 0 % delata que no sirve."
        )
    elif not cells.fn:
        notice = (
            f"Encuentra a los {_LATE} que se atrasan, al precio de "
            f"{counted(cells.fp, 'falsa alarma', 'falsas alarmas')}"
            ". Un umbral bajo compra recall y lo paga con precisión."
        )
    else:
        notice = (
            f"Marca a {flagged} y acierta con {cells.tp} (precisión); de los {_LATE} que se atrasan encuentra a "
            f"{cells.tp} (recall). Compará este accuracy con el de no marcar a nadie, en el umbral 1."
        )
    precision = percent(float(cells.precision)) if flagged else "0/0"
    caption = (
        f"accuracy {accuracy} · precisión {precision} · recall {percent(float(cells.recall))} · "
        f"F1 {percent(float(cells.f1))}"
    )
    return Scene(Figure((_clients_plot(threshold, cells),), caption), notice)


UMBRAL = Demo(
    "Umbral, precisión y recall",
    "bases",
    (Knob("umbral", "umbral", steps(0, 1, _NOTCH), 0.5),),
    _threshold,
    (
        Shot("Cada marca es un cliente. A la derecha del umbral se predice «sí»; las × son errores.", {"umbral": 0.5}),
        Shot("Al bajarlo no se escapa ningún atrasado, pero se llena de falsas alarmas.", {"umbral": 0.1}),
        Shot("Al subirlo quedan menos falsas alarmas y se escapan más atrasados.", {"umbral": 0.7}),
        Shot("En 1 no marca a nadie: recall 0 %, y sin embargo 88 % de accuracy.", {"umbral": 1}),
    ),
)
