"""Tell Tacit's own voice from a person's."""

from difflib import SequenceMatcher

from ..dialogue.state import Memory
from ..text import words

_FAITHFUL = 0.8  # the share of the words heard that were just spoken
_OWN_OPENINGS = ("i", "i'll", "shall", "which", "or")


def is_echo(text: str, memory: Memory) -> bool:
    """Return whether a text is the last reply, or much of it, heard back.

    A person who answers or repeats a command reuses its names, but not the words that frame it.
    """
    heard, said = words(text), words(memory.said)
    blocks = SequenceMatcher(None, heard, said, autojunk=False).get_matching_blocks()
    shared = sum(block.size for block in blocks)
    if len(heard) < 3 or shared < _FAITHFUL * len(heard):
        return False
    if heard == said or (heard[0] in _OWN_OPENINGS and heard[0] in said):
        return True
    question = memory.asked.question if memory.asked else None
    # The tail of "Shall I unlock the door?" must not count as a yes, or as an order.
    is_tail = said[-len(heard) :] == heard
    return bool(question and is_tail and (question.menu.is_sensitive or "or" in heard))
