"""Questions on what a fitted model looks like."""

import numpy as np

from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Axis, Figure, Line, Plot, Points
from parcial_cli.exercise.parts import ChoicePart
from parcial_cli.experiments import classifiers
from parcial_cli.experiments.arrays import Random
from parcial_cli.experiments.classifiers import FittedClassifier, FittedSvm
from parcial_cli.experiments.datasets import Split, curved_classes, noisy_wave
from parcial_cli.experiments.plots import PLANE_AXIS, decision_regions, pairs, svm_plot
from parcial_cli.experiments.regression import polynomial, polynomial_errors
from parcial_cli.figure_questions.attempts import attempts
from parcial_cli.figure_questions.readings import Lineup, Misreading, choice_part, content
from parcial_cli.notation.writing import decimal, fixed, percent

_LOW, _MIDDLE, _HIGH = range(3)
_TREES = 15
_SVM_POINTS = 48
_SLOW_ATTEMPTS = 60
_GOOD_FIT_MISSED = "tomaste un buen ajuste por uno malo"


def polynomial_degrees(seed: int) -> Content:
    degrees, grid = (1, 3, 11), np.linspace(0.02, 0.98, 97)
    for rng in attempts(seed):
        data = noisy_wave(rng, 12, 0.35)
        errors = polynomial_errors(data, degrees)
        fits = [polynomial(data.train, degree, grid) for degree in degrees]
        wiggles = np.abs(fits[_HIGH] - fits[_MIDDLE]) > 0.5
        if errors.validation[[_LOW, _HIGH]].min() > 1.6 * errors.validation[_MIDDLE] and wiggles.mean() > 0.25:
            break
    lineup = Lineup(rng, 3)
    points = Points(pairs(*data.train), 1, "datos de entrenamiento")
    plots = [Plot((Line(pairs(grid, fit), 0, "modelo"), points), Axis(span=(0, 1)), Axis(span=(-2, 2))) for fit in fits]
    wrong = {
        _LOW: Misreading("confundiste sesgo con varianza", "Una recta casi no cambia si cambian los datos."),
        _MIDDLE: Misreading(_GOOD_FIT_MISSED, "Esa curva sigue la tendencia sin perseguir cada punto."),
    }
    findings = [
        f"grado {degree}; error {fixed(train, 2)} en entrenamiento y {fixed(validation, 2)} en validación."
        for degree, train, validation in zip(degrees, errors.train.tolist(), errors.validation.tolist(), strict=True)
    ]
    return content(
        "Ajustamos tres polinomios de distinto grado a los mismos 12 puntos con ruido.",
        Figure(lineup.panels(plots)),
        [lineup.ask("varianza", "¿Qué modelo tiene más varianza?", wrong)],
        lineup.findings(findings),
    )


def _columns_with_an_edge(model: FittedClassifier) -> int:
    """How many different places the boundary crosses a row at, in one of three panels on screen."""
    rows = decision_regions(model, columns=23, rows=12).rows
    return len({column for row in rows for column in range(1, len(row)) if row[column] != row[column - 1]})


def three_families(seed: int) -> Content:
    tree, forest, linear = range(3)
    for rng in attempts(seed, _SLOW_ATTEMPTS):
        # Along a diagonal, a few boxes cannot pass for the curve.
        data = curved_classes(rng, 400, 0.1, share=0.5, diagonal=True)
        line, boxes = classifiers.logistic_regression(data), classifiers.decision_tree(data, leaves=4)
        # The forest is slow, so it is fitted only for data on which the other two are clear.
        if _columns_with_an_edge(boxes) <= 3 and _columns_with_an_edge(line) >= 8:
            voted = classifiers.random_forest(data, _TREES)
            if _columns_with_an_edge(voted) >= 11:
                break
    else:
        voted = classifiers.random_forest(data, _TREES)
    models = {"árbol de 4 hojas": boxes, f"bosque de {_TREES} árboles": voted, "regresión logística": line}
    lineup = Lineup(rng, 3)
    swapped = "confundiste el árbol con el bosque"
    ragged = Misreading(swapped, "Esa frontera tiene muchos escalones chicos y desparejos.")
    boxy = Misreading(swapped, "Ahí hay muy pocos tramos para ser un promedio.")
    slanted = Misreading(
        "no reconociste la frontera lineal",
        "Esa frontera es una sola recta inclinada; los escalones parejos son de la pantalla.",
    )
    findings = [
        f"{name}; acierta {percent(model.validation_accuracy)} en validación." for name, model in models.items()
    ]
    return content(
        "Un árbol chico, un bosque aleatorio y una regresión logística, entrenados con los mismos datos. Cada panel "
        "muestra qué clase predice uno de ellos.",
        Figure(lineup.panels([Plot((decision_regions(model),), PLANE_AXIS, PLANE_AXIS) for model in models.values()])),
        [
            lineup.ask("arbol", "¿Cuál es el árbol?", {forest: ragged, linear: slanted}),
            lineup.ask("bosque", "¿Cuál es el bosque?", {tree: boxy, linear: slanted}),
        ],
        lineup.findings(findings),
    )


def _underfit_fit_overfit(low: FittedSvm, middle: FittedSvm, high: FittedSvm) -> bool:
    return (
        middle.validation_accuracy >= max(low.validation_accuracy, high.validation_accuracy) + 0.05
        and low.train_accuracy + 0.04 <= middle.train_accuracy <= high.train_accuracy - 0.04
        and high.train_accuracy >= 0.97
    )


def _what_to_do(lineup: Lineup, knob: str, panel: int) -> ChoicePart:
    """Asked of any of the three panels, so the best printed score does not answer it."""
    moves = ("Subirlo: es rígido", "Dejarlo: generaliza", "Bajarlo: memoriza")
    missed = (
        Misreading("no reconociste el subajuste", "Ese acierta poco hasta en entrenamiento: le falta flexibilidad."),
        Misreading(_GOOD_FIT_MISSED, "Para los dos lados se acierta menos en validación."),
        Misreading(
            "no reconociste el sobreajuste", "Ese acierta casi todo en entrenamiento y bastante menos en validación."
        ),
    )
    options = {move: None if item == panel else missed[panel] for item, move in enumerate(moves)}
    return choice_part("eleccion", f"¿Qué harías con {knob} en el panel {lineup.letter(panel)}?", options)


def _svm_question(
    rng: Random, data: Split, svms: dict[float, FittedSvm], knob: str, held: str, clues: tuple[str, str]
) -> Content:
    """`svms` go by the value of `knob`. The `clues` answer those who take its low or middle one for the highest."""
    lineup = Lineup(rng, 3)
    wrong = {
        _LOW: Misreading(f"invertiste el efecto de {knob}", clues[_LOW]),
        _MIDDLE: Misreading(f"no reconociste el {knob} más grande", clues[_MIDDLE]),
    }
    findings = [
        f"{knob} = {decimal(value)}; {percent(svm.train_accuracy)} en entrenamiento, "
        f"{percent(svm.validation_accuracy)} en validación, {svm.support.sum()} soportes."
        for value, svm in svms.items()
    ]
    return content(
        f"Tres SVM con kernel RBF, los mismos datos y el mismo {held}; solo cambia {knob}. Debajo de cada una, su "
        "accuracy en entrenamiento y en validación.",
        Figure(lineup.panels([svm_plot(data.train, svm) for svm in svms.values()])),
        [
            lineup.ask("mayor", f"¿Cuál tiene el {knob} más grande?", wrong),
            _what_to_do(lineup, knob, int(rng.integers(3))),
        ],
        lineup.findings(findings),
    )


def svm_gamma(seed: int) -> Content:
    for rng in attempts(seed, _SLOW_ATTEMPTS):
        data = curved_classes(rng, _SVM_POINTS, 0.08, share=0.36, validation=200)
        svms = {gamma: classifiers.rbf_svm(data, gamma, c=5) for gamma in (0.01, 0.3, 10)}
        low, middle, high = svms.values()
        both_ends_have_many = low.support.mean() >= max(0.65, middle.support.mean() + 0.1) and high.support.mean() > 0.9
        low_has_a_boundary = 0.1 < low.predict(data.train.x).mean() < 0.9
        if _underfit_fit_overfit(low, middle, high) and both_ends_have_many and low_has_a_boundary:
            break
    clues = ("Una frontera tan simple sale de campanas muy anchas.", "Hay otro panel con una frontera más fragmentada.")
    return _svm_question(rng, data, svms, knob="γ", held="C", clues=clues)


def svm_cost(seed: int) -> Content:
    for rng in attempts(seed, _SLOW_ATTEMPTS):
        data = curved_classes(rng, _SVM_POINTS, 0.1, share=0.44, validation=200)
        svms = {cost: classifiers.rbf_svm(data, gamma=0.4, c=cost) for cost in (0.15, 2, 10000)}
        low, middle, high = svms.values()
        fewer_each_time = low.support.sum() - 5 >= middle.support.sum() >= high.support.sum() + 3
        low_has_a_boundary = low.predict(data.train.x).sum() > 2
        if _underfit_fit_overfit(low, middle, high) and fewer_each_time and low_has_a_boundary:
            break
    clues = ("Ese tiene muchos soportes, pero no memoriza.", "Hay otro panel que acierta más en entrenamiento.")
    return _svm_question(rng, data, svms, knob="C", held="γ", clues=clues)
