import pytest

from tacit_harness.games.replies import parse_proposals, parse_scores

FAULTY = """
class Silent(Number):
    rules = None

class Unlisted(Number):
    moves = None

class OldReset(Number):
    def reset(self, seed):
        return "Guess."

class OldStep(Number):
    def step(self, action):
        return "No.", 0, False, {}

class Priceless(Number):
    def step(self, action):
        return "No.", float("nan"), False, False, {}

class Crashing(Number):
    def step(self, action):
        return 1 / 0
"""


@pytest.fixture(autouse=True)
def mine(documented):
    documented("harness.md", FAULTY)


def test_the_documented_example(bench, logged):
    command = "games --env mine:Number --agent random mine:Halving --turns 5 --episodes 50"
    chance, halving = bench(f"{command} --log run.jsonl")
    assert chance["win_rate"] < 0.4
    assert (halving["task"], halving["win_rate"]) == ("mine:Number", 1)
    assert max(len(record["curve"]) for record in logged()) == 5


def test_an_edited_environment_is_not_resumed(bench, refusal, documented):
    command = "games --env mine:Number --task wordle --episodes 1 --log run.jsonl"
    assert [row["task"] for row in bench(command)] == ["wordle", "mine:Number"]
    documented("harness.md", "# edited")
    assert "another version of the code" in refusal(f"bench {command}")


def test_a_language_agent_plays_any_text(bench, server, logged):
    def script(messages):
        if "Score how good" in messages[0]["content"]:
            return "7: 0.2\nguess (17): 0.9"
        return "Hypothesis: Low. Move: 7\nHypothesis: High. Move: guess (17)"

    server.script = script
    command = "games --env mine:Number --agent llf-ucb --turns 1 --episodes 1 --log run.jsonl"
    (row,) = bench(f"{command} {server.options}")
    assert (row["unparsed"], row["invalid"]) == (0, 1)
    assert {"role": "action", "text": "guess (17)"} in logged()[0]["transcript"]
    assert "Find my number" in server.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize(
    ("reply", "move"),
    [
        ("Move: -3.5", "-3.5"),
        ("**Move:** `go north, then wait`.\nThat is all.", "go north, then wait"),
        ("<think>Move: a</think><answer>b + c</answer>", "b + c"),
        ("Move:\nI give up", None),
    ],
)
def test_a_free_move_is_the_rest_of_its_line(reply, move):
    assert [found for _, found in parse_proposals(reply, None) or [("", None)]] == [move]


def test_a_move_that_ends_another_has_its_own_score():
    reply = "- north: 0.1\n- go north: 0.9\n3: 0.3\n-3: 0.7"
    assert parse_scores(reply, ["north", "go north", "3", "-3"]) == [0.1, 0.9, 0.3, 0.7]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("Number", "not of the form module:Class"),
        ("absent:Number", "No module named 'absent'"),
        ("mine:Number --agent greedy", "needs --llm"),
        ("mine:Number --paraphrase", "only the built-in games"),
        ("mine:Silent", "needs `rules` and `example`"),
        ("mine:Unlisted", "to have `moves`"),
        ("mine:OldReset", "returned 'Guess.', which is not (text, info)"),
        ("mine:OldStep", "which is not (text, reward, terminated"),
        ("mine:Priceless", "returned nan"),
        ("mine:Crashing --max-failures 1", "environment mine:Crashing failed: ZeroDivisionError"),
    ],
)
def test_a_faulty_environment_gets_one_line(options, message, refusal):
    assert message in refusal(f"bench games --env {options}")
