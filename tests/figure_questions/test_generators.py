"""Each key is checked against a reading of the drawn data that shares no code with the generators."""

import re
import textwrap
from functools import cache
from itertools import pairwise

import msgspec
import numpy as np
import pytest
from scipy import signal
from scipy.cluster.hierarchy import fcluster
from scipy.spatial.distance import cdist
from sklearn.svm import LinearSVC

from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Bars, Label, Line, Points, Regions, Rule
from parcial_cli.exercise.parts import ChoicePart
from parcial_cli.figure_questions import catalog
from parcial_cli.figure_questions.attempts import attempts
from parcial_cli.grading.grader import grade

SLOW = {"fronteras", "svm-gamma", "svm-c"}
draw = cache(catalog.draw)


def seeds(name):
    return range(12 if name in SLOW else 40)


def layers(panel, kind):
    return [layer for layer in panel.layers if isinstance(layer, kind)]


def curve(panel, label=None):
    return np.array(next(line.points for line in layers(panel, Line) if label in (None, line.label)))


def most(panels, measure):
    return int(np.argmax([measure(panel) for panel in panels]))


def raster(panel):
    return np.array([[int(digit) for digit in row] for row in layers(panel, Regions)[0].rows])


def noted(panel):
    """Training accuracy, validation accuracy, support vectors and points."""
    return [int(number) for number in re.findall(r"\d+", panel.note)]


def groups(panel):
    return [np.array(layer.points) for layer in layers(panel, Points) if layer.group is not None]


def split_by_a_line(panel):
    first, second = groups(panel)
    x, y = np.vstack([first, second]), [0] * len(first) + [1] * len(second)
    return min(len(first), len(second)) > 5 and LinearSVC(C=1e4).fit(x, y).score(x, y) > 0.98


def only(panels, test):
    (place,) = (place for place, panel in enumerate(panels) if test(panel))
    return place


def has_noise(panel):
    return any(layer.group is None for layer in layers(panel, Points))


def read_polynomials(panels, _):
    return [most(panels, lambda panel: np.abs(np.diff(curve(panel)[:, 1])).sum())]


def read_boundaries(panels, _):
    def is_straight(panel):
        pixels = raster(panel)
        x, y = np.argwhere(pixels >= 0) / 20, pixels.ravel()
        return LinearSVC(C=100).fit(x, y).score(x, y) > 0.985

    tree = only(panels, lambda panel: len(np.unique(raster(panel), axis=0)) <= 4)
    return [tree, ({0, 1, 2} - {tree, only(panels, is_straight)}).pop()]


def read_svms(panels, content):
    def boundary_length(panel):
        return sum(np.abs(np.diff(raster(panel), axis=axis)).sum() for axis in (0, 1))

    for panel in panels:
        support = sum(len(layer.points) for layer in layers(panel, Points) if layer.emphasis == "strong")
        assert noted(panel)[2:] == [support, sum(map(len, groups(panel)))]
    assert most(panels, boundary_length) == most(panels, lambda panel: noted(panel)[0])
    train, validation, *_ = noted(panels["ABC".index(content.parts[1].prompt[-2])])
    best = noted(panels[most(panels, lambda panel: noted(panel)[1])])
    return [most(panels, boundary_length), 1 if validation == best[1] else 0 if train < best[0] else 2]


def read_valley(panels, _):
    validation = dict(curve(panels[0], "validación"))
    marks = {label.text: label.point[0] for label in layers(panels[0], Label)}
    assert sorted(marks.values()) == sorted(rule.at for rule in layers(panels[0], Rule))
    offered = [validation[marks[letter]] for letter in "ABCD"]
    best, runner_up = sorted(offered)[:2]
    assert best == min(validation.values())
    assert runner_up - best > 0.14 * panels[0].y.span[1]
    return [offered.index(best)]


def read_members(panels, _):
    return [most(panels, lambda panel: curve(panel, "validación")[-1, 1] - curve(panel, "validación")[:, 1].min())]


def read_rates(panels, _):
    jumpy = only(panels, lambda panel: (np.diff(curve(panel)[:, 1]) > 0.1).any())
    return [jumpy, most(panels, lambda panel: -np.ptp(curve(panel)[:, 1]))]


def read_moons(panels, content):
    tightest = most(panels, lambda panel: -sum(group.var(axis=0).sum() * len(group) for group in groups(panel)))
    return [only(panels, split_by_a_line), tightest if "menor" in content.parts[1].prompt else 1 - tightest]


def read_linkages(panels, content):
    def lone_leaves_added(tree):
        return sum((left <= len(tree.merges)) != (right <= len(tree.merges)) for left, right, _ in tree.merges)

    assert most(panels, lone_leaves_added) == most(panels, lambda tree: -tree.merges[-1][2])
    single = most(panels, lone_leaves_added)
    ward, wanted = panels[1 - single].merges, int(re.search(r"\d", content.parts[1].prompt)[0])
    assert ward[1 - wanted][2] - ward[-wanted][2] > 0.1 * ward[-1][2]
    labels = fcluster([(*merge, 1) for merge in ward], wanted, "maxclust")
    elongated = re.search("anillos|franjas|lunas", content.parts[2].prompt)
    return [single, np.bincount(labels).max(), single if elongated else 1 - single]


def read_cut(panels, _):
    heights = [height for _, _, height in panels[0].merges]
    low, high = max(pairwise(heights), key=lambda pair: pair[1] - pair[0])
    return [1 + sum(height > (low + high) / 2 for height in heights)]


def read_elbow(panels, _):
    drops = -np.diff(curve(panels[0])[:, 1])
    peak = max(layers(panels[1], Bars)[0].points, key=lambda bar: bar[1])[0]
    assert peak == 1 + (drops > 0.2 * drops[0]).sum()
    return [peak]


def radii(part):
    return [float(option.text.split()[-1].replace(",", ".")) for option in part.options]


def read_eps(panels, content):
    reach = curve(panels[0])[:, 1]
    return [only(radii(content.parts[0]), lambda eps: (reach <= eps).mean() > 0.75 and eps < 0.5 * reach.max())]


def read_scree(panels, content):
    written = np.cumsum([int(label.text.rstrip("%")) for label in layers(panels[0], Label)])
    return [1 + int(np.argmax(written >= int(re.search(r"\d+", content.parts[0].prompt)[0])))]


def read_directions(panels, _):
    def spread(panel):
        return (groups(panel)[0] @ curve(panel)[1]).var()

    return [most(panels, spread), most(panels, lambda panel: -spread(panel))]


def read_cosine(panels, _):
    tips = {label.text: label.point for label in layers(panels[0], Label)}
    cosine, euclidean = (
        cdist([tips["Q"]], [tips[name] for name in "ABC"], way).argmin() for way in ("cosine", "euclidean")
    )
    assert cosine != euclidean
    return [cosine]


def read_maps(panels, content):
    row = [int(weight) for weight in re.findall(r"-?\d", content.statement[0].text.replace("−", "-"))[-3:]]
    image, *maps = ([[int(cell.text.replace("−", "-")) for cell in row] for row in grid.rows] for grid in panels)
    return [only(maps, signal.correlate2d(image, [row] * 3, "valid").tolist().__eq__)]


def read_confusion(panels, _):
    (grid,) = panels
    counts = {
        frozenset((row_name, column_name)): int(cell.text)
        for row_name, row in zip(grid.row_names, grid.rows, strict=True)
        for column_name, cell in zip(grid.column_names, row, strict=True)
    }
    hits = counts[frozenset(("real: sí", "predicho: sí"))]
    return [hits / sum(n for names, n in counts.items() if name in names) for name in ("real: sí", "predicho: sí")]


def read_folds(panels, content):
    names = dict(panels[0].y.ticks)
    bands = {names[line.points[0][1]]: [x for x, _ in line.points] for line in layers(panels[0], Line)}

    def tied(option):
        one, other = (bands[name] for name in option.text.split(" y "))
        return one[0] < np.mean(other) < one[1]

    if all(one[1] < other[0] for one, other in pairwise(sorted(bands.values()))):
        return [3]
    return [only(content.parts[0].options[:3], tied)]


READERS = {
    "polinomios": read_polynomials,
    "fronteras": read_boundaries,
    **dict.fromkeys(("svm-gamma", "svm-c"), read_svms),
    **dict.fromkeys(("profundidad", "etapas", "epocas", "atributos"), read_valley),
    "miembros": read_members,
    "tasas": read_rates,
    "nucleo-y-arco": lambda panels, _: [only(panels, split_by_a_line), only(panels, has_noise)],
    "anillos": lambda panels, _: [only(panels, lambda panel: min(map(len, groups(panel))) == 1)],
    "lunas": read_moons,
    "enlaces": read_linkages,
    "corte-dendrograma": read_cut,
    "codo": read_elbow,
    "k-distancias": read_eps,
    "scree": read_scree,
    "direcciones": read_directions,
    "coseno": read_cosine,
    "mapas": read_maps,
    "confusion": read_confusion,
    "folds": read_folds,
    "fuga": lambda panels, _: [only(panels, lambda p: abs(np.mean(layers(p, Bars)[0].points, axis=0)[1] - 0.5) < 0.1)],
}
every_generator = pytest.mark.parametrize("name", catalog.NAMES)


@every_generator
def test_the_key_is_what_the_drawn_data_shows(name):
    for seed in seeds(name):
        content = draw(name, seed)
        reading = READERS[name](content.statement[1].panels, content)
        assert [part.key for part in content.parts] == pytest.approx(reading), seed


@every_generator
def test_seeds_change_the_picture_and_the_answer(name):
    contents = [draw(name, seed) for seed in seeds(name)]
    assert len({content.statement[1] for content in contents}) > len(contents) / 2
    assert len({content.parts[0].answer for content in contents}) > 1


@every_generator
def test_every_option_is_sometimes_the_key(name):
    for same_part in zip(*(draw(name, seed).parts for seed in seeds(name)), strict=True):
        if isinstance(same_part[0], ChoicePart):
            assert {part.key for part in same_part} == set(range(len(same_part[0].options)))


@pytest.mark.parametrize("name", ["profundidad", "etapas", "epocas", "atributos", "coseno"])
def test_no_place_among_the_marks_is_a_good_guess(name):
    def place(content):
        tips = {label.text: label.point for label in layers(content.statement[1].panels[0], Label) if label.text != "Q"}
        order = sorted(tips, key=lambda letter: tips[letter][0] / tips[letter][1])
        return order.index(content.parts[0].answer.upper())

    options = len(draw(name, 0).parts[0].options)
    shares = np.bincount([place(draw(name, seed)) for seed in seeds(name)], minlength=options) / len(seeds(name))
    assert np.abs(shares - 1 / options).max() < 0.2


def test_the_right_map_is_the_odd_one_out_as_often_as_any():
    def is_odd(content):
        maps = [
            [cell.text.lstrip("−") for row in grid.rows for cell in row] for grid in content.statement[1].panels[1:]
        ]
        return maps.count(maps[content.parts[0].key]) == 1

    assert np.mean([is_odd(draw("mapas", seed)) for seed in range(100)]) == pytest.approx(1 / 3, abs=0.12)


def test_the_radii_offered_grow_by_one_ratio_wherever_the_key_is():
    for seed in seeds("k-distancias"):
        assert np.diff(np.log(radii(draw("k-distancias", seed).parts[0]))) == pytest.approx(np.log(4), abs=0.1)


@every_generator
def test_the_statement_leaves_the_picture_room_at_80_columns(name):
    assert len(textwrap.wrap(draw(name, 0).statement[0].text, 80)) <= 2


@every_generator
def test_a_seed_gives_the_same_content_and_survives_json(name):
    assert msgspec.json.decode(msgspec.json.encode(catalog.draw(name, 3)), type=Content) == draw(name, 3)


@every_generator
def test_right_readings_get_full_marks_and_wrong_ones_are_named(name):
    for seed in range(5):
        parts = draw(name, seed).parts
        assert grade(parts, [part.answer for part in parts]).state == "correcta"
        for part in parts:
            if isinstance(part, ChoicePart):
                wrong = ["abcd"[place] for place in range(len(part.options)) if place != part.key]
            else:
                wrong = [f"{mistake.values[0]:.4g}" for mistake in part.mistakes]
            for typed in wrong:
                (graded,) = grade([part], [typed]).parts
                assert graded.state == "incorrecta"
                assert graded.mistake


@every_generator
def test_option_a_is_panel_a(name):
    content = draw(name, 0)
    titles = [panel.title for panel in content.statement[1].panels if len(panel.title) == 1]
    assert titles == list("ABC"[: len(titles)])
    for part in content.parts if titles else ():
        if isinstance(part, ChoicePart) and part.name != "eleccion":
            assert [option.text[-1] for option in part.options] == titles


@every_generator
def test_running_out_of_attempts_still_gives_a_question(name, monkeypatch):
    draw(name, 0)
    module = f"parcial_cli.figure_questions.{catalog._GENERATORS[name][0]}"
    monkeypatch.setattr(f"{module}.attempts", lambda seed, most=1: attempts(seed, 1))
    for seed in range(-3, 4):
        parts = catalog.draw(name, seed).parts
        assert grade(parts, [part.answer for part in parts]).state == "correcta"


@pytest.mark.parametrize(("name", "wording"), [("anillos", "y 1 punto:"), ("k-distancias", "no arma ningún grupo")])
def test_a_count_of_one_or_none_reads_well(name, wording):
    assert any(wording in block.text for block in draw(name, 1).solution)
