"""Read a clause in the light of what is scheduled, which the reader cannot see."""

from dataclasses import replace

from ..frames import Act, Frame, Mark, Trigger, Word
from ..locale import HOUSEHOLD
from ..resolve.context import Context
from ..resolve.focus import names_a_target
from ..resolve.waiting import names_a_kind, telling_words
from ..spelling import SLIGHT_KEYS, keys
from ..text import phrase
from .jobs.steps import mentions
from .schedule import named_jobs

_SNOOZE = HOUSEHOLD["words"]["snooze"]  # which must never cancel an alarm
_AHEAD = tuple(map(phrase, HOUSEHOLD["words"]["ahead"]))


def reread(text: str, clause: Frame, context: Context) -> Frame:
    """Return a clause with the reminder that "that one" is, or as a question about the schedule."""
    waiting = context.moment.waiting
    if clause.act is Act.SCHEDULED and mentions(clause, "calendar"):
        return replace(clause, chances={Act.CALENDAR: clause.chances[clause.act]})
    if clause.act in (Act.CANCEL, Act.HOLD, Act.SNOOZE) and clause.words[0].text in _SNOOZE:
        return replace(clause, chances={Act.SNOOZE: 1.0})
    if clause.act is Act.LIST and names_a_kind(clause):
        return clause.taken_as(Act.SCHEDULED, frozenset({Act.LIST, Act.SCHEDULED}))
    if clause.act is Act.AVOID and _is_against_a_rule(clause, context):
        named = (w if w.mark is Mark.TARGET else replace(w, mark=Mark.NONE) for w in clause.words)
        return Frame(tuple(named), {Act.CANCEL: clause.chances[clause.act]})
    if clause.act in (Act.CANCEL, Act.MOVE) and not named_jobs(clause, waiting, context):
        own = [Word(word, f"{word} ", Mark.TARGET) for word in telling_words(text, waiting)]
        is_pointing = not names_a_target(clause) or mentions(clause, "it")
        kept = (word for word in clause.words if word.mark is not Mark.TARGET)
        return replace(clause, words=(*own, *kept)) if own and is_pointing else clause
    is_ahead = any(own in phrase(clause.text) for own in _AHEAD)
    if clause.act in (Act.HISTORY, Act.CALENDAR, Act.ASK, Act.REMAINING) and is_ahead and waiting:
        words = clause.marked_as(Mark.TARGET, Mark.ITEM).words
        asked = Frame(words, {Act.SCHEDULED: clause.chances[clause.act]})
        return asked if named_jobs(asked, waiting, context) else clause
    return clause


def _is_against_a_rule(clause: Frame, context: Context) -> bool:
    """Return whether "stop putting the light on for motion" speaks of what sets off its rule."""
    jobs = named_jobs(clause, context.moment.waiting, context) or ()
    said = set(keys(" ".join(clause.texts(Mark.TOPIC) + clause.texts(Mark.TIME)))) - SLIGHT_KEYS
    cues = [job.cue for job in jobs]
    return bool(cues) and all(
        isinstance(cue, Trigger) and not said.isdisjoint(keys(" ".join(cue.names))) for cue in cues
    )
