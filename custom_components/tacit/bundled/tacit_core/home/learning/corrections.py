"""Learn a goal's devices from "not the fan", "you forgot the kettle" and "the other lamp"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...errors import DeclinedError
from ...language.clauses import ABOUT_A_TARGET, Act, Clause, Mark
from ..actions import Action, Setting
from ..circumstances import Circumstances
from ..devices import Device
from ..dialogue.recall import undoing
from ..targets.phrases import targets
from ..targets.references import Reference, read_reference
from ..targets.selection import Fit
from ..turn import Turn
from .context import devices_of, goal_of
from .deeds import action_for, deed_like, options_of
from .guessing import usual_deed
from .lessons import Deed, Kind, Lesson, Scope
from .stating import Topic
from .tables import SAYINGS, says
from .tuning import converged, level_lessons
from .wishes import Options, Pick, named, not_found, once_settled


def avoid(clause: Clause, topic: Topic) -> Turn:
    """Leave some devices out of a goal, and put them back if it has just set them."""
    around, likely = topic.around, topic.devices
    general = topic.aim.scope is Scope.ANY_GOAL
    if general and (subject := around.memory.subject):
        likely = around.exposed(subject.entity_ids)
    wishes = [_among(reference, likely, around) for reference in _references(clause, around)]

    def keep(picks: Sequence[Pick]) -> Turn:
        devices = [device for device, _ in picks]
        if general and not clause.spans(Mark.HABIT):  # it corrects a command, which teaches nothing
            turn = _put_back(devices, clause, topic)
            return (
                turn if turn.steps or turn.question else replace(turn, remark=SAYINGS["which_goal"])
            )
        way = (
            Deed(Setting.OFF if says(clause.text, "stopping") else Setting.ON) if general else None
        )
        lessons = [Lesson(topic.aim, Kind.AVOID, device.entity_id, way) for device in devices]
        turn = _put_back(devices, clause, topic) if topic.served else Turn(around.voice)
        return topic.noted(turn if turn.steps else _asked_without(devices, turn, topic), lessons)

    return once_settled(wishes, around, keep)


def include(clause: Clause, topic: Topic) -> Turn:
    """Add some devices to a goal, and set them now if it is the last one."""
    around, wishes = topic.around, list[Options]()
    if topic.aim.scope is Scope.ANY_GOAL and clause.spans(Mark.HABIT):
        raise DeclinedError(SAYINGS["what_for"])
    values, done = clause.texts(Mark.VALUE), devices_of(topic.served, around)
    subject = around.memory.subject
    if not done and subject and subject.clause and not clause.spans(Mark.TOPIC):
        order = subject.clause  # "all the lights off", and then "you missed the hall"
        given = Deed(act=order.act, values=values or order.texts(Mark.VALUE))
    else:
        given = Deed(act=Act.SET, values=values)

    def deed_for(device: Device) -> Deed | None:
        if given.values or given.act is not Act.SET:
            return given if action_for(given, device, around.survey) else None
        if (action := topic.latest.get(device.entity_id)) and topic.served:
            return deed_like(action, device, around.survey) or deed_like(
                action, action.device, around.survey
            )
        return usual_deed(
            device, goal_of(topic.aim.words or clause.text, around), _winds_down(topic)
        )

    def fit(device: Device) -> Fit:
        if not device.permitted or not (options_of(device, around.survey) or deed_for(device)):
            return Fit.CANNOT
        return Fit.ALREADY if device in done else Fit.SUITS

    for reference in _references(clause, around):
        recent = around.exposed(subject.entity_ids) if subject and reference.is_bare else []
        options = [recent] if recent else named(reference, around, fit)
        picks = [[(d, deed) for d in option if (deed := deed_for(d))] for option in options]
        if not any(picks):
            raise not_found(reference)
        wishes.append(list(filter(None, picks)))
    return once_settled(wishes, around, partial(_add, clause, topic, ()))


def instead(clause: Clause, topic: Topic) -> Turn:
    """Move a goal's step from one device to another of its sort."""
    around = topic.around
    latest = topic.latest
    used, rooms = around.exposed(list(latest)), around.survey.room_of
    [reference, *_] = _references(clause, around)

    def counterparts(device: Device) -> list[Device]:
        alike = [d for d in used if d.domain == device.domain]
        alike = alike or [d for d in used if {d.domain, device.domain} == {"light", "switch"}]
        alike = [d for d in alike if rooms.get(d) is rooms.get(device)] or alike
        return [d for d in alike if around.survey.kind(d) == around.survey.kind(device)] or alike

    def fit(device: Device) -> Fit:
        if device in used or not device.permitted or not options_of(device, around.survey):
            return Fit.CANNOT
        near = any(rooms.get(d) is rooms.get(device) for d in counterparts(device))
        return Fit.SUITS if near else Fit.GUESS

    options = named(reference, around, fit) if reference.needed else [[d] for d in rooms]
    if reference.has("other") or not reference.needed:
        options = [option for option in options if all(fit(d) is Fit.SUITS for d in option)]
        kinds = set(map(around.survey.kind, used))
        options = [o for o in options if around.survey.kind(o[0]) in kinds] or options
    if not options:
        raise not_found(reference)

    def swap(picks: Sequence[Pick]) -> Turn:
        olds = {device: counterparts(device)[-1:] for device, _ in picks}
        goal = goal_of(topic.aim.words, around)
        deeds = [
            (
                d,
                (old and deed_like(latest[old[0].entity_id], d, around.survey))
                or usual_deed(d, goal, False),
            )
            for d, old in olds.items()
        ]
        return _add(clause, topic, [old for group in olds.values() for old in group], deeds)

    return once_settled(
        [[[(device, None) for device in option] for option in options]], around, swap
    )


def _add(clause: Clause, topic: Topic, dropped: Sequence[Device], picks: Sequence[Pick]) -> Turn:
    around, actions = topic.around, list[Action]()
    lessons = [Lesson(topic.aim, Kind.AVOID, device.entity_id) for device in dropped]
    for device, deed in picks:
        lessons.append(Lesson(topic.aim_for(device), Kind.WANT, device.entity_id, deed))
        if deed and (action := action_for(deed, device, around.survey)):
            levels = level_lessons(action, clause, topic.aim, around) if deed.values else []
            lessons += levels
            actions.append(converged(action, levels, around))
    general = topic.aim.scope is Scope.ANY_GOAL
    chance = clause.chance(ABOUT_A_TARGET | {Act.INCLUDE})
    turn = topic.carried_out(actions * (general or topic.served is not None), clause, chance)
    if dropped and topic.served and (back := _put_back(dropped, clause, topic)).steps:
        turn = replace(back.followed_by(turn), subject=turn.subject)
    return turn if general else topic.noted(turn, lessons)


def _references(clause: Clause, around: Circumstances) -> list[Reference]:
    found = [tries[0] for tries in targets(clause, Mark.TARGET, around.catalogue)]
    # The "it" of "leave the fan out of it" is no device.
    return [r for r in found if not r.is_bare] or found or [read_reference("", around.catalogue)]


def _among(reference: Reference, likely: Sequence[Device], around: Circumstances) -> Options:
    """Return the devices of a plan that a target names, or else those of the home."""
    if reference.is_bare:
        options: list[Sequence[Device]] = [[device] for device in likely]
    else:
        options = named(reference, around, lambda d: Fit.SUITS if d in likely else Fit.CANNOT)
        options = options or named(
            reference, around, lambda d: Fit.SUITS if around.survey.kind(d) else Fit.CANNOT
        )
    if not options:
        raise not_found(reference)
    return [[(device, None) for device in option] for option in options]


def _put_back(devices: Sequence[Device], clause: Clause, topic: Topic) -> Turn:
    around = topic.around
    done = topic.served.done if topic.served else around.memory.done
    if done is None:
        return Turn(around.voice)
    # A device that was corrected since goes back to how it was before its first step.
    firsts = {step.action.device.entity_id: step for step in reversed(done.steps)}
    chance = clause.chance(ABOUT_A_TARGET | {Act.AVOID})
    errand = undoing(replace(done, steps=tuple(firsts.values())), devices, around, chance)
    aim = topic.served.aim if topic.served else None
    return replace(errand, request=clause.text).plan().throughout(lambda t: replace(t, aim=aim))


def _asked_without(devices: Sequence[Device], turn: Turn, topic: Topic) -> Turn:
    """Ask again for what is left of an open question."""
    around, asked = topic.around, topic.around.memory.asked
    if not (topic.served and asked and asked.goal and not turn.question):
        return turn
    ids = {device.entity_id for device in (*devices, *devices_of(topic.served, around))}
    goal = goal_of(topic.aim.words, around)
    rest = replace(goal, declined=frozenset(around.exposed(list(ids)))).plan()
    return replace(rest, goal=rest.goal or goal) if rest.steps or rest.question else turn


def _winds_down(topic: Topic) -> bool:
    return sum(a.setting is Setting.OFF for a in topic.latest.values()) * 2 > len(topic.latest)
