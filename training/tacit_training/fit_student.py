"""Distil a bundle's encoder into a student a tenth its size (Hinton, Vinyals and Dean 2015)."""

import random
from collections import deque
from collections.abc import Iterator, Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from tacit_core.model.bundle import STUDENT_TOKENS, Bundle
from tacit_core.model.runtime import windows
from tacit_core.model.tokenizer import tokenizer_of

from .batching import best_device, learning_rate, mixed_precision, same_length_batches
from .corpus.items import closing_items, language_items
from .corpus.public import Labelled
from .corpus.texts import Corpus
from .networks import Student, quantize
from .progress import Checkpoint, shown
from .recipe import Recipe
from .start import encoder_of, weights_of

_WIDTH, _DEPTH, _INNER = 192, 3, 320
_GROUP, _GROUPS_PER_STEP = 64, 4
_KEPT = 3  # epochs' sentences are gone through in each epoch, since the teacher is the slow part
_GARBLED = 0.4  # the share of sentences with a word dropped, swapped or added, or half of another
_SOFTNESS = 1.5  # the temperature of both networks' heads
_BY_TOKEN, _BY_SENTENCE, _BY_WORD = 4.0, 8.0, 3.0  # weights of the vectors, and of words' marks

Batch = tuple[Tensor, Tensor]  # token ids, and the teacher's vectors for them


def fit_student(
    bundle: Bundle, corpus: Corpus, public: Sequence[Labelled], recipe: Recipe, kept: Checkpoint
) -> Student:
    """Return the 8-bit student. Each epoch has its own seed, so a resumed run ends the same."""
    torch.manual_seed(recipe.seed)
    device, tokenize = best_device(), tokenizer_of(bundle.vocabulary, bundle.piece_scores)
    teacher = encoder_of(bundle).eval().requires_grad_(False).to(device)
    heads = {name: own.to(device) for name, own in weights_of(bundle, "heads.").items()}
    student = Student(teacher.width, _WIDTH, _DEPTH, _INNER).to(device)
    optimisers = _optimisers(student)

    def taught(epoch: int) -> Iterator[Batch]:
        texts = _sentences(corpus, public, recipe, random.Random(f"{recipe.seed} {epoch}"))
        tokens = [ids for ids in map(tokenize, texts) if len(ids) <= STUDENT_TOKENS]
        with torch.no_grad(), mixed_precision(device):
            for batch in shown(same_length_batches(tokens, _GROUP), "teacher"):
                ids = torch.tensor([tokens[p] for p in batch], device=device)
                yield ids, teacher(ids).half()

    first, epochs = kept.restore([student, *optimisers]), recipe.student_epochs
    recent = deque[list[Batch]](maxlen=_KEPT)
    for epoch in range(first, epochs):
        new = range(epoch if recent else max(0, epoch - _KEPT + 1), epoch + 1)
        recent.extend(list(taught(own)) for own in new)
        batches = [batch for own in recent for batch in own]
        random.Random(epoch).shuffle(batches)
        steps = range(0, len(batches), _GROUPS_PER_STEP)
        for start in shown(steps, f"student {epoch + 1}/{epochs}"):
            for ids, wanted in batches[start : start + _GROUPS_PER_STEP]:
                with mixed_precision(device):
                    vectors = student(teacher.words(ids))
                torch.autograd.backward(_loss(heads, vectors, wanted.float()) / _GROUP)
            nn.utils.clip_grad_norm_(student.parameters(), 1.0)
            rate = recipe.student_rate * learning_rate((epoch + start / len(batches)) / epochs)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()
                optimiser.zero_grad()
        kept.save(epoch + 1, [student, *optimisers])
    quantize(student.eval().cpu())
    return student


def _optimisers(student: Student) -> list[torch.optim.Optimizer]:
    """Return Muon for the matrices, which it fits in fewer steps, and AdamW for the rest."""
    weights = dict(student.named_parameters())
    matrices = [weights.pop(n) for n in list(weights) if weights[n].ndim == 2 and n != "positions"]
    return [
        torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(weights.values(), weight_decay=0),
    ]


def _sentences(
    corpus: Corpus, public: Sequence[Labelled], recipe: Recipe, rng: random.Random
) -> list[str]:
    """Return an epoch's sentences. Garbled ones show where the teacher stops being sure."""
    if corpus.others:
        items = language_items(corpus, public, rng, recipe.language_replay)
    else:
        items = closing_items(corpus, public, rng, recipe.replay)
    texts = [item.text for item in items if item.acts or item.clauses]
    rng.shuffle(texts)
    return [_garbled(t, rng.choice(texts), rng) if rng.random() < _GARBLED else t for t in texts]


def _garbled(text: str, other: str, rng: random.Random) -> str:
    said, more = text.split(), other.split()
    at, to = rng.randrange(len(said)), rng.randrange(len(more))
    before, after, word = said[:at], said[at + 1 :], [more[to]]
    ways = (
        before + after,
        before + word + after,
        before + word + said[at:],
        before + more[to:],
        more[: to + 1] + said,
        said + more[to:],
    )
    return " ".join(rng.choice(ways)) or text


def _loss(heads: Mapping[str, Tensor], ours: Tensor, theirs: Tensor) -> Tensor:
    """Return the summed distance of two networks' vectors, and of what each head makes of them."""

    def logits(head: str, vectors: Tensor) -> Tensor:
        return functional.linear(vectors, heads[f"{head}.weight"], heads[f"{head}.bias"])

    def classes(head: str, both: Tensor) -> Tensor:
        own, wanted = (logits(head, both) / _SOFTNESS).log_softmax(dim=-1)
        return functional.kl_div(own, wanted.detach(), reduction="sum", log_target=True)

    def flags(own: Tensor, wanted: Tensor) -> Tensor:
        chances = (wanted.detach() / _SOFTNESS).sigmoid()
        return functional.binary_cross_entropy_with_logits(
            own / _SOFTNESS, chances, reduction="sum"
        )

    tokens, length = torch.stack([ours, theirs]), ours.shape[1]
    parts = torch.stack([tokens[:, :, part].mean(dim=2) for part in windows(length)], dim=2)
    parts = functional.normalize(parts, dim=-1)
    whole, words = parts[:, :, 0], tokens[:, :, 1:-1]
    by_word = classes("mark", words) + flags(*logits("opens", words))
    loss: Tensor = (
        _BY_TOKEN * (ours - theirs).square().mean(dim=(1, 2)).sum() / theirs.square().mean()
        + _BY_SENTENCE * (1 - torch.linalg.vecdot(whole[0], whole[1])).sum()
        + _BY_WORD * by_word / length
        + classes("act", words.mean(dim=2))
        + sum(classes(head, whole) for head in ("situation", "place", "way"))
        + flags(*logits("need", parts).amax(dim=2))
    )
    return loss
