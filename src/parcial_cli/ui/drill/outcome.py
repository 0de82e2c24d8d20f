"""What is shown once a question is answered: its grades, its solution and its score."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from rich.console import Console

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Block, Code, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import FULL
from parcial_cli.exercise.parts import ChoicePart, TextPart
from parcial_cli.flows.drill import Drill, Turn
from parcial_cli.notation.writing import percent
from parcial_cli.study.attempts import Attempt
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import render_all
from parcial_cli.ui.drill.commands import Commands
from parcial_cli.ui.drill.help import Back
from parcial_cli.ui.feedback import part_grades
from parcial_cli.ui.terminal.console import console
from parcial_cli.ui.terminal.layout import Drawing, Lines, height_of, paragraph
from parcial_cli.ui.terminal.page import PROMPT_ROWS, Page


class Outcome:
    def __init__(self, drill: Drill, turn: Turn, self_checked: Collection[int], *, in_lesson: bool) -> None:
        self._drill, self._turn = drill, turn
        self._self_checked, self._in_lesson = self_checked, in_lesson
        self._missed = bool(turn.attempt and turn.attempt.outcome.missed)
        self._solution = _without_repeats(turn, _without_model_answers(turn.exercise, self_checked))

    def show(self) -> None:
        """For a pipe: all of it, with no pause."""
        demo = self._turn.exercise.demo
        links = [*self._sheet_link(), *([f"parcial maqueta {demo}"] if demo else [])]
        Page("", self._drawing(self._solution, links)).show(titled=False)

    def show_and_wait(self, title: str, commands: Commands) -> None:
        turn, offered = self._turn, commands.help.offered
        # With its lesson a command away, the topic's sheet is not worth a line.
        links = [] if ":explicar" in offered else self._sheet_link()
        whole = self._drawing(self._solution, links)
        shortened = _shortened(turn, self._solution, whole)
        page = Page(title, self._drawing(shortened, links))
        page.show(titled=False)
        if self._self_checked and not self._solution and not self._missed:  # all there is was just read and graded
            return
        keys = ["Enter para seguir"]
        if shortened != self._solution:
            keys.append(":solucion")
        if any(isinstance(part, TextPart) for part in turn.exercise.parts) and any(turn.typed):
            keys.append(":corregir")
        if self._missed:
            keys += offered
        others: dict[str, Drawing] = {
            "solucion": whole,
            "ver": partial(render_all, view.everything_asked(turn.exercise)),
        }
        _wait(title, page, others, commands, " · ".join([*keys, "o escribí tu duda"]))

    def _sheet_link(self) -> list[str]:
        topic = self._turn.exercise.topic
        return [f"{self._drill.program} repaso {topic}"] if self._drill.library.sheet(topic) else []

    def _next_steps(self, links: Sequence[str]) -> list[str]:
        """After a miss, the `links` to review it; or its lesson, if the concept had been missed before."""
        exercise, steps = self._turn.exercise, []
        if self._missed and not self._in_lesson and (concept := self._drill.stuck_on(self._turn)):
            links = [f"{self._drill.program} aprender {concept}"]
        if self._missed and links:
            steps.append(f"Para repasar: {' · '.join(links)}")
        if any(isinstance(block, Code) for block in exercise.statement):
            steps.append(
                f"Para probarlo: {self._drill.program} ver {exercise.id} --semilla {exercise.seed} --guardar s.py"
            )
        return steps

    def _drawing(self, solution: tuple[Block, ...], links: Sequence[str]) -> Drawing:
        """It follows the turn, whose grades may yet be changed."""
        turn, exercise, steps = self._turn, self._turn.exercise, self._next_steps(links)

        def draw(target: Console, rows: int) -> Lines:
            # A lone part's solution states its key.
            grades = part_grades(exercise, turn.grades, with_keys=len(exercise.parts) > 1 or not exercise.solution)
            score = _score(turn.attempt) if turn.attempt else []
            return [*grades, *view.solution(solution, target), *(paragraph(note, "dim") for note in (*score, *steps))]

        return draw


def _wait(title: str, page: Page, others: Mapping[str, Drawing], commands: Commands, keys: str) -> None:
    """Until Enter. `others` has what some commands show in place of the page."""
    invitation = paragraph(keys, "dim")
    reply = page.ask([invitation])
    while reply.text or reply.command not in (None, "saltar"):
        if reply.command and reply.command in others:
            page, back = Page(title, others[reply.command]), Back([], covered=True)
        else:
            back = commands.obey(reply)
        if back.covered:
            page.show()
        reply = page.ask([*back.news, invitation])


def _without_model_answers(exercise: Exercise, self_checked: Collection[int]) -> tuple[Block, ...]:
    """Its solution, less the model answers that the self-check has just shown."""
    read = {exercise.parts[index].answer for index in self_checked}
    kept: list[Block] = []
    for block in exercise.solution:
        if not (isinstance(block, Text) and block.text in read):
            kept.append(block)
        elif kept and isinstance(kept[-1], Text) and kept[-1].role in ("heading", "note"):
            kept.pop()  # it only named that answer
    return tuple(kept)


def _without_repeats(turn: Turn, solution: tuple[Block, ...]) -> tuple[Block, ...]:
    """A multiple-choice solution, less what the grade has just said about the options chosen."""
    part, grade = turn.exercise.parts[0], turn.grades[0]
    if turn.exercise.kind != "opciones" or not isinstance(part, ChoicePart):
        return solution
    said = tuple(option.feedback for option in part.options if option.feedback and option.feedback in grade.message)
    kept: list[Block] = []
    for block in solution:
        match block:
            case Text(text, "result") if text == labels.key(part):
                if grade.state != "correcta":
                    kept.append(Text(f"Era la {text}", "result"))
            case Text(text, "note") if text.endswith(said):
                pass
            case _:
                kept.append(block)
    return tuple(kept)


def _shortened(turn: Turn, solution: tuple[Block, ...], whole: Drawing) -> tuple[Block, ...]:
    """What is worth reading after a right, unaided answer: not the wrong options, nor a working past the screen."""
    if turn.attempt is None or turn.attempt.outcome.credit <= FULL:
        return solution
    if turn.exercise.kind == "opciones":
        explained = tuple(block for block in solution if not (isinstance(block, Text) and block.role == "note"))
        return explained or solution
    tall = height_of(whole(console(), console().height)) > console().height - PROMPT_ROWS
    return () if tall and turn.exercise.kind in ("cuenta", "codigo") else solution


def _score(attempt: Attempt) -> list[str]:
    notes = []
    if attempt.outcome.decided_share < 1:
        notes.append("Lo que quedó sin confirmar no cuenta.")
    retried = any(part.second_try and part.score for part in attempt.parts)
    if attempt.outcome.hints or retried or len(attempt.parts) > 1:
        why = " (el segundo intento vale la mitad)" if retried else ""
        notes.append(f"Puntaje: {percent(attempt.outcome.credit * attempt.outcome.decided_share)}{why}.")
    return notes
