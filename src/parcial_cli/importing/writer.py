"""Drafts as the YAML of a bank that validates."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any

import msgspec
import yaml

from parcial_cli.errors import UserError
from parcial_cli.importing.draft import Draft, Remark, Unusable
from parcial_cli.importing.entries import Written, entry, separated
from parcial_cli.importing.pictures import Pictures
from parcial_cli.questions.kinds.registry import question_class
from parcial_cli.questions.loading.bank_file import normal_topic
from parcial_cli.text import printable
from parcial_cli.vocabulary import TOPIC_TITLES, slug

MAX_QUESTIONS = 10_000
_SEAL = "# Importado con «parcial banco importar». Con esta huella se sabe si después lo editaste: {}\n"


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    str, lambda _, text: yaml.ScalarNode("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)
)


def entries_of(
    found: Iterable[Draft | Remark], pictures: Pictures, topic: str | None, default_topic: str
) -> tuple[list[tuple[Draft, Written]], list[Remark]]:
    """The questions that a bank can hold, still without ids, and all that was left behind."""
    kept: list[tuple[Draft, Written]] = []
    remarks: list[Remark] = []
    for item in found:
        if isinstance(item, Remark):
            remarks.append(item)
            continue
        try:
            whole = [(draft, _sound(_cleaned(pictures.taken_from(entry(draft), draft)))) for draft in separated(item)]
        except Unusable as error:
            remarks.append(Remark(item.line, str(error)))
            continue
        for draft, written in whole:
            kept.append((draft, _cleaned(_filing(draft, topic, default_topic)) | written))
            remarks += (Remark(draft.line, loss, skipped=False) for loss in draft.losses)
        if len(kept) > MAX_QUESTIONS:
            raise UserError(f"Tiene más de {MAX_QUESTIONS} preguntas. Repartilo en varios archivos.")
    return kept, list(dict.fromkeys(remarks))


def _cleaned(value: Any) -> Any:
    """Without what a bank refuses, or what would keep YAML from writing a text line by line."""
    if isinstance(value, str) and value.isprintable():
        return unicodedata.normalize("NFC", value.strip())
    if isinstance(value, str):
        text = printable(re.sub("[\u2028\u2029]", "\n", value).expandtabs(4)).replace("\xa0", " ")
        lines = re.sub("[\u200b\ufeff\ufffe\uffff]", "", text).strip().split("\n")
        return unicodedata.normalize("NFC", "\n".join(map(str.rstrip, lines)))
    return {k: _cleaned(v) for k, v in value.items()} if isinstance(value, dict) else list(map(_cleaned, value))


def _sound(written: Written) -> Written:
    """The bank's own checks, such as that no option is repeated."""
    if not written["enunciado"] or written.get("respuesta") == "":
        raise Unusable("El enunciado o la respuesta están vacíos.")
    checked = ("enunciado", "respuesta", "opciones", "tolerancia") if written["tipo"] in ("opciones", "cuenta") else ()
    if checked:
        fields = {key: written[key] for key in checked if key in written}
        question = msgspec.convert({"id": "", **fields}, question_class(written["tipo"]))
        for fault in question.load_faults():
            raise Unusable(fault.message)
    return written


def _filing(draft: Draft, topic: str | None, default_topic: str) -> Written:
    """The innermost category that is a topic of the course, or else the innermost; the others become tags."""
    names = [name for name in map(normal_topic, draft.category) if name]
    topic = topic or next((name for name in reversed(names) if name in TOPIC_TITLES), (default_topic, *names)[-1])
    tags = [tag for tag in dict.fromkeys([*map(slug, draft.tags), *(name for name in names if name != topic)]) if tag]
    return {"tema": topic, **({"etiquetas": tags} if tags else {})}


def bank_text(name: str, ids: Sequence[str], questions: Sequence[Written]) -> str:
    topics = {question["tema"] for question in questions}
    head = ({"banco": name} if name else {}) | ({"tema": topics.pop()} if len(topics) == 1 else {})
    listed = [
        {"id": id, "tipo": question["tipo"]} | {key: value for key, value in question.items() if key not in head}
        for id, question in zip(ids, questions, strict=True)
    ]
    # One line to a text: no width folds it.
    body = yaml.dump(head | {"preguntas": listed}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=-1)
    return _sealed(body.replace("\n- id: ", "\n\n- id: "))


def is_unedited(text: str) -> bool:
    return text == _sealed(text.partition("\n")[2])


def _sealed(body: str) -> str:
    return _SEAL.format(sha256(body.encode()).hexdigest()[:12]) + body
