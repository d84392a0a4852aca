"""The paper's two tables, and the tables that go beyond it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from tacit_training.corpus.texts import Split

from ..reporting.summary import Row, Summary, Table
from ..running.benchmark import Config, Record
from ..running.log import Log
from .accuracy import MEASURES, accuracy, difference
from .agents import CONTROL, PAPERS, THRESHOLDS
from .coverage import observed, promise_rows, split_rows, true_scores
from .planners import is_written
from .play import DEFAULT, OUTSIDE
from .questions import question_rows
from .user import MOST_QUESTIONS, OUTCOMES


def _with_intervals(names: Sequence[str], spec: str) -> dict[str, str]:
    return {f"{name}{part}": spec for name in names for part in ("", "_interval")}


_AT_ONCE, _RANDOM, _MAX = PAPERS
_CELLS = [(agent, threshold) for agent in PAPERS for threshold in THRESHOLDS]
_MEASURES = _with_intervals(MEASURES, ".3f")
_ACCURACY = {"agent": "", "threshold": "", "n": "", **_MEASURES, "steps": ".1f"}
_COVERAGE = _with_intervals(["coverage"], ".1%")
_RIVALS = ((_RANDOM, _AT_ONCE), (_MAX, _AT_ONCE), (_MAX, _RANDOM), (_MAX, CONTROL))
_COMPARISONS = [
    *(((first, at), (second, at)) for at in THRESHOLDS[1:] for first, second in _RIVALS),
    *(((a, high), (a, low)) for a in (_AT_ONCE, _MAX) for low, high in pairwise(THRESHOLDS)),
]


def evaluated(log: Log) -> list[Record]:
    """Return the records of the evaluation split."""
    return [record for record in log.records if record["task"] == Split.EVALUATION]


def summarise(log: Log) -> Summary:
    """Return a row for each of the paper's agents and thresholds."""
    records = evaluated(log)
    rows = [_row(log, records, *cell) for cell in _CELLS] if records else []
    tables = list(_accuracy_tables(log, records, rows)) if records else []
    if records and is_written(log.header["config"]):
        tables += _proposer_tables(log.header["config"], records)
    tables += [*_score_tables(log), _question_table(records)]
    if tasks := [record for record in log.records if record["task"] == OUTSIDE]:
        table = _outside_table(tasks)
        tables.append(table)
        for row, outside in zip(rows, table.rows, strict=False):
            row[OUTSIDE] = _brief(outside)
    return Summary(rows, tables)


def _row(log: Log, records: Sequence[Record], agent: str, threshold: str) -> Row:
    row = {"task": Split.EVALUATION.value, "setting": {}, **accuracy(records, (agent, threshold))}
    row["mean"] = row["f1"]
    row["semantic"] = _brief(accuracy(records, (agent, threshold), "semantic"))
    if threshold == "conformal":
        scores, lowest = true_scores(log).get(Split.EVALUATION), log.header["config"]["conformal"]
        row |= observed(scores, lowest) if scores else dict.fromkeys(_COVERAGE)
    return row


def _brief(row: Row) -> Row:
    return {name: row[name] for name in ("n", *_MEASURES, "steps")}


def _accuracy_tables(log: Log, records: Sequence[Record], rows: list[Row]) -> Iterator[Table]:
    config, columns = log.header["config"], {**_ACCURACY, "empty": ".1%"}
    uncapped = config["uncapped"] or is_written(config)
    yield Table(
        "Table 1: the agents at threshold 1" + (", uncapped" if uncapped else ""),
        [*(row for row in rows if row["threshold"] == "1"), accuracy(records, (CONTROL, "1"))],
        columns,
        f"Exact matching with model-written labels; 95% intervals. {CONTROL} is not the paper's.",
    )
    yield Table(
        "Table 2: the thresholds",
        rows,
        columns,
        f"0 and 1 are on r. The model's conformal threshold is log r = {config['conformal']:.2f}.",
    )
    yield Table(
        "Paired differences",
        [difference(records, *pair) for pair in _COMPARISONS],
        {"of": "", "less": "", "n": "", **_with_intervals(MEASURES, "+.3f")},
    )
    yield Table(
        "Semantic matching",
        [{**row, **row["semantic"], "exact_f1": row["f1"]} for row in rows],
        {**_ACCURACY, "exact_f1": ".3f"},
        "A near setting of the same device matches too, such as soft for dim.",
    )


def _proposer_tables(config: Config, records: Sequence[Record]) -> Iterator[Table]:
    rows = []
    for agent, at in ((agent, at) for at in THRESHOLDS[1:] for agent in PAPERS):
        default = f"{DEFAULT} {agent}", at
        gain = difference(records, (agent, at), default)
        rows.append(accuracy(records, default) | {"agent": agent, "gain": gain["f1"]})
        rows[-1]["gain_interval"] = gain["f1_interval"]
    yield Table(
        "The default proposer on the same goals",
        rows,
        {**_ACCURACY, **_with_intervals(["gain"], "+.3f")},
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
    yield Table(
        "The log r of one true step a goal",
        split_rows(log),
        {**counts, "median": ".2f", "quartiles": ".2f", "r_under_1": ".1%", **_COVERAGE},
        "Coverage is of the model's own conformal threshold.",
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
        {"policy": "", "allowed": "", "questions": ".2f", **_with_intervals(OUTCOMES, ".1%")},
        "Questions were answered by a scripted stand-in that knows the labels.",
    )


def _outside_table(tasks: Sequence[Record]) -> Table:
    fresh = [task for task in tasks if not task["in_training"]]
    return Table(
        "VirtualHome (Puig et al. 2018, Huang et al. 2022)",
        [accuracy(fresh, cell) for cell in _CELLS] if fresh else [],
        _ACCURACY,
        f"{sum(task['scripts'] for task in fresh)} plans that people wrote, averaged by task. "
        f"Tasks left out because training has the same words: {len(tasks) - len(fresh)}.\n"
        "A step that a plan lacks may still be welcome, so precision is a lower bound.",
    )
