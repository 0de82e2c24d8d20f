"""Moodle XML. The parts that Moodle can mark make one question; those that a teacher must read make an essay."""

import base64
import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Block, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.parts import ChoicePart, ListPart, NumberPart
from parcial_cli.export import wording
from parcial_cli.export.html import HtmlRenderer, bullets, paragraph_html, prose
from parcial_cli.export.moodle.answers import Markable, MoodleAnswer, answers_to, markable, typing_note
from parcial_cli.export.moodle.cloze import cloze_fields, field_count
from parcial_cli.export.wording import ExportedVariant
from parcial_cli.vocabulary import topic_title

_FILES = "@@PLUGINFILE@@/"
# A cloze is worth the sum of its whole weights, and 60 splits evenly in most ways.
_POINTS = 60


def moodle_xml(variants: Sequence[ExportedVariant]) -> bytes:
    quiz, points, current = Element("quiz"), _points(variants), None
    for _, group in groupby(variants, lambda variant: (variant.exercise.bank, variant.exercise.id)):
        same_question = list(group)
        if (category := _category(same_question)) != current:
            _text(SubElement(quiz, "question", type="category"), "category", category)
            current = category
        for variant in same_question:
            quiz.extend(_questions(variant, points))
    indent(quiz)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(quiz, encoding="unicode")}\n'.encode()


def _points(variants: Sequence[ExportedVariant]) -> int:
    """What every question is worth: at least a point for each field of the longest."""
    fields = (sum(map(field_count, _marked_parts(variant.exercise).values())) for variant in variants)
    return _POINTS * math.ceil(max([1, *fields]) / _POINTS)


def _category(same_question: Sequence[ExportedVariant]) -> str:
    exercise = same_question[0].exercise
    names = ["$course$", "top", "Parcial", topic_title(exercise.topic)]
    if len(same_question) > 1:  # in a category of their own, a quiz can draw one of the variants at random
        names.append(exercise.id)
    return "/".join(name.replace("/", "//") for name in names)


def _marked_parts(exercise: Exercise) -> dict[int, Markable]:
    return {index: part for index, part in enumerate(map(markable, exercise.parts)) if part}


def _questions(variant: ExportedVariant, points: int) -> Iterator[Element]:
    exercise, marked = variant.exercise, _marked_parts(variant.exercise)
    written = [index for index in range(len(exercise.parts)) if index not in marked]

    def described(question: Element, name: str, feedback: Sequence[Block]) -> Element:
        title = Element("name")
        _settings(title, text=name)
        question.insert(0, title)
        _html(question, "generalfeedback", feedback)
        tags = SubElement(question, "tags")
        for tag in (exercise.kind, *exercise.tags):
            _text(tags, "tag", tag)
        _settings(question, defaultgrade=str(points))
        return question

    solution = wording.keys_and_solution(exercise)
    if marked and written:
        # The whole solution would give away the essay that follows.
        keys = [Text(wording.numbered_key(exercise, index)) for index in marked]
        yield described(_marked_question(exercise, marked, points), f"{variant.name} (1 de 2)", keys)
        yield described(_essay(exercise, written), f"{variant.name} (2 de 2)", solution)
    elif marked:
        yield described(_marked_question(exercise, marked, points), variant.name, solution)
    else:
        yield described(_essay(exercise, written), variant.name, solution)


def _marked_question(exercise: Exercise, parts: dict[int, Markable], points: int) -> Element:
    if len(parts) > 1:
        return _cloze(exercise, parts, points)
    ((index, part),) = parts.items()
    asked = [*labels.statement(exercise), wording.prompt(exercise, index), Text(typing_note([part]), "note")]
    match part:
        case ListPart():
            return _cloze(exercise, parts, points)
        case NumberPart():
            return _numerical(asked, part)
        case ChoicePart():
            return _true_false(exercise, part) if part.is_verdict else _multiple_choice(asked, part)


def _question(kind: str, asked: Sequence[Block], then: str = "") -> Element:
    question = Element("question", type=kind)
    _html(question, "questiontext", asked, then)
    return question


def _cloze(exercise: Exercise, parts: dict[int, Markable], points: int) -> Element:
    fields = zip(parts, cloze_fields(list(parts.values()), points), strict=True)
    asked = "".join(f"{paragraph_html(wording.prompt(exercise, index))}<div>{field}</div>" for index, field in fields)
    note = paragraph_html(Text(typing_note(parts.values()), "note"))
    return _question("cloze", labels.statement(exercise), asked + note)


def _numerical(asked: Sequence[Block], part: NumberPart) -> Element:
    question = _question("numerical", asked)
    for answer in answers_to(part):
        _settings(_answer(question, answer), tolerance=answer.tolerance)
    return question


def _multiple_choice(asked: Sequence[Block], part: ChoicePart) -> Element:
    question = _question("multichoice", asked)
    # Not shuffled again: the solution names options by their letter.
    _settings(question, single="false" if part.several else "true", shuffleanswers="false", answernumbering="abc")
    for answer in answers_to(part):
        _answer(question, answer)
    return question


def _true_false(exercise: Exercise, part: ChoicePart) -> Element:
    question = _question("truefalse", labels.statement(exercise))
    for index, verdict in enumerate(("true", "false")):
        _settings(SubElement(question, "answer", fraction=str(100 * (index == part.key))), text=verdict)
    return question


def _essay(exercise: Exercise, indices: Sequence[int]) -> Element:
    asked, guide = labels.statement(exercise), ""
    for index, part in enumerate(exercise.parts[: indices[-1] + 1]):
        asked += wording.prompt_and_options(exercise, index)
        if index in indices:
            guide += paragraph_html(Text(wording.numbered_key(exercise, index), "result"))
            guide += bullets(wording.marking_guide(part))
        else:
            asked.append(Text("Esta parte se responde en la otra pregunta.", "note"))
    question = _question("essay", asked)
    lines = str(min(40, 5 + 5 * len(indices)))
    _settings(question, responseformat="plain", responserequired="1", responsefieldlines=lines, attachments="0")
    _html(question, "graderinfo", [], guide)
    return question


def _answer(question: Element, answer: MoodleAnswer) -> Element:
    element = SubElement(question, "answer", fraction=f"{answer.percent:.7g}", format="html")
    _settings(element, text=answer.value)
    _html(element, "feedback", [], prose(answer.feedback))
    return element


def _text(parent: Element, tag: str, text: str) -> Element:
    element = SubElement(parent, tag)
    SubElement(element, "text").text = text
    return element


def _html(parent: Element, tag: str, blocks: Sequence[Block], then: str = "") -> None:
    renderer = HtmlRenderer(_FILES)
    element = _text(parent, tag, renderer.render(blocks) + then)
    element.set("format", "html")
    for name, data in renderer.pictures.items():
        SubElement(element, "file", name=name, path="/", encoding="base64").text = base64.b64encode(data).decode()


def _settings(parent: Element, **values: str) -> None:
    for tag, value in values.items():
        SubElement(parent, tag).text = value
