"""Questions on what a fitted model looks like."""

import numpy as np

from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Axis, Figure, Line, Plot, Points
from parcial_cli.exercise.parts import ChoicePart
from parcial_cli.experiments import classifiers
from parcial_cli.experiments.arrays import Random, pairs, regions
from parcial_cli.experiments.classifiers import FittedSvm
from parcial_cli.experiments.curves import both_inputs, squared_errors
from parcial_cli.experiments.datasets import PLANE_X, PLANE_Y, Split, curved_classes, noisy_wave
from parcial_cli.experiments.regression import polynomial
from parcial_cli.figure_questions.framework import Lineup, attempts, choice, content, option
from parcial_cli.notation.writing import decimal, fixed, percent

_LOW, _MIDDLE, _HIGH = range(3)
_TREES = 15
_SVM_POINTS = 48
_SLOW_ATTEMPTS = 60
_SCREEN = (23, 12)  # columns and rows of one of three panels


def polynomial_degrees(seed: int) -> Content:
    degrees, grid = (1, 3, 11), np.linspace(0.02, 0.98, 97)
    for rng in attempts(seed):
        data = noisy_wave(rng, 12, 0.35)
        predictions = np.array([polynomial(data.train, degree, both_inputs(data)) for degree in degrees])
        errors = squared_errors(data, predictions, degrees)
        fits = [polynomial(data.train, degree, grid) for degree in degrees]
        wiggles = np.abs(fits[_HIGH] - fits[_MIDDLE]) > 0.5
        if errors.validation[[_LOW, _HIGH]].min() > 1.6 * errors.validation[_MIDDLE] and wiggles.mean() > 0.25:
            break
    lineup = Lineup(rng, 3)
    points = Points(pairs(*data.train), 1, "datos de entrenamiento")
    plots = [Plot((Line(pairs(grid, fit), 0, "modelo"), points), Axis(span=(0, 1)), Axis(span=(-2, 2))) for fit in fits]
    swapped = "confundiste sesgo con varianza"
    balanced = ("tomaste un buen ajuste por uno malo", "Esa curva sigue la tendencia sin perseguir cada punto.")
    return content(
        "Ajustamos tres polinomios de distinto grado a los mismos 12 puntos con ruido.",
        Figure(lineup.panels(plots)),
        [
            lineup.ask(
                "varianza",
                "¿Qué modelo tiene más varianza?",
                {_LOW: (swapped, "Una recta casi no cambia si cambian los datos."), _MIDDLE: balanced},
            )
        ],
        lineup.findings(
            [
                f"grado {degree}; error {fixed(train, 2)} en entrenamiento y {fixed(validation, 2)} en validación."
                for degree, train, validation in zip(*(column.tolist() for column in errors), strict=True)
            ]
        ),
    )


def _columns_with_an_edge(model: classifiers.Fitted) -> int:
    """How many different places the boundary crosses a row at, on screen."""
    rows = regions(model.predict, PLANE_X, PLANE_Y, size=_SCREEN).rows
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
    models = (boxes, voted, line)
    lineup = Lineup(rng, 3)
    slanted = "Esa frontera es una sola recta inclinada; los escalones parejos son de la pantalla."
    ragged = "Esa frontera tiene muchos escalones chicos y desparejos."
    not_linear = "no reconociste la frontera lineal"
    names = ("árbol de 4 hojas", f"bosque de {_TREES} árboles", "regresión logística")
    return content(
        "Un árbol chico, un bosque aleatorio y una regresión logística, entrenados con los mismos datos. Cada panel "
        "muestra qué clase predice uno de ellos.",
        Figure(lineup.panels([classifiers.boundary_plot(model) for model in models])),
        [
            lineup.ask(
                "arbol",
                "¿Cuál es el árbol?",
                {forest: ("confundiste el árbol con el bosque", ragged), linear: (not_linear, slanted)},
            ),
            lineup.ask(
                "bosque",
                "¿Cuál es el bosque?",
                {
                    tree: ("confundiste el árbol con el bosque", "Ahí hay muy pocos tramos para ser un promedio."),
                    linear: (not_linear, slanted),
                },
            ),
        ],
        lineup.findings(
            [
                f"{name}; acierta {percent(model.validation_accuracy)} en validación."
                for name, model in zip(names, models, strict=True)
            ]
        ),
    )


def _underfit_fit_overfit(svms: list[FittedSvm]) -> bool:
    low, middle, high = (svm.model for svm in svms)
    return (
        middle.validation_accuracy >= max(low.validation_accuracy, high.validation_accuracy) + 0.05
        and low.train_accuracy + 0.04 <= middle.train_accuracy <= high.train_accuracy - 0.04
        and high.train_accuracy >= 0.97
    )


def _what_to_do(lineup: Lineup, knob: str, panel: int) -> ChoicePart:
    """Asked of any of the three panels, so the best printed score does not answer it."""
    moves = ("Subirlo: es rígido", "Dejarlo: generaliza", "Bajarlo: memoriza")
    diagnosis = (
        ("no reconociste el subajuste", "Ese acierta poco hasta en entrenamiento: le falta flexibilidad."),
        ("tomaste un buen ajuste por uno malo", "Para los dos lados se acierta menos en validación."),
        ("no reconociste el sobreajuste", "Ese acierta casi todo en entrenamiento y bastante menos en validación."),
    )[panel]
    options = [option(moves[item], None if item == panel else diagnosis) for item in range(3)]
    return choice("eleccion", f"¿Qué harías con {knob} en el panel {lineup.letter(panel)}?", options)


def _svm_question(
    rng: Random, data: Split, by_value: dict[float, FittedSvm], knobs: tuple[str, str], clues: tuple[str, str]
) -> Content:
    """`knobs` are the one that changes and the one held; `clues` answer those who pick its low and middle values."""
    (knob, held), svms, lineup = knobs, list(by_value.values()), Lineup(rng, 3)
    diagnoses = {
        _LOW: (f"invertiste el efecto de {knob}", clues[_LOW]),
        _MIDDLE: (f"no reconociste el {knob} más grande", clues[_MIDDLE]),
    }
    findings = [
        f"{knob} = {decimal(value)}; {percent(model.train_accuracy)} en entrenamiento, "
        f"{percent(model.validation_accuracy)} en validación, {support.sum()} soportes."
        for value, (model, support) in by_value.items()
    ]
    return content(
        f"Tres SVM con kernel RBF, los mismos datos y el mismo {held}; solo cambia {knob}. Debajo de cada una, su "
        "accuracy en entrenamiento y en validación.",
        Figure(lineup.panels([classifiers.svm_plot(data, svm) for svm in svms])),
        [
            lineup.ask("mayor", f"¿Cuál tiene el {knob} más grande?", diagnoses),
            _what_to_do(lineup, knob, int(rng.integers(3))),
        ],
        lineup.findings(findings),
    )


def svm_gamma(seed: int) -> Content:
    gammas = (0.01, 0.3, 10)
    for rng in attempts(seed, _SLOW_ATTEMPTS):
        data = curved_classes(rng, _SVM_POINTS, 0.08, share=0.36, validation=200)
        svms = [classifiers.rbf_svm(data, gamma, c=5) for gamma in gammas]
        low, middle, high = (svm.support.mean() for svm in svms)
        both_ends_have_many = low >= max(0.65, middle + 0.1) and high > 0.9
        if (
            _underfit_fit_overfit(svms)
            and both_ends_have_many
            and 0.1 < svms[_LOW].model.predict(data.train.x).mean() < 0.9
        ):
            break
    clues = ("Una frontera tan simple sale de campanas muy anchas.", "Hay otro panel con una frontera más fragmentada.")
    return _svm_question(rng, data, dict(zip(gammas, svms, strict=True)), ("γ", "C"), clues)


def svm_cost(seed: int) -> Content:
    costs = (0.15, 2, 10000)
    for rng in attempts(seed, _SLOW_ATTEMPTS):
        data = curved_classes(rng, _SVM_POINTS, 0.1, share=0.44, validation=200)
        svms = [classifiers.rbf_svm(data, gamma=0.4, c=cost) for cost in costs]
        low, middle, high = (svm.support.sum() for svm in svms)
        if (
            _underfit_fit_overfit(svms)
            and low - 5 >= middle >= high + 3
            and svms[_LOW].model.predict(data.train.x).sum() > 2
        ):
            break
    clues = ("Ese tiene muchos soportes, pero no memoriza.", "Hay otro panel que acierta más en entrenamiento.")
    return _svm_question(rng, data, dict(zip(costs, svms, strict=True)), ("C", "γ"), clues)
