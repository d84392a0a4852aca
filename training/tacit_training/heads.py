"""The linear heads on the encoder, and their losses."""

from collections.abc import Sequence, Set

import torch
from torch import Tensor, nn
from torch.nn import functional

from tacit_core.frames import Act, Mark
from tacit_core.home.naming import DEVICE_KINDS, ROOM_KINDS
from tacit_core.model.bundle import Bundle
from tacit_core.understand.reader import ACTS, MARKS

from .corpus.items import Item
from .start import carried_over, weights_of

_SHARPNESS = 16.0  # turns cosines into logits
_LEAVES = ("weight", "bias")
_ABSENT = -100
_NO_SPAN = (Mark.NONE, Mark.VOID)
_WORD_WEIGHT = 0.5  # of a word's mark against a sentence's class


class Heads(nn.Module):
    """Three heads classify a whole text, and three read its words."""

    def __init__(self, width: int, situations: int) -> None:
        super().__init__()
        texts = {"situation": situations + 1, "kind": len(DEVICE_KINDS), "room": len(ROOM_KINDS)}
        words = {"act": len(ACTS), "mark": len(MARKS), "opens": 2}
        self.texts = nn.ModuleDict({name: nn.Linear(width, size) for name, size in texts.items()})
        self.words = nn.ModuleDict({name: nn.Linear(width, size) for name, size in words.items()})

    @torch.no_grad()
    def start_at_centroid(self, name: str, label: int, tokens: Sequence[Tensor]) -> None:
        """Start a class at its mean vector, so that early steps do not scramble the encoder."""
        head = self.texts[name]
        assert isinstance(head, nn.Linear)
        head.weight[label] = functional.normalize(_pooled(tokens).sum(dim=0), dim=0)
        head.bias[label] = 0

    def take_up(self, bundle: Bundle, situations: Sequence[str], temperature: float) -> None:
        """Take a bundle's weights for the classes that it has."""
        classes: dict[str, tuple[Sequence[str], Sequence[str]]] = {
            "situation": (["", *bundle.situations], ["", *situations]),
            "act": (bundle.acts, ACTS),
            "mark": (bundle.marks, MARKS),
        }
        rows = {f"{head}.{leaf}": pair for head, pair in classes.items() for leaf in _LEAVES}
        fresh = {n.removeprefix("heads."): w for n, w in self.weights(temperature).items()}
        weights = carried_over(weights_of(bundle, "heads."), fresh, rows)
        for heads, scale in ((self.texts, _SHARPNESS), (self.words, 1.0)):
            heads.load_state_dict({n: weights[n] * temperature / scale for n in heads.state_dict()})

    def loss(
        self, tokens: Sequence[Tensor], starts: Sequence[list[int]], items: Sequence[Item]
    ) -> Tensor:
        """Return the mean loss of some items, given their token vectors and first pieces."""
        vectors = _pooled(tokens)
        losses = [
            functional.cross_entropy(
                _SHARPNESS * head(vectors), _labels(items, name, vectors), reduction="sum"
            )
            for name, head in self.texts.items()
        ]
        if read := [n for n, item in enumerate(items) if item.acts or item.clauses]:
            words = [tokens[n][starts[n]] for n in read]
            losses.append(self._reading_loss(words, [items[n] for n in read]))
        return torch.stack(losses).sum() / len(items)

    def weights(self, temperature: float) -> dict[str, Tensor]:
        """Return the weights under their names in a bundle."""
        return {
            f"heads.{name}": weight.cpu() * scale / temperature
            for heads, scale in ((self.texts, _SHARPNESS), (self.words, 1.0))
            for name, weight in heads.state_dict().items()
        }

    def _reading_loss(self, words: Sequence[Tensor], items: Sequence[Item]) -> Tensor:
        """Score each clause's act, each word's mark, and where spans and clauses open."""
        lengths: list[int] = []
        allowed: list[frozenset[Act]] = []
        opens: list[tuple[int, int]] = []
        for vectors, item in zip(words, items, strict=True):
            if not item.clauses:
                lengths.append(len(vectors))
                allowed.append(item.acts)
                opens += [(_ABSENT, 1)] + [(_ABSENT, 0)] * (len(vectors) - 1)
            for clause in item.clauses:
                lengths.append(len(clause.words))
                allowed.append(frozenset({clause.act}))
                opens += [
                    (_ABSENT if word.mark in _NO_SPAN else word.opens, at == 0)
                    for at, word in enumerate(clause.words)
                ]
        flat = torch.cat(list(words))
        acts = torch.stack([c.mean(dim=0) for c in self.words["act"](flat).split(lengths)])
        act_loss = _any_of(acts, ACTS, allowed)
        marks = [some for item in items for some in item.marks]
        mark_loss = _any_of(self.words["mark"](flat), MARKS, marks)
        edges = flat.new_tensor(opens)
        known = edges != _ABSENT
        edge_loss = functional.binary_cross_entropy_with_logits(
            self.words["opens"](flat)[known], edges[known], reduction="sum"
        )
        return act_loss + _WORD_WEIGHT * (mark_loss + edge_loss)


def _any_of(logits: Tensor, classes: Sequence[str], allowed: Sequence[Set[str]]) -> Tensor:
    """Return the summed cross-entropy of some rows, each of which may have any of some classes."""
    barred = torch.tensor([[c not in some for c in classes] for some in allowed])
    chances = logits.log_softmax(dim=1).masked_fill(barred.to(logits.device), -torch.inf)
    return -chances.logsumexp(dim=1).sum()


def _pooled(tokens: Sequence[Tensor]) -> Tensor:
    return functional.normalize(torch.stack([vectors.mean(dim=0) for vectors in tokens]), dim=1)


def _labels(items: Sequence[Item], head: str, like: Tensor) -> Tensor:
    return torch.tensor(
        [item.label if item.head == head else _ABSENT for item in items], device=like.device
    )
