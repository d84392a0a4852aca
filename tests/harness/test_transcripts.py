from pathlib import Path

from tacit_harness.cli import main
from tacit_harness.transcript import Transcript

FIXTURE = Path(__file__).parent / "fixtures" / "games-2.jsonl"
WORDLE = "games --task wordle --agent random --episodes 5 --log run.jsonl"


def page_of(log):
    assert main(["report", str(log), "--out", "page.html"]) == 0
    return Path("page.html").read_text("utf-8")


def test_the_first_episodes_keep_their_moves_and_rewards(bench, logged):
    rows = bench(WORDLE)
    assert ["transcript" in record for record in logged()] == [True] * 3 + [False] * 2
    first = logged()[0]
    roles = [entry["role"] for entry in first["transcript"]]
    assert roles == ["rules", "observation", *["action", "observation"] * len(first["curve"])]
    assert round(sum(entry.get("reward", 0) for entry in first["transcript"]), 6) == first["value"]
    assert bench(f"{WORDLE} --transcripts 0 --log none.jsonl") == rows
    assert not any("transcript" in record for record in logged("none.jsonl"))


def test_a_models_words_are_shown_once_and_stay_text(bench, server, logged):
    server.script = lambda messages: f"<script>alert({len(messages)})</script> {{{{1}}}}"
    bench(f"cartpole --agent language-3 --episodes 1 {server.options} --log run.jsonl")
    (record,) = logged()
    roles = [entry["role"] for entry in record["transcript"]]
    assert roles.count("prompt (system)") == 1
    assert roles.count("prompt (user)") == roles.count("reply") == record["value"]
    page = page_of("run.jsonl")
    assert "<script>" not in page
    assert page.count("&lt;script&gt;alert(") == record["value"]


def test_a_long_transcript_keeps_both_ends():
    transcript = Transcript()
    for number in range(999):
        transcript.add("action", number)
    transcript.add("reply", "a" * 30_000 + "z")
    texts = [entry["text"] for entry in transcript.entries()]
    assert texts[299:302] == ["299", "600 entries are left out.", "900"]
    assert texts[-1] == f"{'a' * 10_000}\n[10001 characters are left out]\n{'a' * 9_999}z"


def test_a_large_log_keeps_results_and_no_more_transcripts(bench, logged, monkeypatch):
    monkeypatch.setattr("tacit_harness.running.log.MAX_BYTES_FOR_TRANSCRIPTS", 1500)
    assert bench(WORDLE)[0]["n"] == 5
    assert ["transcript" in record for record in logged()] == [True] + [False] * 4
    assert bench.notes.count("too large for more transcripts") == 1


def test_a_log_of_format_2_shows_its_failure_before_any_other_episode(scratch, monkeypatch):
    page = page_of(FIXTURE)
    assert page.count("<summary>Episode") == 6
    assert "Failed episodes" in page
    assert "&lt;b&gt;" in page
    assert "<b>" not in page
    monkeypatch.setattr("tacit_harness.reporting.transcripts.MOST_CHARACTERS", 500)
    page = page_of(FIXTURE)
    assert ": failed</summary>" in page
    assert "5 more transcripts than fit" in page
