"""What one sentence leads to. Nothing in it has been executed yet."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from typing import TYPE_CHECKING
from uuid import uuid4

from ..calibration import Thresholds
from ..capabilities.actions import Action
from ..frames import Clause
from ..learning.lessons import Aim, Change
from ..plan.questions import Prompt
from ..planner import Step
from ..render.renderer import Voice
from ..text import check_sentence

if TYPE_CHECKING:
    from ..plan.goals import Goal


class Ending(Enum):
    """How a turn came out, where its steps and question do not say."""

    PLAIN = auto()
    ANSWERED = auto()  # it gave information
    REFUSED = auto()  # it was understood, and could not be done
    UNMATCHED = auto()  # it wanted something that was not understood or not found
    OFF_TOPIC = auto()  # it was not about the home
    ECHO = auto()  # it was Tacit's own voice


NOTHING_FOUND = frozenset({Ending.UNMATCHED, Ending.OFF_TOPIC})


@dataclass(frozen=True)
class Later:
    """An action to take at a time. `ends` says that it takes back an earlier one."""

    due: datetime
    when: str
    action: Action
    ends: bool = False
    id: str = field(default_factory=lambda: uuid4().hex)
    follows: str | None = None  # the id of the action that it ends, if that is for later too


@dataclass(frozen=True)
class Subject:
    """What a sentence was about, for "it" and "the hall too"."""

    entity_ids: tuple[str, ...] = ()
    clause: Clause | None = None
    things: str = ""  # its words for the device
    place: str = ""


@dataclass(frozen=True)
class Turn:
    """Steps to execute now and later, and what to ask or say."""

    voice: Voice
    steps: tuple[Step[Action], ...] = ()
    question: Prompt | None = None
    remark: str = ""
    later: tuple[Later, ...] = ()
    cancelled: tuple[str, ...] = ()  # ids of what was scheduled before
    ending: Ending = Ending.PLAIN
    subject: Subject | None = None
    request: str = ""  # the words that led to the steps
    thresholds: Thresholds | None = None
    on_answer: "Callable[[Turn, str], Turn | None] | None" = None
    continues: bool = False  # it follows the answer to a question
    goal: "Goal | None" = None  # what was planned for, if another proposer may add to it
    aim: Aim | None = None  # what feedback on this turn would be about
    change: Change = field(default_factory=Change)  # to what has been learned
    resent: tuple[Action, ...] = ()  # sent though the state says that it is so, and not reported
    unconfirmed: tuple[Action, ...] = ()  # steps that were sent, and are not yet known to be done
    listed: tuple[tuple[str, ...], ...] = ()  # the ids behind each thing that the reply reads out
    is_shaky: bool = False  # its words were not all made out, so a template's reading is better
    repeats: bool = False  # it only asks the open question again
    restored: tuple[str, ...] = ()  # ids of cancelled commands that are to run after all
    missed: str = ""  # words that may have been a goal, though they were not served as one

    @property
    def actions(self) -> list[Action]:
        """Return the steps without their scores."""
        return [step.action for step in self.steps]

    def still_due(self, failed: Sequence[Action] = ()) -> list[Later]:
        """Return what to schedule. What never started need not be ended."""
        lost = {action.device for action in failed}
        return [later for later in self.later if not (later.ends and later.action.device in lost)]

    def reply(self, failed: Sequence[Action] = ()) -> str:
        """Return what to say once the steps have been tried."""
        done = [a for a in self.actions if a not in failed and a not in self.unconfirmed]
        report = self.voice.report(done, failed, self.unconfirmed)
        times = defaultdict(list)
        for later in self.still_due(failed):
            times[later.when].append(later.action)
        promises = (f"I'll {self.voice.steps(actions)} {when}." for when, actions in times.items())
        question = self.question.text if self.question else ""
        parts = (report, *promises, self.remark, self.change.promise, question)
        return " ".join(filter(None, parts))

    def asked_again(self, remark: str = "") -> "Turn":
        """Return the question alone, since the steps before it have been taken."""
        taken = replace(self, steps=(), later=(), cancelled=(), resent=(), unconfirmed=())
        return replace(taken, remark=remark, change=Change(), restored=(), repeats=True)

    def followed_by(self, rest: "Turn") -> "Turn":
        """Return this turn and another as one, with the other's question."""
        first, second = self.change, rest.change
        steps = self.steps + rest.steps
        subject = rest.subject or self.subject
        if subject and steps:
            subject = replace(subject, entity_ids=tuple(s.action.device.entity_id for s in steps))
        return replace(
            rest,
            steps=steps,
            remark=f"{self.remark} {rest.remark}".strip(),
            later=self.later + rest.later,
            cancelled=self.cancelled + rest.cancelled,
            resent=self.resent + rest.resent,
            restored=self.restored + rest.restored,
            ending=Ending.PLAIN if self.steps or first else rest.ending,
            subject=subject,
            request=self.request or rest.request,
            thresholds=rest.thresholds or self.thresholds,
            aim=rest.aim or self.aim,
            change=Change(
                first.added + second.added,
                first.removed + second.removed,
                " ".join(filter(None, dict.fromkeys((first.promise, second.promise)))),
                first.recited + second.recited,
            ),
        )

    def throughout(self, step: "Callable[[Turn], Turn]") -> "Turn":
        """Pass this turn, and each that its answers lead to, through a function."""
        turn = step(self)
        if (follow := turn.on_answer) is None:
            return turn

        def on_answer(asked: Turn, text: str) -> Turn | None:
            result = follow(asked, text)
            if result is None or (result.question and result.question is asked.question):
                return result
            return result.throughout(step)

        return replace(turn, on_answer=on_answer)

    def unsaved(self, apology: str) -> "Turn":
        """Return this turn once its change could not be stored. It then promises nothing."""
        return replace(self, change=Change(promise=apology if self.change.promise else ""))

    def answer(self, text: str) -> "Turn | None":
        """Return the turn that a reply to the question leads to, or None if it is no answer."""
        check_sentence(text)
        turn = self.on_answer(self, text) if self.question and self.on_answer else None
        return turn and replace(turn, continues=True)
