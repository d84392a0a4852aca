"""Non-requests that people wrote, from public data sets. docs/training.md names the sources."""

import csv
import json
import random
from pathlib import Path

from tacit_core.errors import TacitError

_CLINC_SERVED = ("home", "utility", "meta")
# Scenarios of HWU64 that never ask for a device to change.
_HWU_SCENARIOS = (
    "calendar", "datetime", "email", "lists", "news", "qa", "recommendation", "social",
    "takeaway", "transport", "weather",
)  # fmt: skip
_PER_SET = 1500


def public_non_requests(folder: Path) -> dict[str, list[str]]:
    """Return a fixed sample of each of CLINC150 and HWU64."""
    try:
        sets = {"CLINC150": _clinc(folder / "clinc150"), "HWU64": _hwu(folder / "hwu64" / "train")}
        return {name: random.Random(0).sample(texts, _PER_SET) for name, texts in sets.items()}
    except (OSError, ValueError, KeyError) as error:
        raise TacitError(f"{folder} does not hold CLINC150 and HWU64: {error}") from error


def _clinc(folder: Path) -> list[str]:
    domains = json.loads((folder / "domains.json").read_bytes())
    served = {intent for domain in _CLINC_SERVED for intent in domains[domain]}
    rows = json.loads((folder / "data_full.json").read_bytes())["train"]
    return [text for text, intent in rows if intent not in served]


def _hwu(folder: Path) -> list[str]:
    texts = []
    for path in sorted(p for scenario in _HWU_SCENARIOS for p in folder.glob(f"{scenario}_*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            texts += [row["answer_from_anno"] for row in csv.DictReader(file, delimiter=";")]
    return texts
