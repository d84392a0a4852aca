"""One turn of a conversation: an echo, an answer, or a new sentence."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..calibration import Caution
from ..estimator.reader import pmi, read
from ..estimator.runtime import Model
from ..language.clauses import Act, Clause, Mark
from ..text import check_sentence
from .circumstances import Circumstances, Moment
from .devices import Daypart, Home
from .dialogue.echo import is_echo
from .naming import name_home
from .routing import REFUSALS, respond
from .survey import Survey
from .turn import Ending, Turn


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


def _answer(
    text: str, clauses: Sequence[Clause], asked: Turn, around: Circumstances
) -> Turn | None:
    """Read a reply by the question's own words, else by what the model makes of it."""
    if turn := asked.answer(text):
        return turn
    [clause, *more] = clauses
    # "Yes, in ten minutes" is no yes to doing it now.
    if more or any(clause.spans(mark) for mark in (Mark.TIME, Mark.EXCEPT, Mark.VALUE)):
        return None
    if clause.chance(REFUSALS) > 0.5:
        return asked.answer("no")
    if pmi(clause.chances[Act.YES]) > around.thresholds.upper:
        return asked.answer("yes")
    if clause.act in (Act.NAME, Act.INSTEAD, Act.SAME):
        return asked.answer(" and ".join(clause.texts(Mark.TARGET)) or text)
    return None
