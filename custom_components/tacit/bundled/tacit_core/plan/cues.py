"""Read when a clause is to run: at a time, repeatedly, on a trigger, or if something is so."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import pairwise

from ..capabilities.contract import Query
from ..capabilities.description import full_state
from ..entities import Device
from ..errors import DeclinedError
from ..frames import NEVER, Clock, Frame, Mark, Recurrence, Timing
from ..locale import RULES, TIMES
from ..messages import Message, say
from ..resolve.context import Context
from ..resolve.triggers import Found, find_trigger
from ..text import phrase, words
from ..understand.conditions import (
    Conditions,
    opening_of,
    read_conditions,
    split_fade,
    split_provisos,
)
from ..understand.cues import has
from ..understand.times import next_time, read_recurrence, read_timing

_LONGEST_FADE = timedelta(hours=6)
_SUN = {phrase(said): event for said, event in RULES["sun"].items()}
_LENGTHS = tuple(map(phrase, (*TIMES["words"]["length"], *TIMES["words"]["delay"])))


@dataclass
class CueReader:
    """Reads the clauses of one sentence, and keeps what their conditions were about."""

    context: Context
    watched: list[Device] = field(default_factory=list)  # what "it" may then mean

    def __call__(self, clause: Frame, clock: Clock) -> Timing | None:
        """Return a clause's timing, or None if its words are not made out.

        Raises DeclinedError if it is for now only on a condition that does not hold.
        """
        texts, fade = split_fade(clause.texts(Mark.TIME))
        timing = self._timing(texts, clause, clock)
        if not (fade and timing):
            return timing
        if timing.end or fade > _LONGEST_FADE.total_seconds():
            return None
        start = (timing.start or clock.now) + timedelta(seconds=fade)
        cue = timing.cue and replace(timing.cue, delay=timing.cue.delay + fade)
        return Timing(start, cue=cue, fade=fade)

    def _timing(self, texts: Sequence[str], clause: Frame, clock: Clock) -> Timing | None:
        if timing := read_timing(texts, clock) or read_recurrence(texts, clock):
            return timing
        said = read_conditions(texts)
        if said.ends and not said.starts and _is_followed_by_then(clause):
            said.starts, said.ends = said.ends, []  # "until it is full, then off"
        starts, ends, rest = said.starts, said.ends, said.rest
        if ends[1:] or said.hours[1:] or not (starts or (ends and not said.hours)):
            return None
        is_excepted = any(phrase(own) in phrase(clause.text) for own in RULES["excepting"])
        if (said.hours and is_excepted) or (said.repeats and said.is_for_once):
            return None
        timing = self._start(said, clause, clock) if starts else Timing()
        origin = Clock(timing.start or clock.now) if timing else clock
        if timing is None or (own := read_timing(rest, origin)) is None:
            return None
        if timing.cue and not all(phrase(text).startswith(_LENGTHS) for text in rest):
            return None  # a time of day beside a trigger
        if own.start or own.end:
            own = replace(own, start=own.start or timing.start)
            timing = own.after(timing.cue, origin.now) if timing.cue else own
        return self._until(ends[0], timing, clause) if ends else timing

    def _start(self, said: Conditions, clause: Frame, clock: Clock) -> Timing | None:
        text, repeats = said.starts[0], said.repeats or bool(clause.spans(Mark.HABIT))
        if sun := next((sun for own, sun in _SUN.items() if own in phrase(text)), ""):
            cue = Recurrence(tuple(range(7)), sun=sun)
            is_alone = len(words(text)) <= RULES["longest_sun"] and not said.starts[1:]
            is_known = sun in clock.sun and is_alone and not said.hours
            return Timing(next_time(cue, clock), cue=cue if repeats else None) if is_known else None
        if not (every := self._found(said.starts, clause)):
            return None
        first, *others = every
        self.watched += first.devices
        is_state = not set(words(split_provisos(text)[0])).isdisjoint(RULES["stative"])
        waits = repeats or said.hours or first.trigger.lasting or first.trigger.is_event
        if any(found.trigger.lasting or found.trigger.is_event for found in others):
            return None
        if opening_of(text) == "if" and is_state and not waits:
            if failed := next((found for found in every if not found.holds), None):
                raise DeclinedError(*self._states(failed), say("so_nothing"))
            return Timing()
        provisos, hours = tuple(found.trigger for found in others), next(iter(said.hours), ())
        trigger = replace(first.trigger, repeats=repeats, provisos=provisos, hours=hours)
        return Timing(NEVER, cue=trigger)

    def _found(self, texts: Sequence[str], clause: Frame) -> list[Found]:
        """Return what some conditions watch, or nothing unless all of them are made out."""
        every = []
        for text in texts:
            whole = find_trigger(text, clause, self.context)
            parts = [] if whole else split_provisos(text)
            each = (find_trigger(part, clause, self.context) for part in parts)
            every += list(each) if parts[1:] else [whole]
        return [] if None in every else list(filter(None, every))

    def _until(self, text: str, timing: Timing, clause: Frame) -> Timing | None:
        is_timed = timing.end or (timing.start and timing.start < NEVER)
        if is_timed or (found := find_trigger(text, clause, self.context)) is None:
            return None
        if timing.cue is None and found.holds is not False:  # it would never end
            raise DeclinedError(*self._states(found), say("so_nothing"))
        repeats = timing.cue is not None and timing.cue.repeats
        return replace(timing, end=NEVER, end_cue=replace(found.trigger, repeats=repeats))

    def _states(self, found: Found) -> list[Message]:
        query = Query(fahrenheit=self.context.survey.home.fahrenheit)
        return [say("state_is", devices=[d], state=full_state(d, query)) for d in found.devices[:3]]


def _is_followed_by_then(clause: Frame) -> bool:
    pairs = pairwise(clause.words)
    return any(a.mark is Mark.TIME and has([b.text], "then") for a, b in pairs)
