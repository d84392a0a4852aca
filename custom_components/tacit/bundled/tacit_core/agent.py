"""One turn of a conversation: an echo, an answer, or a new sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from .calibration import Caution
from .capabilities.effects import as_sent
from .dialogue.plans import NOTHING_FOUND, Ending, Turn
from .entities import ROUTINE_DOMAINS, Daypart, Home
from .frames import ABOUT_A_TARGET, COMMANDS, LIST_COMMANDS, Act, Clause, Mark
from .home.survey import Survey
from .home.surveyor import Surveyor
from .locale import WORDS
from .model.features import describe_room
from .model.runtime import Model
from .phrase_rules.exclusions import sparing_halves
from .plan.router import REFUSALS, respond
from .resolve.context import Circumstances, Moment
from .resolve.lexicon import lexicon_of
from .text import check_sentence, words, written_words
from .understand.echo import is_echo
from .understand.exact import read_frame
from .understand.reader import pmi, read

_CLEAR = 0.95
_ROOMS_AT_ONCE = 4


@dataclass(frozen=True)
class Agent:
    """A model with the household's settings."""

    model: Model
    caution: Caution = Caution.BALANCED
    confirms: bool = False
    surveyor: Surveyor = field(default_factory=Surveyor, kw_only=True, compare=False, repr=False)

    def read(self, text: str, survey: Survey | None = None) -> list[Clause]:
        """Return the clauses. With a survey, a plain command needs no encoder."""
        check_sentence(text)
        if survey and (clause := read_frame(text, survey)):
            return [clause]
        clauses = read(self.model, text)
        if len(clauses) == 1 and (halves := sparing_halves(clauses[0])):
            return [clause for half in halves for clause in read(self.model, half)]
        # In "no wait, turn it back off", what is taken back is the last turn.
        first, rest = clauses[0], _after_retraction(text)
        if rest and first.act in COMMANDS and _is_gerund(rest):
            # In "never mind locking it", it is the command itself.
            return [replace(first, chances=dict.fromkeys(Act, 0.0) | {Act.DROP: 1.0}), *clauses[1:]]
        is_doubted = first.act in COMMANDS | REFUSALS | {Act.IDLE}
        if rest and is_doubted and first.chance(COMMANDS) < _CLEAR:
            again = read(self.model, rest)
            if again[0].chance(COMMANDS) > _CLEAR and not _is_gerund(rest):
                return again
        return clauses

    def hear(
        self,
        text: str,
        home: Home,
        moment: Moment,
        exact: Clause | None = None,
        *,
        clauses: Sequence[Clause] = (),
    ) -> Turn:
        """Plan for a sentence, whose `clauses` may have been read already.

        `exact` is a template's reading, for when ours is shaky.
        """
        around = self.circumstances(home, moment)
        turn = _turn(text, clauses or self.read(text, around.survey), around, exact)
        # Wording the reply must not be what sets the encoder going, since the event loop does it.
        offered = (step.action for step in turn.question.steps) if turn.question else ()
        devices = [a.device for a in (*turn.actions, *offered, *(x.action for x in turn.later))]
        around.survey.naming.expect(e for d in devices for e in (d.entity_id, *(d.members or ())))
        return turn

    def circumstances(self, home: Home, moment: Moment) -> Circumstances:
        """Return a home at a moment, as this agent sees it."""
        survey = partial(
            self.surveyor.survey, namer=self.model, daypart=Daypart.at(moment.clock.now.hour)
        )
        reported = survey(home) if moment.unreported else None
        sent = survey(as_sent(home, moment.unreported))
        return Circumstances(sent, moment, self.model, self.caution, self.confirms, reported)

    def prepare(self, home: Home, daypart: Daypart) -> Iterator[bool]:
        """Do ahead what turns in a home would wait for, yielding after each short piece."""
        self.read("ready")
        survey = self.surveyor.survey(home, self.model, daypart)
        lexicon_of(survey)
        yield True
        yield from iter(survey.naming.advance, False)
        self.model.embed_names(
            [name for d in home.devices if d.domain in ROUTINE_DOMAINS for name in d.names]
        )
        for number, room in enumerate(survey.rooms):
            describe_room(room)
            if not number % _ROOMS_AT_ONCE:
                yield True


def _turn(
    text: str, clauses: Sequence[Clause], around: Circumstances, exact: Clause | None
) -> Turn:
    if is_echo(text, around.memory):
        return Turn(around.voice, ending=Ending.ECHO)
    if (asked := around.memory.asked) and (turn := _answer(text, clauses, asked, around)):
        return turn
    turn = respond(text, clauses, around)
    # A list's templates take any words for an item, so they match much that is no request.
    is_open_ended = exact is not None and exact.act in LIST_COMMANDS
    is_stuck = turn.ending in NOTHING_FOUND or turn.question
    if exact and (is_stuck if is_open_ended else turn.is_shaky):
        second = respond(text, [exact], around, is_exact=True)
        is_worse = second.ending is Ending.UNMATCHED or (
            second.question and turn.steps and not turn.question
        )
        return turn if is_worse else second
    return turn


def _after_retraction(text: str) -> str:
    """Return what follows an opening such as "no wait"."""
    written = written_words(text)
    for count in (3, 2):
        opening, rest = " ".join(word for word, _ in written[:count]), written[count:]
        if opening in WORDS["retractions"] and len(rest) > 1:
            return "".join(form for _, form in rest)
    return ""


def _is_gerund(text: str) -> bool:
    """Return whether a text opens with a word such as "locking"."""
    word = words(text)[0]
    return word.endswith("ing") and word not in WORDS["no_gerunds"]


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
    if clause.act in ABOUT_A_TARGET:
        wanted = (span.text for span in clause.spans(Mark.TARGET) if "not" not in span.joint)
        return asked.answer(" and ".join(wanted) or text)
    return None
