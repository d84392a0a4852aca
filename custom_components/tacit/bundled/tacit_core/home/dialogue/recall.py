"""Undo the last plan, and explain it."""

from collections.abc import Sequence
from dataclasses import astuple, replace

from ...language.clauses import Act, Clause
from ...planner import MOST_NAMED
from ..actions import Action
from ..circumstances import Circumstances
from ..commands.errands import Errand, Reading
from ..commands.reversal import restore, reverse
from ..devices import Device
from ..safety import is_risky_reversal
from ..speech import join
from ..tables import REPLIES
from ..targets.phrases import chosen_among
from ..turn import Ending, Turn
from .memory import Done


def undo(clause: Clause, around: Circumstances) -> Turn:
    """Put back what the last plan changed, or the part of it that the clause names."""
    if (done := around.memory.done) is None:
        return Turn(around.voice, remark=REPLIES["nothing_to_undo"])
    touched = [*(step.action for step in done.steps), *(later.action for later in done.later)]
    ids = list(dict.fromkeys([*(a.device.entity_id for a in touched), *done.members]))
    meant = chosen_among(clause, around.exposed(ids), around.catalogue)
    errand = undoing(done, meant, around, clause.chance(frozenset({Act.UNDO})))
    if not (errand.readings or errand.notes):
        return Turn(around.voice, remark=REPLIES["nothing_to_undo"])
    return replace(errand, request=clause.text).plan()


def undoing(done: Done, meant: Sequence[Device], around: Circumstances, chance: float) -> Errand:
    """Return the errand that undoes a plan on some devices."""
    now, voice = {device.entity_id: device for device in meant}, around.voice
    backs: list[Action | None] = []
    final = []
    for action in reversed([step.action for step in done.steps]):
        members = [done.members[m] for m in action.device.members or () if m in done.members]
        backs += [
            restore(m) for m in members if m.entity_id in now and _differs(m, now[m.entity_id])
        ]
        if not members and action.device.entity_id in now:
            backs.append(back := reverse(action))
            final += [action.device] * (back is None)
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
    notes += [f"I won't {voice.steps([job.action for job in jobs])}."] * bool(jobs)
    return Errand(around, done.request, readings, tuple(notes), cancelled=tuple(j.id for j in jobs))


def explain(around: Circumstances) -> Turn:
    """Say which scores let the last plan, or the open question, through the gate."""
    asked, done, voice = around.memory.asked, around.memory.done, around.voice
    if done and done.steps and done.thresholds:
        steps = [step for step in done.steps if around.exposed([step.action.device.entity_id])]
        scores = [f"{s.score:.1f} to {voice.step(s.action)}" for s in steps[:MOST_NAMED]]
        sure = all(step.score > done.thresholds.upper for step in steps)
        rule = f"I act above {done.thresholds.upper:.1f}{'' if sure else ', or on your word'}"
        remark = f"You said \u201c{done.request}\u201d. That scored {join(scores)}, and {rule}."
    elif asked and asked.question and asked.thresholds:
        best = asked.question.steps[0]
        remark = (
            f"You said \u201c{asked.request}\u201d. That scored {best.score:.1f} to "
            f"{voice.step(best.action)}, but I need your word for it."
        )
        return asked.asked_again(remark)
    else:
        remark = REPLIES["nothing_to_explain"]
    return Turn(voice, remark=remark, ending=Ending.ANSWERED)


def _differs(before: Device, now: Device) -> bool:
    return astuple(replace(before, changed=None)) != astuple(replace(now, changed=None))
