"""Run the stages for one sentence: an echo, an answer, or a new request."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from .calibration import Caution
from .capabilities.effects import as_sent
from .dialogue.plans import NOTHING_FOUND, Ending, Plan, Subject, saying
from .dialogue.state import DialogueState, Moment
from .entities import ROUTINE_DOMAINS, Daypart, Device, Home
from .frames import ABOUT_A_TARGET, JOBS, LIST_COMMANDS, REFUSALS, Act, Frame, Mark
from .home.surveyor import Surveyor
from .locale import GRAMMAR, READ, read_as, replies
from .messages import say
from .model.purposes import names_in
from .model.readers import Readers
from .model.room_features import describe_room
from .model.runtime import Model
from .plan.router import route
from .resolve.context import Context
from .resolve.lexicon import lexicon_of
from .resolve.marks import mended
from .resolve.players import with_searches
from .text import phrase, words
from .turn import Turn
from .understand.answers import Answer, Menu, Option, read_answer
from .understand.codes import split_code
from .understand.comparatives import with_its_way
from .understand.cues import joined
from .understand.exact import read_frame
from .understand.glossary import ANSWER
from .understand.glossing import gloss
from .understand.home_glosses import HomeGlosser
from .understand.marks import completed
from .understand.openers import split_opener
from .understand.plainness import is_plain, plain_pattern
from .understand.reader import pmi, read
from .understand.sentences import check_sentence

_ROOMS_AT_ONCE = 4


@dataclass(frozen=True)
class Agent:
    """A model with the household's settings."""

    model: Model
    caution: Caution = Caution.BALANCED
    confirms: bool = False
    surveyor: Surveyor = field(default_factory=Surveyor, kw_only=True, compare=False, repr=False)
    glosser: HomeGlosser = field(default_factory=HomeGlosser, init=False, compare=False, repr=False)
    readers: Readers = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        """Let the model read its own languages, and the shipped ones the rest."""
        object.__setattr__(self, "readers", Readers(self.model))

    def read(self, text: str, context: Context | None = None, language: str = READ) -> list[Frame]:
        """Return the clauses. A context has the conversation, and spares plain ones the encoder."""
        check_sentence(text)
        language = context.language if context else language
        text, _ = split_code(text, language=language)
        if context and (clause := read_frame(text, context.survey, language)):
            return [clause]
        before = context.dialogue.preceding(context.moment.clock.now) if context else frozenset()
        return read(self.readers.of(language), text, before)

    def hear(
        self,
        text: str,
        home: Home,
        moment: Moment,
        exact: Frame | None = None,
        *,
        clauses: Sequence[Frame] = (),
    ) -> Turn:
        """Plan for a sentence, whose `clauses` may have been read already.

        `exact` is a template's reading, for when ours is shaky.
        """
        check_sentence(text)
        said, code = split_code(text, moment.dialogue.awaits_code, read_as(moment.language))
        context = self.context_of(home, replace(moment, has_code=code is not None))
        if code or not clauses:
            clauses = self.read(said, context)
        turn = replace(self._turn(said, clauses, context, exact), code=code)
        vars(context.model.workspace).clear()  # or each of a pool's threads would keep megabytes
        # Wording the reply must not be what sets the encoder going, since the event loop does it.
        offered = (step.action for step in turn.question.steps) if turn.question else ()
        devices = [a.device for a in (*turn.actions, *offered, *(x.action for x in turn.later))]
        context.survey.naming.expect(e for d in devices for e in (d.entity_id, *(d.members or ())))
        return turn

    def asked(self, state: DialogueState) -> Turn | None:
        """Return a speaker's open question, ready to be answered."""
        if not (state.asked and (then := state.asked_in)):
            return None
        context = replace(self.context_of(then.home, then.moment), confirms=then.confirms)
        return Turn.of(state.asked, context)

    def context_of(self, home: Home, moment: Moment) -> Context:
        """Return a home at a moment, as this agent sees it."""
        language, lessons_in = (
            read_as(moment.language),
            moment.notebook and moment.notebook.language,
        )
        home, daypart = self.glosser.glossed(home, language), Daypart.at(moment.clock.now.hour)
        survey = partial(self.surveyor.survey, namer=self.readers.of(READ), daypart=daypart)
        reported = survey(home) if moment.unreported else None
        sent = survey(as_sent(home, moment.unreported))
        model = self.readers.of(language)
        polyglot = self.readers.of(lessons_in) if lessons_in and language == READ else None
        return Context(sent, moment, model, self.caution, self.confirms, reported, True, polyglot)

    def prepare(self, home: Home, daypart: Daypart, spoken: Iterable[str] = ()) -> Iterator[bool]:
        """Do ahead what turns in a home would wait for, yielding after each short piece."""
        languages = list(dict.fromkeys((READ, *map(read_as, spoken))))
        for language in languages:
            self.read(GRAMMAR["yes"][0], language=language)
            replies(language)
            glossed = self.glosser.glossed(home, language)
        home, namer = glossed, self.readers.of(READ)
        survey = self.surveyor.survey(home, namer, daypart)
        lexicon_of(survey)
        for language in languages:
            read_frame("", survey, language)
        plain_pattern("clause")
        yield True
        yield from iter(survey.naming.advance, False)
        for model in map(self.readers.of, languages):
            model.embed_names(
                [n for d in home.devices if d.domain in ROUTINE_DOMAINS for n in d.names]
            )
            names_in(model, survey)
            yield True
        for number, room in enumerate(survey.rooms):
            describe_room(room, namer.bundle.schema)
            if not number % _ROOMS_AT_ONCE:
                yield True

    def _turn(
        self, text: str, clauses: Sequence[Frame], context: Context, exact: Frame | None
    ) -> Turn:
        if context.dialogue.is_echo(text, context.language):
            return Turn.of(Plan(ending=Ending.ECHO), context)
        if context.dialogue.opener:
            return self._after_opener(text, clauses, context)
        asked = self.asked(context.dialogue)
        if asked and (turn := _answer(text, clauses, asked, context)):
            return turn
        plan = respond(text, clauses, context)
        # A list's templates take any words for an item, so they match much that is no request.
        is_open_ended = exact is not None and exact.act in LIST_COMMANDS
        named = [clause for clause in clauses if clause.spans(Mark.TARGET)]
        is_stuck = (plan.ending in NOTHING_FOUND or plan.question) and len(named) < 2
        # Other languages' readers have met few of the templates' wordings, so those come first.
        is_first = exact is not None and context.language != READ and exact.act is not Act.ADD
        is_needed = is_stuck if is_open_ended else plan.is_shaky
        if exact and (is_first or is_needed):
            exact = exact if context.language == READ else exact.standing_for(text)
            second = respond(text, [exact], context, is_exact=True)
            is_worse = (
                second.ending is Ending.UNMATCHED
                or (second.question and plan.steps and not plan.question)
                or (is_open_ended and not (is_needed or second.steps))
            )
            plan = plan if is_worse else second
        return Turn.of(plan, context, asked.context if asked and plan.repeats else None)

    def _after_opener(self, text: str, clauses: Sequence[Frame], context: Context) -> Turn:
        """Take a yes for what an automation offered, and "it" for what it spoke of."""
        stated, offered = split_opener(context.dialogue.opener, context.language)
        it = _spoken_of(stated, context)
        state = DialogueState(subject=Subject((it.entity_id,)) if it else None)
        context = replace(context, moment=replace(context.moment, dialogue=state))
        menu = Menu((Option((), frozenset()),), 1, False, is_sensitive=True)
        answer = read_answer(gloss(text, context.language, ANSWER), menu)
        if not (answer and words(offered)):
            return Turn.of(respond(text, clauses, context), context)
        if not answer.picked:
            return Turn.of(saying(say("declined")), context)
        # The words are not the speaker's own, so a sensitive step is named once more.
        clauses = [
            mended(clause, context.catalogue)
            for clause in self.read(offered, language=context.language)
        ]
        if it and it.area:  # "the light" is the one that was spoken of
            context = replace(context, moment=replace(context.moment, area=it.area))
        return Turn.of(route(offered, clauses, replace(context, is_plain=False)), context)


def _spoken_of(statement: str, context: Context) -> Device | None:
    """Return the device that a statement names, if it names just one."""
    said = phrase(statement)
    names = ((phrase(name), e.device) for e in context.catalogue.entries for name in e.device.names)
    heard = [(name, device) for name, device in names if name.strip() and name in said]
    whole = {d for name, d in heard if not any(name in o and name != o for o, _ in heard)}
    return whole.pop() if len(whole) == 1 else None


def respond(text: str, clauses: Sequence[Frame], context: Context, is_exact: bool = False) -> Plan:
    """Plan for a sentence that answers no question. A template's reading `is_exact`."""
    clauses = [mended(with_its_way(clause), context.catalogue) for clause in with_searches(clauses)]
    plain = (is_exact and "?" not in text) or is_plain(text, clauses, context.language)
    return route(
        text, clauses, context if plain is context.is_plain else replace(context, is_plain=plain)
    )


def _answer(text: str, clauses: Sequence[Frame], asked: Turn, context: Context) -> Turn | None:
    """Read a reply by the question's own words, else by what the model makes of it."""
    if turn := asked.answer(text):
        return turn
    assert asked.question is not None
    if asked.question.lacking and clauses[0].chance(REFUSALS) < 0.5:
        whole = completed(*asked.question.lacking, text, context.language)
        if whole and whole.act in JOBS:  # to answer its question is to agree to it
            whole = replace(whole, chances={whole.act: 1.0})
        unsure = replace(context, is_plain=False)  # any words would have been taken for the answer
        return Turn.of(route(whole.said, [whole], unsure), context) if whole else None
    [clause, *more] = clauses
    # "Yes, in ten minutes" is no yes to doing it now.
    if more or any(clause.spans(mark) for mark in (Mark.TIME, Mark.EXCEPT, Mark.VALUE)):
        return None
    if clause.chance(REFUSALS) > 0.5:
        return asked.given(Answer())
    if pmi(clause.chances[Act.YES]) > context.thresholds.upper:
        is_choice, listed = asked.question.is_choice, asked.question.listed
        return asked.given(Answer(unclear=True) if is_choice else Answer(tuple(range(listed))))
    if clause.act in ABOUT_A_TARGET:
        wanted = (
            clause.quote(span.text) for span in clause.spans(Mark.TARGET) if "not" not in span.joint
        )
        return asked.answer(joined(wanted) or text)
    return None
