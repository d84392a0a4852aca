"""Find the devices that a lesson is about, and ask if the words leave that open."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from ...capabilities.actions import Action, Setting
from ...dialogue.plans import Plan, saying
from ...entities import Device
from ...errors import DeclinedError
from ...frames import Frame, Mark, alike
from ...home.safety import needs_consent
from ...learning.lessons import StoredAction
from ...learning.stored_actions import action_for, for_device
from ...messages import say
from ...planner import Step
from ...resolve.context import Context
from ...resolve.exceptions import ground_excepting
from ...resolve.grounding import Hints
from ...resolve.references import Reference, read_reference
from ...resolve.selection import Criteria, Fit, select
from ...resolve.targets import targets
from ...understand.answers import Answer
from ...understand.reader import pmi
from ..commands.readings import failure
from ..questions import ask_room, ask_which
from ..resume import Pending

Pick = tuple[Device, StoredAction | None]
Options = Sequence[Sequence[Pick]]  # rival readings of one target


def wanted_by(
    clauses: Sequence[Frame], context: Context, likely: Sequence[Device] = ()
) -> list[Options]:
    """Return what some commands want, whatever state the devices are in now."""
    wanted, place = list[Options](), ""
    for clause in clauses:
        if clause.spans(Mark.TIME):
            raise DeclinedError(say("only_commands"))
        if pmi(clause.chance(alike(clause.act))) < context.thresholds.lower:
            raise DeclinedError(say("lesson_unsure"))
        found = targets(clause, Mark.TARGET, context.catalogue, place=place)
        recent = [device for option in wanted[-1] for device, _ in option] if wanted else likely
        for attempts in found or [[read_reference("", context.catalogue)]]:
            hints = Hints(recent, timed=True)
            grounding = ground_excepting(clause, clause.act, attempts, hints, context)
            order, selection = grounding.order, grounding.selection
            stored = StoredAction(
                None, order.act, order.values, order.amount, order.aspect, order.items
            )
            options = [
                _able(option, stored, selection.vague, context) for option in selection.options
            ]
            if selection.doubtful or not any(options):
                lost = replace(grounding, selection=replace(selection, options=()))
                why = failure(lost if selection.doubtful else grounding)
                raise DeclinedError(why, say("not_learned"))
            wanted.append(_narrowed(list(filter(None, options)), likely))
            place = grounding.reference.place_words or place
    return wanted


def named(
    reference: Reference, context: Context, fit: Callable[[Device], Fit]
) -> list[Sequence[Device]]:
    """Return the rival sets of devices that a target with no verb may mean."""
    selection = select(reference, context.catalogue, Criteria(fit, context.speaker))
    options = [[d for d in option if fit(d) > Fit.CANNOT] for option in selection.options]
    return [] if selection.doubtful else list(filter(None, options))


def not_found(reference: Reference) -> DeclinedError:
    """Return the error for a target that names nothing."""
    if reference.has("other") or not reference.needed:
        return DeclinedError(say("no_other") if reference.has("other") else say("no_target"))
    return DeclinedError(say("no_exception", words=reference.said))


@dataclass(frozen=True)
class PendingLesson(ABC):
    """Feedback that waits until it is known which devices it is for."""

    @abstractmethod
    def finish(self, picks: Sequence[Pick], context: Context) -> Plan:
        """Return the plan, given the devices."""


def once_settled(wanted: Sequence[Options], context: Context, then: PendingLesson) -> Plan:
    """Ask about each target that has rivals, and then go on with them all."""
    at = next((at for at, options in enumerate(wanted) if len(options) > 1), None)
    if at is None:
        return then.finish([pick for options in wanted for pick in options[0]], context)
    options, survey = wanted[at], context.survey
    steps = [Step(Action(option[0][0], Setting.ON, ()), 0) for option in options]
    rooms = {survey.room_of.get(step.action.device, survey.nowhere): step for step in steps}
    if any(len(option) > 1 for option in options) and len(rooms) == len(steps):
        question = ask_room(rooms)
    else:
        names = [tuple(device for device, _ in option) for option in options]
        question = ask_which(names, (step.action for step in steps), steps)
    return Plan(question=replace(question, then=_Settling(wanted, at, then)))


@dataclass(frozen=True)
class _Settling(Pending):
    wanted: Sequence[Options]
    at: int
    then: PendingLesson

    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        if not answer.picked:
            return saying(say("declined"))
        wanted, at = self.wanted, self.at
        picks = [pick for number in answer.picked for pick in wanted[at][number]]
        try:
            return once_settled([*wanted[:at], [picks], *wanted[at + 1 :]], context, self.then)
        except DeclinedError as declined:
            return saying(*declined.messages)


def _able(
    devices: Sequence[Device], stored: StoredAction, vague: bool, context: Context
) -> list[Pick]:
    """Return the devices that can do an action. "Everything" leaves out the sensitive ones."""
    actions = (action_for(stored, device, context.survey) for device in devices if device.permitted)
    spares = vague and len(devices) > 1
    return [
        (action.device, for_device(stored, action.device))
        for action in actions
        if action and not (spares and needs_consent(context.survey, action))
    ]


def _narrowed(options: Options, likely: Collection[Device]) -> Options:
    return [option for option in options if any(d in likely for d, _ in option)] or options
