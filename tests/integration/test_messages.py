"""This reads the integration's source, which is in Home Assistant's own Python."""

import ast
from pathlib import Path

import tacit_core
from tacit_core.locale import replies

INTEGRATION = Path(tacit_core.__file__).parents[2]
SOURCE = [ast.parse(path.read_text(encoding="utf-8")) for path in INTEGRATION.rglob("*.py")]


def test_every_message_has_a_template():
    calls = (node for tree in SOURCE for node in ast.walk(tree) if isinstance(node, ast.Call))
    named = (
        c for c in calls if getattr(c.func, "id", getattr(c.func, "attr", "")) in ("say", "fill")
    )
    keys = (
        k
        for c in named
        for k in (c.args[0], *(getattr(c.args[0], side, None) for side in ("body", "orelse")))
    )
    used = {key.value for key in keys if isinstance(key, ast.Constant)}
    assert len(used) > 150
    assert used - replies()["messages"].keys() == set()
