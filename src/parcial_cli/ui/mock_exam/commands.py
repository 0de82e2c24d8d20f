"""The colon commands of a mock exam. An earlier answer is offered for editing, so one may be typed at its end."""

import re

from parcial_cli.text import printable
from parcial_cli.ui.terminal.reply import HELP_COMMANDS, Reply, parse_reply

MEANINGS = {
    ":sig": "la parte siguiente (Tab)",
    ":ant": "la parte anterior (Shift+Tab)",
    ":saltar": "el ejercicio siguiente",
    ":ir N": "el ejercicio N",
    ":marcar": "lo marca para revisarlo después (Ctrl-T)",
    ":lista": "cómo va cada ejercicio (Ctrl-G)",
    ":ver": "el enunciado otra vez",
    ":figura": "abre la figura en el navegador",
    ":nose": "no sabés lo que falta de este ejercicio",
    ":borrar": "borra tu respuesta a esta parte",
    ":entregar": "termina y corrige",
    ":salir": "pausa el reloj y guarda todo (Ctrl-D)",
    ":ayuda": "esta lista; Ctrl-N agrega un renglón",
}
_NAMES = [name[1:].split()[0] for name in MEANINGS]
_REFUSED = ("pista", "deshacer", "paso", "corregir", *HELP_COMMANDS)  # a drill's: never kept as part of an answer


def parse_edited_reply(typed: str) -> Reply:
    """It may hold both an answer and a command."""
    before, colon, after = printable(typed).rpartition(":")
    ending = parse_reply(f":{after}")
    if colon and not after.startswith(" ") and ending.command in (*_NAMES, *_REFUSED):
        return ending._replace(text=before.strip())
    return parse_reply(typed)


def without_half_command(draft: str) -> str:
    """The answer in a draft that may end in the first letters of a command."""
    half = re.search(r":([a-z]+) ?\d*$", draft)
    if half and any(name.startswith(half[1]) for name in _NAMES):
        draft = draft[: half.start()]
    return parse_reply(draft).text
