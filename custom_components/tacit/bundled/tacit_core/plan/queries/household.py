"""Answer questions about lists, people, the weather, calendars and the time."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from ...capabilities.description import plain_state
from ...capabilities.lists import find_item
from ...entities import Device, Event, Forecast
from ...frames import Frame, Mark
from ...messages import Message, Quantity, Term, say
from ...resolve.context import Context
from ...resolve.targets import chosen_among
from ...spelling import SLIGHT_KEYS, keys
from ...text import words
from ...understand.cues import has
from ...understand.nouns import NOUN_KEYS
from ...understand.times import read_days
from ...understand.values import units_named
from ...units import converted
from .devices import Finding

_MOST_DAYS = 3


def about_lists(clause: Frame, context: Context) -> Finding:
    """Read out a list, or say whether an item is on it."""
    lists = _named(clause, "todo", context)
    answers = []
    for todo in lists:
        if todo.items is None:
            answers.append(say("unreadable", devices=[todo]))
        elif wanted := clause.texts(Mark.ITEM):
            for item in wanted:
                found = find_item(item, todo)
                answers.append(
                    say("list_has" if found else "list_has_not", it=todo, item=found or item)
                )
        elif todo.items:
            answers.append(say("list_items", it=todo, count=len(todo.items), items=todo.items))
        else:
            answers.append(say("list_empty", it=todo))
    return answers or [say("no_list")], lists


def about_people(clause: Frame, context: Context) -> Finding:
    """Say where the named people are, or who is home."""
    everyone = context.catalogue.of_domain("person")
    people = _named(clause, "person", context)
    if not people:
        return [say("no_person" if everyone else "no_people")], []
    if len(people) < len(everyone) or len(people) == 1:
        return [say("people_are", names=[p.name], state=plain_state(p)) for p in people], people
    if not any(person.state == "home" for person in people):
        return [say("nobody_home")], people
    names = defaultdict(list)
    for person in sorted(people, key=lambda person: person.state != "home"):
        names[plain_state(person)].append(person.name)
    return [say("people_are", names=own, state=state) for state, own in names.items()], people


def about_weather(clause: Frame, context: Context) -> Finding:
    """Give the present weather, or the forecast for the days asked about."""
    station = next(
        (device for device in context.catalogue.of_domain("weather") if device.available), None
    )
    if station is None:
        return [say("no_weather")], []
    today, unit = context.moment.clock.now.date(), station.unit
    days = read_days(clause.texts(Mark.TIME), today)
    known = [f for f in station.forecast or () if days and days[0] <= f.day <= days[1]]
    degrees = partial(converted, unit=unit, wanted=units_named(clause.text))
    answers = [_forecast(forecast, degrees) for forecast in known[:_MOST_DAYS]]
    if days and days[0] == today:
        warmth = (
            [] if station.current_temperature is None else [degrees(station.current_temperature)]
        )
        answers.insert(0, say("weather_now", parts=[plain_state(station), *warmth]))
    return answers or [say("no_forecast")], []


def about_calendars(clause: Frame, context: Context) -> Finding:
    """Give the events of the days asked about, or else the next ones."""
    calendars = _named(clause, "calendar", context) or context.catalogue.of_domain("calendar")
    if not calendars:
        return [say("no_calendar")], []
    if unread := [calendar for calendar in calendars if calendar.events is None]:
        return [say("unreadable", devices=unread)], []
    now, times = context.moment.clock.now, clause.texts(Mark.TIME)
    events = sorted((e for c in calendars for e in c.events or ()), key=lambda e: _start(e, now))
    if times and (days := read_days(times, now.date())) is None:
        return [say("calendar_range")], []
    if times and days:
        events = [e for e in events if days[0] <= max(now, _start(e, now)).date() <= days[1]]
    elif wanted := set(keys(" ".join(clause.texts(Mark.ITEM)))) - SLIGHT_KEYS:
        events = [event for event in events if not wanted.isdisjoint(keys(event.summary))]
        if not events:
            return [say("no_such_event", words=" ".join(clause.texts(Mark.ITEM)))], []
    else:
        said = {word for word in words(clause.said) if len(word) > 3}
        events = [e for e in events if said & set(words(e.summary))] or events[:_MOST_DAYS]
    told = [_event(event, now) for event in events]
    return [say("events", events=told) if told else say("no_events")], []


def about_time(clause: Frame, context: Context) -> Finding:
    """Give the time and the date."""
    return [say("time_now", now=context.moment.clock.now)], []


def _named(clause: Frame, domain: str, context: Context) -> list[Device]:
    devices: Sequence[Device] = context.catalogue.of_domain(domain)
    if domain == "person" and has(words(clause.text), "everyone"):
        return list(devices)
    if chosen := chosen_among(clause, devices, context.catalogue):
        return chosen
    said = set(keys(clause.text)) - SLIGHT_KEYS - NOUN_KEYS  # "from the grocery store"
    return [device for device in devices if not said.isdisjoint(keys(" ".join(device.names)))]


def _forecast(forecast: Forecast, degrees: Callable[[float], Quantity]) -> Message:
    ends = (("forecast_high", forecast.high), ("forecast_low", forecast.low))
    parts = [say(key, value=degrees(end)) for key, end in ends if end is not None]
    if forecast.rain is not None:
        parts.append(say("forecast_rain", chance=Quantity(forecast.rain, "%")))
    return say("forecast", day=forecast.day, parts=[Term("states", forecast.condition), *parts])


def _start(event: Event, now: datetime) -> datetime:
    if isinstance(event.start, datetime):
        return event.start.astimezone(now.tzinfo)
    return datetime.combine(event.start, datetime.min.time(), now.tzinfo)


def _event(event: Event, now: datetime) -> Message:
    key, start = "event_at" if isinstance(event.start, datetime) else "event", _start(event, now)
    return say(key, summary=event.summary, day=max(start, now).date(), time=start)
