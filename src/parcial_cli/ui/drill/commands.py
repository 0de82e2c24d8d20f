"""The colon commands of a drill that do not move on from the question."""

from collections.abc import Collection, Sequence

from parcial_cli.flows.drill import Drill, Turn
from parcial_cli.ui.drill.help import Back, QuestionHelp
from parcial_cli.ui.feedback import part_grades
from parcial_cli.ui.self_check import check_part, written_parts
from parcial_cli.ui.terminal.layout import Lines, definitions, notice
from parcial_cli.ui.terminal.reply import HELP_COMMANDS, Reply

_MEANINGS = {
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


class Commands:
    """Of one turn. Those `not_offered` stay out of `:ayuda`."""

    def __init__(self, drill: Drill, turn: Turn, not_offered: Collection[str] = ()) -> None:
        self._drill, self._turn = drill, turn
        self._not_offered = not_offered
        self.help = QuestionHelp(drill, turn)

    def obey(self, reply: Reply) -> Back:
        """Words with no command are a doubt."""
        if reply.command is None or reply.command in HELP_COMMANDS:
            return self.help.open(reply)
        return Back(self._news_of(reply.command))

    def _news_of(self, command: str) -> Lines:
        match command:
            case "pista" if not self.help.solved:
                return self.help.hint()
            case "figura":
                return self.help.figure()
            case "deshacer":
                return notice("Anulé tu última respuesta." if self._drill.undo() else "No hay nada para deshacer.")
            case "suspender":
                return notice(self.suspend())
            case "corregir":
                return self._overrule()
            case "ayuda":
                return definitions((name, what) for name, what in _MEANINGS.items() if name not in self._not_offered)
            case _:
                return notice(f"Acá no vale «:{command}». Con :ayuda ves los comandos.")

    def suspend(self) -> str:
        self._drill.suspend(self._turn)
        return f"La aparté. Para reponerla: {self._drill.program} suspendidas"

    def self_check(self, turn: Turn, indexes: Sequence[int]) -> None:
        """Of this turn or an earlier one."""
        drill = self._drill
        for index in indexes:
            typed, grade = turn.typed[index], turn.grades[index]
            if settled := check_part(drill.recorder, turn.exercise, index, typed, grade, drill.library.reference):
                drill.confirm(turn, index, settled)

    def _overrule(self) -> Lines:
        latest = next((turn for turn in reversed(self._drill.turns) if turn.complete), None)
        if not latest or not (written := written_parts(latest.exercise, latest.typed)):
            return notice("Solo se puede cambiar la nota de una respuesta escrita.")
        self.self_check(latest, written)
        return part_grades(latest.exercise, latest.grades)
