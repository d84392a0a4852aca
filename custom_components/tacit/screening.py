"""Tell at a glance that a sentence is no timer, custom sentence or other built-in work.

Running the strict matcher takes as long as all the rest of a turn. Each of its templates has words
that a match must contain, and hassil guarantees that a sentence without them cannot match.
"""

from itertools import filterfalse

from hassil import Intents
from hassil.util import normalize_for_matching
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from .built_in import async_sentences
from .const import DOMAIN
from .strict import may_be_built_in_work


class _Screen:
    """The templates of built-in work. Each needs one fragment from each of its sets."""

    def __init__(self, intents: Intents) -> None:
        self.intents = intents
        self._templates = {
            sentence.get_required_clauses(intents.expansion_rules | data.expansion_rules)
            for intent in intents.intents.values()
            for data in intent.data
            if may_be_built_in_work(intent.name, data.metadata)
            for sentence in data.sentences
        }
        self._sets = {one_of for template in self._templates for one_of in template}
        self._fragments = {fragment for one_of in self._sets for fragment in one_of}

    def passes(self, said: str) -> bool:
        present = set(filter(said.__contains__, self._fragments))
        met = set(filterfalse(present.isdisjoint, self._sets))
        return any(map(met.issuperset, self._templates))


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
    return known.passes(f"{said.lower()}\n{said.casefold()}")  # releases fold letters differently
