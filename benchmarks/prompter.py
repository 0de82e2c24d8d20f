"""Runs `parcial` unchanged, and writes to the file in $PROMPTER what a student who knows the answers would type."""

import json
import os
from pathlib import Path

from parcial_cli.cli.main import main
from parcial_cli.exercise.parts import Part, TextPart
from parcial_cli.ui import exercise as view

_request = view.request


def _typed(part: Part) -> str:
    """Not the model answer itself, which is recognised without being graded."""
    answer = " ".join(part.answer.split())
    return f"{answer} Eso es lo que entendí." if isinstance(part, TextPart) else answer


def request(exercise, index):
    part = exercise.parts[index]
    asked = {"answer": _typed(part), "written": isinstance(part, TextPart), "id": exercise.id, "part": index}
    Path(os.environ["PROMPTER"]).write_text(json.dumps(asked), encoding="utf-8")
    return _request(exercise, index)


if __name__ == "__main__":
    view.request = request
    main()
