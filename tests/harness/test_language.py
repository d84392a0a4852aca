import socket

import pytest

PUSHING = "cartpole --agent language-3 --episodes 1"
KEY = "sk-not-a-real-key"


def test_tokens_are_counted_and_a_second_run_comes_from_the_cache(bench, server, scratch):
    server.script = lambda messages: "{{1}}"
    (row,) = bench(f"{PUSHING} {server.options}")
    calls = len(server.requests)
    assert (row["calls"], row["prompt_tokens"]) == (calls, 7 * calls)
    assert (row["completion_tokens"], row["unparsed"]) == (2 * calls, 0)
    assert bench(f"{PUSHING} {server.options} --log again.jsonl") == [row]
    assert len(server.requests) == calls
    for file in (scratch / "runs" / "cache").iterdir():
        file.write_text('{"text": "{{0')
    assert bench(f"{PUSHING} {server.options} --log third.jsonl") == [row]
    assert len(server.requests) == 2 * calls


def test_sampled_episodes_do_not_share_a_cached_reply(bench, server):
    server.script = lambda messages: "Move: crane"
    game = "games --task wordle --agent greedy --turns 1 --episodes 3 --temperature 1"
    bench(f"{game} {server.options}")
    assert len({request["seed"] for request in server.requests}) == 3


def test_a_reasoning_models_cut_off_reply_is_counted_and_not_cached(bench, refusal, server, logged):
    message = {"content": None, "reasoning_content": "The pole leans, so"}
    server.script = lambda _: (200, {"choices": [{"message": message, "finish_reason": "length"}]})
    command = f"{PUSHING} {server.options} --max-completion-tokens 900"
    (row,) = bench(f"{command} --log run.jsonl")
    assert row["cut_off"] == row["unparsed"] == row["calls"] > 0
    assert "cut off by the limit on tokens" in bench.notes
    assert {(r["max_completion_tokens"], "max_tokens" in r) for r in server.requests} == {
        (900, False)
    }
    assert logged()[0]["transcript"][4:6] == [
        {"role": "reasoning", "text": "The pole leans, so"},
        {"role": "reply (cut off)", "text": ""},
    ]
    server.script = lambda messages: "{{1}}"
    (row,) = bench(f"{command} --log again.jsonl")
    assert (row["cut_off"], row["unparsed"]) == (0, 0)
    assert "not allowed with" in refusal(f"bench {command} --max-tokens 5")


def test_a_busy_server_is_tried_again(bench, server):
    server.script = lambda messages: (503, {}) if len(server.requests) < 3 else "{{1}}"
    (row,) = bench(f"{PUSHING} {server.options}")
    assert len(server.requests) == row["calls"] + 2


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((404, {"error": {"message": "no such\nmodel"}}), "status 404"),
        ((401, {}), "Check TACIT_API_KEY"),
        ((200, {"choices": []}), "did not send a chat completion"),
        ((200, "<html>"), "did not send a chat completion"),
    ],
)
def test_a_failing_server_gets_one_line(answer, message, refusal, server):
    server.script = lambda messages: answer
    assert message in refusal(f"bench {PUSHING} {server.options}")


def test_a_run_that_timed_out_resumes_with_a_longer_timeout(bench, refusal, server):
    server.script = lambda messages: "{{1}}"
    bench(f"{PUSHING} {server.options}")  # which caches the greeting and the first episode
    two = f"{PUSHING} {server.options} --episodes 2"
    server.script = lambda messages: None
    assert "within 0.05 s" in refusal(f"bench {two} --timeout 0.05 --retries 0")
    server.script = lambda messages: "{{1}}"
    assert bench(two)[0]["n"] == 2
    assert "1 episodes were there" in bench.notes


def test_an_unreachable_server_gets_one_line_and_no_log(refusal, scratch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/v1"
        line = refusal(f"bench {PUSHING} --llm any --llm-url {url} --retries 0")
    assert f"{url} cannot be reached" in line
    assert not list(scratch.iterdir())


def test_the_key_reaches_the_server_and_nothing_else(bench, refusal, server, scratch, monkeypatch):
    monkeypatch.setenv("TACIT_API_KEY", KEY)
    server.script = lambda messages: f"Your key is {KEY}"
    bench(f"{PUSHING} {server.options}")
    assert set(server.keys) == {f"Bearer {KEY}"}
    server.script = lambda messages: (400, {"error": {"message": f"Bad key {KEY}"}})
    lines = [
        refusal(f"bench {PUSHING} {server.options} --seed 1"),
        refusal(f"bench {PUSHING} {server.options}?key={KEY}"),
        refusal(f"bench {PUSHING} {server.options.replace('//', f'//me:{KEY}@')}"),
    ]
    written = "".join(file.read_text() for file in scratch.rglob("*.json*"))
    assert "Your key is [key]" in written
    assert KEY not in written + "".join(lines)


def test_another_services_settings_are_not_sent(bench, server, monkeypatch):
    monkeypatch.delenv("TACIT_API_KEY", raising=False)
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway: {KEY}\nauthorization: Bearer {KEY}")
    server.script = lambda messages: "{{1}}"
    bench(f"{PUSHING} {server.options}")
    assert set(server.keys) == {"Bearer none"}
    assert KEY not in "".join(server.headers)


def test_transformers_runs_a_tiny_untrained_model(bench, refusal, scratch, capsys):
    import tokenizers
    import torch
    import transformers

    words = tokenizers.Tokenizer(
        tokenizers.models.WordLevel({"?": 0, "{{0}}": 1, "{{1}}": 2}, unk_token="?")  # noqa: S106
    )
    words.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=words)
    tokenizer.chat_template = "{% for m in messages %}{{ m.content }} {% endfor %}"
    tokenizer.save_pretrained("tiny")
    torch.manual_seed(0)
    sizes = {"vocab_size": 3, "n_embd": 8, "n_layer": 1, "n_head": 1, "n_positions": 200}
    transformers.GPT2LMHeadModel(transformers.GPT2Config(**sizes)).save_pretrained("tiny")
    capsys.readouterr()

    command = f"{PUSHING} --llm ./tiny --history 0 --max-tokens 2 --temperature 1 --cache="
    (row,) = bench(command)
    assert row["completion_tokens"] == 2 * row["calls"] > 2 * row["unparsed"]
    assert row["cut_off"] == row["calls"]  # it has no token to end with
    assert bench(f"{command} --log again.jsonl") == [row]
    assert "holds 200 tokens" in refusal(f"bench {command} --max-tokens 150")
    (scratch / "empty").mkdir()
    assert "cannot load ./empty" in refusal(f"bench {PUSHING} --llm ./empty")
