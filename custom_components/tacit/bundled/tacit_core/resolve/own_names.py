"""Take back the gloss of words that are one of this home's own names or options as they stand."""

from dataclasses import replace

from ..frames import Frame, Mark, Word
from ..home.survey import Survey
from ..locale import GRAMMAR, NOUNS
from ..spelling import split, stem
from ..text import phrase, written_words
from ..understand.glossary import TARGET, glossary_of
from ..understand.values import read_value
from .catalogue import Catalogue

_TARGETS = (Mark.TARGET, Mark.EXCEPT)
_SAYS_NOTHING = frozenset((*GRAMMAR["my"], *GRAMMAR["filler"], *NOUNS["words"]["fillers"]))


def with_own_names(clause: Frame, catalogue: Catalogue) -> Frame:
    """Return a clause with "Ventilator" for a plug whose name has no gloss, and "Komfort" as is."""
    if not catalogue.is_glossed:
        return clause
    words: list[Word] = []
    for unit in clause.units:
        first, said = unit[0], written_words(unit[0].said or "")
        tails = (said[at:] for at in range(min(len(said), 2)))  # less any article
        own = next((tail for tail in tails if _is_own(tail, unit, catalogue.survey)), [])
        if not own and first.mark in _TARGETS and (lost := _lost(first.said or "", catalogue)):
            own = [*((word.text, word.written) for word in unit), *lost]
        kept = [
            Word(*pair, first.mark, not n, "" if n else first.said) for n, pair in enumerate(own)
        ]
        words += kept or unit
    return replace(clause, words=tuple(words))


def _lost(said: str, catalogue: Catalogue) -> list[tuple[str, str]]:
    """Return the words of this home's names that a gloss passes over: Ben, or Mia as "my"."""
    units = glossary_of(catalogue.language).units(said, TARGET)
    slight = (u for u in units if u.is_known and _SAYS_NOTHING.issuperset(split(u.gloss)))
    found = (split(unit.said) for unit in slight)
    return [
        (own[0], f"{own[0]} ")
        for own in found
        if not own[1:] and stem(own[0]) in catalogue.own_words
    ]


def _is_own(said: list[tuple[str, str]], unit: list[Word], survey: Survey) -> bool:
    name, devices = phrase(" ".join(word for word, _ in said)), survey.home.devices
    if unit[0].mark in _TARGETS:
        return any(not devices[at].glosses for at in survey.layout.called.get(name, ()))
    if unit[0].mark is not Mark.VALUE:
        return False
    value = read_value(" ".join(word.text for word in unit))
    options = (o for device in devices for own in device.choices.values() for o in own.options)
    return not (value.has_sense or value.act) and name in map(phrase, options)
