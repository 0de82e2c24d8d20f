"""Finds the verdict in a true/false answer."""

import re
import unicodedata

_TRUE = r"[vb]er?d[ader]{2,5}o|verdadera|verdad|ciert[oa]|correct[oa]|true|v"
_FALSE = r"fals[oa]|falz[oa]|flaso|faslo|false|incorrect[oa]|mentira|f"
# "F1", "f(x)", "F-score" and "falsos positivos" are not verdicts.
_WORD = (
    rf"(?P<denied>no\s+es\s+)?(?:(?P<true>{_TRUE})|{_FALSE})"
    r"(?![\w'’]|\(\w\)|-1\b|[- ](?:score|beta)\b|\s+(?:positiv|negativ))"
)
_LEAD_IN = (
    r"(?:(?:la|el|mi|esto|eso|esta|esa|afirmaci[oó]n|enunciado|frase|respuesta|rta|veredicto|yo|creo|dir[ií]a|para"
    r"|m[ií]|me|parece|que|q|es|ser[ií]a|claramente|totalmente|obviamente|re|(?:nop?e?|s[ií]p?|nah?)(?=\s*[,.])|s[ií](?=\s+es\b))\b\W*){0,8}?"
)
_CONCLUSION = (
    r"(?:[,.;:(\n→⇒>=—-]|\b(?:por\s+(?:eso|lo\s+tanto|ende)|as[ií]\s+(?:que|q)|asique|entonces|o\s?sea|luego|ergo)\b)"
)
_OPENING = re.compile(rf"\W*{_LEAD_IN}{_WORD}", re.IGNORECASE)
# The end of «cos(u, v)» is no verdict.
_CLOSING = re.compile(rf"(?!,\s*[vf]\)){_CONCLUSION}\s*{_LEAD_IN}{_WORD}\W*$", re.IGNORECASE)
_BARE_CLOSING = re.compile(r"\s(?:es\s+)?(?P<denied>no\s+es\s+)?(?:(?P<true>verdader[oa])|fals[oa])\W*$", re.IGNORECASE)
_YES_OR_NO = re.compile(r"\W*(?:(?P<yes>s[ií])|no)(?=\s*(?:[,.;:!]|$|porque\b|[xp]q\b))", re.IGNORECASE)
_SECOND_VERDICT = re.compile(rf"\s*(?:[/,]|\b[oyu]\b)?\s*{_WORD}(?=\s*(?:[^\w\s]|$|porque\b|[xp]q\b))", re.IGNORECASE)
_THAT = re.compile(r"\s+(?:que|q)\b", re.IGNORECASE)
_BECAUSE = re.compile(r"^[\s,.;:!)\]*—–-]*(?:(?:porque|por\s+que|[xp]q|ya\s+que|pues)\b[\s,:]*)?", re.IGNORECASE)


def read_verdict(typed: str) -> tuple[bool | None, str]:
    """The verdict, or None if there is none or there are two, and the justification that remains."""
    text = "".join(c for c in unicodedata.normalize("NFKC", typed) if unicodedata.category(c) != "Cf").strip()
    opening = _OPENING.match(text)
    if opening and not _THAT.match(text, opening.end()):
        verdict, rest = _value(opening), text[opening.end() :]
        if again := _SECOND_VERDICT.match(rest) or _CLOSING.search(rest):
            if _value(again) != verdict:
                return None, text
            rest = rest[: again.start()] + rest[again.end() :]
        return verdict, _BECAUSE.sub("", rest)
    if closing := _CLOSING.search(text) or _BARE_CLOSING.search(text):
        return _value(closing), text[: closing.start()].rstrip(" ,.;:-=")
    if opening:  # "no es cierto que…" is also the start of the justification
        return _value(opening), text
    if reply := _YES_OR_NO.match(text):
        return bool(reply["yes"]), _BECAUSE.sub("", text[reply.end() :])
    return None, text


def _value(found: re.Match[str]) -> bool:
    return bool(found["true"]) != bool(found["denied"])
