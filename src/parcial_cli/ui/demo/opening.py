"""Opening a demo by its name from a drill or a lesson."""

from parcial_cli.demos import catalog
from parcial_cli.ui.demo.frame import show_frame
from parcial_cli.ui.terminal.keyboard import interactive


def open_demo(name: str) -> None:
    demo = catalog.load(name)
    if not interactive():
        show_frame(demo, demo.start())
        return
    from parcial_cli.ui.demo.screen import play

    play(demo, demo.start(), tour=False)
