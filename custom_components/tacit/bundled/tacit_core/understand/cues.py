"""Find the words of the locale's lists in a text."""

from collections.abc import Collection, Iterable

from ..locale import FEEDBACK, GRAMMAR
from ..text import phrase, words


def says(text: str, group: str) -> bool:
    """Return whether a text has a word of one of the lists."""
    return not set(FEEDBACK["words"][group]).isdisjoint(words(text))


def has_phrase(text: str, group: str) -> bool:
    """Return whether a text has a phrase of one of the lists."""
    said = phrase(text)
    return any(phrase(own) in said for own in FEEDBACK["phrases"][group])


def is_thanks(text: str) -> bool:
    """Return whether a text only says thank you."""
    said, lists = set(words(text)), FEEDBACK["words"]
    return says(text, "thanking") and said <= {*lists["thanking"], *lists["around_thanks"]}


def has(said: Collection[object], role: str) -> bool:
    """Return whether one of some words plays a role in the locale's grammar."""
    return any(word in said for word in GRAMMAR[role])


def joined(texts: Iterable[str]) -> str:
    """Return some targets as one text, as a person would have said them."""
    return f" {GRAMMAR['and'][0]} ".join(texts)
