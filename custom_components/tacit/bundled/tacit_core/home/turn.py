"""What one sentence leads to. Nothing in it has been executed yet."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from uuid import uuid4

from ..calibration import Thresholds
from ..language.clauses import Clause
from ..planner import Step
from ..text import check_sentence
from .actions import Action
from .questions import Prompt
from .replies import Voice


class Ending(Enum):
    """How a turn came out, where its steps and question do not say."""

    PLAIN = auto()
    ANSWERED = auto()  # it gave information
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

    @property
    def actions(self) -> list[Action]:
        """Return the steps without their scores."""
        return [step.action for step in self.steps]

    @property
    def is_plain_command(self) -> bool:
        """Return whether the reply only confirms what the person said to do."""
        commanded = self.subject is not None and self.subject.clause is not None
        return commanded and not (self.remark or self.question or self.later)

    def still_due(self, failed: Sequence[Action] = ()) -> list[Later]:
        """Return what to schedule. What never started need not be ended."""
        lost = {action.device for action in failed}
        return [later for later in self.later if not (later.ends and later.action.device in lost)]

    def reply(self, failed: Sequence[Action] = ()) -> str:
        """Return what to say once the steps have been tried."""
        report = self.voice.report([a for a in self.actions if a not in failed], failed)
        times = defaultdict(list)
        for later in self.still_due(failed):
            times[later.when].append(later.action)
        promises = (f"I'll {self.voice.steps(actions)} {when}." for when, actions in times.items())
        question = self.question.text if self.question else ""
        return " ".join(filter(None, (report, *promises, self.remark, question)))

    def asked_again(self, remark: str = "") -> "Turn":
        """Return the question alone, since the steps before it have been taken."""
        return replace(self, steps=(), later=(), cancelled=(), remark=remark)

    def answer(self, text: str) -> "Turn | None":
        """Return the turn that a reply to the question leads to, or None if it is no answer."""
        check_sentence(text)
        turn = self.on_answer(self, text) if self.question and self.on_answer else None
        return turn and replace(turn, continues=True)
