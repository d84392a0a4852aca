"""Send the readings of a command through the planner and its gate."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from ...capabilities.actions import Action
from ...capabilities.alarm import needs_code
from ...dialogue.plans import Ending, Later, Plan, Question, Subject, saying
from ...dialogue.state import MOST_WAITING
from ...frames import Timing
from ...home.rooms import Room
from ...home.safety import is_risky_reversal, lets_in, needs_consent
from ...messages import Message, say
from ...planner import MOST_NAMED, Doubt, Gate, Planner, Step
from ...resolve.context import Context
from ...understand.answers import Answer
from ...understand.reader import pmi
from ..questions import ask_room, ask_which, question_about
from ..resume import Pending

_PLAIN = 0.9  # a sensitive command that is less likely than this needs a yes at every caution


@dataclass(frozen=True, eq=False)
class Reading:
    """One way to carry out one part of a sentence. Readings of the same part are rivals."""

    part: Hashable
    actions: tuple[Action, ...]
    chance: float
    unsure: bool = False  # it is offered whatever its score
    timing: Timing = field(default_factory=Timing)
    endings: tuple[Action, ...] = ()  # to take at the timing's end
    notes: tuple[Message, ...] = ()  # what to say of devices that it leaves alone
    undoes: bool = False
    resent: tuple[Action, ...] = ()  # needless going by the state, which may be out of date
    is_futile: bool = False  # no device can take it
    is_far: bool = False  # it is offered since it is for other people's rooms


def is_outright(chance: float, context: Context) -> bool:
    """Return whether a command is given so plainly that even a sensitive step needs no yes."""
    return chance > _PLAIN and not context.confirms and context.is_plain


# For each option of a question, the readings that picking it leaves.
_Options = list[list[Reading]]


@dataclass(frozen=True)
class Command:
    """A command's readings. It is the planner's proposer and estimator for them."""

    context: Context
    request: str
    readings: tuple[Reading, ...]
    notes: tuple[Message, ...] = ()
    subject: Subject | None = None
    is_declined: bool = False
    cancelled: tuple[str, ...] = ()
    replaced: tuple[str, ...] = ()  # scheduled commands that go if any of this is taken

    def propose(self, taken: Sequence[Reading]) -> Sequence[Reading]:
        """Return the readings of the parts that are still open."""
        settled = {reading.part for reading in taken}
        return [reading for reading in self.readings if reading.part not in settled]

    def opposed(self, first: Reading, second: Reading) -> bool:
        """Return whether two readings are rivals."""
        return first.part == second.part

    def score(self, taken: Sequence[Reading], candidates: Sequence[Reading]) -> Sequence[float]:
        """Return each reading's PMI with the sentence."""
        return [pmi(reading.chance) for reading in candidates]

    def plan(self, chosen: Sequence[Reading] = ()) -> Plan:
        """Plan what follows the readings that the person just chose."""
        context = self.context
        gate = Gate[Reading](context.thresholds, self._needs_yes)
        rollout = Planner(self, self, gate).plan(chosen)
        taken = [*chosen, *(step.action for step in rollout.steps)]
        taken.sort(key=lambda reading: [r.part for r in self.readings].index(reading.part))
        plan = self._carry_out(taken)
        if len(plan.later) + len(context.moment.waiting) > MOST_WAITING:
            return saying(say("too_many_waiting", most=MOST_WAITING))
        if rollout.question is None:
            return plan
        doubted = [step.action for step in rollout.question.steps]
        if not any(reading.actions for reading in doubted):  # there is nothing to ask about
            return self.plan([*chosen, *(replace(reading, resent=()) for reading in doubted)])
        question, options = self._ask(rollout.question, also=bool(plan.steps or plan.later))
        rest = tuple(self.propose(taken))
        if coded := [step.action.device for step in question.steps if needs_code(step.action)]:
            plan = plan.noting(say("say_code", devices=coded))
        then = _Asked(self.request, rest, self.subject, self.replaced, context.is_plain, options)
        return replace(plan, question=replace(question, then=then))

    def _needs_yes(self, reading: Reading) -> bool:
        sensitive = partial(needs_consent, self.context.survey)
        # "Lock it for an hour" implies an unlocking that nobody asked for in words.
        implied = any(is_risky_reversal(self.context.survey, end) for end in reading.endings)
        doubted = any(map(sensitive, reading.actions)) and not is_outright(
            reading.chance, self.context
        )
        doubted &= not reading.undoes or self.context.confirms
        opens_several = self._opens_several and bool(self._opened(reading))
        lacks_code = not self.context.moment.has_code and any(map(needs_code, reading.actions))
        is_standing = reading.timing.cue is not None and reading.timing.cue.repeats
        reasons = (reading.unsure, implied, doubted, opens_several, lacks_code, is_standing)
        return bool(reading.actions) and any(reasons)

    @cached_property
    def _opens_several(self) -> bool:
        """Return whether the sentence unlocks or opens more than one sensitive thing."""
        opened = (self._opened(reading) for reading in self.readings)
        own = [(r, found) for r, found in zip(self.readings, opened, strict=True) if found]
        return any(len(found) > 1 for _, found in own) or len({r.part for r, _ in own}) > 1

    def _opened(self, reading: Reading) -> list[Action]:
        return [action for action in reading.actions if lets_in(self.context.survey, action)]

    def _carry_out(self, taken: Sequence[Reading]) -> Plan:
        steps, later = list[Step[Action]](), list[Later]()
        for reading in taken:
            start, end = reading.timing.start, reading.timing.end
            if start is None:
                steps += [Step(a, pmi(reading.chance)) for a in reading.actions if not a.needless]
            else:
                cue, fade = reading.timing.cue, reading.timing.fade
                later += [Later(start, a, cue=cue, fade=fade) for a in reading.actions]
            if end is not None:
                starts = {x.action.device: x.id for x in later if x.due == start}
                cue = reading.timing.end_cue
                later += [
                    Later(end, a, True, follows=starts.get(a.device), cue=cue)
                    for a in reading.endings
                ]
        resent = [a for r in taken if not r.timing.start for a in (*r.resent, *r.actions)]
        notes = [*(note for reading in taken for note in reading.notes), *self.notes]
        about = [r for r in taken if not r.undoes] or taken
        touched = tuple(dict.fromkeys(e for reading in about for e in _entity_ids(reading)))
        subject = self.subject or Subject()
        is_refused = self.is_declined or (bool(taken) and all(r.is_futile for r in taken))
        return Plan(
            tuple(steps),
            remarks=tuple(dict.fromkeys(notes)),
            later=tuple(later),
            cancelled=(*self.cancelled, *self._moot(taken)),
            resent=tuple(dict.fromkeys(a for a in resent if a.needless and a.calls)),
            ending=Ending.REFUSED if is_refused else Ending.PLAIN,
            subject=replace(subject, entity_ids=touched or subject.entity_ids),
            request=self.request,
            thresholds=self.context.thresholds,
        )

    def _moot(self, taken: Sequence[Reading]) -> Iterator[str]:
        """Yield the scheduled commands that the readings taken replace."""
        now = self.context.moment.clock.now
        every = {a.device.entity_id for r in taken for a in (*r.actions, *r.resent)}
        settled = {
            e
            for r in taken
            if r.undoes or (r.timing.end and not r.timing.start)
            for e in _entity_ids(r)
        }
        for job in self.context.moment.waiting:
            # An ending is moot once its device has a new one, has been put back, or has been set
            # again while the ending was being retried.
            is_once = job.ends and not (job.cue and (job.cue.repeats or job.follows))
            if is_once and job.entity_id in (every if job.due <= now else settled):
                yield job.id
        if every:
            yield from self.replaced

    def _ask(self, doubt: Doubt[Reading], also: bool) -> tuple[Question, _Options]:
        survey = self.context.survey
        readings = [step.action for step in doubt.steps if step.action.actions]
        if doubt.is_choice:  # never "up or down?"
            readings = [r for r in readings if not _goes_against(r, readings[0])]
        if not doubt.is_choice or len(readings) == 1:
            first = readings[0].timing
            singles = [one for r in readings if r.timing == first for one in _singly(r)]
            offer = Doubt(tuple(map(_first_step, singles)), is_choice=False)
            question = question_about(offer, survey, also, first)
            question = replace(question, is_about_reach=all(r.is_far for r in singles))
            return question, [[reading] for reading in singles]
        steps = tuple(map(_first_step, readings))
        if len(readings) <= MOST_NAMED and all(len(r.actions) == 1 for r in readings):
            question = question_about(Doubt(steps, is_choice=True), survey, also)
            return question, [[reading] for reading in readings]
        rooms: dict[Room, list[Reading]] = defaultdict(list)
        for reading in readings:
            rooms[survey.room_of.get(reading.actions[0].device, survey.nowhere)].append(reading)
        if len(rooms) > 1 and survey.nowhere not in rooms:
            firsts = {room: _first_step(group[0]) for room, group in rooms.items()}
            return ask_room(firsts), list(rooms.values())
        alike = len({step.action.wording for step in steps}) == 1
        names = [tuple(a.device for a in r.actions) if alike else r.actions for r in readings]
        return ask_which(names, (step.action for step in steps), steps), [
            [reading] for reading in readings
        ]


@dataclass(frozen=True)
class _Asked(Pending):
    """The parts of a command that are still open."""

    request: str
    readings: tuple[Reading, ...]
    subject: Subject | None
    replaced: tuple[str, ...]
    is_plain: bool
    options: _Options

    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        assert asked.question is not None
        if not answer.picked:
            return saying(say("declined"))
        picked = [reading for number in answer.picked for reading in self.options[number]]
        parts = {reading.part for group in self.options for reading in group}
        agreed = []
        if len(answer.picked) > 1 or len(picked) == 1:
            picked = [replace(r, part=(r.part, n)) for n, r in enumerate(picked)]
            # Picking a room, or "all", is no yes to a sensitive step that was never named.
            unnamed = asked.question.is_choice and not asked.question.is_sensitive
            sensitive = partial(needs_consent, context.survey)
            agreed = [r for r in picked if not (unnamed and any(map(sensitive, r.actions)))]
            picked = [r if r in agreed else replace(r, unsure=True) for r in picked]
        readings = (*picked, *(reading for reading in self.readings if reading.part not in parts))
        context = replace(context, is_plain=self.is_plain)
        rest = Command(
            context, self.request, readings, subject=self.subject, replaced=self.replaced
        )
        return rest.plan(agreed)


def _goes_against(reading: Reading, best: Reading) -> bool:
    ways = {action.device: action.increases for action in best.actions}
    return any(ways.get(a.device, a.increases) != a.increases for a in reading.actions)


def _singly(reading: Reading) -> list[Reading]:
    """Split a reading by device, so that an answer can take part of it."""
    return [
        replace(
            reading,
            actions=(action,),
            endings=tuple(end for end in reading.endings if end.device is action.device),
        )
        for action in reading.actions
    ]


def _entity_ids(reading: Reading) -> list[str]:
    return [action.device.entity_id for action in reading.actions]


def _first_step(reading: Reading) -> Step[Action]:
    return Step(reading.actions[0], pmi(reading.chance))
