"""Write the planning set: every goal that the benchmark draws from, with its home and labels."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tacit_training.corpus.homes import GeneratedHome
from tacit_training.corpus.texts import Split

from ..files import replace_file
from .describing import describe_home, describe_labels, describe_request
from .staging import TASKS, corpus, goals_in, true_steps

FORMAT, FORMAT_VERSION = "tacit-planning-set", 1


def export(path: Path, seed: int, most: int | None) -> dict[str, Any]:
    """Write a header, and then each home before its first goal. Return the header."""
    items = list(_items(seed, most))
    lines = list(map(_line, items))
    header = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "digest": hashlib.sha256(b"".join(lines)).hexdigest(),
        "seed": seed,
        "goals": dict(Counter(item["split"] for item in items if item["type"] == "goal")),
        "near": sorted(map(sorted, corpus()[Split.EVALUATION].near)),
        "labels": "model-written",
        "licence": "Apache-2.0",
    }
    replace_file(path, [_line(header), *lines])
    return header


def _items(seed: int, most: int | None) -> Iterator[dict[str, Any]]:
    numbers: dict[GeneratedHome, int] = {}
    for task in TASKS:
        for index, example in enumerate(goals_in(task, seed, most)[1]):
            if (home := example.home) not in numbers:
                numbers[home] = len(numbers)
                yield {"type": "home", "id": numbers[home], **describe_home(home.truth)}
            yield {
                **{"type": "goal", "split": task, "index": index, "home": numbers[home]},
                **describe_request(example.request),
                **describe_labels(example.labels),
                "true_steps": true_steps(example),
            }


def _line(item: dict[str, Any]) -> bytes:
    return json.dumps(item, ensure_ascii=False).encode() + b"\n"
