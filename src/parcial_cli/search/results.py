"""A search: the concepts that fit best, each once, and then the other ways into the subject."""

from collections import defaultdict
from collections.abc import Collection, Mapping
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

_CANDIDATES, _MOST_CONCEPTS = 60, 3
_EXPLANATION_WEIGHT = 0.4  # what a concept gains from the best explanation of its questions
_NEAR_THE_BEST = 0.4
_WHOLE = 0.99
_LEAST_COVERAGE, _LEAST_COVERAGE_IF_NAMED, _LEAST_SCORE = 0.5, 0.3, 0.45
_BUILDING = Lock()  # if a drill is building the index in the background, waiting is quicker than starting over


def search(library: Library, text: str, *, without: Collection[str] = ()) -> list[Hit]:
    """Best first; empty when nothing fits. The explanations of the questions in `without` are kept back."""
    index = open_index(library)
    query = Query(index, text)
    scores = query.scores()
    best = sorted(scores, key=lambda document: (-scores[document], document))[:_CANDIDATES]
    bonuses = {document: query.name_bonus(document) for document in best}
    scores = {document: scores[document] + bonuses[document] for document in best}
    if not any(_answers(query.coverage(each), scores[each], named=bonuses[each] > 0) for each in best[:10]):
        return []
    ranked = sorted(scores, key=lambda document: -scores[document])
    hits = {document: index.hits[document] for document in ranked}
    shown = [
        document
        for document, hit in hits.items()
        if index.record(document).passages and not (hit.kind == "explicacion" and hit.id in without)
    ]
    chosen = _leading(hits, scores, shown)
    for document in shown:
        hit, taken = hits[document], [hits[each] for each in chosen]
        new_kind = all(hit.kind != other.kind for other in taken)
        on_topic = not taken or hit.topic in (taken[0].topic, "general") or scores[document] >= scores[chosen[0]]
        if new_kind and on_topic and scores[document] >= _NEAR_THE_BEST * scores[ranked[0]]:
            chosen.append(document)
    typed = {word.form for word in query.words}
    chosen.sort(key=lambda document: hits[document].kind not in typed & {"maqueta", "ficha"})
    return [replace(hits[document], passage=query.passage(document)) for document in chosen]


def _answers(coverage: float, score: float, *, named: bool) -> bool:
    enough = _LEAST_COVERAGE_IF_NAMED if named else _LEAST_COVERAGE
    return coverage > _WHOLE or (coverage >= enough and score >= _LEAST_SCORE)


def _leading(hits: Mapping[int, Hit], scores: Mapping[int, float], shown: Collection[int]) -> list[int]:
    """One document for each of the best concepts: its lesson, or else its best explanation."""
    groups: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for document, hit in hits.items():
        if hit.kind in ("leccion", "explicacion"):
            groups[hit.concept or hit.id].setdefault(hit.kind, document)
    totals: dict[int, float] = {}
    for group in groups.values():
        lesson, explanation = (scores.get(group.get(kind, -1), 0) for kind in ("leccion", "explicacion"))
        if showable := [group[kind] for kind in ("leccion", "explicacion") if group.get(kind) in shown]:
            totals[showable[0]] = (lesson or explanation) + _EXPLANATION_WEIGHT * explanation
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
