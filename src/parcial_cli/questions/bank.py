"""One bank, ready to ask from: its index, and the rest decoded on demand. It is parsed only when its files change."""

import os
import time
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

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
from parcial_cli.questions.lessons.files import lesson_folders, read_lesson
from parcial_cli.questions.loading.cache import cache_name, digest_of, raw, read_cache, write_cache
from parcial_cli.questions.loading.sources import Source, find_sources

if TYPE_CHECKING:
    from parcial_cli.questions.loading.bank_file import Parser

# The coarsest timestamps in use (FAT) tick every two seconds: a younger file could change again and look the same.
TICK_NS = 2_000_000_000


class BankIndex(Struct, frozen=True):
    """A bank as it is cached."""

    digest: bytes  # of the files' names and contents
    stamps: bytes  # their sizes and times; empty while any is too recent to be trusted
    name: str
    entries: list[Entry]
    topics: list[str]
    concepts: list[Concept]
    faults: list[LocatedFault]
    questions: dict[str, Raw]
    lessons: dict[str, Raw]
    folders: Raw
    glossary: Raw
    sheets: Raw
    blueprints: Raw


class Bank:
    def __init__(self, root: Path, parse: "Parser | None" = None) -> None:
        self.root, self.cache_name = root, cache_name(root)
        sources, cached = find_sources(root), read_cache(self.cache_name, BankIndex)
        if cached and cached.stamps == msgpack.encode(sources):
            self.index = cached
            return
        self.index = _read(root, sources, cached, parse)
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

    def blueprint(self, key: str) -> Blueprint | None:
        return msgpack.decode(self.index.blueprints, type=dict[str, Blueprint]).get(key)

    def has_lesson(self, concept: str) -> bool:
        return concept in self.index.lessons or concept in self._lesson_folders

    def lesson(self, concept: str) -> Lesson | None:
        if concept in self.index.lessons:
            return msgpack.decode(self.index.lessons[concept], type=Lesson)
        folder = self._lesson_folders.get(concept)
        return read_lesson(folder, concept) if folder else None

    @cached_property
    def _lesson_folders(self) -> dict[str, Path]:
        return lesson_folders(self.root)


def _read(root: Path, sources: Sequence[Source], cached: BankIndex | None, parse: "Parser | None") -> BankIndex:
    """Read the files, and parse them unless they say what they said when `cached` was made."""
    stamps = _trusted_stamps(sources)
    contents = {source: source.read() for source in sources}
    digest = digest_of(bytes(root), [(source.path, data) for source, data in contents.items()])
    if cached and cached.digest == digest:
        return replace(cached, stamps=stamps)
    from parcial_cli.questions.loading.assembly import Assembly

    bank = Assembly(root, contents, parse)
    entries = bank.entries()
    return BankIndex(
        digest=digest,
        stamps=stamps,
        name=bank.name,
        entries=entries,
        topics=list(dict.fromkeys(entry.topic for entry in entries)),
        concepts=bank.concepts,
        faults=bank.faults,
        questions={filed.question.id: raw(filed.question) for filed in bank.questions},
        lessons={concept: raw(lesson) for concept, lesson in bank.lessons.items()},
        folders=raw({id: bytes(folder) for id, folder in bank.folders.items()}),
        glossary=raw(bank.glossary),
        sheets=raw(bank.sheets),
        blueprints=raw(bank.blueprints),
    )


def _trusted_stamps(sources: Sequence[Source]) -> bytes:
    now = time.time_ns()
    recent = any(abs(now - moment) <= TICK_NS for each in sources for moment in (each.modified_ns, each.changed_ns))
    return b"" if recent else msgpack.encode(sources)
