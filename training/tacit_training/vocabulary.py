"""Choose the part of a multilingual vocabulary that some languages need."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from wordfreq import get_frequency_dict

from tacit_core.locale import READ
from tacit_core.model.tokenizer import OPENING

_WORDS = 80_000  # of each language
_DAMPING = 0.5  # rare words carry more of a sentence's meaning than their share of its words
_NAMES = 0.4  # the weight of English, in which many devices are named
_ALWAYS = ("<s>", "</s>", "<unk>", ",", "?", "'", OPENING)
_NUMBERS = 101


def commonest_pieces(splitter: Any, languages: Sequence[str], count: int) -> list[int]:
    """Return the ids of a `transformers` tokeniser that the languages' words use most."""
    ids, use = splitter.get_vocab(), defaultdict[int, float](float)
    needed = {*_ALWAYS, *(f"{OPENING}{number}" for number in range(_NUMBERS))}
    for language in (*languages, READ):
        shares = get_frequency_dict(language)
        words = [word for word in shares if word.isalpha()][:_WORDS]
        weight = _NAMES if language == READ else 1.0
        for word, own in zip(words, splitter(words)["input_ids"], strict=True):
            for piece in own:
                use[piece] += weight * shares[word] ** _DAMPING
        needed.update("".join(words[: _WORDS // 8]), "0123456789\N{LATIN SMALL LETTER SHARP S}")
    first = {ids[piece] for piece in needed if piece in ids}
    ranked = sorted(use.keys() - first, key=lambda piece: (-use[piece], piece))
    return sorted([*first, *ranked[: count - len(first)]])
