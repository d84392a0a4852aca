from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tacit_harness.cli import main
from tacit_harness.games.agents import MatrixAgent
from tacit_harness.games.battleship import Battleship
from tacit_harness.games.minesweeper import Minesweeper
from tacit_harness.games.paraphrase import WORDINGS, Paraphrased, plain
from tacit_harness.games.replies import parse_proposals, parse_scores
from tacit_harness.games.symbolic import KeepingThinker, SymbolicThinker
from tacit_harness.games.wordle import Wordle, words


def started(game, seed=0):
    game.reset(seed=seed)
    return game


@pytest.mark.parametrize("name", ["Wordle", "Battleship", "Minesweeper"])
def test_each_game_follows_gymnasium(name):
    env = gymnasium.make(f"tacit_harness.games:tacit/{name}-v0").unwrapped
    check_env(env)
    env.reset(seed=0)
    assert env.step(env.example)[0] in env.observation_space


def test_wordle_points_out_the_first_wrong_letter():
    game = started(Wordle())
    game._word = "totem"
    assert game.step("apple")[:2] == ("The first letter 'a' is incorrect.", 0)
    assert game.step(" TOTAL ")[:2] == ("The fourth letter 'a' is incorrect.", 0.6)
    assert game.step("topic")[:2] == ("The third letter 'p' is incorrect.", 0)
    assert game.step("totem")[1:3] == (0.4, True)


def test_the_word_list():
    assert len(set(words())) == len(words()) == 2306


def test_battleship_names_each_ship_and_pays_for_hits():
    game, steps = started(Battleship(turns=36)), []
    for cell in (f"{row}{column}" for row in "ABCDEF" for column in range(1, 7)):
        steps.append(game.step(cell))
        if steps[-1][2]:
            break
    said = [step[0][4:] for step in steps]
    for ship, length in {"Carrier": 5, "Battleship": 4, "Destroyer": 2}.items():
        hits = [text for text in said if ship in text]
        assert hits == [f"hit the {ship}."] * (length - 1) + [f"sank the {ship}."]
    assert (sum(step[1] for step in steps), steps[-1][4]["won"]) == (7, True)


def test_minesweeper_reveals_around_zeros():
    game = started(Minesweeper(side=5))
    game._order = np.array([24, 1, 5])  # the first is moved off the first move
    board = ["  1 2 3 4 5", "A # # 1 0 0", "B # 2 1 0 0", "C 1 1 0 0 0"]
    assert game.step("E5")[0].splitlines()[1:5] == board
    assert game.step("E5")[1] == -0.2
    assert game.step("A1")[1:3] == (1, True)
    started(game)._order = np.array([1, 5])
    assert game.step("E5")[1] == 0.2
    assert game.step("A2") == ("A2 is a mine.", 0, True, False, {"won": False, "invalid": False})


@pytest.mark.parametrize(("game", "turns"), [(Wordle, 10), (Battleship, 20), (Minesweeper, 20)])
def test_invalid_moves_use_up_the_turns(game, turns):
    env, moves = started(game()), ["", "G1", "A0", "A7", "A11", "cafés", "\0" * 10_000]
    steps = [env.step(moves[turn % len(moves)]) for turn in range(turns)]
    assert all(step[4]["invalid"] for step in steps)
    assert [step[3] for step in steps] == [False] * (turns - 1) + [True]


@pytest.mark.parametrize("game", [Wordle(turns=100), Battleship(turns=36), Minesweeper(turns=36)])
def test_the_text_alone_narrows_the_hypotheses_to_the_truth(game):
    wins = 0
    for seed in range(15):
        thinker = SymbolicThinker(game.hypotheses(), np.random.default_rng(seed))
        agent, (feedback, _), over = (
            MatrixAgent("ucb", thinker, 20, 2),
            game.reset(seed=seed),
            False,
        )
        while not over:
            feedback, _, over, _, info = game.step(move := agent.act(feedback))
            assert not info["invalid"]
        thinker.hear(move, feedback)
        assert thinker.confidence.losses.min() == 0
        assert len(thinker.confidence.members()) == 1 or not info["won"]
        wins += info["won"]
    assert wins >= 10


def test_a_fleet_fits_just_when_it_would_have_said_the_same():
    game = Battleship(side=4, ships=(4, 3, 2))
    fleets, shots = game.hypotheses(), ["B2", "B3", "C2", "B1", "C3"]

    def transcript(layout):
        started(game)._ships = layout.tolist()
        return [game.step(shot)[0] for shot in shots]

    transcripts = [transcript(layout) for layout in fleets._layouts.T]
    for said in transcripts[::20]:
        reader = game.hypotheses()
        contradicted = np.any([reader.verify(*turn) for turn in zip(shots, said, strict=True)], 0)
        assert contradicted.tolist() == [other != said for other in transcripts]


def test_win_rates(bench):
    rows = bench("games --task battleship minesweeper --agent llf-ucb")
    rows += bench("games --task wordle --agent greedy likeliest")
    assert [row["n"] for row in rows] == [400] * 4
    for row, floor in zip(rows, (0.45, 0.88, 0.13, 0.28), strict=True):
        assert row["win_rate"] >= floor
    (test,) = rows[3]["comparisons"]
    assert test["difference"] == pytest.approx(rows[3]["mean"] - rows[2]["mean"])
    assert (test["against"], test["verdict"]) == ("greedy", "better")


def test_greedy_keeps_its_hypothesis_until_it_is_contradicted():
    game, kept, dropped = Battleship(), 0, 0
    thinker = KeepingThinker(game.hypotheses(), np.random.default_rng(1))  # 0 would draw the secret
    agent, (feedback, _) = MatrixAgent("greedy", thinker, 1, 0), game.reset(seed=0)
    move = agent.act(feedback)
    for _ in range(12):
        (before,) = thinker._kept
        move = agent.act(game.step(move)[0])
        fits = before in thinker.confidence.members()
        assert (thinker._kept[0] == before) == fits
        kept, dropped = kept + fits, dropped + (not fits)
    assert min(kept, dropped) > 0


def test_the_primary_tests_are_adjusted_among_themselves(bench):
    rows = bench("games --task battleship --agent greedy thompson llf-ucb --episodes 20")
    assert rows[0]["mean"] != rows[1]["mean"]
    primary, secondary = rows[2]["comparisons"]
    assert (primary["against"], primary["role"]) == ("greedy", "primary")
    assert (secondary["against"], secondary["role"]) == ("thompson", "secondary")
    assert primary["p_holm"] == primary["p"]
    assert secondary["p_holm"] > secondary["p"]


def test_an_old_log_says_which_greedy_it_had(scratch, capsys):
    log = Path(__file__).parent / "fixtures" / "games-1.jsonl"
    assert main(["report", str(log), "--out", "page.html"]) == 0
    assert "now called thompson" in capsys.readouterr().out


def test_every_paraphrase_says_what_the_usual_words_do():
    fields = {"cell": "B3", "ship": "Carrier", "place": "third", "letter": "x"}
    for usual, others in WORDINGS.items():
        assert {plain(other.format(**fields)) for other in others} == {usual.format(**fields)}


@pytest.mark.parametrize("game", [Wordle, Battleship, Minesweeper])
def test_all_feedback_is_reworded_and_the_game_is_the_same(game):
    usual, reworded = game(), Paraphrased(game())
    for seed in range(20):
        thinker = SymbolicThinker(usual.hypotheses(), np.random.default_rng(seed + 100))
        agent, (said, _) = MatrixAgent("thompson", thinker, 1, 0), reworded.reset(seed=seed)
        usual.reset(seed=seed)
        over = False
        while not over:
            move = agent.act(said)
            (said, *rest), (expected, *same) = reworded.step(move), usual.step(move)
            assert said != expected
            assert (plain(said), rest) == (expected, same)
            over = any(rest[1:3])


def test_a_stand_in_hears_the_paraphrases(bench, server):
    server.script = lambda messages: "Move: A1"
    game = "games --task minesweeper --agent greedy --episodes 1 --turns 3 --paraphrase"
    bench(f"{game} {server.options}")
    prompt = server.requests[-1]["messages"][0]["content"]
    assert any(wording in prompt for wording in WORDINGS["That is not a valid move."])


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Hypothesis: It is {long}. Move: b3", [("It is {long}.", "B3")]),
        (
            "Ideas:\n1. **Hypothesis 1:** Left\n**Move:** A1\n2. Hypothesis: Low. Move: 'F2'",
            [("Left", "A1"), ("Low.", "F2")],
        ),
        ("Hypothesis: up Move: A1 Hypothesis: down Move: F1", [("up", "A1"), ("down", "F1")]),
        ("Move: Shoot B3", [("", "B3")]),
        ("Move: B3, which is beside B4", [("", "B3")]),
        ("<think>Move: A1? No.</think>Hypothesis: Low. Move: F2", [("Low.", "F2")]),
        ("Move: A1? No.</think>Hypothesis: Low. Move: F2", [("Low.", "F2")]),
        (
            "Action 1: <think>Not <answer>A1</answer></think> <answer>Shoot b3</answer>\n"
            "Action 2: <think>Low.</think> <answer>F2</answer>",
            [("Not <answer>A1</answer>", "B3"), ("Low.", "F2")],
        ),
        ("<think>Perhaps Move: A1", None),
        ("Move: B3 or B4", None),
        ("Move: shoot", None),
        ("Move: A12", None),
        ("", None),
    ],
)
def test_proposed_cells(reply, expected):
    assert parse_proposals(reply, "B3") == expected


@pytest.mark.parametrize(
    ("reply", "word"),
    [
        ("Move: 'CRANE'", "crane"),
        ("**Move:** slate (for its vowels)", "slate"),
        ("Move: Guess SLATE", "slate"),
        ('Move: guess "slate".', "slate"),
        ("<answer> Slate </answer>", "slate"),
        ("Move: Guess a word", None),
        ("Move: owl", None),
        ("Move: B3", None),
    ],
)
def test_proposed_words(reply, word):
    assert parse_proposals(reply, "crane") == (word and [("", word)])


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("1. **B2**: .25 (poor)\n2. a1: 1.", [1, 0.25]),
        (
            "Action 1 for the Hypothesis: <think>B2: 1</think> <score>0.5</score>\n"
            "Action 2 for the Hypothesis:\n<think>No.</think>\n<score> 0 </score>",
            [0.5, 0],
        ),
        ("A1: <score>1</score> B2: <score>0</score>", [1, 0]),
        ("<think>A1: 1\nB2: 0</think>", None),
        ("A1: 0.5", None),
        ("A1: 7\nB2: 0", None),
        ("A1: -1\nB2: 0", None),
        ("A1: 1/10\nB2: 0", None),
        ("A1: 0,5\nB2: 0", None),
        ("A1: 0.5/10\nB2: 0", None),
    ],
)
def test_scores(reply, expected):
    assert parse_scores(reply, ["A1", "B2"]) == expected


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ("A1: 0\nB2: 0\nC3: 1\nD4: 0", {"llf-ucb": "C3", "llf-ucb-no-ref": "B2"}),
        ("A1: 0\nB2: 0\nC3: 0\nD4: 0.5", {"llf-ucb": "D4", "llf-ucb-no-ref": "D4"}),
        ("I cannot say.", {"llf-ucb": "B2", "llf-ucb-no-ref": "B2"}),
    ],
)
def test_each_agent_plays_its_rule_on_a_stand_ins_matrix(second, expected, bench, server):
    def script(messages):
        prompt = messages[0]["content"]
        if "true: north" in prompt:
            return "A1: 0\nB2: 1\nC3: 0\nD4: 1"
        if "true: south" in prompt:
            return second
        if "already being considered" in prompt:
            return "Move: B2\nMove: D4"
        return "Hypothesis: north Move: A1\nHypothesis: south Move: C3"

    server.script = script
    for agent, move in {"greedy": "A1", "ucb": "B2", **expected}.items():
        game = "games --task battleship --episodes 1 --turns 2 --cache="
        (row,) = bench(f"{game} --agent {agent} {server.options}")
        assert f"You played {move}. {move}: " in server.requests[-1]["messages"][0]["content"]
        assert row["calls"] == (2 if agent == "greedy" else 8)
        assert row["unparsed"] == 2 * (agent != "greedy" and "cannot" in second)


def test_an_unparsed_proposal_loses_the_turn(bench, server):
    server.script = lambda messages: "Let me think."
    (row,) = bench(f"games --task minesweeper --agent ucb --episodes 1 --turns 3 {server.options}")
    assert (row["unparsed"], row["invalid"], row["mean"]) == (3, 3, -0.6)
    assert "3 of 3 replies could not be parsed" in bench.notes
