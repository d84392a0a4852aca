"""What made a run: enough to repeat it, and to tell when it cannot be resumed."""

import hashlib
import platform
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import tacit_core
import tacit_harness
import tacit_training

from .benchmark import Config
from .own import is_own, source_of

_PACKAGES = ("tacit-assist", "numpy", "scipy", "gymnasium", "openai", "torch", "transformers")


def provenance(config: Config) -> dict[str, object]:
    """Describe this machine's software, and nothing that names the machine or its user."""
    packages = {}
    for name in _PACKAGES:
        with suppress(PackageNotFoundError):
            packages[name] = version(name)
    return {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "python": platform.python_version(),
        "platform": f"{platform.system()} {platform.machine()}",
        "packages": packages,
        "source": _source_digest(config),
    }


def _source_digest(config: Config) -> str:
    """Return one digest of Tacit's code and data, and of the files of the user's classes."""
    files = [
        file
        for package in (tacit_core, tacit_harness, tacit_training)
        for file in sorted(Path(package.__path__[0]).rglob("*"))
        if file.is_file() and file.suffix != ".pyc"
    ]
    names = [*config.get("agents", ()), *config.get("tasks", ()), *config.get("own", {}).values()]
    files += filter(None, map(source_of, filter(is_own, names)))
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()
