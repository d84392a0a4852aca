"""Set the figures against the targets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from statistics import median

from tacit_core.locale import READ

from .house import BUILT_IN, TACIT
from .measure import Figures, Pairs

_COMMANDS = 1.0  # times the built-in agent, for questions too
_GOALS = {60: 1.0, 5000: 0.25}
_SLOW_GOALS = {5000: 0.25}
_BUSY = 1.5  # times those
_BUSY_GOALS = 2  # times the built-in agent, at a size with no target
_OTHER_LANGUAGES = 1.5  # times an English goal
_DISTURBED = 10  # times an ordinary goal
_MEMORY = {60: 80, 5000: 130}  # MiB
_FLAT = 2  # MiB, from the thousandth turn to the last


@dataclass(frozen=True)
class Row:
    """One line of the table. `holds` is None where there is no target."""

    what: str
    tacit: str
    built_in: str = ""
    ratio: str = ""
    target: str = ""
    holds: bool | None = None


def rows(figures: Figures) -> Iterator[Row]:
    """Yield the table for one size."""
    size = figures.trial.size
    commands, goals = _sorted(figures.pairs)
    done = {
        a: sum(bool(s.targets & both[a].changed) for s, both in commands) for a in (TACIT, BUILT_IN)
    }
    # A fast refusal must not pass for a fast command.
    ours, theirs = (f"{count} of {len(commands)}" for count in done.values())
    holds = done[TACIT] >= done[BUILT_IN]
    yield Row("Exact commands carried out", ours, theirs, target="no fewer", holds=holds)
    yield _timed("Exact commands, median", commands, 0.5, _COMMANDS)
    yield _timed("Exact commands, 95th percentile", commands, 0.95, None)
    served = sum(bool(both[TACIT].changed or both[TACIT].asked) for _, both in goals)
    yield Row("Goals acted on or asked about", f"{served} of {len(goals)}", "0")
    yield _timed("Goals, median", goals, 0.5, _GOALS.get(size))
    yield _timed("Goals, 95th percentile", goals, 0.95, _SLOW_GOALS.get(size))
    yield _timed("Goals, slowest", goals, 1, None)
    ordinary = median(both[TACIT].wall for _, both in goals)
    commands, goals = _sorted(figures.busy)
    yield _timed("Busy cores: exact commands, median", commands, 0.5, _BUSY * _COMMANDS)
    yield _timed("Busy cores: goals, median", goals, 0.5, _when_busy(_GOALS.get(size)))
    yield _timed(
        "Busy cores: goals, 95th percentile", goals, 0.95, _when_busy(_SLOW_GOALS.get(size))
    )
    yield from _languages(figures)
    yield from _kinds(figures)
    early = {"a start": max(outcome.wall for _, outcome in figures.early)} if figures.early else {}
    for event, slowest in (early | figures.disturbed).items():
        row = _compared(f"Slowest turn after {event}, in goals", slowest, ordinary, _DISTURBED)
        yield replace(row, built_in="")
    held = figures.holds
    yield _compared("Event loop, longest hold", max(held[TACIT]), max(held[BUILT_IN]), 1)
    usual = _quantile(held[TACIT], 0.95), _quantile(held[BUILT_IN], 0.95)
    yield _compared("Event loop, 95th percentile of a sentence's longest", *usual, None)
    yield from _memory(figures)
    yield from _set_up(figures)


def _sorted(pairs: Pairs) -> tuple[Pairs, Pairs]:
    """Return the commands, and the goals that the built-in agent refuses."""
    goals = [(s, both) for s, both in pairs if not s.targets and both[BUILT_IN].refused]
    return [pair for pair in pairs if pair[0].targets], goals


def _when_busy(idle: float | None) -> float:
    return _BUSY * idle if idle else _BUSY_GOALS


def _timed(what: str, pairs: Pairs, share: float, most: float | None) -> Row:
    ours, theirs = ([both[a].wall for _, both in pairs] for a in (TACIT, BUILT_IN))
    return _compared(what, _quantile(ours, share), _quantile(theirs, share), most)


def _quantile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]


def _compared(what: str, ours: float, theirs: float, most: float | None) -> Row:
    target, holds = (f"≤ {most:g}", ours <= most * theirs) if most else ("", None)
    return Row(what, f"{ours:.1f} ms", f"{theirs:.1f} ms", f"{ours / theirs:.2f}", target, holds)


def _languages(figures: Figures) -> Iterator[Row]:
    english = median(figures.languages[READ])
    for language in sorted(figures.languages.keys() - {READ}):
        own = median(figures.languages[language])
        row = _compared(f"Goals in `{language}`, against English", own, english, _OTHER_LANGUAGES)
        yield replace(row, built_in="")
    yield Row("Added memory, with every language", f"{figures.memory_in_all:.0f} MiB")


def _kinds(figures: Figures) -> Iterator[Row]:
    """Yield each kind of sentence, with how many each agent served: a refusal may be quick."""
    for (language, kind), pairs in figures.kinds.items():
        row = _timed(f"`{language}`, {kind}, median", pairs, 0.5, _COMMANDS)
        ours, theirs = (sum(not both[a].refused for _, both in pairs) for a in (TACIT, BUILT_IN))
        tacit, built_in = f"{row.tacit}, {ours} served", f"{row.built_in}, {theirs} served"
        yield replace(row, tacit=tacit, built_in=built_in, holds=row.holds and ours >= theirs)


def _memory(figures: Figures) -> Iterator[Row]:
    added, most = max([figures.memory, *figures.growth]), _MEMORY.get(figures.trial.size)
    target, holds = (f"≤ {most} MiB", added <= most) if most else ("", None)
    yield Row("Added memory", f"{added:.0f} MiB", target=target, holds=holds)
    if figures.growth[1:]:
        grown = figures.growth[-1] - figures.growth[0]
        what = f"Growth from turn 1,000 to {1000 * len(figures.growth):,}"
        yield Row(what, f"{grown:+.1f} MiB", target=f"≤ {_FLAT} MiB", holds=grown <= _FLAT)


def _set_up(figures: Figures) -> Iterator[Row]:
    yield Row("Import", f"{figures.importing:.0f} ms")
    unhindered = not figures.start_waited
    yield Row("Set-up", f"{figures.setting_up:.0f} ms", target="loads no model", holds=unhindered)
    yield Row("Loading and encoding, in the background", f"{figures.encoding / 1000:.1f} s")
    early, is_large = figures.early, figures.trial.size >= max(_GOALS)
    if early or is_large:
        done = sum(bool(sentence.targets & outcome.changed) for sentence, outcome in early)
        said = f"{done} of {len(early)}"
        said += f", median {median(o.wall for _, o in early):.0f} ms" if early else ""
        yield Row(
            "Commands carried out meanwhile", said, target="all", holds=0 < done == len(early)
        )
