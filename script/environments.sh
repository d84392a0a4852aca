# shellcheck shell=bash
# Sourced by the other scripts: builds virtual environments under .venvs, rebuilds one when the
# files that define it change, and runs jobs side by side.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
VENVS=$PWD/.venvs

side_by_side() { # JOB...: runs each at once, and prints its last line, or all of it if it fails
  local logs job index=0 status=0 pids=()
  logs=$(mktemp -d)
  set -m # a process group for each job, so that an interrupt can end all of it
  for job in "$@"; do
    $job >"$logs/${#pids[@]}" 2>&1 </dev/null &
    pids+=($!)
  done
  set +m
  trap 'kill -- "${pids[@]/#/-}" 2>/dev/null; exit 130' INT TERM
  for job in "$@"; do
    if wait "${pids[index]}"; then
      echo "$job: $(tail -n 1 "$logs/$index")"
    else
      cat "$logs/$index"
      echo "$job: FAILED"
      status=1
    fi
    index=$((index + 1))
  done
  trap - INT TERM
  rm -r "$logs"
  return "$status"
}

isolated() { # COMMAND...: where Linux allows it, with a network that has nothing but loopback
  if unshare --net --map-root-user ip link set lo up 2>/dev/null; then
    unshare --net --map-root-user sh -c 'ip link set lo up && exec "$@"' sh "$@"
  else
    "$@"
  fi
}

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

stamp() {
  echo "$PWD" | cat - pyproject.toml script/environments.sh script/requirements* | cksum
}

ensure() { # NAME...: builds those environments that are not current
  local name builds=()
  for name in $(printf '%s\n' "$@" | sort -u); do
    [ "$(cat "$VENVS/$name/stamp" 2>/dev/null)" = "$(stamp)" ] || builds+=("build $name")
  done
  [ ${#builds[@]} -gt 0 ] || return 0
  echo "Setting up under .venvs, which takes a few minutes." >&2
  # Found before the builds start, so that two of them never fetch it at once.
  if [ "$*" != train ] || ! is_at_least python3 "3, 11"; then
    PYTHON314=$(python314)
  fi
  side_by_side "${builds[@]}" >&2
}

build() { # NAME
  "build_$1" "$VENVS/$1"
  stamp >"$VENVS/$1/stamp"
  echo ready
}

install_components() { # VENV
  "$1/bin/python" script/requirements.py >"$1/components.txt"
  "$1/bin/pip" install --quiet --requirement "$1/components.txt"
}

install_home() { # VENV PIP-ARGUMENT...
  "$PYTHON314" -m venv --clear "$1"
  "$1/bin/pip" install --quiet --requirement script/requirements-home.txt --editable . "${@:2}"
}

# The oldest Home Assistant that Tacit supports, as most people run it: without onnxruntime.
build_home() {
  install_home "$1"
  install_components "$1"
}

# The newest Home Assistant. The test plugin pins an older one, so pip reports a conflict.
build_newest() {
  install_home "$1"
  "$1/bin/pip" install --quiet --upgrade homeassistant
  install_components "$1"
}

# The package with every extra, without Home Assistant.
build_train() {
  local python=python3
  is_at_least python3 "3, 11" || python=$PYTHON314
  "$python" -m venv --clear "$1"
  "$1/bin/pip" install --quiet --requirement script/requirements-train.txt --editable ".[harness,train]"
}
