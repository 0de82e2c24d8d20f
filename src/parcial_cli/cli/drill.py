"""`parcial drill`."""

from typing import Annotated

import typer

from parcial_cli.cli import FINISHED, options
from parcial_cli.flows.drill import Drill
from parcial_cli.flows.drill_request import MAX_COUNT, DrillRequest
from parcial_cli.questions.library import Library
from parcial_cli.store.log import open_log
from parcial_cli.ui.drill.screens import run_drill
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.reply import Quit
from parcial_cli.vocabulary import resolve


def _complete_concept(ctx: typer.Context) -> list[str]:
    return _concepts_asked(options.library_of(ctx))


def _concepts_asked(library: Library) -> list[str]:
    return list(dict.fromkeys(concept for entry in library.entries for concept in entry.concepts))


def drill(
    ctx: typer.Context,
    topics: options.Topics = None,
    concepts: Annotated[
        list[str] | None,
        typer.Option(
            "--concepto", metavar="C", help="Solo ese concepto; se puede repetir.", autocompletion=_complete_concept
        ),
    ] = None,
    kinds: options.Kinds = None,
    ids: Annotated[
        list[str] | None,
        typer.Option(
            "--id", metavar="ID", help="Solo esa pregunta; se puede repetir.", autocompletion=options.complete_id
        ),
    ] = None,
    count: Annotated[
        int | None, typer.Option("-n", metavar="N", min=1, max=MAX_COUNT, help="Cuántas preguntas (10 si no lo decís).")
    ] = None,
    minutes: Annotated[
        str | None, typer.Option("--minutos", metavar="M", help="Pregunta hasta llenar ese tiempo.")
    ] = None,
    only_missed: Annotated[bool, typer.Option("--errores", help="Solo lo que respondiste mal la última vez.")] = False,
    only_due: Annotated[bool, typer.Option("--repasos", help="Solo lo que toca repasar hoy.")] = False,
    official: Annotated[bool, typer.Option("--oficial", help="La práctica oficial y las preguntas difíciles.")] = False,
    placement: Annotated[bool, typer.Option("--diagnostico", help="15 preguntas de todo tema y tipo.")] = False,
    quick: Annotated[bool, typer.Option("--rapido", help="Pensás, mirás la respuesta y te calificás.")] = False,
    seed: options.Seed = None,
) -> str | None:
    """Practicá con corrección inmediata, empezando por lo que más puntos suma.

    Ejemplos:
      parcial drill --tema boosting
      parcial drill --tipo cuenta --minutos 20
    """
    library = options.library_of(ctx)
    request = DrillRequest(
        topics=options.read_topics(topics, library),
        concepts=[resolve(concept, _concepts_asked(library), "el concepto") for concept in concepts or ()],
        kinds=options.read_kinds(kinds),
        entries=[library.find(question) for question in ids or ()],
        length=count,
        minutes=options.read_minutes(minutes),
        only_missed=only_missed,
        only_due=only_due,
        official=official,
        placement=placement,
        seed=seed,
        without_paper=quick,
        program=options.program_of(ctx),
    )
    with open_log(writable=True) as log:
        return _run(Drill(library, log, request), quick=quick)


def _run(session: Drill, *, quick: bool) -> str | None:
    if not session.queue.length:
        wanted = "errores" if session.request.only_missed else "repasos"
        say(f"No tenés {wanted} pendientes. Seguí con «{session.program} drill».")
        return None
    say("Con :ayuda ves los comandos; con :salir terminás.", "dim")
    ending: str | None = FINISHED
    try:
        if quick:
            from parcial_cli.ui.drill.quick import run_quick_drill

            run_quick_drill(session)
        else:
            run_drill(session)
    except Quit:
        ending = None
        say()
    except KeyboardInterrupt:
        say("\nTus respuestas quedaron guardadas.")
        raise
    from parcial_cli.ui.drill.summary import show_summary

    show_summary(session)
    return ending
