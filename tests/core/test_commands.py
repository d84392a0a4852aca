"""What a command does to the devices that it names."""

import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tacit_core.dialogue.state import DialogueState, Moment
from tacit_core.entities import Ability, Choice, Device
from tacit_core.errors import SentenceError
from tacit_core.frames import QUESTIONS, Act, Clock, Mark
from tacit_training.corpus.blanks import Blanks
from tacit_training.corpus.marked import parse, plain
from tacit_training.corpus.stage import Stage
from tacit_training.corpus.texts import Split, load_corpus

LOCKED = {"state": "locked"}
RANGE = {"state": "heat_cool", "temperature": None, "low": 18, "high": 24}


def calls(turn):
    return [(call.service, *call.data.values()) for a in turn.actions for call in a.calls]


def later(turn):
    return [(f"{x.due:%H:%M}", x.action.calls[0].service) for x in turn.later]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("set: [desk lamp] [=half]", [("turn_on", 50)]),
        ("set: [living room light] to [=0%]", [("turn_off",)]),
        ("dimmer: dim [the living room light] by [+30%]", [("turn_on", 70)]),
        ("dimmer: dim [the living room light] to [=30%]", [("turn_on", 30)]),
        ("down: [living room light] [=all the way] down", [("turn_on", 1)]),
        ("dimmer: dim [the living room lights] [+a bit]", [("turn_on", 90)]),
        ("set: [floor lamp] [=blue] at [=30%]", [("turn_on", (240, 100), 30)]),
        ("warmer: make [the living room light] warmer", [("turn_on", 3200)]),
        ("set: set [the hall] to [=21]", [("set_temperature", 21)]),
        ("set: set [the hall] to [=21%]", [("turn_on", 21)]),
        ("set: [thermostat] [=72 fahrenheit]", [("set_temperature", 22)]),
        ("cooler: [thermostat] [+a degree] cooler", [("set_temperature", 19)]),
        ("off: [heating] off", [("set_hvac_mode", "off")]),
        ("set: [ceiling fan] to [=medium]", [("turn_on", 66)]),
        (
            "close: close [the bedroom blind] [=three quarters of the way]",
            [("set_cover_position", 25)],
        ),
        ("down: lower [the bedroom blind] to [=a quarter] open", [("set_cover_position", 25)]),
        ("down: [bedroom blind] down", [("close_cover",)]),
        ("quieter: [+a bit] quieter", [("volume_set", 0.4)]),
        ("mute: mute [the music]", [("volume_mute", True)]),
        ("stop: stop", [("media_pause",)]),
        ("next: skip [this song] on [the speaker]", [("media_next_track",)]),
        ("clean: start [the vacuum]", [("start",)]),
        ("on: water [the garden]", [("open_valve",)]),
        ("toggle: toggle [the kettle]", [("turn_on",)]),
        ("on: [tv] on | set: and [the volume] to [=20]", [("turn_on",), ("volume_set", 0.2)]),
        (
            "add: add [#oat] [#milk], [#jam] and [#milk]",
            [("add_item", "oat milk"), ("add_item", "jam")],
        ),
        (
            "add: add [#salt] and [#pepper], [#jam] and [#tea]",
            [("add_item", "salt and pepper"), ("add_item", "jam"), ("add_item", "tea")],
        ),
        ("on: run [the ceiling fan] [@at a third]", [("turn_on", 33)]),
        ("tick: tick off [#the bin bag]", [("update_item", "bin bags", "completed")]),
        ("on: [kettle] on | drop: oh never mind", []),
        ("idle: don't touch the fan | on: just [the kettle] on", [("turn_on",)]),
    ],
)
def test_calls(told, line, expected):
    turn = told(line)
    assert (calls(turn), turn.question) == (expected, None)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("set: [thermostat] to [=21]", (20, 22)),
        ("set: [thermostat] between [=19] and [=23]", (19, 23)),
        ("set: [heating] to [=20]", (20, 24)),
        ("up: [thermostat] up by [+one]", (19, 25)),
    ],
)
def test_a_thermostat_with_a_range(told, line, expected):
    assert calls(told(line, climate_thermostat=RANGE)) == [("set_temperature", *expected)]


def test_a_thermostat_that_is_off(told):
    off = {"state": "off", "choices": {"hvac_mode": Choice(("off", "heat"), "off")}}
    assert told("set: [thermostat] to [=22]", climate_thermostat=off).reply().endswith("it is off.")
    for line in ("warmer: heat [the hall] to [=22]", "set: [thermostat] to [=heat] at [=22]"):
        expected = [("set_hvac_mode", "heat"), ("set_temperature", 22)]
        assert calls(told(line, climate_thermostat=off)) == expected


def test_a_number_that_fits_only_the_other_unit(told):
    limits = {"min_temp": 7, "max_temp": 35}
    assert calls(told("set: [thermostat] [=70]", climate_thermostat=limits)) == [
        ("set_temperature", 21)
    ]
    assert "from 7 to 35" in told("set: [thermostat] [=50]", climate_thermostat=limits).reply()


def test_a_fans_own_speeds_and_presets(told):
    fan = {"percentage_step": 100 / 3, "choices": {"preset_mode": Choice(("Sleep", "Auto"))}}
    assert calls(told("set: [ceiling fan] to [=speed 2]", fan_bedroom=fan)) == [("turn_on", 66)]
    turn = told("set: [ceiling fan] to [=sleep] mode", fan_bedroom=fan)
    assert calls(turn) == [("set_preset_mode", "Sleep")]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("off: [desk lamp] off", "The Desk Lamp is already off."),
        ("set: [thermostat] to [=20]", "The Thermostat is already set to 20 degrees."),
        ("set: [table lamp] [=red]", "The Table Lamp can't do that."),
        ("set: [desk lamp] to [=150%]", "The Desk Lamp can't do that."),
        (
            "on: [kitchen lights] on",
            "I turned on the Kitchen Light. The Worktop Lights are unavailable.",
        ),
        ("on: [kettle] and [the sauna] on", "I turned on the Kettle. I can't find the sauna."),
        ("remove: take [#jam] off [the list]", "I can't find jam on the Shopping List."),
        (
            "remove: take [#milk] and [#jam] off",
            "I took milk off the Shopping List. I can't find jam.",
        ),
        (
            "on: [kettle] on | other: and ring mum",
            "I turned on the Kettle. Ask me \u201cand ring mum\u201d on its own.",
        ),
        ("search: play [#some jazz]", "I can't find a player that can search for that."),
    ],
)
def test_replies_say_what_happened(told, line, reply):
    assert told(line, light_worktop={"state": "unavailable"}).reply() == reply


def test_a_guessed_state_is_never_already_so(told):
    assert calls(told("off: [desk lamp] off", light_desk_lamp={"assumed": True})) == [("turn_off",)]


@pytest.mark.parametrize(
    ("line", "now", "then"),
    [
        ("on: [kettle] on [@in ten minutes]", [], [("19:10", "turn_on")]),
        ("off: [kettle] off [@at 9]", [], [("21:00", "turn_off")]),
        ("on: [kettle] on [@for an hour]", [("turn_on",)], [("20:00", "turn_off")]),
        ("on: [living room light] on [@for an hour]", [], [("20:00", "turn_off")]),
        (
            "set: [thermostat] [=23] [@until 8]",
            [("set_temperature", 23)],
            [("20:00", "set_temperature")],
        ),
        (
            "on: [@at 8] [kettle] on | lock: and lock up",
            [],
            [("20:00", "turn_on"), ("20:00", "lock")],
        ),
        ("on: [kettle] on | off: and [it] off [@at 8]", [("turn_on",)], [("20:00", "turn_off")]),
        ("on: [kettle] on | lock: and lock up [@at 8]", [], [("20:00", "lock")]),
        ("on: [kettle] on | lock: and lock up [@if it rains]", [], []),
        ("on: run [dance party] [@for an hour]", [], []),
        (
            "lock: [@at 8] lock up | open: and open [the garage door] [@for an hour]",
            [],
            [("20:00", "lock"), ("20:00", "open_cover"), ("21:00", "close_cover")],
        ),
        (
            "on: [kettle] on [@at 8] | off: and off [@30 minutes later]",
            [],
            [("20:00", "turn_on"), ("20:30", "turn_off")],
        ),
        (
            "on: [hall light] on [@at 8] | dimmer: and dim [it]",
            [],
            [("20:00", "turn_on"), ("20:00", "turn_on")],
        ),
        ("on: turn on [the freezer] [@for an hour]", [], []),
        ("goal: I'd love a coffee", [("turn_on",)], []),
        ("goal: I'd love a coffee [@in ten minutes]", [], []),
    ],
)
def test_times(told, line, now, then):
    turn = told(line)
    assert (calls(turn), later(turn)) == (now, then)


@pytest.mark.parametrize("line", ["unlock: unlock [the front door]", "open: open [the garage]"])
def test_a_plain_sensitive_command_is_obeyed_unless_the_option_is_on(told, line):
    assert told(line, lock_front_door=LOCKED).steps
    turn = told(line, lock_front_door=LOCKED, confirms=True)
    assert not turn.steps
    assert " Door?" in turn.reply()
    assert turn.answer("yes").steps


@pytest.mark.parametrize(
    "lines",
    [
        ["off: turn off [the front door]"],
        ["open: open [the door]"],
        ["open: open [the doors]"],
        ["unlock: unlock"],
        ["toggle: toggle [the front door]"],
        ["lock: lock [the front door] [@for an hour]"],
        ["unlock: unlock [the frnot door]"],
        ["open: open [everything]"],
        ["on: turn on [all the switches]"],
    ],
)
def test_a_sensitive_action_is_never_inferred(told, lines):
    oven = Device("switch.oven", "Oven", "off", "Kitchen")
    turn = told(*lines, lock_front_door=LOCKED, extra=[oven])
    touched = {a.device.name for a in (*turn.actions, *(x.action for x in turn.later))}
    assert touched.isdisjoint({"Front Door", "Garage Door", "Oven"})


def test_picking_all_is_no_yes_to_an_unnamed_door(told):
    doors = [Device(f"lock.{n}", "Door Lock", "locked", n) for n in ("Office", "Kitchen", "Garden")]
    turn = told("open: open [the lock]", extra=doors, lock_front_door=LOCKED)
    assert turn.reply().startswith("Which room")
    assert not turn.answer("all of them").steps


def test_the_option_leaves_harmless_commands_alone(told):
    assert calls(told("lock: lock [the front door]", confirms=True)) == [("lock",)]


def test_too_many_targets(told):
    with pytest.raises(SentenceError, match="limit is 20"):
        told("on: turn on " + " and ".join(["[the kettle]"] * 21))


def test_invariants_over_generated_homes(agent):
    """The shipped model hears unseen sentences one after another, with some devices unexposed."""
    corpus, rng = load_corpus()[Split.EVALUATION], random.Random(2)
    blanks, clock = Blanks(corpus, rng), Clock(datetime(2027, 3, 1, 19, tzinfo=UTC))
    steps = asked = changed_by_question = 0
    for generated in Stage(corpus, homes=6, seed=2).homes:
        devices = [
            replace(d, can=frozenset(Ability))
            if rng.random() > 0.2
            else replace(d, exposed=False, name="Zork", aliases=())
            for d in generated.home.devices
        ]
        home, dialogue = replace(generated.home, devices=tuple(devices)), DialogueState()
        for line in map(blanks.fill, rng.sample(corpus.turns, 200)):
            turn = agent.hear(
                plain(line),
                home,
                Moment(clock, rng.choice(home.areas).name if home.areas else None, dialogue),
            )
            dialogue = turn.remembered(dialogue, [], clock.now)
            assert "Zork" not in turn.reply()
            assert all(action.device.exposed for action in turn.actions)
            steps += len(turn.steps)
            if all(
                c.act in QUESTIONS
                or (c.act is Act.ON and c.spans(Mark.TIME) and "for" not in c.text)
                for c in parse(line)
            ):
                asked += 1
                changed_by_question += bool(turn.steps)
    assert steps > 100
    assert changed_by_question <= 0.03 * asked


@pytest.mark.parametrize(
    "clause",
    ["on: Turn on [the kettle].", "add: put [#rice] on [the list].", "on: [kettle] on [@at 9]"],
)
def test_a_repeated_clause_is_one_command(told, clause):
    assert told(f"{clause} | {clause} | {clause}").reply() == told(clause).reply()


def test_a_number_may_start_with_its_point(told):
    turn = told("up: turn [the thermostat] up [+.5 degrees]", climate_thermostat={"temp_step": 0.5})
    assert turn.actions[0].calls[-1].data == {"temperature": 20.5}


def test_a_fan_that_reports_an_impossible_step(told):
    turn = told("up: turn up [the ceiling fan]", fan_bedroom={"percentage_step": 1000})
    assert turn.reply() == "I set the Ceiling Fan to 100%."


def test_an_item_that_is_listed_already_is_named(told):
    turn = told("add: put [#rice] and [#milk] on [the shopping list]")
    assert turn.reply() == "I added rice to the Shopping List. It already had milk."


def test_a_missing_device_among_several_gets_no_stand_in(told):
    alone = told("on: turn on [the reading lamp]", room="Office")
    assert alone.question
    turn = told("on: [kettle] on, | on: [reading lamp] on", room="Office")
    assert ([a.device.name for a in turn.actions], turn.question) == (["Kettle"], None)
    assert "I can't find reading lamp." in turn.reply()


def test_a_strange_word_is_not_taken_for_the_last_target(told):
    turn = told("on: [kettle] on, | off: [misters] off")
    assert [(a.device.name, a.increases) for a in turn.actions] == [("Kettle", True)]
    assert "changed nothing" not in turn.reply()


def test_a_last_word_opens_no_clause_of_its_own(agent):
    assert len(agent.read("set the kitchen blind to seventy percent open")) == 1


@pytest.mark.parametrize(
    ("line", "here", "there"),
    [
        ("on: [my electric blanket] on", "light.lamp_1", "switch.electric_blanket"),
        ("off: [aircon] off", "climate.fujitsu_underfloor", "climate.aircon"),
    ],
)
def test_another_rooms_device_is_only_offered_for_a_bare_noun(talk, line, here, there):
    talk.room, can = "Guest Room", frozenset({Ability.TURN_ON, Ability.TURN_OFF})
    placed = ((here, "Guest Room"), (there, "Bedroom"))
    talk.add(
        *(
            Device(
                e,
                e.partition(".")[2].replace("_", " "),
                "cool" if "climate" in e else "off",
                room,
                can=can,
                modes=("off", "cool"),
            )
            for e, room in placed
        ),
        rooms=["Guest Room"],
    )
    turn = talk(line)
    assert not turn.steps
    assert [step.action.device.entity_id for step in turn.question.steps] == [there]
