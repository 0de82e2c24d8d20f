"""DBSCAN on eight points on a line."""

from parcial_cli.calculations.clustering.dbscan import Clustering, cluster, neighbourhoods
from parcial_cli.calculations.framework.arithmetic import vector
from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop, evenly_spaced, whole_numbers
from parcial_cli.exercise.figure import Axis, Figure, Label, Layer, Line, Plot, Points
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.writing import grouping, point_name, point_set

_XS = (1, 2, 3, 5, 9, 10, 11, 17)
_SPAN = (0, 18)
_NAMES = tuple(point_name(position) for position in range(1, len(_XS) + 1))
_ROWS = {"punto": 4, "tipo": 3, "vecinos": 2, "grupo": 1, "± ε": 0}


def _plot(found: Clustering, sizes: list[int], centre: int, eps: float) -> Plot:
    def places(positions: list[int]) -> tuple[tuple[int, int], ...]:
        return tuple((_XS[position - 1], _ROWS["tipo"]) for position in positions)

    layers: list[Layer] = [
        Points(places(found.core), 0, "núcleo", "strong"),
        Points(places(found.border), 1, "frontera", "faint"),
        Points(places(found.noise), None, "ruido", "error"),
    ]
    for x, name, size, group in zip(_XS, _NAMES, sizes, found.groups, strict=True):
        texts = {"punto": name, "vecinos": str(size), "grupo": str(group or "–")}
        layers += [Label((x, _ROWS[row]), text) for row, text in texts.items()]
    x = _XS[centre]
    layers += [
        Line(((max(x - eps, _SPAN[0]), 0), (min(x + eps, _SPAN[1]), 0)), 2, f"vecindad de {_NAMES[centre]}"),
        *(Label((at, 0), text, 2) for at, text in ((x - eps, "["), (x + eps, "]"), (x, _NAMES[centre]))),
    ]
    ticks = tuple((row, name) for name, row in _ROWS.items())
    return Plot(tuple(layers), Axis("x", _SPAN, ticks=tuple((x, str(x)) for x in _XS)), Axis(span=(0, 4), ticks=ticks))


def _scene(eps: float, least: int, name: str) -> Scene:
    near = neighbourhoods([vector([x]) for x in _XS], as_fraction(eps))
    found, index = cluster(near, least), _NAMES.index(name)
    neighbours = [each + 1 for each in near[index]]
    if index + 1 in found.core:
        role = f"llega a mpts = {least}, así que es núcleo"
    elif cores := [each for each in neighbours if each in found.core]:
        role = f"no llega a mpts = {least}, pero tiene cerca un núcleo ({point_name(cores[0])}): es frontera"
    else:
        role = f"no llega a mpts = {least} ni tiene cerca un núcleo: es ruido"
    notice = f"La vecindad de {name} es {{{point_set(neighbours)}}}: {len(neighbours)}, contándose. {name} {role}."
    if not found.core:
        notice += " Sin núcleos no hay grupos."
    return Scene(Figure((_plot(found, list(map(len, near)), index, eps),), grouping(found.groups)), notice)


DEMO = Demo(
    title="DBSCAN a mano",
    topic="clustering",
    knobs=(
        Knob("eps", "radio ε", evenly_spaced(0.5, 7, 0.5), 2),
        Knob("mpts", "mpts", whole_numbers(1, 6), 3),
        Knob("punto", "punto", _NAMES, "D"),
    ),
    draw=_scene,
    tour=(
        Stop("C tiene 4 puntos a distancia ≤ ε, contándose. Como mpts es 3, es núcleo.", {"punto": "C"}),
        Stop("D solo tiene 2, pero uno es el núcleo C: es frontera y entra en su grupo.", {"punto": "D"}),
        Stop("Con ε muy chico nadie junta vecinos: todo es ruido.", {"eps": 0.5}),
        Stop("Al agrandarlo los grupos se tocan, hasta que queda uno solo.", {"eps": 6}),
        Stop("Subir mpts exige más densidad, y quedan menos núcleos.", {"eps": 2, "mpts": 4}),
    ),
    challenges=(
        Challenge(
            move=("eps", 1.5),
            question="D está en 5 y su vecino más cercano, C, en 3. Si ε baja de 2 a 1,5, ¿qué es D?",
            options=("Núcleo", "Frontera", "Ruido"),
            key="c",
            why="D era frontera porque el núcleo C lo alcanzaba. Con ε = 1,5 queda solo en su vecindad: ni junta mpts "
            "puntos ni tiene un núcleo cerca.",
        ),
        Challenge(
            setting={"punto": "F"},
            move=("mpts", 4),
            question="E, F y G forman un grupo. Si mpts sube de 3 a 4, ¿qué es F?",
            options=("Núcleo", "Frontera", "Ruido"),
            key="c",
            why="Cada uno de los tres junta solo 3 puntos, contándose, así que ninguno es núcleo. Sin un núcleo cerca "
            "tampoco hay frontera: el grupo entero pasa a ser ruido.",
        ),
        Challenge(
            move=("eps", 4),
            question="Si ε sube de 2 a 4, ¿cuántos grupos quedan?",
            options=("1", "2", "3"),
            key="a",
            why="D pasa a ser núcleo y alcanza a E, que está justo a distancia 4: los dos grupos se unen. H sigue "
            "siendo ruido, y el ruido no cuenta como grupo.",
        ),
    ),
)
