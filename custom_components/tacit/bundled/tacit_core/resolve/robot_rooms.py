"""The rooms that a vacuum is sent to."""

from collections.abc import Sequence

from ..capabilities.contract import Order
from ..capabilities.robot import ROBOTS
from ..entities import Ability, Device
from ..errors import DeclinedError
from ..frames import Act, Frame, Mark
from ..messages import RoomName, say
from ..understand.nouns import LISTS
from .catalogue import Catalogue
from .context import Context
from .matching import explaining
from .references import Reference
from .targets import targets


def rooms_to_clean(
    clause: Frame, reference: Reference, context: Context
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the ids of the areas that a robot is sent to, and of those that it is to leave out."""

    def areas(references: Sequence[Reference]) -> tuple[str, ...]:
        rooms = {room.name for r in references for place in r.places for room in place.rooms}
        rooms.update(context.speaker.name for r in references if r.here and context.speaker)
        return tuple(a.id or a.name for a in context.survey.home.areas if a.name in rooms)

    if context.catalogue.perhaps(ROBOTS):
        sent, spared = (
            [tries[-1] for tries in targets(clause, mark, context.catalogue)]
            for mark in (Mark.TARGET, Mark.EXCEPT)
        )
        return areas(sent if clause.act is Act.CLEAN else [reference, *_rooms(sent)]), areas(spared)
    return (), ()


def check_rooms(clause: Frame, order: Order, devices: Sequence[Device], context: Context) -> None:
    """Decline a command that would have a vacuum drop one of its rooms."""
    if not (order.areas and [device.domain for device in devices] == ["vacuum"]):
        return
    catalogue, [vacuum] = context.catalogue, devices
    sent = [tries[-1] for tries in targets(clause, Mark.TARGET, catalogue)]
    for room in (r for r in sent if r.things and not (r.places or r.head_nouns)):
        if not explaining(room, catalogue):
            raise DeclinedError(say("no_exception", words=room.said))
    # A floor may well have rooms that the vacuum has never seen, so only single rooms count.
    named = {room.name for r in sent for p in r.places if len(p.rooms) == 1 for room in p.rooms}
    unmapped = set(order.areas).difference(vacuum.mapped_areas or order.areas)
    areas = context.survey.home.areas
    if lost := [RoomName(a.name) for a in areas if a.id in unmapped and a.name in named]:
        raise DeclinedError(say("unmapped", robot=vacuum, rooms=lost))


def is_unknown_place(reference: Reference, catalogue: Catalogue) -> bool:
    """Return whether what is to be cleaned is neither a room, a robot nor just the floor."""
    is_floor = LISTS["underfoot"].issuperset(reference.words[at] for at in reference.things)
    return not (is_floor or reference.places or explaining(reference, catalogue))


def is_a_robot(reference: Reference, catalogue: Catalogue) -> bool:
    """Return whether words that have no place in them name only robots, such as a mower."""
    named = () if reference.places else explaining(reference, catalogue)
    return bool(named) and all(entry.device.domain in ROBOTS for entry in named)


def cannot_find(device: Device, order: Order, context: Context) -> bool:
    """Return whether a robot that is sent to some rooms would do the whole home instead."""
    if device.domain != "vacuum" or Ability.CLEAN_AREA in device.can:
        return False
    own = {area.id for area in context.survey.home.areas if area.name == device.area}
    return order.act in (Act.CLEAN, Act.ON) and not own.issuperset(order.areas)


def _rooms(references: Sequence[Reference]) -> list[Reference]:
    """Return the "the hall" of "start the vacuum in the kitchen and the hall"."""
    return [reference for reference in references if not reference.things]
