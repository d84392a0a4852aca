"""How the needs of unseen goals are told as the goals that are trained on grow in number."""

import random
from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.preprocessing import MultiLabelBinarizer

from tacit_core.model.features import Floats

from ..corpus.situations import Situation
from ..corpus.texts import ROOM, Corpus, Split
from .material import Frozen


def best_need_true(
    corpora: Mapping[Split, Corpus], encoder: Frozen, count: int, seed: int
) -> dict[str, float]:
    """Fit ridge regression on some open goals, and return how often its best need is a true one."""
    known, unseen = (
        [goal for goal in corpora[split].open_goals if goal.needs]
        for split in (Split.TRAIN, Split.EVALUATION)
    )
    vectors, needs = _wordings(random.Random(seed).sample(known, min(count, len(known))), encoder)
    labels = MultiLabelBinarizer()
    head = Ridge(fit_intercept=False).fit(vectors, labels.fit_transform(needs))
    asked, meant = _wordings(unseen, encoder)
    best = labels.classes_[head.predict(asked).argmax(axis=1)]
    right = [need in own for need, own in zip(best, meant, strict=True)]
    return {"value": float(np.mean(right)), "sentences": len(needs)}


def _wordings(goals: Sequence[Situation], encoder: Frozen) -> tuple[Floats, list[set[str]]]:
    said = [(text.replace(ROOM, "kitchen"), goal) for goal in goals for text in goal.wordings]
    return encoder.vectors([text for text, _ in said]), [{r.need for r in g.do} for _, g in said]
