"""Read VirtualHome's plans (Puig et al. 2018, as Huang et al. 2022 put them into words)."""

import hashlib
import json
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tacit_core.capabilities.actions import Action
from tacit_core.entities import Device, Home
from tacit_core.errors import TacitError
from tacit_core.home.survey import Survey
from tacit_core.text import MAX_CHARACTERS, phrase

from ..files import read_file
from ..homefile import read_home

OUTSIDE = "virtualhome"  # the name of the task
FILE = "available_examples.json"
_MAX_BYTES = 50_000_000
_TITLE = re.compile(r"Task: (.*\w.*)")
_SWITCH = re.compile(r"^Step \d+: Switch (on|off) (.+)$", re.MULTILINE)
_WALK = re.compile(r"^Step \d+: (?:Walk|Run) to (.+)$", re.MULTILINE)


@dataclass(frozen=True)
class Script:
    """One person's plan for a task, as far as it concerns the flat."""

    title: str
    room: str | None  # the first that the plan goes to
    switched: dict[str, bool]  # whether each object is first switched on

    def home(self) -> Home:
        """Return the flat with everything off, but for what the plan first switches off."""
        lit = [name for name, on in self.switched.items() if not on]
        devices = (
            replace(d, state="cleaning" if d.domain == "vacuum" else "on")
            if any(_is_called(d, name) for name in lit)
            else d
            for d in _flat().devices
        )
        return replace(_flat(), devices=tuple(devices))

    def slots(self, survey: Survey) -> list[list[Action]]:
        """Return, for each object, the actions that move one of that name the right way."""
        return [
            [a for a in survey.actions if _is_called(a.device, name) and a.increases == on]
            for name, on in self.switched.items()
        ]

    def wanted(self) -> dict[str, bool]:
        """Return whether each device is first switched on, by its main name in the flat."""
        wanted: dict[str, bool] = {}
        for name, on in self.switched.items():
            wanted.setdefault(next(d.name for d in _flat().devices if _is_called(d, name)), on)
        return wanted


def digest(folder: Path) -> str:
    """Return what identifies the data."""
    return hashlib.sha256(read_file(folder / FILE, _MAX_BYTES)).hexdigest()


def read_tasks(folder: Path) -> list[list[Script]]:
    """Return, for each task, its different plans that switch something in the flat."""
    path = folder / FILE
    try:
        plans = json.loads(read_file(path, _MAX_BYTES))
    except (ValueError, RecursionError) as error:
        raise TacitError(f"{path} is not valid JSON: {error}.") from error
    if not isinstance(plans, list):
        raise TacitError(f"{path} is not a list of VirtualHome's plans.")
    tasks = defaultdict(list)
    for number, plan in enumerate(plans, 1):
        title = _TITLE.match(plan) if isinstance(plan, str) else None
        if not title or len(title[1]) > MAX_CHARACTERS:
            raise TacitError(f"Plan {number} of {path} does not begin with 'Task:' and a title.")
    for plan in dict.fromkeys(plans):
        if (script := _script(plan)).switched:
            tasks[phrase(script.title)].append(script)
    if not tasks:
        raise TacitError(f"No plan in {path} switches a device that the benchmark's flat has.")
    return list(tasks.values())


def _script(plan: str) -> Script:
    areas = {phrase(area.name): area.name for area in _flat().areas}
    rooms = (areas.get(phrase(place)) for place in _WALK.findall(plan))
    switched: dict[str, bool] = {}
    for way, name in _SWITCH.findall(plan):
        if any(_is_called(device, name) for device in _flat().devices):
            switched.setdefault(name, way == "on")
    title = plan.partition("\n")[0].removeprefix("Task:").strip()
    return Script(title, next(filter(None, rooms), None), switched)


def _is_called(device: Device, name: str) -> bool:
    return name.strip().lower() in map(str.lower, device.names)


@cache
def _flat() -> Home:
    return read_home(Path(__file__).parent / "data" / "flat.yaml")
