"""Questions on error curves."""

import numpy as np
from msgspec.structs import replace

from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Axis, Figure, Label, Line, Plot, Rule
from parcial_cli.experiments.arrays import Array, Random
from parcial_cli.experiments.curves import Curves, both_inputs, error_curves
from parcial_cli.experiments.datasets import as_classes, noisy_wave, sparse_signal
from parcial_cli.experiments.networks import train_network
from parcial_cli.experiments.plots import pairs, rounded
from parcial_cli.experiments.regression import bagged_trees, boosted_stumps, tree_by_depth
from parcial_cli.experiments.validation import forward_selection
from parcial_cli.figure_questions.attempts import ROW, attempts, drawn_first
from parcial_cli.figure_questions.readings import Lineup, Misreading, content
from parcial_cli.notation.writing import decimal, fixed

_MARKS = 4
_LEAST_SPACING = 0.04  # between marks, as a share of the axis
_MOST_DOTTED = 15  # steps of a curve that shows each as a point


def _curves_plot(curves: Curves, steps: str, error: str = "error cuadrático", top: float | None = None) -> Plot:
    marked = len(curves.steps) <= _MOST_DOTTED
    train = Line(pairs(curves.steps, curves.train), 0, "entrenamiento", marked=marked)
    validation = Line(pairs(curves.steps, curves.validation), 1, "validación", marked=marked)
    return Plot((train, validation), Axis(steps, format="whole"), Axis(error, (0, top or curves.highest)))


def _excess(curves: Curves) -> Array:
    """How far above its minimum the validation error is at each step, as a share of the plot's height."""
    return np.asarray((curves.validation - curves.validation.min()) / curves.highest)


def _marks(rng: Random, curves: Curves, seed: int) -> list[int]:
    """Positions to offer: the best one first, then some where validation is visibly higher.

    The seed says how many go on its left, so that the best is as often the first mark as any other.
    """
    best, last, on_the_left = int(curves.validation.argmin()), len(curves.steps) - 1, drawn_first(seed, _MARKS)
    worse = rng.permutation(np.flatnonzero((_excess(curves) > 1.6 * ROW) & (curves.steps > 0)))
    marks = [best]
    for side, wanted in ((worse[worse < best], 1 + on_the_left), (worse[worse > best], _MARKS)):
        for at in side.tolist():
            if len(marks) < wanted and all(abs(at - mark) >= _LEAST_SPACING * last for mark in marks):
                marks.append(at)
        if len(marks) < wanted:
            break
    return marks


def _has_a_valley(curves: Curves, marks: list[int]) -> bool:
    return len(marks) == _MARKS and bool(_excess(curves)[0] > ROW and _excess(curves)[-1] > 1.8 * ROW)


def _where_to_stop(rng: Random, curves: Curves, marks: list[int], statement: str, prompt: str, plot: Plot) -> Content:
    """The options are lettered marks on the plot: as numbers, the best step could be guessed without looking."""
    lineup, steps = Lineup(rng, len(marks), "Marca"), curves.steps[marks].tolist()
    top = rounded(curves.highest * (1 + ROW))
    rules = (Rule("x", step) for step in steps)
    letters = (Label((step, top), lineup.letter(item)) for item, step in enumerate(steps))
    marked = replace(plot, layers=(*plot.layers, *rules, *letters), y=replace(plot.y, span=(0, top)))

    def misreading(step: int) -> Misreading:
        if step < steps[0]:
            return Misreading("te quedaste en el subajuste", "Ahí la validación todavía tiene mucho por bajar.")
        if step == curves.steps[-1]:
            return Misreading("elegiste por el error de entrenamiento", "Ahí solo es mínima la curva de entrenamiento.")
        return Misreading("te pasaste del mínimo de validación", "Ahí la validación ya volvió a subir.")

    named = dict(plot.x.ticks or ())
    findings = [
        f"con {named.get(step, step)}, error {fixed(train, 2)} en entrenamiento y {fixed(validation, 2)} en validación."
        for step, train, validation in zip(*(column[marks].tolist() for column in curves), strict=True)
    ]
    reading = lineup.ask("lectura", prompt, {item: misreading(step) for item, step in enumerate(steps) if item})
    return content(statement, Figure((marked,)), [reading], lineup.findings(findings))


def tree_depth(seed: int) -> Content:
    depths = range(1, 13)
    for rng in attempts(seed):
        # More turns need more levels, which moves the best depth about.
        data = noisy_wave(rng, 60, 0.6, turns=rng.uniform(1.5, 4))
        curves = error_curves(data, tree_by_depth(data.train, depths[-1], both_inputs(data)), depths)
        if _has_a_valley(curves, marks := _marks(rng, curves, seed)):
            break
    statement = "Ajustamos un árbol de regresión con cada valor de max_depth y medimos su error en dos conjuntos."
    plot = _curves_plot(curves, "profundidad máxima")
    return _where_to_stop(rng, curves, marks, statement, "¿Cuál de las profundidades marcadas elegís?", plot)


def boosting_stages(seed: int) -> Content:
    # On an even axis the descent is too short to hold any mark.
    stages = [2**power for power in range(10)]
    places = range(1, len(stages) + 1)
    for rng in attempts(seed):
        data, rate = noisy_wave(rng, 10, 0.62, validation=200), float(rng.choice([0.05, 0.1, 0.2, 0.3]))
        curves = error_curves(data, boosted_stumps(data.train, stages[-1], rate, both_inputs(data))[stages], places)
        if _has_a_valley(curves, marks := _marks(rng, curves, seed)):
            break
    statement = (
        f"Gradient boosting con stumps y η = {decimal(rate)}. Medimos el error en dos conjuntos cada vez que se "
        "duplica la cantidad de etapas."
    )
    across = Axis("etapas", ticks=tuple(zip(places, map(str, stages), strict=True)))
    plot = replace(_curves_plot(curves, "etapas"), x=across)
    return _where_to_stop(rng, curves, marks, statement, "¿En qué marca dejás de sumar etapas?", plot)


def network_epochs(seed: int) -> Content:
    for rng in attempts(seed):
        data = as_classes(sparse_signal(rng, 36, 8, 3, 0.55, validation=150))
        curves = train_network(data, units=8, rate=rng.uniform(0.25, 0.6), epochs=100, seed=int(rng.integers(1000)))
        if _has_a_valley(curves, marks := _marks(rng, curves, seed)):
            break
    statement = (
        "Entrenamos una red de una capa oculta, sin regularización, y guardamos sus pesos al final de cada época."
    )
    plot = _curves_plot(curves, "épocas", "entropía cruzada")
    return _where_to_stop(rng, curves, marks, statement, "¿De qué marca tomarías los pesos para predecir?", plot)


def subset_size(seed: int) -> Content:
    for rng in attempts(seed):
        curves = forward_selection(sparse_signal(rng, 32, 30, int(rng.integers(3, 7)), 0.55), most=14)
        if _has_a_valley(curves, marks := _marks(rng, curves, seed)):
            break
    statement = "Selección hacia adelante para una regresión lineal con 30 atributos candidatos: cada paso agrega uno."
    plot = _curves_plot(curves, "atributos en el modelo")
    return _where_to_stop(rng, curves, marks, statement, "¿En qué marca dejás de agregar atributos?", plot)


def forest_or_boosting(seed: int) -> Content:
    members = range(1, 81)
    for rng in attempts(seed):
        data = noisy_wave(rng, 12, 0.62, validation=200)
        at = both_inputs(data)
        boosting = error_curves(data, boosted_stumps(data.train, members[-1], 0.35, at)[1:], members)
        forest = error_curves(data, bagged_trees(rng, data.train, members[-1], at), members)
        settles = _excess(forest)[0] > 1.2 * ROW and _excess(forest)[15:].max() < 0.6 * ROW
        if settles and _excess(boosting)[0] > 0.8 * ROW and _excess(boosting)[-1] > 1.8 * ROW:
            break
    both = {"bosque": forest, "boosting": boosting}
    top = float(max(curves.validation.max() for curves in both.values()))
    lineup = Lineup(rng, 2)
    stalled = Misreading("confundiste bagging con boosting", "En ese panel las dos curvas se estancan enseguida.")
    findings = [
        f"{name}; en validación, mínimo {fixed(float(curves.validation.min()), 2)} y "
        f"{fixed(float(curves.validation[-1]), 2)} con {members[-1]} árboles."
        for name, curves in both.items()
    ]
    return content(
        "Un bosque aleatorio y un gradient boosting, entrenados con los mismos datos. Cada panel muestra el error de "
        "uno de ellos a medida que suma árboles.",
        Figure(lineup.panels([_curves_plot(curves, "árboles", "error", top) for curves in both.values()])),
        [lineup.ask("boosting", "¿Cuál es el gradient boosting?", {0: stalled})],
        lineup.findings(findings),
    )


def learning_rates(seed: int) -> Content:
    rates = {0.05: "baja muy despacio", 1.3: "baja y se asienta", 14: "sube y baja"}  # and what the loss does
    epochs, top = 20, 1.2
    small, right, large = range(3)
    for rng in attempts(seed):
        data, weights = as_classes(sparse_signal(rng, 100, 3, 2, 0.65, validation=1)), int(rng.integers(1000))
        losses = [train_network(data, 6, rate, epochs, weights).train for rate in rates]
        rises = int((np.diff(np.minimum(losses[large], top)) > 1.5 * ROW * top).sum())
        falls = (np.diff(losses[right]) <= 0).all() and losses[small][-1] - losses[right][-1] > 1.5 * ROW * top
        if falls and rises >= 3 and losses[large][epochs // 2 :].mean() > losses[right][-1] + ROW * top:
            break
    lineup = Lineup(rng, 3)
    axes = Axis("épocas", format="whole"), Axis("pérdida", (0, top))
    swapped = "invertiste el efecto de la tasa de aprendizaje"
    slow, jumpy = Misreading(swapped, "Esa casi no se mueve."), Misreading(swapped, "Esa cambia de golpe.")
    suitable = Misreading(
        "tomaste una tasa adecuada por una mala", "Esa baja rápido y se asienta: es la tasa adecuada."
    )
    return content(
        "Entrenamos la misma red, desde los mismos pesos, con tres tasas de aprendizaje η. Cada panel muestra la "
        "pérdida de entrenamiento con una de ellas.",
        Figure(lineup.panels([Plot((Line(pairs(range(epochs + 1), loss)),), *axes) for loss in losses])),
        [
            lineup.ask("mayor", "¿Cuál usó la η más grande?", {small: slow, right: suitable}),
            lineup.ask("menor", "¿Cuál usó la η más chica?", {large: jumpy, right: suitable}),
        ],
        lineup.findings([f"η = {decimal(rate)}; la pérdida {course}." for rate, course in rates.items()]),
    )
