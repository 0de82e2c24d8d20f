"""The full-screen loop that every interactive demo shares."""

import asyncio
import time
from functools import partial
from typing import Literal

from prompt_toolkit import ANSI, Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from parcial_cli.demos.demo import Demo, Values
from parcial_cli.ui.demo.challenge import ChallengeRun
from parcial_cli.ui.demo.frame import challenge_frame, frame

Mode = Literal["knobs", "tour", "challenges"]
_ESCAPE_WAIT = 0.05  # seconds to tell Esc from the start of an arrow key


class _Screen:
    def __init__(self, demo: Demo, values: Values, mode: Mode) -> None:
        self.demo, self.values, self.mode = demo, values, mode
        self.run = ChallengeRun(demo) if mode == "challenges" else None
        tour = mode == "tour"
        self.chosen = 0  # the knob in hand
        self.panel = 0  # the one shown, when they do not all fit
        self.caption = demo.tour[0].caption if tour else ""
        window = Window(FormattedTextControl(self._text, show_cursor=False), always_hide_cursor=True)
        self.app: Application[None] = Application(Layout(window), key_bindings=self._keys(tour), full_screen=True)
        self.app.ttimeoutlen = self.app.timeoutlen = _ESCAPE_WAIT

    def _text(self) -> ANSI:
        rows, columns = self.app.output.get_size()
        if self.run:
            return ANSI("\n".join(challenge_frame(self.demo, self.run, max(columns, 1), rows, self.panel)))
        lines = frame(
            self.demo, self.values, max(columns, 1), rows, chosen=self.chosen, panel=self.panel, caption=self.caption
        )
        return ANSI("\n".join(lines))

    def _keys(self, tour: bool) -> KeyBindings:
        keys = KeyBindings()
        for key in ("q", "Q", "escape"):
            keys.add(key, eager=True)(self._leave)
        keys.add("c-d")(lambda event: event.app.exit())
        for key in ("c-c", "<sigint>"):
            keys.add(key)(lambda event: event.app.exit(exception=KeyboardInterrupt))
        keys.add("tab")(self._next_panel)
        if not tour:
            for key, way in (("up", -1), ("down", 1)):
                keys.add(key)(partial(self._choose, way))
            ends = max(len(knob.choices) for knob in self.demo.knobs)
            for key, notches in (("left", -1), ("right", 1), ("home", -ends), ("end", ends)):
                keys.add(key)(partial(self._turn, notches))
            for key in "abcdABCD":
                keys.add(key)(partial(self._letter, key.lower()))
            keys.add("enter")(self._go_on)
        return keys

    def _leave(self, event: KeyPressEvent) -> None:
        """Challenges opened from the knobs go back to them."""
        if self.run and self.mode == "knobs":
            self.run = None
        else:
            event.app.exit()

    def _letter(self, letter: str, _: KeyPressEvent) -> None:
        if self.run:
            self.run.predict(letter)
        elif letter == "d":
            self.run = ChallengeRun(self.demo)

    def _go_on(self, event: KeyPressEvent) -> None:
        if self.run and not self.run.go_on():
            self._leave(event)

    def _next_panel(self, _: KeyPressEvent) -> None:
        self.panel += 1

    def _choose(self, way: int, _: KeyPressEvent) -> None:
        if not self.run:
            self.chosen = (self.chosen + way) % len(self.demo.active(self.values))

    def _turn(self, notches: int, _: KeyPressEvent) -> None:
        if self.run:
            self.run.turn(notches)
            return
        knob = self.demo.active(self.values)[self.chosen]
        self.values = {**self.values, knob.name: knob.turned(self.values, notches)}

    async def play_tour(self) -> None:
        due = time.monotonic()
        for still in self.demo.tour_frames():
            self.values, self.caption = still.values, still.caption
            self.chosen = [knob.name for knob in self.demo.active(still.values)].index(still.knob)
            self.app.invalidate()
            due += still.seconds
            await asyncio.sleep(due - time.monotonic())
        if not self.app.is_done:
            self.app.exit()


def play(demo: Demo, values: Values, mode: Mode) -> None:
    # The first scene loads the libraries: better before the screen is taken over.
    demo.scene(values)
    screen = _Screen(demo, values, mode)

    def start() -> None:
        if mode == "tour":
            screen.app.create_background_task(screen.play_tour())

    screen.app.run(pre_run=start)
