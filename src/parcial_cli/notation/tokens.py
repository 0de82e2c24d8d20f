"""Cuts an expression into numbers, declared symbols, known functions and signs. Nothing else gets through."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.numerals import MANTISSA, read_numeral
from parcial_cli.notation.text import clean
from parcial_cli.text import quoted

Symbols = Iterable[str | Sequence[str]]  # each one a name, or its spellings with the main one first


class Token(NamedTuple):
    kind: Literal["number", "symbol", "constant", "function", "sign", "end"]
    text: str
    value: Fraction = Fraction(0)
    spaced: bool = False  # a space comes before it


_FUNCTIONS = {
    "sqrt": "sqrt raiz raíz √",
    "exp": "exp",
    "ln": "ln log",
    "log2": "log2 log_2 log_{2}",
    "log10": "log10 log_10 log_{10}",
    "tanh": "tanh",
    "abs": "abs",
    "floor": "floor piso",
    "ceil": "ceil techo",
    "max": "max máx",
    "min": "min mín",
    "frac": "frac dfrac tfrac",
}
_BUILT_IN = {name: Token("function", main) for main, names in _FUNCTIONS.items() for name in names.split()} | {
    "e": Token("constant", "e"),
    "pi": Token("constant", "pi"),
    "π": Token("constant", "pi"),
    "x": Token("sign", "*"),
}
_GREEK = {
    "α": "alfa alpha",
    "β": "beta",
    "γ": "gamma gama",
    "δ": "delta",
    "ε": "epsilon épsilon eps",
    "η": "eta",
    "λ": "lambda",
    "μ": "mu",
    "ρ": "rho ro",
    "σ": "sigma",
}
# In `max(0,1-y*f)` the only comma has to separate.
_ONLY_COMMA = r"(?i)(m[aáií][xn] ?[(\[{]-?[0-9]+),(?=[^;,]*$)"
_SIGNS = "+-*/^%;,|()[]{}⌊⌋⌈⌉"


def tokenize(text: str, symbols: Symbols, count: bool) -> list[Token]:
    """The tokens of a cleaned text, closed by an `end`."""
    text = re.sub(_ONLY_COMMA, r"\1;", text)
    declared = [[symbol] if isinstance(symbol, str) else list(symbol) for symbol in symbols]
    names = _vocabulary(declared)
    lengths = sorted({len(name) for name in names}, reverse=True)
    numeral = re.compile(f"({MANTISSA})(?:[eE]([+-]?[0-9]+))?")
    tokens: list[Token] = []
    position = 0
    while position < len(text):
        spaced = text[position] == " "
        position += spaced
        found: Sequence[Token]
        # In `max(a,5)` the comma separates: it opens a number only where one can start.
        separates = text[position] in ".," and bool(tokens) and (tokens[-1].kind == "symbol" or tokens[-1].text == ")")
        if not separates and (match := numeral.match(text, position)):
            found, end = [Token("number", match[0], read_numeral(match[1], match[2], count=count).value)], match.end()
        elif name := _name_at(text, position, names, lengths):
            found, end = name
        elif text[position] in _SIGNS:
            found, end = [Token("sign", text[position])], position + 1
        else:
            raise _unknown(text, position, [spellings[0] for spellings in declared])
        tokens += [found[0]._replace(spaced=spaced), *found[1:]]
        position = end
    return [*tokens, Token("end", "")]


def _vocabulary(declared: Sequence[Sequence[str]]) -> dict[str, Token]:
    """Every spelling's token. Declared symbols shadow `e` and `x`; case matters only where it tells two apart."""
    written = {clean(name): spellings[0] for spellings in declared for name in spellings}
    derived = {variant: main for name, main in written.items() for variant in _variants(name)}
    exact = derived | written
    lowered: dict[str, set[str]] = {}
    for name, main in exact.items():
        lowered.setdefault(name.lower(), set()).add(main)
    caseless = {name: min(mains) for name, mains in lowered.items() if len(mains) == 1}
    return _BUILT_IN | {name: Token("symbol", main) for name, main in (caseless | exact).items() if name}


def _variants(name: str) -> Iterator[str]:
    """`λ_1` is also `λ1`, `lambda1`, `lambda_1` and `\\lambda_{1}`."""
    indexed = re.fullmatch(r"([^\W\d_]+)(?:_|(?=\d))(\w+)", name)
    stem, index = indexed.groups() if indexed else (name, "")
    for spelling in (stem, *_GREEK.get(stem, "").split()):
        yield spelling + index
        if index:
            yield from (f"{spelling}_{index}", f"{spelling}_{{{index}}}")


def _name_at(text: str, start: int, names: dict[str, Token], lengths: list[int]) -> tuple[list[Token], int] | None:
    """The longest known name, so that `2pq` is a product and `exp` is not."""
    for length in lengths:
        name, end = text[start : start + length], start + length
        token = names.get(name) or names.get(name.lower())
        if token is None or end > len(text):
            continue
        digits = re.match("[0-9]+(?:[.,][0-9]+)?", text[end : end + 4])
        glued = digits[0] if digits else ""  # a number right after the name
        if token.kind == "symbol" and glued == "2" and name[-1].isalpha() and f"{name}1" not in names:
            return [token, Token("sign", "^"), Token("number", "2", Fraction(2))], end + 1  # sigma2
        if not glued or token.kind == "sign" or (token.kind == "function" and not name[-1].isdigit()):
            return [token], end
    return None


def _unknown(text: str, position: int, allowed: Sequence[str]) -> Unreadable:
    if text[position] == ":":
        return Unreadable("No entiendo «:». Para dividir usá «/».")
    word = next((m[0] for m in re.finditer(r"[^\W\d]\w*", text) if m.start() <= position < m.end()), text[position])
    if allowed:
        return Unreadable(f"No conozco {quoted(word)}. Los símbolos que podés usar son: {', '.join(allowed)}.")
    return Unreadable(f"No entiendo {quoted(word)}. Escribí un número o una cuenta, como 0,25 o 1/4.")
