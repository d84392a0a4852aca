"""Commands for the whole home: how far "everything" goes, and what "lock up" leaves open."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from ...capabilities.actions import Action
from ...frames import Act, Clause, Mark
from ...home.kinds import KINDS
from ...messages import Message, say
from ...resolve.context import Circumstances
from ...resolve.grounding import Grounding
from ...resolve.selection import Fit, Wish, select
from ...resolve.targets import targets
from .gate import Reading


def within_reach(
    reading: Reading, grounding: Grounding, clause: Clause, around: Circumstances
) -> list[Reading]:
    """Take "everything", said in one room, for that room, and offer the rest of the home."""
    reference, reach = grounding.reference, around.reach
    is_placed = reference.things or reference.places or reference.whole_home
    if is_placed or not grounding.selection.vague or around.speaker is None:
        return [reading]
    if reach.covers_home(clause.text) or _spares_another_room(clause, around):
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


def _spares_another_room(clause: Clause, around: Circumstances) -> bool:
    """Return whether an exception shows that "everything" goes beyond the speaker's room."""
    wish = Wish(lambda _: Fit.SUITS, around.speaker)
    spared = (
        select(tries[-1], around.catalogue, wish).devices
        for tries in targets(clause, Mark.EXCEPT, around.catalogue)
    )
    return any(devices and all(map(around.reach.is_far, devices)) for devices in spared)


def left_open(grounding: Grounding, around: Circumstances) -> list[Message]:
    """Name the doors and gates that "lock up" cannot lock."""
    reference, survey = grounding.reference, around.survey
    is_all = reference.has("every") or reference.is_plural or reference.is_bare
    if grounding.order.act is not Act.LOCK or not (
        reference.whole_home or (is_all and not reference.places)
    ):
        return []
    covers = (entry.device for entry in around.catalogue.at(around.catalogue.perhaps(["cover"])))
    left = [d for d in covers if d.active and survey.kind(d) in KINDS["groups"]["ways_in"]]
    locks_up = not reference.has("pronouns")
    return [say("still_open", devices=left)] if left and locks_up else []
