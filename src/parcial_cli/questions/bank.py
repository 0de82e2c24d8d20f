"""One bank, ready to ask from: its index in memory, and the rest decoded on demand from the cache."""

import os
import sys
import time
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from zlib import crc32

import msgspec
from msgspec import Struct, msgpack
from msgspec.structs import replace

from parcial_cli.errors import UserError
from parcial_cli.exercise.blueprint import Blueprint
from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.exercise.sheet import Sheet
from parcial_cli.questions.faults import LocatedFault
from parcial_cli.questions.kinds.base import Question
from parcial_cli.questions.kinds.registry import question_class
from parcial_cli.questions.loading.cache import CacheFile, spans_of
from parcial_cli.questions.loading.sources import Source, find_sources

# The coarsest timestamps in use (FAT) tick every two seconds: a younger file could change again and look the same.
TICK_NS = 2_000_000_000
_GLOSSARY, _SHEETS, _BLUEPRINTS = ":glosario", ":fichas", ":simulacros"  # pieces that no id can name


class Index(Struct, frozen=True):
    program: int
    digest: bytes  # of the files' names and contents
    stamps: bytes  # their sizes and times; empty while any is too recent to be trusted
    name: str
    entries: list[Entry]
    topics: list[str]
    concepts: list[Concept]
    problems: list[LocatedFault]
    spans: bytes


class Bank:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._cache = CacheFile(root)
        self._parsed: dict[str, bytes] | None = None  # every piece, once the files have been parsed
        self.index = self._current_index()

    def question(self, entry: Entry) -> Question:
        try:
            return msgpack.decode(self._piece(entry.id), type=question_class(entry.kind))
        except (KeyError, msgspec.ValidationError):
            raise UserError(f"La pregunta «{entry.id}» cambió mientras tanto. Volvé a correr el comando.") from None

    def glossary(self) -> Glossary:
        return msgpack.decode(self._piece(_GLOSSARY), type=Glossary)

    def sheet(self, topic: str) -> Sheet | None:
        return msgpack.decode(self._piece(_SHEETS), type=dict[str, Sheet]).get(topic)

    def blueprint(self, short: bool) -> Blueprint | None:
        declared = msgpack.decode(self._piece(_BLUEPRINTS), type=dict[str, Blueprint])
        return declared.get("simulacro_corto" if short else "simulacro")

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(_piece_names(self.index))}

    def _piece(self, name: str) -> bytes:
        if self._parsed is None and (piece := self._cache.piece(self.index.spans, self._positions[name])):
            return piece
        if self._parsed is None:  # damaged, or replaced by another process since the index was read
            self._refresh(find_sources(self.root), None)
        assert self._parsed is not None
        return self._parsed[name]

    def _current_index(self) -> Index:
        sources = find_sources(self.root)
        try:
            cached = msgpack.decode(self._cache.head() or b"", type=Index)
        except msgspec.DecodeError:
            cached = None
        if cached is None or cached.program != _program_stamp():
            return self._refresh(sources, None)
        return cached if cached.stamps == msgpack.encode(sources) else self._refresh(sources, cached)

    def _refresh(self, sources: Sequence[Source], cached: Index | None) -> Index:
        """Read the files, and parse them unless they say what they said when `cached` was made."""
        from hashlib import sha256

        stamps = _trusted_stamps(sources)
        contents = [source.read() for source in sources]
        digest = sha256(msgpack.encode((os.fsencode(self.root), [each.path for each in sources], contents))).digest()
        if cached and cached.digest == digest:
            if not stamps:
                return cached
            kept = [self._cache.piece(cached.spans, position) or b"" for position in range(len(_piece_names(cached)))]
            if all(kept):
                self._cache.write(msgpack.encode(replace(cached, stamps=stamps)), kept)
                return cached
        from parcial_cli.questions.loading.assembly import Assembly

        bank = Assembly(self.root, sources, contents)
        questions = [placed.question for _, placed in bank.questions]
        pieces = [msgpack.encode(piece) for piece in (bank.glossary, bank.sheets, bank.blueprints, *questions)]
        entries = bank.entries()
        topics = list(dict.fromkeys(entry.topic for entry in entries))
        index = Index(
            _program_stamp(), digest, stamps, bank.name, entries, topics, bank.concepts, bank.problems, spans_of(pieces)
        )
        self._parsed = dict(zip(_piece_names(index), pieces, strict=True))
        self._cache.write(msgpack.encode(index), pieces)
        return index


def _piece_names(index: Index) -> list[str]:
    return [_GLOSSARY, _SHEETS, _BLUEPRINTS, *[entry.id for entry in index.entries]]


def _trusted_stamps(sources: Sequence[Source]) -> bytes:
    now = time.time_ns()
    recent = any(abs(now - moment) <= TICK_NS for each in sources for moment in (each.modified_ns, each.changed_ns))
    return b"" if recent else msgpack.encode(sources)


def _program_stamp() -> int:
    package = Path(__file__).parents[1]
    modules = [Source.of(str(path), path.stat()) for path in package.rglob("*.py")]
    return crc32(msgpack.encode((sys.version, msgspec.__version__, modules)))
