"""Write the networks as ONNX graphs that share one file of weights."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import product, starmap
from pathlib import Path
from typing import Any

import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from tacit_core.calibration import Caution, Thresholds
from tacit_core.capabilities.actions import Setting
from tacit_core.entities import ROUTINE_DOMAINS
from tacit_core.model import bundle
from tacit_core.model.bundle import ROUTINE
from tacit_core.model.schema import CURRENT, VOCABULARIES
from tacit_core.understand.reader import ACTS, MARKS

from .corpus.situations import Rule
from .corpus.targets import labels_of
from .corpus.texts import Corpus
from .networks import Encoder, Scorer

_ALIGNMENT = 64


def export(
    folder: Path,
    encoder: Encoder,
    scorer: Scorer,
    heads: Mapping[str, Tensor],
    piece_scores: Sequence[float] = (),
) -> dict[str, Any]:
    """Write the graphs and weights, and return the index that says where each tensor lies."""
    heads = {name: weight.half() for name, weight in heads.items()}
    if piece_scores:
        heads[bundle.PIECE_SCORES] = torch.tensor(piece_scores)
    # The scorer follows the encoder, so that `ship` can cut it out and leave the graph's offsets.
    named = {
        **encoder.state_dict(prefix="encoder."),
        **heads,
        **scorer.state_dict(prefix="scorer."),
    }
    (folder / bundle.WEIGHTS).write_bytes(b"")
    tensors = append(folder, {name: tensor.numpy() for name, tensor in named.items()})
    free = torch.export.Dim.DYNAMIC
    ids = {"ids": torch.ones(2, 5, dtype=torch.int64)}
    step = {
        "situations": torch.zeros(2, dtype=torch.int64),
        "context": torch.ones(1, CURRENT.context_width),
        "codes": torch.ones(1, 3, CURRENT.code_columns, dtype=torch.int64),
        "rooms": torch.ones(1, 3, CURRENT.room_width),
    }
    graphs = {
        bundle.ENCODER: _graph(encoder, ids, [{0: free, 1: free}]),
        bundle.SCORER: _graph(scorer, step, [{0: free}, None, {1: free}, {1: free}]),
    }
    for filename, model in graphs.items():
        _link_weights(model, f"{Path(filename).stem}.", tensors)
        (folder / filename).write_bytes(model.SerializeToString())
    return {
        "version": bundle.FORMAT_VERSION,
        "hears_pauses": True,
        "attention_heads": encoder.heads,
        "features": {**VOCABULARIES, "acts": ACTS, "marks": MARKS},
        "tensors": tensors,
    }


def append(folder: Path, arrays: Mapping[str, NDArray[Any]]) -> dict[str, dict[str, Any]]:
    """Add tensors to a folder's weights, and return where each lies."""
    places = {}
    with (folder / bundle.WEIGHTS).open("ab") as file:
        for name, array in arrays.items():
            file.write(bytes(-file.tell() % _ALIGNMENT))
            places[name] = {"dtype": str(array.dtype), "shape": array.shape, "offset": file.tell()}
            file.write(array.tobytes())
    return places


def meanings(corpus: Corpus) -> dict[str, Any]:
    """Return the part of the index that says what each row of the networks stands for."""
    needs = list(corpus.needs)
    return {
        "situations": labels_of(corpus)["situation"][1:],
        "needs": needs,
        "routine_needs": [needs.index((ROUTINE, s.place)) for s in corpus.situations],
        "situation_needs": [
            [needs.index(need) for need, rule in situation.needs.items() if rule]
            for situation in corpus.situations
        ],
        "repertoires": [_repertoire(goals[0].needs[need]) for need, goals in corpus.needs.items()],
    }


def _repertoire(rule: Rule | None) -> list[int]:
    """Return the families of a need's steps. One with no rule has those of scenes and scripts."""
    found = set() if rule else {CURRENT.family(kind, Setting.RUN) for kind in ROUTINE_DOMAINS}
    while rule:
        found.update(starmap(CURRENT.family, product(rule.kinds, rule.settings)))
        rule = rule.otherwise
    return sorted(found)


def gate_of(
    goals: Mapping[Caution, Thresholds], commands: Mapping[Caution, Thresholds], odds: bundle.Odds
) -> dict[str, object]:
    """Return what calibration found, as an index has it."""
    stored = ({level: asdict(pair) for level, pair in own.items()} for own in (goals, commands))
    return dict(zip(("thresholds", "command_thresholds"), stored, strict=True), odds=asdict(odds))


def seal(folder: Path, index: Mapping[str, Any]) -> None:
    """Write the index with its checksum, which makes the folder a bundle."""
    whole = dict(index)
    whole["sha256"] = bundle.checksum(whole, folder)
    (folder / bundle.INDEX).write_text(json.dumps(whole) + "\n", encoding="utf-8")


def _graph(network: nn.Module, inputs: Mapping[str, Tensor], shapes: list[Any]) -> onnx.ModelProto:
    # Unoptimised, so that weights keep their names and stay 8-bit.
    program = torch.onnx.export(
        network.eval(),
        tuple(inputs.values()),
        input_names=list(inputs),
        dynamic_shapes=shapes,
        optimize=False,
        verbose=False,
    )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    # The exporter's notes hold stack traces with local paths.
    graph = model.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        part.ClearField("metadata_props")
    graph.ClearField("value_info")
    return model


def _link_weights(model: onnx.ModelProto, prefix: str, tensors: Mapping[str, Any]) -> None:
    for initializer in model.graph.initializer:
        if place := tensors.get(prefix + initializer.name):
            length = len(initializer.raw_data)
            onnx.external_data_helper.set_external_data(
                initializer, bundle.WEIGHTS, place["offset"], length
            )
            initializer.ClearField("raw_data")
