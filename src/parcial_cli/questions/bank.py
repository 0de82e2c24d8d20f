"""One bank, ready to ask from: its index, and the rest decoded on demand. It is parsed only when its files change."""

import os
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from msgspec import Raw, Struct, msgpack
from msgspec.structs import replace

from parcial_cli.exercise.blueprint import Blueprint
from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.exercise.sheet import Sheet
from parcial_cli.questions.faults import LocatedFault
from parcial_cli.questions.kinds.base import Question
from parcial_cli.questions.kinds.registry import question_class
from parcial_cli.questions.lessons.files import lesson_files, read_lesson
from parcial_cli.questions.loading.cache import program_stamp, read_cache, write_cache
from parcial_cli.questions.loading.sources import Source, find_sources

if TYPE_CHECKING:
    from parcial_cli.questions.loading.bank_file import ParsedFile

# The coarsest timestamps in use (FAT) tick every two seconds: a younger file could change again and look the same.
TICK_NS = 2_000_000_000


class Index(Struct, frozen=True):
    program: int
    digest: bytes  # of the files' names and contents
    stamps: bytes  # their sizes and times; empty while any is too recent to be trusted
    name: str
    entries: list[Entry]
    topics: list[str]
    concepts: list[Concept]
    faults: list[LocatedFault]
    questions: dict[str, Raw]
    folders: Raw
    glossary: Raw
    sheets: Raw
    blueprints: Raw
    lessons: Raw


class Bank:
    def __init__(self, root: Path, parse: "Callable[[bytes], ParsedFile] | None" = None) -> None:
        self.root, self._parse = root, parse
        self.cache_name, sources = cache_name(root), find_sources(root)
        cached = read_cache(self.cache_name, Index)
        if cached and cached.program != program_stamp():
            cached = None
        self.index = cached if cached and cached.stamps == msgpack.encode(sources) else self._read(sources, cached)
        if cached is None or (self.index.digest, self.index.stamps) != (cached.digest, cached.stamps):
            write_cache(self.cache_name, self.index)

    def question(self, entry: Entry) -> Question:
        return msgpack.decode(self.index.questions[entry.id], type=question_class(entry.kind))

    def folders(self) -> dict[str, Path]:
        """Of each question's file, by id."""
        folders = msgpack.decode(self.index.folders, type=dict[str, bytes])
        paths = {folder: Path(os.fsdecode(folder)) for folder in set(folders.values())}
        return {id: paths[folder] for id, folder in folders.items()}

    def glossary(self) -> Glossary:
        return msgpack.decode(self.index.glossary, type=Glossary)

    def sheet(self, topic: str) -> Sheet | None:
        return msgpack.decode(self.index.sheets, type=dict[str, Sheet]).get(topic)

    @cached_property
    def lessons(self) -> dict[str, Raw | Path]:
        """By concept, still unread."""
        return {**lesson_files(self.root), **msgpack.decode(self.index.lessons, type=dict[str, Raw])}

    def lesson(self, concept: str) -> Lesson:
        kept = self.lessons[concept]
        return read_lesson(kept) if isinstance(kept, Path) else msgpack.decode(kept, type=Lesson)

    def blueprint(self, key: str) -> Blueprint | None:
        return msgpack.decode(self.index.blueprints, type=dict[str, Blueprint]).get(key)

    def _read(self, sources: Sequence[Source], cached: Index | None) -> Index:
        """Read the files, and parse them unless they say what they said when `cached` was made."""
        from hashlib import sha256

        stamps = _trusted_stamps(sources)
        contents = [source.read() for source in sources]
        digest = sha256(msgpack.encode((os.fsencode(self.root), [each.path for each in sources], contents))).digest()
        if cached and cached.digest == digest:
            return replace(cached, stamps=stamps)
        from parcial_cli.questions.loading.assembly import Assembly

        bank = Assembly(self.root, sources, contents, parse=self._parse)
        entries = bank.entries()
        topics = list(dict.fromkeys(entry.topic for entry in entries))
        questions = {placed.id: _raw(placed.question) for _, placed in bank.questions}
        declared = map(_raw, (bank.folders, bank.glossary, bank.sheets, bank.blueprints, bank.lessons))
        listed = (entries, topics, bank.concepts, bank.faults)
        return Index(program_stamp(), digest, stamps, bank.name, *listed, questions, *declared)


def cache_name(root: Path) -> str:
    """Two banks whose paths collide only take turns in a file, which says what it was made from."""
    return f"{crc32(os.fsencode(root)):08x}.banco"


def _raw(value: object) -> Raw:
    return Raw(msgpack.encode(value))


def _trusted_stamps(sources: Sequence[Source]) -> bytes:
    now = time.time_ns()
    recent = any(abs(now - moment) <= TICK_NS for each in sources for moment in (each.modified_ns, each.changed_ns))
    return b"" if recent else msgpack.encode(sources)
