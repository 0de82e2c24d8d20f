"""Questions on components, embeddings and activation maps."""

import numpy as np

from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Axis, Bars, Cell, Figure, Grid, Label, Line, Plot
from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.datasets import tilted_cloud
from parcial_cli.experiments.plots import PLANE_AXIS, pairs, rounded, scatter
from parcial_cli.experiments.projection import principal_components, unit_vector, variance_along
from parcial_cli.figure_questions.attempts import attempts, drawn_first, seeded
from parcial_cli.figure_questions.readings import Lineup, Misreading, content, count_part
from parcial_cli.notation.writing import fixed, number_list, percent


def scree(seed: int) -> Content:
    attributes = 8
    for rng in attempts(seed):
        spreads = rng.uniform(0.72, 0.88) ** np.arange(attributes)
        shares = principal_components(rng.normal(0, spreads, (60, attributes))).shares
        target, totals = float(rng.choice([0.7, 0.8, 0.85, 0.9])), np.cumsum(shares)
        # Adding up the rounded labels must lead to the same count.
        if np.abs(totals - target).min() > 0.025 and shares[0] < target:
            break
    key = int((totals < target).sum()) + 1
    too_few = Misreading("no llegaste al umbral", f"Con esas se acumula solo {percent(totals[key - 2])}.")
    too_many = Misreading("conservaste componentes de más", f"Con una menos ya se acumula {percent(totals[key - 1])}.")
    bars = pairs(range(1, attributes + 1), shares)
    top = rounded(shares[0] * 1.15)
    labels = (Label((x, rounded(y + 0.1 * top)), percent(y).replace(" ", "")) for x, y in bars)
    across = Axis("componente", ticks=tuple((x, fixed(x, 0)) for x, _ in bars))
    prompt = f"¿Cuántas componentes hacen falta para explicar al menos el {percent(target)}?"
    return content(
        f"PCA sobre {attributes} atributos. Cada barra es la parte de la varianza total que explica una componente.",
        Figure((Plot((Bars(bars), *labels), across, Axis("varianza explicada", (0, top), format="percent")),)),
        [count_part("m", prompt, key, [(key - 1, too_few), (key + 1, too_many)])],
        [f"Acumulado: {', '.join(map(percent, totals[:key]))}. Se llega al {percent(target)} con {key} componentes."],
    )


def principal_direction(seed: int) -> Content:
    first, second, between = range(3)
    for rng in attempts(seed):
        points = tilted_cloud(rng, 45, rng.uniform(0, np.pi))
        components = principal_components(points)
        if components.shares[0] > 0.88:
            break
    main = float(np.arctan2(components.directions[0, 1], components.directions[0, 0]))
    angles = (main, main + np.pi / 2, main + rng.choice([-1, 1]) * np.pi / 4)
    lines = [Line(pairs(*np.outer(unit_vector(angle), (-4, 4))), 1, "dirección") for angle in angles]
    cloud, axes = scatter(points, 0, "datos", "faint"), (PLANE_AXIS, PLANE_AXIS)
    lineup = Lineup(rng, 3)
    swapped, oblique = "confundiste PC1 con PC2", "elegiste una dirección que no es principal"
    not_first = {
        second: Misreading(swapped, "Esa cruza la nube por su lado angosto."),
        between: Misreading(oblique, "Esa la cruza al sesgo."),
    }
    not_second = {
        first: Misreading(swapped, "Esa es la primera."),
        between: Misreading(oblique, "Esa está a 45° de la primera."),
    }
    total = float(components.variances.sum())
    findings = [
        f"{name}; captura el {percent(variance_along(points, angle) / total)} de la varianza."
        for name, angle in zip(("PC1", "PC2", "a 45° de las dos"), angles, strict=True)
    ]
    return content(
        "La misma nube de puntos, ya centrada, con tres direcciones. Los dos ejes tienen la misma escala.",
        Figure(lineup.panels([Plot((cloud, line), *axes, equal_aspect=True) for line in lines])),
        [
            lineup.ask("pc1", "¿Cuál es la primera componente principal?", not_first),
            lineup.ask("pc2", "¿Y la segunda?", not_second),
        ],
        lineup.findings(findings),
    )


def nearest_by_cosine(seed: int) -> Content:
    aligned, close, far = range(3)
    # The right vector lies between the other two one time in three, and is the longest about as often.
    between = drawn_first(seed, 3) == 0
    # The least and the most that each vector turns from the query, in radians.
    least, most = ((0.24, -0.85, 0.75), (0.3, -0.7, 0.95)) if between else ((0.2, -0.65, -1.15), (0.24, -0.6, -1.05))
    for rng in attempts(seed):
        heading, side = rng.uniform(0.35, 0.65) * np.pi, rng.choice([-1, 1])
        query = rng.uniform(2, 2.2) * unit_vector(heading)
        turns, lengths = rng.uniform(least, most), rng.uniform((4, 2, 4.2), (5.3, 2.4, 5.5))
        vectors = (lengths * unit_vector(heading + side * turns)).T
        gaps = np.linalg.norm(vectors - query, axis=1)
        if vectors[:, 1].min() > 1 and gaps[aligned] > 1.4 * gaps[close]:
            break
    cosines = vectors @ query / lengths / np.linalg.norm(query)
    lineup = Lineup(rng, 3, "Vector")
    tips = pairs(*np.vstack([vectors, query]).T)
    named = [(tips[item], lineup.letter(item), 0) for item in lineup.order] + [(tips[-1], "Q", 1)]
    arrows = [Line(((0, 0), tip), group) for tip, _, group in named]
    labels = [Label(tip, letter, group) for tip, letter, group in named]
    nearest = Misreading(
        "usaste la distancia en vez del coseno", "Su punta es la más cercana a la de Q, pero eso es otra medida."
    )
    longest = Misreading("te guiaste por el largo del vector", "Es el más largo, y el coseno no premia eso.")
    askew = Misreading("no comparaste los ángulos", "Hay otro que apunta más cerca de donde apunta Q.")
    wrong = {close: nearest, far: longest if lengths.argmax() == far else askew}
    findings = [
        f"coseno {fixed(cosine, 2)} con Q; distancia {fixed(gap, 1)}."
        for cosine, gap in zip(cosines.tolist(), gaps.tolist(), strict=True)
    ]
    return content(
        "Los embeddings de una consulta, Q, y de tres documentos, dibujados como vectores desde el origen. "
        "Los dos ejes tienen la misma escala.",
        Figure((Plot((*arrows, *labels), Axis(span=(-5.5, 5.5)), Axis(span=(0, 5.5)), equal_aspect=True),)),
        [lineup.ask("coseno", "¿Cuál es el más parecido a Q según la similitud coseno?", wrong)],
        lineup.findings(findings),
    )


def _number_grid(values: Array, title: str = "") -> Grid:
    cells = (
        tuple(Cell(fixed(value, 0), int(value < 0) if value else None) for value in row) for row in values.tolist()
    )
    return Grid(tuple(cells), title=title)


def _activation_map(image: Array, kernel: Array) -> Array:
    """With stride 1 and no padding."""
    return np.asarray((np.lib.stride_tricks.sliding_window_view(image, kernel.shape) * kernel).sum(axis=(2, 3)))


def activation_maps(seed: int) -> Content:
    _, horizontal, opposite = range(3)
    rng = seeded(seed)
    row = rng.choice([-1, 1]) * np.array([1, 0, -1])
    edge = np.array([row] * 3)
    image = np.zeros((10, 6), dtype=int)
    image[: rng.integers(4, 7), : rng.integers(2, 5)] = 1
    image = image[:: rng.choice([-1, 1]), :: rng.choice([-1, 1])]
    image = 1 - image if rng.random() < 0.5 else image
    # Two maps are each other's negative. The right one is the odd one out one time in three.
    paired = rng.random() < 2 / 3
    maps = [_activation_map(image, kernel) for kernel in (edge, edge.T, -edge if paired else -edge.T)]
    lineup = Lineup(rng, 3, "Mapa")
    weights, negated = number_list(row.tolist()), number_list((-row).tolist())
    turned = Misreading(
        "confundiste bordes verticales con horizontales", "Ese responde a cambios entre arriba y abajo."
    )
    inverted = Misreading("invertiste el signo del filtro", "El borde es ese, pero restaste las columnas al revés.")
    wrong = {horizontal: turned, opposite: inverted if paired else turned}
    findings = [
        f"filas {weights}. Se activa en el borde vertical.",
        f"columnas {weights}. Se activa en el borde horizontal.",
        f"{'filas' if paired else 'columnas'} {negated}. El borde {'vertical' if paired else 'horizontal'}, "
        "con el signo opuesto.",
    ]
    return content(
        "Pasamos tres filtros de 3×3 por la imagen, con stride 1, sin padding y sin activación. Uno de ellos tiene "
        f"sus tres filas iguales a {weights}.",
        Figure((_number_grid(image, "Imagen"), *lineup.panels([_number_grid(values) for values in maps]))),
        [lineup.ask("mapa", "¿Qué mapa produce ese filtro?", wrong)],
        lineup.findings(findings),
    )
