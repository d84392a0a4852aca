"""The core's parsers on random input: a sound result or their own error, and nothing else."""

import json
import math
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tacit_core.errors import ModelError
from tacit_core.frames import Clock
from tacit_core.learning.lessons import LearningError
from tacit_core.learning.records import read_lessons, to_record
from tacit_core.locale import QUANTITIES, TIMES, WORDS
from tacit_core.model.bundle import FILES, INDEX, SHIPPED, load_bundle
from tacit_core.plan.suggestions.acts import MOST_ACTS, read_acts, write_acts
from tacit_core.text import phrase, words
from tacit_core.understand.answers import Menu, Option, read_answer
from tacit_core.understand.numbers import numbers, tokens
from tacit_core.understand.times import HORIZON, read_days, read_timing
from tacit_core.understand.values import read_amount, read_value
from tacit_training.corpus.blanks import spelled

FIGURES = [
    *("0", "1", "7", "12", "24", "59", "60", "730", "2400", "999999999", "-3"),
    *("1/0", "3/4", "0.5", ".5", "1,000", "9.30", "1:45", "2:30", "25:61"),
]
ODDITIES = [*":-%#'.\0\u0663\u00b2\u00bd\u0130\ud800\u202e\U0001f4a1", "#ff00aa", "#000000"]
LESSON = {"kind": "want", "scope": "goal", "words": "bath time", "entity_id": "light.hall"} | {
    "time": "2026-01-01T12:00:00+00:00", "person": "someone", "room": "hall",
}  # fmt: skip
LESSONS = [
    LESSON | {"id": "a", "deed": {"setting": "dim"}},
    LESSON | {"id": "b", "kind": "level", "level": {"aspect": "brightness", "to": 20, "was": 40}},
    LESSON | {"id": "c", "kind": "step", "deed": {"act": "set", "values": ["40%"], "items": ["x"]}},
]
# An hour before the clocks go forward, and before they go back.
CHANGES = [datetime(2027, 3, 14, 6, tzinfo=UTC), datetime(2027, 11, 7, 5, tzinfo=UTC)]


def vocabulary(table):
    """Return every word of a table of the product's own."""
    return sorted(set(words(json.dumps(table))))


@pytest.fixture
def babble(seeded):
    def babble(*pools):
        pieces = [seeded.choice(seeded.choice(pools)) for _ in range(seeded.randint(1, 6))]
        return seeded.choice([" "] * 9 + [""]).join(pieces)

    return babble


@pytest.fixture
def clock(seeded):
    def clock():
        offset = timedelta(minutes=seeded.choice([180, 1500, 20_000]) * seeded.uniform(-1, 1))
        now = (seeded.choice(CHANGES) + offset).astimezone(ZoneInfo("America/New_York"))
        return Clock(now, {"sunset": (now + timedelta(hours=3)).replace(fold=0)})

    return clock


def test_numbers_values_and_amounts_are_finite(babble):
    pools = vocabulary(QUANTITIES), vocabulary(QUANTITIES["numbers"]), FIGURES, ODDITIES
    for _ in range(1500):
        text = babble(*pools, ["and", "a", "point", "minus", "out of"])
        value, amount = read_value(text), read_amount(text)
        found = [*numbers(tokens(text)), *value.numbers, value.share, value.kelvin, amount.number]
        assert all(math.isfinite(number) for number in found if number is not None), text
        assert (amount.number or 0) >= 0, text
        hue, saturation = value.colour or (0, 0)
        assert 0 <= hue <= 360, text
        assert 0 <= saturation <= 100, text


def test_a_decimal_reads_back_however_it_is_said(seeded):
    for _ in range(300):
        whole, places = seeded.choice([0, seeded.randrange(100)]), seeded.randint(1, 2)
        digits = f"{seeded.randrange(10**places):0{places}}"
        said = " ".join(
            spelled(int(d)).replace("zero", seeded.choice(["zero", "oh"])) for d in digits
        )
        forms = [f"{whole}.{digits}", f"{whole},{digits}", f"{whole} point {digits}"]
        forms += [f"{spelled(whole)} point {said}", *[f"point {said}", f".{digits}"] * (not whole)]
        for text in forms:
            assert numbers(tokens(f"by {text} degrees")) == [float(f"{whole}.{digits}")], text


def test_a_time_is_never_past_or_beyond_the_horizon(babble, clock):
    joints = ["in", "at", "for", "until", "to", "past", "half", "pm"]
    pools, read = (vocabulary(TIMES), joints, FIGURES), 0
    for _ in range(3000):
        text, at = babble(*pools, *pools, ODDITIES), clock()
        days = read_days([text], at.now.date())
        assert days is None or at.now.date() <= days[0] <= days[1], text
        if timing := read_timing([text], at):
            times = [t.astimezone(UTC) for t in (at.now, timing.start, timing.end) if t]
            assert times == sorted(set(times)), (text, at.now)
            assert times[-1] - times[0] <= HORIZON + timedelta(hours=1), (text, at.now)
            read += 1
    assert read > 50


def test_a_time_of_day_is_the_next_such_time(seeded, clock):
    for _ in range(500):
        hour, minute, at = seeded.randrange(seeded.choice([4, 24])), seeded.randrange(60), clock()
        dial, half = hour % 12 or 12, "pm" if hour >= 12 else "am"
        forms = [f"{dial}:{minute:02} {half}", f"{dial}.{minute:02}{half}"]
        forms += [f"{dial}:{minute:02} {half[0].upper()}.M.", f"{dial}{minute:02} {half}"]
        forms += [f"{spelled(dial)} {'oh ' * (minute < 10)}{spelled(minute)} {half}"]
        text = f"at {seeded.choice(forms)}"
        start = read_timing([text], at).start
        assert (start.hour, start.minute) == (hour, minute), text
        wait = start.astimezone(UTC) - at.now.astimezone(UTC)
        assert timedelta(0) < wait <= timedelta(hours=25), (text, at.now)


def test_an_answer_picks_only_options_and_a_no_picks_none(seeded, babble):
    names, stock = (
        ["floor lamp", "lamp", "no 1", "yes", "front door", "a and b", ""],
        WORDS["answers"],
    )
    picks = 0
    for _ in range(600):
        called = seeded.sample(names, seeded.randint(1, 5))
        options = [Option((phrase(n),), frozenset(n.split()), frozenset({"open"})) for n in called]
        flags = [seeded.random() < 0.5 for _ in range(2)]
        menu = Menu(tuple(options), seeded.randint(1, len(options)), *flags)
        text = babble(vocabulary(stock), stock["yes"], names, ["and", "open"], ODDITIES)
        if answer := read_answer(text, menu):
            assert set(answer.picked) <= set(range(len(options))), text
            picks += bool(answer.picked)
        refusal = read_answer(f"{text}, don't", menu)
        assert refusal is None or not refusal.picked, text
    assert picks > 20


def test_a_language_models_reply_gives_only_plain_steps(seeded, scrambled):
    steps = "".join(f"<ACT> lamp {n}: on</ACT>" for n in range(MOST_ACTS + 2))
    for _ in range(500):
        reply = scrambled(scrambled(f"<think><ACT>door: open</ACT></think>{steps}".encode()))
        acts = read_acts(reply.decode(errors="surrogateescape"))
        assert len(set(acts)) == len(acts) <= MOST_ACTS
        assert read_acts(write_acts(acts)) == acts


def test_lessons_are_refused_or_read_back(mangled):
    refused = 0
    for _ in range(1000):
        try:
            lessons = read_lessons(mangled(LESSONS))
        except LearningError:
            refused += 1
        else:
            stored = json.dumps(list(map(to_record, lessons)), allow_nan=False, ensure_ascii=False)
            assert read_lessons(json.loads(stored.encode())) == lessons
    assert 0 < refused < 1000


def test_a_damaged_index_is_refused(seeded, mangled, scrambled, tmp_path):
    for name in FILES:
        (tmp_path / name).symlink_to(SHIPPED / name)
    index = json.loads(whole := (SHIPPED / INDEX).read_bytes())
    changed = [scrambled(whole) for _ in range(8)] + [json.dumps(mangled(index)).encode()]
    for data in (*changed, b"[]", b"null", b"[" * 100_000):
        (tmp_path / INDEX).write_bytes(data)
        try:
            load_bundle(tmp_path)
        except ModelError:
            continue
        assert json.loads(data) == index
