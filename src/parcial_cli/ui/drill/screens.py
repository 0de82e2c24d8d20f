"""The screens of a drill."""

from collections.abc import Collection, Sequence
from math import ceil

from rich.console import Console

from parcial_cli.exercise.blocks import Code
from parcial_cli.exercise.figure import Figure
from parcial_cli.exercise.parts import TextPart
from parcial_cli.flows import marking
from parcial_cli.flows.drill import Drill, Turn
from parcial_cli.flows.second_try import deserves_second_try, try_again
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import height_of, render_all
from parcial_cli.ui.drill.asides import ASIDES, Asides, Back, notice
from parcial_cli.ui.statement import statement
from parcial_cli.ui.terminal.console import console, say
from parcial_cli.ui.terminal.keyboard import Quit, Reply, interactive, load_editor
from parcial_cli.ui.terminal.layout import Banner, Drawing, Lines, definitions, paragraph
from parcial_cli.ui.terminal.page import Page

COMMANDS = {
    ":ver": "el enunciado otra vez",
    ":figura": "abre la figura en el navegador",
    ":pista": "una pista; cada una baja el puntaje",
    ":explicar": "la lección; antes de responder cuesta como una pista",
    ":maqueta": "la maqueta de esta idea; cuesta igual",
    ":buscar TEXTO": "busca tu duda; cuesta igual",
    ":nose": "cuenta como incorrecta y muestra la solución",
    ":paso": "igual, pero solo para esta parte",
    ":saltar": "pasa a otra pregunta, sin costo",
    ":suspender": "la aparta hasta que la repongas",
    ":solucion": "la solución entera, después de responder",
    ":deshacer": "anula tu última respuesta",
    ":corregir": "cambia la nota de tu última respuesta escrita",
    ":salir": "termina; ya está todo guardado",
    ":ayuda": "esta lista",
    "Ctrl-N": "otro renglón en la misma respuesta",
}


class DrillScreens:
    _not_offered: tuple[str, ...] = ()

    def __init__(self, drill: Drill, program: str, place: str = "") -> None:
        """`place` stands for the question's number in its title, when it closes a lesson."""
        self._drill, self._program, self._place = drill, program, place

    def run(self) -> None:
        while turn := self._drill.next_turn():
            self._take(turn, Asides(self._drill, turn, self._program))
            self._drill.close(turn)
            say()

    def _take(self, turn: Turn, asides: Asides) -> None:
        self._ask(turn, asides)
        doubtful = [index for index, grade in enumerate(turn.grades) if grade.state == "dudosa"]
        self._check(turn, doubtful)
        if turn.complete:  # skipped midway, what was answered stays and the solution is not given away
            asides.solved = True
            self._explain(turn, asides, doubtful)

    def _title(self, turn: Turn) -> str:
        if self._place:
            return self._place
        drill = self._drill
        position = f"{drill.queue.position}/{drill.queue.length}"
        if drill.request.minutes and not drill.request.length:
            position = f"{drill.queue.position} · quedan {ceil(drill.minutes_left)} min"
        return f"{position} · {view.subject(turn.exercise)}{self._reason(turn)}"

    def _reason(self, turn: Turn) -> str:
        named = self._drill.request.entries or self._drill.request.placement
        return f" · {turn.ask.reason.value}" if turn.ask.again or not named else ""

    def _ask(self, turn: Turn, asides: Asides) -> None:
        exercise, title = turn.exercise, self._title(turn)
        if interactive() and any(isinstance(block, Figure) for block in exercise.statement):
            title += " · :figura la amplía"

        def drawing(target: Console, rows: int) -> Lines:
            return statement(exercise, turn.typed, target, rows)

        page = Page(title, drawing)
        news: Lines | None = None  # none when the part's request has yet to be shown
        covered, verdict, retrying = True, "", False
        while retrying or not turn.complete:
            index = len(turn.typed) - retrying
            request = render_all(view.request(exercise, index))
            if covered:
                page.show([Banner(title)], reserved=height_of([*request, *(news or ())]) + 1)
            if covered and interactive():
                load_editor()
                self._drill.prepare(turn)
            reply = page.ask([*request, *(news or ())]) if news is None or covered else page.ask(news, earlier=request)
            covered, news = False, None
            if reply.command == "suspender":
                say(asides.suspend(), "yellow")
            if reply.command in ("saltar", "suspender"):
                return
            if retrying and (reply == Reply() or reply.command in ("paso", "nose", "deshacer")):
                retrying = False
                if reply.command in (None, "paso"):
                    continue
            if reply.command is not None:
                news, covered = self._obey(turn, asides, reply)
                news = news if news or covered else None
            elif retrying:
                news = self._submit_again(turn, reply.text)
                retrying = news is not None
            elif reply.text and not verdict and marking.lacks_reason(exercise.parts[index], reply.text):
                verdict, news = reply.text, [paragraph("¿Por qué?", "bold")]
            else:
                news = self._submit(turn, reply.text, verdict)
                # A pipe holds one line for each part, written before any slip could be seen.
                if retrying := news is None and interactive() and deserves_second_try(turn):
                    from parcial_cli.ui.drill import outcome

                    news, turn.told_a_slip = outcome.slip(turn.grades[-1]), True
            if news is None:
                verdict = ""
            elif covered and verdict:
                news = [*news, paragraph(f"Dijiste «{verdict}». ¿Por qué?", "bold")]

    def _submit(self, turn: Turn, typed: str, verdict: str) -> Lines | None:
        if not typed and not verdict:
            return notice("Escribí tu respuesta, o :nose, :pista, :explicar, :saltar, :ayuda.")
        grade = self._drill.answer(turn, marking.with_reason(verdict, typed))
        return notice(f"{grade.message} Probá de nuevo: no cuenta como error.") if grade.state == "ilegible" else None

    def _submit_again(self, turn: Turn, typed: str) -> Lines | None:
        grade = try_again(self._drill, turn, typed)
        if grade.state in ("ilegible", "dudosa"):
            return notice(f"{grade.message} Probá de nuevo, o Enter para dejarla así.")
        return None

    def _obey(self, turn: Turn, asides: Asides, reply: Reply) -> Back:
        """With nothing to say and nothing covered, the next request follows."""
        if reply.command in ("nose", "paso"):
            self._drill.give_up(turn, whole=reply.command == "nose")
        elif reply.command == "pista":
            return Back(asides.hint())
        elif reply.command == "deshacer" and turn.attempt:
            self._drill.undo()
            say("Listo: este ejercicio empieza de nuevo.", "yellow")
        elif reply.command != "ver":
            return self._obey_anywhere(asides, reply)
        return Back([], covered=reply.command == "ver")

    def _obey_anywhere(self, asides: Asides, reply: Reply) -> Back:
        if reply.command == "salir":
            raise Quit
        if reply.command is None or reply.command in ASIDES:
            return asides.open(reply)
        if reply.command == "deshacer":
            undone = self._drill.undo()
            return Back(notice("Anulé tu última respuesta." if undone else "No hay nada para deshacer."))
        if reply.command == "suspender":
            return Back(notice(asides.suspend()))
        if reply.command == "corregir":
            return Back(self._overrule())
        if reply.command == "ayuda":
            offered = (row for row in COMMANDS.items() if row[0] not in self._not_offered)
            return Back([*definitions(offered, console().width)])
        return Back(notice(f"Acá no vale «:{reply.command}». Con :ayuda ves los comandos."))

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
            return notice("Solo se puede cambiar la nota de una respuesta escrita.")
        self._check(turn, written)
        return view.grades(turn.exercise, turn.grades)

    def _explain(self, turn: Turn, asides: Asides, compared: Collection[int]) -> None:
        from parcial_cli.ui.drill import outcome

        exercise, missed = turn.exercise, bool(turn.attempt and turn.attempt.missed)
        places = self._places(turn, explainable=interactive() and ":explicar" in asides.offered)
        solution = outcome.without_repeats(turn, outcome.unread_solution(exercise, compared))
        whole = outcome.drawing(turn, solution, places)
        if not interactive():
            Page("", whole).show()
            return
        shown = outcome.folded(turn, solution, whole)
        page = Page(self._title(turn), outcome.drawing(turn, shown, places))
        page.show()
        if compared and not solution and not missed:  # the student has just read and graded all there is
            return
        written = any(isinstance(part, TextPart) for part in exercise.parts) and any(turn.typed)
        offers = [*[":solucion"] * (shown != solution), *[":corregir"] * written, *(asides.offered if missed else ())]
        self._pause(turn, asides, page, whole, " · ".join(["Enter para seguir", *offers, "o escribí tu duda"]))

    def _places(self, turn: Turn, *, explainable: bool) -> list[str]:
        """Where to go from here. With its lesson a command away, the topic's sheet is not worth a line."""
        exercise, program = turn.exercise, self._program
        sheet = not explainable and self._drill.library.sheet(exercise.topic)
        review = [f"{program} repaso {exercise.topic}"] if sheet else []
        review += [f"parcial maqueta {exercise.demo}"] if exercise.demo and not interactive() else []
        if turn.attempt and turn.attempt.missed and not self._place and (concept := self._drill.stuck_on(turn)):
            review = [f"{program} aprender {concept}"]
        places = [f"Para repasar: {' · '.join(review)}"] if review and turn.attempt and turn.attempt.missed else []
        if any(isinstance(block, Code) for block in exercise.statement):
            places.append(f"Para probarlo: {program} ver {exercise.id} --semilla {exercise.seed} --guardar s.py")
        return places

    def _pause(self, turn: Turn, asides: Asides, page: Page, solution: Drawing, keys: str) -> None:
        title, invitation = self._title(turn), [paragraph(keys, "dim")]
        pages: dict[str | None, Drawing] = {
            "solucion": solution,
            "ver": lambda target, rows: render_all(view.everything_asked(turn.exercise), target, rows),
        }
        reply = page.ask(invitation)
        while reply.text or reply.command not in (None, "saltar"):
            if reply.command in pages:
                page, back = Page(title, pages[reply.command]), Back([], covered=True)
            else:
                back = self._obey_anywhere(asides, reply)
            if back.covered:
                page.show([Banner(title)])
            reply = page.ask([*back.news, *invitation])
