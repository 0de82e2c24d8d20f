"""A bootstrap sample, and what it leaves out."""

import numpy as np

from parcial_cli.calculations.ensembles.averaging import out_of_bag
from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop, whole_numbers
from parcial_cli.exercise.figure import Axis, Cell, Figure, Grid, Line, Plot, Points
from parcial_cli.notation.writing import in_rows, percent

_SIZES = (5, 10, 20, 30, 40, 50, 60)
_PER_ROW = 10


def _scene(sample: int, size: int) -> Scene:
    drawn = np.bincount(np.random.default_rng((size, sample)).integers(size, size=size), minlength=size).tolist()
    cells = [Cell(str(times), 0 if times else None, marked=not times) for times in drawn]
    grid = Grid(
        tuple(map(tuple, in_rows(cells, _PER_ROW))), title="Veces que salió cada una", note="[0]: quedó afuera (OOB)"
    )
    outside, expected = drawn.count(0), out_of_bag(size)
    curve = tuple((n, float(out_of_bag(n))) for n in range(2, _SIZES[-1] + 1))
    plot = Plot(
        (Line(curve, 0, "esperado: (1 − 1/n)ⁿ"), Points(((size, outside / size),), 1, "esta muestra", "strong")),
        Axis("n", (0, _SIZES[-1]), format="whole"),
        Axis("afuera", (0, 0.8), format="percent"),
    )
    notice = (
        f"En {size} extracciones con reposición {'quedó' if outside == 1 else 'quedaron'} afuera {outside} "
        f"({percent(outside / size)}); en promedio es el {percent(expected, 1)}, que tiende a 36,8 %. "
        "Las que un árbol no vio sirven para validarlo."
    )
    return Scene(Figure((grid, plot)), notice)


DEMO = Demo(
    title="Muestra bootstrap y out-of-bag",
    topic="bagging",
    knobs=(Knob("muestra", "muestra", whole_numbers(1, 20), 1), Knob("n", "tamaño n", _SIZES, 30)),
    draw=_scene,
    tour=(
        Stop("Se sortea n veces con reposición: unas observaciones se repiten y otras no salen.", {"muestra": 1}),
        Stop("Cada árbol recibe otra muestra, y deja afuera otras observaciones.", {"muestra": 6}),
        Stop("Agrandar n no lo evita: en promedio sigue quedando afuera cerca del 37 %.", {"n": 60}),
        Stop("Cada observación se valida con los árboles que no la vieron: es el error OOB.", {"muestra": 12}),
    ),
    challenges=(
        Challenge(
            setting={"n": 10},
            move=("n", 60),
            question="Se sortean n de n observaciones, con reposición. Con n = 60, ¿qué parte queda afuera, en "
            "promedio?",
            options=("Cerca del 5 %", "Cerca del 37 %", "Cerca del 63 %"),
            key="b",
            why="Queda afuera el 36,5 %. Hay más sorteos, pero en cada uno es más difícil salir: (1 − 1/n)ⁿ tiende a "
            "1/e, el 36,8 %.",
        ),
        Challenge(
            move=("muestra", 2),
            question="En esta muestra quedaron afuera 9 de 30. En la del árbol siguiente, ¿quedan afuera las mismas?",
            options=("Sí: son las de validación", "No: cada árbol deja otras"),
            key="b",
            why="Ahora quedaron afuera 12. Cada árbol hace su propio sorteo, así que cada observación se valida con "
            "los árboles que no la vieron: eso es el error OOB.",
        ),
    ),
)
