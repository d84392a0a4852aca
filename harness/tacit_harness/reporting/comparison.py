"""Set one log against another."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from tacit_core.errors import TacitError

from ..running.log import Log
from .statistics import holm, interval, paired_p, standard_error, welch
from .summary import Row, Summary, Table, part_of, warnings_of, well_formed

_Units = dict[tuple[str, int], float]  # the mean of each training, or the value of each episode

_MEANS = {
    **{"task": "", "agent": "", "against": "", "setting": "", "paired": "", "n_first": ""},
    **{"n_second": "", "first": ".3f", "second": ".3f", "difference": "+.3f", "interval": "+.3f"},
    **{"p": ".2g", "p_holm": ".2g"},
}
_NOTE = (
    "Second less first, with 95% intervals. Paired: a t-test on the units that both logs have.\n"
    "Otherwise Welch's test. A unit is an episode, or one training of a trained agent."
)
_WIDEST = 60


def compare(first: Log, second: Log, agents: Sequence[str] | None) -> Summary:
    """Return a row for all that both logs measured, and a table of how their runs differ."""
    name, other = (log.header["benchmark"] for log in (first, second))
    if name != other:
        raise TacitError(f"{first.path} is a log of {name}, and {second.path} of {other}.")
    with well_formed(first, second):
        is_paired = first.header["config"]["seed"] == second.header["config"]["seed"]
        # An episode of `planning` plays every agent, and its F1 is no mean of values.
        of = part_of(first, "comparison").differences if name == "planning" else differences
        table: Table = of(first, second, agents, is_paired)
        changes = Table(
            "How the runs differ",
            list(_changes(first, second)),
            dict.fromkeys(("what", "first", "second"), ""),
        )
        warnings = [f"{log.path}: {w}" for log in (first, second) for w in warnings_of(log)]
        if not table.rows:
            raise TacitError(
                f"{first.path} and {second.path} have no task, setting and agent in common. "
                "To compare two different agents, give --agent FIRST SECOND."
            )
        return Summary(list(table.rows), [t for t in (table, changes) if t.cells()[1:]], warnings)


def differences(first: Log, second: Log, agents: Sequence[str] | None, is_paired: bool) -> Table:
    """Return the difference in mean value for each task, setting and agent."""
    rows, later = [], _units(second)
    for (task, setting, agent), before in _units(first).items():
        against, own = agents or (agent, agent)
        if agent == against and (after := later.get((task, setting, own))):
            row = {"task": task, "agent": own, "against": against, "setting": dict(setting)}
            rows.append(row | _difference(before, after, is_paired))
    adjusted = holm([row["p"] for row in rows])
    return Table(
        f"{second.path} against {first.path}",
        [row | {"p_holm": p} for row, p in zip(rows, adjusted, strict=True)],
        _MEANS,
        _NOTE,
    )


def _units(log: Log) -> dict[tuple[Any, ...], _Units]:
    values: dict[tuple[Any, ...], dict[tuple[str, int], list[float]]] = defaultdict(dict)
    for record in log.records:
        setting = dict(record["setting"])
        training = setting.pop("training", None)
        unit = ("episode", record["index"]) if training is None else ("training", training)
        group = record["task"], tuple(sorted(setting.items())), record["agent"]
        values[group].setdefault(unit, []).append(record["value"])
    return {group: {u: fmean(v) for u, v in units.items()} for group, units in values.items()}


def _difference(first: _Units, second: _Units, is_paired: bool) -> Row:
    shared = [unit for unit in first if unit in second] if is_paired else []
    before, after = ([units[unit] for unit in shared or units] for units in (first, second))
    gain = fmean(after) - fmean(before)
    if shared:
        gains = [second[unit] - first[unit] for unit in shared]
        ends, p = interval(gain, standard_error(gains), len(gains)), paired_p(gains)
    else:
        ends, p = welch(after, before)
    return {
        **{"paired": bool(shared), "n_first": len(before), "n_second": len(after)},
        **{"first": fmean(before), "second": fmean(after), "difference": gain},
        **{"interval": ends, "p": p},
    }


def _changes(first: Log, second: Log) -> Iterator[Row]:
    before, after = (dict(_flat(_made_by(log))) for log in (first, second))
    for what in before | after:
        if (old := before.get(what)) != (new := after.get(what)):
            yield {"what": what, "first": _short(old), "second": _short(new)}


def _made_by(log: Log) -> dict[str, Any]:
    made = log.header["provenance"]
    return {**log.header["config"], "source": made["source"][:12], "packages": made["packages"]}


def _flat(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _short(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _WIDEST else text[: _WIDEST - 3] + "..."
