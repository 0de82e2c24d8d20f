"""Keeps the drafts that a bank can hold, as questions that validate, and says what was left behind."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from parcial_cli.errors import UserError
from parcial_cli.importing.conversion import QuestionDict, converted, separated, without_blanks
from parcial_cli.importing.draft import Draft, Remark, Unusable
from parcial_cli.importing.pictures import PictureFiles
from parcial_cli.questions.kinds.registry import question_class
from parcial_cli.questions.loading.bank_file import normal_topic
from parcial_cli.questions.texts import map_texts
from parcial_cli.text import printable
from parcial_cli.vocabulary import TOPIC_TITLES, slug

MAX_QUESTIONS = 10_000
_CHECKED_KEYS = ("enunciado", "respuesta", "opciones", "tolerancia")


class Usable(NamedTuple):
    draft: Draft
    question: QuestionDict  # still without an id


def usable_questions(
    found: Iterable[Draft | Remark], pictures: PictureFiles, topic: str | None, default_topic: str
) -> tuple[list[Usable], list[Remark]]:
    def usable(draft: Draft) -> Usable:
        question = _filing(draft, topic, default_topic) | pictures.taken_from(converted(draft), draft)
        question = map_texts(_cleaned, question)
        _refuse_faulty(question)
        return Usable(draft, question)

    kept: list[Usable] = []
    remarks: list[Remark] = []
    for item in found:
        if isinstance(item, Remark):
            remarks.append(item)
            continue
        try:
            pieces = list(map(usable, separated(item)))  # all of them, or none
        except Unusable as error:
            remarks.append(Remark(item.line, str(error)))
            continue
        kept += pieces
        remarks += (Remark(item.line, loss, skipped=False) for draft, _ in pieces for loss in draft.losses)
        if len(kept) > MAX_QUESTIONS:
            raise UserError(f"Tiene más de {MAX_QUESTIONS} preguntas. Repartilo en varios archivos.")
    return kept, list(dict.fromkeys(remarks))


def _cleaned(text: str) -> str:
    """Without what a bank refuses, or what would keep YAML from writing it line by line."""
    if not text.isprintable():
        text = printable(re.sub("[\u2028\u2029]", "\n", text).expandtabs(4)).replace("\xa0", " ")
        lines = re.sub("[\u200b\ufeff\ufffe\uffff]", "", text).split("\n")
        text = "\n".join(map(str.rstrip, lines))
    return unicodedata.normalize("NFC", text.strip())


def _refuse_faulty(question: QuestionDict) -> None:
    """By the bank's own checks, such as that no option is repeated."""
    if not question["enunciado"] or question.get("respuesta") == "":
        raise Unusable("El enunciado o la respuesta están vacíos.")
    if question["tipo"] in ("opciones", "cuenta"):
        keys = {key: value for key, value in question.items() if key in _CHECKED_KEYS}
        loaded = msgspec.convert(keys | {"id": ""}, question_class(question["tipo"]))
        if fault := next(loaded.load_faults(), None):
            raise Unusable(fault.message)


def _filing(draft: Draft, topic: str | None, default_topic: str) -> QuestionDict:
    """The innermost category that is a topic of the course, or else the innermost; the others become tags."""
    names = [name for name in map(normal_topic, draft.category) if name]
    if not topic:
        of_the_course = [name for name in names if name in TOPIC_TITLES]
        topic = (of_the_course or names or [default_topic])[-1]
    tags = dict.fromkeys([*map(slug, draft.tags), *(name for name in names if name != topic)])
    return without_blanks({"tema": topic, "etiquetas": list(filter(None, tags))})
