"""An exercise's figures as a real picture: a file, opened in the browser where there is a display."""

import os
import subprocess
import sys
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from zlib import crc32

from parcial_cli import paths
from parcial_cli.errors import UserError, describe
from parcial_cli.exercise.blocks import Block, Image
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.figure import Figure
from parcial_cli.exercise.images import read_image
from parcial_cli.files import replace_file
from parcial_cli.plotting.svg.document import svg_document


def figure_svg(blocks: Iterable[Block]) -> str | None:
    figures = [block for block in blocks if isinstance(block, Figure)]
    return svg_document(figures) if figures else None


def open_figure(exercise: Exercise, *, solved: bool = False) -> str:
    """Returns what to tell the student. The solution's figures are included only once it is `solved`."""
    blocks = [*exercise.statement, *(exercise.solution if solved else ())]
    svg, files = figure_svg(blocks), [block.path for block in blocks if isinstance(block, Image)]
    if svg is None and not files:
        return "Esta pregunta no tiene figura."
    try:
        pictures = [*([(svg.encode(), "svg")] if svg else []), *map(read_image, files)]
    except UserError as error:
        return str(error)
    data, suffix = pictures[0]
    # A bank's SVG may hold scripts, which do not run inside a page's <img>.
    if pictures[1:] or (files and suffix == "svg"):
        data, suffix = _page(pictures), "html"
    elif files and files[0].lower().endswith(f".{suffix}"):
        return show_picture(Path(files[0]))
    # Not named after the question, whose id could give its answer away.
    path = paths.cache().absolute() / f"figura-{crc32(data):08x}.{suffix}"
    try:
        replace_file(path, data)
    except OSError as error:
        return f"No pude guardar la figura en {path}: {describe(error)}."
    return show_picture(path)


def _page(pictures: Iterable[tuple[bytes, str]]) -> bytes:
    types = {"svg": "svg+xml", "jpg": "jpeg"}
    items = (
        f'<li><img src="data:image/{types.get(suffix, suffix)};base64,{b64encode(data).decode()}">'
        for data, suffix in pictures
    )
    return f"<!doctype html><title>Figura</title><style>img{{max-width:100%}}</style><ol>{''.join(items)}</ol>".encode()


def show_picture(path: Path) -> str:
    if not _has_display():
        return f"La figura está en:\n{path}"
    # In a process of its own, since a browser may block or write on this terminal.
    command = [sys.executable, "-I", "-m", "webbrowser", "-t", path.as_uri()]
    quiet = subprocess.DEVNULL
    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    return f"La abro en el navegador. Si no aparece, está en:\n{path}"


def _has_display() -> bool:
    if sys.platform in ("darwin", "win32"):
        return not os.environ.get("SSH_CONNECTION")
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
