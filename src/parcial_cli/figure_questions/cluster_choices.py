"""Questions on the choices that clustering needs: the linkage, the cut, K and ε."""

import numpy as np

from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Axis, Bars, Dendrogram, Figure, Line, Plot
from parcial_cli.exercise.parts import NumberPart
from parcial_cli.experiments import clusters, datasets
from parcial_cli.experiments.arrays import Array, Random
from parcial_cli.experiments.clusters import NOISE
from parcial_cli.experiments.plots import pairs, rounded
from parcial_cli.figure_questions.attempts import ROW, attempts, drawn_first
from parcial_cli.figure_questions.readings import Lineup, Misreading, choice_part, content, count_part
from parcial_cli.notation.writing import decimal, fixed, number_list, percent

_SINGLE, _WARD = range(2)
_GOALS = (
    ("separar dos anillos concéntricos", _SINGLE),
    ("seguir dos franjas largas y finas", _SINGLE),
    ("recuperar dos lunas entrelazadas", _SINGLE),
    ("armar segmentos compactos y parejos", _WARD),
    ("separar dos nubes con un puente de puntos", _WARD),
    ("separar nubes redondas que se tocan", _WARD),
)
_SUITS = (
    "El enlace simple sigue formas alargadas, porque une de vecino en vecino; Ward las parte.",
    "Ward arma grupos compactos; al enlace simple le basta un par cercano para encadenarlos.",
)
_SWAPPED = "confundiste enlace simple con Ward"
_CUT_AT_THE_TOP = "cortaste en la última fusión"


def _group_sizes(tree: Dendrogram, groups: int) -> list[int]:
    """What a cut leaves, the largest first."""
    return [int(size) for size in np.bincount(clusters.cut_into(tree, groups))]


def _cut_part(rng: Random, tree: Dendrogram) -> tuple[NumberPart, str]:
    """A cut clear of any merge, and what it leaves. A panel's letter or a height would tell which is Ward's."""
    heights = [height for _, _, height in tree.merges]
    clear = [groups for groups in (3, 4) if heights[1 - groups] - heights[-groups] > 1.2 * ROW * heights[-1]]
    groups = int(rng.choice(clear or [2]))
    height = fixed((heights[1 - groups] + heights[-groups]) / 2, 1)
    sizes = _group_sizes(tree, groups)
    too_high = Misreading(_CUT_AT_THE_TOP, "Para llegar a esos grupos, esa rama también se parte.")
    other_tree = Misreading(_SWAPPED, "Eso queda al cortar la escalera.")
    wrong = [(_group_sizes(tree, 2)[0], too_high), (len(heights) + 2 - groups, other_tree)]
    prompt = f"Si cortás el de Ward en {groups} grupos, ¿cuántos puntos tiene el más grande?"
    finding = f"A altura {height}, el corte cruza {groups} ramas de Ward, de {number_list(sizes)} puntos."
    return count_part("corte", prompt, sizes[0], wrong), finding


def _is_staircase(tree: Dendrogram, leaves: int) -> bool:
    """Nearly every merge adds a lone point, and so does the last."""
    adding_a_leaf = sum(min(left, right) < leaves for left, right, _ in tree.merges)
    return adding_a_leaf >= leaves - 3 and _group_sizes(tree, 2)[1] == 1


def _is_balanced(tree: Dendrogram, leaves: int) -> bool:
    ends_joining_groups = all(min(left, right) >= leaves for left, right, _ in tree.merges[-2:])
    return ends_joining_groups and _group_sizes(tree, 2)[1] >= leaves // 3


def linkages(seed: int) -> Content:
    leaves = 12 + drawn_first(seed, 5)
    for rng in attempts(seed):
        points = rng.permutation(datasets.thinning_trail(rng, leaves))
        single, ward = clusters.dendrogram(points, "single"), clusters.dendrogram(points, "ward")
        ward_is_taller = ward.merges[-1][2] > 2.2 * single.merges[-1][2]
        if _is_staircase(single, leaves) and _is_balanced(ward, leaves) and ward_is_taller:
            break
    lineup = Lineup(rng, 2)
    balanced = Misreading(_SWAPPED, "En ese, las últimas fusiones juntan ramas de varios puntos cada una.")
    cut, left_by_cut = _cut_part(rng, ward)
    goal, suited = _GOALS[rng.integers(len(_GOALS))]
    unsuited = Misreading("elegiste un enlace que no va con la forma de los grupos", _SUITS[suited])
    findings = [
        f"{name}; la última fusión, a altura {fixed(tree.merges[-1][2], 1)}, junta "
        f"{' puntos con '.join(map(str, _group_sizes(tree, 2)))}."
        for name, tree in (("enlace simple", single), ("Ward", ward))
    ]
    return content(
        f"Dos agrupamientos jerárquicos de los mismos {leaves} puntos: uno con enlace simple y otro con Ward.",
        Figure(lineup.panels([single, ward])),
        [
            lineup.ask("simple", "¿Cuál es el de enlace simple?", {_WARD: balanced}),
            cut,
            lineup.ask("enlace", f"¿Qué enlace usarías para {goal}?", {1 - suited: unsuited}),
        ],
        [*lineup.findings(findings), left_by_cut, _SUITS[suited]],
    )


def dendrogram_cut(seed: int) -> Content:
    for rng in attempts(seed):
        sizes = rng.integers(3, 8, rng.integers(3, 6)).tolist()
        tree = clusters.dendrogram(datasets.distant_blobs(rng, sizes, 0.35).x, "complete")
        heights = [height for _, _, height in tree.merges]
        gaps = np.diff(heights)
        runner_up, widest = np.sort(gaps)[-2:]
        if widest > max(2.5 * runner_up, 4 * ROW * heights[-1], 1.2 * heights[0]):
            break
    below = int(gaps.argmax())
    groups = len(heights) - below
    last = Misreading(_CUT_AT_THE_TOP, "Todo dendrograma termina en dos ramas; eso no dice cuántos grupos hay.")
    merges = Misreading("contaste fusiones en vez de ramas", "Los grupos son las líneas verticales que cruza el corte.")
    leaves = Misreading("contaste las hojas", "Cada hoja es un punto, no un grupo.")
    wrong = [(2, last), (groups - 1, merges), (len(heights) + 1, leaves)]
    return content(
        f"Agrupamiento jerárquico de {len(heights) + 1} puntos con enlace completo.",
        Figure((tree,)),
        [count_part("grupos", "¿Cuántos grupos sugiere el dendrograma?", groups, wrong)],
        [
            f"No hay fusiones entre las alturas {fixed(heights[below], 1)} y "
            f"{fixed(heights[below + 1], 1)}. Un corte ahí cruza {groups} ramas."
        ],
    )


def elbow(seed: int) -> Content:
    ks = range(1, 9)
    for rng in attempts(seed):
        points = datasets.distant_blobs(rng, rng.integers(9, 14, rng.integers(3, 7)).tolist(), 0.4).x
        partitions = [clusters.kmeans(rng, points, k, starts=1) for k in ks]
        inertias = [partition.inertia for partition in partitions]
        silhouettes = [clusters.silhouette(points, partition.labels) for partition in partitions[1:]]
        runner_up, best = sorted(silhouettes)[-2:]
        if best - runner_up > 0.9 * ROW * best and (np.diff(inertias) < 0).all():
            break
    key = ks[1 + silhouettes.index(best)]
    largest = Misreading(
        "elegiste K por la menor inercia", "Con ese criterio ganaría siempre el K más grande que pruebes."
    )
    early = Misreading("te quedaste antes del codo", "De ese K al siguiente la inercia todavía cae mucho.")
    late = Misreading("te pasaste del codo", "Ese último grupo ya casi no bajó la inercia.")
    across = Axis("K", (0.5, ks[-1] + 0.5), ticks=tuple((k, str(k)) for k in ks))
    plots = (
        Plot((Line(pairs(ks, inertias), marked=True),), across, Axis("inercia", (0, rounded(inertias[0])))),
        Plot((Bars(pairs(ks[1:], silhouettes), width=0.6),), across, Axis("silhouette media")),
    )
    return content(
        "Corrimos k-medias sobre los mismos datos, ya escalados, con K de 1 a 8.",
        Figure(plots),
        [count_part("k", "¿Qué K elegís?", key, [(ks[-1], largest), (key - 1, early), (key + 1, late)])],
        [
            f"Al llegar a K = {key} la inercia baja {fixed(inertias[key - 2] - inertias[key - 1], 0)}; con un grupo "
            f"más, solo {fixed(inertias[key - 1] - inertias[key], 0)}. Ahí la silhouette es máxima: {fixed(best, 2)}."
        ],
    )


def _two_digits(value: float) -> float:
    return float(f"{value:.2g}")


def _dbscan_finding(radius: float, labels: Array) -> str:
    count = labels.max() + 1
    groups = {0: "no arma ningún grupo", 1: "arma un solo grupo"}.get(count, f"arma {count} grupos")
    return f"Con ε = {decimal(radius)}, DBSCAN {groups} y deja {percent((labels == NOISE).mean())} de ruido."


def dbscan_radius(seed: int) -> Content:
    min_points, size, strays = 4, 26, 10
    for rng in attempts(seed):
        blobs = datasets.blobs(rng, [size] * 3, 0.3).x
        points = np.vstack([blobs, rng.uniform(-3.3, 3.3, (strays, 2))]) * 10 ** rng.uniform(-0.3, 2.3)
        reach = np.sort(clusters.neighbour_distances(points, min_points))
        # The elbow is where the curve hangs farthest below the chord between its ends.
        bend = int((np.linspace(reach[0], reach[-1], len(reach)) - reach).argmax())
        eps = _two_digits(reach[bend])
        # The options grow by one ratio and the key takes any place among them, so the numbers alone tell nothing.
        radii = [_two_digits(eps * 4.0**power) for power in (np.arange(3) - drawn_first(seed, 3)).tolist()]
        runs = {radius: clusters.dbscan(points, radius, min_points) for radius in radii}
        smaller_leave_noise = all((runs[radius] == NOISE).mean() > 0.5 for radius in radii if radius < eps)
        larger_join_all = all(runs[radius].max() == 0 for radius in radii if radius > eps)
        only_eps_works = runs[eps].max() == 2 and smaller_leave_noise and larger_join_all
        sharp = bend > 0.8 * len(reach) and reach[min(bend + 3, len(reach) - 1)] > 1.8 * eps
        if only_eps_works and sharp and 1.5 * ROW < eps / reach[-1] < 2.5 * ROW:
            break
    findings = {radius: _dbscan_finding(radius, labels) for radius, labels in runs.items()}
    wrong = {
        radius: Misreading(f"elegiste un ε demasiado {'chico' if radius < eps else 'grande'}", findings[radius])
        for radius in radii
        if radius != eps
    }
    curve = Line(pairs(range(1, len(reach) + 1), reach))
    plot = Plot((curve,), Axis("puntos, ordenados", format="whole"), Axis("distancia", (0, rounded(reach[-1]))))
    return content(
        f"Vamos a usar DBSCAN con mpts = {min_points}. La curva muestra, de menor a mayor, la distancia de cada punto "
        "a su cuarto vecino (él mismo cuenta como el primero).",
        Figure((plot,)),
        [choice_part("eps", "¿Qué ε elegís?", {f"ε = {decimal(radius)}": wrong.get(radius) for radius in radii})],
        [f"El codo está a una distancia de {decimal(eps)}.", *(f"• {finding}" for finding in findings.values())],
    )
