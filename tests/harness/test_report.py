import base64
import json
import random
import re
from pathlib import Path

import pytest

from tacit_harness.cli import main

FIXTURES = Path(__file__).parent / "fixtures"
GAMES = (FIXTURES / "games-1.jsonl").read_bytes()


def report(capsys, *logs):
    assert main(["report", *map(str, logs), "--out", "page.html", "--json"]) == 0
    output = capsys.readouterr()
    return json.loads(output.out), Path("page.html").read_text("utf-8"), output.err


def test_logs_of_format_1_make_one_page_that_loads_nothing(scratch, capsys):
    logs = sorted(FIXTURES.glob("*-1.jsonl"))
    rows, page, _ = report(capsys, *logs)
    # A row of `planning` is no mean of values, and test_planning.py checks it.
    rows = [row for row in rows if "threshold" not in row]
    logs.remove(FIXTURES / "planning-1.jsonl")
    records = [json.loads(line) for log in logs for line in log.read_text().splitlines()[1:]]
    assert sum(row["n"] * row["mean"] for row in rows) == pytest.approx(
        sum(record["value"] for record in records)
    )
    sources = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert len(sources) == 13  # planning and regret have 3, cartpole and household 2, others 1
    for source in sources:
        assert b"<svg" in base64.b64decode(source.removeprefix("data:image/svg+xml;base64,"))
    assert "<td>0.0053</td>" in page  # the published prompt 2 is worse than random
    assert "scripted stand-in" in page


def test_a_report_repeats_the_runs_rows_however_the_log_was_saved(bench, scratch, capsys):
    rows = bench("games --task wordle --agent greedy ucb --episodes 3 --log run.jsonl")
    header, *lines = (scratch / "run.jsonl").read_text().splitlines()
    (scratch / "run.jsonl").write_bytes("\r\n".join(["\ufeff" + header, "", *lines[::-1]]).encode())
    assert report(capsys, "run.jsonl")[0] == rows


def test_names_stay_text_and_an_unfinished_run_says_so(scratch, capsys):
    (scratch / "run.jsonl").write_bytes(GAMES.replace(b"llf-ucb", rb"<script>$\\x{$")[:-20])
    _, page, notes = report(capsys, "run.jsonl")
    assert "<script>" not in page
    assert r"<td>&lt;script&gt;$\x{$</td>" in page
    assert "Unfinished: 5 of 6" in page
    assert "Unfinished: 5 of 6" in notes


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "line 1"),
        (b"[" * 100_000, "line 1"),
        (b'{"a": 1}', "not a run's header"),
        (GAMES.decode().encode("utf-16"), "UTF-8"),
        (GAMES.replace(b'"version": 1', b'"version": 3'), "has format 3"),
        (GAMES.replace(b'"games"', b'"os"'), "no benchmark 'os'"),
        (GAMES.replace(b'"order": 2', b'"order" 2'), "line 4"),
        (GAMES.replace(b'"value": ', b'"value": NaN, "was": '), "line 2"),
        (GAMES.replace(b'"won"', b'"lost"'), "damaged field: KeyError('won')"),
        (GAMES + GAMES.splitlines()[-1], "line 8 repeats"),
        (GAMES.splitlines()[0], "no finished episode"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_log_gets_one_line(content, message, refusal, scratch):
    (scratch / "run.jsonl").write_bytes(content)
    assert message in refusal("report run.jsonl")


def test_no_damaged_field_gives_a_traceback(scratch, capsys, monkeypatch):
    monkeypatch.setattr("tacit_harness.reporting.page.render", lambda runs: "")
    rng, statuses = random.Random(0), set()
    for log in sorted(FIXTURES.glob("*.jsonl")) * 40:
        lines = [json.loads(line) for line in log.read_text().splitlines()]
        line = rng.choice(lines)
        line[rng.choice(list(line))] = rng.choice([None, "x", -1, 0, [], {}, {"x": []}, 10**400])
        (scratch / "run.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
        statuses.add(main(["report", "run.jsonl"]))
    assert statuses == {0, 2}


def test_the_page_never_replaces_a_log(refusal, scratch):
    for name in ("run.jsonl", "run.html"):
        (scratch / name).write_bytes(GAMES)
        assert "left alone" in refusal(f"report {name} --out {name}")
        assert (scratch / name).read_bytes() == GAMES
