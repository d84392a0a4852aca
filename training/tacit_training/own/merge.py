"""Add a file's rows to the corpus. Requests with the same steps make one situation."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from tacit_core.errors import TacitError
from tacit_core.home.naming import UNKNOWN
from tacit_core.model.runtime import Model
from tacit_core.text import phrase

from ..corpus.marked import plain
from ..corpus.situations import DeviceType, Rule, Situation
from ..corpus.texts import Corpus, Split
from .rows import Row, RowError, read_rows
from .steps import StepReader, own_name

MOST_PLANS = 500
_ITEMS = 40  # the fewest times that a plan's requests stand in an epoch, all together
_WEIGHT = 5

Plan = tuple[Rule, ...]


def with_own_data(corpora: Mapping[Split, Corpus], path: Path, model: Model) -> dict[Split, Corpus]:
    """Return the corpus with every row in its training split. A row overrules the same words."""
    try:
        plans = _plans(read_rows(path), StepReader(model, corpora[Split.TRAIN]))
    except TacitError as error:
        raise TacitError(f"{path}{',' * isinstance(error, RowError)} {error}.") from error
    repeats = {text: math.ceil(_ITEMS / len(texts)) for texts in plans.values() for text in texts}
    said = set(map(phrase, repeats))
    merged = {split: _without(corpus, said) for split, corpus in corpora.items()}
    idle = plans.pop((), [])
    own = [
        Situation(own_name(plan), ("here",), plan, (), tuple(texts), (), _WEIGHT)
        for plan, texts in plans.items()
    ]
    corpus = merged[Split.TRAIN]
    # Nothing says that a new type is harmless, so it is asked about every time.
    named = (rule.kinds[0] for plan in plans for rule in plan if rule.is_purpose)
    types = {n: DeviceType((n,), True, UNKNOWN) for n in named if n not in corpus.device_types}
    merged[Split.TRAIN] = replace(
        corpus,
        situations=(*corpus.situations, *own),
        non_requests=(*corpus.non_requests, *idle),
        own=repeats,
        device_types={**corpus.device_types, **types},
    )
    return merged


def _plans(rows: Sequence[Row], reader: StepReader) -> dict[Plan, list[str]]:
    rules = cache(reader.rules)
    plans: dict[Plan, list[str]] = defaultdict(list)
    seen: dict[str, tuple[int, Plan]] = {}
    for row in rows:
        steps = set[Rule]()
        for action in row.actions:
            try:
                steps.update(rules(action))
            except ValueError as error:
                raise RowError(row.line, f"cannot use {action!r}: {error}") from error
        plan = tuple(sorted(steps, key=repr))
        line, earlier = seen.setdefault(phrase(row.request), (row.line, plan))
        if earlier != plan:
            raise RowError(row.line, f"line {line} gives the same request other actions")
        if line == row.line:
            plans[plan].append(row.request)
        if len(plans) > MOST_PLANS:
            raise RowError(row.line, f"the limit is {MOST_PLANS} different sets of actions")
    return plans


def _without(corpus: Corpus, said: set[str]) -> Corpus:
    def others(texts: Sequence[str]) -> tuple[str, ...]:
        return tuple(text for text in texts if phrase(text) not in said)

    return replace(
        corpus,
        others=tuple(_without(own, said) for own in corpus.others),
        # A situation needs a wording, even if the rows take them all.
        situations=tuple(
            replace(s, wordings=others(s.wordings) or s.wordings[:1]) for s in corpus.situations
        ),
        open_goals=tuple(
            replace(goal, wordings=others(goal.wordings))
            for goal in corpus.open_goals
            if others(goal.wordings)
        ),
        non_requests=others(corpus.non_requests),
        turns=tuple(line for line in corpus.turns if phrase(plain(line)) not in said),
    )
