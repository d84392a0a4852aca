"""Learn a preference that is said in so many words: "warmer next time", "always ... for a bath"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...errors import DeclinedError
from ...language.clauses import COMMANDS, Clause, Mark
from ..actions import Action
from ..circumstances import Circumstances
from ..commands.errands import Errand, Reading
from ..commands.vetting import vetted
from ..devices import Device
from ..dialogue.memory import Served
from ..safety import needs_consent
from ..targets.phrases import named_among
from ..turn import Turn
from .context import anew, devices_of, goal_of, last_served, pupil_of
from .deeds import action_for
from .lessons import Aim, Kind, Lesson, Scope
from .levels import left_by
from .places import room_id
from .tables import SAYINGS, says
from .telling import promised
from .tuning import ADJUSTING, AT_ONCE, adjustable, converged, is_about_heat, level_lessons
from .wishes import Pick, once_settled, wishes_of

# These serve the room that they are in. A kettle or a lock serves the whole home.
_ROOM_BOUND = ("light", "fan", "cover", "climate", "media_player", "humidifier")


@dataclass(frozen=True)
class Topic:
    """What some feedback is about: the last plan, a goal that it names, or else any goal."""

    around: Circumstances
    aim: Aim
    served: Served | None = None
    planned: Sequence[Action] = ()  # what a named goal would do now

    @property
    def devices(self) -> list[Device]:
        """Return the devices that were set, offered, or would be."""
        asked = self.around.memory.asked if self.served else None
        offered = asked.question.steps if asked and asked.question else ()
        ids = [a.device.entity_id for a in (*self.planned, *(step.action for step in offered))]
        return list(
            dict.fromkeys([*devices_of(self.served, self.around), *self.around.exposed(ids)])
        )

    @property
    def latest(self) -> dict[str, Action]:
        """Return the last step that each device got, or would get, by entity id."""
        steps = [step.action for step in self.served.done.steps] if self.served else self.planned
        return {action.device.entity_id: action for action in steps}

    def aim_for(self, device: Device) -> Aim:
        """Return the aim under which a device is wanted: in the room where it would serve."""
        room = self.around.survey.room_of.get(device)
        if self.served or self.aim.scope is not Scope.GOAL or device.domain not in _ROOM_BOUND:
            return self.aim
        there = goal_of(self.aim.words, self.around).moved_to(room).plan().aim if room else None
        return replace(self.aim, room=there.room if there else room_id(room, self.around.survey))

    def carried_out(self, actions: Sequence[Action], clause: Clause, chance: float) -> Turn:
        """Return the turn that takes some actions now. A sensitive one needs a yes."""
        useful, notes = vetted(actions, self.around)
        risky = [action for action in useful if needs_consent(self.around.survey, action)]
        groups = {False: [action for action in useful if action not in risky], True: risky}
        readings = tuple(Reading(key, tuple(g), chance, key) for key, g in groups.items() if g)
        turn = Errand(self.around, clause.text, readings, tuple(notes)).plan()
        aim = self.served.aim if self.served else None
        return turn.throughout(lambda part: replace(part, aim=aim))

    def noted(self, turn: Turn, lessons: Sequence[Lesson]) -> Turn:
        """Add lessons to a turn, and say them back unless its steps already do.

        If all that the turn does is to check with the person, they wait for the yes.
        """
        pupil, waits = pupil_of(self.around), turn.question and not (turn.steps or turn.goal)

        def note(part: Turn) -> Turn:
            promise = (
                SAYINGS["noted"] if part.steps and self.served else promised(lessons, part.voice)
            )
            return replace(part, change=pupil.noting(lessons, promise, asked=True))

        return (
            turn.throughout(lambda part: note(part) if part.steps else part)
            if waits
            else note(turn)
        )


def topic_for(words: str, around: Circumstances) -> Topic:
    """Return what feedback with some words for its topic, or none, is about."""
    pupil = pupil_of(around)
    if served := last_served(around, words):
        return Topic(around, anew(served.aim, around), served)
    if not words:
        return Topic(around, pupil.aim(Scope.ANY_GOAL, ""))
    if steps := pupil.about(Scope.PHRASE, words):
        return Topic(around, pupil.aim(Scope.PHRASE, steps[0].aim.words))
    turn = goal_of(words, around).plan()
    asked = turn.question.steps if turn.question else ()
    planned = [*turn.actions, *(step.action for step in asked)]
    return Topic(around, pupil.aim(Scope.GOAL, words), planned=planned)


def is_preference(clause: Clause, around: Circumstances) -> bool:
    """Return whether a command is meant to last."""
    if clause.act not in COMMANDS:
        return False
    if clause.spans(Mark.HABIT):
        return True
    if topics := clause.spans(Mark.TOPIC):
        return says(" ".join(topics[0].joint[-2:]), "whenever")
    if clause.spans(Mark.TIME) or last_served(around) is None:
        return False
    if says(clause.text, "faulting") and not says(clause.words[0].text, "own_fault"):
        return True
    # "No, turn the fan off" overrules the plan. A level is a complaint, and is learned as one.
    if clause.act in ADJUSTING or not says(clause.words[0].text, "objecting"):
        return False
    devices = devices_of(last_served(around, within=AT_ONCE), around)
    return bool(named_among(clause, Mark.TARGET, devices, around.catalogue))


def prefer(clause: Clause, topic: Topic) -> Turn:
    """Learn a command as a preference. It is carried out only if it is about the last plan."""
    around, likely = topic.around, topic.devices
    pool = adjustable(clause, [_as_planned(device, topic) for device in likely], around)
    if is_about_heat(clause):
        likely = [device for device in likely if device.domain != "light"]
    if not likely and topic.aim.scope is Scope.ANY_GOAL and (subject := around.memory.subject):
        likely = around.exposed(subject.entity_ids)
    likely = around.exposed([device.entity_id for device in pool]) or likely
    return once_settled(wishes_of([clause], around, likely), around, partial(_keep, clause, topic))


def _keep(clause: Clause, topic: Topic, picks: Sequence[Pick]) -> Turn:
    around, general = topic.around, topic.aim.scope is Scope.ANY_GOAL
    lessons, actions = list[Lesson](), list[Action]()
    for device, deed in picks:
        if not (deed and (action := action_for(deed, _as_planned(device, topic), around.survey))):
            continue
        levels = level_lessons(action, clause, topic.aim, around)
        only_tunes = (
            levels and clause.act in ADJUSTING and device in topic.devices and not deed.values
        )
        if not (general or only_tunes):
            lessons.append(Lesson(topic.aim_for(device), Kind.WANT, device.entity_id, deed))
        lessons += levels
        if topic.served or (general and levels and device.active):
            actions.append(converged(action, levels, around))
    if not lessons:
        raise DeclinedError(SAYINGS["what_for"])
    return topic.noted(topic.carried_out(actions, clause, clause.chance(COMMANDS)), lessons)


def _as_planned(device: Device, topic: Topic) -> Device:
    """Return a device as a named goal would leave it, which is what "dimmer" is measured from."""
    action = next((action for action in topic.planned if action.device is device), None)
    return left_by(action, topic.around.survey.home.fahrenheit) if action else device
