"""Read moves and scores from a model's reply, in our prompts' form or in appendix E.3's tags."""

import re
from collections.abc import Sequence

# A thought may lack its end, if the reply was cut off, or its start, if a chat template wrote it.
_THOUGHT = re.compile(r"(?is)<think>.*?(?:</think>|\Z)|\A(?:(?!<think>).)*?</think>")
_TAGGED = re.compile(r"(?i)<(?:answer|action)>([^<]*)</(?:answer|action)>")
_LABELLED = re.compile(
    r"(?i)\bmove(?: \d+)?\W{0,3}:[\s*]{0,4}(.*?)(?:[.,;(\n]|\s[-\u2013\u2014]|(?=hypothesis)|\Z)"
)
_LABELLED_LINE = re.compile(r"(?i)\bmove(?: \d+)?\W{0,3}:(?:\*\*)?(.*)")
_LABEL = re.compile(r"(?i)^.*\bhypothesis[ \d*]*:\W*")
_CELL = re.compile(r"\b[A-Za-z]\d\b")
# Prose is full of five-letter words, so a guess must be alone, quoted, bold or in capitals.
_WORD = re.compile(r"""^\W*([A-Za-z]{5})\W*$|["'`*]([A-Za-z]{5})["'`*]|\b([A-Z]{5})\b""")
_NUMBER = r"(\d*\.?\d+)"


def parse_proposals(reply: str, example: str | None) -> list[tuple[str, str]] | None:
    """Return each move that is of the example's kind, after the reasoning that is its hypothesis.

    A move inside <think> is only being considered. "Shoot B3" is B3, and "B3 or B4" is nothing.
    With no example, a move is the rest of its line.
    """
    spoken = _THOUGHT.sub(lambda thought: " " * len(thought[0]), reply)
    proposals, start = [], 0
    labelled = _LABELLED_LINE if example is None else _LABELLED
    for found in list(_TAGGED.finditer(spoken)) or labelled.finditer(spoken):
        if move := _move(found[1], example):
            before = slice(start, found.start())
            proposals.append((_hypothesis(reply[before], spoken[before]), move))
        start = found.end()
    return proposals or None


def parse_scores(reply: str, moves: Sequence[str]) -> list[float] | None:
    """Return a score from 0 to 1 for every move, or nothing."""
    spoken, scores = _THOUGHT.sub(" ", reply), []
    for number, move in enumerate(moves, 1):
        # A move that ends another, as "north" does "go north", must begin its line.
        is_ending = any(other != move and other.lower().endswith(move.lower()) for other in moves)
        start = r"(?m:^)[*\"' ]*(?:(?:-|\d+\.) [*\"']*)?" if is_ending else r"(?<!\w)"
        named = rf"{start}{re.escape(move)}[*\"' ]*[:=][*\s]*(?:score[:= ]*|<score>\s*)?"
        numbered = rf"\baction {number}\b[^<\n]*\s*<score>\s*"
        pattern = rf"(?:{named}|{numbered}){_NUMBER}(?![\d/%]|[.,]\d)"
        found = re.findall(pattern, spoken, re.IGNORECASE)
        if not found or float(found[-1]) > 1:
            return None
        scores.append(float(found[-1]))
    return scores


def _move(text: str, example: str | None) -> str | None:
    if example is None:
        return text.strip().removesuffix(".").strip("*`\"' ") or None
    if _CELL.fullmatch(example):
        moves = {cell.upper() for cell in _CELL.findall(text)}
    else:
        moves = {"".join(groups).lower() for groups in _WORD.findall(text.strip())}
    return moves.pop() if len(moves) == 1 else None


def _hypothesis(written: str, spoken: str) -> str:
    """Return what is labelled as the hypothesis, or else the last thought, or else all of it."""
    text, thoughts = " ".join(spoken.split()), _THOUGHT.findall(written)
    if thoughts and not _LABEL.match(text):
        text = " ".join(re.sub("(?i)</?think>", "", thoughts[-1]).split())
    return _LABEL.sub("", text).strip("* ")
