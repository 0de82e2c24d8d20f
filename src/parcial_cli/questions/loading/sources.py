"""Finds and reads the files of a bank, within limits."""

import os
import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from msgspec import Struct

from parcial_cli.errors import UserError, describe
from parcial_cli.text import shell_word

BUILT_IN_NAME = "parcial"
EXAMPLES_FOLDER = "ejemplos"  # a file of example answers a question, read only to grade it
LESSONS_FOLDER = "lecciones"  # in the built-in bank, a file a concept, read only to show it
MAX_FILE_MB = 16
MAX_BANK_MB = 64
MAX_FOLDER_ENTRIES = 20_000
_MB = 1024 * 1024
_BANK_KEY = (
    rb"""(?m)(?:^(?:\xef\xbb\xbf)? *|[{,] *["'])"""
    rb"""["']?(?:preguntas|banco|tema|ficha|glosario|lecciones|conceptos|simulacro\w*)["']? *:"""
)
_FOREIGN_SUFFIXES = (".gift", ".aiken", ".xml", ".csv", ".tsv", ".txt", ".apkg", ".xlsx", ".ods")
_FOREIGN_LINE = rb"(?m)^(?:#separator:|::.+::|\$CATEGORY:|ANSWER:|<quiz)"


class Source(Struct, frozen=True, array_like=True, gc=False):
    """A file, and what the file system says of its last change."""

    path: bytes  # a file's name need not be valid Unicode
    size: int
    modified_ns: int
    changed_ns: int

    @classmethod
    def at(cls, path: Path) -> "Source":
        status = path.stat()
        return cls(os.fsencode(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns)

    @property
    def file(self) -> Path:
        return Path(os.fsdecode(self.path))

    def read(self) -> bytes:
        try:
            return self.file.read_bytes()
        except OSError as error:
            raise _unreadable(self.file, error) from None


@cache
def built_in_root() -> Path:
    """Inside the package once installed, and beside `src` in a checkout."""
    package = absolute(Path(__file__)).parents[2]
    return package / "bank" if (package / "bank").is_dir() else package.parents[1] / "bank"


def is_built_in(root: Path) -> bool:
    """Whether it is the built-in bank, or a part of it."""
    return root.is_relative_to(built_in_root())


def absolute(path: Path) -> Path:
    return Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111 (pathlib's two can raise)


def find_sources(root: Path) -> list[Source]:
    """`root` itself, or every YAML file under it that is not hidden."""
    try:
        if root.is_dir():
            skipped = (EXAMPLES_FOLDER, LESSONS_FOLDER) if is_built_in(root) else (EXAMPLES_FOLDER,)
            sources = sorted(files_under(root, (b".yaml", b".yml"), skipped), key=lambda source: source.path)
        else:
            source = Source.at(root)
            sources = [source] if root.is_file() else []
            if sources and _is_foreign(root):
                command = f"parcial banco importar {shell_word(str(root))} --salida BANCO.yaml"
                raise UserError(f"«{root.name}» no es un banco en YAML. Convertilo con: {command}")
    except OSError as error:
        raise _unreadable(os.fsdecode(error.filename or root), error) from None
    if not sources:
        raise UserError(f"No hay archivos .yaml ni .yml en «{root}».")
    largest = max(sources, key=lambda source: source.size)
    if largest.size > MAX_FILE_MB * _MB:
        raise UserError(f"«{largest.file}» pesa más de {MAX_FILE_MB} MB. Repartilo en varios archivos.")
    if sum(source.size for source in sources) > MAX_BANK_MB * _MB:
        raise UserError(f"«{root}» pesa más de {MAX_BANK_MB} MB. Repartilo en varios bancos.")
    return sources


def _is_foreign(file: Path) -> bool:
    """Whether it comes from another tool. A bank given by name may have any suffix, so its keys decide."""
    with file.open("rb") as opened:
        opening = opened.read(_MB)
    if re.search(_BANK_KEY, opening):
        return False
    return file.suffix.lower() in _FOREIGN_SUFFIXES or re.search(_FOREIGN_LINE, opening) is not None


def files_under(root: Path, suffixes: tuple[bytes, ...], skipped: Collection[str]) -> Iterator[Source]:
    """Those that are not hidden, nor in a folder with a `skipped` name. Every start runs this, so it keeps to bytes."""
    folders, seen = [os.fsencode(root)], 0
    while folders:
        with os.scandir(folders.pop()) as entries:
            for entry in entries:
                if (seen := seen + 1) > MAX_FOLDER_ENTRIES:
                    message = f"«{root}» tiene más de {MAX_FOLDER_ENTRIES} archivos. Indicá solo la carpeta del banco."
                    raise UserError(message)
                if entry.name.startswith((b".", b"__")):
                    continue
                if entry.name.lower().endswith(suffixes) and entry.is_file():
                    status = entry.stat()
                    yield Source(entry.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
                elif entry.is_dir(follow_symlinks=False) and os.fsdecode(entry.name) not in skipped:
                    folders.append(entry.path)


def _unreadable(path: Path | str, error: OSError) -> UserError:
    return UserError(f"No se puede leer «{path}»: {describe(error)}.")
