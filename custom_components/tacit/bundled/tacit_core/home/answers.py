"""Read a reply to a question."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..text import phrase
from .tables import WORDS


@dataclass(frozen=True)
class Option:
    """Something to pick: its whole names, and every word that may point to it."""

    names: tuple[str, ...]
    words: frozenset[str]


@dataclass(frozen=True)
class Answer:
    """The positions of the options picked. None picked is a no, unless the answer was unclear."""

    picked: tuple[int, ...] = ()
    unclear: bool = False


def _meanings() -> dict[str, str | int]:
    table = dict(WORDS["answers"])
    ordinals = table.pop("ordinals")
    meanings: dict[str, str | int] = {p: n for n, group in enumerate(ordinals) for p in group}
    meanings |= {said: meaning for meaning, group in table.items() for said in group}
    return {phrase(said): meanings[said] for said in sorted(meanings, key=len, reverse=True)}


_MEANINGS = _meanings()


def read_answer(
    text: str, options: Sequence[Option], listed: int, is_choice: bool
) -> Answer | None:
    """Return the answer, or None if the text says anything else and so changes the subject."""
    said = phrase(text)
    known = {word for option in options for word in option.words}
    named: list[str] = []
    for name in sorted({n for option in options for n in option.names}, key=len, reverse=True):
        if name.strip() and name in said and name not in _MEANINGS:
            named.append(name)
            said = said.replace(name, " ")
    meant = set()
    for known_phrase, meaning in _MEANINGS.items():
        while known_phrase in said:
            meant.add(meaning)
            said = said.replace(known_phrase, " ")
    rest = said.split()
    if not known.issuperset(rest):
        return None
    if "no" in meant:
        return None if rest or named else Answer()
    everything = tuple(range(listed))
    if named or rest:
        picked = _best_matches(options, named, rest)
        several_meant = not is_choice or "all" in meant or len(named) > 1
        return Answer(picked) if len(picked) == 1 or several_meant else Answer(unclear=True)
    places = (listed - 1 if meaning == "last" else meaning for meaning in meant)
    if picked := tuple(sorted(p for p in places if isinstance(p, int) and p < listed)):
        return Answer(picked)
    if "all" in meant or ("yes" in meant and not is_choice):
        return Answer(everything)
    return Answer((0,)) if "any" in meant and is_choice else Answer(unclear=True)


def _best_matches(
    options: Sequence[Option], named: Sequence[str], rest: Sequence[str]
) -> tuple[int, ...]:
    def fit(option: Option) -> tuple[bool, int]:
        return any(name in option.names for name in named), len(option.words.intersection(rest))

    best = max(map(fit, options))
    return tuple(number for number, option in enumerate(options) if fit(option) == best)
