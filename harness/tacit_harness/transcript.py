"""What was said and done in one episode."""

from collections import deque
from typing import Any

FIRST, LAST = 300, 100  # the entries kept from each end
MOST_CHARACTERS = 20_000  # of one entry

_Entry = tuple[str, object, float | None]


class Transcript:
    """Keeps both ends of an episode, and makes text of them only if they are wanted."""

    def __init__(self) -> None:
        self._first: list[_Entry] = []
        self._last = deque[_Entry](maxlen=LAST)
        self._count = 0

    def add(self, role: str, content: object, reward: float | None = None) -> None:
        """Note one entry."""
        self._count += 1
        (self._first if self._count <= FIRST else self._last).append((role, content, reward))

    def entries(self) -> list[dict[str, Any]]:
        """Return the entries as JSON, with one in the place of any that were left out."""
        missing = self._count - FIRST - LAST
        gap: list[_Entry] = [("gap", f"{missing} entries are left out.", None)] * (missing > 0)
        return [
            {"role": role, "text": _clipped(str(content))}
            | ({} if reward is None else {"reward": reward})
            for role, content, reward in (*self._first, *gap, *self._last)
        ]


def _clipped(text: str) -> str:
    """Keep the end too, since an answer follows its reasoning."""
    if (extra := len(text) - MOST_CHARACTERS) <= 0:
        return text
    half = MOST_CHARACTERS // 2
    return f"{text[:half]}\n[{extra} characters are left out]\n{text[-half:]}"
