"""Instruction-tune a causal language model on the training split."""

import hashlib
import logging
import math
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from torch.nn import functional

from tacit_core.errors import TacitError

from ..corpus.stage import Stage
from ..corpus.texts import Corpus
from ..folders import contents
from ..progress import Checkpoint, shown
from .examples import Batch, draw_batches
from .folder import RECORD, Tuning, write_record
from .generator import Generator

EPOCH = 50  # steps between checkpoints
_HOMES = 400
_WARM_UP = 0.05
_CHECKPOINT = "proposer.pt"
_LOGGER = logging.getLogger(__name__)

Encoded = tuple[list[int], dict[int, int]]  # tokens, and the one to follow each scored place


@dataclass
class _Run:
    """The losses so far, and what a checkpoint must share with the run that takes it up."""

    identity: str
    folder: Path
    losses: list[float] = field(default_factory=list)

    def state_dict(self) -> dict[str, Any]:
        return {"identity": self.identity, "losses": self.losses}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        if state_dict["identity"] != self.identity:
            raise TacitError(
                f"{self.folder} has an unfinished run with other options or another corpus. "
                f"Choose another --out, or delete its {_CHECKPOINT}."
            )
        self.losses = state_dict["losses"]


def tune(folder: Path, corpus: Corpus, tuning: Tuning) -> None:
    """Write a tuned model to a folder, or finish the run that was stopped there."""
    _prepare(folder)
    generator = Generator.load(tuning.model, torch.float32)
    model, tokenizer = generator.model.train(), generator.tokenizer
    if tokenizer.eos_token is None:
        raise TacitError(f"{tuning.model} has no token to end a reply with.")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    drawn = draw_batches(Stage(corpus, _HOMES, tuning.seed), tuning.steps, tuning.batch)
    most = getattr(model.config, "max_position_embeddings", None)
    batches = [_encoded(batch, tokenizer, most) for batch in drawn]
    optimiser = torch.optim.AdamW(_tunable(model, tuning.layers), fused=True)
    run = _Run(hashlib.sha256(repr((tuning, batches)).encode()).hexdigest(), folder)
    checkpoint, parts = Checkpoint(folder / _CHECKPOINT), [run, model, optimiser]
    losses = []
    for step in shown(range(checkpoint.restore(parts) * EPOCH, tuning.steps), "proposer"):
        torch.manual_seed(tuning.seed + step)  # so that a resumed run has the same dropout
        optimiser.param_groups[0]["lr"] = tuning.learning_rate * _schedule(step, tuning.steps)
        with torch.autocast(model.device.type, torch.bfloat16, enabled=not tuning.float32):
            loss = _loss(model, batches[step])
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if (step + 1) % EPOCH == 0 or step + 1 == tuning.steps:
            run.losses.append(fmean(losses))
            losses.clear()
            _LOGGER.info("Step %d: loss %.3f", step + 1, run.losses[-1])
            if step + 1 < tuning.steps:
                checkpoint.save((step + 1) // EPOCH, parts)
    model.to(torch.float32 if tuning.float32 else torch.bfloat16).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    write_record(folder, tuning, run.losses)
    checkpoint.path.unlink(missing_ok=True)
    _LOGGER.info("Wrote %s", folder)


def _prepare(folder: Path) -> None:
    """Refuse to write over a finished model, or among another's files."""
    names = {path.name for path in contents(folder) if path.suffix != ".draft"}
    if RECORD in names or (names and _CHECKPOINT not in names):
        raise TacitError(f"{folder} is not empty. Choose another --out.")


def _tunable(model: Any, layers: int | None) -> list[torch.nn.Parameter]:
    """Return the parameters of some top layers, or all of them, and freeze the rest."""
    if layers:
        stacks = [part for part in model.modules() if isinstance(part, torch.nn.ModuleList)]
        if not stacks or layers > len(stacks[0]):
            raise TacitError(f"The model has fewer than {layers} layers. Lower --layers.")
        model.requires_grad_(False)
        stacks[0][-layers:].requires_grad_(True)
    return [parameter for parameter in model.parameters() if parameter.requires_grad]


def _encoded(batch: Batch, tokenizer: Any, most: int | None) -> Encoded:
    """Put a home and its requests in one text, of which only the replies are scored."""
    tokens, targets = tokenizer.encode(batch.home), dict[int, int]()
    for asked, reply in batch.pairs:
        tokens += tokenizer.encode(f"\n{asked}", add_special_tokens=False)
        written = tokenizer.encode(reply, add_special_tokens=False)
        # The end is a target but never an input, so each request follows a line, as in a prompt.
        targets |= dict(enumerate([*written, tokenizer.eos_token_id], len(tokens) - 1))
        tokens += written
    tokens = tokens[:most]
    if not (targets := {at: target for at, target in targets.items() if at < len(tokens)}):
        raise TacitError(f"The model reads {most} tokens, which is too few for a home.")
    return tokens, targets


def _loss(model: Any, encoded: Encoded) -> torch.Tensor:
    """Return the mean loss of the replies' tokens. Logits are costly, so no others get any."""
    tokens, targets = encoded
    tensor = partial(torch.tensor, device=model.device)
    scored = tensor(list(targets))
    logits = model(input_ids=tensor([tokens]), logits_to_keep=scored, use_cache=False).logits[0]
    if len(logits) == len(tokens):  # some models ignore the option
        logits = logits[scored]
    return functional.cross_entropy(logits.float(), tensor(list(targets.values())))


def _schedule(step: int, steps: int) -> float:
    """Return the share of the learning rate: a short rise, then a straight fall."""
    return min((step + 1) / math.ceil(_WARM_UP * steps), 1 - step / steps)
