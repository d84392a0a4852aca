"""Send a plan's actions, and find out what came of them. No call is ever cancelled."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from functools import cached_property
from itertools import batched

from homeassistant.const import ATTR_ASSUMED_STATE, STATE_UNAVAILABLE
from homeassistant.core import Context, HomeAssistant, State, callback, split_entity_id
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_state_report_event,
)
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.capabilities.actions import Call
from .bundled.tacit_core.capabilities.effects import Effect, effect_of, unmet
from .bundled.tacit_core.errors import SpokenError
from .bundled.tacit_core.messages import Message, say
from .calls import async_call, is_reachable, present_id, with_mode
from .states import bare_device

_LOGGER = logging.getLogger(__name__)

# In seconds: how long a reply waits for a state that must confirm a step, and for any other call.
PROMPT, PATIENT = 1.5, 5.0
WATCH = 90.0  # a call can take 30 seconds, a garage door 20 more, and its state another 15
LAG = timedelta(minutes=1)  # for so long, what was sent stands for a state that has not come
_AT_ONCE = 4  # actions started in one pass of the event loop


class Outcome(Enum):
    """What came of an action."""

    DONE = auto()
    SENT = auto()  # it needs confirming, and its device only guesses at its own state
    PENDING = auto()  # its call or its confirmation is still awaited
    FAILED = auto()
    FORBIDDEN = auto()
    UNKNOWN = auto()  # the device took some of it, or never answered or confirmed


_TAKEN, _REFUSED = (Outcome.DONE, Outcome.SENT), (Outcome.FAILED, Outcome.FORBIDDEN)


@dataclass(frozen=True)
class Result:
    """An outcome, with Home Assistant's reason for a failure. A pending one has a `sequel`."""

    outcome: Outcome
    reason: Message | None = None
    sequel: "asyncio.Task[Result] | None" = None


@dataclass(frozen=True, eq=False)
class Task:
    """The calls of one action, with the entity as it was known when they were planned."""

    entity_id: str
    registry_id: str | None
    calls: Sequence[Call]
    context: Context
    proof: Effect = field(default_factory=dict)  # what the state must show

    @property
    def key(self) -> str:
        """Return what stands for the entity, whatever it is renamed to."""
        return self.registry_id or self.entity_id

    @cached_property
    def effect(self) -> Effect:
        """Return what the calls set. A task with none watches a call of Home Assistant's."""
        return effect_of(split_entity_id(self.entity_id)[0], self.calls) or self.proof


@dataclass(frozen=True)
class _Sent:
    """What an entity was last told, and its state from before."""

    task: Task
    effect: Effect
    before: State
    time: datetime
    earlier: tuple[Effect, ...] = ()  # what it was told before that, and had yet to show


class Executor:
    """Sets all entities at once, each apart from the others."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._sent: dict[str, _Sent] = {}
        self._latest: dict[str, tuple[Task, datetime]] = {}

    async def async_run(self, tasks: Sequence[Task], code: str | None = None) -> list[Result]:
        """Return the results once all are in, or as they stand when a reply is due.

        An alarm's `code` goes into its calls, and into nothing that is remembered.
        """
        started: list[asyncio.Task[Result]] = []
        earlier: dict[str, asyncio.Task[Result]] = {}
        for batch in batched(tasks, _AT_ONCE, strict=False):
            for task in batch:
                taking = self._async_take(task, earlier.get(task.key), code)
                earlier[task.key] = self._hass.async_create_background_task(
                    taking, f"tacit {task.entity_id}"
                )
                started.append(earlier[task.key])
            await asyncio.sleep(0)
        if unfinished := [taking for taking in started if not taking.done()]:
            await asyncio.wait(
                unfinished, timeout=PROMPT if any(t.proof for t in tasks) else PATIENT
            )
        return [result_of(t) if t.done() else Result(Outcome.PENDING, sequel=t) for t in started]

    @callback
    def unreported(self) -> dict[str, Effect]:
        """Return what was lately sent and no state has shown, by entity id."""
        found = {}
        for key, sent in list(self._sent.items()):
            if effect := self._awaited(sent):
                found[self._entity_id(sent.task)] = effect
            else:
                del self._sent[key]
        return found

    def _awaited(self, sent: _Sent) -> Effect:
        """Return the fields that an entity has left alone, or changed only for an earlier task."""
        state = self._hass.states.get(self._entity_id(sent.task))
        if state is None or dt_util.utcnow() - sent.time > LAG:
            return {}
        now, before = bare_device(state), bare_device(sent.before)
        reached = {k for effect in sent.earlier for k in effect.keys() - unmet(now, effect)}
        if state.last_changed != sent.before.last_changed and "state" not in reached:
            return {}
        behind = reached.intersection(unmet(now, sent.effect))
        return {
            k: v
            for k, v in sent.effect.items()
            if k in behind or getattr(now, k) == getattr(before, k)
        }

    async def _async_take(
        self, task: Task, earlier: "asyncio.Task[Result] | None", code: str | None
    ) -> Result:
        if earlier:  # of the same plan
            await asyncio.wait([earlier], timeout=WATCH)
        last, latest, now = self._sent.get(task.key), self._latest.get(task.key), dt_util.utcnow()
        awaited = self._awaited(last) if last else {}
        self._note(task, last, awaited, now)
        # After "unlock" and "lock", a door that still reads "locked" has confirmed nothing.
        result = await self._async_watch(task, now, _conflict(awaited, task.proof), code)
        if result.outcome in _REFUSED and self._latest[task.key][0] is task and latest:
            self._latest[task.key] = latest
        if (sent := self._sent.get(task.key)) and sent.task is task:
            if last and awaited and result.outcome not in _TAKEN:
                self._sent[task.key] = last
            elif not (result.outcome in _TAKEN and self._awaited(sent)):
                del self._sent[task.key]
        return result

    def _note(self, task: Task, last: _Sent | None, awaited: Effect, now: datetime) -> None:
        """Remember what a task changes, on top of what earlier ones have yet to show."""
        self._latest[task.key] = task, now
        if (state := self._hass.states.get(self._entity_id(task))) is None:
            return
        if last and awaited:
            sent = _Sent(task, {**awaited, **task.effect}, state, now, (*last.earlier, awaited))
        else:
            sent = _Sent(task, unmet(bare_device(state), task.effect), state, now)
        self._sent[task.key] = sent

    def _last_word(self, task: Task) -> Task:
        """Return a task, or the later one that has countermanded it."""
        latest, _ = self._latest[task.key]
        return latest if _conflict(task.effect, latest.effect) else task

    async def _async_watch(
        self, task: Task, began: datetime, is_stale: bool, code: str | None
    ) -> Result:
        """Send a task, and wait for its proof, or for that of one that overtook its calls."""
        sending = self._hass.async_create_background_task(
            self._async_send(task, code), "tacit call"
        )
        final = task
        try:
            async with asyncio.timeout(WATCH):
                if not sending.done():
                    await asyncio.wait([sending])
                result, final = result_of(sending), self._last_word(task)
                if result.outcome is Outcome.DONE and final.proof:
                    result = await self._async_confirm(final, began, is_stale)
        except TimeoutError:
            if sending.done() and self._last_word(final) is not final:
                return Result(Outcome.SENT)  # nobody wants that state any more
            _LOGGER.warning("No confirmation from %s", task.entity_id)
            result = Result(Outcome.UNKNOWN)
        if final is task or result.outcome in _TAKEN:
            return result
        return Result(Outcome.UNKNOWN, say("out_of_order"))

    async def _async_send(self, task: Task, code: str | None) -> Result:
        """Make a task's calls. If a later task has overtaken them, make that one's again."""
        result = await self._async_calls(task, code)
        final, (_, time) = self._last_word(task), self._latest[task.key]
        if final is not task and dt_util.utcnow() - time < LAG:
            return await self._async_calls(final, None)
        return result

    async def _async_calls(self, task: Task, code: str | None) -> Result:
        hass, failure, began = self._hass, Outcome.FAILED, dt_util.utcnow()
        try:
            await self._async_check_user(task.context)
            for call in with_mode(task.calls, self._coming_mode(task)):
                if not is_reachable(hass, entity_id := self._entity_id(task)):
                    return Result(failure)
                if code and entity_id.startswith("alarm_control_panel."):
                    call = Call(call.service, {**call.data, "code": code})
                await async_call(hass, entity_id, call, task.context)
                failure = Outcome.UNKNOWN
        except Unauthorized:
            return Result(Outcome.FORBIDDEN)
        except ServiceValidationError as error:  # its message is written for people, but for ids
            named = hass.states.get(self._entity_id(task))
            reason = str(error).replace(named.entity_id, named.name) if named else str(error)
            reason = _without(code, reason)
            return Result(
                failure, say("reason", reason=reason.strip().rstrip(".")) if reason else None
            )
        except SpokenError as error:
            return Result(failure, error.message)
        except Exception as error:  # noqa: BLE001  (an integration may raise anything; the rest go on)
            _LOGGER.warning("Could not set %s: %s", task.entity_id, _without(code, repr(error)))
            return Result(Outcome.UNKNOWN if isinstance(error, TimeoutError) else failure)
        state = hass.states.get(self._entity_id(task))
        if state is None or state.state == STATE_UNAVAILABLE:
            return Result(failure)
        return Result(Outcome.FAILED if _has_jammed(state, began) else Outcome.DONE)

    def _coming_mode(self, task: Task) -> str | None:
        """Return the mode that a thermostat was told to take, and has yet to report."""
        sent, state = self._sent.get(task.key), self._hass.states.get(self._entity_id(task))
        if sent is None or state is None or state.domain != "climate":
            return None
        mode = self._awaited(sent).get("state")
        return mode if mode in bare_device(state).modes else None

    async def _async_confirm(self, task: Task, began: datetime, is_stale: bool) -> Result:
        """Wait for a state that shows a task's proof. One that `is_stale` must be reported anew."""
        hass, entity_id, reported = self._hass, self._entity_id(task), asyncio.Event()
        wake = callback(lambda _: reported.set())
        stops = [
            track(hass, [entity_id], wake)
            for track in (async_track_state_change_event, async_track_state_report_event)
        ]
        try:
            while state := hass.states.get(entity_id):
                if _has_jammed(state, began):
                    return Result(Outcome.FAILED)
                if state.attributes.get(ATTR_ASSUMED_STATE):
                    return Result(Outcome.SENT)
                is_new = not is_stale or state.last_reported > began or reported.is_set()
                if is_new and not unmet(bare_device(state), task.proof):
                    return Result(Outcome.DONE)
                reported.clear()
                await reported.wait()
            return Result(Outcome.UNKNOWN)
        finally:
            for stop in stops:
                stop()

    async def _async_check_user(self, context: Context) -> None:
        """Refuse a user who was deactivated, which service calls do not look at."""
        user = await self._hass.auth.async_get_user(context.user_id) if context.user_id else None
        if user and not user.is_active:
            raise Unauthorized(context)

    def _entity_id(self, task: Task) -> str:
        return present_id(self._hass, task.entity_id, task.registry_id)


def _without(code: str | None, text: str) -> str:
    """Return an integration's words less an alarm's code, which they may repeat."""
    return text.replace(code, "\u2026") if code else text


def _has_jammed(state: State, since: datetime) -> bool:
    """Return whether a lock has jammed on this try. A late one still shows the try before."""
    return state.state == "jammed" and state.last_reported >= since


def _conflict(first: Effect, second: Effect) -> bool:
    return any(first.get(field, value) != value for field, value in second.items())


def result_of(finished: "asyncio.Task[Result]") -> Result:
    """Return a finished task's result. An integration may raise a cancellation of its own."""
    return Result(Outcome.UNKNOWN) if finished.cancelled() else finished.result()
