"""What an interactive model declares: knobs, a function from their values to a scene, and a demo."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from parcial_cli.errors import UserError
from parcial_cli.exercise.figure import Figure
from parcial_cli.notation.writing import decimal
from parcial_cli.vocabulary import resolve, slug

Value = float | str
Values = Mapping[str, Value]  # by knob name
DEMO_SECONDS = 30
_MOST_LISTED = 14


def written(value: Value) -> str:
    return value if isinstance(value, str) else decimal(value)


def steps(first: float, last: float, step: float) -> tuple[float, ...]:
    """Evenly spaced values, equal to the decimals that they are written as."""
    return tuple(round(first + step * count, 6) for count in range(round((last - first) / step) + 1))


class Knob(NamedTuple):
    name: str  # as typed after --perilla
    label: str
    choices: tuple[Value, ...]  # numbers in rising order, or words
    start: Value
    only_with: tuple[str, str] | None = None  # (knob, value): hidden while it would do nothing

    def turned(self, value: Value, notches: int) -> Value:
        return self.choices[min(max(self.choices.index(value) + notches, 0), len(self.choices) - 1)]

    def read(self, text: str) -> Value:
        from parcial_cli.notation.errors import Unreadable
        from parcial_cli.notation.numbers import read_number

        if isinstance(self.start, str):
            return resolve(text, list(map(written, self.choices)), f"en «{self.name}» el valor")
        try:
            return next(choice for choice in self.choices if choice == float(read_number(text).value))
        except (Unreadable, OverflowError, StopIteration):
            listed = list(map(written, self.choices))
        if len(listed) > _MOST_LISTED and len({round(float(b) - float(a), 6) for a, b in self._neighbours()}) == 1:
            listed = [*listed[:3], "…", listed[-1]]
        raise UserError(f"La perilla «{self.name}» no tiene el valor «{text[:40]}». Puede ser: {'; '.join(listed)}.")

    def _neighbours(self) -> Iterator[tuple[Value, Value]]:
        return zip(self.choices, self.choices[1:], strict=False)


class Scene(NamedTuple):
    figure: Figure
    notice: str  # what to notice in this very picture


class Shot(NamedTuple):
    """Part of a demo: the knobs in `to` travel there, one after another, under a caption."""

    caption: str
    to: Values


class Still(NamedTuple):
    caption: str
    values: Values
    knob: str  # the one that has just moved
    seconds: float


class Model(NamedTuple):
    title: str
    topic: str
    knobs: tuple[Knob, ...]
    draw: Callable[..., Scene]  # takes the knobs' values, in order
    demo: tuple[Shot, ...]

    def scene(self, values: Values) -> Scene:
        return self.draw(*(values[knob.name] for knob in self.knobs))

    def start(self) -> dict[str, Any]:
        return {knob.name: knob.start for knob in self.knobs}

    def active(self, values: Values) -> list[Knob]:
        return [knob for knob in self.knobs if not knob.only_with or values[knob.only_with[0]] == knob.only_with[1]]

    def read(self, settings: Iterable[str]) -> Values:
        """The starting values, changed by each `nombre=valor`."""
        knobs, values = {slug(knob.name): knob for knob in self.knobs}, self.start()
        for setting in settings:
            name, _, text = setting.partition("=")
            if not text.strip():
                first = self.knobs[0]
                raise UserError(
                    f"Una perilla va como nombre=valor: --perilla {first.name}={slug(written(first.start))}"
                )
            knob = knobs[resolve(name, knobs, "la perilla")]
            values[knob.name] = knob.read(text.strip())
        return values

    def stills(self, values: Values) -> Iterator[Still]:
        """The demo from `values` on. Each shot spends half its time moving and half at rest."""
        knobs, half = {knob.name: knob for knob in self.knobs}, DEMO_SECONDS / len(self.demo) / 2
        for shot in self.demo:
            moves = [(name, stop) for name, end in shot.to.items() for stop in _route(knobs[name], values[name], end)]
            moved = next(iter(shot.to))
            for moved, stop in moves:
                values = {**values, moved: stop}
                yield Still(shot.caption, values, moved, half / len(moves))
            yield Still(shot.caption, values, moved, half if moves else 2 * half)


def _route(knob: Knob, origin: Value, end: Value) -> tuple[Value, ...]:
    """Numbers pass through the values in between; words jump."""
    first, last = knob.choices.index(origin), knob.choices.index(end)
    route = knob.choices[first + 1 : last + 1] if first <= last else knob.choices[last:first][::-1]
    return route[-1:] if isinstance(end, str) else route
