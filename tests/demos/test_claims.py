"""What each demo says must be true of the picture it shows, wherever the knobs stand."""

import math
import re
from itertools import product

import numpy as np
import pytest

from parcial_cli.demos import catalog
from parcial_cli.exercise.figure import Bars, Line, Points, Rule


def scenes(name, **fixed):
    """Every position of the knobs that are not held."""
    demo = catalog.load(name)
    choices = {knob.name: fixed.get(knob.name, knob.choices) for knob in demo.knobs}
    for position in product(*choices.values()):
        values = dict(zip(choices, position, strict=True))
        yield values, demo.scene(values)


def scene(name, **values):
    demo = catalog.load(name)
    return demo.scene(demo.start() | values)


def layers(shown, kind, label=None, panel=0):
    found = shown.figure.panels[panel].layers
    return [layer for layer in found if isinstance(layer, kind) and label in (None, layer.label)]


def points(shown, kind, label=None, panel=0):
    return [point for layer in layers(shown, kind, label, panel) for point in layer.points]


def number(pattern, text):
    """The number written where `pattern` has a #."""
    written = re.search(pattern.replace("#", r"(−?\d+(?:,\d+)?)"), text)[1]
    return float(written.replace(",", ".").replace("−", "-"))


def errors(shown):
    return (dict(points(shown, Line, label, 1)) for label in ("error de entr.", "error de val."))


def test_a_polynomial_is_judged_by_the_curves_drawn():
    for values, shown in scenes("complejidad"):
        (train, validation), degree = errors(shown), values["grado"]
        best = min(validation, key=validation.get)
        assert number("grado acá es #", shown.notice) == best
        assert shown.notice.startswith("Subajuste") == (degree < 3)
        if shown.notice.startswith("Sobreajuste"):
            assert train[degree] < train[best] and validation[degree] > validation[best]
        if "total" in shown.notice:
            assert train[degree] == 0 and validation[degree] > shown.figure.panels[1].y.span[1]


def test_boosting_is_judged_by_the_curves_drawn():
    for values, shown in scenes("boosting"):
        (train, validation), stage = errors(shown), values["etapas"]
        best = number("en la etapa #", shown.notice)
        assert validation[best] == min(validation.values())
        if "Sobreajuste" in shown.notice:
            assert train[stage] < train[best] and validation[stage] > validation[best]
        elif "sesgo" in shown.notice:
            assert stage < best
        else:
            assert validation[stage] < 1.1 * validation[best]
    assert "Sobreajuste" in scene("boosting", etapas=500).notice


def test_every_row_validates_once():
    for values, shown in scenes("kfold"):
        assert sorted(row for row, _ in points(shown, Points, "valida")) == list(range(1, 16))
        assert len(points(shown, Points, "entrena")) == 15 * (values["k"] - 1)
        held = [-turn for _, turn in layers(shown, Points, "valida")[1].points]
        counts = [held.count(turn) for turn in range(1, values["k"] + 1)]
        assert list(map(int, re.findall(r"\d+", shown.notice.split("fold:")[1].split("(")[0]))) == counts
        assert values["reparto"] == "al-azar" or max(counts) - min(counts) <= 1
    assert re.search(r"fold:.*\b0\b", scene("kfold", reparto="al-azar").notice)


def test_the_confusion_counts_are_the_marks_on_each_side():
    for values, shown in scenes("umbral"):
        (divider,) = (rule.at for rule in layers(shown, Rule) if rule.axis == "y")
        for layer in layers(shown, Points):
            assert number(": #", layer.label) == len(set(layer.points))
            for x, y in layer.points:
                assert (x > values["umbral"]) == (layer.label[1] == "P")
                assert y > divider if layer.label[:2] in ("VP", "FN") else y < divider
        right = sum(len(layer.points) for layer in layers(shown, Points) if layer.label[0] == "V")
        assert number("accuracy #", shown.figure.caption) == 2 * right
    assert "No marca a nadie y aun así el accuracy es 88 %" in scene("umbral", umbral=1).notice


def test_descent_behaves_as_said():
    for values, shown in scenes("descenso"):
        path = [x for _, x in points(shown, Line, "pasos", 1)]
        assert path[-1] == pytest.approx(3 * (1 - 2 * values["eta"]) ** values["pasos"])
        assert ("diverge" in shown.notice) == (abs(path[-1]) > 3)
        assert ("rebot" in shown.notice) == (min(path) < 0)


def test_the_chosen_split_is_the_tallest_bar_and_scikit_learns():
    from sklearn.tree import DecisionTreeClassifier

    for values, shown in scenes("corte"):
        gains = dict(points(shown, Bars))
        x, y = zip(*(([x], layer.group) for layer in layers(shown, Points) for x, _ in layer.points), strict=True)
        criterion = {"gini": "gini", "entropia": "entropy"}[values["impureza"]]
        best = DecisionTreeClassifier(criterion=criterion, max_depth=1).fit(x, y).tree_.threshold[0]
        assert max(gains, key=gains.get) == best
        assert ("elige el árbol" in shown.notice) == (values["umbral"] == best)
        assert number("≈ #", shown.figure.caption) == pytest.approx(gains[values["umbral"]], abs=6e-4)


def test_impurity():
    assert [y for _, y in points(scene("impureza"), Points)] == pytest.approx([0.4592, 0.9403, 5 / 14], abs=1e-4)
    for values, shown in scenes("impureza", a=range(6), b=range(6)):
        heights = [y for _, y in points(shown, Points)]
        assert ("puro" in shown.notice) == (heights == [0, 0, 0])
        assert ("máxima" in shown.notice) == (heights == [0.5, 1, 0.5])
        assert ("vacío" in shown.notice) == (values == {"a": 0, "b": 0})


def test_the_average_never_crosses_its_floor():
    for values, shown in scenes("varianza"):
        ((_, variance),), (floor,) = points(shown, Points), layers(shown, Rule)
        assert floor.at == pytest.approx(4 * values["rho"])
        assert variance - floor.at == pytest.approx((4 - floor.at) / values["b"])
        if 0 < values["rho"] < 1:
            assert number(r"quitar\w* #", shown.notice) == pytest.approx(variance - floor.at, abs=1e-4)


def test_the_rows_left_out_are_the_zeros():
    for values, shown in scenes("bootstrap"):
        drawn = [int(cell.text) for row in shown.figure.panels[0].rows for cell in row]
        assert sum(drawn) == len(drawn) == values["n"]
        assert number("afuera #", shown.notice) == drawn.count(0)


def test_the_svm_is_judged_by_its_two_accuracies():
    for _, shown in scenes("svm"):
        train, validation = (number(rf"{name}\. #", shown.figure.panels[0].note) for name in ("entr", "val"))
        assert number("# de 64", shown.notice) == len(points(shown, Points, "vector de soporte"))
        if shown.notice.startswith("Sobreajuste"):
            assert train - validation > 10 and train > 90
        else:
            assert train - validation < 13 and (train < 82) == shown.notice.startswith("Subajuste")
    verdicts = [scene("svm", gamma=gamma, c=1).notice.split(":")[0] for gamma in (0.01, 1, 100)]
    assert verdicts == ["Subajuste", "Ajuste razonable", "Sobreajuste"]


def test_forward():
    assert "La salida es −4,5" in scene("forward").notice
    functions = {"relu": lambda z: max(z, 0), "sigmoide": lambda z: 1 / (1 + math.exp(-z)), "tanh": math.tanh}
    for values, shown in scenes("forward"):
        x1, x2, g = values["x1"], values["x2"], functions.get(values["activacion"])
        output = g(x1 + x2) - g(2 * x1 - x2 + 1) + 0.5 if g else -x1 + 2 * x2 - 0.5
        assert number("La salida es #", shown.notice) == pytest.approx(output, abs=0.0051)


def test_dense_parameters():
    shown = scene("densa", entradas=784, oculta1=0, oculta2=300, salidas=10)
    assert shown.figure.caption == "Total: 235500 + 3010 = 238510"
    assert (number("Pesos: #", shown.notice), number("Biases: #", shown.notice)) == (238200, 310)


def test_the_marked_output_is_the_marked_window_times_the_filter():
    for _, shown in scenes("filtro"):
        image, kernel, output = ([cell for row in grid.rows for cell in row] for grid in shown.figure.panels)
        window = [int(cell.text.replace("·", "0")) for cell in image if cell.marked]
        total = sum(pixel * number("#", weight.text) for pixel, weight in zip(window, kernel, strict=True))
        assert [number("#", cell.text) for cell in output if cell.marked] == [total] == [number("= #", shown.notice)]
        assert number(r"\+ 1 = #", shown.figure.caption) ** 2 == len(output)
        assert ("más unos a la derecha" in shown.notice) == (sum(window[2::3]) > sum(window[::3]))
        assert ("más unos a la izquierda" in shown.notice) == (sum(window[2::3]) < sum(window[::3]))


def test_the_side_counts_the_windows_that_fit():
    for values, shown in scenes("conv", lado=(7, 16), canales=(3,), filtros=(16,)):
        last = values["lado"] + values["padding"]
        starts = range(1 - values["padding"], last - values["kernel"] + 2, values["stride"])
        assert number("sale #", shown.notice) == len(starts) == len(points(shown, Points, "salida"))
        assert ("resto" in shown.notice) == (max(points(shown, Points, "ventana"))[0] < last)
        assert shown.figure.caption.endswith(f"= {16 * (3 * values['kernel'] ** 2 + 1)}")


@pytest.mark.parametrize("shape", ["nucleo-y-arco", "anillos", "lunas", "nubes"])
def test_only_chains_and_density_find_curved_shapes(shape):
    k = 3 if shape == "nubes" else 2
    for method in ("k-medias", "dbscan", "enlace-simple", "ward"):
        found = scene("agrupamiento", datos=shape, metodo=method, k=k).notice.startswith("Recupera")
        assert found == (shape == "nubes" or method in ("dbscan", "enlace-simple")), method


def test_what_k_means_says_of_its_inertia():
    for _, shown in scenes("agrupamiento", metodo=("k-medias",), k=(2, 3), eps=(0.5,), paso=(1, 20)):
        groups = [np.array(layer.points) for layer in layers(shown, Points, "grupos")]
        inertia = sum(((group - group.mean(axis=0)) ** 2).sum() for group in groups)
        (shapes,), curve = layers(shown, Rule, "inercia de las formas", 1), [y for _, y in points(shown, Line, None, 1)]
        assert number("Inercia #", shown.notice) == pytest.approx(inertia, abs=0.06)
        assert curve == sorted(curve, reverse=True)
        assert "menor que" not in shown.notice or inertia < shapes.at
        assert "mayor que" not in shown.notice or inertia > shapes.at


def test_dbscan_roles():
    xs = dict(zip("ABCDEFGH", (1, 2, 3, 5, 9, 10, 11, 17), strict=True))
    for values, shown in scenes("dbscan"):
        near = {x: [other for other in xs.values() if abs(other - x) <= values["eps"]] for x in xs.values()}
        cores, x = {x for x in near if len(near[x]) >= values["mpts"]}, xs[values["punto"]]
        role = "núcleo" if x in cores else "frontera" if cores & {*near[x]} else "ruido"
        assert f"es {role}" in shown.notice and x in dict(points(shown, Points, role))


def test_the_variance_is_that_of_the_projections():
    for values, shown in scenes("pca"):
        spread = np.var(points(shown, Points, "proyecciones (scores)"), axis=0, ddof=1).sum()
        least, most = np.linalg.eigvalsh(np.cov(np.transpose(points(shown, Points, "datos"))))
        assert number("scores es #", shown.notice) == pytest.approx(spread, abs=0.006), values
        assert ("Es PC1" in shown.notice) == math.isclose(spread, most, abs_tol=1e-3)
        assert ("Es PC2" in shown.notice) == math.isclose(spread, least, abs_tol=1e-3)


def test_the_components_needed_are_where_the_curve_crosses_the_threshold():
    for values, shown in scenes("componentes"):
        needed = next(m for m, reached in points(shown, Line) if reached >= values["umbral"] / 100)
        assert ("la menor cantidad" if values["m"] == needed else f"se alcanza con {needed:.0f}") in shown.notice
        assert ("no llega" in shown.notice) == (values["m"] < needed)


def test_the_cosine_ignores_length():
    for values, shown in scenes("coseno"):
        b, a = (line.points[-1] for line in layers(shown, Line) if line.arrow)
        cosine = number("coseno #", shown.notice)
        assert cosine == pytest.approx(math.cos(math.atan2(*a) - math.atan2(*b)), abs=6e-4)
        assert cosine == number("coseno #", scene("coseno", **values | {"largo": 1}).notice)


def test_selecting_before_the_split_inflates_the_score():
    runs = [shown for _, shown in scenes("fuga", atributos=(1500,), elegidos=(15,))]
    leaked, honest = ([np.mean(points(shown, Bars, None, side), axis=0)[1] for shown in runs] for side in (0, 1))
    assert min(leaked) > 0.8 and np.mean(honest) == pytest.approx(0.5, abs=0.05)
    for shown, first, second in zip(runs, leaked, honest, strict=True):
        assert number("partir da #", shown.notice) == round(100 * first)
        assert number("fold, #", shown.notice) == round(100 * second)
    everything = scene("fuga", atributos=30, elegidos=30)
    assert points(everything, Bars) == points(everything, Bars, None, 1) and "coinciden" in everything.notice
