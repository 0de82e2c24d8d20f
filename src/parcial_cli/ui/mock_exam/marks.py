"""How the marks and times of mock exams are written."""

from collections.abc import Sequence
from math import ceil

from parcial_cli.flows.mock_exam.results import MockExamMark
from parcial_cli.notation.writing import decimal
from parcial_cli.ui.terminal.layout import Lines, paragraph


def clock(seconds: float) -> str:
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def out_of(earned: float, points: float) -> str:
    return f"{decimal(round(earned, 1))}/{decimal(round(points, 1))}"


def mark_line(mark: MockExamMark) -> str:
    notes = [f"{decimal(round(mark.self_assessed, 1))} autoevaluados"]
    notes += [f"{decimal(round(mark.unconfirmed, 1))} sin confirmar"] if mark.unconfirmed else []
    return f"{out_of(mark.earned, mark.points)} puntos ({', '.join(notes)}), en {max(1, round(mark.seconds / 60))} min"


def mark_rows(marks: Sequence[MockExamMark]) -> Lines:
    return [
        paragraph(mark_line(mark), lead=f"  {mark.number:>2}. {mark.handed.stamp.moment.date:%d/%m}  ")
        for mark in marks
    ]
