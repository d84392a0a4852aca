"""Show how far a run has come, and keep its place."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

import torch
from tqdm import tqdm

T = TypeVar("T")

_LOG_SECONDS = 30  # between updates, where they go to a file


def shown(steps: Sequence[T], title: str, line: int = 0) -> Iterable[T]:
    """Yield steps under a progress bar. Bars that run side by side take a `line` each."""
    if sys.stderr.isatty():
        return tqdm(steps, title, position=line, leave=False)
    plain = "{desc}: {n}/{total} [{elapsed}<{remaining}]\n"
    return tqdm(steps, title, bar_format=plain, mininterval=_LOG_SECONDS, maxinterval=_LOG_SECONDS)


class Stateful(Protocol):
    """A network or an optimiser."""

    def state_dict(self) -> Mapping[str, object]:
        """Return its state."""

    def load_state_dict(self, state_dict: dict[str, object]) -> object:
        """Take a state."""


@dataclass(frozen=True)
class Checkpoint:
    """The state of one stage after its last whole epoch."""

    path: Path

    def restore(self, parts: Sequence[Stateful]) -> int:
        """Load what was saved, and return how many epochs are done."""
        if not self.path.exists():
            return 0
        saved = torch.load(self.path, map_location="cpu")
        for part, state in zip(parts, saved["parts"], strict=True):
            part.load_state_dict(state)
        print(f"Resuming the {self.path.stem} after epoch {saved['epochs']}", file=sys.stderr)
        return int(saved["epochs"])

    def save(self, epochs: int, parts: Sequence[Stateful]) -> None:
        """Replace the checkpoint at once, so that a kill leaves the old one or the new."""
        draft = self.path.with_suffix(".draft")
        with draft.open("wb") as file:
            torch.save({"epochs": epochs, "parts": [part.state_dict() for part in parts]}, file)
        draft.replace(self.path)
