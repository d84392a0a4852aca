from custom_components.tacit.bundled.tacit_core.learning.lessons import MOST_LESSONS

ROUTINE = {"words": "pizza night", "commands": "turn on the kettle and turn on the desk lamp"}


async def listed(visitor, **fields):
    return (await visitor("lessons/list", **fields))["lessons"]


async def steps(visitor):
    return sorted(lesson["step"] for lesson in await listed(visitor))


def export(count):
    common = {"kind": "avoid", "scope": "goal", "entity_id": "light.office"}
    common["time"] = "2026-01-01T00:00:00+00:00"
    lessons = [{"id": f"n{n}", "words": f"goal {n // 4}", **common} for n in range(count)]
    return {"version": 2, "lessons": lessons}


async def test_a_routine_is_taught_changed_and_obeyed(hass, member, say):
    await member("lessons/teach", **ROUTINE)
    kettle, lamp = await listed(member)
    assert (kettle["goal"], kettle["person"]) == ("When you say “pizza night”", "Ben")
    assert (kettle["step"], kettle["group"]) == ("Turn on the Kettle", lamp["group"])
    await member("lessons/change", lesson=lamp["id"], commands="set it to 20%")
    assert set((await say("pizza night", user=member.user)).changed) == {
        "switch.kettle",
        "light.desk_lamp",
    }
    assert hass.states.get("light.desk_lamp").attributes["brightness"] == 51


async def test_a_goals_lesson_is_changed(admin, say):
    await say("not the towel rail", after=await say("I'm going to take a bath"))
    [lesson] = await listed(admin, search="towel BATH")
    assert (lesson["step"], lesson["person"]) == ("Leave the Towel Rail alone", None)
    await admin("lessons/change", lesson=lesson["id"], commands="turn on the kettle")
    assert "switch.kettle" in (await say("I'm going to take a bath")).changed


async def test_each_change_can_be_undone_once(admin):
    await admin("lessons/teach", **ROUTINE)
    before, [first, _] = await steps(admin), await listed(admin)
    for name, fields in [
        ("forget", {"lesson": first["id"]}),
        ("forget", {"lesson": first["id"], "whole_goal": True}),
        ("change", {"lesson": first["id"], "commands": "turn off the kettle"}),
        ("teach", {"words": "Pizza night!", "commands": "turn off the desk lamp"}),
        ("import", {"export": export(3)}),
    ]:
        await admin(f"lessons/{name}", **fields)
        assert await steps(admin) != before
        await admin("lessons/undo")
        assert await steps(admin) == before
    assert "nothing to undo" in await admin.refused("lessons/undo")


async def test_users_have_only_their_own(admin, member, reader, lodger):
    await admin("lessons/import", export=export(1))
    await member("lessons/teach", **ROUTINE)
    assert [len(await listed(own)) for own in (admin, member, reader)] == [3, 2, 0]
    assert [len((await own("lessons/export"))["lessons"]) for own in (admin, member)] == [3, 2]
    assert "no longer there" in await member.refused("lessons/forget", lesson="n0")
    assert "no longer" in await member.refused("lessons/change", lesson="n0", commands="turn it on")
    assert "unauthorized" in await member.refused("lessons/import", export=export(1))
    assert "nothing to undo" in await reader.refused("lessons/undo")
    for visitor in (reader, lodger):
        assert "learned nothing" in await visitor.refused("lessons/teach", **ROUTINE)
    assert len(await listed(admin)) == 3


async def test_bad_input_loses_nothing(admin, configure):
    await admin("lessons/teach", **ROUTINE)
    before = await listed(admin)
    for commands, reason in [
        ("turn on the zeppelin", "can't find"),
        ("turn on the kettle at noon", "only plain commands"),
        ("what time is it?", "only plain commands"),
        ("turn on the lamp", "Say which"),
        ("", "any words"),
    ]:
        fields = {"lesson": before[0]["id"], "commands": commands}
        assert reason in await admin.refused("lessons/change", **fields)
    for words, reason in [("yes", "another phrase"), ("alarm code 1234", "code"), ("", "words")]:
        assert reason in await admin.refused("lessons/teach", **ROUTINE | {"words": words})
    assert "not an export" in await admin.refused("lessons/import", export=[])
    assert "2000" in await admin.refused("lessons/import", export=export(MOST_LESSONS))
    await configure(learning=False)
    assert "switched off" in await admin.refused("lessons/teach", **ROUTINE)
    assert await listed(admin) == before


async def test_a_full_notebook_comes_in_pages(admin):
    await admin("lessons/import", export=export(MOST_LESSONS))
    last = await admin("lessons/list", page=999)
    assert (last["page"], last["pages"], last["total"], len(last["lessons"])) == (39, 40, 2000, 50)
    assert {lesson["group_size"] for lesson in await listed(admin, search="goal 499")} == {4}


async def test_a_routine_in_german(member, say):
    routine = {"words": "Pizzaabend", "commands": "schalte die Desk Lamp ein", "language": "de"}
    await member("lessons/teach", **routine)
    [lesson] = await listed(member, language="de")
    assert lesson["step"].endswith("Desk Lamp einschalten")
    reply = await say("Pizzaabend", user=member.user, language="de")
    assert set(reply.changed) == {"light.desk_lamp"}
