"""Play whichever of a run's episodes its log lacks."""

import hashlib
import json
import logging
import sys
import warnings
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

from joblib import Parallel, delayed, parallel_config
from tqdm import tqdm

from tacit_core.errors import TacitError

from ..extras import require
from ..language.chat import check_model
from ..transcript import Transcript
from .benchmark import Config, Episode, Record, benchmark
from .failures import Allowance
from .log import Log, open_log, read_log
from .own import AgentError
from .provenance import provenance

MAX_EPISODES = 200_000
_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    """Where episodes are played, which never changes their results."""

    jobs: int = 1
    dask: str | None = None  # a scheduler's address


@dataclass(frozen=True)
class Logging:
    """Where a run is logged and what the log takes, which may change when the run is resumed."""

    path: Path | None
    transcripts: int  # the episodes of each task and agent that keep theirs
    failures: float  # the share of an agent's episodes that may fail


def run(name: str, config: Config, logged: Logging, workers: Workers) -> Log:
    """Finish a run and return its log."""
    episodes = list(islice(benchmark(name).episodes(config), MAX_EPISODES + 1))
    if len(episodes) > MAX_EPISODES:
        raise TacitError(f"A run may have at most {MAX_EPISODES:,} episodes in all.")
    made = provenance(config)
    recorded = _recorded(config)
    identity = json.dumps([recorded, made["source"], made["packages"]], sort_keys=True).encode()
    path = logged.path or Path("runs", f"{name}-{hashlib.sha256(identity).hexdigest()[:8]}.jsonl")
    header = {"benchmark": name, "episodes": len(episodes), "config": recorded, "provenance": made}
    if config.get("llm") and not path.exists() and not workers.dask:
        check_model(config["llm"])  # so that a mistyped name or address leaves no log behind
    with _backend(workers), open_log(path, header, episodes) as log:
        waiting = [pair for pair in enumerate(episodes) if pair[1].key not in log.done]
        done = len(episodes) - len(waiting)
        allowance = Allowance(logged.failures, episodes, log.failures)
        jobs = (delayed(_play)(name, config, logged.transcripts, *pair) for pair in waiting)
        try:
            with (
                tqdm(total=len(episodes), initial=done, unit="episode", disable=None) as bar,
                _results(jobs) as records,
            ):
                for record in records:
                    if "error" in record:
                        allowance.spend(record)
                    log.write(record)
                    bar.update()
        except KeyboardInterrupt:
            print(f"Stopped. The same command takes up {path} again.", file=sys.stderr)
            raise
        except BrokenExecutor as error:
            raise TacitError(f"A worker died. The same command takes up {path} again.") from error
    print(f"Log: {path}" + (f" ({done} episodes were there)" if done else ""), file=sys.stderr)
    return read_log(path)


def _recorded(config: Config) -> Config:
    """Leave out how a model is reached, so that a run can resume with a longer timeout."""
    if not config.get("llm"):
        return config
    return {**config, "llm": {key: v for key, v in config["llm"].items() if key != "access"}}


def _play(name: str, config: Config, transcripts: int, order: int, episode: Episode) -> Record:
    transcript = Transcript()
    try:
        result = benchmark(name).play(config, episode, transcript)
    except AgentError as error:
        result = {"error": str(error)}
    if ("error" in result or episode.index < transcripts) and (entries := transcript.entries()):
        result["transcript"] = entries
    return {**asdict(episode), "order": order, **result}


@contextmanager
def _results(jobs: Iterable[object]) -> Iterator[Iterator[Record]]:
    """Yield records as they come, and drop the waiting jobs if the run stops."""
    records = Parallel(return_as="generator_unordered")(jobs)
    try:
        yield records
    finally:
        with warnings.catch_warnings(action="ignore"):  # that their results go unused
            records.close()


@contextmanager
def _backend(workers: Workers) -> Iterator[None]:
    if not workers.dask:
        with parallel_config(n_jobs=workers.jobs):
            yield
        return
    require("dask")
    from distributed import Client

    # After a failed episode, it logs a traceback for each result that was still on its way.
    logging.getLogger("tornado.application").setLevel(logging.CRITICAL)
    try:
        client = Client(workers.dask, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise TacitError(f"Cannot reach a Dask scheduler at {workers.dask}: {error}") from error
    with client:
        if not client.nthreads():
            raise TacitError(f"The Dask scheduler at {workers.dask} has no workers.")
        with parallel_config(backend="dask", n_jobs=-1):
            yield
