"""A self-contained HTML page."""

import base64
import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import matplotlib as mpl

from ..running.log import Log
from .drawing import Plot
from .summary import Summary, part_of, well_formed
from .transcripts import viewer_of

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # names come from users
    "axes.spines.top": False,
    "axes.spines.right": False,
    "font.size": 9,
    "svg.hashsalt": "tacit",
}


def render(runs: Sequence[tuple[Log, Summary]]) -> str:
    """Return one page with a section for each run."""
    source = (Path(__file__).parent / "page.html").read_text("utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True).from_string(source)
    return template.render(sections=[_section(log, summary) for log, summary in runs])


def _section(log: Log, summary: Summary) -> dict[str, object]:
    with well_formed(log), mpl.rc_context(_STYLE):
        drawn = part_of(log, "plots").plots(log) if log.records else ()
        plots, viewer = [(plot.caption, _svg(plot)) for plot in drawn], viewer_of(log)
    return {
        "benchmark": log.header["benchmark"],
        "file": log.path.name,
        "summary": summary,
        "plots": plots,
        "viewer": viewer,
        "header": json.dumps(log.header, indent=2, ensure_ascii=False),
    }


def _svg(plot: Plot) -> str:
    image = io.BytesIO()
    plot.figure.savefig(image, format="svg", metadata={"Date": None})
    return base64.b64encode(image.getvalue()).decode()
