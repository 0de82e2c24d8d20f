"""Joins the files of a bank, and finds the faults that only show between them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from parcial_cli.exercise.blueprint import Blueprint
from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.exercise.sheet import Sheet
from parcial_cli.questions.faults import Fault, LocatedFault
from parcial_cli.questions.kinds.base import Question
from parcial_cli.questions.kinds.true_false import TrueFalse
from parcial_cli.questions.loading.bank_file import ParsedFile, Parser, Placed, parse_file
from parcial_cli.questions.loading.image_files import with_images
from parcial_cli.questions.loading.sources import BUILT_IN_NAME, Source, is_built_in
from parcial_cli.text import one_line, quoted


class Place(NamedTuple):
    file: str
    line: int

    def fault(self, message: str) -> LocatedFault:
        return LocatedFault(self.file, self.line, message)


class FiledQuestion(NamedTuple):
    """A sound question, and where it is written."""

    question: Question
    file: str
    placed: Placed

    def locate(self, fault: Fault) -> LocatedFault:
        return LocatedFault(self.file, *self.placed.locate(fault))


class Assembly:
    """All that is sound in a bank, and the faults of the rest."""

    def __init__(
        self, root: Path, contents: Mapping[Source, bytes], parse: Parser | None = None, base: Path | None = None
    ) -> None:
        """Files under `base` are named relative to it."""
        self.name = ""
        self.questions: list[FiledQuestion] = []
        self.folders: dict[str, Path] = {}  # of each question's file, by id; also of those with faults
        self.concepts: list[Concept] = []
        self.lessons: dict[str, Lesson] = {}  # by concept
        self.glossary = Glossary()
        self.sheets: dict[str, Sheet] = {}  # by topic
        self.blueprints: dict[str, Blueprint] = {}  # by YAML key
        self.faults: list[LocatedFault] = []
        # Where each thing that must be unique first appears, by its YAML key and its name: ("conceptos", "gini").
        self.places: dict[tuple[str, str], Place] = {}
        for source, data in contents.items():
            path, parsed = source.file, (parse or parse_file)(data)
            self._add(_shown(path, base), with_images(parsed, path, root))
            self.folders |= dict.fromkeys((placed.id for placed in parsed.questions), path.parent)
        if not (self.faults or self.places) and self.glossary == Glossary():
            message = "El banco está vacío. Para ver un ejemplo: parcial banco nuevo"
            self.faults.append(LocatedFault(_shown(root, base), 0, message))
        if is_built_in(root):
            self.name = BUILT_IN_NAME
        self.name = self.name or normalize("NFC", one_line(root.name if root.is_dir() else root.stem))

    def entries(self) -> list[Entry]:
        return [
            Entry(self.name, each.id, each.topic, placed.kind, each.tags, each.varies, _verdict(each), each.concepts)
            for each, _, placed in self.questions
        ]

    def _add(self, file: str, parsed: ParsedFile) -> None:
        def is_first(key: str, name: str = "", lines: Mapping[str, int] = parsed.key_lines) -> bool:
            return self._is_first(key, name, Place(file, lines[key]))

        declared = parsed.declared
        self.faults += [LocatedFault(file, line, message) for line, message in parsed.faults]
        name = one_line(declared.name.strip())
        if name not in ("", self.name) and is_first("banco"):
            self.name = name
        self.concepts += [concept for concept in declared.concepts if is_first("conceptos", concept.id)]
        self.lessons |= {each.concept: each for each in declared.lessons if is_first("lecciones", each.concept)}
        if declared.glossary:
            self.glossary = self.glossary.extended(declared.glossary)
        if declared.sheet and is_first("ficha", declared.topic):
            self.sheets[declared.topic] = declared.sheet
        self.blueprints |= {key: blueprint for key, blueprint in declared.blueprints().items() if is_first(key)}
        for placed in parsed.questions:
            if placed.id and is_first("id", placed.id, placed.key_lines) and placed.question:
                self.questions.append(FiledQuestion(placed.question, file, placed))

    def _is_first(self, key: str, name: str, place: Place) -> bool:
        """If it is not, that is a fault."""
        if (key, name) not in self.places:
            self.places[key, name] = place
            return True
        first, (what, mend) = self.places[key, name], _wording(key, name)
        where = f"la línea {first.line}" if first.file == place.file else f"{first.file}:{first.line}"
        self.faults.append(place.fault(f"{what} se repite: ya está en {where}. {mend}"))
        return False


def _wording(key: str, name: str) -> tuple[str, str]:
    """What to call something that is repeated, and how to mend it."""
    return {
        "banco": ("El nombre del banco", "Usá el mismo."),
        "conceptos": (f"El concepto {quoted(name)}", "Dejá uno solo."),
        "lecciones": (f"La lección de {quoted(name)}", "Dejá una sola."),
        "ficha": (f"La ficha de {quoted(name)}", "Unilas."),
        "id": (f"El id «{name}»", "Cambiá uno."),
    }.get(key, (f"«{key}»", "Dejá uno solo."))


def _shown(file: Path, base: Path | None) -> str:
    return one_line(str(file.relative_to(base) if base and file.is_relative_to(base) else file))


def _verdict(question: Question) -> bool | None:
    return question.verdict if isinstance(question, TrueFalse) else None
