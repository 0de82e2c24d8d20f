"""What is said before a mock exam's clock starts, and when it stops."""

from collections.abc import Iterable, Sequence

from parcial_cli.flows.mock_exam.session import Cover, MockExam
from parcial_cli.notation.writing import decimal
from parcial_cli.text import counted
from parcial_cli.ui.mock_exam.marks import clock
from parcial_cli.ui.mock_exam.screens import MockExamScreens
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.keyboard import interactive, load_editor, read_line, read_reply
from parcial_cli.ui.terminal.layout import Banner, display, paragraph
from parcial_cli.ui.terminal.reply import Quit


def announce_discarded(exams: Iterable[Sequence[str]]) -> None:
    """Each exam is given by its answers."""
    for answers in exams:
        say("Los enunciados del simulacro que tenías abierto faltan o están dañados: no se puede retomar.", "yellow")
        for typed in answers:
            say(f"Habías escrito: «{typed}»")


def introduce_new(cover: Cover) -> None:
    _introduce(cover)
    say("Preparando los ejercicios…", "dim")


def introduce_resumed(exam: MockExam) -> None:
    again = f"Retomás el que dejaste: te quedan {clock(exam.seconds_left)}. (Con --nuevo empezás otro.)"
    _introduce(Cover([item.points for item in exam.paper.items], exam.paper.minutes, again))


def _introduce(cover: Cover) -> None:
    points = decimal(round(sum(cover.points), 1))
    size = f"{counted(len(cover.points), 'ejercicio')}, {points} puntos, {decimal(cover.minutes)} min."
    rules = "No hay pistas ni notas hasta que entregues. Todo se guarda solo, y :salir pausa el reloj."
    display([Banner("Simulacro"), paragraph(size, "bold"), paragraph(cover.note), paragraph(rules)])


def sit(exam: MockExam, program: str) -> bool:
    """Whether it was handed in. The clock starts only once the student is ready."""
    try:
        if interactive() and exam.seconds_left > 0:
            load_editor()
            exam.prepare()
            read_reply("Enter para empezar ")
        out_of_time = MockExamScreens(exam).run()
    except Quit:
        _pause(exam, program)
        return False
    except KeyboardInterrupt:
        _pause(exam, program)
        raise
    exam.hand_in()
    if out_of_time:
        say("Se terminó el tiempo. Lo que llegaste a escribir quedó entregado.", "bold yellow")
        if interactive():  # also takes in whatever the student was still typing
            read_line("Enter para ver la corrección ")
    return True


def _pause(exam: MockExam, program: str) -> None:
    exam.save()
    say(f"\nSimulacro guardado; te quedan {clock(exam.seconds_left)}. Retomalo con «{program} simulacro».")
