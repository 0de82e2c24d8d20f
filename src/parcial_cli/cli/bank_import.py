"""`parcial banco importar`."""

from pathlib import Path
from typing import Annotated

import typer

from parcial_cli.errors import UserError
from parcial_cli.questions.faults import LocatedFault
from parcial_cli.questions.library import open_library
from parcial_cli.questions.loading.sources import absolute
from parcial_cli.text import counted, one_line, shell_word
from parcial_cli.ui.terminal.console import say
from parcial_cli.vocabulary import resolve


def import_questions(
    source: Annotated[Path, typer.Argument(metavar="ARCHIVO", help="El archivo de la otra herramienta.")],
    target: Annotated[
        Path | None, typer.Option("--salida", metavar="BANCO.yaml", help="Sin ella, se llama como el archivo.")
    ] = None,
    topic: Annotated[
        str | None, typer.Option("--tema", metavar="TEMA", help="El de todas; sin él, cada una toma su categoría.")
    ] = None,
    form: Annotated[
        str | None,
        typer.Option("--formato", metavar="F", help="gift, aiken, moodle, anki o planilla; sin él, se deduce."),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--sobrescribir", help="Reemplaza el banco aunque se pierda algo; deja una copia.")
    ] = False,
) -> None:
    """Convierte en un banco preguntas de GIFT, Aiken, Moodle XML, Anki o CSV."""
    from parcial_cli.importing.bank_import import import_bank
    from parcial_cli.importing.formats import READERS
    from parcial_cli.questions.loading.bank_file import normal_topic

    target = target or Path(f"{source.stem}.yaml")
    if target.suffix.lower() not in (".yaml", ".yml"):
        raise UserError("El nombre de --salida tiene que terminar en .yaml.")
    banks = open_library().banks
    is_added = any(absolute(target).is_relative_to(bank.root) for bank in banks.values())
    outcome = import_bank(
        source,
        target,
        form=form and resolve(form, READERS, "el formato", {"moodle": "xml", "planilla": "csv tsv"}),
        topic=topic and normal_topic(topic),
        overwrite=overwrite,
        ids_in_use={name: bank.index.questions for name, bank in banks.items()},
    )
    for line, message, skipped in outcome.remarks:
        print(LocatedFault(str(source), line, f"{'No se importó' if skipped else 'Aviso'}. {message}"))
    if not outcome.questions:
        raise UserError(f"{source}: No encontré preguntas para importar. Si es otro formato, usá --formato.")
    left = sum(remark.skipped for remark in outcome.remarks)
    summary = f"Importaste {counted(outcome.questions, 'pregunta')} a «{target}»"
    say(one_line(summary + (f"; {counted(left, 'quedó', 'quedaron')} afuera." if left else ".")), "green")
    if outcome.kept:
        say(f"{counted(outcome.kept, 'ya estaba y conserva', 'ya estaban y conservan')} su historial.")
    if outcome.backup:
        say(one_line(f"El banco anterior quedó en «{outcome.backup}»."))
    if not is_added:
        print(one_line(f"Para usarlo: parcial banco agregar {shell_word(str(target))}"))
