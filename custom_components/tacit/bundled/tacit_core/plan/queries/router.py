"""Send each question to what can answer it."""

from collections.abc import Sequence
from dataclasses import replace

from ...dialogue.plans import Ending, Plan, Subject, saying
from ...frames import Act, Frame, Mark
from ...locale import STATES
from ...messages import say
from ...resolve.context import Context
from ...resolve.query_topics import Topic, is_about_the_past, sensors_mentioned
from ...resolve.references import read_reference
from ...resolve.targets import targets
from ...understand.nouns import LISTS
from . import household
from .devices import Finding, about_devices, describe
from .history import about_the_past, enquiry_of

_HOUSEHOLD = {
    Act.LIST: household.about_lists,
    Act.PEOPLE: household.about_people,
    Act.WEATHER: household.about_weather,
    Act.CALENDAR: household.about_calendars,
    Act.TIME: household.about_time,
}


def inquire(clauses: Sequence[Frame], context: Context, things: str = "") -> Plan:
    """Return the answers to some questions. `things` is what the last one was about."""
    if context.reported:  # an answer is what the devices say, and not what they were told
        context = replace(context, survey=context.reported, reported=None)
    findings = [_finding(clause, context, things) for clause in clauses]
    about = [device for _, devices in findings for device in devices]
    last = [
        attempts[0] for attempts in targets(clauses[-1], Mark.TARGET, context.catalogue, things)
    ]
    words = " ".join(
        r.words_at([n for n in range(len(r.words)) if not any(n in p.at for p in r.places)])
        for r in last[-1:]
    )
    subject = Subject(tuple(device.entity_id for device in about), clauses[-1], words)
    remarks = [message for messages, _ in findings for message in messages]
    # Each target should have found a device, and "the speed of the fan 50" may be no question.
    wanted = sum(len(c.spans(Mark.TARGET)) or 1 for c in clauses if c.act not in _HOUSEHOLD)
    asks = (
        clauses[0].words[0].text in STATES["tenses"]["asking"]
        or "?" in clauses[-1].words[-1].written
        or clauses[0].chances[clauses[0].act] == 1  # it was read by its form
    )
    is_lost = any(remark.key == "not_found" for remark in remarks)
    is_shaky = bool(wanted) and (is_lost or len(about) < wanted or not asks)
    return saying(*remarks, ending=Ending.ANSWERED, subject=subject, is_shaky=is_shaky)


def _finding(clause: Frame, context: Context, things: str) -> Finding:
    if (enquiry := enquiry_of(clause, context, things)) and (told := about_the_past(enquiry)):
        return told, enquiry.devices
    if clause.act in _HOUSEHOLD and clause.act is not Act.TIME and is_about_the_past(clause):
        return [say("only_present")], ()
    has_weather = bool(context.catalogue.perhaps(["weather"]))
    if (
        clause.act is Act.WEATHER
        and not has_weather
        and (sensors := sensors_mentioned(clause, context))
    ):
        topic = Topic(clause, read_reference("", context.catalogue), None, None)
        return describe(sensors, topic, context), sensors
    if clause.act in _HOUSEHOLD:
        return _HOUSEHOLD[clause.act](clause, context)
    text, devices = about_devices(clause, context, things)
    if devices and all(device.domain == "todo" for device in devices):  # "how many chores are left"
        return [say("list_count", it=d, count=int(d.number or 0)) for d in devices], devices
    outdoors = not LISTS["outdoors"].isdisjoint(word.text for word in clause.words)
    if outdoors and not devices and has_weather and clause.act is Act.TEMPERATURE:
        return household.about_weather(clause, context)
    return text, devices
