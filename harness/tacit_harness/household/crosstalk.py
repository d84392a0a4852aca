"""What a full notebook costs the goals that it is not about."""

import random
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta

from tacit_core.home.agent import Agent
from tacit_core.home.learning.lessons import Aim, Deed, Kind, Lesson, Level, Notebook, Scope
from tacit_core.home.learning.levels import levels_of
from tacit_core.home.learning.pupil import Pupil
from tacit_core.home.learning.tables import TABLE
from tacit_training import evaluate
from tacit_training.trial import Trial

from ..running.benchmark import Record

CORRECTIONS = 500
_NOW = datetime(2027, 3, 1, 12, tzinfo=UTC)


def measure(
    agent: Agent,
    wordings: Mapping[str, Sequence[str]],
    trials: Sequence[Trial],
    goals: int,
    rng: random.Random,
) -> Record:
    """Correct some goals, and play requests for the others with and without those lessons.

    The lessons hold for every room and name random devices, so one that strays is seldom harmless.
    """
    taught = rng.sample(sorted(wordings), goals)
    related = {
        name
        for family in TABLE["kin"]
        if set(family.split()) & set(taught)
        for name in family.split()
    }
    said = [rng.choice(wordings[taught[number % goals]]) for number in range(CORRECTIONS)]
    counts = {
        group: dict.fromkeys(("n", "before", "after", "changed"), 0) for group in evaluate.GROUPS
    }
    for trial in trials:
        situation = trial.example.situation
        if not trial.survey.actions or (situation and situation.name in {*taught, *related}):
            continue
        pupil = Pupil(Notebook(tuple(_lessons(said, trial, rng))), None, _NOW, agent.model)
        own = counts[evaluate.group_of(trial)]
        own["n"] += 1
        own["before"] += evaluate.play(agent, trial).result == "right"
        own["after"] += evaluate.play(agent, trial, pupil).result == "right"
        replies = {next(evaluate.converse(agent, trial, p)).reply() for p in (None, pupil)}
        own["changed"] += len(replies) > 1
    served = counts[evaluate.GROUPS[0]]
    return {"value": 100 * (served["before"] - served["after"]) / served["n"], "groups": counts}


def _lessons(said: Sequence[str], trial: Trial, rng: random.Random) -> Iterator[Lesson]:
    for number, words in enumerate(said):
        aim = Aim(Scope.GOAL, words, _NOW - timedelta(hours=len(said) - number))
        action, kind = (
            rng.choice(trial.survey.actions),
            rng.choice((Kind.WANT, Kind.AVOID, Kind.LEVEL)),
        )
        entity_id, levels = action.device.entity_id, levels_of(action, trial.survey.home.fahrenheit)
        if kind is Kind.LEVEL and levels:
            aspect, level = min(levels.items())
            yield Lesson(
                aim, kind, entity_id, level=Level(aspect, 0.8 * level, level), id=str(number)
            )
        elif kind is Kind.AVOID:
            yield Lesson(aim, kind, entity_id, id=str(number))
        else:
            yield Lesson(aim, Kind.WANT, entity_id, Deed(action.setting), id=str(number))
