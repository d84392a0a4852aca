"""The linear heads on the encoder, and their losses."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tacit_core.frames import Act, Mark, Preceding
from tacit_core.model.bundle import HAZARDS, WAYS, Bundle, need_labels
from tacit_core.model.runtime import windows
from tacit_core.understand.reader import ACTS, MARKS

from .corpus.items import Item
from .corpus.targets import Targets
from .start import carried_over, weights_of

_SHARPNESS = 16.0  # turns cosines into logits
_LEAVES = ("weight", "bias")
_ABSENT = -100
_NO_SPAN = (Mark.NONE, Mark.VOID)
_WORD_WEIGHT = 0.5  # of a word's mark against a sentence's class
_ACTS, _MARKS = ({str(name): at for at, name in enumerate(own)} for own in (ACTS, MARKS))
_RARE = -5.0  # the logit that a need starts with


class Heads(nn.Module):
    """Some heads classify a whole text, one says what it is for, and the rest read its words."""

    types: Tensor

    def __init__(self, width: int, labels: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        self.labels = {
            head: {name: at for at, name in enumerate(own)} for head, own in labels.items()
        }
        texts = {head: len(own) for head, own in labels.items() if head != "type"}
        words = {"act": len(ACTS), "mark": len(MARKS), "opens": 2}
        # What each thing that can come before a sentence adds to the first two.
        after = {
            f"{head}_after_{before}": words[head]
            for head in ("act", "mark")
            for before in Preceding
        }
        self.texts = nn.ModuleDict({name: nn.Linear(width, size) for name, size in texts.items()})
        self.words = nn.ModuleDict(
            {n: nn.Linear(width, size) for n, size in (words | after).items()}
        )
        for name in after:
            for weight in self.words[name].parameters():
                nn.init.zeros_(weight)
        # A request and a name meet at their type's vector. Those stay where the pretrained encoder
        # put them, so that a type which training lacks still lands near its like.
        self.purpose = nn.Linear(width, width)
        self.register_buffer("types", torch.zeros(len(labels["type"]), width))
        nn.init.eye_(self.purpose.weight)
        nn.init.zeros_(self.purpose.bias)

    @torch.no_grad()
    def start_at_centroids(self, targets: Sequence[Targets], vectors: Tensor) -> None:
        """Start each class at its mean vector, so that early steps do not scramble the encoder."""
        for name, head in self.texts.items():
            assert isinstance(head, nn.Linear)
            if name == "need":
                centred = self._needs(targets).round().T @ (vectors - vectors.mean(dim=0))
                head.weight[:] = functional.normalize(centred, dim=1)
                head.bias[:] = _RARE / _SHARPNESS - head.weight @ vectors.mean(dim=0)
            else:
                head.weight[:] = functional.normalize(self._members(targets, name) @ vectors, dim=1)
                head.bias.zero_()

    @torch.no_grad()
    def place_types(self, targets: Sequence[Targets], vectors: Tensor) -> None:
        """Put each type of device at the mean of its names and wordings."""
        members, own = self._members(targets, "type"), self.purpose(vectors)
        if len(members):
            self.types[:] = functional.normalize(members @ functional.normalize(own, dim=1), dim=1)

    def take_up(self, bundle: Bundle, temperature: float) -> None:
        """Take a bundle's weights for the classes that it has."""
        needs, places = need_labels(bundle.needs)
        then = {
            "situation": ["", *bundle.situations],
            "need": needs,
            "place": places,
            "way": WAYS,
            "hazard": HAZARDS,
        }
        classes: dict[str, tuple[Sequence[str], Sequence[str]]] = {
            head: (own, list(self.labels[head])) for head, own in then.items()
        }
        for head in self.words.keys() - {"opens"}:
            classes[head] = (bundle.acts, ACTS) if head.startswith("act") else (bundle.marks, MARKS)
        fresh = {n.removeprefix("heads."): w for n, w in self.weights(temperature).items()}
        old = weights_of(bundle, "heads.")
        rows = {f"{head}.{leaf}": pair for head, pair in classes.items() for leaf in _LEAVES}
        weights = fresh | carried_over(old, fresh, {n: rows[n] for n in rows if n in old})
        for heads, scale in ((self.texts, _SHARPNESS), (self.words, 1.0)):
            heads.load_state_dict({n: weights[n] * temperature / scale for n in heads.state_dict()})
        self.purpose.load_state_dict({leaf: weights[f"purpose.{leaf}"] for leaf in _LEAVES})

    def loss(
        self, tokens: Sequence[Tensor], starts: Sequence[list[int]], items: Sequence[Item]
    ) -> Tensor:
        """Return the mean loss of some items, given their token vectors and first pieces."""
        vectors, targets = pooled(tokens), [item.targets for item in items]
        logits = {name: _SHARPNESS * head(vectors) for name, head in self.texts.items()}
        parts = pooled([own[part] for own in tokens for part in windows(len(own))])
        by_window = self.texts["need"](parts).unflatten(0, (len(tokens), -1))
        logits["need"] = _SHARPNESS * by_window.amax(dim=1)
        purposes = functional.normalize(self.purpose(vectors), dim=1)
        logits["type"] = _SHARPNESS * purposes @ self.types.T
        trust = vectors.new_tensor([own.trust for own in targets])[:, None]
        losses = [
            functional.binary_cross_entropy_with_logits(
                logits.pop("need"), self._needs(targets), trust, reduction="sum"
            )
        ]
        for name, own in logits.items():
            if known := [at for at, some in enumerate(targets) if name in some.classes]:
                allowed = [targets[at].classes[name] for at in known]
                losses.append(_any_of(own[known], self.labels[name], allowed))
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
        } | {n: w.cpu() for n, w in self.purpose.state_dict(prefix="heads.purpose.").items()}

    def _members(self, targets: Sequence[Targets], head: str) -> Tensor:
        """Return [classes, texts], with a 1 for each text's first class."""
        members = torch.zeros(len(self.labels[head]), len(targets))
        own = [
            (self.labels[head][t.classes[head][0]], at)
            for at, t in enumerate(targets)
            if head in t.classes
        ]
        members[[row for row, _ in own], [at for _, at in own]] = 1
        return members.to(self.types.device)

    def _needs(self, targets: Sequence[Targets]) -> Tensor:
        """Return [texts, needs]. An extra that no goal needs outright has no column."""
        columns = self.labels["need"]
        chances = np.zeros((len(targets), len(columns)), np.float32)
        for at, own in enumerate(targets):
            for need in own.needs.keys() & columns.keys():
                chances[at, columns[need]] = own.needs[need]
        return torch.from_numpy(chances).to(self.types.device)

    def _in_conversation(self, head: str, words: Tensor, told: Tensor) -> Tensor:
        """Return a head's logits, given [words, Preceding] flags."""
        added = torch.stack([self.words[f"{head}_after_{b}"](words) for b in Preceding], dim=1)
        logits: Tensor = self.words[head](words) + (added * told[:, :, None]).sum(dim=1)
        return logits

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
        flags = flat.new_tensor([[b in item.preceding for b in Preceding] for item in items])
        told = flags.repeat_interleave(flags.new_tensor([*map(len, words)]).long(), dim=0)
        by_word = self._in_conversation("act", flat, told)
        acts = torch.stack([clause.mean(dim=0) for clause in torch.split(by_word, lengths)])
        act_loss = _any_of(acts, _ACTS, allowed)
        marks = [some for item in items for some in item.marks]
        mark_loss = _any_of(self._in_conversation("mark", flat, told), _MARKS, marks)
        edges = flat.new_tensor(opens)
        known = edges != _ABSENT
        edge_loss = functional.binary_cross_entropy_with_logits(
            self.words["opens"](flat)[known], edges[known], reduction="sum"
        )
        return act_loss + _WORD_WEIGHT * (mark_loss + edge_loss)


def _any_of(
    logits: Tensor, columns: Mapping[str, int], allowed: Sequence[Collection[str]]
) -> Tensor:
    """Return the summed cross-entropy of some rows, each of which may have any of some classes."""
    barred = np.ones(logits.shape, np.bool_)
    for at, some in enumerate(allowed):
        barred[at, [columns[name] for name in some]] = False
    mask = torch.from_numpy(barred).to(logits.device)
    return -logits.log_softmax(dim=1).masked_fill(mask, -torch.inf).logsumexp(dim=1).sum()


def pooled(tokens: Sequence[Tensor]) -> Tensor:
    """Return a unit vector for each text."""
    return functional.normalize(torch.stack([vectors.mean(dim=0) for vectors in tokens]), dim=1)
