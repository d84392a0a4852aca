"""Undo the last plan, and explain it."""

from collections.abc import Sequence
from dataclasses import replace

from ..capabilities.actions import Action
from ..capabilities.effects import Effect, effect_of, unmet
from ..capabilities.inversion import restore, resumed, reverse, with_former_level
from ..dialogue.plans import Ending, Turn
from ..dialogue.state import Done
from ..entities import Device
from ..frames import Act, Clause
from ..home.safety import is_risky_reversal
from ..locale import REPLIES
from ..planner import MOST_NAMED
from ..render.speech import join
from ..resolve.context import Circumstances, Waiting
from ..resolve.targets import chosen_among
from .agenda import as_waiting, last_scheduled, spoken
from .commands.gate import Errand, Reading
from .consent import on_yes
from .questions import Prompt

_SET_BY_STEPS = (
    "state", "brightness", "color_temp", "color", "percentage", "position", "tilt", "volume",
    "temperature", "low", "high", "humidity", "choices",
)  # fmt: skip


def undo(clause: Clause, around: Circumstances) -> Turn:
    """Put back what the last plan changed or cancelled, or the part of it that the clause names."""
    if (done := around.memory.done) is None:
        return Turn(around.voice, remark=REPLIES["nothing_to_undo"])
    meant = chosen_among(clause, touched(done, around), around.catalogue)
    errand = undoing(done, meant, around, clause.chance(frozenset({Act.UNDO})))
    ids = {device.entity_id for device in meant}
    back = [j for j in around.moment.cancelled if j.id in done.cancelled and j.entity_id in ids]
    if not (errand.readings or errand.notes or back):
        return Turn(around.voice, remark=REPLIES["nothing_to_undo"])
    turn = replace(errand, request=clause.text).plan()
    if not back:
        return turn
    again = restoring(back, around)
    if turn.question:  # an ending comes back only with what it ends
        return turn.throughout(
            lambda part: again.followed_by(part) if part.steps and not part.question else part
        )
    if any(job.is_sensitive for job in back):
        again = on_yes(REPLIES["restore_it"].format(jobs=spoken(back, around)), "restore", again)
    return turn.followed_by(again)


def restoring(jobs: Sequence[Waiting], around: Circumstances) -> Turn:
    """Return the turn that lets some cancelled commands run after all."""
    remark = REPLIES["restored"].format(jobs=spoken(jobs, around))
    return Turn(around.voice, remark=remark, restored=tuple(job.id for job in jobs))


def touched(done: Done, around: Circumstances) -> list[Device]:
    """Return the devices that a plan set, scheduled or called off, as they are now."""
    actions = [*(step.action for step in done.steps), *(later.action for later in done.later)]
    cancelled = (job.entity_id for job in around.moment.cancelled if job.id in done.cancelled)
    ids = [*(action.device.entity_id for action in actions), *done.members, *cancelled]
    return around.exposed(list(dict.fromkeys(ids)))


def undoing(done: Done, meant: Sequence[Device], around: Circumstances, chance: float) -> Errand:
    """Return the errand that undoes a plan on some devices."""
    now, voice = {device.entity_id: device for device in meant}, around.voice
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
            hidden = [m for m in members if not m.exposed]
            if any(_differs(m, around.survey.devices.get(m.entity_id, m)) for m in hidden):
                partly.append(device)
        elif device.entity_id in now:
            backs.append((back := reverse(action)) and with_former_level(back, action))
            final += [device] * (back is None)
    actions = [replace(a, device=now[a.device.entity_id]) for a in backs if a]
    risky = [action for action in actions if is_risky_reversal(around.survey, action)]
    groups = {False: [action for action in actions if action not in risky], True: risky}
    readings = tuple(
        Reading(("undo", unsure), tuple(group), chance, unsure, undoes=True)
        for unsure, group in groups.items()
        if group
    )
    # An ending goes only with the step that it would have ended.
    waiting = {job.id for job in around.moment.waiting}
    started = {step.action.device.entity_id for step in done.steps}
    jobs = [
        later
        for later in done.later
        if later.id in waiting
        and (entity := later.action.device.entity_id) in now
        and not (later.ends and entity in started)
    ]
    notes = [f"I can't undo {voice.several(final)}."] * bool(final)
    notes += [f"I can't undo all of {voice.several(partly)}."] * bool(partly)
    if jobs:
        notes.append(f"I won't {spoken(as_waiting(jobs, around), around, 'or')}.")
    return Errand(around, done.request, readings, tuple(notes), cancelled=tuple(j.id for j in jobs))


def explain(around: Circumstances) -> Turn:
    """Say why the open question was asked, or else which scores let the last plan through."""
    asked, done, voice = around.memory.asked, around.memory.done, around.voice
    if asked and asked.question:
        said = f"You said \u201c{asked.request}\u201d. " * bool(asked.request)
        return asked.asked_again(said + REPLIES[_why_asked(asked.question)])
    if done and done.steps and done.thresholds:
        steps = [step for step in done.steps if around.exposed([step.action.device.entity_id])]
        scores = [f"{s.score:.1f} to {voice.step(s.action)}" for s in steps[:MOST_NAMED]]
        sure = all(step.score > done.thresholds.upper for step in steps)
        rule = f"I act above {done.thresholds.upper:.1f}{'' if sure else ', or on your word'}"
        remark = f"You said \u201c{done.request}\u201d. That scored {join(scores)}, and {rule}."
    elif done and (jobs := as_waiting(last_scheduled(around), around)):
        remark = f"You said \u201c{done.request}\u201d, so I'll {spoken(jobs, around)}."
    else:
        remark = REPLIES["nothing_to_explain"]
    return Turn(voice, remark=remark, ending=Ending.ANSWERED)


def _why_asked(prompt: Prompt) -> str:
    if prompt.menu.is_choice:
        return "why_choice"
    if prompt.is_about_reach:
        return "why_reach"
    return "why_sensitive" if prompt.menu.is_sensitive and prompt.steps else "why_doubt"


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
