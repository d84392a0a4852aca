"""Reduce text to words, so that case, accents and punctuation never change a result."""

import re
import unicodedata

from .errors import SentenceError

MAX_CHARACTERS = 1000

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc\u00b4`", "'''''")


def words(text: str) -> list[str]:
    """Return the lower-case words of a text, with inner apostrophes kept."""
    decomposed = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    return _WORD.findall("".join(c for c in decomposed if not unicodedata.combining(c)))


def phrase(text: str) -> str:
    """Return the words with spaces around each, so that `in` finds whole words only."""
    return " " + " ".join(words(text)).replace("'", "") + " "


def check_sentence(text: str) -> None:
    """Refuse a sentence that is too long or has no words."""
    if len(text) > MAX_CHARACTERS:
        raise SentenceError(f"That is too long for me: the limit is {MAX_CHARACTERS} characters.")
    if not words(text):
        raise SentenceError("I didn't get any words. What would you like?")
