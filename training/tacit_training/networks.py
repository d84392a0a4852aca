"""The networks. `tacit_core.model.numpy_backend` mirrors them name for name."""

from typing import Any, cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from tacit_core.model.bundle import STUDENT_HEADS, STUDENT_TOKENS
from tacit_core.model.schema import CURRENT

_NORM_EPSILON = 1e-12
_WIDTH = 128


class Matrix(nn.Module):
    """A weight matrix that can be rounded to 8 bits, with a scale a row."""

    weight: Tensor
    scale: Tensor | None

    def __init__(self, rows: int, columns: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(rows, columns))
        self.register_buffer("scale", None)

    def quantize(self) -> None:
        """Replace the weights by integers and scales."""
        weight = self.weight.detach()
        del self.weight
        self.scale = weight.abs().amax(dim=1, keepdim=True).clamp(min=1e-8) / 127
        self.register_buffer("weight", (weight / self.scale).round().to(torch.int8))


def quantize(network: nn.Module) -> None:
    """Round every matrix of a network to 8 bits."""
    for module in network.modules():
        if isinstance(module, Matrix):
            module.quantize()


class Lookup(Matrix):
    """Word vectors."""

    def forward(self, ids: Tensor) -> Tensor:
        """Return the rows."""
        rows = functional.embedding(ids, self.weight)
        return rows if self.scale is None else rows.float() * functional.embedding(ids, self.scale)


class Dense(Matrix):
    """A linear layer."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(outputs, inputs)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        """Apply the layer."""
        weight = self.weight if self.scale is None else self.weight.float() * self.scale
        return functional.linear(x, weight, self.bias)


class Layer(nn.Module):
    """One BERT layer."""

    def __init__(self, width: int, inner: int, heads: int, dropout: float = 0.1) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.key, self.value, self.attended = (Dense(width, width) for _ in range(4))
        self.expand, self.contract = Dense(width, inner), Dense(inner, width)
        self.attention_norm = nn.LayerNorm(width, _NORM_EPSILON)
        self.output_norm = nn.LayerNorm(width, _NORM_EPSILON)
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor) -> Tensor:
        """Attend, then feed forward."""
        query, key, value = (
            part(x).unflatten(2, (self.heads, -1)).transpose(1, 2)
            for part in (self.query, self.key, self.value)
        )
        logits = query @ key.transpose(2, 3) * query.shape[-1] ** -0.5
        mixed = (logits.softmax(dim=-1) @ value).transpose(1, 2).flatten(2)
        x = self.attention_norm(x + self.dropout(self.attended(mixed)))
        hidden = functional.gelu(self.expand(x), approximate="tanh")
        return cast("Tensor", self.output_norm(x + self.dropout(self.contract(hidden))))


class Encoder(nn.Module):
    """BERT, for batches of one length."""

    def __init__(self, config: Any) -> None:
        """Take the sizes from a `transformers.BertConfig`."""
        super().__init__()
        self.width: int = config.hidden_size
        self.heads: int = config.num_attention_heads
        self.words = Lookup(config.vocab_size, self.width)
        self.positions = nn.Parameter(torch.zeros(config.max_position_embeddings, self.width))
        self.norm = nn.LayerNorm(self.width, _NORM_EPSILON)
        self.layers = nn.ModuleList(
            Layer(self.width, config.intermediate_size, self.heads)
            for _ in range(config.num_hidden_layers)
        )

    def forward(self, ids: Tensor) -> Tensor:
        """Return a vector for each token."""
        x = self.norm(self.words(ids) + self.positions[: ids.shape[1]])
        for layer in self.layers:
            x = layer(x)
        return cast("Tensor", x.float())


class Student(nn.Module):
    """A narrow encoder for short sentences, on the word vectors of the one that it imitates."""

    def __init__(self, outer: int, width: int, depth: int, inner: int) -> None:
        super().__init__()
        self.narrow, self.widen = Dense(outer, width), Dense(width, outer)
        self.positions = nn.Parameter(0.1 * torch.randn(STUDENT_TOKENS, width))
        self.norm = nn.LayerNorm(width, _NORM_EPSILON)
        self.layers = nn.ModuleList(Layer(width, inner, STUDENT_HEADS, 0) for _ in range(depth))
        for module in self.modules():
            if isinstance(module, Dense):
                nn.init.normal_(module.weight, std=(3 * module.weight.shape[1]) ** -0.5)

    def forward(self, words: Tensor) -> Tensor:
        """Return a vector for each token, given its word's."""
        x = self.norm(self.narrow(words) + self.positions[: words.shape[1]])
        for layer in self.layers:
            x = layer(x)
        return cast("Tensor", self.widen(x).float())


class Scorer(nn.Module):
    """Estimates the PMI of candidate actions with a need, a home and the steps taken."""

    def __init__(self, needs: int) -> None:
        super().__init__()
        self.goals = nn.Embedding(needs, 3 * _WIDTH)
        self.codes = nn.Embedding(CURRENT.code_values, 2 * _WIDTH)
        self.context, self.rooms = (
            nn.Linear(CURRENT.context_width, _WIDTH),
            nn.Linear(CURRENT.room_width, _WIDTH),
        )
        self.situated = nn.Linear(_WIDTH, _WIDTH)
        self.first, self.second = nn.Linear(3 * _WIDTH, _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.output = nn.Linear(_WIDTH, 1)
        nn.init.normal_(self.goals.weight, std=0.3)
        nn.init.normal_(self.codes.weight, std=0.1)

    def forward(self, situations: Tensor, context: Tensor, codes: Tensor, rooms: Tensor) -> Tensor:
        """Return [needs, candidates] scores. Needs may share one row of the rest."""
        # The graph's input for needs is called `situations`, as in every bundle.
        wanted, fitting, prior = self.goals(situations)[:, None].chunk(3, dim=2)
        action, own = self._embed(codes).chunk(2, dim=2)
        candidate = own + self.rooms(rooms) + self.context(context)[:, None]
        situated = self.situated(candidate.relu())
        joint = torch.cat([wanted * action, fitting * situated, (prior + candidate).relu()], dim=2)
        return cast("Tensor", self.output(self.second(self.first(joint).relu()).relu())[..., 0])

    def _embed(self, codes: Tensor) -> Tensor:
        if not self.training:  # the faster form below exports to ONNX as a loop
            return cast("Tensor", self.codes(codes).sum(dim=2))
        sums = functional.embedding_bag(codes.flatten(0, 1), self.codes.weight, mode="sum")
        return sums.view(*codes.shape[:2], -1)
