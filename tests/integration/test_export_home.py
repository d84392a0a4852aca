"""The action `tacit.export_home`, and its file read back by the command line."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest
from homeassistant.components.climate import HVACMode
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from homeassistant.util import dt as dt_util

from tacit_harness.cli import main
from tacit_harness.homefile import read_home

ODD = {
    "light.strip": ("on", {"friendly_name": "yes: #1 «Küche» 🌙", "hs_color": (30.5, 80.0)}),
    "fan.tower": ("on", {"preset_modes": ["Sleep", "Auto"], "preset_mode": "Auto"}),
    "climate.loft": ("off", {"hvac_modes": [HVACMode.OFF], "current_humidity": 41}),
    "climate.dumb": ("unknown", {"hvac_modes": ["heat"], "fan_modes": ["Low"]}),
    "cover.slats": ("open", {"current_tilt_position": 20, "assumed_state": True}),
    "number.offset": ("0.5", {"min": -1, "max": 1e6, "step": 0.00001}),
    "media_player.radio": ("playing", {"media_title": "Private Podcast", "volume_level": 0.07}),
    "scene.hidden_lock": ("unknown", {"entity_id": ["lock.shed"]}),
}


@pytest.fixture
async def exported(hass, devices, act, config_dir):
    ar.async_get(hass).async_update("office", aliases={"Den"})
    fr.async_get(hass).async_update("upstairs", aliases={"Top"}, level=1)
    for entity_id, state in ODD.items():
        hass.states.async_set(entity_id, *state)
        async_expose_entity(hass, "conversation", entity_id, True)
    hass.states.async_set("lock.shed", "locked")
    hass.states.async_set("lock.safe", "locked")
    await hass.async_block_till_done()
    return Path((await act("export_home"))["path"])


async def test_the_file_holds_the_home_and_nothing_private(entry, exported, config_dir):
    def fields(home):
        unkept = dict.fromkeys(("title", "changed", "items", "registry_id", "former_brightness"))
        return [asdict(device) | unkept for device in home.devices], list(map(asdict, home.areas))

    assert exported == config_dir / "tacit_home.yaml"
    assert fields(read_home(exported)) == fields(await entry.runtime_data.index.async_home())
    assert not [word for word in ("Podcast", "milk", "lock.safe") if word in exported.read_text()]


@pytest.mark.parametrize(
    "text", ["I'm going to take a bath", "dim the lights in the den and put the tower fan on sleep"]
)
@pytest.mark.usefixtures("by_the_clock")
async def test_the_command_line_replays_the_plan(hass, exported, act, capsys, text):
    live = await act("plan", text=text, area="bedroom")
    where = ["--home", str(exported), "--room", "bedroom", "--hour", str(dt_util.now().hour)]
    main(["plan", text, "--json", *where])
    assert live["actions"]
    assert json.loads(capsys.readouterr().out) == live


async def test_it_needs_an_administrator_and_a_place_to_write(act, config_dir, hass_read_only_user):
    with pytest.raises(Unauthorized):
        await act("export_home", hass_read_only_user)
    (config_dir / "tacit_home.yaml").mkdir()
    with pytest.raises(HomeAssistantError, match="cannot write"):
        await act("export_home")
