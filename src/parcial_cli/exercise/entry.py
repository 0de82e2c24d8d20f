"""What is known of a question without building it: enough to choose what to ask."""

from msgspec import Struct


class Entry(Struct, frozen=True, array_like=True, gc=False):
    bank: str
    id: str
    topic: str
    kind: str
    tags: tuple[str, ...] = ()
    varies: bool = False  # another seed brings other numbers or data
    verdict: bool | None = None
    concepts: tuple[str, ...] = ()  # the main one first; with none, the question is a concept of its own
