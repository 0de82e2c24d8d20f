"""One import, from the other tool's file to the bank on disk."""

from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from parcial_cli.errors import UserError, describe
from parcial_cli.files import check_target, write_files
from parcial_cli.importing.bank_text import bank_text, is_edited
from parcial_cli.importing.conversion import QuestionDict
from parcial_cli.importing.draft import Remark
from parcial_cli.importing.formats import READERS, format_of, read_source
from parcial_cli.importing.ids import assign_ids
from parcial_cli.importing.pictures import PictureFiles
from parcial_cli.importing.usable import usable_questions
from parcial_cli.questions.loading.bank_file import normal_topic
from parcial_cli.questions.loading.sources import BUILT_IN_NAME, MAX_FILE_MB, find_sources
from parcial_cli.questions.loading.yaml_tree import MAX_VALUES, Node, compose
from parcial_cli.text import counted, first_few, one_line

_HOW_TO_REPLACE = "Elegí otro nombre, o agregá --sobrescribir para reemplazarlo: queda una copia."


class ImportReport(NamedTuple):
    questions: int  # none when nothing was written
    remarks: list[Remark]
    kept: int = 0  # ids of the earlier import
    backup: Path | None = None


class _Earlier(NamedTuple):
    name: str  # empty if the file declares none: inside a folder, declaring one would rename that bank
    questions: list[QuestionDict]
    data: bytes = b""
    is_edited: bool = False


def import_bank(
    source: Path,
    target: Path,
    *,
    form: str | None,
    topic: str | None,
    overwrite: bool,
    ids_in_use: Mapping[str, Collection[str]],
) -> ImportReport:
    """`ids_in_use` is by bank name. An earlier import is replaced unasked only if that loses nothing."""
    check_target(target, overwrite=True)
    earlier = _earlier(target)
    name = earlier.name or one_line(target.stem)
    if earlier.is_edited and not overwrite:
        raise UserError(f"Ya existe {target}, y tiene cosas escritas a mano. {_HOW_TO_REPLACE}")
    pictures = PictureFiles(source.parent, f"{'-'.join(one_line(target.stem).split())}-imagenes")
    try:
        text = read_source(source)
        found = READERS[form or format_of(source, text)](text)
        usable, remarks = usable_questions(found, pictures, topic, normal_topic(name) or "importadas")
    except UserError as error:
        raise UserError(f"{source}: {error}") from None
    if not usable:
        return ImportReport(0, remarks)
    others = {id for bank, ids in ids_in_use.items() if bank != name for id in ids}
    ids = assign_ids(usable, earlier.questions, source.stem, others)
    gone = sorted({question["id"] for question in earlier.questions} - set(ids))
    if gone and not overwrite:
        listed = first_few(gone, 3)
        raise UserError(f"{target} perdería {counted(len(gone), 'pregunta')} ({listed}). {_HOW_TO_REPLACE}")
    questions = [question for _, question in usable]
    data = bank_text(earlier.name, ids, questions).encode()
    if not _fits_one_file(data, questions):
        raise UserError(f"{source}: No entra en un solo archivo de banco. Repartilo en varios.")
    files, backup = _picture_files(pictures, target), None
    if earlier.data and (earlier.is_edited or gone):
        backup = _backup_path(target)
        files[backup] = earlier.data
    write_files(files | {target: data}, overwrite=True)
    return ImportReport(len(ids), remarks, len(earlier.questions) - len(gone), backup)


def _earlier(target: Path) -> _Earlier:
    name = f"{BUILT_IN_NAME}-importado" if target.stem == BUILT_IN_NAME else ""
    if not target.exists():
        return _Earlier(name, [])
    data = find_sources(target)[0].read()
    root = compose(data, lambda line, message: None)
    bank = _without_lines(root) if root and isinstance(root.value, dict) else {}
    questions = [
        each for each in bank.get("preguntas", ()) if isinstance(each, dict) and isinstance(each.get("id"), str)
    ]
    return _Earlier(str(bank.get("banco") or name), questions, data, is_edited(data))


def _without_lines(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _without_lines(child) for key, child in node.value.items()}
    return node.value if isinstance(node.value, str) else list(map(_without_lines, node.value))


def _backup_path(target: Path) -> Path:
    paths = (target.with_name(f"{target.name}.copia-{number}") for number in count(1))
    return next(path for path in paths if not path.exists())


def _fits_one_file(data: bytes, questions: list[QuestionDict]) -> bool:
    values = _values(questions) + 2 * len(questions) + 10  # with each `id`, and the file's own keys
    return len(data) <= MAX_FILE_MB * 2**20 and values <= MAX_VALUES


def _values(value: Any) -> int:
    """As the bank's limit counts them."""
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(_values, value.values()))
    return 1 + sum(map(_values, value)) if isinstance(value, list) else 1


def _picture_files(pictures: PictureFiles, target: Path) -> dict[Path, bytes]:
    files = {target.parent / path: data for path, data in pictures.files.items()}
    for folder in {path.parent for path in files}:
        if folder.is_symlink():
            raise UserError(f"{folder} es un enlace, y las imágenes van en la carpeta del banco. Elegí otro nombre.")
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise UserError(f"No pude crear {folder}: {describe(error)}.") from None
    return {path: data for path, data in files.items() if not path.exists()}
