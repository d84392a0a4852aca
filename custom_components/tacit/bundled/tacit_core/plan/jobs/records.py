"""Write to the household's own records: lists, calendars and names."""

from dataclasses import replace
from datetime import timedelta

from ...capabilities.actions import Call
from ...capabilities.commands import change
from ...capabilities.contract import Order
from ...dialogue.plans import Plan
from ...entities import Ability
from ...errors import DeclinedError
from ...frames import Act, Frame, Mark
from ...locale import HOUSEHOLD
from ...messages import say
from ...resolve.context import Context
from ...resolve.selection import Criteria, Fit, select
from ...resolve.targets import chosen_among, named_among, targets
from ...text import phrase
from ...understand.times import read_event_time
from ..questions import ask_for
from .steps import dictated, gated, step_on, voice_of

_USUAL_EVENT = timedelta(hours=1)
_LONGEST_NAME = 60  # characters


def clear(clause: Frame, context: Context) -> Plan:
    """Remove what is done from the lists that are meant."""
    lists = context.catalogue.of_domain("todo")
    if not (meant := chosen_among(clause, lists, context.catalogue) or lists[: len(lists) == 1]):
        raise DeclinedError(say("no_list"))
    steps = [step_on(todo, "clear", Call("remove_completed_items")) for todo in meant]
    return gated(steps, clause, context, asks=len(steps) > 1)


def empty(clause: Frame, context: Context) -> Plan | None:
    """Offer to take every item off a list, for "clear the packing list"."""
    [verb, *rest] = clause.words
    if verb.text not in HOUSEHOLD["words"]["emptying"] or not rest:
        return None
    named = replace(clause, words=tuple(replace(word, mark=Mark.TARGET) for word in rest))
    lists = named_among(named, Mark.TARGET, context.catalogue.of_domain("todo"), context.catalogue)
    if not lists or lists[1:] or not (items := lists[0].items):
        return None
    step = change(lists[0], Order(Act.REMOVE, items=items))
    return gated([step], clause, context, asks=True) if step else None


def names_a_list(clause: Frame, context: Context) -> bool:
    """Return whether a clause names a list, and no calendar."""
    lists, calendars = (
        named_among(clause, Mark.TARGET, context.catalogue.of_domain(domain), context.catalogue)
        for domain in ("todo", "calendar")
    )
    return bool(lists) and not calendars


def book(clause: Frame, context: Context) -> Plan:
    """Add an event. Of several calendars, one that is not named is offered."""
    if not (every := context.catalogue.of_domain("calendar")):
        raise DeclinedError(say("no_calendar"))
    named = chosen_among(clause, every, context.catalogue) or every
    if not (able := [calendar for calendar in named if Ability.BOOK in calendar.can]):
        raise DeclinedError(say("cannot", devices=named))
    if not (summary := dictated(clause)):
        return ask_for(Mark.ITEM, say("event_what"), clause)
    if not (times := clause.texts(Mark.TIME)):
        return ask_for(Mark.TIME, say("event_when"), clause)
    if (found := read_event_time(times, context.moment.clock)) is None:
        raise DeclinedError(say("bad_event_time", when=clause.quote(" ".join(times))))
    day, timing = found
    if timing and timing.start:
        end = timing.end or timing.start + _USUAL_EVENT
        data = {"start_date_time": timing.start.isoformat(), "end_date_time": end.isoformat()}
        event = say("event_at", summary=summary, day=day, time=timing.start)
    else:
        data = {"start_date": day.isoformat(), "end_date": (day + timedelta(1)).isoformat()}
        event = say("event", summary=summary, day=day)
    step = step_on(able[0], "book", Call("create_event", {"summary": summary, **data}), event)
    return gated([step], clause, context, asks=len(able) > 1)


def rename(clause: Frame, context: Context) -> Plan:
    """Offer to give a device another name, beside those that it has."""
    voice, catalogue = voice_of(context), context.catalogue
    criteria = Criteria(lambda _: Fit.SUITS, context.speaker)
    references = [attempts[0] for attempts in targets(clause, Mark.TARGET, catalogue)]
    subject = context.dialogue.subject
    if any(reference.things for reference in references):
        found = {d: None for r in references for d in select(r, catalogue, criteria).devices}
        devices = [d for d in found if not d.domain.endswith("sensor")] or list(found)
    else:
        is_room = any(reference.places for reference in references)
        devices = context.exposed(subject.entity_ids) if subject and not is_room else []
    if len(devices) != 1:
        raise DeclinedError(say("rename_which", devices=devices) if devices else say("no_target"))
    if not (name := dictated(clause)):
        return ask_for(Mark.ITEM, say("name_what"), clause)
    [device] = devices
    if device.registry_id is None or len(name) > _LONGEST_NAME:
        raise DeclinedError(say("cannot_rename", it=device))
    if taken := [
        e.device for e in catalogue.entries if phrase(name) in map(phrase, e.device.names)
    ]:
        raise DeclinedError(say("name_taken", devices=taken))
    call = Call("add_alias", {"entity": device.registry_id, "alias": name})
    step = step_on(voice.agent, "rename", call, say("as_name", it=device, name=name))
    return replace(gated([step], clause, context, asks=True), subject=subject)
