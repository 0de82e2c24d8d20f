"""Papers, their keys, sheets and lessons. All text reaches the Typst template as JSON, never as markup."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from itertools import groupby
from math import ceil
from typing import NamedTuple

from parcial_cli.errors import UserError
from parcial_cli.exercise import labels, parts
from parcial_cli.exercise.blocks import Block, Code, Diff, Image, Output, SideBySide, Table, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.figure import Figure
from parcial_cli.exercise.images import read_image
from parcial_cli.exercise.sheet import Sheet
from parcial_cli.export import wording
from parcial_cli.notation.writing import decimal
from parcial_cli.plotting.svg.pictures import draw_figure
from parcial_cli.text import counted

_Item = dict[str, object]  # as document.typ reads it; its `type` names the function that lays it out

_HANDWRITTEN_LINE = 60  # characters
_MOST_LINES = 12
_WORKING_LINES = 12  # shared by the calculations of an exercise


class Paper(NamedTuple):
    items: Sequence[tuple[Exercise, float]]  # each with its points
    minutes: float
    note: str
    label: str  # what tells it from other papers, and pairs it with its key


def require_typst() -> None:
    try:
        import typst  # noqa: F401
    except ImportError:
        raise UserError(
            'Para exportar a PDF falta typst. Instalalo desde la carpeta del programa con: pip install ".[pdf]"'
        ) from None


def exam_pdf(papers: Sequence[Paper]) -> bytes:
    return _compile("Simulacro de parcial", [_exam_booklet(paper) for paper in papers])


def key_pdf(papers: Sequence[Paper]) -> bytes:
    return _compile("Soluciones del simulacro", [_key_booklet(paper) for paper in papers])


def sheets_pdf(sheets: Sequence[Sheet]) -> bytes:
    body = [item for sheet in sheets for item in ({"type": "sheet", "title": sheet.title}, *_blocks(sheet.blocks()))]
    return _compile("Fichas de estudio", [{"label": "Fichas de estudio", "body": body}])


def lessons_pdf(topics: Mapping[str, Sequence[tuple[str, Sequence[Block]]]]) -> bytes:
    """Under each topic's title, its lessons: a title and blocks each."""
    body: list[_Item] = []
    for topic, lessons in topics.items():
        body.append({"type": "sheet", "title": topic})
        for title, blocks in lessons:
            body += [{"type": "lesson", "title": title}, *_lesson_blocks(blocks)]
    return _compile("Lecciones", [{"label": "Lecciones", "body": body}])


def _lesson_blocks(blocks: Sequence[Block]) -> list[_Item]:
    """Lines set out with spaces keep their columns, and a table or a figure stays with the text that announces it."""
    items: list[_Item] = []
    for is_math, group in groupby(blocks, lambda block: isinstance(block, Text) and block.role == "math"):
        run = list(group)
        lines = [block.text for block in run if isinstance(block, Text)]
        if is_math and len(lines) > 1 and any("   " in line.split("\n")[0] for line in lines):
            items.append({"type": "columns", "text": "\n".join(lines)})
            continue
        for item in _blocks(run):
            if item["type"] in ("table", "figure"):
                announcement = [items.pop()] if items and items[-1].get("role") in ("body", "math") else []
                items.append({"type": "together", "items": [*announcement, item]})
            else:
                items.append(item)
    return items


def _compile(title: str, booklets: Sequence[_Item]) -> bytes:
    import typst

    template = files("parcial_cli.export").joinpath("document.typ").read_bytes()
    try:
        return typst.compile(template, sys_inputs={"data": json.dumps({"title": title, "booklets": booklets})})
    except typst.TypstError as error:
        if re.search("image|SVG", str(error)):
            raise UserError("Una imagen del banco está dañada y no se puede poner en el PDF.") from None
        raise


def _exam_booklet(paper: Paper) -> _Item:
    facts = [
        counted(len(paper.items), "ejercicio"),
        _points(sum(points for _, points in paper.items)),
        f"{decimal(paper.minutes)} minutos",
    ]
    body: list[_Item] = [{"type": "cover", "facts": " · ".join(facts), "note": paper.note, "signed": True}]
    for number, (exercise, points) in enumerate(paper.items, 1):
        requests = [_request(exercise, index, points) for index in range(len(exercise.parts))]
        opening = _blocks(labels.statement(exercise)) + requests[:1]
        body.append(_exercise(number, exercise, points, opening, requests[1:], whole=0.6))
    return {"label": paper.label, "body": body}


def _key_booklet(paper: Paper) -> _Item:
    body: list[_Item] = [{"type": "cover", "facts": paper.label, "note": "", "signed": False}]
    for number, (exercise, points) in enumerate(paper.items, 1):
        origin = Text(f"{exercise.id}, semilla {exercise.seed}", "note")
        guides: list[_Item] = [
            {"type": "guide", "title": _guide_title(exercise, index, points), "lines": lines}
            for index, lines in enumerate(map(wording.marking_guide, exercise.parts))
            if lines
        ]
        first, *rest = _blocks(wording.keys_and_solution(exercise))
        opening = [_block(origin), first]
        body.append(_exercise(number, exercise, points, opening, rest + guides, whole=0.25))
    return {"label": f"Soluciones · {paper.label}", "body": body}


def _exercise(
    number: int, exercise: Exercise, points: float, opening: list[_Item], rest: list[_Item], whole: float
) -> _Item:
    """One that takes up to `whole` of a page is not split; a longer one keeps its `opening` together."""
    return {
        "type": "exercise",
        "title": f"Ejercicio {number}",
        "kind": labels.kind_title(exercise),
        "points": _points(points),
        "opening": opening,
        "rest": rest,
        "whole": whole,
    }


def _points(points: float) -> str:
    written = decimal(points, 2)
    return f"{written} {'punto' if written == '1' else 'puntos'}"


def _share(exercise: Exercise, index: int, points: float) -> str:
    return _points(points * exercise.parts[index].weight / sum(part.weight for part in exercise.parts))


def _guide_title(exercise: Exercise, index: int, points: float) -> str:
    which = f" la parte {index + 1}" if len(exercise.parts) > 1 else ""
    return f"Para corregir{which} ({_share(exercise, index, points)})"


def _request(exercise: Exercise, index: int, points: float) -> _Item:
    return {
        "type": "request",
        "prompt": wording.prompt(exercise, index).text,
        "points": _share(exercise, index, points) if len(exercise.parts) > 1 else "",
        **_answer_space(exercise, exercise.parts[index]),
    }


def _answer_space(exercise: Exercise, part: parts.Part) -> _Item:
    """The options to tick, the lines to write on, and whether a box for the result follows."""
    options, result = labels.options(part), False
    match part:
        case parts.TextPart():
            if part.verdict is not None:
                options = ["Verdadero", "Falso"]
            lines = min(_MOST_LINES, max(3, ceil(len(part.answer) / _HANDWRITTEN_LINE)))
        case parts.ChoicePart():
            lines = 0
        case parts.EvidencePart():
            lines = 1
        case parts.NumberPart() | parts.ListPart() | parts.PointSetPart() | parts.GroupingPart() | parts.FormulaPart():
            read_off = any(isinstance(block, Figure) for block in exercise.statement)
            lines = 1 if read_off else max(2, _WORKING_LINES // (len(exercise.parts) + 1))
            result = True
    return {"options": options, "lines": lines, "result": result}


def _blocks(blocks: Iterable[Block]) -> list[_Item]:
    return [_block(block) for block in blocks]


def _block(block: Block) -> _Item:
    match block:
        case Text():
            return {"type": "text", "text": block.text, "role": block.role}
        case Table():
            width = max(map(len, (block.header, *block.rows)))
            header, *rows = ([*row, *[""] * (width - len(row))] for row in (block.header, *block.rows))
            return {"type": "table", "header": header, "rows": rows}
        case Code() | Diff():
            return {"type": "listing", "rows": [row._asdict() for row in wording.listing(block)]}
        case Output() | SideBySide():
            outputs = [block] if isinstance(block, Output) else [block.left, block.right]
            return {"type": "outputs", "outputs": [{"title": one.title, "text": one.text.rstrip()} for one in outputs]}
        case Figure():
            panels, columns, legend = draw_figure(block)
            pictures = {"panels": [panel._asdict() for panel in panels], "legend": legend and legend._asdict()}
            return {"type": "figure", "columns": columns, "caption": block.caption, **pictures}
        case Image():
            return {"type": "image", "bytes": list(read_image(block.path)[0])}
