"""A screen of a lesson, read line by line. Nothing is worked out here, so that searching lessons stays cheap."""

from typing import NamedTuple

from parcial_cli.exercise.blocks import Table, Text

GAP = Text("")


class Directive(NamedTuple):
    """A line such as `@calc gini 6 2`: something for the product to work out or draw."""

    name: str
    arguments: str


Piece = Text | Table | Directive


def read_screen(screen: str) -> list[Piece]:
    pieces: list[Piece] = []
    for line in map(str.strip, screen.strip().split("\n")):
        last, piece = pieces[-1] if pieces else None, _piece(line)
        if isinstance(last, Table) and isinstance(piece, Table):
            pieces[-1] = Table(last.header, (*last.rows, piece.header))
        elif isinstance(last, Text) and isinstance(piece, Text) and _continues(last, piece):
            pieces[-1] = Text(f"{last.text} {piece.text}")
        elif last == GAP and (piece == GAP or line.startswith("# ")):  # a heading brings its own gap
            pieces[-1] = piece
        else:
            pieces.append(piece)
    return pieces


def _piece(line: str) -> Piece:
    mark, _, rest = line.partition(" ")
    match mark:
        case "#":
            return Text(rest, "heading")
        case "$":
            return Text(rest, "math")
        case "-":
            return Text(f"• {rest}")
        case "|":
            return Table(tuple(cell.strip() for cell in f" {rest}".removesuffix(" |").split(" | ")), ())
        case _:
            return Directive(mark[1:], rest) if mark.startswith("@") else Text(line)


def _continues(last: Text, piece: Text) -> bool:
    # A sentence may end in a number just where its line breaks.
    numbered = piece.text[1:3] == last.text[1:3] == ". " and piece.text[0].isdigit()
    opens_item = numbered or piece.text.startswith(("• ", "1. "))
    return last.role == piece.role == "body" and GAP not in (last, piece) and not opens_item
