"""The run log: a line of provenance, then a line for each episode."""

import json
import math
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from tacit_core.errors import TacitError

from ..files import replace_file
from .benchmark import COUNTED_BY, NAMES, Episode, Record

FORMAT, FORMAT_VERSION = "tacit-run", 2  # version 2 added failed episodes and transcripts
MAX_BYTES = 500_000_000
MAX_BYTES_FOR_TRANSCRIPTS = MAX_BYTES // 2  # the rest is kept for results

_HEADER = {"benchmark": str, "episodes": int, "config": dict, "provenance": dict}
_EPISODE = {"task": str, "agent": str, "index": int, "setting": dict, "order": int}
_RESULT, _FAILURE = _EPISODE | {"value": int | float}, _EPISODE | {"error": str}


@dataclass(frozen=True)
class Log:
    """A run's header and the episodes finished so far, in the run's own order."""

    path: Path
    header: dict[str, Any]
    records: list[Record]
    failures: list[Record]  # which have an `error` and no `value`
    length: int  # in bytes, up to the end of the last whole record


def key_of(record: Record) -> str:
    """Return the key of the episode that a record is of."""
    return Episode(record["task"], record["agent"], record["index"], record["setting"]).key


def read_log(path: Path) -> Log:
    """Return a log, less a last line that a kill cut short."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is larger than {MAX_BYTES // 1_000_000} MB")
        if not path.is_file():
            raise ValueError("it is not a file")
        return _parse(path, path.read_bytes())
    except OSError as error:
        raise TacitError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise TacitError(f"{path} is not a valid run log: {error}.") from error


class Writer:
    """Appends records, each of which outlives the process as soon as it is written."""

    def __init__(self, found: Log) -> None:
        self.done = {key_of(record) for record in (*found.records, *found.failures)}
        self.failures, self._path = found.failures, found.path
        self._is_full = False

    def write(self, record: Record) -> None:
        """Append one record, less its transcript if the log has no more room for those."""
        with _writing(self._path), self._path.open("ab") as file:
            if "transcript" in record and file.tell() > MAX_BYTES_FOR_TRANSCRIPTS:
                record = {key: value for key, value in record.items() if key != "transcript"}
                if not self._is_full:
                    print(f"{self._path} is too large for more transcripts.", file=sys.stderr)
                self._is_full = True
            file.write(_line(record))


@contextmanager
def open_log(path: Path, header: dict[str, Any], episodes: Sequence[Episode]) -> Iterator[Writer]:
    """Start a log, take up one of the same run, or extend one of a shorter run."""
    with ExitStack() as held:
        with _writing(path):
            if path.exists() and not path.is_file():
                raise TacitError(f"Cannot write {path}: it is not a file.")
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(f"{path}.lock", timeout=0))
            if not path.exists() or not path.stat().st_size:
                path.write_bytes(_line({"format": FORMAT, "version": FORMAT_VERSION, **header}))
            found = read_log(path)
            _check_same_run(found, header)
            if found.header["config"] != header["config"]:
                found = _extended(found, header, episodes)
            with path.open("ab") as file:
                file.truncate(found.length)
                file.write(b"\n")
        yield Writer(found)


def _extended(found: Log, header: dict[str, Any], episodes: Sequence[Episode]) -> Log:
    """Rewrite a log as the start of a longer run, in which its episodes have other places."""
    places = {episode.key: order for order, episode in enumerate(episodes)}
    records = [*found.records, *found.failures]
    if len(episodes) < found.header["episodes"] or not places.keys() >= set(map(key_of, records)):
        raise TacitError(
            f"{found.path} holds a longer run, and a log can only grow. Give --log a new name."
        )
    longer = found.header | {key: header[key] for key in ("episodes", "config")}
    moved = (record | {"order": places[key_of(record)]} for record in records)
    replace_file(found.path, map(_line, (longer, *moved)))
    return read_log(found.path)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout as error:
        raise TacitError(f"Another run is writing {path}.") from error
    except OSError as error:
        raise TacitError(f"Cannot write {path}: {error.strerror}.") from error


def _check_same_run(found: Log, header: dict[str, Any]) -> None:
    old, new = found.header["config"], header["config"]
    fixed = {*old, *new} - {COUNTED_BY.get(header["benchmark"])}
    if found.header["benchmark"] != header["benchmark"]:
        differs = "benchmark"
    elif changed := sorted(key for key in fixed if old.get(key) != new.get(key)):
        differs = f"value of {', '.join(changed)}"
    elif any(
        found.header["provenance"].get(key) != header["provenance"][key]
        for key in ("source", "packages")
    ):
        differs = "version of the code or its libraries"
    else:
        return
    raise TacitError(f"{found.path} holds a run with another {differs}. Give --log a new name.")


def _line(value: Record) -> bytes:
    return json.dumps(value, allow_nan=False).encode() + b"\n"


def _parse(path: Path, data: bytes) -> Log:
    lines = data.split(b"\n")
    header = _object(lines[0], 1)
    if header.get("format") != FORMAT:
        raise ValueError("its first line is not a run's header")
    if header.get("version") not in range(1, FORMAT_VERSION + 1):
        raise ValueError(
            f"it has format {header.get('version')!r:.20}, "
            f"and this release reads formats up to {FORMAT_VERSION}"
        )
    _check_fields(header, _HEADER, 1)
    if header["benchmark"] not in NAMES:
        raise ValueError(f"this release has no benchmark {header['benchmark']!r:.40}")
    records: dict[str, Record] = {}
    for number, line in enumerate(lines[1:], 2):
        if not line.strip():
            continue
        try:
            record = _object(line, number)
        except ValueError:
            if number < len(lines):
                raise
            data = data.removesuffix(line)
            break
        _check_fields(record, _FAILURE if "error" in record else _RESULT, number)
        if records.setdefault(key_of(record), record) is not record:
            raise ValueError(f"line {number} repeats an episode")
    ordered = sorted(records.values(), key=lambda record: record["order"])
    results = [record for record in ordered if "error" not in record]
    failures = [record for record in ordered if "error" in record]
    return Log(path, header, results, failures, len(data.rstrip()))


def _object(line: bytes, number: int) -> Record:
    try:
        value = json.loads(line.decode("utf-8-sig"), parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise ValueError(f"line {number} is not a whole JSON object in UTF-8")
    return value


def _finite(text: str) -> float:
    if not math.isfinite(value := float(text)):
        raise ValueError(text)
    return value


def _check_fields(value: Record, fields: dict[str, Any], number: int) -> None:
    for name, kind in fields.items():
        if not isinstance(value.get(name), kind):
            raise ValueError(f"line {number} has no valid {name!r}")
