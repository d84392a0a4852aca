"""Turn the clauses of a command into readings for the planner."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...estimator.reader import pmi
from ...language.clauses import COMMANDS, LIST_COMMANDS, Act, Clause, Mark, alike
from ...language.times import Timing
from ..actions import Action
from ..circumstances import Circumstances
from ..devices import Device
from ..safety import needs_consent
from ..tables import PHRASES
from ..targets.phrases import Attempts, targets
from ..targets.references import read_reference
from ..targets.selection import Fit, Wish, select
from ..turn import Subject
from .changes import change
from .errands import Errand, Reading
from .grounding import Grounding, Leads, ground, without
from .orders import Order
from .reversal import OPPOSITES, reverse
from .timing import may_share_time, timings
from .vetting import inability, vetted

MOST_TARGETS = 20
_MOST_ACTS, _NEGLIGIBLE = 3, 0.02
_REPLIES: dict[str, str] = PHRASES["replies"]


class _DeclinedError(Exception):
    """Part of the sentence cannot be honoured, and the rest would be wrong without it."""


@dataclass
class Thread:
    """What runs from clause to clause."""

    things: str = ""
    place: str = ""
    passed_over: frozenset[str] = frozenset()
    recent: Sequence[Device] = ()
    readings: list[Reading] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    parts: int = 0


def interpret(
    clauses: Sequence[Clause], around: Circumstances, thread: Thread | None = None
) -> Errand:
    """Return the errand for some commands. It has no readings if nothing was understood."""
    request, thread = " ".join(clause.text for clause in clauses), thread or Thread()
    if subject := around.memory.subject:
        thread.recent = around.exposed(subject.entity_ids)
    times = timings(clauses, around.moment.clock)
    try:
        if isinstance(times, str):
            raise _DeclinedError(_REPLIES["bad_time"].format(when=times))
        for at, (clause, timing) in enumerate(zip(clauses, times, strict=True)):
            first = len(thread.readings)
            subject = _read_clause(clause, timing, thread, around)
            if may_share_time(clause, clauses[at + 1 :]):
                thread.readings[first:] = [replace(r, unsure=True) for r in thread.readings[first:]]
    except _DeclinedError as declined:
        return Errand(around, request, (), (str(declined),), is_declined=True)
    return Errand(around, request, tuple(thread.readings), tuple(thread.notes), subject)


def _read_clause(clause: Clause, timing: Timing, thread: Thread, around: Circumstances) -> Subject:
    catalogue = around.catalogue
    found = targets(clause, Mark.TARGET, catalogue, thread.things, thread.place)
    found = found or [[read_reference("", catalogue)]]
    if thread.parts + len(found) > MOST_TARGETS:
        raise _DeclinedError(_REPLIES["too_many_targets"].format(most=MOST_TARGETS))
    acts = sorted(COMMANDS, key=lambda act: (-clause.chances.get(act, 0), act))[:_MOST_ACTS]
    if acts[0] is Act.SEARCH:  # playing something else is no near miss
        acts = acts[:1]
    acts = acts[:1] + [act for act in acts[1:] if clause.chances.get(act, 0) > _NEGLIGIBLE]
    leads, meant = Leads(thread.recent, thread.passed_over, timing != Timing()), []
    for attempts in found:
        thread.parts += 1
        groundings = [_excepting(clause, act, attempts, leads, around) for act in acts]
        readings = _scored(clause, groundings, timing, thread, around)
        if not any(pmi(reading.chance) >= around.thresholds.lower for reading in readings):
            thread.notes.append(_failure(groundings[0], around))
            continue
        if len(readings) == 1:
            # Two targets of one clause may name one device.
            fresh = tuple(action for action in readings[0].actions if action.device not in meant)
            readings = [replace(readings[0], actions=fresh)]
            _supersede(thread, readings[0])
        thread.readings += readings
        meant += (
            groundings[0].selection.devices if len(groundings[0].selection.options) == 1 else []
        )
    reference = groundings[0].reference
    thread.things, thread.recent = "", meant
    thread.place = reference.place_words or thread.place
    things = reference.words_at(reference.things)
    return Subject(tuple(d.entity_id for d in meant), clause, things, reference.place_words)


def _excepting(
    clause: Clause, act: Act, attempts: Attempts, leads: Leads, around: Circumstances
) -> Grounding:
    """Ground a target, less its exceptions. An exception elsewhere widens it to the whole home."""
    grounding, catalogue = ground(clause, act, attempts, leads, around), around.catalogue
    exceptions = targets(clause, Mark.EXCEPT, catalogue)
    if not exceptions:
        return grounding
    widened = [read_reference(f"all {grounding.reference.text}", catalogue)]
    everything = ground(clause, act, widened, leads, around)
    within, excepted = set(everything.selection.devices), list[Device]()
    for tries in exceptions:
        speaker = around.speaker if tries[-1].here or tries[-1].is_bare else None
        wish = Wish(lambda device: Fit.SUITS if device in within else Fit.ALREADY, speaker)
        named = next(filter(None, (select(r, catalogue, wish).devices for r in tries)), [])
        if not named or tries[-1].far_fetched or (tries[-1].here and speaker is None):
            raise _DeclinedError(_REPLIES["no_exception"].format(words=tries[-1].text))
        excepted += [*named, *around.survey.members(named).values()]
    own = set(grounding.selection.devices)
    local = len(grounding.selection.options) == 1 and own & set(excepted) and own - set(excepted)
    return without(grounding if local or grounding.reference.places else everything, excepted)


def _scored(
    clause: Clause,
    groundings: Sequence[Grounding],
    timing: Timing,
    thread: Thread,
    around: Circumstances,
) -> list[Reading]:
    """Give each outcome the chance of its own acts, and of like acts that lead nowhere."""
    outcomes: dict[object, tuple[Reading, set[Act]]] = {}
    fruitful = set()
    for grounding in groundings:
        for reading in _readings(grounding, timing, thread, around):
            effect = [(a.device.entity_id, a.calls) for a in reading.actions] or reading.notes
            outcomes.setdefault(repr(effect), (reading, set()))[1].add(grounding.order.act)
            fruitful.add(grounding.order.act)
    scored = [
        replace(
            reading,
            chance=clause.evidence(frozenset(acts.union(*(alike(a) - fruitful for a in acts)))),
        )
        for reading, acts in outcomes.values()
        if acts & alike(groundings[0].order.act) or groundings[0].order.act in fruitful
    ]
    useful = [reading for reading in scored if reading.actions]
    idle = [reading for reading in scored if not reading.actions]
    if idle and max(r.chance for r in idle) > max((r.chance for r in useful), default=0):
        best = max(reading.chance for reading in idle)
        notes = tuple(note for reading in idle if reading.chance == best for note in reading.notes)
        return (
            [replace(idle[0], chance=1.0, notes=notes)]
            if pmi(best) >= around.thresholds.lower
            else []
        )
    return useful


def _readings(
    grounding: Grounding, timing: Timing, thread: Thread, around: Circumstances
) -> list[Reading]:
    selection, readings = grounding.selection, []
    changed = {a.device for reading in thread.readings for a in reading.actions}
    for option in selection.options:
        actions = [
            replace(a, needless=False) if a.device in changed else a
            for a in grounding.actions(option)
        ]
        spared = [
            a
            for a in actions
            if selection.vague and len(option) > 1 and needs_consent(around.survey, a)
        ]
        if not (actions := [action for action in actions if action not in spared]):
            continue
        if barred := [action.device for action in actions if not action.device.permitted]:
            note = f"You don't have permission to set {around.voice.several(barred)}."
            thread.notes.append(note)
            actions = [action for action in actions if action.device.permitted]
        useful, notes = vetted(actions, around) if timing.start is None else (actions, [])
        if left := [action.device for action in spared if not action.needless]:
            notes.append(f"I left {around.voice.several(left)}, which I only switch by name.")
        endings = []
        if timing.end:
            useful = [action for action in actions if timing.start or action.device.available]
            endings = [_ending(action, grounding.order, timing) for action in useful]
        risky = any(needs_consent(around.survey, action) for action in useful)
        unsure = (
            selection.doubtful
            or any(a.guess for a in useful)
            or (risky and (selection.inferred or selection.vague))
        )
        part = ("target", thread.parts)
        readings.append(
            Reading(part, tuple(useful), 0, unsure, timing, tuple(endings), tuple(notes))
        )
    return readings


def _ending(action: Action, order: Order, timing: Timing) -> Action:
    """Return what ends "for five minutes": the earlier state, or else the opposite."""
    opposite = (
        change(action.device, Order(OPPOSITES[order.act])) if order.act in OPPOSITES else None
    )
    prefers_opposite = action.needless or timing.start is not None
    if ending := (opposite if prefers_opposite else None) or reverse(action):
        return replace(ending, needless=False)
    raise _DeclinedError(_REPLIES["no_reverse"])


def _supersede(thread: Thread, reading: Reading) -> None:
    """Let "all off, and the lamp on" leave the lamp out of "all"."""
    switched = {a.device: a.increases for a in reading.actions if not reading.unsure}
    for at, earlier in enumerate(thread.readings):
        if earlier.timing == reading.timing and len(earlier.actions) > 1:
            kept = [a for a in earlier.actions if a.increases or not switched.get(a.device, False)]
            thread.readings[at] = replace(earlier, actions=tuple(kept))


def _failure(grounding: Grounding, around: Circumstances) -> str:
    order, reference, devices = grounding.order, grounding.reference, grounding.selection.devices
    if order.act in LIST_COMMANDS and not order.items:
        return _REPLIES["no_items"]
    if order.act is Act.SEARCH and not devices:
        return _REPLIES["no_search"]
    if devices and not grounding.actions(devices):
        return inability(devices, order, around)
    if devices or not (reference.things or reference.places):
        return _REPLIES["no_target"]
    where = "" if reference.things else "anything that does that in "
    return _REPLIES["not_found"].format(words=where + reference.text.removeprefix("in "))
