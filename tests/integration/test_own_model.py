"""A bundle from `tacit train`, in the config folder."""

import json
import shutil

import pytest
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component

from custom_components.tacit.bundled.tacit_core.model.bundle import INDEX, SHIPPED, checksum
from custom_components.tacit.bundled.tacit_core.model.runtime import Model
from custom_components.tacit.model import find_folder

BATH = "I'm going to take a bath"
LOAD = Model.load  # as it is before the tests cache it


@pytest.fixture
def folder(config_dir, monkeypatch):
    shipped = Model.load
    monkeypatch.setattr(
        Model, "load", lambda *folder, **how: (LOAD if folder else shipped)(*folder, **how)
    )
    return shutil.copytree(SHIPPED, config_dir / "models" / "ours")


def rewrite(folder, **changes):
    index = json.loads((folder / INDEX).read_bytes()) | changes
    del index["sha256"]
    (folder / INDEX).write_text(json.dumps(index | {"sha256": checksum(index, folder)}))


def notice(hass):
    return ir.async_get(hass).async_get_issue("tacit", "model_refused")


async def test_it_serves_until_the_option_is_emptied(hass, devices, folder, configure, say):
    levels = json.loads((folder / INDEX).read_bytes())["thresholds"]
    rewrite(folder, thresholds={level: pair | {"upper": 99} for level, pair in levels.items()})
    await configure(model_folder="models/ours")
    unsure = await say(BATH)
    assert (unsure.asks, unsure.changed, notice(hass)) == (True, {}, None)
    await configure(model_folder=" ")
    assert "switch.towel_rail" in (await say(BATH)).changed


def test_the_path_however_it_is_typed(tmp_path):
    folder = tmp_path / "models" / "ours"
    for typed in (folder, folder / INDEX, " ./models/ours/ ", '"models\\ours"', "a/../models/ours"):
        assert find_folder(str(tmp_path), str(typed)) == folder


async def test_a_path_that_leaves_the_config_folder_is_not_saved(config_dir, entry, configure):
    outside = config_dir.with_name(config_dir.name + "-other")
    outside.mkdir()
    (config_dir / "linked").symlink_to(outside)
    (config_dir / "partly").mkdir()
    (config_dir / "partly" / "weights.bin").symlink_to(outside / "weights.bin")
    for typed in (str(outside), f"../{outside.name}", "linked", "partly", "a\0b"):
        assert (await configure(model_folder=typed))["errors"] == {"model_folder": "outside_config"}
    assert not entry.options


async def test_a_folder_that_later_links_outside_is_refused(hass, entry, folder, configure):
    await configure(model_folder="models/ours")
    shutil.rmtree(folder)
    folder.symlink_to(SHIPPED)
    await hass.config_entries.async_reload(entry.entry_id)
    assert "not inside the config folder" in notice(hass).translation_placeholders["detail"]


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        (shutil.rmtree, "missing or damaged"),
        (lambda folder: (folder / "weights.bin").write_bytes(b"cut short"), "checksum"),
        (lambda folder: rewrite(folder, version=99), "has format 99"),
    ],
    ids=["missing", "damaged", "newer"],
)
async def test_the_shipped_model_stands_in(hass, entry, folder, configure, say, harm, reason):
    await configure(model_folder="models/ours")
    harm(folder)
    await hass.config_entries.async_reload(entry.entry_id)
    assert reason in notice(hass).translation_placeholders["detail"]
    assert entry.runtime_data.agent.model.bundle.folder == SHIPPED
    await hass.config_entries.async_remove(entry.entry_id)
    assert not notice(hass)


async def test_the_notice_clears_when_mended(
    hass, devices, entry, folder, configure, say, hass_client
):
    assert await async_setup_component(hass, "repairs", {})
    client, address = await hass_client(), "/api/repairs/issues/fix"

    async def post(path, **data):
        return await (await client.post(path, json=data)).json()

    (folder / "vocab.txt").unlink()
    await configure(model_folder="models/ours")
    assert "switch.towel_rail" in (await say(BATH)).changed
    form = await post(address, handler="tacit", issue_id="model_refused")
    assert "vocab.txt" in form["description_placeholders"]["detail"]
    assert (await post(f"{address}/{form['flow_id']}"))["errors"] == {"base": "still_refused"}
    shutil.copy(SHIPPED / "vocab.txt", folder)
    assert (await post(f"{address}/{form['flow_id']}"))["type"] == "create_entry"
    assert (notice(hass), entry.runtime_data.agent.model.bundle.folder) == (None, folder)


async def test_saving_the_options_loads_it_again(hass, entry, folder, configure):
    (folder / "vocab.txt").unlink()
    await configure(model_folder="models/ours")
    assert notice(hass)
    shutil.copy(SHIPPED / "vocab.txt", folder)
    await configure(model_folder="models/ours")
    assert (notice(hass), entry.runtime_data.agent.model.bundle.folder) == (None, folder)


async def test_a_folder_with_no_model_is_not_saved(entry, folder, configure):
    for typed in ("models/theirs", "models", "models/ours/vocab.txt", "x" * 300):
        assert (await configure(model_folder=typed))["errors"] == {"model_folder": "no_model"}
    assert not entry.options
