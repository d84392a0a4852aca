"""Load a causal language model, and let it write replies in batches."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
import transformers

from tacit_core.errors import TacitError

_BATCH = 64
_MOST_TOKENS = 80  # enough for the longest reply that tuning shows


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
        ordered, replies = sorted(prompts, key=len), dict[str, str]()
        for start in range(0, len(ordered), _BATCH):
            batch = ordered[start : start + _BATCH]
            replies.update(zip(batch, self._write(batch), strict=True))
        return [replies[prompt] for prompt in prompts]

    def _write(self, prompts: list[str]) -> list[str]:
        tokenizer = self.tokenizer
        given = tokenizer(
            prompts,
            padding=True,
            padding_side="left",
            return_tensors="pt",
            return_token_type_ids=False,
        ).to(self.model.device)
        tokens = self.model.generate(
            **given,
            do_sample=False,
            max_new_tokens=_MOST_TOKENS,
            eos_token_id=tokenizer.eos_token_id,
            pad_token_id=tokenizer.pad_token_id,
        )
        written = tokens[:, given["input_ids"].shape[1] :]
        return list(tokenizer.batch_decode(written, skip_special_tokens=True))
