"""The package works outside the checkout, with its three dependencies alone."""

import json
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    repository = folder / "repository"
    for name in ("custom_components", "harness", "training"):
        shutil.copytree(ROOT / name, repository / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    for command in (["init"], ["add", "."], ["commit", "--message", "Copy"]):
        run(
            "git",
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.com",
            *command,
            cwd=repository,
        )
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_installed(source, tmp_path):
    site = tmp_path / "site"
    run(*PIP, "install", *OFFLINE, "--target", site, source(tmp_path))
    for dependency in map(distribution, ("numpy", "pyyaml", "unicode-rbnf")):
        for top in {file.parts[0] for file in dependency.files} - {".."}:
            (site / top).symlink_to(dependency.locate_file(top))
    tacit = [sys.executable, "-S", site / "bin" / "tacit"]  # -S hides every other package
    outside = {"cwd": tmp_path, "env": {"PYTHONPATH": str(site)}}
    plan = json.loads(run(*tacit, "plan", "I'm going to take a bath", "--json", **outside))
    assert "switch.towel_rail" in {action["entity_id"] for action in plan["actions"]}
    refused = subprocess.run([*tacit, "train"], capture_output=True, text=True, **outside)
    assert "tacit-assist[train]" in refused.stderr
    refused = subprocess.run([*tacit, "bench", "games"], capture_output=True, text=True, **outside)
    assert "tacit-assist[harness]" in refused.stderr
    for file in (ROOT / "harness").rglob("*"):
        if file.suffix in (".txt", ".toml", ".html"):
            assert (site / file.relative_to(ROOT / "harness")).is_file()
