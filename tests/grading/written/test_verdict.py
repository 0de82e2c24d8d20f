import pytest

from parcial_cli.grading.written.verdict import read_verdict


@pytest.mark.parametrize(
    ("typed", "verdict", "reason"),
    [
        ("V", True, ""),
        ("F, da cos(u, v)", False, "da cos(u, v)"),
        ("f, baja la varianza", False, "baja la varianza"),
        ("FALSO. Baja", False, "Baja"),
        ("(F) baja", False, "baja"),
        ("\u200bＶ porque sí", True, "sí"),
        ("es falso porque baja", False, "baja"),
        ("La afirmación es verdadera: sube", True, "sube"),
        ("si es verdadero, sube", True, "sube"),
        ("verdadreo, sube", True, "sube"),
        ("no, es falso, baja", False, "baja"),
        ("No es cierto, baja", False, "baja"),
        ("no es falso", True, ""),
        ("no es cierto que baje", False, "no es cierto que baje"),
        ("No, baja la varianza", False, "baja la varianza"),
        ("Sí, porque memoriza", True, "memoriza"),
        ("baja la varianza, así que es falso", False, "baja la varianza"),
        ("baja la varianza -> F", False, "baja la varianza"),
        ("Es cierto que mejora, pero por la varianza. Falso", False, "Es cierto que mejora, pero por la varianza"),
        ("F, el F1 no cambia", False, "el F1 no cambia"),
        ("F. 1 árbol no alcanza", False, "1 árbol no alcanza"),
        ("F 1 árbol no alcanza", False, "1 árbol no alcanza"),
        ("Falso, negativos hay muchos", False, "negativos hay muchos"),
        ("Falso, lo contrario es cierto", False, "lo contrario es cierto"),
        ("V, lo contrario es falso", True, "lo contrario es falso"),
        ("F. Baja la varianza. Falso.", False, "Baja la varianza"),
    ],
)
def test_reads_the_verdict_and_keeps_the_rest(typed, verdict, reason):
    assert read_verdict(typed) == (verdict, reason)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "F1 es mejor",
        "F-score alto",
        "f(x) es lineal",
        "falso positivo es otra cosa",
        "falsos negativos",
        "no baja el sesgo",
        "no sé",
        "si agregás árboles baja",
        "varianza",
        "V o F",
        "verdadero y falso",
        "V/F",
        "Verdadero, baja la varianza, así que es falso",
    ],
)
def test_finds_no_verdict(typed):
    assert read_verdict(typed)[0] is None
