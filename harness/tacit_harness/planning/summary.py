"""The paper's two tables, and the tables that go beyond it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from statistics import fmean

from tacit_training.corpus.texts import Split

from ..reporting.summary import Row, Summary, Table
from ..running.benchmark import Config, Record
from ..running.log import Log
from .accuracy import (
    ACCURACY,
    GAINS,
    MEASURES,
    accuracies,
    accuracy,
    difference,
    differences,
    played_by,
    with_intervals,
)
from .agents import AGENTS, CONSENSUS, PAPERS, PER_DEVICE, THRESHOLDS, TOP
from .breakdown import by_length, length_tables, unseen_rows, unseen_tables
from .coverage import observed, promise_rows, split_rows, true_scores
from .devices import device_table
from .planners import is_uncapped, is_written
from .play import DEFAULT
from .questions import question_rows
from .staging import UNSEEN
from .user import MOST_QUESTIONS, OUTCOMES
from .virtualhome import OUTSIDE

_AT_ONCE, _RANDOM, _MAX = PAPERS
_CELLS = [(agent, threshold) for agent in PAPERS for threshold in THRESHOLDS]
_CONTROLS = [(agent, at) for agent in AGENTS if agent not in PAPERS for at in THRESHOLDS[1:]]
_COVERAGE = with_intervals(["coverage"], ".1%")
_BRIEF = ("n", *with_intervals(MEASURES, ""), "steps", *_COVERAGE)
_RIVALS = (
    (_RANDOM, _AT_ONCE),
    *((_MAX, other) for other in (_AT_ONCE, _RANDOM, PER_DEVICE, TOP, CONSENSUS)),
)
_COMPARISONS = [
    *(((first, at), (second, at)) for at in THRESHOLDS[1:] for first, second in _RIVALS),
    *(((a, high), (a, low)) for a in (_AT_ONCE, _MAX) for low, high in pairwise(THRESHOLDS)),
]


def evaluated(log: Log) -> list[Record]:
    """Return the records of the evaluation split."""
    return _of_task(log, Split.EVALUATION)


def summarise(log: Log) -> Summary:
    """Return a row for each of the paper's agents and thresholds."""
    config, records, unseen = log.header["config"], evaluated(log), _of_task(log, UNSEEN)
    rows = [_row(log, records, *cell) for cell in _CELLS if played_by(records, cell)]
    tables = [*_accuracy_tables(log, records, rows), *length_tables(records)]
    _nest(rows, UNSEEN, apart := unseen_rows(unseen, config["conformal"]))
    tables += unseen_tables(unseen, apart)
    if records and is_written(config):
        tables += _proposer_tables(config, records)
    tables += [*_score_tables(log), _question_table(records)]
    if tasks := _of_task(log, OUTSIDE):
        table = _outside_table(tasks)
        tables += [table, device_table(tasks)]
        _nest(rows, OUTSIDE, table.rows)
    return Summary(rows, tables)


def _of_task(log: Log, task: str) -> list[Record]:
    return [record for record in log.records if record["task"] == task]


def _nest(rows: Sequence[Row], name: str, others: Sequence[Row]) -> None:
    """Put another table's figures into the rows of the same agent and threshold."""
    cell = itemgetter("agent", "threshold")
    by_cell = {cell(other): other for other in others}
    for row in rows:
        if other := by_cell.get(cell(row)):
            row[name] = _brief(other)


def _row(log: Log, records: Sequence[Record], agent: str, threshold: str) -> Row:
    row = {"task": Split.EVALUATION.value, "setting": {}, **accuracy(records, (agent, threshold))}
    row["mean"] = row["f1"]
    row["semantic"] = _brief(accuracy(records, (agent, threshold), "semantic"))
    row["by_true_steps"] = {
        length: _brief(found)
        for length, own in by_length(records).items()
        for found in accuracies(own, [(agent, threshold)])
    }
    controls = accuracies(records, [cell for cell in _CONTROLS if cell[1] == threshold])
    row["controls"] = {control["agent"]: _brief(control) for control in controls}
    if threshold == "conformal":
        scores, lowest = true_scores(log).get(Split.EVALUATION), log.header["config"]["conformal"]
        row |= observed(scores, lowest) if scores else dict.fromkeys(_COVERAGE)
    return row


def _brief(row: Row) -> Row:
    return {name: row[name] for name in _BRIEF if name in row}


def _accuracy_tables(log: Log, records: Sequence[Record], rows: list[Row]) -> Iterator[Table]:
    config, columns = log.header["config"], {**ACCURACY, "empty": ".1%"}
    controls, parts = accuracies(records, _CONTROLS), config.get("own", {})
    if config.get("towers"):
        parts = {**parts, "estimator": f"the paper's towers, from {config['towers']}"}
    own = "".join(f" The {part} is {path}." for part, path in parts.items())
    yield Table(
        "Table 1: the agents at threshold 1" + (", uncapped" if is_uncapped(config) else ""),
        [row for row in (*rows, *controls) if row["threshold"] == "1"],
        columns,
        "Exact matching with model-written labels; 95% intervals. "
        f"Only the first three are the paper's.{own}",
    )
    yield Table(
        "Table 2: the thresholds",
        [*rows, *(row for row in controls if row["threshold"] == "conformal")],
        columns,
        f"0 and 1 are on r. The conformal threshold is log r = {config['conformal']:.2f}.",
    )
    yield Table("Paired differences", differences(records, _COMPARISONS), GAINS)
    yield Table(
        "Semantic matching",
        [{**row, **row["semantic"], "exact_f1": row["f1"]} for row in rows],
        {**ACCURACY, "exact_f1": ".3f"},
        "A near setting of the same device matches too, such as soft for dim.",
    )


def _proposer_tables(config: Config, records: Sequence[Record]) -> Iterator[Table]:
    rows = []
    for agent, at in ((agent, at) for at in THRESHOLDS[1:] for agent in PAPERS):
        default = f"{DEFAULT} {agent}", at
        gain = difference(records, (agent, at), default)
        rows.append(accuracy(records, default) | {"agent": agent, "gain": gain["f1"]})
        rows[-1]["gain_interval"] = gain["f1_interval"]
    beside = "proposer and estimator" if config.get("towers") else "proposer"
    yield Table(
        f"The default {beside} on the same goals",
        rows,
        {**ACCURACY, **with_intervals(["gain"], "+.3f")},
        "The gain is the language model's F1 less this one, in pairs.",
    )
    counts = ("replies", "written", "grounded")
    yield Table(
        f"The proposer: {config['proposer'] or config['llm']['model']}",
        [{name: fmean(record[name] for record in records) for name in counts}],
        dict.fromkeys(counts, ".2f"),
        "Means a goal: replies for all agents, the first reply's steps, and those that the home "
        "could take.\nCoverage is of the threshold alone, and ignores what the proposer misses.",
    )


def _score_tables(log: Log) -> Iterator[Table]:
    counts = dict.fromkeys(("split", "n", "not_proposed"), "")
    spread = {"median": ".2f", "quartiles": ".2f", "r_under_1": ".1%"}
    yield Table(
        "The log r of each goal's best true step",
        split_rows(log),
        {**counts, **spread, **_COVERAGE, "for_80": ".2f"},
        "Coverage is of the conformal threshold, and ignores what a proposer misses.\n"
        "For 80: the threshold that 80% of these goals would reach.",
    )
    yield Table(
        "Promised and observed coverage",
        promise_rows(true_scores(log)),
        {"epsilon": "", "threshold": ".2f", "promised": ".0%", **_COVERAGE, "by_chance": ".1%"},
        "Calibrated on this run's scores. By chance: where 95% of runs fall if the promise holds.",
    )


def _question_table(records: Sequence[Record]) -> Table:
    return Table(
        "Success against questions asked",
        [row for row in question_rows(records) if row["allowed"] in (0, 1, 2, MOST_QUESTIONS)],
        {"policy": "", "allowed": "", "questions": ".2f", **with_intervals(OUTCOMES, ".1%")},
        "Questions were answered by a scripted stand-in that knows the labels.",
    )


def _outside_table(tasks: Sequence[Record]) -> Table:
    fresh = [task for task in tasks if not task["in_training"]]
    return Table(
        "VirtualHome (Puig et al. 2018, Huang et al. 2022)",
        accuracies(fresh, [*_CELLS, *((TOP, at) for at in THRESHOLDS[1:])]),
        ACCURACY,
        f"{sum(task['scripts'] for task in fresh)} plans that people wrote, averaged by task. "
        f"Tasks left out because training has the same words: {len(tasks) - len(fresh)}.\n"
        "A step that a plan lacks may still be welcome, so precision is a lower bound.",
    )
