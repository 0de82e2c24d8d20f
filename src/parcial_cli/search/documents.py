"""What there is to find, gathered from the banks, the calculations and the demos."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from parcial_cli.calculations import catalog as calculations
from parcial_cli.demos import catalog as demos
from parcial_cli.errors import UserError
from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Block, Table, Text
from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.entry import Entry
from parcial_cli.questions.lessons.markup import GAP, Directive, read_screen
from parcial_cli.questions.library import Library
from parcial_cli.search.hit import Hit
from parcial_cli.search.index import ROW_MARK
from parcial_cli.vocabulary import topic_title

_PROSE_KINDS = ("vf", "abierta", "opciones")  # their solutions read well without a figure, a script or drawn numbers
_IDEA = Text("La idea", "heading")
_PASSAGE_LETTERS = 240  # past this, the next item of a list starts another passage


class Document(NamedTuple):
    hit: Hit
    passages: Sequence[str]  # those that can be shown; on a tie the first is
    names: Sequence[str] = ()
    doubts: Sequence[str] = ()
    related: Sequence[str] = ()


def documents(library: Library) -> Iterator[Document]:
    explanations = [found for entry in library.entries if (found := _explanation(library, entry))]
    by_concept: defaultdict[str | None, list[str]] = defaultdict(list)
    for each in explanations:
        by_concept[each.hit.concept] += [*each.related, *each.passages]
    yield from (_lesson(library, concept, by_concept[concept.id]) for concept in library.concepts.values())
    yield from explanations
    for topic in ("general", *library.topics):
        if sheet := library.sheet(topic):
            hit = Hit("ficha", topic, topic, sheet.title)
            yield Document(hit, _passages(sheet.blocks()), names=[sheet.title, topic], doubts=["ficha resumen"])
    yield from map(_calculation, calculations.NAMES)
    yield from map(_demo, demos.NAMES)


def _calculation(name: str) -> Document:
    calculation = calculations.load(name)
    return Document(
        Hit("cuenta", name, calculation.topic, calculation.title),
        [f"{calculation.idea}\n{calculation.formula}"],
        names=[name, calculation.title, *calculations.ALIASES.get(name, "").split()],
        doubts=["calcular cuenta"],
    )


def _demo(name: str) -> Document:
    demo = demos.load(name)
    return Document(
        Hit("maqueta", name, demo.topic, demo.title),
        [shot.caption for shot in demo.tour],
        names=[name, demo.title, *demos.ALIASES.get(name, "").split()],
        doubts=["maqueta"],
    )


def _lesson(library: Library, concept: Concept, related: Sequence[str]) -> Document:
    """A concept with no lesson has no passages, and only lends its names to its questions."""
    hit = Hit("leccion", concept.id, concept.topic, concept.title, concept.id)
    names, related = [concept.title, concept.id], [*related, topic_title(concept.topic)]
    with suppress(UserError):  # a faulty file must not take the search down with it
        if lesson := library.lesson(concept.id):
            pieces = [piece for screen in lesson.screens for piece in (*read_screen(screen), GAP)]
            idea = pieces.index(_IDEA) if _IDEA in pieces else 0
            passages = _passages(pieces[idea:] + pieces[:idea])
            return Document(hit, passages, [*names, *lesson.aliases], lesson.doubts, related)
    return Document(hit, [], names, related=related)


def _passages(pieces: Iterable[Block | Directive]) -> list[str]:
    """Paragraphs, each with the formulas and items that follow it; and the rows of tables."""
    passages = [""]
    for piece in pieces:
        if isinstance(piece, Table):
            passages += [*(_row_passage(piece.header, row) for row in piece.rows), ""]
        elif not isinstance(piece, Text) or piece == GAP or piece.role == "heading":
            passages.append("")
        elif len(passages[-1]) > _PASSAGE_LETTERS and piece.role != "math" and not passages[-1].endswith(":"):
            passages.append(piece.text)
        else:
            passages[-1] += f"\n{piece.text}"
    return [passage.strip() for passage in passages if passage]


def _row_passage(header: Sequence[str], row: Sequence[str]) -> str:
    return ROW_MARK + " · ".join(f"{title}: {cell}".lstrip(": ") for title, cell in zip(header, row, strict=False))


def _explanation(library: Library, entry: Entry) -> Document | None:
    concept = next((library.concepts[each] for each in entry.concepts if each in library.concepts), None)
    if entry.kind in _PROSE_KINDS:
        exercise = library.exercise(entry, 0)
        asked, answer = _prose(exercise.statement), _prose(exercise.solution)
        if entry.kind == "opciones":  # without the letters of options that are not shown
            right = " · ".join(re.sub(r"^\w\) ", "", labels.key(part)) for part in exercise.parts)
            answer = f"{right.rstrip('.')}. {library.question(entry).explanation}"
        title = f"¿Verdadero o falso? {asked}" if entry.kind == "vf" else asked
    else:
        asked, answer = "", library.question(entry).explanation
        title = concept.title if concept else entry.id
    if not answer or (entry.varies and "{" in answer):  # a placeholder, with no number to put in it
        return None
    hit = Hit("explicacion", entry.id, entry.topic, title, concept.id if concept else None)
    return Document(hit, [answer], related=[asked])


def _prose(blocks: Iterable[Block]) -> str:
    return " ".join(block.text for block in blocks if isinstance(block, Text))
