"""What both stages of fitting share: batches, the schedule and the precision."""

from collections.abc import Sequence

import torch
from torch import Tensor

from tacit_core.model.tokenizer import positions_by_length

from .networks import Encoder


def same_length_batches(tokens: Sequence[Sequence[int]], size: int) -> list[list[int]]:
    """Group positions so that no batch needs padding."""
    groups = positions_by_length(tokens).values()
    return [p[i : i + size] for p in groups for i in range(0, len(p), size)]


def encode(encoder: Encoder, tokens: Sequence[Sequence[int]]) -> list[Tensor]:
    """Return the token vectors of each list of token ids, in order."""
    device = encoder.positions.device
    vectors: dict[int, Tensor] = {}
    for batch in same_length_batches(tokens, 128):
        encoded = encoder(torch.tensor([tokens[p] for p in batch], device=device))
        vectors.update(zip(batch, encoded.unbind(), strict=True))
    return [vectors[position] for position in range(len(tokens))]


def learning_rate(progress: float) -> float:
    """Return the share of the peak rate: a short warm-up, then linear decay."""
    return min(0.05 + progress / 0.06, (1 - progress) / 0.94, 1.0)


def best_device() -> torch.device:
    """Return the GPU if there is one."""
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    """Return a context that multiplies in bfloat16 on hardware that has it."""
    native = (
        torch.cuda.is_bf16_supported(including_emulation=False)
        if device.type == "cuda"
        else bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    )
    return torch.autocast(device.type, torch.bfloat16, enabled=native)
