"""Load a causal language model, and let it write replies in batches."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
import transformers

from tacit_core.errors import TacitError

_BATCH = 32
# Tokens, in all enough for the longest reply that tuning shows. A batch is as slow as its longest
# reply, so the few long ones go on together in later rounds.
_ROUNDS = (28, 52, 112)


@dataclass(frozen=True)
class Generator:
    """A model and its tokeniser, on a GPU if there is one."""

    model: Any
    tokenizer: Any

    @classmethod
    def load(cls, name: str, dtype: torch.dtype | str = "auto") -> "Generator":
        """Load a model by its Hugging Face name or its folder."""
        library: Any = transformers  # its loaders are untyped
        library.logging.set_verbosity_error()
        library.logging.disable_progress_bar()
        try:
            tokenizer = library.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            model = library.AutoModelForCausalLM.from_pretrained(
                name, dtype=dtype, trust_remote_code=False
            )
        except Exception as error:  # each file format has errors of its own
            reason = str(error).partition("\n")[0]
            raise TacitError(f"transformers cannot load {name}: {reason}") from error
        return cls(model.to("cuda" if torch.cuda.is_available() else "cpu"), tokenizer)

    def write(self, prompts: Sequence[str]) -> list[str]:
        """Return the likeliest reply to each prompt, token by token."""
        given = {prompt: self.tokenizer.encode(prompt) for prompt in prompts}
        written = {prompt: list[int]() for prompt in given}
        waiting, end = sorted(given, key=len), self.tokenizer.eos_token_id
        for most in _ROUNDS:
            for start in range(0, len(waiting), _BATCH):
                batch = waiting[start : start + _BATCH]
                more = self._continued([given[p] + written[p] for p in batch], most)
                for prompt, tokens in zip(batch, more, strict=True):
                    written[prompt] += tokens
            waiting = [prompt for prompt in waiting if end not in written[prompt]]
        return [self.tokenizer.decode(written[p], skip_special_tokens=True) for p in prompts]

    def _continued(self, rows: list[list[int]], most: int) -> list[list[int]]:
        tokenizer = self.tokenizer
        given = tokenizer.pad({"input_ids": rows}, padding_side="left", return_tensors="pt")
        tokens = self.model.generate(
            **given.to(self.model.device),
            do_sample=False,
            max_new_tokens=most,
            eos_token_id=tokenizer.eos_token_id,
            pad_token_id=tokenizer.pad_token_id,
        )
        return list(tokens[:, given["input_ids"].shape[1] :].tolist())
