"""The things a student types. Each type of part has one grader."""

from typing import Literal

from msgspec import Struct

from parcial_cli.exercise.rubric import Rubric

LONGEST_ANSWER = 2000  # characters

Number = int | float
Domain = Literal["positivo", "proporcion", "entero", "real", "signo", "binario"]


class Mistake(Struct, frozen=True):
    """A wrong result that a known mistake leads to.

    `values` has the shape of its part's key: one number, a list, positions of a set, or group labels.
    """

    name: str  # reads after "3 veces": "no ponderaste los hijos"
    message: str
    values: tuple[Number, ...]
    convention: bool = False  # right under another convention: earns half


class BasePart(Struct, frozen=True, kw_only=True):
    name: str
    prompt: str
    answer: str  # a full-marks answer, as one would type it
    weight: float = 1.0


class NumberPart(BasePart, frozen=True, kw_only=True, tag="number"):
    key: Number
    count: bool = False  # a whole number, to be matched exactly
    mistakes: tuple[Mistake, ...] = ()
    # The key as an expression over earlier parts' names (`pesos_2` is item 2 of the list part `pesos`).
    follows: str | None = None
    tolerance: float | None = None  # the author's margin either side of the key, instead of the usual one
    decimals: int | None = None  # those asked for
    percent: bool = False  # a percentage is asked for: the key of 36,8 % is 36.8


class ListPart(BasePart, frozen=True, kw_only=True, tag="list"):
    """Numbers in order; with `columns`, a matrix or points, row by row."""

    key: tuple[Number, ...]
    count: bool = False
    columns: int | None = None
    mistakes: tuple[Mistake, ...] = ()
    follows: tuple[str, ...] | None = None  # an expression per item


class PointSetPart(BasePart, frozen=True, kw_only=True, tag="point_set"):
    """Some of the points A, B, C…, in any order."""

    key: tuple[int, ...]  # positions from 1
    size: int
    coordinates: tuple[Number, ...] | None = None  # for points on a line, which can be typed by value
    mistakes: tuple[Mistake, ...] = ()


class GroupingPart(BasePart, frozen=True, kw_only=True, tag="grouping"):
    """A group for each of the points A, B, C…, compared up to renaming."""

    key: tuple[int, ...]  # 0 is noise
    coordinates: tuple[Number, ...] | None = None
    mistakes: tuple[Mistake, ...] = ()


class Option(Struct, frozen=True):
    text: str
    feedback: str = ""
    mistake: str | None = None


class ChoicePart(BasePart, frozen=True, kw_only=True, tag="choice"):
    """Options in the order shown, lettered a, b, c…"""

    options: tuple[Option, ...]
    key: int  # index into `options`
    several: tuple[int, ...] = ()  # every right option, `key` first, when there is more than one
    is_verdict: bool = False  # the options are «Verdadero» and «Falso», typed as a verdict is
    follows: tuple[str, ...] | None = None  # an expression per option, as for numbers: the largest marks the key

    @property
    def keys(self) -> tuple[int, ...]:
        return self.several or (self.key,)


class TextPart(BasePart, frozen=True, kw_only=True, tag="text"):
    """A written answer; with a `verdict`, a true/false and its justification together."""

    rubric: Rubric | None = None
    verdict: bool | None = None
    context: str = ""  # the question's own words: repeating them earns nothing
    question: str = ""  # its id, by which its example answers are found
    nothing_to_say: bool = False  # a bare «ninguno» or «nada» is a full answer


class FormulaMistake(Struct, frozen=True):
    name: str
    message: str
    formula: str
    convention: bool = False


class FormulaPart(BasePart, frozen=True, kw_only=True, tag="formula"):
    """Any expression equivalent to `answer`."""

    symbols: tuple[tuple[str, ...], ...]  # each symbol's spellings, the main one first
    domains: tuple[Domain, ...]  # the values each symbol takes
    mistakes: tuple[FormulaMistake, ...] = ()


class EvidencePart(BasePart, frozen=True, kw_only=True, tag="evidence"):
    """The line of a script at fault and the figure of its output that shows it."""

    lines: tuple[int, ...]  # any of these; none when the script is sound
    figures: tuple[str, ...]  # any of these, as printed
    source: str
    output: str
    tied: tuple[tuple[str, tuple[int, ...]], ...] = ()  # with two faults: a figure of one alone, and that one's lines


Part = NumberPart | ListPart | PointSetPart | GroupingPart | ChoicePart | TextPart | FormulaPart | EvidencePart
