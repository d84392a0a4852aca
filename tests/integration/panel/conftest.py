"""The panel's websocket, as an administrator, an ordinary user and one who may only read."""

import pytest
from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_READ_ONLY, GROUP_ID_USER
from pytest_homeassistant_custom_component.common import CLIENT_ID


class Visitor:
    def __init__(self, user, client):
        self.user, self.client = user, client

    async def __call__(self, name, **fields):
        answer = await self._send(name, fields)
        assert answer["success"], answer
        return answer["result"]

    async def refused(self, name, **fields):
        answer = await self._send(name, fields)
        assert not answer["success"], answer
        return f"{answer['error']['code']}: {answer['error']['message']}"

    async def _send(self, name, fields):
        await self.client.send_json_auto_id({"type": f"tacit/{name}", **fields})
        return await self.client.receive_json()


@pytest.fixture
async def visit(hass, devices, entry, hass_ws_client):
    await hass.auth.async_create_user("Owner")  # the first user may do anything

    async def visit(name, group):
        user = await hass.auth.async_create_user(name, group_ids=[group])
        token = await hass.auth.async_create_refresh_token(user, CLIENT_ID)
        return Visitor(user, await hass_ws_client(hass, hass.auth.async_create_access_token(token)))

    return visit


@pytest.fixture
async def admin(visit):
    return await visit("Ada", GROUP_ID_ADMIN)


@pytest.fixture
async def member(visit):
    return await visit("Ben", GROUP_ID_USER)


@pytest.fixture
async def reader(visit):
    return await visit("Cy", GROUP_ID_READ_ONLY)


@pytest.fixture
async def lodger(visit):
    """Give a user who may see and set only the desk lamp."""
    lodger = await visit("Di", GROUP_ID_USER)
    [group] = lodger.user.groups
    policy = {"entities": {"entity_ids": {"light.desk_lamp": True}}}
    lodger.user.groups = [type(group)(name="Lodgers", policy=policy)]
    lodger.user.invalidate_cache()
    return lodger
