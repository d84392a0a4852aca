"""Parse YAML or JSON into lists, mappings and text, within limits."""

import json
import re
from typing import Any

import yaml

MAX_BYTES, MAX_DEPTH = 2_000_000, 10

# JSON writes an emoji as two escapes, which YAML refuses.
_ESCAPED_PAIR = re.compile(rb"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def parse(data: bytes) -> Any:
    """Return a document, or raise ValueError with the cause."""
    data = _ESCAPED_PAIR.sub(lambda pair: json.loads(b'"%s"' % pair[0]).encode(), data)
    try:
        _check_shape(data)
        return yaml.load(data, _TextLoader)  # noqa: S506  (builds only text)
    except yaml.YAMLError as error:
        message = str(error).replace('in "<byte string>",', "at")
        raise ValueError(message + _culprit(data, error)) from error


def _culprit(data: bytes, error: yaml.YAMLError) -> str:
    """Quote the line at fault with escapes, which show a tab or a no-break space."""
    if not (mark := getattr(error, "problem_mark", None)):
        return ""
    lines = data.decode(errors="replace").splitlines()
    return f": {lines[mark.line][:80]!r}" if mark.line < len(lines) and b"\0" not in data else ""


def _check_shape(data: bytes) -> None:
    """Refuse deep nesting, and aliases that stand for more text than a file may hold."""
    sizes: dict[str | None, int] = {}  # by anchor
    opened: list[tuple[str | None, int]] = []
    size = 0
    for event in yaml.parse(data, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = (size := size + 1) - start
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) or 1
            size += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            size += sizes.get(event.anchor, 0)
        if len(opened) > MAX_DEPTH:
            raise ValueError(f"it is nested more than {MAX_DEPTH} deep")
        if size > MAX_BYTES:
            raise ValueError(f"its aliases make it larger than {MAX_BYTES // 1_000_000} MB")


class _TextLoader(yaml.CBaseLoader):
    """Keeps `on` and `no` as text, and refuses a repeated key where YAML would drop the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise ValueError(f"{key.value!r} appears again on line {key.start_mark.line + 1}")
            seen.add(key.value)
        return mapping
