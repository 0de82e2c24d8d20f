"""Writes the files that a user asks for: whole or not at all, and over nothing unasked."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from parcial_cli import paths
from parcial_cli.errors import UserError, describe

_DATABASE_SUFFIXES = ("", "-journal", "-wal", "-shm")


def check_target(path: Path, *, overwrite: bool) -> None:
    """Call it before slow work too, so that a refusal comes at once."""
    target = _followed(path)
    if _is_progress(target):
        raise UserError(f"{path} es donde se guarda tu progreso. Elegí otro archivo.")
    if not target.parent.is_dir():
        raise UserError(f"No puedo escribir {path}: no existe la carpeta {target.parent}.")
    if not path.exists():
        return
    if not path.is_file():
        raise UserError(f"No puedo escribir {path}: {'es una carpeta' if path.is_dir() else 'no es un archivo común'}.")
    if not overwrite:
        raise UserError(f"Ya existe {path}. Elegí otro nombre, o agregá --sobrescribir para reemplazarlo.")
    if not os.access(path, os.W_OK):
        raise UserError(f"No puedo escribir {path}: es de solo lectura.")


def write_files(contents: Mapping[Path, bytes], *, overwrite: bool) -> None:
    """No file takes its name until all of them are on the disk."""
    drafts = {path: _followed(path).with_name(f".parcial-{os.urandom(6).hex()}.tmp") for path in contents}
    for path in contents:
        check_target(path, overwrite=overwrite)
    try:
        for path, draft in drafts.items():
            with draft.open("xb") as file:
                if path.exists():
                    shutil.copymode(path, draft)
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(_followed(path))
    except OSError as error:
        raise UserError(f"No pude escribir {path}: {describe(error)}.") from None
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()


def _followed(path: Path) -> Path:
    # Unlike Path.resolve, realpath does not raise on a loop of links.
    return Path(os.path.realpath(path))


def _is_progress(target: Path) -> bool:
    database = _followed(paths.database())
    if target.exists() and database.exists() and target.samefile(database):
        return True
    return any(target == database.with_name(database.name + suffix) for suffix in _DATABASE_SUFFIXES)
