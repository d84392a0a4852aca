"""A log's transcripts, arranged for the page."""

from dataclasses import dataclass, field

from ..running.benchmark import Record
from ..running.log import Log

MOST_CHARACTERS = 10_000_000  # for each log. A browser is slow with more
_MARKUP = 60  # characters around an entry


@dataclass
class Viewer:
    """Episodes under the names of their groups, and how many did not fit."""

    groups: dict[str, list[Record]] = field(default_factory=dict)
    left_out: int = 0


def viewer_of(log: Log) -> Viewer:
    """Return the transcripts that fit: failures first, then every group's earliest."""
    kept = [record for record in log.records if record.get("transcript")]
    viewer, shown, size = Viewer(), [], 0
    for record in (*log.failures, *sorted(kept, key=lambda record: record["index"])):
        size += sum(len(entry["text"]) + _MARKUP for entry in record.get("transcript", ()))
        if size > MOST_CHARACTERS:
            viewer.left_out += 1
        else:
            shown.append(record)
    for record in sorted(shown, key=lambda record: record["order"]):
        setting = (f"{key} {value}" for key, value in record["setting"].items())
        name = ", ".join([record["task"], record["agent"], *setting])
        viewer.groups.setdefault(name, []).append(_episode(record))
    return viewer


def _episode(record: Record) -> Record:
    return {
        "index": record["index"],
        "error": record.get("error"),
        "result": "failed" if "error" in record else f"value {record['value']:g}",
        "entries": [
            (entry["role"], entry["text"], f"{entry['reward']:g}" if "reward" in entry else "")
            for entry in record.get("transcript", ())
        ],
    }
