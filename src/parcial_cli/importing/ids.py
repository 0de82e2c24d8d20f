"""Gives each question an id, and on a later import the same one, so that it keeps its history."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from hashlib import sha256

from parcial_cli.importing.conversion import QuestionDict, option_texts
from parcial_cli.importing.draft import Draft
from parcial_cli.importing.usable import Usable
from parcial_cli.vocabulary import slug

_NUMBERING = re.compile(r"(?i)\W*(?:[^\W\d]+\W*)?\d[\d\W]*")  # «Q1», «Pregunta 12»: it shifts, and other files use it
_SAME, _ALIKE = 85, 65  # out of 100
_COMPARED = 400  # characters


def assign_ids(
    new: Sequence[Usable], old: Sequence[QuestionDict], file_name: str, in_use: Collection[str]
) -> list[str]:
    """`old` are the questions of the earlier import; `in_use`, the ids of other banks."""
    labels = Counter((draft.label, draft.piece) for draft, _ in new)
    own_ids = [_own_id(draft, file_name) if labels[draft.label, draft.piece] == 1 else "" for draft, _ in new]
    ids = _earlier_ids(new, own_ids, old)
    taken, repeats = {*in_use, *(question["id"] for question in old)}, Counter[str]()
    for position, (_, question) in enumerate(new):
        if position not in ids:
            id = base = own_ids[position] or _id_from_text(question["enunciado"])
            while id in taken:
                repeats[base] += 1
                id = f"{base}-{repeats[base] + 1}"
            ids[position] = id
            taken.add(id)
    return [ids[position] for position in range(len(new))]


def _earlier_ids(new: Sequence[Usable], own_ids: Sequence[str], old: Sequence[QuestionDict]) -> dict[int, str]:
    """By position, of the questions that were already there. The surest evidence goes first."""
    if not old:
        return {}
    labelled = dict(enumerate(own_ids))
    titled = {at: id for at, id in labelled.items() if not _NUMBERING.fullmatch(new[at].draft.label)}
    identified = {at: id for at, id in titled.items() if new[at].draft.identity}
    matching = _Matching([question for _, question in new], old)
    matching.by_id(identified)
    matching.by_equal(_content)
    matching.by_equal(lambda question: _folded(question.get("enunciado")))
    matching.by_id(titled)
    matching.by_likeness(_SAME)
    matching.by_id(labelled)
    matching.by_likeness(_ALIKE)
    matching.by_equal(lambda question: _folded(_answers(question)), least=20)
    return matching.ids


def _id_from_text(statement: str) -> str:
    return f"{_words(statement, 30)}-{_digest(statement)}".lstrip("-")


def _own_id(draft: Draft, file_name: str) -> str:
    if not (label := draft.label):
        return ""
    words = _words(label, 50)
    if _NUMBERING.fullmatch(label):
        words = f"{_words(file_name, 20)}-{words}"
    elif not words or len(label) > 50 or (draft.identity and words != label):
        words = f"{words}-{_digest(label)}"
    return f"{words}-{_words(draft.piece, 20)}".strip("-")


def _words(text: str, most: int) -> str:
    words = "-".join(re.findall("[a-z0-9]+", slug(re.sub(r"\\[a-zA-Z]+", " ", text[:200]))))
    return words if len(words) <= most else words[: most + 1].rpartition("-")[0]


def _digest(text: str) -> str:
    return sha256(" ".join(text.split()).encode()).hexdigest()[:6]


def _folded(value: object) -> str:
    return " ".join(str(value or "").casefold().split())


def _answers(question: QuestionDict) -> str:
    return " ".join([str(question.get("respuesta", "")), *sorted(option_texts(question))])


def _content(question: QuestionDict) -> str:
    return _folded(f"{question.get('enunciado')} {_answers(question)}")


class _Matching:
    """Pairs new questions with old ones, each once."""

    def __init__(self, new: Sequence[QuestionDict], old: Sequence[QuestionDict]) -> None:
        self.ids: dict[int, str] = {}
        self._new, self._old = dict(enumerate(new)), {question["id"]: question for question in old}

    def by_id(self, ids: Mapping[int, str]) -> None:
        for position, id in ids.items():
            self._pair(position, id)

    def by_equal(self, key: Callable[[QuestionDict], str], least: int = 1) -> None:
        waiting = defaultdict(list)
        for id, question in reversed(self._old.items()):
            waiting[key(question)].append(id)
        for position, question in list(self._new.items()):
            if len(text := key(question)) >= least and waiting[text]:
                self._pair(position, waiting[text].pop())

    def by_likeness(self, least: int) -> None:
        if not (self._old and self._new):
            return
        from rapidfuzz import fuzz, process

        def compared(question: QuestionDict) -> str:
            return " ".join(sorted(re.findall(r"\w+", _content(question)[:_COMPARED])))

        old = {id: compared(question) for id, question in self._old.items()}
        pairs = [
            (-score, position, id)
            for position, question in self._new.items()
            for _, score, id in process.extract(compared(question), old, scorer=fuzz.ratio, score_cutoff=least)
        ]
        for _, position, id in sorted(pairs):
            self._pair(position, id)

    def _pair(self, position: int, id: str) -> None:
        if position in self._new and id in self._old:
            self.ids[position] = id
            del self._new[position], self._old[id]
