"""Grades the evidence of a code critique: the line at fault and the telling figure of the output, half each."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from typing import NamedTuple

from parcial_cli.exercise.grade import PartGrade, mark_for
from parcial_cli.exercise.parts import EvidencePart
from parcial_cli.grading.outcomes import unreadable

_LONGEST = 600
HOW_TO_TYPE = "«línea 7; 0,375» o, si no hay error, «ninguna; 0,375»"

# Digits inside a name (R2, F1, x_3) are not figures.
_PRINTED = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?")
_TYPED = re.compile(r"(?<![\w.,])(-?(?:\d+(?:[.,]\d+)*|[.,]\d+))( ?%| por ciento)?")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_LINE = r"\d{1,3}(?![.,]?\d| ?%)"
_LINE_WORD = r"\b(?:l|ln|lin|lineas?|lines?|renglon(?:es)?)\.? ?(?:(?:nro|numero|no|n°|es la|es)\.? ?)?[:#=]? ?"
_NAMED_LINES = re.compile(rf"({_LINE_WORD})({_LINE}(?: ?(?:[-,/]|\by|\be|\bo|\bal?) ?(?:la )?{_LINE})*)")
_LINE_ITEM = re.compile(r"(?:(-|\bal?) ?(?:la )?)?(\d+)")
_NO_LINE = re.compile(
    r"\bningun|\b(?:no (?:hay|tiene|veo)|sin) (?:error|falla|linea|problema)|(?<!no )\besta (?:todo )?bien"
)
# Beside a cited line, «ninguna fila de test» or «lo demás está bien» is no verdict: only a bare «ninguna» is.
_BARE_NO_LINE = re.compile(r"\bningun[ao](?: linea)?\b(?! (?!o |y )[a-z])")
# A verdict that opens the answer holds whatever line is cited after it: «está bien: la línea 11 parte por persona».
_OPENING_VERDICT = re.compile(
    r"(?:nada|no hay(?: errore?s?)?|sin errore?s?|(?:esta )?(?:todo )?(?:bien|ok)|(?:es )?correct[oa])"
    r"(?: ?[,;:.(]| -?\d|$)(?!.*\b(?:pero|salvo|excepto|menos)\b)"
)
_ARGUMENT = re.compile(r"\b\w+=\d+(?:\.\d+)?")
_SHORTEST_QUOTE = 8


class _Cited(NamedTuple):
    lines: frozenset[int]
    no_line: bool
    figures: tuple[str, ...]


class _Problem(NamedTuple):
    mistake: str | None
    message: str


def printed_figures(text: str) -> list[str]:
    """The numbers in a script or its output, in order and as written."""
    return _PRINTED.findall(text)


def grade_evidence(part: EvidencePart, typed: str) -> PartGrade:
    if len(typed) > _LONGEST:
        return _unreadable(part, f"Es muy largo (más de {_LONGEST} caracteres).")
    cited = _read(part, typed)
    if not (cited.lines or cited.no_line or cited.figures):
        return _unreadable(part, "No encontré ni una línea ni una cifra.")
    if not all(_is_line(part, line) for line in cited.lines):
        return _unreadable(part, f"El código tiene {len(part.source.splitlines())} líneas.")
    problems = [problem for problem in (_line_problem(part, cited), _figure_problem(part, cited)) if problem]
    score = 1 - len(problems) / 2
    return PartGrade(
        name=part.name,
        state=mark_for(score),
        score=score,
        read=_as_read(cited),
        mistake=problems[0].mistake if problems else None,
        message=" ".join(problem.message for problem in problems),
    )


def _unreadable(part: EvidencePart, reason: str) -> PartGrade:
    return unreadable(part, f"{reason} Escribí, por ejemplo, {HOW_TO_TYPE}.")


def _plain(text: str) -> str:
    """Lower case without accents or invisible characters, and with commas that separate set apart."""
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if unicodedata.category(c) not in ("Mn", "Cf"))
    text = " ".join(re.sub("[−–—]", "-", "".join(letters)).split())
    text = re.sub(r"(?<![\d.,])([1-9]\d?),(?=\d+[.,]\d)", r"\1, ", text)  # "12,0.99" is a line and a figure
    text = re.sub(r"(?<=\d)-(?=\d+[.,]\d)", ", ", text)  # and so is "12-0,99"
    text = re.sub(rf"({_LINE_WORD}\d+),(?=\d)", r"\1, ", text)
    return re.sub(r"(?<=[^\W\d])([.,])(?=\d)", r"\1 ", text)


def _read(part: EvidencePart, typed: str) -> _Cited:
    text, code = _plain(typed), part.source.splitlines()
    lines, figures = _named_lines(part, text)
    arguments = set(_ARGUMENT.findall(_plain(part.source)))
    rest = _ARGUMENT.sub(lambda found: ";" if found[0] in arguments else found[0], _NAMED_LINES.sub(";", text))
    figures += [f"{number}%" if percent else number for number, percent in _TYPED.findall(rest)]
    lines = lines or _copied_lines(code, text)
    no_line = bool(_OPENING_VERDICT.match(text) or (_BARE_NO_LINE if lines else _NO_LINE).search(text))
    if not lines and not no_line:
        lines, figures = _bare_lines(part, figures)
    # Quoting the script (C=1, «un gamma de 100») is not citing the output.
    printed = printed_figures(part.output)
    quoted = printed_figures("\n".join(line for number, line in enumerate(code, 1) if number in lines))
    kept = (figure for figure in figures if _figures_meant(figure, printed) or not _figures_meant(figure, quoted))
    return _Cited(frozenset(lines), no_line, tuple(dict.fromkeys(kept)))


def _named_lines(part: EvidencePart, text: str) -> tuple[set[int], list[str]]:
    """The numbers after «línea», and those among them that are figures after all: «línea 9, 1 miembro»."""
    lines: set[int] = set()
    figures: list[str] = []
    printed = printed_figures(part.output)
    for _, listed in _NAMED_LINES.findall(text):
        previous = None
        for joint, digits in _LINE_ITEM.findall(listed):
            number = int(digits)
            is_figure = digits in printed or not _is_line(part, number)
            if previous is not None and is_figure and (number not in part.lines or number in lines):
                figures.append(digits)
            else:
                lines.add(number)
                if joint and previous:  # «líneas 10-12»
                    lines.update(range(previous, number))
            previous = number
    return lines, figures


def _copied_lines(code: list[str], text: str) -> set[int]:
    """The lines cited by copying them, with or without the name they assign to."""
    squeezed = text.replace(" ", "")
    quotes = (_plain(line.partition(" = ")[2] or line).replace(" ", "") for line in code)
    return {number for number, quote in enumerate(quotes, 1) if len(quote) >= _SHORTEST_QUOTE and quote in squeezed}


def _bare_lines(part: EvidencePart, numbers: list[str]) -> tuple[set[int], list[str]]:
    """With no word to tell them apart, the first small whole number is the line, and so is any not printed."""
    lines: set[int] = set()
    figures: list[str] = []
    printed = printed_figures(part.output)
    for position, number in enumerate(numbers):
        small = number.isdecimal() and _is_line(part, int(number))
        leads = small and not lines and (int(number) in part.lines or (position == 0 and len(numbers) > 1))
        if leads or (small and number not in printed):
            lines.add(int(number))
        else:
            figures.append(number)
    return lines, figures


def _is_line(part: EvidencePart, number: int) -> bool:
    return 1 <= number <= len(part.source.splitlines())


def _figures_meant(typed: str, printed: Sequence[str]) -> set[str]:
    """The printed figures that a typed one stands for: itself, or else those it rounds or cuts short."""
    digits = typed.removesuffix("%")
    readings = []
    if grouped := _GROUPED.fullmatch(digits):
        readings.append(Decimal(digits.replace(grouped[1], "").replace(",", ".")))
    if len(re.findall("[.,]", digits)) <= 1:
        readings.append(Decimal(digits.replace(",", ".")))
    if typed.endswith("%"):
        readings += [reading.scaleb(-2) for reading in readings]
    exact = {figure for figure in printed if Decimal(figure) in readings}
    return exact or {figure for figure in printed for reading in readings if _abridges(reading, Decimal(figure))}


def _abridges(typed: Decimal, printed: Decimal) -> bool:
    """Rounded or cut short. One digit, as in 0,9 or 3, says too little."""
    _, digits, exponent = typed.as_tuple()
    if len(digits) < 2 and exponent in (0, -1):
        return False
    steps = printed.scaleb(-int(exponent))
    return any(steps.to_integral_value(way).scaleb(int(exponent)) == typed for way in (ROUND_HALF_UP, ROUND_DOWN))


def _line_problem(part: EvidencePart, cited: _Cited) -> _Problem | None:
    if cited.no_line:
        return _Problem("diste por bueno un código con un error", "Sí hay una línea mal.") if part.lines else None
    if not cited.lines:
        return _Problem(None, "Faltó decir qué línea está mal, o «ninguna».")
    if not part.lines:
        return _Problem("viste un error donde no lo había", "Este código no tiene ninguna línea mal.")
    code = part.source.splitlines()
    written = {line for line in cited.lines if code[line - 1].strip()}
    if written.isdisjoint(part.lines):
        return _Problem("señalaste otra línea", "El error no está en esa línea.")
    if not written.issubset(part.lines):
        return _Problem("citaste líneas de más", "Citaste también líneas que están bien: hay que señalar la del error.")
    return None


def _figure_problem(part: EvidencePart, cited: _Cited) -> _Problem | None:
    if not cited.figures:
        return _Problem("no citaste la cifra de la salida", "Faltó la cifra de la salida que lo muestra.")
    printed = printed_figures(part.output)
    meant = [_figures_meant(figure, printed) for figure in cited.figures]
    others = [figures for figures in meant if figures.isdisjoint(part.figures)]
    if len(others) == len(meant):
        reason = "no es la que lo muestra" if any(meant) else "no está en la salida"
        return _Problem("citaste otra cifra", f"Esa cifra {reason}.")
    if not cited.lines.isdisjoint(part.lines) and set().union(*meant).isdisjoint(_figures_for(part, cited.lines)):
        return _Problem("citaste la cifra de otro error", "Esa cifra muestra el otro error, no el de esa línea.")
    # One more figure may be there for comparison, or two after the telling one; the whole output is no choice at all.
    allowed = 1 if meant[0] in others else 2
    if len(others) > allowed or (others and set(printed) <= set().union(*meant)):
        return _Problem("citaste cifras de más", "Citaste demasiadas cifras: elegí la que lo muestra.")
    return None


def _figures_for(part: EvidencePart, lines: frozenset[int]) -> set[str]:
    # Counted, since two figures may be printed alike.
    return set(Counter(part.figures) - Counter(figure for figure, own in part.tied if lines.isdisjoint(own)))


def _as_read(cited: _Cited) -> str:
    where = ""
    if cited.no_line:
        where = "ninguna línea"
    elif cited.lines:
        where = f"{'líneas' if len(cited.lines) > 1 else 'línea'} {', '.join(map(str, sorted(cited.lines)))}"
    return "; ".join(filter(None, [where, *cited.figures]))
