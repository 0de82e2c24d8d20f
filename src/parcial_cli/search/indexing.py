"""Builds the index: BM25F, with everything that does not depend on the query worked out beforehand."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from statistics import fmean

from msgspec import Raw

from parcial_cli.questions.library import Library
from parcial_cli.questions.loading.cache import raw
from parcial_cli.search.documents import Document, documents
from parcial_cli.search.index import Posting, Record, SearchIndex
from parcial_cli.search.terms import StemmedWord, forms_in, pairs_of, senses_of, words_of

_FIELD_WEIGHTS = (4.0, 2.0, 0.7, 0.4)  # names, doubts, passages, related
_SATURATION, _LENGTH_EFFECT = 2.0, 0.5  # BM25's k₁ and b

Term = str | tuple[str, str]  # a stem or a sense, or two senses side by side
Field = list[list[StemmedWord]]  # its texts


def build_index(library: Library) -> SearchIndex:
    glossary = library.glossary
    senses, found = senses_of(glossary), list(documents(library))
    phrases = (phrase for head, others in glossary.synonyms.items() for phrase in (head, *others))
    forms = Counter(forms_in(" ".join(phrases)))

    @cache
    def words(text: str) -> list[StemmedWord]:
        forms.update(written := forms_in(text))
        return words_of(written, senses)

    fields = [[list(map(words, texts)) for texts in _fields(document)] for document in found]
    records = [
        Record(
            [sorted({word.sense for word in words(name)}) for name in document.names],
            [(text, " ".join({term for word in words(text) for term in word.terms})) for text in document.passages],
        )
        for document in found
    ]
    postings = _postings(_counts([document.hit.kind for document in found], fields), len(found))
    spelled = " ".join(form for form, _ in forms.most_common())
    return SearchIndex([document.hit for document in found], list(map(raw, records)), postings, senses, spelled)


def _fields(document: Document) -> tuple[Sequence[str], ...]:
    if document.hit.kind == "explicacion":  # what it answers is as telling as the answer
        return (), (), (*document.related, *document.passages) * 2, ()
    return document.names, document.doubts, document.passages, document.related


def _counts(kinds: Sequence[str], fields: Sequence[Sequence[Field]]) -> dict[Term, dict[int, float]]:
    """Each term's weighted count in each document. A field's length is compared with its like in the same kind."""
    lengths: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for kind, document in zip(kinds, fields, strict=True):
        for place, texts in enumerate(document):
            if any(texts):
                lengths[kind, place].append(sum(map(len, texts)))
    usual = {key: fmean(found) for key, found in lengths.items()}
    counts: defaultdict[Term, dict[int, float]] = defaultdict(dict)
    for number, (kind, document) in enumerate(zip(kinds, fields, strict=True)):
        for place, (weight, texts) in enumerate(zip(_FIELD_WEIGHTS, document, strict=True)):
            share = weight / (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * sum(map(len, texts)) / usual.get((kind, place), 1))
            terms: Counter[Term] = Counter(term for text in texts for word in text for term in word.terms)
            terms.update(pair for text in texts for pair in pairs_of(text))
            for term, times in terms.items():
                counts[term][number] = counts[term].get(number, 0) + share * times
    return counts


def _postings(counts: Mapping[Term, Mapping[int, float]], total: int) -> dict[str, Raw]:
    def posting(term: Term, pairs: dict[str, Raw]) -> Raw:
        strengths = {number: count / (count + _SATURATION) for number, count in counts[term].items()}
        return raw(Posting(log(1 + total / len(strengths)) / log(1 + total), strengths, pairs))

    pairs: defaultdict[str, dict[str, Raw]] = defaultdict(dict)
    for term in counts:
        if isinstance(term, tuple):
            pairs[term[0]][term[1]] = posting(term, {})
    return {term: posting(term, pairs[term]) for term in counts if isinstance(term, str)}
