"""Shuffles options only as far as each keeps its meaning."""

import re
from collections.abc import Sequence
from itertools import groupby
from random import Random

_OPTION = r"(?:opci[oó]n|respuesta|alternativa|inciso|[ií]tem|afirmaci[oó]n|letra|option|answer)(?:e?s)?"
_ORDINAL = r"(?:primer|segund|tercer|cuart|quint|[uú]ltim)[ao]s?"
_AND = r"(?:,| y| e| o| ni| como| and| or| ?[&+/])"
_VERDICT = r"(?:es|son) (?:las? )?(?:(?:in)?correct|verdader|fals|ciert|v[aá]lid)"
_LETTER = r"(?:la )?\(?[a-h]\)?"
_ENDS = rf"(?=[.,;:)]|$|{_AND} | es | son | no )"

# In any text of the question.
_NAMES_ONE = (
    rf"\b{_OPTION} (?:correctas? )?(?:(?:es|son) )?(?:{_LETTER}|[1-9]){_ENDS}",
    rf"\b{_OPTION} [b-df-h]\b|\b(?:la|el) (?:opci[oó]n|inciso) [ae]\b",  # «a» and «e» are also words
    rf"\b{_ORDINAL} {_OPTION}\b|\b{_OPTION} (?:{_ORDINAL}|anterior|siguiente)\b",
    r"(?:^|\s)\([a-h]\)",
    rf"\bla [a-h]{_ENDS}",
)
# In an option.
_NAMES_OTHERS = (
    rf"^(?:(?:s[oó]lo|solamente|[uú]nicamente|tanto|ni|amb[ao]s|both|only|las)[,:]? )?{_LETTER}(?:{_AND} ?{_LETTER})*"
    r"(?: (?:es|son|are|a la vez|juntas)\b.*)?\.?$",
    rf"\b[a-h1-9] {_VERDICT}|\b(?:salvo|excepto|menos|igual que|mismo que) {_LETTER}\.?$",
    rf"\b(?:las? (?:dos |tres )?{_ORDINAL}(?: dos| tres)?|la anterior|la siguiente){_ENDS}",
    r"\b(?:dos|tres) (?:\w+ )?anteriores\b|\blo anterior,? (?:m[aá]s|pero|y|con|sin)\b",
    rf"(?:^|\s){_LETTER}(?: y| e| o| ni| como| and| or) {_LETTER}(?:[.,;]|$)",
)
_SUMS_UP = (
    r"\b(?:anteriores|precedentes|siguientes|de arriba|(?:of the|the) above)\b|\b(?:todo|nada de) lo anterior"
    rf"|^(?:amb[ao]s|ningun[ao]|tod[ao]s)(?: (?:de )?(?:ellas|[eé]stas|las(?: \w+)?(?: {_OPTION})?))?"
    rf"(?: {_VERDICT}\w+)?\.?$"
)


def shuffled_order(options: Sequence[str], remarks: Sequence[str], rng: Random) -> list[int]:
    """Positions of `options`. `remarks` are the question's other texts, which may name an option too."""
    texts = [" ".join(option.lower().split()) for option in options]
    if any(map(_names_an_option, (*texts, *map(str.lower, remarks)))) or any(
        re.search(pattern, text) for pattern in _NAMES_OTHERS for text in texts
    ):
        return list(range(len(texts)))
    # Nothing crosses a «todas las anteriores».
    order: list[int] = []
    for is_fixed, run in groupby(range(len(texts)), lambda position: bool(re.search(_SUMS_UP, texts[position]))):
        positions = list(run)
        order += positions if is_fixed else rng.sample(positions, len(positions))
    return order


def _names_an_option(text: str) -> bool:
    if any(re.search(pattern, text) for pattern in _NAMES_ONE):
        return True
    # The bracket of «b)» closes nothing, unlike that of «(a + b)».
    labels = re.finditer(r"\b[a-z]\)", text)
    return any(text.count("(", 0, label.start()) <= text.count(")", 0, label.start()) for label in labels)
