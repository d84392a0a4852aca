"""Undo the last plan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..capabilities.actions import Action
from ..capabilities.effects import Effect, effect_of, unmet
from ..capabilities.inversion import restore, reverse, with_former_level
from ..capabilities.playback import resumed
from ..dialogue.plans import Plan, Waiting, saying
from ..dialogue.state import LastPlan
from ..entities import Device
from ..frames import Act, Frame
from ..home.safety import is_risky_reversal
from ..messages import say
from ..resolve.context import Context
from ..resolve.focus import as_waiting
from ..resolve.targets import chosen_among
from .commands.gate import Command, Reading
from .questions import on_yes
from .resume import Sequel, throughout
from .schedule import by_time, cancel

_SET_BY_STEPS = (
    "state", "brightness", "color_temp", "color", "percentage", "position", "tilt", "volume",
    "temperature", "low", "high", "humidity", "choices",
)  # fmt: skip


def undo(clause: Frame, context: Context) -> Plan:
    """Put back what the last plan changed or cancelled, or the part of it that the clause names."""
    if (done := context.dialogue.done) is None:
        return saying(say("nothing_to_undo"))
    if not (done.steps or context.exposed([x.action.device.entity_id for x in done.later])) and (
        alarms := as_waiting(done.later, context)
    ):
        return cancel(alarms, context)
    meant = chosen_among(clause, touched(done, context), context.catalogue)
    command = undoing(done, meant, context, clause.chance(frozenset({Act.UNDO})))
    ids = {device.entity_id for device in meant}
    back = [j for j in context.moment.cancelled if j.id in done.cancelled and j.entity_id in ids]
    if not (command.readings or command.notes or back):
        return saying(say("nothing_to_undo"))
    plan = replace(command, request=clause.said).plan()
    if not back:
        return plan
    again = restoring(back, context)
    if plan.question:  # an ending comes back only with what it ends
        return throughout(plan, _Restoring(again), context)
    if any(job.is_sensitive for job in back):
        again = on_yes(say("restore_it", jobs=by_time(back)), "verb_restore", again)
    return plan.followed_by(again)


@dataclass(frozen=True)
class _Restoring(Sequel):
    again: Plan

    def apply(self, plan: Plan, context: Context) -> Plan:
        return self.again.followed_by(plan) if plan.steps and not plan.question else plan


def restoring(jobs: Sequence[Waiting], context: Context) -> Plan:
    """Return the plan that lets some cancelled commands run after all."""
    remark = say("restored", jobs=by_time(jobs))
    return saying(remark, restored=tuple(job.id for job in jobs))


def touched(done: LastPlan, context: Context) -> list[Device]:
    """Return the devices that a plan set, scheduled or called off, as they are now."""
    actions = [*(step.action for step in done.steps), *(later.action for later in done.later)]
    cancelled = (job.entity_id for job in context.moment.cancelled if job.id in done.cancelled)
    ids = [*(action.device.entity_id for action in actions), *done.members, *cancelled]
    return context.exposed(list(dict.fromkeys(ids)))


def undoing(done: LastPlan, meant: Sequence[Device], context: Context, chance: float) -> Command:
    """Return the command that undoes a plan on some devices."""
    now = {device.entity_id: device for device in meant}
    backs: list[Action | None] = []
    final, partly = [], []
    for action in reversed([step.action for step in done.steps]):
        device, effect = action.device, effect_of(action.device.domain, action.calls)
        members = [done.members[m] for m in device.members or () if m in done.members]
        is_alike = device.domain != "scene" and all(m.state == device.state for m in members)
        if members and (any(m.exposed for m in members) or not is_alike):
            backs += [
                _put_back(m, now[m.entity_id], action, effect)
                for m in members
                if m.entity_id in now
            ]
            moved = [m for m in members if _differs(m, context.survey.devices.get(m.entity_id, m))]
            if not all(m.exposed for m in moved):
                partly.append(device)
            elif not moved and device.domain == "scene" and device.entity_id in now:
                final.append(device)  # its devices may be yet to report what it did
        elif device.entity_id in now:
            backs.append((back := reverse(action)) and with_former_level(back, action))
            final += [device] * (back is None)
    actions = [replace(a, device=now[a.device.entity_id]) for a in backs if a]
    risky = [action for action in actions if is_risky_reversal(context.survey, action)]
    groups = {False: [action for action in actions if action not in risky], True: risky}
    readings = tuple(
        Reading(("undo", unsure), tuple(group), chance, unsure, undoes=True)
        for unsure, group in groups.items()
        if group
    )
    # An ending goes only with the step that it would have ended.
    waiting = {job.id for job in context.moment.waiting}
    started = {step.action.device.entity_id for step in done.steps}
    jobs = [
        later
        for later in done.later
        if later.id in waiting
        and (entity := later.action.device.entity_id) in now
        and not (later.ends and entity in started)
    ]
    notes = [
        say(key, things=own)
        for key, own in (
            ("cannot_undo", final),
            ("cannot_undo_all", partly),
            ("will_not", by_time(as_waiting(jobs, context))),
        )
        if own
    ]
    return Command(
        context, done.request, readings, tuple(notes), cancelled=tuple(j.id for j in jobs)
    )


def _put_back(before: Device, now: Device, taken: Action, effect: Effect) -> Action | None:
    """Return what restores one member of a scene or group, which may not have reported yet."""
    if not (_differs(before, now) or unmet(before, effect)):
        return None
    if before.domain == "media_player" and before.active and not now.active:
        return resumed(before)
    back = restore(before)
    return back and with_former_level(back, replace(taken, device=before))


def _differs(before: Device, now: Device) -> bool:
    return any(getattr(before, field) != getattr(now, field) for field in _SET_BY_STEPS)
