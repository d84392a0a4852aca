"""Turn the groundings of one target into scored readings."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import partial
from uuid import uuid4

from ...capabilities.actions import Action
from ...capabilities.alarm import needs_code
from ...capabilities.commands import change
from ...capabilities.contract import Order
from ...capabilities.domains import OPPOSITES
from ...capabilities.fading import fade_target
from ...capabilities.inversion import reverse
from ...capabilities.lists import unlisted
from ...entities import Device
from ...errors import DeclinedError
from ...frames import LIST_COMMANDS, RISING, Act, Frame, Timing, alike
from ...home.safety import needs_consent
from ...learning.lessons import Scope
from ...learning.preferences import Preferences
from ...locale import PATTERNS
from ...messages import Message, say
from ...resolve.context import Context
from ...resolve.focus import learner_of
from ...resolve.grounding import Grounding
from ...understand.reader import pmi
from .gate import Reading, is_outright
from .vetting import by_its_members, inability, vetted


def readings_of(
    clause: Frame,
    groundings: Sequence[Grounding],
    timing: Timing,
    changed: Set[Device],
    context: Context,
) -> list[Reading]:
    """Give each outcome the chance of its own acts, and of like acts that lead nowhere.

    Earlier clauses have `changed` some devices, whose states are then out of date.
    """
    outcomes: dict[object, tuple[Reading, set[Act]]] = {}
    fruitful, part = set(), uuid4()
    for grounding in groundings:
        for reading in (
            _reading(grounding, option, timing, changed, context)
            for option in grounding.selection.options
        ):
            if reading is None:
                continue
            effect = [(a.device.entity_id, a.calls) for a in reading.actions]
            outcomes.setdefault(repr(effect) if effect else reading.notes, (reading, set()))[1].add(
                grounding.order.act
            )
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
        return _nothing_to_do(idle, context)
    if (
        idle and groundings[0].order.act is Act.ADD
    ):  # the list that has the item may be the one meant
        return [replace(reading, unsure=True) for reading in useful]
    return useful


def _nothing_to_do(idle: Sequence[Reading], context: Context) -> list[Reading]:
    """Return one reading that says why, and sends again only what would have needed no question."""
    chance = max(reading.chance for reading in idle)
    best = [reading for reading in idle if reading.chance == chance]
    resent = tuple(
        action
        for reading in best
        for action in reading.resent
        if pmi(chance) > context.thresholds.upper
        and not (reading.unsure or (best[1:] and action.increases))
        and (not needs_consent(context.survey, action) or is_outright(chance, context))
    )
    notes = tuple(note for reading in best for note in reading.notes)
    reading = replace(best[0], chance=1.0, notes=notes, resent=resent)
    return [reading] if pmi(chance) >= context.thresholds.lower else []


def _reading(
    grounding: Grounding,
    option: Sequence[Device],
    timing: Timing,
    changed: Set[Device],
    context: Context,
) -> Reading | None:
    selection = grounding.selection
    sensitive = partial(needs_consent, context.survey)
    actions = [
        replace(a, needless=not a.calls) if a.device in changed else by_its_members(a, context)
        for a in grounding.actions(option)
    ]
    if timing.start:
        actions = [own for action in actions if (own := _for_later(action, grounding.order))]
    if not actions:
        return None
    spared = _spared(actions, grounding, context)
    barred = [a.device for a in actions if not a.device.permitted]
    left = [a.device for a in actions if a in spared and not a.needless]
    actions = [a for a in actions if a.device.permitted and a not in spared]
    useful, notes = vetted(actions) if timing.start is None else (actions, [])
    notes += [say("forbidden", devices=barred)] if barred else []
    notes += [say("only_by_name", devices=left)] if left else []
    notes += [note for action in useful if (note := unlisted(action, grounding.order))]
    if timing.fade and all(fade_target(a.device, a.calls) is None for a in useful):
        return None
    endings = []
    if timing.end:
        useful = [action for action in actions if timing.start or action.device.available]
        endings = [_ending(action, grounding.order, timing) for action in useful]
    if any(map(needs_code, (*endings, *(useful if timing.start else ())))):
        raise DeclinedError(say("no_code_later"))
    live = [action for action in actions if action.device.available]
    loose = selection.inferred or selection.vague
    unsure = selection.doubtful or any(a.guess or (loose and sensitive(a)) for a in useful or live)
    # Beside a step that the gate has judged, a sensitive one that it has not must not slip through.
    resent = [a for a in live if a.needless and not a.guess and not (useful and sensitive(a))]
    if selection.vague:  # to switch on what is playing may interrupt it
        resent = [a for a in resent if not (a.increases and a.device.state == "playing")]
    return Reading(
        None,
        tuple(useful),
        0,
        unsure,
        timing,
        tuple(endings),
        tuple(notes),
        resent=tuple(resent),
        is_futile=not (useful or live or spared),
    )


def _for_later(action: Action, order: Order) -> Action | None:
    """Return an action that has calls to make. "Up", for a light that is off, is to light it."""
    if action.calls or order.act in LIST_COMMANDS:
        return action
    return change(action.device, Order(Act.ON)) if order.act in RISING else None


def _spared(actions: Sequence[Action], grounding: Grounding, context: Context) -> set[Action]:
    """Return what a loose word leaves out: the sensitive steps, and those that were ruled out."""
    if not grounding.selection.vague and len(actions) < 2:
        return set()
    learner = learner_of(context)
    bans = Preferences(
        context.survey, [x for x in learner.lessons if x.aim.scope is Scope.ANY_GOAL], learner.now
    )
    sweeps = grounding.selection.vague and (len(actions) > 1 or not grounding.reference.things)
    return {
        action
        for action in actions
        if (bans.lessons and bans.forbids(action))
        or (sweeps and needs_consent(context.survey, action))
    }


def _ending(action: Action, order: Order, timing: Timing) -> Action:
    """Return what ends "for five minutes": the earlier state, or else the opposite."""
    opposite = (
        change(action.device, Order(OPPOSITES[order.act])) if order.act in OPPOSITES else None
    )
    prefers_opposite = action.needless or timing.start is not None
    if ending := (opposite if prefers_opposite else None) or reverse(action):
        return replace(ending, needless=False)
    raise DeclinedError(say("no_reverse"))


def failure(grounding: Grounding) -> Message:
    """Say why a target has no reading."""
    order, reference, devices = grounding.order, grounding.reference, grounding.selection.devices
    if order.act in LIST_COMMANDS and not order.items:
        return say("no_items")
    if order.act is Act.SEARCH and not devices:
        return say("no_search")
    if devices and not any(device.permitted for device in devices):
        return say("forbidden", devices=devices)
    if devices and not grounding.actions(devices):
        return inability(devices, order)
    if devices:
        return say("unsure")
    if order.act is Act.CLEAN and order.spared_areas:
        return say("not_kept_out")
    if not (reference.things or reference.places):
        return say("no_target")
    if reference.things:
        return say("not_found", words=re.sub(PATTERNS["leading_in"], "", reference.said))
    return say("nothing_there", words=re.sub(PATTERNS["leading_in"], "", reference.said))
