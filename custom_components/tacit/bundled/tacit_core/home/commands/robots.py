"""The rooms that a vacuum is sent to."""

from collections.abc import Sequence

from ...language.clauses import Act, Clause, Mark
from ..circumstances import Circumstances
from ..devices import Ability, Device
from ..targets.phrases import targets
from ..targets.references import Reference
from .moves import ROBOTS
from .orders import Order


def rooms_to_clean(
    clause: Clause, reference: Reference, around: Circumstances
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the ids of the areas that a robot is sent to, and of those that it is to leave out."""

    def areas(references: Sequence[Reference]) -> tuple[str, ...]:
        rooms = {room.name for r in references for place in r.places for room in place.rooms}
        rooms.update(around.speaker.name for r in references if r.here and around.speaker)
        return tuple(a.id or a.name for a in around.survey.home.areas if a.name in rooms)

    if around.catalogue.perhaps(ROBOTS):
        sent, spared = (
            [tries[-1] for tries in targets(clause, mark, around.catalogue)]
            for mark in (Mark.TARGET, Mark.EXCEPT)
        )
        return areas(sent if clause.act is Act.CLEAN else [reference]), areas(spared)
    return (), ()


def cannot_find(device: Device, order: Order, around: Circumstances) -> bool:
    """Return whether a robot that is sent to some rooms would do the whole home instead."""
    if device.domain != "vacuum" or Ability.CLEAN_AREA in device.can:
        return False
    own = {area.id for area in around.survey.home.areas if area.name == device.area}
    return order.act is Act.CLEAN and not own.issuperset(order.areas)
