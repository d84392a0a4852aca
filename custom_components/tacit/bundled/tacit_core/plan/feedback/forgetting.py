"""Forget what was named, and nothing else. Where the words leave doubt, ask."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ...dialogue.plans import Plan, saying
from ...errors import DeclinedError
from ...frames import Frame, Mark, Word
from ...learning.lessons import HINTS, Change, Kind, Lesson
from ...locale import FEEDBACK, GRAMMAR, WORDS
from ...messages import Message, say
from ...resolve.context import Context
from ...resolve.focus import last_served, learner_of
from ...spelling import SLIGHT_KEYS, key, keys
from ...text import phrase, written_words
from ...understand.cues import has, says
from ...understand.ordinals import is_several, pointed_at, split_exception, without_ordinals
from ..questions import on_yes
from .listing import asked_about
from .verdicts import take_back

_GROUPS = ("forgetting", "knowledge", "routine", "routines", "everything", "courtesy", "unlearning")
_NAMELESS = SLIGHT_KEYS | {key(word) for group in _GROUPS for word in FEEDBACK["words"][group]}


def forget(clause: Frame, context: Context) -> Plan:
    """Forget what the clause names or points to, or else what was just learned or read out."""
    if context.moment.notebook is None:
        return saying(say("nothing_while_off"))
    clause, spared = split_exception(clause)
    if spared:
        return _forget_all_but(clause, spared, context)
    if (pointed := _pointed_to(clause, context)) is not None:
        return _forgetting(pointed, context) if pointed else saying(say("nothing_more_to_forget"))
    lessons, subject = _named(without_ordinals(clause), context)
    if not subject:
        return _forget_unnamed(clause, lessons, context)
    if not lessons:
        return saying(say("nothing_about_to_forget", about=subject))
    if _accounts_for(without_ordinals(clause), lessons, context):
        return _forgetting(lessons, context, say("forgotten", about=subject))
    return _if_sure(lessons, say("forget_it", about=_about(lessons)), context)


def were_read_out(context: Context) -> bool:
    """Return whether the last list that was read out was one of lessons."""
    listed = {lesson_id for ids in context.dialogue.listed for lesson_id in ids}
    return bool(listed) and any(lesson.id in listed for lesson in learner_of(context).lessons)


def _forget_unnamed(clause: Frame, known: Sequence[Lesson], context: Context) -> Plan:
    """Serve "forget everything" and "forget that"."""
    last = context.dialogue.change
    recent = last.recited or last.added
    if known and says(clause.text, "everything") and not (recent and says(clause.text, "pointing")):
        return _if_sure(known, say("forget_everything"), context, say("forgotten_everything"))
    sole = recent if len({lesson.entity_id for lesson in recent}) == 1 else ()
    is_clear = not _unexplained(without_ordinals(clause), sole, context)
    if is_clear and last.added and (plan := take_back(context)):
        return plan
    if lessons := recent or _latest(clause, known, context):
        if is_clear:
            return _forgetting(lessons, context)
        return _if_sure(lessons, say("forget_it", about=_about(lessons)), context)
    if says(clause.text, "knowledge"):
        return saying(say("nothing_to_forget"))
    return saying(say("declined" if context.dialogue.asked else "not_now"))


def _forget_all_but(clause: Frame, spared: Frame, context: Context) -> Plan:
    kept = _pointed_to(spared, context) or _kept(spared, context)
    subject: Message | None
    if (pointed := _pointed_to(clause, context, excepts=True)) is not None:
        lessons, subject = pointed, _about(pointed)
    else:
        lessons, subject = _named(without_ordinals(clause), context)
    if not (rest := [lesson for lesson in lessons if lesson not in kept]):
        return saying(say("nothing_else_to_forget"))
    if subject and rest == lessons:  # "forget the first, not the second"
        return _forgetting(rest, context, say("forgotten", about=subject))
    key = "forget_about_all_but" if subject else "forget_all_but"
    return _if_sure(
        rest, say(key, about=subject, kept=_about(kept)), context, say("forgotten_rest")
    )


def _kept(spared: Frame, context: Context) -> list[Lesson]:
    """Return the lessons that an exception names. Each of its parts must name some."""
    runs = groupby(spared.words, lambda word: word.text in GRAMMAR["and"])
    kept = []
    for part in [tuple(map(_as_topic, run)) for is_joint, run in runs if not is_joint] or [()]:
        named = replace(spared, words=part)
        lessons, subject = asked_about(named, context)
        if not subject:
            raise DeclinedError(say("which_lesson"))
        if not lessons:
            raise DeclinedError(say("nothing_to_keep", words=named.said))
        kept += lessons
    return kept


def _as_topic(word: Word) -> Word:
    return replace(word, mark=Mark.NONE if key(word.text) in _NAMELESS else Mark.TOPIC, opens=False)


def _named(clause: Frame, context: Context) -> tuple[list[Lesson], Message | None]:
    """Return the lessons for each topic of "forget this and that", and words for those found."""
    topics = clause.spans(Mark.TOPIC)
    if not any(has(span.joint, "and") for span in topics[1:]):
        return asked_about(clause, context)
    found = []
    for span in topics:
        own = (w for w in clause.words if w.mark is not Mark.TOPIC)
        topic = (Word(*word, Mark.TOPIC) for word in written_words(span.text))
        found += asked_about(replace(clause, words=(*own, *topic)), context)[0]
    lessons = [lesson for lesson in learner_of(context).lessons if lesson in found]
    return lessons, _about(lessons) if lessons else say("those")


def _forgetting(lessons: Sequence[Lesson], context: Context, done: Message | None = None) -> Plan:
    """Return the plan that forgets, unless the lessons are the household's for a barred device."""
    devices = context.survey.devices
    settable = {entity_id for entity_id, device in devices.items() if device.permitted}
    shared = {lesson.entity_id for lesson in lessons if lesson.aim.person is None}
    if len(settable) < len(devices) and not shared <= settable:
        raise DeclinedError(say("may_not_forget"))
    promise = (done or say("forgotten", about=_about(lessons)),)
    return Plan(change=Change((), tuple(lessons), promise))


def _if_sure(
    lessons: Sequence[Lesson], question: Message, context: Context, done: Message | None = None
) -> Plan:
    return on_yes(question, "verb_forget", _forgetting(lessons, context, done))


def _pointed_to(clause: Frame, context: Context, excepts: bool = False) -> list[Lesson] | None:
    """Return the lessons that "the second one" or "those" means, or None if nothing points."""
    known, said = learner_of(context).lessons, phrase(clause.text)
    listed = context.dialogue.listed if were_read_out(context) else ()
    if any(x.aim.words and phrase(x.aim.words) in said for x in known):  # "second breakfast"
        return None
    places = pointed_at(clause, len(listed))
    is_loose = any(phrase(own) in said for own in GRAMMAR["one_of"]) or not set(
        said.split()
    ).isdisjoint(WORDS["pointing"]["remainder"])
    if is_loose and not (places or excepts or clause.spans(Mark.TOPIC)):
        raise DeclinedError(say("which_lesson"))
    is_bare = not _unexplained(without_ordinals(clause), (), context)
    is_bare &= not (says(clause.text, "everything") or context.dialogue.change.recited)
    if not places and is_bare and listed[1:]:  # "it" could be any, and "both" any two of three
        if not (excepts or is_several(clause)) or (has(said.split(), "both") and listed[2:]):
            raise DeclinedError(say("which_lesson"))
        places = list(range(len(listed)))
    if not places or (places == [-1] and not context.dialogue.listed):
        return None
    if not all(-len(listed) <= at < len(listed) for at in places):
        raise DeclinedError(say("which_lesson"))
    return [lesson for lesson in known if any(lesson.id in listed[at] for at in places)]


def _accounts_for(clause: Frame, lessons: Sequence[Lesson], context: Context) -> bool:
    """Return whether some lessons answer to all that a clause names.

    One word may be a goal's other name, as "baths" is. More may be a routine that is not there.
    """
    is_one_topic = len(_unexplained(clause, (), context)) == 1 and not says(clause.text, "routine")
    return is_one_topic or not _unexplained(clause, lessons, context)


def _unexplained(clause: Frame, lessons: Sequence[Lesson], context: Context) -> set[str]:
    """Return the words that name something, and are not some lessons' goal, device or room."""
    devices = context.exposed([lesson.entity_id for lesson in lessons])
    names = (name for device in devices for name in (*device.names, device.area or ""))
    texts = (*(lesson.aim.words for lesson in lessons), *names)
    return {key(word.text) for word in clause.words}.difference(_NAMELESS, *map(keys, texts))


def _latest(clause: Frame, lessons: Sequence[Lesson], context: Context) -> list[Lesson]:
    """Return the last sentence's lessons, if they are of this sitting or are asked for as such."""
    stated = [lesson for lesson in lessons if lesson.kind not in HINTS]
    if says(clause.text, "routine"):
        stated = [lesson for lesson in stated if lesson.kind is Kind.STEP]
    last = max((lesson.aim.time for lesson in stated), default=None)
    served = last_served(context)
    is_recent = last is not None and served is not None and last >= served.aim.time
    if context.dialogue.asked or not (
        is_recent or says(clause.text, "knowledge") or says(clause.text, "routine")
    ):
        return []
    return [lesson for lesson in stated if lesson.aim.time == last]


def _about(lessons: Sequence[Lesson]) -> Message:
    goals = dict.fromkeys(say("quoted", words=x.aim.words) for x in lessons if x.aim.words)
    return say("some_goals", goals=list(goals)) if goals else say("any_goal")
