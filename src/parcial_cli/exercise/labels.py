"""How an exercise and its parts are presented, on screen and in every export."""

from string import ascii_lowercase

from parcial_cli.exercise.blocks import Block, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.parts import ChoicePart, Part
from parcial_cli.vocabulary import DESIGN, form_title


def kind_title(exercise: Exercise) -> str:
    return form_title(DESIGN if DESIGN in exercise.tags else exercise.kind)


def statement(exercise: Exercise) -> list[Block]:
    source: list[Block] = [Text(exercise.source, "note")] if exercise.source else []
    return source + list(exercise.statement)


def numbered(exercise: Exercise, index: int, text: str) -> str:
    """`text` after the part's number, if the exercise has several."""
    return f"({index + 1}/{len(exercise.parts)}) {text}" if len(exercise.parts) > 1 else text


def options(part: Part) -> list[str]:
    choices = part.options if isinstance(part, ChoicePart) else ()
    return [f"{letter}) {option.text}" for letter, option in zip(ascii_lowercase, choices, strict=False)]


def key(part: Part) -> str:
    return "; ".join(options(part)[n] for n in part.keys) if isinstance(part, ChoicePart) else part.answer
