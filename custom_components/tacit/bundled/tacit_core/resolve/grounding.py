"""Find the devices and the order for one target of a clause."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from ..capabilities.actions import Action
from ..capabilities.commands import change
from ..capabilities.contract import Order
from ..capabilities.robot import ROBOTS
from ..capabilities.set_points import scale_of
from ..entities import Device
from ..frames import Act, Frame, Mark, Unit
from ..locale import GRAMMAR, NOUNS
from ..spelling import key
from ..understand.comparatives import way_of
from ..understand.cues import has
from ..understand.marks import items_of, values_of
from ..understand.nouns import ASPECTS, BY_ID, NOUN_KEYS, Noun
from ..understand.state_tests import StateTest
from ..understand.times import read_length
from ..understand.values import read_amount, read_value
from .context import Context
from .lists import list_for
from .matching import has_plain_name, is_named
from .places import SLEEPING_KINDS
from .references import Reference, read_reference
from .robot_rooms import cannot_find, is_a_robot, is_unknown_place, rooms_to_clean
from .selection import Criteria, Fit, Selection, select
from .targets import Attempts

_SIDES = {BY_ID["heating"]: "heat", BY_ID["heater"]: "heat", BY_ID["ac"]: "cool"}
_SWITCHING = frozenset({Act.ON, Act.OFF, Act.TOGGLE})
# With no target at all, these could be meant for anything.
_NEED_A_TARGET = _SWITCHING | {Act.OPEN, Act.CLOSE}
TRAVELLING = ("cover", "valve", *ROBOTS)
_UNDER_WAY = ("opening", "closing", "cleaning", "mowing")


@dataclass(frozen=True)
class Grounding:
    """An order, and the devices that it may be for."""

    order: Order
    selection: Selection
    reference: Reference

    def actions(self, devices: Sequence[Device]) -> list[Action]:
        """Return the order's action on each device that can carry it out."""
        return [action for device in devices if (action := change(device, self.order))]


@dataclass(frozen=True)
class Hints:
    """What earlier clauses and turns say about a target."""

    recent: Sequence[Device] = ()
    passed_over: frozenset[str] = frozenset()  # entity ids that are not meant
    timed: bool = False  # it is for later, so the present state says nothing
    test: StateTest | None = None  # the state that a device must be in
    is_alone: bool = True  # among other parts, a stand-in would be agreed to unnoticed


def ground(
    clause: Frame, act: Act, attempts: Attempts, hints: Hints, context: Context
) -> Grounding:
    """Return the first attempt that finds devices for certain, else the best of the rest."""
    found, verb = [], _verb_noun(clause, act)
    own = attempts[-1]
    is_object = own.needed and not own.head_nouns  # "water the roses"
    if verb and is_object and not (verb == "vacuum" and is_a_robot(own, context.catalogue)):
        whole = read_reference(f"{own.text} {BY_ID[verb].words[0]}", context.catalogue)
        is_unknown = verb == "vacuum" and is_unknown_place(own, context.catalogue)
        attempts = [replace(whole, text=own.text, said=own.said, far_fetched=is_unknown), *attempts]
    for reference in attempts:
        order = _order(clause, act, reference, context)
        fit = cache(partial(_fit, order, hints))
        adjusts = bool(order.sign) and not order.values and act not in (Act.OPEN, Act.CLOSE)
        locks_up = act is Act.LOCK and not (reference.things or reference.has("pronouns"))
        every = locks_up or (hints.test is not None and context.speaker is None)
        criteria = Criteria(
            fit, context.speaker, _implied(clause, order, reference), adjusts, every, hints.is_alone
        )
        selection = _select(reference, criteria, () if locks_up else hints.recent, order, context)
        selection = _doubted(selection, reference, order, hints, context)
        if hints.passed_over.issuperset(device.entity_id for device in selection.devices):
            selection = Selection()
        found.append(Grounding(order, _hinted(selection, clause, context), reference))
        if not selection.doubtful and any(fit(device) > Fit.CANNOT for device in selection.devices):
            return found[-1]
        if any(cannot_find(device, order, context) for device in selection.devices):
            return found[-1]  # its second room is no light to switch on
    return next((g for g in reversed(found) if g.selection.options), found[-1])


def _fit(order: Order, hints: Hints, device: Device) -> Fit:
    action = None if device.entity_id in hints.passed_over else change(device, order)
    if action is None or (hints.test and not hints.test.holds(device)):
        return Fit.CANNOT
    if action.guess and not (
        order.sign and all(value.has_sense for value in order.values) and order.values
    ):
        return Fit.GUESS
    if order.act is Act.ADD:  # that one list has the item says nothing of which is meant
        return Fit.SUITS
    return Fit.SUITS if hints.timed or (device.available and not action.needless) else Fit.ALREADY


def _doubted(
    selection: Selection, reference: Reference, order: Order, hints: Hints, context: Context
) -> Selection:
    """Offer what the words do not reach for certain."""
    devices, reach = selection.devices, context.reach
    is_placed = reference.places or reference.here or reference.whole_home or reference.has("every")
    has_player = any(d.domain == "media_player" for d in getattr(context.speaker, "devices", ()))
    nouns = reference.head_nouns if reference.things == [reference.head] else []
    is_unnamed = (
        not reference.things
        or (has_player and BY_ID["music"] in nouns)
        or (reference.is_plural and BY_ID["lamp"] in nouns)
    )
    is_astray = (
        context.speaker is not None
        and is_unnamed
        and not (is_placed or reach.covers_home())
        and all(reach.is_elsewhere(d) and d not in hints.recent for d in devices)
    )
    is_anothers = not is_placed and _is_another_rooms(devices, reference, hints, context)
    if is_anothers and not hints.is_alone and has(reference.words, "my"):
        return Selection()  # one yes to the other parts would take it too
    is_astray |= is_anothers
    # "The dim lights" may be some of them.
    is_narrowed = order.act in _SWITCHING and bool(devices[1:]) and order.aspect == "brightness"
    is_lost = any(cannot_find(device, order, context) for device in devices)
    return replace(selection, doubtful=selection.doubtful or is_astray or is_narrowed or is_lost)


def _is_another_rooms(
    devices: Sequence[Device], reference: Reference, hints: Hints, context: Context
) -> bool:
    """Return whether a bare noun found only another room's device, and should have this room's.

    "The aircon" may be the unit here under another name. "My blanket" is in no other bedroom.
    """
    here, room_of = context.speaker, context.survey.room_of
    is_bare = reference.things and all(reference.keys[at] in NOUN_KEYS for at in reference.things)
    if not (here and is_bare and devices):
        return False
    if any(d in hints.recent or not context.reach.is_elsewhere(d) for d in devices):
        return False
    rooms = {here.kind, *(room_of[device].kind for device in devices)}
    is_own = has(reference.words, "my") and rooms <= set(SLEEPING_KINDS)
    return is_own or (
        devices[0].domain == "climate" and any(d.domain == "climate" for d in here.devices)
    )


def _select(
    reference: Reference,
    criteria: Criteria,
    recent: Sequence[Device],
    order: Order,
    context: Context,
) -> Selection:
    if reference.things or reference.places or reference.here or reference.whole_home:
        return select(reference, context.catalogue, criteria)
    if reference.far_fetched:  # a strange word that sounds like "moisture" is no "it"
        return Selection()
    pronoun = reference.has("pronouns")
    known = tuple(device for device in recent if criteria.fit(device) > Fit.CANNOT)
    if not (
        reference.is_bare
        or (pronoun and known and not reference.has("anything"))
        or " ".join(reference.words[-2:]) in GRAMMAR["them_all"]
    ):
        return select(reference, context.catalogue, criteria)
    if order.act is Act.STOP and (moving := _moving(recent, context)):
        return Selection((moving,))
    usual = criteria.implied == _usual(order.act)
    aimless = order.act in _NEED_A_TARGET and usual and not (order.aspect or order.values)
    implied = Selection() if aimless else select(reference, context.catalogue, criteria)
    playing = any(
        d.state in ("playing", "paused") and criteria.fit(d) is Fit.SUITS for d in implied.devices
    )
    if known and (pronoun or not (playing and order.act in (Act.STOP, Act.PLAY, Act.PAUSE))):
        return Selection((known,), inferred=not (pronoun and len(recent) == 1))
    if pronoun and recent and not (playing and order.act is not Act.SET):  # no other may stand in
        return Selection((tuple(recent),))
    return implied


def _moving(recent: Sequence[Device], context: Context) -> tuple[Device, ...]:
    """Return what "stop" means before any player: what was just set going, or is moving here."""
    here = context.speaker.devices if context.speaker else ()
    started = (
        d
        for d in recent
        if d.domain in TRAVELLING and (context.dialogue.said or d.state in _UNDER_WAY)
    )
    return tuple(started) or tuple(d for d in here if d.state in ("opening", "closing"))


def _order(clause: Frame, act: Act, reference: Reference, context: Context) -> Order:
    values, amounts = values_of(clause), clause.texts(Mark.AMOUNT)
    if act is Act.SET and not values:
        values, amounts = tuple(map(read_value, amounts)), ()
    loose = (
        ASPECTS.get((key(word.text),))
        for word in clause.words
        if word.mark in (Mark.NONE, Mark.VALUE)
    )
    aspect = reference.aspect or next(
        (a for a in loose if a in ("volume", "tilt", "humidity", "speed")), None
    )
    nouns = [*reference.head_nouns, BY_ID.get(_verb_noun(clause, act) or "")]
    sent, spared = (
        ((), ()) if act not in (Act.CLEAN, Act.ON) else rooms_to_clean(clause, reference, context)
    )
    says_dim = any(w.text in NOUNS["words"]["dimming"] for w in clause.words) and not way_of(clause)
    return Order(
        act,
        values,
        read_amount(" ".join(amounts)) if amounts else None,
        None if aspect in ("power", "battery") else aspect,
        next((_SIDES[noun] for noun in nouns if noun in _SIDES), None),
        items_of(clause),
        sent,
        context.survey.home.fahrenheit,
        only_less=not says_dim,
        complains=way_of(clause) is not None,
        seconds=_seconds(clause) if act in (Act.FORWARD, Act.REWIND) else None,
        spared_areas=spared,
    )


def _seconds(clause: Frame) -> float | None:
    length = read_length(" ".join((*clause.texts(Mark.AMOUNT), *clause.texts(Mark.VALUE))))
    return length.total_seconds() if length else None


def _implied(clause: Frame, order: Order, reference: Reference) -> list[Noun]:
    """Return the nouns that a target with no noun may stand for, likeliest first."""
    aspects = NOUNS["implied_by"]["aspects"]
    if verb := _verb_noun(clause, order.act):
        return [BY_ID[verb]]
    if order.aspect in aspects:
        return [BY_ID[aspects[order.aspect]]]
    if order.act in _SWITCHING and reference.has("anything") and not has(reference.words, "rooms"):
        return [BY_ID["device"]]
    if _sounds_like_a_temperature(order):
        return sorted(_usual(order.act), key=lambda noun: noun is not BY_ID["thermostat"])
    if not reference.places and order.act in (Act.UP, Act.DOWN):
        return [BY_ID["music"], BY_ID["light"]]
    return _usual(order.act)


def _verb_noun(clause: Frame, act: Act) -> str | None:
    """Return the noun that the verb implies: to water is to run a sprinkler."""
    verbs: dict[str, str] = NOUNS["implied_by"]["verbs"]
    said = (verbs[w.text] for w in clause.words if w.mark is Mark.NONE and w.text in verbs)
    return next(said, "vacuum" if act is Act.CLEAN else None)


def _hinted(selection: Selection, clause: Frame, context: Context) -> Selection:
    """Settle between rivals by the rest of the clause: "the hall is dark, put the light on".

    Of players that it does not tell apart, the one that is spoken to is meant.
    """
    if len(selection.options) < 2:
        return selection
    if clause.act is Act.ADD and (items := items_of(clause)):
        suited = list_for(items, selection.devices, context.model)
        if suited and not selection.doubtful:
            return replace(selection, options=((suited,),), inferred=True)
    rest = " ".join(word.text for word in clause.words if word.mark is Mark.NONE)
    hint = read_reference(rest, context.catalogue)
    rooms = {room for place in hint.places if len(place.rooms) == 1 for room in place.rooms}
    named = {
        e.device
        for e in context.catalogue.entries
        if e.room in rooms or (not has_plain_name(e) and is_named(e, hint))
    }
    named = named or {d for d in selection.devices if d.entity_id in context.moment.own_players}
    options = tuple(option for option in selection.options if not named.isdisjoint(option))
    return replace(selection, options=options, inferred=True) if len(options) == 1 else selection


def _usual(act: Act) -> list[Noun]:
    return [BY_ID[name] for name, acts in NOUNS["implied"].items() if act in acts.split()]


def _sounds_like_a_temperature(order: Order) -> bool:
    scale = scale_of(order.fahrenheit)
    return any(
        value.unit is not Unit.PERCENT and abs(number - scale.comfortable) <= 4 * scale.nudge
        for value in order.values
        for number in value.numbers
    )
