"""The WordPiece and unigram tokenisers, over text that has been reduced to words."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence

from ..text import accented, written_words

MAX_TOKENS = 512
_LONGEST_WORD, _LONGEST_PIECE = 100, 16
OPENING = "\u2581"  # SentencePiece's mark on the first piece of a word
_UNKNOWN_SCORE = -30.0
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
            parts = re.split("(')", self._form(word, written))
            ids += [piece for part in parts for piece in self._pieces(part)]
        mark = [self._ids["?"]] if _QUESTION.search(text) else []
        return [*ids[: MAX_TOKENS - 2], *mark, self._ids["[SEP]"]], starts

    def _form(self, word: str, written: str) -> str:
        return word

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


class UnigramTokenizer(Tokenizer):
    """SentencePiece's model (Kudo 2018). It keeps accents, since they tell words apart."""

    def __init__(self, vocabulary: Sequence[str], scores: Sequence[float]) -> None:
        super().__init__(vocabulary, hears_pauses=True)
        self._scores = scores

    def _form(self, word: str, written: str) -> str:
        return accented(written) or word

    def _pieces(self, word: str) -> list[int]:
        """Return the likeliest split of a word, by Viterbi's algorithm."""
        unknown = self._ids["[UNK]"]
        if len(word) > _LONGEST_WORD:
            return [unknown]
        word = word if word == "'" else OPENING + word
        best: list[tuple[float, list[int]]] = [(0.0, [])]
        for end in range(1, len(word) + 1):
            top, start, last = -math.inf, end - 1, unknown
            for at in range(max(0, end - _LONGEST_PIECE), end):
                piece = self._ids.get(word[at:end])
                if piece is not None and (score := best[at][0] + self._scores[piece]) > top:
                    top, start, last = score, at, piece
            best.append((max(top, best[-1][0] + _UNKNOWN_SCORE), [*best[start][1], last]))
        return best[-1][1]


def tokenizer_of(
    vocabulary: Sequence[str], scores: Sequence[float] = (), hears_pauses: bool = True
) -> Tokenizer:
    """Return the tokeniser of a vocabulary. Only a unigram model's pieces have scores."""
    return UnigramTokenizer(vocabulary, scores) if scores else Tokenizer(vocabulary, hears_pauses)


def positions_by_length(tokens: Sequence[Sequence[int]]) -> dict[int, list[int]]:
    """Group tokenised texts by length, since the encoder takes no padding."""
    groups = defaultdict(list)
    for position, ids in enumerate(tokens):
        groups[len(ids)].append(position)
    return groups
