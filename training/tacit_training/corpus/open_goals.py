"""Read the goals that have no name. The READMEs in `goals` and `purposes` give the formats."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tacit_core.errors import TacitError
from tacit_core.home.naming import UNKNOWN
from tacit_core.model.bundle import UNLISTED

from .situations import DeviceType, Rule, Situation, purpose_rule

_NOTHING, _BETWEEN = "nothing", " // "
_EVERYDAY = ("figures", "rambling")


@dataclass(frozen=True)
class Entry:
    """Sentences that must stay in one split, which a hash of the key chooses."""

    key: str
    goals: tuple[Situation, ...] = ()
    non_requests: tuple[str, ...] = ()
    device_type: DeviceType | None = None


def goal_entries(
    path: Path, rules: Mapping[str, Rule], steps: Mapping[str, Any]
) -> Iterator[Entry]:
    """Yield an entry for each line of a file of goals."""

    def expanded(needs: Iterator[str]) -> tuple[Rule, ...]:
        return tuple(rules[n] for need in needs for n in steps["joined"].get(need, [need]))

    for line in _text(path).splitlines():
        try:
            listed, place, said = line.split(" | ")
            needs, wordings = listed.split(), tuple(said.strip().split(_BETWEEN))
            if _NOTHING in needs:
                yield Entry(wordings[0], non_requests=wordings)
                continue
            do = expanded(need for need in needs if not need.endswith("?"))
            may = expanded(need[:-1] for need in needs if need.endswith("?"))
            rooms, is_everyday = tuple(steps["places"][place]), path.stem in _EVERYDAY
        except (KeyError, ValueError) as error:
            raise TacitError(f"Cannot read the goal {line!r} in {path}: {error}") from error
        goal = Situation(UNLISTED, rooms, do, may, wordings, is_everyday=is_everyday)
        yield Entry(wordings[0], (goal,))


def purpose_entries(path: Path) -> Iterator[Entry]:
    """Yield an entry for each type in a file of purposes."""
    for block in _text(path, keep_blanks=True).strip().split("\n\n"):
        try:
            head, *lines = block.strip().splitlines()
            name, risk, *kind = head.split(" | ")
            parts = dict(line.split(":", 1) for line in lines)
            names, start, stop, idle = (
                tuple(filter(None, parts[key].strip().split(_BETWEEN)))
                for key in ("names", "start", "stop", "not")
            )
        except (KeyError, ValueError) as error:
            raise TacitError(f"Cannot read the type {block[:40]!r} in {path}: {error}") from error
        goals = tuple(
            Situation(UNLISTED, (), (purpose_rule(name, said is start),), (), said)
            for said in (start, stop)
        )
        yield Entry(name, goals, idle, DeviceType(names, risk == "hazard", (*kind, UNKNOWN)[0]))


def _text(path: Path, keep_blanks: bool = False) -> str:
    lines = (line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines())
    return "\n".join(x for x in lines if (x or keep_blanks) and not x.startswith("#"))
