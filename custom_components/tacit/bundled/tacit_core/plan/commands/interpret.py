"""Turn the clauses of a command into readings for the planner."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, groupby, repeat
from uuid import uuid4

from ...capabilities.robot import both_rooms
from ...dialogue.plans import Subject
from ...entities import Device
from ...errors import DeclinedError
from ...frames import COMMANDS, Act, Clause, Mark, Timing
from ...home.safety import needs_consent
from ...messages import Message, say
from ...resolve.context import Circumstances
from ...resolve.exceptions import ground_excepting
from ...resolve.filters import without_filters
from ...resolve.grounding import Grounding, Leads
from ...resolve.references import read_reference
from ...resolve.robot_rooms import check_rooms
from ...resolve.targets import targets
from ...spelling import key
from ...understand.nouns import NOUN_KEYS
from ...understand.reader import pmi
from ...understand.state_tests import Asked
from ...understand.timing import may_share_time, timings
from .gate import Errand, Reading
from .readings import failure, readings_of
from .sweeps import left_open, within_reach

_MOST_ACTS, _NEGLIGIBLE = 3, 0.02


@dataclass
class Thread:
    """What runs from clause to clause."""

    things: str = ""
    place: str = ""
    passed_over: frozenset[str] = frozenset()
    recent: Sequence[Device] = ()
    readings: list[Reading] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    has_strays: bool = False  # some words were taken for a target, and name nothing for certain
    is_hedged: bool = False


def interpret(
    clauses: Sequence[Clause], around: Circumstances, thread: Thread | None = None
) -> Errand:
    """Return the errand for some commands. It has no readings if nothing was understood."""
    clauses = _once_each(clauses)
    request, thread = " ".join(clause.text for clause in clauses), thread or Thread()
    if subject := around.memory.subject:
        thread.recent = around.exposed(subject.entity_ids)
    times = timings(clauses, around.moment.clock)
    try:
        if isinstance(times, str):
            raise DeclinedError(say("bad_time", when=times))
        for at, (clause, timing) in enumerate(zip(clauses, times, strict=True)):
            first = len(thread.readings)
            subject = _read_clause(clause, timing, thread, around)
            if may_share_time(clause, clauses[at + 1 :]):
                thread.readings[first:] = [replace(r, unsure=True) for r in thread.readings[first:]]
    except DeclinedError as declined:
        return Errand(around, request, (), declined.messages, is_declined=True)
    readings = _whole_or_nothing(thread, around)
    if thread.has_strays:  # "turn off the freezer, the musical"
        around = replace(around, is_plain=False)
    return Errand(around, request, readings, tuple(thread.notes), subject)


def _whole_or_nothing(thread: Thread, around: Circumstances) -> tuple[Reading, ...]:
    """Offer all parts of a sentence with words left over, if those words may matter."""
    actions = (action for reading in thread.readings for action in reading.actions)
    is_sensitive = any(needs_consent(around.survey, action) for action in actions)
    is_suspect = (is_sensitive or thread.has_strays or thread.is_hedged) and not around.is_plain
    return tuple(replace(r, unsure=True, resent=()) if is_suspect else r for r in thread.readings)


def _once_each(clauses: Sequence[Clause]) -> list[Clause]:
    """Drop a clause that only repeats the one before, as speech recognition often does."""
    runs = groupby(clauses, lambda clause: [word.text for word in clause.words])
    return [next(run) for _, run in runs]


def _read_clause(clause: Clause, timing: Timing, thread: Thread, around: Circumstances) -> Subject:
    catalogue = around.catalogue
    clause, tests = without_filters(clause, catalogue)
    found = targets(clause, Mark.TARGET, catalogue, thread.things, thread.place)
    found = found or [[read_reference("", catalogue)]]
    acts = sorted(COMMANDS, key=lambda act: (-clause.chances.get(act, 0), act))[:_MOST_ACTS]
    if acts[0] is Act.SEARCH:  # playing something else is no near miss
        acts = acts[:1]
    acts = acts[:1] + [act for act in acts[1:] if clause.chances.get(act, 0) > _NEGLIGIBLE]
    meant = list[Device]()
    for attempts, test in zip(found, chain(tests, repeat(None)), strict=False):
        leads = Leads(thread.recent, thread.passed_over, timing != Timing(), test)
        groundings = [ground_excepting(clause, act, attempts, leads, around) for act in acts]
        if test and groundings[0].selection.devices:
            groundings = [_passing(grounding, test) for grounding in groundings]
            if not groundings[0].selection.devices:
                note = say("none_such", state=test.state)
                thread.readings.append(Reading(uuid4(), (), 1.0, notes=(note,)))
                continue
        check_rooms(clause, groundings[0].order, groundings[0].selection.devices, around)
        thread.has_strays |= groundings[0].selection.doubtful or not groundings[0].selection.devices
        changed = {a.device for reading in thread.readings for a in reading.actions}
        readings = readings_of(clause, groundings, timing, changed, around)
        if not any(pmi(reading.chance) >= around.thresholds.lower for reading in readings):
            thread.notes.append(failure(groundings[0]))
            continue
        if len(readings) == 1:
            # Two targets of one clause may name one device.
            fresh = tuple(action for action in readings[0].actions if action.device not in meant)
            readings = [_after_earlier_rooms(thread, replace(readings[0], actions=fresh))]
            _supersede(thread, readings[0])
            readings = within_reach(readings[0], groundings[0], clause, around)
            thread.notes += left_open(groundings[0], around)
        thread.readings += readings
        meant += (
            groundings[0].selection.devices if len(groundings[0].selection.options) == 1 else []
        )
    reference = groundings[0].reference
    # In "open the gate, sorry, wrong house", the house is no target.
    unmarked = (key(word.text) for word in clause.words[1:] if word.mark is Mark.NONE)
    is_only_a_place = bool(reference.whole_home or reference.places) and not reference.things
    thread.has_strays |= is_only_a_place and not NOUN_KEYS.isdisjoint(unmarked)
    thread.things, thread.recent = "", meant
    thread.place = reference.place_words or thread.place
    things = reference.words_at(reference.things)
    return Subject(tuple(d.entity_id for d in meant), clause, things, reference.place_words)


def _passing(grounding: Grounding, test: Asked) -> Grounding:
    options = (tuple(filter(test.holds, option)) for option in grounding.selection.options)
    return replace(
        grounding, selection=replace(grounding.selection, options=tuple(filter(None, options)))
    )


def _after_earlier_rooms(thread: Thread, reading: Reading) -> Reading:
    """Join "vacuum the hall, then vacuum the den" into one cleaning."""
    for earlier in thread.readings:
        actions = (*earlier.actions, *reading.actions)
        is_pair = len(earlier.actions) == len(reading.actions) == 1
        if is_pair and earlier.timing == reading.timing and (both := both_rooms(*actions)):
            thread.readings.remove(earlier)
            return replace(reading, actions=(both,), chance=min(earlier.chance, reading.chance))
    return reading


def _supersede(thread: Thread, reading: Reading) -> None:
    """Let "all off, and the lamp on" leave the lamp out of "all"."""
    switched = {a.device: a.increases for a in reading.actions if not reading.unsure}
    for at, earlier in enumerate(thread.readings):
        if earlier.timing == reading.timing and len(earlier.actions) > 1:
            kept = [a for a in earlier.actions if a.increases or not switched.get(a.device, False)]
            thread.readings[at] = replace(earlier, actions=tuple(kept))
