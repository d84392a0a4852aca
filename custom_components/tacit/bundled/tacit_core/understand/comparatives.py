"""Tell which way a complaint wants a level moved, where its grammar says so."""

from dataclasses import replace
from itertools import pairwise

from ..frames import FALLING, RISING, Act, Frame
from ..locale import FEEDBACK, GRAMMAR
from ..text import words
from .cues import says

_MORE_OF = {word: Act(act) for act, own in FEEDBACK["adjectives"].items() for word in own.split()}
_PAIRS = (
    (Act.BRIGHTER, Act.DIMMER), (Act.WARMER, Act.COOLER), (Act.LOUDER, Act.QUIETER),
    (Act.FASTER, Act.SLOWER),
)  # fmt: skip
_OPPOSITE = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}


def way_of(clause: Frame) -> Act | None:
    """Return the act that mends "too warm", "not warm enough" or "it needn't be so warm"."""
    return way_in(" ".join(word.text for word in clause.words))


def way_in(text: str) -> Act | None:
    """Return the same for a sentence that has not been read."""
    said = ["", *words(text), ""]
    ways = set()
    for at, word in enumerate(said):
        if (more := _MORE_OF.get(word)) is None:
            continue
        opening = " ".join(said[:at])
        negated, needless = says(opening, "negating"), says(opening, "needing")
        is_excess = (
            says(said[at - 1], "degree") and needless if negated else said[at - 1] in GRAMMAR["too"]
        )
        if said[at + 1] in GRAMMAR["enough"] and negated and not needless:
            ways.add(more)
        elif is_excess:
            ways.add(_OPPOSITE[more])
    return ways.pop() if len(ways) == 1 else None


def understated(text: str) -> Act | None:
    """Return the act that mends "a bit bright". In a command the same words ask for more."""
    said = words(text)
    for at, (before, word) in enumerate(pairwise(said)):
        if word in _MORE_OF and says(before, "understating"):
            is_wish = any(says(" ".join(said[:at]), kind) for kind in ("negating", "wanting"))
            return None if is_wish else _OPPOSITE[_MORE_OF[word]]
    return None


def with_its_way(clause: Frame) -> Frame:
    """Return a comparative that goes the way of its words, which the reader may turn round."""
    way = way_of(clause) if clause.act in RISING | FALLING else None
    return pooled(clause, way, frozenset({_OPPOSITE[way]})) if way else clause


def pooled(clause: Frame, act: Act, others: frozenset[Act], share: float = 1) -> Frame:
    """Return a clause in which one act has taken a share of the chance of some others."""
    others -= {act}
    left = {other: clause.chances.get(other, 0) * (1 - share) for other in others}
    gained = clause.chances.get(act, 0) + share * clause.chance(others)
    return replace(clause, chances={**clause.chances, **left, act: gained})


def finds_fault(clause: Frame) -> bool:
    """Return whether a clause finds fault. The "too" of "dim the hall too" does not."""
    opening = " ".join(word.text for word in clause.words[:-1])
    objects = says(clause.words[0].text, "objecting")
    has_word = says(opening, "complaining") or clause.words[-1].text in GRAMMAR["enough"]
    return objects or has_word or way_of(clause) is not None


def is_about_heat(clause: Frame) -> bool:
    """Return whether a clause wants it warmer or cooler, and says nothing of light."""
    return clause.act in (Act.WARMER, Act.COOLER) and not says(clause.text, "light")
