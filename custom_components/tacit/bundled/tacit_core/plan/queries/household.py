"""Answer questions about lists, people, the weather, calendars and the time."""

from collections.abc import Sequence
from datetime import date, datetime

from ...capabilities.description import plain_state, quantity
from ...capabilities.lists import find_item
from ...entities import Device, Event, Forecast
from ...frames import Clause, Mark
from ...locale import STATES
from ...render.speech import clock_time, figure, join, sentence, some_of, spoken_day
from ...resolve.context import Circumstances
from ...resolve.targets import chosen_among
from ...spelling import keys
from ...text import words
from ...understand.nouns import NOUN_KEYS, SLIGHT_KEYS
from ...understand.times import read_days
from .devices import Finding

_MOST_ITEMS, _MOST_EVENTS, _MOST_DAYS = 15, 5, 3


def about_lists(clause: Clause, around: Circumstances) -> Finding:
    """Read out a list, or say whether an item is on it."""
    lists = _named(clause, "todo", around)
    answers = []
    for todo in lists:
        name = around.voice.device(todo)
        if todo.items is None:
            answers.append(f"I couldn't read {name}.")
        elif wanted := clause.texts(Mark.ITEM):
            for item in wanted:
                found = find_item(item, todo)
                answers.append(
                    f"Yes, {name} has {found}." if found else f"No, {name} doesn't have {item}."
                )
        elif todo.items:
            count = f"{len(todo.items)} item{'s' * (len(todo.items) > 1)}"
            answers.append(sentence(f"{name} has {count}: {some_of(todo.items, _MOST_ITEMS)}"))
        else:
            answers.append(sentence(f"{name} is empty"))
    return " ".join(answers) or "I can't find that list.", lists


def about_people(clause: Clause, around: Circumstances) -> Finding:
    """Say where the named people are, or who is home."""
    everyone = _all("person", around)
    people = _named(clause, "person", around)
    if not people:
        return "I can't see where they are." if everyone else "I can't see who is home.", []
    if len(people) < len(everyone) or len(people) == 1:
        return " ".join(sentence(f"{p.name} is {plain_state(p)}") for p in people), people
    answers = []
    for state in dict.fromkeys(["home", *map(plain_state, people)]):
        if names := [person.name for person in people if plain_state(person) == state]:
            answers.append(f"{join(names)} {'is' if len(names) == 1 else 'are'} {state}.")
    return " ".join(answers) if any(
        p.state == "home" for p in people
    ) else "Nobody is home.", people


def about_weather(clause: Clause, around: Circumstances) -> Finding:
    """Give the present weather, or the forecast for the days asked about."""
    station = next((device for device in _all("weather", around) if device.available), None)
    if station is None:
        return "I can't see the weather. It has to be exposed to Assist.", []
    today, unit = around.moment.clock.now.date(), station.unit
    days = read_days(clause.texts(Mark.TIME), today)
    known = [f for f in station.forecast or () if days and days[0] <= f.day <= days[1]]
    answers = [_forecast(forecast, today, unit, clause.text) for forecast in known[:_MOST_DAYS]]
    if days and days[0] == today:
        degrees = station.current_temperature
        warmth = "" if degrees is None else f" and {quantity(degrees, unit, clause.text)}"
        answers.insert(0, f"It is {plain_state(station)}{warmth} now.")
    return " ".join(answers) or "I have no forecast for then.", []


def about_calendars(clause: Clause, around: Circumstances) -> Finding:
    """Give the events of the days asked about, or else the next ones."""
    calendars = _named(clause, "calendar", around) or _all("calendar", around)
    if not calendars:
        return "I can't see a calendar. It has to be exposed to Assist.", []
    if unread := [calendar for calendar in calendars if calendar.events is None]:
        return f"I couldn't read {around.voice.several(unread)}.", []
    now, times = around.moment.clock.now, clause.texts(Mark.TIME)
    events = sorted((e for c in calendars for e in c.events or ()), key=lambda e: _start(e, now))
    if times and (days := read_days(times, now.date())) is None:
        return "I can look at a day or a week, up to two weeks ahead.", []
    if times and days:
        events = [e for e in events if days[0] <= max(now, _start(e, now)).date() <= days[1]]
    else:
        said = {word for word in words(clause.text) if len(word) > 3}
        events = [e for e in events if said & set(words(e.summary))] or events[:_MOST_DAYS]
    told = [_event(event, now) for event in events]
    return (
        f"You have {some_of(told, _MOST_EVENTS)}." if told else "There is nothing on the calendar.",
        [],
    )


def about_time(clause: Clause, around: Circumstances) -> Finding:
    """Give the time and the date."""
    now = around.moment.clock.now
    day = spoken_day(now.date(), date.min).removeprefix("on ")
    return f"It is {clock_time(now)} on {day}, {now:%B} {now.day}, {now.year}.", []


def _all(domain: str, around: Circumstances) -> list[Device]:
    return [entry.device for entry in around.catalogue.entries if entry.device.domain == domain]


def _named(clause: Clause, domain: str, around: Circumstances) -> list[Device]:
    devices: Sequence[Device] = _all(domain, around)
    everyone = {"everyone", "everybody", "anyone", "anybody", "someone", "family"}
    if domain == "person" and not everyone.isdisjoint(words(clause.text)):
        return list(devices)
    if chosen := chosen_among(clause, devices, around.catalogue):
        return chosen
    said = set(keys(clause.text)) - SLIGHT_KEYS - NOUN_KEYS  # "from the grocery store"
    return [device for device in devices if not said.isdisjoint(keys(" ".join(device.names)))]


def _forecast(forecast: Forecast, today: date, unit: str | None, wanted: str) -> str:
    parts = [STATES["spoken"].get(forecast.condition, forecast.condition)]
    for name, degrees in (("high", forecast.high), ("low", forecast.low)):
        parts += [] if degrees is None else [f"a {name} of {quantity(degrees, unit, wanted)}"]
    parts += [] if forecast.rain is None else [f"rain {figure(forecast.rain)}% likely"]
    return sentence(f"{spoken_day(forecast.day, today)}: {join(parts)}")


def _start(event: Event, now: datetime) -> datetime:
    if isinstance(event.start, datetime):
        return event.start.astimezone(now.tzinfo)
    return datetime.combine(event.start, datetime.min.time(), now.tzinfo)


def _event(event: Event, now: datetime) -> str:
    start = _start(event, now)
    far = (start.date() - now.date()).days > 6
    day = f"on {start:%B} {start.day}" if far else spoken_day(max(start, now).date(), now.date())
    return f"{event.summary} {day}{f' at {clock_time(start)}' * isinstance(event.start, datetime)}"
