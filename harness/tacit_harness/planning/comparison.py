"""The difference in F1 between two logs."""

from collections.abc import Sequence
from itertools import product

from tacit_training.corpus.texts import Split

from ..reporting.summary import Row, Table
from ..running.benchmark import Record
from ..running.log import Log
from .accuracy import Cell, f1_gain, played_by
from .agents import AGENTS, THRESHOLDS
from .staging import UNSEEN
from .virtualhome import OUTSIDE

_COLUMNS = {
    **dict.fromkeys(("task", "agent", "against", "threshold", "paired", "n_first", "n_second"), ""),
    **{"first": ".3f", "second": ".3f", "difference": "+.3f", "interval": "+.3f"},
}


def differences(first: Log, second: Log, agents: Sequence[str] | None, is_paired: bool) -> Table:
    """Return a row for each kind of goal, threshold and agent."""
    rows: list[Row] = []
    pairs = [agents] if agents else [(agent, agent) for agent in AGENTS]
    tasks = (Split.EVALUATION.value, UNSEEN, OUTSIDE)
    for task, threshold, (against, agent) in product(tasks, THRESHOLDS, pairs):
        cells = (against, threshold), (agent, threshold)
        before, after = _played(first, task, cells[0]), _played(second, task, cells[1])
        if not (before and after):
            continue
        shared = [at for at in before if at in after] if is_paired or task == OUTSIDE else []
        old, new = ([own[at] for at in shared or own] for own in (before, after))
        row: Row = {"task": task, "agent": agent, "against": against, "setting": {}}
        row |= {"threshold": threshold, "paired": bool(shared)}
        row |= {"n_first": len(old), "n_second": len(new)}
        rows.append(row | f1_gain((old, cells[0]), (new, cells[1]), bool(shared)))
    return Table(
        f"F1 of {second.path} against {first.path}",
        rows,
        _COLUMNS,
        "Second less first, with 95% bootstrap intervals that are not adjusted for being many.",
    )


def _played(log: Log, task: str, cell: Cell) -> dict[int, Record]:
    records = [r for r in log.records if r["task"] == task and not r.get("in_training")]
    return {record["index"]: record for record in played_by(records, cell)}
