"""A model on any OpenAI-compatible server."""

import os
from functools import cache
from typing import Any, cast

import openai
from openai.types.chat import ChatCompletion

from tacit_core.errors import TacitError

from .backend import Reply, Request

KEY_VARIABLE = "TACIT_API_KEY"
_SHORTEST_SECRET = 8  # local servers take placeholders such as "x", which are also ordinary text
_REASONING = ("reasoning", "reasoning_content")  # servers differ
_HEADERS = frozenset(
    {
        "accept",
        "accept-encoding",
        "authorization",
        "connection",
        "content-length",
        "content-type",
        "host",
        "user-agent",
    }
)


def complete(request: Request, timeout: float, retries: int) -> Reply:
    """Return the server's reply, or say in one line why there is none."""
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise TacitError(f"{KEY_VARIABLE} has a character that no key has.")
    where = f"The server at {request.url}"
    limit: dict[str, Any] = {
        "max_completion_tokens" if request.is_reasoning else "max_tokens": request.max_tokens
    }
    try:
        answer = _client(request.url, key, timeout, retries).chat.completions.create(
            model=request.model,
            messages=cast("Any", request.messages),
            temperature=request.temperature,
            seed=request.seed,
            **limit,
        )
        return _reply(answer, key)
    except openai.APITimeoutError:
        problem = f"did not answer within {timeout:g} s. Raise --timeout."
    except openai.APIConnectionError:
        problem = "cannot be reached."
    except openai.APIStatusError as error:
        is_refusal = isinstance(error, openai.AuthenticationError)
        said = f"Check {KEY_VARIABLE}." if is_refusal else _without(key, error.message)[:200]
        problem = f"answered with status {error.status_code}. {said}"
    except (openai.APIError, AttributeError, LookupError, TypeError, ValueError):
        # The client does not validate what it is sent.
        problem = "did not send a chat completion. Most such addresses end in /v1."
    raise TacitError(f"{where} {problem}")


def _reply(answer: ChatCompletion, key: str) -> Reply:
    choice, usage = answer.choices[0], answer.usage
    tokens = (usage.prompt_tokens or 0, usage.completion_tokens or 0) if usage else (0, 0)
    thoughts = (getattr(choice.message, name, None) for name in _REASONING)
    return Reply(
        _without(key, (choice.message.content or "").strip()),
        *tokens,
        is_cut_off=choice.finish_reason == "length",
        reasoning=_without(key, next((t for t in thoughts if t and isinstance(t, str)), "")),
    )


@cache
def _client(url: str, key: str, timeout: float, retries: int) -> openai.OpenAI:
    # Given no key, the client would send OPENAI_API_KEY to whichever server this is.
    return openai.OpenAI(
        base_url=url,
        api_key=(key := key or "none"),
        timeout=timeout,
        max_retries=retries,
        default_headers={"Authorization": f"Bearer {key}"},
        http_client=openai.DefaultHttpxClient(event_hooks={"request": [_strip_headers]}),
    )


def _strip_headers(request: Any) -> None:
    """Drop what the client takes from OPENAI_ORG_ID, OPENAI_CUSTOM_HEADERS and the like."""
    for name in set(request.headers) - _HEADERS:
        del request.headers[name]


def _without(key: str, text: str) -> str:
    return text.replace(key, "[key]") if len(key) >= _SHORTEST_SECRET else text
