"""Play whichever of a run's episodes its log lacks."""

import hashlib
import json
import logging
import sys
from collections.abc import Iterator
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
from .benchmark import Config, Episode, Record, benchmark
from .log import Log, open_log, read_log
from .provenance import provenance

MAX_EPISODES = 200_000
_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    """Where episodes are played, which never changes their results."""

    jobs: int = 1
    dask: str | None = None  # a scheduler's address


def run(name: str, config: Config, path: Path | None, workers: Workers) -> Log:
    """Finish a run and return its log."""
    episodes = list(islice(benchmark(name).episodes(config), MAX_EPISODES + 1))
    if len(episodes) > MAX_EPISODES:
        raise TacitError(f"A run may have at most {MAX_EPISODES:,} episodes in all.")
    made = provenance(config.get("agents", ()))
    recorded = _recorded(config)
    identity = json.dumps([recorded, made["source"], made["packages"]], sort_keys=True).encode()
    path = path or Path("runs", f"{name}-{hashlib.sha256(identity).hexdigest()[:8]}.jsonl")
    header = {"benchmark": name, "episodes": len(episodes), "config": recorded, "provenance": made}
    if config.get("llm") and not path.exists() and not workers.dask:
        check_model(config["llm"])  # so that a mistyped name or address leaves no log behind
    with _backend(workers), open_log(path, header) as log:
        waiting = [pair for pair in enumerate(episodes) if pair[1].key not in log.done]
        done = len(episodes) - len(waiting)
        jobs = (delayed(_play)(name, config, *pair) for pair in waiting)
        try:
            with tqdm(total=len(episodes), initial=done, unit="episode", disable=None) as bar:
                for record in Parallel(return_as="generator_unordered")(jobs):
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


def _play(name: str, config: Config, order: int, episode: Episode) -> Record:
    return {**asdict(episode), "order": order, **benchmark(name).play(config, episode)}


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
