"""Mend the marks of a command for a player, whose apps and inputs only this home knows."""

from dataclasses import replace
from itertools import pairwise

from ..frames import Act, Frame, Mark, Word
from ..locale import GRAMMAR, HOUSEHOLD
from ..spelling import places_of
from ..text import words
from .catalogue import Catalogue

_STARTING = frozenset({Act.ON, Act.SET, Act.PLAY, Act.SEARCH, Act.OPEN})
_WORDS = HOUSEHOLD["words"]


def for_a_player(clause: Frame, catalogue: Catalogue) -> Frame:
    """Return "throw Disney Plus on" with its source, and "jump to two minutes" with its place."""
    said = [word.text for word in clause.words]
    if clause.act in (Act.NEXT, Act.PREVIOUS):  # "the last one" is a track, and no player
        named = {word.text for word in clause.words if word.mark is Mark.TARGET}
        bare = tuple(
            replace(w, mark=Mark.NONE) if w.mark is Mark.TARGET else w for w in clause.words
        )
        return replace(clause, words=bare) if named <= set(_WORDS["track"]) else clause
    if clause.act is Act.SHUFFLE:
        runs = [run for own in _WORDS["in_order"] for run in places_of(words(own), said)]
        return _as_value(clause, runs[0]) if runs else clause
    if clause.act in (Act.FORWARD, Act.REWIND):
        pairs = pairwise(clause.words)
        if any(a.text in _WORDS["into"] and b.mark is Mark.AMOUNT for a, b in pairs):
            own = (
                replace(w, mark=Mark.VALUE) if w.mark is Mark.AMOUNT else w for w in clause.words
            )
            return replace(clause, words=tuple(own))
    if clause.act is not Act.SEARCH or not (run := _source_in(clause.words, catalogue)):
        return clause
    chances = {**clause.chances, **dict.fromkeys(_STARTING, 0.0), Act.SET: clause.chance(_STARTING)}
    return replace(_as_value(clause, run), chances=chances)


def _source_in(said: tuple[Word, ...], catalogue: Catalogue) -> range | None:
    """Return the words of a source's name, if nothing else is to be searched for."""
    wanted = {at for at, word in enumerate(said) if word.mark is Mark.ITEM}
    players = (entry.device for entry in catalogue.at(catalogue.perhaps(["media_player"])))
    names = {o for p in players if "source" in p.choices for o in p.choices["source"].options}
    spelled = (words(name.replace("+", f" {GRAMMAR['plus'][0]}")) for name in sorted(names))
    runs = (run for own in spelled if own for run in places_of(own, [w.text for w in said]))
    return next((run for run in runs if wanted and wanted <= set(run)), None)


def _as_value(clause: Frame, run: range) -> Frame:
    own = (
        replace(word, mark=Mark.VALUE, opens=at == run.start) if at in run else word
        for at, word in enumerate(clause.words)
    )
    return replace(clause, words=tuple(own))
