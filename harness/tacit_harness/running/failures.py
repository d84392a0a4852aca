"""Let a run outlive some of an agent's failures."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from tacit_core.errors import TacitError

from .benchmark import Episode, Record


class Allowance:
    """Counts each agent's failed episodes against a share of all that it is to play."""

    def __init__(self, share: float, episodes: Iterable[Episode], failed: Iterable[Record]) -> None:
        self._share = Fraction(str(share))  # 0.29 of 100 is 29, which floats make 28
        self._planned = Counter(episode.agent for episode in episodes)
        self._failed = Counter(record["agent"] for record in failed)

    def spend(self, failure: Record) -> None:
        """Count a failure, and raise if it is one too many."""
        agent = failure["agent"]
        self._failed[agent] += 1
        allowed = math.floor(self._share * self._planned[agent])
        if self._failed[agent] > allowed:
            raise TacitError(
                f"{failure['error'].rstrip('.')}. That is more failures than the {allowed} in "
                f"{self._planned[agent]} episodes that --max-failures {float(self._share):g} "
                "allows. With a larger share, the same command goes on."
            )
