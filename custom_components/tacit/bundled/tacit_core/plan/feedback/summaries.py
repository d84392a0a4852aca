"""Lessons as messages."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...capabilities.actions import Setting
from ...capabilities.aspects import HEAT, TONE, levels_of
from ...frames import Act, Amount, Unit, Value
from ...home.safety import needs_consent
from ...home.survey import Survey
from ...learning.lessons import WITH_AN_ACTION, Aim, Kind, Lesson, Level, Scope, StoredAction
from ...learning.stored_actions import action_for
from ...messages import Colour, Instruction, Message, Operand, Quantity, say
from ...units import to_fahrenheit

_NEVER = {
    "lock": (Act.UNLOCK, Act.LOCK),
    "cover": (Act.OPEN, Act.CLOSE),
    "valve": (Act.OPEN, Act.CLOSE),
}
_SYMBOLS = {Unit.PERCENT: "%", Unit.DEGREES: "°", Unit.CELSIUS: "°C", Unit.FAHRENHEIT: "°F"}
# A goal's setback, nudge or colour has no figure until it is planned.
_WITHOUT_A_FIGURE = {"warmer": "make_warmer", "cooler": "make_cooler", "eco": "set_back"}


def promised(lessons: Sequence[Lesson], survey: Survey) -> list[Message]:
    """Return what Tacit will do for one aim, with a word on any step that will need a yes."""
    fahrenheit, levelled = survey.home.fahrenheit, {x.entity_id for x in lessons if x.level}
    alike, sensitive = defaultdict[Message, list[Lesson]](list), []
    for lesson in lessons:
        device, stored = survey.devices[lesson.entity_id], lesson.stored
        action = (
            action_for(stored, device, survey) if stored and lesson.kind in WITH_AN_ACTION else None
        )
        if not (action and lesson.entity_id in levelled and levels_of(action, fahrenheit)):
            alike[summary(lesson, None, fahrenheit)].append(lesson)
        if action and needs_consent(survey, action):
            sensitive.append(action)
    steps = [
        summary(own[0], tuple({survey.devices[x.entity_id]: None for x in own}), fahrenheit)
        for own in alike.values()
    ]
    noted = say("noted_for", aim=occasion(lessons[-1].aim), steps=steps)
    return [noted, say("will_ask", steps=sensitive)] if sensitive else [noted]


def occasion(aim: Aim) -> Message:
    """Return when a lesson applies."""
    return say(f"aim_{aim.scope}", words=aim.words)


def summary(lesson: Lesson, it: object, fahrenheit: bool) -> Message:
    """Return a lesson as an instruction for some devices, such as "leave the Fan alone"."""
    stored, level = lesson.stored, lesson.level
    if lesson.aim.scope is Scope.NAME:
        return _step(Kind.CHOSE, it)
    if lesson.aim.scope is Scope.ANY_GOAL and stored and lesson.kind is Kind.AVOID:
        starts, stops = _NEVER.get(lesson.entity_id.partition(".")[0], (Act.ON, Act.OFF))
        return say("never", step=_step(starts if stored.setting is Setting.ON else stops, it))
    if level:
        return _step("volume" if level.aspect == "volume" else "set", it, _level(level, fahrenheit))
    return (
        _stored(stored, it) if stored and lesson.kind in WITH_AN_ACTION else _step(lesson.kind, it)
    )


def _step(wording: str, it: object, *value: Operand) -> Message:
    return say("option", it=Instruction(_WITHOUT_A_FIGURE.get(wording, wording), it, value))


def _stored(stored: StoredAction, it: object) -> Message:
    if len(stored.values) == 1 and stored.values[0].act:
        return _step(stored.values[0].act, it)
    if stored.values:
        operands = (operand for value in stored.values for operand in _operands(value))
        return _step("volume" if stored.aspect == "volume" else "set", it, *operands)
    step, amount = (
        _step(stored.setting or stored.act or "", it, *stored.items),
        stored.amount or Amount(),
    )
    if amount.number or amount.share:
        unit = _SYMBOLS.get(amount.unit or Unit.STEPS, "") if amount.number else "%"
        return say(
            "step_by", step=step, amount=Quantity(amount.number or 100 * (amount.share or 0), unit)
        )
    return (
        step
        if amount.size == 1
        else say("step_far" if amount.size > 1 else "step_a_little", step=step)
    )


def _operands(value: Value) -> Iterator[Operand]:
    if value.colour:
        yield Colour(*value.colour)
    elif value.kelvin:
        yield Quantity(value.kelvin, "K")
    if value.numbers:
        yield Quantity(
            value.numbers[0], _SYMBOLS.get(value.unit or Unit.STEPS, ""), *value.numbers[1:2]
        )
    elif value.share is not None:
        yield Quantity(round(value.share), "%")
    elif value.name and not (value.colour or value.kelvin):
        yield value.name


def _level(level: Level, fahrenheit: bool) -> Quantity:
    if level.aspect == HEAT:
        return Quantity(round(to_fahrenheit(level.to)) if fahrenheit else level.to, "°")
    return Quantity(round(level.to), "K" if level.aspect == TONE else "%")
