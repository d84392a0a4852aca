"""Put another language's words into those of the core's tables, a word or a phrase at a time.

A gloss is no translation, and is never shown. `docs/languages.md` describes the file.
"""

import re
from collections.abc import Container, Iterator, Mapping
from functools import cache, lru_cache
from itertools import groupby, takewhile
from operator import itemgetter
from typing import Any, NamedTuple

from unicode_rbnf import RbnfEngine

from ..locale import GRAMMAR, LOCALES, PATTERNS, QUANTITIES, spell
from ..spelling import keys, occurrences, stem
from ..text import accented, read_table, words, written_words
from .nouns import BY_KEYS, KNOWN, LISTS

TARGET, VALUE, TIME, ANSWER, ANYWHERE = "target", "value", "time", "answer", "words"
_NUMBERS = (*range(101), *range(200, 1000, 100), 1000)
_SCALES: dict[int, str] = {size: word for word, size in QUANTITIES["numbers"]["scales"].items()}
_SHORTEST_PART, _SHORTEST_HEAD, _LONGEST_COMPOUND = 3, 4, 40
_OF = frozenset(GRAMMAR["of"])
_JOINING = (GRAMMAR["and"], GRAMMAR["but"], GRAMMAR["except"], GRAMMAR["not"])
_BREAKS = LISTS["prepositions"].union(LISTS["beside"], LISTS["relative"], *_JOINING) - _OF
_SMALL = LISTS["ignored"].union(LISTS["every"], LISTS["optional"], LISTS["leading"]) - {
    *GRAMMAR["room"]
}
_ELIDED = re.compile(r"(?<=\w')(?!s\b)(?=\w)")

Key = tuple[str, ...]


class Unit(NamedTuple):
    """A word or phrase as it was said, and its gloss with what followed it."""

    gloss: str
    said: str
    is_known: bool


class Glossary:
    """The words of one language."""

    def __init__(self, language: str, table: Mapping[str, Any]) -> None:
        self.table = table
        numbers = {str(n): own for n, own in _spelled(language)}
        self._entries = {
            part: self._index(numbers, table[ANYWHERE], table[part])
            for part in (ANYWHERE, TARGET, VALUE, TIME, ANSWER)
        }
        self._alone = self._index(table["alone"])
        self._longest = max(len(key) for own in self._entries.values() for key in own)
        self._rewrites = {
            part: [(re.compile(old), new) for old, new in own]
            for part, own in table["rewrites"].items()
        }
        figures = {" ".join(k): own for k, own in self._entries[VALUE].items() if own.isdecimal()}
        figures |= {" ".join(key): own for key, own in self._index(numbers).items()}
        self._numbers = figures
        # Any number in words, the longest first.
        self.number = "|".join(own.replace(" ", "[ -]") for own in sorted(figures, key=len)[::-1])
        self._plain = frozenset(self._index({"": table["plain"]["allowed"]}, is_strict=True))
        self._favours = frozenset(self._index({"": table["plain"]["favours"]}, is_strict=True))
        self.gloss = lru_cache(10_000)(self._gloss)

    def units(self, text: str, part: str = ANYWHERE) -> list[Unit]:
        """Return the words of a text, with those of a phrase together."""
        written, entries = _pieces(text), self._entries[part]
        forms, found, at = tuple(map(accented, written)), [], 0
        for end in _ends(forms, entries, self._longest):
            said, gloss = "".join(written[at:end]), entries.get(forms[at:end])
            if gloss is None and part != VALUE:
                gloss = self._inflected(forms[at], part) or self._compound(forms[at], part)
            after = re.split(r"\w", said)[-1].strip(" '-")
            own = said.replace("' ", " ") if gloss is None else f"{gloss}{after} "
            found.append(Unit(own, said, gloss is not None))
            at = end
        return found

    def _gloss(self, text: str, part: str = ANYWHERE) -> str:
        """Return the gloss of a text that plays one part."""
        if part == TARGET and (pronoun := self._alone.get(_forms(text))):
            return pronoun
        units = [unit for unit in self.units(f"{text} ", part) if words(unit.gloss)]
        if part == TARGET and self.table["head_first"]:
            units = [own for _, run in groupby(units, _is_break) for own in _head_last(list(run))]
        gloss = "".join(unit.gloss for unit in units).strip()
        for old, new in self._rewrites.get(part, ()):
            gloss = old.sub(new, gloss.lower())
        return " ".join(gloss.split())

    def is_plain(self, said: str) -> bool:
        """Return whether the phrases of plain commands make up all of some words."""
        forms, reached = _forms(said), {0}
        for start in range(len(forms)):
            ends = range(start + 1, len(forms) + 1) if start in reached else ()
            reached.update(end for end in ends if forms[start:end] in self._plain)
        return len(forms) in reached

    def asks_a_favour(self, said: str) -> bool:
        """Return whether a sentence has a phrase that makes its question mark a request."""
        return bool(occurrences(self._favours, _forms(said)))

    def respelled(self, text: str) -> str:
        """Return some numbers in the core's words for them, though one may be an article too."""

        def in_words(found: re.Match[str]) -> str:
            number = int(self._numbers[found[0].replace("-", " ")])
            return _SCALES.get(number) or spell(number).text

        return re.sub(rf"\b(?:{self.number})\b", in_words, text.lower())

    def attached(self, said: str) -> str | None:
        """Return the pronoun that is written onto a verb, as "apágalo" has "it"."""
        word = "".join(words(said)[:1])
        return next(
            (p for p, own in self.table["attached"].items() if re.fullmatch(own, word)), None
        )

    def _index(self, *tables: Mapping[str, str], is_strict: bool = False) -> dict[Key, str]:
        """Return each gloss by its words, also as they are typed with no accents. Later ones win.

        A word that needs no accent keeps its own sense: "schon" is not "schön". With `is_strict`,
        a letter that has another spelling must have it, since "konntest du" is no "könntest du".
        """
        exact = {key: gloss for table in tables for gloss in table for key in _keys(table[gloss])}
        typed = str.maketrans(self.table["typed_as"])
        bare = {
            tuple(words(spelling)): gloss
            for key, gloss in exact.items()
            if not (said := " ".join(key)).isascii()
            for spelling in (said.translate(typed), *[said] * (not is_strict))
        }
        return {key: gloss for key, gloss in (bare | exact).items() if key}

    def _inflected(self, word: str, part: str) -> str | None:
        """Return the gloss of a known word with an ending, which may make it a plural."""
        if stem(word) in KNOWN:  # a device may well be named in English
            return None
        for ending, is_plural in self.table["endings"].items():
            root = word.removesuffix(ending)
            if len(root) >= _SHORTEST_HEAD and (gloss := self._entries[part].get((root,))):
                plural = is_plural and not gloss.endswith(PATTERNS["plural"])
                return gloss + PATTERNS["plural"] * plural
        return None

    def _compound(self, word: str, part: str) -> str | None:
        """Return "living room lamp" for "Wohnzimmerlampe". Only its last part must be known."""
        links, entries = self.table["links"], self._entries[TARGET]
        if not links or len(word) > _LONGEST_COMPOUND or stem(word) in KNOWN:
            return None
        halves = (
            (word[:at], head)
            for at in range(_SHORTEST_PART - 1, len(word) - _SHORTEST_PART + 1)
            if (head := entries.get((word[at:],)) or self._inflected(word[at:], TARGET))
            and not LISTS["ignored"].issuperset(words(head))
        )
        guess = None
        for first, head in halves:
            roots = [first.removesuffix(link) for link in links if first.endswith(link)]
            known = (entries.get((root,)) for root in roots if len(root) >= _SHORTEST_PART - 1)
            if gloss := next(filter(None, known), None) or self._compound(first, ANYWHERE):
                return f"{gloss} {head}"
            if part == TARGET and min(len(first), len(word) - len(first)) >= _SHORTEST_HEAD:
                guess = guess or f"{first} {head}"
        return guess


@cache
def glossary_of(language: str) -> Glossary:
    """Return a language's glossary, which is read when it is first needed."""
    glossary = Glossary(language, read_table(LOCALES / language / "glossary.toml"))
    _keys.cache_clear()
    return glossary


@lru_cache(3_000)  # each part of a glossary has its common entries
def _keys(listed: str) -> list[Key]:
    return list(map(_forms, listed.split(",")))


def _forms(text: str) -> Key:
    return tuple(map(accented, _pieces(text)))


def _pieces(text: str) -> list[str]:
    """Return each word as it is written, with "l'entrée" as two."""
    written = (own for _, own in written_words(text))
    return [part for own in written for part in _ELIDED.split(own)]


def _ends(forms: Key, entries: Container[Key], longest: int) -> list[int]:
    """Return where each phrase ends, so that the fewest words are unknown. Long ones come first."""
    best: dict[int, tuple[int, list[int]]] = {len(forms): (0, [])}
    for at in reversed(range(len(forms))):
        ends = range(min(at + longest, len(forms)), at, -1)
        known = [(best[end][0], end) for end in ends if forms[at:end] in entries]
        unknown, end = min([*known, (best[at + 1][0] + 1, at + 1)], key=itemgetter(0))
        best[at] = unknown, [end, *best[end][1]]
    return best[0][1]


def _spelled(language: str) -> Iterator[tuple[int, str]]:
    """Yield each number with its words in every gender, which the Unicode CLDR gives."""
    engine = RbnfEngine.for_language(language)
    for number in _NUMBERS:
        forms = set(engine.format_number(number).text_by_ruleset.values())
        yield number, ", ".join(sorted(forms)).replace("\N{SOFT HYPHEN}", "")


def _is_break(unit: Unit) -> bool:
    return words(unit.gloss)[0] in _BREAKS


def _head_last(units: list[Unit]) -> list[Unit]:
    """Return "the lamp red of the hall" as "the hall red lamp". An English name keeps its order."""
    lead = list(takewhile(lambda unit: _SMALL.issuperset(words(unit.gloss)), units))
    rest = units[len(lead) :]
    if not (rest and rest[0].is_known) or _is_break(units[0]):
        return units
    ends_in_english = not rest[-1].is_known and keys(rest[-1].gloss) in BY_KEYS
    if ends_in_english or any("," in unit.gloss for unit in rest):
        return units
    kept = [u for u in rest if not _OF.union(GRAMMAR["definite"]).issuperset(words(u.gloss))]
    small = [unit for unit in kept if _SMALL.issuperset(words(unit.gloss))]
    groups: list[list[Unit]] = []
    for unit in (unit for unit in kept if unit not in small):
        if groups and unit.gloss[0].isdigit():  # a number stays behind what it numbers
            groups[-1].append(unit)
        else:
            groups.append([unit])
    return [*lead, *small, *(unit for group in reversed(groups) for unit in group)]
