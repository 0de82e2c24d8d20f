"""The student settles a written answer's grade against the rubric."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace
from rich.console import RenderableType

from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import Mark, PartGrade
from parcial_cli.exercise.parts import Part, TextPart
from parcial_cli.flows import marking
from parcial_cli.flows.confirmed import with_confirmed_answers
from parcial_cli.flows.second_opinion import NoOpinion, is_enabled, with_second_opinion
from parcial_cli.ui.blocks import display, render_all
from parcial_cli.ui.exercise import everything_asked, prompt_of
from parcial_cli.ui.feedback import idea_with_words, part_grade
from parcial_cli.ui.terminal.console import READABLE_WIDTH, console, say, text
from parcial_cli.ui.terminal.keyboard import Quit, interactive, read_line, read_reply
from parcial_cli.ui.terminal.layout import Hanging, paragraph

_MARK_KEYS: dict[str, Mark] = {"b": "correcta", "p": "parcial", "m": "incorrecta"}
_IDEA_KEYS = "123456789abdefghijklmnopqrstuvwyz"
_CONFIRM, _FALSE_CLAIM = "c", "x"
_SIDE_BY_SIDE_FROM = 60
_HELP = "Acá valen :ver, :nose (la cuenta como incorrecta), :saltar (queda sin confirmar y no cuenta) y :salir."


class _Settled(Exception):
    def __init__(self, grade: PartGrade | None) -> None:
        self.grade = grade


class _SelfCheck:
    """Enter never confirms: full marks take a key pressed on purpose."""

    def __init__(self, part: Part, typed: str, grade: PartGrade, *, asked: Sequence[RenderableType]) -> None:
        self._part, self._typed, self._grade, self._asked = part, typed, grade, asked

    def run(self) -> PartGrade | None:
        """None when left unconfirmed."""
        display(self._comparison())
        try:
            if isinstance(self._part, TextPart) and 0 < len(self._grade.ideas) <= len(_IDEA_KEYS):
                return self._by_ticks(self._part)
            return self._by_mark()
        except _Settled as settled:
            return settled.grade

    def _comparison(self) -> list[RenderableType]:
        columns = {"Tu respuesta": self._typed, "Respuesta modelo": self._part.answer}
        if console().width < _SIDE_BY_SIDE_FROM:
            return [line for title, said in columns.items() for line in (text(title, "bold"), paragraph(said))]
        from rich import box
        from rich.table import Table

        table = Table(box=box.ROUNDED, border_style="dim", width=min(console().width, READABLE_WIDTH), expand=True)
        for title in columns:
            table.add_column(title, ratio=1, overflow="fold")
        table.add_row(*map(text, columns.values()))
        return [table]

    def _by_mark(self) -> PartGrade:
        panel = [paragraph("¿Cómo te fue?  b: bien · p: en parte · m: mal", "bold")]
        while (key := self._keys(panel, _MARK_KEYS)) not in _MARK_KEYS:
            pass
        return marking.by_mark(self._part, _MARK_KEYS[key])

    def _by_ticks(self, part: TextPart) -> PartGrade:
        ticks = {key: match.found for key, match in zip(_IDEA_KEYS, self._grade.ideas, strict=False)}
        ticks[_FALSE_CLAIM] = self._grade.mistake is not None

        def settled() -> PartGrade:
            ideas = [ticked for key, ticked in ticks.items() if key != _FALSE_CLAIM]
            return marking.by_ticks(part, self._grade, ideas, false_claim=ticks[_FALSE_CLAIM])

        while True:
            for key in self._keys(self._tick_panel(ticks, settled().state), [*ticks, _CONFIRM]):
                if key == _CONFIRM:
                    return settled()
                ticks[key] = not ticks[key]

    def _tick_panel(self, ticks: dict[str, bool], outcome: str) -> list[RenderableType]:
        labels = [*map(idea_with_words, self._grade.ideas), text("Además dije algo falso")]
        rows = [
            Hanging(text(f"  {key} [{'✓' if ticked else ' '}] ", "bold" if ticked else ""), label)
            for (key, ticked), label in zip(ticks.items(), labels, strict=False)
        ]
        keys = ", ".join(ticks)
        return [
            text("¿Qué dice tu respuesta?", "bold"),
            *rows,
            paragraph(f"{keys}: marcar o desmarcar · {_CONFIRM}: confirmar como {outcome}", "cyan"),
        ]

    def _keys(self, panel: Sequence[RenderableType], wanted: Collection[str]) -> str:
        """One key on a terminal; from a pipe, a line of them. Empty when there is nothing to do but ask again."""
        if interactive():
            from parcial_cli.ui.terminal.editor import press_key

            reply = read_reply(press_key(panel, wanted))
        else:
            display(panel)
            reply = read_reply(read_line())
        if reply.command == "salir":
            raise Quit
        if reply.command in ("saltar", "nose"):
            raise _Settled(marking.not_known(self._part) if reply.command == "nose" else None)
        if reply.command == "ver":
            display([*self._asked, *self._comparison()])
        elif reply.command is not None:
            say(_HELP, "dim")
        pressed = "".join(reply.text.lower().replace(",", " ").split())
        return pressed if set(pressed) <= set(wanted) else ""


def check_part(
    recorder: marking.GradeRecorder,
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
        if isinstance(part, TextPart) and grade.ideas and is_enabled() and not recorder.second_opinion_failed:
            try:
                grade = with_second_opinion(part, typed, grade)
            except NoOpinion as reason:
                recorder.second_opinion_failed = True
                say(f"Sigo sin el modelo de lenguaje: {reason}.", "dim")
    return _SelfCheck(part, typed, grade, asked=render_all(everything_asked(exercise))).run()
