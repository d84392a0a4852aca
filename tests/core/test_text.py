from random import Random

import pytest

from tacit_core.errors import SentenceError
from tacit_core.text import words
from tacit_core.understand.sentences import check_sentence


@pytest.mark.parametrize("text", ["[BLANK_AUDIO]", " (music playing) [door closes]."])
def test_a_note_of_a_noise_is_no_sentence(text):
    with pytest.raises(SentenceError, match="any words"):
        check_sentence(text)
    check_sentence(f"turn on the lamp {text}")


def test_plain_text_has_the_words_that_it_has_beside_an_accent():
    rng = Random(0)
    for _ in range(500):
        text = "".join(rng.choices([*map(chr, range(128)), *"aB`' " * 20], k=12))
        assert [*words(text), "e"] == words(f"{text} \u00e9")
