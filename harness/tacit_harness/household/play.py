"""Live each household's month with each learner, and fill notebooks for the crosstalk."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tacit_core.agent import Agent
from tacit_core.calibration import Caution
from tacit_core.model.bundle import SHIPPED
from tacit_core.model.runtime import Model
from tacit_training.corpus.stage import Stage
from tacit_training.corpus.texts import Split

from ..homefile import EXAMPLE, read_home
from ..planning.staging import corpus
from ..running.benchmark import Config, Episode, Record
from ..transcript import Transcript
from . import crosstalk, month


def episodes(config: Config) -> Iterator[Episode]:
    """Yield a month for each household and learner, and then the notebooks."""
    for index in range(config["episodes"]):
        if "month" in config["tasks"]:
            yield from (Episode("month", agent, index) for agent in config["agents"])
    for goals in config["goals"] * ("crosstalk" in config["tasks"]):
        for index in range(config["episodes"]):
            yield Episode("crosstalk", "language", index, {"goals": goals})


def play(config: Config, episode: Episode, transcript: Transcript) -> Record:
    """Return a month's corrections and questions a day, or a notebook's cost in points."""
    agent = Agent(_model(config["model"], config["model_digest"]), Caution(config["caution"]))

    def seeded(purpose: str) -> random.Random:
        return random.Random(episode.seed(config, purpose))

    if episode.task == "month":
        situations = corpus()[Split.EVALUATION].situations
        said = {s.name: crosstalk.plain_wordings(s) for s in situations}
        return month.live(agent, read_home(EXAMPLE), said, episode.agent, config["noise"], seeded)
    stage = Stage(corpus()[Split.EVALUATION], 1, episode.seed(config, "home"))
    goals = int(episode.setting["goals"])
    return crosstalk.measure(agent, stage, corpus()[Split.CALIBRATION], goals, config["requests"])


@cache
def _model(folder: str | None, digest: str) -> Model:
    """Load a model. The digest keeps a long-lived worker from using a replaced one."""
    return Model.load(Path(folder or SHIPPED))
