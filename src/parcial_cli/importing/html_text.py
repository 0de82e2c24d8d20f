"""HTML as a bank's text: lists keep their letters, tables their rows, and code its spaces."""

import re
from html.parser import HTMLParser

from parcial_cli.importing.draft import PICTURE_CLOSES, PICTURE_OPENS, Unusable

MAX_NESTING = 100
_BLOCKS = ("p", "div", "li", "ul", "ol", "tr", "table", "hr", "blockquote", "dt", "dd", *(f"h{n}" for n in range(1, 7)))
_MEDIA = ("audio", "video", "iframe", "object", "embed", "math", "svg")
_INLINE = "a|b|i|u|s|em|strong|span|font|sub|sup|small|code|pre|br|img|td|th|tbody|thead|del|strike"
_USUAL_TAG = rf"""/?(?:{"|".join(_BLOCKS)}|{_INLINE})(?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))*\s*/?>"""
_ANY_TAG = r"!--|/?[a-z][\w:-]*(?:\s[^<>\\]*|/)?>"
_UNSHOWN = ("script", "style", "math", "svg")  # what they hold is no text
_OPENING = {"sup": "^(", "sub": "_(", "code": "`", "s": "[tachado: ", "del": "[tachado: ", "strike": "[tachado: "}
_CLOSING = {"sup": ")", "sub": ")", "code": "`", "s": "]", "del": "]", "strike": "]"}
_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def has_tags(text: str) -> bool:
    return re.search(rf"(?i)<{_USUAL_TAG}|&(?:nbsp|lt|gt|amp);", text) is not None


def from_mixed(text: str) -> str:
    """Text that may hold some HTML: its line breaks count, and `a<b` or `List<int>` is no tag."""
    if not (("<" in text and has_tags(text)) or ("&" in text and re.search(r"&#?\w+;", text))):
        return text
    return from_html(re.sub(rf"(?i)<(?!{_USUAL_TAG})", "&lt;", re.sub(r"(?<!>)\n", "<br>", text)))


def from_html(html: str) -> str:
    if "<" not in html and "&" not in html:
        return " ".join(html.split())
    refuse_malformed(html)
    collector = _TextCollector()
    collector.feed(re.sub(rf"(?i)<(?!{_USUAL_TAG}|{_ANY_TAG})", "&lt;", html))
    collector.close()
    text = re.sub(r"(?<=[\^_])\((\w)\)(?!\w)", r"\1", "".join(collector.pieces))
    lines = (line.strip(" ").replace("\xa0", " ").rstrip().removesuffix(" |") for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def refuse_malformed(html: str) -> None:
    """What `html.parser` takes quadratic time on, or fails on."""
    if html.rfind("<!--") > html.rfind("-->"):
        raise Unusable("Tiene un comentario de HTML sin cerrar: falta «-->».")
    if re.search("&#[0-9]{100}", html):
        raise Unusable("Tiene un «&#» con un número que no es el de ningún carácter.")


def _label(style: str, number: int) -> str:
    if style in ("a", "A") and 0 < number <= 26:
        return f"{chr(ord(style) + number - 1)})"
    if style in ("i", "I"):
        roman = "x" * (number // 10) + _ROMAN[number % 10]
        return f"{roman.upper() if style == 'I' else roman})"
    return f"{number}." if style else "•"


class _TextCollector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._lists: list[tuple[str, int]] = []  # each open list's style and next number
        self._in_listing = self._in_cell = self._hidden = self._after_label = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag in _BLOCKS:
            self._end_line()
        if tag in ("ol", "ul"):
            self._open_list(tag, attributes)
        elif tag == "li":
            style, number = self._lists.pop() if self._lists else ("", 1)
            self.pieces.append("\xa0" * 2 * len(self._lists) + f"{_label(style, number)} ")
            self._lists.append((style, number + 1))
            self._after_label = True
        elif tag == "br":
            self.pieces.append(" " if self._in_cell else "\n")
        elif tag == "pre" or (tag == "code" and "display:block" in attributes.get("style", "")):
            self._end_line()
            self.pieces.append("```\n")
            self._in_listing = True
        elif tag == "img" or tag in _MEDIA:
            self.pieces.append(f"{PICTURE_OPENS}{attributes.get('src') or f'<{tag}>'}{PICTURE_CLOSES}")
        elif not self._in_listing:
            self.pieces.append(_OPENING.get(tag, ""))
        self._in_cell |= tag in ("td", "th")
        self._hidden |= tag in _UNSHOWN

    def handle_endtag(self, tag: str) -> None:
        self._hidden &= tag not in _UNSHOWN
        if tag in ("td", "th", "tr", "table"):
            self._in_cell = False
            self.pieces.append(" | " if tag in ("td", "th") else "")
        if tag in _BLOCKS:
            self._after_label &= tag != "li"
            self._end_line()
        if tag in ("ol", "ul") and self._lists:
            self._lists.pop()
        elif self._in_listing and tag in ("pre", "code"):
            self._end_line()
            self.pieces.append("```\n")
            self._in_listing = False
        elif not self._in_listing:
            self.pieces.append(_CLOSING.get(tag, ""))

    def handle_data(self, data: str) -> None:
        if self._in_listing:
            self.pieces.append(data.expandtabs(4).replace(" ", "\xa0"))
        elif not self._hidden:
            self.pieces.append(re.sub(r"[ \t\r\n]+", " ", data))
        self._after_label &= not data.strip()

    def _open_list(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._lists) >= MAX_NESTING:
            raise Unusable(f"Tiene listas anidadas en más de {MAX_NESTING} niveles.")
        style, start = attributes.get("type") or "1", attributes.get("start", "")
        if named := re.search(r"(lower|upper)-(alpha|latin|roman)", attributes.get("style", "")):
            style = "i" if named[2] == "roman" else "a"
            style = style.upper() if named[1] == "upper" else style
        self._lists.append((style if tag == "ol" else "", int(start) if re.fullmatch("[0-9]{1,3}", start) else 1))

    def _end_line(self) -> None:
        while self.pieces and not self.pieces[-1].strip(" "):
            self.pieces.pop()
        if self.pieces and not (self.pieces[-1].endswith("\n") or self._after_label):
            self.pieces.append(" " if self._in_cell else "\n")
