import json
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tacit_harness.cli import main


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """Work in an empty folder, from which agents can be imported."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield tmp_path
    sys.modules.pop("mine", None)


@pytest.fixture
def bench(scratch, capsys):
    """Run a benchmark, and return its rows."""

    def run(command):
        status, output = main(["bench", *command.split(), "--json"]), capsys.readouterr()
        assert status == 0, output.err
        run.notes = output.err
        return json.loads(output.out)

    return run


@pytest.fixture
def refusal(scratch, capsys):
    """Run a command that must fail with one line, and return the line."""

    def run(command):
        status, output = main(command.split()), capsys.readouterr()
        assert (status, output.out, output.err.count("\n")) == (2, "", 1), output.err
        return output.err

    return run


@pytest.fixture
def documented(scratch):
    """Write a page's examples to mine.py, and after them any further code."""

    def write(page, more=""):
        text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
        blocks = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
        (scratch / "mine.py").write_text("\n".join([*blocks, more]), "utf-8")

    return write


@pytest.fixture
def logged(scratch):
    """Return the episodes of a log, in the order of its run."""

    def read(name="run.jsonl"):
        lines = (scratch / name).read_text().splitlines()[1:]
        return sorted(map(json.loads, lines), key=lambda record: record["order"])

    return read


@pytest.fixture
def compared(scratch, capsys):
    """Compare two logs, and return the rows."""

    def run(arguments):
        status, output = main(["compare", *arguments.split(), "--json"]), capsys.readouterr()
        assert status == 0, output.err
        return json.loads(output.out)

    return run


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.keys.append(self.headers["Authorization"])
        self.server.headers.append(str(self.headers))
        is_greeting = request["messages"] == [{"role": "user", "content": "Hello"}]
        if not is_greeting:
            self.server.requests.append(request)
        answer = "Hi" if is_greeting else self.server.script(request["messages"])
        if answer is None:
            self.server.closing.wait()
            return
        if isinstance(answer, str):
            usage = {"prompt_tokens": 7, "completion_tokens": 2}
            answer = 200, {"choices": [{"message": {"content": answer}}], "usage": usage}
        self.send_response(answer[0])
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(json.dumps(answer[1]).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    """A scripted stand-in for a model. `script` gives text, a status and body, or no answer."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.keys, server.closing = [], [], threading.Event()
        server.headers = []
        server.options = f"--llm stand-in --llm-url http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.closing.set()
        server.shutdown()
