"""An RBF support vector machine, trained as the knobs move."""

from functools import cache

import numpy as np

from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop
from parcial_cli.exercise.figure import Axis, Figure, Line, Plot, Rule
from parcial_cli.experiments.classifiers import FittedSvm, rbf_svm
from parcial_cli.experiments.datasets import curved_classes
from parcial_cli.experiments.plots import pairs, svm_plot
from parcial_cli.notation.writing import percent

_GAMMAS = (0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100)
_POINTS = 64
_DATA = curved_classes(np.random.default_rng(1), _POINTS, 0.08, validation=200)
_WIDE_GAP, _POOR_FIT = 0.12, 0.82


@cache
def _trained(gamma: float, cost: float) -> FittedSvm:
    return rbf_svm(_DATA, gamma, cost)


def _notice(svm: FittedSvm, gamma: float) -> str:
    train, validation = svm.train_accuracy, svm.validation_accuracy
    support = f"{svm.support.sum()} de {_POINTS} son vectores de soporte"
    if train - validation >= _WIDE_GAP:
        cause = "Cada punto influye solo en su entorno" if gamma >= 3 else "Con C alto, la frontera persigue al ruido"
        return (
            f"Sobreajuste: acierta {percent(train)} en entrenamiento y {percent(validation)} en validación. "
            f"{cause}; {support}."
        )
    if train < _POOR_FIT:
        cause = "campanas tan anchas casi no doblan la frontera" if gamma < 0.3 else "con C tan bajo, errar sale barato"
        return (
            f"Subajuste: acierta solo {percent(train)} en entrenamiento; {cause}. Ojo: {support}, y eso solo no "
            "prueba memorización."
        )
    return (
        f"Ajuste razonable: {percent(train)} en entrenamiento y {percent(validation)} en validación, sin una brecha "
        f"grande. {support}: la frontera depende solo de ellos."
    )


def _scene(gamma: float, cost: float) -> Scene:
    models = [_trained(each, cost) for each in _GAMMAS]
    scores = Plot(
        (
            Line(pairs(_GAMMAS, (model.train_accuracy for model in models)), 2, "entr.", letter="E"),
            Line(pairs(_GAMMAS, (model.validation_accuracy for model in models)), 3, "val.", letter="V"),
            Rule("x", gamma),
        ),
        Axis("γ", (_GAMMAS[0], _GAMMAS[-1]), log=True),
        Axis("accuracy", (0.5, 1), format="percent"),
    )
    svm = _trained(gamma, cost)
    return Scene(Figure((svm_plot(_DATA.train, svm), scores)), _notice(svm, gamma))


DEMO = Demo(
    title="SVM con kernel RBF",
    topic="svm",
    knobs=(Knob("gamma", "γ", _GAMMAS, 0.3), Knob("c", "C", (0.1, 0.3, 1, 3, 10, 30, 100, 1000), 3)),
    draw=_scene,
    tour=(
        Stop("Con γ chico cada punto influye hasta muy lejos: la frontera sale casi recta.", {"gamma": 0.01}),
        Stop("Con γ intermedio sigue la forma de las clases. Los puntos llenos son los soportes.", {"gamma": 0.3}),
        Stop("Con γ grande arma islas: perfecta en entrenamiento, mala en validación.", {"gamma": 100}),
        Stop("C es la multa por violar el margen: al subirla, la frontera se retuerce.", {"gamma": 1, "c": 1000}),
    ),
    challenges=(
        Challenge(
            move=("gamma", 100),
            question="Si γ sube de 0,3 a 100, ¿qué forma toma la frontera?",
            options=("Casi una recta", "La misma", "Islas alrededor de los puntos"),
            key="c",
            why="Con γ grande cada punto influye solo en su entorno y se arma su propia isla. Acierta 100 % en "
            "entrenamiento y 68 % en validación, y los 64 puntos son soportes: sobreajuste.",
        ),
        Challenge(
            setting={"c": 1},
            move=("c", 100),
            question="C es la multa por violar el margen. Si sube de 1 a 100, ¿qué pasa con la cantidad de vectores de "
            "soporte?",
            options=TREND,
            key="b",
            why="Baja de 34 a 22. Como violar el margen sale más caro, el margen se angosta y quedan menos puntos "
            "sobre él o adentro, que son los vectores de soporte.",
        ),
        Challenge(
            move=("gamma", 0.01),
            question="Si γ baja de 0,3 a 0,01, la frontera se vuelve casi recta. ¿Qué pasa con la cantidad de vectores "
            "de soporte?",
            options=TREND,
            key="a",
            why="Sube de 27 a 44: una frontera tan rígida deja muchos puntos dentro del margen o del lado equivocado. "
            "Tener muchos soportes no prueba sobreajuste: acá hay subajuste.",
        ),
    ),
)
