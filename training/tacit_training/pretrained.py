"""Start from a pretrained BERT sentence encoder."""

from transformers import AutoModel, AutoTokenizer

from tacit_core.errors import TacitError

from .networks import Encoder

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


def load_pretrained(name: str) -> tuple[Encoder, list[str]]:
    """Return the encoder and vocabulary of a Hugging Face model, by name or folder."""
    try:
        bert, ids = AutoModel.from_pretrained(name), AutoTokenizer.from_pretrained(name).get_vocab()
    except (OSError, ValueError) as error:
        raise TacitError(f"Cannot load the encoder {name}: {error}") from error
    if bert.config.model_type != "bert":
        raise TacitError(f"The encoder must be a BERT model, and {name} is not.")
    theirs = bert.state_dict()
    modules = {"norm": "embeddings.LayerNorm"} | {
        f"layers.{number}.{ours}": f"encoder.layer.{number}.{part}"
        for number in range(bert.config.num_hidden_layers)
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
    encoder = Encoder(bert.config)
    encoder.load_state_dict(weights)
    return encoder, sorted(ids, key=ids.__getitem__)
