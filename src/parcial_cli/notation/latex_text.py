"""A formula in LaTeX as one line of Unicode, bracketed so that it still means the same."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from pylatexenc import latex2text, latexwalker, macrospec

_RAISED = dict(zip("0123456789+-−=()niTkxd⊤∘′*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱᵀᵏˣᵈᵀ°′*", strict=True))
_LOWERED = dict(zip("0123456789+-−=()aeijkmnptx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑᵢⱼₖₘₙₚₜₓ", strict=True))
_FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac")
_BINOMIALS = ("binom", "dbinom", "tbinom")
_WORDS = ("text", "textrm", "textbf", "textit", "texttt", "mbox")
_LETTERINGS = (*_WORDS, "mathrm", "mathbf", "mathit", "mathsf", "mathtt", "boldsymbol", "bm", "mathbin", "boxed")
_OPERATORS = re.compile(
    r"(?:arc)?(?:sin|sen|cos|tan|cot|sec|csc)h?|l[nog]g?|exp|lim|m(?:in|ax|od)|arg|det|dim|sup|inf|Pr"
)
_UNSEEN = re.compile(r"left|right|middle|[bB]igg?[lr]?|(?:display|text)style|(?:no)?limits|hline|!")
_SIGNS = {
    "\\": "; ",
    "|": "‖",
    "lVert": "‖",
    "rVert": "‖",
    "lvert": "|",
    "rvert": "|",
    "mid": "|",
    "bmod": " mod ",
    "ne": "≠",
    "neq": "≠",
    "le": "≤",
    "ge": "≥",
    "lt": "<",
    "gt": ">",
    "implies": "⇒",
    "iff": "⇔",
    "top": "⊤",
    "cdots": "…",
    "neg": "¬",
    "land": "∧",
    "lor": "∨",
    "odot": "⊙",
    "sum": "Σ",
    "prod": "Π",
}
_SPACED = frozenset("=≠≤≥<>≈→⇒⇔∈⊆∪∩×·∼∝∉")
_APART = _SPACED - set("×·") | set("+-−±,;")
# Marks that stay in the text until what surrounds them is known: the ends of a fraction, and a \left or \right.
_OPEN, _CLOSE, _SIZED = "\0", "\1", "\2"
_FRACTION = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_SIMPLE_OPERAND = re.compile(r"√?(?:\d+(?:[.,]\d+)?|[∂]?[^\W\d][\u0300-\u036f⁰-₟²³¹ᵀ-ᵪⱼ]*!?|∞|\([^()]*\))")


class _Atom(NamedTuple):
    """What a superscript or subscript takes as a whole."""

    text: str
    is_word: bool = False


class _Unknown(Exception):
    """Leaving a command out could change what the formula says."""


@cache
def _context() -> Any:
    context = latexwalker.get_default_latex_context_db()
    macros = [macrospec.MacroSpec(name, "{{") for name in (*_FRACTIONS, *_BINOMIALS)]
    macros += [macrospec.MacroSpec(name, "{") for name in _LETTERINGS]
    macros += [macrospec.MacroSpec("operatorname", "*{"), macrospec.MacroSpec("\\", "")]
    context.add_context_category("formulas", macros=macros, prepend=True)
    return context.filter_context(exclude_categories=["nonascii-specials"])


_converter = cache(latex2text.LatexNodes2Text)


def formula_text(latex: str) -> str | None:
    """None if it is not LaTeX that can be shown faithfully."""
    try:
        source = re.sub(r"(?<!\\)%", r"\\%", latex)
        walker = latexwalker.LatexWalker(source, latex_context=_context(), tolerant_parsing=False)
        text = _text(walker.get_latex_nodes()[0])
    except (latexwalker.LatexWalkerError, _Unknown, RecursionError, IndexError):  # the last, for a missing argument
        return None
    text = text.replace(f"{_SIZED}.", "").replace(_SIZED, "")  # \left. is no bracket at all
    while _OPEN in text:
        text = _FRACTION.sub(_bracketed, text)
    return re.sub(r"(?<=[(\[]) | (?=[)\],;])", "", " ".join(text.split())) or None


def _bracketed(fraction: re.Match[str]) -> str:
    """A fraction beside a factor: (1/2)x is not 1/2x."""
    before, after = fraction.string[: fraction.start()].rstrip()[-1:], fraction.string[fraction.end() :].lstrip()[:1]
    is_apart = (before in _APART or before in "([{") and (after in _APART or after in ")]}.")
    return fraction[1] if is_apart else f"({fraction[1]})"


def _text(nodes: Sequence[Any]) -> str:
    atoms = (atom for node in nodes if node is not None for atom in _atoms(node))
    written: list[str] = []
    after_word = False  # such as «log», which the next letter must not touch
    for atom, is_word in atoms:
        if atom in ("^", "_"):
            written.append(_script(atom, next((each for each, _ in atoms if each.strip()), "").strip()))
            after_word = after_word or written[-1].startswith(atom)
        elif atom:
            touches = (after_word and atom[0].isalnum()) or (is_word and written and written[-1][-1:].isalnum())
            written.append(f" {atom} " if atom in _SPACED else f" {atom}" if touches else atom)
            after_word = is_word
    return "".join(written)


def _script(sign: str, text: str) -> str:
    small, tight = _RAISED if sign == "^" else _LOWERED, text.replace(" ", "")
    if all(letter in small for letter in tight):
        return "".join(small[letter] for letter in tight)
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"


def _atoms(node: Any) -> Iterator[_Atom]:
    match node:
        case latexwalker.LatexCharsNode():
            yield from map(_Atom, node.chars)
        case latexwalker.LatexGroupNode():
            yield _Atom(_text(node.nodelist))
        case latexwalker.LatexMacroNode(macroname=name):
            is_word = bool(_OPERATORS.fullmatch(name)) or name in ("operatorname", "sum", "prod", "sqrt")
            yield _Atom(_macro(node), is_word)
        case latexwalker.LatexEnvironmentNode():
            yield _Atom(_environment(node.environmentname, _text(node.nodelist).strip(" ;")))
        case latexwalker.LatexSpecialsNode():
            yield _Atom("\t" if node.specials_chars == "&" else " ")
        case _:
            raise _Unknown


def _environment(name: str, rows: str) -> str:
    if name.endswith("matrix"):
        return (f"det[{rows}]" if name == "vmatrix" else f"[{rows}]").replace("\t", ", ")
    return f"{{ {rows} }}" if name == "cases" else rows


def _macro(node: Any) -> str:
    name, given = node.macroname, node.nodeargd.argnlist if node.nodeargd else []
    if name in _SIGNS:
        return _SIGNS[name]
    if _OPERATORS.fullmatch(name):
        return str(name)
    if _UNSEEN.fullmatch(name):
        return _SIZED if name in ("left", "right") else ""
    if name in _WORDS and given and "\\" not in (words := given[0].latex_verbatim()):
        return str(words.strip("{}"))
    arguments = [_text([argument]) for argument in given]
    if name in _FRACTIONS:
        return f"{_OPEN}{_operand(arguments[0])}/{_operand(arguments[1])}{_CLOSE}"
    if name in _BINOMIALS:
        return f"C({arguments[0]}, {arguments[1]})"
    if name == "sqrt":
        return f"{_script('^', arguments[0])}√{_operand(arguments[1])}"
    if name in (*_LETTERINGS, "operatorname"):
        return arguments[-1]
    if name == "overline" and arguments:
        return "".join(f"{letter}\u0305" for letter in arguments[0])
    text = _converter().node_to_text(node)
    # The library leaves out what it cannot draw, and takes \d or \b for accents of running text.
    if text in ("", *arguments) or re.search(r"[_^]|^\\[a-z]\b", node.latex_verbatim()) or "%s" in text:
        raise _Unknown
    return str(text)


def _operand(text: str) -> str:
    return text.strip() if _SIMPLE_OPERAND.fullmatch(text.strip()) else f"({text.strip()})"
