"""The student settles a written answer's grade against the rubric."""

from collections.abc import Sequence

from msgspec.structs import replace
from rich import box
from rich.table import Table

from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import Part, TextPart
from parcial_cli.flows import marking, recording
from parcial_cli.flows.confirmed_answers import with_confirmed_answers
from parcial_cli.flows.second_opinion import NoOpinion, is_enabled, with_second_opinion
from parcial_cli.grading.outcomes import wrong
from parcial_cli.ui.blocks import render_all
from parcial_cli.ui.exercise import everything_asked, prompt_of
from parcial_cli.ui.feedback import MARK_KEYS, MARK_QUESTION, idea_with_words, part_grade
from parcial_cli.ui.terminal.console import READABLE_WIDTH, console, say, text
from parcial_cli.ui.terminal.keyboard import read_key
from parcial_cli.ui.terminal.layout import Hanging, Lines, display, paragraph

_IDEA_KEYS = "123456789abdefghijklmnopqrstuvwyz"
_CONFIRM, _FALSE_CLAIM = "c", "x"
_SIDE_BY_SIDE_FROM = 60
_HELP = "Acá valen :ver, :nose (la cuenta como incorrecta), :saltar (queda sin confirmar y no cuenta) y :salir."


class _ByMark:
    """With no ideas to tick, the student gives the mark."""

    keys = tuple(MARK_KEYS)

    def __init__(self, part: Part) -> None:
        self._part = part

    def panel(self) -> Lines:
        return [paragraph(MARK_QUESTION, "bold")]

    def press(self, keys: str) -> PartGrade | None:
        return marking.by_mark(self._part, MARK_KEYS[keys]) if keys in MARK_KEYS else None


class _ByTicks:
    """The student ticks what the answer says. Enter never confirms: full marks take a key pressed on purpose."""

    def __init__(self, part: TextPart, grade: PartGrade) -> None:
        self._part, self._grade = part, grade
        self._ticks = {key: match.found for key, match in zip(_IDEA_KEYS, grade.ideas, strict=False)}
        self._ticks[_FALSE_CLAIM] = grade.mistake is not None
        self.keys = (*self._ticks, _CONFIRM)

    def panel(self) -> Lines:
        labels = [*map(idea_with_words, self._grade.ideas), text("Además dije algo falso")]
        rows = [
            Hanging(text(f"  {key} [{'✓' if ticked else ' '}] ", "bold" if ticked else ""), label)
            for (key, ticked), label in zip(self._ticks.items(), labels, strict=True)
        ]
        keys = f"{', '.join(self._ticks)}: marcar o desmarcar · {_CONFIRM}: confirmar como {self._ticked().state}"
        return [text("¿Qué dice tu respuesta?", "bold"), *rows, paragraph(keys, "cyan")]

    def press(self, keys: str) -> PartGrade | None:
        for key in keys:
            if key == _CONFIRM:
                return self._ticked()
            self._ticks[key] = not self._ticks[key]
        return None

    def _ticked(self) -> PartGrade:
        *ideas, false_claim = self._ticks.values()
        return marking.by_ticks(self._part, self._grade, ideas, false_claim=false_claim)


def written_parts(exercise: Exercise, typed: Sequence[str]) -> list[int]:
    """Those whose grade the student may overrule."""
    answered = zip(exercise.parts, typed, strict=False)
    return [index for index, (part, said) in enumerate(answered) if isinstance(part, TextPart) and said]


def check_part(
    recorder: recording.GradeRecorder,
    exercise: Exercise,
    index: int,
    typed: str,
    grade: PartGrade,
    reference: ReferenceSource,
) -> PartGrade | None:
    """Ask the student for the grade of one part; none when left unconfirmed."""
    part = exercise.parts[index]
    display(["", *([prompt_of(exercise, index)] if len(exercise.parts) > 1 else [])])
    if grade.state == "dudosa":
        if isinstance(part, TextPart) and grade.reason:
            grade = with_confirmed_answers(part, typed, grade, recorder.earlier_attempts(exercise), reference)
        display(part_grade(replace(grade, ideas=(), read=None)))
        if isinstance(part, TextPart) and grade.ideas:
            grade = _with_any_second_opinion(recorder, part, typed, grade)
    return _ask_for_grade(exercise, part, typed, grade)


def _with_any_second_opinion(
    recorder: recording.GradeRecorder, part: TextPart, typed: str, grade: PartGrade
) -> PartGrade:
    if not is_enabled() or recorder.second_opinion_failed:
        return grade
    try:
        return with_second_opinion(part, typed, grade)
    except NoOpinion as reason:
        recorder.second_opinion_failed = True
        say(f"Sigo sin el modelo de lenguaje: {reason}.", "dim")
        return grade


def _ask_for_grade(exercise: Exercise, part: Part, typed: str, grade: PartGrade) -> PartGrade | None:
    tickable = 0 < len(grade.ideas) <= len(_IDEA_KEYS)
    form = _ByTicks(part, grade) if isinstance(part, TextPart) and tickable else _ByMark(part)
    display(_comparison(part, typed))
    while True:
        reply = read_key(form.panel(), form.keys)
        match reply.command:
            case None:
                pressed = "".join(reply.text.lower().replace(",", " ").split())  # a pipe gives a line of keys
                if set(pressed) <= set(form.keys) and (settled := form.press(pressed)):
                    return settled
            case "saltar":
                return None
            case "nose":
                return wrong(part)
            case "ver":
                display([*render_all(everything_asked(exercise)), *_comparison(part, typed)])
            case _:
                say(_HELP, "dim")


def _comparison(part: Part, typed: str) -> Lines:
    columns = {"Tu respuesta": typed, "Respuesta modelo": part.answer}
    if console().width < _SIDE_BY_SIDE_FROM:
        return [line for title, said in columns.items() for line in (text(title, "bold"), paragraph(said))]
    table = Table(box=box.ROUNDED, border_style="dim", width=min(console().width, READABLE_WIDTH), expand=True)
    for title in columns:
        table.add_column(title, ratio=1, overflow="fold")
    table.add_row(*map(text, columns.values()))
    return [table]
