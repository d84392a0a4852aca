"""Put another language's words into those of the core's tables, a word or a phrase at a time.

A gloss is no translation, and is never shown. `docs/languages.md` describes the file.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from unicode_rbnf import RbnfEngine

from ..locale import GRAMMAR, LOCALES, PATTERNS
from ..spelling import stem
from ..text import accented, read_table, words, written_words
from .nouns import KNOWN, LISTS

TARGET, VALUE, TIME, ANSWER, ANYWHERE = "target", "value", "time", "answer", "words"
_NUMBERS = (*range(101), *range(200, 1000, 100), 1000)
_SHORTEST_PART, _SHORTEST_HEAD, _LONGEST_COMPOUND = 3, 4, 40
_OF = frozenset(GRAMMAR["of"])
_BREAKS = LISTS["prepositions"].union(LISTS["beside"], LISTS["relative"], GRAMMAR["and"]) - _OF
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
        shared = self._index(numbers) | self._index(table[ANYWHERE])
        self._entries = {ANYWHERE: shared} | {
            part: shared | self._index(table[part]) for part in (TARGET, VALUE, TIME, ANSWER)
        }
        self._alone = self._index(table["alone"])
        self._longest = max(len(key) for own in self._entries.values() for key in own)
        self._rewrites = {
            part: [(re.compile(old), new) for old, new in own]
            for part, own in table["rewrites"].items()
        }
        spelled = {own: n for n, listed in numbers.items() for own in listed.split(", ")}
        self.numbers = dict(sorted(spelled.items(), key=lambda pair: -len(pair[0])))
        self.plain, self.favours = (
            frozenset(map(bare_words, table["plain"][key].split(",")))
            for key in ("allowed", "favours")
        )
        self.gloss = lru_cache(10_000)(self._gloss)

    def units(self, text: str, part: str = ANYWHERE) -> list[Unit]:
        """Return the words of a text, with those of a phrase together. The longest wins."""
        written, entries = _pieces(text), self._entries[part]
        forms, found, at = [accented(own) for own in written], [], 0
        while at < len(forms):
            ends = range(min(at + self._longest, len(forms)), at, -1)
            end = next((end for end in ends if tuple(forms[at:end]) in entries), at + 1)
            said, gloss = "".join(written[at:end]), entries.get(tuple(forms[at:end]))
            if gloss is None and part in (TARGET, ANYWHERE, ANSWER):
                gloss = self._inflected(forms[at], part) or self._compound(forms[at], part)
            after = re.split(r"\w", said)[-1].strip(" '-")
            own = said.replace("' ", " ") if gloss is None else f"{gloss}{after} "
            found.append(Unit(own, said, gloss is not None))
            at = end
        return found

    def _gloss(self, text: str, part: str = ANYWHERE) -> str:
        """Return the gloss of a text that plays one part."""
        if part == TARGET and (pronoun := self._alone.get(tuple(map(accented, _pieces(text))))):
            return pronoun
        units = [unit for unit in self.units(f"{text} ", part) if words(unit.gloss)]
        if part == TARGET and self.table["head_first"]:
            units = [own for _, run in groupby(units, _is_break) for own in _head_last(list(run))]
        gloss = "".join(unit.gloss for unit in units).strip()
        for old, new in self._rewrites.get(part, ()):
            gloss = old.sub(new, gloss.lower())
        return " ".join(gloss.split())

    def in_figures(self, text: str) -> str:
        """Return a text with its numbers in figures, though one may be an article too."""
        spelled = rf"\b(?:{'|'.join(self.numbers)})\b"
        return re.sub(spelled, lambda found: self.numbers[found[0]], text.lower())

    def attached(self, said: str) -> str | None:
        """Return the pronoun that is written onto a verb, as "apágalo" has "it"."""
        word = "".join(words(said)[:1])
        return next(
            (p for p, own in self.table["attached"].items() if re.fullmatch(own, word)), None
        )

    def _index(self, table: Mapping[str, str]) -> dict[Key, str]:
        """Return each gloss by its words, also as they are typed with no accents.

        A word that needs no accent keeps its own sense: "schon" is not "schön".
        """
        exact = {
            tuple(map(accented, _pieces(said))): gloss
            for gloss, listed in table.items()
            for said in listed.split(",")
        }
        typed = str.maketrans(self.table["typed_as"])
        bare = {
            bare_words(spelling): gloss
            for key, gloss in exact.items()
            if not (said := " ".join(key)).isascii()
            for spelling in (said, said.translate(typed))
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
            and not _SMALL.issuperset(words(head))
        )
        guess = None
        for first, head in halves:
            roots = [first.removesuffix(link) for link in links if first.endswith(link)]
            known = (entries.get((root,)) for root in roots if len(root) >= _SHORTEST_PART - 1)
            if gloss := next(filter(None, known), None) or self._compound(first, ANYWHERE):
                return f"{' '.join(map(stem, gloss.split()))} {head}"
            if part == TARGET and min(len(first), len(word) - len(first)) >= _SHORTEST_HEAD:
                guess = guess or f"{first} {head}"
        return guess


@cache
def glossary_of(language: str) -> Glossary:
    """Return a language's glossary, which is read when it is first needed."""
    return Glossary(language, read_table(LOCALES / language / "glossary.toml"))


def bare_words(text: str) -> Key:
    """Return the words of a text with no accents, and an elided one apart."""
    return tuple(words(text.replace("'", " ")))


def _pieces(text: str) -> list[str]:
    """Return each word as it is written, with "l'entrée" as two."""
    written = (own for _, own in written_words(text))
    return [part for own in written for part in _ELIDED.split(own)]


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
    if (
        not (rest and rest[0].is_known)
        or _is_break(units[0])
        or "," in "".join(u.gloss for u in rest)
    ):
        return units
    kept = [u for u in rest if not _OF.union(GRAMMAR["definite"]).issuperset(words(u.gloss))]
    small = [unit for unit in kept if _SMALL.issuperset(words(unit.gloss))]
    numbers = [unit for unit in kept if unit.gloss.strip().isdigit()]
    return [*lead, *small, *(u for u in reversed(kept) if u not in (*small, *numbers)), *numbers]
