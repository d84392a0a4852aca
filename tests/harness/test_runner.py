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

class Unlucky(Leaning):
    def act(self, state):
        if state[0] > 0.04:
            raise KeyError("<b>east</b>")
        return super().act(state)

class Quitting(Leaning):
    def act(self, state):
        sys.exit(3)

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


@pytest.mark.parametrize(
    "command",
    [
        "games --task wordle minesweeper --agent greedy random",
        "regret --task bitwise --size 4 --rounds 9 --agent random llf-ucb",
        "cartpole --agent random ungated --trainings 3 --expert-steps 50",
        "planning",
    ],
)
def test_an_extended_log_is_that_of_the_longer_run(command, bench, refusal, logged, scratch):
    bench(f"{command} --episodes 2 --log run.jsonl")
    there = len(logged())
    rows = bench(f"{command} --episodes 4 --log run.jsonl")
    assert f"{there} episodes were there" in bench.notes
    assert "Unfinished" not in bench.notes
    assert rows == bench(f"{command} --episodes 4 --log whole.jsonl")
    assert logged() == logged("whole.jsonl")
    before = (scratch / "run.jsonl").read_bytes()
    assert "can only grow" in refusal(f"bench {command} --episodes 3 --log run.jsonl")
    assert "of seed" in refusal(f"bench {command} --episodes 5 --seed 1 --log run.jsonl")
    assert (scratch / "run.jsonl").read_bytes() == before


def test_a_full_disk_leaves_the_shorter_log_whole(bench, refusal, scratch, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    bench(f"{SMALL} --log run.jsonl")
    before = {file: file.read_bytes() for file in scratch.iterdir()}
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in refusal(f"bench {SMALL} --episodes 5 --log run.jsonl")
    assert {file: file.read_bytes() for file in scratch.iterdir()} == before


def test_a_log_of_goals_is_not_extended(bench, refusal):
    bench("goals --episodes 1 --log run.jsonl")
    assert "another value of episodes" in refusal("bench goals --episodes 2 --log run.jsonl")


def test_failures_are_counted_up_to_a_share_of_each_agents_episodes(bench, refusal, logged, mine):
    command = "cartpole --agent random mine:Unlucky --episodes 20"
    rows = bench(f"{command} --max-failures 1 --log whole.jsonl")
    failures = [record for record in logged("whole.jsonl") if "error" in record]
    count = len(failures)
    assert 2 < count < 20
    assert [(row["n"], row["failed"]) for row in rows] == [(20, 0), (20 - count, count)]
    assert f"{count} of 40 episodes failed" in bench.notes
    assert "Unfinished" not in bench.notes
    for failure in failures:
        assert "KeyError: '<b>east</b>' (mine.py, line" in failure["error"]
        assert failure["transcript"][-1]["role"] == "observation"

    command += " --log run.jsonl"
    assert "than the 2 in 20 episodes that --max-failures 0.1" in refusal(f"bench {command}")
    assert "--max-failures" in refusal(f"bench {command} --max-failures {(count - 1) / 20}")
    assert bench(f"{command} --max-failures {count / 20}") == rows
    assert logged() == logged("whole.jsonl")


def test_too_many_failures_stop_several_processes_with_one_line(mine):
    command = "bench cartpole --agent mine:Broken --episodes 200 --jobs 2"
    tacit = Path(sys.executable).with_name("tacit")
    stopped = subprocess.run([tacit, *command.split()], capture_output=True, text=True)
    assert (stopped.returncode, stopped.stderr.count("\n")) == (2, 1), stopped.stderr
    assert "than the 20 in 200 episodes" in stopped.stderr


def test_a_run_in_which_every_episode_fails_has_no_rows(bench, mine):
    assert bench("cartpole --agent mine:Broken --episodes 2 --max-failures 1") == []
    assert "2 of 2 episodes failed" in bench.notes


def test_the_header_says_what_made_the_run(bench, scratch):
    bench(f"{SMALL} --seed 5 --log run.jsonl")
    header, *records = map(json.loads, (scratch / "run.jsonl").read_text().splitlines())
    assert (header["version"], header["config"]["seed"], header["episodes"]) == (2, 5, len(records))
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
        ("cartpole --agent mine:Broken --max-failures 0", "division by zero (mine.py, line 19)"),
        ("cartpole --agent mine:Quitting", "SystemExit: 3"),
        ("cartpole --agent mine:os", "is not a class"),
        ("cartpole --max-failures 5", "from 0 to 1"),
        ("cartpole --agent mine:Wild", "returned 7, which is not in Discrete(2)"),
    ],
)
def test_bad_input_gets_one_line(command, message, refusal, mine):
    assert message in refusal(f"bench {command}")
