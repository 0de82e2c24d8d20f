"""The full-screen loop that every interactive model shares."""

import asyncio
import time
from functools import partial

from prompt_toolkit import ANSI, Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from parcial_cli.models.declaration import Model, Values
from parcial_cli.ui.model import frame

_ESCAPE_WAIT = 0.05  # seconds to tell Esc from the start of an arrow key


class _Screen:
    def __init__(self, model: Model, values: Values, demo: bool) -> None:
        self.model, self.values = model, values
        self.chosen, self.panel, self.caption = 0, 0, model.demo[0].caption if demo else ""
        window = Window(FormattedTextControl(self._text, show_cursor=False), always_hide_cursor=True)
        self.app: Application[None] = Application(Layout(window), key_bindings=self._keys(demo), full_screen=True)
        self.app.ttimeoutlen = self.app.timeoutlen = _ESCAPE_WAIT

    def _text(self) -> ANSI:
        rows, columns = self.app.output.get_size()
        lines = frame(
            self.model, self.values, max(columns, 1), rows, chosen=self.chosen, panel=self.panel, caption=self.caption
        )
        return ANSI("\n".join(lines))

    def _keys(self, demo: bool) -> KeyBindings:
        keys = KeyBindings()
        for key in ("q", "Q", "escape", "c-d"):
            keys.add(key, eager=True)(lambda event: event.app.exit())
        for key in ("c-c", "<sigint>"):
            keys.add(key)(lambda event: event.app.exit(exception=KeyboardInterrupt))
        keys.add("tab")(self._next_panel)
        if not demo:
            for key, way in (("up", -1), ("down", 1)):
                keys.add(key)(partial(self._choose, way))
            ends = max(len(knob.choices) for knob in self.model.knobs)
            for key, notches in (("left", -1), ("right", 1), ("home", -ends), ("end", ends)):
                keys.add(key)(partial(self._turn, notches))
        return keys

    def _next_panel(self, _: KeyPressEvent) -> None:
        self.panel += 1

    def _choose(self, way: int, _: KeyPressEvent) -> None:
        self.chosen = (self.chosen + way) % len(self.model.active(self.values))

    def _turn(self, notches: int, _: KeyPressEvent) -> None:
        knob = self.model.active(self.values)[self.chosen]
        self.values = {**self.values, knob.name: knob.turned(self.values, notches)}

    async def sweep(self) -> None:
        due = time.monotonic()
        for still in self.model.stills():
            self.values, self.caption = still.values, still.caption
            self.chosen = [knob.name for knob in self.model.active(still.values)].index(still.knob)
            self.app.invalidate()
            due += still.seconds
            await asyncio.sleep(due - time.monotonic())
        if not self.app.is_done:
            self.app.exit()


def play(model: Model, values: Values, *, demo: bool) -> None:
    # The first scene loads the libraries: better before the screen is taken over.
    model.scene(values)
    screen = _Screen(model, values, demo)

    def start() -> None:
        if demo:
            screen.app.create_background_task(screen.sweep())

    screen.app.run(pre_run=start)
