"""What every benchmark's summary is made of."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from statistics import fmean
from typing import Any

from tacit_core.errors import TacitError

from ..language.chat import COUNTS
from ..running.benchmark import Record
from ..running.log import Log
from .failures import COLUMNS as FAILURE_COLUMNS
from .failures import failed_in, failure_rows
from .statistics import holm, interval, paired_p, standard_error

Row = dict[str, Any]

_COST_OF_UNPARSED = {
    "games": "Each was left out of the matrix, and an empty matrix lost the turn.",
    "cartpole": "A coin chose those pushes.",
}


@dataclass(frozen=True)
class Table:
    """Rows, and the format of each column. A column that no row has is left out."""

    title: str
    rows: Sequence[Row]
    columns: Mapping[str, str]
    note: str = ""

    def cells(self) -> list[list[str]]:
        """Return the heading and the rows, as text."""
        names = [name for name in self.columns if any(name in row for row in self.rows)]
        body = [[_cell(row.get(name), self.columns[name]) for name in names] for row in self.rows]
        return [[name.replace("_", " ") for name in names], *body]

    def __str__(self) -> str:
        """Return the table in aligned columns."""
        cells = self.cells()
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
        return "\n".join(filter(None, [self.title, *lines, self.note]))


@dataclass(frozen=True)
class Summary:
    """The rows that --json prints, the tables for people, and what a reader must be told."""

    rows: list[Row]
    tables: list[Table]
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class Group:
    """One agent's episodes of one task and setting."""

    task: str
    setting: Mapping[str, float]
    agent: str
    records: list[Record]

    def column(self, name: str) -> list[Any]:
        """Return one field of every record."""
        return [record[name] for record in self.records]

    def row(self) -> Row:
        """Return the keys that every benchmark's rows have, and any use of a language model."""
        values = self.column("value")
        row: Row = {"task": self.task, "agent": self.agent, "setting": self.setting}
        row |= {"n": len(values), "mean": fmean(values), "se": standard_error(values)}
        counted = (name for name in COUNTS if any(name in record for record in self.records))
        return row | {name: sum(r.get(name, 0) for r in self.records) for name in counted}

    def minus(self, other: "Group", measure: Callable[[Record], float]) -> list[float]:
        """Return the differences on the episodes that both have played."""
        theirs = {record["index"]: measure(record) for record in other.records}
        return [measure(r) - theirs[r["index"]] for r in self.records if r["index"] in theirs]

    def versus(self, other: "Group", measure: Callable[[Record], float]) -> Row:
        """Return the paired comparison with another agent."""
        differences = self.minus(other, measure)
        mean = fmean(differences) if differences else None
        se = standard_error(differences)
        return {
            "task": self.task,
            "agent": self.agent,
            "against": other.agent,
            "difference": mean,
            "interval": None if mean is None else interval(mean, se, len(differences)),
            "p": paired_p(differences),
        }


def groups(log: Log) -> list[Group]:
    """Return a log's groups, in the order of its run."""
    found: dict[object, Group] = {}
    for record in log.records:
        task, setting, agent = record["task"], record["setting"], record["agent"]
        key = task, tuple(sorted(setting.items())), agent
        found.setdefault(key, Group(task, setting, agent, [])).records.append(record)
    return list(found.values())


def attach(comparisons: Sequence[Row], rows: Sequence[Row]) -> None:
    """Adjust a family of comparisons by Holm's method, and list each in its agent's row."""
    for comparison, p in zip(comparisons, holm([c["p"] for c in comparisons]), strict=True):
        comparison["p_holm"] = p
    for row in rows:
        own = row["task"], row["agent"]
        row["comparisons"] = [c for c in comparisons if (c["task"], c["agent"]) == own]


def summarise(log: Log) -> Summary:
    """Return a log's summary, with what is common to all benchmarks."""
    if not log.records and not log.failures:
        raise TacitError(f"{log.path} has no finished episode yet.")
    with well_formed(log):
        own: Summary = part_of(log, "summary").summarise(log) if log.records else Summary([], [])
        tables = [
            *own.tables,
            *_model_tables(log),
            Table("Failed episodes", failure_rows(log), FAILURE_COLUMNS),
        ]
        rows = [row | {"failed": failed_in(log, row)} for row in own.rows]
        return Summary(rows, [table for table in tables if table.cells()[1:]], warnings_of(log))


def warnings_of(log: Log) -> list[str]:
    """Return what a reader of a log's figures must be told."""
    calls, unparsed, cut_off = (
        sum(record.get(name, 0) for record in log.records)
        for name in ("calls", "unparsed", "cut_off")
    )
    warnings, played = [], len(log.records) + len(log.failures)
    if unparsed:
        cost = _COST_OF_UNPARSED.get(log.header["benchmark"], "")
        warnings.append(f"{unparsed} of {calls} replies could not be parsed. {cost}")
    if cut_off:
        warnings.append(
            f"{cut_off} of {calls} replies were cut off by the limit on tokens. "
            "Raise --max-tokens, or for a reasoning model --max-completion-tokens."
        )
    if log.failures:
        warnings.append(
            f"{len(log.failures)} of {played} episodes failed. The figures leave them out, "
            "which flatters an agent that fails on hard ones."
        )
    if played < log.header["episodes"]:
        warnings.append(f"Unfinished: {played} of {log.header['episodes']} episodes.")
    return warnings


def _model_tables(log: Log) -> Iterator[Table]:
    if any("calls" in record for record in log.records):
        rows = [row for group in groups(log) if "calls" in (row := group.row())]
        columns = dict.fromkeys(("task", "agent", *COUNTS), "")
        yield Table(f"Language model: {log.header['config']['llm']['model']}", rows, columns)


def part_of(log: Log, module: str) -> Any:
    """Import a module of a log's benchmark."""
    return import_module(f"..{log.header['benchmark']}.{module}", __package__)


@contextmanager
def well_formed(*logs: Log) -> Iterator[None]:
    """Blame the log if its records lack what its benchmark writes."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        blamed = " or ".join(str(log.path) for log in logs)
        raise TacitError(f"{blamed} has a missing or damaged field: {error!r:.100}") from error


def _cell(value: object, spec: str) -> str:
    if value is None:
        return "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{key} {at:g}" for key, at in value.items()) or "-"
    if isinstance(value, list):
        return " to ".join(format(end, spec) for end in value)
    return format(value, spec)
