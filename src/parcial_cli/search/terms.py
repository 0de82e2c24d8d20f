"""Text as search terms: each word's stem, and the glossary's sense of the phrase that it is part of."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from parcial_cli.exercise.rubric import Glossary
from parcial_cli.grading.written.words import forms_of, normalised, stem

_LONGEST_PHRASE = 4
# Grammar, and the words in which a doubt comes wrapped.
_STOP_WORDS = """
a al algo algun alguna alguno algunos ante aca ahi alla aquel asi aun aunque cada como con cual cuales cualquier cuando
de desde donde e el ella ellas ellos en entonces entre era eran eres es esa esas ese eso esos esta estaba estan estar
estas este esto estos estoy fue ha haber habia hace hacen hacer haces hacia hago han hasta hay he la las le les lo los
me mi mis muy nada ni no nos o os otra otro para pero por porque pues que quien se sea sean segun ser seria si sido
sobre son soy su sus tal tambien tampoco tan tanto te tendria tenes tener tengo tiene tienen tu tus u un una unas uno
unos va vamos van vos voy y ya yo puede pueden puedo podes podria podrias debe deberia debo quiero quisiera necesito
entiendo entendi entender entiende comprendo explica explicar explicame explicas explicacion significa significado
quiere decir dice sirve sirven funciona funcionan pasa ocurre sucede duda dudas pregunta ayuda ayudame hola che profe
favor gracias porfa onda cosa tema cierra claro queda exactamente realmente bien definicion concepto idea saber nose
acuerdo recuerdo vs versus etc tipo sentido
about an and are be between can do does explain for how i in is it mean means my of on or should the this to we what
when which why with work works you
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())


class StemmedWord(NamedTuple):
    form: str
    stem: str
    sense: str  # its stem, where the glossary has nothing to say

    @property
    def terms(self) -> set[str]:
        return {self.stem, self.sense}


def forms_in(text: str) -> list[str]:
    return [form for form in forms_of(normalised(text).replace("|", " ")) if form[0].isalnum()]


def senses_of(glossary: Glossary) -> dict[str, str]:
    """From a phrase's stems to its sense. A phrase listed under two takes the first, or its own entry."""
    senses: dict[str, str] = {}
    own_entries = [(head, head) for head in glossary.synonyms]
    synonyms = [(head, phrase) for head, phrases in glossary.synonyms.items() for phrase in phrases]
    for head, phrase in own_entries + synonyms:
        if not STOP_WORDS.issuperset(forms := forms_in(phrase)):
            senses.setdefault(" ".join(map(stem, forms)), f"={head}")
    return senses


def words_of(forms: Sequence[str], senses: Mapping[str, str]) -> list[StemmedWord]:
    stems = list(map(stem, forms))
    words: list[StemmedWord] = []
    while (start := len(words)) < len(forms):
        end, sense = _longest_phrase(stems, start, senses)
        words += [StemmedWord(forms[at], stems[at], sense or stems[at]) for at in range(start, end)]
    return [word for word in words if word.form not in STOP_WORDS]


def _longest_phrase(stems: Sequence[str], start: int, senses: Mapping[str, str]) -> tuple[int, str | None]:
    """Where the glossary's phrase that begins at `start` ends, and its sense; or else the word alone."""
    for end in range(min(start + _LONGEST_PHRASE, len(stems)), start, -1):
        if sense := senses.get(" ".join(stems[start:end])):
            return end, sense
    return start + 1, None


def pairs_of(words: Sequence[StemmedWord]) -> Iterator[tuple[str, str]]:
    """Senses that stand side by side, in either order."""
    return ((min(a.sense, b.sense), max(a.sense, b.sense)) for a, b in pairwise(words) if a.sense != b.sense)
