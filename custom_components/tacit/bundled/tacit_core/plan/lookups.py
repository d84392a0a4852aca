"""Say what a sentence needs to know that no state holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..frames import ABOUT_A_TARGET, JOBS, LIST_COMMANDS, TAKING_BACK, Act, Frame, Mark
from ..resolve.context import Context
from ..understand.periods import Period
from .jobs.sequels import follows_a_timer
from .queries.history import enquiry_of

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
    acts = {clause.act for clause in needing}
    enquiries = filter(None, (enquiry_of(clause, context) for clause in clauses))
    found = Lookups(
        frozenset(domain for domain, own in _NEEDING.items() if not acts.isdisjoint(own)),
        {device.entity_id: own.period for own in enquiries for device in own.devices},
        not acts.isdisjoint(JOBS) or any(c.act is Act.GOAL and c.spans(Mark.TIME) for c in clauses),
    )
    return found if found.domains or found.history or found.voice else None
