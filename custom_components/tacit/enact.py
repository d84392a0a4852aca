"""Carry out a turn: store what is for later, act, then cancel what is moot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from homeassistant.core import Context, HomeAssistant

from .bundled.tacit_core.capabilities.actions import Action
from .bundled.tacit_core.capabilities.alarm import needs_code
from .bundled.tacit_core.dialogue.plans import Ending, saying
from .bundled.tacit_core.entities import Device
from .bundled.tacit_core.home.safety import proof_of
from .bundled.tacit_core.messages import Message, say
from .bundled.tacit_core.turn import Turn
from .calls import is_exposed, present_id
from .executor import Executor, Outcome, Result, Task
from .jobs import to_job
from .reports import async_report_later
from .schedule import Schedule, ScheduleFullError
from .storage import StorageError

if TYPE_CHECKING:
    from . import Runtime

_UNCONFIRMED = (Outcome.PENDING, Outcome.SENT)


async def async_enact(
    hass: HomeAssistant, runtime: "Runtime", turn: Turn, context: Context
) -> tuple[Turn, list[Action]]:
    """Return the turn as it came out, and the actions that failed.

    The end of "for an hour" is on disk before its start is tried, so no crash leaves a heater on.
    """
    schedule = runtime.schedule
    turn = _less_past_jobs(schedule, _less_lost_devices(hass, turn))
    jobs = {later.id: to_job(later, turn.renderer, context.user_id) for later in turn.later}
    try:
        await schedule.async_add(
            jobs | schedule.as_before(turn.restored) | schedule.as_amended(turn.amended)
        )
    except StorageError as error:
        remark = error.message if isinstance(error, ScheduleFullError) else say("not_scheduled")
        return turn.instead(saying(remark, ending=Ending.REFUSED)), []
    results = await _async_act(runtime.executor, turn, context)
    unconfirmed = tuple(a for a in turn.actions if results[a].outcome in _UNCONFIRMED)
    failed = [a for a in turn.actions if results[a].outcome not in (Outcome.DONE, *_UNCONFIRMED)]
    watched = [(turn.renderer.instruction(a), results[a]) for a in unconfirmed if results[a].sequel]
    async_report_later(hass, watched)
    doubtful = list({a.device: None for a in failed if results[a].outcome is Outcome.UNKNOWN})
    notes = [say("watching")] * bool(watched) + _reasons(failed, results)
    if doubtful:
        notes.append(say("may_have_changed", devices=doubtful))
    notes += await _async_cancel(hass, schedule, turn, [*failed, *unconfirmed], failed, doubtful)
    return _noting(replace(turn, unconfirmed=unconfirmed), notes), failed


async def _async_act(executor: Executor, turn: Turn, context: Context) -> dict[Action, Result]:
    """Set a scene or group before its members, whose own steps it would otherwise overwrite."""
    actions = [*turn.resent, *turn.actions]
    held = {member for action in actions for member in action.device.members or ()}
    uncoded = (
        [] if turn.code else list(filter(needs_code, actions))
    )  # a try may count as a wrong one
    results = dict.fromkeys(uncoded, Result(Outcome.FAILED, say("no_code")))
    actions = [action for action in actions if action not in results]
    for is_held in (False, True):
        wave = [action for action in actions if (action.device.entity_id in held) is is_held]
        tasks = [
            Task(
                a.device.entity_id,
                a.device.registry_id,
                a.calls,
                context,
                {} if a.needless else proof_of(turn.context.survey, a),
            )
            for a in wave
        ]
        results |= zip(wave, await executor.async_run(tasks, turn.code), strict=True)
    return results


def _reasons(failed: Sequence[Action], results: Mapping[Action, Result]) -> list[Message]:
    given = dict.fromkeys(filter(None, (results[action].reason for action in failed)))
    is_forbidden = any(results[action].outcome is Outcome.FORBIDDEN for action in failed)
    return [say("no_permission"), *given] if is_forbidden else list(given)


def _less_lost_devices(hass: HomeAssistant, turn: Turn) -> Turn:
    """Promise nothing for a device that was removed or unexposed while a question was open."""
    devices = dict.fromkeys(later.action.device for later in turn.later)
    if not (lost := [d for d in devices if not is_exposed(hass, _present(hass, d))]):
        return turn
    kept = tuple(later for later in turn.later if later.action.device not in lost)
    note = say("not_found", words=lost)
    return _noting(replace(turn, later=kept), [note])


def _less_past_jobs(schedule: Schedule, turn: Turn) -> Turn:
    """Claim neither to cancel nor to restore a job that came due while a question was open."""
    cancelled = tuple(filter(schedule.can_cancel, turn.cancelled))
    restored = tuple(schedule.as_before(turn.restored))
    if (cancelled, restored) == (turn.cancelled, turn.restored) or turn.steps or turn.later:
        return turn
    if cancelled or restored:
        return replace(turn, cancelled=cancelled, restored=restored, remarks=(say("some_past"),))
    return turn.instead(saying(say("all_past"), ending=Ending.REFUSED))


async def _async_cancel(
    hass: HomeAssistant,
    schedule: Schedule,
    turn: Turn,
    undone: Sequence[Action],
    failed: Sequence[Action],
    doubtful: Sequence[Device],
) -> list[Message]:
    """Cancel what the turn made moot, and return what must be said of that.

    A device whose step is not known to be done keeps its earlier ending, unless it has a new one.
    One that failed but may have started keeps its new one too, if that winds it down.
    """
    due = turn.still_due(failed)
    unstarted = [later for later in turn.later if later not in due]
    in_case = {x.id for x in unstarted if x.action.device in doubtful and not x.action.increases}
    renewed = {later.action.device for later in due if later.ends}
    devices = {_present(hass, action.device) for action in undone if action.device not in renewed}
    jobs = schedule.waiting(devices) if devices else []
    kept = [job for job in jobs if job.ends and job.id in {*turn.cancelled, *in_case}]
    moot = {*turn.cancelled, *(later.id for later in unstarted)} - {job.id for job in kept}
    notes = [say("still_due", jobs=kept)] if kept else []
    return notes if await schedule.async_cancel(moot) else [*notes, say("may_come_back")]


def _present(hass: HomeAssistant, device: Device) -> str:
    return present_id(hass, device.entity_id, device.registry_id)


def _noting(turn: Turn, notes: Sequence[Message]) -> Turn:
    return replace(turn, remarks=(*notes, *turn.remarks)) if notes else turn
