"""BERT's WordPiece tokeniser, over text that has been reduced to words."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ..text import written_words

MAX_TOKENS = 512
_LONGEST_WORD = 100
_PAUSE = re.compile(r"[,;:.!?\u2014]\W*\s|(?<!\d)[,;\u2014]")
_QUESTION = re.compile(r"[?\uff1f]\W*$")


class Tokenizer:
    """Maps text to token ids."""

    def __init__(self, vocabulary: Sequence[str], hears_pauses: bool = False) -> None:
        self._hears_pauses = hears_pauses
        self._ids = {token: index for index, token in enumerate(vocabulary)}

    def __call__(self, text: str) -> list[int]:
        """Return the ids of a text between the start and end markers."""
        return self.aligned(text)[0]

    def aligned(self, text: str) -> tuple[list[int], list[int]]:
        """Return the ids, and where each word starts among them.

        A closing question mark is kept, since it alone tells "garage door open?" from an order.
        Any stop between words becomes a comma, which parts "hood off, island on".
        """
        ids, starts = [self._ids["[CLS]"]], []
        before = ""
        for word, written in written_words(text):
            if self._hears_pauses and _PAUSE.search(before):
                ids.append(self._ids[","])
            before = written
            starts.append(min(len(ids), MAX_TOKENS - 3))
            ids += [piece for part in re.split("(')", word) for piece in self._pieces(part)]
        mark = [self._ids["?"]] if _QUESTION.search(text) else []
        return [*ids[: MAX_TOKENS - 2], *mark, self._ids["[SEP]"]], starts

    def _pieces(self, word: str) -> list[int]:
        """Split a word greedily, longest piece first."""
        unknown = [self._ids["[UNK]"]]
        if len(word) > _LONGEST_WORD:
            return unknown
        pieces: list[int] = []
        while word:
            prefix = "##" if pieces else ""
            end = next((n for n in range(len(word), 0, -1) if prefix + word[:n] in self._ids), 0)
            if not end:
                return unknown
            pieces.append(self._ids[prefix + word[:end]])
            word = word[end:]
        return pieces


def positions_by_length(tokens: Sequence[Sequence[int]]) -> dict[int, list[int]]:
    """Group tokenised texts by length, since the encoder takes no padding."""
    groups = defaultdict(list)
    for position, ids in enumerate(tokens):
        groups[len(ids)].append(position)
    return groups
