"""Reduce text to words, so that case, accents and punctuation do not keep two spellings apart."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Any

MAX_CHARACTERS = 1000

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_SIGNED = re.compile(rf"(?:(?<!\S)[-.$\u00a3\u20ac](?=\d))?{_WORD.pattern}")
_FRACTIONS = str.maketrans({"\u00bd": " 1/2", "\u00bc": " 1/4", "\u00be": " 3/4"})
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc\u00b4`", "'''''")


def words(text: str) -> list[str]:
    """Return the lower-case words of a text, with inner apostrophes kept."""
    if text.isascii():
        return _WORD.findall(text.replace("`", "'").lower())
    decomposed = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    return _WORD.findall("".join(c for c in decomposed if not unicodedata.combining(c)))


def written_words(text: str) -> list[tuple[str, str]]:
    """Return each word with its written form: any sign before it, and all up to the next word."""
    return list(_written_words(text))


@lru_cache(8)  # a turn asks several times
def _written_words(text: str) -> tuple[tuple[str, str], ...]:
    text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES).translate(_FRACTIONS))
    found = [(word, match.start()) for match in _SIGNED.finditer(text) for word in words(match[0])]
    ends = [start for _, start in found[1:]] + [len(text)] * bool(found)
    return tuple((word, text[start:end]) for (word, start), end in zip(found, ends, strict=True))


def accented(written: str) -> str:
    """Return the first word of a text in lower case, with the accents that may change its sense."""
    found = _WORD.search(written)
    return found[0].lower() if found else ""


def phrase(text: str) -> str:
    """Return the words with spaces around each, so that `in` finds whole words only."""
    return " " + " ".join(words(text)).replace("'", "") + " "


def read_table(path: Path) -> dict[str, Any]:
    """Read one of the core's own word lists."""
    return tomllib.loads(path.read_text(encoding="utf-8"))
