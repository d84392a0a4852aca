"""The paper's notation for steps: <ACT>device: setting</ACT>."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...text import words

MOST_CHARACTERS = 8000  # of a reply
MOST_ACTS = 12

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
_ACT = re.compile(r"<\s*ACT\s*>([^<>]{1,200})<\s*/\s*ACT\s*>", re.IGNORECASE)


class Act(NamedTuple):
    """A step in words, which no home has vouched for yet."""

    device: str
    setting: str


def plain(text: str) -> str:
    """Return the words alone, which can neither close a tag or quotation nor start a line."""
    return " ".join(words(text))


def write_acts(acts: Iterable[Act]) -> str:
    """Return steps in the notation."""
    return "".join(f"<ACT> {act.device}: {act.setting}</ACT>" for act in acts)


def read_acts(reply: object) -> list[Act]:
    """Return the first few different steps of a reply, which may be anything."""
    if not isinstance(reply, str) or len(reply) > MOST_CHARACTERS:
        return []
    parts = (found.rpartition(":") for found in _ACT.findall(_THOUGHT.sub("", reply)))
    acts = (Act(plain(device), plain(setting)) for device, _, setting in parts)
    return [act for act in dict.fromkeys(acts) if all(act)][:MOST_ACTS]
