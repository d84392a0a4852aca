"""Reduce words to keys that survive plurals, synonyms, spacing and mishearing."""

import re
from collections.abc import Collection, Iterable, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache, reduce

from .locale import GRAMMAR, NOUNS, PATTERNS, QUANTITIES, RESPELLINGS
from .text import words

_DIGITS = {
    word: str(n)
    for n, word in enumerate([*QUANTITIES["numbers"]["units"], QUANTITIES["numbers"]["tens"][0]])
}
_SINGULARS, _SOUNDS = (
    [(re.compile(old), new) for old, new in RESPELLINGS[group]] for group in ("singulars", "sounds")
)
_ALIKE = 0.75


def _respelled(word: str, rule: tuple[re.Pattern[str], str]) -> str:
    return rule[0].sub(rule[1], word)


def split(text: str) -> list[str]:
    """Return the words of a text, with figures apart from letters."""
    return [part for word in words(text) for part in re.findall(r"\d+|\D+", word)]


@lru_cache(5_000)
def stem(word: str) -> str:
    """Return a word without its plural or possessive, and a number in figures."""
    word = word.removesuffix(PATTERNS["possessive"]).replace("'", "")
    return _DIGITS.get(word) or reduce(_respelled, _SINGULARS, word)


_SYNONYMS = {stem(word): stem(group[0]) for group in NOUNS["synonyms"]["groups"] for word in group}


def key(word: str) -> str:
    """Return what a word shares with its other forms and its synonyms."""
    return _SYNONYMS.get(stem(word), stem(word))


@lru_cache(20_000)
def keys(name: str) -> tuple[str, ...]:
    """Return the keys of a name."""
    return tuple(map(key, split(name)))


@lru_cache(20_000)
def stems(name: str) -> tuple[str, ...]:
    """Return the stems of a name."""
    return tuple(map(stem, split(name)))


@cache
def keys_of(role: str) -> frozenset[str]:
    """Return the keys of the words that play a role in the locale's grammar."""
    return frozenset(key for word in GRAMMAR[role] for key in keys(word))


def places_of(part: Sequence[str], whole: Sequence[str]) -> Iterable[range]:
    """Yield where one run of keys occurs in another."""
    for start in range(len(whole) - len(part) + 1 if part and part[0] in whole else 0):
        if tuple(whole[start : start + len(part)]) == tuple(part):
            yield range(start, start + len(part))


def occurrences(
    parts: Iterable[tuple[str, ...]], whole: Sequence[str]
) -> list[tuple[range, tuple[str, ...]]]:
    """Return where each of many runs of keys occurs in another, in their order."""
    present = filter(frozenset(whole).issuperset, parts)
    return [(at, part) for part in present for at in places_of(part, whole)]


def respace(said: Sequence[str], own: Collection[str], known: Collection[str]) -> list[str]:
    """Join "bed room" and part "nightlight", to suit the home's own words and the known ones."""
    result: list[str] = []
    for word in said:
        joined = stem(result[-1] + word) if result and not word.isdigit() else ""
        apart = result and stem(result[-1]) in own and stem(word) in own
        halves = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
        if joined in own or (joined in known and not apart):
            result[-1] += word
        elif stem(word) not in own and (
            pair := next((h for h in halves if all(stem(half) in own for half in h)), None)
        ):
            result += pair
        else:
            result.append(word)
    return result


def nearest(word: str, known: Iterable[str]) -> tuple[str, bool] | None:
    """Return the known word that one may be a slip of, and whether they sound the same."""
    heard, best, best_score = _sound(word), None, _ALIKE
    matcher = SequenceMatcher(b=heard, autojunk=False)
    for other in known:
        sound = _sound(other)
        if sound == heard:
            return other, True
        matcher.set_seq1(sound)
        if len(other) < 3 or sound[:1] != heard[:1] or matcher.quick_ratio() < best_score:
            continue
        swapped = sorted(other) == sorted(word)
        if (score := max(matcher.ratio(), _ALIKE * swapped)) >= best_score:
            best, best_score = other, score
    return (best, False) if best else None


@lru_cache(20_000)
def _sound(word: str) -> str:
    return reduce(_respelled, _SOUNDS, word)


SLIGHT_KEYS = frozenset(
    k for word in (*NOUNS["words"]["ignored"], *NOUNS["words"]["optional"]) for k in keys(word)
)
