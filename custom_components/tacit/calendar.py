"""The schedule as a calendar."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from . import TacitConfigEntry
from .bundled.tacit_core.frames import Clock, Recurrence
from .bundled.tacit_core.messages import say
from .bundled.tacit_core.understand.times import next_time
from .calls import is_voice
from .const import SIGNAL_SCHEDULE
from .entity import device_of
from .jobs import Job, cue_of, due, instruction_of
from .notifying import wording
from .snapshot import async_clock

PARALLEL_UPDATES = 0

_LENGTH = timedelta(minutes=1)
_HORIZON = timedelta(days=62)  # up to which a rule is repeated
_HALF_A_DAY = timedelta(hours=12)


async def async_setup_entry(
    hass: HomeAssistant, entry: TacitConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entity."""
    async_add_entities([ScheduleCalendar(entry)])


class ScheduleCalendar(CalendarEntity):
    """Shows every step that has a time."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    _attr_translation_key = "schedule"
    _unrecorded_attributes = frozenset({"message"})  # a reminder is somebody's words

    def __init__(self, entry: TacitConfigEntry) -> None:
        self._attr_unique_id, self._attr_device_info = entry.entry_id, device_of(entry)
        self._schedule = entry.runtime_data.schedule
        self._next: CalendarEvent | None = None

    @property
    def event(self) -> CalendarEvent | None:
        """Return the next step."""
        return self._next

    async def async_added_to_hass(self) -> None:
        """Follow the schedule."""
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_SCHEDULE, self._changed))
        self._changed()

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        """Return the steps between two times, with each run of a rule."""
        jobs, clock = self._schedule.timed(), async_clock(hass)
        return await hass.async_add_executor_job(self._between, jobs, clock, start_date, end_date)

    @callback
    def _changed(self) -> None:
        job = min(self._schedule.timed(), key=due, default=None)
        self._next = _event(self._summary(job), due(job)) if job else None
        self.async_write_ha_state()

    def _between(
        self, jobs: Sequence[Job], clock: Clock, start: datetime, end: datetime
    ) -> list[CalendarEvent]:
        events = []
        for job in jobs:
            summary = self._summary(job)
            times = (time for time in _times(job, clock, end) if time + _LENGTH > start)
            events += [_event(summary, time) for time in times]
        return sorted(events, key=lambda event: event.start_datetime_local)

    def _summary(self, job: Job) -> str:
        """Word a step. Everybody reads the calendar, so a person's own words are left out."""
        step = instruction_of(job)
        if job["user_id"] and is_voice(job["entity_id"]):
            step = replace(step, value=("\u2026",))
        return wording(self.hass.config.language).sentences([say("option", it=step)])


def _event(summary: str, time: datetime) -> CalendarEvent:
    return CalendarEvent(dt_util.as_local(time), dt_util.as_local(time + _LENGTH), summary)


def _times(job: Job, clock: Clock, end: datetime) -> Iterator[datetime]:
    """Yield a job's times before an end. Later sunsets are taken to be like the next."""
    time, cue = dt_util.as_local(due(job)), cue_of(job)
    while time < end:
        yield time
        if not isinstance(cue, Recurrence) or time > clock.now + _HORIZON:
            return
        last = time - timedelta(seconds=cue.delay)
        time = next_time(cue, Clock(time + _HALF_A_DAY, {cue.sun: last} if cue.sun else {}))
