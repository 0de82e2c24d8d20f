"""The screens of a drill."""

from collections.abc import Sequence
from math import ceil

from rich.console import Console

from parcial_cli.exercise.blocks import Code
from parcial_cli.exercise.parts import TextPart
from parcial_cli.flows import marking
from parcial_cli.flows.drill import Drill, Turn
from parcial_cli.notation.writing import percent
from parcial_cli.study.attempts import credit_after
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import display, height_of, render_all
from parcial_cli.ui.statement import statement
from parcial_cli.ui.terminal.console import console, say
from parcial_cli.ui.terminal.keyboard import Quit, Reply, interactive, load_editor
from parcial_cli.ui.terminal.layout import Banner, Lines, definitions, paragraph
from parcial_cli.ui.terminal.page import Page

COMMANDS = {
    ":ver": "el enunciado otra vez",
    ":pista": "una pista; cada una baja el puntaje",
    ":nose": "cuenta como incorrecta y muestra la solución",
    ":paso": "lo mismo, pero solo para esta parte",
    ":saltar": "pasa a otra pregunta, sin costo",
    ":deshacer": "anula tu última respuesta",
    ":corregir": "cambiá la nota de tu última respuesta escrita",
    ":salir": "termina; ya está todo guardado",
    "Ctrl-N": "otro renglón en la misma respuesta",
}


def _notice(message: str) -> Lines:
    return [paragraph(message, "yellow")]


class DrillScreens:
    def __init__(self, drill: Drill, program: str) -> None:
        self._drill, self._program = drill, program

    def run(self) -> None:
        while turn := self._drill.next_turn():
            self._ask(turn)
            self._settle(turn)
            self._explain(turn)
            self._drill.close(turn)
            say()

    def _title(self, turn: Turn) -> str:
        drill = self._drill
        position = f"{drill.queue.position}/{drill.queue.length}"
        if drill.request.minutes and not drill.request.length:
            position = f"{drill.queue.position} · quedan {ceil(drill.minutes_left)} min"
        return f"{position} · {view.subject(turn.exercise)}{' · otra vez' if turn.ask.again else ''}"

    def _ask(self, turn: Turn) -> None:
        exercise, title = turn.exercise, self._title(turn)

        def drawing(target: Console, rows: int) -> Lines:
            return statement(exercise, turn.typed, target, rows)

        page = Page(title, drawing)
        news: Lines | None = None  # none when the part's request has yet to be shown
        show_statement, verdict = True, ""
        while not turn.complete:
            index = len(turn.typed)
            request = render_all(view.request(exercise, index))
            if show_statement:
                page.show([Banner(title)], reserved=height_of(request) + 1)
            if show_statement and interactive():
                load_editor()
                self._drill.prepare(turn)
            reply = page.ask(request) if news is None else page.ask(news, earlier=request)
            show_statement = reply.command == "ver"
            if reply.command == "saltar":
                return
            if reply.command is not None:
                news = self._obey(turn, reply)
            elif reply.text and not verdict and marking.lacks_reason(exercise.parts[index], reply.text):
                verdict, news = reply.text, [paragraph("¿Por qué?", "bold")]
            else:
                news = self._submit(turn, reply.text, verdict)
            if news is None:
                verdict = ""

    def _submit(self, turn: Turn, typed: str, verdict: str) -> Lines | None:
        if not typed and not verdict:
            return _notice("Escribí tu respuesta, o :nose, :pista, :saltar, :ayuda.")
        grade = self._drill.answer(turn, marking.with_reason(verdict, typed))
        return _notice(f"{grade.message} Probá de nuevo: no cuenta como error.") if grade.state == "ilegible" else None

    def _obey(self, turn: Turn, reply: Reply) -> Lines | None:
        """What to say before asking again; none to go on with the next request."""
        if reply.command in ("nose", "paso"):
            self._drill.give_up(turn, whole=reply.command == "nose")
        elif reply.command == "pista":
            return self._hint(turn)
        elif reply.command == "deshacer" and turn.attempt:
            self._drill.undo()
            say("Listo: este ejercicio empieza de nuevo.", "yellow")
        elif reply.command != "ver":
            return self._obey_anywhere(reply)
        return None

    def _obey_anywhere(self, reply: Reply) -> Lines:
        if reply.command == "salir":
            raise Quit
        if reply.command == "deshacer":
            undone = self._drill.undo()
            return _notice("Anulé tu última respuesta." if undone else "No hay nada para deshacer.")
        if reply.command == "corregir":
            return self._overrule()
        if reply.command == "ayuda":
            return [*definitions(COMMANDS.items(), console().width)]
        return _notice(f"Acá no vale «:{reply.command}». Con :ayuda ves los comandos.")

    def _hint(self, turn: Turn) -> Lines:
        hints = turn.exercise.hints
        if turn.hints >= len(hints):
            return _notice("No hay más pistas." if hints else "Esta pregunta no tiene pistas.")
        turn.hints += 1
        lead = f"Pista {turn.hints}/{len(hints)}: "
        worth = f"(Ahora vale hasta {percent(credit_after(turn.hints))}.)"
        return [paragraph(f"{hints[turn.hints - 1]} {worth}", lead=lead, lead_style="bold yellow")]

    def _settle(self, turn: Turn) -> None:
        self._check(turn, [index for index, grade in enumerate(turn.grades) if grade.state == "dudosa"])

    def _check(self, turn: Turn, indexes: Sequence[int]) -> None:
        for index in indexes:
            from parcial_cli.ui.self_check import check_part

            grade = check_part(
                self._drill.recorder,
                turn.exercise,
                index,
                turn.typed[index],
                turn.grades[index],
                self._drill.library.reference,
            )
            if grade:
                self._drill.confirm(turn, index, grade)

    def _overrule(self) -> Lines:
        turn = next((turn for turn in reversed(self._drill.turns) if turn.complete), None)
        parts = zip(turn.exercise.parts, turn.typed, strict=True) if turn else ()
        written = [index for index, (part, typed) in enumerate(parts) if isinstance(part, TextPart) and typed]
        if not turn or not written:
            return _notice("Solo se puede cambiar la nota de una respuesta escrita.")
        self._check(turn, written)
        return view.grades(turn.exercise, turn.grades)

    def _explain(self, turn: Turn) -> None:
        if not turn.complete:  # skipped midway: what was answered stays, and the solution is not given away
            return
        exercise = turn.exercise
        # A lone part's solution states its key.
        grades = view.grades(exercise, turn.grades, with_keys=len(exercise.parts) > 1 or not exercise.solution)
        closing = self._closing(turn)

        def drawing(target: Console, rows: int) -> Lines:
            return [*grades, *view.solution(exercise, target), *closing]

        page = Page(self._title(turn), drawing)
        page.show()
        if interactive():
            self._pause(turn, page)

    def _closing(self, turn: Turn) -> Lines:
        attempt, exercise = turn.attempt, turn.exercise
        notes = []
        if attempt and attempt.decided_share < 1:
            notes.append("Lo que quedó sin confirmar no cuenta.")
        if attempt and (attempt.hints or len(exercise.parts) > 1):
            notes.append(f"Puntaje: {percent(attempt.earned * credit_after(attempt.hints))}.")
        if attempt and attempt.missed:
            places = [f"{self._program} repaso {exercise.topic}"] if self._drill.library.sheet(exercise.topic) else []
            places += [f"parcial maqueta {exercise.demo}"] if exercise.demo else []
            notes += [f"Para repasar: {' · '.join(places)}"] if places else []
        if any(isinstance(block, Code) for block in exercise.statement):
            notes.append(f"Para probarlo: {self._program} ver {exercise.id} --semilla {exercise.seed} --guardar s.py")
        return [paragraph(note, "dim") for note in notes]

    def _pause(self, turn: Turn, page: Page) -> None:
        written = any(isinstance(part, TextPart) for part in turn.exercise.parts) and any(turn.typed)
        invitation = "Enter para seguir" + (" · :corregir si no estás de acuerdo" if written else "")
        earlier: Lines = [paragraph(invitation, "dim")]
        reply = page.ask(earlier)
        while reply.command not in (None, "saltar"):
            if reply.command == "ver":
                display(render_all(view.everything_asked(turn.exercise)))
                page = Page(self._title(turn), lambda target, rows: render_all(view.everything_asked(turn.exercise)))
            reply = page.ask([] if reply.command == "ver" else self._obey_anywhere(reply), earlier)
