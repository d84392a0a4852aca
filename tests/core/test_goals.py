"""The shipped model, planning for goals in the example home and in generated ones."""

import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tacit_core.calibration import Caution
from tacit_core.dialogue.state import Moment
from tacit_core.entities import Ability, Area, Device, Home
from tacit_core.errors import SentenceError
from tacit_core.frames import Clock
from tacit_core.home.naming import name_home
from tacit_core.plan.goals import goal_of
from tacit_core.turn import Turn
from tacit_harness.homefile import EXAMPLE, read_home
from tacit_training.corpus.stage import Stage, wordings
from tacit_training.corpus.texts import Split, load_corpus

HOME = read_home(EXAMPLE)
DIMMER = frozenset({Ability.BRIGHTNESS})


def hear(agent, text, home, area, hour):
    return agent.hear(text, home, Moment(Clock(datetime(2027, 3, 1, hour, tzinfo=UTC)), area))


def changed(home=HOME, extra=(), **by_slug):
    """Return a home with devices added, or changed as in light_kitchen={"state": "on"}."""
    devices = (replace(d, **by_slug.get(d.entity_id.replace(".", "_"), {})) for d in home.devices)
    return replace(home, devices=(*devices, *extra))


def done(turn):
    return {action.device.entity_id: action.setting for action in turn.actions}


def asked(turn):
    return [step.action.device.entity_id for step in turn.question.steps]


def planned(turn):
    return [*done(turn), *(asked(turn) if turn.question else ())]


@pytest.mark.parametrize(
    ("text", "area", "expected"),
    [
        ("I'm going to take a bath", None, {"light.bathroom": "soft", "switch.towel_rail": "on"}),
        ("I could do with a coffee", "Bedroom", {"switch.plug_2": "on"}),
        ("I'm freezing", "Office", {"climate.thermostat": "warmer"}),
        ("it's really dark in the kitchen", "Hall", {"light.kitchen": "on"}),
        ("the music is way too loud", "Living Room", {"media_player.speaker": "down"}),
        ("the air is so dry", "Bedroom", {"humidifier.bedroom": "on"}),
        ("there are crumbs all over the floor", "Kitchen", {"vacuum.robot": "clean"}),
        ("a pipe has burst", None, {"valve.water_main": "close"}),
        ("we're out of hot water", None, {"water_heater.tank": "warmer"}),
    ],
)
def test_goals(agent, text, area, expected):
    assert done(hear(agent, text, HOME, area, 19)) == expected


def test_levels_suit_the_goal(agent):
    def brightness(text, area, entity_id):
        actions = hear(agent, text, HOME, area, 19).actions
        return next(a for a in actions if a.device.entity_id == entity_id).calls[0].data

    assert (
        brightness("let's watch a film", "Living Room", "light.living_room")["brightness_pct"] < 30
    )
    assert brightness("time to get to work", "Office", "light.desk_lamp")["brightness_pct"] == 100


def test_the_time_of_day_counts(agent):
    home = changed(cover_bedroom={"state": "closed", "position": 0})
    assert "cover.bedroom" in planned(hear(agent, "I'm getting up now", home, "Bedroom", 8))
    assert "cover.bedroom" not in planned(hear(agent, "I'm getting up now", home, "Bedroom", 3))


def test_the_rooms_sensors_count(agent):
    text = "I'm done in the shower"
    steamy = changed(sensor_bathroom_humidity={"state": "85"})
    assert "fan.bathroom" in planned(hear(agent, text, steamy, "Bathroom", 8))
    assert "fan.bathroom" not in planned(hear(agent, text, HOME, "Bathroom", 8))
    for degrees, fan_wanted in (("29", True), ("20", False)):
        sensor = Device("sensor.a", "Air", degrees, "Bedroom", device_class="temperature")
        turn = hear(agent, "I'm going to sleep now", changed(extra=[sensor]), "Bedroom", 22)
        assert ("fan.bedroom" in planned(turn)) is fan_wanted


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("who wrote Middlemarch", "changed nothing"),
        ("I'm not going to have a bath after all", "changed nothing"),
        ("I'd love a sauna", "nothing here to change"),
        ("it's dark in the attic", "nothing here to change"),
    ],
)
def test_nothing_to_do(agent, text, reply):
    turn = hear(agent, text, HOME, "Living Room", 19)
    assert (turn.steps, turn.question) == ((), None)
    assert reply in turn.reply()


def test_case_and_punctuation_change_nothing(agent):
    plain, noisy = ("i'm going to take a bath", "  I\u2019M GOING TO TAKE A BATH!!! \U0001f6c1")
    scores = [[s.score for s in hear(agent, t, HOME, None, 19).steps] for t in (plain, noisy)]
    assert scores[0] == scores[1] != []


def test_rival_lamps(agent):
    turn = hear(agent, "I'm going to read my book", HOME, "Living Room", 19)
    assert not turn.steps
    assert set(asked(turn)) == {"light.floor_lamp", "light.table_lamp"}
    assert list(done(turn.answer("the table lamp"))) == ["light.table_lamp"]
    assert len(done(turn.answer("both"))) == 2
    assert not turn.answer("never mind").steps
    assert turn.answer("yes").question == turn.question
    assert turn.answer("what a nice day") is None


@pytest.mark.parametrize("room", ["Office", "Kitchen", "Hall"])
def test_asks_for_the_room_when_it_is_unknown(agent, room):
    turn = hear(agent, "it's too dark in here", HOME, None, 19)
    assert not turn.steps
    assert turn.question_text.startswith("Which room")
    assert {action.device.area for action in turn.answer(f"in the {room}").actions} == {room}


@pytest.mark.parametrize("caution", Caution)
def test_a_sensitive_step_needs_a_yes_to_its_name(agent, caution):
    turn = hear(replace(agent, caution=caution), "the lawn needs watering", HOME, None, 19)
    assert not turn.steps
    assert "Lawn Sprinkler" in turn.question_text
    assert done(turn.answer("yes")) == {"valve.sprinkler": "open"}


@pytest.mark.parametrize("answer", ["lock it", "the lock", "I'm in the hall", "I'm alright"])
def test_what_is_no_consent_to_unlock(agent, answer):
    home = changed(lock_front_door={"state": "locked", "name": "Front Door Lock"})
    offer = hear(agent, "my sister is at the door, let her in", home, "Kitchen", 19)
    assert asked(offer) == ["lock.front_door"]
    assert not getattr(offer.answer(answer), "steps", ())


def test_a_step_passed_over_is_not_taken_afterwards(agent):
    turn = hear(replace(agent, caution=Caution.PAPER), "I'm going to take a bath", HOME, None, 19)
    after = turn.answer("only the towel rail")
    assert (list(done(after)), after.question) == (["switch.towel_rail"], None)


def test_the_households_scene_replaces_steps_on_its_members(agent):
    text = "I want to unwind"
    scene = Device("scene.relax", "Relax", "unknown", members=("light.living_room",))
    assert list(done(hear(agent, text, HOME, "Living Room", 19))) == ["light.living_room"]
    assert list(done(hear(agent, text, changed(extra=[scene]), "Living Room", 19))) == [
        "scene.relax"
    ]


def test_a_scene_called_by_its_name_is_the_whole_plan(agent):
    scene = Device("scene.film", "Film Night", "unknown", members=("light.floor_lamp",))
    turn = hear(agent, "it's movie night, everyone", changed(extra=[scene]), "Living Room", 19)
    assert (list(done(turn)), turn.question) == (["scene.film"], None)


@pytest.mark.parametrize(
    ("entity_id", "members", "says"),
    [
        ("script.film", None, "Movie Night?"),
        ("scene.film", None, "Movie Night?"),
        ("scene.film", ("lock.front_door",), "also sets the Front Door"),
        ("scene.film", ("lock.secret",), "also sets a lock"),
    ],
)
def test_scripts_and_doubtful_scenes_are_only_offered(agent, entity_id, members, says):
    extra = [
        Device(entity_id, "Movie Night", "off", members=members),
        Device("lock.secret", "Vault", "locked", exposed=False),
    ]
    turn = hear(agent, "let's watch a film", changed(extra=extra), "Living Room", 19)
    assert asked(turn) == [entity_id]
    assert says in turn.question_text


def test_a_group_and_its_lamp_are_one_lamp(agent):
    lamp = Device("light.a", "Ceiling Light", "on", "Den", can=DIMMER, brightness=100)
    group = replace(lamp, entity_id="light.all", name="Den Lights", members=("light.a",))
    home = Home((lamp, group), (Area("Den"),))
    assert list(done(hear(agent, "it's too bright", home, "Den", 19))) == ["light.a"]


def test_names_stand_in_for_areas_in_a_home_that_has_none(agent):
    home = Home(tuple(replace(device, area=None) for device in HOME.devices))
    assert planned(hear(agent, "I'm going to take a bath", home, None, 19))[0] == "light.bathroom"


def test_a_lone_radiator_serves_when_the_room_is_unknown(agent):
    home = changed(climate_thermostat={"name": "Radiator", "area": "Living Room"})
    assert planned(hear(agent, "I'm freezing", home, None, 19)) == ["climate.thermostat"]


@pytest.mark.parametrize("room", ["Kitchen", "Bedroom", "Bathroom", "Office", "Garage", "Hall"])
def test_a_light_named_for_its_room_is_the_main_one(agent, room):
    home = Home((Device("light.a", f"{room} Light", "off", room),), (Area(room),))
    assert name_home(home, agent.model).devices["light.a"].kind == "ceiling_light"


def test_a_name_that_looks_like_a_template_stays_text(agent):
    home = changed(switch_kettle={"name": "Kettle {it} {0}"})
    assert "Kettle {it} {0}" in hear(agent, "I fancy a cup of tea", home, None, 19).reply()


@pytest.mark.parametrize("text", ["", " \n", "?!", "dark " * 20_000])
def test_bad_sentences(agent, text):
    with pytest.raises(SentenceError):
        hear(agent, text, HOME, None, 19)


def test_invariants_over_generated_homes(agent):
    corpus = load_corpus()[Split.EVALUATION]
    stage, rng = Stage(corpus, homes=12, seed=1), random.Random(1)
    bold, steps = replace(agent, caution=Caution.BOLD), 0
    for situation, wording in rng.sample(wordings(corpus), 400):
        example = stage.example(situation, wording)
        devices = [replace(d, exposed=rng.random() > 0.2) for d in example.home.home.devices]
        home, speaker = replace(example.home.home, devices=tuple(devices)), example.request.speaker
        moment = Moment(Clock(datetime(2027, 3, 1, rng.randrange(24))), speaker and speaker.name)
        context = bold.context_of(home, replace(moment, is_alone=True))
        turn = Turn.of(goal_of(example.request.text, context).plan(), context)
        steps += len(turn.steps)
        assert len(done(turn)) == len(turn.steps)
        assert turn.reply()
        for action in turn.actions:
            assert action.device.exposed
            assert action.device.domain != "script"
            assert action.calls[0].service not in ("unlock", "open_valve")
            assert (action.device.device_class, action.setting) != ("garage", "open")
    assert steps > 100


@pytest.mark.parametrize(
    ("text", "device"),
    [
        ("my hay fever is awful today", Device("fan.x", "Air Purifier", "off")),
        ("the air is so dry in here", Device("humidifier.x", "Humidifier", "off")),
        ("I'm too hot", Device("fan.x", "Tower Fan", "off")),
    ],
)
def test_a_device_with_no_area_is_offered_where_the_room_has_none(agent, text, device):
    lamp = Device("light.den", "Ceiling Light", "on", "Lounge")
    device = replace(device, can=frozenset({Ability.TURN_ON, Ability.TURN_OFF}))
    turn = hear(agent, text, Home((lamp, device), (Area("Lounge"),)), "Lounge", 15)
    assert [*done(turn), *(asked(turn) if turn.question else ())] == [device.entity_id]
    elsewhere = Home((lamp, replace(device, area="Garage")), (Area("Lounge"), Area("Garage")))
    assert not done(hear(agent, text, elsewhere, "Lounge", 15))


@pytest.mark.parametrize(("area", "said"), [("Back Deck", "the deck"), ("Patio", "the decking")])
def test_a_place_is_found_by_a_word_for_part_of_it(agent, area, said):
    areas = (Area("Lounge"), Area(area))
    lights = tuple(Device(f"light.l{n}", "Main Light", "off", a.name) for n, a in enumerate(areas))
    turn = hear(agent, f"it's pitch black on {said}", Home(lights, areas), "Lounge", 21)
    assert [*done(turn), *(asked(turn) if turn.question else ())] == ["light.l1"]
