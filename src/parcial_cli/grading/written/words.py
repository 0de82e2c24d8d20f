"""Splits text into words and reduces each to the forms under which it is looked up."""

import re
import unicodedata
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from snowballstemmer import stemmer

_TOKEN = re.compile(
    r"(?<=[^\W\d]{3}) [/|](?= [^\W\d]{3,} ?(?:[:→]|[-=]>))|"  # the bar in «a → x / b → y» parts two claims
    r"\d+(?:[.,]\d+)*(?![^\W_])|(?<![\w)])[-−]1\b|[^\W_]+|[-=]+>|<=|>=|!=|\.\.\.|(?<=\s)[-–](?=\s)|[^\w\s\"'`´«»“”‘’*–-]|\n"
)
_SHORTHAND = {
    "q": "que", "ke": "que", "qe": "que", "qeda": "queda", "qedan": "quedan", "sii": "si", "asta": "hasta",
    "xq": "porque", "pq": "porque", "porq": "porque", "xque": "porque", "xk": "porque",
    "tmb": "tambien", "tb": "tambien", "tmp": "tampoco", "pa": "para", "dsp": "despues", "desp": "despues",
    "sn": "sin", "ns": "nose", "cdo": "cuando", "del": "de", "−1": "-1", "->": "→", "-->": "→", "=>": "→", "⇒": "→",
    "==>": "→", "!=": "≠", "<=": "≤", ">=": "≥", "aver": "haber", " /": ",", " |": ",",
}  # fmt: skip
_SPELLINGS = (
    ("ll", "y"), ("rr", "r"), ("ce", "se"), ("ci", "si"), ("je", "ge"), ("ji", "gi"), ("np", "mp"), ("nb", "mb"),
    ("qu", "k"),
)  # fmt: skip
_SOUNDS = str.maketrans("vzcqy", "bskki", "h")
# Endings that the stemmer knows only with their accent, and diminutives.
_LOOSE_ENDING = re.compile(r"(?<=\w{3})(?:(?:ar|er|ir)?i(?:s|an)?|it)$")
_STEMMER = stemmer("spanish")
_STEMMING = Lock()  # the pure-Python stemmer keeps the word in itself, and background work stems too


class Word(NamedTuple):
    form: str  # no case, no accents
    start: int
    end: int


def normalised(text: str) -> str:
    """The text that word positions refer to."""
    return unicodedata.normalize("NFKC", text.replace("\u200b", "").replace("\xad", "").replace("\ufeff", ""))


def split_words(text: str) -> list[Word]:
    return [Word(_fold(found[0]), *found.span()) for found in _TOKEN.finditer(text)]


def forms_of(text: str) -> list[str]:
    return [_fold(token) for token in _TOKEN.findall(text)]


@lru_cache(maxsize=20_000)
def _fold(token: str) -> str:
    form = token.casefold()
    if not form.isascii() and form.isalnum():
        form = "".join(c for c in unicodedata.normalize("NFD", form) if not unicodedata.combining(c))
    if form[0].isdigit():
        return form.replace(".", ",")
    return _SHORTHAND.get(form, form)


@lru_cache(maxsize=20_000)
def stem(form: str) -> str:
    with _STEMMING:
        return _LOOSE_ENDING.sub("", _STEMMER.stemWord(form))


@lru_cache(maxsize=20_000)
def sound(form: str) -> str:
    """What stays the same across the usual misspellings: «sezgo», «balidasion»."""
    for spelling, heard in _SPELLINGS:
        form = form.replace(spelling, heard)
    return form.translate(_SOUNDS)
