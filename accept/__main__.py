"""Play cases against a real Home Assistant core. The last line is a summary in JSON."""

import argparse
import asyncio
import json
import logging
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

import homeassistant  # noqa: F401  (first: it aliases modules that its components import)

from tacit_core.errors import TacitError

from .cases import Case, read_cases
from .house import running
from .judge import Outcome, Verdict, play


def main() -> int:
    """Print each case that is not right, and then the summary."""
    parser = argparse.ArgumentParser("script/accept", description=__doc__)
    add = parser.add_argument
    add("files", metavar="FILE", type=Path, nargs="+", help="YAML cases, or MASSIVE's JSON Lines")
    add("--builtin", action="store_true", help="judge Home Assistant's own agent instead")
    add("--only", default="", metavar="TEXT", help="only cases whose id or kind has this")
    shown = parser.add_mutually_exclusive_group().add_argument
    shown("--quiet", action="store_true", help="print only the summary")
    shown("--all", action="store_true", help="print the cases that are right too")
    given = parser.parse_args()
    logging.basicConfig(level=logging.ERROR)
    try:
        cases = [case for path in given.files for case in read_cases(path)]
    except TacitError as error:
        sys.exit(str(error))
    if not (cases := [case for case in cases if given.only in f"{case.id} {case.kind}"]):
        sys.exit("No case matches.")
    print(json.dumps(summary(asyncio.run(_report(cases, given)))))
    return 0


def summary(verdicts: Sequence[Verdict]) -> dict[str, float]:
    """Return the number of cases, and the percentage with each outcome and with a question."""
    counts = Counter[str](verdict.outcome for verdict in verdicts)
    counts["asked"] = sum(verdict.questions > 0 for verdict in verdicts)
    shares = {key: round(100 * counts[key] / len(verdicts), 1) for key in (*Outcome, "asked")}
    return {"n": len(verdicts), **shares}


async def _report(cases: Sequence[Case], given: argparse.Namespace) -> list[Verdict]:
    verdicts = []
    async for case, verdict in _played(cases, given.builtin):
        verdicts.append(verdict)
        if given.all or not (given.quiet or verdict.outcome is Outcome.RIGHT):
            lines = (f"{said[:200]!r} -> {reply!r}" for said, reply in verdict.transcript)
            title = f"{verdict.outcome.upper()} {case.id}: {verdict.why}".removesuffix(": ")
            print(title, *lines, sep="\n    ", flush=True)
    return verdicts


async def _played(cases: Sequence[Case], builtin: bool) -> AsyncIterator[tuple[Case, Verdict]]:
    by_home = defaultdict(list)
    for case in cases:
        by_home[case.setting, case.id if case.past else None].append(case)  # its own recorder
    with tempfile.TemporaryDirectory(prefix="tacit-accept-") as folder:
        for (setting, own), group in by_home.items():
            async with running(setting, folder, builtin, own is not None) as house:
                for case in group:
                    await house.forget()
                    try:
                        verdict = await play(house, case)
                    except Exception as error:  # noqa: BLE001  (one case must not end the run)
                        verdict = Verdict(Outcome.CRASHED, repr(error))
                    yield case, verdict


if __name__ == "__main__":
    sys.exit(main())
