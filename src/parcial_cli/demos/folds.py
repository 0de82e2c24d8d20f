"""The rounds of a cross-validation."""

import numpy as np

from parcial_cli.calculations.framework.steps import listed
from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop, whole_numbers
from parcial_cli.exercise.figure import Axis, Bars, Figure, Plot, Points, Rule
from parcial_cli.experiments.datasets import Sample
from parcial_cli.experiments.plots import pairs
from parcial_cli.experiments.validation import folds, selection_accuracies
from parcial_cli.notation.writing import percent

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


def _scene(k: int, dealing: str) -> Scene:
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


DEMO = Demo(
    title="Validación cruzada en k folds",
    topic="bases",
    knobs=(
        Knob("k", "folds k", whole_numbers(2, 10), 5),
        Knob("reparto", "reparto", (_STRATIFIED, _SHUFFLED), _STRATIFIED),
    ),
    draw=_scene,
    tour=(
        Stop("Cada fila es una ronda: un fold valida y los demás entrenan. Las notas se promedian.", {"k": 5}),
        Stop("Con k = 2 hay solo dos ajustes, pero cada uno aprende con la mitad de los datos.", {"k": 2}),
        Stop("Con k = 10 cada ajuste usa casi todos, a cambio de entrenar diez veces.", {"k": 10}),
        Stop("Estratificado, cada uno de los 5 folds recibe un positivo (▲).", {"k": 5}),
        Stop("Al azar, un fold puede quedarse sin ningún positivo.", {"reparto": _SHUFFLED}),
    ),
    challenges=(
        Challenge(
            move=("k", 10),
            question="Si pasás de 5 a 10 folds, ¿cuántas veces se usa cada observación para validar?",
            options=("1 vez", "2 veces", "10 veces"),
            key="a",
            why="Cada observación está en un solo fold: valida 1 vez y entrena en las otras 9 rondas. Lo que crece con "
            "k es la cantidad de ajustes y los datos que ve cada uno.",
        ),
        Challenge(
            move=("reparto", "al-azar"),
            question="Hay 5 positivos y 5 folds. Si repartís al azar, ¿puede quedar un fold sin ningún positivo?",
            options=("Sí", "No: le toca uno a cada fold"),
            key="a",
            why="Acá dos folds quedaron sin positivos y otro se llevó 3. Sin positivos ni siquiera se puede medir el "
            "recall: por eso, con una clase rara, se estratifica.",
        ),
    ),
)
