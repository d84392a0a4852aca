"""Take up a bundle's weights, to train them further."""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace

import torch
from torch import Tensor

from tacit_core.errors import TacitError
from tacit_core.model.bundle import Bundle, Need
from tacit_core.model.schema import CURRENT

from .networks import Encoder, Scorer


def weights_of(bundle: Bundle, prefix: str) -> dict[str, Tensor]:
    """Return the tensors under a prefix, with 8-bit ones expanded."""
    tensors = bundle.tensors
    return {
        name.removeprefix(prefix): torch.tensor(
            tensor * tensors.get(name.removesuffix("weight") + "scale", 1), dtype=torch.float32
        )
        for name, tensor in tensors.items()
        if name.startswith(prefix) and not name.endswith(".scale")
    }


def encoder_of(bundle: Bundle) -> Encoder:
    """Return a bundle's encoder."""
    weights = weights_of(bundle, "encoder.")
    words, width = weights["words.weight"].shape
    config = SimpleNamespace(
        vocab_size=words,
        hidden_size=width,
        num_attention_heads=bundle.attention_heads,
        max_position_embeddings=len(weights["positions"]),
        intermediate_size=len(weights["layers.0.expand.bias"]),
        num_hidden_layers=sum(name.endswith(".expand.bias") for name in weights),
    )
    encoder = Encoder(config)
    encoder.load_state_dict(weights)
    return encoder


def scorer_of(bundle: Bundle, needs: Sequence[Need]) -> Scorer:
    """Return a bundle's scorer, with fresh rows for the needs that it lacks."""
    if bundle.schema.labels != CURRENT.labels:
        raise TacitError(
            f"The model in {bundle.folder} knows other kinds of device or room than this release, "
            "so training cannot go on from it. It still plans."
        )
    scorer, weights = Scorer(len(needs)), weights_of(bundle.scoring or bundle, "scorer.")
    rows = {"goals.weight": (bundle.needs, needs)}
    scorer.load_state_dict(carried_over(weights, scorer.state_dict(), rows))
    return scorer


def carried_over(
    old: Mapping[str, Tensor],
    fresh: Mapping[str, Tensor],
    rows: Mapping[str, tuple[Sequence[object], Sequence[object]]],
) -> dict[str, Tensor]:
    """Return the old weights. Those whose `rows` are named, then and now, are matched by name."""
    weights = dict(old)
    for name, (then, now) in rows.items():
        weights[name] = fresh[name].clone()
        kept = [row for row in now if row in then]
        weights[name][[now.index(row) for row in kept]] = old[name][[*map(then.index, kept)]]
    return weights
