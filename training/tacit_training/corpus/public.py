"""Sentences that people wrote, from public data sets. docs/training.md names the sources."""

import csv
import json
import re
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tacit_core.errors import TacitError
from tacit_core.frames import Act
from tacit_core.text import words

from .texts import DATA

_CLINC_SERVED = ("home", "utility", "meta")
_MINDMELD_ENTITY = re.compile(r"\{([^|}]*)\|[^}]*\}")
_MASSIVE_SLOT = re.compile(r"\[\w+ : ([^]]*)\]")
_INTENTS = tomllib.loads((DATA / "public.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Labelled:
    """A sentence, and the acts that its set's own label allows."""

    text: str
    acts: frozenset[Act]


def public_sentences(folder: Path) -> dict[str, list[Labelled]]:
    """Return the training sentences of CLINC150, HWU64 and MindMeld that Tacit can learn from."""
    return {
        "CLINC150": _labelled(folder / "clinc150", _clinc, "chat"),
        "HWU64": [
            sentence
            for intent, acts in _INTENTS["hwu64"].items()
            for sentence in _labelled(folder / "hwu64" / "train" / f"{intent}.csv", _hwu, acts)
        ],
        "MindMeld": [
            sentence
            for intent, acts in _INTENTS["mindmeld"].items()
            for sentence in _labelled(folder / "mindmeld" / "smart_home" / intent, _mindmeld, acts)
        ],
    }


def massive_sentences(folder: Path, languages: Sequence[str]) -> dict[str, list[Labelled]]:
    """Return the training sentences of MASSIVE in some languages. Its intents are HWU64's."""
    intents = _INTENTS["hwu64"] | _INTENTS["massive"]
    paths = (path for code in languages for path in sorted(folder.glob(f"massive/{code}-*.jsonl")))
    rows = [row for path in paths for row in massive_rows(path, "train")]
    if not rows:
        raise TacitError(f"{folder / 'massive'} has no sentences in {', '.join(languages)}.")
    acts = {intent: frozenset(map(Act, own.split())) for intent, own in intents.items()}
    known = (row for row in rows if row["intent"] in acts)
    return {"MASSIVE": [Labelled(row["text"], acts[row["intent"]]) for row in known]}


def massive_rows(path: Path, partition: str) -> list[dict[str, str]]:
    """Return the rows of one partition, each with its `text` less the slots' marks."""
    try:
        rows = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
        own = (row for row in rows if row["partition"] == partition)
        return [row | {"text": _MASSIVE_SLOT.sub(r"\1", row["annot_utt"])} for row in own]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise TacitError(f"{path} is not as MASSIVE is published: {error}.") from error


def _labelled(path: Path, read: Callable[[Path], list[str]], acts: str) -> list[Labelled]:
    """Return the sentences at a path, or say what is wrong there."""
    try:
        texts = [text for text in read(path) if words(text)]
    except OSError as error:
        raise TacitError(f"Cannot read {error.filename}: {error.strerror}.") from error
    except KeyError as error:
        raise TacitError(f"{path} has no {error}. Use the data as it is published.") from error
    except (ValueError, TypeError, AttributeError, csv.Error) as error:
        raise TacitError(f"{path} is not as it is published: {error}.") from error
    if not texts:
        raise TacitError(f"{path} has no sentences.")
    return [Labelled(text, frozenset(map(Act, acts.split()))) for text in texts]


def _clinc(folder: Path) -> list[str]:
    """Return the sentences that a home does not serve."""
    domains = json.loads((folder / "domains.json").read_bytes())
    served = {intent for domain in _CLINC_SERVED for intent in domains[domain]}
    rows = json.loads((folder / "data_full.json").read_bytes())["train"]
    return [text for text, intent in rows if intent not in served]


def _hwu(path: Path) -> list[str]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row["answer_from_anno"] for row in csv.DictReader(file, delimiter=";", restval="")]


def _mindmeld(folder: Path) -> list[str]:
    text = (folder / "train.txt").read_text(encoding="utf-8-sig")
    return [_MINDMELD_ENTITY.sub(r"\1", line) for line in text.splitlines()]
