"""Moodle XML. The parts that Moodle can mark make one question; those that a teacher must read make an essay."""

import base64
import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Block, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.parts import ChoicePart, NumberPart
from parcial_cli.export import wording
from parcial_cli.export.html import Markup, bullets, prose
from parcial_cli.export.moodle.answers import Marked, answers_to, cloze_fields, field_count, markable, typing_note
from parcial_cli.export.version import Version
from parcial_cli.vocabulary import topic_title

_FILES = "@@PLUGINFILE@@/"
# Of every question. A cloze is worth the sum of its whole weights, and 60 splits evenly in most ways.
_POINTS = 60


def moodle_xml(variants: Iterable[Version]) -> bytes:
    quiz, variants = Element("quiz"), list(variants)
    fields = (sum(field_count(part) for part in map(markable, each.exercise.parts) if part) for each in variants)
    points = _POINTS * math.ceil(max([1, *fields]) / _POINTS)
    current = None
    for _, same_question in groupby(variants, lambda variant: (variant.exercise.bank, variant.exercise.id)):
        versions = list(same_question)
        exercise = versions[0].exercise
        # In a category of their own, a quiz can draw one of the variants at random.
        category = ["Parcial", topic_title(exercise.topic), *([exercise.id] if len(versions) > 1 else [])]
        if category != current:
            current, path = category, "/".join(name.replace("/", "//") for name in category)
            _text(SubElement(quiz, "question", type="category"), "category", f"$course$/top/{path}")
        for variant in versions:
            _add_variant(quiz, variant, points)
    for question in quiz:
        if question.get("type") != "category":
            _settings(question, defaultgrade=str(points))
    indent(quiz)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(quiz, encoding="unicode")}\n'.encode()


def _add_variant(quiz: Element, variant: Version, points: int) -> None:
    exercise = variant.exercise
    marked = {index: part for index, part in enumerate(map(markable, exercise.parts)) if part}
    written = [index for index in range(len(exercise.parts)) if index not in marked]
    split = bool(marked and written)
    if marked:
        question = _marked_question(quiz, exercise, marked, points)
        # The whole solution would give away the essay that follows.
        keys: list[Block] = [Text(labels.numbered(exercise, i, labels.key(part))) for i, part in marked.items()]
        _describe(question, exercise, variant.name + " (1 de 2)" * split, keys if split else wording.solved(exercise))
    if written:
        question = _essay(quiz, exercise, written)
        _describe(question, exercise, variant.name + " (2 de 2)" * split, wording.solved(exercise))


def _marked_question(quiz: Element, exercise: Exercise, parts: dict[int, Marked], points: int) -> Element:
    (index, first), *others = parts.items()
    note = Text(typing_note(parts.values()), "note")
    if others or not isinstance(first, NumberPart | ChoicePart):
        question = SubElement(quiz, "question", type="cloze")
        fields = zip(parts, cloze_fields(list(parts.values()), points), strict=True)
        asked = "".join(Markup().of([_prompt(exercise, index)]) + f"<div>{field}</div>" for index, field in fields)
        _html(question, "questiontext", labels.statement(exercise), asked + Markup().of([note]))
        return question
    if isinstance(first, ChoicePart) and first.is_verdict:
        return _true_false(quiz, exercise, first)
    is_choice = isinstance(first, ChoicePart)
    question = SubElement(quiz, "question", type="multichoice" if is_choice else "numerical")
    _html(question, "questiontext", [*labels.statement(exercise), _prompt(exercise, index), note])
    if isinstance(first, ChoicePart):
        # Not shuffled again: the solution names options by their letter.
        _settings(question, single="false" if first.several else "true", shuffleanswers="false", answernumbering="abc")
    for given in answers_to(first):
        answer = SubElement(question, "answer", fraction=f"{given.percent:.7g}", format="html")
        _settings(answer, text=given.value)
        _html(answer, "feedback", [], prose(given.feedback))
        if not is_choice:
            _settings(answer, tolerance=given.tolerance)
    return question


def _true_false(quiz: Element, exercise: Exercise, part: ChoicePart) -> Element:
    question = SubElement(quiz, "question", type="truefalse")
    _html(question, "questiontext", labels.statement(exercise))
    for index, verdict in enumerate(("true", "false")):
        _settings(SubElement(question, "answer", fraction=str(100 * (index == part.key))), text=verdict)
    return question


def _essay(quiz: Element, exercise: Exercise, indices: Sequence[int]) -> Element:
    question = SubElement(quiz, "question", type="essay")
    asked, guide = labels.statement(exercise), ""
    for index, part in enumerate(exercise.parts[: indices[-1] + 1]):
        asked += [_prompt(exercise, index), *map(Text, labels.options(part))]
        if index in indices:
            guide += Markup().of([Text(labels.numbered(exercise, index, labels.key(part)), "result")])
            guide += bullets(wording.marking_guide(part))
        else:
            asked.append(Text("Esta parte se responde en la otra pregunta.", "note"))
    _html(question, "questiontext", asked)
    lines = str(min(40, 5 + 5 * len(indices)))
    _settings(question, responseformat="plain", responserequired="1", responsefieldlines=lines, attachments="0")
    _html(question, "graderinfo", [], guide)
    return question


def _prompt(exercise: Exercise, index: int) -> Text:
    return Text(labels.numbered(exercise, index, exercise.parts[index].prompt), "heading")


def _describe(question: Element, exercise: Exercise, name: str, feedback: Sequence[Block]) -> None:
    question.insert(0, _text(Element("question"), "name", name))
    _html(question, "generalfeedback", feedback)
    tags = SubElement(question, "tags")
    for tag in (exercise.kind, *exercise.tags):
        _text(tags, "tag", tag)


def _text(parent: Element, tag: str, text: str) -> Element:
    element = SubElement(parent, tag)
    SubElement(element, "text").text = text
    return element


def _html(parent: Element, tag: str, blocks: Sequence[Block], then: str = "") -> None:
    markup = Markup(_FILES)
    element = _text(parent, tag, markup.of(blocks) + then)
    element.set("format", "html")
    for name, data in markup.pictures.items():
        SubElement(element, "file", name=name, path="/", encoding="base64").text = base64.b64encode(data).decode()


def _settings(parent: Element, **values: str) -> None:
    for tag, value in values.items():
        SubElement(parent, tag).text = value
