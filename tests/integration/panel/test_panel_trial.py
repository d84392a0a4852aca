BATH = "I'm going to take a bath"


async def test_a_plan_has_reasons_and_thresholds_and_does_nothing(admin, calls):
    plan = await admin("try", text=BATH)
    assert plan["reply"].startswith("I would ")
    assert "I understood that you want a bath." in plan["reasons"]
    assert plan["actions"]
    assert all(step["score"] > plan["thresholds"]["upper"] for step in plan["actions"])
    assert (calls(), (await admin("turns/list"))["turns"]) == ([], [])


async def test_the_room_counts(member):
    plan = await member("try", text="turn on the lights", area_id="office")
    assert {step["entity_id"] for step in plan["actions"]} == {"light.office", "light.desk_lamp"}


async def test_it_keeps_to_permissions(reader, lodger):
    plan = await reader("try", text="turn on the kettle")
    assert (plan["actions"], "permission" in plan["reply"]) == ([], True)
    assert "Towel Rail" not in str(await lodger("try", text=BATH))
    assert await lodger("examples") == {"commands": ["dim the Desk Lamp"], "domains": ["light"]}


async def test_every_example_is_understood(admin):
    examples = (await admin("examples"))["commands"]
    assert len(examples) > 3
    for text in examples:
        assert "changed nothing" not in (await admin("try", text=text))["reply"]


async def test_bad_input_is_explained_in_the_users_language(admin):
    assert "didn't get any words" in await admin.refused("try", text=" ")
    assert "1000 characters" in await admin.refused("try", text="a " * 600)
    assert "1000 Zeichen" in await admin.refused("try", text="a " * 600, language="de-CH")
    assert "no longer there" in await admin.refused("try", text=BATH, area_id="moon")
    assert "invalid_format" in await admin.refused("try", text=[])
