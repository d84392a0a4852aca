"""The episodes that an agent failed in, which no figure includes."""

from collections import Counter
from typing import Any

from ..running.benchmark import EVERY_AGENT
from ..running.log import Log

COLUMNS = {"task": "", "agent": "", "failed": "", "of": "", "share": ".1%", "first_error": ""}


def failure_rows(log: Log) -> list[dict[str, Any]]:
    """Return a row for each task and agent with a failed episode."""
    played = Counter((record["task"], record["agent"]) for record in (*log.records, *log.failures))
    errors: dict[tuple[str, str], list[str]] = {}
    for failure in log.failures:
        errors.setdefault((failure["task"], failure["agent"]), []).append(failure["error"])
    return [
        {
            "task": task,
            "agent": agent,
            "failed": len(own),
            "of": played[task, agent],
            "share": len(own) / played[task, agent],
            "first_error": " ".join(own[0].split()),
        }
        for (task, agent), own in errors.items()
    ]


def failed_in(log: Log, row: dict[str, Any]) -> int:
    """Return how many failed episodes would have been in one of a benchmark's rows."""
    return sum(
        failure["task"] == row["task"]
        and failure["agent"] in (row["agent"], EVERY_AGENT)
        and failure["setting"].items() >= row["setting"].items()
        for failure in log.failures
    )
