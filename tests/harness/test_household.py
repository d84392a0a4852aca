"""The simulated households."""

import random
from dataclasses import replace
from pathlib import Path

from tacit_harness.homefile import EXAMPLE, read_home
from tacit_harness.household import month
from tacit_harness.household.person import Person
from tacit_harness.household.tastes import draw_tastes, table
from tacit_harness.reporting.summary import summarise
from tacit_harness.running.log import read_log

FIXTURE = Path(__file__).parent / "fixtures" / "household-1.jsonl"
MORNING = {device.entity_id: device for device in read_home(EXAMPLE).devices}


def test_what_served_a_taste_does_not_serve_its_change():
    rng = random.Random(0)
    for goal, habit in [*table("habits").items()] * 20:
        for taste in draw_tastes(goal, len(habit["tastes"]), rng):
            if taste.kind == "never":
                continue
            levels = dict.fromkeys(("brightness", "percentage", "temperature"), taste.level)
            served = MORNING | {
                taste.entity_id: replace(MORNING[taste.entity_id], state=taste.state, **levels)
            }
            assert taste.is_met(served, MORNING)
            assert not taste.changed(rng).is_met(served, MORNING)


def test_a_slip_says_the_opposite():
    taste = next(t for t in draw_tastes("work", 2, random.Random(0)) if t.kind == "level")
    taste = replace(taste, level=50)
    lit = MORNING | {taste.entity_id: replace(MORNING[taste.entity_id], state="on", brightness=70)}
    less, more = (
        {form.format(it="the desk lamp") for form in table("sayings")["brightness"][way]}
        for way in ("less", "more")
    )
    for noise, meant, opposite in ((0, less, more), (1, more, less)):
        said = {Person(random.Random(seed), noise).correction(taste, lit) for seed in range(30)}
        assert len(said & meant) > 3
        assert not said & opposite


def test_language_needs_fewer_corrections_than_no_learning(bench, monkeypatch):
    monkeypatch.setattr(month, "DAYS", 7)
    rows = {row["agent"]: row for row in bench("household --episodes 1 --task month --noise 0")}
    assert rows["language"]["mean"] < rows["no-learning"]["mean"] / 1.5
    assert rows["language"]["learned"] > rows["reward-only"]["learned"]


def test_crosstalk_scores_the_same_requests_twice(bench):
    [row] = bench("household --episodes 1 --task crosstalk --requests 20 --goals 3")
    served = row["groups"][-1]
    assert served["before"] > 0.5
    assert abs(served["points_lost"] - row["mean"]) < 1e-9


def test_a_log_of_format_1_gives_its_weeks_and_its_points():
    unlearned, _, language, notebook = summarise(read_log(FIXTURE)).rows
    assert (unlearned["week_one"], unlearned["week_four"]) == (68, 78)
    assert unlearned["median_corrections"] is None
    assert [language[key] for key in ("ratio", "median_corrections", "median_in_all")] == [0, 1, 2]
    goals = notebook["groups"][0]
    assert (goals["group"], goals["requests"], goals["points_lost"]) == ("goals", 8, 12.5)
