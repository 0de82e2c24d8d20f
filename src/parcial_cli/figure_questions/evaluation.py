"""Questions on judging and comparing models."""

from itertools import combinations

import numpy as np

from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Axis, Bars, Cell, Figure, Grid, Line, Plot, Points, Rule
from parcial_cli.exercise.parts import NumberPart
from parcial_cli.experiments import validation
from parcial_cli.experiments.arrays import pairs
from parcial_cli.experiments.datasets import noisy_wave, scored_cases
from parcial_cli.experiments.regression import polynomial
from parcial_cli.figure_questions.framework import Diagnosis, Lineup, attempts, choice, content, mistakes, option
from parcial_cli.notation.writing import decimal, fixed, percent

_FOLDS = 5


def _rate_part(name: str, prompt: str, key: float, diagnoses: list[tuple[float, Diagnosis]]) -> NumberPart:
    return NumberPart(name=name, prompt=prompt, answer=fixed(key, 3), key=key, mistakes=mistakes(key, diagnoses))


def confusion_matrix(seed: int) -> Content:
    for rng in attempts(seed):
        n = int(rng.choice([200, 250, 300, 400]))
        hits, alarms, missed, quiet = validation.confusion(scored_cases(rng, n, round(0.12 * n), 1.6), 0.45)
        recall, precision, accuracy = hits / (hits + missed), hits / max(hits + alarms, 1), (hits + quiet) / n
        if hits >= 5 and 0.88 < accuracy < 0.92 and recall < 0.45 and recall + 0.1 < precision < 0.8:
            break
    counts, names = [[hits, missed], [alarms, quiet]], ["real", "predicho"]
    # Libraries and books differ in which way round the table goes, so the student must read the headings.
    if rng.random() < 0.5:
        counts, names = [[hits, alarms], [missed, quiet]], names[::-1]
    order = rng.permutation(2).tolist()
    grid = Grid(
        tuple(tuple(Cell(str(counts[row][column]), int(row != column)) for column in order) for row in order),
        row_names=tuple(f"{names[0]}: {('sí', 'no')[row]}" for row in order),
        column_names=tuple(f"{names[1]}: {('sí', 'no')[column]}" for column in order),
    )
    swapped = "confundiste precisión con recall"
    overall: tuple[float, Diagnosis] = (
        accuracy,
        ("calculaste la accuracy", "Eso cuenta los aciertos de las dos clases."),
    )
    recall_slips = [
        (precision, (swapped, "Dividiste por los predichos «sí»; el recall divide por los «sí» reales.")),
        overall,
        (1 - recall, ("contaste los que se escapan", "Esa es la parte de los «sí» reales que el modelo no encontró.")),
        (hits / n, ("dividiste por el total", "El denominador son solo los «sí» reales.")),
    ]
    precision_slips = [
        (recall, (swapped, "Dividiste por los «sí» reales; la precisión divide por los predichos «sí».")),
        overall,
        (hits / n, ("dividiste por el total", "El denominador son solo los predichos «sí».")),
    ]
    return content(
        f"Un modelo predice si un cliente se va a atrasar («sí» es la clase positiva). Esta es su matriz de "
        f"confusión sobre {n} clientes de validación.",
        Figure((grid,)),
        [
            _rate_part("recall", "¿Cuánto vale el recall? (tres decimales)", recall, recall_slips),
            _rate_part("precision", "¿Y la precisión de la clase «sí»? (tres decimales)", precision, precision_slips),
        ],
        [
            f"VP = {hits}, FP = {alarms}, FN = {missed}, VN = {quiet}.",
            f"Recall = {hits}/{hits + missed} = {fixed(recall, 3)}. "
            f"Precisión = {hits}/{hits + alarms} = {fixed(precision, 3)}.",
            f"Accuracy = {hits + quiet}/{n} = {decimal(accuracy, 3)}; decir siempre «no» da "
            f"{decimal((alarms + quiet) / n, 3)}.",
        ],
    )


def fold_scores(seed: int) -> Content:
    # Drawn before the data, so that «none» is the key as often as each pair.
    tie = next(attempts(seed)).random() < 0.75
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
    levels = {item: 3 - place for place, item in enumerate(lineup.order)}
    layers: list[Line | Points] = []
    for item, level in levels.items():
        band = (means[item] - deviations[item], means[item] + deviations[item])
        layers += [
            Line(pairs(band, (level, level)), 1, "± un desvío"),
            Points(pairs(errors[item], [level] * _FOLDS), 0, "un fold", "faint"),
            Points(pairs([means[item]], [level]), 1, "media", "centre"),
        ]
    rows = Axis(span=(0.5, 3.5), ticks=tuple((level, lineup.letter(item)) for item, level in levels.items()))
    across = Axis("error de validación", (0, round(float(errors.max()) * 1.1, 4)))
    apart = (
        "viste un empate donde hay una diferencia clara",
        "Uno de esos dos erra más que el otro en todos los folds.",
    )
    options = [
        option(f"{lineup.letter(one)} y {lineup.letter(other)}", None if tie and {one, other} == {1, 2} else apart)
        for one, other in combinations(lineup.order, 2)
    ]
    hasty = ("comparaste las medias sin mirar el desvío", "Hay dos medias mucho más cerca entre sí que un desvío.")
    return content(
        f"Comparamos tres modelos con validación cruzada, usando los mismos {_FOLDS} folds para todos.",
        Figure((Plot(tuple(layers), across, rows),)),
        [
            choice(
                "empate",
                "¿Qué modelos quedan empatados?",
                [*options, option("Ninguno: el orden es claro", hasty if tie else None)],
            )
        ],
        lineup.findings(
            [
                f"error {fixed(mean, 3)} ± {fixed(deviation, 3)} (un polinomio de grado {degree})."
                for degree, mean, deviation in zip(degrees, means.tolist(), deviations.tolist(), strict=True)
            ]
        ),
    )


def leaky_selection(seed: int) -> Content:
    n, attributes, kept = 50, 800, 15
    for rng in attempts(seed):
        sample = validation.pure_noise(rng, n, attributes)
        honest, leaky = both = [
            validation.selection_accuracies(sample, kept, _FOLDS, leak=leak) for leak in (False, True)
        ]
        if abs(np.mean(honest) - 0.5) < 0.09 and np.mean(leaky) > 0.8:
            break
    folds, lineup = range(1, _FOLDS + 1), Lineup(rng, 2)
    axes = Axis("fold", ticks=tuple((fold, str(fold)) for fold in folds)), Axis("accuracy", (0, 1), format="percent")
    plots = [Plot((Rule("y", 0.5, "50 %"), Bars(pairs(folds, scores), width=0.55)), *axes) for scores in both]
    diagnosis = (
        "no reconociste la estimación con fuga",
        "Con clases sorteadas, una medición honesta no puede dar tanto.",
    )
    return content(
        f"{n} filas, {attributes} atributos de ruido y clases sorteadas. Validación cruzada con los {kept} más "
        "ligados a la clase, elegidos antes de partir o dentro de cada fold.",
        Figure(lineup.panels(plots)),
        [lineup.ask("honesta", "¿En cuál se eligieron dentro de cada fold?", {1: diagnosis})],
        lineup.findings(
            [
                f"selección dentro de cada fold; media {percent(float(np.mean(honest)))}.",
                f"selección antes de partir; media {percent(float(np.mean(leaky)))}.",
            ]
        ),
    )
