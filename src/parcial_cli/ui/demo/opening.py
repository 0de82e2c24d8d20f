"""Opening a demo or its challenges by name: from the command line, a drill or a lesson."""

from collections.abc import Iterable
from contextlib import suppress

from parcial_cli.demos import catalog
from parcial_cli.demos.demo import Demo
from parcial_cli.ui.demo.challenge import ChallengeRun
from parcial_cli.ui.demo.printed import show_challenge, show_frame
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.keyboard import interactive, read_key, read_reply
from parcial_cli.ui.terminal.layout import paragraph
from parcial_cli.ui.terminal.reply import Quit


def open_demo(name: str, settings: Iterable[str] = (), *, tour: bool = False) -> None:
    demo = catalog.load(name)
    values = demo.read(settings)
    if not interactive():
        show_frame(demo, values)
        return
    from parcial_cli.ui.demo.screen import play

    play(demo, values, "tour" if tour else "knobs")


def open_challenges(name: str) -> None:
    demo = catalog.load(name)
    if interactive():
        from parcial_cli.ui.demo.screen import play

        play(demo, demo.challenges[0].before(demo), "challenges")
        return
    with suppress(Quit):
        _ask_challenges(demo)


def _ask_challenges(demo: Demo) -> None:
    """From a pipe: each is shown before its prediction, and again with the knob moved."""
    run = ChallengeRun(demo)
    for _ in demo.challenges:
        show_challenge(demo, run)
        while not run.prediction:
            run.predict(read_reply().text.lower().rstrip(")"))
            if not run.prediction:
                say("Escribí la letra de una opción.", "yellow")
        run.go_on()
        show_challenge(demo, run)
        run.go_on()


def offer_challenges(name: str) -> None:
    """After a lesson."""
    if not interactive():
        say(f"Para predecir y verlo moverse: parcial maqueta {name} --desafios", "dim")
        return
    offer = paragraph(f"d: desafío en la maqueta «{name}» (predecí y mirá) · Enter para seguir", "bold")
    reply = read_key([offer], ("d", "\r", "\n"))
    if reply.text == "d" or reply.command == "maqueta":
        open_challenges(name)
