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

from .bundled.tacit_core.home.actions import Call
from .bundled.tacit_core.home.effects import Effect, effect_of, unmet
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


@dataclass(frozen=True)
class Result:
    """An outcome, with Home Assistant's reason for a failure. A pending one has a `sequel`."""

    outcome: Outcome
    reason: str = ""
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
        """Return what the calls set."""
        return effect_of(split_entity_id(self.entity_id)[0], self.calls)


@dataclass(frozen=True)
class _Sent:
    """What an entity was last told, and its state from before."""

    task: Task
    effect: Effect
    before: State
    time: datetime


class Executor:
    """Sets all entities at once, each apart from the others."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._sent: dict[str, _Sent] = {}
        self._latest: dict[str, tuple[Task, datetime]] = {}

    async def async_run(self, tasks: Sequence[Task]) -> list[Result]:
        """Return the results once all are in, or as they stand when a reply is due."""
        started: list[asyncio.Task[Result]] = []
        earlier: dict[str, asyncio.Task[Result]] = {}
        for batch in batched(tasks, _AT_ONCE, strict=False):
            for task in batch:
                taking = self._async_take(task, earlier.get(task.key))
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
        """Return the fields that an entity has not changed since it was told to."""
        state = self._hass.states.get(self._entity_id(sent.task))
        if state is None or dt_util.utcnow() - sent.time > LAG:
            return {}
        if state is not sent.before and state.last_changed != sent.before.last_changed:
            return {}
        now, before = bare_device(state), bare_device(sent.before)
        return {k: v for k, v in sent.effect.items() if getattr(now, k) == getattr(before, k)}

    async def _async_take(self, task: Task, earlier: "asyncio.Task[Result] | None") -> Result:
        if earlier:  # of the same plan
            await asyncio.wait([earlier], timeout=WATCH)
        last, now = self._sent.get(task.key), dt_util.utcnow()
        awaited = self._awaited(last) if last else {}
        self._note(task, awaited, now)
        # After "unlock" and "lock", a door that still reads "locked" has confirmed nothing.
        since = now if _conflict(awaited, task.proof) else None
        sending = self._hass.async_create_background_task(self._async_send(task), "tacit call")
        try:
            async with asyncio.timeout(WATCH):
                if not sending.done():
                    await asyncio.wait([sending])
                result = result_of(sending)
                if result.outcome is Outcome.DONE and task.proof:
                    result = await self._async_confirm(task, since)
        except TimeoutError:
            _LOGGER.warning("No confirmation from %s", task.entity_id)
            result = Result(Outcome.UNKNOWN)
        if (sent := self._sent.get(task.key)) and sent.task is task:
            is_taken = result.outcome in (Outcome.DONE, Outcome.SENT)
            if last and awaited and not is_taken:
                self._sent[task.key] = last
            elif not (is_taken and self._awaited(sent)):
                del self._sent[task.key]
        return result

    def _note(self, task: Task, awaited: Effect, now: datetime) -> None:
        """Remember what a task changes, on top of what earlier ones have yet to show."""
        self._latest[task.key] = task, now
        if state := self._hass.states.get(self._entity_id(task)):
            effect = (
                {**awaited, **task.effect} if awaited else unmet(bare_device(state), task.effect)
            )
            self._sent[task.key] = _Sent(task, effect, state, now)

    async def _async_send(self, task: Task) -> Result:
        """Make a task's calls. If a later task has overtaken them, that one has the last word."""
        result = await self._async_calls(task)
        latest, time = self._latest[task.key]
        if _conflict(task.effect, latest.effect) and dt_util.utcnow() - time < LAG:
            await self._async_calls(latest)
        return result

    async def _async_calls(self, task: Task) -> Result:
        hass, failure = self._hass, Outcome.FAILED
        try:
            await self._async_check_user(task.context)
            for call in with_mode(task.calls):
                if not is_reachable(hass, entity_id := self._entity_id(task)):
                    return Result(failure)
                await async_call(hass, entity_id, call, task.context)
                failure = Outcome.UNKNOWN
        except Unauthorized:
            return Result(Outcome.FORBIDDEN)
        except ServiceValidationError as error:  # its message is written for people
            return Result(failure, str(error))
        except Exception as error:  # noqa: BLE001  (an integration may raise anything; the rest go on)
            _LOGGER.warning("Could not set %s: %r", task.entity_id, error)
            return Result(Outcome.UNKNOWN if isinstance(error, TimeoutError) else failure)
        state = hass.states.get(self._entity_id(task))
        if state is None or state.state == STATE_UNAVAILABLE:
            return Result(failure)
        return Result(Outcome.FAILED if state.state == "jammed" else Outcome.DONE)

    async def _async_confirm(self, task: Task, since: datetime | None) -> Result:
        """Wait for a state that shows a task's proof, and that was reported after `since`."""
        hass, entity_id, reported = self._hass, self._entity_id(task), asyncio.Event()
        wake = callback(lambda _: reported.set())
        stops = [
            track(hass, [entity_id], wake)
            for track in (async_track_state_change_event, async_track_state_report_event)
        ]
        try:
            while state := hass.states.get(entity_id):
                if state.state == "jammed":
                    return Result(Outcome.FAILED)
                if state.attributes.get(ATTR_ASSUMED_STATE):
                    return Result(Outcome.SENT)
                is_new = since is None or state.last_reported > since or reported.is_set()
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


def _conflict(first: Effect, second: Effect) -> bool:
    return any(first.get(field, value) != value for field, value in second.items())


def result_of(finished: "asyncio.Task[Result]") -> Result:
    """Return a finished task's result. An integration may raise a cancellation of its own."""
    return Result(Outcome.UNKNOWN) if finished.cancelled() else finished.result()
