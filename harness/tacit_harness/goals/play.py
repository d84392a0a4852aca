"""Say each evaluation wording to the agent."""

from functools import cache
from pathlib import Path

from tacit_core.calibration import Caution
from tacit_core.estimator.bundle import SHIPPED
from tacit_core.estimator.runtime import Model
from tacit_core.home.agent import Agent
from tacit_training import evaluate
from tacit_training.corpus.stage import Stage, wordings
from tacit_training.corpus.texts import Split, load_corpus
from tacit_training.trial import Trial, trials

from ..running.benchmark import Config, Episode, Record

_HOMES, _HOMES_PER_WORDING = 400, 2


def episodes(config: Config) -> list[Episode]:
    """Return each wording in each of its homes."""
    count = len(wordings(load_corpus()[Split.EVALUATION])) * _HOMES_PER_WORDING
    return [Episode("goals", config["caution"], index) for index in range(count)]


def play(config: Config, episode: Episode) -> Record:
    """Return how the request went. Its value is 1 if that was right."""
    model, examples = _stage(config["model"], config["model_digest"], config["seed"])
    trial = examples[episode.index]
    outcome = evaluate.play(Agent(model, Caution(episode.agent)), trial)
    return {
        "value": int(outcome.result == "right"),
        "group": evaluate.group_of(trial),
        "result": outcome.result,
        "asked": outcome.asked,
    }


@cache
def _stage(folder: str | None, digest: str, seed: int) -> tuple[Model, list[Trial]]:
    """Stage the split. The digest keeps a long-lived worker from using a replaced model."""
    model = Model.load(Path(folder or SHIPPED))
    stage = Stage(load_corpus()[Split.EVALUATION], _HOMES, seed=seed)
    return model, list(trials(model, stage, _HOMES_PER_WORDING))
