"""DBSCAN: cores, border points, noise and groups."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.clustering.geometry import (
    BY_HAND,
    GROUPS_PROMPT,
    POINTS_INPUT,
    braces,
    names,
    on_a_plane,
    place,
    points_table,
    squared_distances,
)
from parcial_cli.calculations.framework.arguments import Input, count, positive
from parcial_cli.calculations.framework.arithmetic import Matrix, is_rounded, members
from parcial_cli.calculations.framework.declaration import Calculation, Mistake, Result, Variant, Worked
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.steps import Step, columns, joined, note, result, say
from parcial_cli.notation.writing import num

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
    reach = (limit.numerator * scale - strict) // limit.denominator
    return [[index for index, value in enumerate(row) if value <= reach] for row in squared]


def cluster(neighbours: Neighbourhoods, least: int) -> Clustering:
    """A border point within reach of two groups joins the first, as in scikit-learn."""
    cores = {index for index, near in enumerate(neighbours) if len(near) >= least}
    return _roles(cores, _grow(neighbours, cores, cores))


def _grow(neighbours: Neighbourhoods, cores: Collection[int], spreading: Collection[int]) -> list[int]:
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


def _wrong_ways(points: Matrix, eps: Fraction, least: int) -> list[tuple[str, str, Clustering]]:
    neighbours = neighbourhoods(points, eps)
    right = cluster(neighbours, least)
    cores = {position - 1 for position in right.core}
    return [
        ("no contaste al propio punto", "Cada punto cuenta en su propia vecindad.", cluster(neighbours, least + 1)),
        (
            "creciste a través de un punto frontera",
            "Solo los núcleos extienden un grupo: ser vecino de un punto frontera no alcanza.",
            _roles(cores, _grow(neighbours, cores, range(len(points)))),
        ),
        (
            "usaste < en vez de ≤",
            "Un punto que está justo a distancia ε es vecino.",
            cluster(neighbourhoods(points, eps, strict=True), least),
        ),
        (
            "tomaste la frontera como ruido",
            "Un punto que no es núcleo pero es vecino de uno es frontera, y entra en su grupo.",
            _roles(cores, [group if index in cores else 0 for index, group in enumerate(right.groups)]),
        ),
    ]


def _is_contested(neighbours: Neighbourhoods, found: Clustering) -> bool:
    cores = set(found.core)
    return any(len({found.groups[i] for i in neighbours[at - 1] if i + 1 in cores}) > 1 for at in found.border)


def _solve(points: Matrix, eps: Fraction, least: int) -> Worked:
    neighbours = neighbourhoods(points, eps)
    found = cluster(neighbours, least)
    titles = {"núcleo": found.core, "frontera": found.border, "ruido": found.noise}
    role = {position: title for title, positions in titles.items() for position in positions}
    groups = [[i for i, group in enumerate(found.groups) if group == g] for g in range(1, max(found.groups) + 1)]
    steps: list[Step] = [
        say(f"Con ε = {num(eps)} y mpts = {least}. {_RULE}"),
        columns(
            {
                "punto": names(len(points)),
                "lugar": map(place, points),
                "vecindad": map(braces, neighbours),
                "tamaño": map(len, neighbours),
                "tipo": (role[position] for position in sorted(role)),
            }
        ),
        *(
            result(f"{title.capitalize()}: {braces(p - 1 for p in ps) if ps else 'ninguno'}")
            for title, ps in titles.items()
        ),
        result(f"Grupos: {joined(map(braces, groups), ' ') or 'ninguno'}"),
        note("Los núcleos vecinos se encadenan en un grupo; un punto frontera entra en él, pero no lo extiende."),
    ]
    if _is_contested(neighbours, found):
        steps.append(note("Hay un punto frontera al alcance de dos grupos: queda en el primero, como en scikit-learn."))
    wrong = _wrong_ways(points, eps, least) if len(points) <= BY_HAND else []
    mistakes = [[Mistake(name, message, way[field]) for name, message, way in wrong] for field in range(len(found))]
    return Worked(
        steps,
        [
            Result("nucleo", "¿Qué puntos son núcleo?", found.core, mistakes[0], kind="point_set", points=points),
            Result("frontera", "¿Cuáles son frontera?", found.border, mistakes[1], kind="point_set", points=points),
            Result("ruido", "¿Cuáles son ruido?", found.noise, mistakes[2], kind="point_set", points=points),
            Result(
                "grupos",
                f"{GROUPS_PROMPT} El ruido no forma un grupo.",
                found.groups,
                mistakes[3],
                kind="grouping",
                points=points,
            ),
        ],
    )


def _groups_when_eps_grows(points: Matrix, eps: Fraction, least: int, random: Random) -> Interpretation | None:
    wider = eps + random.choice([1, 1, 2, 3])
    neighbours = neighbourhoods(points, wider)
    before, after = cluster(neighbourhoods(points, eps), least), cluster(neighbours, least)
    gained = max(after.groups) - max(before.groups)
    outcomes = {
        "Hay menos grupos: los núcleos de dos de ellos quedan conectados": gained < 0,
        "Igual cantidad de grupos y menos ruido: un núcleo llega a más puntos": not gained
        and after.noise != before.noise,
        "Nada cambia de grupo: ningún núcleo llega a un punto ajeno al suyo": after.groups == before.groups,
    }
    if _is_contested(neighbours, after) or not any(outcomes.values()):
        return None
    groups = joined((braces(indices) for group, indices in members(after.groups).items() if group), " ")
    noise = f"el ruido es {braces(at - 1 for at in after.noise)}" if after.noise else "no queda ruido"
    return Interpretation(
        f"Si ε sube a {num(wider)}, con el mismo mpts, ¿qué pasa con los grupos y por qué?",
        [*outcomes],
        [*outcomes.values()].index(True),
        f"Los núcleos son {braces(at - 1 for at in after.core)}; los grupos, {groups}, y {noise}.",
    )


def _role_when_eps_grows(points: Matrix, eps: Fraction, least: int, random: Random) -> Interpretation:
    wider, at = eps + Fraction(random.randint(1, 2), 2), random.randrange(len(points))
    neighbours = neighbourhoods(points, wider)
    found = cluster(neighbours, least)
    return Interpretation(
        f"Si ε sube a {num(wider)}, con el mismo mpts, ¿qué es el punto {names(len(points))[at]} y por qué?",
        [
            "Núcleo: su vecindad junta al menos mpts puntos, contándolo",
            "Frontera: no junta mpts puntos, pero tiene un núcleo cerca",
            "Ruido: no junta mpts puntos ni está al alcance de un núcleo",
        ],
        [at + 1 in role for role in found[:3]].index(True),
        f"Su vecindad es {braces(neighbours[at])} y los núcleos son {braces(core - 1 for core in found.core)}.",
    )


def _problem(points: Matrix, eps: Fraction, least: int, where: str) -> Variant | None:
    neighbours = neighbourhoods(points, eps)
    found = cluster(neighbours, least)
    if not all(found[:3]) or len(found.core) < 2 or _is_contested(neighbours, found):
        return None
    return Variant(
        [f"Aplicá DBSCAN con ε = {num(eps)} y mpts = {least} a estos {where}. {_CONVENTION}", points_table(points)],
        partial(_solve, points, eps, least),
        "nucleo frontera ruido grupos",
        f"Armá la vecindad de cada punto. La de A es {braces(neighbours[0])}.",
        interpret=[
            partial(_groups_when_eps_grows if len(points[0]) == 1 else _role_when_eps_grows, points, eps, least)
        ],
    )


def _line(random: Random) -> Variant | None:
    gaps = [random.randint(0, 3), *random.choices([1, 2, 3, 4], [5, 4, 2, 1], k=7)]
    for at in random.sample(range(1, 8), 2):  # room for a second group, and for noise
        gaps[at] = random.randint(3, 7)
    points = [[Fraction(value)] for value in accumulate(gaps)]
    return _problem(points, Fraction(random.randint(2, 4)), random.randint(3, 4), "ocho puntos sobre una recta")


def _plane(random: Random) -> Variant | None:
    eps = random.choice([Fraction(3, 2), Fraction(2)])
    return _problem(on_a_plane(random, 6, 6), eps, 3, "seis puntos del plano, con distancia euclídea")


DBSCAN: Calculation = Calculation(
    topic="clustering",
    title="DBSCAN: núcleo, frontera, ruido y grupos",
    example='--puntos "1 2 3 7 20" --eps 1 --mpts 3',
    idea="Primero contá los vecinos de cada punto; los tipos y los grupos salen de esa cuenta.",
    formula=_RULE,
    inputs=[
        POINTS_INPUT,
        Input("--eps", positive, "el radio ε de la vecindad"),
        Input("--mpts", count(1), "cuántos puntos, contándose, necesita un núcleo"),
    ],
    solve=_solve,
    generators={"recta": _line, "plano": _plane},
)
