"""Commands for the whole home: how far "everything" goes, and what "lock up" leaves open."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from ...capabilities.actions import Action
from ...frames import Act, Frame, Mark
from ...home.kinds import KINDS
from ...messages import Message, say
from ...resolve.context import Context
from ...resolve.grounding import Grounding
from ...resolve.selection import Criteria, Fit, select
from ...resolve.targets import targets
from .gate import Reading


def within_reach(
    reading: Reading, grounding: Grounding, clause: Frame, context: Context
) -> list[Reading]:
    """Take "everything", said in one room, for that room, and offer the rest of the home."""
    reference, reach = grounding.reference, context.reach
    is_placed = reference.things or reference.places or reference.whole_home
    if is_placed or not grounding.selection.vague or context.speaker is None:
        return [reading]
    if reach.covers_home(clause.text) or _spares_another_room(clause, context):
        return [reading]

    def part(is_far: bool) -> Reading:
        def own(actions: Sequence[Action]) -> tuple[Action, ...]:
            return tuple(a for a in actions if reach.is_far(a.device) is is_far)

        return replace(
            reading,
            actions=own(reading.actions),
            endings=own(reading.endings),
            resent=own(reading.resent),
        )

    far = replace(part(True), part=uuid4(), unsure=True, is_far=True, notes=())
    return [part(False), *[far] * bool(far.actions)]


def _spares_another_room(clause: Frame, context: Context) -> bool:
    """Return whether an exception shows that "everything" goes beyond the speaker's room."""
    criteria = Criteria(lambda _: Fit.SUITS, context.speaker)
    spared = (
        select(tries[-1], context.catalogue, criteria).devices
        for tries in targets(clause, Mark.EXCEPT, context.catalogue)
    )
    return any(devices and all(map(context.reach.is_far, devices)) for devices in spared)


def left_open(grounding: Grounding, context: Context) -> list[Message]:
    """Name the doors and gates that "lock up" cannot lock."""
    reference, survey = grounding.reference, context.survey
    is_all = reference.has("every") or reference.is_plural or reference.is_bare
    if grounding.order.act is not Act.LOCK or not (
        reference.whole_home or (is_all and not reference.places)
    ):
        return []
    covers = (entry.device for entry in context.catalogue.at(context.catalogue.perhaps(["cover"])))
    left = [d for d in covers if d.active and survey.kind(d) in KINDS["groups"]["ways_in"]]
    locks_up = not reference.has("pronouns")
    return [say("still_open", devices=left)] if left and locks_up else []
