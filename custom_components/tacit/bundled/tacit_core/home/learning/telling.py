"""Put lessons into short spoken English."""

from ..speech import figure, join
from ..tables import PHRASES
from .lessons import Aim, Deed, Kind, Lesson, Level, Scope
from .tables import TABLE

_OPENINGS = {
    Scope.GOAL: "For \u201c{words}\u201d",
    Scope.ANY_GOAL: "For any goal",
    Scope.PHRASE: "When you say \u201c{words}\u201d",
    Scope.NAME: "By \u201c{words}\u201d",
}


def spoken_aim(aim: Aim) -> str:
    """Return the opening of a sentence about an aim."""
    return _OPENINGS[aim.scope].format(words=aim.words)


def spoken_lesson(lesson: Lesson, name: str, fahrenheit: bool) -> str:
    """Return a lesson as an instruction, such as "leave the Fan alone"."""
    if lesson.level:
        step = "volume" if lesson.level.aspect == "volume" else "set"
        return _template(step).format(it=name, value=_spoken_level(lesson.level, fahrenheit))
    if lesson.deed and lesson.kind in (Kind.STEP, Kind.WANT, Kind.AGREED):
        return _spoken_deed(lesson.deed, name)
    return _template(lesson.kind).format(it=name)


def _spoken_deed(deed: Deed, name: str) -> str:
    step = ("volume" if deed.aspect == "volume" else "set") if deed.values else None
    template = _template(step or deed.setting or deed.act or "")
    said = template.format(it=name, value=join(deed.values or deed.items))
    return f"{said} by {deed.amount}" if deed.amount else said


def _spoken_level(level: Level, fahrenheit: bool) -> str:
    if level.aspect == "temperature":
        return f"{round(level.to * 1.8 + 32) if fahrenheit else figure(level.to)} degrees"
    return f"{level.to:.0f}{' kelvin' if level.aspect == 'tone' else '%'}"


def _template(name: str) -> str:
    template: str = TABLE["deeds"].get(name) or PHRASES["steps"][name][0]
    return template
