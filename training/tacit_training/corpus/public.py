"""Sentences that people wrote, from public data sets. docs/training.md names the sources."""

import csv
import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tacit_core.errors import TacitError
from tacit_core.language.clauses import Act

from .texts import DATA

_CLINC_SERVED = ("home", "utility", "meta")
_MINDMELD_ENTITY = re.compile(r"\{([^|}]*)\|[^}]*\}")
_INTENTS = tomllib.loads((DATA / "public.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Labelled:
    """A sentence, and the acts that its set's own label allows."""

    text: str
    acts: frozenset[Act]


def public_sentences(folder: Path) -> dict[str, list[Labelled]]:
    """Return the training sentences of CLINC150, HWU64 and MindMeld that Tacit can learn from."""
    try:
        return {
            "CLINC150": [Labelled(text, _acts("chat")) for text in off_topic(folder, "train")],
            "HWU64": list(_hwu(folder / "hwu64" / "train")),
            "MindMeld": list(_mindmeld(folder / "mindmeld" / "smart_home")),
        }
    except (OSError, ValueError, KeyError) as error:
        raise TacitError(f"{folder} does not hold CLINC150, HWU64 and MindMeld: {error}") from error


def off_topic(folder: Path, split: str) -> list[str]:
    """Return the sentences of one split of CLINC150 that a home does not serve."""
    domains = json.loads((folder / "clinc150" / "domains.json").read_bytes())
    served = {intent for domain in _CLINC_SERVED for intent in domains[domain]}
    rows = json.loads((folder / "clinc150" / "data_full.json").read_bytes())[split]
    return [text for text, intent in rows if intent not in served]


def _acts(names: str) -> frozenset[Act]:
    return frozenset(map(Act, names.split()))


def _hwu(folder: Path) -> Iterator[Labelled]:
    for intent, names in _INTENTS["hwu64"].items():
        with (folder / f"{intent}.csv").open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file, delimiter=";"):
                yield Labelled(row["answer_from_anno"], _acts(names))


def _mindmeld(folder: Path) -> Iterator[Labelled]:
    for intent, names in _INTENTS["mindmeld"].items():
        for line in (folder / intent / "train.txt").read_text(encoding="utf-8").splitlines():
            yield Labelled(_MINDMELD_ENTITY.sub(r"\1", line), _acts(names))
