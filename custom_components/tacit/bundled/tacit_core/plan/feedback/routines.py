"""Teach a phrase, and carry out what it was taught to mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, islice

from ...dialogue.plans import Plan, saying
from ...errors import DeclinedError
from ...frames import COMMANDS, JOBS, Act, Frame, Mark
from ...learning.lessons import Aim, Kind, Lesson, Scope
from ...learning.similarity import phrase_key
from ...locale import WORDS
from ...messages import say
from ...resolve.context import Context
from ...resolve.focus import learner_of, names_a_target, topic_of
from ...resolve.marks import mended
from ...text import phrase
from ...understand.cues import says
from ...understand.glossary import ANSWER
from ...understand.glossing import gloss, patterns_of
from ...understand.reader import read
from ..goals import goal_of
from .summaries import promised
from .targets import PendingLesson, Pick, once_settled, wanted_by

_CLEAR, _MOST_JOINTS = 0.9, 6
_NEEDED = frozenset({Act.UNDO, Act.FORGET, Act.LEARNED})
_ANSWERS = frozenset(map(phrase, (*WORDS["answers"]["yes"], *WORDS["answers"]["no"])))
_PADDING = frozenset({Act.TEACH, Act.IDLE, Act.CHAT, Act.YES, Act.NO, Act.PRAISE})


def teach(clauses: Sequence[Frame], context: Context) -> Plan:
    """Store a routine in place of any of that phrase, and do nothing now."""
    words = topic_of([_less_its_verb(clause) for clause in clauses if clause.act is Act.TEACH])
    parts = (part for clause in clauses for part in _commands_in(clause, context))
    body = [clause for clause in parts if clause.act not in _PADDING]
    if not (words and body):
        raise DeclinedError(say("no_phrase"))
    if any(clause.act not in COMMANDS for clause in body):
        raise DeclinedError(say("only_commands"))
    check_phrase(words, context)
    aim = learner_of(context).aim(Scope.PHRASE, words)
    return once_settled(wanted_by(body, context), context, _Routine(aim, steps_of(aim, context)))


def check_phrase(words: str, context: Context) -> None:
    """Decline a phrase that is needed for answers and corrections."""
    if (
        phrase(gloss(words, context.language, ANSWER)) in _ANSWERS
        or read(context.model, words)[0].chance(_NEEDED) > 0.95
    ):
        raise DeclinedError(say("bad_phrase", words=words))


def steps_of(aim: Aim, context: Context) -> tuple[Lesson, ...]:
    """Return what the same person has taught for an aim's phrase."""
    lessons, key = learner_of(context).lessons, phrase_key(aim.words)
    own = [x for x in lessons if x.aim.scope is Scope.PHRASE and x.aim.person == aim.person]
    return tuple(lesson for lesson in own if phrase_key(lesson.aim.words) == key)


@dataclass(frozen=True)
class _Routine(PendingLesson):
    aim: Aim
    replaced: tuple[Lesson, ...]

    def finish(self, picks: Sequence[Pick], context: Context) -> Plan:
        lessons = [
            Lesson(self.aim, Kind.STEP, device.entity_id, stored) for device, stored in picks
        ]
        change = learner_of(context).noting(lessons, *promised(lessons, context.survey), asked=True)
        return Plan(change=replace(change, removed=self.replaced))


def _less_its_verb(clause: Frame) -> Frame:
    """Unmark the "make" of "make pizza night mean ...". It stays in "make tea means ..."."""
    topic = [at for at, word in enumerate(clause.words) if word.mark is Mark.TOPIC]
    after = clause.words[topic[-1] + 1 : topic[-1] + 2] if topic[1:] else ()
    if not (
        after and says(after[0].text, "caused") and says(clause.words[topic[0]].text, "causing")
    ):
        return clause
    words = list(clause.words)
    words[topic[0]] = replace(words[topic[0]], mark=Mark.NONE)
    return replace(clause, words=tuple(words))


def _commands_in(clause: Frame, context: Context) -> list[Frame]:
    """Return a clause, or the steps that run on from its phrase with no break."""
    marks = [word.mark for word in clause.words]
    if clause.act is not Act.TEACH or Mark.TOPIC not in marks or not names_a_target(clause):
        return [clause]
    start, end = marks.index(Mark.TOPIC), len(marks) - marks[::-1].index(Mark.TOPIC)
    own = clause.words[:start] if marks.index(Mark.TARGET) < start else clause.words[end:]
    text = Frame(tuple(dropwhile(lambda word: says(word.text, "leading_in"), own)), {}).said
    steps = read(context.model, text) if text else []
    if not steps or any(step.act not in COMMANDS for step in steps):
        raise DeclinedError(say("lesson_unsure"))
    return [mended(step, context.catalogue) for step in steps]


def recall(text: str, context: Context) -> Plan | None:
    """Return the plan for a taught phrase, or None for any other sentence."""
    learner = learner_of(context)
    if not (lessons := learner.about(Scope.PHRASE, text)):
        return None
    aim = learner.aim(Scope.PHRASE, lessons[0].aim.words)
    goal = goal_of(text, context).but(aim=aim, lessons=tuple(lessons))
    informed = goal.informed
    assert informed is not None
    wanted = {x.entity_id for x in lessons if x.kind in (Kind.STEP, Kind.WANT)}
    wanted -= {
        device.entity_id
        for device, belief in informed.preferences.beliefs.items()
        if not belief.stored_actions
    }
    if not informed.learned:
        return saying(say("routine_gone" if wanted else "routine_empty"), aim=aim)
    plan = goal.plan()
    missing = wanted - {device.entity_id for device in informed.learned}
    return replace(plan, remarks=(say("part_gone"),) if missing else plan.remarks, goal=None)


def beside_commands(text: str, context: Context) -> tuple[Plan, list[Frame]] | None:
    """Return the plan for a taught phrase that opens or ends a sentence, and its other clauses."""
    if not any(lesson.aim.scope is Scope.PHRASE for lesson in learner_of(context).lessons):
        return None
    joints = re.finditer(patterns_of(context.language)["between_requests"], text)
    for joint in islice(joints, _MOST_JOINTS):
        halves = text[: joint.start()], text[joint.end() :]
        for own, other in (halves, halves[::-1]):
            if phrase(own).strip() and phrase(other).strip() and (plan := recall(own, context)):
                rest = [mended(c, context.catalogue) for c in read(context.model, other)]
                if all(clause.chance(COMMANDS | JOBS) > _CLEAR for clause in rest):
                    return plan, rest
    return None
