"""Load a user's class from `module:Class`, and tell its mistakes from ours."""

import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast

from tacit_core.errors import TacitError

_HARNESS = str(Path(__file__).parents[1])
_MOST_CHARACTERS = 500


class AgentError(TacitError):
    """A mistake of a user's agent, proposer or estimator, which costs only its episode."""


def is_own(name: str) -> bool:
    """Return whether a name is an import path."""
    return ":" in name


def load(noun: str, path: str) -> Callable[..., Any]:
    """Import a class, from what is installed or from the current folder."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    with blamed(noun, path, TacitError):
        found = resolve_name(path)
    if not callable(found):
        raise TacitError(f"The {noun} {path} is not a class. Give it as module:Class.")
    return cast("Callable[..., Any]", found)


def source_of(path: str) -> Path | None:
    """Return the file that defines a user's class."""
    file = getattr(inspect.getmodule(load("class", path)), "__file__", None)
    return Path(file) if file else None


@contextmanager
def blamed(noun: str, path: str, kind: type[TacitError] = AgentError) -> Iterator[None]:
    """Say where a user's code raised. Our own errors, such as a server's, pass through."""
    try:
        yield
    except TacitError:
        raise
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        is_theirs = not frame.filename.startswith(("<", _HARNESS))
        place = f" ({Path(frame.filename).name}, line {frame.lineno})" if is_theirs else ""
        cause = f"{type(error).__name__}: {error}"[:_MOST_CHARACTERS]
        raise kind(f"The {noun} {path} failed: {cause}{place}") from error
