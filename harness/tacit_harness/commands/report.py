"""Make tables and an HTML page with plots from the logs of `tacit bench`."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tacit_core.errors import TacitError

from ..extras import require

if TYPE_CHECKING:
    from ..reporting.summary import Summary


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("logs", type=Path, nargs="+", metavar="LOG")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="the page (default: the first log's name, .html)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(options: argparse.Namespace) -> None:
    """Write the page and print the tables."""
    require("harness")
    from ..reporting.page import render
    from ..reporting.summary import summarise
    from ..running.log import read_log

    runs = [(log, summarise(log)) for log in map(read_log, options.logs)]
    out = options.out or options.logs[0].with_suffix(".html")
    is_log = any(out.resolve() == path.resolve() for path in options.logs)
    if is_log or out.suffix.lower() not in (".html", ".htm"):
        raise TacitError(f"--out must end in .html and not be a log, so {out} was left alone.")
    page = render(runs)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise TacitError(f"Cannot write {out}: {error.strerror}.") from error
    show([summary for _, summary in runs], options.json)
    print(f"Page: {out}", file=sys.stderr)


def show(summaries: Sequence["Summary"], as_json: bool) -> None:
    """Print rows or tables, and on standard error what a reader must be told."""
    if as_json:
        print(json.dumps([row for summary in summaries for row in summary.rows], indent=2))
    else:
        print(*(table for summary in summaries for table in summary.tables), sep="\n\n")
    for summary in summaries:
        for warning in summary.warnings:
            print(warning, file=sys.stderr)
