"""GIFT, as Moodle reads it; and unescaped LaTeX, which people write although Moodle would cut it up."""

import re
from collections.abc import Iterator
from itertools import groupby

from parcial_cli.importing.draft import BLANK, Draft, DraftAnswer, Remark, Unusable, moodle_category, weighed
from parcial_cli.importing.html_text import from_html, from_mixed
from parcial_cli.notation.latex import pieces

_SPECIAL = "\\:#=~{}>"
_STAND_INS = "".join(map(chr, range(0xFDE0, 0xFDE0 + len(_SPECIAL))))  # Unicode reserves them for a program's own use
_HIDE, _SHOW = str.maketrans(_SPECIAL, _STAND_INS), str.maketrans(_STAND_INS, _SPECIAL)
_NEW_LINE = "\ufdef"
_SHOW[ord(_NEW_LINE)] = ord("\n")
_STYLE = re.compile(r"\[(html|plain|markdown|moodle)\]")
_VERDICTS = dict.fromkeys(("t", "true", "v", "verdadero"), True) | dict.fromkeys(("f", "false", "falso"), False)


def read_gift(text: str) -> Iterator[Draft | Remark]:
    category: tuple[str, ...] = ()
    for paragraph in _paragraphs(text):
        comments = ""
        lines: dict[int, str] = {}  # by number
        for number, line in paragraph:
            if line.lstrip().startswith("//"):
                comments += line
            elif line.lstrip().startswith("$CATEGORY:") and not lines:
                category = moodle_category(line.partition(":")[2])
            else:
                lines[number] = line
        if not lines:
            continue
        try:
            draft = _question(min(lines), _protected("\n".join(lines.values()).strip()))
        except Unusable as error:
            yield Remark(min(lines), str(error))
            continue
        draft.category, draft.tags = category, re.findall(r"\[tag:([^\]]+)\]", comments)
        if identified := re.search(r"\[id:([^\]]+)\]", comments):
            draft.identity = identified[1]
        yield draft


def _paragraphs(text: str) -> Iterator[Iterator[tuple[int, str]]]:
    """Each run of lines that are not blank, with their numbers."""
    runs = groupby(enumerate(text.split("\n"), 1), lambda numbered: not numbered[1].strip())
    return (run for is_blank, run in runs if not is_blank)


def _protected(text: str) -> str:
    """With stand-ins for the characters that are not GIFT's marks."""
    return "".join(
        _formula(piece.written)
        if piece.kind in ("inline", "display") and _is_whole(piece.body)
        else _unescaped(piece.written)
        for piece in pieces(text)
    )


def _is_whole(formula: str) -> bool:
    """Not two prices with an option's mark between them."""
    return re.search(r"(?:^|\s)~|\n\s*[=#]|\{\s*[=#]", formula) is None


def _formula(latex: str) -> str:
    # Escaped for Moodle, as in \frac\{1\}\{2\}; otherwise \{ and \\ are LaTeX's own.
    is_escaped = not re.search(r"(?<!\\)[{}]", latex) and re.search(r"\\[=#~:]|[a-z^_]\\\{|\\\\[a-zA-Z]", latex)
    if is_escaped and not re.search(r"\\left\\\{", latex.replace("\\\\", "")):
        return _unescaped(latex, new_line="(?![a-zA-Z])").translate(_HIDE)
    return re.sub(r"\\([=~])", r"\1", latex).translate(_HIDE)


def _unescaped(text: str, new_line: str = r"(?!(?:eq|abla|otin)\b)") -> str:
    """`new_line` is what must follow `\\n` for it to be one: in a formula, `\\neq` is not."""

    def meant(found: re.Match[str]) -> str:
        return found[1].translate(_HIDE) if found[1] else _NEW_LINE

    return re.sub(rf"\\([\\:#=~{{}}])|\\n{new_line}", meant, text)


def _question(line: int, text: str) -> Draft:
    name = ""
    if named := re.match(r"(?s)::(.*?)::\s*", text):
        name, text = named[1].translate(_SHOW).strip(), text[named.end() :]
    if "{" not in text and "}" not in text:
        raise Unusable("Es un texto sin respuestas entre llaves.")
    if not (found := re.fullmatch(r"([^{}]*)\{([^{}]*)\}([^{}]*)", text)):
        raise Unusable(
            "Las llaves no cierran, o hay más de un par. Separá las preguntas con una línea en blanco, "
            "no dejes ninguna adentro y escribí \\{ y \\} en los textos."
        )
    before, inner, after = found.groups()
    style = marked[1] if (marked := _STYLE.match(before)) else "moodle"
    inner, general = inner.rsplit("####", 1) if "####" in inner else (inner, "")
    statement = _text(before + BLANK + after if after.strip() else before, style)
    draft = Draft(line, "card", statement, explanations=[_text(general, style)], name=name)
    if inner := inner.strip():
        _add_answers(draft, inner, style)
    return draft


def _add_answers(draft: Draft, inner: str, style: str) -> None:
    verdict, *feedback = inner.split("#", 2)
    if verdict.strip().lower() in _VERDICTS:
        draft.kind, draft.verdict = "verdict", _VERDICTS[verdict.strip().lower()]
        draft.explanations[:0] = (_text(said, style) for said in feedback)
    elif inner.startswith("#"):
        draft.kind, draft.answers = "number", [_number(_answer(*each, style)) for each in _split(inner[1:])]
    elif "~" in dict(written := _split(inner)):
        if not written[0][0]:
            raise Unusable("La primera opción no empieza con «=» ni con «~».")
        draft.kind, draft.answers = "choice", [_answer(*each, style) for each in written]
    elif "=" in inner and "->" in inner:
        if not all("->" in pair for _, pair in written):
            raise Unusable("A un par le falta la flecha «->».")
        sides = (pair.split("->", 1) for _, pair in written)
        draft.kind = "pairs"
        draft.answers = [DraftAnswer(_text(left, style), partner=_text(right, "plain")) for left, right in sides]
    else:
        draft.kind, draft.answers = "short", [_answer(*each, style) for each in written]


def _split(inner: str) -> list[tuple[str, str]]:
    """Each answer's mark and text. Moodle would take the sign of `~x = 3` for the start of a right answer."""
    inner = inner.strip()
    if len(re.findall(r"(?m)^\s*[=~]", inner)) > 1:
        first, *rest = re.split(r"(?m)(?:^\s*|(?<=\s)(?=[=~][^\s=~]))([=~])", inner)
    else:
        first, *rest = re.split(r"([=~])", inner)
        # An «=» spaced unlike the other marks.
        is_tight = re.search(r"\S=", inner) and (rest[::2].count("=") > 1 or re.search(r"\s~", inner))
        is_loose = re.search(r"\s=\s", inner) and not re.match(r"[=~]\s", inner)
        if (is_tight or is_loose) and not all("->" in pair for pair in rest[1::2]):
            raise Unusable("No se sabe si un «=» es parte de un texto o marca una respuesta. En un texto va \\=.")
    return [*([("", first)] if first.strip() else []), *zip(rest[::2], rest[1::2], strict=True)]


def _answer(mark: str, written: str, style: str) -> DraftAnswer:
    percent, written = weighed(written, 0 if mark == "~" else 100)
    text, _, feedback = written.partition("#")
    return DraftAnswer(_text(text, style), percent, _text(feedback, style))


def _number(answer: DraftAnswer) -> DraftAnswer:
    """With no value, it is the feedback for any other."""
    value, _, tolerance = answer.text.partition(":")
    return answer._replace(text=value.strip() or "*", tolerance=tolerance.strip() or "0")


def _text(written: str, style: str) -> str:
    if not (text := written.strip()):
        return ""
    if marked := _STYLE.match(text):
        style, text = marked[1], text[marked.end() :]
    text = text.translate(_SHOW).strip()
    if style == "html":
        return from_html(text)
    return from_mixed(text) if style == "moodle" else text
