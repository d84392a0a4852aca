"""What a sentence's circumstances mean for learning."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from ..dialogue.plans import Subject
from ..dialogue.state import UNDO_LIFE, Done, Served
from ..entities import Device
from ..frames import Clause, Mark
from ..learning.learner import Pupil
from ..learning.lessons import Aim, Scope
from ..learning.similarity import phrase_key, same_goal
from ..plan.goal_lessons import room_id
from ..plan.goals import Goal
from ..understand.nouns import LISTS
from .context import Circumstances


def pupil_of(around: Circumstances) -> Pupil:
    """Return the speaker's lessons."""
    moment = around.moment
    return Pupil(moment.notebook, moment.person, moment.clock.now, around.model)


def goal_of(text: str, around: Circumstances) -> Goal:
    """Return a sentence as a goal that heeds the speaker's lessons."""
    return replace(around.goal(text), pupil=pupil_of(around))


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
