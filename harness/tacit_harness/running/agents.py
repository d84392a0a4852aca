"""The contract between an agent and an environment, and users' own agents."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import gymnasium
import numpy as np

from tacit_core.errors import TacitError

from ..language.chat import Chat
from ..transcript import Transcript
from .benchmark import Config, Episode, Record
from .own import AgentError, blamed, is_own, load


@dataclass(frozen=True)
class Briefing:
    """All that an agent is told before an episode."""

    task: str
    setting: Mapping[str, float]
    rules: str
    action_space: gymnasium.Space[Any]
    rng: np.random.Generator
    chat: Chat | None


class Agent(Protocol):
    """Lives for one episode, and never sees a reward."""

    def act(self, observation: Any, /) -> Any:
        """Return the next action."""


@dataclass(frozen=True)
class Transition:
    """What a step brought, for the scorer alone."""

    reward: float
    info: dict[str, Any]


def brief(
    config: Config,
    episode: Episode,
    env: gymnasium.Env[Any, Any],
    rules: str,
    transcript: Transcript,
) -> Briefing:
    """Seed an episode's agent."""
    env.action_space.seed(episode.seed(config, "actions"))
    rng = np.random.default_rng(episode.seed(config, "agent"))
    llm = config.get("llm")
    chat = Chat(llm, episode.seed(config, "llm"), transcript) if llm else None
    transcript.add("rules", rules)
    return Briefing(episode.task, episode.setting, rules, env.action_space, rng, chat)


def rollout(
    env: gymnasium.Env[Any, Any], agent: Agent, seed: int, transcript: Transcript | None = None
) -> Iterator[Transition]:
    """Play one episode."""
    note = (transcript or Transcript()).add
    observation, _ = env.reset(seed=seed)
    note("observation", observation)
    over = False
    while not over:
        note("action", action := agent.act(observation))
        observation, reward, terminated, truncated, info = env.step(action)
        note("observation", observation, float(reward))
        over = terminated or truncated
        yield Transition(float(reward), info)


def usage(briefing: Briefing) -> Record:
    """Return what the agent spent on a language model, if it used one."""
    return briefing.chat.usage() if briefing.chat else {}


def check_agents(names: Collection[str], built_in: Collection[str]) -> None:
    """Raise unless each name is a built-in agent or can be imported."""
    for name in names:
        if is_own(name):
            load("agent", name)
        elif name not in built_in:
            raise TacitError(
                f"There is no agent {name!r}. Choose from {', '.join(built_in)}, "
                "or give your own as module:Class."
            )


class RandomAgent:
    """Takes any action, all equally likely."""

    def __init__(self, briefing: Briefing) -> None:
        self._space = briefing.action_space

    def act(self, observation: object) -> object:
        """Ignore the observation."""
        return self._space.sample()


class OwnAgent:
    """A user's agent, whose mistakes are reported as such."""

    def __init__(self, path: str, briefing: Briefing) -> None:
        self._path, self._space = path, briefing.action_space
        with blamed("agent", path):
            self._agent = load("agent", path)(briefing)

    def act(self, observation: object) -> object:
        """Return the agent's action. Any text is allowed in a game, which has its own rule."""
        with blamed("agent", self._path):
            action = self._agent.act(observation)
        is_text = isinstance(self._space, gymnasium.spaces.Text)
        if not (isinstance(action, str) if is_text else self._space.contains(action)):
            wanted = "text" if is_text else f"in {self._space}"
            raise AgentError(f"{self._path} returned {action!r:.60}, which is not {wanted}.")
        return action
