"""Say what a sentence needs to know that no state holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..frames import (
    ABOUT_A_TARGET,
    FALLING,
    JOBS,
    LIST_COMMANDS,
    RISING,
    TAKING_BACK,
    Act,
    Frame,
    Mark,
)
from ..resolve.context import Context
from ..text import words
from ..understand.openers import split_opener
from ..understand.periods import Period
from ..understand.reader import read
from .about_schedule import reread
from .follow_ups import retargeted
from .jobs.sequels import follows_a_timer
from .jobs.steps import mentions
from .queries.history import enquiry_of

_LOOSE = RISING | FALLING | {Act.GOAL}  # which may be put off as a goal
_NEEDING = {
    "todo": LIST_COMMANDS | {Act.LIST},
    "calendar": {Act.CALENDAR},
    "weather": {Act.WEATHER},
}


@dataclass(frozen=True)
class Lookups:
    """What to fetch before planning."""

    domains: frozenset[str]  # whose items, events or forecasts are wanted
    history: dict[str, Period]  # by entity id
    voice: bool


def lookups_for(clauses: Sequence[Frame], context: Context) -> Lookups | None:
    """Return what is to be fetched for some clauses, or for what they follow up."""
    dialogue, needing = context.dialogue, list(clauses)
    last = dialogue.subject.clause if dialogue.subject else None
    is_sequel = clauses[0].act in ABOUT_A_TARGET | TAKING_BACK or follows_a_timer(context)
    if last and is_sequel:  # "and the other list?"
        needing.append(last)
    if dialogue.asked and dialogue.asked.question and dialogue.asked.question.lacking:
        needing.append(dialogue.asked.question.lacking[0])
    if words(offered := split_opener(dialogue.opener, context.language)[1]):
        needing += read(context.model, offered)
    acts = {clause.act for clause in needing}
    asked = [reread(clause.text, clause, context) for clause in clauses]
    acts |= {clause.act for clause in asked}
    acts |= {Act.REMOVE for c in clauses if c.act is Act.OTHER and mentions(c, "emptying")}
    if last and dialogue.subject and clauses[0].act in ABOUT_A_TARGET:  # "and the front?"
        asked.append(retargeted(clauses[0], dialogue.subject))
    things = dialogue.subject.things if dialogue.subject and asked[len(clauses) :] else ""
    enquiries = filter(None, (enquiry_of(clause, context, things) for clause in asked))
    found = Lookups(
        frozenset(domain for domain, own in _NEEDING.items() if not acts.isdisjoint(own)),
        {device.entity_id: own.period for own in enquiries for device in own.devices},
        not acts.isdisjoint(JOBS | {Act.CANCEL, Act.SCHEDULED})
        or any(c.act in _LOOSE and c.spans(Mark.TIME) for c in clauses),
    )
    return found if found.domains or found.history or found.voice else None
