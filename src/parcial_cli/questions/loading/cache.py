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
        return msgpack.decode(zlib.decompress((paths.cache() / name).read_bytes()), type=kind)
    except (OSError, zlib.error, msgspec.DecodeError):
        return None


def write_cache(name: str, value: object) -> None:
    from parcial_cli.files import replace_file

    with suppress(OSError):
        # Level 0 compresses nothing, and still adds zlib's checksum.
        replace_file(paths.cache() / name, zlib.compress(msgpack.encode(value), 0))


@cache
def program_stamp() -> int:
    """Changes with the code, which decides what a bank's files mean."""
    modules = list(files_under(Path(__file__).parents[2], (".py", ".json")))
    return zlib.crc32(msgpack.encode((sys.version, msgspec.__version__, modules)))
