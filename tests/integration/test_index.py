import asyncio
from dataclasses import asdict
from datetime import timedelta
from random import Random

import pytest
from homeassistant.auth.models import Group
from homeassistant.auth.permissions import PermissionLookup
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CoreState
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockUser,
    async_fire_time_changed,
)

from custom_components.tacit.bundled.tacit_core.errors import ModelError
from custom_components.tacit.bundled.tacit_core.messages import say
from custom_components.tacit.bundled.tacit_core.model.runtime import Model
from custom_components.tacit.index import HomeIndex


@pytest.fixture
def index(hass, devices):
    index = HomeIndex(hass)
    stop = index.async_listen(lambda: None)
    yield index
    stop()


async def afresh(hass, user=None):
    index = HomeIndex(hass)
    index.async_listen(lambda: None)()
    return await index.async_home(user)


def by_id(home):
    return {device.entity_id: device for device in home.devices}


def restricted(hass, entities):
    group = Group(name="Guests", policy={"entities": entities})
    user = MockUser(groups=[group]).add_to_hass(hass)
    user.perm_lookup = PermissionLookup(er.async_get(hass), dr.async_get(hass))
    return user


async def test_after_any_changes_it_gives_what_a_new_index_would(hass, index):
    rng, entities, areas = Random(0), er.async_get(hass), ar.async_get(hass)
    owner = MockConfigEntry(domain="hubs")
    owner.add_to_hass(hass)
    hub = dr.async_get(hass).async_get_or_create(
        config_entry_id=owner.entry_id, identifiers={("hubs", "1")}, name="Hub"
    )
    socket = entities.async_get_or_create(
        "switch", "hubs", "1", device_id=hub.id, has_entity_name=True, original_name="Socket"
    ).entity_id
    hass.states.async_set(socket, "on")
    guest = restricted(hass, {"area_ids": {"kitchen": True}, "domains": {"scene": {"read": True}}})

    def entity():
        lamps = ["light.floor_lamp", "light.table_lamp"]  # a scene holds these
        pool = [e for e in entities.entities if e != socket]
        return rng.choice([e for e in lamps if e in pool] * 5 + pool)

    def area():
        return rng.choice(list(areas.areas))

    def floor():
        return rng.choice(list(fr.async_get(hass).floors))

    changes = [
        lambda n: hass.states.async_set(entity(), f"state {n}"),
        lambda n: hass.states.async_set("light.yaml", "on", {"friendly_name": f"Old {n}"}),
        lambda n: hass.states.async_remove("light.yaml"),
        lambda n: async_expose_entity(hass, "conversation", "light.yaml", rng.random() < 0.5),
        lambda n: async_expose_entity(hass, "conversation", entity(), rng.random() < 0.5),
        lambda n: entities.async_update_entity(entity(), name=f"Name {n}"),
        lambda n: entities.async_update_entity(entity(), aliases=[f"Alias {n}"]),
        lambda n: entities.async_update_entity(entity(), area_id=area()),
        lambda n: entities.async_update_entity(e := entity(), new_entity_id=f"{e}_{n}"),
        lambda n: entities.async_remove(entity()),
        lambda n: dr.async_get(hass).async_update_device(hub.id, area_id=area()),
        lambda n: dr.async_get(hass).async_update_device(hub.id, name_by_user=f"Hub {n}"),
        lambda n: areas.async_update(area(), name=f"Room {n}", aliases={f"Nook {n}"}),
        lambda n: n % 3 or areas.async_delete(area()),
        lambda n: fr.async_get(hass).async_update(floor(), name=f"Floor {n}"),
    ]
    for number, change in enumerate(rng.sample(changes * 5, 5 * len(changes))):
        change(number)
        await hass.async_block_till_done()
        for user in (None, guest):
            assert asdict(await index.async_home(user)) == asdict(await afresh(hass, user)), number


async def test_only_what_changed_is_read_again_and_earlier_homes_stay(index, devices):
    before = by_id(await index.async_home())
    devices["light.hall"].change(is_on=True)
    after = by_id(await index.async_home())
    assert [e for e in after if after[e] is not before[e]] == ["light.hall"]
    assert (before["light.hall"].state, after["light.hall"].state) == ("off", "on")


async def test_a_user_sees_what_they_may_read_and_leaves_no_trace(hass, index):
    policy = {"light.hall": True, "light.kitchen": {"read": True}, "scene.party": True}
    home = await index.async_home(restricted(hass, {"entity_ids": policy}))
    assert {d.entity_id: (d.exposed, d.permitted) for d in home.devices} == {
        "light.hall": (True, True),
        "light.kitchen": (True, False),
        "scene.party": (True, True),
        "light.floor_lamp": (False, False),
        "light.table_lamp": (False, False),
    }
    assert all(d.exposed and d.permitted for d in (await index.async_home()).devices)


async def test_a_backlog_is_read_in_slices_that_miss_no_change(hass, index):
    for number in range(200):
        hass.states.async_set(f"light.n{number}", "off")
    reading, slices = asyncio.ensure_future(index.async_home()), 0
    while not reading.done():
        hass.states.async_set("light.n0", last := f"state {slices}")
        await asyncio.sleep(0)
        slices += 1
    assert slices > 5
    assert by_id(reading.result())["light.n0"].state == last


async def test_a_new_name_and_room_count_from_the_next_sentence(hass, devices, say):
    await say("turn off the kettle")
    registry = er.async_get(hass)
    registry.async_update_entity("light.desk_lamp", aliases=["Craft Lamp"])
    registry.async_update_entity("light.garden", area_id="hall")
    async_expose_entity(hass, "conversation", "light.hall", False)
    assert (await say("turn on the craft lamp")).changed == {"light.desk_lamp": "on"}
    assert (await say("turn on the lights in the hall")).changed == {"light.garden": "on"}


async def test_a_new_device_is_encoded_before_any_sentence(hass, entry, monkeypatch):
    model, encoded = entry.runtime_data.agent.model, []
    embed = model.embed
    monkeypatch.setattr(model, "embed", lambda texts: encoded.extend(texts) or embed(texts))
    hass.states.async_set("switch.new", "off", {"friendly_name": "Waffle Maker 9"})
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=6))
    await hass.async_block_till_done(wait_background_tasks=True)
    assert encoded == ["Waffle Maker 9"]


async def test_the_start_does_not_wait_for_the_model_and_damage_shows_after_it(hass, monkeypatch):
    def damaged(**_):
        raise ModelError(say("model_checksum"))

    monkeypatch.setattr(Model, "load", damaged)
    hass.set_state(CoreState.not_running)
    entry = MockConfigEntry(domain="tacit", title="Tacit")
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_start()
    await hass.async_block_till_done(wait_background_tasks=True)
    assert entry.state is ConfigEntryState.SETUP_ERROR
