"""Success against the questions asked."""

from collections.abc import Sequence
from statistics import fmean

from ..reporting.statistics import share_interval
from ..reporting.summary import Row
from ..running.benchmark import Record
from .user import MOST_QUESTIONS, OUTCOMES


def question_rows(records: Sequence[Record]) -> list[Row]:
    """Return a row for each way to ask and each number of questions that the person allows."""
    return [
        _row(policy, allowed, [record["dialogues"][policy][: 1 + allowed] for record in records])
        for policy in (records[0]["dialogues"] if records else ())
        for allowed in range(1 + MOST_QUESTIONS)
    ]


def _row(policy: str, allowed: int, dialogues: Sequence[Sequence[Sequence[bool]]]) -> Row:
    n = len(dialogues)
    row: Row = {"policy": policy, "allowed": allowed, "n": n}
    row["questions"] = fmean(len(dialogue) - 1 for dialogue in dialogues)
    for at, name in enumerate(OUTCOMES):
        count = sum(dialogue[-1][at] for dialogue in dialogues)
        row |= {name: count / n, f"{name}_interval": share_interval(count, n)}
    return row
