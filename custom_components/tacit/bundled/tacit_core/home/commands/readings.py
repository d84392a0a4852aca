"""Turn the groundings of one target into scored readings."""

from collections.abc import Sequence, Set
from dataclasses import replace
from functools import partial

from ...errors import DeclinedError
from ...estimator.reader import pmi
from ...language.clauses import LIST_COMMANDS, Act, Clause, alike
from ...language.times import Timing
from ..actions import Action
from ..circumstances import Circumstances
from ..devices import Device
from ..safety import needs_consent
from ..tables import REPLIES
from .changes import change
from .errands import Reading
from .grounding import Grounding
from .lists import unlisted
from .orders import Order
from .reversal import OPPOSITES, reverse
from .vetting import inability, vetted


def readings_of(
    clause: Clause,
    groundings: Sequence[Grounding],
    timing: Timing,
    changed: Set[Device],
    around: Circumstances,
) -> list[Reading]:
    """Give each outcome the chance of its own acts, and of like acts that lead nowhere.

    Earlier clauses have `changed` some devices, whose states are then out of date.
    """
    outcomes: dict[object, tuple[Reading, set[Act]]] = {}
    fruitful, part = set(), object()
    for grounding in groundings:
        for reading in (
            _reading(grounding, option, timing, changed, around)
            for option in grounding.selection.options
        ):
            if reading is None:
                continue
            effect = [(a.device.entity_id, a.calls) for a in reading.actions] or reading.notes
            outcomes.setdefault(repr(effect), (reading, set()))[1].add(grounding.order.act)
            fruitful.add(grounding.order.act)
    scored = [
        replace(
            reading,
            part=part,
            chance=clause.evidence(frozenset(acts.union(*(alike(a) - fruitful for a in acts)))),
        )
        for reading, acts in outcomes.values()
        if acts & alike(groundings[0].order.act) or groundings[0].order.act in fruitful
    ]
    useful = [reading for reading in scored if reading.actions]
    idle = [reading for reading in scored if not reading.actions]
    if idle and max(r.chance for r in idle) > max((r.chance for r in useful), default=0):
        best = max(reading.chance for reading in idle)
        notes = tuple(note for reading in idle if reading.chance == best for note in reading.notes)
        return (
            [replace(idle[0], chance=1.0, notes=notes)]
            if pmi(best) >= around.thresholds.lower
            else []
        )
    return useful


def _reading(
    grounding: Grounding,
    option: Sequence[Device],
    timing: Timing,
    changed: Set[Device],
    around: Circumstances,
) -> Reading | None:
    selection, voice = grounding.selection, around.voice
    sensitive = partial(needs_consent, around.survey)
    actions = [
        replace(a, needless=False) if a.device in changed else a for a in grounding.actions(option)
    ]
    spared = {a for a in actions if selection.vague and len(option) > 1 and sensitive(a)}
    if len(spared) == len(actions):
        return None
    barred = [a.device for a in actions if not a.device.permitted]
    left = [a.device for a in actions if a in spared and not a.needless]
    actions = [a for a in actions if a.device.permitted and a not in spared]
    useful, notes = vetted(actions, around) if timing.start is None else (actions, [])
    notes += [_forbidden(barred, around)] if barred else []
    notes += [f"I left {voice.several(left)}, which I only switch by name."] * bool(left)
    notes += [note for action in useful if (note := unlisted(action, grounding.order))]
    endings = []
    if timing.end:
        useful = [action for action in actions if timing.start or action.device.available]
        endings = [_ending(action, grounding.order, timing) for action in useful]
    guessed = selection.doubtful or any(action.guess for action in useful)
    unsure = guessed or (any(map(sensitive, useful)) and (selection.inferred or selection.vague))
    return Reading(None, tuple(useful), 0, unsure, timing, tuple(endings), tuple(notes))


def _ending(action: Action, order: Order, timing: Timing) -> Action:
    """Return what ends "for five minutes": the earlier state, or else the opposite."""
    opposite = (
        change(action.device, Order(OPPOSITES[order.act])) if order.act in OPPOSITES else None
    )
    prefers_opposite = action.needless or timing.start is not None
    if ending := (opposite if prefers_opposite else None) or reverse(action):
        return replace(ending, needless=False)
    raise DeclinedError(REPLIES["no_reverse"])


def _forbidden(devices: Sequence[Device], around: Circumstances) -> str:
    return f"You don't have permission to set {around.voice.several(devices)}."


def failure(grounding: Grounding, around: Circumstances) -> str:
    """Say why a target has no reading."""
    order, reference, devices = grounding.order, grounding.reference, grounding.selection.devices
    if order.act in LIST_COMMANDS and not order.items:
        return REPLIES["no_items"]
    if order.act is Act.SEARCH and not devices:
        return REPLIES["no_search"]
    if devices and not any(device.permitted for device in devices):
        return _forbidden(devices, around)
    if devices and not grounding.actions(devices):
        return inability(devices, order, around)
    if devices:
        return REPLIES["unsure"]
    if not (reference.things or reference.places):
        return REPLIES["no_target"]
    where = "" if reference.things else "anything that does that in "
    return REPLIES["not_found"].format(words=where + reference.text.removeprefix("in "))
