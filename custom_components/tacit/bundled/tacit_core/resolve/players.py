"""Mend the marks of a command for a player, whose apps and inputs only this home knows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..frames import Act, Frame, Mark, Word
from ..locale import GRAMMAR, HOUSEHOLD
from ..spelling import places_of
from ..text import words
from ..understand.cues import has
from .catalogue import Catalogue

_STARTING = frozenset({Act.ON, Act.SET, Act.PLAY, Act.SEARCH, Act.OPEN})
_ORDERING = frozenset({Act.SHUFFLE, Act.PLAY, Act.PREVIOUS})
_WORDS = HOUSEHOLD["words"]


def for_a_player(clause: Frame, catalogue: Catalogue) -> Frame:
    """Return "throw Disney Plus on" with its source, and "jump to two minutes" with its place."""
    said = [word.text for word in clause.words]
    runs = [run for own in _WORDS["in_order"] for run in places_of(words(own), said)]
    if clause.act in _ORDERING and runs and not has(said[runs[0].stop :][:1], "to"):
        return _as_value(clause, runs[0]).taken_as(Act.SHUFFLE, _ORDERING)
    by = next((at for at, word in enumerate(said[:-1]) if word in _WORDS["by"]), None)
    if clause.act is Act.SHUFFLE and by and said[by - 1] in _WORDS["songs"]:
        artist = (replace(w, mark=Mark.ITEM, opens=False) for w in clause.words[by + 1 :])
        lead = (w for w in clause.words[: by + 1] if w.mark is Mark.NONE)
        return replace(clause, words=(*lead, *artist)).taken_as(Act.SEARCH, _ORDERING)
    if clause.act in (Act.NEXT, Act.PREVIOUS):  # "the last one" is a track, and no player
        named = {word.text for word in clause.words if word.mark is Mark.TARGET}
        return clause.marked_as(Mark.NONE, Mark.TARGET) if named <= set(_WORDS["track"]) else clause
    if clause.act in (Act.FORWARD, Act.REWIND):
        pairs = pairwise(clause.words)
        if any(a.text in _WORDS["into"] and b.mark is Mark.AMOUNT for a, b in pairs):
            return clause.marked_as(Mark.VALUE, Mark.AMOUNT)
    if clause.act is not Act.SEARCH or not (run := _source_in(clause.words, catalogue)):
        return clause
    return _as_value(clause, run).taken_as(Act.SET, _STARTING)


def with_searches(clauses: Sequence[Frame]) -> list[Frame]:
    """Part "play rain sounds at 10 percent" into its search and its volume."""
    result = []
    for clause in clauses:
        is_both = clause.spans(Mark.ITEM) and clause.spans(Mark.VALUE)
        if clause.act in (Act.SET, Act.SEARCH) and is_both and _says_volume(clause):
            wanted = (
                w
                for w in clause.words
                if w.mark is not Mark.VALUE and w.text not in _WORDS["volume"]
            )
            level = (w for w in clause.words if w.mark is not Mark.ITEM)
            result.append(replace(clause, words=tuple(wanted)).taken_as(Act.SEARCH, _STARTING))
            result.append(replace(clause, words=tuple(level)).taken_as(Act.SET, _STARTING))
        else:
            result.append(clause)
    return result


def _says_volume(clause: Frame) -> bool:
    return any(word.text in _WORDS["volume"] for word in clause.words)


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
