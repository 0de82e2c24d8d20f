"""Gives each question an id, and on a later import the same one, so that it keeps its history."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from hashlib import sha256

from parcial_cli.importing.draft import Draft
from parcial_cli.importing.entries import Written
from parcial_cli.vocabulary import slug

_NUMBERING = re.compile(r"(?i)\W*(?:[^\W\d]+\W*)?\d[\d\W]*")  # «Q1», «Pregunta 12»: it shifts, and other files use it
_SAME, _ALIKE = 85, 65  # out of 100
_COMPARED = 400  # characters


def assign_ids(
    new: Sequence[tuple[Draft, Written]], old: Sequence[Written], file_name: str, in_use: Collection[str]
) -> list[str]:
    """`old` are the questions of the earlier import; `in_use`, the ids of other banks."""
    labels = Counter((draft.identity or draft.name, draft.piece) for draft, _ in new)
    own = [_own_id(d, file_name) if labels[d.identity or d.name, d.piece] == 1 else "" for d, _ in new]
    matching = _Matching([written for _, written in new], old)
    numbered = [bool(_NUMBERING.fullmatch(draft.identity or draft.name)) for draft, _ in new]
    matching.by_id([id if new[n][0].identity and not numbered[n] else "" for n, id in enumerate(own)])
    matching.by_equal(_content)
    matching.by_equal(lambda written: _plain(written.get("enunciado")))
    matching.by_id(["" if numbered[n] else id for n, id in enumerate(own)])
    matching.by_likeness(_SAME)
    matching.by_id(own)
    matching.by_likeness(_ALIKE)
    matching.by_equal(lambda written: _plain(_answers(written)), least=20)
    ids, taken, repeats = matching.ids, {*in_use, *(written["id"] for written in old)}, Counter[str]()
    for position, (_, written) in enumerate(new):
        if position not in ids:
            id = base = own[position] or f"{_words(written['enunciado'], 30)}-{_digest(written['enunciado'])}".lstrip(
                "-"
            )
            while id in taken:
                repeats[base] += 1
                id = f"{base}-{repeats[base] + 1}"
            ids[position] = id
            taken.add(id)
    return [ids[position] for position in range(len(new))]


def _own_id(draft: Draft, file_name: str) -> str:
    if not (label := draft.identity or draft.name):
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


def _plain(value: object) -> str:
    return " ".join(str(value or "").casefold().split())


def _answers(written: Written) -> str:
    options = (each.get("texto") if isinstance(each, dict) else each for each in written.get("opciones", ()))
    return " ".join([str(written.get("respuesta", "")), *sorted(map(str, options))])


def _content(written: Written) -> str:
    return _plain(f"{written.get('enunciado')} {_answers(written)}")


class _Matching:
    """Pairs new questions with old ones, each once, the surest evidence first."""

    def __init__(self, new: Sequence[Written], old: Sequence[Written]) -> None:
        self.ids: dict[int, str] = {}
        self._new, self._old = dict(enumerate(new)), {written["id"]: written for written in old}

    def by_id(self, ids: Sequence[str]) -> None:
        for position, id in enumerate(ids):
            self._pair(position, id)

    def by_equal(self, key: Callable[[Written], str], least: int = 1) -> None:
        waiting = defaultdict(list)
        for id, written in reversed(self._old.items()):
            waiting[key(written)].append(id)
        for position, written in list(self._new.items()) if self._old else ():
            if len(text := key(written)) >= least and waiting[text]:
                self._pair(position, waiting[text].pop())

    def by_likeness(self, least: int) -> None:
        if not (self._old and self._new):
            return
        from rapidfuzz import fuzz, process

        def compared(written: Written) -> str:
            return " ".join(sorted(re.findall(r"\w+", _content(written)[:_COMPARED])))

        old = {id: compared(written) for id, written in self._old.items()}
        pairs = [
            (-score, position, id)
            for position, written in self._new.items()
            for _, score, id in process.extract(compared(written), old, scorer=fuzz.ratio, score_cutoff=least)
        ]
        for _, position, id in sorted(pairs):
            self._pair(position, id)

    def _pair(self, position: int, id: str) -> None:
        if position in self._new and id in self._old:
            self.ids[position] = id
            del self._new[position], self._old[id]
