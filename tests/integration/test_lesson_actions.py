"""The actions, the option and the notices around what Tacit has learned."""

import json

import pytest
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import issue_registry as ir

from custom_components.tacit.bundled.tacit_core.learning import similarity


def lesson(name, words, entity_id, **more):
    kept = {"kind": "avoid", "scope": "goal", "time": "2026-01-01T12:00:00+00:00"}
    return {"id": name, "words": words, "entity_id": entity_id} | kept | more


EXPORT = {
    "version": 1,
    "lessons": [
        lesson("a", "time for a bath", "switch.towel_rail"),
        lesson("b", "time for a bath", "light.bathroom", person="user-1"),
        lesson("c", "let's watch a film", "light.floor_lamp"),
    ],
}


@pytest.fixture
async def listed(hass, devices, act):
    hass.states.async_set("person.resident", "home", {"user_id": "user-1"})
    hass.states.async_set("person.baby", "home")
    assert await act("import_lessons", export=EXPORT) == {"imported": 3}

    async def listed(**filters):
        return "".join(found["id"] for found in (await act("list_lessons", **filters))["lessons"])

    return listed


async def test_filters(listed):
    assert await listed() == "abc"
    assert await listed(about="baths") == "ab"
    assert await listed(about="baths", entity_id="light.bathroom, light.floor_lamp") == "b"
    assert await listed(person="person.resident") == "b"
    assert await listed(person="person.baby") == ""
    assert await listed(id="c") == "c"


async def test_export_forget_and_import(hass, entry, act, listed):
    saved = await act("export_lessons")
    assert await act("forget_lessons", about="baths") == {"forgotten": 2}
    await hass.config_entries.async_reload(entry.entry_id)
    assert await listed() == "c"
    assert await act("forget_lessons", everything=True) == {"forgotten": 1}
    await act("import_lessons", export=saved)
    assert await act("export_lessons") == saved
    await act("import_lessons", export=saved | {"lessons": saved["lessons"][:1]}, replace=True)
    assert await listed() == "a"


async def test_a_careless_call_loses_nothing(act, listed):
    for empty in ({"entity_id": []}, {"id": []}, {"person": "person.nobody"}):
        assert await act("forget_lessons", **empty) == {"forgotten": 0}
    for name, data, message in [
        ("forget_lessons", {}, "Say which"),
        ("forget_lessons", {"about": ""}, "any words"),
        ("import_lessons", {"export": "text", "replace": True}, "not an export"),
        ("import_lessons", {"export": EXPORT | {"lessons": [{}]}, "replace": True}, "Lesson 1"),
    ]:
        with pytest.raises(ServiceValidationError, match=message):
            await act(name, **data)
    assert await listed() == "abc"


async def test_they_need_an_administrator(act, hass_admin_user, hass_read_only_user):
    for name, data in [
        ("list_lessons", {}),
        ("export_lessons", {}),
        ("import_lessons", {"export": EXPORT}),
        ("forget_lessons", {"everything": True}),
    ]:
        with pytest.raises(Unauthorized):
            await act(name, hass_read_only_user, **data)
        assert await act(name, hass_admin_user, **data)


async def test_off_keeps_them(entry, configure, listed):
    await configure(learning=False)
    assert (entry.runtime_data.learning.notebook, await listed()) == (None, "abc")


async def test_removal_leaves_an_export(
    hass, hass_storage, entry, config_dir, listed, notifications
):
    await hass.config_entries.async_remove(entry.entry_id)
    [path] = config_dir.glob("tacit_lessons_*.json")
    assert ("tacit.learning" in hass_storage, str(path) in notifications()[0]) == (False, True)
    await hass.config_entries.flow.async_init("tacit", context={"source": "user"})
    export = json.loads(path.read_bytes())
    await hass.services.async_call("tacit", "import_lessons", {"export": export}, blocking=True)
    assert await listed() == "abc"


async def test_removal_keeps_what_it_cannot_export(
    hass, hass_storage, entry, tmp_path, listed, notifications
):
    hass.config.config_dir = str(tmp_path / "unmounted")
    await hass.config_entries.async_remove(entry.entry_id)
    assert ("tacit.learning" in hass_storage, "could not" in notifications()[0]) == (True, True)


async def test_notices_last_until_the_files_are_mended(hass, hass_storage, entry, config_dir):
    async def notices():
        await hass.config_entries.async_reload(entry.entry_id)
        return {name for domain, name in ir.async_get(hass).issues if domain == "tacit"}

    damaged = config_dir / ".storage" / "tacit.learning.corrupt.2026-01-01"
    damaged.parent.mkdir()
    damaged.write_text("{")
    hass_storage["tacit.learning"] = {"version": 99, "data": {}}
    assert await notices() == {"lessons_damaged", "lessons_unreadable"}
    damaged.unlink()
    del hass_storage["tacit.learning"]
    assert not await notices()


async def test_an_import_leaves_no_wording_for_the_next_goal_to_encode(devices, entry, act):
    lesson = {
        "id": "a",
        "kind": "avoid",
        "entity_id": "switch.kettle",
        "scope": "goal",
        "words": "the zither wants tuning",
        "time": "2027-01-01T10:00:00+00:00",
    }
    await act("import_lessons", export={"version": 2, "lessons": [lesson]})
    assert lesson["words"] in similarity._SENSES[entry.runtime_data.agent.model]
