"""The contract between an agent and an environment, and users' own agents."""

import inspect
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Protocol, cast

import gymnasium
import numpy as np

from tacit_core.errors import TacitError

from ..language.chat import Chat
from .benchmark import Config, Episode, Record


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


def brief(config: Config, episode: Episode, env: gymnasium.Env[Any, Any], rules: str) -> Briefing:
    """Seed an episode's agent."""
    env.action_space.seed(episode.seed(config, "actions"))
    rng = np.random.default_rng(episode.seed(config, "agent"))
    chat = Chat(config["llm"], episode.seed(config, "llm")) if config.get("llm") else None
    return Briefing(episode.task, episode.setting, rules, env.action_space, rng, chat)


def rollout(env: gymnasium.Env[Any, Any], agent: Agent, seed: int) -> Iterator[Transition]:
    """Play one episode."""
    observation, _ = env.reset(seed=seed)
    over = False
    while not over:
        observation, reward, terminated, truncated, info = env.step(agent.act(observation))
        over = terminated or truncated
        yield Transition(float(reward), info)


def usage(briefing: Briefing) -> Record:
    """Return what the agent spent on a language model, if it used one."""
    return briefing.chat.usage() if briefing.chat else {}


def check_agents(names: Collection[str], built_in: Collection[str]) -> None:
    """Raise unless each name is a built-in agent or can be imported."""
    for name in names:
        if ":" in name:
            _load(name)
        elif name not in built_in:
            raise TacitError(
                f"There is no agent {name!r}. Choose from {', '.join(built_in)}, "
                "or give your own as module:Class."
            )


def source_of(path: str) -> Path | None:
    """Return the file that defines a user's agent."""
    file = getattr(inspect.getmodule(_load(path)), "__file__", None)
    return Path(file) if file else None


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
        with _blamed(path):
            self._agent = _load(path)(briefing)

    def act(self, observation: object) -> object:
        """Return the agent's action. Any text is allowed in a game, which has its own rule."""
        with _blamed(self._path):
            action = self._agent.act(observation)
        is_text = isinstance(self._space, gymnasium.spaces.Text)
        if not (isinstance(action, str) if is_text else self._space.contains(action)):
            wanted = "text" if is_text else f"in {self._space}"
            raise TacitError(f"{self._path} returned {action!r:.60}, which is not {wanted}.")
        return action


def _load(path: str) -> Callable[[Briefing], Agent]:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    with _blamed(path):
        return cast("Callable[[Briefing], Agent]", resolve_name(path))


@contextmanager
def _blamed(path: str) -> Iterator[None]:
    try:
        yield
    except TacitError:
        raise
    except Exception as error:
        frame = inspect.trace()[-1]
        is_theirs = not frame.filename.startswith("<") and frame.filename != __file__
        place = f" ({Path(frame.filename).name}, line {frame.lineno})" if is_theirs else ""
        raise TacitError(
            f"The agent {path} failed: {type(error).__name__}: {error}{place}"
        ) from error
