"""Keeps what is slow to work out. A cache that is missing, damaged, unwritable or another program's only costs time."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec
from msgspec import Raw, msgpack

from parcial_cli import paths
from parcial_cli.files import replace_file
from parcial_cli.questions.loading.sources import files_under

_T = TypeVar("_T")


def cached(name: str, kind: type[_T], inputs: object, work_out: Callable[[], _T]) -> _T:
    """What `work_out` gave the last time, if `inputs`, all that it depends on, are still the same."""
    stamp = msgpack.encode(inputs)
    if (kept := read_cache(name, tuple[bytes, Raw])) and kept[0] == stamp:
        return msgpack.decode(kept[1], type=kind)
    value = work_out()
    write_cache(name, (stamp, value))
    return value


def read_cache(name: str, kind: type[_T]) -> _T | None:
    try:
        data = memoryview((paths.cache() / name).read_bytes())  # so that what stays `Raw` is never copied
        return msgpack.decode(data[4:], type=kind) if data[:4] == _checksum(data[4:]) else None
    except (OSError, msgspec.DecodeError):
        return None


def write_cache(name: str, value: object) -> None:
    data = msgpack.encode(value)
    with suppress(OSError):
        replace_file(paths.cache() / name, _checksum(data) + data)


def raw(value: object) -> Raw:
    """Reading a cache skips over it, and leaves it to be decoded if it is wanted."""
    return Raw(msgpack.encode(value))


def digest_of(*inputs: object) -> bytes:
    from hashlib import blake2b

    return blake2b(msgpack.encode(inputs), digest_size=16).digest()


def cache_name(root: Path) -> str:
    """Two banks whose paths collide only take turns in a file, which says what it was made from."""
    return f"{crc32(bytes(root)):08x}.banco"


def _checksum(data: bytes | memoryview) -> bytes:
    """It starts from the program's stamp, so what another version wrote fails it as damage does."""
    return crc32(data, program_stamp()).to_bytes(4)


@cache
def program_stamp() -> int:
    """Changes with the code, which decides what a bank's files mean."""
    modules = list(files_under(Path(__file__).parents[2], (b".py", b".json"), skipped=["bank"]))
    return crc32(msgpack.encode((sys.version, msgspec.__version__, modules)))
