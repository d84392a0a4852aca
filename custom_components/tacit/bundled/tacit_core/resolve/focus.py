"""What a sentence's circumstances mean for learning."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from ..capabilities.commands import change
from ..capabilities.contract import Order
from ..dialogue.plans import Later, Subject
from ..dialogue.state import UNDO_LIFE, Done, Served, Waiting
from ..entities import Device
from ..frames import FALLING, RISING, Act, Clause, Mark
from ..home.rooms import Room
from ..home.survey import Survey
from ..learning.learner import Pupil
from ..learning.lessons import Aim, Scope
from ..learning.similarity import phrase_key, same_goal
from ..understand.comparatives import is_about_heat
from ..understand.nouns import LISTS
from .context import Circumstances


def pupil_of(around: Circumstances) -> Pupil:
    """Return the speaker's lessons."""
    moment = around.moment
    return Pupil(moment.notebook, moment.person, moment.clock.now, around.model)


def topic_of(clauses: Sequence[Clause]) -> str:
    """Return the words for the goal or phrase that some clauses are about, if they name one."""
    return next((" ".join(texts) for c in clauses if (texts := c.texts(Mark.TOPIC))), "")


def names_a_target(clause: Clause) -> bool:
    """Return whether a clause has a target that is more than a pronoun."""
    return any(not LISTS["pronouns"].issuperset(span.words) for span in clause.spans(Mark.TARGET))


def without_pronouns(clauses: Sequence[Clause]) -> list[Clause]:
    """Give the "it" of "lamp on, I always want it for reading" the target before it."""
    result, named = [], None
    for clause in clauses:
        if names_a_target(clause):
            named = tuple(word for word in clause.words if word.mark is Mark.TARGET)
        is_pronoun = clause.spans(Mark.TARGET) and not names_a_target(clause)
        rest = tuple(word for word in clause.words if word.mark is not Mark.TARGET)
        spaced = tuple(replace(word, written=f"{word.written} ") for word in rest)
        result.append(replace(clause, words=spaced + named) if named and is_pronoun else clause)
    return result


def last_served(
    around: Circumstances, topic: str = "", within: timedelta = UNDO_LIFE
) -> Served | None:
    """Return the last goal or routine, if it is recent and any topic means it."""
    served = around.memory.served
    if served is None or served.aim.scope is Scope.NAME:
        return None
    if around.moment.clock.now - served.done.time > within:
        return None
    if not topic or phrase_key(topic) == phrase_key(served.aim.words):
        return served
    is_same = same_goal(around.model, topic, [served.aim.words], as_topic=True)
    return served if is_same and served.aim.scope is Scope.GOAL else None


def with_unserved(around: Circumstances) -> Circumstances:
    """Take the last sentence for a goal, as "you forgot ..." or "next time" shows that it was."""
    memory = around.memory
    if not (memory.said and memory.time and memory.missed) or last_served(around):
        return around
    aim = pupil_of(around).aim(Scope.GOAL, memory.missed, room_id(around.speaker, around.survey))
    done = memory.done if memory.done and memory.done.time == memory.time else None
    served = Served(aim, done or Done(memory.missed, (), (), {}, None, memory.time))
    return replace(around, moment=replace(around.moment, memory=replace(memory, served=served)))


def anew(aim: Aim, around: Circumstances) -> Aim:
    """Return an earlier aim, for a lesson that is given now."""
    return replace(aim, time=around.moment.clock.now)


def devices_of(served: Served | None, around: Circumstances) -> list[Device]:
    """Return the devices that were set for an aim, as they are now."""
    done = served.done if served else None
    ids = [*(s.action.device.entity_id for s in done.steps), *done.members] if done else []
    return around.exposed(list(dict.fromkeys(ids)))


def offered(around: Circumstances) -> list[Device]:
    """Return the devices of the open question."""
    asked = around.memory.asked
    steps = asked.question.steps if asked and asked.question else ()
    return around.exposed([step.action.device.entity_id for step in steps])


def about(devices: Sequence[Device], around: Circumstances) -> Circumstances:
    """Return the circumstances in which "it" means some devices."""
    memory = replace(around.memory, subject=Subject(tuple(d.entity_id for d in devices)))
    return replace(around, moment=replace(around.moment, memory=memory))


def just_scheduled(around: Circumstances) -> list[Waiting]:
    """Return what the turn just before this one put off."""
    memory = around.memory
    is_fresh = memory.subject and memory.done and memory.done.time == memory.time
    laters = last_scheduled(around) if is_fresh and not memory.asked else []
    return as_waiting(laters, around)


def last_scheduled(around: Circumstances) -> list[Later]:
    """Return what the last plan put off, if it still waits."""
    done, waiting = around.memory.done, {job.id for job in around.moment.waiting}
    return [later for later in done.later if later.id in waiting] if done else []


def as_waiting(laters: Sequence[Later], around: Circumstances) -> list[Waiting]:
    """Return the schedule's entries for what a plan put off."""
    ids = {later.id for later in laters}
    return [job for job in around.moment.waiting if job.id in ids]


def adjustable(clause: Clause, devices: Sequence[Device], around: Circumstances) -> list[Device]:
    """Return those of a plan's devices that a comparative with no target is about."""
    if clause.act not in RISING | FALLING:
        return []
    order, survey = Order(clause.act, fahrenheit=around.survey.home.fahrenheit), around.survey
    pool = [d for d in devices if d.active and change(d, order)]
    if is_about_heat(clause):
        pool = [d for d in pool if d.domain != "light"]
    elif clause.act in (Act.LOUDER, Act.QUIETER):
        pool = [d for d in pool if d.domain == "media_player"] or pool
    recent = around.memory.subject.entity_ids if around.memory.subject else ()
    pool = [d for d in pool if d.entity_id in recent] or pool
    return [d for d in pool if survey.room_of.get(d) is around.speaker] or pool


def room_id(room: Room | None, survey: Survey) -> str | None:
    """Return what a room is stored as: its area's id, which outlives a new name."""
    if room is None or room is survey.nowhere:
        return None
    return next((a.id for a in survey.home.areas if a.name == room.name and a.id), room.name)
