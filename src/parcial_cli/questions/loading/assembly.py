"""Joins the files of a bank, and finds the faults that only show between them."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from unicodedata import normalize

from parcial_cli.exercise.blueprint import Blueprint
from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.exercise.sheet import Sheet
from parcial_cli.questions.faults import LocatedFault, one_line, quoted
from parcial_cli.questions.kinds.true_false import TrueFalse
from parcial_cli.questions.loading.bank_file import ParsedFile, Placed, parse_file
from parcial_cli.questions.loading.image_files import with_images
from parcial_cli.questions.loading.sources import BUILT_IN_NAME, Source, built_in_root


class Assembly:
    """All that is sound in a bank, and the faults of the rest."""

    def __init__(
        self,
        root: Path,
        sources: Sequence[Source],
        contents: Sequence[bytes],
        base: Path | None = None,
        parse: Callable[[bytes], ParsedFile] | None = None,
    ) -> None:
        """Files under `base` are named relative to it."""
        self.name = ""
        self.questions: list[tuple[str, Placed]] = []  # each with its file
        self.folders: dict[str, bytes] = {}  # of each question's file, by id
        self.concepts: list[Concept] = []
        self.lessons: dict[str, Lesson] = {}  # by concept
        self.glossary = Glossary()
        self.sheets: dict[str, Sheet] = {}
        self.blueprints: dict[str, Blueprint] = {}  # by YAML key
        self.faults: list[LocatedFault] = []
        self.places: dict[str, tuple[str, int]] = {}  # where each thing that must be unique first appears
        for source, data in zip(sources, contents, strict=True):
            path, parsed = Path(os.fsdecode(source.path)), (parse or parse_file)(data)
            self._add(_shown(path, base), with_images(parsed, path, root))
            self.folders |= dict.fromkeys((placed.id for placed in parsed.questions), os.fsencode(path.parent))
        if not (self.faults or self.places) and self.glossary == Glossary():
            message = "El banco está vacío. Para ver un ejemplo: parcial banco nuevo"
            self.faults.append(LocatedFault(_shown(root, base), 0, message))
        if root.is_relative_to(built_in_root()):
            self.name = BUILT_IN_NAME
        self.name = self.name or normalize("NFC", one_line(root.name if root.is_dir() else root.stem))

    def entries(self) -> list[Entry]:
        return [
            Entry(self.name, one.id, one.topic, placed.kind, one.tags, one.varies, _verdict(placed), one.concepts)
            for _, placed in self.questions
            if (one := placed.question)
        ]

    def _add(self, file: str, parsed: ParsedFile) -> None:
        declared, lines = parsed.declared, parsed.key_lines
        self.faults += [LocatedFault(file, line, message) for line, message in parsed.faults]
        name = one_line(declared.name.strip())
        if name not in ("", self.name) and self._is_first("El nombre del banco", file, lines["banco"], "Usá el mismo."):
            self.name = name
        for concept in declared.concepts:
            if self._is_first(f"El concepto {quoted(concept.id)}", file, lines["conceptos"], "Dejá uno solo."):
                self.concepts.append(concept)
        for lesson in declared.lessons:
            if self._is_first(f"La lección de {quoted(lesson.concept)}", file, lines["lecciones"], "Dejá una sola."):
                self.lessons[lesson.concept] = lesson
        if declared.glossary:
            self.glossary = self.glossary.extended(declared.glossary)
        if declared.sheet and self._is_first(f"La ficha de {quoted(declared.topic)}", file, lines["ficha"], "Unilas."):
            self.sheets[declared.topic] = declared.sheet
        for key, blueprint in (
            ("simulacro", declared.blueprint),
            ("simulacro_corto", declared.short_blueprint),
            ("simulacro_oficial", declared.official_blueprint),
        ):
            if blueprint and self._is_first(f"«{key}»", file, lines[key], "Dejá uno solo."):
                self.blueprints[key] = blueprint
        for placed in parsed.questions:
            unique = placed.id and self._is_first(f"El id «{placed.id}»", file, placed.key_lines["id"], "Cambiá uno.")
            if unique and placed.question:
                self.questions.append((file, placed))

    def _is_first(self, what: str, file: str, line: int, mend: str) -> bool:
        if what not in self.places:
            self.places[what] = (file, line)
            return True
        first_file, first_line = self.places[what]
        place = f"la línea {first_line}" if first_file == file else f"{first_file}:{first_line}"
        self.faults.append(LocatedFault(file, line, f"{what} se repite: ya está en {place}. {mend}"))
        return False


def _shown(file: Path, base: Path | None) -> str:
    return one_line(str(file.relative_to(base) if base and file.is_relative_to(base) else file))


def _verdict(placed: Placed) -> bool | None:
    return placed.question.verdict if isinstance(placed.question, TrueFalse) else None
