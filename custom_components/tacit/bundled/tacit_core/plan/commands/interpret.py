"""Turn the clauses of a command into readings for the planner."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, groupby, repeat
from uuid import uuid4

from ...capabilities.robot import both_rooms
from ...dialogue.plans import Subject
from ...entities import Device
from ...errors import DeclinedError
from ...frames import COMMANDS, Act, Frame, Mark, Timing
from ...home.safety import needs_consent
from ...messages import Message, say
from ...resolve.context import Context
from ...resolve.exceptions import ground_excepting
from ...resolve.filters import without_filters
from ...resolve.grounding import Grounding, Hints
from ...resolve.references import read_reference
from ...resolve.robot_rooms import check_rooms
from ...resolve.targets import targets
from ...spelling import key
from ...understand.cues import has
from ...understand.nouns import NOUN_KEYS
from ...understand.reader import pmi
from ...understand.state_tests import StateTest
from ...understand.timing import may_share_time, timings
from ..cues import CueReader
from .gate import Command, Reading
from .readings import failure, readings_of
from .whole_home import left_open, within_reach

_FINAL = ("no_target", "unsure", "unmapped", "not_kept_out", "cannot_fade")
_MOST_ACTS, _NEGLIGIBLE = 3, 0.02


@dataclass
class Carryover:
    """What runs from clause to clause."""

    things: str = ""
    last_things: str = ""  # the noun of the clause before
    place: str = ""
    passed_over: frozenset[str] = frozenset()
    recent: Sequence[Device] = ()
    readings: list[Reading] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    has_strays: bool = False  # some words were taken for a target, and name nothing for certain
    is_hedged: bool = False
    has_parts: bool = False  # the sentence has several commands


def interpret(
    clauses: Sequence[Frame], context: Context, carryover: Carryover | None = None
) -> Command:
    """Return the command for some commands. It has no readings if nothing was understood."""
    clauses = _once_each(clauses)
    request, carryover = " ".join(clause.said for clause in clauses), carryover or Carryover()
    if subject := context.dialogue.subject:
        carryover.recent = context.exposed(subject.entity_ids)
    carryover.has_parts = len(clauses) > 1
    cues = CueReader(context)
    try:
        times = timings(clauses, context.moment.clock, cues)
        carryover.recent = cues.watched or carryover.recent
        if isinstance(times, str):
            raise DeclinedError(say("bad_time", when=times))
        for at, (clause, timing) in enumerate(zip(clauses, times, strict=True)):
            first = len(carryover.readings)
            subject = _read_clause(clause, timing, carryover, context)
            if may_share_time(clause, clauses[at + 1 :]) and not timing.cue:
                carryover.readings[first:] = [
                    replace(r, unsure=True) for r in carryover.readings[first:]
                ]
    except DeclinedError as declined:
        return Command(context, request, (), declined.messages, is_declined=True)
    readings = _whole_or_nothing(carryover, context)
    # "Turn off the freezer, the musical". A condition may have been misread too.
    if carryover.has_strays or cues.watched:
        context = replace(context, is_plain=False)
    return Command(context, request, readings, tuple(carryover.notes), subject)


def _whole_or_nothing(carryover: Carryover, context: Context) -> tuple[Reading, ...]:
    """Offer all parts of a sentence with words left over, if those words may matter."""
    actions = (action for reading in carryover.readings for action in reading.actions)
    is_sensitive = any(needs_consent(context.survey, action) for action in actions)
    is_suspect = (
        is_sensitive or carryover.has_strays or carryover.is_hedged
    ) and not context.is_plain
    return tuple(
        replace(r, unsure=True, resent=()) if is_suspect else r for r in carryover.readings
    )


def _once_each(clauses: Sequence[Frame]) -> list[Frame]:
    """Drop a clause that only repeats the one before, as speech recognition often does."""
    runs = groupby(clauses, lambda clause: [word.text for word in clause.words])
    return [next(run) for _, run in runs]


def _read_clause(clause: Frame, timing: Timing, carryover: Carryover, context: Context) -> Subject:
    catalogue = context.catalogue
    clause, tests = without_filters(clause, catalogue)
    # "Fan off in the den, and the hall one on" is about another fan.
    is_another = any(has(span.words[-1:], "one") for span in clause.spans(Mark.TARGET))
    earlier = carryover.things or carryover.last_things * is_another
    found = targets(clause, Mark.TARGET, catalogue, earlier, carryover.place)
    found = found or [[read_reference("", catalogue)]]
    acts = sorted(COMMANDS, key=lambda act: (-clause.chances.get(act, 0), act))[:_MOST_ACTS]
    if acts[0] is Act.SEARCH:  # playing something else is no near miss
        acts = acts[:1]
    acts = acts[:1] + [act for act in acts[1:] if clause.chances.get(act, 0) > _NEGLIGIBLE]
    meant = list[Device]()
    for attempts, test in zip(found, chain(tests, repeat(None)), strict=False):
        is_alone = not (carryover.has_parts or found[1:])
        hints = Hints(carryover.recent, carryover.passed_over, timing != Timing(), test, is_alone)
        groundings = [ground_excepting(clause, act, attempts, hints, context) for act in acts]
        if test and groundings[0].selection.devices:
            groundings = [_passing(grounding, test) for grounding in groundings]
            if not groundings[0].selection.devices:
                note = say("none_such", state=test.state)
                carryover.readings.append(Reading(uuid4(), (), 1.0, notes=(note,)))
                continue
        check_rooms(clause, groundings[0].order, groundings[0].selection.devices, context)
        carryover.has_strays |= (
            groundings[0].selection.doubtful or not groundings[0].selection.devices
        )
        changed = {a.device for reading in carryover.readings for a in reading.actions}
        readings = readings_of(clause, groundings, timing, changed, context)
        if not any(pmi(reading.chance) >= context.thresholds.lower for reading in readings):
            is_found = bool(groundings[0].selection.devices)
            note = say("cannot_fade") if timing.fade and is_found else failure(groundings[0])
            # "So I changed nothing" is no thing to say beside what was done.
            is_final = carryover.has_parts and note.key in _FINAL
            carryover.notes.append(say("left_out", words=clause.said) if is_final else note)
            continue
        if len(readings) == 1:
            # Two targets of one clause may name one device.
            fresh = tuple(action for action in readings[0].actions if action.device not in meant)
            readings = [_after_earlier_rooms(carryover, replace(readings[0], actions=fresh))]
            _supersede(carryover, readings[0])
            readings = within_reach(readings[0], groundings[0], clause, context)
            carryover.notes += left_open(groundings[0], context)
        carryover.readings += readings
        meant += (
            groundings[0].selection.devices if len(groundings[0].selection.options) == 1 else []
        )
    reference = groundings[0].reference
    # In "open the gate, sorry, wrong house", the house is no target.
    unmarked = (key(word.text) for word in clause.words[1:] if word.mark is Mark.NONE)
    is_only_a_place = bool(reference.whole_home or reference.places) and not reference.things
    carryover.has_strays |= is_only_a_place and not NOUN_KEYS.isdisjoint(unmarked)
    carryover.things, carryover.recent = "", meant
    carryover.place = reference.place_words or carryover.place
    things = reference.words_at(reference.things)
    nouns = [
        own.words_at([own.head]) for own, *_ in found if own.head_nouns and own.head is not None
    ]
    carryover.last_things = nouns[0] if nouns else carryover.last_things
    return Subject(tuple(d.entity_id for d in meant), clause, things, reference.place_words)


def _passing(grounding: Grounding, test: StateTest) -> Grounding:
    options = (tuple(filter(test.holds, option)) for option in grounding.selection.options)
    return replace(
        grounding, selection=replace(grounding.selection, options=tuple(filter(None, options)))
    )


def _after_earlier_rooms(carryover: Carryover, reading: Reading) -> Reading:
    """Join "vacuum the hall, then vacuum the den" into one cleaning."""
    for earlier in carryover.readings:
        actions = (*earlier.actions, *reading.actions)
        is_pair = len(earlier.actions) == len(reading.actions) == 1
        if is_pair and earlier.timing == reading.timing and (both := both_rooms(*actions)):
            carryover.readings.remove(earlier)
            return replace(reading, actions=(both,), chance=min(earlier.chance, reading.chance))
    return reading


def _supersede(carryover: Carryover, reading: Reading) -> None:
    """Let "all off, and the lamp on" leave the lamp out of "all"."""
    switched = {a.device: a.increases for a in reading.actions if not reading.unsure}
    for at, earlier in enumerate(carryover.readings):
        if earlier.timing == reading.timing and len(earlier.actions) > 1:
            kept = [a for a in earlier.actions if a.increases or not switched.get(a.device, False)]
            carryover.readings[at] = replace(earlier, actions=tuple(kept))
