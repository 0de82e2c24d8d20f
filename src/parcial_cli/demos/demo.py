"""What an interactive demo declares: knobs, a function from their values to a scene, a tour and challenges."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from types import MappingProxyType
from typing import Any, NamedTuple

from parcial_cli.errors import UserError
from parcial_cli.exercise.figure import Figure
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.numbers import read_number
from parcial_cli.notation.writing import decimal
from parcial_cli.vocabulary import resolve

Value = float | str
Values = Mapping[str, Any]  # by knob name
_TOUR_SECONDS = 30
_MOST_LISTED = 14
TREND = ("Sube", "Baja", "No cambia")  # the options of many challenges


def value_text(value: Value) -> str:
    return value if isinstance(value, str) else decimal(value)


def evenly_spaced(first: float, last: float, step: float) -> tuple[float, ...]:
    """Each value equals the decimal that it is written as."""
    return tuple(round(first + step * count, 6) for count in range(round((last - first) / step) + 1))


def whole_numbers(first: int, last: int) -> tuple[int, ...]:
    return tuple(range(first, last + 1))


class Knob(NamedTuple):
    name: str  # as typed after --perilla
    label: str
    choices: tuple[Value, ...]  # numbers in rising order, or words
    start: Value
    # How many of the first choices apply, given the other knobs. With 0 it is hidden; with None, all do.
    usable: Callable[[Values], int | None] = lambda values: None

    def narrowed(self, values: Values) -> "Knob":
        return self._replace(choices=self.choices[: self.usable(values)])

    def place(self, values: Values) -> int:
        """Where the knob stands among its choices: on the last, when others have narrowed them past its value."""
        return self.choices.index(values[self.name]) if values[self.name] in self.choices else len(self.choices) - 1

    def turned(self, values: Values, notches: int) -> Value:
        return self.choices[min(max(self.place(values) + notches, 0), len(self.choices) - 1)]

    def read(self, text: str) -> Value:
        if isinstance(self.start, str):
            return resolve(text, list(map(value_text, self.choices)), f"en «{self.name}» el valor")
        with suppress(Unreadable, OverflowError, ValueError):
            return self.choices[self.choices.index(float(read_number(text).value))]
        raise UserError(f"La perilla «{self.name}» no tiene el valor «{text[:40]}». Puede ser: {self._listed()}.")

    def _listed(self) -> str:
        """Its numbers; of many evenly spaced ones, the first few and the last."""
        texts = list(map(value_text, self.choices))
        gaps = {round(float(b) - float(a), 6) for a, b in pairwise(self.choices)}
        if len(texts) > _MOST_LISTED and len(gaps) == 1:
            texts = [*texts[:3], "…", texts[-1]]
        return "; ".join(texts)


class Scene(NamedTuple):
    figure: Figure
    notice: str  # what to notice in this very picture


class Stop(NamedTuple):
    """A stop of a tour: the knobs in `to` travel there, one after another, under a caption."""

    caption: str
    to: Values


class Challenge(NamedTuple):
    """Predict, then see: from the demo's start changed by `setting`, `move` takes one knob to a value."""

    move: tuple[str, Value]
    question: str
    options: tuple[str, ...]
    key: str  # the right option's letter
    why: str
    setting: Values = MappingProxyType({})

    def before(self, demo: "Demo") -> dict[str, Any]:
        return {**demo.start(), **self.setting}


class TourFrame(NamedTuple):
    caption: str
    values: Values
    knob: str  # the one that has just moved
    seconds: float


class Demo(NamedTuple):
    title: str
    topic: str
    knobs: tuple[Knob, ...]
    draw: Callable[..., Scene]  # takes the knobs' values, in order
    tour: tuple[Stop, ...]
    challenges: tuple[Challenge, ...]

    def scene(self, values: Values) -> Scene:
        settled = {**values, **{knob.name: knob.turned(values, 0) for knob in self.active(values)}}
        return self.draw(*(settled[knob.name] for knob in self.knobs))

    def start(self) -> dict[str, Any]:
        return {knob.name: knob.start for knob in self.knobs}

    def active(self, values: Values) -> list[Knob]:
        """The knobs that do something at these values, each narrowed to the choices that apply."""
        narrowed = (knob.narrowed(values) for knob in self.knobs)
        return [knob for knob in narrowed if knob.choices]

    def read(self, settings: Iterable[str]) -> Values:
        """The starting values, changed by each `nombre=valor`."""
        knobs, values = {knob.name: knob for knob in self.knobs}, self.start()
        for setting in settings:
            name, _, text = setting.partition("=")
            if not text.strip():
                first = self.knobs[0]
                raise UserError(f"Una perilla va como nombre=valor: --perilla {first.name}={value_text(first.start)}")
            knob = knobs[resolve(name, knobs, "la perilla")]
            values[knob.name] = knob.read(text.strip())
        return values

    def tour_frames(self) -> Iterator[TourFrame]:
        """The tour, from the starting values. Each stop spends half its time moving and half at rest."""
        knobs, half = {knob.name: knob for knob in self.knobs}, _TOUR_SECONDS / len(self.tour) / 2
        values = self.start()
        for stop in self.tour:
            moves = [(name, value) for name, end in stop.to.items() for value in _route(knobs[name], values[name], end)]
            moved = next(iter(stop.to))  # the knob to show if none has to move
            for moved, value in moves:
                values = {**values, moved: value}
                yield TourFrame(stop.caption, values, moved, half / len(moves))
            yield TourFrame(stop.caption, values, moved, half if moves else 2 * half)


def _route(knob: Knob, origin: Value, end: Value) -> tuple[Value, ...]:
    """Numbers pass through the values in between; words jump."""
    first, last = knob.choices.index(origin), knob.choices.index(end)
    route = knob.choices[first + 1 : last + 1] if first <= last else knob.choices[last:first][::-1]
    return route[-1:] if isinstance(end, str) else route
