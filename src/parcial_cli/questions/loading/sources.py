"""Finds and reads the files of a bank, within limits."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from parcial_cli.errors import UserError, describe
from parcial_cli.questions.faults import one_line, shell_word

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
    def of(cls, path: str, status: os.stat_result) -> "Source":
        return cls(os.fsencode(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns)

    def read(self) -> bytes:
        path = Path(os.fsdecode(self.path))
        try:
            return path.read_bytes()
        except OSError as error:
            raise _unreadable(path, error) from None


def built_in_root() -> Path:
    """Inside the package once installed, and beside `src` in a checkout."""
    package = absolute(Path(__file__)).parents[2]
    return package / "bank" if (package / "bank").is_dir() else package.parents[1] / "bank"


def absolute(path: Path) -> Path:
    return Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111 (pathlib's two can raise)


def find_sources(root: Path) -> list[Source]:
    """`root` itself, or every YAML file under it that is not hidden."""
    try:
        if root.is_dir():
            sources = sorted(files_under(root, (".yaml", ".yml")), key=lambda source: source.path)
        else:
            status = root.stat()
            sources = [Source.of(str(root), status)] if root.is_file() else []
            if sources and _is_foreign(root):
                command = f"parcial banco importar {shell_word(str(root))} --salida BANCO.yaml"
                raise UserError(one_line(f"«{root.name}» no es un banco en YAML. Convertilo con: {command}"))
    except OSError as error:
        raise _unreadable(error.filename or root, error) from None
    if not sources:
        raise UserError(one_line(f"No hay archivos .yaml ni .yml en «{root}»."))
    largest = max(sources, key=lambda source: source.size)
    if largest.size > MAX_FILE_MB * _MB:
        name = os.fsdecode(largest.path)
        raise UserError(one_line(f"«{name}» pesa más de {MAX_FILE_MB} MB. Repartilo en varios archivos."))
    if sum(source.size for source in sources) > MAX_BANK_MB * _MB:
        raise UserError(one_line(f"«{root}» pesa más de {MAX_BANK_MB} MB. Repartilo en varios bancos."))
    return sources


def _is_foreign(file: Path) -> bool:
    """Whether it comes from another tool. A bank given by name may have any suffix, so its keys decide."""
    with file.open("rb") as opened:
        opening = opened.read(_MB)
    if re.search(_BANK_KEY, opening):
        return False
    return file.suffix.lower() in _FOREIGN_SUFFIXES or re.search(_FOREIGN_LINE, opening) is not None


def files_under(root: Path, suffixes: tuple[str, ...]) -> Iterator[Source]:
    folders, seen = [str(root)], 0
    skipped = (EXAMPLES_FOLDER, LESSONS_FOLDER) if root.is_relative_to(built_in_root()) else (EXAMPLES_FOLDER,)
    while folders:
        with os.scandir(folders.pop()) as entries:
            for entry in entries:
                if (seen := seen + 1) > MAX_FOLDER_ENTRIES:
                    message = f"«{root}» tiene más de {MAX_FOLDER_ENTRIES} archivos. Indicá solo la carpeta del banco."
                    raise UserError(one_line(message))
                if entry.name.startswith((".", "__")):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders += [entry.path] if entry.name not in skipped else []
                elif entry.name.lower().endswith(suffixes) and entry.is_file():
                    yield Source.of(entry.path, entry.stat())


def _unreadable(path: object, error: OSError) -> UserError:
    return UserError(one_line(f"No se puede leer «{path}»: {describe(error)}."))
