"""What a full notebook costs the goals that it is not about."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache

from tacit_core.agent import Agent
from tacit_core.capabilities.aspects import levels_of
from tacit_core.home.survey import Survey
from tacit_core.learning.learner import Learner
from tacit_core.learning.lessons import Kind, Lesson, Level, Notebook, Scope, StoredAction
from tacit_core.locale import FEEDBACK
from tacit_core.turn import Turn
from tacit_training import evaluate
from tacit_training.corpus.situations import Situation
from tacit_training.corpus.stage import Stage, wordings
from tacit_training.corpus.texts import ROOM, Corpus
from tacit_training.trial import survey_of, trial_in

from ..running.benchmark import Record

CORRECTIONS = 500
_NOW = datetime(2027, 3, 1, 12, tzinfo=UTC)
_COUNTS = ("n", "before", "after", "changed")


def measure(agent: Agent, stage: Stage, corpus: Corpus, goals: int, requests: int) -> Record:
    """Correct some of a corpus's goals in a stage's one home, and play its other requests twice."""
    rng, survey = stage.rng, survey_of(agent.model, stage.homes[0])
    taught = rng.sample([s for s in corpus.situations if plain_wordings(s)], goals)
    names = {situation.name for situation in taught}
    names.update(*(kin.split() for kin in FEEDBACK["kin"] if names & set(kin.split())))
    learner = Learner(
        Notebook(tuple(_lessons(agent, survey, taught, rng))), None, _NOW, agent.model
    )
    unrelated = [(s, text) for s, text in wordings(stage.corpus) if not (s and s.name in names)]
    counts = {group: dict.fromkeys(_COUNTS, 0) for group in evaluate.GROUPS}
    for situation, text in rng.sample(unrelated, requests):
        trial = trial_in(survey, stage, stage.example(situation, text))
        own = counts[evaluate.group_of(trial)]
        own["n"] += 1
        own["before"] += evaluate.play(agent, trial).result == "right"
        own["after"] += evaluate.play(agent, trial, learner).result == "right"
        replies = {next(evaluate.converse(agent, trial, p)).reply() for p in (None, learner)}
        own["changed"] += len(replies) > 1
    lost = sum(own["before"] - own["after"] for own in counts.values())
    return {"value": 100 * lost / requests, "groups": counts}


def _lessons(
    agent: Agent, survey: Survey, taught: Sequence[Situation], rng: random.Random
) -> Iterator[Lesson]:
    """Yield corrections of the agent's own plans, each goal being said in one room that suits it.

    A correction drops a step, lowers a level, or adds a random action, with equal chance.
    """
    learner, rooms = Learner(Notebook(), None, _NOW, agent.model), survey.rooms[1:]
    places = {s: rng.choice([r for r in rooms if r.kind in s.rooms] or rooms).name for s in taught}

    @cache
    def planned(text: str, room: str) -> Turn:
        return evaluate.plan_goal(agent, survey, text, room, learner)

    for number in range(CORRECTIONS):
        situation = taught[number % len(taught)]
        turn = planned(text := rng.choice(plain_wordings(situation)), room := places[situation])
        aim = turn.aim or learner.aim(Scope.GOAL, text, room)
        aim = replace(aim, time=_NOW - timedelta(hours=CORRECTIONS - number))
        steps = [*turn.steps, *(turn.question.steps if turn.question else ())]
        kind = rng.choice((Kind.WANT, Kind.AVOID, Kind.LEVEL)) if steps else Kind.WANT
        action = rng.choice(survey.actions) if kind is Kind.WANT else rng.choice(steps).action
        entity_id, levels = action.device.entity_id, levels_of(action, survey.home.fahrenheit)
        if kind is Kind.WANT:
            yield Lesson(aim, kind, entity_id, StoredAction(action.setting))
        elif kind is Kind.LEVEL and levels:
            aspect, level = min(levels.items())
            yield Lesson(aim, kind, entity_id, level=Level(aspect, 0.8 * level, level))
        else:
            yield Lesson(aim, Kind.AVOID, entity_id)


def plain_wordings(situation: Situation) -> list[str]:
    """Return the wordings of a goal that name no room."""
    return [wording for wording in situation.wordings if ROOM not in wording]
