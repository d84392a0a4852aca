"""Times that repeat, and the dates of events."""

import random
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tacit_core.frames import Clock, Recurrence
from tacit_core.understand.times import next_time, read_event_time, read_recurrence

NOW = datetime(2027, 3, 3, 9, tzinfo=ZoneInfo("Europe/London"))  # a Wednesday
CLOCK = Clock(NOW, {"sunset": NOW.replace(hour=17, minute=45)})
WEEK, WORKING = tuple(range(7)), tuple(range(5))


@pytest.mark.parametrize(
    ("text", "days", "time"),
    [
        ("every weekday at 7", WORKING, "Thu 07:00"),
        ("at 6:30 pm on Mondays and Fridays", (0, 4), "Fri 18:30"),
        ("every Monday to Friday at 10 am", WORKING, "Wed 10:00"),
        ("on weeknights at 10", WORKING, "Wed 22:00"),
        ("every Friday night at 1", (5,), "Sat 01:00"),
        ("daily at noon", WEEK, "Wed 12:00"),
        ("at weekends at sunset", (5, 6), "Sat 17:45"),
    ],
)
def test_a_recurrence(text, days, time):
    timing = read_recurrence([text], CLOCK)
    assert (timing.cue.days, f"{timing.start:%a %H:%M}") == (days, time)


@pytest.mark.parametrize(
    "text",
    [
        "every 2 days",
        "every 3 days at 7",
        "every week at 7",
        "every 10 minutes",
        "every other day at 7",
        "every morning",
        "every day from sunset until 11 pm",
        "on Friday at 7",
    ],
)
def test_what_is_no_recurrence(text):
    assert read_recurrence([text], CLOCK) is None


def test_the_next_time_keeps_to_the_wall_clock_all_year():
    rng = random.Random(0)
    for _ in range(500):
        now = NOW + timedelta(minutes=rng.randrange(366 * 1440))
        cue = Recurrence(tuple(rng.sample(WEEK, rng.randint(1, 7))), rng.randrange(120, 1440))
        due = next_time(cue, Clock(now))
        assert (due.weekday() in cue.days, 60 * due.hour + due.minute) == (True, cue.minute)
        assert timedelta(0) < due - now <= timedelta(7)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("on Friday from 3 to 5", "05 Mar 15:00-17:00"),
        ("on June 12th from 9 to 5", "12 Jun 09:00-17:00"),
        ("on the 1st of March at 2 pm", "01 Mar 14:00-"),
        ("on June 12th 2028", None),
        ("on February 30th", None),
    ],
)
def test_an_events_time(text, wanted):
    _, timing = read_event_time([text], CLOCK) or (None, None)
    end = f"{timing.end:%H:%M}" if timing and timing.end else ""
    assert (timing and f"{timing.start:%d %b %H:%M}-{end}") == wanted
