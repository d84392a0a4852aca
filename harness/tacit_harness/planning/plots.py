"""The paper's Figures 2 and 3, coverage, and success against questions."""

from collections.abc import Iterator, Sequence

import numpy as np

from tacit_training.corpus.texts import Split

from ..reporting.drawing import Plot, legend, panels
from ..reporting.summary import Row
from ..running.log import Log
from .coverage import Scores, promise_rows, true_scores
from .questions import question_rows
from .summary import evaluated
from .user import OUTCOMES

_BINS, _LOWEST = 40, -4.0


def plots(log: Log) -> Iterator[Plot]:
    """Yield the plots that the log has episodes for."""
    scores, conformal = true_scores(log), log.header["config"]["conformal"]
    if scores:
        yield _histograms(scores, conformal)
    if promises := promise_rows(scores):
        yield _coverage(scores[Split.CALIBRATION], promises, conformal)
    if rows := question_rows(evaluated(log)):
        yield _questions(rows)


def _histograms(scores: Scores, conformal: float) -> Plot:
    figure, axes = panels(list(scores), "log r", "share of true steps")
    bins = np.linspace(_LOWEST, max(1.0, *map(max, scores.values())), _BINS + 1).tolist()
    for split, values in scores.items():
        panel, weights = axes[split], np.full(len(values), 1 / len(values))
        panel.hist(np.maximum(values, _LOWEST), bins, weights=weights)
        panel.axvline(0, color="C7", ls=":", label="r = 1")
        panel.axvline(conformal, color="C3", ls="--", label="the conformal threshold")
    top = max(panel.get_ylim()[1] for panel in axes.values())
    for panel in axes.values():
        panel.set_ylim(0, top)
    legend(figure)
    return Plot(figure, f"Each goal's best true step. The first bar holds all below {_LOWEST:g}.")


def _coverage(calibration: Sequence[float], rows: Sequence[Row], conformal: float) -> Plot:
    figure, axes = panels(["The conformal quantile", "Coverage"], "promised", "observed")
    quantile, coverage = axes.values()
    quantile.ecdf(calibration, label="calibration split")
    quantile.plot([r["threshold"] for r in rows], [r["epsilon"] for r in rows], "ko", ms=4)
    quantile.axvline(conformal, color="C3", ls="--", label="the conformal threshold")
    quantile.set(xlabel="log r", ylabel="share of true steps below")
    promised = [row["promised"] for row in rows]
    low, high = np.array([row["by_chance"] for row in rows]).T
    coverage.fill_between(promised, low, high, color="C7", alpha=0.3, lw=0, label="by chance")
    coverage.plot(promised, promised, color="C7", lw=1)
    coverage.plot(promised, [row["coverage"] for row in rows], "ko", ms=4, label="each ε")
    legend(figure)
    return Plot(figure, "Each ε's threshold, and its coverage on the evaluation split.")


def _questions(rows: Sequence[Row]) -> Plot:
    figure, axes = panels(OUTCOMES, "mean questions asked", "share of goals")
    for policy in dict.fromkeys(row["policy"] for row in rows):
        own = [row for row in rows if row["policy"] == policy]
        for name, panel in axes.items():
            asked, shares = ([row[key] for row in own] for key in ("questions", name))
            panel.plot(asked, shares, "o-", ms=3, label=policy)
    for panel in axes.values():
        panel.set_ylim(bottom=0)
    legend(figure)
    caption = "A point for each limit on questions, which a scripted stand-in answered."
    return Plot(figure, caption)
