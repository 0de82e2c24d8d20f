"""`parcial calc` as a user meets it: syntax, edge inputs, diagnoses, refusals and help."""

import json
import math
import random
import shlex
import subprocess
import sys

import numpy as np
import pytest

from parcial_cli.calculations import catalog
from parcial_cli.calculations.framework.answers import parts

every_calculation = pytest.mark.parametrize("name", catalog.NAMES)
FORWARD = 'forward --x "1 -2" --w "1 1 | 2 -1" --b "0 1" --activacion relu --w "1 -1" --b 0,5 --activacion identidad'
STRIDED = "conv 32x32x3 --filtros 16 --kernel 5 --stride 2 --padding 1 --parte alto"
CHAIN = 'dbscan --puntos "0 1 2 4 6" --eps 2 --mpts 4'


@pytest.fixture
def calc(parcial):
    return lambda line, *more: parcial("calc", *shlex.split(line), *more)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("gini 7 0", {"gini": 0}),
        ("entropia 7 0", {"entropia": 0}),
        ("ganancia 1,2 2,4 --impureza=entropia", {"reduccion": 0}),
        ('corte --x "4 1 3 2" --y "no sí sí no"', {"umbral": 1.5, "reduccion": 1 / 6}),
        ('corte --x "1 2 3" --y "1 1 1"', {"umbral": 1.5, "reduccion": 0}),
        ("oob 1", {"fuera": 0, "dentro": 1}),
        ('adaboost --n 4 --mal "1 2"', {"alfa": 0, "pesos": [0.25] * 4}),
        ("adaboost --n 4 --mal 1,2,3", {"alfa": -math.log(3), "error": 0.75}),
        ('voto --alfas "0,1 0,2 0,3" --votos "1 1 -1"', {"clase": 0, "suma": 0}),
        ("margen -3 -4", {"ancho": 0.4}),
        ("margen -- -3 4", {"ancho": 0.4}),
        ('margen "3 -4"', {"ancho": 0.4}),
        ("softmax 1e100 -1e100", {"probabilidades": [1, 0]}),
        ("softmax -1000 -1000", {"probabilidades": [0.5, 0.5]}),
        ("forward --x 1000 --w -9 --b 0 --activacion sigmoide", {"salida": [0], "parametros": 2}),
        ('entropia-cruzada --y "1 0" --p "1 0"', {"perdida": 0}),
        ("conv 7×9 --filtros 2 --kernel 4x4 --stride 2 --padding same", {"alto": 4, "ancho": 5, "parametros": 34}),
        ('kmedias --puntos "0 2" --centroides "1 50"', {"inercia": 2, "grupos": [1, 1], "centroides": [1, 50]}),
        ('kmedias --puntos "0 1 2" --centroides "0 2"', {"grupos": [1, 1, 2]}),
        ('kmedias --puntos "0 0 | 2 4" --centroides "9 9"', {"centroides": [[1, 2]], "inercia": 10}),
        ('dbscan --puntos "0,1 0,4" --eps 0,3 --mpts 2', {"nucleo": [1, 2], "ruido": []}),
        ('dbscan --puntos "1 5" --eps 1 --mpts 2', {"nucleo": [], "grupos": [0, 0]}),
        ('jerarquico --puntos "3 3 3 3" --enlace ward', {"alturas": [0, 0, 0]}),
        ('jerarquico --puntos "0,1 0,2 0,3 0,4" --enlace completo', {"alturas": [0.1, 0.1, 0.3]}),
        ('silhouette --puntos "0 1 9" --grupos "a a b"', {"por_punto": [8 / 9, 7 / 8, 0]}),
        ('silhouette --puntos "1 1 1 1" --grupos "1 1 2 2"', {"silhouette": 0}),
        ("pca 0,6 0,3 0,1 --umbral 0,9", {"componentes": 2}),
        ("pca 1 0 3 --umbral 100%", {"componentes": 2, "proporciones": [0.75, 0.25, 0]}),
        ('jaccard "" "a a"', {"jaccard": 0}),
        ("metricas --vp 0 --fp 0 --fn 12 --vn 88", {"precision": 0, "f1": 0, "accuracy": 0.88}),
        ('descenso "-tanh(x)" --x0 0 --eta 1 --pasos 1', {"trayectoria": [0, 1]}),
        ('descenso "f(x) = abs(x)" --x0=-1 --eta 0,5 --pasos 3', {"trayectoria": [-1, -0.5, 0, 0]}),
        ("descenso 5 --x0 2 --eta 1 --pasos 0", {"x": 2}),
        ("descenso x^2 --x0 4 --eta 0,1 --pasos 1000", {"x": 4 * 0.8**1000}),
        ("descenso x^2 --x0 4 --eta 1,05 --pasos 1000", {"x": 4 * 1.1**1000}),
        ("subconjuntos 1000", {"adelante": 500501}),
        ("K-Means --puntos 3 --centroides 1", {"inercia": 0}),
    ],
)
def test_edge_inputs(calc, line, expected):
    results = calc(f"--json {line}").json["resultados"]
    for name, value in expected.items():
        assert np.shape(results[name]) == np.shape(value)
        np.testing.assert_allclose(results[name], value, rtol=1e-9)
    assert calc(line).status == 0


@pytest.mark.parametrize(
    ("line", "answer", "state", "mistake"),
    [
        ('adaboost --n 10 --mal "7 8 9"', "-0,8473", "incorrecta", "invertiste"),
        ('adaboost --n 10 --mal "7 8 9"', "0,368", "incorrecta", "base 10"),
        ("adaboost --n 4 --mal 4 --parte pesos", "0,25 0,25 0,25 0,75", "incorrecta", "no renormalizaste"),
        ("entropia 9 5", "0,4592", "incorrecta", "Gini"),
        ("entropia 9 5", "0,3571", "incorrecta", "tasa de error"),
        ("gini 9 5", "0,2296", "parcial", "p(1 − p)"),
        ("ganancia 4,0 4,8 --impureza entropia", "0,2158", "parcial", "logaritmo natural"),
        ("oob 10", "0,368", "parcial", "límite"),
        ("oob 10", "0,6513", "incorrecta", "dentro con fuera"),
        ("oob 10 --parte dentro", "0,632", "parcial", "límite"),
        ("poda --error-hoja 0,3 --error-subarbol 0,1 --hojas 5", "0,04", "incorrecta", "todas las hojas"),
        ('rbf "1 2" "0 4" --gamma 0,5', "0,3269", "incorrecta", "cuadrado"),
        (FORWARD, "-3,5", "incorrecta", "transpusiste"),
        (FORWARD, "-4", "incorrecta", "biases"),
        (FORWARD, "-5,5", "incorrecta", "activación"),
        (f"{FORWARD} --parte parametros", "6", "incorrecta", "biases"),
        (STRIDED, "14", "incorrecta", "+ 1"),
        (STRIDED, "16", "incorrecta", "para arriba"),
        ("conv 32x32x3 --filtros 1 --kernel 5 --padding 2 --parte ancho", "30", "incorrecta", "una sola vez"),
        ("cnn 28x28x3 conv:8:3 densa:2", "10898", "incorrecta", "canales"),
        ("estandarizar 2 4 6", "-1 0 1", "parcial", "n − 1"),
        ("estandarizar 2 4 6 --parte desvio", "2", "parcial", "n − 1"),
        ("estandarizar 2 4 6", "-0,75 0 0,75", "incorrecta", "varianza"),
        ("pca 6 3 1 --umbral 75% --singulares", "2", "incorrecta", "cuadrado"),
        ("pca 6 3 1 --umbral 75% --singulares --parte proporciones", "0,6 0,3 0,1", "incorrecta", "cuadrado"),
        (CHAIN, "ninguno", "incorrecta", "propio punto"),
        (f"{CHAIN} --parte frontera", "A B D E", "incorrecta", "a través"),
        ('jerarquico --puntos "0 2 10" --enlace ward', "2 54", "parcial", "ΔSSE"),
        ('kmedias --puntos "0 4 10 16" --centroides "0 16"', "10", "incorrecta", "cuadrado"),
        ("subconjuntos 20", "210", "parcial", "nulo"),
        ('coseno "1 1" "2 0"', "0,2929", "parcial", "distancia"),
        ('coseno "1 1" "2 0"', "2", "incorrecta", "normas"),
        ('jaccard "a b c" "c d e"', "0,8", "parcial", "distancia"),
        ("metricas --vp 8 --fp 2 --fn 4 --vn 86 --parte precisión", "0,94", "incorrecta", "accuracy"),
    ],
)
def test_each_convention_and_mistake_of_the_course_is_named(calc, line, answer, state, mistake):
    grade = calc(line, "--respuesta", answer, "--json").json["correccion"]
    assert grade["estado"] == state
    assert mistake in grade["error"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("ginni 9 5", "¿Quisiste decir «gini»?"),
        ("gini 9,5 3", "entero"),
        ("gini 9 5 --parte otra", "No existe la parte"),
        ("gini 9 5 --respuesta", "necesita un valor"),
        ("ganancia 4,0", "dos hijos"),
        ("ganancia 4,0 1,2,3", "por cada clase"),
        ("ganancia 4,1 0,0", "vacío"),
        ("varianza --sigma 4 --rho 0 --b 2", "«--sigma2»"),
        ("varianza --sigma2 4 --rho --b 2", "Falta el valor de --rho"),
        ("varianza --sigma2 4 --rho 0 --b 2 --b 3", "una sola vez"),
        ("varianza --sigma2 4 --rho 0", "Falta --b"),
        ("coseno 1 1 2 0", "entre comillas"),
        ('corte --x "1 1" --y "0 1"', "dos valores distintos"),
        ("poda --error-hoja 0,3 --error-subarbol 0,1 --hojas 1", "al menos 2"),
        ("oob 1000001", "1000000"),
        ('adaboost --n 4 --mal ""', "infinito"),
        ('adaboost --pesos "0 1" --mal 1', "infinito"),
        ('adaboost --n 2 --mal "1 2"', "no está definido"),
        ("adaboost --n 4 --mal 5", "de 1 a 4"),
        ('hinge --y "0 1" --f "1 1"', "-1 o 1"),
        ("margen 0 0", "w = 0"),
        ('forward --x "1 2 3" --w "1 1" --b 0 --activacion relu', "recibe 3"),
        ("entropia-cruzada --y 1 --p 0", "infinita"),
        ("cnn 8x8x1 densa:3 pool:2", "densa"),
        ("cnn 4x4x1 pool:2 conv:1:3", "no entra"),
        ('filtro --imagen "1 2" --kernel "1 | 1"', "más grande"),
        ('jerarquico --distancias "0 1 | 2 0" --enlace simple', "simétrica"),
        ("jerarquico --enlace simple", "uno de los dos"),
        ('silhouette --puntos "1 2" --grupos "1 1"', "dos grupos"),
        ("pca 3 1 --umbral 85", "85%"),
        ("estandarizar 2 2", "desvío es 0"),
        ('bayes --px "0,5 0,6" --py "1 1"', "sumar 1"),
        ("brechas --bayes 0,2 --oraculo 0,1 --modelo 0,3", "oráculo"),
        ('umbral --y "1 1" --puntajes "1 2" --umbral 1 --parte auc --respuesta 1', "no está definido"),
        ("descenso x^4 --x0 9 --eta 1 --pasos 50", "diverge"),
        ("descenso ln(x) --x0 1 --eta 2 --pasos 2", "logaritmo"),
        ("descenso x^2 --x0 1 --eta 1 --pasos 1001", "1000"),
        ("descenso x*y --x0 1 --eta 1 --pasos 1", "FUNCIÓN"),
        ("softmax" + " 1" * 1001, "1000"),
        (f'ajustes --folds 2 --grilla "{"99999 " * 1000}"', "demasiado grandes"),
    ],
    ids=lambda value: value[:30],
)
def test_impossible_input_is_refused_in_one_line(calc, line, reason):
    run = calc(line)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert reason in run.err


@every_calculation
def test_every_result_of_the_example_can_be_typed_back(calc, name):
    calculation = catalog.load(name)
    worked = calculation.run(shlex.split(calculation.example))
    for part in parts(worked, [result.name for result in worked.results]):
        run = calc(f"{name} {calculation.example} --json", "--parte", part.name, "--respuesta", part.answer)
        assert run.json["correccion"]["estado"] == "correcta", part.name
        assert run.json["cuenta"] == name and run.json["pasos"]


@pytest.mark.parametrize(
    ("line", "part", "label"),
    [
        ("varianza --sigma2 4 --rho 0,2 --b 1000000", "varianza", "Var "),
        (FORWARD, "salida", "Salida:"),
        ('dbscan --puntos "1 2 3 7 20 21 22" --eps 1 --mpts 3', "grupos", "Grupos:"),
        ('dbscan --puntos "1 7" --eps 1 --mpts 3', "grupos", "Grupos:"),
        (CHAIN, "frontera", "Frontera:"),
        ('kmedias --puntos "1 1 | 2 1 | 8 9" --centroides "1 1 | 2 1"', "centroides", "Centroides:"),
        ('kmedias --puntos "1 2 8" --centroides "1 2"', "centroides", "Centroides:"),
        ('kmedias --puntos "1 2 8" --centroides "1 2 50"', "grupos", "Grupos:"),
        ("margen 3 1000", "ancho", "ancho"),
        ("softmax 30 0 -30", "probabilidades", "p ="),
        ("softmax 7 0 0,8", "probabilidades", "p ="),
        ("descenso x^2 --x0 4 --eta 0,1 --pasos 90", "x", "x₉₀"),
    ],
)
def test_a_result_copied_from_the_screen_is_right(calc, line, part, label):
    shown = [row for row in calc(line).out.splitlines() if row.startswith(label)][-1].removeprefix(label)
    assert calc(line, "--parte", part, "--respuesta", shown, "--json").json["correccion"]["estado"] == "correcta", shown


@every_calculation
def test_help_has_an_example_that_runs_and_all_fits_80_columns(calc, name):
    shown = calc(f"{name} --help").out
    example = shown.split("Ejemplo:")[1].split("Datos:")[0].replace("\\\n", "")
    run = calc(example.strip().removeprefix("parcial calc"))
    assert run.status == 0
    assert max(map(len, (shown + run.out).splitlines())) <= 80


@every_calculation
def test_mangled_arguments_give_a_result_or_a_refusal(calc, name):
    odd = ["0", "1", "-1", "0,5", "1e100", "-1e100", "1e-100", "", "a", "0 0", "1 1", "1 | 2", "1e99 1e-99", "√2", "()"]
    chance, example = random.Random(name), shlex.split(catalog.load(name).example)
    values = [at for at, token in enumerate(example) if not token.startswith("--")]
    for _ in range(10):
        changed = {at: chance.choice(odd) for at in chance.choices(values, k=2)}
        arguments = [changed.get(at, token) for at, token in enumerate(example)]
        run = calc(name, *arguments, "--respuesta=1", "--json")
        assert run.status in (0, 2), (arguments, run.err)
        assert run.status == 2 or json.loads(run.out, parse_constant=pytest.fail)


def test_alone_it_lists_every_calculation(calc):
    shown = calc("").out
    assert all(f"parcial calc {name} " in shown for name in catalog.NAMES)
    assert max(map(len, shown.splitlines())) <= 80
    assert sorted(each["cuenta"] for each in calc("--json").json) == sorted(catalog.NAMES)
    assert len(catalog.NAMES) >= 42


def test_gini_shows_its_working_and_loads_nothing_heavy():
    script = "import sys; from parcial_cli.cli.main import main\ntry: main()\nfinally: print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", script, "calc", "gini", "9", "5"], capture_output=True, encoding="utf-8"
    )
    assert all(piece in run.stdout for piece in ("1 − Σ pₖ²", "(9/14)²", "45/98", "0,4592"))
    assert not {"numpy", "sympy", "sklearn", "yaml", "parcial_cli.calculations.trees.split"} & set(run.stdout.split())


def test_a_descent_with_no_rate_does_not_claim_a_flat_slope(parcial):
    out = parcial("calc", "descenso", "x^2", "--x0", "4", "--eta", "0", "--pasos", "3").out
    assert "Con η = 0 no se mueve" in out and "la derivada es 0" not in out
