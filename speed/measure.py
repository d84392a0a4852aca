"""Take every figure for one size of home, in a process that does nothing else."""

import asyncio
import gc
import logging
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from random import Random

import psutil
from homeassistant import loader

from tacit_core.learning.lessons import MOST_LESSONS

from .disturbances import after_a_rename, after_an_import, slowest_turn
from .homes import WORDS, build_home
from .house import BUILT_IN, TACIT, House, Outcome, Sentence

_BEAT = 0.001  # seconds
_WARM_UP, _BETWEEN_READINGS, _OF_EACH_KIND = 10, 1000, 30  # sentences
_BUSY_ROUNDS = 4  # waits vary more on a busy machine
_SPIN = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: sum(range(100_000))"

Pairs = list[tuple[Sentence, dict[str, Outcome]]]


@dataclass(frozen=True)
class Trial:
    """What to measure."""

    size: int
    commands: int
    goals: int
    turns: int  # for Tacit alone, to see whether its memory grows
    seed: int


@dataclass
class Figures:
    """What was measured. Times are in milliseconds, and memory in MiB."""

    trial: Trial
    importing: float = 0
    setting_up: float = 0
    start_waited: bool = False  # the model had been loaded by the time set-up returned
    encoding: float = 0
    early: list[tuple[Sentence, Outcome]] = field(default_factory=list)
    pairs: Pairs = field(default_factory=list)
    busy: Pairs = field(default_factory=list)  # while other processes want every core
    holds: dict[str, list[float]] = field(default_factory=lambda: {TACIT: [], BUILT_IN: []})
    memory: float = 0
    # The same goals in each language, and the memory once all have been heard.
    languages: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    kinds: dict[tuple[str, str], Pairs] = field(default_factory=dict)  # by language and wording
    memory_in_all: float = 0
    disturbed: dict[str, float] = field(default_factory=dict)  # the slowest turn after each event
    growth: list[float] = field(default_factory=list)  # after each thousand turns


def measure(trial: Trial) -> Figures:
    """Run a trial."""
    logging.basicConfig(level=logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="tacit-speed-") as folder:
        return asyncio.run(_measure(trial, folder))


async def _measure(trial: Trial, folder: str) -> Figures:
    rng, figures = Random(trial.seed), Figures(trial)
    house = await House.build(folder, build_home(trial.size, rng), rng)
    for number in range(_WARM_UP):
        await house.try_out(BUILT_IN, house.goal(number) if number % 2 else house.command())
    before = _resident()
    await _set_up(house, figures)
    figures.disturbed["the home is encoded"] = await slowest_turn(house)
    figures.pairs = await _turn_about(
        house, _sentences(house, trial.commands, trial.goals, rng), rng
    )
    with _busy_cores():
        for _ in range(_BUSY_ROUNDS):
            said = _sentences(house, trial.commands // _BUSY_ROUNDS + 1, trial.goals, rng)
            figures.busy += await _turn_about(house, said, rng)
    # A pass of its own, since watching the event loop slows both agents.
    for sentence in _sentences(house, trial.commands // 2, trial.goals, rng):
        for agent in rng.sample([TACIT, BUILT_IN], 2):
            figures.holds[agent].append(await _longest_hold(house, agent, sentence))
    figures.memory = _resident() - before
    for turn in range(1, trial.turns + 1):
        house.stir()
        await house.try_out(TACIT, house.command() if turn % 4 else house.goal(turn // 4))
        if not turn % _BETWEEN_READINGS:
            figures.growth.append(_resident() - before)
    await _in_each_language(house, figures, rng)
    for language, kinds in WORDS["wordings"].items():
        for kind in kinds:
            figures.kinds[language, kind] = await _of_one_kind(house, kind, language, rng)
    figures.memory_in_all = _resident() - before
    figures.disturbed["a rename"] = await after_a_rename(house)
    figures.disturbed[f"an import of {MOST_LESSONS:,} lessons"] = await after_an_import(house)
    await house.hass.async_stop()
    return figures


async def _set_up(house: House, figures: Figures) -> None:
    """Add Tacit to a core that is starting, and give it commands until the home is encoded."""
    hass = house.hass
    with _stopwatch() as elapsed:
        integration = await loader.async_get_integration(hass, "tacit")
        await integration.async_get_component()
    figures.importing = elapsed[0]
    with _stopwatch() as elapsed:
        flow = await hass.config_entries.flow.async_init("tacit", context={"source": "user"})
        await hass.async_block_till_done()
    figures.setting_up = elapsed[0]
    model = flow["result"].runtime_data.agent.model
    figures.start_waited = "bundle" in vars(model)
    with _stopwatch() as elapsed:
        await hass.async_start()
        encoded = asyncio.ensure_future(hass.async_block_till_done(wait_background_tasks=True))
        while not encoded.done():
            sentence = house.command()
            outcome = await house.try_out(TACIT, sentence)
            if not encoded.done():
                figures.early.append((sentence, outcome))
            await asyncio.wait([encoded], timeout=0.5)
    figures.encoding = elapsed[0]


async def _in_each_language(house: House, figures: Figures, rng: Random) -> None:
    """Time goals that mean the same, turn about. The first of each loads its language."""
    languages = WORDS["languages"]
    for number, texts in enumerate(zip(*languages.values(), strict=True)):
        room = house.goal(number).room
        for language, text in rng.sample(list(zip(languages, texts, strict=True)), len(texts)):
            house.stir()
            outcome = await house.try_out(TACIT, Sentence(text, room, language=language))
            figures.languages[language] += [outcome.wall] * bool(number)


async def _of_one_kind(house: House, kind: str, language: str, rng: Random) -> Pairs:
    """Time commands or questions. The first loads the built-in agent's language."""

    def sentences() -> Iterator[Sentence]:
        for _ in range(_OF_EACH_KIND + 1):
            house.stir()
            yield house.sentence(kind, language)

    return (await _turn_about(house, sentences(), rng))[1:]


async def _turn_about(house: House, sentences: Iterable[Sentence], rng: Random) -> Pairs:
    """Give each sentence to both agents, in a random order."""
    return [
        (sentence, {a: await house.try_out(a, sentence) for a in rng.sample([TACIT, BUILT_IN], 2)})
        for sentence in sentences
    ]


@contextmanager
def _busy_cores() -> Iterator[None]:
    """Keep every core at work, as speech-to-text beside Home Assistant would."""
    with ExitStack() as stack:
        for _ in range(os.process_cpu_count() or 1):
            process = subprocess.Popen([sys.executable, "-c", _SPIN])  # noqa: S603  (fixed text)
            stack.enter_context(process)
            stack.callback(process.kill)
        yield


def _sentences(house: House, commands: int, goals: int, rng: Random) -> Iterator[Sentence]:
    """Yield commands and goals in a random order, changing the home before each."""
    numbers = [*rng.sample(range(len(WORDS["goals"])), goals), *[None] * commands]
    rng.shuffle(numbers)
    for number in numbers:
        house.stir()
        yield house.command() if number is None else house.goal(number)


async def _longest_hold(house: House, agent: str, sentence: Sentence) -> float:
    """Return the longest that a timer waited during a sentence, for the loop or for the GIL."""
    turn, longest = asyncio.ensure_future(house.say(agent, sentence)), 0.0
    while not turn.done():
        wall, cpu = time.perf_counter(), time.process_time()
        await asyncio.sleep(_BEAT)
        # While another process had the core, nothing here was holding the loop.
        longest = max(longest, min(time.perf_counter() - wall - _BEAT, time.process_time() - cpu))
    turn.result()
    await house.hass.async_block_till_done()
    house.put_back()
    return 1000 * longest


def _resident() -> float:
    gc.collect()
    return float(psutil.Process().memory_info().rss) / 2**20


@contextmanager
def _stopwatch() -> Iterator[list[float]]:
    elapsed, began = list[float](), time.perf_counter()
    yield elapsed
    elapsed.append(1000 * (time.perf_counter() - began))
