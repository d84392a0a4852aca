"""Read when a clause is to run: at a time, repeatedly, on a trigger, or if something is so."""

from dataclasses import dataclass, field, replace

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
from ..understand.times import next_time, read_recurrence, read_timing


@dataclass
class CueReader:
    """Reads the clauses of one sentence, and keeps what their conditions were about."""

    context: Context
    watched: list[Device] = field(default_factory=list)  # what "it" may then mean

    def __call__(self, clause: Frame, clock: Clock) -> Timing | None:
        """Return a clause's timing, or None if its words are not made out.

        Raises DeclinedError if it is for now only on a condition that does not hold.
        """
        texts = clause.texts(Mark.TIME)
        if timing := read_timing(texts, clock) or read_recurrence(texts, clock):
            return timing
        starts = [text for text in texts if _opens(text, "when", "whenever", "if")]
        ends = [text for text in texts if _opens(text, "until")]
        rest = [text for text in texts if text not in (*starts, *ends)]
        if starts[1:] or ends[1:] or not (starts or ends):
            return None
        timing = self._start(starts[0], clause, clock) if starts else Timing()
        origin = Clock(timing.start or clock.now) if timing else clock
        if timing is None or (own := read_timing(rest, origin)) is None:
            return None
        if not all(_opens(text, "length") for text in rest) and timing.cue:
            return None  # a time of day beside a trigger
        if own.start or own.end:
            own = replace(own, start=own.start or timing.start)
            timing = own.after(timing.cue, origin.now) if timing.cue else own
        return self._until(ends[0], timing, clause) if ends else timing

    def _start(self, text: str, clause: Frame, clock: Clock) -> Timing | None:
        said = words(text)
        repeats = _opens(text, "whenever") or bool(clause.spans(Mark.HABIT))
        if sun := next(
            (sun for own, sun in RULES["sun"].items() if phrase(own) in phrase(text)), ""
        ):
            cue = Recurrence(tuple(range(7)), sun=sun)
            is_known = sun in clock.sun and len(said) <= RULES["longest_sun"]
            return Timing(next_time(cue, clock), cue=cue if repeats else None) if is_known else None
        if (found := find_trigger(text, clause, self.context)) is None:
            return None
        self.watched += found.devices
        is_state = not set(said).isdisjoint(RULES["stative"]) and not found.trigger.lasting
        if _opens(text, "if") and is_state and not repeats:
            if not found.holds:
                raise DeclinedError(*self._states(found), say("so_nothing"))
            return Timing()
        return Timing(NEVER, cue=replace(found.trigger, repeats=repeats))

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


def _opens(text: str, *groups: str) -> bool:
    lists = {**RULES["openings"], "length": [*TIMES["words"]["length"], *TIMES["words"]["delay"]]}
    return phrase(text).startswith(tuple(phrase(own) for group in groups for own in lists[group]))
