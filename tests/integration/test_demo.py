"""The demo, as a process of its own, spoken to over its API."""

import asyncio
import re
import sys
from pathlib import Path

import aiohttp

ROOT = Path(__file__).parents[2]


async def test_a_goal_over_the_api(socket_enabled):
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "demo", "--port", "0", cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    try:
        async with asyncio.timeout(180):
            token = (await demo.stdout.readline()).decode().split()[-1]
            address = re.search(r"http://127.0.0.1:\d+", (await demo.stdout.readline()).decode())[0]
            kitchen = (await demo.stdout.readline()).decode().split()[-1]
        headers = {"Authorization": f"Bearer {token}"}
        async with aiohttp.ClientSession(address, headers=headers, raise_for_status=True) as api:
            assert "<home-assistant>" in await (await api.get("/")).text()
            goal = {"text": "I'm going to take a bath", "agent_id": "conversation.tacit"}
            await (await api.post("/api/conversation/process", json=goal)).read()
            assert (await (await api.get("/api/states/switch.towel_rail")).json())["state"] == "on"
            for text, wanted in (
                ("set a timer for ten minutes", "I set a timer"),
                ("tell everyone that dinner is ready", "I announced"),
                ("how long has the dishwasher got left?", "42 minutes"),
                ("when was the towel rail last turned on?", "was last on"),
            ):
                said = goal | {"text": text, "device_id": kitchen}
                assert (
                    wanted in await (await api.post("/api/conversation/process", json=said)).text()
                )
    finally:
        demo.terminate()
        await demo.wait()
    assert demo.returncode == 0
