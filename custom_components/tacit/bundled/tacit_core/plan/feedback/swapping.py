"""Learn from "no, the other lamp"."""

from collections.abc import Sequence

from ...dialogue.plans import Plan
from ...entities import Device
from ...errors import DeclinedError
from ...frames import Frame, Mark
from ...learning.stored_actions import options_of, stored_like
from ...messages import say
from ...resolve.context import Context
from ...resolve.selection import Fit
from ...resolve.targets import named_among
from ..goals import goal_of
from .corrections import add, references_in
from .default_action import default_action
from .targets import Pick, named, not_found, once_settled
from .topics import Correction, Topic


def instead(clause: Frame, topic: Topic) -> Plan:
    """Move a goal's step from one device to another of its sort."""
    context, survey = topic.context, topic.context.survey
    used, rooms = context.exposed(list(topic.latest)), survey.room_of
    [reference, *_] = references_in(clause, context)

    def fit(device: Device) -> Fit:
        if device in used or not device.permitted or not options_of(device, survey):
            return Fit.CANNOT
        old = _counterpart(device, topic)
        return Fit.SUITS if old and rooms.get(old) is rooms.get(device) else Fit.GUESS

    options = named(reference, context, fit) if reference.needed else [[d] for d in rooms]
    if reference.has("other") or not reference.needed:
        options = [o for o in options if all(fit(d) is Fit.SUITS for d in o)]
        kinds = set(map(survey.kind, used))
        options = [option for option in options if survey.kind(option[0]) in kinds] or options
    if not options:
        raise not_found(reference) if reference.needed else DeclinedError(say("no_other"))
    rivals: list[list[Pick]] = [[(device, None) for device in option] for option in options]
    return once_settled([rivals], context, _Swapping.of(clause, topic))


class _Swapping(Correction):
    def finish(self, picks: Sequence[Pick], context: Context) -> Plan:
        return _swap(self.clause, self.topic(context), picks)


def _swap(clause: Frame, topic: Topic, picks: Sequence[Pick]) -> Plan:
    context, dropped, wanted = topic.context, [], []
    unwanted = named_among(
        clause, Mark.EXCEPT, context.exposed(list(topic.latest)), context.catalogue
    )
    for device, _ in picks:
        old = unwanted[0] if unwanted else _counterpart(device, topic)
        stored = stored_like(topic.latest[old.entity_id], device, context.survey) if old else None
        wanted.append(
            (
                device,
                stored or default_action(device, goal_of(topic.aim.words, context), wanted=True),
            )
        )
        dropped += [old] if old else []
    return add(clause, topic, dropped, wanted)


def _counterpart(device: Device, topic: Topic) -> Device | None:
    """Return the device of the plan that another would most naturally replace."""
    survey, used = topic.context.survey, topic.context.exposed(list(topic.latest))
    alike = [d for d in used if d.domain == device.domain]
    alike = alike or [d for d in used if survey.kind(d) == survey.kind(device)]
    alike = [d for d in alike if survey.room_of.get(d) is survey.room_of.get(device)] or alike
    alike = [d for d in alike if survey.kind(d) == survey.kind(device)] or alike
    return alike[-1] if alike else None
