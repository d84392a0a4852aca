import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer

from tacit_core.model.bundle import SHIPPED, load_bundle


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """A folder with a small random BERT and the shipped vocabulary."""
    folder = tmp_path_factory.mktemp("bert")
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_attention_heads": 4, "intermediate_size": 64}
    ids = {token: number for number, token in enumerate(load_bundle(SHIPPED).vocabulary)}
    BertModel(BertConfig(vocab_size=len(ids), num_hidden_layers=1, **sizes)).save_pretrained(folder)
    BertTokenizer(vocab=ids).save_pretrained(folder)
    return folder
