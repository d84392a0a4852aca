"""Write a bundle's model card. It holds counts and figures, and nobody's sentences."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from tacit_core.agent import Agent
from tacit_core.calibration import Caution
from tacit_core.model.runtime import Model

from .calibrate import PROMISES
from .corpus.stage import Stage, open_wordings, wordings
from .corpus.texts import Corpus, Split
from .evaluate import RESULTS, group_of, play
from .trial import trials_of

CARD = "README.md"
_HOMES, _SAMPLE = 60, 600


def model_card(model: Model, corpora: Mapping[Split, Corpus], index: Mapping[str, Any]) -> str:
    """Return the card as Markdown."""
    corpus, recipe = corpora[Split.TRAIN], index["recipe"]
    source = f"the bundle `{recipe['start'][:12]}`" if recipe["start"] else recipe["encoder"]
    lines = [
        "# A Tacit model",
        "",
        f"Bundle format {index['version']}, trained from {source} by `tacit train`.",
        "",
        "| Training data | |",
        "|---|---|",
        f"| Situations | {len(corpus.situations):,} |",
        f"| Needs | {len({need for need, _ in corpus.needs}):,} |",
        f"| Open goals | {sum(bool(goal.needs) for goal in corpus.open_goals):,} |",
        f"| Types of device | {len(corpus.device_types):,} |",
        f"| Goals and non-requests | {len(wordings(corpus)) + len(open_wordings(corpus)):,} |",
        f"| Of those, from `--data` | {len(corpus.own):,} |",
        f"| Marked sentences | {len(corpus.turns):,} |",
        f"| Public sets | {', '.join(index['public_data']) or 'None'} |",
        "",
        "Tacit's corpus is model-written and model-labelled. The thresholds are calibrated on it,",
        "so their promise does not cover sentences from `--data`.",
        "",
        *(_by_language(model, corpus) if corpus.others else _in_english(model, corpora)),
        "",
        "| Setting | |",
        "|---|---|",
        *(f"| {name} | {value} |" for name, value in recipe.items() if value is not None),
    ]
    return "\n".join(lines) + "\n"


def _in_english(model: Model, corpora: Mapping[Split, Corpus]) -> list[str]:
    return [
        "| Caution | Offers from | Acts above | Risk of a false action |",
        "|---|---|---|---|",
        *(
            f"| `{level}` | {pair.lower:.2f} | {pair.upper:.2f} | {PROMISES[level][1]:.0%} |"
            for level, pair in model.bundle.thresholds.items()
        ),
        "",
        "These figures are for a sample in generated homes, at `balanced`. A scripted stand-in",
        "that knows the labels answers the questions.",
        "",
        "| Sentences | n | Right | Missed | Wrong |",
        "|---|---|---|---|---|",
        *_figures(model, corpora[Split.EVALUATION], "Unseen", own=False),
        *_figures(model, corpora[Split.TRAIN], "Trained on, from `--data`", own=True),
    ]


def _by_language(model: Model, corpus: Corpus) -> Iterator[str]:
    yield "The English above is trained on too. The thresholds are those of `balanced`."
    yield ""
    yield "| Language | Goals and non-requests | Marked sentences | Goals' gate | Commands' gate |"
    yield "|---|---|---|---|---|"
    for own in corpus.others:
        bundle = model.bundle.in_language(own.language)
        pairs = (gate[Caution.BALANCED] for gate in (bundle.thresholds, bundle.command_thresholds))
        gates = " | ".join(f"{pair.lower:.2f} to {pair.upper:.2f}" for pair in pairs)
        goals = len(wordings(own)) + len(open_wordings(own))
        turns = len(own.turns) + sum(map(len, own.replies.values()))
        yield f"| {own.language} | {goals:,} | {turns:,} | {gates} |"


def _figures(model: Model, corpus: Corpus, title: str, own: bool) -> Iterator[str]:
    every = (*wordings(corpus), *open_wordings(corpus))
    said = [pair for pair in every if (pair[1] in corpus.own) is own]
    sample = random.Random(0).sample(said, min(len(said), _SAMPLE))
    results: dict[str, Counter[str]] = defaultdict(Counter)
    for trial in trials_of(model, Stage(corpus, _HOMES if sample else 0, seed=0), sample):
        results[group_of(trial)][play(Agent(model), trial).result] += 1
    for group, counts in sorted(results.items()):
        shares = " | ".join(f"{counts[name] / counts.total():.1%}" for name in RESULTS)
        yield f"| {title}: {group} | {counts.total()} | {shares} |"
