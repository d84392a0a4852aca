"""The word lists of learning, read once at import."""

from pathlib import Path

from ...text import phrase, read_table, words

TABLE = read_table(Path(__file__).parents[1] / "data" / "learning.toml")
SAYINGS: dict[str, str] = TABLE["replies"]


def says(text: str, group: str) -> bool:
    """Return whether a text has a word of one of the lists."""
    return not set(TABLE["words"][group]).isdisjoint(words(text))


def has_phrase(text: str, group: str) -> bool:
    """Return whether a text has a phrase of one of the lists."""
    said = phrase(text)
    return any(phrase(own) in said for own in TABLE["phrases"][group])


def opening_of(text: str, group: str) -> int:
    """Return how many of a text's first words are padding and a listed phrase. 0 if none are."""
    said, padding = words(text), {*TABLE["words"]["courtesy"], *TABLE["words"]["interjecting"]}
    phrases = [phrase(own) for own in TABLE["phrases"][group]]
    for start, word in enumerate(said):
        rest = phrase(" ".join(said[start:]))
        if found := [own for own in phrases if rest.startswith(own)]:
            return start + max(len(own.split()) for own in found)
        if word not in padding:
            break
    return 0
