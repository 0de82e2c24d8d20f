import pytest

from parcial_cli.exercise import parts as p
from parcial_cli.export.wording import marking_guide

BASE = {"name": "n", "prompt": "", "answer": "x"}


def slip(*values, convention=False):
    return (p.Mistake("erraste", "", values, convention),)


@pytest.mark.parametrize(
    ("part", "line"),
    [
        (p.NumberPart(**BASE, key=1, mistakes=slip(0.5, convention=True)), "Si da 0,5: erraste (vale la mitad"),
        (p.ListPart(**BASE, key=(0,) * 4, columns=2, mistakes=slip(1, 2, 3, 4)), "Si da (1; 2) | (3; 4): erraste."),
        (p.PointSetPart(**BASE, key=(1,), size=3, mistakes=slip(1, 3)), "Si da A, C: erraste."),
        (p.GroupingPart(**BASE, key=(1, 1, 1), mistakes=slip(1, 1, 0)), "Si da A, B | ruido: C: erraste."),
        (
            p.FormulaPart(**BASE, symbols=(), domains=(), mistakes=(p.FormulaMistake("erraste", "", "2x"),)),
            "Si da 2x: erraste.",
        ),
        (p.EvidencePart(**BASE, lines=(), figures=("0.5",), source="", output=""), "La mitad por la línea (ninguna"),
        (p.TextPart(**BASE, verdict=False), "Es falso"),
    ],
)
def test_the_guide_writes_each_part_in_its_own_terms(part, line):
    assert marking_guide(part)[-1].startswith(line)
