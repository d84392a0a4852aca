"""Find the devices that a lesson is about, and ask if the words leave that open."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from ...capabilities.actions import Action, Setting
from ...dialogue.plans import Plan, saying
from ...entities import Device
from ...errors import DeclinedError
from ...frames import Clause, Mark, alike
from ...home.safety import needs_consent
from ...learning.lessons import Deed
from ...learning.stored_actions import action_for, for_device
from ...messages import say
from ...planner import Step
from ...resolve.context import Circumstances
from ...resolve.exceptions import ground_excepting
from ...resolve.grounding import Leads
from ...resolve.references import Reference, read_reference
from ...resolve.selection import Fit, Wish, select
from ...resolve.targets import targets
from ...understand.answers import Answer
from ...understand.reader import pmi
from ..commands.readings import failure
from ..questions import ask_room, ask_which
from ..resume import Pending

Pick = tuple[Device, Deed | None]
Options = Sequence[Sequence[Pick]]  # rival readings of one target


def wishes_of(
    clauses: Sequence[Clause], around: Circumstances, likely: Sequence[Device] = ()
) -> list[Options]:
    """Return what some commands want, whatever state the devices are in now."""
    wishes, place = list[Options](), ""
    for clause in clauses:
        if clause.spans(Mark.TIME):
            raise DeclinedError(say("only_commands"))
        if pmi(clause.chance(alike(clause.act))) < around.thresholds.lower:
            raise DeclinedError(say("lesson_unsure"))
        found = targets(clause, Mark.TARGET, around.catalogue, place=place)
        recent = [device for option in wishes[-1] for device, _ in option] if wishes else likely
        for attempts in found or [[read_reference("", around.catalogue)]]:
            leads = Leads(recent, timed=True)
            grounding = ground_excepting(clause, clause.act, attempts, leads, around)
            order, selection = grounding.order, grounding.selection
            deed = Deed(None, order.act, order.values, order.amount, order.aspect, order.items)
            options = [_able(option, deed, selection.vague, around) for option in selection.options]
            if selection.doubtful or not any(options):
                lost = replace(grounding, selection=replace(selection, options=()))
                why = failure(lost if selection.doubtful else grounding)
                raise DeclinedError(why, say("not_learned"))
            wishes.append(_narrowed(list(filter(None, options)), likely))
            place = grounding.reference.place_words or place
    return wishes


def named(
    reference: Reference, around: Circumstances, fit: Callable[[Device], Fit]
) -> list[Sequence[Device]]:
    """Return the rival sets of devices that a target with no verb may mean."""
    selection = select(reference, around.catalogue, Wish(fit, around.speaker))
    options = [[d for d in option if fit(d) > Fit.CANNOT] for option in selection.options]
    return [] if selection.doubtful else list(filter(None, options))


def not_found(reference: Reference) -> DeclinedError:
    """Return the error for a target that names nothing."""
    if reference.has("other") or not reference.needed:
        return DeclinedError(say("no_other") if reference.has("other") else say("no_target"))
    return DeclinedError(say("no_exception", words=reference.text))


@dataclass(frozen=True)
class Teaching(ABC):
    """Feedback that waits until it is known which devices it is for."""

    @abstractmethod
    def finish(self, picks: Sequence[Pick], around: Circumstances) -> Plan:
        """Return the plan, given the devices."""


def once_settled(wishes: Sequence[Options], around: Circumstances, then: Teaching) -> Plan:
    """Ask about each target that has rivals, and then go on with them all."""
    at = next((at for at, options in enumerate(wishes) if len(options) > 1), None)
    if at is None:
        return then.finish([pick for options in wishes for pick in options[0]], around)
    options, survey = wishes[at], around.survey
    steps = [Step(Action(option[0][0], Setting.ON, ()), 0) for option in options]
    rooms = {survey.room_of.get(step.action.device, survey.nowhere): step for step in steps}
    if any(len(option) > 1 for option in options) and len(rooms) == len(steps):
        question = ask_room(rooms)
    else:
        names = [tuple(device for device, _ in option) for option in options]
        question = ask_which(names, (step.action for step in steps), steps)
    return Plan(question=replace(question, then=_Settling(wishes, at, then)))


@dataclass(frozen=True)
class _Settling(Pending):
    wishes: Sequence[Options]
    at: int
    then: Teaching

    def resume(self, asked: Plan, answer: Answer, around: Circumstances) -> Plan:
        if not answer.picked:
            return saying(say("declined"))
        wishes, at = self.wishes, self.at
        picks = [pick for number in answer.picked for pick in wishes[at][number]]
        try:
            return once_settled([*wishes[:at], [picks], *wishes[at + 1 :]], around, self.then)
        except DeclinedError as declined:
            return saying(*declined.messages)


def _able(devices: Sequence[Device], deed: Deed, vague: bool, around: Circumstances) -> list[Pick]:
    """Return the devices that can do a deed. "Everything" leaves out the sensitive ones."""
    actions = (action_for(deed, device, around.survey) for device in devices if device.permitted)
    spares = vague and len(devices) > 1
    return [
        (action.device, for_device(deed, action.device))
        for action in actions
        if action and not (spares and needs_consent(around.survey, action))
    ]


def _narrowed(options: Options, likely: Collection[Device]) -> Options:
    return [option for option in options if any(d in likely for d, _ in option)] or options
