"""Tell at a glance that a sentence is no timer, custom sentence or other built-in work.

Running the strict matcher takes as long as all the rest of a turn. Each of its templates has words
that a match must contain, and hassil guarantees that a sentence without them cannot match. Those
may be one letter, so a template that passes is then followed as far as its first list.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import filterfalse

from hassil import Intents
from hassil.expression import Alternative, Expression, RuleReference, Sentence, Sequence, TextChunk
from hassil.util import normalize_for_matching
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from .built_in import async_sentences
from .bundled.tacit_core.text import phrase, words
from .const import DOMAIN
from .strict import may_be_built_in_work

_Rules = Mapping[str, Sentence]
_ANYWHERE = frozenset({-1})  # where a template may have got to, once a list has taken any words


class _Screen:
    """The templates of built-in work. Each needs one fragment from each of its sets."""

    def __init__(self, intents: Intents) -> None:
        self.intents = intents
        self._templates = defaultdict[frozenset[frozenset[str]], list[tuple[Sentence, _Rules]]](
            list
        )
        for intent in intents.intents.values():
            for data in intent.data:
                if may_be_built_in_work(intent.name, data.metadata):
                    own = data.expansion_rules
                    rules = intents.expansion_rules | own if own else intents.expansion_rules
                    for one in data.sentences:
                        self._templates[one.get_required_clauses(rules)].append((one, rules))
        self._sets = {one_of for template in self._templates for one_of in template}
        self._fragments = {fragment for one_of in self._sets for fragment in one_of}
        self._skipped = [_spaced(own) for own in intents.skip_words if words(own)]

    def passes(self, said: str) -> bool:
        folded = f"{said.lower()}\n{said.casefold()}"  # releases fold letters differently
        present = set(filter(folded.__contains__, self._fragments))
        met = set(filterfalse(present.isdisjoint, self._sets))
        left = [
            own for sets in filter(met.issuperset, self._templates) for own in self._templates[sets]
        ]
        # The matcher may drop a skip word here and keep it there.
        if not left or any(map(_spaced(said).__contains__, self._skipped)):
            return bool(left)
        walk = _Walk(_letters.__wrapped__(said))
        return any(walk.fits(one, rules) for one, rules in left)


class _Walk:
    """Follows templates along a sentence's letters. Dozens of them open with the same rule."""

    def __init__(self, letters: str) -> None:
        self._letters = letters
        self._known: dict[tuple[int, str, frozenset[int]], frozenset[int]] = {}

    def fits(self, template: Sentence, rules: _Rules) -> bool:
        ends = self._ends(template.expression, rules, frozenset({0}))
        return ends is _ANYWHERE or len(self._letters) in ends

    def _ends(self, part: Expression, rules: _Rules, starts: frozenset[int]) -> frozenset[int]:
        """Return where a part of a template may end."""
        match part:
            case TextChunk(text=text):
                own, starts_with = _letters(text), self._letters.startswith
                return frozenset([at + len(own) for at in starts if starts_with(own, at)])
            case RuleReference(rule_name=name) if name in rules:
                if (key := (id(rules), name, starts)) not in self._known:
                    self._known[key] = self._ends(rules[name].expression, rules, starts)
                return self._known[key]
            case Alternative(items=items):
                each = [self._ends(item, rules, starts) for item in items]
                return _ANYWHERE if _ANYWHERE in each else frozenset().union(*each)
            case Sequence(items=items):
                for item in items:
                    if not (starts := self._ends(item, rules, starts)) or starts is _ANYWHERE:
                        break
                return starts
        return _ANYWHERE


def _spaced(text: str) -> str:
    return f" {' '.join(words(text))} ".replace("'", " ")


@lru_cache(5_000)
def _letters(text: str) -> str:
    """Return a text without case, accents, spaces or signs, in which the matcher is lenient."""
    return phrase(text).replace(" ", "")


_SCREEN: HassKey[dict[str, _Screen]] = HassKey(f"{DOMAIN}_screen")


async def async_needs_matcher(hass: HomeAssistant, text: str, language: str) -> bool:
    """Return False only if no template of built-in work can match a sentence."""
    loaded = await async_sentences(hass, language)
    said = normalize_for_matching(text).text
    if loaded is None:
        return True
    screens = hass.data.setdefault(_SCREEN, {})
    known = screens.get(loaded.language_variant or "")
    if known is None or known.intents is not loaded.intents:  # the sentences have been reloaded
        known = await hass.async_add_executor_job(_Screen, loaded.intents)
        screens[loaded.language_variant or ""] = known
    return known.passes(said)
