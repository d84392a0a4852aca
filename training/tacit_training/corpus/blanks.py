"""Fill the blanks of marked sentences with names, values and times."""

import random
import re
import string
from functools import cache

from unicode_rbnf import RbnfEngine

from tacit_core.home.kinds import KINDS
from tacit_core.locale import QUANTITIES, READ

from .stage import ROOM_WORDS
from .texts import Corpus

_BLANK = re.compile(r"\{(\w+)\}")
_DOMAINS = {
    "light": "light", "switch": "switch", "fan": "fan", "cover": "cover", "climate": "climate",
    "player": "media_player", "lock": "lock", "vacuum": "vacuum", "valve": "valve",
}  # fmt: skip
_RANGES = {
    "number": [*range(1, 101), *range(5, 101, 5), *range(10, 101, 10)] * 2,
    "celsius": range(14, 29),
    "fahrenheit": range(58, 82),
    "few": [2, 3, 4, 5, 5, 6, 8, 10, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90],
    "hour": range(1, 13),
    "hour24": range(24),
    "minute": range(5, 60, 5),
}
_engine = cache(RbnfEngine.for_language)
_SHORT, _GADGETS = "short_", 0.3
_UNITS, _TENS = QUANTITIES["numbers"]["units"], QUANTITIES["numbers"]["tens"]


class Blanks:
    """Draws from the names and stock phrases of one split."""

    def __init__(self, corpus: Corpus, rng: random.Random) -> None:
        self._corpus, self._rng = corpus, rng
        routines = [name for situation in corpus.situations for name in situation.routines]
        rooms = [name for names in corpus.room_names.values() for name in names]
        self._lists = {
            **corpus.stock["blanks"],
            "scene": [*routines, *corpus.idle_routines],
            "gadget": [n for own in corpus.device_types.values() for n in own.names] or ["plug"],
            "room": [*ROOM_WORDS * (len(rooms) // len(ROOM_WORDS)), *rooms],
        }

    def fill(self, text: str) -> str:
        """Return the text with every blank filled, those within a filling too."""
        return _BLANK.sub(lambda blank: self.fill(self._draw(blank[1])), text)

    def _draw(self, blank: str) -> str:
        rng = self._rng
        if blank in _RANGES:
            number = rng.choice(_RANGES[blank])
            return str(number) if rng.random() < 0.6 else spelled(number, self._corpus.language)
        if self._corpus.language != READ and blank in self._corpus.stock["blanks"]:
            return str(rng.choice(self._corpus.stock["blanks"][blank]))
        if blank == "brand":
            syllables = self._corpus.stock["names"]["syllables"]
            return "".join(rng.choices(syllables, k=rng.randint(2, 3))).title()
        if blank == "code":
            letters = rng.choices(string.ascii_uppercase, k=rng.randint(1, 3))
            return f"{''.join(letters)}{rng.randrange(10 ** rng.randint(1, 4))}"
        if blank.startswith(_SHORT):  # people say "the spots" or "the Gaggia" for a long name
            said = self.fill(self._draw(blank.removeprefix(_SHORT))).split()
            return rng.choice([" ".join(said), " ".join(said[-2:]), said[-1], said[0]])
        if blank == "switch" and rng.random() < _GADGETS:
            return self._draw("gadget")
        if blank in _DOMAINS:
            kinds = KINDS["domains"][_DOMAINS[blank]]
            kind = rng.choice(kinds[: rng.choice([2, len(kinds)])] if blank != "switch" else kinds)
            name = rng.choice(self._corpus.device_names[kind])
            return re.sub(r"[\[\]|]", " ", name)
        return re.sub(r"[\[\]|]", " ", str(rng.choice(self._lists[blank])))


@cache
def spelled(number: int, language: str = READ) -> str:
    """Return a number from 0 to 100 in words."""
    if language != READ:
        return _engine(language).format_number(number).text.replace("\N{SOFT HYPHEN}", "")
    if number == 100:
        return "a hundred"
    if number < len(_UNITS):
        return str(_UNITS[number])
    tens, units = divmod(number, 10)
    return f"{_TENS[tens - 2]} {_UNITS[units]}" if units else str(_TENS[tens - 2])
