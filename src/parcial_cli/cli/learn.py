"""`parcial aprender`."""

from typing import Annotated

import typer

from parcial_cli.cli import FINISHED
from parcial_cli.cli.options import library_of, program_of
from parcial_cli.errors import UserError
from parcial_cli.flows.lessons import lessons_of
from parcial_cli.questions.library import Library
from parcial_cli.store.log import open_log
from parcial_cli.ui.lessons.sequence import LessonSequence
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.reply import Quit
from parcial_cli.vocabulary import near_topic, resolve, resolve_topic, slug


def _complete(ctx: typer.Context) -> list[str]:
    library = library_of(ctx)
    return [*library.topics, *lessons_of(library)]


def learn(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="TEMA|CONCEPTO", help="Sin nada: la próxima que te conviene.", autocompletion=_complete),
    ] = None,
) -> str | None:
    """Lecciones cortas, cada una con una pregunta para comprobarla.

    Un tema se recorre en orden y sigue donde lo dejaste. Ejemplos:
      parcial aprender arboles
      parcial aprender gini
    """
    library, program = library_of(ctx), program_of(ctx)
    topic, concept = _topic_or_concept(library, " ".join(words)) if words else (None, None)
    if not (library.has_lesson(concept) if concept else lessons_of(library, topic)):
        missing = f"«{concept or topic}» no tiene lecciones" if words else "Este banco no trae lecciones"
        raise UserError(f"{missing}. Practicá con «{program} drill{f' --tema {topic}' if topic else ''}».")
    with open_log(writable=True) as log:
        lessons = LessonSequence(library, log, program)
        try:
            if concept:
                lessons.take_one(concept)
            elif topic:
                lessons.take_topic(topic)
            else:
                lessons.take_next()
        except Quit:
            say(f"\nPara seguir donde dejaste: {program} aprender {topic}" if topic else "", "dim")
            return None
    return FINISHED


def _topic_or_concept(library: Library, name: str) -> tuple[str | None, str | None]:
    """«dbscan» is a concept before it is another name for its topic."""
    concepts = {slug(concept): concept for concept in library.concepts}
    if slug(name) in concepts and slug(name) not in library.topics:
        return None, concepts[slug(name)]
    try:
        return resolve_topic(name, library.topics), None
    except UserError:
        from parcial_cli.search.results import search

        for hit in [] if near_topic(name, library.topics) else search(library, name):
            if hit.kind == "leccion":
                return None, hit.id
        return None, resolve(name, [*library.topics, *library.concepts], "el tema o concepto")
