"""Play the games."""

from collections.abc import Iterator
from itertools import accumulate, product

from ..running.agents import Agent, Briefing, OwnAgent, brief, check_agents, rollout, usage
from ..running.benchmark import Config, Episode, Record
from .agents import RULES, MatrixAgent, Thinker
from .battleship import Battleship
from .game import Game
from .language import LanguageThinker
from .minesweeper import Minesweeper
from .paraphrase import Paraphrased
from .symbolic import KeepingThinker, RandomPlayer, SymbolicThinker
from .wordle import Wordle


def episodes(config: Config) -> Iterator[Episode]:
    """Return every game for every agent."""
    check_agents(config["agents"], ["random", *RULES])
    return (
        Episode(task, agent, index, {} if task == "wordle" else {"side": config["side"]})
        for task, agent, index in product(
            config["tasks"], config["agents"], range(config["episodes"])
        )
    )


def play(config: Config, episode: Episode) -> Record:
    """Return the cumulative reward after each turn, and whether the game was won."""
    game = _game(config, episode.task)
    briefing = brief(config, episode, game, game.rules)
    agent = _agent(config, episode.agent, game, briefing)
    env = Paraphrased(game) if config["paraphrase"] else game
    steps = list(rollout(env, agent, episode.seed(config, "environment")))
    curve = [round(total, 6) for total in accumulate(step.reward for step in steps)]
    return {
        "value": curve[-1],
        "won": steps[-1].info["won"],
        "invalid": sum(step.info["invalid"] for step in steps),
        "curve": curve,
        **usage(briefing),
    }


def _game(config: Config, task: str) -> Game:
    limit = {"turns": config["turns"]} if config["turns"] else {}
    if task == "battleship":
        return Battleship(config["side"], tuple(config["ships"]), **limit)
    return Wordle(**limit) if task == "wordle" else Minesweeper(config["side"], **limit)


def _agent(config: Config, name: str, game: Game, briefing: Briefing) -> Agent:
    if name == "random":
        return RandomPlayer(game.hypotheses(), briefing.rng)
    if name not in RULES:
        return OwnAgent(name, briefing)
    symbolic = KeepingThinker if name == "greedy" else SymbolicThinker
    thinker: Thinker = (
        LanguageThinker(briefing.chat, game.rules, game.example)
        if briefing.chat
        else symbolic(game.hypotheses(), briefing.rng)
    )
    return MatrixAgent(name, thinker, config["hypotheses"], config["references"])
