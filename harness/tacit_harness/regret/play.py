"""Play the regret tasks."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from tacit_core.confidence import BoundedBeta, ConfidenceSet, SquaredBeta
from tacit_core.decision import decide
from tacit_core.errors import TacitError
from tacit_harness.llf import Learner, squared_verifier

from ..running.agents import (
    Agent,
    Briefing,
    OwnAgent,
    RandomAgent,
    brief,
    check_agents,
    rollout,
)
from ..running.benchmark import Config, Episode, Record
from ..transcript import Transcript
from .environment import FeedbackBandit, read
from .problems import Problem
from .tasks import problem

SWEPT = ("size", "noise", "beta_scale")
_WITHOUT_BETA = ("random", "greedy", "thompson")
_POINTS = 40


class LearningAgent:
    """Plays by the core's Algorithm 1."""

    def __init__(self, learner: Learner[int, str], rng: np.random.Generator) -> None:
        self.learner, self._rng = learner, rng
        self._last: tuple[int, int] | None = None

    def act(self, observation: str) -> int:
        """Weigh the feedback, and return the next action."""
        feedback, context = read(observation)
        if self._last:
            self.learner.observe(*self._last, feedback)
        action = self._choose(context)
        assert action is not None  # the least loss is always plausible
        self._last = context, action
        return action

    def _choose(self, context: int) -> int | None:
        return self.learner.choose(context, self._rng).action


class ThompsonAgent(LearningAgent):
    """Draws a hypothesis of least loss each round. The paper's section 3.4 calls this greedy."""

    def _choose(self, context: int) -> int | None:
        return decide(self.learner.rewards(context)[[self._hypothesis()]]).action

    def _hypothesis(self) -> int:
        return int(self._rng.choice(self.learner.confidence.members()))


class GreedyAgent(ThompsonAgent):
    """Keeps its hypothesis for as long as no other has less loss."""

    _kept: int | None = None

    def _hypothesis(self) -> int:
        if self._kept is None or self._kept not in self.learner.confidence.members():
            self._kept = super()._hypothesis()
        return self._kept


def episodes(config: Config) -> Iterator[Episode]:
    """Return every task, point of the sweep and agent. One with no beta plays at the first."""
    check_agents(config["agents"], (*_WITHOUT_BETA, "llf-ucb", "llf-ucb-squared"))
    if config["contexts"] > min(config["size"]):
        raise TacitError("--contexts cannot be more than --size.")
    points = product(*(config[name] for name in SWEPT))
    settings = [dict(zip(SWEPT, point, strict=True)) for point in points]
    return (
        Episode(task, agent, index, setting)
        for task, setting, agent, index in product(
            config["tasks"], settings, config["agents"], range(config["episodes"])
        )
        if agent not in _WITHOUT_BETA or setting["beta_scale"] == config["beta_scale"][0]
    )


def play(config: Config, episode: Episode, transcript: Transcript) -> Record:
    """Return the regret at each checkpoint, and whether the truth ever seemed implausible."""
    task = problem(episode.task, int(episode.setting["size"]))
    env = FeedbackBandit(task, config["rounds"], episode.setting["noise"], config["contexts"])
    briefing = brief(config, episode, env, env.rules, transcript)
    agent = _agent(episode.agent, task, briefing, config["rounds"])
    confidence = agent.learner.confidence if isinstance(agent, LearningAgent) else None
    losses, lost = [], False
    for step in rollout(env, agent, episode.seed(config, "environment"), transcript):
        losses.append(step.info["regret"])
        lost = lost or bool(confidence and env.secret not in confidence.members())
    curve = np.cumsum(losses).round(6)[np.subtract(checkpoints(config["rounds"]), 1)].tolist()
    return {"value": curve[-1], "curve": curve, **({"lost_truth": lost} if confidence else {})}


def checkpoints(rounds: int) -> list[int]:
    """Return the rounds after which regret is logged, evenly spaced on a log scale."""
    return sorted({round(point) for point in np.geomspace(1, rounds, _POINTS)})


def _agent(name: str, task: Problem, briefing: Briefing, rounds: int) -> Agent:
    sizes = task.count, 1 / rounds, briefing.setting["beta_scale"]  # the paper's delta is 1 / T
    if name == "random":
        return RandomAgent(briefing)
    if name in ("greedy", "thompson"):
        learner = Learner(task.rewards, task.verify, ConfidenceSet(task.count))
        return (GreedyAgent if name == "greedy" else ThompsonAgent)(learner, briefing.rng)
    if name == "llf-ucb":
        confidence = ConfidenceSet(task.count, BoundedBeta(*sizes))
        return LearningAgent(Learner(task.rewards, task.verify, confidence), briefing.rng)
    if name == "llf-ucb-squared":
        verifier = squared_verifier(task.rewards, task.decode)
        confidence = ConfidenceSet(task.count, SquaredBeta(*sizes))
        return LearningAgent(Learner(task.rewards, verifier, confidence), briefing.rng)
    return OwnAgent(name, briefing)
