"""The index as it is cached. A query decodes only the terms and the documents that it touches."""

from msgspec import Raw, Struct, msgpack

from parcial_cli.search.hit import Hit

ROW_MARK = "▸ "  # opens a passage that is a row of a table


class Posting(Struct, frozen=True, array_like=True):
    rarity: float
    strengths: dict[int, float]  # by document, from 0 to 1
    pairs: dict[str, Raw]  # the posting of this term beside a later one


class Record(Struct, frozen=True, array_like=True):
    names: list[list[str]]  # each as its senses
    passages: list[tuple[str, str]]  # each with its terms


class SearchIndex(Struct, frozen=True):
    hits: list[Hit]
    records: list[Raw]
    postings: dict[str, Raw]
    senses: dict[str, str]
    forms: str  # every word as written, the commonest first

    def record(self, document: int) -> Record:
        return msgpack.decode(self.records[document], type=Record)

    def posting(self, term: str) -> Posting | None:
        return decoded(self.postings.get(term))


def decoded(posting: Raw | None) -> Posting | None:
    return None if posting is None else msgpack.decode(posting, type=Posting)
