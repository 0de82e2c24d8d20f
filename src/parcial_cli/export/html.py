"""Blocks as HTML for Anki and Moodle. Styles are inline and set no text colour, so they suit light and dark themes."""

import hashlib
import re
from collections.abc import Iterable
from html import escape

from parcial_cli.exercise.blocks import Block, Code, Diff, Image, Output, SideBySide, Table, Text
from parcial_cli.exercise.figure import Figure
from parcial_cli.exercise.images import read_image
from parcial_cli.export.wording import listing
from parcial_cli.notation.latex import Piece, pieces
from parcial_cli.plotting.svg.pictures import Picture, draw_figure

# Anki and Moodle look for [sound:x], {1:NM:…} and @@PLUGINFILE@@ in the source, so an entity hides them.
_HIDDEN = re.compile(r"[\[\]{}~@#]")
# MathJax reads \( and $$ from the page itself, and Moodle turns (y) into a picture: only a tag breaks those up.
_SET_APART = re.compile(r"[\\$]|\((?=[hny ]\))")
_HIDDEN_IN_FORMULAS = re.compile(r"\[(?=sound:|anki:|/?latex|/?\$)|\{(?=\d*:)|@")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")

_SHADE = "background-color:rgba(128,128,128,0.14)"
_LISTING = f"{_SHADE};padding:0.5em;overflow-x:auto;white-space:pre;font-size:0.8em;text-align:left;color:inherit"
_CELL = "border:1px solid #999;padding:0.2em 0.5em"
_ROLES = {
    "body": "<p>{}</p>",
    "heading": "<p><strong>{}</strong></p>",
    "math": '<p style="margin-left:1em;white-space:pre-wrap">{}</p>',
    "result": '<p style="border-left:4px solid #2e9e5b;padding-left:0.5em"><strong>{}</strong></p>',
    "note": "<p><small>{}</small></p>",
}


def verbatim(text: str) -> str:
    """HTML that shows exactly this text."""
    return _SET_APART.sub(r"<span>\g<0></span>", _escaped(text, _HIDDEN)).replace("\n", "<br>")


def prose(text: str) -> str:
    """Like `verbatim`, but its LaTeX is left for MathJax, between the delimiters that Anki and Moodle share."""
    return "".join(map(_piece, pieces(text)))


def _piece(piece: Piece) -> str:
    match piece.kind:
        case "prose":
            return verbatim(piece.body)
        case "listing":
            return f'<code style="display:block;{_LISTING}">{verbatim(piece.body)}</code>'
        case "inline" | "display":
            formula = _escaped(piece.body, _HIDDEN_IN_FORMULAS).replace("\n", " ")
            return rf"\({formula}\)" if piece.kind == "inline" else rf"\[{formula}\]"


def _escaped(text: str, hidden: re.Pattern[str]) -> str:
    return hidden.sub(lambda found: f"&#{ord(found[0])};", escape(_NOT_IN_XML.sub("", text), quote=False))


def paragraph_html(text: Text) -> str:
    return _ROLES[text.role].format(prose(text.text)) if text.text else ""


def bullets(lines: Iterable[str]) -> str:
    items = "".join(f"<li>{prose(line)}</li>" for line in lines)
    return f"<ul>{items}</ul>" if items else ""


class HtmlRenderer:
    """Renders blocks and keeps the pictures that they need, by file name."""

    def __init__(self, picture_folder: str = "") -> None:
        self.pictures: dict[str, bytes] = {}
        self._folder = picture_folder

    def render(self, blocks: Iterable[Block]) -> str:
        return "".join(map(self._block, blocks))

    def _block(self, block: Block) -> str:
        match block:
            case Text():
                return paragraph_html(block)
            case Table():
                return _table(block)
            case Code() | Diff():
                return _listing(block)
            case Output(title=title, text=text):
                return f'{paragraph_html(Text(title, "note"))}<pre style="{_LISTING}">{verbatim(text.rstrip())}</pre>'
            case SideBySide():
                return self.render([block.left, block.right])
            case Figure():
                return self._figure(block)
            case Image():
                source = self._keep(*read_image(block.path))
                return f'<p><img src="{source}" alt="Imagen" style="max-width:100%"></p>'

    def _figure(self, figure: Figure) -> str:
        drawing = draw_figure(figure)
        panels = " ".join(self._picture(panel, "Gráfico") for panel in drawing.panels)
        legend = f"<br>{self._picture(drawing.legend, 'Referencias')}" if drawing.legend else ""
        return f'<div style="text-align:center">{panels}{legend}{paragraph_html(Text(figure.caption, "note"))}</div>'

    def _keep(self, data: bytes, suffix: str) -> str:
        """Returns its address."""
        # Named by content, since Anki keeps a file whose name it already has.
        name = f"parcial-{hashlib.sha256(data).hexdigest()[:16]}.{suffix}"
        self.pictures[name] = data
        return self._folder + name

    def _picture(self, picture: Picture, description: str) -> str:
        source = self._keep(picture.svg.encode(), "svg")
        title = f"<strong>{verbatim(picture.title)}</strong><br>" if picture.title else ""
        note = f"<br><small>{verbatim(picture.note)}</small>" if picture.note else ""
        width = round(1.2 * picture.width)
        return (
            f'<span style="display:inline-block;vertical-align:top;max-width:100%;width:{width}px;margin:0.2em 0">'
            f'{title}<img src="{source}" alt="{description}" style="width:100%">{note}</span>'
        )


def _table(table: Table) -> str:
    def row(cells: Iterable[str], tag: str) -> str:
        return "<tr>" + "".join(f'<{tag} style="{_CELL}">{prose(cell)}</{tag}>' for cell in cells) + "</tr>"

    rows = [row(table.header, "th") if any(table.header) else "", *(row(cells, "td") for cells in table.rows)]
    return f'<div style="overflow-x:auto"><table style="border-collapse:collapse">{"".join(rows)}</table></div>'


def _listing(block: Code | Diff) -> str:
    lines = []
    for margin, text, marked in listing(block):
        line = verbatim(f"{margin:>2}  {text}")
        lines.append(f'<strong style="background-color:rgba(255,200,0,0.3)">{line}</strong>' if marked else line)
    return f'<pre style="{_LISTING}">{"<br>".join(lines)}</pre>'
