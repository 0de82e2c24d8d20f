"""Keeps what is slow to work out. A cache that is missing, damaged or unwritable only costs time."""

import sys
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import msgpack

from parcial_cli import paths
from parcial_cli.questions.loading.sources import files_under

_T = TypeVar("_T")


def read_cache(name: str, kind: type[_T]) -> _T | None:
    try:
        data = memoryview((paths.cache() / name).read_bytes())  # so that what stays `Raw` is never copied
        return msgpack.decode(data[4:], type=kind) if data[:4] == _checksum(data[4:]) else None
    except (OSError, msgspec.DecodeError):
        return None


def write_cache(name: str, value: object) -> None:
    from parcial_cli.files import replace_file

    data = msgpack.encode(value)
    with suppress(OSError):
        replace_file(paths.cache() / name, _checksum(data) + data)


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(4)


@cache
def program_stamp() -> int:
    """Changes with the code, which decides what a bank's files mean."""
    modules = list(files_under(Path(__file__).parents[2], (".py", ".json")))
    return zlib.crc32(msgpack.encode((sys.version, msgspec.__version__, modules)))
