"""Put lessons into short spoken English."""

from collections import defaultdict
from collections.abc import Sequence

from ...capabilities.actions import Setting
from ...capabilities.aspects import levels_of
from ...home.safety import needs_consent
from ...learning.lessons import WITH_A_DEED, Aim, Deed, Kind, Lesson, Level, Scope
from ...learning.stored_actions import action_for
from ...locale import FEEDBACK, PHRASES, SAYINGS
from ...render.renderer import Voice
from ...render.speech import figure, join, some_of
from ...units import to_fahrenheit

_MOST_DEEDS = 8
_NEVER = {"lock": ("unlock", "lock"), "cover": ("open", "close"), "valve": ("open", "close")}
_OPENINGS = {
    Scope.GOAL: "For \u201c{words}\u201d",
    Scope.ANY_GOAL: "For any goal",
    Scope.PHRASE: "When you say \u201c{words}\u201d",
    Scope.NAME: "When you ask for \u201c{words}\u201d",
}


def promised(lessons: Sequence[Lesson], voice: Voice) -> str:
    """Return what Tacit will do for one aim, with a word on any step that will need a yes."""
    survey, fahrenheit = voice.survey, voice.survey.home.fahrenheit
    levelled = {lesson.entity_id for lesson in lessons if lesson.level}
    alike, sensitive = defaultdict[str, list[Lesson]](list), []
    for lesson in lessons:
        device, deed = survey.devices[lesson.entity_id], lesson.deed
        action = action_for(deed, device, survey) if deed and lesson.kind in WITH_A_DEED else None
        if not (action and lesson.entity_id in levelled and levels_of(action, fahrenheit)):
            alike[spoken_lesson(lesson, "", fahrenheit)].append(lesson)
        if action and needs_consent(survey, action):
            sensitive.append(action)
    deeds = []
    for group in alike.values():
        devices = dict.fromkeys(survey.devices[lesson.entity_id] for lesson in group)
        deeds.append(spoken_lesson(group[0], voice.several(list(devices)), fahrenheit))
    said = some_of(deeds, _MOST_DEEDS)
    sentence = SAYINGS["noted_for"].format(aim=spoken_aim(lessons[-1].aim), deeds=said)
    caveat = SAYINGS["will_ask"].format(steps=voice.steps(sensitive))
    return f"{sentence} {caveat}" if sensitive else sentence


def spoken_aim(aim: Aim) -> str:
    """Return the opening of a sentence about an aim."""
    return _OPENINGS[aim.scope].format(words=aim.words)


def spoken_lesson(lesson: Lesson, name: str, fahrenheit: bool) -> str:
    """Return a lesson as an instruction, such as "leave the Fan alone"."""
    if lesson.aim.scope is Scope.NAME:
        return _template(Kind.CHOSE).format(it=name)
    if lesson.aim.scope is Scope.ANY_GOAL and lesson.deed and lesson.kind is Kind.AVOID:
        starts = lesson.deed.setting is Setting.ON
        verbs = _NEVER.get(lesson.entity_id.partition(".")[0], ("turn on", "turn off"))
        return _template("never").format(verb=verbs[not starts], it=name)
    if lesson.level:
        step = "volume" if lesson.level.aspect == "volume" else "set"
        return _template(step).format(it=name, value=_spoken_level(lesson.level, fahrenheit))
    if lesson.deed and lesson.kind in WITH_A_DEED:
        return _spoken_deed(lesson.deed, name)
    return _template(lesson.kind).format(it=name)


def _spoken_deed(deed: Deed, name: str) -> str:
    step = ("volume" if deed.aspect == "volume" else "set") if deed.values else None
    step = FEEDBACK["states"].get(join(deed.values).casefold(), step)
    template = _template(step or deed.setting or deed.act or "")
    said = template.format(it=name, value=join(deed.values or deed.items))
    return f"{said} by {deed.amount}" if deed.amount else said


def _spoken_level(level: Level, fahrenheit: bool) -> str:
    if level.aspect == "temperature":
        return f"{round(to_fahrenheit(level.to)) if fahrenheit else figure(level.to)} degrees"
    return f"{level.to:.0f}{' kelvin' if level.aspect == 'tone' else '%'}"


def _template(name: str) -> str:
    template: str = FEEDBACK["deeds"].get(name) or PHRASES["steps"][name][0]
    return template
