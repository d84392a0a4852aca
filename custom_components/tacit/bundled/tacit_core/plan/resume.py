"""Go on planning once a question has its answer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from ..dialogue.plans import Continuation, Plan
from ..learning.lessons import Aim
from ..resolve.context import Context
from ..understand.answers import Answer


@dataclass(frozen=True)
class Pending(Continuation, ABC):
    """A continuation, with the way to take it up. Its fields are plain data."""

    @abstractmethod
    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        """Return the plan that a clear answer, or a room, leads to."""


@dataclass(frozen=True)
class Sequel(ABC):
    """Something to add to a plan, and to each plan that its answers lead to."""

    @abstractmethod
    def apply(self, plan: Plan, context: Context) -> Plan:
        """Return one such plan with the addition."""


def resume(asked: Plan, answer: Answer, context: Context) -> Plan:
    """Return the plan that an answer leads to."""
    assert asked.question is not None
    assert isinstance(asked.question.then, Pending)
    if answer.unclear and answer.room is None:
        return asked.asked_again()
    return asked.question.then.resume(asked, answer, context)


def awaiting(plan: Plan, then: Continuation) -> Plan:
    """Return a plan whose question, if it has one, leads to something."""
    return replace(plan, question=plan.question and replace(plan.question, then=then))


def throughout(plan: Plan, sequel: Sequel, context: Context) -> Plan:
    """Apply a sequel to a plan, and to each that its answers lead to."""
    plan = sequel.apply(plan, context)
    return awaiting(plan, _Followed(plan.question.then, sequel)) if plan.question else plan


@dataclass(frozen=True)
class About(Sequel):
    """Says what feedback on the plan would be about."""

    aim: Aim | None

    def apply(self, plan: Plan, context: Context) -> Plan:
        """Set the aim."""
        return replace(plan, aim=self.aim)


@dataclass(frozen=True)
class _Followed(Pending):
    first: Continuation
    sequel: Sequel

    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        result = resume(awaiting(asked, self.first), answer, context)
        return asked.asked_again() if result.repeats else throughout(result, self.sequel, context)
