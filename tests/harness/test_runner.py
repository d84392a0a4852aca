import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import LocalCluster
from filelock import FileLock

SMALL = "games --task wordle minesweeper --agent greedy llf-ucb --episodes 4"
AGENT = """
import os, sys, time

class Leaning:
    made = 0

    def __init__(self, briefing):
        self.rng = briefing.rng
        Leaning.made += 1
        if Leaning.made == 3 and "STALL" in os.environ:
            print("stalled", flush=True)
            time.sleep(600)

    def act(self, state):
        return int(state[2] + self.rng.normal(0, 0.01) > 0)

class Broken(Leaning):
    def act(self, state):
        return 1 / 0

class Wild(Leaning):
    def act(self, state):
        return 7
"""


@pytest.fixture
def mine(scratch):
    (scratch / "mine.py").write_text(AGENT)
    return scratch / "mine.py"


def test_rows_depend_on_the_seed_and_not_on_the_rest_of_the_run(bench):
    rows = bench(SMALL)
    assert {"task", "agent", "n", "mean", "se", "win_rate"} <= set(rows[0])
    assert bench("games --task MINESWEEPER --agent Greedy --episodes 4") == [rows[2]]
    assert bench(f"{SMALL} --seed 1") != rows


def test_processes_and_a_dask_cluster_give_the_same_rows(bench):
    rows = bench(SMALL)
    assert bench(f"{SMALL} --jobs 2 --log jobs.jsonl") == rows
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=False, **local) as cluster:
        assert bench(f"{SMALL} --dask {cluster.scheduler_address} --log dask.jsonl") == rows
        assert sum(worker.state.executed_count for worker in cluster.workers.values())


def test_a_log_cut_anywhere_resumes_to_the_same_log(bench, scratch):
    rows, log = bench(f"{SMALL} --log run.jsonl"), scratch / "run.jsonl"
    whole = log.read_bytes()
    header = whole.index(b"\n")
    for length in (header, header + 1, header + 30, len(whole) // 2, len(whole) - 1, len(whole)):
        log.write_bytes(whole[:length])
        assert bench(f"{SMALL} --log run.jsonl") == rows
        assert log.read_bytes() == whole


@pytest.mark.parametrize(("how", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_an_interrupted_run_resumes(how, status, bench, mine):
    command = "cartpole --agent mine:Leaning --episodes 5"
    with subprocess.Popen(
        [Path(sys.executable).with_name("tacit"), "bench", *command.split()],
        env={**os.environ, "STALL": "1"},
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's & ignores it
    ) as process:
        assert process.stdout.readline() == b"stalled\n"
        process.send_signal(how)
    assert process.returncode == status
    rows = bench(command)
    assert "2 episodes were there" in bench.notes
    assert rows == bench(f"{command} --log whole.jsonl")


def test_a_log_of_another_run_is_left_alone(bench, refusal, mine, scratch):
    command = "cartpole --agent mine:Leaning --episodes 2 --log run.jsonl"
    bench(command)
    before = (scratch / "run.jsonl").read_bytes()
    assert "another value of seed" in refusal(f"bench {command} --seed 1")
    assert "another benchmark" in refusal(f"bench {SMALL} --log run.jsonl")
    assert "not a valid run log" in refusal(f"bench {SMALL} --log mine.py")
    with FileLock("run.jsonl.lock"):
        assert "Another run is writing" in refusal(f"bench {command}")
    assert mine.read_text() == AGENT
    mine.write_text(AGENT + "# edited")
    assert "another version of the code" in refusal(f"bench {command}")
    assert (scratch / "run.jsonl").read_bytes() == before


def test_the_header_says_what_made_the_run(bench, scratch):
    bench(f"{SMALL} --seed 5 --log run.jsonl")
    header, *records = map(json.loads, (scratch / "run.jsonl").read_text().splitlines())
    assert (header["version"], header["config"]["seed"], header["episodes"]) == (1, 5, len(records))
    assert {"tacit-assist", "numpy", "gymnasium"} <= set(header["provenance"]["packages"])


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("", "BENCHMARK"),
        ("chess", "invalid choice"),
        ("games --episodes 0", "whole number from 1 to 10000"),
        ("games --agent best", "Choose from random, greedy"),
        ("games --side 4", "A ship of 5 does not fit"),
        ("games --llm-url http://127.0.0.1/v1", "needs --llm"),
        ("games --llm a --llm-url 127.0.0.1:80", "an address such as"),
        ("games --jobs 2 --dask a", "not allowed with"),
        ("games --log .", "not a file"),
        ("regret --noise nan", "from 0 to 1"),
        ("regret --size 100", "invalid choice"),
        ("regret --size 4 --contexts 5", "--contexts"),
        ("regret --episodes 10000 --size 4 16 64", "at most 200,000"),
        ("goals --model absent", "missing or damaged"),
        ("cartpole --agent language-1", "--llm"),
        ("cartpole --agent language --llm a", "--prompt"),
        ("cartpole --prompt absent", "Cannot read absent"),
        ("cartpole --agent absent:Agent", "No module named 'absent'"),
        ("cartpole --agent mine:Absent", "no attribute 'Absent'"),
        ("cartpole --agent mine:Broken", "division by zero (mine.py, line 19)"),
        ("cartpole --agent mine:Wild", "returned 7, which is not in Discrete(2)"),
    ],
)
def test_bad_input_gets_one_line(command, message, refusal, mine):
    assert message in refusal(f"bench {command}")
