"""YAML bytes to a tree of text with line numbers.

The tree is composed here from the C parser's events: PyYAML's own composer recurses in C, so deep nesting would crash
the process before any limit could be checked.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

import yaml
from msgspec import Struct

from parcial_cli.questions.loading import yaml_pitfalls
from parcial_cli.text import quoted

MAX_DEPTH = 20
MAX_VALUES = 500_000
MAX_ALIASED = 16_000_000  # characters that aliases may add to a file
_NODE_WEIGHT = 16  # so that aliases of empty values count too
_MAX_RETRIES, _RETRY_BUDGET = 50, 5_000_000  # the budget is in characters parsed again

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
_PASTED_MARKS = re.compile("[\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_LINE_ENDS = ("\r\n", "\r", "\u2028", "\u2029")
_LINE_OPENING = re.compile(r"^[ \xa0-]*(?:\w+:[ \xa0]*)?", re.MULTILINE)

Report = Callable[[int, str], None]


class Node(Struct, gc=False):
    line: int  # in a mapping, the line of its key
    value: "str | list[Node] | dict[str, Node]"
    plain: bool = False  # text written without quotes

    @property
    def is_blank(self) -> bool:
        return isinstance(self.value, str) and not self.value.strip()


class _Refusal(Exception):
    """The rest of the file cannot be read. Its arguments are a line and a message."""


def _too_deep(line: int) -> _Refusal:
    return _Refusal(line, f"Hay más de {MAX_DEPTH} niveles de anidamiento. Revisá corchetes y sangrías.")


def compose(data: bytes, report: Report) -> Node | None:
    """The file's tree, or None if it is empty or unreadable. Faults go to `report`, maybe more than once."""
    try:
        lines = _text_of(data).split("\n")
        retries = min(_MAX_RETRIES, _RETRY_BUDGET // (len(data) + 1))
        while True:
            try:
                return _Composer(lines, report).document()
            except UnicodeDecodeError:  # raised by the parser, with no mark, on a tag such as `!%c0%80`
                line = next((at for at, text in enumerate(lines, 1) if "!" in text and "%" in text), 0)
                raise _Refusal(line, yaml_pitfalls.TAG) from None
            except yaml.MarkedYAMLError as error:
                if "nesting" in str(error.problem):  # libyaml scans ahead, and may reach its own limit first
                    raise _too_deep(error.problem_mark.line + 1 if error.problem_mark else 0) from None
                line, message = yaml_pitfalls.explain_syntax(error, lines)
            # Where the mend is plain, make it and go on, so that the faults further down are reported too.
            if not retries or not (mended := yaml_pitfalls.with_quotes(lines, line - 1)):
                raise _Refusal(line, message)
            report(line, message)
            lines[line - 1], retries = mended, retries - 1
    except _Refusal as refusal:
        report(*refusal.args)
        return None


def _text_of(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise _Refusal(line, "El archivo no está en UTF-8. Guardalo de nuevo con la codificación UTF-8.") from None
    for ending in _LINE_ENDS:
        text = text.replace(ending, "\n")
    text = unicodedata.normalize("NFC", _PASTED_MARKS.sub("", text))
    if "\xa0" in text:  # pasting leaves no-break spaces, which YAML does not take for spaces
        text = _LINE_OPENING.sub(lambda opening: opening[0].replace("\xa0", " "), text)
    if found := _CONTROL.search(text):
        mend = "Guardá el archivo como texto en UTF-8." if found[0] == "\0" else "Borralo."
        line = text.count("\n", 0, found.start()) + 1
        raise _Refusal(line, f"Hay un carácter de control invisible (U+{ord(found[0]):04X}). {mend}")
    return text


class _Composer:
    def __init__(self, lines: list[str], report: Report) -> None:
        self._next: Callable[[], Any] = yaml.CSafeLoader("\n".join(lines)).get_event
        self._lines = lines
        self._report = report
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # each with its weight and its height
        self._values = self._weight = self._aliased = self._deepest = 0

    def document(self) -> Node | None:
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and not (root := self._node(event, 0)).is_blank:
                documents.append(root)
            if len(documents) > 1:
                raise _Refusal(root.line, "Acá empieza un segundo documento. Sacá el «---» o usá otro archivo.")
        return documents[0] if documents else None

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, line, depth)
        self._values += 1
        if self._values > MAX_VALUES:
            raise _Refusal(line, f"El archivo tiene más de {MAX_VALUES} valores. Repartilo en varios.")
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            self._report(line, yaml_pitfalls.TAG)
        if kind is yaml.ScalarEvent and not event.anchor:  # nearly every value, and no alias will ask its size
            self._weight += _NODE_WEIGHT
            if depth > self._deepest:
                self._deepest = depth
            return Node(line, self._text(event, line), not event.style)
        weight_before, deepest_before = self._weight, self._deepest
        self._weight += _NODE_WEIGHT
        self._deepest = depth
        if kind is yaml.ScalarEvent:
            node = Node(line, self._text(event, line), not event.style)
        elif depth >= MAX_DEPTH:
            raise _too_deep(line)
        elif kind is yaml.SequenceStartEvent:
            node = Node(line, self._items(depth + 1))
        else:
            node = Node(line, self._pairs(depth + 1))
        if event.anchor:
            self._anchors[event.anchor] = (node, self._weight - weight_before, self._deepest - depth)
        if deepest_before > self._deepest:
            self._deepest = deepest_before
        return node

    def _alias(self, name: str, line: int, depth: int) -> Node:
        if name not in self._anchors:
            raise _Refusal(
                line, f"{quoted('*' + name)} no nombra nada anterior. Si es un texto, ponelo entre comillas."
            )
        node, weight, height = self._anchors[name]
        self._weight += weight
        self._aliased += weight
        if self._aliased > MAX_ALIASED:
            raise _Refusal(line, f"Los alias (*nombre) repiten más de {MAX_ALIASED} caracteres. Usá menos.")
        if depth + height > MAX_DEPTH:
            raise _too_deep(line)
        self._deepest = max(self._deepest, depth + height)
        return Node(line, node.value, node.plain)

    def _text(self, event: Any, line: int) -> str:
        text: str = event.value
        self._weight += len(text)
        if event.style == '"':  # the only style with escapes
            if _CONTROL.search(text) or re.search(r"\t[a-z]", text):
                self._report(line, yaml_pitfalls.BACKSLASH)
            text = unicodedata.normalize("NFC", _CONTROL.sub("", text))
        elif not event.style and (message := yaml_pitfalls.misread(event, self._lines)):
            self._report(event.end_mark.line + 1, message)
        return text.rstrip("\n").expandtabs(4)

    def _items(self, depth: int) -> list[Node]:
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._node(event, depth))
        return items

    def _pairs(self, depth: int) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key, value = self._node(event, depth), self._node(self._next(), depth)
            value.line = key.line
            if not isinstance(key.value, str):
                self._report(key.line, "Un texto que empieza con «{» o «[» va entre comillas.")
            elif key.value in pairs:
                self._report(
                    key.line,
                    f"La clave {quoted(key.value)} está repetida (ya está en la línea {pairs[key.value].line}). "
                    "Dejá una sola; si acá empieza otro elemento, le falta el guion.",
                )
            else:
                pairs[key.value] = value
        if "<<" in pairs and isinstance(inherited := pairs["<<"].value, dict):
            del pairs["<<"]
            return inherited | pairs
        return pairs
