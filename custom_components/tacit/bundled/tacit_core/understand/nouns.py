"""Common nouns for devices, and the other words of `data/nouns.toml`."""

from dataclasses import dataclass

from ..locale import NOUNS, WORDS
from ..spelling import keys, stems


@dataclass(frozen=True, eq=False)
class Noun:
    """A class of devices. The data file explains the fields."""

    words: list[str]
    covers: list[str]
    id: str = ""
    main: str | None = None
    narrow: bool = False
    mass: bool = False
    local: bool = False
    vague: bool = False
    everywhere: bool = False
    playing: bool = False
    roams: bool = False
    central: bool = False
    single: bool = False


LISTS: dict[str, frozenset[str]] = {
    name: frozenset(group) for name, group in NOUNS["words"].items()
}
NOUN_LIST = [Noun(**entry) for entry in NOUNS["nouns"]]
BY_WORD = {word: noun for noun in NOUN_LIST for word in noun.words}
BY_ID = {noun.id: noun for noun in NOUN_LIST if noun.id}
BY_KEYS = {keys(word): noun for word, noun in reversed(BY_WORD.items())}
ASPECTS = {keys(word): aspect for aspect, group in NOUNS["aspects"].items() for word in group}
THINGS = frozenset(key for word in NOUNS["things"]["words"] for key in keys(word))
NOUN_KEYS = frozenset(key for found in BY_KEYS if len(found) == 1 for key in found)
ROOM_KEYS = frozenset(k for group in WORDS["rooms"].values() for word in group for k in keys(word))

# Every word that is right as it stands, whether or not the home has the thing.
KNOWN = frozenset(
    stem
    for group in (
        *LISTS.values(),
        BY_WORD,
        *NOUNS["aspects"].values(),
        *NOUNS["synonyms"]["groups"],
        NOUNS["things"]["words"],
        *WORDS["rooms"].values(),
    )
    for word in group
    for stem in stems(word)
)
