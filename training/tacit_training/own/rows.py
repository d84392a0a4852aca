"""Read requests and their actions from JSON Lines or CSV."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tacit_core.errors import TacitError
from tacit_core.text import MAX_CHARACTERS, words

MOST_BYTES, MOST_ROWS, MOST_ACTIONS = 20_000_000, 50_000, 20

_REQUEST = re.compile(r"(user )?(request|prompt|sentence|text|goal|utterance)s?")
_ACTIONS = re.compile(r"(action|step)s?( ?\d+)?")
_NOTHING = (["none"], ["nothing"])
_SEPARATOR = re.compile(r"[;|\r\n]|,(?=[^:]*:)")
_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50  # lines


class RowError(TacitError):
    """A row cannot be used."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}")


@dataclass(frozen=True)
class Row:
    """A request, and the words of its actions. With no actions, it must cause nothing."""

    line: int
    request: str
    actions: tuple[str, ...]


def read_rows(path: Path) -> list[Row]:
    """Return a file's rows, whichever of the two formats it has."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise TacitError(f"cannot be read: {error.strerror}") from error
    if len(data) > MOST_BYTES:
        raise TacitError(f"is over the limit of {MOST_BYTES // 10**6} MB")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RowError(line, "this is not UTF-8. Save the file as UTF-8") from error
    lines = ["\n" if line.startswith("```") else line for line in io.StringIO(text, newline=None)]
    if not (first := next(filter(_has_data, lines), "")):
        raise TacitError("is empty")
    read = _json_rows if first.lstrip().startswith(("{", "[")) else _csv_rows
    rows = list(islice(read(lines), MOST_ROWS + 1))
    if not 0 < len(rows) <= MOST_ROWS:
        raise TacitError(f"must have from 1 to {MOST_ROWS:,} rows")
    return rows


def _has_data(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith(("#", "//"))


def _json_rows(lines: Sequence[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if not _has_data(line):
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise RowError(number, "JSON Lines needs one whole JSON object on each line")
        yield _row(number, [(_heading(key), value) for key, value in record.items()])


def _csv_rows(lines: Sequence[str]) -> Iterator[Row]:
    above, delimiter, header = _header(lines)
    reader = csv.reader(lines[above:], delimiter=delimiter, skipinitialspace=True, strict=True)
    number = above + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells[len(header) :])):
                raise RowError(number, f"too many cells. Quote any that has {delimiter!r} in it")
            if any(map(str.strip, cells)) and list(map(_heading, cells)) != header:
                yield _row(number, list(zip(header, cells, strict=False)))
            number = above + reader.line_num + 1
    except csv.Error as error:
        raise RowError(number, f"this is not valid CSV: {error}") from error


def _header(lines: Sequence[str]) -> tuple[int, str, list[str]]:
    """Find the line that names both columns, under any title, and so the delimiter."""
    for number, line in enumerate(lines[:_HEADER_WITHIN], 1):
        for delimiter in _DELIMITERS:
            cells = csv.reader([line[:MAX_CHARACTERS]], delimiter=delimiter, skipinitialspace=True)
            header = list(map(_heading, next(cells)))
            if any(map(_REQUEST.fullmatch, header)) and any(map(_ACTIONS.fullmatch, header)):
                return number, delimiter, header
    raise TacitError("has no header line with the columns `request` and `actions`")


def _heading(key: str) -> str:
    return " ".join(words(key))


def _row(line: int, fields: Sequence[tuple[str, object]]) -> Row:
    requests = [value for key, value in fields if _REQUEST.fullmatch(key)]
    if len(requests) != 1 or not isinstance(request := requests[0], str) or not words(request):
        raise RowError(line, "there must be one `request`, with some words")
    cells = [value for key, value in fields if _ACTIONS.fullmatch(key)]
    actions = tuple(dict.fromkeys(action for cell in cells for action in _actions(line, cell)))
    if not actions and [] not in cells:
        raise RowError(line, "there are no `actions`. Write `none` if nothing should happen")
    if len(actions) > MOST_ACTIONS or max(map(len, (request, *actions))) > MAX_CHARACTERS:
        limits = f"{MOST_ACTIONS} actions, and {MAX_CHARACTERS:,} characters in each text"
        raise RowError(line, f"the limits are {limits}")
    # Braces would be taken for the corpus's blanks.
    request = " ".join(re.sub("[{}]", " ", request).split())
    return Row(line, request, tuple(a for a in actions if words(a) not in _NOTHING))


def _actions(line: int, cell: object) -> Iterator[str]:
    for part in cell if isinstance(cell, list) else [cell]:
        if not isinstance(part, str):
            raise RowError(line, 'each action must be text, such as "kettle: on"')
        yield from (action.strip() for action in _SEPARATOR.split(part) if words(action))
