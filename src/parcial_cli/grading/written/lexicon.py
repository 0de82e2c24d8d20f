"""The glossary, compiled for look-up. A word's senses are the glossary entries that list it, or else its stem."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial

from rapidfuzz.distance import Prefix

from parcial_cli.exercise.rubric import Glossary
from parcial_cli.grading.written.grammar import ARTICLES, PREPOSITIONS, ROLES, Role
from parcial_cli.grading.written.words import forms_of, normalised, stem

Senses = frozenset[str]
Relation = Callable[[Senses], Senses]
NO_SENSES: Senses = frozenset()
_UNLISTED = "~"  # keeps a bare stem apart from an entry spelled the same
_ROLE_PHRASES = {tuple(entry.split(" ")): role for entry, role in ROLES.items() if " " in entry}
_ROLE_OPENERS = {forms[0] for forms in _ROLE_PHRASES}
_LONGEST_TERM = 7


class Lexicon:
    def __init__(self, glossary: Glossary) -> None:
        self._by_form: dict[str, set[str]] = defaultdict(set)  # the entries that list a word
        self._by_stem: dict[str, set[str]] = defaultdict(set)  # the listed words with a stem
        self._by_term_key: dict[tuple[str, ...], set[str]] = defaultdict(set)  # the entries that list several words
        self.senses = cache(self._senses)
        self.spellings = set(forms_of(" ".join(glossary.filler)))
        self._entries = {name: " ".join(forms_of(normalised(name))) for name in glossary.synonyms}
        for name, spellings in glossary.synonyms.items():
            for spelling in (name, *spellings):
                self._add(forms_of(normalised(spelling)), self._entries[name])
        self._openers = {stems[0] for stems in self._by_term_key}
        self._closers = {stems[-1] for stems in self._by_term_key}
        self._opens_term = cache(
            lambda form: form not in ARTICLES and (form if form in PREPOSITIONS else _key(form)) in self._openers
        )
        general = self._links((case, term) for term, cases in glossary.kinds.items() for case in cases)
        self.implied: Relation = cache(lambda senses: senses | _follow(general, senses))
        self.opposite = self._relation(glossary.opposites)
        self.other_end = self._relation(glossary.scales)
        self.rivals = self._relation(glossary.contrasts + glossary.opposites + glossary.scales)
        self.filler = NO_SENSES.union(*map(self._named, glossary.filler))
        self.up, self.down = self._named("sube"), self._named("baja")
        self.directions = self.up | self.down

    def _add(self, forms: list[str], entry: str) -> None:
        self.spellings.update(forms)
        if len(forms) > 1:
            self._by_term_key[_term_key(forms)].add(entry)
        elif forms:
            self._by_form[forms[0]].add(entry)
            self._by_stem[stem(forms[0])].add(forms[0])

    def _named(self, term: str) -> Senses:
        """The senses meant by a term in one of the glossary's relations."""
        if term in self._entries:
            return frozenset({self._entries[term]})
        forms = forms_of(normalised(term))
        return self.senses(forms[0]) if len(forms) == 1 else frozenset(self._by_term_key.get(_term_key(forms), ()))

    def _links(self, pairs: Iterable[tuple[str, str]]) -> dict[str, Senses]:
        links: dict[str, Senses] = {}
        for source, target in pairs:
            for sense in self._named(source):
                links[sense] = links.get(sense, NO_SENSES) | self._named(target)
        return links

    def _relation(self, families: Iterable[Sequence[str]]) -> Relation:
        return cache(partial(_follow, self._links(_pairs(families))))

    def _senses(self, form: str) -> Senses:
        # The exact form goes first: «media» and «medir» share a stem but not a meaning.
        listed = self._by_form.get(form) or (len(form) > 3 and self._inflected(form))
        return frozenset(listed or {_UNLISTED + stem(form)})

    def _inflected(self, form: str) -> set[str] | None:
        """The entries of the listed word that looks most like this one, among those with its stem."""
        if singular := self._by_form.get(form.removesuffix("s")):
            return singular
        if kin := self._by_stem.get(stem(form)):
            return self._by_form[min(kin, key=lambda word: (-Prefix.similarity(word, form), len(word), word))]
        return None

    def longest_at(self, forms: Sequence[str], start: int) -> tuple[int, Senses | Role]:
        """How many words the expression at `start` takes, and what it is."""
        first = forms[start]
        opens_term = self._opens_term(first)
        if opens_term or first in _ROLE_OPENERS:
            for size in range(min(_LONGEST_TERM, len(forms) - start), 1, -1):
                run = forms[start : start + size]
                if opens_term and self._closes_term(run[-1]) and (entries := self._by_term_key.get(_term_key(run))):
                    return size, frozenset(entries)
                if role := _ROLE_PHRASES.get(tuple(run)):
                    return size, role
        return 1, ROLES.get(first) or self.senses(first)

    def _closes_term(self, form: str) -> bool:
        return form not in ARTICLES and (form in self._closers or _key(form) in self._closers)

    def is_listed(self, senses: Senses) -> bool:
        return not any(sense.startswith(_UNLISTED) for sense in senses)

    def lists_stem_of(self, form: str) -> bool:
        return stem(form) in self._by_stem

    def is_filler(self, senses: Senses) -> bool:
        return not senses.isdisjoint(self.filler)

    def is_direction(self, senses: Senses) -> bool:
        """Whether it says that something goes up or down."""
        return not senses.isdisjoint(self.directions)

    def is_subject(self, senses: Senses) -> bool:
        """Whether it names one of several things that get swapped, rather than a degree."""
        return bool(self.rivals(senses)) and not self.other_end(senses) and not self.opposite(senses)


@lru_cache(maxsize=20_000)
def _key(form: str) -> str:
    if form == "al":
        return "a"
    return form if form in ROLES else stem(form)


def _term_key(forms: Sequence[str]) -> tuple[str, ...]:
    """The same for a term of several words however it is inflected."""
    if forms and forms[0] in PREPOSITIONS:  # an idiom is fixed: «en conjunto» is not «en el conjunto»
        return tuple(forms)
    return tuple(_key(form) for form in forms if form not in ARTICLES) or ("",)


def _pairs(families: Iterable[Sequence[str]]) -> Iterable[tuple[str, str]]:
    return ((one, other) for family in families for one in family for other in family if one != other)


def _follow(links: dict[str, Senses], senses: Senses) -> Senses:
    return NO_SENSES.union(*(links[sense] for sense in senses if sense in links)) - senses


_compiled: list[tuple[Glossary, Lexicon]] = []


def lexicon_for(glossary: Glossary) -> Lexicon:
    """A glossary holds dicts and cannot be hashed, so the last one compiled is kept."""
    if not _compiled or (_compiled[0][0] is not glossary and _compiled[0][0] != glossary):
        _compiled[:] = [(glossary, Lexicon(glossary))]
    return _compiled[0][1]
