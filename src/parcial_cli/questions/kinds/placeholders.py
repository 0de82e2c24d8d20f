"""Puts drawn numbers into a bank's text, so that it still says what the answer computes."""

import re
from collections.abc import Iterator, Mapping

from parcial_cli.notation.writing import MINUS

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
# Each is matched against the end of what comes before a brace.
_COMMAND = rf"\\(?:(?:[dt]?frac|binom) ?(?:{_GROUP} ?)?|sqrt ?(?:\[[^\]]*\])?|[a-zA-Z]+)$"
_LETTERING = r"\\(?:text\w*|math\w+|operatorname|hat|bar|vec|tilde|begin|end)$"
_OPERATOR = r"(?:\S ?[-−]|[+*·×/÷^]|\\cdot|\\times|\\div) ?$|[\w)]$"
_POWER = r" ?(?:\^|\*\*)|[⁰¹²³⁴-⁹ⁿ⁻!]| al (?:cuadrado|cubo)| elevado"
_REACH = 200  # characters looked at before a placeholder


def names_in(text: str) -> Iterator[tuple[str, bool]]:
    """Each placeholder's name, and whether its braces may just be LaTeX's."""
    return ((found[1], _is_argument(found)) for found in _PLACEHOLDER.finditer(text) if not _is_literal(found))


def filled(text: str, values: Mapping[str, str]) -> str:
    def shown(found: re.Match[str]) -> str:
        if found[1] not in values or _is_literal(found):
            return found[0]
        value, before = values[found[1]], _before(found)
        if _is_argument(found):
            return f"{{{value}}}"
        is_negative = value.startswith(MINUS)
        is_base = is_negative and re.match(_POWER, text[found.end() :])
        is_operand = is_negative and re.search(_OPERATOR, before)
        touches_a_number = re.search(r"[0-9]$", before) or (
            (previous := re.search(r"\{(\w+)\}$", before)) and previous[1] in values
        )
        return f"({value})" if is_base or is_operand or touches_a_number else value

    return _PLACEHOLDER.sub(shown, text)


def _before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - _REACH) : found.start()]


def _takes_argument(before: str, text: str) -> bool:
    is_latex = re.search(r"\\[a-zA-Z(\[]|\$.+\$", text)
    return bool(re.search(_COMMAND, before) or (is_latex and before.endswith(("^", "_"))))


def _is_argument(found: re.Match[str]) -> bool:
    return _takes_argument(_before(found), found.string)


def _is_literal(found: re.Match[str]) -> bool:
    """`{{n}}` outside LaTeX, and the letter of `\\hat{y}`."""
    before = _before(found)
    if before.endswith("{") and found.string.startswith("}", found.end()):
        return not (before[:-1].endswith(("^", "_")) or _takes_argument(before[:-1], found.string))
    return bool(re.search(_LETTERING, before))
