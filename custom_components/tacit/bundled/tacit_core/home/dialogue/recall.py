"""Undo the last plan, and explain it."""

from dataclasses import replace

from ...language.clauses import Act, Clause, Mark
from ...planner import MOST_NAMED
from ..actions import Action
from ..circumstances import Circumstances
from ..commands.errands import Errand, Reading
from ..commands.reversal import restore, reverse
from ..devices import Device
from ..naming import UNKNOWN
from ..safety import needs_consent
from ..speech import join
from ..tables import PHRASES
from ..targets.phrases import named_among
from ..turn import Ending, Turn
from .memory import Done

_REPLIES: dict[str, str] = PHRASES["replies"]


def undo(clause: Clause, around: Circumstances) -> Turn:
    """Put back what the last plan changed, or the part of it that the clause names."""
    if (done := around.memory.done) is None:
        return Turn(around.voice, remark=_REPLIES["nothing_to_undo"])
    touched = [*(s.action for s in done.steps), *(a for x in done.later for a in x.actions)]
    ids = list(dict.fromkeys([*(a.device.entity_id for a in touched), *done.members]))
    meant = named_among(clause, Mark.TARGET, around.exposed(ids), around.catalogue)
    readings, notes = reversals(done, meant, around, clause.chance(frozenset({Act.UNDO, Act.LESS})))
    waiting = {job.id for job in around.moment.waiting}
    entity_ids = {device.entity_id for device in meant}
    jobs = [
        x for x in done.later if x.id in waiting and x.actions[0].device.entity_id in entity_ids
    ]
    notes += [f"I won't {around.voice.steps(x.actions)}." for x in jobs if not x.ends]
    if not (readings or notes or jobs):
        notes = [_REPLIES["nothing_to_undo"]]
    turn = Errand(around, clause.text, tuple(readings), tuple(notes)).plan()
    return replace(turn, cancelled=tuple(job.id for job in jobs))


def reversals(
    done: Done, meant: list[Device], around: Circumstances, chance: float
) -> tuple[list[Reading], list[str]]:
    """Return the readings that undo a plan on some devices, and what cannot be undone."""
    now = {device.entity_id: device for device in meant}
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
    readings = [
        Reading(("undo", n), (action,), chance, unsure=_is_risky(action, around))
        for n, action in enumerate(actions)
    ]
    return readings, [f"I can't undo {around.voice.several(final)}."] * bool(final)


def explain(around: Circumstances) -> Turn:
    """Say which scores let the last plan, or the open question, through the gate."""
    asked, done, voice = around.memory.asked, around.memory.done, around.voice
    if done and done.steps and done.thresholds:
        steps = [step for step in done.steps if around.exposed([step.action.device.entity_id])]
        scores = [f"{s.score:.1f} to {voice.step(s.action)}" for s in steps[:MOST_NAMED]]
        sure = all(step.score > done.thresholds.upper for step in steps)
        rule = f"I act above {done.thresholds.upper:.1f}{'' if sure else ', or when you agree'}"
        remark = f"You said \u201c{done.request}\u201d. That scored {join(scores)}, and {rule}."
    elif asked and asked.question and asked.thresholds:
        best = asked.question.steps[0]
        remark = (
            f"You said \u201c{asked.request}\u201d. That scored {best.score:.1f} to "
            f"{voice.step(best.action)}, but I need your word for it."
        )
        return replace(asked, steps=(), later=(), remark=remark)
    else:
        remark = _REPLIES["nothing_to_explain"]
    return Turn(voice, remark=remark, ending=Ending.ANSWERED)


def _is_risky(action: Action, around: Circumstances) -> bool:
    """Return whether undoing needs a yes. A plug of no known kind needs none."""
    identity = around.survey.naming.devices.get(action.device.entity_id)
    unknown = identity is not None and identity.suspects == {UNKNOWN}
    return needs_consent(around.survey, action) and not unknown


def _differs(before: Device, now: Device) -> bool:
    return vars(replace(before, changed=None)) != vars(replace(now, changed=None))
