"""A model run in this process by transformers."""

import threading
import time
from functools import cache
from typing import Any

import torch
import transformers
from jinja2 import TemplateError

from tacit_core.errors import TacitError

from .backend import Reply, Request

_TURN = threading.Lock()  # torch has one random state, and a Dask worker has several threads


def complete(request: Request, timeout: float) -> Reply:
    """Generate a reply."""
    with _TURN:
        tokenizer, model = _load(request.model)
        try:
            prompt = tokenizer.apply_chat_template(
                request.messages, add_generation_prompt=True, return_tensors="pt", return_dict=True
            )
        except TemplateError as error:
            raise TacitError(f"{request.model} does not take this conversation: {error}") from error
        length = prompt["input_ids"].shape[1]
        window = getattr(model.config, "max_position_embeddings", None)
        if window and length + request.max_tokens > window:
            raise TacitError(
                f"{request.model} holds {window} tokens, too few for a prompt of {length} "
                f"and --max-tokens {request.max_tokens}."
            )
        sampling = {"temperature": request.temperature} if request.temperature else {}
        torch.manual_seed(request.seed)
        started = time.monotonic()
        tokens = model.generate(
            **prompt.to(model.device),
            **sampling,
            do_sample=bool(sampling),
            max_new_tokens=request.max_tokens,
            max_time=timeout,
        )[0, length:]
        if time.monotonic() - started > timeout:  # a reply cut short would depend on the machine
            raise TacitError(
                f"{request.model} did not answer within {timeout:g} s. Raise --timeout."
            )
    ends = model.generation_config.eos_token_id
    has_ended = int(tokens[-1]) in (ends if isinstance(ends, list) else [ends])
    text = tokenizer.decode(tokens, skip_special_tokens=True).strip()
    return Reply(text, length, len(tokens), len(tokens) == request.max_tokens and not has_ended)


@cache
def _load(name: str) -> tuple[Any, Any]:
    library: Any = transformers  # its loaders are untyped
    library.logging.set_verbosity_error()
    library.logging.disable_progress_bar()
    has_gpu = torch.cuda.is_available()
    try:
        tokenizer = library.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        model = library.AutoModelForCausalLM.from_pretrained(
            name, dtype="auto" if has_gpu else torch.float32, trust_remote_code=False
        )
    except (OSError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise TacitError(
            f"transformers cannot load {name}, and no --llm-url names a server: {reason}"
        ) from error
    if not tokenizer.chat_template:
        raise TacitError(f"{name} has no chat template. Choose an instruction-tuned model.")
    return tokenizer, model.to("cuda" if has_gpu else "cpu")
