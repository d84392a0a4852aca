"""Answer "why?" and "which?" about the open question or the last plan."""

from ..dialogue.plans import Ending, Plan, Question, saying
from ..locale import WORDS
from ..messages import Message, say
from ..resolve.context import Context
from ..resolve.focus import as_waiting, last_scheduled
from ..text import words
from .schedule import by_time


def explain(context: Context) -> Plan:
    """Say why the open question was asked, or else why the last plan was taken."""
    asked, done = context.dialogue.asked, context.dialogue.done
    if asked:
        return asked.asked_again(*grounds_of(asked))
    if done and done.steps:
        remarks = grounds_of(Plan(request=done.request, reasons=done.reasons))
        if taken := [s.action for s in done.steps if context.exposed([s.action.device.entity_id])]:
            remarks.append(say("why_done", steps=taken))
    elif done and (jobs := as_waiting(last_scheduled(context), context)):
        remarks = [say("why_scheduled", request=done.request, jobs=by_time(jobs))]
    else:
        remarks = [say("nothing_to_explain")]
    return saying(*remarks, ending=Ending.ANSWERED)


def grounds_of(plan: Plan) -> list[Message]:
    """Return what was said, what came of that, and why any question is put."""
    if not (plan.reasons or plan.question):
        return [say("why_command", request=plan.request)]
    said = [say("why_said", request=plan.request)] if plan.request else []
    return [*said, *plan.reasons, *([say(_why_asked(plan.question))] if plan.question else [])]


def _why_asked(question: Question) -> str:
    if question.is_choice:
        return "why_choice"
    if question.is_about_reach:
        return "why_reach"
    return "why_sensitive" if question.is_sensitive and question.steps else "why_doubt"


def which(text: str, context: Context) -> Plan | None:
    """Name the devices of the last reply, if a sentence only asks which they were."""
    state, said, cues = context.dialogue, words(text), WORDS["which"]
    if set(said).isdisjoint(cues["asking"]) or not set(said) <= {*cues["asking"], *cues["padding"]}:
        return None
    if state.asked and state.asked.question and (steps := state.asked.question.steps):
        devices = [step.action.device for step in steps]
        return state.asked.asked_again(say("which_offered", devices=devices))
    if not (state.said and state.done and state.done.time == state.time):
        return None
    taken = [step.action for step in state.done.steps]
    remarks = [say("which_done", steps=taken)] if taken else []
    if state.done.later:
        remarks.append(say("which_later", steps=[later.action for later in state.done.later]))
    return saying(*remarks, ending=Ending.ANSWERED) if remarks else None
