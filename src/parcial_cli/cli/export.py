"""`parcial exportar`."""

import time
from pathlib import Path
from random import randrange
from typing import Annotated

import typer

from parcial_cli.cli.options import Kinds, Overwrite, Seed, Topics, library_of, read_kinds, read_topics
from parcial_cli.errors import UserError
from parcial_cli.exercise.exercise import SEEDS
from parcial_cli.files import check_target, write_files
from parcial_cli.questions.library import Library
from parcial_cli.text import counted
from parcial_cli.ui.terminal.console import say
from parcial_cli.vocabulary import topic_title

app = typer.Typer(add_completion=False, help="Llevá las preguntas a Anki, a Moodle o al papel.")

MAX_VARIANTS = 50

Target = Annotated[Path, typer.Option("--salida", metavar="ARCHIVO", help="El archivo a crear.")]
Variants = Annotated[
    int,
    typer.Option(
        "--variantes", metavar="N", min=1, max=MAX_VARIANTS, help="Versiones de cada pregunta que cambia de números."
    ),
]
Papers = Annotated[
    int, typer.Option("--variantes", metavar="N", min=1, max=MAX_VARIANTS, help="Cuántos simulacros distintos.")
]


@app.command("moodle", help="Preguntas en Moodle XML, con una categoría por tema.")
@app.command("anki", help="Un mazo .apkg; si lo volvés a importar, actualiza las tarjetas sin duplicarlas.")
def anki_or_moodle(
    ctx: typer.Context,
    target: Target,
    topics: Topics = None,
    kinds: Kinds = None,
    count: Variants = 1,
    seed: Seed = None,
    overwrite: Overwrite = False,
) -> None:
    from parcial_cli.export.wording import ExportedVariant
    from parcial_cli.flows.exporting import matching, variants_of

    check_target(target, overwrite=overwrite)
    library = library_of(ctx)
    entries = matching(library, read_topics(topics, library), read_kinds(kinds))
    seed = seed or 0  # not a random one, so that exporting again gives the same cards
    variants = [ExportedVariant(*found) for entry in entries for found in variants_of(library, entry, count, seed)]
    if ctx.info_name == "anki":
        from parcial_cli.export.anki import anki_package

        content, unit, menu = anki_package(variants, time.time()), "tarjeta", "En Anki: Archivo"
    else:
        from parcial_cli.export.moodle.document import moodle_xml

        content, unit, menu = moodle_xml(variants), "ejercicio", "En Moodle: Banco de preguntas"
    write_files({target: content}, overwrite=overwrite)
    say(f"Guardé {counted(len(variants), unit)} en {target}. {menu} > Importar.")


@app.command()
def pdf(
    ctx: typer.Context,
    target: Target,
    topics: Topics = None,
    kinds: Kinds = None,
    count: Papers = 1,
    seed: Seed = None,
    short: Annotated[bool, typer.Option("--corto", help="El simulacro de 30 minutos.")] = False,
    official: Annotated[bool, typer.Option("--oficial", help="La práctica oficial, con otros números.")] = False,
    sheets: Annotated[bool, typer.Option("--fichas", help="Las fichas de estudio, en vez de un simulacro.")] = False,
    lessons: Annotated[bool, typer.Option("--lecciones", help="Las lecciones, en vez de un simulacro.")] = False,
    overwrite: Overwrite = False,
) -> None:
    """Un simulacro para rendir en papel, con las soluciones en otro archivo."""
    from parcial_cli.export.pdf import Paper, exam_pdf, key_pdf, require_typst
    from parcial_cli.flows.exporting import matching, paper_blueprint, papers

    require_typst()
    check_target(target, overwrite=overwrite)
    library = library_of(ctx)
    topics, kinds = read_topics(topics, library), read_kinds(kinds)
    if official and (topics or kinds or short or sheets or lessons):
        raise UserError("Con --oficial no van --tema, --tipo, --corto, --fichas ni --lecciones: es un examen fijo.")
    if sheets and lessons:
        raise UserError("Usá --fichas o --lecciones, no las dos: van en archivos distintos.")
    if (sheets or lessons) and (kinds or count > 1 or short or seed is not None):
        option = "--fichas" if sheets else "--lecciones"
        raise UserError(f"Con {option} no van --tipo, --variantes, --semilla ni --corto; solo --tema.")
    if sheets or lessons:
        export = _export_sheets if sheets else _export_lessons
        export(library, topics, target, overwrite=overwrite)
        return
    key = target.with_stem(f"{target.stem}-soluciones")
    check_target(key, overwrite=overwrite)
    seed = randrange(SEEDS) if seed is None else seed
    blueprint = library.official_blueprint() if official else paper_blueprint(library, topics, kinds, short=short)
    drawn = papers(library, matching(library, topics, kinds), blueprint, count, seed)
    exams = [
        Paper(items, blueprint.minutes, blueprint.note, f"Versión {number} · semilla {seed}")
        for number, items in enumerate(drawn, 1)
    ]
    write_files({target: exam_pdf(exams), key: key_pdf(exams)}, overwrite=overwrite)
    say(f"Guardé {counted(count, 'simulacro')} en {target} y las soluciones en {key} (semilla {seed}).")


def _export_sheets(library: Library, topics: list[str], target: Path, *, overwrite: bool) -> None:
    from parcial_cli.export.pdf import sheets_pdf

    sheets = [sheet for topic in topics or ["general", *library.topics] if (sheet := library.sheet(topic))]
    if not sheets:
        raise UserError("No hay fichas de esos temas." if topics else "Este banco no trae fichas de estudio.")
    write_files({target: sheets_pdf(sheets)}, overwrite=overwrite)
    say(f"Guardé {counted(len(sheets), 'ficha')} en {target}.")


def _export_lessons(library: Library, topics: list[str], target: Path, *, overwrite: bool) -> None:
    from parcial_cli.export.pdf import lessons_pdf
    from parcial_cli.flows.lessons import printed_lessons

    printed = {
        topic_title(topic): found for topic in topics or library.topics if (found := printed_lessons(library, topic))
    }
    if not printed:
        raise UserError("No hay lecciones de esos temas." if topics else "Este banco no trae lecciones.")
    write_files({target: lessons_pdf(printed)}, overwrite=overwrite)
    say(f"Guardé {counted(sum(map(len, printed.values())), 'lección', 'lecciones')} en {target}.")
