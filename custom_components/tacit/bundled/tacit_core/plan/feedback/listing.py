"""Say what has been learned."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ...dialogue.plans import Ending, Plan, saying
from ...frames import Frame, Mark
from ...learning.beliefs import belief_in, level_from
from ...learning.lessons import Change, Kind, Lesson, Scope
from ...learning.similarity import about_topic, phrase_key, same_goal
from ...messages import Message, say
from ...resolve.context import Context
from ...resolve.focus import learner_of, topic_of
from ...resolve.targets import named_among
from ...text import phrase
from ...understand.cues import joined, says
from .summaries import promised

_MOST_READ_OUT = 3


def recount(clause: Frame, context: Context) -> Plan:
    """Say what the lessons come to, for a topic, for a device, or for the latest few goals."""
    if context.moment.notebook is None:
        return saying(say("nothing_while_off"), ending=Ending.ANSWERED)
    lessons, subject = asked_about(clause, context)
    groups = [(g, own) for g in _by_goal(lessons, context) if (own := _upshot(g, context))]
    parts = [part for _, own in groups[:_MOST_READ_OUT] for part in promised(own, context.survey)]
    if more := len(groups[_MOST_READ_OUT:]):
        parts.append(say("more_goals", count=more))
    nothing = say("nothing_learned_about" if subject else "nothing_learned", about=subject)
    recited = tuple(lessons) if subject or len(groups) == 1 else ()
    read = [group for group, _ in groups[:_MOST_READ_OUT]]
    if len(groups) == 1:  # then "the second one" is its second device
        devices = dict.fromkeys(lesson.entity_id for lesson in groups[0][1])
        read = [[x for x in read[0] if x.entity_id == entity_id] for entity_id in devices]
    return saying(
        *(parts or [nothing]),
        ending=Ending.ANSWERED,
        change=Change(recited=recited),
        listed=tuple(tuple(lesson.id for lesson in group) for group in read),
    )


def asked_about(clause: Frame, context: Context) -> tuple[list[Lesson], Message | None]:
    """Return the lessons that a clause is about, and what narrowed them down."""
    lessons, topic = learner_of(context).lessons, topic_of([clause])
    phrases = {lesson.aim.words for lesson in lessons if lesson.aim.scope is Scope.PHRASE}
    # A made-up name is hard to mark, but it is known.
    said = [words for words in sorted(phrases, key=len) if phrase(words) in phrase(clause.said)]
    bare = " ".join(word for word in topic.split() if not says(word, "routine"))
    is_longer = bool(said) and (len(said[-1]) > len(topic) or phrase(said[-1]) == phrase(bare))
    if is_longer and not says(said[-1], "everything"):
        return about_topic(context.lesson_model, said[-1], lessons), say("quoted", words=said[-1])
    if says(clause.text, "routines") and not topic:
        return [x for x in lessons if x.aim.scope is Scope.PHRASE], say("routines")
    devices = context.exposed(list({lesson.entity_id: None for lesson in lessons}))
    named = named_among(clause, Mark.TARGET, devices, context.catalogue)
    target = joined(clause.texts(Mark.TARGET))
    if named == [] and says(target, "knowledge"):  # "all your learning"
        named = None
    target = target and clause.quote(target)
    if named == [] and not topic:  # a goal may be marked as a device
        topic, named = target, None
    elif topic and named is None and not about_topic(context.lesson_model, topic, lessons):
        named = (
            named_among(clause, Mark.TOPIC, devices, context.catalogue) or None
        )  # or the reverse
        topic, target = ("", topic) if named else (topic, target)
    if topic:
        lessons = about_topic(context.lesson_model, topic, lessons)
    if named is not None:
        lessons = [x for x in lessons if any(x.entity_id == device.entity_id for device in named)]
    words = [*([target] if named is not None else []), *([topic] if topic else [])]
    if words[1:]:
        return lessons, say("device_for_goal", it=target, goal=topic)
    return lessons, say("option", it=words[0]) if words else None


def _by_goal(lessons: Sequence[Lesson], context: Context) -> list[list[Lesson]]:
    """Group the lessons about devices that can be named, the latest goal first."""
    left, groups = [lesson for lesson in lessons if context.exposed([lesson.entity_id])], []
    while left:
        aim = left[-1].aim
        own = [lesson for lesson in left if lesson.aim.scope is aim.scope]
        same = {x.aim.words for x in own if phrase_key(x.aim.words) == phrase_key(aim.words)}
        if aim.scope is Scope.GOAL:
            same = set(
                same_goal(context.lesson_model, aim.words, list({x.aim.words for x in own}), True)
            )
        groups.append([lesson for lesson in own if lesson.aim.words in same])
        left = [x for x in left if x.aim.scope is not aim.scope or x.aim.words not in same]
    return groups


def _upshot(lessons: Sequence[Lesson], context: Context) -> list[Lesson]:
    """Return the few lessons that say what all of a goal's come to."""
    now, slots = context.moment.clock.now, defaultdict[tuple[str, str], list[Lesson]](list)
    for lesson in lessons:
        slot = lesson.level.aspect if lesson.level else "chose" * (lesson.kind is Kind.CHOSE)
        slots[lesson.entity_id, slot].append(lesson)
    kept, out = [], set()
    for (entity_id, slot), own in sorted(slots.items(), key=lambda pair: bool(pair[0][1])):
        last = own[-1]
        if not slot and (belief := belief_in(own, now)).settled:
            kept += [
                replace(last, kind=Kind.WANT, stored=stored) for stored in belief.stored_actions
            ]
            if not belief.stored_actions:
                kept.append(replace(last, kind=Kind.AVOID))
                out.add(entity_id)
        elif last.level and entity_id not in out:
            kept.append(replace(last, level=replace(last.level, to=level_from(own))))
        elif last.kind is Kind.REFUSED or (last.kind is Kind.CHOSE and own[1:]):
            kept.append(last)
    return kept
