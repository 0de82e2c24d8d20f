"""Each challenge's key and figures are checked against what its demo draws."""

import re

import pytest
from rich.text import Text

from parcial_cli.demos import catalog
from parcial_cli.ui.demo.challenge import ChallengeRun
from parcial_cli.ui.demo.frame import CHALLENGE_ROWS, challenge_frame

NUMBER = r"−?\d+(?:,\d+)?"


def value(written):
    return float(written.replace("−", "-").replace(",", "."))


def read(pattern, text):
    return value(re.search(pattern.replace("#", f"({NUMBER})"), text)[1])


def sign(pattern, before, after):
    change = read(pattern, after) - read(pattern, before)
    return (change > 0) - (change < 0)


def trend(pattern, up="Sube", down="Baja", same="No cambia"):
    return lambda before, after, options: {1: up, -1: down, 0: same}[sign(pattern, before, after)]


def nearest(measure):
    """The option whose number is nearest to a pattern's in the second scene, or to a function of both."""

    def outcome(before, after, options):
        found = read(measure, after) if isinstance(measure, str) else measure(before, after)
        return min(options, key=lambda option: abs(read("#", option) - found))

    return outcome


def when(option, holds):
    def outcome(before, after, options):
        return option if (re.search(holds, after) and not re.search(holds, before)) else None

    return outcome


def both(option, falls, rises):
    return lambda before, after, options: (
        option if (sign(falls, before, after), sign(rises, before, after)) == (-1, 1) else None
    )


def factor(before, after, options):
    ratio = read(r"\+ 1\) = #", after) / read(r"\+ 1\) = #", before)
    return {1: "No cambian", 2: "Se duplican", 4: "Se cuadruplican"}[ratio]


def added(before, after):
    return read("Total.* = #", after) - read("Total.* = #", before)


OVERFIT = both("Baja el de entrenamiento y sube el de validación", "entr. #", "val. #")
OUTCOMES = {
    "complejidad": [OVERFIT, trend("val. #")],
    "kfold": [nearest("valida #"), when("Sí", r"por fold:.*\b0\b")],
    "umbral": [both("Sube el recall y baja la precisión", "precisión #", "recall #"), nearest("accuracy #")],
    "descenso": [when("Llega al mínimo de un solo paso", "= 0·x"), when("Se aleja cada vez más", "diverge")],
    "svm": [when("Islas alrededor de los puntos", "solo en su entorno"), trend("soportes: #"), trend("soportes: #")],
    "fuga": [trend("partir da #"), when("Dan lo mismo", r"partir da (\d+) %.*fold, \1 %")],
    "corte": [trend("≈ #"), lambda before, after, options: "este es el que elige" in after and "El mismo"],
    "impureza": [trend("Gini.*² = #", "Más alto", "Más bajo", "Igual"), nearest("Gini.*² = #")],
    "varianza": [nearest(r"/\d+ = #"), nearest(r"/\d+ = #"), trend(r"/\d+ = #")],
    "bootstrap": [nearest("en promedio es el #"), trend("afuera #", *["No: cada árbol deja otras"] * 2)],
    "boosting": [OVERFIT, trend("la etapa #", "Después", "Antes", "En la misma etapa")],
    "forward": [trend("La salida es #"), when("Una lineal", "equivalen a una sola")],
    "densa": [nearest(added), nearest(added)],
    "filtro": [nearest(r"por fila.* = #:"), nearest(r"⌋ \+ 1 = #")],
    "conv": [factor, nearest(r"⌋ \+ 1 = #"), factor],
    "agrupamiento": [when("Sí", "Recupera las 2"), trend("Inercia #"), trend("(?:Recupera las|arma) #")],
    "dbscan": [
        when("Ruido", "D no llega.*es ruido"),
        when("Ruido", "F no llega.*es ruido"),
        nearest(lambda before, after: after.splitlines()[0].split("ruido")[0].count("|")),
    ],
    "pca": [nearest("el # % del total"), trend("scores es #")],
    "componentes": [trend("(?:alcanza con|Con(?= 3 .*menor cantidad)) #", "Más", "Menos"), trend("explica el #")],
    "coseno": [trend("≈ #"), nearest("≈ #")],
}
CASES = [(name, number) for name in catalog.NAMES for number in range(len(catalog.load(name).challenges))]


def goal(demo, challenge):
    return challenge.before(demo) | dict([challenge.move])


def words(demo, values):
    scene = demo.scene(values)
    return "\n".join([scene.figure.caption, *(panel.note for panel in scene.figure.panels), scene.notice])


def test_every_demo_has_two_or_three():
    assert {len(catalog.load(name).challenges) for name in catalog.NAMES} == {2, 3}


@pytest.mark.parametrize(("name", "number"), CASES)
def test_the_key_and_every_figure_of_the_reason_are_what_the_demo_shows(name, number):
    demo = catalog.load(name)
    challenge = demo.challenges[number]
    before, after = words(demo, challenge.before(demo)), words(demo, goal(demo, challenge))
    outcome = OUTCOMES[name][number](before, after, challenge.options)
    assert outcome == challenge.options["abc".index(challenge.key)]
    shown = " ".join([before, after, challenge.question, *challenge.options])
    # Zero, one and a coin's 50 % need no picture.
    assert set(re.findall(NUMBER, challenge.why)) <= {*re.findall(NUMBER, shown), "0", "1", "50"}


@pytest.mark.parametrize(("name", "number"), CASES)
def test_each_stage_fits_the_screen_and_only_the_last_tells_why(name, number):
    demo = catalog.load(name)
    challenge = demo.challenges[number]
    run, told = ChallengeRun(demo._replace(challenges=(challenge,))), []
    for step in (lambda: run.turn(1), lambda: run.predict("a"), run.go_on):
        step()
        lines = [Text.from_ansi(line).plain for line in challenge_frame(demo, run, 80, 24)]
        assert len(lines) == 24 and max(map(len, lines)) <= 80
        assert lines[-1 - CHALLENGE_ROWS].startswith("▸")
        told.append(challenge.why in " ".join(lines))
    assert told == [False, False, True]
    assert run.values == goal(demo, challenge)


def test_the_knob_waits_for_a_prediction_and_stops_at_its_goal():
    demo = catalog.load("complejidad")
    run = ChallengeRun(demo)
    run.turn(1)
    run.predict("z")
    assert run.go_on() and (run.values["grado"], run.prediction) == (3, "")
    run.predict("a")
    run.predict("b")
    run.turn(99)
    assert run.values["grado"] == 12
    assert run.paragraphs(80)[0][0].startswith("✗ Era la b)")


def test_challenges_can_be_played_from_a_pipe(parcial):
    run = parcial("maqueta", "descenso", "--desafios", typed=["quizás", "A", "a"])
    assert run.status == 0
    assert [run.out.count(each) for each in ("Escribí la letra", "✓ Acertaste", "✗ Era la c)")] == [1, 1, 1]
    assert parcial("maqueta", "descenso", "--desafios", "--demo").status == 2
