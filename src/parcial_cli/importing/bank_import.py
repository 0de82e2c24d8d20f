"""One import, from the other tool's file to the bank on disk."""

from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from parcial_cli.errors import UserError, describe
from parcial_cli.files import check_target, write_files
from parcial_cli.importing.draft import Remark
from parcial_cli.importing.entries import Written
from parcial_cli.importing.formats import READERS, format_of, read_source
from parcial_cli.importing.ids import assign_ids
from parcial_cli.importing.pictures import Pictures
from parcial_cli.importing.writer import bank_text, entries_of, is_unedited
from parcial_cli.questions.faults import one_line
from parcial_cli.questions.loading.bank_file import normal_topic
from parcial_cli.questions.loading.sources import BUILT_IN_NAME, MAX_FILE_MB, find_sources
from parcial_cli.questions.loading.yaml_tree import MAX_VALUES, Node, compose
from parcial_cli.text import counted


class Outcome(NamedTuple):
    questions: int  # none when nothing was written
    remarks: list[Remark]
    kept: int = 0  # ids of the earlier import
    backup: Path | None = None


class _Earlier(NamedTuple):
    name: str  # empty if the file declares none: inside a folder, declaring one would rename that bank
    questions: list[Written]
    data: bytes | None = None


def import_bank(
    source: Path,
    target: Path,
    *,
    form: str | None,
    topic: str | None,
    overwrite: bool,
    ids_in_use: Mapping[str, Collection[str]],
) -> Outcome:
    """`ids_in_use` is by bank name. An earlier import is replaced unasked only if that loses nothing."""
    check_target(target, overwrite=True)
    earlier = _earlier(target)
    name = earlier.name or one_line(target.stem)
    is_edited = earlier.data is not None and not is_unedited(
        earlier.data.decode(errors="replace").replace("\r\n", "\n")
    )
    if is_edited and not overwrite:
        raise UserError(
            f"Ya existe {target}, y tiene cosas escritas a mano. Elegí otro nombre, o agregá --sobrescribir "
            "para reemplazarlo: queda una copia."
        )
    pictures = Pictures(source.parent, f"{'-'.join(one_line(target.stem).split())}-imagenes")
    try:
        text = read_source(source)
        found = READERS[form or format_of(source, text)](text)
        entries, remarks = entries_of(found, pictures, topic, normal_topic(name) or "importadas")
    except UserError as error:
        raise UserError(one_line(f"{source}: {error}")) from None
    if not entries:
        return Outcome(0, remarks)
    others = {id for bank, ids in ids_in_use.items() if bank != name for id in ids}
    ids = assign_ids(entries, earlier.questions, source.stem, others)
    gone = sorted({question["id"] for question in earlier.questions} - set(ids))
    if gone and not overwrite:
        raise UserError(
            f"{target} perdería {counted(len(gone), 'pregunta')} ({', '.join(gone[:3])}{'…' * (len(gone) > 3)}). "
            "Elegí otro nombre, o agregá --sobrescribir para reemplazarlo: queda una copia."
        )
    questions = [written for _, written in entries]
    data = bank_text(earlier.name, ids, questions).encode()
    if len(data) > MAX_FILE_MB * 2**20 or _values(questions) + 2 * len(ids) > MAX_VALUES - 10:
        raise UserError(f"{source}: No entra en un solo archivo de banco. Repartilo en varios.")
    files = _picture_files(pictures, target)
    backup = None
    if earlier.data and (is_edited or gone):
        backup = next(path for n in count(1) if not (path := target.with_name(f"{target.name}.copia-{n}")).exists())
        files[backup] = earlier.data
    write_files(files | {target: data}, overwrite=True)
    return Outcome(len(ids), remarks, len(earlier.questions) - len(gone), backup)


def _earlier(target: Path) -> _Earlier:
    name = f"{BUILT_IN_NAME}-importado" if target.stem == BUILT_IN_NAME else ""
    if not target.exists():
        return _Earlier(name, [])
    data = find_sources(target)[0].read()
    root = compose(data, lambda line, message: None)
    bank = _plain(root) if root and isinstance(root.value, dict) else {}
    questions = [
        each for each in bank.get("preguntas", ()) if isinstance(each, dict) and isinstance(each.get("id"), str)
    ]
    return _Earlier(str(bank.get("banco") or name), questions, data)


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(child) for key, child in node.value.items()}
    return node.value if isinstance(node.value, str) else list(map(_plain, node.value))


def _values(value: Any) -> int:
    """As the bank's limit counts them."""
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(_values, value.values()))
    return 1 + sum(map(_values, value)) if isinstance(value, list) else 1


def _picture_files(pictures: Pictures, target: Path) -> dict[Path, bytes]:
    files = {target.parent / path: data for path, data in pictures.files.items()}
    for folder in {path.parent for path in files}:
        if folder.is_symlink():
            raise UserError(f"{folder} es un enlace, y las imágenes van en la carpeta del banco. Elegí otro nombre.")
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise UserError(f"No pude crear {folder}: {describe(error)}.") from None
    return {path: data for path, data in files.items() if not path.exists()}
