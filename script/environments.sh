# Sourced by the other scripts: builds virtual environments under .venvs, and rebuilds one
# when the files that define it change.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
VENVS=$PWD/.venvs

is_at_least() { # PYTHON VERSION, as "3, 11"
  "$1" -c "import sys, ensurepip; sys.exit(sys.version_info < ($2))" 2>/dev/null
}

python314() {
  local candidate
  for candidate in python3.14 python3 "$VENVS/python/bin/python"; do
    if is_at_least "$candidate" "3, 14, 2"; then
      command -v "$candidate"
      return
    fi
  done
  if command -v uv >/dev/null && uv python install --no-bin 3.14 >&2; then
    uv python find --managed-python 3.14
  elif command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$VENVS/python" --channel conda-forge "python=3.14" >&2 &&
      echo "$VENVS/python/bin/python"
  else
    echo "Home Assistant needs Python 3.14.2 or later. Install it, or uv, or micromamba." >&2
    return 1
  fi
}

ensure() { # NAME: runs build_NAME unless the environment is current
  local venv=$VENVS/$1 wanted
  wanted=$(echo "$PWD" | cat - pyproject.toml script/environments.sh script/requirements* | cksum)
  if [ "$(cat "$venv/stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Setting up .venvs/$1, which takes a few minutes." >&2
    "build_$1" "$venv"
    echo "$wanted" >"$venv/stamp"
  fi
}

# Home Assistant as most people run it, without onnxruntime.
build_home() {
  local python
  python=$(python314)
  "$python" -m venv --clear "$1"
  "$1/bin/pip" install --quiet --requirement script/requirements-home.txt --editable .
  "$1/bin/python" script/requirements.py >"$1/components.txt"
  "$1/bin/pip" install --quiet --requirement "$1/components.txt"
}

# The package with every extra, without Home Assistant.
build_train() {
  local python=python3
  is_at_least python3 "3, 11" || python=$(python314)
  "$python" -m venv --clear "$1"
  "$1/bin/pip" install --quiet --requirement script/requirements-train.txt --editable ".[harness,train]"
}
