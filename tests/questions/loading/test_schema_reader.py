from typing import Annotated, Literal

import pytest
from msgspec import Meta

from parcial_cli.exercise.rubric import Idea
from parcial_cli.questions.loading.schema_reader import INVALID, Reader, shape_of
from parcial_cli.questions.loading.yaml_tree import compose


def read(text, annotation):
    messages = []
    node = compose(text.encode(), lambda _, message: messages.append(message))
    return Reader(lambda _, message: messages.append(message)).read(node, shape_of(annotation), "clave"), messages


@pytest.mark.parametrize(
    ("text", "annotation", "value"),
    [
        ("0,25", float, 0.25),
        ("1/4", float, 0.25),
        ("1.000", int, 1000),
        ("-3", int, -3),
        ("null", int | None, None),
        ("'null'", str | None, "null"),
        ("Entropía", Literal["gini", "entropia"], "entropia"),
        ("solo", tuple[str, ...], ("solo",)),
        ("[sí, no]", tuple[bool, ...], (True, False)),
        ("{a: [1, 2], b: 3}", dict[str, list[int]], {"a": [1, 2], "b": [3]}),
        ("[x, {idea: y}]", tuple[str | Idea, ...], ("x", Idea("y"))),
        ("[x]", str | tuple[str, ...], ("x",)),
    ],
)
def test_the_schema_gives_the_type(text, annotation, value):
    assert read(text, annotation) == (value, [])


@pytest.mark.parametrize(
    ("text", "annotation", "said"),
    [
        (".nan", float, "va un número"),
        ("1e999", float, "va un número"),
        ("9", Annotated[int, Meta(le=5)], "como máximo 5"),
        ("abc", Annotated[str, Meta(max_length=2)], "a lo sumo 2"),
        ("gin", Literal["gini", "entropia"], "¿Quisiste decir «gini»?"),
        ("[1]", Annotated[tuple[int, ...], Meta(min_length=2)], "2 elementos"),
        ("{idae: x}", Idea, "¿Quisiste decir «idea»?"),
        ("{idea: x, text: y}", Idea, "«text» no existe"),
        ("[a]", dict[str, str], "nombre: valor"),
        ("{a: b}", tuple[str, ...], "va una lista"),
        ("x", Idea, "«idea: …»"),
    ],
)
def test_a_mismatch_is_reported_once(text, annotation, said):
    value, (message,) = read(text, annotation)
    assert value is INVALID
    assert said in message
