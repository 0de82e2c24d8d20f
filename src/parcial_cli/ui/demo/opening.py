"""Opening a demo or its challenges by name: from the command line, a drill or a lesson."""

from collections.abc import Iterable

from parcial_cli.demos import catalog
from parcial_cli.ui.demo.challenge import ChallengeRun
from parcial_cli.ui.demo.frame import show_challenge, show_frame
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.keyboard import Quit, interactive, read_line, read_reply
from parcial_cli.ui.terminal.layout import paragraph


def open_demo(name: str, settings: Iterable[str] = (), *, tour: bool = False) -> None:
    demo = catalog.load(name)
    values = demo.read(settings)
    if not interactive():
        show_frame(demo, values)
        return
    from parcial_cli.ui.demo.screen import play

    play(demo, values, catalog.challenges(name), "tour" if tour else "knobs")


def open_challenges(name: str) -> None:
    demo, challenges = catalog.load(name), catalog.challenges(name)
    if interactive():
        from parcial_cli.ui.demo.screen import play

        play(demo, challenges[0].before(demo), challenges, "challenges")
        return
    run = ChallengeRun(demo, challenges)
    for _ in challenges:
        show_challenge(demo, run)
        while not run.prediction:
            reply = read_reply(read_line())
            if reply.command == "salir":
                return
            run.predict(reply.text.lower().rstrip(")"))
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
    from parcial_cli.ui.terminal.editor import press_key

    offer = paragraph(f"d: desafío en la maqueta «{name}» (predecí y mirá) · Enter para seguir", "bold")
    reply = read_reply(press_key([offer], ("d", "\r", "\n")))
    if reply.command == "salir":
        raise Quit
    if reply.text == "d" or reply.command == "maqueta":
        open_challenges(name)
