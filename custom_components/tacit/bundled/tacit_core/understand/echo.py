"""Tell Tacit's own voice from a person's."""

from difflib import SequenceMatcher

from ..locale import WORDS
from ..text import words
from .cues import has

_FAITHFUL = 0.8  # the share of the words heard that were just spoken


def is_echo(text: str, reply: str, is_sensitive: bool | None = None) -> bool:
    """Return whether a text is the last reply, or much of it, heard back.

    A person who answers or repeats a command reuses its names, but not the words that frame it.
    `is_sensitive` is None if the reply asked nothing.
    """
    heard, said = words(text), words(reply)
    blocks = SequenceMatcher(None, heard, said, autojunk=False).get_matching_blocks()
    shared = sum(block.size for block in blocks)
    if len(heard) < 3 or shared < _FAITHFUL * len(heard):
        return False
    if heard == said or (heard[0] in WORDS["own_openings"] and heard[0] in said):
        return True
    # The tail of "Shall I unlock the door?" must not count as a yes, or as an order.
    is_tail = is_sensitive is not None and said[-len(heard) :] == heard
    return is_tail and (bool(is_sensitive) or has(heard, "or"))
