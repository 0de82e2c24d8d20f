"""The parameters of dense layers."""

from fractions import Fraction
from itertools import pairwise

from parcial_cli.calculations.framework.steps import added
from parcial_cli.calculations.networks.dense import dense_parameters
from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop
from parcial_cli.exercise.figure import Axis, Bars, Figure, Label, Plot
from parcial_cli.notation.writing import percent

_WIDTHS = (0, 2, 3, 4, 5, 8, 10, 16, 20, 32, 50, 64, 100, 128, 256, 300, 512)


def _scene(inputs: int, first: int, second: int, outputs: int) -> Scene:
    layers = list(pairwise(size for size in (inputs, first, second, outputs) if size))
    counts = [dense_parameters(*layer) for layer in layers]
    total, biases, largest = sum(counts), sum(units for _, units in layers), counts.index(max(counts))
    ticks = tuple((place, f"{before}→{units}") for place, (before, units) in enumerate(layers, 1))
    bars = tuple(enumerate(counts, 1))
    labels = (
        Label((place, count + 0.15 * max(counts)), f"({before}+1)·{units}")
        for (place, count), (before, units) in zip(bars, layers, strict=True)
    )
    plot = Plot(
        (Bars(bars, 0, "(entradas + 1 bias)·unidades", 0.5), *labels),
        Axis("capa: entradas→unidades", (0.5, len(layers) + 0.5), ticks=ticks),
        Axis("parámetros", (0, 1.25 * max(counts)), format="whole"),
    )
    if len(layers) > 1:
        caption = f"Total: {added(counts)} = {total}"
        remark = f"La capa {ticks[largest][1]} se lleva el {percent(Fraction(max(counts), total), 1)}."
    else:
        caption = f"Total: {total}"
        remark = "Sin capas ocultas queda un modelo lineal."
    notice = (
        f"Pesos: {total - biases}, uno por conexión. Biases: {biases}, uno por unidad; las entradas no tienen. {remark}"
    )
    return Scene(Figure((plot,), caption), notice)


DEMO = Demo(
    title="Parámetros de una red densa",
    topic="redes",
    knobs=(
        Knob("entradas", "entradas", (1, 2, 3, 4, 5, 8, 10, 20, 30, 50, 64, 100, 256, 784), 20),
        Knob("oculta1", "oculta 1", _WIDTHS, 16),
        Knob("oculta2", "oculta 2", _WIDTHS, 8),
        Knob("salidas", "salidas", (1, 2, 3, 4, 5, 10, 100), 3),
    ),
    draw=_scene,
    tour=(
        Stop("Cada unidad tiene un peso por cada valor que recibe, más su bias.", {"entradas": 20}),
        Stop("Ensanchar una capa oculta encarece esa capa y también la siguiente.", {"oculta1": 100}),
        Stop("Con una imagen de 28×28 como entrada, la primera capa se lleva casi todo.", {"entradas": 784}),
        Stop("Sin capas ocultas queda un modelo lineal.", {"oculta2": 0, "oculta1": 0}),
    ),
    challenges=(
        Challenge(
            move=("salidas", 4),
            question="La última capa oculta tiene 8 unidades. Si agregás una salida, ¿cuántos parámetros se suman?",
            options=("1", "8", "9"),
            key="c",
            why="El total pasa de 499 a 508. La unidad nueva lleva un peso por cada una de las 8 que recibe, más su "
            "bias.",
        ),
        Challenge(
            move=("entradas", 30),
            question="La primera capa oculta tiene 16 unidades. Si las entradas pasan de 20 a 30, ¿cuántos parámetros "
            "se suman?",
            options=("10", "160", "170"),
            key="b",
            why="El total pasa de 499 a 659. Cada entrada nueva se conecta con las 16 unidades, y no trae bias: los "
            "biases son de las unidades.",
        ),
    ),
)
