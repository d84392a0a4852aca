"""Carry out a turn: store what is for later, act, then cancel what is moot."""

from collections.abc import Sequence
from dataclasses import replace

from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.home.actions import Action
from .bundled.tacit_core.home.devices import Device
from .bundled.tacit_core.home.speech import sentence, spoken_time
from .bundled.tacit_core.home.tables import REPLIES
from .bundled.tacit_core.home.turn import Turn
from .executor import Outcome, Task, async_call_all, is_exposed, present_id
from .jobs import to_job
from .schedule import Schedule, ScheduleFullError
from .storage import StorageError

_NOT_SAVED = "I couldn't save that for later, so I changed nothing."
_FORBIDDEN = "You don't have permission."
_COMES_BACK = "I couldn't save the schedule, so what was cancelled may come back."


async def async_enact(
    hass: HomeAssistant, schedule: Schedule, turn: Turn, context: Context
) -> tuple[Turn, list[Action]]:
    """Return the turn as it came out, and the actions that failed.

    The end of "for an hour" is on disk before its start is tried, so no crash leaves a heater on.
    """
    turn = _less_lost_devices(hass, turn)
    try:
        await schedule.async_add({x.id: to_job(x, turn.voice, context.user_id) for x in turn.later})
    except StorageError as error:
        remark = str(error) if isinstance(error, ScheduleFullError) else _NOT_SAVED
        return Turn(turn.voice, remark=remark), []
    outcomes = await _async_act(hass, turn.actions, context)
    failed = [action for action in turn.actions if outcomes[action] is not Outcome.DONE]
    doubtful = list(dict.fromkeys(a.device for a in failed if outcomes[a] is Outcome.UNKNOWN))
    notes = await _async_cancel(hass, schedule, turn, failed, doubtful)
    if doubtful:
        notes.insert(0, sentence(f"{turn.voice.several(doubtful)} may have changed all the same"))
    if Outcome.FORBIDDEN in outcomes.values():
        notes.insert(0, _FORBIDDEN)
    return _noting(turn, notes), failed


async def _async_act(
    hass: HomeAssistant, actions: Sequence[Action], context: Context
) -> dict[Action, Outcome]:
    """Set a scene or group before its members, whose own steps it would otherwise overwrite."""
    held = {member for action in actions for member in action.device.members or ()}
    outcomes: dict[Action, Outcome] = {}
    for is_held in (False, True):
        wave = [action for action in actions if (action.device.entity_id in held) is is_held]
        tasks = [Task(a.device.entity_id, a.device.registry_id, a.calls, context) for a in wave]
        outcomes |= zip(wave, await async_call_all(hass, tasks), strict=True)
    return outcomes


def _less_lost_devices(hass: HomeAssistant, turn: Turn) -> Turn:
    """Promise nothing for a device that was removed or unexposed while a question was open."""
    devices = dict.fromkeys(later.action.device for later in turn.later)
    if not (lost := [d for d in devices if not is_exposed(hass, _present(hass, d))]):
        return turn
    kept = tuple(later for later in turn.later if later.action.device not in lost)
    note = REPLIES["not_found"].format(words=turn.voice.several(lost))
    return _noting(replace(turn, later=kept), [note])


async def _async_cancel(
    hass: HomeAssistant,
    schedule: Schedule,
    turn: Turn,
    failed: Sequence[Action],
    doubtful: Sequence[Device],
) -> list[str]:
    """Cancel what the turn made moot, and return what must be said of that.

    A device that failed keeps its earlier ending. One that may have started keeps its new one too,
    if that winds it down.
    """
    due = {later.id for later in turn.still_due(failed)}
    unstarted = [later for later in turn.later if later.id not in due]
    in_case = {x.id for x in unstarted if x.action.device in doubtful and not x.action.increases}
    jobs = schedule.waiting({_present(hass, action.device) for action in failed}) if failed else []
    kept = [job for job in jobs if job.ends and job.id in {*turn.cancelled, *in_case}]
    moot = {*turn.cancelled, *(later.id for later in unstarted)} - {job.id for job in kept}
    notes = [f"I'll still {j.description} {spoken_time(j.due, dt_util.now())}." for j in kept]
    return notes if await schedule.async_cancel(moot) else [*notes, _COMES_BACK]


def _present(hass: HomeAssistant, device: Device) -> str:
    return present_id(hass, device.entity_id, device.registry_id)


def _noting(turn: Turn, notes: Sequence[str]) -> Turn:
    return replace(turn, remark=" ".join([*notes, turn.remark]).strip()) if notes else turn
