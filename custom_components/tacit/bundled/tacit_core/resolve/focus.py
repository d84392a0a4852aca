"""What the last turns make a sentence about."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from ..capabilities.commands import change
from ..capabilities.contract import Order
from ..dialogue.plans import Later, Subject, Waiting
from ..dialogue.state import UNDO_LIFE, LastGoal, LastPlan
from ..entities import Device
from ..frames import FALLING, RISING, Act, Frame, Mark
from ..home.rooms import Room
from ..home.survey import Survey
from ..learning.learner import Learner
from ..learning.lessons import Aim, Scope
from ..learning.similarity import phrase_key, same_goal
from ..text import words
from ..understand.comparatives import is_about_heat
from ..understand.nouns import LISTS
from .context import Context


def learner_of(context: Context) -> Learner:
    """Return the speaker's lessons."""
    moment = context.moment
    return Learner(
        moment.notebook, moment.person, moment.clock.now, context.lesson_model, context.language
    )


def topic_of(clauses: Sequence[Frame]) -> str:
    """Return the words for the goal or phrase that some clauses are about, if they name one."""
    topics = (" ".join(clause.texts(Mark.TOPIC)) for clause in clauses)
    return next((topic for topic in topics if not LISTS["ignored"].issuperset(words(topic))), "")


def names_a_target(clause: Frame) -> bool:
    """Return whether a clause has a target that is more than a pronoun."""
    return any(not LISTS["pronouns"].issuperset(span.words) for span in clause.spans(Mark.TARGET))


def without_pronouns(clauses: Sequence[Frame]) -> list[Frame]:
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
    context: Context, topic: str = "", within: timedelta = UNDO_LIFE
) -> LastGoal | None:
    """Return the last goal or routine, if it is recent and any topic means it."""
    served = context.dialogue.served
    if served is None or served.aim.scope is Scope.NAME:
        return None
    if context.moment.clock.now - served.done.time > within:
        return None
    if not topic or phrase_key(topic) == phrase_key(served.aim.words):
        return served
    is_same = same_goal(context.lesson_model, topic, [served.aim.words], as_topic=True)
    return served if is_same and served.aim.scope is Scope.GOAL else None


def with_unserved(context: Context) -> Context:
    """Take the last sentence for a goal, as "you forgot ..." or "next time" shows that it was."""
    dialogue = context.dialogue
    if not (dialogue.said and dialogue.time and dialogue.missed) or last_served(context):
        return context
    aim = learner_of(context).aim(
        Scope.GOAL, dialogue.missed, room_id(context.speaker, context.survey)
    )
    done = dialogue.done if dialogue.done and dialogue.done.time == dialogue.time else None
    served = LastGoal(aim, done or LastPlan(dialogue.missed, (), (), {}, None, dialogue.time))
    return replace(
        context, moment=replace(context.moment, dialogue=replace(dialogue, served=served))
    )


def anew(aim: Aim, context: Context) -> Aim:
    """Return an earlier aim, for a lesson that is given now."""
    return replace(aim, time=context.moment.clock.now)


def devices_of(served: LastGoal | None, context: Context) -> list[Device]:
    """Return the devices that were set for an aim, as they are now."""
    done = served.done if served else None
    ids = [*(s.action.device.entity_id for s in done.steps), *done.members] if done else []
    return context.exposed(list(dict.fromkeys(ids)))


def offered(context: Context) -> list[Device]:
    """Return the devices of the open question."""
    asked = context.dialogue.asked
    steps = asked.question.steps if asked and asked.question else ()
    return context.exposed([step.action.device.entity_id for step in steps])


def about(devices: Sequence[Device], context: Context) -> Context:
    """Return the context in which "it" means some devices."""
    dialogue = replace(context.dialogue, subject=Subject(tuple(d.entity_id for d in devices)))
    return replace(context, moment=replace(context.moment, dialogue=dialogue))


def just_scheduled(context: Context) -> list[Waiting]:
    """Return what the turn just before this one put off."""
    dialogue = context.dialogue
    is_fresh = dialogue.subject and dialogue.done and dialogue.done.time == dialogue.time
    laters = last_scheduled(context) if is_fresh and not dialogue.asked else []
    return as_waiting(laters, context)


def last_scheduled(context: Context) -> list[Later]:
    """Return what the last plan put off, if it still waits."""
    done, waiting = context.dialogue.done, {job.id for job in context.moment.waiting}
    return [later for later in done.later if later.id in waiting] if done else []


def as_waiting(laters: Sequence[Later], context: Context) -> list[Waiting]:
    """Return the schedule's entries for what a plan put off."""
    ids = {later.id for later in laters}
    return [job for job in context.moment.waiting if job.id in ids]


def adjustable(clause: Frame, devices: Sequence[Device], context: Context) -> list[Device]:
    """Return those of a plan's devices that a comparative with no target is about."""
    if clause.act not in RISING | FALLING:
        return []
    order, survey = Order(clause.act, fahrenheit=context.survey.home.fahrenheit), context.survey
    pool = [d for d in devices if d.active and change(d, order)]
    if is_about_heat(clause):
        pool = [d for d in pool if d.domain != "light"]
    elif clause.act in (Act.LOUDER, Act.QUIETER):
        pool = [d for d in pool if d.domain == "media_player"] or pool
    recent = context.dialogue.subject.entity_ids if context.dialogue.subject else ()
    pool = [d for d in pool if d.entity_id in recent] or pool
    return [d for d in pool if survey.room_of.get(d) is context.speaker] or pool


def room_id(room: Room | None, survey: Survey) -> str | None:
    """Return what a room is stored as: its area's id, which outlives a new name."""
    if room is None or room is survey.nowhere:
        return None
    return next((a.id for a in survey.home.areas if a.name == room.name and a.id), room.name)
