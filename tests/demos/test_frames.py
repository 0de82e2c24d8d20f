import subprocess
import sys
from random import Random

import pytest
from rich.text import Text

from parcial_cli.demos import catalog
from parcial_cli.ui.demo.frame import frame
from parcial_cli.vocabulary import TOPIC_TITLES

every_demo = pytest.mark.parametrize("name", catalog.NAMES)


def screen(demo, values, width=80, height=24, **state):
    return [Text.from_ansi(line).plain for line in frame(demo, values, width, height, **state)]


@every_demo
def test_a_frame_fills_the_terminal_and_keeps_its_whole_line(name):
    demo, random = catalog.load(name), Random(0)
    ends = [{knob.name: knob.choices[end] for knob in demo.knobs} for end in (0, -1)]
    drawn = [{knob.name: random.choice(knob.choices) for knob in demo.knobs} for _ in range(3)]
    for values in (demo.start(), *ends, *drawn):
        for width, height in ((80, 24), (40, 24), (120, 40)):
            lines = screen(demo, values, width, height)
            assert len(lines) == height and max(map(len, lines)) <= width
            assert demo.scene(values).notice in " ".join(" ".join(lines).split())
            assert "".join(lines).count("╭") == "".join(lines).count("╯")
            assert width < 80 or "Tab:" not in "".join(lines)


@every_demo
def test_a_tiny_terminal_gets_what_fits(name):
    demo = catalog.load(name)
    for width, height in ((1, 1), (12, 5), (25, 60), (200, 3)):
        lines = screen(demo, demo.start(), width, height)
        assert len(lines) == height and max(map(len, lines)) <= width


@every_demo
def test_every_knob_changes_the_picture(name):
    demo = catalog.load(name)
    for knob in demo.active(demo.start()):
        assert len({demo.scene(demo.start() | {knob.name: value}).figure for value in knob.choices[:3]}) > 1


@every_demo
def test_a_tour_lasts_half_a_minute_and_moves_visible_knobs(name):
    demo = catalog.load(name)
    stills = list(demo.tour_frames())
    assert demo.topic in TOPIC_TITLES
    assert sum(still.seconds for still in stills) == pytest.approx(30)
    for still in stills:
        assert still.knob in [knob.name for knob in demo.active(still.values)]
    assert stills[-1].caption in " ".join(screen(demo, stills[-1].values, 120, caption=stills[-1].caption))


def test_a_narrow_terminal_shows_one_panel_at_a_time():
    demo = catalog.load("fuga")
    first, second = ("".join(screen(demo, demo.start(), 40, panel=panel)) for panel in (0, 1))
    assert "Elige antes" in first and "Elige en cada" not in first and "Elige en cada" in second


def test_the_list_names_all_twenty(parcial):
    out = parcial("maqueta").out
    assert len(catalog.NAMES) == 20 and all(f"  {name} " in out for name in catalog.NAMES)


def test_without_a_terminal_one_frame_is_printed(parcial):
    run = parcial("maqueta", "descenso", "--perilla", "eta=1,05", "--perilla", "Pasos = 2")
    assert run.status == 0 and "diverge" in run.out and "3,63" in run.out and "\x1b" not in run.out
    assert parcial("maqueta", "descenso", "--demo") == parcial("maqueta", "descenso")
    assert "«león»" in parcial("maqueta", "coseno", "--perilla", "a=Leon").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("bosting", "¿Quisiste decir «boosting»?"),
        ("--demo", "Falta el nombre"),
        ("svm --perilla gama=1", "¿Quisiste decir «gamma»?"),
        ("svm --perilla gamma", "nombre=valor"),
        ("svm --perilla gamma=7", "Puede ser: 0,01; 0,03;"),
        ("svm --perilla gamma=1e999", "no tiene el valor"),
        ("umbral --perilla umbral=mucho", "0; 0,05; 0,1; …; 1."),
        ("corte --perilla impureza=gino", "¿Quisiste decir «gini»?"),
    ],
)
def test_bad_input_gets_one_line(parcial, arguments, message):
    run = parcial("maqueta", *arguments.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1) and message in run.err


def test_only_the_demos_that_need_it_import_scikit_learn():
    script = """
import sys
from parcial_cli.demos import catalog
assert "numpy" not in sys.modules
for name in catalog.NAMES:
    demo = catalog.load(name)
    if name not in ("svm", "agrupamiento"):
        demo.scene(demo.start())
assert "sklearn" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
