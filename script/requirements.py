"""Print what the installed Home Assistant needs for the components in the demo and the tests."""

import json
from importlib.resources import files

ROOT = files("homeassistant")
COMPONENTS = (
    "assist_pipeline",
    "camera",
    "conversation",
    "frontend",
    "hassio",  # the pipeline imports it without depending on it
    "media_player",
    "ollama",
    "recorder",
)


def requirements(domain: str) -> set[str]:
    """Return the requirements of a component and of its dependencies."""
    manifest = json.loads((ROOT / "components" / domain / "manifest.json").read_bytes())
    own = set(manifest.get("requirements", ()))
    return own.union(*map(requirements, manifest.get("dependencies", ())))


if __name__ == "__main__":
    print(f'--constraint "{ROOT / "package_constraints.txt"}"')
    print(*sorted(set[str]().union(*map(requirements, COMPONENTS))), sep="\n")
