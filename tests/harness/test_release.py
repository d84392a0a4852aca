"""What HACS and the release's zip need."""

import json
import shutil
import struct
import subprocess
import tomllib
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "custom_components" / "tacit"
MANIFEST = json.loads((FOLDER / "manifest.json").read_bytes())


def test_the_repository_has_what_hacs_reads():
    assert list(MANIFEST) == ["domain", "name", *sorted(MANIFEST.keys() - {"domain", "name"})]
    assert {"codeowners", "documentation", "issue_tracker", "version"} <= MANIFEST.keys()
    assert list(FOLDER.parent.rglob("manifest.json")) == [FOLDER / "manifest.json"]
    assert not [path for path in FOLDER.rglob("*") if path.is_symlink()]
    for name, side in (("icon.png", 256), ("icon@2x.png", 512)):
        assert struct.unpack(">II", (FOLDER / "brand" / name).read_bytes()[16:24]) == (side, side)


def test_the_package_and_the_integration_have_one_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["version"] == MANIFEST["version"]


def test_the_zip_holds_what_is_committed_and_the_licence(tmp_path):
    for name in ("script/release", "LICENSE", "NOTICE", "custom_components/tacit/manifest.json"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    git = ["git", "-C", tmp_path, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "--message", "Copy"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    (tmp_path / "custom_components" / "tacit" / "stray.pyc").touch()
    script = tmp_path / "script" / "release"
    assert subprocess.run([script, "v0.0.0"], capture_output=True).returncode == 2
    subprocess.run([script, f"v{MANIFEST['version']}"], check=True, capture_output=True)
    with ZipFile(tmp_path / "dist" / "tacit.zip") as archive:
        assert set(archive.namelist()) == {"manifest.json", "LICENSE", "NOTICE"}
