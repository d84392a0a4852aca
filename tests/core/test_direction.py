"""Never the opposite of what was asked, and never something else."""

import pytest

from tacit_core.entities import Device


def done(turn):
    return [action.device.name for action in turn.actions]


@pytest.mark.parametrize("line", ["goal: it's too bright", "dimmer: [the lights] are too bright"])
def test_too_bright_lights_nothing(lounge, line):
    lounge(line)
    lit = [d.name for d in lounge.devices.values() if d.domain == "light" and d.active]
    assert lit == ["Living Room Light"]
    assert lounge.devices["light.living_room"].brightness < 100
    lounge.room = "Office"
    assert not lounge.tomorrow(line).steps


@pytest.mark.parametrize(
    ("text", "way"), [("the music is too quiet", 1), ("the music is too loud", -1)]
)
def test_a_complaint_about_sound_goes_the_other_way(lounge, text, way):
    lounge(f"goal: {text}")
    assert way * (lounge.devices["media_player.speaker"].volume - 45) > 0


@pytest.mark.parametrize(
    ("line", "volume"),
    [
        ("up: bump [the volume] up [+15 percent]", 60),
        ("up: bump [the volume] up [=15 percent]", 60),
        ("up: bump [the volume] up [=15]", 60),
        ("down: lower [the volume] [=15]", 30),
        ("up: bump [the volume] up to [=70 percent]", 70),
    ],
)
def test_only_to_makes_a_number_a_level(lounge, line, volume):
    lounge(line)
    assert lounge.devices["media_player.speaker"].volume == volume


@pytest.mark.parametrize(
    "line",
    [
        "set: set [the floor lamp] to [=22 degrees]",
        "set: set [the floor lamp] to [=ten minutes]",
        "set: set [the thermostat] to [=nine pm]",
        "set: make it [=eighteen minutes]",
    ],
)
def test_a_figure_of_another_kind_is_no_level(lounge, line):
    turn = lounge(line)
    assert (turn.steps, turn.resent, turn.question) == ((), (), None)


def test_a_number_of_minutes_can_be_set_on_a_number(lounge):
    lounge.add(Device("input_number.delay", "Porch Delay", "5", unit="min", limits=(0, 60)))
    [action] = lounge("set: set [the porch delay] to [=ten minutes]").actions
    assert action.calls[0].data == {"value": 10}


def test_stop_is_for_what_was_just_set_moving(talk):
    talk.room = "Bedroom"
    assert talk("close: lower [the blind]", "stop: stop").reply() == "I stopped the Bedroom Blind."


@pytest.mark.parametrize("item", ["capers", "milk"])  # the shopping list has milk
def test_an_item_goes_on_no_list_that_may_be_the_wrong_one(talk, item):
    talk.add(Device("todo.aldi", "Aldi", "0", items=()))
    turn = talk(f"add: put [#{item}] on [the list]")
    assert not turn.steps
    assert done(talk("aldi")) == ["Aldi"]


def test_cold_takes_a_setback_to_comfort(talk):
    talk.alter("climate.thermostat", temperature=11, current_temperature=13)
    talk("goal: I'm freezing")
    assert talk.devices["climate.thermostat"].temperature == 20


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("ask: how much [solar power] is there", "I can't find solar power."),
        ("ask: has [the dishwasher] finished", "I can't find the dishwasher."),
        (
            "ask: was [the front door] [=locked] [@yesterday]",
            "I can't look into the past or the future for that. "
            "Right now, the Front Door is unlocked.",
        ),
    ],
)
def test_a_question_is_not_answered_from_something_else(lounge, line, reply):
    assert lounge(line).reply() == reply


@pytest.mark.parametrize("words", ["up", "[the doors]", "[everything]"])
def test_locking_up_leaves_nothing_open_unsaid(lounge, words):
    lounge.add(Device("lock.back", "Back Door", "unlocked", "Kitchen"))
    lounge.alter("cover.garage_door", state="open", position=100)
    turn = lounge("lock: lock [the back door]", f"lock: lock {words}")
    assert turn.reply() == "I locked the Front Door. The Garage Door is still open."


@pytest.mark.parametrize("text", ["tad bright in here", "slightly bright, no?", "rather bright"])
def test_an_understated_complaint_lights_nothing_and_offers_no_light(lounge, text):
    turn = lounge(f"goal: {text}")
    offered = [step.action for step in turn.question.steps] if turn.question else []
    assert turn.actions or offered
    assert not any(action.increases for action in (*turn.actions, *offered))


@pytest.mark.parametrize(
    ("line", "level"),
    [
        ("set: have [the floor lamp] [=half as bright] as this", 20),
        ("set: I'd like [the floor lamp] twice [=as bright]", 80),
        ("up: double [the brightness of the floor lamp]", 80),
        ("down: halve [the floor lamp]", 20),
        ("off: trim [+ten percent] off [the floor lamp]", 30),
        ("set: [floor lamp] to [=half]", 50),
    ],
)
def test_a_factor_or_a_cut_moves_the_present_level(lounge, line, level):
    lounge.alter("light.floor_lamp", state="on", brightness=40)
    lounge(line)
    assert lounge.devices["light.floor_lamp"].brightness == level


def test_a_change_as_large_as_a_room_temperature_is_offered_as_one(lounge):
    turn = lounge("warmer: [the thermostat] [+twenty two's] warmer")
    assert turn.reply() == "Shall I set the Thermostat to 22 degrees?"
