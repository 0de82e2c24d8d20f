"""The file that keeps a parsed bank: an index, then pieces that are read one at a time. Each has its own checksum.

Nothing here fails: a cache that is missing, damaged or unwritable only makes loading slower.
"""

import os
import struct
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from parcial_cli import paths
from parcial_cli.questions.files import replace_file

_SPAN = struct.Struct("<III")  # offset, length, checksum


class CacheFile:
    def __init__(self, root: Path) -> None:
        # Two banks whose paths collide only take turns in the file: the index lists the files it was made from.
        self._path = paths.cache() / f"{crc32(os.fsencode(root)):08x}.banco"

    def head(self) -> bytes | None:
        try:
            with self._path.open("rb") as file:
                start = file.read(_SPAN.size)
        except OSError:
            return None
        return self.piece(start, 0) if len(start) == _SPAN.size else None

    def piece(self, spans: bytes, position: int) -> bytes | None:
        offset, length, checksum = _SPAN.unpack_from(spans, position * _SPAN.size)
        try:
            with self._path.open("rb") as file:
                if offset + length > os.fstat(file.fileno()).st_size:
                    return None
                file.seek(offset)
                data = file.read(length)
        except OSError:
            return None
        return data if data and crc32(data) == checksum else None

    def write(self, head: bytes, pieces: Sequence[bytes]) -> None:
        start = _SPAN.pack(_SPAN.size + sum(map(len, pieces)), len(head), crc32(head))
        with suppress(OSError):
            replace_file(self._path, b"".join((start, *pieces, head)))


def spans_of(pieces: Sequence[bytes]) -> bytes:
    """Where `CacheFile.write` puts each piece, packed so that ten thousand cost nothing to decode."""
    spans, offset = [], _SPAN.size
    for piece in pieces:
        spans.append(_SPAN.pack(offset, len(piece), crc32(piece)))
        offset += len(piece)
    return b"".join(spans)
