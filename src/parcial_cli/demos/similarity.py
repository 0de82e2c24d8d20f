"""The cosine between word vectors."""

import math

from parcial_cli.calculations.representations.similarity import cosine
from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop, evenly_spaced
from parcial_cli.exercise.figure import Axis, Bars, Figure, Label, Line, Plot, Point, Rule
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.writing import decimal, number_list

_WORDS: dict[str, Point] = {"auto": (4, 2), "bici": (2, 1), "gato": (-1.5, 3), "león": (-1, 4), "pan": (-3, -2)}


def _cosine(a: Point, b: Point) -> float:
    return float(cosine([*map(as_fraction, a)], [*map(as_fraction, b)]))


def _meaning(value: float) -> str:
    if math.isclose(value, 1):
        return "apuntan en la misma dirección, midan lo que midan"
    if value == 0:
        return "son perpendiculares"
    if abs(value) > 0.8:
        return "apuntan casi para el mismo lado" if value > 0 else "apuntan casi en sentidos opuestos"
    return "forman un ángulo agudo" if value > 0 else "forman un ángulo obtuso"


def _scene(word: str, other: str, scale: float) -> Scene:
    a, b = (_WORDS[word][0] * scale, _WORDS[word][1] * scale), _WORDS[other]
    rest = (Line(((0, 0), tip), None, dashed=True) for name, tip in _WORDS.items() if name not in (word, other))
    tips = _WORDS | {word: a}
    arrows = [Line(((0, 0), b), 1, other, arrow=True, letter="b"), Line(((0, 0), a), 0, word, arrow=True, letter="a")]
    # A name goes beside its tip, on the side away from the origin.
    names = (
        Label((x + math.copysign(1.7, x), y), name, {other: 1, word: 0}.get(name)) for name, (x, y) in tips.items()
    )
    plane = Plot((*rest, *arrows, *names), Axis(span=(-7, 8)), Axis(span=(-3, 6)), equal_aspect=True)
    cosines = tuple((place, _cosine(a, tip)) for place, tip in enumerate(_WORDS.values()))
    bars = Plot(
        (Rule("y", 0), Bars(cosines, 0, width=0.5)),
        Axis(span=(-0.4, len(_WORDS) - 0.6), ticks=tuple(enumerate(_WORDS))),
        Axis(f"coseno con {word}", (-1, 1)),
    )
    value = _cosine(a, b)
    notice = (
        f"«{word}» y «{other}» {_meaning(value)}: coseno {decimal(value, 3)}. Alargar una flecha cambia la "
        f"distancia entre las puntas (ahora {decimal(math.dist(a, b), 2)}), pero no el coseno."
    )
    lengths = "·".join(decimal(math.hypot(*tip), 2) for tip in (a, b))
    caption = f"cos = {number_list(a)}·{number_list(b)} / ({lengths}) ≈ {decimal(value, 3)}"
    return Scene(Figure((plane, bars), caption), notice)


DEMO = Demo(
    title="Similitud coseno",
    topic="embeddings",
    knobs=(
        Knob("a", "palabra a", tuple(_WORDS), "auto"),
        Knob("b", "palabra b", tuple(_WORDS), "bici"),
        Knob("largo", "largo de a ×", evenly_spaced(0.25, 1.5, 0.25), 1),
    ),
    draw=_scene,
    tour=(
        Stop("«auto» y «bici» miden distinto pero apuntan igual: su coseno es 1.", {"b": "bici"}),
        Stop("Estirar un vector lo aleja del otro, y el coseno ni se entera.", {"largo": 1.5}),
        Stop("«auto» y «gato» son perpendiculares: coseno 0.", {"b": "gato", "largo": 1}),
        Stop("«león» y «gato» se usan parecido y apuntan parecido: coseno cercano a 1.", {"a": "león"}),
        Stop("En sentidos casi opuestos, el coseno se acerca a −1.", {"a": "auto", "b": "pan"}),
    ),
    challenges=(
        Challenge(
            setting={"b": "león"},
            move=("largo", 1.5),
            question="Si estirás «auto» a 1,5 veces su largo, ¿qué pasa con su coseno con «león»?",
            options=TREND,
            key="c",
            why="Sigue en 0,217, aunque la distancia pasa de 5,39 a 7,07. El coseno divide por los largos: solo mide "
            "el ángulo.",
        ),
        Challenge(
            move=("b", "gato"),
            question="«auto» es (4; 2) y «gato», (−1,5; 3). ¿Cuánto da su coseno?",
            options=("−1", "0", "1"),
            key="b",
            why="El producto interno es 4·(−1,5) + 2·3 = 0: son perpendiculares. Coseno 0 es no tener nada en común; "
            "−1 sería apuntar en sentidos opuestos.",
        ),
    ),
)
