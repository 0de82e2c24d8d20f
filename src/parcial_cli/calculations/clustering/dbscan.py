"""DBSCAN: cores, border points, noise and groups."""

import math
from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate
from operator import attrgetter
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.clustering.distances import BY_HAND, squared_distances, takes_points
from parcial_cli.calculations.clustering.points import GROUPS_PROMPT, braces, point_names, points_table, written_groups
from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arithmetic import Matrix, is_rounded
from parcial_cli.calculations.framework.declaration import Result, ResultKind, Variant, Working, Wrong, carried
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import on_a_plane, redraw_if
from parcial_cli.calculations.framework.steps import boxed, note, sentence, vec
from parcial_cli.calculations.framework.tables import columns
from parcial_cli.notation.writing import NO_POINTS, num, point_name

Neighbourhoods = Sequence[Sequence[int]]

_RULE = "Núcleo: al menos mpts puntos a distancia ≤ ε, contándose. Frontera: no es núcleo, pero es vecino de uno."
_SLACK = Fraction(1, 10**13)
_CONVENTION = "La vecindad incluye al propio punto y a los que están justo a distancia ε."


class Clustering(NamedTuple):
    """Roles as positions from 1, and each point's group: 0 is noise."""

    core: list[int]
    border: list[int]
    noise: list[int]
    groups: list[int]


def neighbourhoods(points: Matrix, eps: Fraction, strict: bool = False) -> list[list[int]]:
    """Indices from 0, each point's own included."""
    squared, scale = squared_distances(points, points)
    limit = eps**2
    if any(is_rounded(value) for row in ([eps], *points) for value in row):  # the float of √3 falls just short of it
        limit *= 1 + (-_SLACK if strict else _SLACK)
    reach = math.ceil(limit * scale) - 1 if strict else math.floor(limit * scale)
    return [[index for index, value in enumerate(row) if value <= reach] for row in squared]


def cluster(neighbours: Neighbourhoods, least: int) -> Clustering:
    """A border point within reach of two groups joins the first, as in scikit-learn."""
    cores = {index for index, near in enumerate(neighbours) if len(near) >= least}
    return _roles(cores, _grow(neighbours, cores, cores))


def _grow(neighbours: Neighbourhoods, cores: Collection[int], spreading: Collection[int]) -> list[int]:
    """Each point's group. A group starts at a core, and goes on through the `spreading` points that it reaches."""
    groups, label = [0] * len(neighbours), 0
    for start in sorted(cores):
        if groups[start]:
            continue
        label += 1
        groups[start], pending = label, [start]
        while pending:
            for index in neighbours[pending.pop()]:
                if not groups[index]:
                    groups[index] = label
                    if index in spreading:
                        pending.append(index)
    return groups


def _roles(cores: Collection[int], groups: list[int]) -> Clustering:
    return Clustering(
        [index + 1 for index in sorted(cores)],
        [index + 1 for index, group in enumerate(groups) if group and index not in cores],
        [index + 1 for index, group in enumerate(groups) if not group],
        groups,
    )


def _mistakes(points: Matrix, eps: Fraction, least: int) -> list[Wrong]:
    """The value of each is a whole `Clustering`."""
    neighbours = neighbourhoods(points, eps)
    right = cluster(neighbours, least)
    cores = {position - 1 for position in right.core}
    without_itself = cluster(neighbours, least + 1)
    strict = cluster(neighbourhoods(points, eps, strict=True), least)
    return [
        Wrong("no contaste al propio punto", "Cada punto cuenta en su propia vecindad.", without_itself),
        Wrong(
            "creciste a través de un punto frontera",
            "Solo los núcleos extienden un grupo: ser vecino de un punto frontera no alcanza.",
            _roles(cores, _grow(neighbours, cores, range(len(points)))),
        ),
        Wrong("usaste < en vez de ≤", "Un punto que está justo a distancia ε es vecino.", strict),
        Wrong(
            "tomaste la frontera como ruido",
            "Un punto que no es núcleo pero es vecino de uno es frontera, y entra en su grupo.",
            _roles(cores, [group if index in cores else 0 for index, group in enumerate(right.groups)]),
        ),
    ]


def _written(positions: Sequence[int]) -> str:
    return braces(position - 1 for position in positions) if positions else NO_POINTS


def _is_contested(neighbours: Neighbourhoods, found: Clustering) -> bool:
    """Whether two groups reach the same border point."""
    cores = set(found.core)
    return any(len({found.groups[i] for i in neighbours[at - 1] if i + 1 in cores}) > 1 for at in found.border)


def _steps(points: Matrix, neighbours: Neighbourhoods, found: Clustering) -> Working:
    titles = {"núcleo": found.core, "frontera": found.border, "ruido": found.noise}
    role = {position: title for title, positions in titles.items() for position in positions}
    yield columns(
        {
            "punto": point_names(len(points)),
            "lugar": map(vec, points),
            "vecindad": map(braces, neighbours),
            "tamaño": map(len, neighbours),
            "tipo": (role[position] for position in sorted(role)),
        }
    )
    yield from (boxed(f"{title.capitalize()}: {_written(positions)}") for title, positions in titles.items())
    yield boxed(f"Grupos: {written_groups(found.groups, max(found.groups)) or NO_POINTS}")
    yield note("Los núcleos vecinos se encadenan en un grupo; un punto frontera entra en él, pero no lo extiende.")
    if _is_contested(neighbours, found):
        yield note("Hay un punto frontera al alcance de dos grupos: queda en el primero, como en scikit-learn.")


@calculation("dbscan", "DBSCAN: núcleo, frontera, ruido y grupos", topic="clustering")
@hints("Primero contá los vecinos de cada punto; los tipos y los grupos salen de esa cuenta.", _RULE)
@takes_points
@takes("--eps", readers.positive, "el radio ε de la vecindad")
@takes("--mpts", readers.count(1), "cuántos puntos, contándose, necesita un núcleo")
@example('--puntos "1 2 3 7 20" --eps 1 --mpts 3')
def _solve(points: Matrix, eps: Fraction, least: int) -> Working:
    neighbours = neighbourhoods(points, eps)
    found = cluster(neighbours, least)
    mistakes = _mistakes(points, eps, least) if len(points) <= BY_HAND else []

    def asked(name: str, prompt: str, field: str, kind: ResultKind = "point_set") -> Result:
        value_in = attrgetter(field)
        return Result(name, prompt, value_in(found), carried(mistakes, value_in), kind=kind, points=points)

    yield sentence(f"Con ε = {num(eps)} y mpts = {least}. {_RULE}")
    yield from _steps(points, neighbours, found)
    yield asked("nucleo", "¿Qué puntos son núcleo?", "core")
    yield asked("frontera", "¿Cuáles son frontera?", "border")
    yield asked("ruido", "¿Cuáles son ruido?", "noise")
    yield asked("grupos", f"{GROUPS_PROMPT} El ruido no forma un grupo.", "groups", "grouping")


def _groups_when_eps_grows(points: Matrix, eps: Fraction, least: int, random: Random) -> Interpretation:
    wider = eps + random.choice([1, 1, 2, 3])
    neighbours = neighbourhoods(points, wider)
    before, after = cluster(neighbourhoods(points, eps), least), cluster(neighbours, least)
    gained = max(after.groups) - max(before.groups)
    only_noise_shrinks = not gained and after.noise != before.noise
    outcomes = {
        "Hay menos grupos: los núcleos de dos de ellos quedan conectados": gained < 0,
        "Igual cantidad de grupos y menos ruido: un núcleo llega a más puntos": only_noise_shrinks,
        "Nada cambia de grupo: ningún núcleo llega a un punto ajeno al suyo": after.groups == before.groups,
    }
    redraw_if(_is_contested(neighbours, after) or not any(outcomes.values()))
    groups = written_groups(after.groups, max(after.groups))
    noise = f"el ruido es {_written(after.noise)}" if after.noise else "no queda ruido"
    return Interpretation(
        f"Si ε sube a {num(wider)}, con el mismo mpts, ¿qué pasa con los grupos y por qué?",
        outcomes,
        reason=f"Los núcleos son {_written(after.core)}; los grupos, {groups}, y {noise}.",
    )


def _role_when_eps_grows(points: Matrix, eps: Fraction, least: int, random: Random) -> Interpretation:
    wider, at = eps + Fraction(random.randint(1, 2), 2), random.randrange(len(points))
    neighbours = neighbourhoods(points, wider)
    found = cluster(neighbours, least)
    return Interpretation(
        f"Si ε sube a {num(wider)}, con el mismo mpts, ¿qué es el punto {point_name(at + 1)} y por qué?",
        {
            "Núcleo: su vecindad junta al menos mpts puntos, contándolo": at + 1 in found.core,
            "Frontera: no junta mpts puntos, pero tiene un núcleo cerca": at + 1 in found.border,
            "Ruido: no junta mpts puntos ni está al alcance de un núcleo": at + 1 in found.noise,
        },
        reason=f"Su vecindad es {braces(neighbours[at])} y los núcleos son {_written(found.core)}.",
    )


def _problem(points: Matrix, eps: Fraction, least: int, where: str) -> Variant:
    neighbours = neighbourhoods(points, eps)
    found = cluster(neighbours, least)
    redraw_if(len(found.core) < 2 or not found.border or not found.noise or _is_contested(neighbours, found))
    when_eps_grows = _groups_when_eps_grows if len(points[0]) == 1 else _role_when_eps_grows
    return Variant(
        f"Aplicá DBSCAN con ε = {num(eps)} y mpts = {least} a estos {where}. {_CONVENTION}",
        points_table(points),
        work=partial(_solve, points, eps, least),
        asks=["nucleo", "frontera", "ruido", "grupos"],
        first_step=f"Armá la vecindad de cada punto. La de A es {braces(neighbours[0])}.",
        interpret=[partial(when_eps_grows, points, eps, least)],
    )


@variant("dbscan", "recta")
def _line(random: Random) -> Variant:
    gaps = [random.randint(0, 3), *random.choices([1, 2, 3, 4], [5, 4, 2, 1], k=7)]
    for at in random.sample(range(1, 8), 2):  # room for a second group, and for noise
        gaps[at] = random.randint(3, 7)
    points = [[Fraction(value)] for value in accumulate(gaps)]
    return _problem(points, Fraction(random.randint(2, 4)), random.randint(3, 4), "ocho puntos sobre una recta")


@variant("dbscan", "plano")
def _plane(random: Random) -> Variant:
    eps = random.choice([Fraction(3, 2), Fraction(2)])
    return _problem(on_a_plane(random, 6, 6), eps, 3, "seis puntos del plano, con distancia euclídea")
