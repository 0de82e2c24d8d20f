"""A figure as data, for the terminal and the exports to draw."""

from msgspec import Struct


class Figure(Struct, frozen=True, tag="figure"):
    caption: str = ""
