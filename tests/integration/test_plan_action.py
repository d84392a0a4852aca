"""The action `tacit.plan`."""

import pytest
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.exceptions import ServiceValidationError, UnknownUser
from homeassistant.helpers import area_registry as ar
from pytest_homeassistant_custom_component.common import MockUser, async_capture_events

BATH = "I'm going to take a bath"


def targets(plan):
    return {step["entity_id"] for step in plan["actions"]}


async def test_it_returns_what_saying_it_then_does(hass, hass_storage, devices, act, say):
    calls, before = async_capture_events(hass, EVENT_CALL_SERVICE), hass.states.async_all()
    plan = await act("plan", text=BATH)
    later = await act("plan", text="turn on the kettle in ten minutes")
    assert later["scheduled"][0]["calls"] == [{"service": "switch.turn_on", "data": {}}]
    assert {call.data["domain"] for call in calls} == {"tacit"}
    assert hass.states.async_all() == before
    assert not [key for key in hass_storage if key.startswith("tacit")]
    assert not (await say("undo")).changed
    said = await say(BATH)
    assert targets(plan) == set(said.changed)
    assert plan["actions"]
    assert all(step["score"] > 0 for step in plan["actions"])


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("turn on the desk lamp", "I would turn on the Desk Lamp."),
        ("turn on the desk lamp in ten minutes", "I would turn on the Desk Lamp in 10 minutes."),
        ("cancel the kettle command", "I would no longer turn on the Kettle in 20 minutes."),
        ("when I say pizza night, turn on the desk lamp", "I would remember that."),
        ("is the kettle on?", "No. The Kettle is off."),
    ],
)
async def test_it_claims_nothing(devices, act, say, text, reply):
    await say("turn on the kettle in twenty minutes")
    assert (await act("plan", text=text))["reply"] == reply


async def test_the_area_by_id_name_or_alias(hass, devices, act):
    ar.async_get(hass).async_update("office", aliases={"Den"})
    for area in ("office", " OFFICE ", "den"):
        plan = await act("plan", text="turn on the lights", area=area)
        assert targets(plan) == {"light.office", "light.desk_lamp"}
    for area in ("", None):
        assert (await act("plan", text="turn on the lights", area=area))["question"]


async def test_it_keeps_to_the_callers_permissions(hass, devices, act):
    guest = MockUser().add_to_hass(hass)
    allowed = {"light.bathroom": True, "switch.towel_rail": {"read": True}}
    guest.mock_policy({"entities": {"entity_ids": allowed}})
    plan = await act("plan", guest, text=BATH)
    assert [step["entity_id"] for step in plan["actions"] + plan["options"]] == ["light.bathroom"]
    assert "turn on the Towel Rail" not in plan["reply"]
    order = await act("plan", guest, text="turn on the towel rail")
    assert (targets(order), "permission" in order["reply"]) == (set(), True)
    assert "milk" in (await act("plan", text="what's on the shopping list?"))["reply"]
    assert "milk" not in (await act("plan", guest, text="what's on the shopping list?"))["reply"]
    with pytest.raises(UnknownUser):
        await act("plan", MockUser(), text=BATH)


async def test_bad_calls_are_explained(hass, entry, act):
    for data, message in [
        ({"text": " "}, "didn't get any words"),
        ({"text": "a " * 1000}, "1000 characters"),
        ({"text": BATH, "area": "Moon"}, 'no area .* "Moon"'),
    ]:
        with pytest.raises(ServiceValidationError, match=message):
            await act("plan", **data)
    await hass.config_entries.async_unload(entry.entry_id)
    with pytest.raises(ServiceValidationError, match="not loaded"):
        await act("plan", text=BATH)
