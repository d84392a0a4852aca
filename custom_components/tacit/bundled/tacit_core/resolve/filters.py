"""Read the "that are dim" of "the lights that are dim"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from ..errors import DeclinedError
from ..frames import Frame, Mark, Word
from ..locale import GRAMMAR
from ..messages import say
from ..understand.cues import has
from ..understand.nouns import LISTS
from ..understand.numbers import numbers, tokens
from ..understand.state_tests import STATE_WORDS, StateTest, read_state_test
from .catalogue import Catalogue
from .references import read_reference
from .targets import targets

_PLACING = LISTS["prepositions"] | LISTS["beside"] | set(GRAMMAR["naming"])
_NO_NOUNS = (_PLACING | LISTS["every"]) - set(GRAMMAR["everything"])
_CHOOSING = GRAMMAR["choosing"]


def without_filters(clause: Frame, catalogue: Catalogue) -> tuple[Frame, list[StateTest]]:
    """Return a clause less the words that narrow its targets by state, and a test for each target.

    A filter holds for the targets since the one before it, so any after the last have no test.
    One that cannot be tested declines the command, which would reach too far without it.
    """
    tests, at = list[StateTest](), 1
    while at < len(clause.words) - 1:
        words = clause.words
        run = _run(words, at) if _opens(words, at) else []
        said = [_plainly(w.text) for w in run if w.text not in LISTS["relative"] | LISTS["copulas"]]
        if said and not _is_place(said, catalogue):
            count = len(targets(replace(clause, words=words[:at]), Mark.TARGET, catalogue))
            tests += [_test(said, clause).in_words_of(clause)] * (count - len(tests))
            clause = replace(clause, words=words[:at] + words[at + len(run) :])
        at += 1
    return clause, tests


def _opens(words: Sequence[Word], at: int) -> bool:
    """Return whether a filter starts at a word. None does in "the lights are too bright"."""
    before, word, after = words[at - 1 : at + 2]
    if before.mark is not Mark.TARGET or before.text in _NO_NOUNS:
        return False
    if word.text in LISTS["relative"]:
        return word.mark is Mark.TARGET or after.text in GRAMMAR["are"]
    is_chosen = any(earlier.text in _CHOOSING for earlier in words[:at])
    return word.text in GRAMMAR["are"] and (
        is_chosen or (word.mark is Mark.TARGET and before.text not in LISTS["relative"])
    )


def _run(words: Sequence[Word], at: int) -> Sequence[Word]:
    """Return a filter's words, up to any place or further target that follows them."""
    own = (Mark.TARGET,) if words[at].mark is Mark.TARGET else (Mark.NONE, Mark.TARGET, Mark.VALUE)
    run = list(takewhile(lambda word: word.mark in own, words[at:]))
    if len(run) == 1 or run[-1].text in LISTS["copulas"]:  # the mark stopped short: "... are on"
        return words[at : at + len(run) + 1]
    for end, (before, word) in enumerate(pairwise(run), 1):
        if (
            before.text in STATE_WORDS.difference(GRAMMAR["not"]) and word.text in GRAMMAR["in"]
        ):  # "... are on in the hall"
            return run[:end]
    return run


def _plainly(word: str) -> str:
    return GRAMMAR["not"][0] if word in GRAMMAR["is_not"] else word


def _test(said: Sequence[str], clause: Frame) -> StateTest:
    """Return the test that a filter makes: all of "on and dim", or any of "dim or off"."""
    text = " ".join(said)
    joint, combine = (
        f" {GRAMMAR['or' if has(said, 'or') else 'and'][0]} ",
        any if has(said, "or") else all,
    )
    parts = [asked for part in text.split(joint) if (asked := read_state_test(part))]
    unknown = [w for w in said if w not in STATE_WORDS and not numbers(tokens(w))]
    if len(parts) != len(unknown) + 1 or set(unknown) - {joint.strip()}:
        raise DeclinedError(say("bad_filter", words=clause.quote(text)))
    if len(parts) == 1:
        return parts[0]
    return StateTest(text, lambda device: combine(part.holds(device) for part in parts))


def _is_place(said: list[str], catalogue: Catalogue) -> bool:
    """Return whether some words say where a device is, which finding it takes care of."""
    reference = read_reference(" ".join(said), catalogue)
    is_placed = bool(reference.places or reference.here) and not reference.things
    if said[0] in _PLACING and said[1:] and not STATE_WORDS.issuperset(said[1:2]):
        is_more = said[1] in _PLACING.union(GRAMMAR["and"], GRAMMAR["or"], GRAMMAR["but"])
        return not (is_more or numbers(tokens(" ".join(said))))
    return is_placed and said[0] not in STATE_WORDS
