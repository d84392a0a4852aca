"""Refuse what is no sentence."""

import re

from ..errors import SentenceError
from ..messages import say
from ..text import MAX_CHARACTERS, written_words

_NOISE = re.compile(r"\[[^][]*\]|\([^()]*\)")  # as speech recognisers write it: [BLANK_AUDIO]


def check_sentence(text: str) -> None:
    """Refuse a sentence that is too long or has no words."""
    if len(text) > MAX_CHARACTERS:
        raise SentenceError(say("too_long", most=MAX_CHARACTERS))
    if not written_words(_NOISE.sub("", text)):
        raise SentenceError(say("no_words"))
