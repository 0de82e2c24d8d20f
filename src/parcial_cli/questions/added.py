"""The banks that the student has added, remembered by path so that later edits count."""

from pathlib import Path

import msgspec

from parcial_cli import paths
from parcial_cli.errors import UserError, describe
from parcial_cli.files import replace_file


def added_banks() -> dict[str, Path]:
    """Each bank's name when it was added, and its path."""
    try:
        stored = msgspec.json.decode(_list_path().read_bytes(), type=dict[str, str])
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, msgspec.DecodeError):
        raise UserError(
            f"No se puede leer la lista de bancos «{_list_path()}». Borrala y volvé a agregar tus bancos."
        ) from None
    return {name: Path(path) for name, path in stored.items()}


def save_added_banks(banks: dict[str, Path]) -> None:
    try:
        stored = msgspec.json.encode({name: str(path) for name, path in banks.items()})
        replace_file(_list_path(), msgspec.json.format(stored))
    except UnicodeEncodeError:
        raise UserError("La ruta del banco tiene caracteres que no son texto. Cambiale el nombre.") from None
    except OSError as error:
        raise UserError(f"No se puede escribir «{_list_path()}»: {describe(error)}.") from None


def _list_path() -> Path:
    return paths.home() / "bancos.json"
