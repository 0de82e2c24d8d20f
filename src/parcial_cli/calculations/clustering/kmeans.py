"""Lloyd's algorithm for k-means."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.clustering.distances import BY_HAND, squared_distances, takes_points
from parcial_cli.calculations.clustering.points import GROUPS_PROMPT, braces, point_names, points_table, written_groups
from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import MAX_ITEMS, require
from parcial_cli.calculations.framework.arithmetic import (
    Matrix,
    Vector,
    by_label,
    mean,
    minus,
    ratio,
    sqrt,
    squared_norm,
    total,
)
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import on_a_line, on_a_plane, redraw_if
from parcial_cli.calculations.framework.steps import added, boxed, equals, joined, listed, note, sentence, sub, vec
from parcial_cli.calculations.framework.tables import MAX_ROWS, table
from parcial_cli.notation.writing import num

_FORMULA = "inercia = Σ ‖x − centroide de su grupo‖²"
_STOPPED = Wrong("paraste en el primer paso", "Hay que volver a asignar con los centroides nuevos.")
_SHOWN_STEPS = 4
_WIDEST_TABLE = 6  # centroids plus coordinates
_MAX_DISTANCES = 20_000  # per step


class Move(NamedTuple):
    """One step: assign to the `start` centroids, then move them."""

    start: Matrix
    groups: list[int]  # from 1
    centroids: Matrix
    tied: bool


def _centre(points: Matrix) -> list[Fraction]:
    return [mean(column) for column in zip(*points, strict=True)]


def _assigned(points: Matrix, groups: Sequence[int], size: int) -> list[list[Vector]]:
    """The points of each centroid."""
    found = by_label(groups)
    return [[points[index] for index in found.get(group, ())] for group in range(1, size + 1)]


def _errors(points: Matrix, groups: Sequence[int], centroids: Matrix) -> list[Fraction]:
    """Each point's squared distance to the centroid of its group."""
    return [squared_norm(minus(point, centroids[group - 1])) for point, group in zip(points, groups, strict=True)]


def _inertia(points: Matrix, move: Move) -> Fraction:
    return total(_errors(points, move.groups, move.centroids))


def _moves(points: Matrix, centroids: Matrix) -> Iterator[Move]:
    """Until a step moves nothing. A tie goes to the first centroid; one with no points stays where it is."""
    while True:
        squared, _ = squared_distances(points, centroids)
        groups = [row.index(min(row)) + 1 for row in squared]
        assigned = _assigned(points, groups, len(centroids))
        moved = [_centre(own) if own else list(old) for own, old in zip(assigned, centroids, strict=True)]
        yield Move(centroids, groups, moved, any(row.count(min(row)) > 1 for row in squared))
        if moved == [list(old) for old in centroids]:
            return
        centroids = moved


def _located(centroids: Matrix) -> str:
    return joined((f"c{sub(number)} = {vec(centroid)}" for number, centroid in enumerate(centroids, 1)), ";  ")


def _move_steps(number: int, points: Matrix, move: Move) -> Working:
    squared, scale = squared_distances(points[: MAX_ROWS + 1], move.start)
    rows = zip(point_names(len(squared)), points, move.groups, squared, strict=False)
    yield sentence(f"Paso {number}: cada punto va al más cercano de {_located(move.start)}.")
    yield table(
        ["punto", "lugar", "grupo", *(f"d² a c{sub(k)}" for k in range(1, len(move.start) + 1))],
        ([name, vec(point), group, *(ratio(d, scale) for d in row)] for name, point, group, row in rows),
    )
    yield f"Las medias: {_located(move.centroids)}"


def _steps(points: Matrix, history: Sequence[Move], errors: Vector) -> Working:
    last = history[-1]
    repeats = len(history) > 1 and last.groups == history[-2].groups
    changing = history[:-1] if repeats else history
    shown = _SHOWN_STEPS if len(last.start) + len(points[0]) <= _WIDEST_TABLE else 0
    for number, move in enumerate(changing[:shown], 1):
        yield from _move_steps(number, points, move)
    if len(changing) > shown:
        yield sentence(f"Se asigna y se mueve hasta el paso {len(changing)}.")
    if repeats:
        yield sentence(f"En el paso {len(history)} ningún punto cambia de grupo: convergió.")
    yield _FORMULA
    yield f"        = {added(errors)}"
    yield boxed(f"Grupos: {written_groups(last.groups, len(last.start))}")
    yield boxed(f"Centroides: {_located(last.centroids)}")
    yield boxed(f"Inercia {equals(total(errors))}")
    yield note("Ningún paso sube la inercia, pero el final depende de dónde arrancaron los centroides.")
    if any(move.tied for move in history):
        yield note("Hubo un empate: el punto fue al centroide de menor número.")
    if any(len(set(move.groups)) < len(move.start) for move in history):
        yield note("Un centroide se quedó sin puntos: en ese paso no se mueve.")


@calculation("kmedias", "k-medias, paso a paso", topic="clustering")
@hints("Se alternan dos movidas: los puntos eligen centroide, y los centroides se centran en sus puntos.", _FORMULA)
@takes_points
@takes("--centroides", readers.matrix, "los centroides iniciales, escritos como los puntos")
@takes("--pasos", readers.count(1, MAX_ITEMS), "cuántas veces asignar y mover; si falta, hasta converger", default=None)
@example('--puntos "1 1 | 2 1 | 8 9" --centroides "1 1 | 2 1"')
def _solve(points: Matrix, start: Matrix, limit: int | None) -> Working:
    on_line = len(points[0]) == 1
    if on_line and len(start) == 1:
        start = [[value] for value in start[0]]
    require(len(start[0]) == len(points[0]), "Los centroides tienen que tener tantas coordenadas como los puntos.")
    require(len(start) <= len(points), "Hay más centroides que puntos.")
    require(len(start) * len(points) <= _MAX_DISTANCES, f"Puntos por centroides no puede pasar de {_MAX_DISTANCES}.")
    history = list(islice(_moves(points, start), limit or MAX_ITEMS))
    require(limit or len(history) < MAX_ITEMS, f"No converge en {MAX_ITEMS} pasos: cortalo antes con --pasos.")
    last = history[-1]
    errors = _errors(points, last.groups, last.centroids)
    assigned = _assigned(points, last.groups, len(start))

    def shaped(centroids: Matrix) -> Vector | Matrix:
        return [centroid[0] for centroid in centroids] if on_line else centroids

    unsquared, unmoved = total(map(sqrt, errors)), total(_errors(points, last.groups, last.start))
    with_old = shaped([_centre([*own, old]) for own, old in zip(assigned, last.start, strict=True)])
    first, extra = history[0], next(_moves(points, last.centroids))
    rule = _inertia_rule(points, last) if len(points) <= BY_HAND else ()
    yield from _steps(points, history, errors)
    yield Result("inercia", "Inercia, con los centroides ya movidos", total(errors), follows=rule)
    yield Wrong("no elevaste las distancias al cuadrado", "La inercia suma distancias al cuadrado.", unsquared)
    yield Wrong("promediaste en vez de sumar", "La inercia es una suma: no se divide por n.", mean(errors))
    yield Wrong("usaste los centroides viejos", "Se mide contra los centroides ya movidos.", unmoved)
    yield _STOPPED.giving(_inertia(points, first))
    yield Result("grupos", GROUPS_PROMPT, last.groups, kind="grouping", points=points)
    yield Wrong("reasignaste después de mover", "Esa asignación ya es del paso siguiente.", extra.groups)
    yield _STOPPED.giving(first.groups)
    yield Result("centroides", "Nuevos centroides, en orden", shaped(last.centroids))
    yield Wrong("no moviste los centroides", "Cada centroide pasa a la media de sus puntos.", shaped(start))
    yield Wrong("promediaste también el centroide viejo", "En la media entran solo los puntos del grupo.", with_old)
    yield _STOPPED.giving(shaped(first.centroids))


def _inertia_rule(points: Matrix, move: Move) -> str:
    """Around any other centre, a group's inertia grows by its size times the squared shift."""
    cells = [(move.groups.count(group), x) for group, centroid in enumerate(move.centroids, 1) for x in centroid]
    shifts = (f"{size} * (centroides_{at} - {constant(x)})^2" for at, (size, x) in enumerate(cells, 1))
    return " + ".join([constant(_inertia(points, move)), *shifts])


def _next_step(points: Matrix, last: Move, _: Random) -> Interpretation:
    step = next(_moves(points, last.centroids))
    movers = [at for at, group in enumerate(step.groups) if group != last.groups[at]]
    targets = {step.groups[at] for at in movers}
    redraw_if(step.tied or len(targets) > 1)
    return Interpretation(
        "Si hacés un paso más, ¿qué le pasa a la inercia y por qué?",
        {
            "Queda igual: cada punto ya está con su centroide más cercano": not targets,
            "Baja: a un punto del segundo grupo ahora le queda más cerca c₁": 1 in targets,
            "Baja: a un punto del primer grupo ahora le queda más cerca c₂": 2 in targets,
        },
        reason=f"Con {_located(last.centroids)}, "
        + (f"cambia de grupo {braces(movers)}." if movers else "nadie se muda."),
    )


def _other_start(points: Matrix, first: Move, last: Move, random: Random) -> Interpretation:
    start = sorted(random.sample(points, 2), key=list)
    history = list(_moves(points, start))
    old, new = _inertia(points, last), _inertia(points, history[-1])
    same = history[-1].groups == last.groups
    redraw_if(start == first.start or any(move.tied for move in history) or (not same and abs(new - old) < 1))
    return Interpretation(
        f"Si partieras de {listed(map(vec, start))}, ¿con qué inercia convergería y por qué?",
        {
            "La misma: los dos arranques terminan en los mismos grupos": same,
            "Una menor: el primer arranque se trabó en un mínimo local": not same and new < old,
            "Una mayor: el segundo arranque se traba en un mínimo local": not same and new > old,
        },
        reason=f"Termina en {written_groups(history[-1].groups, 2)}, con inercia {num(new)}.",
    )


@variants("kmedias", {"un-paso": 1, "hasta-converger": None})
def _problem(limit: int | None, random: Random) -> Variant:
    points: Matrix = on_a_plane(random, 5, 8) if limit else on_a_line(random, 6, 20)
    start = sorted(random.sample(points, 2), key=list)
    history = list(islice(_moves(points, start), 4))
    sizes = map(len, by_label(history[0 if limit else -1].groups).values())
    redraw_if(any(move.tied for move in history) or min(sizes) < 2 or (not limit and len(history) != 3))
    task = "Hacé un solo paso de k-medias (asignar y después mover)" if limit else "Corré k-medias hasta que converja"
    centres = listed(f"c{sub(number)} = {vec(centroid)}" for number, centroid in enumerate(start, 1))
    return Variant(
        f"{task}, con distancia euclídea, partiendo de {centres}.",
        points_table(points),
        work=partial(_solve, points, start, limit),
        asks=["grupos", "centroides", "inercia"],
        first_step=f"Compará la distancia de cada punto a {centres}. Para eso no hace falta la raíz.",
        formula=f"Cada centroide va a la media de sus puntos; {_FORMULA}",
        interpret=[
            partial(_next_step, points, history[0]) if limit else partial(_other_start, points, history[0], history[-1])
        ],
    )
