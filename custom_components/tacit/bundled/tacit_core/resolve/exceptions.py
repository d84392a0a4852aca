"""Leave out of a target what the clause excepts."""

from collections.abc import Sequence, Set
from dataclasses import replace

from ..capabilities.robot import ROBOTS
from ..entities import Device
from ..errors import DeclinedError
from ..frames import Act, Frame, Mark
from ..locale import PATTERNS
from ..messages import say
from ..spelling import stems
from .context import Context
from .grounding import Grounding, Hints, ground
from .references import read_reference
from .selection import Criteria, Fit, Selection, select
from .targets import Attempts, targets


def ground_excepting(
    clause: Frame, act: Act, attempts: Attempts, hints: Hints, context: Context
) -> Grounding:
    """Ground a target, less its exceptions. An exception elsewhere widens a plural to the home."""
    grounding, catalogue = ground(clause, act, attempts, hints, context), context.catalogue
    exceptions = targets(clause, Mark.EXCEPT, catalogue)
    robots = grounding.selection.devices and all(
        d.domain in ROBOTS for d in grounding.selection.devices
    )
    if not exceptions:
        return grounding
    unplaced = [t[-1] for t in exceptions if not (t[-1].places or (t[-1].here and context.speaker))]
    if robots and grounding.order.spared_areas and not unplaced:
        return grounding
    if robots and act is Act.CLEAN:
        words = (unplaced or exceptions[0])[0].said
        raise DeclinedError(say("no_exception", words=words))
    widened = read_reference(PATTERNS["all_of"].format(grounding.reference.text), catalogue)
    widened = replace(widened, said=grounding.reference.said)
    everything = ground(clause, act, [widened], hints, context)
    within, excepted = set(everything.selection.devices), list[Device]()
    is_guessed = False
    for tries in exceptions:
        speaker = context.speaker if tries[-1].here or tries[-1].is_bare else None
        criteria = Criteria(lambda device: Fit.SUITS if device in within else Fit.ALREADY, speaker)
        found = [s for r in tries if (s := select(r, catalogue, criteria)).devices]
        best = min(found, key=lambda s: (s.doubtful, s.inferred), default=Selection())
        named = [own for device in best.devices for own in _belongings(device, within, context)]
        is_guessed |= best.doubtful
        if (
            not named
            or (tries[-1].far_fetched and tries[-1].respelled)
            or (tries[-1].here and speaker is None)
        ):
            raise DeclinedError(say("no_exception", words=tries[-1].said))
        excepted += [*named, *context.survey.members(named).values()]
    own = set(grounding.selection.devices)
    local = len(grounding.selection.options) == 1 and own & set(excepted) and own - set(excepted)
    reference = grounding.reference
    is_one = reference.things and not (
        reference.is_plural or any(noun.mass for noun in reference.head_nouns)
    )
    if local or is_one or reference.places or (own and within.isdisjoint(excepted)):
        return _without(grounding, excepted, is_guessed, context)
    is_unsaid = not clause.spans(Mark.TARGET) and act is not Act.LOCK  # nothing said "everything"
    return _without(everything, excepted, is_guessed or is_unsaid, context)


def _belongings(named: Device, among: Set[Device], context: Context) -> list[Device]:
    """Return a device itself, or for a person those that bear their name or whose room does."""
    if named.domain != "person":
        return [named]
    called = {own[0] for own in map(stems, named.names) if own}
    return [
        entry.device
        for entry in context.catalogue.entries
        if entry.device in among
        and any(called.intersection(stems(own)) for own in (*entry.device.names, entry.room.name))
    ]


def _without(
    grounding: Grounding, excepted: Sequence[Device], is_doubtful: bool, context: Context
) -> Grounding:
    """Drop some devices. A group that holds one gives way to its other members."""
    options = []
    for option in grounding.selection.options:
        kept: list[Device] = []
        for device in option:
            members = list(context.survey.members([device]).values())
            if any(member in excepted for member in members):
                kept += members * (device.domain != "scene")
            else:
                kept.append(device)
        options.append(tuple(device for device in kept if device not in excepted))
    selection = replace(grounding.selection, options=tuple(filter(None, options)))
    doubtful = selection.doubtful or is_doubtful
    return replace(grounding, selection=replace(selection, doubtful=doubtful))
