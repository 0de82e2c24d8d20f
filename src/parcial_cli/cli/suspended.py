"""`parcial suspendidas`."""

from typing import Annotated

import typer

from parcial_cli.cli.options import complete_id, library_of, program_of
from parcial_cli.errors import UserError
from parcial_cli.flows.progress import read_progress
from parcial_cli.store.log import open_log
from parcial_cli.study.events import Suspended, new_uuid
from parcial_cli.text import counted
from parcial_cli.ui.terminal.console import say


def list_or_restore(
    ctx: typer.Context,
    ids: Annotated[
        list[str] | None,
        typer.Option("--restaurar", metavar="ID", help="La repone; se puede repetir.", autocompletion=complete_id),
    ] = None,
    everything: Annotated[bool, typer.Option("--restaurar-todas", help="Las repone todas.")] = False,
) -> None:
    """Las preguntas que apartaste con :suspender, y cómo reponerlas."""
    library = library_of(ctx)
    with open_log() as log:
        suspended = read_progress(library, log).suspended
        restored = list(dict.fromkeys(map(library.find, ids or ()))) or (suspended if everything else [])
        if stray := [entry.id for entry in restored if entry not in suspended]:
            raise UserError(f"«{stray[0]}» no está suspendida.")
        if restored:
            session = new_uuid()
            log.append([Suspended(stamp=log.stamp(session), bank=e.bank, id=e.id, restored=True) for e in restored])
            say(f"Repuse {counted(len(restored), 'pregunta')}.")
            return
    for entry in suspended:
        say(entry.id)
    how = f"Para reponer una: {program_of(ctx)} suspendidas --restaurar ID"
    say(how if suspended else "No tenés preguntas suspendidas.", "dim")
