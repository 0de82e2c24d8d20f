"""A run through a demo's challenges: predict, move the knob, read why."""

from string import ascii_lowercase

from parcial_cli.demos.demo import Demo, Knob, value_text


class ChallengeRun:
    def __init__(self, demo: Demo) -> None:
        self._demo, self._challenges = demo, demo.challenges
        self._open(0)

    def _open(self, number: int) -> None:
        self._number, self._challenge = number, self._challenges[number]
        self._knob, self._goal = self._challenge.move
        self.values = self._challenge.before(self._demo)
        self.prediction = ""  # its letter
        self._seen = False

    @property
    def knob(self) -> Knob:
        return next(knob for knob in self._demo.active(self.values) if knob.name == self._knob)

    @property
    def _options(self) -> dict[str, str]:
        return dict(zip(ascii_lowercase, self._challenge.options, strict=False))

    @property
    def place(self) -> str:
        return f"{self._number + 1}/{len(self._challenges)}"

    @property
    def keys(self) -> str:
        if not self.prediction:
            return f"{', '.join(self._options)}: tu predicción · q salir"
        return f"←→ valor · Enter {'sigue' if self._seen else 'la lleva'} · q salir"

    def predict(self, letter: str) -> None:
        """Once made, it stands."""
        if not self.prediction and letter in self._options:
            self.prediction = letter

    def turn(self, notches: int) -> None:
        """Only after the prediction. On its way the knob stops at the challenge's value; then it is free."""
        if not self.prediction:
            return
        if not self._seen and 0 < self._notches_left / notches < 1:
            notches = self._notches_left
        self.values[self.knob.name] = self.knob.turned(self.values, notches)
        self._seen = self._seen or not self._notches_left

    @property
    def _notches_left(self) -> int:
        return self.knob.choices.index(self._goal) - self.knob.place(self.values)

    def go_on(self) -> bool:
        """Take the knob all the way, or open the next challenge. False when there is none left."""
        if self._seen and self._number + 1 == len(self._challenges):
            return False
        if self._seen:
            self._open(self._number + 1)
        elif self.prediction:
            self.turn(self._notches_left)
        return True

    def paragraphs(self, width: int) -> list[tuple[str, str]]:
        """What to read now, each with its style."""
        challenge, options = self._challenge, self._options
        if not self.prediction:
            listed = [f"{letter}) {option}" for letter, option in options.items()]
            in_a_row = "    ".join(listed)
            return [
                (challenge.question, "bold"),
                *((line, "") for line in (listed if len(in_a_row) > width else [in_a_row])),
            ]
        if not self._seen:
            arrow = "→" if self._notches_left > 0 else "←"
            order = f"Ahora mirá: con {arrow} llevá «{self.knob.label}» hasta {value_text(self._goal)}."
            return [(challenge.question, "dim"), (f"Tu predicción: {options[self.prediction]}.", ""), (order, "bold")]
        if self.prediction == challenge.key:
            return [(f"✓ Acertaste: {options[challenge.key]}.", "bold green"), (challenge.why, "")]
        return [(f"✗ Era la {challenge.key}) {options[challenge.key]}.", "bold red"), (challenge.why, "")]
