"""What every way of reaching a model takes and returns."""

from dataclasses import dataclass

Message = dict[str, str]  # role and content


@dataclass(frozen=True)
class Request:
    """All that decides a reply, and so the key of the cache."""

    model: str
    url: str | None
    messages: list[Message]
    temperature: float
    max_tokens: int
    seed: int
    is_reasoning: bool  # the limit covers hidden reasoning too, and servers give it another name


@dataclass(frozen=True)
class Reply:
    """A model's answer, and what it cost."""

    text: str
    prompt_tokens: int
    completion_tokens: int
    is_cut_off: bool  # by the limit on tokens
    reasoning: str = ""  # where a server sends it apart from the text
