"""A real Home Assistant core with the example home. Only simulated devices use `tacit_core`."""

from datetime import datetime, timedelta
from functools import cache

import pytest
from homeassistant.components import conversation, persistent_notification
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context, CoreState
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
    async_fire_time_changed,
)

import custom_components.tacit  # noqa: F401  (or the plugin's own custom_components is found first)
from custom_components.tacit.bundled.tacit_core.entities import Daypart
from custom_components.tacit.bundled.tacit_core.model.runtime import Model
from demo.furnish import add_announcers, furnish
from tacit_harness.homefile import EXAMPLE, read_home

LOAD = cache(Model.load)
CALENDAR = "calendar.tacit_coming_up"


@pytest.fixture(autouse=True)
async def core(hass, enable_custom_integrations):
    for component in ("homeassistant", "conversation"):
        assert await async_setup_component(hass, component, {})


@pytest.fixture(autouse=True)
def loaded_once(monkeypatch):
    """Share the shipped model and its cache of names between tests, which saves a second each."""
    monkeypatch.setattr(Model, "load", LOAD)


@pytest.fixture(autouse=True)
def evening(request, monkeypatch):
    """Plan goals as for the evening, so that no result depends on when the tests run."""
    if "by_the_clock" not in request.fixturenames:
        monkeypatch.setattr(Daypart, "at", lambda hour: Daypart.EVENING)


@pytest.fixture
def by_the_clock():
    """Have goals planned for the real part of the day."""


@pytest.fixture
async def devices(hass):
    return await furnish(hass, read_home(EXAMPLE))


@pytest.fixture
async def entry(hass):
    entry = MockConfigEntry(domain="tacit", title="Tacit")
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done(wait_background_tasks=True)
    return entry


@pytest.fixture
def configure(hass, entry):
    async def configure(**options):
        form = await hass.config_entries.options.async_init(entry.entry_id)
        result = await hass.config_entries.options.async_configure(form["flow_id"], options)
        await hass.async_block_till_done(wait_background_tasks=True)
        return result

    return configure


@pytest.fixture
def satellite(hass):
    owner = MockConfigEntry(domain="satellites")
    owner.add_to_hass(hass)

    def satellite(room):
        registry = dr.async_get(hass)
        device = registry.async_get_or_create(
            config_entry_id=owner.entry_id, identifiers={("satellites", room)}
        )
        area = ar.async_get(hass).async_get_area_by_name(room)
        return registry.async_update_device(device.id, area_id=area.id).id

    return satellite


@pytest.fixture
def announcers(hass, satellite):
    """Return what gives rooms a satellite that announces: a stand-in that keeps its words."""
    spoken = []

    def announcers(*rooms):
        satellites = {room: satellite(room) for room in rooms}
        add_announcers(hass, satellites, lambda room, words: spoken.append((slugify(room), words)))
        return spoken

    return announcers


@pytest.fixture
def morning(hass, freezer):
    """Make it a Wednesday, at nine."""
    freezer.move_to(datetime(2027, 3, 3, 9, tzinfo=dt_util.get_default_time_zone()))


@pytest.fixture
def say(hass, entry, satellite):
    """Speak to Tacit. The result also has the `speech`, and the states that `changed`."""

    class Reply:
        def __init__(self, result, before):
            self.response, self.asks = result.response, result.continue_conversation
            self.conversation_id = result.conversation_id
            self.speech = result.response.speech["plain"]["speech"]
            self.changed = {
                state.entity_id: state.state
                for state in hass.states.async_all()
                if state.entity_id != CALENDAR and state.domain != "conversation"
                if state is not before.get(state.entity_id)
            }

    async def say(text, room=None, after=None, user=None, language="en"):
        before = {state.entity_id: state for state in hass.states.async_all()}
        result = await conversation.async_converse(
            hass,
            text,
            after and after.conversation_id,
            Context(user_id=user and user.id),
            language,
            "conversation.tacit",
            room and satellite(room),
        )
        await hass.async_block_till_done()
        return Reply(result, before)

    return say


@pytest.fixture
def act(hass, entry):
    """Call one of Tacit's actions, and return its response."""

    async def act(name, user=None, /, **data):
        context = Context(user_id=user and user.id)
        return await hass.services.async_call(
            "tacit", name, data, blocking=True, context=context, return_response=True
        )

    return act


@pytest.fixture
def config_dir(hass, tmp_path):
    hass.config.config_dir = str(tmp_path)
    return tmp_path


@pytest.fixture
def calls(hass):
    events = async_capture_events(hass, EVENT_CALL_SERVICE)
    return lambda: [f"{e.data['service']} {e.data['service_data']['entity_id']}" for e in events]


@pytest.fixture
def wait(hass, freezer):
    async def wait(minutes):
        freezer.tick(timedelta(minutes=minutes))
        async_fire_time_changed(hass)
        await hass.async_block_till_done()

    return wait


@pytest.fixture
def restart(hass, entry, wait):
    async def restart(down_for=0):
        assert await hass.config_entries.async_unload(entry.entry_id)
        await wait(down_for)
        hass.set_state(CoreState.not_running)
        assert await hass.config_entries.async_setup(entry.entry_id)
        await hass.async_start()
        await hass.async_block_till_done(wait_background_tasks=True)
        await wait(0)

    return restart


@pytest.fixture
def notifications(hass):
    return lambda: [
        n["message"] for n in hass.data.get(persistent_notification.DOMAIN, {}).values()
    ]
