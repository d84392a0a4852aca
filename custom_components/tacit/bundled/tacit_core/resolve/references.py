"""Work out what the words of one target say: a place, a noun, an aspect and the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from ..locale import GRAMMAR, NOUNS, PATTERNS
from ..spelling import key, nearest, occurrences, respace, split, stem
from ..understand.cues import has
from ..understand.nouns import ASPECTS, BY_KEYS, KNOWN, LISTS, NOUN_KEYS, Noun
from .catalogue import Catalogue
from .places import Place, find_places

_NOT_NEEDED = LISTS["ignored"] | LISTS["optional"] | LISTS["every"] | LISTS["other"]
_RUNS = {
    group: [tuple(run.split()) for run in LISTS[group]] for group in ("here", "house", "the_lot")
}
_KNOWN_SPELLINGS = sorted(KNOWN - _NOT_NEEDED - LISTS["joining"] - LISTS["house"])


@dataclass(frozen=True, eq=False)
class Reference:
    """One target. Sets of numbers are positions among its words."""

    text: str
    words: tuple[str, ...]
    keys: tuple[str, ...]
    places: tuple[Place, ...]
    aspect: str | None
    needed: frozenset[int]  # a device must account for these, by its name, noun or place
    here: bool
    whole_home: bool
    respelled: bool
    far_fetched: bool  # it takes one real word for another, or may be no target at all
    said: str = ""  # in the speaker's own words, if it is a clause's

    @cached_property
    def things(self) -> list[int]:
        """Return the words that say what the device is, not where."""
        return sorted(self.needed.difference(*(place.at for place in self.places)))

    @cached_property
    def nouns(self) -> list[tuple[range, Noun]]:
        """Return the nouns among the words, longest first."""
        found = [(at, BY_KEYS[name]) for at, name in occurrences(BY_KEYS, self.keys)]
        wanted = [(at, noun) for at, noun in found if not set(at).isdisjoint(self.things)]
        return sorted(wanted, key=lambda hit: -len(hit[0]))

    @cached_property
    def head(self) -> int | None:
        """Return the word for the thing itself: "lamp" in "the TV lamp by the door"."""
        breaks = LISTS["prepositions"] | LISTS["beside"]
        head = None
        for at in self.things:
            if head is not None and not breaks.isdisjoint(self.words[head + 1 : at]):
                break
            head = head if self.keys[at].isdigit() else at
        return head

    @cached_property
    def head_nouns(self) -> list[Noun]:
        """Return the nouns that the head belongs to."""
        return [noun for at, noun in self.nouns if self.head in at]

    @property
    def is_plural(self) -> bool:
        """Return whether the head is a plural."""
        return self.head is not None and _is_plural(self.words[self.head])

    @property
    def is_bare(self) -> bool:
        """Return whether it names no thing and no place, as a pronoun does not."""
        return not (self.needed or self.here or self.whole_home or self.has("every"))

    def has(self, group: str) -> bool:
        """Return whether a word of one of the lists was said."""
        return not LISTS[group].isdisjoint(self.words)

    def words_at(self, positions: Sequence[int]) -> str:
        """Return some of the words."""
        return " ".join(self.words[at] for at in positions)

    @property
    def place_words(self) -> str:
        """Return the words for the place."""
        found = self.words_at(sorted(at for place in self.places for at in place.at))
        return found or (NOUNS["words"]["here"][0] if self.here else "")


_READ = WeakKeyDictionary[Catalogue, dict[str, Reference]]()


def read_reference(text: str, catalogue: Catalogue) -> Reference:
    """Return what a target's words say in one home. A turn asks several times."""
    known = _READ.setdefault(catalogue, {})
    return known.get(text) or known.setdefault(text, _read(text, catalogue))


def _read(text: str, catalogue: Catalogue) -> Reference:
    plain = [word.removesuffix(PATTERNS["possessive"]).replace("'", "") for word in split(text)]
    for run, _ in sorted(occurrences(_RUNS["the_lot"], plain), key=lambda hit: -hit[0].start):
        plain[run.start : run.stop] = GRAMMAR["everything"][:1]
    heard = respace(plain, catalogue.own_words, KNOWN)
    alone = sum(word not in _NOT_NEEDED for word in heard) < 2
    mended = [_mend(word, alone, catalogue) for word in _rejoined(heard, catalogue)]
    words = tuple(word for word, _ in mended)
    said = tuple(map(key, words))
    places = tuple(find_places(said, [_is_plural(word) for word in words], catalogue.survey))
    in_nouns = {at for run, name in occurrences(BY_KEYS, said) if name[1:] for at in run}
    aspects = [(at, ASPECTS[name]) for at, name in occurrences(ASPECTS, said)]
    taken = in_nouns.union(*(catalogue.named_at(said) if aspects else ()))
    aspects = sorted((h for h in aspects if taken.isdisjoint(h[0])), key=lambda h: -len(h[0]))
    here, house = set(_positions("here", words)), set(_positions("house", words))
    in_places = {at for place in places for at in place.at}
    spare = (here | house | {at for run, _ in aspects for at in run}) - in_places
    needed = {at for at, word in enumerate(words) if word not in _NOT_NEEDED}
    # The three of "all three lamps" is no part of a name.
    counts = {
        at for at, k in enumerate(said) if k.isdigit() and any(map(_is_countable, words[at:]))
    }
    spare |= {at for at in counts if at and words[at - 1] in _NOT_NEEDED} - in_places - taken
    needed = (needed | in_places | {at for at in in_nouns if words[at] in GRAMMAR["to"]}) - spare
    return Reference(
        text,
        words,
        said,
        places,
        aspects[0][1] if aspects else None,
        frozenset(needed),
        here=bool(here) and not places and not house,
        whole_home=bool(house - in_places),
        respelled=list(words) != heard,
        far_fetched=not all(sure for _, sure in mended) or _is_one_whole(words),
    )


def _rejoined(words: Sequence[str], catalogue: Catalogue) -> list[str]:
    """Join two strange words that together sound like one of the home's own."""
    result: list[str] = []
    for word in words:
        strange = result and not any(_is_right(w, catalogue) for w in (result[-1], word))
        if strange and nearest(stem(result[-1] + word), catalogue.spellings):
            result[-1] += word
        else:
            result.append(word)
    return result


def _is_right(word: str, catalogue: Catalogue) -> bool:
    root = stem(word)
    return root in catalogue.own_words or root in KNOWN or root.isdigit() or len(root) < 3


def _mend(word: str, alone: bool, catalogue: Catalogue) -> tuple[str, bool]:
    """Return the word that was probably meant, and whether that is beyond doubt.

    One real word is taken for another only as a noun that other words bear out: "floor lamb".
    """
    root = stem(word)
    if (
        _is_right(word, catalogue)
        or (found := nearest(root, catalogue.spellings) or nearest(root, _KNOWN_SPELLINGS)) is None
    ):
        return word, True
    meant, sounds_same = found
    is_sure = (
        sounds_same or not catalogue.may_be_a_word(root) or (not alone and key(meant) in NOUN_KEYS)
    )
    return meant + PATTERNS["plural"] * _is_plural(word), is_sure


def _is_one_whole(words: tuple[str, ...]) -> bool:
    """Return whether the words end as "the whole light" does: a mishearing, and not all lights."""
    return has(words[-2:-1], "whole") and key(words[-1]) in NOUN_KEYS and not _is_plural(words[-1])


def _positions(group: str, words: Sequence[str]) -> Iterator[int]:
    return (at for run, _ in occurrences(_RUNS[group], words) for at in run)


def _is_countable(word: str) -> bool:
    return _is_plural(word) and (key(word) in NOUN_KEYS or word.endswith(GRAMMAR["rooms"][0]))


def _is_plural(word: str) -> bool:
    return word.endswith(PATTERNS["plural"]) and stem(word) != word
