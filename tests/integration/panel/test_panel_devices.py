import yaml
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr

from tacit_harness.homefile import read_home

PLUG = "switch.kettle"


async def row(visitor, entity_id):
    found = (await visitor("devices/list", search=entity_id))["devices"]
    return next((device for device in found if device["entity_id"] == entity_id), None)


async def test_a_correction_changes_the_plan(hass, admin, say, restart):
    er.async_get(hass).async_update_entity(PLUG, aliases=["Plug 7"], area_id=None)
    before = await row(admin, PLUG)
    assert (before["kind"], before["obstacles"]) == ("other", ["no_room", "unknown"])
    assert before in (await admin("devices/list", held_back=True))["devices"]
    await admin("devices/correct", entity_id=PLUG, kind="lamp", area_id="office")
    await restart()
    after = await row(admin, PLUG)
    assert (after["kind"], after["room"], after["obstacles"]) == ("lamp", "Office", [])
    assert (before["is_sensitive"], after["is_sensitive"]) == (True, False)
    assert PLUG in (await say("turn on the lights", room="Office")).changed
    await admin("devices/correct", entity_id=PLUG, kind=None, area_id=None)
    assert await row(admin, PLUG) == before


async def test_a_correction_is_exported(admin, act, config_dir):
    await admin("devices/correct", entity_id=PLUG, kind="iron")
    await act("export_home")
    path = config_dir / "tacit_home.yaml"
    assert yaml.safe_load(path.read_text())["entities"][PLUG]["kind"] == "iron"
    assert [device.kind for device in read_home(path).devices if device.kind] == ["iron"]


async def test_a_label_replaces_only_tacits_other_one(hass, admin):
    registry, own = er.async_get(hass), lr.async_get(hass).async_create("Metered").label_id
    registry.async_update_entity(PLUG, labels={own})
    for label in ("sensitive", "harmless", "sensitive", None):
        await admin("devices/correct", entity_id=PLUG, label=label)
        assert registry.async_get(PLUG).labels == {own, label} - {None}
        assert (await row(admin, PLUG))["is_sensitive"] == (label == "sensitive")


async def test_only_an_administrator_sees_the_unexposed_and_corrects(hass, admin, member):
    async_expose_entity(hass, "conversation", PLUG, False)
    assert ((await row(admin, PLUG))["obstacles"], await row(member, PLUG)) == (["unexposed"], None)
    assert "unauthorized" in await member.refused("devices/correct", entity_id=PLUG, exposed=True)
    await admin("devices/correct", entity_id=PLUG, exposed=True)
    assert (await row(member, PLUG))["kind"] == "kettle"


async def test_it_keeps_to_permissions(reader, lodger):
    assert (await row(reader, PLUG))["obstacles"] == ["forbidden"]
    assert [d["entity_id"] for d in (await lodger("devices/list"))["devices"]] == [
        "light.desk_lamp"
    ]


async def test_a_bad_correction_changes_nothing(hass, admin):
    hass.states.async_set("light.yaml", "on")
    before = await row(admin, PLUG)
    for fields, reason in [
        ({"kind": "lock", "label": "harmless"}, "can't do that"),
        ({"kind": "lamp", "area_id": "moon"}, "no longer there"),
        ({"label": "odd"}, "invalid_format"),
        ({"entity_id": "switch.none", "kind": "lamp"}, "no longer there"),
        ({"entity_id": "light.yaml", "kind": "lamp"}, "can't do that"),
    ]:
        assert reason in await admin.refused("devices/correct", **{"entity_id": PLUG} | fields)
    assert await row(admin, PLUG) == before
