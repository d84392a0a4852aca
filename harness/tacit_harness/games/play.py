"""Play the games."""

from collections.abc import Iterator
from contextlib import closing
from itertools import accumulate, product

from tacit_core.errors import TacitError

from ..running.agents import Agent, Briefing, OwnAgent, brief, check_agents, rollout, usage
from ..running.benchmark import Config, Episode, Record
from ..running.own import is_own
from ..transcript import Transcript
from .agents import RULES, MatrixAgent, Thinker
from .battleship import Battleship
from .game import Game
from .language import LanguageThinker
from .minesweeper import Minesweeper
from .own import OwnGame, RandomMover
from .paraphrase import Paraphrased
from .symbolic import KeepingThinker, RandomPlayer, SymbolicThinker
from .wordle import Wordle

_ON_BOARDS = ("battleship", "minesweeper")


def episodes(config: Config) -> Iterator[Episode]:
    """Return every game for every agent."""
    check_agents(config["agents"], ["random", *RULES])
    for task in filter(is_own, config["tasks"]):
        _check_own(config, task)
    return (
        Episode(task, agent, index, {"side": config["side"]} if task in _ON_BOARDS else {})
        for task, agent, index in product(
            config["tasks"], config["agents"], range(config["episodes"])
        )
    )


def play(config: Config, episode: Episode, transcript: Transcript) -> Record:
    """Return the cumulative reward after each turn, and whether the game was won."""
    with closing(_game(config, episode.task)) as game:
        briefing = brief(config, episode, game, game.rules, transcript)
        agent = _agent(config, episode.agent, game, briefing)
        env = Paraphrased(game) if config["paraphrase"] else game
        steps = list(rollout(env, agent, episode.seed(config, "environment"), transcript))
    curve = [round(total, 6) for total in accumulate(step.reward for step in steps)]
    return {
        "value": curve[-1],
        "won": steps[-1].info["won"],
        "invalid": sum(step.info["invalid"] for step in steps),
        "curve": curve,
        **usage(briefing),
    }


def _check_own(config: Config, path: str) -> None:
    """Raise before a log is begun if a user's environment cannot be played by the run's agents."""
    if not config["llm"] and (thinking := [name for name in config["agents"] if name in RULES]):
        raise TacitError(f"In your own environment, the agent {thinking[0]} needs --llm.")
    with closing(OwnGame(path)) as game:
        game.reset(seed=0)
        if "random" in config["agents"]:
            game.moves()


def _game(config: Config, task: str) -> Game | OwnGame:
    limit = {"turns": config["turns"]} if config["turns"] else {}
    if is_own(task):
        return OwnGame(task, **limit)
    if task == "battleship":
        return Battleship(config["side"], tuple(config["ships"]), **limit)
    return Wordle(**limit) if task == "wordle" else Minesweeper(config["side"], **limit)


def _agent(config: Config, name: str, game: Game | OwnGame, briefing: Briefing) -> Agent:
    if is_own(name):
        return OwnAgent(name, briefing)
    if name == "random":
        if isinstance(game, OwnGame):
            return RandomMover(game, briefing.rng)
        return RandomPlayer(game.hypotheses(), briefing.rng)
    thinker: Thinker
    if briefing.chat:
        is_free = isinstance(game, OwnGame)
        thinker = LanguageThinker(briefing.chat, game.rules, game.example, is_free)
    else:
        assert isinstance(game, Game)
        symbolic = KeepingThinker if name == "greedy" else SymbolicThinker
        thinker = symbolic(game.hypotheses(), briefing.rng)
    return MatrixAgent(name, thinker, config["hypotheses"], config["references"])
