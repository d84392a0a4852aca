"""Say how an appliance or a car is, and how long it has left, from its own sensors."""

from collections.abc import Sequence

from ...capabilities.contract import Query
from ...capabilities.description import full_state
from ...dialogue.plans import Ending, Plan, Subject, saying
from ...entities import Device
from ...frames import Frame, Mark
from ...locale import HOUSEHOLD
from ...messages import Message, say
from ...resolve.appliances import is_all_about_one, measuring, overview, sensors_of
from ...resolve.context import Context
from ...resolve.query_topics import sensors_for
from ...resolve.references import read_reference
from ...spelling import keys
from ...text import words

_TELLING = frozenset(keys(" ".join(HOUSEHOLD["words"]["remaining"])))


def time_left(clause: Frame, context: Context) -> Plan | None:
    """Return the answer, or None if the clause names no device."""
    said = " ".join((*clause.texts(Mark.ITEM), *clause.texts(Mark.TARGET)))
    reference = read_reference(said, context.catalogue)
    is_one = is_all_about_one(reference, context.catalogue)
    own = sensors_of(clause.text, context.catalogue) if is_one else []
    entries = own or sensors_for(reference, context)
    timed = [e for e in entries if e.device.device_class in ("duration", "timestamp")]
    telling = [e for e in timed or entries if not _TELLING.isdisjoint(e.keys)]
    states = [e for e in entries if e.device.device_class in ("running", "enum", "battery")]
    if not (
        entries
        or (
            reference.things
            and context.catalogue.with_any(reference.keys[at] for at in reference.things)
        )
    ):
        return None
    devices = [entry.device for entry in (telling or states)[:2]]
    return _states_of(devices) if telling else _states_of(devices, say("cannot_tell"))


def about_an_appliance(text: str, context: Context) -> Plan | None:
    """Say how an appliance is, for a question about one that was not otherwise made out."""
    if set(words(text)[:1]).isdisjoint(HOUSEHOLD["words"]["wondering"]):
        return None
    devices = measuring(text, context.catalogue) or overview(text, context.catalogue)
    return _states_of(devices) if devices else None


def _states_of(devices: Sequence[Device], *first: Message) -> Plan:
    told = [say("state_is", devices=[d], state=full_state(d, Query())) for d in devices]
    subject = Subject(tuple(device.entity_id for device in devices))
    return saying(*first, *told, ending=Ending.ANSWERED, subject=subject)
