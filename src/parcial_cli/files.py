"""Writes files whole or not at all, and a user's over nothing unasked."""

import os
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
    for path in contents:
        check_target(path, overwrite=overwrite)
    try:
        _replace_all(contents)
    except OSError as error:
        raise UserError(f"No pude escribir {error.filename}: {describe(error)}.") from None


def replace_file(path: Path, data: bytes) -> None:
    """For the program's own files. Readers and other writers see all of the old one or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _replace_all({path: data})


def _replace_all(contents: Mapping[Path, bytes]) -> None:
    """No file takes its name until all of them are on the disk."""
    drafts = {path: _followed(path).with_name(f".parcial-{os.urandom(6).hex()}.tmp") for path in contents}
    try:
        for path, draft in drafts.items():
            with draft.open("xb") as file:
                if path.exists():
                    draft.chmod(path.stat().st_mode)
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(_followed(path))
    except OSError as error:
        error.filename = path
        raise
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
