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
from . import boxes, gated
from .language import PROMPTS, LanguageAgent

TASK = "CartPole-v1"
_RULES = (
    "Keep the pole up. The state is the cart's position and velocity, and the pole's angle and "
    "angular velocity in radians. Action 0 pushes the cart left, and 1 pushes it right."
)


def episodes(config: Config) -> Iterator[Episode]:
    """Return each agent's episodes, and for BOXES those of each training."""
    agents, speaking = config["agents"], [*PROMPTS, "language"]
    check_agents(agents, ["random", "boxes", "gated", "random-ask", "ungated", *speaking])
    if not config["llm"] and set(agents) & set(speaking):
        raise TacitError("A language agent needs a model. Name one with --llm.")
    if ("language" in agents) != bool(config["prompt"]):
        raise TacitError("--prompt and the agent `language` need each other.")
    trainings: list[dict[str, float]] = [{"training": n} for n in range(config["trainings"])]
    return (
        Episode(TASK, agent, index, setting)
        for agent in agents
        for setting in (trainings if agent == "boxes" else [{}])
        for index in range(config["episodes"])
    )


def play(config: Config, episode: Episode) -> Record:
    """Return the episode's length, and how often the expert was asked."""
    env = gymnasium.make(TASK)
    briefing = brief(config, episode, env, _RULES)
    agent = _agent(config, episode, briefing)
    length = sum(1 for _ in rollout(env, agent, episode.seed(config, "environment")))
    asks = {"asked": agent.asked} if isinstance(agent, gated.GatedAgent | gated.RandomAsker) else {}
    return {"value": length, **asks, **usage(briefing)}


def _agent(config: Config, episode: Episode, briefing: Briefing) -> Agent:
    name = episode.agent
    if ":" in name:
        return OwnAgent(name, briefing)
    if name == "random":
        return RandomAgent(briefing)
    if name == "boxes":
        return boxes.train(derive_seed(config["seed"], name, episode.setting["training"]))
    if name.startswith("language"):
        assert briefing.chat
        prompt = config["prompt"] if name == "language" else PROMPTS[name]
        return LanguageAgent(briefing.chat, prompt, config["history"], briefing.rng)
    seed = derive_seed(config["seed"], "critic")
    critic, threshold = gated.train(seed, config["expert_steps"], config["epsilon"])
    if name == "gated":
        return gated.GatedAgent(critic, threshold)
    if name == "ungated":
        return gated.RandomAsker(critic, 0.0, briefing.rng)
    twin = play(config, Episode(TASK, "gated", episode.index))
    return gated.RandomAsker(critic, twin["asked"] / twin["value"], briefing.rng)
