"""The options that choose a language model."""

import argparse
from typing import Any
from urllib.parse import urlsplit

from tacit_core.errors import TacitError

from .values import add_number, number

_MOST_TOKENS = 100_000


def add_llm_options(parser: argparse.ArgumentParser, cache: str = "runs/cache") -> None:
    """Add --llm and the options that go with it."""
    group = parser.add_argument_group("language model")
    add = group.add_argument
    add("--llm", metavar="NAME", help="a server's model, or a transformers model or folder")
    add(
        "--llm-url",
        type=_url,
        metavar="URL",
        help="an OpenAI-compatible server, whose key is read from TACIT_API_KEY",
    )
    add_number(group, "--temperature", 0.0, (0, 2))
    limit = group.add_mutually_exclusive_group()
    add_number(limit, "--max-tokens", 400, (1, _MOST_TOKENS))
    limit.add_argument(
        "--max-completion-tokens",
        type=number(int, 1, _MOST_TOKENS),
        metavar="N",
        help="a reasoning model's limit, for its reasoning and its reply together",
    )
    add_number(group, "--timeout", 300.0, (0.01, 86_400), "seconds for each request")
    add_number(group, "--retries", 2, (0, 10))
    add("--cache", default=cache, metavar="FOLDER", help=f'"" for none (default: "{cache}")')


def llm_config(options: argparse.Namespace) -> dict[str, Any] | None:
    """Return what `Chat` needs, or nothing if no model is named."""
    if options.llm_url and not options.llm:
        raise TacitError("--llm-url needs --llm, the name of one of the server's models.")
    if not options.llm:
        return None
    return {
        "model": options.llm,
        "url": options.llm_url,
        "temperature": options.temperature,
        "max_tokens": options.max_completion_tokens or options.max_tokens,
        "is_reasoning": bool(options.max_completion_tokens),
        "access": {"timeout": options.timeout, "retries": options.retries, "cache": options.cache},
    }


def _url(text: str) -> str:
    """Check an address, and never repeat it: it may hold a key."""
    try:
        parts = urlsplit(text)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or not text.isprintable():
        raise argparse.ArgumentTypeError("give an address such as http://localhost:11434/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(
            "the address is logged, so it may have no password or query. Use TACIT_API_KEY"
        )
    return text.strip().rstrip("/")
