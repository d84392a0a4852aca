"""Play CartPole-v1."""

from collections.abc import Iterator

import gymnasium

from tacit_core.errors import TacitError

from ..running.agents import (
    Agent,
    Briefing,
    OwnAgent,
    RandomAgent,
    brief,
    check_agents,
    rollout,
    usage,
)
from ..running.benchmark import Config, Episode, Record, derive_seed
from ..running.own import is_own
from ..transcript import Transcript
from . import boxes, gated
from .language import PROMPTS, LanguageAgent

TASK = "CartPole-v1"
ASKING = ("gated", "random-ask", "ungated")
TRAINED = ("boxes", *ASKING)
_RULES = (
    "Keep the pole up. The state is the cart's position and velocity, and the pole's angle and "
    "angular velocity in radians. Action 0 pushes the cart left, and 1 pushes it right."
)


def episodes(config: Config) -> Iterator[Episode]:
    """Return each agent's episodes, which a trained agent deals out among its trainings."""
    agents, speaking = config["agents"], [*PROMPTS, "language"]
    check_agents(agents, ["random", *TRAINED, *speaking])
    if not config["llm"] and set(agents) & set(speaking):
        raise TacitError("A language agent needs a model. Name one with --llm.")
    if ("language" in agents) != bool(config["prompt"]):
        raise TacitError("--prompt and the agent `language` need each other.")
    return (episode for agent in agents for episode in _episodes(config, agent))


def _episodes(config: Config, agent: str) -> Iterator[Episode]:
    if agent not in TRAINED:
        return (Episode(TASK, agent, index) for index in range(config["episodes"]))
    is_swept = agent in ("gated", "random-ask")
    points = [{"epsilon": epsilon} for epsilon in config["epsilon"]] if is_swept else [{}]
    return (
        Episode(TASK, agent, index, {**point, "training": training})
        for point in points
        for training in range(config["trainings"])
        for index in range(training, config["episodes"], config["trainings"])
    )


def play(config: Config, episode: Episode, transcript: Transcript) -> Record:
    """Return the episode's length, and how often the expert was asked."""
    env = gymnasium.make(TASK)
    briefing = brief(config, episode, env, _RULES, transcript)
    agent = _agent(config, episode, briefing)
    length = sum(1 for _ in rollout(env, agent, episode.seed(config, "environment"), transcript))
    asks = {"asked": agent.asked} if isinstance(agent, gated.GatedAgent | gated.RandomAsker) else {}
    return {"value": length, **asks, **usage(briefing)}


def _agent(config: Config, episode: Episode, briefing: Briefing) -> Agent:
    name = episode.agent
    if is_own(name):
        return OwnAgent(name, briefing)
    if name == "random":
        return RandomAgent(briefing)
    if name == "boxes":
        return boxes.train(derive_seed(config["seed"], name, episode.setting["training"]))
    if name.startswith("language"):
        assert briefing.chat
        prompt = config["prompt"] if name == "language" else PROMPTS[name]
        return LanguageAgent(briefing.chat, prompt, config["history"], briefing.rng)
    seed = derive_seed(config["seed"], "critic", episode.setting["training"])
    epsilon = episode.setting.get("epsilon", config["epsilon"][0])  # `ungated` needs no threshold
    critic, threshold = gated.train(seed, config["expert_steps"], epsilon)
    if name == "gated":
        return gated.GatedAgent(critic, threshold)
    if name == "ungated":
        return gated.RandomAsker(critic, 0.0, briefing.rng)
    twin = play(config, Episode(TASK, "gated", episode.index, episode.setting), Transcript())
    return gated.RandomAsker(critic, twin["asked"] / twin["value"], briefing.rng)
