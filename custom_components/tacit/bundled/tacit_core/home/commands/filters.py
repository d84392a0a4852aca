"""Read the "that are dim" of "the lights that are dim"."""

from dataclasses import replace
from itertools import takewhile

from ...errors import DeclinedError
from ...language.clauses import Clause, Mark
from ...language.numbers import numbers, tokens
from ..inquiries.conditions import STATE_WORDS, Asked, read_asked
from ..tables import REPLIES
from ..targets.catalogue import Catalogue
from ..targets.nouns import LISTS
from ..targets.references import read_reference

_PLACING = LISTS["prepositions"] | LISTS["beside"] | {"called", "named"}


def without_filter(clause: Clause, catalogue: Catalogue) -> tuple[Clause, Asked | None]:
    """Return a clause less the words that narrow its target by state, and the test that they make.

    A filter that cannot be tested declines the command, which would reach too far without it.
    """
    words = clause.words
    for at, word in enumerate(words[1:-1], 1):
        before, after = words[at - 1], words[at + 1]
        follows_noun = before.mark is Mark.TARGET and before.text not in _PLACING | LISTS["every"]
        opens = word.text in LISTS["relative"] and (word.mark is Mark.TARGET or after.text == "are")
        if not (follows_noun and (opens or word.text == "are")):
            continue
        own = (Mark.TARGET,) if word.mark is Mark.TARGET else (Mark.NONE, Mark.TARGET, Mark.VALUE)
        run = list(takewhile(lambda w: w.mark in own, words[at:]))  # noqa: B023  (used at once)
        if (
            len(run) == 1 or run[-1].text in LISTS["copulas"]
        ):  # the mark stopped short: "... are on"
            run = list(words[at : at + len(run) + 1])
        said = [w.text for w in run if w.text not in LISTS["relative"] | LISTS["copulas"]]
        if not said or _is_place(said, catalogue):
            return clause, None
        asked = read_asked(text := " ".join(said))
        if asked is None or any(w not in STATE_WORDS and not numbers(tokens(w)) for w in said):
            raise DeclinedError(REPLIES["bad_filter"].format(words=text))
        return replace(clause, words=words[:at] + words[at + len(run) :]), asked
    return clause, None


def _is_place(said: list[str], catalogue: Catalogue) -> bool:
    """Return whether some words say where a device is, which finding it takes care of."""
    reference = read_reference(" ".join(said), catalogue)
    is_placed = bool(reference.places or reference.here) and not reference.things
    if said[0] in _PLACING and said[1:] and not STATE_WORDS.issuperset(said[1:2]):
        return said[1] not in _PLACING and not numbers(tokens(" ".join(said)))
    return is_placed and said[0] not in STATE_WORDS
