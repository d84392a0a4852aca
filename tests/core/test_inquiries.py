"""Questions are answered, and change nothing."""

from datetime import UTC, date, datetime

import pytest

from tacit_core.dialogue.state import Moment
from tacit_core.entities import Area, Device, Event, Forecast, Home
from tacit_core.frames import Clock

EXTRA = [
    Device("sensor.power", "Kettle Power", "1850", "Kitchen", device_class="power", unit="W"),
    Device(
        "sensor.cold",
        "Freezer Temperature",
        "-18",
        "Kitchen",
        device_class="temperature",
        unit="°C",
    ),
    Device("sensor.battery", "Front Door Battery", "12", "Hall", device_class="battery", unit="%"),
    Device("person.ada", "Ada", "home"),
    Device("person.bo", "Bo", "not_home"),
    Device(
        "weather.home",
        "Home",
        "partlycloudy",
        unit="°C",
        current_temperature=10,
        forecast=(Forecast(date(2027, 3, 4), "rainy", 12, 4, 80),),
    ),
    Device(
        "calendar.family",
        "Family",
        "off",
        events=(
            Event("Dentist", datetime(2027, 3, 4, 9, 30, tzinfo=UTC)),
            Event("Bins", date(2027, 3, 5)),
        ),
    ),
]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("ask: is [the desk lamp] [=on]", "No. The Desk Lamp is off."),
        ("ask: is [the bedroom window] [=open]", "Yes. The Bedroom Window is open."),
        ("ask: is [the front door] [=open]", "The Front Door is unlocked."),
        ("ask: are [any lights] [=on]", "Yes. 1 is on: the Living Room Light."),
        ("ask: are [any lights upstairs] [=on]", "No. None of them is on."),
        (
            "ask: are [all the living room lights] [=off]",
            "No. The Living Room Light is on at 100%.",
        ),
        ("which: which [doors] aren't [=locked]", "1 is not locked: the Front Door."),
        ("which: which [batteries] are [=low]", "1 is low: the Front Door Battery."),
        (
            "count: how many [lamps] are [=off]",
            "4 are off: the Floor Lamp, the Table Lamp, the Desk Lamp and the Bedside Lamp.",
        ),
        (
            "ask: how much [power] is [the kettle] using [=in kilowatts]",
            "The Kettle Power is 1.85 kilowatts.",
        ),
        ("ask: how much [battery] has [the lock] got", "The Front Door Battery is 12%."),
        ("ask: is [the hall] [=locked up]", "No. The Front Door is unlocked."),
        ("which: which [room] is [=warmest]", "The Living Room Temperature is 20.5 degrees."),
        ("ask: is [the garage] [=open]", "No. The Garage Door is closed."),
        ("ask: how [humid] is [the bathroom]", "The Bathroom Humidity is 52%."),
        (
            "temperature: how warm is [the lounge] [=in fahrenheit]",
            "The Living Room Temperature is 68.9 degrees Fahrenheit.",
        ),
        ("temperature: how warm is [the hall]", "The Thermostat is reading 20 degrees."),
        ("temperature: how warm is [the kitchen]", "I can't find a sensor for that."),
        ("temperature: how cold is it [outside]", "It is partly cloudy and 10 degrees now."),
        (
            "setpoint: what's [the heating] set to",
            "The Thermostat is set to 20 degrees, and in heat mode.",
        ),
        ("playing: what's playing", "The Bookshelf Speaker is playing, at 45% volume."),
        ("ask: is [the sauna] [=on]", "I can't find the sauna."),
        (
            "list: what's on [the shopping list]",
            "The Shopping List has 2 items: milk and bin bags.",
        ),
        ("list: is [#jam] on [the list]", "No, the Shopping List doesn't have jam."),
        ("people: who's [=home]", "Ada is home. Bo is away."),
        ("people: where is [Bo]", "Bo is away."),
        (
            "weather: will it rain [@tomorrow]",
            "Tomorrow: rainy, a high of 12 degrees, a low of 4 degrees and rain 80% likely.",
        ),
        ("weather: what about the weather [@on Sunday]", "I have no forecast for then."),
        ("calendar: what's on [@tomorrow]", "You have Dentist tomorrow at 9:30 am."),
        ("calendar: when are the bins", "You have Bins on Friday."),
        ("time: what day is it", "It is 7 pm on Wednesday, March 3, 2027."),
    ],
)
def test_answers(told, line, reply):
    turn = told(line, extra=EXTRA)
    assert (turn.reply(), turn.steps, turn.question) == (reply, (), None)


def test_an_unreachable_device_gets_no_yes_or_no(told):
    dead = {"state": "unavailable"}
    assert (
        told("ask: is [the desk lamp] [=off]", light_desk_lamp=dead).reply()
        == "The Desk Lamp is unavailable."
    )
    assert "unavailable" in told("ask: are [any lights] [=on]", light_desk_lamp=dead).reply()


def test_a_room_named_for_a_thing_has_that_things_thermometer(agent):
    sensor = Device("sensor.pool", "Pool Temperature", "26", "Pool", device_class="temperature")
    home, moment = Home((sensor,), (Area("Pool"),)), Moment(Clock(datetime.now(UTC)))
    assert "26" in agent.hear("what's the pool temperature", home, moment).reply()


def test_a_question_sets_the_subject(told):
    assert (
        "Bathroom Humidity"
        in told("ask: [the humidity in the hall]", "same: and [the bathroom]").reply()
    )
    turn = told("which: which [lights] are [=on]", "off: turn [them] off")
    assert turn.reply() == "I turned off the Living Room Light."
