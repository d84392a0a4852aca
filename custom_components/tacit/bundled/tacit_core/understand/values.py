"""Read the value that a command sets, or the size of a change."""

import colorsys
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..frames import Act, Amount, Unit, Value
from ..locale import GRAMMAR, PATTERNS, QUANTITIES, STATES, TIMES
from ..text import phrase
from .cues import has
from .numbers import Token, numbers, tokens

_SIZES = {"large": 2.0, "small": 0.5}
_OF_TIME = frozenset(TIMES["dial"]).union(*TIMES["seconds"].values()).difference(TIMES["ambiguous"])


def read_value(text: str) -> Value:
    """Return what a value's words can mean."""
    said, states = phrase(text).split(), QUANTITIES["states"]
    ways = (Act(states[word]) for word in said if states.get(word) in (Act.OPEN, Act.CLOSE))
    return replace(
        _senses(text),
        act=Act(states[said[0]]) if len(said) == 1 and said[0] in states else None,
        of=next(ways, None),
        is_fraction=not QUANTITIES["numbers"]["parts"].keys().isdisjoint(said),
        is_time=not _OF_TIME.isdisjoint(tokens(text)),
    )


def units_named(text: str) -> tuple[str, ...]:
    """Return the symbols of the units that a question asks for, the longest name first."""
    said = phrase(text)
    hits = (
        (len(n), symbol) for symbol, own in STATES["units"].items() for n in own if f" {n} " in said
    )
    return tuple(symbol for _, symbol in sorted(hits, reverse=True))


def _senses(text: str) -> Value:
    said, found = phrase(text), tokens(text)
    unit, amounts = _unit(found), _numbers(found)
    if code := re.search(PATTERNS["hex_colour"], text.casefold()):
        hue, saturation, _ = colorsys.rgb_to_hsv(*bytes.fromhex(code[1]))
        return Value(said.strip(), colour=(round(360 * hue), round(100 * saturation)))
    colour = _colour(said)
    white, white_words = _longest(said, QUANTITIES["whites"])
    kelvin = float(white) if white and not colour else None
    if amounts and (unit is Unit.KELVIN or (unit is None and 1500 <= amounts[0] <= 12_000)):
        return Value(said.strip(), kelvin=amounts[0], unit=Unit.KELVIN)
    level, _ = _longest(
        said.replace(white_words, " ") if has(said.split(), "white") else said, QUANTITIES["levels"]
    )
    share = float(level) if level and not amounts else None
    if _is_fraction(amounts, unit, said):
        share, amounts = 100 * amounts[0], []
    if phrase(GRAMMAR["out_of"][0]) in said and len(amounts) == 2 and amounts[1]:
        share, amounts = 100 * amounts[0] / amounts[1], []
    utmost = any(f" {words} " in said for words in QUANTITIES["amounts"]["utmost"])
    return Value(said.strip(), tuple(amounts), unit, share, colour, kelvin, utmost)


def read_amount(text: str) -> Amount:
    """Return the size of a change."""
    found, factors = tokens(text), QUANTITIES["factors"]
    factor = (factors["verbs"] | factors["comparing"]).get(text.casefold())
    if factor:
        return Amount(share=abs(factor - 1))
    unit, amounts = _unit(found), _numbers(found)
    if _is_fraction(amounts, unit, phrase(text)):
        return Amount(share=amounts[0])
    if amounts or unit in (Unit.DEGREES, Unit.STEPS):  # "a degree", "another notch"
        return Amount(abs(amounts[0]) if amounts else 1.0, unit)
    sizes = (size for name, size in _SIZES.items() if set(found) & set(QUANTITIES["amounts"][name]))
    return Amount(size=min(sizes, default=1.0))


def _unit(found: Iterable[Token]) -> Unit | None:
    said = set(found)
    return next((unit for unit in Unit if said & set(QUANTITIES["units"][unit])), None)


def _numbers(found: list[Token]) -> list[float]:
    misheard = QUANTITIES["numbers"]["misheard"]
    if found and found[0] in misheard and (len(found) == 1 or _unit(found[1:2])):
        return [float(misheard[found[0]])]
    amounts = numbers(found)
    if found[-3:] == [*QUANTITIES["numbers"]["and_a"], 0.5]:  # "a degree and a half"
        return [*amounts[:-2], (amounts[-2] if len(amounts) > 1 else 1) + 0.5]
    return amounts


def _is_fraction(amounts: list[float], unit: Unit | None, said: str) -> bool:
    spelled = not QUANTITIES["numbers"]["parts"].keys().isdisjoint(said.split())
    simple = spelled or re.fullmatch(r" \d \d ", said) is not None
    return len(amounts) == 1 and 0 < amounts[0] < 1 and simple and unit in (None, Unit.STEPS)


def _colour(said: str) -> tuple[float, float] | None:
    names = [name for name in QUANTITIES["colours"] if f" {name} " in said]
    if not names:
        return None
    # "Lime green" is lime, and "sky blue" is not plain blue.
    hue, saturation = QUANTITIES["colours"][min(names, key=lambda n: said.index(f" {n} "))]
    pale = not set(said.split()).isdisjoint(QUANTITIES["shades"]["pale"])
    return hue, saturation / 2 if pale else saturation


def _longest(said: str, table: Mapping[str, Iterable[str]]) -> tuple[str, str]:
    """Return the key and the words of the longest phrase that was said, or empty texts."""
    hits = [(key, f" {p} ") for key, group in table.items() for p in group if f" {p} " in said]
    return max(hits, key=lambda hit: len(hit[1]), default=("", ""))
