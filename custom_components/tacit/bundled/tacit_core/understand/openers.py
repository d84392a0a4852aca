"""Read what an automation said to open a conversation: "The garage is open. Shall I shut it?"."""

import re

from ..locale import HOUSEHOLD
from ..text import MAX_CHARACTERS

_OFFER = re.compile(HOUSEHOLD["openers"]["offer"], re.IGNORECASE)


def split_opener(text: str) -> tuple[str, str]:
    """Return what it states, and the command that it offers. Either may be empty."""
    text = text[-MAX_CHARACTERS:]
    if not (found := _OFFER.search(text)):
        return text, ""
    return text[: found.start()].strip(), found["command"]
