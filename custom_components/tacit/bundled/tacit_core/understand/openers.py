"""Read what an automation said to open a conversation: "The garage is open. Shall I shut it?"."""

import re

from ..text import MAX_CHARACTERS
from .glossing import patterns_of


def split_opener(text: str, language: str) -> tuple[str, str]:
    """Return what it states, and the command that it offers. Either may be empty."""
    text = text[-MAX_CHARACTERS:]
    if not (found := re.search(patterns_of(language)["offer"], text, re.IGNORECASE)):
        return text, ""
    return text[: found.start()].strip(), found["command"]
