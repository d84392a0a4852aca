from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from datetime import UTC, datetime
from random import Random

import numpy as np
import pytest

from tacit_core.agent import Agent
from tacit_core.capabilities.registry import possible_actions
from tacit_core.dialogue.state import Moment
from tacit_core.entities import Ability, Area, Daypart, Device, Home
from tacit_core.frames import Clock
from tacit_core.home.kinds import occasion_of
from tacit_core.home.naming import name_home
from tacit_core.home.proposals import possible_settings
from tacit_core.home.safety import needs_consent
from tacit_core.home.survey import Survey
from tacit_core.home.surveyor import Surveyor
from tacit_core.model.estimator import RequestEstimator
from tacit_core.model.features import HomeFeatures
from tacit_core.resolve.catalogue import Catalogue
from tacit_core.resolve.matching import explaining, unexplained
from tacit_core.resolve.references import read_reference
from tacit_harness.homefile import EXAMPLE, read_home

HOME = read_home(EXAMPLE)
MOMENT = Moment(Clock(datetime(2027, 3, 3, 19, 0, tzinfo=UTC)), "Living Room")
WINGS = Home(
    (
        *HOME.devices,
        *(
            replace(d, entity_id=f"{d.entity_id}_{n}", area=f"{d.area} {n}", members=None)
            for n in (2, 3)
            for d in HOME.devices
        ),
    ),
    (*HOME.areas, *(Area(f"{area.name} {n}") for n in (2, 3) for area in HOME.areas)),
)


def changed(home, rng):
    devices = list(home.devices)
    at = rng.randrange(len(devices))
    change = rng.choice(
        [
            *({"state": state} for state in ("on", "off", "unavailable", "30")),
            {"name": "Freezer"},
            {"aliases": ("Iron",)},
            {"area": rng.choice([None, "Kitchen"])},
            {"exposed": False},
            {"members": ("light.hall",)},
            {"device_class": "garage"},
            {"can": devices[at].can ^ {Ability.BRIGHTNESS}},
            {"modes": ("cool",)},
        ]
    )
    devices[at] = replace(devices[at], **change)
    return replace(home, devices=tuple(devices), fahrenheit=rng.random() < 0.1)


def seen(survey, model):
    features = HomeFeatures(survey).describe(survey.request("", "Kitchen"), [], survey.actions)
    return (
        dict(survey.naming.devices),
        [(a.device, a.setting, a.calls) for a in survey.actions],
        [(e.device, e.room.name, e.keys, e.labels) for e in Catalogue(survey, model).entries],
        [array.tobytes() for array in vars(features).values()],
    )


def test_after_any_changes_a_survey_is_the_one_made_from_nothing(agent):
    rng, surveyor, home, model = Random(0), Surveyor(), HOME, agent.model
    for number in range(80):
        home = changed(home if number % 10 else HOME, rng)
        daypart = rng.choice([Daypart.NIGHT, *[Daypart.DAY] * 5])
        expected = Survey(home, name_home(home, model), daypart)
        assert seen(surveyor.survey(home, model, daypart), model) == seen(expected, model)


def test_devices_in_one_condition_share_their_settings_and_no_others_do():
    rng, states = Random(0), ("on", "off", "open", "closed", "playing", "heat", "unavailable")
    for _ in range(3000):
        device, other = rng.sample(HOME.devices, 2)
        field = rng.choice([own.name for own in fields(Device) if own.init][1:])
        device = replace(device, **{field: getattr(other, field)} | {"state": rng.choice(states)})
        occasion = occasion_of(rng.choice(["lamp", "thermostat"]), rng.choice([*Daypart]), False)
        expected = tuple(action.setting for action in possible_actions(device, occasion))
        assert possible_settings(device, occasion) == expected, (device, field)


def test_a_change_of_state_renews_one_room_and_leaves_the_earlier_survey(agent):
    surveyor, (light, *rest) = Surveyor(), HOME.devices
    before = surveyor.survey(HOME, agent.model, Daypart.DAY)
    home = replace(HOME, devices=(replace(light, state="off"), *rest))
    after = surveyor.survey(home, agent.model, Daypart.DAY)
    assert [room.name for room in after.rooms if room not in before.rooms] == ["Living Room"]
    assert before.room_named("Living Room").devices[0] is light


def test_a_command_encodes_only_the_devices_that_it_could_mean(agent, monkeypatch):
    read, kinds = [], agent.model.device_kinds
    monkeypatch.setattr(agent.model, "device_kinds", lambda n, k: read.append(n) or kinds(n, k))
    turn = Agent(agent.model).hear("turn on the towel rail", HOME, MOMENT)
    assert turn.reply() == "I turned on the Towel Rail."
    assert "Towel Rail" in read
    assert set(read).isdisjoint(d.name for d in HOME.devices if d.domain in ("light", "cover"))


def test_a_device_that_was_never_encoded_is_not_taken_for_harmless(agent):
    home = Home((Device("light.plug", "Chest Freezer", "on"),))
    [action] = Survey(home, name_home(home, agent.model), Daypart.DAY).actions
    assert needs_consent(Surveyor().survey(home, agent.model, Daypart.DAY), action)


def test_threads_that_share_a_new_agent_plan_as_one_would(agent):
    texts = ["I'm going to bed", "turn on the lamps", "movie time", "close the blinds"] * 2
    expected = [agent.hear(text, WINGS, MOMENT).reply() for text in texts]
    shared = Agent(agent.model)
    with ThreadPoolExecutor(len(texts) + 1) as pool:
        warming = pool.submit(list, shared.prepare(WINGS, Daypart.EVENING))
        assert list(pool.map(lambda t: shared.hear(t, WINGS, MOMENT).reply(), texts)) == expected
    warming.result()


def test_the_index_of_words_loses_no_match(agent):
    rng, catalogue = Random(0), agent.context_of(WINGS, MOMENT).catalogue
    common = "the lights lamp heating outside upstairs blinds music door 2 everything plug room"
    words, matched = [*catalogue.spellings, *common.split() * 4], 0
    for _ in range(400):
        reference = read_reference(" ".join(rng.sample(words, rng.randint(1, 3))), catalogue)
        expected = [entry for entry in catalogue.entries if not unexplained(entry, reference)]
        assert explaining(reference, catalogue) == expected, reference.text
        matched += bool(expected)
    assert matched > 100


@pytest.mark.parametrize("text", ["I'm leaving the house", "it's dark in the kitchen"])
def test_scores_that_are_shared_and_kept_are_those_of_scoring_each_alone(agent, text):
    rng, survey = Random(0), agent.context_of(WINGS, MOMENT).survey
    request = survey.request(text, "Bedroom")
    estimator, taken = RequestEstimator(agent.model, survey, request), []
    offs = [a for a in survey.actions if a.device.name == "Bedside Lamp" and a.setting == "on"]
    for step in (*offs, rng.choice(survey.actions)):
        taken.append(step)
        scores = estimator.score(taken, survey.actions)
        picked = rng.sample(range(len(scores)), 25)
        alone = [
            RequestEstimator(agent.model, survey, request).score(taken, [survey.actions[at]])[0]
            for at in picked
        ]
        np.testing.assert_allclose([scores[at] for at in picked], alone, atol=1e-3)


@pytest.mark.parametrize("room", ["Bedroom", None])
def test_a_shortlist_keeps_every_step_at_even_odds_in_its_order(agent, monkeypatch, room):
    monkeypatch.setattr("tacit_core.model.estimator.MOST_UNPROBED", 0)
    survey = agent.context_of(WINGS, MOMENT).survey
    even = agent.model.bundle.odds.even
    for text in ("I'm off to bed", "it's so humid", "I'm cold", "let's party", "I need a coffee"):
        estimator = RequestEstimator(agent.model, survey, survey.request(text, room))
        shortlist = estimator.shortlist([])
        scores = dict(zip(survey.actions, estimator.score([], survey.actions), strict=True))
        assert len(shortlist) < len(survey.actions) / 2
        assert shortlist == [action for action in survey.actions if action in shortlist]
        assert all(action in shortlist for action, score in scores.items() if score >= even)
