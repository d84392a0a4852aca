"""Say each evaluation wording to the agent."""

import math
import random
from functools import cache
from pathlib import Path

from tacit_core.agent import Agent
from tacit_core.calibration import Caution
from tacit_core.model.bundle import SHIPPED
from tacit_core.model.runtime import Model
from tacit_training import evaluate
from tacit_training.corpus.situations import Situation
from tacit_training.corpus.stage import Stage, open_wordings, wordings
from tacit_training.corpus.texts import Corpus, Split, load_corpus
from tacit_training.trial import Trial, trials_of

from ..running.benchmark import Config, Episode, Record
from ..transcript import Transcript

_REQUESTS_PER_HOME, _HOMES_PER_WORDING = 20, 2


def episodes(config: Config) -> list[Episode]:
    """Return each wording in each of its homes."""
    count = len(_said(load_corpus()[Split.EVALUATION], config["seed"], config["episodes"]))
    return [Episode("goals", config["caution"], index) for index in range(count)]


def play(config: Config, episode: Episode, transcript: Transcript) -> Record:
    """Return how the request went. Its value is 1 if that was right."""
    model, examples = _stage(
        config["model"], config["model_digest"], config["seed"], config["episodes"]
    )
    trial = examples[episode.index]
    agent, group = Agent(model, Caution(episode.agent)), evaluate.group_of(trial)
    outcome = evaluate.play(agent, trial)
    failed_goal = group == evaluate.GROUPS[0] and outcome.result != "right"
    return {
        "value": int(outcome.result == "right"),
        "group": group,
        "result": outcome.result,
        "asked": outcome.asked,
        "cause": evaluate.cause_of(agent, trial) if failed_goal else None,
    }


def _said(corpus: Corpus, seed: int, most: int | None) -> list[tuple[Situation | None, str]]:
    said = [*wordings(corpus), *open_wordings(corpus)] * _HOMES_PER_WORDING
    return random.Random(seed).sample(said, len(said))[:most]


@cache
def _stage(
    folder: str | None, digest: str, seed: int, most: int | None
) -> tuple[Model, list[Trial]]:
    """Stage the split. The digest keeps a long-lived worker from using a replaced model."""
    model = Model.load(Path(folder or SHIPPED))
    corpus = load_corpus()[Split.EVALUATION]
    said = _said(corpus, seed, most)
    stage = Stage(corpus, math.ceil(len(said) / _REQUESTS_PER_HOME), seed)
    return model, list(trials_of(model, stage, said))
