"""Data with two readings gets the one that fits, or is refused; extreme sizes keep their results."""

import re
import shlex
from fractions import Fraction

import pytest

from parcial_cli.calculations import catalog
from parcial_cli.calculations.framework.answers import flat
from parcial_cli.errors import UserError


def results(line):
    name, *arguments = shlex.split(line)
    return [result.value for result in catalog.load(name).run(arguments).results]


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("cnn 28x28x1 conv:32:3x3 pool:2x2 densa:10", 54410),
        ('campo --kernels "3x3 3x3"', 5),
        ("gini 120,180", Fraction(12, 25)),
    ],
)
def test_values(line, value):
    assert results(line)[0] == value


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        (
            "conv 9x9x3 --filtros 2 --kernel 3×3 --stride 2x2 --padding 2x2",
            "conv 9x9x3 --filtros 2 --kernel 3 --stride 2 --padding 2",
        ),
        ("pooling 9x9 --ventana (3,3) --stride 2*2", "pooling 9x9 --ventana 3 --stride 2"),
        ('campo --kernels "3 x 3, 5 x 5" --strides 2x2,1x1', 'campo --kernels "3 5" --strides "2 1"'),
        ("entropia 100,200,300", "entropia 100 200 300"),
        ("gini 1,200 800", "gini 1200 800"),
        ("error [9, 5]", "error 9 5"),
        ("densa 784,300", "densa 784 300"),
        ("densa 28x28 1.000", "densa 784 1000"),
        ('ganancia "1,200 800" 3,4', 'ganancia "1200 800" "3 4"'),
        ("ajustes --grilla 3x4 --folds 5", 'ajustes --grilla "3 4" --folds 5'),
        ('proyeccion --x 3,1 --media "1 1" --direccion 1,0', 'proyeccion --x "3 1" --media "1 1" --direccion "1 0"'),
        (
            'kmedias --puntos "1,1 | 2,1" --centroides "1 1 | 2 1"',
            'kmedias --puntos "1 1 | 2 1" --centroides "1 1 | 2 1"',
        ),
        ("hinge --y 1 --f 0,4", "hinge --y 1 --f 2/5"),
        ("hinge --y 1,-1 --f 0,4", 'hinge --y "1 -1" --f "0 4"'),
        ("margen 0,6 0,8", "margen 3/5 4/5"),
        ("margen 1.250 0.5", "margen 5/4 1/2"),
        ("varianza --sigma2 1,250 --rho 1.000 --b 1.000", "varianza --sigma2 5/4 --rho 1 --b 1000"),
        ('riesgo --y "0,5 1,5" --pred "0,5 2,5" --perdida 0-1', 'riesgo --y "a b" --pred "a c" --perdida 0-1'),
        ('jaccard "0,5 1,5" "0,5 2,5"', "jaccard a,b a,c"),
    ],
)
def test_the_reading_that_fits(line, meant):
    assert results(line) == results(meant)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("margen 3,4", '"3 4"'),
        ("rbf 1,2 0,4 --gamma 0,5", '"1 2"'),
        ("proyeccion --x 3,1 --media 1,1 --direccion 1,0", '"3 1"'),
        ('kmedias --puntos "1,1 | 2,1" --centroides "1,1 | 2,1"', '"1 1"'),
        ('dbscan --puntos "1,1\n2,1" --eps 1 --mpts 2', '"1 1"'),
        ("softmax 1,2", '"1 2"'),
        ("riesgo --y 2,6 --pred 1,4", '"2 6"'),
        ("forward --x 1,2 --w 3,4 --b 0,5 --activacion relu", '"1 2"'),
        ("estandarizar 1.250 2.500 900", "1250"),
        ("varianza --sigma2 2.500 --rho 0 --b 2", "2500"),
        ('estandarizar "1 000 2 000"', "espacio"),
        ('dbscan --puntos "100 200; 300 400" --eps 1 --mpts 2', "espacio"),
        ('dbscan --puntos "1 1 / 2 1" --eps 1 --mpts 2', "filas"),
        ("filtro --imagen 3x3 --kernel 2x2", "tamaño"),
        ("cnn 32x32x3 conv:3x3:8", "tamaño"),
        ("conv 32x32x3 --filtros 4 --kernel 9x3x3", "cuadrado"),
        ("conv 32x32x3 --filtros 4 --kernel 3 --stride 2x1", "cuadrado"),
        ("conv 3x32x32 --filtros 4 --kernel 3", "32x32x3"),
        ("campo --kernels 5-3-1", "espacios"),
        ("gini 10/5", "espacios"),
        ("gini 4,0 4,8", "entero"),
        ('jaccard "1 0 1" "1 1 0"', "posiciones"),
        ("descenso e^2x --x0 1 --eta 1 --pasos 1", "paréntesis"),
        ('descenso "x^2 - 4 = 0" --x0 1 --eta 1 --pasos 1', "solo la función"),
    ],
)
def test_two_readings_are_refused_with_how_to_write_each(line, advice):
    with pytest.raises(UserError, match=re.escape(advice)):
        results(line)


@pytest.mark.parametrize("exponent", [-99, -90, 90, 99])
@pytest.mark.parametrize(
    ("line", "power"),
    [
        ('coseno "1# 1#" "1# 0"', 0),
        ("margen 1# 2#", -1),
        ("pca 3# 1# --singulares --umbral 0,8", 0),
        ('silhouette --puntos "0 1# 5# 7#" --grupos "1 1 2 2"', 0),
        ('minimos-cuadrados --x "1# 2# 4#" --y "2# 3# 5#"', 0),
        ('proyeccion --x "3# 1#" --media "1# 2#" --direccion "1# 3#"', 1),
        ('riesgo --y "2# 6#" --pred "1# 4#"', 2),
    ],
)
def test_a_change_of_unit_only_scales_the_result(line, power, exponent):
    plain, scaled = (flat(results(line.replace("#", unit))[0]) for unit in ("", f"e{exponent}"))
    assert [float(value / Fraction(10) ** (power * exponent)) for value in scaled] == pytest.approx(
        [*map(float, plain)]
    )


def test_a_decimal_point_in_one_argument_settles_the_others(parcial):
    run = parcial("calc", "riesgo", "--y", "1.250", "--pred", "0.25", "--json")
    assert run.json["resultados"]["riesgo"] == 1
    assert parcial("calc", "coseno", "1.250 2.500", "0.5 1", "--json").json["resultados"]["coseno"] == pytest.approx(1)
    assert "dos maneras" in parcial("calc", "riesgo", "--y", "1.250", "--pred", "2").err


def test_it_settles_a_response_that_is_read_after_the_other_inputs(parcial):
    def cut(xs):
        return parcial("calc", "corte", "--regresion", "--x", xs, "--y", "1.250 3.250", "--json")

    assert cut("0.5 1.5").json["resultados"] == {"umbral": 1, "reduccion": 1}
    assert "dos maneras" in cut("1 2").err


def test_a_loose_sign_in_a_spaced_list_is_asked_again(parcial):
    assert "un signo o una cuenta" in parcial("calc", "softmax", "1 - 2 0").err
    assert len(parcial("calc", "softmax", "1 - 2; 0", "--json").json["resultados"]["probabilidades"]) == 2
