"""One turn of a conversation: read a sentence, and hand it to what serves its kind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..calibration import Caution
from ..estimator.reader import pmi, read
from ..estimator.runtime import Model
from ..language.clauses import COMMANDS, FALLING, QUESTIONS, RISING, Act, Clause, Mark
from ..text import check_sentence
from .circumstances import Circumstances, Moment
from .commands.interpret import interpret
from .commands.marks import values_of
from .devices import Daypart, Home
from .dialogue import agenda, follow_ups, recall
from .dialogue.echo import is_echo
from .inquiries.inquire import inquire
from .naming import name_home
from .survey import Survey
from .tables import PHRASES
from .targets.mending import mended
from .turn import Ending, Turn

_REPLIES: dict[str, str] = PHRASES["replies"]
_REFUSALS = frozenset({Act.NO, Act.DROP})
_NO_REQUEST = frozenset({Act.IDLE, Act.CHAT, Act.OTHER})
_SLIGHT = 0.1
_SETTLED = 0.95  # a reading this likely is not second-guessed by the goal planner


@dataclass(frozen=True)
class Agent:
    """A model with the household's settings."""

    model: Model
    caution: Caution = Caution.BALANCED
    confirms: bool = False

    def read(self, text: str) -> list[Clause]:
        """Return the clauses of a sentence."""
        check_sentence(text)
        return read(self.model, text)

    def hear(self, text: str, home: Home, moment: Moment, exact: Clause | None = None) -> Turn:
        """Plan for a sentence. `exact` is a template's reading, for when ours finds nothing."""
        clauses, around = self.read(text), self.circumstances(home, moment)
        if is_echo(text, moment.memory):
            return Turn(around.voice, ending=Ending.ECHO)
        if (asked := moment.memory.asked) and (turn := _answer(text, clauses, asked, around)):
            return turn
        turn = respond(text, clauses, around)
        if exact and turn.ending in (Ending.UNMATCHED, Ending.OFF_TOPIC):
            second = respond(text, [exact], around)
            return turn if second.ending is Ending.UNMATCHED else second
        return turn

    def circumstances(self, home: Home, moment: Moment) -> Circumstances:
        """Return a home at a moment, as this agent sees it."""
        survey = Survey(home, name_home(home, self.model), Daypart.at(moment.clock.now.hour))
        return Circumstances(survey, moment, self.model, self.caution, self.confirms)


def respond(text: str, clauses: Sequence[Clause], around: Circumstances) -> Turn:
    """Return the turn for a sentence that answers no question."""
    clauses = [mended(clause, around.catalogue) for clause in clauses]
    taken_back = [at for at, clause in enumerate(clauses) if clause.act is Act.DROP]
    if taken_back and not (clauses := clauses[taken_back[-1] + 1 :]):
        return _dropped(around)
    commands = [clause for clause in clauses if _is_command(clause, around)]
    questions = [c for c in clauses if c.act in QUESTIONS and c not in commands]
    if commands:
        turn = _obey(text, commands, around)
        answers = inquire(questions, around).remark if questions else ""
        return replace(turn, remark=f"{turn.remark} {answers}".strip())
    if questions:
        return inquire(questions, around)
    clause = next(
        (c for c in clauses if c.act not in _NO_REQUEST | _REFUSALS | {Act.YES}), clauses[0]
    )
    return _converse(clause, around) or _pursue(text, clauses, around)


def _answer(
    text: str, clauses: Sequence[Clause], asked: Turn, around: Circumstances
) -> Turn | None:
    """Read a reply by the question's own words, else by what the model makes of it."""
    if turn := asked.answer(text):
        return turn
    if len(clauses) == 1 and clauses[0].chance(_REFUSALS) > 0.5:
        return asked.answer("no")
    if len(clauses) == 1 and pmi(clauses[0].chances[Act.YES]) > around.thresholds.upper:
        return asked.answer("yes")
    if len(clauses) == 1 and clauses[0].act in (Act.NAME, Act.INSTEAD, Act.SAME):
        return asked.answer(" and ".join(clauses[0].texts(Mark.TARGET)) or text)
    return None


def _is_command(clause: Clause, around: Circumstances) -> bool:
    likely = pmi(clause.evidence(COMMANDS)) >= around.thresholds.lower
    return clause.act in COMMANDS or (
        likely and clause.act in _NO_REQUEST and clause.chance(COMMANDS) > 0.3
    )


def _obey(text: str, commands: Sequence[Clause], around: Circumstances) -> Turn:
    errand = interpret(commands, around)
    turn = errand.plan()
    if errand.readings or errand.is_declined:
        return turn
    # With no device named, "make it cosy" is a goal. With one, no other may take its place.
    named = errand.subject is not None and bool(errand.subject.things)
    if len(commands) == 1 and not named and _may_be_goal(commands[0]):
        goal = around.goal(text).plan()
        if goal.steps or goal.question:
            return goal
    return replace(turn, ending=Ending.UNMATCHED)


def _may_be_goal(clause: Clause) -> bool:
    """Return whether a command is loose enough that the goal planner would honour all of it."""
    precise = any(value.numbers for value in values_of(clause)) or any(
        clause.spans(mark) for mark in (Mark.TIME, Mark.EXCEPT, Mark.ITEM)
    )
    loose = clause.act in RISING | FALLING | {Act.SET} or clause.chances.get(Act.GOAL, 0) > _SLIGHT
    return loose and not precise


def _converse(clause: Clause, around: Circumstances) -> Turn | None:
    """Return the turn for a clause about the conversation itself."""
    subject = around.memory.subject
    match clause.act:
        case Act.UNDO:
            return recall.undo(clause, around)
        case Act.WHY:
            return recall.explain(around)
        case Act.SCHEDULED:
            return agenda.list_waiting(clause, around)
        case Act.CANCEL:
            return agenda.cancel_waiting(clause, around)
        case Act.MORE | Act.LESS if subject and around.memory.done:
            return follow_ups.adjust(clause, around)
        case Act.NAME | Act.SAME | Act.INSTEAD if clause.spans(Mark.TARGET):
            return follow_ups.with_target(clause, around)
        case Act.YES | Act.NO if clause.chances[clause.act] > _SETTLED:
            return Turn(around.voice, remark=_REPLIES["no_question"], ending=Ending.OFF_TOPIC)
    return None


def _dropped(around: Circumstances) -> Turn:
    """Answer "never mind", which also calls off what was scheduled a moment ago."""
    done, memory = around.memory.done, around.memory
    if done and memory.said and done.time == memory.time and not done.steps:
        return recall.undo(Clause((), {Act.UNDO: 1.0}), around)
    return Turn(around.voice, remark=_REPLIES["not_now"])


def _pursue(text: str, clauses: Sequence[Clause], around: Circumstances) -> Turn:
    if min(clause.chance(_NO_REQUEST) for clause in clauses) < _SETTLED:
        turn = around.goal(text).plan()
        if turn.ending is not Ending.UNMATCHED:
            return turn
    if any(
        clause.chances.get(Act.IDLE, 0) + clause.chance(COMMANDS) > _SLIGHT for clause in clauses
    ):
        return Turn(around.voice, remark=_REPLIES["not_now"])
    if any(clause.chances.get(Act.CHAT, 0) < 0.5 for clause in clauses):
        return Turn(around.voice, remark=_REPLIES["unsupported"], ending=Ending.UNMATCHED)
    return Turn(around.voice, remark=_REPLIES["chat"], ending=Ending.OFF_TOPIC)
