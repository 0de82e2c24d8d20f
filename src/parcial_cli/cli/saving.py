"""What `parcial ver --guardar` writes, by the file's suffix."""

from collections.abc import Callable
from pathlib import Path

from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Code
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.files import write_files


def _script(exercise: Exercise) -> str:
    for block in exercise.statement:
        if isinstance(block, Code):
            return block.source.rstrip("\n") + "\n"
    raise UserError(f"{exercise.id} no tiene código para guardar.")


def _figure(exercise: Exercise) -> str:
    from parcial_cli.ui.figure import figure_svg

    svg = figure_svg(exercise.statement)
    if svg is None:
        raise UserError(f"{exercise.id} no tiene figura para guardar.")
    return svg


_WRITERS: dict[str, Callable[[Exercise], str]] = {".py": _script, ".svg": _figure}


def save(exercise: Exercise, path: Path, *, overwrite: bool) -> None:
    writer = _WRITERS.get(path.suffix.lower())
    if writer is None:
        raise UserError(f"No sé qué guardar en {path}: el nombre tiene que terminar en {' o '.join(_WRITERS)}.")
    write_files({path: writer(exercise).encode()}, overwrite=overwrite)
