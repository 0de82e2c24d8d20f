"""Questions on judging and comparing models."""

from itertools import combinations

import numpy as np

from parcial_cli.calculations.basics.metrics import Confusion
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Axis, Bars, Cell, Figure, Grid, Line, Plot, Points, Rule
from parcial_cli.experiments import validation
from parcial_cli.experiments.arrays import Array, Random
from parcial_cli.experiments.datasets import noisy_wave, pure_noise, scored_cases
from parcial_cli.experiments.plots import pairs, rounded
from parcial_cli.experiments.regression import polynomial
from parcial_cli.figure_questions.attempts import attempts, seeded
from parcial_cli.figure_questions.readings import Lineup, Misreading, choice_part, content, rate_part
from parcial_cli.notation.writing import decimal, fixed, percent

_FOLDS = 5


def _confusion_grid(rng: Random, cells: Confusion) -> Grid:
    """Libraries and books differ in which way round the table goes, so the student must read the headings."""
    counts, down, across = [[cells.tp, cells.fn], [cells.fp, cells.tn]], "real", "predicho"
    if rng.random() < 0.5:
        counts, down, across = [[cells.tp, cells.fp], [cells.fn, cells.tn]], across, down
    order, classes = rng.permutation(2).tolist(), ("sí", "no")
    return Grid(
        tuple(tuple(Cell(str(counts[row][column]), int(row != column)) for column in order) for row in order),
        row_names=tuple(f"{down}: {classes[row]}" for row in order),
        column_names=tuple(f"{across}: {classes[column]}" for column in order),
    )


def confusion_matrix(seed: int) -> Content:
    for rng in attempts(seed):
        n = int(rng.choice([200, 250, 300, 400]))
        tp, fp, fn, tn = cells = validation.confusion_at(scored_cases(rng, n, round(0.12 * n), 1.6), 0.45)
        recall, precision, accuracy = tp / (tp + fn), tp / max(tp + fp, 1), (tp + tn) / n
        if tp >= 5 and 0.88 < accuracy < 0.92 and recall < 0.45 and recall + 0.1 < precision < 0.8:
            break
    swapped, by_total = "confundiste precisión con recall", "dividiste por el total"
    overall = Misreading("calculaste la accuracy", "Eso cuenta los aciertos de las dos clases.")
    missed = Misreading("contaste los que se escapan", "Esa es la parte de los «sí» reales que el modelo no encontró.")
    not_recall = [
        (precision, Misreading(swapped, "Dividiste por los predichos «sí»; el recall divide por los «sí» reales.")),
        (accuracy, overall),
        (1 - recall, missed),
        (tp / n, Misreading(by_total, "El denominador son solo los «sí» reales.")),
    ]
    not_precision = [
        (recall, Misreading(swapped, "Dividiste por los «sí» reales; la precisión divide por los predichos «sí».")),
        (accuracy, overall),
        (tp / n, Misreading(by_total, "El denominador son solo los predichos «sí».")),
    ]
    return content(
        "Un modelo predice si un cliente se va a atrasar («sí» es la clase positiva). Esta es su matriz de "
        f"confusión sobre {n} clientes de validación.",
        Figure((_confusion_grid(rng, cells),)),
        [
            rate_part("recall", "¿Cuánto vale el recall? (tres decimales)", recall, not_recall),
            rate_part("precision", "¿Y la precisión de la clase «sí»? (tres decimales)", precision, not_precision),
        ],
        [
            f"VP = {tp}, FP = {fp}, FN = {fn}, VN = {tn}.",
            f"Recall = {tp}/{tp + fn} = {fixed(recall, 3)}. Precisión = {tp}/{tp + fp} = {fixed(precision, 3)}.",
            f"Accuracy = {tp + tn}/{n} = {decimal(accuracy, 3)}; decir siempre «no» da {decimal((fp + tn) / n, 3)}.",
        ],
    )


def _folds_plot(lineup: Lineup, errors: Array) -> Plot:
    """`errors` has a row for each model and a column for each fold."""
    levels = {item: 3 - place for place, item in enumerate(lineup.order)}
    layers: list[Line | Points] = []
    for item, level in levels.items():
        mean, deviation = errors[item].mean(), errors[item].std()
        layers += [
            Line(pairs((mean - deviation, mean + deviation), (level, level)), 1, "± un desvío"),
            Points(pairs(errors[item], [level] * _FOLDS), 0, "un fold", "faint"),
            Points(pairs([mean], [level]), 1, "media", "centre"),
        ]
    rows = Axis(span=(0.5, 3.5), ticks=tuple((level, lineup.letter(item)) for item, level in levels.items()))
    return Plot(tuple(layers), Axis("error de validación", (0, rounded(errors.max() * 1.1))), rows)


def fold_scores(seed: int) -> Content:
    # Drawn before the data, so that «none» is the key as often as each pair.
    tie = seeded(seed).random() < 0.75
    degrees, noise = ((1, 3, 5), 0.4) if tie else ((0, 1, 3), 0.35)
    for rng in attempts(seed):
        splits = list(validation.folds(noisy_wave(rng, 100, noise).train, _FOLDS))
        errors = np.array(
            [[np.mean((polynomial(train, degree, x) - y) ** 2) for train, (x, y) in splits] for degree in degrees]
        )
        means, deviations = errors.mean(axis=1), errors.std(axis=1)
        close = 0.1 < abs(means[1] - means[2]) / deviations[1:].min() < 0.5
        rest_clear = close if tie else errors[1].min() > errors[2].max()
        if rest_clear and errors[0].min() > errors[1:].max() and deviations[1:].min() > 0.04 * errors.max():
            break
    lineup = Lineup(rng, 3, "Modelo")
    apart = Misreading(
        "viste un empate donde hay una diferencia clara", "Uno de esos dos erra más que el otro en todos los folds."
    )
    hasty = Misreading(
        "comparaste las medias sin mirar el desvío", "Hay dos medias mucho más cerca entre sí que un desvío."
    )
    options = {
        f"{lineup.letter(one)} y {lineup.letter(other)}": None if tie and {one, other} == {1, 2} else apart
        for one, other in combinations(lineup.order, 2)
    }
    options["Ninguno: el orden es claro"] = hasty if tie else None
    findings = [
        f"error {fixed(mean, 3)} ± {fixed(deviation, 3)} (un polinomio de grado {degree})."
        for degree, mean, deviation in zip(degrees, means.tolist(), deviations.tolist(), strict=True)
    ]
    return content(
        f"Comparamos tres modelos con validación cruzada, usando los mismos {_FOLDS} folds para todos.",
        Figure((_folds_plot(lineup, errors),)),
        [choice_part("empate", "¿Qué modelos quedan empatados?", options)],
        lineup.findings(findings),
    )


def leaky_selection(seed: int) -> Content:
    n, attributes, kept = 50, 800, 15
    for rng in attempts(seed):
        sample = pure_noise(rng, n, attributes)
        honest, leaky = (validation.selection_accuracies(sample, kept, _FOLDS, leak=leak) for leak in (False, True))
        if abs(np.mean(honest) - 0.5) < 0.09 and np.mean(leaky) > 0.8:
            break
    folds, lineup = range(1, _FOLDS + 1), Lineup(rng, 2)
    axes = Axis("fold", ticks=tuple((fold, str(fold)) for fold in folds)), Axis("accuracy", (0, 1), format="percent")
    plots = [
        Plot((Rule("y", 0.5, "50 %"), Bars(pairs(folds, scores), width=0.55)), *axes) for scores in (honest, leaky)
    ]
    too_good = Misreading(
        "no reconociste la estimación con fuga", "Con clases sorteadas, una medición honesta no puede dar tanto."
    )
    findings = [
        f"selección dentro de cada fold; media {percent(float(np.mean(honest)))}.",
        f"selección antes de partir; media {percent(float(np.mean(leaky)))}.",
    ]
    return content(
        f"{n} filas, {attributes} atributos de ruido y clases sorteadas. Validación cruzada con los {kept} más "
        "ligados a la clase, elegidos antes de partir o dentro de cada fold.",
        Figure(lineup.panels(plots)),
        [lineup.ask("honesta", "¿En cuál se eligieron dentro de cada fold?", {1: too_good})],
        lineup.findings(findings),
    )
