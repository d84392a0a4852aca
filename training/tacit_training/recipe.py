"""The settings of a training run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    """The shipped model used these defaults, and public sentences."""

    seed: int = 0
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    start: str | None = None  # a bundle's folder, to train further in place of `encoder`
    layers: tuple[int, ...] = ()  # those of the pretrained encoder to keep, if not all
    pieces: int = 0  # of its vocabulary to keep, if not all
    languages: tuple[str, ...] = ()  # that the model is to read, in place of English
    opening_epochs: int = 0  # the first of the epochs, which are all of the English corpus
    language_replay: float = 1.0  # the share of those languages' corpus in each later one
    encoder_epochs: int = 6
    encoder_rate: float = 3e-4
    closing_epochs: int = 1  # on a schedule of their own, in which what is rare comes more often
    closing_rate: float = 1.2e-4
    replay: float = 1.0  # the share of the corpus in each epoch
    temperature: float = 1.2  # softens the heads, which are overconfident on new text
    student_epochs: int = 8  # with none, the encoder reads every sentence
    student_rate: float = 4e-3
    homes: int = 4000
    contexts: int = 480_000
    scorer_epochs: int = 7
    scorer_rate: float = 3e-3
    calibration_homes: int = 500
    calibration_homes_per_wording: int = 2


# For a household's own data, on top of a trained model.
FURTHER = Recipe(
    encoder_epochs=3,
    encoder_rate=5e-5,
    closing_epochs=0,
    replay=0.1,
    language_replay=0.2,
    student_epochs=0,
    homes=600,
    contexts=40_000,
    scorer_epochs=4,
    scorer_rate=1e-3,
    calibration_homes=150,
    calibration_homes_per_wording=1,
)

# For the other languages. English goes on teaching what their few sentences cannot, and the
# scorer, which sees no words, is the English model's. Size and time allow eight layers.
MULTILINGUAL = Recipe(
    encoder="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    layers=(0, 1, 2, 3, 4, 5, 10, 11),
    pieces=23_500,
    opening_epochs=1,
    encoder_epochs=8,
    encoder_rate=2e-4,
    closing_epochs=0,
    replay=0.15,
    student_epochs=5,
    scorer_epochs=0,
    calibration_homes=120,
    calibration_homes_per_wording=3,
)
