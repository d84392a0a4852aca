"""Read a reply to a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..locale import GRAMMAR, PATTERNS, WORDS
from ..text import phrase


@dataclass(frozen=True)
class Option:
    """Something to pick: its whole names, the words that point to it, and its action's verbs."""

    names: tuple[str, ...]
    words: frozenset[str]
    verbs: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Answer:
    """The positions of the options picked. None picked is a no, unless the answer was unclear."""

    picked: tuple[int, ...] = ()
    unclear: bool = False
    room: str | None = None  # the name of a room, if the answer was only that


@dataclass(frozen=True)
class Menu:
    """What a question put to the person. The first `listed` options were read out."""

    options: tuple[Option, ...]
    listed: int
    is_choice: bool
    is_sensitive: bool = False


def _meanings() -> dict[str, str | int]:
    table = dict(WORDS["answers"])
    ordinals = table.pop("ordinals")
    meanings: dict[str, str | int] = {p: n for n, group in enumerate(ordinals) for p in group}
    meanings |= {said: meaning for meaning, group in table.items() for said in group}
    return {phrase(said): meanings[said] for said in sorted(meanings, key=len, reverse=True)}


_MEANINGS = _meanings()
_UNCLEAR = Answer(unclear=True)
_RULING = re.compile(PATTERNS["ruling_out"].format("|".join(WORDS["ruling_out"])))


def read_answer(text: str, menu: Menu) -> Answer | None:
    """Return the answer, or None if the text says anything else and so changes the subject."""
    meant, parts = _parse(text, menu.options)
    said = {word for part in parts for word in part}
    verbs = {verb for option in menu.options for verb in option.verbs}
    if not said <= verbs.union(*map(_pointers, menu.options)):
        return _by_elimination(text, menu)
    if "no" in meant:
        points = any(isinstance(meaning, int) or meaning == "last" for meaning in meant)
        return None if said or points else Answer()
    agreed = "yes" in meant or not said.isdisjoint(verbs)
    several = not meant.isdisjoint({"both", "all"})
    places = (menu.listed - 1 if meaning == "last" else meaning for meaning in meant)
    if picked := {place for place in places if isinstance(place, int) and place < menu.listed}:
        return Answer(tuple(sorted(picked)))
    for part in parts:
        matches = _best_matches(menu.options, part)
        loose = not menu.is_choice and (not menu.is_sensitive or part <= verbs)
        if len(matches) > 1 and not (several or loose):
            return _UNCLEAR
        picked.update(matches)
    if picked:
        # A bare name, which may be the question's own echo, is no consent to a sensitive offer.
        consents = agreed or "only" in meant or menu.is_choice or not menu.is_sensitive
        return Answer(tuple(sorted(picked))) if consents else _UNCLEAR
    if "both" in meant and menu.is_choice and menu.listed > 2:
        return _UNCLEAR
    if several or (agreed and not menu.is_choice):
        return Answer(tuple(range(len(menu.options) if "all" in meant else menu.listed)))
    return Answer((0,)) if "any" in meant and menu.is_choice and not menu.is_sensitive else _UNCLEAR


def is_consent(gloss: str, menu: Menu) -> bool:
    """Return whether a gloss that agrees does so clearly enough for what was offered."""
    clear = (*WORDS["consenting"], *(verb for option in menu.options for verb in option.verbs))
    is_clear = any(phrase(own) in phrase(gloss) for own in clear)
    return is_clear or menu.is_choice or not menu.is_sensitive


def _by_elimination(text: str, menu: Menu) -> Answer | None:
    """Read a choice that rules an option out: "not the first one", "the lamp, not the fan"."""
    if not (menu.is_choice and (match := _RULING.fullmatch(phrase(text)))):
        return None
    before, against, after = match.groups()
    rest = " ".join(
        w for w in f"{before} {after}".split() if w not in (*GRAMMAR["other"], *GRAMMAR["but"])
    )
    ruled, wanted = read_answer(against, menu), read_answer(rest, menu)
    if not (ruled and wanted):
        return None
    said = set[str]().union(*_parse(against, menu.options)[1])
    named = (_pointers(menu.options[at]) | menu.options[at].verbs for at in ruled.picked)
    if not (ruled.picked and said <= set[str]().union(*named)):
        return _UNCLEAR
    left = [at for at in wanted.picked or range(len(menu.options)) if at not in ruled.picked]
    is_plain = wanted.picked or (wanted.unclear and len(left) == 1 and not menu.is_sensitive)
    return Answer(tuple(left)) if left and is_plain else _UNCLEAR


def _parse(text: str, options: Sequence[Option]) -> tuple[set[str | int], list[set[str]]]:
    """Return what the stock phrases mean, and the other words on each side of any "and"."""
    said, meant = phrase(text), set[str | int]()
    for name in sorted({n for option in options for n in option.names}, key=len, reverse=True):
        if name.strip() and name not in _MEANINGS:
            said = said.replace(name, f" {_as_word(name)} ")
    verbs = {verb for option in options for verb in option.verbs}
    agrees = any(stock in said for stock, meaning in _MEANINGS.items() if meaning == "yes")
    for stock, meaning in _MEANINGS.items():
        # "Stop it" is no refusal of an offer to stop, and nor is "yes, forget it" of one to forget.
        verb, *rest = stock.split()
        if meaning == "no" and verb in verbs and (agrees or not rest):
            continue
        while stock in said:
            meant.add(meaning)
            said = said.replace(stock, " ")
    return meant, [
        set(part.split()) for part in said.split(phrase(GRAMMAR["and"][0])) if part.strip()
    ]


def _as_word(name: str) -> str:
    """Join a whole name into one word that no speech contains."""
    return name.replace(" ", "_")


def _pointers(option: Option) -> frozenset[str]:
    return option.words.union(map(_as_word, option.names))


def _best_matches(options: Sequence[Option], said: set[str]) -> list[int]:
    fits = [len(said & (_pointers(option) | option.verbs)) for option in options]
    best = max(fits)
    return [number for number, fit in enumerate(fits) if fit == best]
