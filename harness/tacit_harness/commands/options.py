"""Options that several commands share."""

import argparse
from pathlib import Path

from tacit_core.calibration import Caution
from tacit_core.locale import LANGUAGES, language_of
from tacit_core.model.bundle import SHIPPED


def language(code: str) -> str:
    """Return the language of a code such as de-CH, for argparse."""
    if (own := language_of(code.strip())) is None:
        raise argparse.ArgumentTypeError(f"{code!r} is none of {', '.join(LANGUAGES)}")
    return own


def add_agent_options(parser: argparse.ArgumentParser) -> None:
    """Add --caution, --model and --json."""
    parser.add_argument(
        "--caution",
        type=str.lower,
        choices=[level.value for level in Caution],
        default=Caution.BALANCED,
        help="how sure to be before acting unasked (default: balanced)",
    )
    parser.add_argument(
        "--model", type=Path, default=SHIPPED, metavar="FOLDER", help="a bundle from `tacit train`"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
