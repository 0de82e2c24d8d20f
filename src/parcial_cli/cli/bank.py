"""`parcial banco`: list, check, add and remove question banks."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from parcial_cli.cli.bank_import import import_questions
from parcial_cli.cli.options import AsJson, Kinds, Topics, bank_option, library_of, program_of, read_kinds, read_topics
from parcial_cli.errors import UserError, describe
from parcial_cli.exercise.entry import Entry
from parcial_cli.questions.added import added_banks, save_added_banks
from parcial_cli.questions.bank import Bank
from parcial_cli.questions.library import open_library, refuse_clashes
from parcial_cli.questions.loading.sources import BUILT_IN_NAME, absolute, built_in_root
from parcial_cli.text import counted, one_line, shell_word
from parcial_cli.ui.terminal.console import print_json, say
from parcial_cli.vocabulary import resolve, topic_title

_MOST_FAULTS_SHOWN = 500
_STARTER = Path("mi-banco.yaml")

app = typer.Typer(add_completion=False, help="Lista, revisa, importa, agrega y quita bancos de preguntas.")


@app.command("listar")
def list_questions(ctx: typer.Context, topics: Topics = None, kinds: Kinds = None, as_json: AsJson = False) -> None:
    """Lista las preguntas, por tema."""
    library = library_of(ctx)
    by_topic: dict[str, list[Entry]] = {topic: [] for topic in read_topics(topics, library) or library.topics}
    wanted_kinds = read_kinds(kinds)
    for entry in library.entries:
        if entry.topic in by_topic and (not wanted_kinds or entry.kind in wanted_kinds):
            by_topic[entry.topic].append(entry)
    entries = [entry for group in by_topic.values() for entry in group]
    if as_json:
        print_json([_entry_json(entry) for entry in entries])
        return
    for topic, group in by_topic.items():
        if group:
            say(f"{topic_title(topic)} ({len(group)})", "bold")
            print(*map(_entry_line, group), sep="\n", end="\n\n")
    for name, count in Counter(entry.bank for entry in entries).items():
        root = library.banks[name].root
        place = "incluido" if root == built_in_root() else root
        print(one_line(f"{counted(count, 'pregunta')} del banco «{name}» ({place})."))
    say(f"Para ver una: {program_of(ctx)} ver ID" if entries else "No hay preguntas de ese tema y tipo.", "dim")


def _entry_json(entry: Entry) -> dict[str, object]:
    shape: dict[str, object] = {
        "id": entry.id,
        "tema": entry.topic,
        "tipo": entry.kind,
        "banco": entry.bank,
        "etiquetas": entry.tags,
        "conceptos": entry.concepts,
    }
    if entry.verdict is not None:
        shape["veredicto"] = entry.verdict
    return shape


def _entry_line(entry: Entry) -> str:
    return f"  {entry.kind:<8}  {entry.id}" + (f"  ({', '.join(entry.tags)})" if entry.tags else "")


@app.command("validar")
def validate_banks(
    ctx: typer.Context,
    path: Annotated[
        Path | None, typer.Argument(metavar="RUTA", help="Un archivo o una carpeta; sin ella, los bancos en uso.")
    ] = None,
) -> None:
    """Revisa un banco y lista sus problemas, con archivo, línea y cómo arreglarlos."""
    if chosen := path or bank_option(ctx):
        sound = _report(chosen)
    else:
        results = [_report(root) for root in (built_in_root(), *added_banks().values()) if root.exists()]
        # Banks that are missing, or sound on their own but clashing with another.
        warnings = open_library().warnings
        for warning in warnings:
            print(warning)
        sound = all(results) and not warnings
    if not sound:
        raise typer.Exit(1)


def _report(path: Path) -> bool:
    """Print a bank's faults unwrapped, one to a line, so that editors can jump to them."""
    from parcial_cli.questions.validation import validate
    from parcial_cli.ui.lessons.pages import excess_rows

    name, questions, lessons, faults, grading = validate(path, excess_rows)
    for line in grading:
        say(line)
    for fault in faults[:_MOST_FAULTS_SHOWN]:
        print(fault)
    if faults:
        shown = f" (se muestran los primeros {_MOST_FAULTS_SHOWN})" if len(faults) > _MOST_FAULTS_SHOWN else ""
        say(f"Banco «{name}»: {counted(len(faults), 'problema')}{shown}.", "red")
    else:
        taught = f" y {counted(lessons, 'lección', 'lecciones')}" if lessons else ""
        say(f"Banco «{name}»: {counted(questions, 'pregunta')}{taught}, sin problemas.", "green")
    return not faults


@app.command("agregar")
def add(path: Annotated[Path, typer.Argument(metavar="RUTA", help="El archivo o la carpeta del banco.")]) -> None:
    """Suma un banco al incluido. Se lee siempre de esa ruta, así que podés seguir editándolo."""
    root, remembered = absolute(path), added_banks()
    if not _report(path):
        raise UserError("No se agregó el banco. Corregí sus problemas y probá de nuevo.")
    bank = Bank(root)
    name = bank.index.name
    others = {known: place for known, place in remembered.items() if place != root}
    if name in others and others[name].exists():
        raise UserError(
            f"Ya agregaste un banco «{name}» ({others[name]}). Dale otro nombre a este con «banco: …», "
            f"o sacá aquel: parcial banco quitar {shell_word(name)}"
        )
    active = open_library().banks.values()
    refuse_clashes(bank, [other for other in active if other.root != root or root == built_in_root()])
    save_added_banks(others | {name: root})
    say(f"El banco «{name}» ya estaba agregado." if root in remembered.values() else f"Agregaste el banco «{name}».")
    if bank.index.topics:
        say(f"Para practicar: parcial drill --tema {shell_word(bank.index.topics[0])}", "dim")


@app.command("quitar")
def remove(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NOMBRE", help="El nombre del banco, o su ruta.", autocompletion=lambda: list(added_banks())
        ),
    ],
) -> None:
    """Deja de usar un banco agregado. No borra sus archivos ni tu historial."""
    remembered = added_banks()
    if name == BUILT_IN_NAME:
        raise UserError("El banco incluido no se puede quitar. Para usar solo otro: parcial --banco RUTA drill")
    if not remembered:
        raise UserError("No hay bancos agregados.")
    if name not in remembered:
        names = {root: known for known, root in remembered.items()}
        # A bank renamed since it was added is listed under its new name.
        renamed = open_library().banks.get(name)
        name = names.get(renamed.root if renamed else absolute(Path(name))) or resolve(name, remembered, "el banco")
    save_added_banks({known: root for known, root in remembered.items() if known != name})
    say(f"Quitaste el banco «{name}». Sus archivos y tu historial siguen donde estaban.")


@app.command("nuevo")
def new(
    path: Annotated[
        Path, typer.Argument(metavar="RUTA", help="El archivo a crear; sin ella, mi-banco.yaml.")
    ] = _STARTER,
) -> None:
    """Crea un banco de ejemplo, comentado, para que lo edites."""
    from importlib.resources import files

    if absolute(path).is_dir():
        path /= _STARTER
    elif path.suffix.lower() not in (".yaml", ".yml"):
        path = Path(f"{path}.yaml")
    starter = files("parcial_cli.questions").joinpath("starter.yaml").read_bytes()
    try:
        absolute(path).parent.mkdir(parents=True, exist_ok=True)
        with absolute(path).open("xb") as file:
            file.write(starter)
    except OSError as error:
        raise UserError(f"No se creó «{path}»: {describe(error)}.") from None
    print(one_line(f"Se creó «{path}». Editalo y después: parcial banco agregar {shell_word(str(path))}"))


app.command("importar")(import_questions)


@app.command("esquema")
def schema() -> None:
    """Imprime el JSON Schema de un banco, para que tu editor complete y revise las claves."""
    from parcial_cli.questions.loading.json_schema import json_schema

    print_json(json_schema())
