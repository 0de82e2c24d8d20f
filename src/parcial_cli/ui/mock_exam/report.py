"""After a mock exam: confirming the doubtful parts, the mark and the solutions."""

from collections.abc import Sequence
from contextlib import suppress

from rich.console import Console

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.grade import FULL
from parcial_cli.flows.mock_exam.results import exam_marks, exercises_of, recorded_grades
from parcial_cli.flows.recording import GradeRecorder, note_shown
from parcial_cli.store.log import Log
from parcial_cli.study.clock import now
from parcial_cli.text import counted
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import render_all
from parcial_cli.ui.feedback import part_grades
from parcial_cli.ui.mock_exam.marks import clock, mark_line, out_of
from parcial_cli.ui.self_check import check_part, written_parts
from parcial_cli.ui.terminal.console import console, say
from parcial_cli.ui.terminal.keyboard import interactive, read_reply
from parcial_cli.ui.terminal.layout import Banner, Command, Lines, display, paragraph
from parcial_cli.ui.terminal.page import Page
from parcial_cli.ui.terminal.reply import Quit, Reply
from parcial_cli.vocabulary import topic_title


class MockExamReport:
    def __init__(self, log: Log, session: str, reference: ReferenceSource, program: str) -> None:
        self._mark = next(mark for mark in exam_marks(log) if mark.handed.stamp.session == session)
        self._log, self._exercises = log, exercises_of(log, self._mark)
        self._recorder, self._reference, self._program = GradeRecorder(log, session), reference, program

    def confirm_doubtful(self) -> bool:
        """Whether the student went through them all."""
        doubtful = {
            index: parts
            for index, item in enumerate(self._mark.items)
            if item.attempt and (parts := [n for n, part in enumerate(item.attempt.parts) if part.state == "dudosa"])
        }
        if doubtful:
            count = sum(map(len, doubtful.values()))
            say(f"Antes de la nota, falta que revises {counted(count, 'respuesta')}.", "bold")
        try:
            for index, parts in doubtful.items():
                display(["", Banner(self._title(index)), *render_all(labels.statement(self._exercises[index]))])
                self._check(index, parts)
        except Quit:
            return False
        return True

    def _check(self, index: int, parts: Sequence[int]) -> None:
        exercise, attempt = self._exercises[index], self._mark.items[index].attempt
        assert attempt
        grades = recorded_grades(exercise, attempt, self._reference)
        for part in parts:
            typed = attempt.parts[part].typed
            if grade := check_part(self._recorder, exercise, part, typed, grades[part], self._reference):
                self._recorder.confirm(attempt, part, grade)

    def _title(self, index: int) -> str:
        return f"Ejercicio {index + 1} · {view.subject(self._exercises[index])}"

    def show(self) -> None:
        if interactive():
            self._show_mark()
            with suppress(Quit):
                self._browse()
        else:
            self._note_shown(range(len(self._exercises)))
            for index in self._by_points_lost():
                display(["", Banner(self._title(index)), *self._review(index, console())])
            self._show_mark()
        self._show_next()

    def _note_shown(self, indices: Sequence[int]) -> None:
        """An answer given today already tells that its solution was shown."""
        is_today = self._mark.handed.stamp.moment.study_day == now().study_day
        note_shown(self._log, [self._exercises[n] for n in indices if not (is_today and self._mark.items[n].attempt)])

    def _show_mark(self) -> None:
        mark = self._mark
        lines: Lines = ["", Banner(f"Simulacro {mark.number}"), paragraph(mark_line(mark), "bold", "Nota: ", "bold")]
        for index, (item, exercise) in enumerate(zip(mark.items, self._exercises, strict=True)):
            style = "green" if item.earned > FULL * item.points else "yellow" if item.earned else "red"
            lead = f"{index + 1:>3} {out_of(item.earned, item.points):>8} {clock(item.seconds):>6}  "
            lines.append(paragraph(view.subject(exercise) + ("" if item.attempt else " (en blanco)"), "", lead, style))
        by_topic = " · ".join(f"{topic_title(topic)} {out_of(*points)}" for topic, points in self._by_topic().items())
        display([*lines, paragraph(by_topic, lead="Por tema: ", lead_style="bold")])

    def _by_topic(self) -> dict[str, tuple[float, float]]:
        """Earned and possible points, where most were lost first."""
        totals: dict[str, tuple[float, float]] = {}
        for item, exercise in zip(self._mark.items, self._exercises, strict=True):
            earned, points = totals.get(exercise.topic, (0.0, 0.0))
            totals[exercise.topic] = earned + item.earned, points + item.points
        return dict(sorted(totals.items(), key=lambda pair: pair[1][0] - pair[1][1]))

    def _by_points_lost(self) -> list[int]:
        items = self._mark.items
        return sorted(range(len(items)), key=lambda index: round(items[index].earned - items[index].points, 6))

    def _review(self, index: int, target: Console) -> Lines:
        """The result comes before any long statement, so that it is on the first screen."""
        exercise, item = self._exercises[index], self._mark.items[index]
        words, figures, script = view.split_statement(labels.statement(exercise))
        if item.attempt:
            grades = recorded_grades(exercise, item.attempt, self._reference)
            result = part_grades(exercise, grades, [part.typed for part in item.attempt.parts])
        else:
            result = [*render_all(view.requests(exercise)), paragraph("Quedó en blanco.", "red"), *view.keys(exercise)]
        return [
            paragraph(f"{out_of(item.earned, item.points)} puntos", "bold"),
            *render_all(words, target),
            *result,
            *render_all(figures, target),
            *view.solution(exercise.solution, target),
            *render_all([Text("El código completo", "heading"), *script] if script else [], target),
        ]

    def _browse(self) -> None:
        order, at = self._by_points_lost(), -1
        say("Enter repasa desde donde más perdiste, un número va a ese y :salir termina.", "dim")
        reply = read_reply()
        while True:
            if reply.command == "corregir" and at >= 0:
                self._overrule(order[at])
            elif reply.text in (str(index + 1) for index in order):
                at = order.index(int(reply.text) - 1)
            elif reply.command is None or at < 0:
                at += 1
            if at == len(order):
                return
            reply = self._open(order[at])

    def _open(self, index: int) -> Reply:
        self._note_shown([index])
        page = Page(self._title(index), lambda target, rows: self._review(index, target))
        page.show()
        return page.ask([paragraph("Enter: el siguiente · un número: ese · :corregir · :salir", "dim")])

    def _overrule(self, index: int) -> None:
        attempt = self._mark.items[index].attempt
        if attempt and (written := written_parts(self._exercises[index], [part.typed for part in attempt.parts])):
            self._check(index, written)
            say(f"Nota: {mark_line(self._mark)}", "bold")

    def _show_next(self) -> None:
        lost = [topic for topic, (earned, points) in self._by_topic().items() if earned < FULL * points][:2]
        drill = " ".join(["drill", *(f"--tema {topic}" for topic in lost)])
        display(
            [
                "",
                paragraph("Seguí por donde más puntos se fueron:" if lost else "¡Impecable! Para mantenerlo:"),
                Command(f"{self._program} {drill}"),
                paragraph(f"Para volver a verlo: {self._program} simulacro --ver {self._mark.number}", "dim"),
            ]
        )
