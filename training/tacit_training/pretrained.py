"""Start from a pretrained BERT sentence encoder."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from transformers import AutoModel, AutoTokenizer

from tacit_core.errors import TacitError

from .networks import Encoder
from .vocabulary import commonest_pieces

_LAYER_PARTS = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "attended": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "contract": "output.dense",
    "output_norm": "output.LayerNorm",
}


_SPARE = "[unused"
_MARKERS = {"<s>": "[CLS]", "</s>": "[SEP]", "<unk>": "[UNK]"}


@dataclass(frozen=True)
class Pieces:
    """A vocabulary, and the log chance of each piece if it is a unigram model's."""

    vocabulary: list[str]
    scores: Sequence[float] = ()


def load_pretrained(
    name: str, layers: Sequence[int] = (), languages: Sequence[str] = (), pieces: int = 0
) -> tuple[Encoder, Pieces]:
    """Return a Hugging Face model, by name or folder, cut to some layers and languages' pieces."""
    try:
        bert, splitter = AutoModel.from_pretrained(name), AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise TacitError(f"Cannot load the encoder {name}: {error}") from error
    if bert.config.model_type != "bert":
        raise TacitError(f"The encoder must be a BERT model, and {name} is not.")
    theirs, layers = bert.state_dict(), layers or range(bert.config.num_hidden_layers)
    modules = {"norm": "embeddings.LayerNorm"} | {
        f"layers.{number}.{ours}": f"encoder.layer.{layer}.{part}"
        for number, layer in enumerate(layers)
        for ours, part in _LAYER_PARTS.items()
    }
    weights = {
        f"{ours}.{leaf}": theirs[f"{module}.{leaf}"]
        for ours, module in modules.items()
        for leaf in ("weight", "bias")
    }
    weights["words.weight"] = theirs["embeddings.word_embeddings.weight"]
    weights["positions"] = (
        theirs["embeddings.position_embeddings.weight"]
        + theirs["embeddings.token_type_embeddings.weight"][0]
    )
    ids = splitter.get_vocab()
    if pieces:
        scored = json.loads(splitter.backend_tokenizer.to_str())["model"]["vocab"]
        kept = commonest_pieces(splitter, languages, pieces)
        names, scores = zip(*(scored[at] for at in kept), strict=True)
        own = Pieces([_MARKERS.get(piece, piece) for piece in names], scores)
    else:  # no text has BERT's spare pieces
        used = sorted((piece for piece in ids if not piece.startswith(_SPARE)), key=ids.__getitem__)
        own, kept = Pieces(used), [ids[piece] for piece in used]
    weights["words.weight"] = weights["words.weight"][kept]
    bert.config.num_hidden_layers, bert.config.vocab_size = (
        len(layers),
        len(weights["words.weight"]),
    )
    encoder = Encoder(bert.config)
    encoder.load_state_dict(weights)
    return encoder, own
