"""Reads the picture that an `Image` block names."""

import os
import re
from pathlib import Path

from parcial_cli.errors import UserError, describe

MAX_IMAGE_MB = 5
_OPENINGS = {
    "png": rb"\x89PNG",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"(?s)RIFF....WEBP",
    "svg": rb"(?s)(?:\xef\xbb\xbf)?\s*(?:<[?!].{0,2000}?)?<svg[\s>]",
}


def image_format(data: bytes) -> str | None:
    """The suffix that its contents call for."""
    return next((suffix for suffix, opening in _OPENINGS.items() if re.match(opening, data)), None)


def read_image(path: str) -> tuple[bytes, str]:
    """Its bytes and its format. `path` had its links followed, and was found to be in its folder, beforehand."""
    file = Path(path)
    try:
        if os.path.realpath(path) != path or (file.exists() and not file.is_file()):
            reason = "no es un archivo común"
        elif file.stat().st_size > MAX_IMAGE_MB * 2**20:
            reason = f"pesa más de {MAX_IMAGE_MB} MB"
        elif suffix := image_format(data := file.read_bytes()):
            return data, suffix
        else:
            reason = "no es PNG, JPEG, GIF, WebP ni SVG"
    except OSError as error:
        reason = describe(error)
    raise UserError(f"No se puede usar la imagen «{file.name}»: {reason}.")


def inside(folder: Path, path: Path) -> str | None:
    """`path` with its links followed, unless that leaves `folder`."""
    real = os.path.realpath(path)
    return real if Path(real).is_relative_to(os.path.realpath(folder)) else None
