"""A search: the concepts that fit best, each once, and then the other ways into the subject."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from threading import Lock
from zlib import crc32

from msgspec import msgpack
from msgspec.structs import replace

from parcial_cli.questions.lessons.files import lesson_sources
from parcial_cli.questions.library import Library
from parcial_cli.questions.loading.cache import cached
from parcial_cli.search.hit import Hit
from parcial_cli.search.index import SearchIndex
from parcial_cli.search.query import Query

_CANDIDATES, _MAY_ANSWER, _MOST_CONCEPTS = 60, 10, 3
_OF_A_CONCEPT = ("leccion", "explicacion")
_EXPLANATION_WEIGHT = 0.4  # what a concept gains from the best explanation of its questions
_NEAR_THE_BEST = 0.4
_WHOLE = 0.99
_LEAST_COVERAGE, _LEAST_COVERAGE_IF_NAMED, _LEAST_SCORE = 0.5, 0.3, 0.45
_BUILDING = Lock()  # if a drill is building the index in the background, waiting is quicker than starting over


def search(library: Library, text: str, *, without: Collection[str] = ()) -> list[Hit]:
    """Best first; empty when nothing fits. The explanations of the questions in `without` are kept back."""
    index = open_index(library)
    query = Query(index, text)
    scores = _candidates(query)
    hits = {document: index.hits[document] for document in scores}
    showable = [
        document
        for document, hit in hits.items()
        if index.record(document).passages and not (hit.kind == "explicacion" and hit.id in without)
    ]
    chosen = _leading(hits, scores, showable)
    for document in showable:
        if _is_another_way_in(document, chosen, hits, scores):
            chosen.append(document)
    asked_for = {word.form for word in query.words} & {"maqueta", "ficha"}
    chosen.sort(key=lambda document: hits[document].kind not in asked_for)
    return [replace(hits[document], passage=query.passage(document)) for document in chosen]


def _candidates(query: Query) -> dict[int, float]:
    """The best documents with their scores, in order; none, unless one of the first answers the query."""
    matched = query.scores()
    best = sorted(matched, key=lambda document: (-matched[document], document))[:_CANDIDATES]
    bonuses = {document: query.name_bonus(document) for document in best}
    scores = {document: matched[document] + bonuses[document] for document in best}
    if not any(_answers(query.coverage(each), scores[each], named=bonuses[each] > 0) for each in best[:_MAY_ANSWER]):
        return {}
    return dict(sorted(scores.items(), key=lambda scored: -scored[1]))


def _answers(coverage: float, score: float, *, named: bool) -> bool:
    enough = _LEAST_COVERAGE_IF_NAMED if named else _LEAST_COVERAGE
    return coverage > _WHOLE or (coverage >= enough and score >= _LEAST_SCORE)


def _is_another_way_in(
    document: int, chosen: Sequence[int], hits: Mapping[int, Hit], scores: Mapping[int, float]
) -> bool:
    """It scores well, is of a kind not yet chosen, and keeps to the first one's topic unless it beats it."""
    hit, score = hits[document], scores[document]
    if score < _NEAR_THE_BEST * max(scores.values()) or any(hit.kind == hits[other].kind for other in chosen):
        return False
    return not chosen or hit.topic in (hits[chosen[0]].topic, "general") or score >= scores[chosen[0]]


def _leading(hits: Mapping[int, Hit], scores: Mapping[int, float], showable: Collection[int]) -> list[int]:
    """One document for each of the best concepts: its lesson, or else its best explanation."""
    by_concept: defaultdict[str, dict[str, int]] = defaultdict(dict)  # its best document of each kind
    for document, hit in hits.items():
        if hit.kind in _OF_A_CONCEPT:
            by_concept[hit.concept or hit.id].setdefault(hit.kind, document)
    totals: dict[int, float] = {}
    for best in by_concept.values():
        lesson, explanation = (scores[best[kind]] if kind in best else 0 for kind in _OF_A_CONCEPT)
        if shown := [best[kind] for kind in _OF_A_CONCEPT if best.get(kind) in showable]:
            totals[shown[0]] = (lesson or explanation) + _EXPLANATION_WEIGHT * explanation
    leading = sorted(totals, key=lambda document: -totals[document])[:_MOST_CONCEPTS]
    return [document for document in leading if totals[document] >= _NEAR_THE_BEST * totals[leading[0]]]


def open_index(library: Library) -> SearchIndex:
    def build() -> SearchIndex:
        from parcial_cli.search.indexing import build_index

        return build_index(library)

    name = f"{crc32(msgpack.encode([*library.banks])):08x}.indice"
    inputs = [(bank.index.digest, lesson_sources(bank.root)) for bank in library.banks.values()]
    with _BUILDING:
        return cached(name, SearchIndex, inputs, build)
