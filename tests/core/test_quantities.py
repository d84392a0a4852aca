from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from tacit_core.frames import Clock
from tacit_core.understand.numbers import numbers, tokens
from tacit_core.understand.times import read_days, read_timing
from tacit_core.understand.values import read_amount, read_value
from tacit_training.corpus.blanks import spelled

LONDON = ZoneInfo("Europe/London")
NOW = datetime(2027, 3, 3, 19, 10, tzinfo=LONDON)  # a Wednesday
CLOCK = Clock(NOW, {"sunrise": datetime(2027, 3, 4, 6, 40, tzinfo=LONDON)})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("twenty-one and a half", [21.5]),
        ("nineteen point five", [19.5]),
        ("21,5", [21.5]),
        ("2,700K", [2700]),
        ("twenty seven hundred", [2700]),
        ("two thousand seven hundred", [2700]),
        ("a hundred and two", [102]),
        ("three quarters", [0.75]),
        ("21 1/2", [21.5]),
        ("minus eighteen", [-18]),
        ("-5", [-5]),
        ("20-24", [20, 24]),
        ("between sixty five and seventy", [65, 70]),
        ("ten twenty five", [10, 25]),
    ],
)
def test_numbers(text, expected):
    assert numbers(tokens(text)) == expected


def test_every_spelled_number_reads_back():
    assert [numbers(tokens(spelled(n))) for n in range(101)] == [[n] for n in range(101)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("forty per cent", {"numbers": (40,), "unit": "percent"}),
        ("72°F", {"numbers": (72,), "unit": "fahrenheit"}),
        ("halfway", {"numbers": (), "share": 50}),
        ("3/4", {"share": 75}),
        ("7 out of 10", {"share": 70}),
        ("as dim as it goes", {"share": 1}),
        ("soft white", {"kelvin": 2700, "share": None}),
        ("2700", {"kelvin": 2700}),
        ("999999", {"kelvin": None}),
        ("pale blue", {"colour": (240, 50)}),
        ("lime green", {"colour": (90, 100)}),
        ("#ff0000", {"colour": (0, 100)}),
        ("all the way", {"utmost": True}),
        ("eco", {"has_sense": False}),
    ],
)
def test_values(text, expected):
    value = read_value(text)
    assert {key: getattr(value, key) for key in expected} == expected


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("a degree and a half", "number", 1.5),
        ("half a degree", "number", 0.5),
        ("a couple of degrees", "number", 2),
        ("another notch", "number", 1),
        ("half", "share", 0.5),
        ("a tad", "size", 0.5),
        ("way", "size", 2),
    ],
)
def test_amounts(text, field, expected):
    assert getattr(read_amount(text), field) == expected


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("in ten minutes", "03 19:20", None),
        ("in ten", "03 19:20", None),
        ("in half an hour", "03 19:40", None),
        ("in an hour and a half", "03 20:40", None),
        ("in a quarter of an hour", "03 19:25", None),
        ("in 1 hour 20", "03 20:30", None),
        ("two hours from now", "03 21:10", None),
        ("wait for five minutes", "03 19:15", None),
        ("at 9", "03 21:00", None),
        ("at 7", "04 07:00", None),
        ("at 7 p.m.", "04 19:00", None),
        ("at seven thirty p m", "03 19:30", None),
        ("at 9.30pm", "03 21:30", None),
        ("at nine oh five", "03 21:05", None),
        ("at four", "04 04:00", None),
        ("at four thirty", "04 04:30", None),
        ("at 22:15", "03 22:15", None),
        ("at 08:00", "04 08:00", None),
        ("at 12 am", "04 00:00", None),
        ("at half past eight", "03 20:30", None),
        ("at quarter to one", "04 00:45", None),
        ("at ten to nine", "03 20:50", None),
        ("at 5 to 12 pm", "04 11:55", None),
        ("at 2 pm tomorrow night", "04 14:00", None),
        ("at midnight", "04 00:00", None),
        ("tonight at 1", "04 01:00", None),
        ("tomorrow at noon", "04 12:00", None),
        ("tomorrow at 3", "04 15:00", None),
        ("on friday at 7", "05 07:00", None),
        ("at sunrise", "04 06:40", None),
        ("for five minutes", None, "03 19:15"),
        ("until 11", None, "03 23:00"),
        ("at 9 for an hour", "03 21:00", "03 22:00"),
        ("from 10 pm to 6", "03 22:00", "04 06:00"),
    ],
)
def test_times(text, start, end):
    timing = read_timing([text], CLOCK)
    assert [t and f"{t:%d %H:%M}" for t in (timing.start, timing.end)] == [start, end]


@pytest.mark.parametrize(
    "text",
    [
        *("later", "tomorrow", "in a bit", "in a few", "for a while", "after nine", "at 25:00"),
        *("every day at 7", "when I get home", "if it's over 20", "at 9 unless it rains"),
        *("an hour before sunrise", "at sunset", "today at 8 am", "in 9 days", "ten minutes ago"),
        *("in 0 minutes", "in 999999999 days", "for an hour until 9", "on the 24th at 5 pm"),
        "at quarter past six to more a morning",
    ],
)
def test_times_that_cannot_be_honoured(text):
    assert read_timing([text], CLOCK) is None


def test_a_delay_is_real_time_when_the_clocks_change():
    before = datetime(2027, 3, 28, 0, 30, tzinfo=LONDON)
    assert f"{read_timing(['in an hour'], Clock(before)).start:%H:%M}" == "02:30"


@pytest.mark.parametrize(
    ("text", "days"),
    [("tonight", (3, 3)), ("the day after tomorrow", (5, 5)), ("this weekend", (6, 7))],
)
def test_days(text, days):
    assert read_days([text], NOW.date()) == tuple(date(2027, 3, day) for day in days)
