"""What a text is as a whole: a class under some of the heads, and its needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tacit_core.capabilities.actions import Setting
from tacit_core.home.kinds import KINDS
from tacit_core.home.naming import DEVICE_KINDS, ROOM_KINDS, UNKNOWN
from tacit_core.model.bundle import HAZARDS, UNLISTED, WAYS, need_labels

from .situations import Situation
from .texts import Corpus

_EXTRA = 0.1  # the chance that is taught for a need which would only do no harm
_UNCHECKED = 0.4  # a purpose's sentence is not labelled for needs, and may have one


@dataclass(frozen=True)
class Targets:
    """The classes that a text may have under each head, and the chance of each of its needs."""

    classes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    needs: Mapping[str, float] = field(default_factory=dict)  # any other has none
    trust: float = 0.0  # the weight of the needs in the loss


NO_REQUEST = Targets({"situation": ("",), "way": ("",)}, trust=1.0)


def labels_of(corpus: Corpus) -> dict[str, list[str]]:
    """Return the classes of each head that reads a whole text."""
    needs, places = need_labels(list(corpus.needs))
    return {
        "situation": ["", *(situation.name for situation in corpus.situations), UNLISTED],
        "need": needs,
        "place": places,
        "way": list(WAYS),
        "type": list(corpus.device_types),
        "hazard": list(HAZARDS),
        "kind": list(DEVICE_KINDS),
        "room": list(ROOM_KINDS),
    }


def name_targets(kind: str, device_type: str = "", is_hazard: bool = False) -> Targets:
    """Return what a device's name is. One that says nothing, such as "Plug 3", is a hazard."""
    sensitive = KINDS["sensitive"]
    is_listed = any(kind in sensitive[key] for key in ("to_start", "to_stop", "to_unplug"))
    is_hazard |= is_listed and not (device_type and kind == UNKNOWN)
    classes = {"kind": (kind,), "hazard": (HAZARDS[is_hazard],)}
    return Targets({**classes, "type": (device_type,)} if device_type else classes)


class GoalTargets:
    """Works out the targets of one corpus's goals."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._known = corpus, dict[Situation, Targets]()

    def of(self, goal: Situation | None) -> Targets:
        """Return the targets of a goal's wordings, or of a non-request."""
        if goal is None:
            return NO_REQUEST
        return self._known.get(goal) or self._known.setdefault(goal, self._targets(goal))

    def _targets(self, goal: Situation) -> Targets:
        needs = {rule.need: _EXTRA for rule in goal.may}
        needs |= {rule.need: 1.0 for rule in goal.do if not rule.is_purpose}
        classes = {"situation": (goal.name, *self._akin(goal)), "way": ("",)}
        if any(place for _, place in goal.needs):
            classes["place"] = (goal.place,)
        if not (purposes := [rule for rule in goal.do if rule.is_purpose]):
            return Targets(classes, needs, trust=1.0)
        classes["type"] = tuple(rule.kinds[0] for rule in purposes)
        classes["way"] = (WAYS[1 if Setting.ON in purposes[0].settings else 2],)
        if goal.name != UNLISTED:  # a user's own, whose row lists all that it wants
            return Targets(classes, needs, trust=1.0)
        if self._corpus.device_types[classes["type"][0]].is_unusual:
            return Targets(classes, trust=_UNCHECKED)
        # A kettle has a need and a situation of its own, which this sentence is not labelled for.
        return Targets({"type": classes["type"]})

    def _akin(self, goal: Situation) -> list[str]:
        """Return the named situations that an everyday goal may be."""
        named = self._corpus.situations if goal.is_everyday else ()
        return [situation.name for situation in named if not set(goal.do).isdisjoint(situation.do)]
