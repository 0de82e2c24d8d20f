"""`parcial exportar`."""

import time
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING, Annotated

import typer

from parcial_cli.cli.context import library
from parcial_cli.cli.options import Kinds, Seed, Topics
from parcial_cli.cli.overwrite import Overwrite
from parcial_cli.errors import UserError
from parcial_cli.export.version import Version
from parcial_cli.files import check_target, write_files
from parcial_cli.text import counted
from parcial_cli.ui.terminal.console import say
from parcial_cli.vocabulary import resolve_kind, resolve_topic, topic_title

if TYPE_CHECKING:
    from parcial_cli.questions.library import Library

app = typer.Typer(add_completion=False, help="Llevá las preguntas a Anki, a Moodle o al papel.")

MAX_VARIANTS = 50
_FIXED_SEED = 0  # so that exporting again gives the same cards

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
def questions(
    ctx: typer.Context,
    target: Target,
    topics: Topics = None,
    kinds: Kinds = None,
    count: Variants = 1,
    seed: Seed = None,
    overwrite: Overwrite = False,
) -> None:
    from parcial_cli.flows.exporting import matching, variants_of

    check_target(target, overwrite=overwrite)
    bank = library(ctx)
    entries = matching(bank, *_filters(bank, topics, kinds))
    variants = [Version(*found) for entry in entries for found in variants_of(bank, entry, count, seed or _FIXED_SEED)]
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
    from parcial_cli.flows import exporting
    from parcial_cli.flows.drill import SEEDS

    require_typst()
    check_target(target, overwrite=overwrite)
    bank = library(ctx)
    filters = _filters(bank, topics, kinds)
    if official and (topics or kinds or short or sheets):
        raise UserError("Con --oficial no van --tema, --tipo, --corto ni --fichas: sus ejercicios son fijos.")
    if sheets or lessons:
        if sheets and lessons:
            raise UserError("Usá --fichas o --lecciones, no las dos: van en archivos distintos.")
        if kinds or count > 1 or short or seed is not None:
            option = "--fichas" if sheets else "--lecciones"
            raise UserError(f"Con {option} no van --tipo, --variantes, --semilla ni --corto; solo --tema.")
        (_export_sheets if sheets else _export_lessons)(bank, filters[0], target, overwrite=overwrite)
        return
    key = target.with_stem(f"{target.stem}-soluciones")
    check_target(key, overwrite=overwrite)
    seed = randrange(SEEDS) if seed is None else seed
    blueprint = bank.official_blueprint() if official else exporting.paper_blueprint(bank, *filters, short=short)
    drawn = exporting.papers(bank, exporting.matching(bank, *filters), blueprint, count, seed)
    papers = [
        Paper(items, blueprint.minutes, blueprint.note, f"Versión {number} · semilla {seed}")
        for number, items in enumerate(drawn, 1)
    ]
    write_files({target: exam_pdf(papers), key: key_pdf(papers)}, overwrite=overwrite)
    say(f"Guardé {counted(count, 'simulacro')} en {target} y las soluciones en {key} (semilla {seed}).")


def _export_sheets(bank: "Library", topics: list[str], target: Path, *, overwrite: bool) -> None:
    from parcial_cli.export.pdf import sheets_pdf

    sheets = [sheet for topic in topics or ["general", *bank.topics] if (sheet := bank.sheet(topic))]
    if not sheets:
        raise UserError("No hay fichas de esos temas." if topics else "Este banco no trae fichas de estudio.")
    write_files({target: sheets_pdf(sheets)}, overwrite=overwrite)
    say(f"Guardé {counted(len(sheets), 'ficha')} en {target}.")


def _export_lessons(bank: "Library", topics: list[str], target: Path, *, overwrite: bool) -> None:
    from parcial_cli.export.pdf import lessons_pdf
    from parcial_cli.flows.lessons import printed_lessons

    printed = {topic_title(topic): found for topic in topics or bank.topics if (found := printed_lessons(bank, topic))}
    if not printed:
        raise UserError("No hay lecciones de esos temas." if topics else "Este banco no trae lecciones.")
    write_files({target: lessons_pdf(printed)}, overwrite=overwrite)
    say(f"Guardé {counted(sum(map(len, printed.values())), 'lección', 'lecciones')} en {target}.")


def _filters(bank: "Library", topics: list[str] | None, kinds: list[str] | None) -> tuple[list[str], list[str]]:
    named = dict.fromkeys(resolve_topic(topic, bank.topics) for topic in topics or ())
    return list(named), [resolve_kind(kind) for kind in kinds or ()]
