"""DBSCAN on eight points on a line."""

from parcial_cli.calculations.clustering.dbscan import Clustering, cluster, neighbourhoods
from parcial_cli.calculations.framework.arithmetic import vector
from parcial_cli.demos.declaration import Demo, Knob, Scene, Shot, steps, whole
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


def _dbscan(eps: float, least: int, name: str) -> Scene:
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


DBSCAN = Demo(
    "DBSCAN a mano",
    "clustering",
    (
        Knob("eps", "radio ε", steps(0.5, 7, 0.5), 2),
        Knob("mpts", "mpts", whole(1, 6), 3),
        Knob("punto", "punto", _NAMES, "D"),
    ),
    _dbscan,
    (
        Shot("C tiene 4 puntos a distancia ≤ ε, contándose. Como mpts es 3, es núcleo.", {"punto": "C"}),
        Shot("D solo tiene 2, pero uno es el núcleo C: es frontera y entra en su grupo.", {"punto": "D"}),
        Shot("Con ε muy chico nadie junta vecinos: todo es ruido.", {"eps": 0.5}),
        Shot("Al agrandarlo los grupos se tocan, hasta que queda uno solo.", {"eps": 6}),
        Shot("Subir mpts exige más densidad, y quedan menos núcleos.", {"eps": 2, "mpts": 4}),
    ),
)
