"""What the reader is told came just before a training sentence."""

import random
from collections.abc import Sequence

from tacit_core.frames import Act, Frame, Mark, Preceding

_DIALS = {
    Preceding.LIGHT: (Act.BRIGHTER, Act.DIMMER),
    Preceding.SOUND: (Act.LOUDER, Act.QUIETER),
    Preceding.HEAT: (Act.WARMER, Act.COOLER),
    Preceding.FAN: (Act.FASTER, Act.SLOWER),
}
_AFTER_PLAN, _AFTER_QUESTION, _EACH_DIAL = 0.2, 0.12, 0.35


def any_preceding(rng: random.Random) -> frozenset[Preceding]:
    """Return a conversation for a sentence that means the same in any. Most open one."""
    plan = _plan(rng) if rng.random() < _AFTER_PLAN else frozenset()
    return plan | {Preceding.QUESTION} if rng.random() < _AFTER_QUESTION else plan


def preceding_of(
    clauses: Sequence[Frame], before: Preceding, rng: random.Random
) -> frozenset[Preceding]:
    """Return a conversation that a reply fits. "Are you trying to blind me" follows a light."""
    if before is Preceding.COMMAND:
        return frozenset({before})
    if before is Preceding.QUESTION:
        return any_preceding(rng) | {before}
    acts = {clause.act for clause in clauses if not clause.spans(Mark.TARGET)}
    dials = {dial for dial, own in _DIALS.items() if not acts.isdisjoint(own)}
    return any_preceding(rng) & {Preceding.QUESTION} | _plan(rng) | dials


def _plan(rng: random.Random) -> frozenset[Preceding]:
    return frozenset({Preceding.PLAN, *(dial for dial in _DIALS if rng.random() < _EACH_DIAL)})
