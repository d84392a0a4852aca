"""Take back the gloss of words that are one of this home's own names or options as they stand."""

from dataclasses import replace

from ..frames import Frame, Mark, Word
from ..home.survey import Survey
from ..text import phrase, written_words
from ..understand.values import read_value
from .catalogue import Catalogue


def with_own_names(clause: Frame, catalogue: Catalogue) -> Frame:
    """Return a clause with "Ventilator" for a plug whose name has no gloss, and "Komfort" as is."""
    if not catalogue.is_glossed:
        return clause
    words: list[Word] = []
    for unit in clause.units:
        first, said = unit[0], written_words(unit[0].said or "")
        tails = (said[at:] for at in range(min(len(said), 2)))  # less any article
        own = next((tail for tail in tails if _is_own(tail, unit, catalogue.survey)), [])
        kept = [
            Word(*pair, first.mark, not n, "" if n else first.said) for n, pair in enumerate(own)
        ]
        words += kept or unit
    return replace(clause, words=tuple(words))


def _is_own(said: list[tuple[str, str]], unit: list[Word], survey: Survey) -> bool:
    name, devices = phrase(" ".join(word for word, _ in said)), survey.home.devices
    if unit[0].mark in (Mark.TARGET, Mark.EXCEPT):
        return any(not devices[at].glosses for at in survey.layout.called.get(name, ()))
    if unit[0].mark is not Mark.VALUE:
        return False
    value = read_value(" ".join(word.text for word in unit))
    options = (o for device in devices for own in device.choices.values() for o in own.options)
    return not (value.has_sense or value.act) and name in map(phrase, options)
